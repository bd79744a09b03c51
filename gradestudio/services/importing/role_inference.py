"""Heuristic inference of column roles, for the user to confirm. Grade order is not inferred."""

import re
from collections import Counter
from collections.abc import Iterable

from gradestudio.project import Attribute, Column, Expert, Snapshot
from gradestudio.project.records.core import MAX_GRADES
from gradestudio.services.identifiers.marks import split_header_mark
from gradestudio.services.identifiers.names import IdentifierKind, match_identifier_name
from gradestudio.services.importing.column_profiles import (
    EXPERT_PATTERNS,
    GRADE_PATTERNS,
    ID_PATTERNS,
    LAST_COLUMN_SCORE_PATTERNS,
    MAX_NUMERIC_LEVELS,
    TRIAL_PATTERNS,
    ColumnProfile,
    RoleAssigner,
    is_numeric,
)
from gradestudio.services.importing.export_marks import MARKED_ROLES
from gradestudio.services.importing.lot_logs import is_lot_log, restrict_to_measurements
from gradestudio.services.importing.roles import ColumnRole, ImportSettings
from gradestudio.services.importing.score_roles import (
    assign_constituent_role,
    assign_score_roles,
    mark_fractional_grades_as_scores,
)
from gradestudio.services.importing.vote_details import assign_vote_detail_roles
from gradestudio.tables import Table
from gradestudio.tables.labels import normalize_column_name
from gradestudio.tables.markers import NON_WORD_MARKERS
from gradestudio.tables.transposition import EXPERT_NOUNS

# Patterns for the output of `normalize_name_words`, in descending order of likelihood.
_VOTES_PATTERNS = (rf"({EXPERT_NOUNS}|vote)s? .+",)
_REFERENCE_PATTERNS = (
    r"(ground )?truth|reference( grade)?|true( grade| class| label)?|gold( standard)?|standard"
    "|agreed|эталон",
)
_OUTER_COLUMN_GRADE_PATTERNS = (r"(\w+ )?(type|variety|species|category|cultivar|target|score|quality)",)
_NOTE_PATTERNS = ("split|fold|time|notes?|comments?|remarks?|примечание|бележка|备注",)


def infer_roles(table: Table, snapshot: Snapshot | None = None) -> ImportSettings:
    """Infer the column roles of `table`. Names that occur in `snapshot` take precedence."""
    if is_lot_log(table):
        return restrict_to_measurements(table, ImportSettings())
    assigner = RoleAssigner(table)
    for profile in assigner.profiles:
        if (mark := split_header_mark(profile.column.name)[1]) is not None:
            assigner.assign_role(MARKED_ROLES[mark], [profile])
    if snapshot:
        _assign_stored_roles(assigner, snapshot)
    assigner.roles |= dict.fromkeys(table.expert_names, ColumnRole.VOTES)
    reference = assigner.assign_by_name(ColumnRole.REFERENCE, _REFERENCE_PATTERNS, _has_few_levels)
    id_candidates = assigner.match_names(ID_PATTERNS)
    expert = None
    if id_candidates and not id_candidates[0].is_unique:
        expert = assigner.assign_by_name(ColumnRole.EXPERT, EXPERT_PATTERNS)
    id_profile = assigner.assign_first_match(
        ColumnRole.ID, id_candidates, lambda profile: expert or profile.name_words == "id" or profile.is_unique
    )
    if not id_profile:
        assigner.assign_first_match(
            ColumnRole.ID, assigner.unassigned[:1], lambda profile: _is_id_column(profile, snapshot)
        )
    if expert:
        assigner.assign_by_name(ColumnRole.TRIAL, TRIAL_PATTERNS, is_numeric)
        assigner.roles = dict(assign_vote_detail_roles(table, ImportSettings(assigner.roles)).columns)
    assigner.assign_role(ColumnRole.NOTE, assigner.match_names(_NOTE_PATTERNS))
    # A lot or a date is never the grade. It stays unlisted, so that planning the import decides its role.
    assigner.assign_role(ColumnRole.FEATURE, filter(_is_lot_or_date, assigner.unassigned))

    if expert:
        assigner.assign_by_name(ColumnRole.ATTRIBUTE, ["attribute"])
        grade = assigner.assign_by_name(ColumnRole.GRADE, GRADE_PATTERNS, _has_few_levels)
        if not grade and len(assigner.unassigned) == 1:
            grade = assigner.assign_first_match(ColumnRole.GRADE, assigner.unassigned, _has_few_levels)
        assign_score_roles(assigner, table, grade, snapshot)
    else:
        _assign_grade_roles(assigner, reference, is_grade_required=not (snapshot and snapshot.attributes))
        assign_constituent_role(assigner, table, snapshot)
    settings = ImportSettings({name: role for name, role in assigner.roles.items() if role is not ColumnRole.FEATURE})
    return mark_fractional_grades_as_scores(table, settings)


