"""Retrains the deployed program on audited lots, and stores the result as a challenger."""

import dataclasses
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from msgspec.structs import replace

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.methods.survey import compute_design_weights
from gradestudio.project import Attribute, Column, Project, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.requirements import SortingRequirements
from gradestudio.project.records.training import TrainingConfig, TrainingRun
from gradestudio.services.consensus.labels import compute_pooled_scores, get_consensus
from gradestudio.services.limits.deployment import train_deployable_model
from gradestudio.services.limits.requirements import get_requirements
from gradestudio.services.models.card import ModelCard
from gradestudio.services.models.model import Model, deserialize_model
from gradestudio.services.rig.feedback.estimates import GradedSample, has_current_scale, load_graded_sample
from gradestudio.services.rig.feedback.records import Challenger, LotAudit
from gradestudio.services.rig.feedback.shadow import predict_complete_rows
from gradestudio.services.rig.sorting.programs import SortingProgram, save_program
from gradestudio.services.training.fitting import build_feature_matrix
from gradestudio.services.training.runs import format_config_title

_FOLD_COUNT = 5
_GUARD_BAND_FACTORS = (0.8, 0.9, 1.0)
"""A challenger is tuned to the first of these multiples of its limits that can be proven.

The proof includes the samples from before the drift, which are easier to grade, so it is optimistic.
"""


@dataclass(frozen=True, eq=False)
class UnsavedChallenger:
    baseline: SortingProgram
    model: bytes
    model_title: str
    out_of_fold_grades: dict[int, int | None]


def list_graded_audits(snapshot: Snapshot, program: SortingProgram) -> list[LotAudit]:
    """Return the audits of the lots that `program` sorted, if the experts have graded objects from all their bins."""
    audits = (audit for audit in snapshot.list_records(LotAudit) if audit.program == program.key)
    usable_audits = (audit for audit in audits if has_current_scale(snapshot, audit))
    return [audit for audit in usable_audits if load_measured_sample(snapshot, [audit]).covers_population]


def load_measured_sample(snapshot: Snapshot, audits: Sequence[LotAudit]) -> GradedSample:
    """Return the graded objects of `audits` that have readings, on which programs can be trained and compared.

    Each population size shrinks by its share without readings, so a stratum of only such objects needs no coverage.
    """
    sample = load_graded_sample(snapshot, audits)
    is_unmeasured, sizes = _detect_unmeasured(snapshot, sample.keys), sample.population_sizes
    if is_unmeasured.all():
        return sample.select_rows(~is_unmeasured)
    graded_counts = np.bincount(sample.strata, minlength=len(sizes))
    unmeasured_counts = np.bincount(sample.strata[is_unmeasured], minlength=len(sizes))
    measured_sizes = sizes - sizes * unmeasured_counts // np.maximum(graded_counts, 1)
    return sample.select_rows(~is_unmeasured)._replace(population_sizes=measured_sizes)


def _detect_unmeasured(snapshot: Snapshot, keys: Ints) -> Bools:
    """Return a mask of the samples `keys` without any feature value, such as objects shipped during a sensor fault."""
    x = build_feature_matrix(snapshot, tuple(snapshot.features), find_keys(snapshot.keys, keys))
    return np.asarray(np.isnan(x).all(axis=1))


def load_program_model(project: Project, program: SortingProgram) -> Model:
    return deserialize_model(project.read_blob(program.model), program.title)


