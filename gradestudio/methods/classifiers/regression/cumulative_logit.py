"""Proportional-odds regression: P(level <= k) = sigmoid(thresholds[k] - x @ coefficients)."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.classifiers.linear.layers import apply_sigmoid

_MAX_STEPS = 50
_THRESHOLD_DAMPING = 1e-9
_MIN_PROBABILITY = 1e-12


class CumulativeLogit(NamedTuple):
    coefficients: Floats
    thresholds: Floats
    """Ascending; one fewer than the levels."""


def fit_cumulative_logit(x: Floats, levels: Ints, weights: Floats, penalty: float) -> CumulativeLogit:
    """Minimize the weighted log loss plus `penalty` / 2 times the sum of squared coefficients, by Newton's method.

    `levels` must contain each of 0, 1, ... up to its maximum.
    """
    n_columns, level_weights = x.shape[1], np.bincount(levels, weights)
    shares = np.clip(np.cumsum(level_weights)[:-1] / level_weights.sum(), _MIN_PROBABILITY, 1 - _MIN_PROBABILITY)
    parameters = np.append(np.zeros(n_columns), np.log(shares / (1 - shares)))
    ridge = np.repeat([penalty, 0.0], [n_columns, len(shares)])
    # The derivatives of each sample's upper and lower logit with respect to the parameters.
    upper_design = np.hstack([-x, levels[:, None] == np.arange(len(shares))])
    lower_design = np.hstack([-x, levels[:, None] == np.arange(1, len(shares) + 1)])

    def evaluate_loss(parameters: Floats) -> tuple[float, Floats, Floats]:
        upper = np.where(levels == len(shares), 1.0, apply_sigmoid(upper_design @ parameters))
        lower = np.where(levels == 0, 0.0, apply_sigmoid(lower_design @ parameters))
        loss = ridge @ parameters**2 / 2 - weights @ np.log(np.maximum(upper - lower, _MIN_PROBABILITY))
        return float(loss) if (np.diff(parameters[n_columns:]) >= 0).all() else np.inf, upper, lower

    loss, upper, lower = evaluate_loss(parameters)
    for _ in range(_MAX_STEPS):
        probabilities = np.maximum(upper - lower, _MIN_PROBABILITY)
        upper_slopes, lower_slopes = upper * (1 - upper) / probabilities, lower * (1 - lower) / probabilities
        derivatives = upper_design * upper_slopes[:, None] - lower_design * lower_slopes[:, None]
        gradient = ridge * parameters - weights @ derivatives
        hessian = (derivatives.T * weights) @ derivatives + np.diag(ridge + _THRESHOLD_DAMPING)
        hessian -= (upper_design.T * (weights * upper_slopes * (1 - 2 * upper))) @ upper_design
        hessian += (lower_design.T * (weights * lower_slopes * (1 - 2 * lower))) @ lower_design
        step = -np.linalg.solve(hessian, gradient)
        if -(slope := float(gradient @ step)) < 1e-9 * (1 + loss):
            break
        for step_length in 0.5 ** np.arange(30):
            candidate = evaluate_loss(parameters + step_length * step)
            if candidate[0] <= loss + 1e-4 * step_length * slope:
                break
        else:
            break
        parameters, (loss, upper, lower) = parameters + step_length * step, candidate
    return CumulativeLogit(parameters[:n_columns], parameters[n_columns:])
