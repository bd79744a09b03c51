"""Data for the import preview: a table's first rows, and the result of the selected roles."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path

from gradestudio.core.errors import UserError
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.project import Attribute, Snapshot
from gradestudio.services.importing.answer_labels import read_answer_labels
from gradestudio.services.importing.columns import is_category_column, match_stored_columns
from gradestudio.services.importing.findings import ImportFindings
from gradestudio.services.importing.grade_scales import NEW_KEY, merge_grades, resolve_attribute, resolve_attribute_name
from gradestudio.services.importing.plan import EMPTY_SNAPSHOT, ImportPlan, ImportSummary, plan_import
from gradestudio.services.importing.role_inference import infer_roles
from gradestudio.services.importing.roles import GRADE_ROLES, ColumnRole, ImportSettings
from gradestudio.services.importing.spectra import TableSpectrum, find_table_spectra
from gradestudio.tables import ReadOptions, Table, parse_table_text, read_table
from gradestudio.tables.labels import sort_labels
from gradestudio.tables.questions import ReadQuestion, get_question

_MAX_PREVIEW_CELLS = 100_000
_MAX_PREVIEW_ROWS = 100


@dataclass(frozen=True)
class GradeOrderPrompt:
    """A request for the grade order of a scale that is new or gains a grade."""

    attribute: str
    grades: tuple[str, ...]
    """The stored grades in their order, followed by the table's new grades."""


@dataclass(frozen=True)
class ImportPreview:
    """The errors or the expected result of importing a table."""

    order_prompt: GradeOrderPrompt | None
    errors: tuple[str, ...] = ()
    """The reasons why the import would fail. If there are any, no plan is available."""
    column_warnings: Mapping[str, str] = field(default_factory=dict)
    """By column name, why the column is invalid or is not imported as a feature."""
    summary: ImportSummary | None = None
    findings: ImportFindings | None = None
    is_noop: bool = False
    category_columns: frozenset[str] = frozenset()
    """The names of the feature columns that contain text."""
    detected_roles: Mapping[str, ColumnRole] = field(default_factory=dict)
    """By column name, the roles that identifiers and leaking columns get although the settings give them none."""
    can_be_scores: bool = False
    """Whether the grades are numeric and their scale is new, so the user can treat them as scores."""
    new_score_attributes: tuple[Attribute, ...] = ()
    """New score attributes, for which the user must select the best end of the range."""
    read_question: ReadQuestion | None = None
    """The question whose answer resolves the first of `errors`."""
    spectra: tuple[TableSpectrum, ...] = ()
    """The table's series of numbered columns."""


@dataclass(frozen=True, eq=False)
class OpenedTable:
    """A table that has been read, with its inferred roles and first rows."""

    table: Table
    cells: list[list[str | None]]
    """The text of the first cells of each column."""
    line_numbers: list[int]
    """The row numbers in the file of those cells."""
    settings: ImportSettings
    matches_project: bool


def open_table(
    source: Path | str, options: ReadOptions, snapshot: Snapshot | None, context: TaskContext = DEFAULT_CONTEXT
) -> OpenedTable:
    """Read `source` (a path or pasted text), infer its roles, and match it with `snapshot`."""
    read_context = context.create_subtask(0, 0.9)
    if isinstance(source, Path):
        table = read_table(source, options, read_context)
    else:
        table = parse_table_text(source, options, read_context)
    settings = infer_roles(table, snapshot)
    matches_project = snapshot is not None and _is_related_to_project(table, settings, snapshot)
    if snapshot and not matches_project:
        settings = infer_roles(table)
    cells = _read_first_rows(table, context)
    line_numbers = [table.get_line_number(row) for row in range(max(map(len, cells), default=0))]
    return OpenedTable(table, cells, line_numbers, settings, matches_project)


