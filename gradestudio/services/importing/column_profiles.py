"""The column statistics, header patterns and assignment state that the inference of roles works with."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow.compute as pc

from gradestudio.services.identifiers.names import normalize_name_words
from gradestudio.services.importing.roles import ColumnRole
from gradestudio.tables import Table, TableColumn, normalize_label
from gradestudio.tables.transposition import EXPERT_NOUNS

_SAMPLE_ROWS = 300
MAX_TEXT_LEVELS = 30
MAX_NUMERIC_LEVELS = 11

# Patterns for the output of `normalize_name_words`, in descending order of likelihood.
_SAMPLE_NOUNS = "sample|item|specimen|subject|object|slide|part|unit|target|lesion|product|produit|bottle"
_ID_SUFFIX = "( (id|no|nr|number|name|code))?"
ID_PATTERNS = ("id", f"({_SAMPLE_NOUNS}){_ID_SUFFIX}", r"\w+ id|code|barcode|образец|номер|样品|(样品)?编号")
EXPERT_PATTERNS = (f"({EXPERT_NOUNS}){_ID_SUFFIX}",)
GRADE_PATTERNS = (
    "grade|сорт|等级",
    "quality|class|label|rating|vote|verdict|acceptability|results?|класс|оценка|类别",
    r"\w+ (grade|class|label|rating)",
)
LAST_COLUMN_SCORE_PATTERNS = (r"total|(\w+ )*(score|points)|итого|总分",)
TRIAL_PATTERNS = ("trial|replicate|repeat|rep|session|seance|séance",)


@dataclass(frozen=True, eq=False)
class ColumnProfile:
    """Statistics of a column, computed from its name and a random sample of its rows."""

    column: TableColumn
    row_count: int

    @cached_property
    def name_words(self) -> str:
        return normalize_name_words(self.column.name)

    @cached_property
    def sampled_keys(self) -> list[str]:
        rows = np.arange(self.row_count)
        if self.row_count > _SAMPLE_ROWS:
            rows = np.random.default_rng(0).choice(self.row_count, _SAMPLE_ROWS, replace=False)
        cells = self.column.get_texts().take(rows).to_pylist()
        key_by_cell = {cell: normalize_label(cell or "") for cell in set(cells)}
        return [key_by_cell[cell] for cell in cells]

    @cached_property
    def levels(self) -> frozenset[str]:
        return frozenset(self.sampled_keys) - {""}

    @cached_property
    def is_grade_like(self) -> bool:
        """Whether the column has few distinct, repeated values: text or small integers."""
        if self.column.kind != "number":
            return 2 <= len(self.levels) <= min(MAX_TEXT_LEVELS, max(2, 0.7 * len(self.sampled_keys)))
        if self.column.unit:
            return False
        first_cells = self.column.get_texts()[:MAX_TEXT_LEVELS].drop_null().to_pylist()
        return (
            not any(re.search(r"[.,]\d*[1-9]|\d{3}", cell) for cell in first_cells)
            and 2 <= len(self.levels) <= min(MAX_NUMERIC_LEVELS, max(2, 0.7 * len(self.sampled_keys)))
            and all(re.fullmatch(r"\D*|\d\d?", level) for level in self.levels)
        )

    @property
    def is_unique(self) -> bool:
        texts = self.column.get_texts()
        return len(self.levels) == len(self.sampled_keys) and len(pc.unique(texts)) == len(texts)


class RoleAssigner:
    """The roles assigned so far to a table's non-empty columns."""

    def __init__(self, table: Table) -> None:
        self.profiles = [ColumnProfile(column, table.row_count) for column in table.columns if column.kind != "empty"]
        self.roles: dict[str, ColumnRole] = {}

    @property
    def unassigned(self) -> list[ColumnProfile]:
        return [profile for profile in self.profiles if profile.column.name not in self.roles]

    def match_names(self, patterns: Iterable[str]) -> list[ColumnProfile]:
        """Return the unassigned columns whose names match `patterns`, in pattern order."""
        profiles = self.unassigned
        return [profile for pattern in patterns for profile in profiles if re.fullmatch(pattern, profile.name_words)]

    def assign_role(self, role: ColumnRole, columns: Iterable[ColumnProfile]) -> None:
        self.roles |= {profile.column.name: role for profile in columns}

    def assign_first_match(
        self, role: ColumnRole, columns: Iterable[ColumnProfile], predicate: Callable[[ColumnProfile], object] = bool
    ) -> ColumnProfile | None:
        """Assign `role` to the first of `columns` that satisfies `predicate`, unless it is assigned.

        Return the column that has `role`, or None.
        """
        assigned_profiles = [profile for profile in self.profiles if self.roles.get(profile.column.name) is role]
        selected_profile = next(iter(assigned_profiles) if assigned_profiles else filter(predicate, columns), None)
        self.assign_role(role, [selected_profile] if selected_profile else [])
        return selected_profile

    def assign_by_name(
        self, role: ColumnRole, patterns: Iterable[str], predicate: Callable[[ColumnProfile], object] = bool
    ) -> ColumnProfile | None:
        """Call `assign_first_match` with the columns whose names match `patterns`."""
        return self.assign_first_match(role, self.match_names(patterns), predicate)


def is_numeric(profile: ColumnProfile) -> bool:
    return profile.column.kind == "number"
