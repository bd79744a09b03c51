"""The user's settings for a table import: column roles, grade order, ratings and scoring."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.tables import Table, TableColumn, normalize_label
from gradestudio.tables.text import quote_text


class ColumnRole(Enum):
    FEATURE = auto()
    CATEGORY = auto()
    ID = auto()
    GRADE = auto()
    VOTES = auto()
    SCORE = auto()
    EXPERT = auto()
    REFERENCE = auto()
    TRIAL = auto()
    ATTRIBUTE = auto()
    ROUND = auto()
    PANEL = auto()
    POSITION = auto()
    CODE = auto()
    TIME = auto()
    VOTE_NOTE = auto()
    REVISION = auto()
    GROUP = auto()
    NOTE = auto()
    IGNORE = auto()

    @property
    def title(self) -> str:
        return {
            ColumnRole.FEATURE: tr("Feature"),
            ColumnRole.CATEGORY: tr("Category"),
            ColumnRole.ID: tr("Sample id"),
            ColumnRole.GRADE: tr("Grade"),
            ColumnRole.VOTES: tr("Expert's votes"),
            ColumnRole.SCORE: tr("Score"),
            ColumnRole.EXPERT: tr("Expert's name"),
            ColumnRole.REFERENCE: tr("Reference"),
            ColumnRole.TRIAL: tr("Trial"),
            ColumnRole.ATTRIBUTE: tr("Attribute"),
            ColumnRole.ROUND: tr("Round"),
            ColumnRole.PANEL: tr("Panel"),
            ColumnRole.POSITION: tr("Serving position"),
            ColumnRole.CODE: tr("Blind code"),
            ColumnRole.TIME: tr("Time of the vote"),
            ColumnRole.VOTE_NOTE: tr("Note on the vote"),
            ColumnRole.REVISION: tr("Regrade or ruling"),
            ColumnRole.GROUP: tr("Group"),
            ColumnRole.NOTE: tr("Note"),
            ColumnRole.IGNORE: tr("Left out"),
        }[self]

    @property
    def description(self) -> str:
        return {
            ColumnRole.FEATURE: tr("A measurement that classifiers learn from."),
            ColumnRole.CATEGORY: tr("A feature whose values are names, even if they look like numbers."),
            ColumnRole.ID: tr("Names the sample. Tables are joined on it."),
            ColumnRole.GRADE: tr("The grade given in this row."),
            ColumnRole.VOTES: tr("The grades given by the expert whom the header names."),
            ColumnRole.SCORE: tr("Points or laboratory values for the attribute that the header names."),
            ColumnRole.EXPERT: tr("Who gave the grade in this row."),
            ColumnRole.REFERENCE: tr("The known true grade."),
            ColumnRole.TRIAL: tr("Numbers an expert's repeats of one sample."),
            ColumnRole.ATTRIBUTE: tr("What the grade in this row is about."),
            ColumnRole.ROUND: tr("The round or session in which the vote was given."),
            ColumnRole.PANEL: tr("The panel that the expert belongs to."),
            ColumnRole.POSITION: tr("When in the session the sample was served: 1, 2, 3."),
            ColumnRole.CODE: tr("The code under which the sample was served."),
            ColumnRole.TIME: tr("When the vote was given, as 2026-03-31 or 2026-03-31 14:05."),
            ColumnRole.VOTE_NOTE: tr("The expert's remark on this serving."),
            ColumnRole.REVISION: tr("A column of exported votes that tells revised votes from blind ones."),
            ColumnRole.GROUP: tr("Samples that belong together, such as a lot. They always share a fold."),
            ColumnRole.NOTE: tr("Kept, but not learned from."),
            ColumnRole.IGNORE: tr("Not imported."),
        }[self]


FEATURE_ROLES = frozenset({ColumnRole.FEATURE, ColumnRole.CATEGORY})
GRADE_ROLES = frozenset({ColumnRole.GRADE, ColumnRole.VOTES, ColumnRole.SCORE, ColumnRole.REFERENCE})
_VOTE_DETAIL_ROLES = frozenset(
    {ColumnRole.ROUND, ColumnRole.PANEL, ColumnRole.POSITION, ColumnRole.CODE, ColumnRole.TIME, ColumnRole.VOTE_NOTE}
)
_EXCLUSIVE_ROLES = _VOTE_DETAIL_ROLES | frozenset(
    {ColumnRole.ID, ColumnRole.GRADE, ColumnRole.EXPERT, ColumnRole.REFERENCE, ColumnRole.TRIAL, ColumnRole.ATTRIBUTE}
)
"""Roles that at most one column can have. With an expert column, `GRADE` may repeat."""

ALL_ATTRIBUTES = ""


@dataclass(frozen=True)
class ScoreRangeSpec:
    """Declares that an attribute's answers are scores, optionally with an explicit range."""

    limits: tuple[float, float, float] | None = None
    """The minimum, maximum and step, or None to derive them from the scores."""


