"""Cohen's kappa of a square count matrix, unweighted or weighted."""

from typing import Literal

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.i18n import tr
from gradestudio.methods.intervals import (
    Estimate,
    compute_effective_size,
    make_undefined_estimate,
    round_sample_size,
    wilson_interval,
)

Weights = Literal["none", "linear", "quadratic"]

# Pseudo-samples spread over the matrix, which keep the variance positive at perfect agreement.
_PRIOR_SAMPLES = 2.0


def compute_kappa(counts: Floats, weights: Weights = "none") -> float:
    """Return kappa, or NaN if the expected disagreement is zero."""
    observed, expected = _compute_disagreements(counts, _build_penalty_matrix(len(counts), weights))
    return 1 - observed / expected if expected > 0 else np.nan


def compute_kappa_standard_error(counts: Floats, weights: Weights = "none") -> float:
    """Return the large-sample standard error of kappa, by the delta method."""
    gradient = compute_kappa_gradient(counts, weights)
    return float(np.sqrt((counts * gradient**2).sum()) / counts.sum()) if counts.any() else np.nan


def compute_kappa_gradient(counts: Floats, weights: Weights = "none") -> Floats:
    """Return the derivative of kappa with respect to each cell's share of `counts`."""
    penalties = _build_penalty_matrix(len(counts), weights)
    observed, expected = _compute_disagreements(counts, penalties)
    if expected == 0:
        return np.full(counts.shape, np.nan)
    shares = counts / counts.sum()
    expected_gradient = np.add.outer(penalties @ shares.sum(axis=0), shares.sum(axis=1) @ penalties)
    gradient: Floats = (observed * (expected_gradient / expected - 1) - penalties) / expected
    return gradient


def estimate_kappa(counts: Floats, weights: Weights = "none", effective_weight: float = 1.0) -> Estimate:
    """Return kappa with its interval; a count equals `effective_weight` independent samples.

    The interval is Wilson's for the observed disagreement, at the sample size that gives kappa's
    standard error. Unlike kappa ± 1.96 errors, it has a positive width at perfect agreement.
    """
    n = counts.sum() * effective_weight
    if n == 0:
        return make_undefined_estimate(tr("There are no samples."))
    penalties = _build_penalty_matrix(len(counts), weights)
    observed, expected = _compute_disagreements(counts, penalties)
    if expected == 0:
        return make_undefined_estimate(tr("Only one grade occurs, so agreement cannot be told from chance."))

    is_used = counts.sum(axis=0) + counts.sum(axis=1) > 0
    smoothed = counts * effective_weight + _PRIOR_SAMPLES * np.outer(is_used, is_used) / is_used.sum() ** 2
    smoothed *= n / smoothed.sum()
    smooth_observed, smooth_expected = _compute_disagreements(smoothed, penalties)
    variance = (compute_kappa_standard_error(smoothed, weights) * smooth_expected) ** 2
    # Unused grades at the ends of the scale do not affect kappa, so they must not affect its interval.
    max_penalty = float(penalties[np.ix_(is_used, is_used)].max())
    size = compute_effective_size(smooth_observed / max_penalty, variance / max_penalty**2)
    disagreement_low, disagreement_high = map(float, wilson_interval(min(observed / max_penalty, 1.0), size))
    value = 1 - observed / expected
    low, high = 1 - disagreement_high * max_penalty / expected, 1 - disagreement_low * max_penalty / expected
    return Estimate(value, min(max(low, -1.0), value), max(high, value), int(round_sample_size(n)))


def _build_penalty_matrix(n_grades: int, weights: Weights) -> Floats:
    indices = np.arange(n_grades, dtype=np.float64)
    steps: Floats = np.abs(np.subtract.outer(indices, indices))
    if weights == "none":
        return np.minimum(steps, 1.0)
    return steps ** {"linear": 1, "quadratic": 2}[weights]


def _compute_disagreements(counts: Floats, penalties: Floats) -> tuple[float, float]:
    """Return the observed mean penalty, and the one expected under independence."""
    total = float(counts.sum())
    if total == 0:
        return 0.0, 0.0
    expected = (counts.sum(axis=1) / total) @ penalties @ (counts.sum(axis=0) / total)
    return float((counts * penalties).sum() / total), float(expected)
