"""Softmax regression with one non-negative weight per source and one bias per class."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.blas import single_threaded_blas

# Makes the biases identifiable: they could otherwise all shift by a constant.
_BIAS_PENALTY = 1e-3
_MAX_STEPS = 60
# Limiting the weights released from zero per step keeps the linear systems small on spectra.
_MAX_RELEASED_WEIGHTS = 100


class SoftmaxFit(NamedTuple):
    weights: Floats
    biases: Floats
    loss: float


def compute_softmax(scores: Floats) -> Floats:
    """Return probabilities from `scores` of shape (classes, samples)."""
    probabilities: Floats = np.exp(scores - scores.max(axis=0))
    probabilities /= probabilities.sum(axis=0)
    return probabilities


@single_threaded_blas
def fit_softmax(
    terms: Floats,
    classes: Ints,
    sample_weights: Floats,
    penalty: float,
    initial_fit: SoftmaxFit | None = None,
    context: TaskContext = DEFAULT_CONTEXT,
) -> SoftmaxFit:
    """Minimize the weighted log loss plus `penalty` / 2 times the sum of squared weights.

    `terms` has shape (sources, classes, samples). The problem is small and convex, so an active-set Newton method
    converges in about ten steps.
    """
    n_sources, n_classes, n_samples = terms.shape
    flat_terms = terms.reshape(n_sources, n_classes * n_samples)
    true_index = (classes, np.arange(n_samples))
    ridge = np.repeat([penalty, _BIAS_PENALTY], [n_sources, n_classes])
    lower_bounds = np.repeat([0, -np.inf], [n_sources, n_classes])

    def evaluate_loss(parameters: Floats) -> tuple[float, Floats]:
        scores = (parameters[:n_sources] @ flat_terms).reshape(n_classes, -1) + parameters[n_sources:, None]
        probabilities = compute_softmax(scores)
        # The largest probability cannot underflow.
        losses = scores.max(axis=0) - np.log(probabilities.max(axis=0)) - scores[true_index]
        return float((sample_weights * losses).sum() + ridge @ parameters**2 / 2), probabilities

    parameters = np.zeros(len(ridge)) if initial_fit is None else np.append(initial_fit.weights, initial_fit.biases)
    loss, probabilities = evaluate_loss(parameters)
    for _ in range(_MAX_STEPS):
        context.raise_if_cancelled()
        residuals = probabilities * sample_weights
        residuals[true_index] -= sample_weights
        gradient = np.append(flat_terms @ residuals.ravel(), residuals.sum(axis=1)) + ridge * parameters
        releasable = np.flatnonzero((parameters == lower_bounds) & (gradient < 0))
        released = releasable[np.argsort(gradient[releasable], kind="stable")[:_MAX_RELEASED_WEIGHTS]]
        free = np.sort(np.append(np.flatnonzero(parameters > lower_bounds), released))
        hessian = _compute_hessian(terms[free[:-n_classes]], probabilities, sample_weights) + np.diag(ridge[free])
        step = np.zeros_like(parameters)
        step[free] = _solve_bounded_step(hessian, gradient[free], (lower_bounds - parameters)[free], context)
        slope = float(gradient @ step)
        if -slope < 1e-7 * (1 + loss):
            break
        for step_length in 0.5 ** np.arange(30):
            candidate = np.maximum(parameters + step_length * step, lower_bounds)
            candidate_loss, candidate_probabilities = evaluate_loss(candidate)
            if candidate_loss <= loss + 1e-4 * step_length * slope:
                break
        else:
            break
        parameters, loss, probabilities = candidate, candidate_loss, candidate_probabilities
    return SoftmaxFit(parameters[:n_sources], parameters[n_sources:], loss)


def _compute_hessian(terms: Floats, probabilities: Floats, sample_weights: Floats) -> Floats:
    """Return the Hessian of the log loss over the weights, then the biases. Overwrites `terms`."""
    masses = probabilities * sample_weights
    roots = np.sqrt(masses)
    terms -= np.einsum("fcs,cs->fs", terms, probabilities)[:, None]
    terms *= roots
    flat_terms = terms.reshape(len(terms), probabilities.size)
    cross_block = np.einsum("fcs,cs->fc", terms, roots)
    biases = np.diag(masses.sum(axis=1)) - masses @ probabilities.T
    return np.block([[flat_terms @ flat_terms.T, cross_block], [cross_block.T, biases]])


def _solve_bounded_step(hessian: Floats, gradient: Floats, lower_bounds: Floats, context: TaskContext) -> Floats:
    """Minimize the quadratic model, fixing each variable that reaches its lower bound."""
    step = np.zeros_like(gradient)
    free = np.ones(len(step), dtype=bool)
    while True:
        context.raise_if_cancelled()
        target = step.copy()
        target[free] -= np.linalg.solve(hessian[np.ix_(free, free)], (gradient + hessian @ step)[free])
        crossing = np.flatnonzero(target < lower_bounds)
        if not len(crossing):
            return target
        # Clipping fixes many variables at once, but only a step to the first bound guarantees descent.
        clipped = np.maximum(target, lower_bounds)
        if (gradient + hessian @ (clipped + step) / 2) @ (clipped - step) < 0:
            step = clipped
        else:
            step_fractions = (lower_bounds - step)[crossing] / (target - step)[crossing]
            step = np.maximum(step + step_fractions.min() * (target - step), lower_bounds)
            crossing = crossing[step_fractions == step_fractions.min()]
            step[crossing] = lower_bounds[crossing]
        free[crossing] = False
