"""Feature search on a project: preparation, execution and the serializable result."""

import io
from copy import replace
from dataclasses import dataclass, fields
from functools import partial
from itertools import compress
from typing import Any, Self

import msgspec
import numpy as np

from gradestudio.core import numerals
from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.core.names import join_truncated
from gradestudio.core.tasks import CPU_COUNT, DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.intervals import Estimate
from gradestudio.methods.selection.bands import list_bands, reduce_to_bands
from gradestudio.methods.selection.costs import compute_subset_costs
from gradestudio.methods.selection.curve import SelectionCurve, compute_selection_curve
from gradestudio.methods.selection.spec import SearchSpec
from gradestudio.methods.selection.subset_search import MAX_SEARCH_SAMPLES
from gradestudio.project import Column, Snapshot
from gradestudio.project.records.training import SelectionConfig, TrainingConfig, ValidationConfig
from gradestudio.services.models import archive
from gradestudio.services.training.fitting import (
    TrainingData,
    build_feature_search,
    check_runtime_limit,
    estimate_training_seconds,
)
from gradestudio.services.training.splits import ValidationSplit, build_validation_split

LONG_SEARCH_SECONDS = 60
"""The user is warned before a search that is estimated to take longer than this."""
_ESTIMATE_FIELDS = ("recommended_accuracy", "full_accuracy")
# Field name -> array name in the project file, where they differ. The array names must not change.
_STORED_NAMES = {
    "selection_counts": "times_chosen",
    "recommended_size": "recommended",
    "majority_accuracy": "guessing",
    "is_complete": "is_whole",
}


class SearchMetadata(msgspec.Struct, frozen=True, kw_only=True):
    """The configuration and the feature columns of a search at the time it ran."""

    config: TrainingConfig = msgspec.field(name="recipe")
    revision: int
    columns: tuple[int, ...]
    names: tuple[str, ...]
    notes: tuple[str, ...]
    candidate_count: int = msgspec.field(name="allowed")
    """Number of features that the search could select from."""
    size_range: tuple[int, int] = msgspec.field(name="span")
    """The smallest and the largest subset size planned."""
    bands: dict[int, tuple[int, ...]] = {}
    """The feature indices of the channels of each spectral band, by the feature index that stands for the band."""


@dataclass(frozen=True, eq=False)
class SelectionResult:
    """The selection curve of a search; `is_complete` is false if it is running or was stopped."""

    metadata: SearchMetadata
    curve: SelectionCurve
    is_complete: bool

    @property
    def selection_config(self) -> SelectionConfig:
        return self.metadata.config.selection_config or SelectionConfig()

    def is_stale(self, snapshot: Snapshot) -> bool:
        return self.metadata.revision != snapshot.revision

    def is_comparable_to(self, other: SelectionResult) -> bool:
        """Return whether both results were scored on the same samples and target labels."""
        first, second = self.metadata, other.metadata
        return first.revision == second.revision and first.config.label_source == second.config.label_source

    def get_subset(self, size: int) -> Bools:
        return np.asarray(self.curve.subsets[self.curve.get_size_index(size)])

    def get_feature_names(self, size: int) -> list[str]:
        return list(compress(self.metadata.names, self.get_subset(size).tolist()))

    def get_feature_keys(self, size: int) -> list[int]:
        """Return the column keys of the subset of `size`, with every channel of its bands."""
        indices = np.flatnonzero(self.get_subset(size)).tolist()
        return [
            self.metadata.columns[member] for index in indices for member in self.metadata.bands.get(index, [index])
        ]

    def compute_costs(self, snapshot: Snapshot) -> Floats:
        """Return the cost of each size's subset at the costs in `snapshot`; NaN if unknown."""
        columns = (snapshot.find_record(Column, key) for key in self.metadata.columns)
        costs = np.array([column and column.cost for column in columns], float)
        for index, channels in self.metadata.bands.items():
            costs[index] = costs[list(channels)].sum()
        return compute_subset_costs(self.curve.subsets, costs)

    def build_training_config(self, size: int) -> TrainingConfig:
        """Return a config that repeats this search for `size` in every fold and in the final fit.

        An incomplete search is limited to the sizes that it reached.
        """
        selection, sizes = self.selection_config, self.curve.sizes
        if not self.is_complete:
            selection = replace(selection, min_size=int(sizes[0]), max_size=int(sizes[-1]))
        if size != self.curve.recommended_size:
            selection = replace(selection, size=size)
        return replace(self.metadata.config, selection_config=selection)

    def to_columns(self, snapshot: Snapshot) -> dict[str, Any]:
        """Return one row per subset size, as the columns of the exported table."""
        curve = self.curve
        return {
            "size": curve.sizes,
            "features": [";".join(self.get_feature_names(size)) for size in curve.sizes],
            "criterion": curve.criterion,
            "accuracy": curve.reported_accuracy[:, 0],
            "low": curve.reported_accuracy[:, 1],
            "high": curve.reported_accuracy[:, 2],
            "reliability": curve.reliability,
            "cost": self.compute_costs(snapshot),
            "recommended": curve.sizes == curve.recommended_size,
        }

    def to_bytes(self) -> bytes:
        values = {field.name: getattr(self.curve, field.name) for field in fields(SelectionCurve)}
        values |= {name: values[name][:4] for name in _ESTIMATE_FIELDS}
        values["is_complete"] = self.is_complete
        arrays = {_STORED_NAMES.get(name, name): np.asarray(value) for name, value in values.items()}
        return archive.pack_archive(self.metadata, arrays)

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        text, arrays = archive.unpack_archive(io.BytesIO(content))
        field_names = {stored_name: name for name, stored_name in _STORED_NAMES.items()}
        values: dict[str, Any] = {
            field_names.get(name, name): array if array.ndim else array.item() for name, array in arrays.items()
        }
        for name in _ESTIMATE_FIELDS:
            value, low, high, n = values[name].tolist()
            values[name] = Estimate(value, low, high, int(n))
        is_complete = values.pop("is_complete")
        return cls(msgspec.json.decode(text, type=SearchMetadata), SelectionCurve(**values), is_complete)


