"""Principal components of the sample means, with confidence ellipses, and the Tucker-1 model."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from gradestudio.core.arrays import Floats
from gradestudio.methods.sensory.anova import SIGNIFICANCE_LEVEL
from gradestudio.methods.sensory.cells import divide_or_nan

_ELLIPSE_POINT_COUNT = 49


@dataclass(frozen=True, eq=False)
class ProfilePca:
    """The first two principal components of the samples' mean profiles."""

    scores: Floats
    """Shape (samples, 2)."""
    loadings: Floats
    """Shape (attributes, 2), with columns of unit length."""
    explained_variance: Floats
    """The share of each component."""
    ellipses: Floats
    """Shape (samples, points, 2): Hotelling's 95% region of each sample; NaN with fewer than 3 experts."""


@dataclass(frozen=True, eq=False)
class TuckerModel:
    """The first two components of all experts' profiles side by side."""

    correlation_loadings: Floats
    """Shape (experts, attributes, 2); NaN for constant or absent scores."""
    explained_variance: Floats


def fit_profile_pca(means: Floats, adjusted_scores: Floats) -> ProfilePca:
    """Return the PCA of `means`, of shape (samples, attributes).

    `adjusted_scores` has shape (samples, experts, attributes): each expert's mean scores, less the expert's level.
    """
    scores, loadings, explained_variance = _decompose_matrix(center_columns(means))
    expert_counts = (~np.isnan(adjusted_scores)).any(axis=2).sum(axis=1)
    deviations = np.nan_to_num(adjusted_scores - means[:, None]) @ loadings
    # The experts' levels were estimated from the same scores, which takes one sample's degrees of freedom.
    df = (expert_counts - 1) * (1 - 1 / max(len(means), 2))
    variances, axes = np.linalg.eigh(deviations.mT @ deviations)
    critical_f = special.fdtri(2, expert_counts - 2, 1 - SIGNIFICANCE_LEVEL)
    factors = divide_or_nan(2 * (expert_counts - 1) * critical_f, expert_counts * (expert_counts - 2) * df)
    radii = np.sqrt(np.maximum(variances, 0) * factors[:, None])
    angles = np.linspace(0, 2 * np.pi, _ELLIPSE_POINT_COUNT)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    return ProfilePca(scores, loadings, explained_variance, scores[:, None] + (circle * radii[:, None]) @ axes.mT)


def fit_tucker_model(expert_means: Floats) -> TuckerModel:
    """Return the Tucker-1 model of `expert_means`, of shape (samples, experts, attributes)."""
    unfolded = center_columns(expert_means.reshape(len(expert_means), -1))
    scores, _, explained_variance = _decompose_matrix(unfolded)
    unit_scores = np.nan_to_num(divide_or_nan(scores, np.linalg.norm(scores, axis=0)))
    correlations = divide_or_nan(unfolded.T @ unit_scores, np.linalg.norm(unfolded, axis=0)[:, None])
    return TuckerModel(correlations.reshape(*expert_means.shape[1:], 2), explained_variance)


def center_columns(matrix: Floats) -> Floats:
    """Return `matrix` less its column means, with 0 for NaN."""
    column_means = divide_or_nan(np.nansum(matrix, axis=0), (~np.isnan(matrix)).sum(axis=0))
    centered: Floats = np.nan_to_num(matrix - column_means).round(12)
    return centered


def _decompose_matrix(centered: Floats) -> tuple[Floats, Floats, Floats]:
    """Return the scores, loadings and explained variance of two components; 0 beyond the rank of `centered`."""
    _, singular_values, components = np.linalg.svd(centered, full_matrices=False)
    rank = min(2, np.count_nonzero(singular_values > 1e-9 * singular_values[0]))
    loadings = np.zeros((centered.shape[1], 2))
    loadings[:, :rank] = components[:rank].T
    loadings *= np.sign(loadings[np.abs(loadings).argmax(axis=0), [0, 1]])
    scores = centered @ loadings
    return scores, loadings, divide_or_nan((scores**2).sum(axis=0), (centered**2).sum())
