"""Formatting of user text and row numbers for single-line messages."""

from collections.abc import Sequence

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.core.names import join_truncated

_MAX_ITEMS = 20


def quote_text(text: str) -> str:
    """Return `text` in double quotes, on one line and truncated to 60 characters."""
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= 60 else f'"{text[:59]}…"'


def format_name_list(names: Sequence[str]) -> str:
    """Return `names` quoted and comma-separated, truncated after `_MAX_ITEMS` items."""
    return join_truncated([quote_text(name) for name in names[: _MAX_ITEMS + 1]], _MAX_ITEMS)


def format_row_ranges(line_numbers: Ints) -> str:
    """Format ascending `line_numbers` as ranges, such as "1–3, 7"."""
    breaks = np.flatnonzero(np.diff(line_numbers) > 1)[: _MAX_ITEMS + 1]
    runs = np.split(line_numbers, breaks + 1)
    return join_truncated([f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs], _MAX_ITEMS)
