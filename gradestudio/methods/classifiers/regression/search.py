"""The search over preprocessing, PLS components, kernels and penalties, and the averaging of the best candidates."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.linear.layers import DenseLayers
from gradestudio.methods.classifiers.linear.pls import cross_validate_pls, fit_pls
from gradestudio.methods.classifiers.registry.regression import MAX_COMPONENTS, MAX_LANDMARKS, count_search_samples
from gradestudio.methods.classifiers.regression.encoding import FeatureEncoder, Steps, list_preprocessing_candidates
from gradestudio.methods.classifiers.regression.ensemble import EnsembleMember, RegressionEnsemble
from gradestudio.methods.classifiers.regression.problem import RegressionFit, RegressionProblem
from gradestudio.methods.classifiers.regression.ridge import PENALTIES, RidgeSolver

# A concentration is a nearly linear function of a spectrum, so its kernels are wider.
_CALIBRATION_GAMMAS = (0.003, 0.03, 0.3)
_GAMMAS = (0.03, 0.3, 1.5)
# The prior log odds against a Gaussian kernel: it extrapolates worse than a linear model that validates equally well.
_NONLINEARITY_PENALTY = 1.0
_MIN_WEIGHT = 0.04


@dataclass(frozen=True)
class SearchSpace:
    """The candidates of a search."""

    component_counts: range = range(1, MAX_COMPONENTS + 1)
    """The PLS component counts; empty to omit PLS."""
    has_linear_ridge: bool = True
    max_landmarks: int = MAX_LANDMARKS
    """0 omits the Gaussian kernels."""
    searches_preprocessing: bool = True
    max_members: int = 5


class _Candidate(NamedTuple):
    member: EnsembleMember
    held_out: Floats
    gamma: float = 0.0
    """0 for a linear model."""
    penalty: float = 0.0


def fit_ensemble(
    problem: RegressionProblem, space: SearchSpace, context: TaskContext
) -> tuple[RegressionEnsemble, Floats]:
    """Return the average of the best candidates in `space`, and its held-out predictions for `problem`.

    On a large table the search uses a subsample, and only the best candidates are fitted on all samples.
    """
    data, context = problem.data, replace(context, executor=None)
    sequences = list_preprocessing_candidates(data) if space.searches_preprocessing else [()]
    search_problem, search_count = problem, count_search_samples(space.max_landmarks)
    if len(data) > search_count and (len(sequences) > 1 or space.max_landmarks):
        search_problem = RegressionProblem.from_data(data, search_count, problem.seed)
    tasks = [partial(_search_candidates, search_problem, space, steps) for steps in sequences]
    results = dict(context.create_subtask(0, 0.6).run_tasks(tasks))
    candidates = [candidate for index in range(len(tasks)) for candidate in results[index]]
    candidates, weights = _select_candidates(search_problem, candidates, space.max_members)
    if search_problem is not problem:
        for index, candidate in enumerate(candidates):  # Sequential, because each fit copies the table.
            context.report_progress(0.6 + 0.4 * index / len(candidates))
            candidates[index] = _refit_candidate(problem, space, candidate, context)
        candidates, weights = _select_candidates(problem, candidates, space.max_members)
    held_out = np.tensordot(weights, np.stack([candidate.held_out for candidate in candidates]), 1)
    return RegressionEnsemble(tuple(candidate.member for candidate in candidates), weights), held_out


def _search_candidates(
    problem: RegressionProblem, space: SearchSpace, steps: Steps, context: TaskContext
) -> list[_Candidate]:
    """Return the best PLS, linear ridge and Gaussian-kernel model after `steps`."""
    context.report_progress(0)
    encoder, columns = FeatureEncoder.fit(problem.data, steps)
    if not columns.shape[1]:  # `steps` removed all variation, as SNV does from spectra that differ by a factor.
        return []
    return list(_iter_candidates(problem, space, encoder, columns, context))


def _iter_candidates(
    problem: RegressionProblem, space: SearchSpace, encoder: FeatureEncoder, columns: Floats, context: TaskContext
) -> Iterator[_Candidate]:
    if space.component_counts:
        yield _build_candidate("pls", encoder, search_pls(problem, columns, space.component_counts, context))
    if not space.has_linear_ridge:
        return
    solver = RidgeSolver(problem, columns)
    yield _fit_ridge_candidate(solver, encoder, 0.0, PENALTIES, 0)
    if space.max_landmarks:
        is_calibration = problem.targets.shape[1] == 1 and problem.data.has_spectrum
        candidates = []
        for gamma in _CALIBRATION_GAMMAS if is_calibration else _GAMMAS:
            context.raise_if_cancelled()
            candidates.append(_fit_ridge_candidate(solver, encoder, gamma, PENALTIES, space.max_landmarks))
        yield min(candidates, key=lambda candidate: float(problem.compute_errors(candidate.held_out)))


def search_pls(
    problem: RegressionProblem, columns: Floats, component_counts: range, context: TaskContext
) -> RegressionFit:
    """Return the PLS fit with the lowest cross-validated error among `component_counts`."""
    targets, weights = problem.targets, problem.weights
    held_out = cross_validate_pls(columns, targets, component_counts[-1], weights, problem.folds, context)
    count = component_counts[int(problem.compute_errors(held_out[component_counts[0] - 1 :]).argmin())]
    coefficients, intercepts = fit_pls(columns, targets, count, weights).compute_coefficients(count)
    return RegressionFit(DenseLayers((coefficients,), (intercepts,)), held_out[count - 1].copy())


def _refit_candidate(
    problem: RegressionProblem, space: SearchSpace, candidate: _Candidate, context: TaskContext
) -> _Candidate:
    encoder, columns = FeatureEncoder.fit(problem.data, candidate.member.encoder.steps)
    if candidate.member.name == "pls":
        return _build_candidate("pls", encoder, search_pls(problem, columns, space.component_counts, context))
    penalties = candidate.penalty * np.array([0.1, 0.3, 1, 3])
    return _fit_ridge_candidate(RidgeSolver(problem, columns), encoder, candidate.gamma, penalties, space.max_landmarks)


def _fit_ridge_candidate(
    solver: RidgeSolver, encoder: FeatureEncoder, gamma: float, penalties: Floats, max_landmarks: int
) -> _Candidate:
    penalty, fit = solver.fit_gaussian(gamma, penalties, max_landmarks) if gamma else solver.fit_linear(penalties)
    return _build_candidate("kernel-ridge", encoder, fit)._replace(gamma=gamma, penalty=penalty)


def _build_candidate(name: str, encoder: FeatureEncoder, fit: RegressionFit) -> _Candidate:
    return _Candidate(EnsembleMember(name, encoder, fit.scorer), fit.held_out)


def _select_candidates(
    problem: RegressionProblem, candidates: Sequence[_Candidate], max_count: int
) -> tuple[list[_Candidate], Floats]:
    """Return up to `max_count` candidates, best first, with weights that sum to 1.

    A weight is proportional to the mean squared error to the power -√units. The error's relative standard error is of
    order 1 / √units, so candidates that the data cannot tell apart get similar weights.
    """
    errors = np.array([problem.compute_errors(candidate.held_out) for candidate in candidates])
    log_weights = -np.sqrt(problem.unit_count) * np.log(errors + 1e-300)
    log_weights -= _NONLINEARITY_PENALTY * np.array([candidate.gamma > 0 for candidate in candidates])
    ranking = np.argsort(-log_weights, kind="stable")[:max_count]
    weights = np.exp(log_weights[ranking] - log_weights.max())
    weights = weights[weights >= _MIN_WEIGHT * weights.sum()]
    return [candidates[index] for index in ranking[: len(weights)]], weights / weights.sum()
