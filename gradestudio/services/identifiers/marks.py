"""The header suffixes with which an exported table keeps the roles of its columns. They are never translated."""

import re
from typing import Literal, cast

type HeaderMark = Literal["group", "note", "banned", "feature", "mark"]

SIMULATED_HEADER = "simulated (mark)"
_MARKED_HEADER_PATTERN = re.compile(r"(.*\S) \((group|note|banned|feature|mark)\)", re.DOTALL)


def add_header_mark(name: str, mark: HeaderMark) -> str:
    return f"{name} ({mark})"


def split_header_mark(header: str) -> tuple[str, HeaderMark | None]:
    """Split "lot (group)" into the column name and its mark, which is None for an ordinary header."""
    match = _MARKED_HEADER_PATTERN.fullmatch(header)
    if not match or (match[2] == "mark" and header != SIMULATED_HEADER):
        return header, None
    return match[1], cast(HeaderMark, match[2])
