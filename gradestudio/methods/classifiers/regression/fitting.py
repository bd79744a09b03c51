"""Fitting of `pls` and `kernel-ridge`, and calibration of intervals and probabilities on held-out predictions."""

from dataclasses import replace
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

from gradestudio.core.arrays import Floats
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.blas import single_threaded_blas
from gradestudio.methods.classifiers.core.calibration import fit_inverse_temperature
from gradestudio.methods.classifiers.registry.regression import MAX_COMPONENTS, MAX_LINEAR_SAMPLES, count_kernel_samples
from gradestudio.methods.classifiers.regression.cumulative_logit import fit_cumulative_logit
from gradestudio.methods.classifiers.regression.ensemble import RegressionEnsemble
from gradestudio.methods.classifiers.regression.predictors import (
    IndicatorPredictor,
    RankPredictor,
    RegressionPredictor,
    ScorePredictor,
    count_grades,
)
from gradestudio.methods.classifiers.regression.problem import RegressionProblem
from gradestudio.methods.classifiers.regression.search import SearchSpace, fit_ensemble
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.regression_metrics import detect_gross_errors
from gradestudio.methods.score_scale import INTERVAL_LEVEL

_MAX_QUANTILES = 1000
# The errors that selected the model are too small, by a fraction of about this number over the sample count.
_SELECTION_OPTIMISM = 2.0
_SPECTRAL_SELECTION_OPTIMISM = 6.0  # The search has about ten times the candidates.
# Near this sample count the search overfits, and a new spectrum often lies outside the span of the training spectra.
_SMALL_CALIBRATION_SIZE = 18.0
_MAX_OPTIMISM_FACTOR = 4.0
_TYPICAL_SCAN_COUNT = 3
_SUSPECTED_ERROR_RATIO = 2.5
_MIN_SAMPLES_FOR_OUTLIERS = 20
# Keeps the slope of the link finite when the held-out ranks separate the grades.
_LINK_PENALTY = 0.02


class ScoreModelFit(NamedTuple):
    predictor: RegressionPredictor
    problem: RegressionProblem
    held_out: Floats
    """The ensemble's held-out outputs for the samples of `problem`."""


def fit_pls_predictor(
    data: TrainingSet, seed: int, context: TaskContext, components: int, choose_preprocessing: bool
) -> RegressionPredictor:
    counts = range(components, components + 1) if components else range(1, MAX_COMPONENTS + 1)
    space = SearchSpace(counts, False, 0, choose_preprocessing, max_members=1)
    return fit_score_model(data, space, seed, context).predictor


def fit_kernel_ridge_predictor(
    data: TrainingSet, seed: int, context: TaskContext, landmarks: int, choose_preprocessing: bool
) -> RegressionPredictor:
    return fit_score_model(data, SearchSpace(range(0), True, landmarks, choose_preprocessing), seed, context).predictor


@single_threaded_blas
def fit_score_model(data: TrainingSet, space: SearchSpace, seed: int, context: TaskContext) -> ScoreModelFit:
    """Search `space` for a regression on the scores, ranks or grade indicators of `data`, and calibrate it."""
    max_sample_count = count_kernel_samples(data.n_features) if space.has_linear_ridge else MAX_LINEAR_SAMPLES
    problem = RegressionProblem.from_data(data, max_sample_count, seed)
    ensemble, held_out = fit_ensemble(problem, space, context)
    if data.scores is not None and data.has_spectrum and len(space.component_counts) != 1:
        problem, ensemble, held_out = _refit_without_outliers(problem, ensemble, held_out, space, context)
    predictor: RegressionPredictor
    levels = np.unique(problem.data.y, return_inverse=True)[1]
    if data.scores is not None:
        predictor = build_score_predictor(problem, ensemble, held_out)
    elif data.ordered:
        slope, thresholds = _fit_rank_link(problem, held_out)
        predictor = RankPredictor(data.n_features, data.grade_counts, ensemble, slope, thresholds, 1.0)
        predictor = replace(predictor, half_width=compute_half_width(problem, predictor.compute_ranks(held_out)))
    else:
        is_tested = problem.test_weights > 0
        inverse_temperature = fit_inverse_temperature(held_out[is_tested], levels[is_tested])
        predictor = IndicatorPredictor(data.n_features, data.grade_counts, ensemble, inverse_temperature)
    return ScoreModelFit(predictor, problem, held_out)


