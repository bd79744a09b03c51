"""The settings and messages of an import for a script: the `import` command and `ProjectHandle.import_table`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from gradestudio.core.errors import DataError, UserError
from gradestudio.core.i18n import tr
from gradestudio.project import Snapshot
from gradestudio.services.importing import (
    ColumnRole,
    GradeOrderRequiredError,
    ImportPlan,
    ImportSettings,
    UnansweredQuestionError,
    UnresolvedTyposError,
    ValueConflictError,
    resolve_named_roles,
)
from gradestudio.services.importing.roles import ALL_ATTRIBUTES, ScoreImportOptions, ScoreRangeSpec
from gradestudio.services.importing.score_roles import (
    assign_detected_score_roles,
    assign_profile_table_roles,
    has_only_descriptors,
    list_stored_score_columns,
    mark_fractional_grades_as_scores,
)
from gradestudio.services.importing.score_scales import MIN_PROFILE_ATTRIBUTES, describe_score_scale
from gradestudio.tables import Table

type OptionFormatter = Callable[[str, str | bool | None], str]
"""Spells an option, given its keyword and its value: a column name, True for a flag, or None for any value."""

# With fewer distinct values, fractions such as 3, 3.5 and 4 may be grade names.
_MIN_LEVELS_FOR_SCORES = 30

ROLE_BY_OPTION = {
    "id": ColumnRole.ID,
    "grade": ColumnRole.GRADE,
    "expert": ColumnRole.EXPERT,
    "trial": ColumnRole.TRIAL,
    "round": ColumnRole.ROUND,
    "panel": ColumnRole.PANEL,
    "position": ColumnRole.POSITION,
    "time": ColumnRole.TIME,
    "reference": ColumnRole.REFERENCE,
    "group": ColumnRole.GROUP,
    "votes": ColumnRole.VOTES,
    "feature": ColumnRole.FEATURE,
    "category": ColumnRole.CATEGORY,
    "note": ColumnRole.NOTE,
    "ignore": ColumnRole.IGNORE,
}


@dataclass(frozen=True, kw_only=True)
class ImportRequest:
    """The options of an import, with columns identified by name."""

    columns: Mapping[str, Sequence[str]]
    """The column names for each key of `ROLE_BY_OPTION`."""
    scores: Sequence[tuple[str, ScoreRangeSpec]]
    """Each name is that of a column, or of an attribute in the attribute column."""
    order: Sequence[str] | None = None
    ratings: Mapping[str, float] = field(default_factory=dict)
    attribute: str | None = None
    spectrum: bool | None = None
    axis_unit: str = ""
    edges: tuple[float, ...] = ()
    highest_best: bool = False
    lowest_best: bool = False
    intensity: bool = False
    corrections: Sequence[tuple[int, str, str]] = ()
    """The row number, column name and replacement text of each corrected cell."""
    skip_typos: bool = False
    replace: bool = False

    @classmethod
    def from_keywords(cls, **options: Any) -> Self:
        """Build a request from the keyword arguments of the Python API. Raise `TypeError` for an unknown one."""
        options = {name: value for name, value in options.items() if value is not None}
        columns = {name: _list_texts(options.pop(name, ())) for name in ROLE_BY_OPTION}
        score = options.pop("score", ())
        ranges = score if isinstance(score, Mapping) else dict.fromkeys(_list_texts(score))
        scores = [(str(name), ScoreRangeSpec(bounds and tuple(bounds))) for name, bounds in ranges.items()]
        order, edges = _list_texts(options.pop("order", ())), tuple(map(float, options.pop("edges", ())))
        request = cls(columns=columns, scores=scores, order=order, edges=edges, **options)
        if request.highest_best + request.lowest_best + request.intensity > 1:
            raise DataError(tr("Choose only one of: {names}.", names="highest_best, lowest_best, intensity"))
        return request


def _list_texts(value: object) -> list[str]:
    return list(map(str, value)) if isinstance(value, Iterable) and not isinstance(value, str) else [str(value)]


def build_import_settings(table: Table, request: ImportRequest, snapshot: Snapshot) -> ImportSettings:
    """Return the settings for importing `table` into `snapshot`, with defaults for what `request` leaves open."""
    columns = dict(request.columns)
    if table.expert_names and not columns["grade"]:
        # `expert` can only mean the file's first column, whose cells are now the names of the vote columns.
        columns |= {"expert": [], "votes": columns["votes"] or table.expert_names}
    role_pairs = [(column, role) for option, role in ROLE_BY_OPTION.items() for column in columns[option]]
    settings = resolve_named_roles(table, role_pairs)
    range_specs = {}
    for name, range_spec in request.scores:
        column = table.find_column(name)
        if column and settings.get_role(column.name) in (ColumnRole.GRADE, ColumnRole.VOTES, ColumnRole.REFERENCE):
            range_specs[ALL_ATTRIBUTES] = range_spec
        elif column or not settings.find_column(table, ColumnRole.ATTRIBUTE):
            name = table.get_column(name).name
            role_pairs.append((name, ColumnRole.SCORE))
            range_specs[name] = range_spec
        else:
            range_specs[name] = range_spec
    settings = assign_profile_table_roles(table, resolve_named_roles(table, role_pairs))
    # These options are about the scores that `request` names, if it names any.
    has_scale_options = request.edges or request.order or request.lowest_best or request.highest_best
    if not (request.attribute or (request.scores and has_scale_options)):
        settings = settings.assign_role(list_stored_score_columns(table, settings, snapshot), ColumnRole.SCORE)
    if not settings.list_columns(table, ColumnRole.GRADE, ColumnRole.VOTES, ColumnRole.SCORE):
        settings = assign_detected_score_roles(table, settings)
    if request.attribute and len(range_specs) == 1 and not settings.find_column(table, ColumnRole.ATTRIBUTE):
        range_specs = {ALL_ATTRIBUTES: range_specs.popitem()[1]}
    if request.edges and not range_specs and not settings.find_column(table, ColumnRole.SCORE):
        range_specs = {ALL_ATTRIBUTES: ScoreRangeSpec()}
    corrections = {(row, table.get_column(name).name): text for row, name, text in request.corrections}
    settings = replace(
        settings,
        scoring=ScoreImportOptions(
            range_specs, not request.lowest_best, corrections, request.skip_typos, edges=request.edges
        ),
        order=tuple(request.order) if request.order else None,
        ratings=dict(request.ratings),
        attribute=request.attribute,
        replace=request.replace,
        has_spectrum=request.spectrum,
        axis_unit=request.axis_unit,
    )
    is_descriptor_subset = (
        0 < len(range_specs) < MIN_PROFILE_ATTRIBUTES
        and not (request.lowest_best or request.edges or request.order)
        and has_only_descriptors(table, settings)
    )
    if request.intensity or request.highest_best:
        settings = replace(settings, scoring=replace(settings.scoring, is_intensity=request.intensity))
    elif is_descriptor_subset:
        settings = replace(settings, scoring=replace(settings.scoring, is_intensity=True))
    return settings if settings.order else mark_fractional_grades_as_scores(table, settings, _MIN_LEVELS_FOR_SCORES)


def format_keyword_argument(name: str, value: str | bool | None) -> str:
    """The `OptionFormatter` of the Python API."""
    return f"{name}={'[...]' if value is None else repr(value)}"


def suggest_import_options(error: UserError, format_option: OptionFormatter) -> str:
    """Return a sentence that names the options that resolve `error`, or "" if there are none."""
    match error:
        case ValueConflictError():
            return tr("Add {option} to allow it.", option=format_option("replace", True))
        case GradeOrderRequiredError():
            return tr("Use {option}.", option=format_option("order", None))
        case UnansweredQuestionError(question=question):
            option_by_role = {role: name for name, role in ROLE_BY_OPTION.items()}
            column = " ".join(question.column.split())
            answers = ", ".join(format_option(option_by_role[role], column) for role in question.roles)
            return tr("Add one of: {options}.", options=answers)
        case UnresolvedTyposError():
            return tr(
                "Add {correction} for each, or {skip} to leave them out.",
                correction=format_option("corrections", None),
                skip=format_option("skip_typos", True),
            )
    return ""


def describe_import(plan: ImportPlan, request: ImportRequest, format_option: OptionFormatter) -> list[str]:
    """Return the messages on what `plan` assumed, excluded and found suspect."""
    findings = plan.findings
    messages = [tr("Left out: {cell}", cell=typo) for typo in findings.typos]
    messages += map(describe_score_scale, plan.new_score_attributes)
    highest, lowest = format_option("highest_best", True), format_option("lowest_best", True)
    if any(attribute.is_intensity for attribute in plan.new_score_attributes):
        messages.append(
            tr(
                "The scores are intensities. If one end is best, use {highest} or {lowest}.",
                highest=highest,
                lowest=lowest,
            )
        )
    elif plan.new_score_attributes and not (request.lowest_best or request.highest_best):
        messages.append(tr("The highest scores count as best. If the lowest are, use {lowest}.", lowest=lowest))
    messages += [*findings.notices, *(column.reason for column in findings.excluded_columns)]
    if any(column.can_keep for column in findings.excluded_columns):
        messages.append(
            tr("To keep such a column as a feature, name it with {option}.", option=format_option("feature", None))
        )
    if findings.missing_code_notice:
        messages.append(
            tr("To keep such values, name their column with {option}.", option=format_option("feature", None))
        )
    messages += findings.suspected_features.values()
    if plan.is_noop:
        messages.append(tr("The project already holds all of this table."))
    return messages
