"""Estimation of the applicability domain from a training set."""

from dataclasses import replace

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.blas import single_threaded_blas
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.domain.applicability import ApplicabilityDomain, NoveltyBound
from gradestudio.methods.domain.ellipsoid import EllipsoidBound
from gradestudio.methods.domain.embedding import EmbeddingBound
from gradestudio.methods.domain.ranges import PlausibleRange, estimate_plausible_range
from gradestudio.methods.domain.spectral import SpectralBound
from gradestudio.methods.feature_blocks import FeatureBlock

_MAX_REJECTED_FRACTION = 0.0015
"""The fraction of ordinary samples that each of the checks may withhold."""
_MAX_NOVELTY_MISSING_FRACTION = 0.05
_MIN_NOVELTY_SAMPLES = 30
_MAX_STRICT_REJECTED_FRACTION = 0.003
"""Replaces `_MAX_REJECTED_FRACTION` for strict magnitudes, whose estimated rates are pessimistic for rounded values."""
_MAX_STRICT_COUNT = 15
"""The most features that get a `PlausibleRange.strict_min_magnitude`."""
_MAX_SUBSAMPLE_ROWS = 20_000
_MAX_SUBSAMPLE_CELLS = 500_000
_MAX_BLOCK_SUBSAMPLE_CELLS = 2_000_000


def fit_domain(data: TrainingSet, context: TaskContext = DEFAULT_CONTEXT) -> ApplicabilityDomain:
    """Return the domain of `data`. To use another novelty bound, replace its `novelty_bound`."""
    block_bounds, has_range = [], ~data.is_category
    for block in data.blocks:
        context.raise_if_cancelled()
        if bound := fit_block_bound(data, block):
            block_bounds.append(bound)
            has_range[block.features] = False
    ranges, missing_fractions = [], np.zeros(data.n_features)
    missing_counts, new_level_rates = np.zeros(len(data), np.int32), np.zeros(data.n_features)
    tail_probability = _MAX_REJECTED_FRACTION / data.n_features
    for index, values in enumerate(data.x.T):
        context.raise_if_cancelled()
        is_missing = np.isnan(values)
        missing_counts += is_missing
        missing_fractions[index] = is_missing.mean()
        if data.is_category[index]:
            new_level_rates[index] = _estimate_new_level_rate(values)
        ranges.append(estimate_plausible_range(values, tail_probability) if has_range[index] else PlausibleRange())
    lower, upper, min_magnitudes, strict_min_magnitudes, strict_rejection_rates = np.array(ranges).T.copy()
    is_stricter = strict_min_magnitudes > min_magnitudes
    by_influence = _rank_features(data) if is_stricter.any() else np.arange(data.n_features)
    candidates = by_influence[is_stricter[by_influence]][:_MAX_STRICT_COUNT]
    is_strict = _select_within_budget(strict_rejection_rates, candidates, _MAX_STRICT_REJECTED_FRACTION)
    min_magnitudes[is_strict] = strict_min_magnitudes[is_strict]
    # Where new levels are ordinary, as with farm names, validation scored them as missing, and so does prediction.
    by_level_rate = np.argsort(new_level_rates, kind="stable")
    is_closed = data.is_category & _select_within_budget(new_level_rates, by_level_rate, _MAX_REJECTED_FRACTION)
    upper[is_closed] = np.asarray(data.levels)[is_closed] - 1
    usual_missing_count = int(np.quantile(missing_counts, 1 - _MAX_REJECTED_FRACTION, method="lower"))
    domain = ApplicabilityDomain(
        lower=lower,
        upper=upper,
        min_magnitudes=min_magnitudes,
        is_category=data.is_category,
        missing_fractions=np.minimum(missing_fractions + new_level_rates, 1),
        max_missing_count=min(max(usual_missing_count, data.n_features // 2), data.n_features - 1),
        sample_count=len(data),
    )
    return replace(domain, novelty_bound=_fit_novelty_bound(data, domain), block_bounds=tuple(block_bounds))


def fit_block_bound(data: TrainingSet, block: FeatureBlock) -> NoveltyBound | None:
    """Return the bound of `block`, or None to check its features like any others."""
    rows = _subsample_rows(data, _MAX_BLOCK_SUBSAMPLE_CELLS)
    with single_threaded_blas:
        if block.kind == "spectrum":
            return SpectralBound.fit(data.x[rows], block, _get_units(data, rows))
        return EmbeddingBound.fit(data.x[rows], block.features, _get_units(data, rows))


def _get_units(data: TrainingSet, rows: Ints) -> Ints:
    """Return a number for each of `rows` that is equal within a group, and for identical rows."""
    units = data.feature_ranks[rows]
    return units if data.groups is None else np.where(data.groups[rows] >= 0, -1 - data.groups[rows], units)


def _select_within_budget(rejection_rates: Floats, candidates: Ints, budget: float) -> Bools:
    """Select greedily from `candidates` while their `rejection_rates` sum to at most `budget`."""
    is_selected, remainder = np.zeros(len(rejection_rates), dtype=bool), budget
    for index in candidates:
        if rejection_rates[index] <= remainder:
            is_selected[index] = True
            remainder -= rejection_rates[index]
    return is_selected


def _rank_features(data: TrainingSet) -> Ints:
    """Return the feature indices by the fraction of their variance that the grades explain, largest first."""
    rows, fractions = _subsample_rows(data), np.zeros(data.n_features)
    for index, values in enumerate(data.x[rows].T):
        is_present = ~np.isnan(values)
        values, grades = values[is_present], data.y[rows][is_present]
        if len(values) and (total := np.square(deviations := values - values.mean()).sum()):
            fractions[index] = (np.bincount(grades, deviations) ** 2 / np.maximum(np.bincount(grades), 1)).sum() / total
    return np.argsort(-fractions, kind="stable")


def _subsample_rows(data: TrainingSet, max_cells: int = _MAX_SUBSAMPLE_CELLS) -> Ints:
    max_rows = max(min(_MAX_SUBSAMPLE_ROWS, max_cells // data.n_features), 4 * _MIN_NOVELTY_SAMPLES)
    return data.order[:: -(-len(data) // max_rows)]


def _estimate_new_level_rate(codes: Floats) -> float:
    """Return the Good-Turing estimate: the fraction of the samples whose level no other sample has."""
    return np.count_nonzero(np.bincount(codes[~np.isnan(codes)].astype(np.int64)) == 1) / len(codes)


def _fit_novelty_bound(data: TrainingSet, domain: ApplicabilityDomain) -> EllipsoidBound | None:
    is_usable = np.isfinite(domain.lower) & (domain.missing_fractions <= _MAX_NOVELTY_MISSING_FRACTION)
    rows = _subsample_rows(data)
    x = data.x[rows]
    is_valid = (domain.find_violations(x).causes == 0) & ~np.isnan(x[:, is_usable]).any(axis=1)
    rows, x = rows[is_valid], x[is_valid]
    if is_usable.sum() < 2 or len(rows) < _MIN_NOVELTY_SAMPLES:
        return None
    with single_threaded_blas:
        return EllipsoidBound.fit(x, np.flatnonzero(is_usable), _get_units(data, rows))
