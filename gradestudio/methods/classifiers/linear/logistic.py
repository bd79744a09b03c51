"""Multinomial logistic regression with a ridge penalty."""

from functools import partial

import numpy as np
from scipy.optimize import minimize

from gradestudio.core.arrays import Floats
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.calibration import fit_calibrated
from gradestudio.methods.classifiers.core.preprocessing import fit_standard_scaling
from gradestudio.methods.classifiers.core.scorer import PreprocessedData, SoftmaxPredictor, normalize_weights
from gradestudio.methods.classifiers.core.softmax import compute_softmax
from gradestudio.methods.classifiers.linear.layers import DenseLayers, compute_principal_axes
from gradestudio.methods.dataset import TrainingSet

_MAX_ITERATIONS = 200


def fit_scorer(data: TrainingSet, context: TaskContext, c: float) -> DenseLayers:
    """Minimize the weighted log loss plus the sum of squared coefficients divided by `2 * c`.

    The optimization runs in whitened coordinates, where correlated features do not slow it down.
    """
    weights, centre = normalize_weights(data), data.x.mean(axis=0)
    eigenvalues, axes = compute_principal_axes(data.x - centre)
    curvature = 0.1 / data.n_grades  # Approximate per-sample curvature near the optimum.
    scales = 1 / np.sqrt(curvature * np.append(eigenvalues, len(data)) + 1 / c)
    axes = axes * scales[:-1]
    inputs = np.vstack([(data.x @ axes - centre @ axes).T, np.full(len(data), scales[-1])])
    ridge = np.append(scales[:-1] ** 2 / c, 0)
    true_index = data.y, np.arange(len(data))

    def compute_loss_and_gradient(parameters: Floats) -> tuple[float, Floats]:
        context.raise_if_cancelled()
        coefficients = parameters.reshape(data.n_grades, -1)
        probabilities = compute_softmax(coefficients @ inputs)
        loss = (ridge * coefficients**2).sum() / 2 - weights @ np.log(probabilities[true_index] + 1e-300)
        probabilities[true_index] -= 1
        probabilities *= weights
        return loss, (probabilities @ inputs.T + ridge * coefficients).ravel()

    initial_parameters, options = np.zeros(data.n_grades * len(inputs)), {"maxiter": _MAX_ITERATIONS, "ftol": 1e-7}
    result = minimize(compute_loss_and_gradient, initial_parameters, jac=True, method="L-BFGS-B", options=options)
    solution = result.x.reshape(data.n_grades, -1).T
    coefficients = axes @ solution[:-1]
    return DenseLayers((coefficients,), (solution[-1] * scales[-1] - centre @ coefficients,))


def fit_predictor(data: TrainingSet, seed: int, context: TaskContext, c: float) -> SoftmaxPredictor:
    prepared = PreprocessedData.from_data(data, fit_standard_scaling, context)
    return fit_calibrated(prepared, partial(fit_scorer, c=c), seed, context)
