"""Building the training data of a project for a training config, and fitting a model to it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import takewhile
from math import ceil
from typing import Any

import msgspec
import numpy as np

from gradestudio.core import numerals
from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.core.version import VERSION
from gradestudio.methods.channel_faults import learn_repeat_profile
from gradestudio.methods.classifiers.core.predictor import get_model_weights
from gradestudio.methods.classifiers.registry import RegistryLearner, get_classifier_spec
from gradestudio.methods.classifiers.registry.runtime import TableShape
from gradestudio.methods.classifiers.registry.settings import EpsilonOverride
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.domain.fitting import fit_domain
from gradestudio.methods.selection.bands import list_spectrum_blocks
from gradestudio.methods.selection.runtime import estimate_selection_seconds
from gradestudio.methods.selection.spec import SearchSpec
from gradestudio.methods.selection.subset_search import SelectingLearner, SubsetPredictor
from gradestudio.methods.spectra.learner import PreprocessingLearner
from gradestudio.methods.spectra.predictor import fit_transform
from gradestudio.methods.spectra.preprocessing import list_kept_channels
from gradestudio.methods.spectra.steps import normalize_steps, parse_step
from gradestudio.project import Attribute, Column, Snapshot
from gradestudio.project.records.core import BlockDescription
from gradestudio.project.records.pictures import PictureProcessing, get_picture_settings
from gradestudio.project.records.training import LabelSource, SelectionConfig, TrainingConfig
from gradestudio.project.storage.cells import Texts
from gradestudio.services.blocks import get_block_members, list_blocks
from gradestudio.services.consensus.labels import get_target_labels
from gradestudio.services.identifiers.stored import find_stored_identifiers, list_learnable_features
from gradestudio.services.models.features import ModelFeature, locate_blocks
from gradestudio.services.models.model import Model, ModelCard
from gradestudio.services.spectra import get_preprocessing
from gradestudio.services.training.duration import report_long_duration
from gradestudio.services.training.embeddings import drop_unembedded_rows
from gradestudio.services.training.exclusions import find_excluded_samples
from gradestudio.services.training.grouping import SampleGrouping, group_samples
from gradestudio.services.training.holdout import get_holdout_masks
from gradestudio.services.training.score_targets import build_score_targets

DEFAULT_MODEL = "auto"
MAX_TRAINING_MINUTES = 10
"""A classifier is rejected if one fit is estimated to take longer than this."""


@dataclass(frozen=True, eq=False)
class TrainingData:
    """The graded samples of a project as a `TrainingSet`, with their origin."""

    attribute: Attribute
    truth: LabelSource
    features: tuple[ModelFeature, ...]
    keys: Ints
    """The sample key of each row of `data`."""
    data: TrainingSet
    columns: tuple[Column, ...]
    """The project column of each feature."""
    grouping: SampleGrouping = field(default_factory=SampleGrouping)
    blocks: tuple[BlockDescription, ...] = ()
    """The blocks that `features` refer to."""
    picture_processing: PictureProcessing = field(default_factory=PictureProcessing)
    default_preprocessing: tuple[str, ...] = ()
    """The project's preprocessing steps."""
    ids: Texts | None = None
    """The sample id of each row of `data`."""

    def get_preprocessing(self, config: TrainingConfig) -> tuple[str, ...]:
        """Return the steps of `config`; by default those of the project, if the features include a spectrum."""
        if config.preprocessing is not None:
            return config.preprocessing
        return self.default_preprocessing if list_spectrum_blocks(self.data) else ()

    def with_features(self, indices: Sequence[int]) -> TrainingData:
        return replace(
            self,
            features=tuple(self.features[index] for index in indices),
            columns=tuple(self.columns[index] for index in indices),
            data=self.data.with_features(indices),
        )


def build_feature_matrix(snapshot: Snapshot, columns: tuple[Column, ...], rows: Ints) -> Floats:
    """Return the values of `columns` at `rows`, with categories encoded as level indices."""
    x = np.empty((len(rows), len(columns)), order="F")
    for index, column in enumerate(columns):
        x[:, index] = snapshot.encode_column(column)[0][rows]
    return x


