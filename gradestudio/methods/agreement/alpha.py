"""Krippendorff's alpha, and Kendall's W, which is an alpha of each expert's ranks."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Array, Floats
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.agreement.distances import (
    AlphaWeights,
    compute_grade_points,
    compute_mean_distances,
    compute_midranks,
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
from gradestudio.methods.agreement.votes import Ratings, Scale, VoteCounts, sum_by_group, to_vote_table

MIN_BOOTSTRAPS, MAX_BOOTSTRAPS = 100, 100_000
_CELLS_PER_BATCH = 1 << 16
# One multinomial draw per tally row costs about as much as drawing this many sample indices.
_SAMPLES_PER_MULTINOMIAL_DRAW = 30


class _AlphaEstimate(NamedTuple):
    """Alpha, its standard error, and the number of samples with any disagreement."""

    value: float
    """Alpha without Krippendorff's small-sample correction."""
    error: float
    disagreeing_count: float


def krippendorff_alpha(
    ratings: Ratings,
    weights: AlphaWeights = "none",
    scale: Scale = None,
    bootstraps: int = 0,
    seed: int = 0,
    work: TaskContext = DEFAULT_CONTEXT,
) -> Coefficient:
    """Return Krippendorff's alpha with its 95% interval.

    Parameters
    ----------
    ratings : VoteTable or array-like of shape (n_samples, n_experts)
        Votes. In an array, None, NaN and "" are missing.
    weights : {"none", "linear", "quadratic", "ordinal", "ratio"}, default="none"
        Distance metric: "none" gives the nominal alpha, "quadratic" the interval alpha.
    scale : sequence, optional
        All grades in order. Must be None if `ratings` is a `VoteTable`.
    bootstraps : int, default=0
        If not 0, the number of resamples (100 to 100,000) that give the interval and
        the standard error.
    seed : int, default=0
        Seed of the bootstrap.
    work : TaskContext, optional
        Receives progress and can cancel the bootstrap.

    Returns
    -------
    Coefficient
        Alpha, or NaN with a `reason` if it is undefined.
    """
    check_bootstraps(bootstraps)
    votes = to_vote_table(ratings, scale)
    points, tally = compute_grade_points(votes, weights, AlphaWeights), votes.tally.paired
    n = tally.frequencies.sum()
    if not n:
        return make_no_pairs_result()
    totals = sum_by_group(tally.codes, tally.counts * tally.frequencies[tally.rows], len(points))
    if np.count_nonzero(totals) < 2:
        return make_single_grade_result(n)
    shares = totals / totals.sum()
    if weights == "ordinal":
        points = compute_midranks(shares)
    disagreement = sum_pair_distances(tally, points, weights) / (tally.sizes - 1)
    distances = compute_mean_distances(shares, points, weights)
    chance_disagreement = tally.sum_by_row(distances[tally.codes])
    estimate = _estimate_alpha(disagreement, chance_disagreement, tally.sizes, tally.frequencies)
    value, error = 1 - (1 - estimate.value) * (1 - 1 / totals.sum()), estimate.error
    interval = compute_t_interval(value, error, n)
    if bootstraps and len(alphas := _bootstrap_alpha(tally, points, weights, bootstraps, seed, work)):
        alphas.sort()
        tail_count = int(0.025 * len(alphas))
        interval, error = (alphas[tail_count], alphas[-1 - tail_count]), float(alphas.std())
    return build_coefficient(value, error, interval, n, estimate.disagreeing_count, 1 / float(1 - shares @ shares))


def check_bootstraps(bootstraps: int) -> None:
    if bootstraps and not MIN_BOOTSTRAPS <= bootstraps <= MAX_BOOTSTRAPS:
        raise DataError(tr("Ask for {low} to {high} bootstraps.", low=MIN_BOOTSTRAPS, high=MAX_BOOTSTRAPS))


def kendall_w(ratings: Ratings, scale: Scale = None) -> Coefficient:
    """Return Kendall's coefficient of concordance W, from 0 to 1, corrected for ties.

    Parameters
    ----------
    ratings : VoteTable or array-like of shape (n_samples, n_experts)
        Votes on an ordered scale. In an array, None, NaN and "" are missing.
    scale : sequence, optional
        All grades in order. Must be None if `ratings` is a `VoteTable`.

    Returns
    -------
    Coefficient
        W with its 95% interval, or NaN with a `reason` if it is undefined.
    """
    votes = to_vote_table(ratings, scale)
    votes.need_order()
    samples, experts, codes = votes.named_pairs()
    if not len(samples):
        return make_no_pairs_result()
    sizes, grade_count = np.bincount(samples).astype(float), len(votes.points)
    n, expert_vote_counts = len(sizes), np.bincount(experts)
    cells = experts * grade_count + codes
    if len(expert_vote_counts) * grade_count <= 4 * len(cells):
        counts = np.bincount(cells, minlength=len(expert_vote_counts) * grade_count)
        cell_experts = np.arange(len(expert_vote_counts)).repeat(grade_count)
    else:
        used_cells, cells, counts = np.unique(cells, return_inverse=True, return_counts=True)
        cell_experts = used_cells // grade_count
    expert_ranks = compute_midranks(counts) - (expert_vote_counts.cumsum() - expert_vote_counts)[cell_experts]
    ranks = (expert_ranks / expert_vote_counts[cell_experts] - 0.5)[cells]
    squares = sum_by_group(samples, ranks**2, n)
    if not squares.any():
        return Coefficient(n=n, reason=tr("No expert tells any two samples apart."))
    disagreement = 2 * (sizes * squares - sum_by_group(samples, ranks, n) ** 2) / (sizes - 1)
    chance_disagreement = squares + sizes * squares.sum() / len(samples)
    estimate = _estimate_alpha(np.where(disagreement < 1e-12, 0, disagreement), chance_disagreement, sizes, np.ones(n))
    slope = 1 - n / len(samples)
    value, error = max(0.0, 1 - slope * (1 - estimate.value)), slope * estimate.error
    return build_coefficient(
        value, error, compute_t_interval(value, error, n), n, estimate.disagreeing_count, slope, 0.0
    )


