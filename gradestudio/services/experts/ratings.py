"""Each expert's estimated rating, strictness and drift, computed from a project's votes."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.agreement.bias import (
    ExpertDrift,
    compute_vote_offsets,
    detect_drift,
    estimate_strictness,
    find_outlier_expert,
)
from gradestudio.methods.agreement.comparison_grades import compute_comparison_grades
from gradestudio.methods.agreement.ratings import RatingEstimate, estimate_ratings
from gradestudio.methods.agreement.trials import TrialVotes
from gradestudio.methods.intervals import Estimate
from gradestudio.methods.metrics import confusion_matrix
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.vote_history import get_blind_snapshot, get_blind_votes, list_import_keys
from gradestudio.services.experts.agreement import get_trial_votes


@dataclass(frozen=True, eq=False)
class ExpertProfile:
    """One expert's confusion matrix and drift."""

    confusion: Ints
    """Rows are comparison grades (the reference, or else the others' consensus); columns are votes."""
    reference_vote_count: int
    """The number of votes in `confusion` that were compared with a reference."""
    timed_vote_count: int
    """The number of votes in `confusion` that were cast in the application, and so have a grading time."""
    drift: ExpertDrift | None


@dataclass(frozen=True, eq=False)
class PanelRatings:
    """Ratings of all experts. Lists are indexed by expert, and arrays by vote of `trials`."""

    snapshot: Snapshot
    attribute: Attribute
    vote_counts: list[int]
    estimates: list[RatingEstimate]
    strictness: list[Estimate] | None
    """In grades or score points; positive is stricter. None on an unordered scale."""
    outlier: tuple[int, bool] | None
    """`(index, is_better)` of an expert who differs significantly from the panel."""
    trials: TrialVotes
    comparison_grades: Ints
    """The grade that each vote is scored against, or -1."""
    severity: Floats
    """How much worse each vote is than the reference, or else than the other experts' mean."""
    replicate_deviations: Floats | None
    """On a score scale, each expert's standard deviation between trials, in points."""

    def get_changed_ratings(self) -> dict[int, float]:
        """Return the estimated ratings that differ from the current ones, by expert key.

        Experts with a current rating of 0 stay excluded.
        """
        rounded_ratings = (round(estimate.rating.value, 2) for estimate in self.estimates)
        return {
            expert.key: rating
            for expert, rating in zip(self.snapshot.experts, rounded_ratings, strict=True)
            if rating > 0 and expert.rating not in (0, rating)
        }

    def build_profile(self, expert: int) -> ExpertProfile:
        trials, attribute = self.trials, self.attribute
        expert_votes = np.flatnonzero((trials.experts == expert) & (self.comparison_grades >= 0))
        rows = get_blind_votes(self.snapshot, attribute).log_rows[trials.order[expert_votes]]
        log = get_blind_snapshot(self.snapshot).vote_log
        is_timed = ~np.isin(log["round"][rows], list_import_keys(self.snapshot))
        timed_votes = expert_votes[is_timed]
        return ExpertProfile(
            confusion_matrix(self.comparison_grades[expert_votes], trials.grades[expert_votes], trials.n_grades),
            int((self.snapshot.get_reference_grades(attribute)[trials.samples[expert_votes]] >= 0).sum()),
            len(timed_votes),
            detect_drift(
                log["time"][rows[is_timed]],
                trials.grades[timed_votes] == self.comparison_grades[timed_votes],
                self.severity[timed_votes] if attribute.ordered else None,
            ),
        )

    def find_cell_samples(self, expert: int, comparison_grade: int, grade: int) -> Ints:
        """Return the keys of the samples in one cell of `expert`'s confusion matrix."""
        trials, comparison_grades = self.trials, self.comparison_grades
        is_in_cell = (trials.experts == expert) & (comparison_grades == comparison_grade) & (trials.grades == grade)
        return self.snapshot.keys.take(np.unique(trials.samples[is_in_cell]))


def compute_panel_ratings(
    snapshot: Snapshot, attribute: Attribute, context: TaskContext = DEFAULT_CONTEXT
) -> PanelRatings:
    trials, reference = get_trial_votes(snapshot, attribute), snapshot.get_reference_grades(attribute)
    comparison_grades = compute_comparison_grades(trials, reference, context.create_subtask(0.2, 0.8))
    replicate_deviations = None
    if score_range := attribute.scores:
        scores = get_blind_votes(snapshot, attribute).values[trials.order]
        replicate_deviations = trials.compute_replicate_deviations(scores)
        column = None if attribute.is_derived else snapshot.find_reference_column(attribute)
        reference_scores = snapshot.cells[column.key] if column else np.full(snapshot.sample_count, np.nan)
        severity = compute_vote_offsets(trials, scores, reference_scores)
        severity *= -1 if score_range.high_is_best else 1
    else:
        reference_values = np.where(reference < 0, np.nan, reference)
        severity = compute_vote_offsets(trials, trials.grades.astype(float), reference_values)
    context.report_progress(0.9)
    estimates = estimate_ratings(trials, comparison_grades)
    return PanelRatings(
        snapshot,
        attribute,
        np.bincount(trials.experts, minlength=trials.n_experts).tolist(),
        estimates,
        estimate_strictness(trials, severity) if attribute.ordered else None,
        find_outlier_expert([estimate.rating for estimate in estimates]),
        trials,
        comparison_grades,
        severity,
        replicate_deviations,
    )
