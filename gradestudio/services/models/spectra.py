"""Alignment of the spectra in a table or data frame with the axes of a model."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.methods.spectra.axis import SpectralAxis, check_alignable, resample_spectra
from gradestudio.methods.spectra.recognition import (
    find_axis_unit,
    is_spectrum,
    list_channel_series,
    select_matching_series,
)
from gradestudio.services.blocks import format_block_title
from gradestudio.services.models.card import ModelCard
from gradestudio.services.models.features import FeatureColumn, locate_blocks
from gradestudio.tables import Labels


@dataclass(frozen=True, eq=False)
class _AlignedChannel:
    """A resampled channel as a `FeatureColumn`."""

    name: str
    unit: str
    values: Floats

    def to_labels(self) -> Labels:
        raise TypeError(f"channel {self.name!r} is numeric and has no labels")

    def to_numbers(self) -> Floats:
        return self.values


def align_spectra(
    card: ModelCard, source_name: str, headers: Sequence[str], get_column: Callable[[str], FeatureColumn]
) -> Callable[[str], FeatureColumn]:
    """Return `get_column`, extended to the model's channels that `headers` hold on a slightly different axis.

    Raise `TableError` if a spectrum does not cover the model's range.
    """
    channels: dict[str, FeatureColumn] = {}
    header_set = set(headers)
    if header_set.issuperset(feature.name for feature in card.features):
        return get_column
    ordinary_names = {feature.name for feature in card.features if feature.block is None} if card.blocks else set()
    candidates = list_channel_series([header if header not in ordinary_names else "" for header in headers])
    for name, features, axis in iter_model_spectra(card):
        names = [card.features[index].name for index in features]
        if header_set.issuperset(names) or not (series := select_matching_series(candidates, name, axis)):
            continue
        check_alignable(series.axis, axis, source_name, tr("the model"), may_crop=True)
        columns = [get_column(headers[index]) for index in series.indices]
        x = resample_spectra(np.array([column.to_numbers() for column in columns]).T, series.axis, axis)
        unit = "" if find_axis_unit(columns[0].unit) else columns[0].unit
        channels |= {name: _AlignedChannel(name, unit, values) for name, values in zip(names, x.T, strict=True)}
    return lambda name: channels.get(name) or get_column(name)


def list_input_names(card: ModelCard) -> list[str]:
    """Return the names of the model's features, with one title for each block."""
    blocks = zip(card.blocks, locate_blocks(card.blocks, card.features), strict=True)
    titles = [format_block_title(description, block.positions) for description, block in blocks if len(block.features)]
    return [*titles, *(feature.name for feature in card.features if feature.block is None)]


def iter_model_spectra(card: ModelCard) -> Iterator[tuple[str, Ints, SpectralAxis]]:
    """Yield the name, feature indices and axis of each spectrum. Those of format 1 are recognized by their means."""
    for description, block in zip(card.blocks, locate_blocks(card.blocks, card.features), strict=True):
        if block.kind == "spectrum" and len(block.features):
            yield description.name, block.features, SpectralAxis(block.positions, description.axis_unit)
    if all(feature.repeats is None and feature.block is None for feature in card.features):
        means = np.array([[feature.mean] for feature in card.features], dtype=np.float64)
        names = [feature.name if feature.levels is None else "" for feature in card.features]
        for series in list_channel_series(names):
            if is_spectrum(series, means.__getitem__):
                yield series.name, series.indices, series.axis
