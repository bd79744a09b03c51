"""Detection of target leakage: columns that were derived from the grades.

A column is not reported merely for separating the grades well. It must match a pattern that indicates derivation from
the grades or from the construction of the file.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.project.storage.cells import Values
from gradestudio.services.identifiers.names import normalize_name_words
from gradestudio.services.importing.samples import encode_texts
from gradestudio.tables import normalize_label
from gradestudio.tables.text import format_name_list

_MAX_PROBE_SAMPLES = 4000
"""Larger tables are subsampled to this many graded samples, which suffices for every test."""

# Below these sample counts, a pattern can match by chance or in a small worked example.
_MIN_SAMPLES_FOR_COPY = 4
_MIN_SAMPLES_FOR_RECODING = 12
_MIN_SAMPLES_FOR_MERGING = 40
_MIN_SAMPLES_FOR_UNNAMED_COUNTER = 20
_MIN_SCORES_FOR_SUMMANDS = 12

_MAX_SUMMANDS = 40
_MAX_CORRELATES = 3
_MIN_SUSPICIOUS_CORRELATION = 0.97
_COUNTER_NAME_PATTERN = re.compile(
    r"\b(row|line|index|idx|no|nr|num|number|serial|seq|order|id|sample|unnamed|номер)\b|^n?$|序号"
)
_TOTAL_NAME_PATTERN = re.compile(r"\b(total|sum|mean|average|avg|overall|score|points|итого|сумма)\b|总分")


@dataclass(frozen=True, eq=False)
class LeakageTarget:
    """Votes or references on one scale, as parallel arrays.

    `codes` index `grade_names`. An element with a negative code or sample index is ignored.
    """

    grade_names: Sequence[str]
    sample_indices: Ints
    codes: Ints


@dataclass(frozen=True, eq=False)
class _TargetProbe:
    """A subsample of the graded samples, in file order."""

    sample_indices: Ints
    grade_names: Sequence[str]
    vote_counts: Ints
    """Shape (samples, grades)."""
    grades: Ints
    """Each sample's majority grade, or -1 for a tie."""
    scores: Floats
    """Each grade name parsed as a number, or NaN."""


def detect_target_leakage(columns: Mapping[str, Values], targets: Sequence[LeakageTarget]) -> dict[str, str]:
    """Return a translated reason, by column name, for each of `columns` that leaks a target."""
    reasons: dict[str, str] = {}
    for target in targets:
        if not target.grade_names:
            continue
        probe = _build_probe(target)
        if len(np.unique(probe.grades[probe.grades >= 0])) < 2:
            continue
        numeric_columns = {
            name: values[probe.sample_indices] for name, values in columns.items() if isinstance(values, np.ndarray)
        }
        for name, values in columns.items():
            if name in reasons:
                continue
            if name in numeric_columns:
                reason = _detect_numeric_leakage(name, numeric_columns, probe)
            else:
                reason = _detect_text_leakage(values.take(probe.sample_indices), probe)
            if reason:
                reasons[name] = reason
        remaining_columns = {name: values for name, values in numeric_columns.items() if name not in reasons}
        if summands := _find_score_summands(remaining_columns, probe):
            reasons |= dict.fromkeys(summands, tr("it is one of the parts that add up to the score"))
    return reasons


def list_sample_grades(targets: Sequence[LeakageTarget], sample_count: int) -> list[Ints]:
    """Return one grade per sample (-1 for none) for each of `targets`, except those that hold fine scores."""
    grade_sets = []
    for target in targets:
        is_graded = (target.codes >= 0) & (target.sample_indices >= 0)
        if is_graded.any() and not _has_fine_scores(target):
            grade_sets.append(np.full(sample_count, -1))
            grade_sets[-1][target.sample_indices[is_graded]] = target.codes[is_graded]
    return grade_sets


def find_score_correlates(columns: Mapping[str, Values], targets: Sequence[LeakageTarget]) -> dict[str, float]:
    """Return the correlation of each of `columns` that follows a score as closely as a second assay of it would.

    The result is empty if many columns do, as the channels of a spectrum may.
    """
    correlations = {}
    for probe in map(_build_probe, filter(_has_fine_scores, targets)):
        scores = probe.vote_counts @ probe.scores / probe.vote_counts.sum(axis=1)
        for name, column in columns.items():
            if not isinstance(column, np.ndarray):
                continue
            is_valid = ~np.isnan(values := column[probe.sample_indices])
            if is_valid.sum() >= _MIN_SAMPLES_FOR_RECODING and np.ptp(values[is_valid]) and np.ptp(scores[is_valid]):
                correlation = float(np.corrcoef(values[is_valid], scores[is_valid])[0, 1])
                if abs(correlation) >= _MIN_SUSPICIOUS_CORRELATION:
                    correlations[name] = correlation
    return correlations if len(correlations) <= _MAX_CORRELATES else {}


def _has_fine_scores(target: LeakageTarget) -> bool:
    names = target.grade_names
    return len(names) >= _MIN_SCORES_FOR_SUMMANDS and not any(np.isnan(_parse_score(name)) for name in names)


