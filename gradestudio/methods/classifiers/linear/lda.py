"""Fisher's linear discriminant, with the pooled covariance shrunk towards a scaled identity."""

from functools import partial

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.calibration import fit_calibrated
from gradestudio.methods.classifiers.core.preprocessing import fit_standard_scaling
from gradestudio.methods.classifiers.core.scorer import PreprocessedData, SoftmaxPredictor, normalize_weights
from gradestudio.methods.classifiers.linear.layers import DenseLayers, compute_principal_axes
from gradestudio.methods.dataset import TrainingSet

MIN_VARIANCE = 1e-12  # With zero variance, the nearest grade mean is predicted.


def compute_grade_statistics(data: TrainingSet) -> tuple[Floats, Floats, Floats]:
    """Return the priors, the means, and residuals whose Gram matrix is the pooled covariance."""
    weights = normalize_weights(data) / len(data)
    priors = np.maximum(np.bincount(data.y, weights), 1e-300)
    sums = [weights[data.y == grade] @ data.x[data.y == grade] for grade in range(data.n_grades)]
    means = np.array(sums) / priors[:, None]
    residuals = means[data.y]
    residuals -= data.x
    residuals *= np.sqrt(weights)[:, None]
    return priors, means, residuals


def fit_scorer(data: TrainingSet, context: TaskContext, shrinkage: float) -> DenseLayers:
    priors, means, residuals = compute_grade_statistics(data)
    variances, axes = compute_principal_axes(residuals)
    isotropic_variance = max(shrinkage * variances.sum() / data.n_features, MIN_VARIANCE)
    projected_means = axes.T @ means.T
    coefficients = axes @ (projected_means / ((1 - shrinkage) * variances + isotropic_variance)[:, None])
    coefficients += (means.T - axes @ projected_means) / isotropic_variance
    return DenseLayers((coefficients,), (np.log(priors) - (means.T * coefficients).sum(axis=0) / 2,))


def fit_predictor(data: TrainingSet, seed: int, context: TaskContext, shrinkage: float) -> SoftmaxPredictor:
    prepared = PreprocessedData.from_data(data, fit_standard_scaling, context)
    return fit_calibrated(prepared, partial(fit_scorer, shrinkage=shrinkage), seed, context)
