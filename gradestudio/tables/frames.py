"""Conversion of a pandas DataFrame to a `Table`."""

from dataclasses import replace

import pandas as pd
import pyarrow as pa

from gradestudio.core.tasks import DEFAULT_CONTEXT
from gradestudio.tables.grid import Grid, trim_cells
from gradestudio.tables.labels import normalize_label
from gradestudio.tables.layout import extract_table
from gradestudio.tables.options import DEFAULT_READ_OPTIONS, ReadOptions
from gradestudio.tables.table import Table


def read_frame(frame: pd.DataFrame, options: ReadOptions = DEFAULT_READ_OPTIONS) -> Table:
    """Read `frame` like a worksheet whose first row is the header.

    A named index is read as columns. An unnamed index of texts is the column `id`, unless `frame` has one.
    """
    if named_levels := [name for name in frame.index.names if name is not None and name not in frame.columns]:
        frame = frame.reset_index(named_levels)
    elif frame.index.inferred_type == "string" and "id" not in (normalize_label(str(name)) for name in frame.columns):
        frame = frame.reset_index(names="id")
    columns, float_indices = {}, set()
    for index, (label, series) in enumerate(frame.items()):
        if series.dtype.kind == "f":  # Arrow formats 3.0 as "3"; pandas stores integers as floats if one is missing.
            float_indices.add(index)
            cells = pa.array(series.to_numpy(na_value=float("nan")), from_pandas=True).cast(pa.string())
        else:
            cells = pa.array(series.astype("str").to_numpy(object), pa.string(), from_pandas=True)
        header = " ".join(map(str, label)) if isinstance(label, tuple) else str(label)
        columns[index] = pa.chunked_array([trim_cells(pa.concat_arrays([pa.array([header]), cells]))])
    options = replace(options, header_row=1, transpose=bool(options.transpose))
    grid = Grid("DataFrame", columns, options, frozenset(float_indices), has_explicit_bounds=True)
    return extract_table(grid, DEFAULT_CONTEXT)
