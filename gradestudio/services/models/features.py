"""The input features of a model, and their extraction from the columns of a table or data frame."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

import msgspec
import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.channel_faults import RepeatProfile
from gradestudio.methods.feature_blocks import FeatureBlock, collect_blocks
from gradestudio.project.records.core import BlockDescription
from gradestudio.tables import Labels, normalize_label
from gradestudio.tables.labels import match_labels

type LevelNames = Mapping[int, Sequence[str]]
"""For the index of a categorical feature, the `names` that were passed to its `encode_levels`."""


class ModelFeature(msgspec.Struct, frozen=True, kw_only=True):
    """An input feature of a model."""

    name: str
    unit: str = ""
    levels: tuple[str, ...] | None = None
    """The levels of a categorical feature; None for a numeric one."""
    mean: float | None = None
    spread: float | None = None
    """The training mean and standard deviation of a numeric feature; None if it had no values."""
    untrained_levels: tuple[int, ...] = ()
    """The indices of the `levels` that no training sample had."""
    repeats: RepeatProfile | None = None
    """How a numeric feature repeats in the training data; None in a model of format 1."""
    block: int | None = None
    """An index into `ModelCard.blocks`."""
    position: float = 0.0
    """See `Column.position`."""

    def encode_levels(self, indices: Ints, names: Sequence[str]) -> Floats:
        """Convert `indices` into `names` to indices into `levels`.

        A blank (the index -1, or an empty name) becomes NaN, and an unseen level `len(levels)` plus its index.
        """
        levels, untrained_codes = self.levels or (), set(self.untrained_levels)
        trained_codes = [code for code in range(len(levels)) if code not in untrained_codes]
        matches = match_labels(names, [*(levels[code] for code in trained_codes), ""])
        known_codes = [*trained_codes, np.nan]
        codes = [known_codes[match] if match >= 0 else code for code, match in enumerate(matches, len(levels))]
        return np.array([*codes, np.nan])[indices]


def locate_blocks(blocks: Sequence[BlockDescription], features: Sequence[ModelFeature]) -> tuple[FeatureBlock, ...]:
    """Return where each of `blocks` lies in the matrix of `features`. A block without a feature is empty."""
    members = [(item.block, index, item.position) for index, item in enumerate(features) if item.block is not None]
    return collect_blocks([block.kind for block in blocks], members)


class FeatureColumn(Protocol):
    """A column that holds the values of a feature. An empty `unit` matches any unit."""

    @property
    def name(self) -> str: ...
    @property
    def unit(self) -> str: ...
    def to_labels(self) -> Labels: ...
    def to_numbers(self) -> Floats: ...


def extract_features(
    features: Sequence[ModelFeature],
    get_column: Callable[[str], FeatureColumn],
    row_count: int,
    context: TaskContext = DEFAULT_CONTEXT,
) -> tuple[Floats, LevelNames]:
    """Return the (rows, features) matrix and its level names. Raise `TableError` if a column has another unit."""
    x, level_names = np.empty((row_count, len(features)), order="F"), {}
    for index, feature in enumerate(features):
        context.report_progress(index / len(features))
        column = get_column(feature.name)
        if feature.levels is not None:
            labels = column.to_labels()
            x[:, index] = feature.encode_levels(labels.codes, labels.names)
            level_names[index] = labels.names
        elif feature.unit and normalize_label(column.unit) not in ("", normalize_label(feature.unit)):
            raise TableError(
                tr(
                    "The column “{name}” is in {unit}, but the model learned it in {expected}.",
                    name=column.name,
                    unit=column.unit,
                    expected=feature.unit,
                )
            )
        else:
            x[:, index] = column.to_numbers()
    return x, level_names
