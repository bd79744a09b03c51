"""The `auto` classifier: cross-validate candidates on the training data and blend the best."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import nnls

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.blas import single_threaded_blas
from gradestudio.methods.classifiers.core.calibration import (
    HeldOutScores,
    compute_held_out_scores,
    fit_inverse_temperature,
    subsample_rows,
)
from gradestudio.methods.classifiers.core.predictor import Predictor
from gradestudio.methods.classifiers.core.preprocessing import fit_standard_scaling
from gradestudio.methods.classifiers.core.scorer import PreprocessedData, Scorer, SoftmaxPredictor
from gradestudio.methods.classifiers.core.softmax import compute_softmax
from gradestudio.methods.classifiers.ensemble.blend import BlendScorer, ColumnSubsetScorer, ForestScorer
from gradestudio.methods.classifiers.ensemble.score_blend import ScoreBlendPredictor, compute_distance_penalties
from gradestudio.methods.classifiers.kernels import svm
from gradestudio.methods.classifiers.linear import lda, logistic
from gradestudio.methods.classifiers.registry.auto import (
    MAX_VALIDATION_SAMPLES,
    TABLE_LANDMARKS,
    TARGET_TEST_SAMPLES,
    AutoCandidate,
    list_candidates,
)
from gradestudio.methods.classifiers.registry.runtime import TableShape
from gradestudio.methods.classifiers.regression import kernel_discriminant
from gradestudio.methods.classifiers.regression.ensemble import format_model_key
from gradestudio.methods.classifiers.regression.fitting import ScoreModelFit, fit_score_model
from gradestudio.methods.classifiers.regression.search import SearchSpace
from gradestudio.methods.classifiers.trees import boosting, random_forest
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.spectra.predictor import PreprocessedPredictor

# Ridge term, in misclassified samples: much smaller differences do not favour a candidate.
_BLEND_RIDGE = 3.0
_MIN_BLEND_WEIGHT = 0.05
_TREE_MODELS = ("extra-trees", "boosting")


class _BlendParameters(NamedTuple):
    weights: Floats
    """The classifiers' weights among themselves; all 0 if only the score model is selected."""
    inverse_temperatures: Floats
    regression_weight: float
    inverse_temperature: float


@single_threaded_blas
def fit_predictor(data: TrainingSet, seed: int, context: TaskContext, blend: bool) -> Predictor:
    """Cross-validate the candidates, then refit those with a non-zero weight on all of `data`.

    Score models compete on an ordered scale and on feature blocks. They alone model a score of a spectrum.
    """
    if not (data.ordered or data.blocks or data.scores is not None):
        return _fit_blend(data, None, seed, context, blend)
    space = SearchSpace(max_members=SearchSpace.max_members if blend else 1)
    if not data.blocks:
        space = replace(space, component_counts=range(0), max_landmarks=TABLE_LANDMARKS)
    if data.scores is not None and data.has_spectrum:
        return fit_score_model(data, space, seed, context).predictor
    split = 0.6 if data.has_spectrum else 0.2
    score_fit = fit_score_model(data, space, seed, context.create_subtask(0, split))
    return _fit_blend(data, score_fit, seed, context.create_subtask(split, 1), blend)


def _fit_blend(
    data: TrainingSet, score_fit: ScoreModelFit | None, seed: int, context: TaskContext, blend: bool
) -> Predictor:
    """Blend the classifiers with any score model. They get the preprocessing of its best member."""
    transform = score_fit.predictor.ensemble.members[0].encoder.transform if score_fit else None
    prepared = PreprocessedData.from_data(
        transform.transform_data(data) if transform else data, fit_standard_scaling, context
    )
    shape = TableShape.from_data(prepared.data)
    candidates = list_candidates(shape, has_embedding=bool(_find_embedding_columns(prepared).any()))
    learners = [_build_learner(candidate, prepared, seed) for candidate in candidates]
    validation_learners = [
        partial(learners[index], **candidate.validation_settings) for index, candidate in enumerate(candidates)
    ]
    subtask = context.create_subtask(0, 0.6)
    held_out = compute_held_out_scores(
        prepared.data, validation_learners, TARGET_TEST_SAMPLES, seed, subtask, MAX_VALIDATION_SAMPLES
    )
    score_probabilities = score_fit and _predict_held_out(score_fit, data, data.order[held_out.rows], context)
    parameters = _fit_blend_parameters(held_out, score_probabilities, data, blend)
    if not (selected := np.flatnonzero(parameters.weights).tolist()):
        assert score_fit, "all classifier weights are 0 without a score model"
        return score_fit.predictor
    tasks = [partial(learners[index], prepared.data) for index in selected]
    members = dict(replace(context.create_subtask(0.6, 1), executor=None).run_tasks(tasks))
    steps = transform.pipelines[0].steps if transform else ()
    scorer = BlendScorer(
        tuple(format_model_key(candidates[index].name, steps) for index in selected),
        tuple(members[index] for index in range(len(selected))),
        parameters.weights[selected],
        parameters.inverse_temperatures[selected],
    )
    keeps_regression = parameters.regression_weight > 0 or data.ordered or data.scores is not None
    inverse_temperature = 1.0 if keeps_regression else parameters.inverse_temperature
    predictor: Predictor = SoftmaxPredictor(*prepared.predictor_fields, scorer, inverse_temperature)
    if transform:
        predictor = PreprocessedPredictor(data.n_features, data.grade_counts, transform, predictor)
    if not (score_fit and keeps_regression):
        return predictor
    regression = score_fit.predictor
    return ScoreBlendPredictor(
        data.n_features,
        regression.grade_counts,
        predictor,
        regression,
        parameters.regression_weight,
        parameters.inverse_temperature,
        bool(data.ordered),
    )


