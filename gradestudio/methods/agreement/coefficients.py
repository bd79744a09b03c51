"""Raw agreement, Cohen's kappa, Fleiss's kappa and Gwet's AC.

Each is 1 - observed disagreement / chance disagreement. They differ in the model of chance.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.agreement.distances import (
    compute_grade_points,
    compute_mean_distances,
    normalize_points,
    sum_pair_distances,
)
from gradestudio.methods.agreement.result import (
    Coefficient,
    build_coefficient,
    compute_standard_error,
    compute_t_interval,
    make_no_pairs_result,
    make_single_grade_result,
)
from gradestudio.methods.agreement.votes import (
    Ratings,
    Scale,
    VoteCounts,
    VoteTable,
    encode_votes,
    sum_by_group,
    to_cell_array,
    to_vote_table,
)
from gradestudio.methods.kappa import Weights


def percent_agreement(ratings: Ratings, weights: Weights = "none", scale: Scale = None) -> Coefficient:
    """Return the share of a sample's vote pairs that agree, averaged over samples.

    Parameters
    ----------
    ratings : VoteTable or array-like of shape (n_samples, n_experts)
        Votes. In an array, None, NaN and "" are missing.
    weights : {"none", "linear", "quadratic"}, default="none"
        Partial agreement between nearby grades. Requires an ordered scale.
    scale : sequence, optional
        All grades in order. Must be None if `ratings` is a `VoteTable`.

    Returns
    -------
    Coefficient
        A share from 0 to 1 with its 95% interval, or NaN with a `reason`.
    """
    votes = to_vote_table(ratings, scale)
    points, tally = compute_grade_points(votes, weights), votes.tally
    return _compute_chance_corrected(tally, points, weights, np.ones(len(tally.sizes)), floor=0.0)


def fleiss_kappa(ratings: Ratings, weights: Weights = "none", scale: Scale = None) -> Coefficient:
    """Return Fleiss's kappa, which equals Scott's pi for two experts.

    Chance agreement is computed from the pooled votes of all experts.

    Parameters
    ----------
    ratings : VoteTable or array-like of shape (n_samples, n_experts)
        Votes. In an array, None, NaN and "" are missing.
    weights : {"none", "linear", "quadratic"}, default="none"
        Partial agreement between nearby grades. Requires an ordered scale.
    scale : sequence, optional
        All grades in order. Must be None if `ratings` is a `VoteTable`.

    Returns
    -------
    Coefficient
        Kappa with its 95% interval, or NaN with a `reason` if it is undefined.
    """
    votes = to_vote_table(ratings, scale)
    return _compute_fleiss_kappa(votes.tally, compute_grade_points(votes, weights), weights)


def gwet_ac(ratings: Ratings, weights: Weights = "none", scale: Scale = None) -> Coefficient:
    """Return Gwet's AC1, or AC2 if weighted.

    Unlike kappa, it stays high when one grade dominates.

    Parameters
    ----------
    ratings : VoteTable or array-like of shape (n_samples, n_experts)
        Votes. In an array, None, NaN and "" are missing.
    weights : {"none", "linear", "quadratic"}, default="none"
        Partial agreement between nearby grades. Requires an ordered scale.
    scale : sequence, optional
        All grades in order. Must be None if `ratings` is a `VoteTable`.

    Returns
    -------
    Coefficient
        The coefficient with its 95% interval, or NaN with a `reason` if it is undefined.
    """
    votes = to_vote_table(ratings, scale)
    points, tally, grade_count = compute_grade_points(votes, weights), votes.tally, len(votes.scale)
    if not len(tally.paired.sizes):
        return make_no_pairs_result()
    if grade_count < 2:
        return make_single_grade_result(tally.paired.frequencies.sum())
    uniform_shares = np.full(grade_count, 1 / grade_count)
    scale_points = normalize_points(votes.scale, votes.scale)
    mean_weight = 1 - uniform_shares @ compute_mean_distances(uniform_shares, scale_points, weights)
    other_grade_shares = tally.sum_by_row(1 - _compute_grade_shares(tally, len(points))[tally.codes]) / tally.sizes
    chance_disagreement = 1 - mean_weight * grade_count / (grade_count - 1) * other_grade_shares
    return _compute_chance_corrected(tally, points, weights, chance_disagreement)


def cohen_kappa(first: ArrayLike, second: ArrayLike, weights: Weights = "none", scale: Scale = None) -> Coefficient:
    """Return Cohen's kappa for two experts.

    Chance agreement is computed from each expert's own grade distribution.

    Parameters
    ----------
    first, second : array-like of shape (n_samples,)
        Each expert's votes. Samples with None, NaN or "" in either are skipped.
    weights : {"none", "linear", "quadratic"}, default="none"
        Partial agreement between nearby grades. Requires an ordered scale.
    scale : sequence, optional
        All grades in order.

    Returns
    -------
    Coefficient
        Kappa with its 95% interval, or NaN with a `reason` if it is undefined.
    """
    if np.shape(first) != np.shape(second) or np.ndim(first) != 1:
        raise DataError(tr("Both experts need one entry for each sample."))
    cells = np.concatenate([to_cell_array(first), to_cell_array(second)])
    has_vote, codes, points, ordered, _ = encode_votes(cells, scale)
    if has_vote is not None:
        codes = codes[np.tile(has_vote.reshape(2, -1).all(axis=0), 2)[has_vote]]
    first_codes, second_codes = codes.reshape(2, -1)
    no_votes = np.empty(0, np.intp)
    scale_table = VoteTable(no_votes, None, no_votes, points, ordered)
    return _compute_cohen_kappa(first_codes * len(points) + second_codes, scale_table, weights)


def compute_pair_kappa(votes: VoteTable, weights: Weights = "none") -> Coefficient:
    """Return Cohen's kappa of `votes`, which must hold exactly two experts' votes."""
    samples, experts, codes = votes.named_pairs()
    cells = sum_by_group(samples, np.where(experts, codes, codes * len(votes.points)), 0)
    return _compute_cohen_kappa(cells.astype(np.int64), votes, weights)


def _compute_cohen_kappa(cells: Ints, votes: VoteTable, weights: Weights) -> Coefficient:
    """Return Cohen's kappa; `cells` is each sample's flat index in the contingency table."""
    points = compute_grade_points(votes, weights)
    n, grade_count = len(cells), len(points)
    if not n:
        return make_no_pairs_result()
    cells, counts = np.unique(cells, return_counts=True)
    (first, second), shares = np.divmod(cells, grade_count), counts / n
    if len(cells) == 1 and first[0] == second[0]:
        return make_single_grade_result(n)
    is_disagreement = first != second
    steps = np.abs(points[first] - points[second])
    disagreement = {"none": is_disagreement, "linear": steps, "quadratic": steps**2}[weights]
    first_shares, second_shares = sum_by_group(first, shares, grade_count), sum_by_group(second, shares, grade_count)
    distances_to_first = compute_mean_distances(first_shares, points, weights)
    distances_to_second = compute_mean_distances(second_shares, points, weights)
    chance = first_shares @ distances_to_second
    value = 1 - shares @ disagreement / chance
    influences = ((1 - value) * (distances_to_second[first] + distances_to_first[second]) - disagreement) / chance
    # Fleiss, Cohen and Everitt divide by n, where Gwet divides by n - 1.
    error = compute_standard_error(influences, counts.astype(float)) * math.sqrt((n - 1) / n)
    interval, disagreement_cost = compute_t_interval(value, error, n), 1 / float(1 - first_shares @ second_shares)
    return build_coefficient(value, error, interval, n, counts[is_disagreement].sum(), disagreement_cost)


def fleiss_kappa_by_grade(ratings: Ratings, scale: Scale = None) -> dict[Any, Coefficient]:
    """Return Fleiss's kappa of each grade against all other grades.

    Samples with a single vote are excluded.

    Parameters
    ----------
    ratings : VoteTable or array-like of shape (n_samples, n_experts)
        Votes. In an array, None, NaN and "" are missing.
    scale : sequence, optional
        All grades in order. Must be None if `ratings` is a `VoteTable`.

    Returns
    -------
    dict
        A `Coefficient` for each grade name.
    """
    votes = to_vote_table(ratings, scale)
    # Single votes would change only the chance term, so a grade on which nobody agreed could score far from 0.
    tally = votes.tally.paired
    if not len(tally.sizes):
        return {name: make_no_pairs_result() for name in votes.names}
    order = np.argsort(tally.codes, kind="stable")
    ends = np.bincount(tally.codes, minlength=len(votes.points)).cumsum()
    kappas = {}
    for name, cells in zip(votes.names, np.split(order, ends)[:-1], strict=True):
        rows, counts = tally.rows[cells], tally.counts[cells]
        sizes, frequencies = tally.sizes[rows], tally.frequencies[rows]
        # Samples without this grade collapse into one row.
        other_count = tally.frequencies.sum() - frequencies.sum()
        table = np.vstack([np.column_stack([counts, sizes - counts]), [[0, 2]]])
        binary_tally = VoteCounts.from_table(table, np.append(frequencies, other_count))
        kappas[name] = (
            _compute_fleiss_kappa(binary_tally, np.arange(2.0), "none")
            if len(cells)
            else Coefficient(reason=tr("Nobody gave this grade."))
        )
    return kappas


def fleiss_z(ratings: Ratings, scale: Scale = None) -> float:
    """Return Fleiss's kappa divided by its standard error under the null hypothesis.

    Parameters
    ----------
    ratings : VoteTable or array-like of shape (n_samples, n_experts)
        Votes. In an array, None, NaN and "" are missing.
    scale : sequence, optional
        All grades in order. Must be None if `ratings` is a `VoteTable`.

    Returns
    -------
    float
        The z statistic, or NaN. Above 1.64, agreement exceeds chance at the 5% level.
    """
    votes = to_vote_table(ratings, scale)
    kappa = fleiss_kappa(votes).value
    return math.nan if math.isnan(kappa) else kappa / compute_null_errors(votes)[1]


def compute_null_errors(votes: VoteTable) -> tuple[float, float]:
    """Return the null standard errors of Fleiss's kappa of any one grade and overall. Kappa must be defined."""
    paired, shares = votes.tally.paired, _compute_grade_shares(votes.tally, len(votes.points))
    variances = shares * (1 - shares)
    skew = variances @ (1 - 2 * shares) / variances.sum() ** 2
    pairs = paired.frequencies @ (1 / (paired.sizes * (paired.sizes - 1)))
    grade_error = math.sqrt(2 * pairs) / float(paired.frequencies.sum())
    return grade_error, grade_error * math.sqrt(1 - skew)


