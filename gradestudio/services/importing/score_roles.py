"""Detection of the columns that hold scores: descriptors, laboratory values and fractional grades."""

import re
from dataclasses import replace

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.project import Snapshot
from gradestudio.services.blocks import list_spectra
from gradestudio.services.identifiers.names import normalize_name_words
from gradestudio.services.importing.column_profiles import (
    EXPERT_PATTERNS,
    GRADE_PATTERNS,
    ID_PATTERNS,
    LAST_COLUMN_SCORE_PATTERNS,
    MAX_NUMERIC_LEVELS,
    MAX_TEXT_LEVELS,
    TRIAL_PATTERNS,
    ColumnProfile,
    RoleAssigner,
    is_numeric,
)
from gradestudio.services.importing.laboratory import is_constituent_name
from gradestudio.services.importing.roles import ALL_ATTRIBUTES, GRADE_ROLES, ColumnRole, ImportSettings, ScoreRangeSpec
from gradestudio.services.importing.samples import encode_texts
from gradestudio.services.importing.score_scales import MIN_PROFILE_ATTRIBUTES
from gradestudio.services.importing.spectra import find_table_spectra
from gradestudio.services.importing.vote_details import assign_vote_detail_roles
from gradestudio.tables import Table, TableColumn, normalize_label
from gradestudio.tables.labels import normalize_column_name, normalize_label_value

_OVERALL_SCORE_PATTERN = r"(\w+ )*(overall|quality|liking|preference)( \w+)*"
_SERVING_PATTERN = r"(serving |presentation )?(rank|rang|order|ordre|position)|(\w+ )?(seconds|ms|duration|id)"


def mark_fractional_grades_as_scores(
    table: Table, settings: ImportSettings, min_level_count: int = 1
) -> ImportSettings:
    """Return `settings` with the grade and vote columns treated as scores if they have fractions.

    The columns must also have at least `min_level_count` distinct values. Without any, the reference column counts.
    """
    vote_columns = settings.list_columns(table, ColumnRole.GRADE, ColumnRole.VOTES)
    if not vote_columns:
        vote_columns = settings.list_columns(table, ColumnRole.REFERENCE)
        min_level_count = max(min_level_count, MAX_NUMERIC_LEVELS + 1)
    levels = {key for column in vote_columns for key in ColumnProfile(column, table.row_count).levels}
    if len(levels) < min_level_count or not any(re.fullmatch(r"-?\d+[.,]\d+", key) for key in levels):
        return settings
    has_equal_numbers = len(set(map(normalize_label_value, levels))) < len(levels)
    if has_equal_numbers and len(levels) <= MAX_TEXT_LEVELS and table.options.trailing_zeros != "ignore":
        return settings  # 1.1 and 1.10 may be grade names; planning the import asks
    range_specs = {ALL_ATTRIBUTES: ScoreRangeSpec(), **settings.scoring.range_specs}
    return replace(settings, scoring=replace(settings.scoring, range_specs=range_specs))


def list_stored_score_columns(table: Table, settings: ImportSettings, snapshot: Snapshot) -> list[str]:
    """Return the unassigned numeric columns that are named like a score attribute in `snapshot`.

    The result is empty if `settings` describe a layout in which a header cannot name an attribute.
    """
    if settings.list_columns(table, ColumnRole.VOTES, ColumnRole.REFERENCE, ColumnRole.ATTRIBUTE, ColumnRole.EXPERT):
        return []
    attributes = {normalize_label(attribute.name): attribute for attribute in snapshot.base_attributes}
    grade_keys = {normalize_label(column.name) for column in settings.list_columns(table, ColumnRole.GRADE)}
    if not grade_keys <= attributes.keys():
        return []
    # Beside a grade column, scores are stored as votes, which must not be mixed into laboratory values.
    score_keys = {
        key
        for key, attribute in attributes.items()
        if attribute.scores and not (grade_keys and snapshot.find_reference_column(attribute))
    } - {normalize_label(feature.name) for feature in snapshot.features}
    return [
        column.name
        for column in table.columns
        if column.name not in settings.columns
        and normalize_label(column.name) in score_keys
        and column.kind == "number"
    ]


def assign_profile_table_roles(table: Table, settings: ImportSettings) -> ImportSettings:
    """Return `settings` with the missing id and expert roles assigned, if `table` is a sensory profile table.

    Such a table has one row per expert, sample and replicate, and several score columns.
    """
    assigner = RoleAssigner(table)
    assigner.roles = dict(settings.columns)
    if not GRADE_ROLES.isdisjoint(assigner.roles.values()) or not (
        assigner.assign_by_name(ColumnRole.EXPERT, EXPERT_PATTERNS)
        and assigner.assign_by_name(ColumnRole.ID, ID_PATTERNS)
    ):
        return settings
    profile_settings = assign_detected_score_roles(table, replace(settings, columns=assigner.roles))
    score_count = len(profile_settings.list_columns(table, ColumnRole.SCORE))
    return profile_settings if score_count >= MIN_PROFILE_ATTRIBUTES else settings


