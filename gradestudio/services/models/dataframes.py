"""Conversion of a pandas frame to a model's feature matrix, for the Python API."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from gradestudio.core.arrays import Array, Floats
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.services.models.card import ModelCard
from gradestudio.services.models.features import LevelNames, ModelFeature, extract_features
from gradestudio.services.models.spectra import align_spectra
from gradestudio.tables import Labels, Table, normalize_label
from gradestudio.tables.units import split_unit

_MAX_SMALL_FRAME_ROWS = 64
"""Up to this row count, converting a whole frame is faster than creating a series for each feature."""


def _encode_labels(cells: pd.Series | Array) -> Labels:
    codes, values = pd.factorize(cells)
    # pandas stores integer codes as floats if one is missing.
    names = (str(int(value) if isinstance(value, float) and value.is_integer() else value) for value in values)
    return Labels(codes.astype(np.int32), tuple(names))


@dataclass(frozen=True, eq=False)
class _FrameColumn:
    """A pandas series as a `FeatureColumn`."""

    name: str
    series: pd.Series
    unit: str = ""

    def to_labels(self) -> Labels:
        return _encode_labels(self.series)

    def to_numbers(self) -> Floats:
        try:
            numbers: Floats = self.series.to_numpy(np.float64, na_value=np.nan)
        except ValueError, TypeError:
            numbers = self._parse_texts()
        if np.isinf(numbers).any():
            raise TableError(tr("The column “{name}” holds an infinite value.", name=self.name))
        return numbers

    def _parse_texts(self) -> Floats:
        """Parse cells such as "<0.5" or "65%" as the table reader does."""
        texts = [None if pd.isna(value) else str(value) for value in self.series]
        column = Table.from_texts(self.name, {self.name: texts}).columns[0]
        if column.list_number_errors() or column.unit not in ("", self.unit or split_unit(self.name)[1]):
            raise TableError(tr("The column “{name}” holds text where numbers belong.", name=self.name))
        return column.to_numbers()


def _extract_small_frame(frame: pd.DataFrame, features: Sequence[ModelFeature]) -> tuple[Floats, LevelNames] | None:
    """Return the result of `extract_frame_features`, or None if a header or a cell needs parsing or is invalid."""
    headers = frame.columns.tolist()
    position_by_header = {header: position for position, header in enumerate(headers)}
    if len(position_by_header) < len(headers):
        return None
    try:
        cells = frame.to_numpy(object).take([position_by_header[feature.name] for feature in features], axis=1)
        level_names = {}
        for index, feature in enumerate(features):
            if feature.levels is not None:
                labels = _encode_labels(cells[:, index])
                cells[:, index], level_names[index] = feature.encode_levels(labels.codes, labels.names), labels.names
        x = cells.astype(np.float64, order="F")
    except KeyError, ValueError, TypeError:
        return None
    return None if np.count_nonzero(np.isinf(x)) else (x, level_names)


def extract_frame_features(
    frame: pd.DataFrame, features: Sequence[ModelFeature], card: ModelCard | None = None
) -> tuple[Floats, LevelNames]:
    """Return the result of `extract_features`. Columns match by exact name, else normalized, else without a unit.

    With `card`, spectra are aligned with its axes.
    """
    if not isinstance(frame, pd.DataFrame):
        raise TypeError(f"frame must be a pandas DataFrame with named columns, got {type(frame).__name__}")
    if len(frame) <= _MAX_SMALL_FRAME_ROWS and (result := _extract_small_frame(frame, features)):
        return result
    exact_positions, normalized_positions = defaultdict(list), defaultdict(list)
    for position, name in enumerate(map(str, frame.columns)):
        exact_positions[name].append(position)
        normalized_positions[normalize_label(name)].append(position)

    def get_column(name: str) -> _FrameColumn:
        positions = exact_positions[name] or normalized_positions[normalize_label(name)]
        is_stem_match = not positions
        if is_stem_match:  # As in a table, a unit is ignored only if one side lacks it.
            stem, expected_unit = map(normalize_label, split_unit(name))
            for position, (header_stem, unit) in enumerate(map(split_unit, map(str, frame.columns))):
                if normalize_label(header_stem) == stem and not (unit and expected_unit):
                    positions = [*positions, position]
        if not positions:
            raise TableError(tr("The table has no column “{name}”.", name=name))
        if len(positions) > 1:
            raise TableError(tr("The table has several columns “{name}”.", name=name))
        unit = split_unit(str(frame.columns[positions[0]]))[1] if is_stem_match else ""
        return _FrameColumn(name, frame.iloc[:, positions[0]], unit)

    headers = list(map(str, frame.columns))
    get_aligned_column = align_spectra(card, tr("The table"), headers, get_column) if card else get_column
    return extract_features(features, get_aligned_column, len(frame))
