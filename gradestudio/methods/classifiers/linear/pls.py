"""Partial least squares regression, by the improved kernel algorithm of Dayal and MacGregor (1997).

The features are never deflated, and one fit yields the models of all smaller component counts.
"""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext

# Extraction stops when the remaining covariance, relative to the initial one, is rounding error.
_COVARIANCE_TOLERANCE = 1e-13


class PlsFit(NamedTuple):
    """A fitted PLS model. Up to sign, the arrays equal those of scikit-learn's `PLSRegression(scale=False)`."""

    x_mean: Floats
    y_mean: Floats
    x_weights: Floats
    """Shape (features, components), with orthonormal columns."""
    x_rotations: Floats
    """Shape (features, components): maps centred features to scores."""
    x_loadings: Floats
    """Shape (features, components)."""
    y_loadings: Floats
    """Shape (targets, components)."""
    score_squares: Floats
    """The weighted sum of squared training scores of each component."""

    @property
    def n_components(self) -> int:
        return len(self.score_squares)

    def compute_scores(self, x: Floats) -> Floats:
        """Return the latent scores of `x`, shape (samples, components)."""
        return (x - self.x_mean) @ self.x_rotations

    def compute_coefficients(self, n_components: int) -> tuple[Floats, Floats]:
        """Return the coefficients, shape (features, targets), and intercepts of the first `n_components`."""
        coefficients = self.x_rotations[:, :n_components] @ self.y_loadings[:, :n_components].T
        return coefficients, self.y_mean - self.x_mean @ coefficients

    def compute_vip(self, n_components: int) -> Floats:
        """Return each feature's variable importance in projection (Wold 1993). The squares have the mean 1."""
        explained = (self.score_squares * np.square(self.y_loadings).sum(axis=0))[:n_components]
        return np.asarray(
            np.sqrt(len(self.x_mean) * self.x_weights[:, :n_components] ** 2 @ explained / explained.sum())
        )

    def predict_path(self, x: Floats, max_components: int) -> Floats:
        """Return predictions with 1 to `max_components` components, shape (max_components, samples, targets).

        Counts above `n_components` repeat the last prediction.
        """
        terms = np.zeros((max_components, len(x), len(self.y_mean)))
        terms[: self.n_components] = (self.compute_scores(x).T[:, :, None] * self.y_loadings.T[:, None])[
            :max_components
        ]
        return np.cumsum(terms, axis=0) + self.y_mean


def fit_pls(x: Floats, y: Floats, max_components: int, weights: Floats | None = None) -> PlsFit:
    """Fit up to `max_components` components; fewer if `x` has a lower rank.

    `x` must be finite. `y` has shape (samples,) or (samples, targets). Both are centred, but not scaled.
    """
    y = y.reshape(len(y), -1)
    weights = np.ones(len(x)) if weights is None else weights
    x_mean, y_mean = weights @ x / weights.sum(), weights @ y / weights.sum()
    roots = np.sqrt(weights)[:, None]
    x = x - x_mean
    x *= roots
    residuals = (y - y_mean) * roots
    covariance = x.T @ residuals
    min_norm = _COVARIANCE_TOLERANCE * np.linalg.norm(x) * np.linalg.norm(residuals)
    max_components = min(max_components, len(x) - 1, x.shape[1])
    x_weights, rotations, loadings = np.zeros((3, max_components, x.shape[1]))
    y_loadings, score_squares = np.zeros((max_components, y.shape[1])), np.zeros(max_components)
    count = 0
    while count < max_components:
        if y.shape[1] == 1:
            direction = covariance[:, 0]
        else:
            direction = covariance @ np.linalg.eigh(covariance.T @ covariance)[1][:, -1]
        direction = direction - (x_weights[:count] @ direction) @ x_weights[:count]  # Removes rounding drift.
        if (norm := np.sqrt(direction @ direction)) <= min_norm:
            break
        x_weights[count] = direction / norm
        rotations[count] = x_weights[count] - (loadings[:count] @ x_weights[count]) @ rotations[:count]
        scores = x @ rotations[count]
        score_squares[count] = scores @ scores
        loadings[count] = scores @ x / score_squares[count]
        y_loadings[count] = rotations[count] @ covariance / score_squares[count]
        covariance -= loadings[count][:, None] * (y_loadings[count] * score_squares[count])
        count += 1
    x_arrays = x_weights[:count].T, rotations[:count].T, loadings[:count].T
    return PlsFit(x_mean, y_mean, *x_arrays, y_loadings[:count].T, score_squares[:count])


def cross_validate_pls(
    x: Floats, y: Floats, max_components: int, weights: Floats, folds: Ints, context: TaskContext = DEFAULT_CONTEXT
) -> Floats:
    """Return out-of-fold predictions with 1 to `max_components`, shape (max_components, samples, targets).

    `folds` holds the test fold of each sample, and must have at least two distinct values.
    """
    y = y.reshape(len(y), -1)
    predictions = np.empty((max_components, *y.shape))
    for fold in np.unique(folds):
        context.raise_if_cancelled()
        is_test = folds == fold
        fit = fit_pls(x[~is_test], y[~is_test], max_components, weights[~is_test])
        predictions[:, is_test] = fit.predict_path(x[is_test], max_components)
    return predictions