@dataclass(frozen=True)
class ScoreImportOptions:
    """Specifies which answers are scores and how suspected typos are handled."""

    range_specs: Mapping[str, ScoreRangeSpec] = field(default_factory=dict)
    """By attribute name; the key `ALL_ATTRIBUTES` applies to every attribute with numeric answers."""
    high_is_best: bool = True
    corrections: Mapping[tuple[int, str], str] = field(default_factory=dict)
    """Replacement text by (row number in the file, column name). Blank text omits the vote."""
    skip_typos: bool = False
    is_intensity: bool | None = None
    """Whether new score attributes have no best end. None means that they have none in a sensory profile table."""
    edges: tuple[float, ...] = ()
    """The edges that cut the scores into grades. Empty keeps the stored ones, or derives them from the scores."""

    def find_range_spec(self, attribute: str, use_default: bool = True) -> ScoreRangeSpec | None:
        key = normalize_label(attribute)
        matching_specs = (spec for name, spec in self.range_specs.items() if normalize_label(name) == key)
        return next(matching_specs, self.range_specs.get(ALL_ATTRIBUTES) if use_default else None)


@dataclass(frozen=True)
class ImportSettings:
    """The role of each column, and the other options of a table import."""

    columns: Mapping[str, ColumnRole] = field(default_factory=dict)
    """Roles by the table's column names. An unlisted column is a feature."""
    forced_features: frozenset[str] = frozenset()
    """Columns that remain features even if they leak the grade or resemble identifiers."""
    order: tuple[str, ...] | None = None
    """The grades, best first; empty for an unordered scale; None to keep the stored order."""
    ratings: Mapping[str, float] = field(default_factory=dict)
    attribute: str | None = None
    replace: bool = False
    """Whether the table's values may replace different stored values."""
    scoring: ScoreImportOptions = ScoreImportOptions()
    defer_questions: bool = False
    """Whether planning lists the columns whose role is unclear, instead of raising an error."""
    has_spectrum: bool | None = None
    """Whether the longest series of numbered columns is a spectrum; None to recognize spectra automatically."""
    axis_unit: str = ""
    """The unit of a spectrum's axis, if its headers state none."""

    def get_role(self, name: str) -> ColumnRole:
        return self.columns.get(name, ColumnRole.FEATURE)

    def assign_role(self, names: Iterable[str], role: ColumnRole) -> ImportSettings:
        """Return a copy in which the columns `names` have `role`.

        An exclusive `role` is removed from the column that had it.
        """
        assigned_roles = dict.fromkeys(names, role)
        other_roles = {
            name: column_role
            for name, column_role in self.columns.items()
            if not (column_role is role and self.is_exclusive_role(role))
        }
        forced_features = self.forced_features.difference(assigned_roles)
        if role in FEATURE_ROLES:
            forced_features = forced_features.union(assigned_roles)
        return dataclasses.replace(self, columns=other_roles | assigned_roles, forced_features=forced_features)

    def is_exclusive_role(self, role: ColumnRole) -> bool:
        has_expert = ColumnRole.EXPERT in self.columns.values()
        return role in _EXCLUSIVE_ROLES and not (role is ColumnRole.GRADE and has_expert)

    def list_attribute_columns(self, table: Table) -> list[TableColumn]:
        """Return the columns whose headers are attribute names.

        The list is empty for a single grade column, which belongs to the project's attribute.
        """
        columns = self.list_columns(table, ColumnRole.GRADE, ColumnRole.SCORE)
        if len(columns) == 1 and (self.attribute or self.get_role(columns[0].name) is ColumnRole.GRADE):
            return []
        return columns

    def list_columns(self, table: Table, *roles: ColumnRole) -> list[TableColumn]:
        return [column for column in table.columns if self.get_role(column.name) in roles]

    def find_column(self, table: Table, role: ColumnRole) -> TableColumn | None:
        return next(iter(self.list_columns(table, role)), None)

    @property
    def has_row_per_vote(self) -> bool:
        """Whether a sample can have several rows, each with its own grades."""
        return not {ColumnRole.EXPERT, ColumnRole.TRIAL, ColumnRole.ATTRIBUTE, ColumnRole.ROUND}.isdisjoint(
            self.columns.values()
        )


