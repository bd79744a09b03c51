"""Summaries for the Samples tab: the whole sheet, one feature by grade, and one sample."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.projection import Distribution, distribution_by_grade
from gradestudio.project import Column, Expert, Snapshot
from gradestudio.services.consensus.revisions import VoteRevision, list_revisions
from gradestudio.services.samples.sheet import SampleSheet, SheetColumn, build_vote_cells
from gradestudio.services.training.embeddings import list_embedding_columns

_MAX_RANKING_ROWS = 20_000
_MAX_LEVELS = 12


@dataclass(frozen=True, eq=False)
class SheetSummary:
    grade_counts: Ints
    """Number of samples in each grade."""
    best_feature: Column | None
    """The numeric feature with the largest effect size between grades, if any."""


def summarize_sheet(sheet: SampleSheet, context: TaskContext = DEFAULT_CONTEXT) -> SheetSummary:
    n_grades = len(sheet.attribute.grades) if sheet.attribute else 0
    rows = np.flatnonzero(sheet.grades >= 0)
    counts = np.bincount(sheet.grades[rows], minlength=n_grades)
    # One dimension of an embedding means nothing to a user.
    excluded_keys = {column.key for column in list_embedding_columns(sheet.snapshot)}
    numeric_features = [
        column for column in sheet.snapshot.features if not (column.is_text or column.key in excluded_keys)
    ]
    if np.count_nonzero(counts) < 2 or len(numeric_features) < 2:
        return SheetSummary(counts, None)
    if len(rows) > _MAX_RANKING_ROWS:
        rows = np.sort(np.random.default_rng(0).choice(rows, _MAX_RANKING_ROWS, replace=False))
    grades, effect_sizes = sheet.grades[rows], []
    for column in numeric_features:
        context.raise_if_cancelled()
        effect_sizes.append(_compute_effect_size(sheet.snapshot.cells[column.key][rows], grades))
    return SheetSummary(counts, numeric_features[int(np.argmax(effect_sizes))] if max(effect_sizes) > 0 else None)


def _compute_effect_size(values: Floats, grades: Ints) -> float:
    """Return epsilon squared, which unlike eta squared does not favour sparse features."""
    is_present = ~np.isnan(values)
    values, grades = values[is_present], grades[is_present]
    sizes = np.bincount(grades)
    degrees_of_freedom = len(values) - np.count_nonzero(sizes)
    if degrees_of_freedom < 1 or values.min() == values.max():
        return 0.0
    values = values / np.abs(values).max()
    values -= values.mean()
    between = (np.bincount(grades, values) ** 2 / np.maximum(sizes, 1)).sum()
    return float(1 - (1 - between / (values**2).sum()) * (len(values) - 1) / degrees_of_freedom)


@dataclass(frozen=True, eq=False)
class FeatureHistogram:
    """The distribution of one feature in each grade."""

    sheet: SampleSheet
    feature: Column
    levels: tuple[str, ...]
    """Bin labels of a categorical feature; empty for a numeric one."""
    distribution: Distribution
    values: Floats

    @property
    def edges(self) -> Floats:
        edges = self.distribution.edges
        return np.arange(-0.5, len(self.levels), dtype=float) if edges is None else edges

    def get_bin_sample_keys(self, row: int, bin_index: int) -> Ints:
        """Return the keys of the samples counted in `distribution.counts[row, bin_index]`."""
        low, high = self.edges[bin_index : bin_index + 2]
        is_inside = self.sheet.grades % len(self.distribution.counts) == row
        is_inside &= (self.values >= low) & (self.values < high)
        keys: Ints = self.sheet.snapshot.keys[is_inside]
        return keys


def build_feature_histogram(sheet: SampleSheet, feature: Column) -> FeatureHistogram:
    values, levels = encode_for_plot(sheet.snapshot, feature)
    n_grades = len(sheet.attribute.grades) if sheet.attribute else 0
    distribution = distribution_by_grade(values, sheet.grades, n_grades, len(levels))
    return FeatureHistogram(sheet, feature, levels, distribution, values)


def encode_for_plot(snapshot: Snapshot, feature: Column) -> tuple[Floats, tuple[str, ...]]:
    """Return `feature` as numbers and its level names, merging rare levels to fit an axis."""
    values, levels = snapshot.encode_column(feature)
    if len(levels) <= _MAX_LEVELS:
        return values, levels
    codes = np.nan_to_num(values, nan=-1).astype(np.intp)
    frequent_codes = np.sort(np.argsort(-np.bincount(codes[codes >= 0]), kind="stable")[: _MAX_LEVELS - 1])
    new_codes = np.full(len(levels) + 1, float(len(frequent_codes)))
    new_codes[frequent_codes], new_codes[-1] = np.arange(len(frequent_codes)), np.nan
    return new_codes[codes], (*(levels[code] for code in frequent_codes), tr("(others)"))


@dataclass(frozen=True, eq=False)
class SampleDetails:
    """The picture and the votes of one sample."""

    sheet: SampleSheet
    row: int
    picture_hash: str
    """Blob hash of the picture, or an empty string."""
    experts: tuple[Expert, ...]
    trials: tuple[int, ...]
    votes: SheetColumn
    """One entry per vote, parallel to `experts` and `trials`."""
    revisions: tuple[VoteRevision | None, ...] = ()
    """For each vote, its regrade or ruling; None for a blind vote."""


def get_picture_hash(snapshot: Snapshot, row: int) -> str:
    """Return the blob hash of the first picture in `row`, or an empty string."""
    hashes = (snapshot.cells[column.key][row].as_py() for column in snapshot.list_columns("picture"))
    return next(filter(None, hashes), "")


def build_sample_details(sheet: SampleSheet, row: int) -> SampleDetails:
    snapshot, attribute = sheet.snapshot, sheet.attribute
    picture_hash = get_picture_hash(snapshot, row)
    if attribute is None:
        return SampleDetails(sheet, row, picture_hash, (), (), SheetColumn("vote", "", np.empty(0)))
    votes, experts = snapshot.get_votes(attribute), snapshot.experts
    votes = votes.select_rows(votes.samples == row)
    order = np.lexsort((votes.trials, votes.experts))
    values, statuses = build_vote_cells(votes, attribute)
    grade_names = None if attribute.scores else attribute.grade_names
    vote_column = SheetColumn("vote", tr("Vote"), values[order], grade_names=grade_names, statuses=statuses[order])
    voters = tuple(experts[index] for index in votes.experts[order])
    revisions_by_row = {revision.log_row: revision for revision in list_revisions(snapshot, attribute)}
    revisions = tuple(map(revisions_by_row.get, votes.log_rows[order].tolist()))
    return SampleDetails(sheet, row, picture_hash, voters, tuple(votes.trials[order].tolist()), vote_column, revisions)
