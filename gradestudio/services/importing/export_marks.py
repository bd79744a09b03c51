"""Restoration of the column roles and the simulated mark that `export` writes into the headers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Bools
from gradestudio.services.identifiers.marks import SIMULATED_HEADER, HeaderMark, split_header_mark
from gradestudio.services.importing.roles import ColumnRole, ImportSettings
from gradestudio.tables import Table

MARKED_ROLES: Mapping[HeaderMark, ColumnRole] = {
    "group": ColumnRole.GROUP,
    "note": ColumnRole.NOTE,
    "banned": ColumnRole.FEATURE,
    "feature": ColumnRole.FEATURE,
    "mark": ColumnRole.IGNORE,
}


@dataclass(frozen=True, eq=False)
class UnmarkedTable:
    """A table without the marks in its headers, and the settings that apply them."""

    table: Table
    settings: ImportSettings
    banned_names: frozenset[str]
    simulated_rows: Bools | None


def apply_header_marks(table: Table, settings: ImportSettings) -> UnmarkedTable:
    """Remove the marks from the headers of `table`. A role in `settings` takes precedence over a mark."""
    roles, forced_features = dict(settings.columns), set(settings.forced_features)
    used_names = {column.name for column in table.columns}
    new_names: dict[str, str] = {}
    banned_names = set()
    for column in table.columns:
        name, mark = split_header_mark(column.name)
        if mark is None or roles.get(column.name) not in (None, ColumnRole.CATEGORY, *MARKED_ROLES.values()):
            continue
        if name in used_names:
            name = column.name
        used_names.add(new_names.setdefault(column.name, name))
        if mark == "banned" and column.name not in forced_features:
            banned_names.add(name)
        roles[name] = roles.pop(column.name, MARKED_ROLES[mark])
        if roles[name] in (ColumnRole.FEATURE, ColumnRole.CATEGORY) and name not in banned_names:
            forced_features.add(name)
    if not new_names:
        return UnmarkedTable(table, settings, frozenset(), None)
    simulated_rows = None
    if SIMULATED_HEADER in new_names:
        texts = pc.utf8_lower(table.get_column(SIMULATED_HEADER).get_texts())
        simulated_rows = pc.is_in(texts, pa.array(["yes"])).to_numpy(zero_copy_only=False)
    settings = replace(settings, columns=roles, forced_features=frozenset(forced_features))
    return UnmarkedTable(table.rename_columns(new_names), settings, frozenset(banned_names), simulated_rows)
