"""The two cleaning stages of published ε-voting: eliminate features, then misclassified samples.

Both stages repeat only the voting, so ε keeps its initial value. Γ is the fraction of comparisons with a grade that
gave a vote. A sample's *margin* is the Γ of its true grade minus the largest other Γ, and it is *recognised* if the
margin is positive. Division is correctly rounded, so equal fractions give equal floats and a zero margin is exact.
"""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.epsilon.fitting import EpsilonFitter
from gradestudio.methods.classifiers.epsilon.published import PublishedEpsilonFitter
from gradestudio.methods.classifiers.epsilon.references import ReferenceIndex
from gradestudio.methods.classifiers.epsilon.voting import EpsilonPredictor
from gradestudio.methods.classifiers.registry.epsilon_runtime import check_cleaning_size
from gradestudio.methods.dataset import TrainingSet

_MIN_GRADE_SIZE = 2
_MAX_BATCH_CELLS = 2**17
# Equal differences of fractions need not be equal floats.
_MARGIN_TOLERANCE = 1e-14


class EliminationPath(NamedTuple):
    """The result of stage 1. After `i` steps the features `order[i:]` remain."""

    order: Ints
    recognised_counts: Ints
    """The number of recognised samples after 0, 1, ... steps."""
    best_step_count: int
    """The number of steps that gives the best feature set."""

    @property
    def selected_features(self) -> Ints:
        return np.sort(self.order[self.best_step_count :])


@dataclass(frozen=True, eq=False)
class CleaningResult:
    """The result of both stages. Samples are identified by their row in the training data."""

    model: EpsilonPredictor
    path: EliminationPath
    margins: Floats
    """The margin of every sample after stage 1."""
    rival_grades: Ints
    """The incorrect grade with the largest Γ, per sample, after stage 1."""
    removed_rows: Ints
    """In order of removal."""
    unresolved_rows: Ints
    """Unrecognised samples that were retained because their grade is at its minimum size."""


def run_cleaning_stages(fitter: EpsilonFitter, context: TaskContext = DEFAULT_CONTEXT) -> CleaningResult:
    check_cleaning_size(fitter.data)
    model = fitter.fit(context.create_subtask(0, 0.5 if fitter.tune else 0.05))
    context = context.create_subtask(0.5 if fitter.tune else 0.05, 1)
    order = fitter.data.order
    data = fitter.data.take(order)
    context.report_progress(0, tr("Dropping features"))
    path = _drop_features(model, data, context.create_subtask(0, 0.4))
    context.report_progress(0.4, tr("Removing samples"))
    eliminator = _SampleEliminator(model, data, path.selected_features)
    margins, rival_grades = np.empty(len(data)), np.empty(len(data), dtype=np.int64)
    margins[order], rival_grades[order] = eliminator.compute_margins(), eliminator.find_rival_grades()
    removed_rows = eliminator.run(context.create_subtask(0.4, 1))
    retained_data = data.take(eliminator.is_retained)
    is_enabled = np.isin(np.arange(data.n_features), path.selected_features)
    model = replace(
        model,
        grade_counts=retained_data.grade_counts,
        references=ReferenceIndex.from_data(retained_data, is_enabled=is_enabled),
        feature_weights=is_enabled.astype(np.float64),
    )
    unresolved_rows = order[eliminator.is_retained & (eliminator.compute_margins() <= 0)]
    return CleaningResult(model, path, margins, rival_grades, order[removed_rows], unresolved_rows)


def fit_predictor(data: TrainingSet, seed: int, context: TaskContext, **settings: Any) -> EpsilonPredictor:
    return run_cleaning_stages(PublishedEpsilonFitter(data=data, seed=seed, **settings), context).model


def _count_leave_one_out_votes(model: EpsilonPredictor, data: TrainingSet, features: Ints) -> tuple[Ints, Ints, Bools]:
    """Return leave-one-out votes, comparisons and a mask of the compared values.

    The counts have shape (features, grades, samples), and the mask (features, samples).
    """
    votes = np.empty((len(features), data.n_grades, len(data)), dtype=np.int32)
    comparisons, is_compared = np.empty_like(votes), np.empty((len(features), len(data)), dtype=bool)
    for batch in model.references.split_features(np.arange(len(features)), len(data)):
        vote_counts = model.references.count_votes(data.x, model.epsilon, features[batch], data.y)
        votes[batch], is_compared[batch] = vote_counts.votes, vote_counts.is_compared
        comparisons[batch] = vote_counts.count_voters() * vote_counts.is_compared[:, None]
    return votes, comparisons, is_compared


def _compute_gamma(votes: Array, comparisons: Array) -> Floats:
    return np.asarray(votes / np.maximum(comparisons, 1))


def _compute_margins(gamma: Floats, grades: Ints) -> Floats:
    """Return the margins from `gamma`, of shape (..., grades, samples). Overwrites `gamma`."""
    true_index = (..., grades, np.arange(len(grades)))
    true_gamma = gamma[true_index]
    gamma[true_index] = 0
    return np.asarray(true_gamma - gamma.max(axis=-2))