def build_training_data(
    snapshot: Snapshot,
    config: TrainingConfig,
    *,
    include_holdout: bool = False,
    include_banned: bool = False,
    lot_column: Column | None = None,
) -> TrainingData:
    """Return the graded samples for `config`, with their groups and those of `lot_column`.

    All training must get its data here, because this is where the holdout lot, banned features and identifiers are
    excluded. `include_banned` is only for listing features: the result then has no groups.
    """
    attribute = snapshot.get_record(Attribute, config.attribute)
    if attribute.is_intensity:
        raise DataError(
            tr("“{name}” is an intensity, so it has no grades. Choose its best end under Scale.", name=attribute.name)
        )
    if not snapshot.features and snapshot.list_columns("picture"):
        raise DataError(tr("There are no features yet. Measure the pictures in the Samples tab."))
    if not snapshot.features:
        raise DataError(tr("There are no features to learn from. Import a table of measurements."))
    labels = get_target_labels(snapshot, attribute, config.label_source)
    identifiers = snapshot.get_or_compute(
        ("identifiers", attribute, labels.source), lambda: find_stored_identifiers(snapshot, [labels.grades])
    )
    columns = _select_feature_columns(snapshot, config, identifiers, include_banned)
    holdout = get_holdout_masks(snapshot)
    is_trainable = ~(holdout.is_excluded | find_excluded_samples(snapshot))
    rows = np.flatnonzero((labels.grades >= 0) & (is_trainable | (holdout.is_tested & include_holdout)))
    if not len(rows) and ((labels.grades >= 0) & ~holdout.is_excluded).any():
        raise DataError(tr("Every graded sample is excluded, so nothing is left to train on."))
    if not len(rows) and (labels.grades >= 0).any():
        raise DataError(tr("Only the locked test lot has grades, so nothing is left to train on."))
    if not len(rows):
        raise DataError(tr("No sample has a grade for “{name}” yet.", name=attribute.name))
    rows, embedding_notes = drop_unembedded_rows(snapshot, columns, labels.grades, rows)
    if np.ptp(labels.grades[rows]) == 0:
        raise DataError(
            tr(
                "Every graded sample is “{grade}”. Training needs at least two grades.",
                grade=attribute.grades[labels.grades[rows[0]]].name,
            )
        )
    members = get_block_members(snapshot)
    block_indices = list(dict.fromkeys(members[column.key][0] for column in columns if column.key in members))
    blocks = tuple(list_blocks(snapshot)[index].description for index in block_indices)
    features = tuple(
        ModelFeature(
            name=column.name,
            unit=column.unit,
            levels=snapshot.encode_column(column)[1] if column.is_text else None,
            block=block_indices.index(members[column.key][0]) if column.key in members else None,
            position=members[column.key][1] if column.key in members else 0.0,
        )
        for column in columns
    )
    grouping = (
        SampleGrouping() if include_banned else group_samples(snapshot, labels.grades, rows, identifiers, lot_column)
    )
    grouping = replace(grouping, notes=(*grouping.notes, *embedding_notes))
    scores, score_scale = build_score_targets(snapshot, attribute, labels, rows)
    data = TrainingSet(
        x=build_feature_matrix(snapshot, columns, rows),
        y=labels.grades[rows],
        weights=labels.confidence[rows],
        n_grades=len(attribute.grades),
        levels=tuple(len(feature.levels or ()) for feature in features),
        groups=grouping.groups,
        ordered=attribute.ordered,
        blocks=locate_blocks(blocks, features),
        scores=scores,
        score_scale=score_scale,
    )
    processing = get_picture_settings(snapshot).processing
    return TrainingData(
        attribute,
        labels.source,
        features,
        snapshot.keys[rows],
        data,
        columns,
        grouping,
        blocks,
        processing,
        get_preprocessing(snapshot),
        snapshot.ids.take(rows),
    )