def _predict_held_out(score_fit: ScoreModelFit, data: TrainingSet, rows: Ints, context: TaskContext) -> Floats:
    """Return the score model's held-out probabilities for `rows`, shape (trained grades, rows)."""
    predictor, indices = score_fit.predictor, np.full(len(data), -1)
    indices[score_fit.problem.rows] = np.arange(len(score_fit.held_out))
    outputs, is_unfitted = score_fit.held_out[indices[rows]], indices[rows] < 0
    outputs[is_unfitted] = predictor.predict_outputs(data.x[rows[is_unfitted]], context)
    return predictor.compute_probabilities(outputs).T[data.grade_counts > 0]


def compute_blend_weights(errors: Floats) -> Floats:
    """Return the weights, summing to 1, that minimize the squared sum of the blended `errors`.

    `errors` has shape (candidates, residuals). Weights below `_MIN_BLEND_WEIGHT` are set to 0.
    """
    gram = errors @ errors.T + _BLEND_RIDGE * np.eye(len(errors))
    active = np.arange(len(errors))
    while True:
        # For w >= 0, the minimizer of w'Gw with sum(w) = 1 is proportional to the minimizer of w'Gw - 2 sum(w), which
        # is a non-negative least-squares problem.
        cholesky_factor = np.linalg.cholesky(gram[np.ix_(active, active)])
        weights = nnls(cholesky_factor.T, np.linalg.solve(cholesky_factor, np.ones(len(active))))[0]
        weights /= weights.sum()
        if weights.min() >= _MIN_BLEND_WEIGHT:
            return np.bincount(active, weights, len(errors)).astype(np.float64)
        active = np.delete(active, weights.argmin())


def _fit_blend_parameters(
    held_out: HeldOutScores, score_probabilities: Floats | None, data: TrainingSet, blend: bool
) -> _BlendParameters:
    """Minimize the Brier score of the blend; on an ordered scale, plus its ranked probability score."""
    if not held_out.scores:  # Too few samples to hold any out: use the first candidate.
        return _BlendParameters(np.ones(1), np.ones(1), 0.0, 1.0)
    inverse_temperatures = np.array([fit_inverse_temperature(scores, held_out.grades) for scores in held_out.scores])
    members = [compute_softmax(inverse_temperatures[index] * scores.T) for index, scores in enumerate(held_out.scores)]
    probabilities = np.stack(members if score_probabilities is None else [*members, score_probabilities])
    errors = probabilities - (np.arange(probabilities.shape[1])[:, None] == held_out.grades)
    if data.ordered:  # Cumulative errors grow with the distance from the true grade, so a near miss costs less.
        errors = np.concatenate([errors, np.cumsum(errors, axis=1)], axis=1)
    errors = errors.reshape(len(errors), -1)
    weights = compute_blend_weights(errors) if blend else np.eye(len(errors))[(errors**2).sum(axis=1).argmin()]
    log_probabilities = np.log(np.tensordot(weights, probabilities, 1) + 1e-300)
    if data.ordered:
        grades = np.flatnonzero(data.grade_counts)
        log_probabilities -= compute_distance_penalties(np.exp(log_probabilities), grades, data.grade_counts[grades])
    inverse_temperature = fit_inverse_temperature(log_probabilities.T, held_out.grades)
    weights, regression_weight = weights[: len(members)], float(weights[len(members) :].sum())
    return _BlendParameters(
        weights / (weights.sum() or 1), inverse_temperatures, regression_weight, inverse_temperature
    )


def _build_learner(candidate: AutoCandidate, prepared: PreprocessedData, seed: int) -> partial[Scorer]:
    """Return the learner of `candidate`. Trees get no embedding if there are other features.

    The information of an embedding is spread over all dimensions, which splits on one dimension use poorly.
    """
    shape, columns = TableShape.from_data(prepared.data), None
    is_embedding = _find_embedding_columns(prepared)
    if candidate.name == "kernel-ridge":
        return partial(kernel_discriminant.fit_scorer, is_embedding, seed)
    if candidate.name in _TREE_MODELS and is_embedding.any() and not is_embedding.all():
        columns = np.flatnonzero(~is_embedding)
        shape = shape._replace(columns=len(columns))
    max_sample_count = candidate.shrink_shape(shape).samples
    return partial(_fit_candidate, candidate.name, max_sample_count, columns, seed, **candidate.settings)


def _find_embedding_columns(prepared: PreprocessedData) -> Bools:
    blocks = (block for block in prepared.source.blocks if block.kind == "embedding")
    return np.isin(prepared.preprocessor.sources, [feature for block in blocks for feature in block.features])


def _fit_candidate(
    name: str,
    max_sample_count: int,
    columns: Ints | None,
    seed: int,
    data: TrainingSet,
    context: TaskContext,
    **settings: Any,
) -> Scorer:
    """Fit the classifier `name` on about `max_sample_count` rows of `data`, and on all or the given `columns`."""
    if columns is not None:
        subset = data.with_features(columns)
        subset = replace(subset, x=np.ascontiguousarray(subset.x))
        return ColumnSubsetScorer(
            columns, _fit_candidate(name, max_sample_count, None, seed, subset, context, **settings)
        )
    data = subsample_rows(data, max_sample_count, seed)
    if name == "extra-trees":
        return ForestScorer(random_forest.grow_forest(data, context, seed, use_extra_trees=True, **settings))
    if name == "boosting":
        return boosting.fit_scorer(data, context, seed, **settings)
    scorer: Scorer = {"svm": svm, "logistic": logistic, "lda": lda}[name].fit_scorer(data, context, **settings)
    return scorer