def _drop_features(model: EpsilonPredictor, data: TrainingSet, context: TaskContext) -> EliminationPath:
    """Run stage 1: repeatedly drop the feature whose removal recognises the most samples."""
    features = model.active_features
    votes, comparisons, _ = _count_leave_one_out_votes(model, data, features)
    total_votes, total_comparisons = votes.sum(axis=0, dtype=np.int32), comparisons.sum(axis=0, dtype=np.int32)
    recognised_counts = [np.count_nonzero(_compute_margins(_compute_gamma(total_votes, total_comparisons), data.y) > 0)]
    remaining, dropped = np.arange(len(features)), []
    batch_size = max(1, _MAX_BATCH_CELLS // total_votes.size)
    while len(remaining) > 1:
        counts, margin_sums = np.empty(len(remaining), dtype=np.int64), np.empty(len(remaining))
        for start in range(0, len(remaining), batch_size):
            context.report_progress(1 - (len(remaining) / len(features)) ** 2)
            batch = remaining[start : start + batch_size]
            gamma = _compute_gamma(total_votes - votes[batch], total_comparisons - comparisons[batch])
            margins = _compute_margins(gamma, data.y)
            counts[start : start + batch_size] = np.count_nonzero(margins > 0, axis=1)
            margin_sums[start : start + batch_size] = margins.sum(axis=1)
        margin_sums[counts < counts.max()] = -np.inf
        worst = remaining[margin_sums >= margin_sums.max() - _MARGIN_TOLERANCE * len(data)][-1]
        total_votes -= votes[worst]
        total_comparisons -= comparisons[worst]
        remaining = remaining[remaining != worst]
        dropped.append(worst)
        recognised_counts.append(counts.max())
    best_step_count = len(recognised_counts) - 1 - int(np.argmax(recognised_counts[::-1]))
    return EliminationPath(features[[*dropped, *remaining]], np.array(recognised_counts), best_step_count)


class _SampleEliminator:
    """Stage 2. Removing a sample subtracts only its votes, which changes the Γ of one grade."""

    def __init__(self, model: EpsilonPredictor, data: TrainingSet, features: Ints) -> None:
        votes, comparisons, self._is_compared = _count_leave_one_out_votes(model, data, features)
        self._votes, self._comparisons = votes.sum(axis=0), comparisons.sum(axis=0)
        self._values = np.ascontiguousarray(data.x.T[features])
        self._radii = model.references.compute_radii(model.epsilon[features], features)
        self._sizes = model.references.sizes[features]
        self._categories = np.flatnonzero(data.is_category[features])
        self._count_dtype = np.min_scalar_type(len(features))
        self._grades, self._grade_counts = data.y, data.grade_counts.copy()
        self._is_true_grade = data.y == np.arange(data.n_grades)[:, None]
        self._true_gamma, self._other_gamma = np.zeros(len(data)), np.zeros(self._votes.shape)
        self.is_retained = np.ones(len(data), dtype=bool)
        for grade in range(data.n_grades):
            self._update_gamma(grade)

    def compute_margins(self) -> Floats:
        return np.asarray(self._true_gamma - self._other_gamma.max(axis=0))

    def find_rival_grades(self) -> Ints:
        absent = self._is_true_grade | (self._grade_counts == 0)[:, None]
        return np.asarray(np.where(absent, -1, self._other_gamma).argmax(axis=0))

    def run(self, context: TaskContext) -> Ints:
        """Remove the sample with the lowest margin until all removable samples are recognised."""
        removed_rows: list[int] = []
        # Added to the margins: infinity excludes a sample from removal.
        exclusion_offsets = np.where(self._grade_counts[self._grades] > _MIN_GRADE_SIZE, 0, np.inf)
        while (min_margin := (margins := self.compute_margins() + exclusion_offsets).min()) <= 0:
            context.report_progress(len(removed_rows) / (len(removed_rows) + np.count_nonzero(margins <= 0)))
            row = int((margins <= min(min_margin + _MARGIN_TOLERANCE, 0)).argmax())
            removed_rows.append(row)
            self._remove_sample(row)
            exclusion_offsets[row] = np.inf
            if self._grade_counts[self._grades[row]] <= _MIN_GRADE_SIZE:
                exclusion_offsets[self._is_true_grade[self._grades[row]]] = np.inf
        return np.array(removed_rows, dtype=np.int64)

    def _remove_sample(self, row: int) -> None:
        grade, centres = self._grades[row], self._values[:, row, None]
        has_value, radii = ~np.isnan(centres[:, 0]), self._radii[:, grade, None]
        has_vote = (self._values >= centres - radii) & (self._values <= centres + radii)
        self._votes[grade] -= has_vote.view(np.uint8).sum(axis=0, dtype=self._count_dtype)
        self._comparisons[grade] -= self._is_compared[has_value].view(np.uint8).sum(axis=0, dtype=self._count_dtype)
        self._sizes[has_value, grade] -= 1
        self._grade_counts[grade] -= 1
        self.is_retained[row] = False
        changed_grades = {grade}
        for feature in self._categories:
            # The last sample with a level has no reference with it, so it is no longer compared.
            if len(peers := np.flatnonzero(has_vote[feature] & self.is_retained)) == 1:
                self._is_compared[feature, peers] = False
                self._comparisons[:, peers[0]] -= self._sizes[feature] - self._is_true_grade[:, peers[0]]
                changed_grades.update(range(len(self._grade_counts)))
        for changed_grade in changed_grades:
            self._update_gamma(changed_grade)

    def _update_gamma(self, grade: int) -> None:
        gamma = _compute_gamma(self._votes[grade], self._comparisons[grade])
        np.copyto(self._true_gamma, gamma, where=self._is_true_grade[grade])
        np.multiply(gamma, ~self._is_true_grade[grade], out=self._other_gamma[grade])
