"""Recognition of tables that have the spectral axis in their first column and one spectrum in each of the others."""

import re
from dataclasses import replace
from pathlib import PurePath

import numpy as np
import pyarrow as pa

from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr
from gradestudio.methods.spectra.recognition import MIN_WAVELENGTH_CHANNELS, compute_roughness, format_channel_name
from gradestudio.tables.grid import Grid, take_rows
from gradestudio.tables.grid_sample import GridSample
from gradestudio.tables.numbers import CellErrorCode, NumberNotation, parse_numbers
from gradestudio.tables.questions import make_question_error
from gradestudio.tables.spectra.record import infer_axis_unit
from gradestudio.tables.text import quote_text

_AXIS_HEADER_PATTERN = re.compile(
    r"\W*(wave[ _]?(length|number)|wave\b|raman[ _]shift|(lambda|λ|wl|wn|nm|cm\W{0,2}1|cm⁻¹|1/cm)(\b|_)"
    r"|wellen(länge|zahl)|longueur d.onde|длина волны|волновое число|дължина на вълната|波长|波数)",
    re.IGNORECASE,
)
_MAX_SAMPLED_ROWS = 200
_MAX_PROBED_COLUMNS = 10
_MAX_LABEL_ROWS = 5
_MIN_WAVELENGTH = 100


def name_spectral_rows(grid: Grid, header: dict[int, str], body_rows: Ints) -> tuple[Grid, dict[int, str]] | None:
    """If each column is a spectrum, return `grid` with channel names in its first column, and the sample ids.

    A few rows, such as one of grades, may have a name instead of an axis value.
    """
    if len(grid.columns) < 2 or len(body_rows) < MIN_WAVELENGTH_CHANNELS:
        return None
    axis_index, *sample_indices = grid.columns
    corner = header.get(axis_index, "")
    has_axis_name = bool(_AXIS_HEADER_PATTERN.match(corner))
    if not has_axis_name and corner.casefold() not in ("", "x"):
        return None
    sample = GridSample.from_grid(grid, body_rows[:_MAX_SAMPLED_ROWS])
    if (sample.text_mask.sum(axis=0) > sample.numeric_mask.sum(axis=0)).any():
        return None
    marks, is_typed = sample.detect_decimal_marks(), axis_index in grid.typed_columns
    notation = NumberNotation(grid.options.decimal, marks, grid.options.separator, is_typed)
    axis_cells = take_rows([grid.columns[axis_index]], body_rows)[0]
    axis_numbers = parse_numbers(axis_cells, notation)
    if has_axis_name and (axis_numbers.error_codes == CellErrorCode.AMBIGUOUS).any():
        text = tr(
            "The numbers under {column} are ambiguous. Which decimal mark does the table use?",
            column=quote_text(corner),
        )
        raise make_question_error(text, "decimal")
    positions = axis_numbers.values
    is_channel = ~np.isnan(positions)
    steps = np.abs(signed_steps := np.diff(positions[is_channel]))
    if (~is_channel).sum() > _MAX_LABEL_ROWS or not ((signed_steps > 0).all() or (signed_steps < 0).all()):
        return None
    if np.median(np.abs(np.diff(steps))) > 0.2 * np.median(steps):  # A sorted measurement has random steps.
        return None
    if not has_axis_name:
        probed_cells = take_rows([grid.columns[index] for index in sample_indices[:_MAX_PROBED_COLUMNS]], body_rows)
        spectra = np.array([parse_numbers(cells, notation).values for cells in probed_cells])
        if np.nanmin(positions) < _MIN_WAVELENGTH or compute_roughness(spectra) > 0.1:
            return None
    unit = infer_axis_unit(corner)
    names = grid.columns[axis_index].to_pylist()
    for row, position in zip(body_rows[is_channel], positions[is_channel], strict=True):
        names[row] = format_channel_name(position, unit)
    if len(sample_indices) == 1 and PurePath(grid.name).suffix:  # The header of one spectrum names its quantity.
        header = {sample_indices[0]: PurePath(grid.name).stem}
    ids = {index: header.get(index, str(number)) for number, index in enumerate(sample_indices, 1)}
    return replace(grid, columns=grid.columns | {axis_index: pa.chunked_array([names], pa.string())}), ids
