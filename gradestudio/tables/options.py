"""Options that override the table reader's automatic detection."""

from dataclasses import dataclass

NO_HEADER = 0


@dataclass(frozen=True)
class ReadOptions:
    """Options for reading a table. A field that is None is detected automatically."""

    sheet: str | None = None
    header_row: int | None = None
    """The one-based row number in the file, or `NO_HEADER`."""
    cell_range: str | None = None
    """A range such as "A3:I79", including the header."""
    encoding: str | None = None
    separator: str | None = None
    """One character; a space matches any run of spaces and tabs."""
    decimal: str | None = None
    """The decimal mark, "." or ",", that resolves ambiguous numbers such as 1,234."""
    transpose: bool | None = None
    """Whether each column of the file is a sample."""
    non_detects: str | None = None
    """The value of a result such as "ND" or "<LOD", which states no limit: "zero" or "missing"."""
    trailing_zeros: str | None = None
    """Whether grades such as 1.1 and 1.10 differ ("keep") or are the same ("ignore")."""
    short_rows: str | None = None
    """Set to "pad" if every row with too few cells lacks only its last ones."""


DEFAULT_READ_OPTIONS = ReadOptions()