def has_only_descriptors(table: Table, settings: ImportSettings) -> bool:
    """Return whether `table` is a profile table, however few of its descriptors `settings` imports.

    A table with a reference, a feature, or a score named like a grade or a total is meant for grading.
    """
    if settings.list_columns(table, ColumnRole.REFERENCE, ColumnRole.ATTRIBUTE):
        return False
    candidate_roles = ColumnRole.SCORE, ColumnRole.GRADE, ColumnRole.IGNORE
    roles = {name: role for name, role in settings.columns.items() if role not in candidate_roles}
    detected_settings = assign_detected_score_roles(table, replace(settings, columns=roles))
    descriptors = detected_settings.list_columns(table, ColumnRole.SCORE)
    pattern = "|".join([*GRADE_PATTERNS, *LAST_COLUMN_SCORE_PATTERNS, _OVERALL_SCORE_PATTERN])
    return (
        len(descriptors) >= MIN_PROFILE_ATTRIBUTES
        and not any(re.fullmatch(pattern, normalize_name_words(column.name)) for column in descriptors)
        and not any(
            column.kind == "number" and settings.get_role(column.name) is ColumnRole.FEATURE
            for column in detected_settings.list_columns(table, ColumnRole.FEATURE)
        )
    )


def assign_detected_score_roles(table: Table, settings: ImportSettings) -> ImportSettings:
    """Return `settings` with the detected trial and score columns assigned.

    The trial column is assigned first, because it varies in the same way as a score column.
    """
    if settings.find_column(table, ColumnRole.EXPERT):
        assigner = RoleAssigner(table)
        assigner.roles = dict(settings.columns)
        assigner.assign_by_name(ColumnRole.TRIAL, TRIAL_PATTERNS, is_numeric)
        settings = assign_vote_detail_roles(table, replace(settings, columns=assigner.roles))
    return settings.assign_role(_detect_score_columns(table, settings), ColumnRole.SCORE)


def _detect_score_columns(table: Table, settings: ImportSettings) -> list[str]:
    """Return the unassigned numeric columns that vary within both a sample and an expert.

    In a profile table, a later column that is constant within the scores' range is a descriptor too, such as an
    off-flavour that is 0 throughout.
    """
    key_columns = [settings.find_column(table, role) for role in (ColumnRole.ID, ColumnRole.EXPERT)]
    if not all(key_columns):
        return []
    groupings = [np.nan_to_num(encode_texts(column.get_texts())[0]).astype(int) for column in key_columns if column]

    def has_variation_within(groups: Ints, codes: Ints) -> bool:
        is_filled, code_by_group = codes >= 0, np.zeros(groups.max() + 1, int)
        code_by_group[groups[is_filled]] = codes[is_filled]
        return bool((code_by_group[groups[is_filled]] != codes[is_filled]).any())

    def is_score_column(column: TableColumn) -> bool:
        if column.kind != "number" or re.fullmatch(_SERVING_PATTERN, normalize_name_words(column.name)):
            return False
        codes = np.nan_to_num(encode_texts(column.get_texts())[0], nan=-1).astype(int)
        return all(has_variation_within(groups, codes) for groups in groupings)

    unassigned_columns = [column for column in table.columns if column.name not in settings.columns]
    score_columns = list(filter(is_score_column, unassigned_columns))
    names = [column.name for column in score_columns]
    if len(names) < MIN_PROFILE_ATTRIBUTES:
        return names
    max_score = np.median([np.nanmax(column.to_numbers()) for column in score_columns])

    def is_constant_descriptor(column: TableColumn) -> bool:
        if column.kind != "number" or re.fullmatch(_SERVING_PATTERN, normalize_name_words(column.name)):
            return False
        values = column.to_numbers()
        return bool(0 <= np.nanmin(values) == np.nanmax(values) <= max_score)

    first_index = [column.name for column in unassigned_columns].index(names[0])
    later_columns = unassigned_columns[first_index:]
    return [column.name for column in later_columns if column.name in names or is_constant_descriptor(column)]


def assign_score_roles(
    assigner: RoleAssigner, table: Table, grade: ColumnProfile | None, snapshot: Snapshot | None
) -> None:
    """Assign `ColumnRole.SCORE` in a table with one expert per row.

    A single numeric column beside `grade` is skipped: it is more likely a duration or similar metadata than a second
    attribute.
    """
    if ColumnRole.ATTRIBUTE in assigner.roles.values():
        return
    score_names = _detect_score_columns(table, ImportSettings(assigner.roles))
    if grade and len(score_names) < 2:
        return
    if grade and grade.column.kind == "number":
        stored_attributes = snapshot.attributes if snapshot else ()
        stored_keys = {normalize_column_name(attribute.name) for attribute in stored_attributes}
        if normalize_column_name(grade.column.name) not in stored_keys:
            score_names.append(grade.column.name)
    assigner.roles |= dict.fromkeys(score_names, ColumnRole.SCORE)


def assign_constituent_role(assigner: RoleAssigner, table: Table, snapshot: Snapshot | None) -> None:
    """Assign `ColumnRole.SCORE` to the only constituent, such as protein, of spectra that have nothing to learn yet."""
    if (snapshot and snapshot.attributes) or not GRADE_ROLES.isdisjoint(assigner.roles.values()):
        return
    constituents = [item for item in assigner.unassigned if is_constituent_name(item.column.name) and is_numeric(item)]
    if len(constituents) == 1 and (
        (snapshot and list_spectra(snapshot))
        or any(spectrum.is_accepted for spectrum in find_table_spectra(table, ImportSettings(assigner.roles), snapshot))
    ):
        assigner.assign_role(ColumnRole.SCORE, constituents)
