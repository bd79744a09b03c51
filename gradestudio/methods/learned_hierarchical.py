"""EM for the learned consensus, with a latent grade and a latent easiness level for each sample.

A sample's state is the pair (easiness level, grade). Arrays over states are flattened in that order.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from gradestudio.core.arrays import Bools, Floats
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.blas import single_threaded_blas
from gradestudio.methods.learned_confusions import EASINESS_LEVELS, ConfusionModel
from gradestudio.methods.learned_layout import ConfusionLayout

_LEVEL_COUNT = len(EASINESS_LEVELS)
_INITIAL_LEVEL_PRIOR = (0.15, 0.85)
_LEVEL_PSEUDO_SAMPLES = 5
_MAX_OVERRELAXATION = 4
# Added to each grade's total in the initial frequencies.
INITIAL_PSEUDO_SAMPLES = 11
# The votes barely distinguish a common grade from one that the panel favours, so unconstrained grade frequencies
# drift. The initial frequencies count as this many pseudo-samples, plus this fraction of the samples.
_GRADE_PSEUDO_SAMPLES, _GRADE_PSEUDO_FRACTION = 50, 0.3
# The posteriors of one block of samples fit in the CPU cache.
_BLOCK_CELLS = 80_000
_MIN_BLOCKS_PER_THREAD = 4
_MIN_PROBABILITY = 1e-250


@single_threaded_blas
def fit_hierarchical_model(
    layout: ConfusionLayout,
    initial_shares: Floats,
    has_several_voters: Bools,
    ordered: bool,
    iterations: int,
    tolerance: float,
    context: TaskContext,
) -> tuple[Floats, Floats]:
    """Return the log-likelihoods, up to a constant for each sample, and the grades' log prior.

    `layout` must be dense. `initial_shares` and the log-likelihoods have shape (grades, samples with votes).
    Only the samples in `has_several_voters` contribute to the parameters.
    """
    n_grades = len(initial_shares)
    experts = np.unique(layout.experts[::n_grades], return_inverse=True)[1]
    voted_grades = layout.voted_grades[::n_grades]

    def build_count_table(column_counts: Floats) -> Floats:
        table = np.zeros((_LEVEL_COUNT * n_grades, n_grades, experts.max() + 1))
        table[:, voted_grades, experts] = column_counts.T
        return table.reshape(_LEVEL_COUNT, n_grades, n_grades, -1)

    incidence = layout.incidence if has_several_voters.all() else layout.incidence[has_several_voters]
    blocks, sample_count = _split_into_blocks(incidence, n_grades), incidence.shape[0]
    initial_counts = layout.count_entries(initial_shares * has_several_voters).reshape(-1, n_grades)
    level_prior = np.array(_INITIAL_LEVEL_PRIOR)
    counts = build_count_table(np.kron(level_prior, initial_counts))
    initial_totals = initial_shares.sum(axis=1) + INITIAL_PSEUDO_SAMPLES
    pseudo_samples = (
        initial_totals / initial_totals.sum() * (_GRADE_PSEUDO_SAMPLES + _GRADE_PSEUDO_FRACTION * sample_count)
    )
    # The Gram matrix of the states' posteriors yields both their totals and the certainty.
    gram = np.kron(np.outer(level_prior, level_prior), (initial_shares * has_several_voters) @ initial_shares.T)
    model, has_converged = ConfusionModel(counts, ordered), False
    for iteration in range(1, iterations + 1):
        context.report_progress((iteration - 1) / iterations)
        gram = gram.reshape(_LEVEL_COUNT, n_grades, _LEVEL_COUNT, n_grades)
        mean_squared_norm = np.einsum("lgmg->", gram) / max(sample_count, 1)
        model.update_parameters(counts, max((n_grades * mean_squared_norm - 1) / (n_grades - 1), 0))
        if iteration > 1:
            level_prior = _update_level_prior(level_prior, gram.sum(axis=(1, 3)))
        grade_prior = _normalize_totals(gram.sum(axis=(0, 2, 3)) + pseudo_samples + 1)
        probabilities = model.probabilities[:, :, voted_grades, experts].reshape(-1, len(experts))
        log_probabilities = np.log(np.maximum(probabilities, _MIN_PROBABILITY).T, order="C")
        if has_converged or iteration == iterations:
            break
        state_prior = np.outer(level_prior, grade_prior).ravel()
        column_counts, gram = _accumulate_posteriors(blocks, log_probabilities, state_prior, context)
        previous_counts, counts = counts, build_count_table(column_counts)
        has_converged = bool(np.abs((counts - previous_counts).sum(axis=0)).sum() < tolerance * counts.sum())
    if incidence is not layout.incidence:
        blocks = _split_into_blocks(layout.incidence, n_grades)
    level_weights = np.kron(level_prior, np.eye(n_grades))

    def compute_log_likelihoods(block: Any) -> Floats:
        likelihoods = level_weights @ _compute_likelihoods(block, log_probabilities).T
        log_likelihoods: Floats = np.log(np.maximum(likelihoods, np.finfo(np.float64).tiny))
        return log_likelihoods

    return np.hstack(list(_map_blocks(compute_log_likelihoods, blocks, context))), np.log(grade_prior)[:, None]


def _normalize_totals(totals: Floats) -> Floats:
    frequencies: Floats = totals / totals.sum()
    return frequencies


def _update_level_prior(level_prior: Floats, gram: Floats) -> Floats:
    """Return the levels' frequencies after an overrelaxed EM step, given the `gram` matrix of their posteriors.

    A few votes say little about a sample's level, so plain EM is slow. The step is scaled by the ratio of the
    complete-data information to the observed information, which approximates a Newton step.
    """
    gram = gram + _LEVEL_PSEUDO_SAMPLES * np.eye(_LEVEL_COUNT)
    frequencies = _normalize_totals(gram.sum(axis=1))
    squared_norm = frequencies @ frequencies
    factor = min((1 - squared_norm) / (np.trace(gram) / gram.sum() - squared_norm), _MAX_OVERRELAXATION)
    return _normalize_totals(level_prior * (frequencies / level_prior) ** factor)


def _split_into_blocks(incidence: Any, n_grades: int) -> list[Any]:
    """Return blocks of rows of the sparse matrix `incidence`."""
    # Each block adds one array as long as a row, so it needs at least that many rows to be efficient.
    block_size = max(_BLOCK_CELLS // (_LEVEL_COUNT * n_grades), incidence.shape[1])
    return [incidence[start : start + block_size] for start in range(0, incidence.shape[0], block_size)]


def _map_blocks[T](function: Callable[[Any], T], blocks: list[Any], context: TaskContext) -> Iterator[T]:
    """Yield `function` of each of `blocks` in order, so that no sum depends on the thread count."""
    if (thread_count := min(context.max_threads, len(blocks) // _MIN_BLOCKS_PER_THREAD)) < 2:
        yield from map(function, blocks)
        return
    with ThreadPoolExecutor(thread_count) as pool:
        yield from pool.map(function, blocks)


def _compute_likelihoods(block: Any, log_probabilities: Floats) -> Floats:
    """Return the (samples, states) likelihoods, up to a factor for each sample."""
    scores: Floats = block @ log_probabilities
    # Row maxima are slow to compute, and only a sample with very many votes would underflow without them.
    if scores[:, 0].min() < np.log(_MIN_PROBABILITY):
        scores -= scores.max(axis=1, keepdims=True)
    return np.exp(scores, out=scores)


def _accumulate_posteriors(
    blocks: list[Any], log_probabilities: Floats, prior: Floats, context: TaskContext
) -> tuple[Floats, Floats]:
    """E step. Return the (columns, states) expected vote counts, and the Gram matrix of the posteriors."""

    def sum_block(block: Any) -> tuple[Floats, Floats]:
        # `prior` is a common factor of all posteriors, so it is applied once, to the sums.
        ratios = _compute_likelihoods(block, log_probabilities)
        ratios *= (1 / ratios.dot(prior))[:, None]
        return block.T @ ratios, ratios.T.dot(ratios)

    counts, gram = np.zeros_like(log_probabilities), np.zeros((len(prior), len(prior)))
    for block_counts, block_gram in _map_blocks(sum_block, blocks, context):
        counts += block_counts
        gram += block_gram
    return counts * prior, gram * np.outer(prior, prior)