@dataclass(frozen=True, eq=False)
class PreparedSearch:
    """A validated search that has not started."""

    split: ValidationSplit
    config: TrainingConfig
    revision: int
    estimated_seconds: float

    @classmethod
    def from_snapshot(cls, snapshot: Snapshot, config: TrainingConfig) -> Self:
        split = build_validation_split(snapshot, config, get_search_validation_config(config))
        training = split.select_features(config)
        training.data.trainable()
        check_runtime_limit(training, config)
        search_count = ValidationConfig().folds + 1
        seconds = estimate_training_seconds(training, config) * search_count / min(CPU_COUNT, 2)
        return cls(split, config, snapshot.revision, seconds)

    def format_duration_warning(self) -> str:
        """Return a warning if the search is estimated to be long, else an empty string."""
        if self.estimated_seconds <= LONG_SEARCH_SECONDS:
            return ""
        return trn(
            "This search will take about {n} minute. Fewer sizes or a faster classifier would shorten it.",
            "This search will take about {n} minutes. Fewer sizes or a faster classifier would shorten it.",
            round(self.estimated_seconds / 60),
        )

    def run(self, context: TaskContext = DEFAULT_CONTEXT) -> SelectionResult:
        """Run the search, publishing each partial `SelectionResult` to `context`."""
        training, folds = self.split.select_features(self.config), self.split.folds
        search = build_feature_search(training, self.config)
        band_data, band_search = reduce_to_bands(training.data, search)
        bands, sizes = list_bands(training.data, search), band_search.list_sizes(band_data)
        names = [column.name for column in training.columns]
        for index, channels in bands.items():
            first, last = training.features[channels[0]], training.features[channels[-1]]
            names[index] = first.name if first is last else f"{first.name}–{last.name}"
        metadata = SearchMetadata(
            config=self.config,
            revision=self.revision,
            columns=tuple(column.key for column in training.columns),
            names=tuple(names),
            notes=(*_build_notes(training, band_data, band_search, bands), *self.split.notes),
            candidate_count=int(band_search.get_candidate_masks(band_data)[0].sum()),
            size_range=(min(sizes), max(sizes)),
            bands={index: tuple(channels.tolist()) for index, channels in bands.items()},
        )

        def publish_curve(curve: SelectionCurve) -> None:
            context.publish_partial_result(SelectionResult(metadata, curve, is_complete=False))

        task = partial(compute_selection_curve, training.data, search, folds)
        curve = replace(context, on_partial_result=publish_curve).run_task(task)
        return SelectionResult(metadata, curve, is_complete=True)


def _build_notes(training: TrainingData, data: TrainingSet, search: SearchSpec, bands: dict[int, Ints]) -> list[str]:
    """Return the notes on `search` over `data`, which has `bands` instead of the channels of `training`."""
    notes = []
    if (width := max(map(len, bands.values()), default=0)) > 1:
        notes.append(tr("The search chooses among {count} bands of {width} channels.", count=len(bands), width=width))
    if unusable_names := [training.columns[index].name for index in np.flatnonzero(~training.data.varies)]:
        notes.append(tr("Left out as constant or empty: {names}.", names=join_truncated(unusable_names, 5)))
    max_size = max(search.list_sizes(data))
    if search.max_size is None and max_size < search.get_candidate_masks(data)[0].sum():
        notes.append(tr("The search stops at {size} features by default.", size=max_size))
    if len(data) > MAX_SEARCH_SAMPLES:
        size = numerals.format_count(MAX_SEARCH_SAMPLES)
        notes.append(tr("Subsets were compared on a draw of {size} samples, then scored on all.", size=size))
    return notes


def get_search_validation_config(config: TrainingConfig) -> ValidationConfig:
    """Return the folds that score a search; a run with them reports the same accuracy."""
    return ValidationConfig(seed=config.seed)


def update_search_config(
    snapshot: Snapshot, config: TrainingConfig, forced: tuple[int, ...], banned: tuple[int, ...]
) -> TrainingConfig:
    """Return `config` with the current feature costs and the given `forced` and `banned` keys."""
    previous = config.selection_config or SelectionConfig()
    costs = None if previous.costs is None else get_feature_costs(snapshot)
    updated = replace(previous, forced=forced, banned=banned, costs=costs)
    return replace(config, selection_config=updated)


def get_feature_costs(snapshot: Snapshot) -> dict[int, float]:
    """Return the cost by column key of each feature that has one."""
    return {column.key: column.cost for column in snapshot.features if column.cost is not None}
