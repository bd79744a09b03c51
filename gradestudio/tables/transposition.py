"""Tables that have one sample per column, such as one row of votes per expert."""

import re

import numpy as np
import pyarrow as pa

from gradestudio.core.arrays import Ints
from gradestudio.tables.grid import Grid, take_rows
from gradestudio.tables.limits import check_table_size

EXPERT_NOUNS = (
    "expert|rater|judge|juge|operator|assessor|appraiser|panell?ist|annotator|worker|grader|taster"
    "|inspector|observer|reader|coder|beginner|novice|эксперт|专家|评委"
)

_EXPERT_CORNER_PATTERN = re.compile(rf"({EXPERT_NOUNS})s?([ _]?(id|name)|\s*[/\\].*)?", re.IGNORECASE)
_MAX_EXPERTS = 200
_MIN_SAMPLES = 3


def has_expert_corner(header: dict[int, str]) -> bool:
    """Return whether the first name in `header` denotes experts, as "rater" or "Judge / Sample" does."""
    return bool(_EXPERT_CORNER_PATTERN.fullmatch(next(iter(header.values()), "")))


def has_experts_in_rows(grid: Grid, header: dict[int, str], body_rows: Ints) -> bool:
    """Return whether the first column lists each expert once, and the other headers are numbered samples."""
    if len(header) <= _MIN_SAMPLES or not 1 < len(body_rows) <= _MAX_EXPERTS:
        return False
    if not has_expert_corner(header):
        return False
    sample_ids = list(header.values())[1:]
    stems = {re.sub(r"\d+", "0", sample_id) for sample_id in sample_ids}
    experts = take_rows([grid.columns[min(header)]], body_rows)[0]
    are_numbered = all("0" in stem for stem in stems) and 2 * len(stems) <= len(sample_ids)
    return are_numbered and len(experts.unique().drop_null()) == len(body_rows)


def transpose_grid(grid: Grid, header: dict[int, str], body_rows: Ints) -> Grid:
    """Return a grid with a column "id" of the names in `header`, and one column for each of `body_rows`."""
    check_table_size(grid.name, len(grid.columns), len(body_rows))
    cells = pa.concat_arrays(
        [chunk for column in take_rows(list(grid.columns.values()), body_rows) for chunk in column.chunks]
        or [pa.array([], pa.string())]
    )
    column_starts = np.arange(len(grid.columns)) * len(body_rows)
    # Not translated: "id" is the default name of the id column.
    ids = [["id", *(header.get(index) for index in list(grid.columns)[1:])]] if header else []
    lines = [*ids, *(cells.take(column_starts + row) for row in range(len(body_rows)))]
    columns = {index: pa.chunked_array([line], pa.string()) for index, line in enumerate(lines)}
    typed_columns = frozenset(columns if grid.typed_columns else ())
    return Grid(grid.name, columns, grid.options, typed_columns=typed_columns, sheets=grid.sheets)