def _select_feature_columns(
    snapshot: Snapshot, config: TrainingConfig, identifiers: Collection[Column], include_banned: bool
) -> tuple[Column, ...]:
    features = tuple(column for column in snapshot.features if column not in identifiers)
    if not features:
        raise DataError(
            tr(
                "Every feature looks like an identifier, such as “{name}”. If it is a measurement, confirm its role in "
                "the Samples tab.",
                name=snapshot.features[0].name,
            )
        )
    if not include_banned and not (features := list_learnable_features(snapshot, identifiers)):
        raise DataError(tr("Every usable feature is banned. Allow at least one."))
    if not (
        features := tuple(column for column in features if config.features is None or column.key in config.features)
    ):
        raise DataError(tr("None of its features is left in the project."))
    return features


def validate_training_config(config: TrainingConfig) -> dict[str, Any]:
    """Return the settings of `config` with defaults, or raise `DataError`. Call it before long jobs."""
    normalize_steps(config.preprocessing or ())
    return get_classifier_spec(config.model).resolve_settings(config.settings)


def build_learner(
    training: TrainingData, config: TrainingConfig
) -> RegistryLearner | SelectingLearner | PreprocessingLearner:
    if config.selection_config:
        return SelectingLearner(build_feature_search(training, config), config.selection_config.size)
    learner, steps = _build_classifier_learner(training, config), training.get_preprocessing(config)
    return PreprocessingLearner(steps, learner) if steps else learner


def build_feature_search(training: TrainingData, config: TrainingConfig) -> SearchSpec:
    """Return the feature search of `config`, ignoring deleted columns."""
    selection = config.selection_config or SelectionConfig()
    column_indices = {column.key: index for index, column in enumerate(training.columns)}
    costs = selection.costs
    return SearchSpec(
        method=selection.method,
        learner=_build_classifier_learner(training, config),
        forced=tuple(column_indices[key] for key in selection.forced if key in column_indices),
        banned=tuple(column_indices[key] for key in selection.banned if key in column_indices),
        min_size=selection.min_size,
        max_size=selection.max_size,
        floating=selection.floating,
        preprocessing=training.get_preprocessing(config),
        costs=costs and {column_indices[key]: cost for key, cost in costs.items() if key in column_indices},
    )


def _build_classifier_learner(training: TrainingData, config: TrainingConfig) -> RegistryLearner:
    settings = validate_training_config(config)
    if "by_hand" in settings:
        settings["by_hand"] = _convert_override_keys(training, settings["by_hand"])
    return RegistryLearner(config.model, settings, config.seed, config.weighted)


def _convert_override_keys(
    training: TrainingData, overrides: tuple[EpsilonOverride, ...]
) -> tuple[EpsilonOverride, ...]:
    """Replace the record keys in `overrides` by indices, dropping deleted columns and grades."""
    feature_indices = {column.key: index for index, column in enumerate(training.columns)}
    grade_indices = {grade.key: index for index, grade in enumerate(training.attribute.grades)}
    return tuple(
        msgspec.structs.replace(
            override,
            feature=feature_indices[override.feature],
            by_grade={grade_indices[key]: value for key, value in override.by_grade.items() if key in grade_indices},
        )
        for override in overrides
        if override.feature in feature_indices
    )


def estimate_training_seconds(training: TrainingData, config: TrainingConfig) -> float:
    """Estimate the single-core time to fit once and predict one fold."""
    if config.selection_config:
        return estimate_selection_seconds(training.data, build_feature_search(training, config))
    return get_classifier_spec(config.model).estimate_seconds(TableShape.from_data(training.data), config.settings)