def train_challenger(
    project: Project,
    snapshot: Snapshot,
    baseline: SortingProgram,
    config: TrainingConfig | None = None,
    context: TaskContext = DEFAULT_CONTEXT,
) -> UnsavedChallenger:
    """Train `config` (by default that of `baseline`) on all graded samples, with the features that `baseline` reads.

    The entire training, including the tuning to limits, is repeated without each fifth of the audited objects. That
    gives each of them a decision from a model that has not seen it.
    """
    audits = list_graded_audits(snapshot, baseline)
    if not audits:
        raise DataError(tr("The experts have not graded an audit of “{program}” yet.", program=baseline.title))
    sample, card = load_measured_sample(snapshot, audits), load_program_model(project, baseline).card
    attribute = snapshot.get_record(Attribute, audits[0].attribute)
    if attribute.grade_names != card.grades:
        raise DataError(tr("The scale of “{name}” has changed since this lot was audited.", name=attribute.name))
    config = _build_config(snapshot, baseline, card, attribute, config)
    if config.label_source == "reference":
        snapshot = _fill_missing_references(snapshot, attribute)
    unmeasured_keys = snapshot.keys[_detect_unmeasured(snapshot, snapshot.keys)]

    def train_without(keys: Ints, step: int, factor: float) -> Model:
        subset = _exclude_samples(snapshot, np.concatenate([keys, unmeasured_keys]))
        requirements = _build_requirements(subset, attribute, card, load_graded_sample(subset, audits))
        subtask = context.create_subtask(step / (_FOLD_COUNT + 1), (step + 1) / (_FOLD_COUNT + 1))
        tightened_limits = tuple(
            dataclasses.replace(limit, share=factor * limit.share) for limit in requirements.limits
        )
        model = train_deployable_model(subset, config, replace(requirements, limits=tightened_limits), subtask).model
        stated_shares = {factor * limit.share: limit.share for limit in requirements.limits}
        limits = tuple(dataclasses.replace(limit, share=stated_shares[limit.share]) for limit in model.card.limits)
        return dataclasses.replace(model, card=replace(model.card, limits=limits))

    def train_tightest(keys: Ints, step: int) -> Model:
        for factor in _GUARD_BAND_FACTORS[:-1]:
            with suppress(DataError):
                return train_without(keys, step, factor)
        return train_without(keys, step, _GUARD_BAND_FACTORS[-1])

    model = train_tightest(sample.keys[:0], 0)
    order = np.lexsort((np.random.default_rng(config.seed).random(len(sample.keys)), sample.strata))
    out_of_fold_grades: dict[int, int | None] = {}
    for fold in range(min(_FOLD_COUNT, len(order))):
        keys = sample.keys[order[fold::_FOLD_COUNT]]
        try:
            grades = predict_samples(snapshot, train_tightest(keys, fold + 1), keys).tolist()
        except DataError:  # The limits are not proven without this fold.
            grades = [None] * len(keys)
        out_of_fold_grades |= zip(keys.tolist(), grades, strict=True)
    return UnsavedChallenger(baseline, model.to_bytes(), format_config_title(config), out_of_fold_grades)


def save_challenger(project: Project, unsaved: UnsavedChallenger) -> Challenger:
    """Store `unsaved` as the next version of its baseline's program, without deploying it."""
    draft = replace(unsaved.baseline, model_title=unsaved.model_title, run=None)
    program = save_program(project, draft, unsaved.model)
    with project.begin_change(tr("Train a challenger"), undoable=False) as change:
        challenger = Challenger(
            key=change.allocate_key(),
            program=program.key,
            baseline=unsaved.baseline.key,
            out_of_fold_grades=unsaved.out_of_fold_grades,
        )
        change.put_record(challenger)
    return challenger


def set_shadow_mode(project: Project, challenger_key: int, is_shadow: bool) -> None:
    """Set whether the challenger grades the next lots of its baseline in shadow mode."""
    with project.begin_change(tr("Change the shadow program"), undoable=False) as change:
        change.put_record(replace(change.before.get_record(Challenger, challenger_key), is_shadow=is_shadow))


def predict_samples(snapshot: Snapshot, model: Model, keys: Ints) -> Ints:
    """Return the decision of `model` on a sorter for each of the samples `keys`."""
    columns = _find_feature_columns(snapshot, model.card)
    x = build_feature_matrix(snapshot, columns, find_keys(snapshot.keys, keys))
    for index, (feature, column) in enumerate(zip(model.card.features, columns, strict=True)):
        if feature.levels:
            codes = np.nan_to_num(x[:, index], nan=-1).astype(int)
            x[:, index] = feature.encode_levels(codes, snapshot.encode_column(column)[1])
    return predict_complete_rows(model, x)


