"""Shrout and Fleiss's six intraclass correlations, by an ANOVA that allows missing votes."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.methods.agreement.distances import normalize_points
from gradestudio.methods.agreement.result import Coefficient, make_no_pairs_result, make_single_grade_result
from gradestudio.methods.agreement.votes import Ratings, Scale, sum_by_group, to_vote_table
from gradestudio.methods.intervals import wilson_interval

ICC_FORMS = ("ICC(1,1)", "ICC(2,1)", "ICC(3,1)", "ICC(1,k)", "ICC(2,k)", "ICC(3,k)")


class _MeanSquare(NamedTuple):
    """A mean square, with expectation error variance + `variance_factor` × effect variance."""

    mean: float
    df: int
    """Degrees of freedom."""
    variance_factor: float = 0.0


def icc(ratings: Ratings, scale: Scale = None) -> dict[str, Coefficient]:
    """Return the six intraclass correlations of Shrout and Fleiss.

    The first index of a form is the model. 1: each sample has its own experts. 2: an
    expert's strictness counts as disagreement. 3: it does not. The second index is 1 for
    a single vote and k for the mean of a sample's votes.

    Parameters
    ----------
    ratings : VoteTable or array-like of shape (n_samples, n_experts)
        Votes on an ordered scale. In an array, None, NaN and "" are missing.
    scale : sequence, optional
        All grades in order. Must be None if `ratings` is a `VoteTable`.

    Returns
    -------
    dict
        A `Coefficient` for each of "ICC(1,1)", "ICC(2,1)", "ICC(3,1)", "ICC(1,k)",
        "ICC(2,k)" and "ICC(3,k)".
    """
    votes = to_vote_table(ratings, scale)
    votes.need_order()
    samples, experts, codes = votes.named_pairs()
    if not len(samples):
        return dict.fromkeys(ICC_FORMS, make_no_pairs_result())
    sizes = np.bincount(samples)
    n, n_votes = len(sizes), len(samples)
    if codes.min() == codes.max():
        return dict.fromkeys(ICC_FORMS, make_single_grade_result(n))
    if n < 2:
        return dict.fromkeys(ICC_FORMS, _make_too_few_samples_result(n))
    scores = normalize_points(votes.points, votes.points)[codes]
    scores = (scores - scores.mean()) / scores.std()
    within = scores - (sum_by_group(samples, scores, n) / sizes)[samples]
    within_ss = _clip_rounding_error(within @ within, n_votes)
    variance_factor = (n_votes - sizes @ sizes / n_votes) / (n - 1)
    between = _MeanSquare(_clip_rounding_error(n_votes - within_ss, n_votes) / (n - 1), n - 1, variance_factor)
    single_iccs = [
        _compute_single_icc(n, between, _MeanSquare(within_ss / (n_votes - n), n_votes - n)),
        *_compute_two_way_iccs(samples, experts, scores, within),
    ]
    votes_per_sample = n / (1 / sizes).sum()
    average_iccs = [_apply_spearman_brown(single_icc, votes_per_sample) for single_icc in single_iccs]
    return dict(zip(ICC_FORMS, single_iccs + average_iccs, strict=True))


def _compute_two_way_iccs(samples: Ints, experts: Ints, scores: Floats, within: Floats) -> list[Coefficient]:
    """Return ICC(2,1) and ICC(3,1) by Henderson's method III.

    The sums of squares (`*_ss`) of samples and of experts are each adjusted for the other.
    """
    expert_vote_counts = np.bincount(experts)
    n, n_experts, n_votes = int(samples.max()) + 1, len(expert_vote_counts), len(samples)
    offsets = sum_by_group(experts, within, n_experts)
    effects, n_components = (
        (offsets / n, 1) if n_votes == n * n_experts else _estimate_expert_effects(samples, experts, offsets)
    )
    error_df = n_votes - n - n_experts + n_components
    if error_df < 1 or n == n_components:
        return [_make_too_few_samples_result(n)] * 2
    expert_ss = _clip_rounding_error(effects @ offsets, n_votes)
    residual_ss = _clip_rounding_error(within @ within - expert_ss, n_votes)
    unadjusted_expert_ss = sum_by_group(experts, scores, n_experts) ** 2 @ (1 / expert_vote_counts)
    sample_ss = _clip_rounding_error(n_votes - unadjusted_expert_ss - residual_ss, n_votes)
    error = _MeanSquare(residual_ss / error_df, error_df)
    rows = _MeanSquare(sample_ss / (n - n_components), n - n_components, (n_votes - n_experts) / (n - n_components))
    expert_df = n_experts - n_components
    columns = _MeanSquare(expert_ss / expert_df, expert_df, (n_votes - n) / expert_df)
    return [_compute_single_icc(n, rows, error, columns), _compute_single_icc(n, rows, error)]


def _estimate_expert_effects(samples: Ints, experts: Ints, offsets: Floats) -> tuple[Floats, int]:
    """Return the least-squares expert effects and the number of connected components.

    Two experts are connected if they share a sample.
    """
    from scipy.sparse import csr_array, diags_array
    from scipy.sparse.csgraph import connected_components
    from scipy.sparse.linalg import LinearOperator, cg

    incidence = csr_array((np.ones(len(samples)), (samples, experts)))
    sizes, expert_vote_counts = np.bincount(samples), np.bincount(experts)
    n_experts = len(expert_vote_counts)
    representatives = np.empty(len(sizes), np.intp)
    representatives[samples] = experts
    adjacency = csr_array((np.ones(len(samples)), (experts, representatives[samples])), (n_experts, n_experts))
    normal_operator = LinearOperator(
        (n_experts, n_experts), lambda x: expert_vote_counts * x - incidence.T @ (incidence @ x / sizes), dtype=float
    )
    effects, _ = cg(normal_operator, offsets, rtol=1e-10, atol=1e-9, M=diags_array(1 / expert_vote_counts))
    return effects, connected_components(adjacency, directed=False)[0]


def _compute_single_icc(
    n: int, rows: _MeanSquare, error: _MeanSquare, columns: _MeanSquare | None = None
) -> Coefficient:
    """Return the single-vote ICC with its F interval; McGraw and Wong's if `columns` is set."""
    from scipy.special import fdtri

    expert_term = columns.mean / columns.variance_factor if columns else 0.0
    error_term = error.mean * (1 - 1 / columns.variance_factor if columns else 1)
    noise = rows.variance_factor * (expert_term + error_term)

    def compute_icc(factor: float) -> float:
        signal = rows.mean * factor - error.mean
        return float(signal / (signal + noise)) if signal + noise > 0 else -np.inf

    if rows.mean == 0 and (error.mean == 0 or noise <= error.mean):
        return Coefficient(n=n, reason=tr("No expert tells any two samples apart."))
    if noise == 0:
        return Coefficient(1.0, 1 - float(wilson_interval(0, n)[1]), 1.0, n)
    value, error_df = compute_icc(1), float(error.df)
    if not np.isfinite(value):
        return _make_too_few_samples_result(n)
    if rows.mean == 0:
        return Coefficient(value, n=n)
    if columns and value > 0:
        odds = rows.variance_factor * value / (1 - value)
        first, second = odds * expert_term, odds * error_term + error.mean
        error_df = (first + second) ** 2 / (first**2 / columns.df + second**2 / error.df)
    low = compute_icc(1 / fdtri(rows.df, error_df, 0.975))
    high = compute_icc(fdtri(error_df, rows.df, 0.975))
    return Coefficient(value, min(max(low, -1.0), value), high, n)


def _apply_spearman_brown(single_icc: Coefficient, k: float) -> Coefficient:
    """Return the reliability of the mean of `k` votes, by the Spearman-Brown formula."""
    if single_icc.reason:
        return single_icc
    value, low, high = (
        float(k * correlation / (1 + (k - 1) * correlation)) if 1 + (k - 1) * correlation > 1e-9 else np.nan
        for correlation in (single_icc.value, single_icc.low, single_icc.high)
    )
    if np.isnan(value):
        return Coefficient(n=single_icc.n, reason=tr("The samples' mean votes do not differ."))
    return Coefficient(value, low, high, single_icc.n)


def _clip_rounding_error(squares: Floats | float, n_votes: int) -> float:
    """Return the sum of squares `squares`, or 0 if it is within rounding error of 0."""
    return float(squares) if squares > 1e-11 * n_votes else 0.0


def _make_too_few_samples_result(n: int) -> Coefficient:
    return Coefficient(n=n, reason=tr("Too few samples have votes of the same experts."))
