"""The columns that describe a vote: its round, time, serving position, code, note, panel and revision."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.project import Snapshot
from gradestudio.services.identifiers.names import normalize_name_words
from gradestudio.services.importing.roles import ColumnRole, ImportSettings
from gradestudio.tables import Labels, Table, TableColumn, normalize_label
from gradestudio.tables.text import quote_text

REVISION_HEADERS = ("revision", "blind_grade", "blind_round", "blind_time", "ruled_by", "ruling_reason")
"""The columns that `export --votes` adds if the project has regrades or rulings."""
_EXPORT_HEADERS = {"round", "time", "code", "position", "note"}
_SESSION_PATTERN = "session|seance|séance"
_PATTERNS = {
    ColumnRole.ROUND: f"round|{_SESSION_PATTERN}",
    ColumnRole.PANEL: "panel|jury",
    ColumnRole.POSITION: "(serving |presentation )?(rank|rang|order|ordre|position)",
    ColumnRole.CODE: "(blind |cup )?code",
    ColumnRole.TIME: "time|date|timestamp|date ?time",
    ColumnRole.VOTE_NOTE: "notes?|comments?|remarks?",
}
_MAX_POSITION = 2**31 - 1
_MIN_YEAR, _MAX_YEAR = 1971, 2999


@dataclass(frozen=True, eq=False)
class VoteDetails:
    """Each field has one element per table row, or is None if the table lacks the column."""

    rounds: Labels | None = None
    times: Floats | None = None
    """Unix times; NaN where blank."""
    positions: Floats | None = None
    codes: Labels | None = None
    notes: Labels | None = None
    revisions: Labels | None = None
    blind_rounds: Labels | None = None
    blind_times: Floats | None = None
    authors: Labels | None = None
    reasons: Labels | None = None


def assign_vote_detail_roles(table: Table, settings: ImportSettings) -> ImportSettings:
    """Return `settings` with roles for the unassigned columns that describe the votes of a table with an expert column.

    Outside an export, a position, code, time or note that is constant within each sample describes the sample.
    """
    id_column = settings.find_column(table, ColumnRole.ID)
    if not (id_column and settings.find_column(table, ColumnRole.EXPERT)):
        return settings
    roles, headers = dict(settings.columns), {column.name for column in table.columns}
    is_export = headers >= _EXPORT_HEADERS
    if headers.issuperset(REVISION_HEADERS):
        roles = dict.fromkeys(REVISION_HEADERS, ColumnRole.REVISION) | roles

    def is_detail(column: TableColumn, role: ColumnRole) -> bool:
        if column.name in roles or not _has_role_header(column, role):
            return False
        if (
            _is_session(column)
            and len(_encode_cells(column).names) > 1
            and not _has_variation_within(column, id_column)
        ):
            return False  # sessions that partition the samples must remain a group for validation
        if not (is_export or role in (ColumnRole.ROUND, ColumnRole.PANEL) or _has_variation_within(column, id_column)):
            return False
        return _is_parsable(table, column, role)

    for role in _PATTERNS:
        if role not in roles.values() and (column := next((c for c in table.columns if is_detail(c, role)), None)):
            roles[column.name] = role
    return replace(settings, columns=roles)


def read_vote_details(table: Table, settings: ImportSettings) -> VoteDetails:
    def read_column[T](column: TableColumn | None, read: Callable[[Table, TableColumn], T]) -> T | None:
        return read(table, column) if column and column.kind != "empty" else None

    def find_column(role: ColumnRole) -> TableColumn | None:
        return settings.find_column(table, role)

    def is_time(column: TableColumn) -> bool:
        return _has_role_header(column, ColumnRole.TIME) and _is_parsable(table, column, ColumnRole.TIME)

    round_column, time_column = find_column(ColumnRole.ROUND), find_column(ColumnRole.TIME)
    if settings.list_columns(table, ColumnRole.EXPERT, ColumnRole.VOTES):
        # A session or a date that is stored with the samples, or as the trial, also applies to the votes.
        candidates = settings.list_columns(
            table, ColumnRole.TRIAL, ColumnRole.GROUP, ColumnRole.NOTE, ColumnRole.FEATURE
        )
        round_column = round_column or next(filter(_is_session, candidates), None)
        time_column = time_column or next(filter(is_time, candidates), None)
    revision_columns = {column.name: column for column in settings.list_columns(table, ColumnRole.REVISION)}
    return VoteDetails(
        rounds=read_column(round_column, _read_round_names),
        times=read_column(time_column, _read_times),
        positions=read_column(find_column(ColumnRole.POSITION), _read_positions),
        codes=read_column(find_column(ColumnRole.CODE), _read_texts),
        notes=read_column(find_column(ColumnRole.VOTE_NOTE), _read_texts),
        revisions=read_column(revision_columns.get("revision"), _read_texts),
        blind_rounds=read_column(revision_columns.get("blind_round"), _read_texts),
        blind_times=read_column(revision_columns.get("blind_time"), _read_times),
        authors=read_column(revision_columns.get("ruled_by"), _read_texts),
        reasons=read_column(revision_columns.get("ruling_reason"), _read_texts),
    )


def get_label(labels: Labels | None, row: int) -> str:
    return labels.names[labels.codes[row]] if labels and labels.codes[row] >= 0 else ""


def read_panel_members(
    table: Table, settings: ImportSettings, snapshot: Snapshot
) -> tuple[dict[str, Labels], dict[str, str]]:
    """Return the experts' labels by column name, and each expert's panel by name; both empty without a panel column.

    A name that occurs in several panels, in the table or in `snapshot`, denotes one expert per panel: "name (panel)".
    """
    expert_column, panel_column = (settings.find_column(table, role) for role in (ColumnRole.EXPERT, ColumnRole.PANEL))
    if not (expert_column and panel_column):
        return {}, {}
    experts, panels = expert_column.to_labels(), panel_column.to_labels()
    stride, has_expert = len(panels.names) + 1, experts.codes >= 0
    pairs, pair_codes = np.unique(
        (experts.codes.astype(np.int64) * stride + panels.codes + 1)[has_expert], return_inverse=True
    )
    members = [(experts.names[pair // stride], ("", *panels.names)[pair % stride]) for pair in pairs.tolist()]
    table_panels: dict[str, list[str]] = defaultdict(list)
    for name, panel in members:
        table_panels[name] += [panel] if panel else []
    stored_panels = {normalize_label(expert.name): normalize_label(expert.panel) for expert in snapshot.experts}
    names, panels_by_name = [], {}
    for name, row_panel in members:
        # A blank cell is completed from the expert's other rows.
        panel = row_panel or (table_panels[name][0] if len(table_panels[name]) == 1 else "")
        qualified_name, stored_panel = f"{name} ({panel})", stored_panels.get(normalize_label(name))
        is_stored = stored_panel == normalize_label(panel)
        is_ambiguous = stored_panel or len(table_panels[name]) > 1 or normalize_label(qualified_name) in stored_panels
        names.append(qualified_name if panel and is_ambiguous and not is_stored else name)
        panels_by_name[names[-1]] = panel
    code_by_name = {name: code for code, name in enumerate(panels_by_name)}
    codes = np.full(table.row_count, -1, np.int32)
    codes[has_expert] = np.array([code_by_name[name] for name in names], np.int32)[pair_codes]
    return {expert_column.name: Labels(codes, tuple(panels_by_name))}, panels_by_name


def _has_role_header(column: TableColumn, role: ColumnRole) -> bool:
    return re.fullmatch(_PATTERNS[role], normalize_name_words(column.name)) is not None


def _is_parsable(table: Table, column: TableColumn, role: ColumnRole) -> bool:
    try:
        if parse_column := {ColumnRole.TIME: _read_times, ColumnRole.POSITION: _read_positions}.get(role):
            parse_column(table, column)
    except TableError:
        return False
    return True


def _is_session(column: TableColumn) -> bool:
    return re.fullmatch(_SESSION_PATTERN, normalize_name_words(column.name)) is not None


def _has_variation_within(column: TableColumn, id_column: TableColumn) -> bool:
    samples, codes = (_encode_cells(source).codes + 1 for source in (id_column, column))
    code_by_sample = np.zeros(samples.max(initial=0) + 1, codes.dtype)
    code_by_sample[samples] = codes
    return bool((code_by_sample[samples] != codes).any())


def _encode_cells(column: TableColumn) -> Labels:
    """Return the cells as labels without normalizing their text."""
    encoded = column.get_texts().dictionary_encode()
    return Labels(encoded.indices.fill_null(-1).to_numpy(), tuple(encoded.dictionary.to_pylist()))


def _read_texts(table: Table, column: TableColumn) -> Labels:
    return _encode_cells(column)


def _read_round_names(table: Table, column: TableColumn) -> Labels:
    """Return the rounds' names. A session's number gets the header as a prefix, as in "Session 2"."""
    labels = _encode_cells(column)
    prefix = "" if column.name == "round" else f"{column.name} "
    return Labels(labels.codes, tuple(prefix * name.isdecimal() + name for name in labels.names))


def _read_positions(table: Table, column: TableColumn) -> Floats:
    positions = np.full(table.row_count, np.nan) if column.kind == "empty" else column.to_numbers()
    is_invalid = (positions < 0) | (positions > _MAX_POSITION) | (positions % 1 > 0)
    if is_invalid.any():
        row, name = table.get_line_number(int(is_invalid.argmax())), quote_text(column.name)
        raise TableError(tr("Row {row}, column {column}: a serving position is a whole number.", row=row, column=name))
    return positions


def _read_times(table: Table, column: TableColumn) -> Floats:
    labels = _encode_cells(column)
    times = np.array([*map(_parse_time, labels.names), np.nan])[labels.codes]
    if (is_invalid := np.isnan(times) & (labels.codes >= 0)).any():
        row, name = table.get_line_number(int(is_invalid.argmax())), quote_text(column.name)
        raise TableError(
            tr("Row {row}, column {column}: write a time as 2026-03-31 or 2026-03-31 14:05.", row=row, column=name)
        )
    return times


def _parse_time(text: str) -> float:
    """Return the Unix time of the ISO 8601 `text`, local unless it has an offset; NaN if it is invalid."""
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return np.nan
    return moment.timestamp() if _MIN_YEAR <= moment.year <= _MAX_YEAR else np.nan
