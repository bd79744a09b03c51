"""Ranks models by a metric, and tests each against the leader."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from gradestudio.core.i18n import tr
from gradestudio.methods.intervals import Estimate
from gradestudio.methods.significance import PAIRWISE_METRICS, SIGNIFICANCE_LEVEL, MetricName, PairedDifference
from gradestudio.project.records.training import TrainingRun
from gradestudio.services.comparison import text
from gradestudio.services.comparison.metrics import compare_evaluations, compute_chance_levels
from gradestudio.services.training.evaluation import Evaluation

type EntryKind = Literal["model", "tuned", "baseline", "consensus", "average", "expert"]
"""A `tuned` model was tuned manually on the test samples: it is listed but not ranked."""


@dataclass(frozen=True, eq=False)
class LeaderboardEntry:
    """One row of the leaderboard: a model, an expert or the pooled panel."""

    name: str
    kind: EntryKind
    evaluation: Evaluation
    """Predictions with the leaderboard's ground truth, without probabilities."""
    metrics: dict[MetricName, Estimate]
    run: TrainingRun | None = None
    rank: int | None = None
    difference: PairedDifference | None = None
    """The leader's metric minus this entry's, on this entry's samples."""
    leader_metrics: dict[MetricName, Estimate] | None = None
    """For expert entries: the leader's metrics on the same samples and ground truth."""
    verdict: str = ""
    test_count: int = 1
    """Number of tests in this entry's family, for the Bonferroni correction."""

    @property
    def is_tied_with_leader(self) -> bool:
        """Whether this is a ranked model that is not significantly worse than the leader, or the leader itself."""
        return self.kind == "model" and self.rank is not None and not (self.difference and self.difference.sign)

    @property
    def is_model(self) -> bool:
        return self.kind in ("model", "tuned", "baseline")

    @cached_property
    def chance_levels(self) -> dict[MetricName, float]:
        return compute_chance_levels(self.evaluation)

    def is_above_chance(self, metric: MetricName) -> bool:
        """Return whether the interval of the pairwise `metric` lies above its chance level."""
        return self.kind != "baseline" and self.metrics[metric].low > self.chance_levels[metric]

    def compute_paired_interval(self, metric: MetricName) -> Estimate:
        """Return `metric` with the margin of the paired test: it spans the leader's value if and only if they tie.

        Without a test, this is the entry's own interval.
        """
        estimate = self.metrics[metric]
        if not self.difference or math.isnan(self.difference.value):
            return estimate
        return _apply_margin(estimate, self.difference.margin, metric)


def rank_models(
    models: Sequence[LeaderboardEntry], metric: MetricName
) -> tuple[tuple[LeaderboardEntry, ...], LeaderboardEntry, str]:
    """Return `models` sorted by `metric` and tested against the leader, the leader, and a headline."""
    chance_entries = _find_chance_level_entries(models, metric)
    sorted_entries = sorted(
        models,
        key=lambda entry: (entry in chance_entries, -_get_ranking_score(entry, metric), entry.kind != "baseline"),
    )
    ranked_entries = [entry for entry in sorted_entries if entry.kind != "tuned" and entry not in chance_entries]
    best_entry, test_count = ranked_entries[0], max(len(ranked_entries) - 1, 1)

    def rank_entry(entry: LeaderboardEntry) -> LeaderboardEntry:
        if entry in chance_entries:
            return replace(entry, test_count=test_count, verdict=tr("No better than chance"))
        entry = replace(entry, test_count=test_count)
        if entry.kind == "tuned":
            return replace(entry, verdict=tr("Optimistic: tuned by hand on these samples"))
        score = _get_ranking_score(entry, metric)
        rank = 1 + sum(_get_ranking_score(other, metric) > score for other in ranked_entries)
        if entry.evaluation is best_entry.evaluation:
            return replace(entry, rank=rank, verdict=tr("The leader"))
        difference = compare_evaluations(best_entry.evaluation, entry.evaluation, metric, test_count)
        return replace(entry, rank=rank, difference=difference, verdict=text.format_entry_verdict(difference, True))

    leader_index = sorted_entries.index(best_entry)
    entries = _widen_tied_intervals(list(map(rank_entry, sorted_entries)), leader_index, metric)
    leader = entries[leader_index]
    other_models = [entry for entry in entries if entry.kind == "model" and entry is not leader]
    tied_names = [entry.name for entry in other_models if entry.is_tied_with_leader]
    is_useful = is_better_than_baseline(leader, entries, metric)
    headline = text.format_leader_headline(leader.name, tied_names, is_useful, len(other_models))
    if len(ranked_entries) == 1 and leader.kind == "baseline":
        headline = tr("Only the baseline has a rank so far.")
    return entries, leader, headline


def is_better_than_baseline(leader: LeaderboardEntry, entries: Sequence[LeaderboardEntry], metric: MetricName) -> bool:
    """Return whether `leader` is a model that is significantly better than the baseline.

    For a pairwise `metric`, which the baseline can maximize, the reference is the leader's chance level.
    """
    if metric in PAIRWISE_METRICS:
        return leader.is_above_chance(metric)
    return leader.kind == "model" and not any(
        entry.kind == "baseline" and entry.difference and entry.difference.p_value >= SIGNIFICANCE_LEVEL
        for entry in entries
    )


def _find_chance_level_entries(models: Sequence[LeaderboardEntry], metric: MetricName) -> list[LeaderboardEntry]:
    """Return the entries that get no rank because chance explains their pairwise `metric`.

    If that holds for all models, only the baseline is returned; if there is no other model, nothing.
    """
    candidates = [entry for entry in models if entry.kind == "model"]
    if metric not in PAIRWISE_METRICS or not candidates:
        return []
    weak_models = [entry for entry in candidates if not entry.is_above_chance(metric)]
    baselines = [entry for entry in models if entry.kind == "baseline"]
    return baselines + (weak_models if len(weak_models) < len(candidates) else [])


def _widen_tied_intervals(
    entries: list[LeaderboardEntry], leader_index: int, metric: MetricName
) -> tuple[LeaderboardEntry, ...]:
    """Widen the intervals of the leader and each tied entry to at least half of their paired test's margin.

    Tied entries then always overlap. This has an effect only with few units or many tests.
    """
    for index, difference in enumerate([entry.difference for entry in entries]):
        if difference and difference.p_value >= SIGNIFICANCE_LEVEL:
            for widened_index in index, leader_index:
                entry = entries[widened_index]
                estimate = entry.metrics[metric]
                paired = _apply_margin(estimate, difference.margin / 2, metric)
                estimate = estimate._replace(low=min(estimate.low, paired.low), high=max(estimate.high, paired.high))
                entries[widened_index] = replace(entry, metrics=entry.metrics | {metric: estimate})
    return tuple(entries)


def _apply_margin(estimate: Estimate, margin: float, metric: MetricName) -> Estimate:
    minimum = -1.0 if metric == "kappa" else 0.0
    return estimate._replace(low=max(estimate.value - margin, minimum), high=min(estimate.value + margin, 1.0))


def _get_ranking_score(entry: LeaderboardEntry, metric: MetricName) -> float:
    return round(float(np.nan_to_num(entry.metrics[metric].value, nan=-2)), 12)