def _find_feature_columns(snapshot: Snapshot, card: ModelCard) -> tuple[Column, ...]:
    columns = {column.name: column for column in snapshot.features}
    if missing_names := [feature.name for feature in card.features if feature.name not in columns]:
        raise DataError(tr("The program reads “{name}”, which is not a feature of the project.", name=missing_names[0]))
    return tuple(columns[feature.name] for feature in card.features)


def _build_config(
    snapshot: Snapshot, baseline: SortingProgram, card: ModelCard, attribute: Attribute, config: TrainingConfig | None
) -> TrainingConfig:
    if config is None and (run := snapshot.find_record(TrainingRun, baseline.run or 0)):
        config = run.config
    if config is None:
        # A card identifies the features of manual thresholds by index, and a config by key.
        settings = {name: value for name, value in card.settings.items() if name != "by_hand"}
        config = TrainingConfig(
            attribute=attribute.key, model=card.model, settings=settings, seed=card.seed, weighted=card.weighted
        )
    uses_reference = card.truth == "reference" and snapshot.find_reference_column(attribute) is not None
    return replace(
        config,
        attribute=attribute.key,
        features=tuple(column.key for column in _find_feature_columns(snapshot, card)),
        selection_config=None,
        preprocessing=card.preprocessing,
        label_source="reference" if uses_reference else "consensus",
    )


def _build_requirements(
    snapshot: Snapshot, attribute: Attribute, card: ModelCard, sample: GradedSample
) -> SortingRequirements:
    """Return the project's requirements, with the limits of `card` unless it has stricter ones, at the audited mix."""
    requirements, keys = get_requirements(snapshot, attribute), [grade.key for grade in attribute.grades]
    deployed_limits = [
        BinLimit(grade=keys[limit.grade], share=limit.share, worse=None if limit.worse is None else keys[limit.worse])
        for limit in card.limits
    ]
    loosest_first = sorted([*deployed_limits, *requirements.limits], key=lambda limit: -limit.share)
    limits = tuple({(limit.grade, limit.worse): limit for limit in loosest_first}.values())
    weights = compute_design_weights(sample.strata, sample.population_sizes)
    counts = np.bincount(sample.actual, weights, len(keys))
    # A grade that the audit did not see gets its share of the remainder, which is the weight of one object.
    mix: Floats = counts / (counts.sum() + (0 if counts.all() or not len(weights) else weights.mean()) or 1)
    stated_mix = {key: share for key, share in zip(keys, mix.tolist(), strict=True) if share}
    return replace(requirements, limits=limits, mix=stated_mix)


def _exclude_samples(snapshot: Snapshot, keys: Ints) -> Snapshot:
    """Return a copy of `snapshot` without the samples `keys`, whose votes then no longer count."""
    is_kept = ~np.isin(snapshot.keys, keys)
    mask = pa.array(is_kept)
    cells = {
        key: values[is_kept] if isinstance(values, np.ndarray) else values.filter(mask)
        for key, values in snapshot.cells.items()
    }
    return dataclasses.replace(snapshot, keys=snapshot.keys[is_kept], ids=snapshot.ids.filter(mask), cells=cells)


def _fill_missing_references(snapshot: Snapshot, attribute: Attribute) -> Snapshot:
    """Return a copy of `snapshot` in which audited samples without a reference have their consensus as one."""
    column = snapshot.find_reference_column(attribute)
    if column is None or attribute.is_derived:
        raise DataError(tr("A challenger cannot be trained on the references of a derived attribute."))
    if attribute.scores:
        consensus = compute_pooled_scores(snapshot, attribute)
    else:
        consensus = np.append(attribute.grade_keys, np.nan)[get_consensus(snapshot, attribute).grade]
    audited_keys = [audited.sample for audit in snapshot.list_records(LotAudit) for audited in audit.objects]
    references = snapshot.get_reference_values(attribute)
    values = np.where(np.isnan(references) & np.isin(snapshot.keys, audited_keys), consensus, references)
    return dataclasses.replace(snapshot, cells={**snapshot.cells, column.key: values})