def _estimate_alpha(
    disagreement: Floats, chance_disagreement: Floats, sizes: Floats, frequencies: Floats
) -> _AlphaEstimate:
    """Estimate alpha from each row's observed and chance disagreement, summed over its votes."""
    n_votes = frequencies @ sizes
    observed, chance = frequencies @ disagreement / n_votes, frequencies @ chance_disagreement / n_votes
    disagreement_ratio = float(observed / chance)
    expected = observed * (1 - 1 / n_votes) * sizes
    influences = 2 * disagreement_ratio * (chance_disagreement - chance * sizes) - (disagreement - expected)
    error = compute_standard_error(influences, frequencies) * frequencies.sum() / n_votes / chance
    return _AlphaEstimate(1 - disagreement_ratio, float(error), frequencies[disagreement > 0].sum())


def _bootstrap_alpha(
    tally: VoteCounts, points: Floats, weights: AlphaWeights, bootstrap_count: int, seed: int, context: TaskContext
) -> Floats:
    """Return alpha for each resample in which it is defined, batched as matrix products."""
    sizes, row_count = tally.sizes, len(tally.sizes)
    table = _build_count_matrix(tally, len(points))
    disagreement = sum_pair_distances(tally, points, weights) / (sizes - 1)
    rng, n = np.random.Generator(np.random.SFC64(seed % 2**64)), int(tally.frequencies.sum())
    use_multinomial = row_count * _SAMPLES_PER_MULTINOMIAL_DRAW < n
    sample_rows = np.arange(row_count).repeat(tally.frequencies.astype(int))
    batch_size = max(1, _CELLS_PER_BATCH // max(row_count if use_multinomial else n, table.shape[1]))
    alphas = []
    for start in range(0, bootstrap_count, batch_size):
        context.report_progress(start / bootstrap_count)
        size = min(batch_size, bootstrap_count - start)
        if use_multinomial:
            row_counts = rng.multinomial(n, tally.frequencies / n, size).astype(float)
        else:
            drawn_rows = sample_rows.take(_draw_indices(n, size * n, rng)).reshape(size, n)
            drawn_rows += row_count * np.arange(size)[:, None]
            row_counts = np.bincount(drawn_rows.ravel(), minlength=size * row_count).astype(float)
            row_counts = row_counts.reshape(size, row_count)
        totals, n_votes = row_counts @ table, row_counts @ sizes
        shares = totals / n_votes[:, None]
        if weights == "ordinal":
            # Each resample has its own ranks, and therefore its own distances.
            points = compute_midranks(shares)
            pairs = row_counts / (sizes - 1)
            squares = (((pairs * sizes) @ table) * points**2).sum(axis=1)
            observed = 2 * (squares - np.einsum("ij,ij->i", pairs, (points @ table.T) ** 2))
        else:
            observed = row_counts @ disagreement
        chance = (shares * compute_mean_distances(shares, points, weights)).sum(axis=1) * n_votes
        is_defined = shares.max(axis=1) < 1
        alphas.append(1 - (observed * (1 - 1 / n_votes))[is_defined] / chance[is_defined])
    return np.concatenate(alphas)


def _draw_indices(end: int, count: int, rng: np.random.Generator) -> Array:
    """Return `count` random indices in `range(end)`.

    This takes half the time of `rng.integers`, with a bias of only end / 2³².
    """
    bits = rng.bit_generator.random_raw(count // 2 + 1).view(np.uint32)[:count].astype(np.int64)
    bits *= end
    bits >>= 32
    return bits


def _build_count_matrix(tally: VoteCounts, grade_count: int) -> Array:
    """Return the (rows, grades) vote counts of `tally`; sparse if most entries are zero."""
    shape = len(tally.sizes), grade_count
    if shape[0] * grade_count > max(8 * len(tally.rows), _CELLS_PER_BATCH):
        from scipy.sparse import csr_array

        sparse: Array = csr_array((tally.counts, (tally.rows, tally.codes)), shape)
        return sparse
    table = np.zeros(shape)
    table[tally.rows, tally.codes] = tally.counts
    return table