def check_runtime_limit(training: TrainingData, config: TrainingConfig) -> None:
    """Raise `DataError` if the table is too large or a fit would exceed `MAX_TRAINING_MINUTES`."""
    get_classifier_spec(config.model).check_size(training.data)
    if steps := training.get_preprocessing(config):
        fit_transform(steps, training.data)  # Raises `DataError` for steps that do not fit the spectra.
    seconds = estimate_training_seconds(training, config)
    if seconds > 60 * MAX_TRAINING_MINUTES and config.selection_config:
        raise DataError(
            tr(
                "This search around {model} would take about {minutes} minutes in each fold, and "
                "the limit is {limit}. Try fewer sizes, another method or a faster classifier.",
                model=get_classifier_spec(config.model).title(),
                minutes=numerals.format_count(ceil(seconds / 60)),
                limit=MAX_TRAINING_MINUTES,
            )
        )
    if seconds > 60 * MAX_TRAINING_MINUTES:
        raise DataError(
            tr(
                "{model} is too slow for {size} samples: one training would take about {minutes} "
                "minutes, and the limit is {limit}. Choose another classifier, such as the "
                "automatic one.",
                model=get_classifier_spec(config.model).title(),
                size=numerals.format_count(len(training.data)),
                minutes=numerals.format_count(ceil(seconds / 60)),
                limit=MAX_TRAINING_MINUTES,
            )
        )


def train_model(training: TrainingData, config: TrainingConfig, context: TaskContext = DEFAULT_CONTEXT) -> Model:
    """Fit a model on all samples of `training`."""
    check_runtime_limit(training, config)
    report_long_duration(estimate_training_seconds(training, config), context)
    training = _drop_channels_outside_range(training, config)
    learner = build_learner(training, config)
    predictor = context.run_task(partial(learner, training.data))
    feature_indices = np.arange(len(training.features))
    if isinstance(predictor, SubsetPredictor):  # The model requires only the selected features.
        feature_indices, predictor = predictor.features, predictor.predictor
    model_weights = get_model_weights(predictor)
    card = ModelCard(
        written_by=VERSION,
        attribute=training.attribute.name,
        grades=training.attribute.grade_names,
        ordered=training.attribute.ordered,
        features=tuple(
            _add_feature_statistics(training.features[index], training.data.x[:, index], training.data.y)
            for index in feature_indices
        ),
        model=config.model,
        settings=msgspec.to_builtins(learner.settings),
        seed=config.seed,
        truth=training.truth,
        samples=len(training.data),
        weighted=config.weighted,
        model_weights={} if model_weights.keys() == {config.model} else model_weights,
        blocks=training.blocks,
        preprocessing=training.get_preprocessing(config),
        picture_processing=training.picture_processing,
    )
    is_subset = len(feature_indices) < training.data.n_features or (np.diff(feature_indices) < 0).any()
    data = training.data.with_features(feature_indices) if is_subset else training.data
    if scale := data.score_scale:
        card = card.with_score_scale(scale)
    return Model(card, predictor, fitted_domain=fit_domain(data, context))


def _drop_channels_outside_range(training: TrainingData, config: TrainingConfig) -> TrainingData:
    """Apply the leading `range` steps, so that the model neither requires nor checks the other channels."""
    steps = list(takewhile(lambda step: parse_step(step).name == "range", training.get_preprocessing(config)))
    if not steps:
        return training
    is_kept = np.ones(len(training.features), bool)
    for block in list_spectrum_blocks(training.data):
        is_kept[np.delete(block.features, list_kept_channels(steps, block.positions))] = False
    return training.with_features(np.flatnonzero(is_kept).tolist())


def _add_feature_statistics(feature: ModelFeature, values: Floats, grades: Ints) -> ModelFeature:
    present_values = values[~np.isnan(values)]
    if feature.levels is not None:
        level_counts = np.bincount(present_values.astype(np.int64), minlength=len(feature.levels))
        return msgspec.structs.replace(feature, untrained_levels=tuple(np.flatnonzero(level_counts == 0).tolist()))
    if not len(present_values):
        return feature
    mean, spread = float(present_values.mean()), float(present_values.std())
    return msgspec.structs.replace(feature, mean=mean, spread=spread, repeats=learn_repeat_profile(values, grades))
