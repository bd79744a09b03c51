"""The `ordinal` classifier: proportional-odds logistic regression with a cross-validated ridge penalty."""

from dataclasses import replace

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.blas import single_threaded_blas
from gradestudio.methods.classifiers.linear.layers import DenseLayers, compute_principal_axes
from gradestudio.methods.classifiers.registry.regression import MAX_ORDINAL_AXES, count_kernel_samples
from gradestudio.methods.classifiers.regression.cumulative_logit import CumulativeLogit, fit_cumulative_logit
from gradestudio.methods.classifiers.regression.ensemble import EnsembleMember, RegressionEnsemble
from gradestudio.methods.classifiers.regression.fitting import build_score_predictor, compute_half_width
from gradestudio.methods.classifiers.regression.predictors import RankPredictor, RegressionPredictor
from gradestudio.methods.classifiers.regression.problem import RegressionProblem
from gradestudio.methods.classifiers.regression.search import SearchSpace, fit_ensemble
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.score_scale import compute_bin_probabilities

_MAX_SCORE_LEVELS = 30
# Relative to columns with a total variance of 1, strongest first.
_PENALTIES = np.geomspace(100, 1e-8, 11)
_MAX_STEPS_WITHOUT_IMPROVEMENT = 2


@single_threaded_blas
def fit_predictor(
    data: TrainingSet, seed: int, context: TaskContext, choose_preprocessing: bool
) -> RegressionPredictor:
    """Fit the ordered grades of `data`, or its scores cut into at most `_MAX_SCORE_LEVELS` levels."""
    if not data.ordered and data.scores is None and data.n_grades > 2:
        raise DataError(tr("Ordinal regression needs ordered grades. Set their order, or choose another classifier."))
    problem = RegressionProblem.from_data(replace(data, ordered=True), count_kernel_samples(data.n_features), seed)
    # Linear ridge regression selects the preprocessing, in closed form.
    space = SearchSpace(range(0), True, 0, choose_preprocessing, max_members=1)
    encoder = fit_ensemble(problem, space, context.create_subtask(0, 0.3))[0].members[0].encoder
    columns = encoder.encode_features(problem.data.x)
    means = columns.mean(axis=0)
    eigenvalues, axes = compute_principal_axes(columns - means)
    axes = axes[:, -MAX_ORDINAL_AXES:] / np.sqrt(max(eigenvalues.sum(), 1e-100) / len(columns))
    x, levels = (columns - means) @ axes, _assign_levels(problem)
    penalty, held_out = _search_penalty(problem, x, levels, context.create_subtask(0.3, 1))
    link, level_values = _fit_levels(x, levels, problem.targets[:, 0], problem.weights, penalty)
    coefficients = axes @ link.coefficients[:, None]
    biases = -means @ coefficients

    def build_ensemble(scorer: DenseLayers) -> RegressionEnsemble:
        return RegressionEnsemble((EnsembleMember("ordinal", encoder, scorer),), np.ones(1))

    if data.scores is None:
        ensemble, half_width = (
            build_ensemble(DenseLayers((coefficients,), (biases,))),
            compute_half_width(problem, held_out),
        )
        return RankPredictor(data.n_features, data.grade_counts, ensemble, 1.0, link.thresholds, half_width)
    # The expected score is the lowest level's value plus each increment times the probability of exceeding its level.
    layer_weights = np.repeat(coefficients, len(link.thresholds), axis=1), np.diff(level_values)[:, None]
    scorer = DenseLayers(layer_weights, (biases - link.thresholds, level_values[:1]))
    return build_score_predictor(problem, build_ensemble(scorer), held_out[:, None])


def _assign_levels(problem: RegressionProblem) -> Ints:
    """Return a level per sample that does not decrease with its target. Continuous scores get equal-width levels."""
    targets = problem.targets[:, 0]
    if problem.data.scores is not None and len(np.unique(targets)) > _MAX_SCORE_LEVELS:
        targets = np.rint((targets - targets.min()) / np.ptp(targets) * (_MAX_SCORE_LEVELS - 1))
    return np.unique(targets, return_inverse=True)[1].astype(np.int64)


def _fit_levels(
    x: Floats, levels: Ints, targets: Floats, weights: Floats, penalty: float
) -> tuple[CumulativeLogit, Floats]:
    """Return the fit on the `levels` that occur, and the mean target of each."""
    levels = np.unique(levels, return_inverse=True)[1]
    level_values = np.bincount(levels, weights * targets) / np.bincount(levels, weights)
    return fit_cumulative_logit(x, levels, weights, penalty), level_values.astype(np.float64)


def _search_penalty(problem: RegressionProblem, x: Floats, levels: Ints, context: TaskContext) -> tuple[float, Floats]:
    """Return the penalty with the lowest cross-validated error of the expected target, and its held-out predictions."""
    test_masks = [problem.folds % 5 == fold for fold in np.unique(problem.folds % 5)]
    held_out, best_index = np.empty((len(_PENALTIES), len(x))), 0
    for index, penalty in enumerate(_PENALTIES.tolist()):
        context.report_progress(index / len(_PENALTIES))
        for is_test in test_masks:
            context.raise_if_cancelled()
            rows = ~is_test
            link, values = _fit_levels(x[rows], levels[rows], problem.targets[rows, 0], problem.weights[rows], penalty)
            logits = link.thresholds - (x[is_test] @ link.coefficients)[:, None]
            held_out[index, is_test] = compute_bin_probabilities(logits) @ values
        best_index = int(problem.compute_errors(held_out[: index + 1, :, None]).argmin())
        if index - best_index >= _MAX_STEPS_WITHOUT_IMPROVEMENT:
            break
    return float(_PENALTIES[best_index]), held_out[best_index]