def resolve_named_roles(table: Table, named_roles: Iterable[tuple[str, ColumnRole]]) -> ImportSettings:
    """Build settings from (user-entered column name, role) pairs.

    A column that is explicitly named as a feature becomes a forced feature. By default, a column "id" is the id and, if
    there is an expert column, "trial" and "attribute" get those roles.
    """
    columns: dict[str, ColumnRole] = {}
    forced_features = set()
    for requested_name, role in named_roles:
        name = table.get_column(requested_name).name
        requested_roles = {columns.get(name, role), role}
        if len(requested_roles) > 1 and requested_roles != FEATURE_ROLES:
            raise TableError(
                tr(
                    "Column {column} is given two roles: {first} and {second}.",
                    column=quote_text(name),
                    first=columns[name].title,
                    second=role.title,
                )
            )
        columns[name] = ColumnRole.CATEGORY if ColumnRole.CATEGORY in requested_roles else role
        if role is ColumnRole.FEATURE:
            forced_features.add(name)
    default_roles = {"id": ColumnRole.ID}
    if ColumnRole.EXPERT in columns.values():
        default_roles |= {"trial": ColumnRole.TRIAL, "attribute": ColumnRole.ATTRIBUTE}
    for name, role in default_roles.items():
        if role not in columns.values() and (column := table.find_unitless_column(name)):
            columns.setdefault(column.name, role)
    return ImportSettings(columns, frozenset(forced_features))


def check_roles(table: Table, settings: ImportSettings) -> None:
    """Raise `TableError` unless `settings` describe a supported table layout."""
    names_by_role = {role: _resolve_column_names(table, settings, role) for role in ColumnRole}
    for role in ColumnRole:
        if settings.is_exclusive_role(role) and len(names_by_role[role]) > 1:
            raise TableError(
                tr(
                    "Only one column can be the {role}, not both {first} and {second}.",
                    role=role.title,
                    first=quote_text(names_by_role[role][0]),
                    second=quote_text(names_by_role[role][1]),
                )
            )
    used_roles = set(settings.columns.values())
    if ColumnRole.VOTES in used_roles and used_roles & {ColumnRole.GRADE, ColumnRole.SCORE, ColumnRole.EXPERT}:
        raise TableError(tr("Take the grades either from one column or from a column for each expert, not both."))
    if ColumnRole.ATTRIBUTE in used_roles and settings.list_attribute_columns(table):
        raise TableError(tr("Name the attributes either in one column or in the headers, not both."))
    if ColumnRole.PANEL in used_roles and ColumnRole.EXPERT not in used_roles:
        raise TableError(tr("A panel column needs a column with the expert's name. Choose it."))
    if settings.has_row_per_vote and not used_roles & {ColumnRole.GRADE, ColumnRole.VOTES, ColumnRole.SCORE}:
        raise TableError(tr("With one vote a row, one column must be the grade. Choose it."))
    if settings.has_row_per_vote and ColumnRole.ID not in used_roles:
        raise TableError(tr("With one vote a row, one column must be the sample id. Choose it."))


def _resolve_column_names(table: Table, settings: ImportSettings, role: ColumnRole) -> list[str]:
    return [table.get_column(name).name for name, column_role in settings.columns.items() if column_role is role]