def _build_probe(target: LeakageTarget) -> _TargetProbe:
    is_graded = (target.codes >= 0) & (target.sample_indices >= 0)
    sample_indices, codes = target.sample_indices[is_graded], target.codes[is_graded]
    votes_per_sample = np.bincount(sample_indices)
    probed_indices = np.flatnonzero(votes_per_sample)
    if len(probed_indices) > _MAX_PROBE_SAMPLES:
        probed_indices = np.sort(np.random.default_rng(0).choice(probed_indices, _MAX_PROBE_SAMPLES, replace=False))
    row_by_sample = np.full(len(votes_per_sample), -1)
    row_by_sample[probed_indices] = np.arange(len(probed_indices))
    rows = row_by_sample[sample_indices]
    counts = np.zeros((len(probed_indices), len(target.grade_names)), np.int64)
    np.add.at(counts, (rows[rows >= 0], codes[rows >= 0]), 1)
    is_top_grade = counts == counts.max(axis=1, keepdims=True)
    grades = np.where(is_top_grade.sum(axis=1) == 1, counts.argmax(axis=1), -1)
    scores = np.array([_parse_score(name) for name in target.grade_names])
    return _TargetProbe(probed_indices, target.grade_names, counts, grades, scores)


def _parse_score(name: str) -> float:
    return float(name) if re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]+)?", name) else np.nan


def _detect_text_leakage(texts: pa.Array, probe: _TargetProbe) -> str:
    """Return the reason why `texts` leak the grade, or an empty string."""
    codes, levels = encode_texts(texts)
    is_valid = ~np.isnan(codes) & (probe.grades >= 0)
    index_by_key = {normalize_label(name): index for index, name in enumerate(probe.grade_names)}
    level_grades = np.array([index_by_key.get(normalize_label(level), -1) for level in levels.to_pylist()], int)
    if _is_copy(level_grades[codes[is_valid].astype(int)], probe.grades[is_valid]):
        return tr("it is a copy of the grade")
    return tr("it is the grade in other words") if _is_recoded_grade(codes[is_valid], probe.grades[is_valid]) else ""


def _detect_numeric_leakage(name: str, numeric_columns: Mapping[str, Floats], probe: _TargetProbe) -> str:
    """Return the reason why the column `name` leaks the grade, or an empty string."""
    is_valid = ~np.isnan(numeric_columns[name]) & (probe.grades >= 0)
    values, grades = numeric_columns[name][is_valid], probe.grades[is_valid]
    if len(values) < _MIN_SAMPLES_FOR_COPY or values.min() == values.max() or np.ptp(grades) == 0:
        return ""
    if _is_copy(values, probe.scores[grades]):
        return tr("it is a copy of the grade")
    if _is_recoded_grade(values, grades):
        return tr("it is the grade in other numbers")
    if _is_vote_aggregate(numeric_columns[name], probe):
        return tr("it is the total or mean of the experts' scores")
    if _is_row_counter(name, values, probe.sample_indices[is_valid]) and _is_grouped_by_grade(grades):
        return tr("it numbers the rows of a file that is sorted by grade")
    if _is_binned_into_grades(values, grades) and (summands := _find_summands(name, numeric_columns)):
        return tr("the grade is cut from it, and it is the total or mean of {parts}", parts=format_name_list(summands))
    return ""


def _is_copy(values: Floats | Ints, grades: Floats | Ints) -> bool:
    """Return whether `values` equal `grades` except for a few errors.

    The error rate is compared with chance, so two nearly constant columns do not match.
    """
    if len(grades) < _MIN_SAMPLES_FOR_COPY or np.mean(values == grades) < 0.9:
        return False
    proportions = np.unique(grades, return_counts=True)[1] / len(grades)
    return bool(np.mean(values != grades) < 0.05 * (1 - proportions @ proportions))


def _is_recoded_grade(values: Floats, grades: Ints) -> bool:
    """Return whether the grade determines the value, one-to-one or many-to-one (pass/fail)."""
    if len(values) < _MIN_SAMPLES_FOR_RECODING:
        return False
    value_by_grade = np.full(grades.max() + 1, np.nan)
    value_by_grade[grades] = values
    if (value_by_grade[grades] != values).any():
        return False
    value_counts, grade_count = np.unique(values, return_counts=True)[1], len(np.unique(grades))
    if len(value_counts) < 2 or len(values) < 3 * grade_count or len(values) - value_counts.max() < 3:
        return False
    return len(value_counts) == grade_count or len(values) >= _MIN_SAMPLES_FOR_MERGING