def _compute_grade_shares(tally: VoteCounts, grade_count: int) -> Floats:
    """Return each grade's share of a sample's votes, averaged over samples."""
    totals = sum_by_group(tally.codes, tally.counts * (tally.frequencies / tally.sizes)[tally.rows], grade_count)
    return totals / (totals.sum() or 1)


def _compute_fleiss_kappa(tally: VoteCounts, points: Floats, weights: Weights) -> Coefficient:
    shares = _compute_grade_shares(tally, len(points))
    if np.count_nonzero(shares) == 1 and (n := tally.paired.frequencies.sum()):
        return make_single_grade_result(n)
    chance_disagreement = tally.sum_by_row(compute_mean_distances(shares, points, weights)[tally.codes]) / tally.sizes
    return _compute_chance_corrected(tally, points, weights, chance_disagreement)


def _compute_chance_corrected(
    tally: VoteCounts, points: Floats, weights: Weights, chance_disagreement: Floats, floor: float = -1.0
) -> Coefficient:
    """Return Gwet's chance-corrected estimate, given each row's `chance_disagreement`."""
    sizes, frequencies = tally.sizes, tally.frequencies
    is_paired = sizes > 1
    n, n_paired = frequencies.sum(), float(frequencies @ is_paired)
    if not n_paired:
        return make_no_pairs_result()
    disagreement = sum_pair_distances(tally, points, weights) / np.maximum(sizes * (sizes - 1), 1)
    chance = frequencies @ chance_disagreement / n
    value = float(1 - frequencies @ disagreement / n_paired / chance)
    influences = n / n_paired * is_paired * (1 - disagreement / chance)
    influences += 2 * (1 - value) * chance_disagreement / chance
    error = compute_standard_error(influences, frequencies)
    typical_distance = 1.0
    if weights != "none" and np.count_nonzero(shares := _compute_grade_shares(tally, len(points))) > 1:
        typical_distance = float(shares @ compute_mean_distances(shares, points, weights) / (1 - shares @ shares))
    interval, disagreeing_count = compute_t_interval(value, error, n), frequencies[disagreement > 0].sum()
    return build_coefficient(
        value, error, interval, n_paired, disagreeing_count, float(typical_distance / chance), floor
    )