def _read_first_rows(table: Table, context: TaskContext) -> list[list[str | None]]:
    row_count = max(5, min(_MAX_PREVIEW_ROWS, _MAX_PREVIEW_CELLS // max(1, len(table.columns))))
    cells = []
    for column in table.columns:
        context.raise_if_cancelled()
        cells.append(column.get_texts()[:row_count].to_pylist())
    return cells


def _is_related_to_project(table: Table, settings: ImportSettings, snapshot: Snapshot) -> bool:
    """Return whether `table` shares samples, features or experts with `snapshot`."""
    id_column = settings.find_column(table, ColumnRole.ID)
    names = [record.name for record in snapshot.features] + [record.name for record in snapshot.experts]
    names += [record.name for record in snapshot.attributes if record.scores]
    return (
        not snapshot.sample_count
        or any(table.find_column(name) for name in names)
        or (id_column is not None and int(snapshot.find_rows(id_column.get_texts()).max(initial=-1)) >= 0)
    )


def preview_import(
    table: Table, settings: ImportSettings, snapshot: Snapshot | None, context: TaskContext = DEFAULT_CONTEXT
) -> ImportPreview:
    """Return the preview of importing `table` into `snapshot`.

    Planning assumes that replacement is allowed and uses a provisional grade order, so that the remaining results can
    be shown before the user has answered.
    """
    order_prompt, base_snapshot, can_be_scores = None, snapshot or EMPTY_SNAPSHOT, False
    features = settings.list_columns(table, ColumnRole.FEATURE)
    spectra = tuple(find_table_spectra(table, settings, snapshot))
    settings = replace(settings, scoring=replace(settings.scoring, skip_typos=True), defer_questions=True)
    try:
        vote_columns = settings.list_columns(table, ColumnRole.GRADE, ColumnRole.VOTES)
        can_be_scores = (
            bool(vote_columns)
            and any(column.kind == "number" for column in vote_columns)
            and resolve_attribute(base_snapshot, resolve_attribute_name(table, settings, base_snapshot)).key == NEW_KEY
        )
        order_prompt = _build_order_prompt(table, settings, base_snapshot)
        if not order_prompt or (settings.order and set(settings.order) != set(order_prompt.grades)):
            settings = replace(settings, order=None)
        order = order_prompt.grades if order_prompt and settings.order is None else settings.order
        plan = plan_import(table, replace(settings, order=order, replace=True), snapshot, context)
    except UserError as error:
        errors_by_column = {column.name: column.list_number_errors() for column in features if column.kind == "number"}
        cell_errors = () if get_question(error) else chain.from_iterable(errors_by_column.values())
        errors = dict.fromkeys([str(error), *cell_errors])
        column_warnings = {name: messages[0] for name, messages in errors_by_column.items() if messages}
        return ImportPreview(
            order_prompt,
            tuple(errors),
            column_warnings,
            can_be_scores=can_be_scores,
            read_question=get_question(error),
            spectra=spectra,
        )
    return ImportPreview(
        order_prompt,
        column_warnings={excluded.column: excluded.reason for excluded in plan.findings.excluded_columns}
        | plan.findings.suspected_features
        | {question.column: question.text for question in plan.findings.questions},
        detected_roles=_list_detected_roles(plan),
        summary=plan.summary,
        findings=plan.findings,
        is_noop=plan.is_noop,
        category_columns=frozenset(column.name for column in features if is_category_column(column, settings)),
        can_be_scores=can_be_scores,
        new_score_attributes=plan.new_score_attributes,
        spectra=spectra,
    )


def _list_detected_roles(plan: ImportPlan) -> dict[str, ColumnRole]:
    stored_columns = match_stored_columns(plan.samples.table.columns, plan.snapshot)
    group_keys = {column.record.key for column in plan.columns if column.record.role == "group"}
    stored_groups = {name: ColumnRole.GROUP for name, column in stored_columns.items() if column.key in group_keys}
    notes = {item.column: ColumnRole.NOTE for item in plan.findings.excluded_columns if item.is_note and item.can_keep}
    return stored_groups | notes | plan.findings.detected_roles


def _build_order_prompt(table: Table, settings: ImportSettings, snapshot: Snapshot) -> GradeOrderPrompt | None:
    attribute_names = [resolve_attribute_name(table, settings, snapshot)]
    if column := settings.find_column(table, ColumnRole.ATTRIBUTE):
        attribute_names = list(column.to_labels().names)
    # One order cannot apply to several scales; the user orders each of them after the import.
    if len(attribute_names) != 1 or len(settings.list_columns(table, ColumnRole.GRADE)) > 1:
        return None
    attribute = resolve_attribute(snapshot, attribute_names[0])
    columns = settings.list_columns(table, *GRADE_ROLES - {ColumnRole.SCORE})
    if settings.find_column(table, ColumnRole.SCORE) and not settings.find_column(table, ColumnRole.GRADE):
        return None
    is_numeric = all(column.kind == "number" for column in columns)
    has_range_spec = settings.scoring.find_range_spec(attribute_names[0])
    if attribute.scores or (attribute.key == NEW_KEY and is_numeric and has_range_spec):
        return None
    answers = read_answer_labels(table, replace(settings, order=None), snapshot, [])
    spellings = [name for column in columns for name in answers[column.name].names]
    grades = tuple(grade.name for grade in merge_grades(attribute, sort_labels(spellings)).values())
    needs_order = attribute.key == NEW_KEY or (attribute.ordered and len(grades) > len(attribute.grades))
    if not needs_order or len(grades) < 2:
        return None
    return GradeOrderPrompt(attribute.name, grades)