def _is_vote_aggregate(values: Floats, probe: _TargetProbe) -> bool:
    """Return whether `values` are the sum, mean or median of the experts' scores."""
    if np.isnan(probe.scores).any():
        return False
    voter_counts = probe.vote_counts.sum(axis=1)
    if voter_counts.max() < 2:
        return False
    total = probe.vote_counts @ probe.scores
    cumulative_counts = probe.vote_counts[:, np.argsort(probe.scores)].cumsum(axis=1)
    median_indices = [
        np.argmax(cumulative_counts > rank[:, None], axis=1) for rank in ((voter_counts - 1) // 2, voter_counts // 2)
    ]
    median = np.sort(probe.scores)[median_indices].mean(axis=0)
    return any(_is_approximately_equal(values, aggregate) for aggregate in (total, total / voter_counts, median))


def _is_approximately_equal(values: Floats, expected: Floats) -> bool:
    """Return whether `values` equal `expected`, allowing for rounding and 5% of mismatches."""
    is_valid = ~np.isnan(values + expected)
    values, expected = values[is_valid], expected[is_valid]
    if len(values) < _MIN_SAMPLES_FOR_COPY or not (std := values.std()):
        return False
    steps = (step for step in (1, 0.1, 0.01) if np.allclose(values, (values / step).round() * step))
    tolerance = np.clip(0.51 * next(steps, 0), 0.02 * std, 0.2 * std)
    return bool(np.mean(np.abs(values - expected) <= tolerance) >= 0.95)


def _is_row_counter(name: str, values: Floats, sample_indices: Ints) -> bool:
    steps = np.diff(values)
    if not ((steps > 0).all() or (steps < 0).all()) or (values != np.floor(values)).any():
        return False
    if _COUNTER_NAME_PATTERN.search(normalize_name_words(name)):
        return True
    offsets = values - sample_indices
    return len(values) >= _MIN_SAMPLES_FOR_UNNAMED_COUNTER and np.ptp(offsets) == 0 and 0 <= offsets[0] <= 2


def _is_grouped_by_grade(grades: Ints) -> bool:
    """Return whether `grades` form far fewer runs than a random order would."""
    proportions = np.bincount(grades) / len(grades)
    change_count = np.count_nonzero(np.diff(grades))
    expected_change_count = len(grades) * (1 - proportions @ proportions)
    return bool(change_count < np.count_nonzero(proportions) or change_count < 0.25 * expected_change_count)


def _is_binned_into_grades(values: Floats, grades: Ints) -> bool:
    """Return whether each grade covers its own interval of `values`, with up to 2% exceptions."""
    used_grades = np.unique(grades)
    rank_by_grade = np.zeros(used_grades[-1] + 1, int)
    medians = [np.median(values[grades == grade]) for grade in used_grades]
    rank_by_grade[used_grades[np.argsort(medians)]] = range(len(used_grades))
    ranks = rank_by_grade[grades]
    ranks_by_value = ranks[np.lexsort((ranks, values))]
    return bool(np.mean(ranks_by_value != np.sort(ranks)) <= 0.02)


def _find_score_summands(numeric_columns: Mapping[str, Floats], probe: _TargetProbe) -> list[str]:
    """Return the columns that sum to the score; a classifier would only learn to add them."""
    if len(probe.scores) < _MIN_SCORES_FOR_SUMMANDS or np.isnan(probe.scores).any():
        return []
    score = probe.vote_counts @ probe.scores / probe.vote_counts.sum(axis=1)
    return _find_summands("", {**numeric_columns, "": score})


def _find_summands(name: str, numeric_columns: Mapping[str, Floats]) -> list[str]:
    """Return the names of the columns whose sum or mean is the column `name`."""
    names, total = list(numeric_columns), numeric_columns[name]
    total_index = names.index(name)
    nearest_indices = sorted(range(len(names)), key=lambda index: abs(index - total_index))[1 : _MAX_SUMMANDS + 1]
    # Skip near duplicates, such as adjacent spectral channels, which would explain any column.
    candidates = [names[index] for index in nearest_indices if _can_be_summand(numeric_columns[names[index]], total)]
    candidates = sorted(candidates[: max(0, len(total) - 3)], key=names.index)
    if len(candidates) < 2:
        return []
    matrix = np.column_stack([numeric_columns[candidate] for candidate in candidates])
    is_complete = ~np.isnan(matrix).any(axis=1) & ~np.isnan(total)
    if is_complete.sum() < len(candidates) + 3:
        return []
    weights = np.linalg.lstsq(matrix[is_complete], total[is_complete])[0]
    effects = weights * matrix[is_complete].std(axis=0)
    is_summand = effects > 0.02 * total[is_complete].std()
    is_summand |= np.abs(weights / weights[np.argmax(effects)] - 1) < 0.1 if is_summand.any() else False
    summands = matrix[:, is_summand]
    if summands.shape[1] < 2:
        return []
    aggregates = [summands.sum(axis=1), summands.mean(axis=1)]
    if _TOTAL_NAME_PATTERN.search(normalize_name_words(name)):
        aggregates.append(summands @ weights[is_summand])
    if not any(_is_approximately_equal(total, aggregate) for aggregate in aggregates):
        return []
    return [candidate for candidate, is_used in zip(candidates, is_summand, strict=True) if is_used]


def _can_be_summand(values: Floats, total: Floats) -> bool:
    is_valid = ~np.isnan(values + total)
    if is_valid.mean() < 0.5 or not np.ptp(values[is_valid]) or not np.ptp(total[is_valid]):
        return False
    return bool(abs(np.corrcoef(values[is_valid], total[is_valid])[0, 1]) < 0.998)