def _refit_without_outliers(
    problem: RegressionProblem, ensemble: RegressionEnsemble, held_out: Floats, space: SearchSpace, context: TaskContext
) -> tuple[RegressionProblem, RegressionEnsemble, Floats]:
    """Return the fit without the samples that have gross errors, or the arguments if there are none.

    One mistyped reference or failed scan distorts a least-squares fit and masks itself. So samples are suspected at a
    lower ratio, and the fit without them must confirm the error and predict the others better.
    """
    errors = held_out[:, 0] - problem.targets[:, 0]
    is_suspect = detect_gross_errors(errors, _SUSPECTED_ERROR_RATIO)
    if len(errors) < _MIN_SAMPLES_FOR_OUTLIERS or not is_suspect.any():
        return problem, ensemble, held_out
    inliers = problem.data.take(~is_suspect)
    if not (inliers.varies.any() and np.ptp(problem.targets[~is_suspect])):
        return problem, ensemble, held_out
    new_problem = RegressionProblem.from_data(inliers, len(inliers), problem.seed)
    new_ensemble, new_held_out = fit_ensemble(new_problem, space, context.create_subtask(1, 1))
    new_errors = new_held_out[:, 0] - new_problem.targets[:, 0]
    suspect_errors = (new_ensemble.compute_outputs(problem.data.x[is_suspect]) - problem.targets[is_suspect])[:, 0]
    is_confirmed = detect_gross_errors(np.append(new_errors, suspect_errors))[len(new_errors) :].any()
    if not is_confirmed or np.square(new_errors).sum() >= np.square(errors[~is_suspect]).sum():
        return problem, ensemble, held_out
    return replace(new_problem, rows=problem.rows[~is_suspect][new_problem.rows]), new_ensemble, new_held_out


def build_score_predictor(problem: RegressionProblem, ensemble: RegressionEnsemble, held_out: Floats) -> ScorePredictor:
    scale, scores = problem.data.score_scale, problem.targets[:, 0]
    assert scale is not None, "TrainingSet.scores requires TrainingSet.score_scale"
    quantiles = np.quantile(scores, np.linspace(0, 1, min(len(scores), _MAX_QUANTILES)), method="nearest")
    half_width = compute_half_width(problem, held_out[:, 0])
    return ScorePredictor(
        problem.data.n_features, count_grades(scale, quantiles), ensemble, half_width, scale, quantiles
    )


def compute_half_width(problem: RegressionProblem, held_out_values: Floats) -> float:
    """Return the half-width of the 95% prediction interval: the conformal quantile of the held-out errors.

    With too few samples for that quantile, the errors are taken to be normal.
    """
    errors = np.sort(np.abs(held_out_values - problem.targets[:, 0]))
    if (rank := ceil(INTERVAL_LEVEL * (len(errors) + 1))) <= len(errors):
        quantile = errors[rank - 1]
    else:
        quantile = stdtrit(len(errors), (1 + INTERVAL_LEVEL) / 2) * sqrt(np.mean(errors**2))
    min_half_width = 1e-9 * np.abs(problem.targets).max()
    factor = 1 + _SELECTION_OPTIMISM / len(errors)
    if problem.data.has_spectrum:
        sample_count = max(problem.unit_count, len(errors) / _TYPICAL_SCAN_COUNT)
        factor = 1 + _SPECTRAL_SELECTION_OPTIMISM / sample_count + (_SMALL_CALIBRATION_SIZE / sample_count) ** 2
    return float(max(quantile * min(factor, _MAX_OPTIMISM_FACTOR), min_half_width, 1e-100))


def _fit_rank_link(problem: RegressionProblem, held_out: Floats) -> tuple[float, Floats]:
    """Return the slope and thresholds that convert predicted ranks to cumulative logits."""
    levels, centre = np.unique(problem.data.y, return_inverse=True)[1], float(problem.targets.mean())
    link = fit_cumulative_logit(held_out - centre, levels, problem.weights, _LINK_PENALTY)
    if (slope := float(link.coefficients[0])) <= 0:
        # Leaving a sample out moves its prediction away from it, so without signal the slope is negative. That would
        # reverse the order; the thresholds then follow the grade frequencies alone.
        link, slope = fit_cumulative_logit(held_out[:, :0], levels, problem.weights, 0.0), 1.0
    return slope, link.thresholds + slope * centre