def _assign_stored_roles(assigner: RoleAssigner, snapshot: Snapshot) -> None:
    """Assign roles to the columns whose names match a column, expert or attribute in `snapshot`."""
    # In a project without grades, a stored feature may be the column that is now imported as the grade.
    features = snapshot.features if snapshot.attributes else ()
    stored_roles: list[tuple[ColumnRole, Iterable[Column | Expert | Attribute]]] = [
        (ColumnRole.FEATURE, features),
        (ColumnRole.GROUP, snapshot.list_columns("group")),
        # An unlisted column keeps its stored role, and stays marked as detected.
        (ColumnRole.FEATURE, [group for group in snapshot.list_columns("group") if group.role_origin == "detected"]),
        (ColumnRole.NOTE, snapshot.list_columns("note")),
        (ColumnRole.VOTES, snapshot.experts),
        (ColumnRole.SCORE, [attribute for attribute in snapshot.attributes if attribute.scores]),
    ]
    role_by_key = {normalize_column_name(record.name): role for role, records in stored_roles for record in records}
    for profile in assigner.profiles:
        if stored_role := role_by_key.get(normalize_column_name(profile.column.name)):
            assigner.assign_role(stored_role, [profile])
    for role, records in (
        (ColumnRole.REFERENCE, snapshot.list_columns("reference")),
        (ColumnRole.GRADE, () if ColumnRole.VOTES in assigner.roles.values() else snapshot.attributes),
    ):
        names = {normalize_column_name(record.name) for record in records}
        matches = (profile for profile in assigner.unassigned if normalize_column_name(profile.column.name) in names)
        assigner.assign_first_match(role, matches)


def _is_lot_or_date(profile: ColumnProfile) -> bool:
    return match_identifier_name(profile.column.name) in (IdentifierKind.LOT, IdentifierKind.DATE)


def _is_grade_like(profile: ColumnProfile) -> bool:
    return profile.is_grade_like


def _has_few_levels(profile: ColumnProfile) -> bool:
    return len(profile.levels) <= min(MAX_GRADES, max(MAX_NUMERIC_LEVELS, 0.7 * len(profile.sampled_keys)))


def _is_id_column(profile: ColumnProfile, snapshot: Snapshot | None) -> bool:
    if profile.column.kind != "text" or not profile.is_unique:
        return False
    has_stored_id = snapshot is not None and int(snapshot.find_rows(profile.column.get_texts()).max()) >= 0
    return has_stored_id or not re.fullmatch("|".join(GRADE_PATTERNS), profile.name_words)


def _assign_grade_roles(assigner: RoleAssigner, reference: ColumnProfile | None, is_grade_required: bool) -> None:
    """Assign the grade, vote or score columns in a table with one sample per row."""
    assigned_roles = set(assigner.roles.values())
    if ColumnRole.GRADE in assigned_roles or ColumnRole.SCORE in assigned_roles:
        return
    vote_candidates = [profile for profile in assigner.match_names(_VOTES_PATTERNS) if _has_few_levels(profile)]
    if len(vote_candidates) > 1 or ColumnRole.VOTES in assigned_roles:
        assigner.assign_role(ColumnRole.VOTES, vote_candidates)
        return
    if assigner.assign_by_name(ColumnRole.GRADE, GRADE_PATTERNS, _has_few_levels):
        return
    unassigned = assigner.unassigned
    outer_profiles = [profile for profile in assigner.profiles[-1:] + assigner.profiles[:1] if profile in unassigned]
    name_matches = assigner.match_names(_OUTER_COLUMN_GRADE_PATTERNS)
    grade_candidates = [profile for profile in outer_profiles if profile in name_matches]
    if is_grade_required and assigner.assign_first_match(ColumnRole.GRADE, grade_candidates, _is_grade_like):
        return
    if panel := _detect_panel_columns(list(filter(_is_grade_like, unassigned)), len(unassigned)):
        assigner.assign_role(ColumnRole.VOTES, panel)
    elif is_grade_required and not reference:
        # A text column is more likely to be the grade than a column of small integers.
        outer_profiles.sort(key=lambda profile: profile.column.kind != "text")
        outer_profiles = [profile for profile in outer_profiles if profile not in assigner.match_names(ID_PATTERNS)]
        if not assigner.assign_first_match(ColumnRole.GRADE, vote_candidates + outer_profiles, _is_grade_like):
            name_matches = assigner.match_names(LAST_COLUMN_SCORE_PATTERNS)
            score_candidates = [profile for profile in assigner.profiles[-1:] if profile in name_matches]
            assigner.assign_first_match(ColumnRole.SCORE, score_candidates, is_numeric)


def _detect_panel_columns(candidates: list[ColumnProfile], column_count: int) -> list[ColumnProfile]:
    """Return the `candidates` that share their labels and agree well above chance."""
    level_counts = Counter(level for profile in candidates for level in profile.levels)
    shared_levels = {level for level, count in level_counts.items() if count > 1}
    panel = [profile for profile in candidates if 2 * len(profile.levels & shared_levels) > len(profile.levels)]
    if any(profile.column.kind == "text" for profile in panel):
        panel = [profile for profile in panel if profile.column.kind == "text"]
    elif len(panel) < min(3, column_count):
        return []
    agreeing_pair_count = pair_count = 0
    totals: Counter[str] = Counter()
    for row in zip(*(profile.sampled_keys for profile in panel), strict=True):
        counts = Counter(key for key in row if key not in NON_WORD_MARKERS)
        agreeing_pair_count += sum(count * (count - 1) for count in counts.values())
        pair_count += counts.total() * (counts.total() - 1)
        totals += counts
    if not pair_count:
        return []
    chance_agreement = sum(count**2 for count in totals.values()) / totals.total() ** 2
    return panel if agreeing_pair_count / pair_count - chance_agreement > 0.25 * (1 - chance_agreement) else []
