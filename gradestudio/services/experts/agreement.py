"""Agreement statistics of a project's experts on one attribute."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.agreement.alpha import check_bootstraps, kendall_w, krippendorff_alpha
from gradestudio.methods.agreement.coefficients import (
    compute_pair_kappa,
    fleiss_kappa,
    fleiss_kappa_by_grade,
    gwet_ac,
    percent_agreement,
)
from gradestudio.methods.agreement.distances import normalize_points
from gradestudio.methods.agreement.icc import icc
from gradestudio.methods.agreement.pairwise import PairwiseAgreement, compute_pairwise_agreement
from gradestudio.methods.agreement.replicated import ReplicatedTable
from gradestudio.methods.agreement.result import Coefficient
from gradestudio.methods.agreement.trials import TrialVotes
from gradestudio.methods.agreement.votes import VoteTable, factorize_numbers
from gradestudio.methods.kappa import Weights
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.vote_history import get_blind_votes

MAX_HEATMAP_EXPERTS = 150
MIN_SHARED_SAMPLES = 10
"""A pair of experts with fewer shared samples is drawn paler in the heat map."""
_MAX_SCALE_STEPS = 100_000
_DOMINANT_SHARE = 0.9
"""From this share of the votes for one grade, kappa and alpha mostly reflect its prevalence."""
ICC_NAMES = {
    "icc_1_1": "ICC(1,1)",
    "icc_2_1": "ICC(2,1)",
    "icc_3_1": "ICC(3,1)",
    "icc_1_k": "ICC(1,k)",
    "icc_2_k": "ICC(2,k)",
    "icc_3_k": "ICC(3,k)",
}
_STATISTIC_ORDER = (
    "cohen_kappa",
    "percent_agreement",
    "fleiss_kappa",
    "gwet_ac",
    "krippendorff_alpha",
    *ICC_NAMES,
    "kendall_w",
)


class AgreementStatistic(NamedTuple):
    name: str
    weights: str
    result: Coefficient


@dataclass(frozen=True, eq=False)
class PanelAgreement:
    """All agreement statistics of one attribute, overall, by grade and by pair of experts."""

    statistics: list[AgreementStatistic]
    """The primary statistic for the scale, then raw agreement, then the others."""
    by_grade: dict[str, Coefficient]
    """Empty for a score scale."""
    heatmap_experts: Ints
    """Expert indices of `pairs`: the voters, limited to the `MAX_HEATMAP_EXPERTS` most active."""
    n_voters: int
    pairs: PairwiseAgreement
    replicates: ReplicatedTable
    dominant_grade: tuple[str, float] | None
    """The name and the share of a grade that has nearly all votes."""

    @property
    def table(self) -> VoteTable:
        return self.replicates.votes


class PairAgreement(NamedTuple):
    raw: Coefficient
    kappa: Coefficient
    differing_rows: Ints


def get_trial_votes(snapshot: Snapshot, attribute: Attribute) -> TrialVotes:
    """Return the counted blind votes on `attribute`, cached per snapshot. Ratings are ignored."""

    def sort_trials() -> TrialVotes:
        votes = get_blind_votes(snapshot, attribute)
        sizes = len(snapshot.experts), len(attribute.grades)
        return TrialVotes.from_arrays(votes.samples, votes.experts, votes.trials, votes.grades, *sizes)

    return snapshot.get_or_compute(("trials", attribute), sort_trials)


def build_replicated_table(snapshot: Snapshot, attribute: Attribute, as_grades: bool = False) -> ReplicatedTable:
    """Return the blind votes of all trials, as scores on a score scale unless `as_grades` is set."""
    trials, score_range = get_trial_votes(snapshot, attribute), attribute.scores
    samples, experts = trials.samples, trials.experts
    if score_range is None or as_grades:
        names = attribute.grade_names
        points = np.arange(float(len(names)))
        return ReplicatedTable(trials, VoteTable(samples, experts, trials.grades, points, attribute.ordered, names))
    scores = get_blind_votes(snapshot, attribute).values[trials.order]
    # Round, so that mathematically equal totals do not differ by floating-point error.
    points, codes = factorize_numbers(((scores - score_range.low) / score_range.step).round(6))
    steps = (score_range.high - score_range.low) / score_range.step
    declared = np.linspace(0, steps, min(max(round(steps), 1), _MAX_SCALE_STEPS) + 1)
    return ReplicatedTable(trials, VoteTable(samples, experts, codes, points, True, declared=declared))


def compute_statistics(
    replicates: ReplicatedTable, bootstraps: int = 0, seed: int = 0, context: TaskContext = DEFAULT_CONTEXT
) -> list[AgreementStatistic]:
    """Return all applicable statistics: the primary one, raw agreement, then the others.

    Fleiss's kappa and Kendall's W count each trial as a rating. The others pair different experts trial by trial.
    """
    check_bootstraps(bootstraps)
    trials, ordered = replicates.trials, replicates.votes.ordered
    weightings: list[Weights] = ["none", "linear", "quadratic"] if ordered else ["none"]
    metrics: list[Any] = ["none", "linear", "ordinal", "quadratic"] if ordered else ["none"]
    is_pair = len(np.unique(trials.experts[trials.is_shared])) == 2
    pass_count, pass_indices = 1 + len(replicates.layer_indices) * replicates.has_repeats, count()

    def compute_paired_statistics(table: VoteTable) -> dict[tuple[str, str], Coefficient]:
        results: dict[tuple[str, str], Coefficient] = {}
        start = next(pass_indices) / pass_count
        if is_pair:
            results |= {("cohen_kappa", weights): compute_pair_kappa(table, weights) for weights in weightings}
        for name, compute in ("percent_agreement", percent_agreement), ("gwet_ac", gwet_ac):
            context.report_progress(start)
            results |= {(name, weights): compute(table, weights) for weights in weightings}
        for index, weights in enumerate(metrics):
            subtask = context.create_subtask(start + index / 4 / pass_count, start + (index + 1) / 4 / pass_count)
            results["krippendorff_alpha", weights] = krippendorff_alpha(table, weights, None, bootstraps, seed, subtask)
        if ordered:
            forms = icc(table)
            results |= {(name, "none"): forms[form] for name, form in ICC_NAMES.items()}
        return results

    results = replicates.compute_coefficients(compute_paired_statistics)
    results |= {("fleiss_kappa", weights): fleiss_kappa(replicates.pooled, weights) for weights in weightings}
    if ordered:
        results["kendall_w", "none"] = kendall_w(replicates.pooled)
    ranks = {("percent_agreement", "none"): 1, _choose_primary_statistic(replicates, is_pair): 0}
    keys = sorted(results, key=lambda key: (ranks.get(key, 2), _STATISTIC_ORDER.index(key[0])))
    return [AgreementStatistic(*key, results[key]) for key in keys]


def find_dominant_grade(table: VoteTable) -> tuple[str, float] | None:
    """Return the name and share of a grade that has nearly all, but not all, of the votes."""
    if table.declared is not None or not len(table.codes):
        return None
    shares = np.bincount(table.codes) / len(table.codes)
    return (table.names[int(shares.argmax())], float(shares.max())) if _DOMINANT_SHARE <= shares.max() < 1 else None


def _choose_primary_statistic(replicates: ReplicatedTable, is_pair: bool) -> tuple[str, str]:
    """Return `(name, weights)` of the statistic that best suits the scale and the panel."""
    table = replicates.pooled
    if table.declared is not None:
        return "icc_2_1", "none"
    if find_dominant_grade(table):
        return "gwet_ac", "none"
    is_weighted = table.ordered and len(table.points) > 2
    if is_pair:
        return "cohen_kappa", "quadratic" if is_weighted else "none"
    if is_weighted:
        return "krippendorff_alpha", "ordinal"
    has_gaps = len(np.unique(table.tally.sizes)) > 1
    return "krippendorff_alpha" if has_gaps else "fleiss_kappa", "none"


def build_agreement_columns(
    snapshot: Snapshot, attribute: Attribute, bootstraps: int = 0, seed: int = 0, context: TaskContext = DEFAULT_CONTEXT
) -> dict[str, list[Any]]:
    replicates = build_replicated_table(snapshot, attribute)
    if not len(replicates.votes.samples):
        raise DataError(tr("“{name}” has no votes.", name=attribute.name))
    statistics = compute_statistics(replicates, bootstraps, seed, context)
    result_fields = "value", "low", "high", "n", "standard_error", "reason"
    return {
        "statistic": [statistic.name for statistic in statistics],
        "weights": [statistic.weights for statistic in statistics],
        **{name: [getattr(statistic.result, name) for statistic in statistics] for name in result_fields},
    }


def compute_panel_agreement(
    snapshot: Snapshot, attribute: Attribute, as_grades: bool = False, context: TaskContext = DEFAULT_CONTEXT
) -> PanelAgreement:
    replicates = build_replicated_table(snapshot, attribute, as_grades)
    trials, table = replicates.trials, replicates.stacked
    statistics = compute_statistics(replicates, context=context.create_subtask(0.1, 0.6))
    by_grade = fleiss_kappa_by_grade(replicates.pooled) if table.declared is None else {}
    context.report_progress(0.7)
    vote_counts = np.bincount(trials.experts[trials.slot_starts], minlength=trials.n_experts)
    n_voters = int(np.count_nonzero(vote_counts))
    heatmap_experts = np.sort(np.argsort(-vote_counts, kind="stable")[: min(n_voters, MAX_HEATMAP_EXPERTS)])
    assert table.experts is not None, "table has vote counts but no expert indices"
    is_included = np.isin(table.experts, heatmap_experts)
    pairs = compute_pairwise_agreement(
        table.samples[is_included],
        np.searchsorted(heatmap_experts, table.experts[is_included]),
        table.codes[is_included],
        len(heatmap_experts),
        normalize_points(table.points, table.scale) if table.ordered else None,
    )
    pairs = replace(pairs, shared_counts=pairs.shared_counts // len(replicates.layer_indices))
    dominant_grade = find_dominant_grade(replicates.votes)
    return PanelAgreement(statistics, by_grade, heatmap_experts, n_voters, pairs, replicates, dominant_grade)


def compute_pair_agreement(replicates: ReplicatedTable, first: int, second: int) -> PairAgreement:
    """Return the agreement of experts `first` and `second`, trial by trial, on the samples that both graded."""
    weights: Weights = "quadratic" if replicates.votes.ordered else "none"
    layer_indices, trials = replicates.layer_indices, replicates.trials
    slot_samples, slot_experts = trials.samples[trials.slot_starts], trials.experts[trials.slot_starts]
    first_slots, second_slots = (np.flatnonzero(slot_experts == expert) for expert in (first, second))
    shared_rows, i, j = np.intersect1d(slot_samples[first_slots], slot_samples[second_slots], True, True)
    codes = replicates.votes.codes
    differs = (codes[layer_indices[:, first_slots[i]]] != codes[layer_indices[:, second_slots[j]]]).any(axis=0)
    pair = replicates.select_votes(np.isin(trials.experts, [first, second]) & np.isin(trials.samples, shared_rows))
    results = pair.compute_coefficients(
        lambda table: {"raw": percent_agreement(table), "kappa": compute_pair_kappa(table, weights)}
    )
    return PairAgreement(results["raw"], results["kappa"], shared_rows[differs])
