"""Generation of unique column names."""

from collections.abc import Iterable

from gradestudio.core.names import make_unique_name
from gradestudio.tables.labels import normalize_column_name


def make_unique_column_name(name: str, existing_names: Iterable[str]) -> str:
    """Return `name`, with a number appended if it matches one of `existing_names`."""
    keys = {normalize_column_name(candidate) for candidate in existing_names}
    return make_unique_name(name, lambda candidate: normalize_column_name(candidate) in keys)
