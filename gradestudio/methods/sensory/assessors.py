"""Assessor performance on one attribute: discrimination, repeatability, agreement and use of the scale."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from scipy import special

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.methods.sensory.anova import SIGNIFICANCE_LEVEL, AnovaEffect, MixedAnova, compute_f_test
from gradestudio.methods.sensory.cells import ScoreCells, divide_or_nan

_MIN_EXPERTS_FOR_FINDINGS = 3
_MIN_SAMPLES_FOR_CORRELATION = 3
_MIN_CONSTANT_SCORES = 4
_GOOD_CORRELATION = 0.7
_POOLED_DISCOVERY_RATE = 0.01


class AssessorStatus(IntEnum):
    NO_SCORES = 0
    NO_FINDING = 1
    DISCRIMINATES = 2
    POOR_DISCRIMINATION = 3
    POOR_AGREEMENT = 4
    POOR_REPEATABILITY = 5


@dataclass(frozen=True, eq=False)
class AssessorPerformance:
    """Arrays with one element per expert; NaN where a statistic is undefined."""

    score_counts: Ints
    f: Floats
    """The F ratio of the samples in the expert's own one-way analysis of variance."""
    p: Floats
    mse: Floats
    correlation: Floats
    """Pearson's correlation of the expert's sample means with those of the other experts."""
    level: Floats
    scaling: Floats
    """The slope of the expert's scores on the panel's means; 1 is the panel's use of the scale."""
    finding_p_values: Floats
    """One row each for poor discrimination, agreement and repeatability, relative to the other experts."""


@dataclass(frozen=True)
class MixedAssessorModel:
    """The interaction, split into scaling and disagreement (Brockhoff, Schlich and Skovgaard, 2015)."""

    sample: AnovaEffect
    scaling: AnovaEffect
    disagreement: AnovaEffect


def fit_mixed_assessor_model(cells: ScoreCells, anova: MixedAnova) -> MixedAssessorModel:
    """Add one slope per expert on the sample means to the additive model, by exact least squares."""
    counts, covariate = cells.counts, _center_sample_means(anova)
    if spread := float(np.abs(covariate).max(initial=0)) * (anova.sample.sum_of_squares > 0):
        covariate = covariate / spread
    else:
        covariate = np.zeros_like(covariate)
    residuals = np.nan_to_num(cells.means - anova.means[:, None] - anova.expert_levels) * counts
    level_sums, cross_sums, slope_sums = (np.diag(covariate**power @ counts) for power in range(3))
    sample_sums = np.hstack([counts, counts * covariate[:, None]])
    gram = np.block([[level_sums, cross_sums], [cross_sums, slope_sums]])
    gram -= sample_sums.T @ (sample_sums * np.nan_to_num(anova.inverse_counts)[:, None])
    eigenvalues, eigenvectors = np.linalg.eigh(gram)
    is_estimable = eigenvalues > 1e-10 * counts.sum(axis=0).max()
    projections = np.concatenate([residuals.sum(axis=0), covariate @ residuals]) @ eigenvectors[:, is_estimable]
    total = anova.interaction.sum_of_squares
    scaling_sum = min(float((projections**2 / eigenvalues[is_estimable]).sum()), total)
    scaling = AnovaEffect(int(is_estimable.sum()) - anova.expert.df, scaling_sum)
    disagreement_sum = total - scaling_sum if total - scaling_sum > 1e-12 * total else 0.0
    disagreement = AnovaEffect(anova.interaction.df - scaling.df, disagreement_sum)
    return MixedAssessorModel(
        anova.sample.add_f_test(disagreement), scaling.add_f_test(disagreement), disagreement.add_f_test(anova.error)
    )


def compute_assessor_performance(cells: ScoreCells, anova: MixedAnova) -> AssessorPerformance:
    sample_counts, score_counts = np.count_nonzero(cells.counts, axis=0), cells.counts.sum(axis=0)
    deviations = cells.means - cells.average_cells(cells.means, axis=0)
    error_sums, error_df = cells.clear_rounding_error(cells.squares.sum(axis=0)), score_counts - sample_counts
    mse = divide_or_nan(error_sums, error_df)
    sample_mean_squares = divide_or_nan(cells.sum_squares(deviations, 0), sample_counts - 1)
    f, p = compute_f_test(sample_mean_squares, sample_counts - 1, mse, error_df)

    covariate = _center_sample_means(anova)[:, None]
    covariate = covariate - cells.average_cells(covariate, axis=0)
    covariate_sums = cells.sum_squares(covariate, 0)
    scaling = divide_or_nan(np.nansum(cells.counts * covariate * deviations, axis=0), covariate_sums)
    residual_sums = cells.sum_squares(deviations - np.nan_to_num(scaling) * covariate, 0)
    residual_df = np.maximum(sample_counts - 2, 0)

    correlation = _correlate_with_others(cells, anova)
    p_values = np.full((3, len(f)), np.nan)
    if (expert_count := np.count_nonzero(score_counts)) >= _MIN_EXPERTS_FOR_FINDINGS:
        p_values[2] = _compare_with_others(error_sums, error_df)
        if anova.has_sample_effect:
            # The fitted sample means take one expert's share of the degrees of freedom.
            pooled_df = residual_df.sum() * (1 - 1 / expert_count)
            slope_errors = np.sqrt(divide_or_nan(divide_or_nan(residual_sums.sum(), pooled_df), covariate_sums))
            with np.errstate(divide="ignore", invalid="ignore"):
                p_flat, p_reversed = special.stdtr(pooled_df, (scaling.round(10) - [[1], [0]]) / slope_errors)
            is_reversed = p_reversed < SIGNIFICANCE_LEVEL
            # Scatter that the expert's own replicates explain is poor repeatability, not disagreement.
            p_beyond_error = compute_f_test(divide_or_nan(residual_sums, residual_df), residual_df, mse, error_df)[1]
            p_scatter = np.where(
                p_beyond_error > SIGNIFICANCE_LEVEL, 1, _compare_with_others(residual_sums, residual_df)
            )
            correlation_is_low = ~(correlation > _GOOD_CORRELATION)
            # An expert who ranks the samples correctly within a narrow range needs no retraining.
            p_values[0] = np.where(~is_reversed & ~(p < SIGNIFICANCE_LEVEL) & correlation_is_low, p_flat, 1)
            # A constant score has a slope of exactly 0, to which the other experts' scatter adds no uncertainty.
            is_constant = (sample_mean_squares == 0) & (error_sums == 0) & (score_counts >= _MIN_CONSTANT_SCORES)
            if 2 * np.count_nonzero(is_constant) < expert_count:
                p_values[0, is_constant] = np.fmin(p_flat[is_constant], anova.sample.p)
            is_unrelated = is_reversed | ((p < SIGNIFICANCE_LEVEL) & correlation_is_low)
            p_values[1] = np.fmin(np.where(correlation_is_low, p_scatter, 1), np.where(is_unrelated, p_flat, 1))
    p_values[:, score_counts == 0] = np.nan
    return AssessorPerformance(score_counts.astype(int), f, p, mse, correlation, anova.expert_levels, scaling, p_values)


def classify_assessors(performances: Sequence[AssessorPerformance]) -> Ints:
    """Return the `AssessorStatus` of each expert (row) on each attribute (column).

    A finding is significant at a false discovery rate of 5% over all experts and attributes, or at 5% for an expert
    whose remaining attributes together show that weakness (Fisher's method, at a false discovery rate of 1%).
    """
    p_values = np.stack([performance.finding_p_values for performance in performances], axis=-1)
    is_finding = _select_discoveries(p_values, SIGNIFICANCE_LEVEL)
    log_p_values = np.log(np.where(is_finding, np.nan, p_values))
    test_counts = np.count_nonzero(~np.isnan(log_p_values), axis=-1)
    pooled_p_values = special.chdtrc(2 * test_counts, -2 * np.nansum(log_p_values, axis=-1))
    has_pooled_finding = _select_discoveries(np.where(test_counts > 1, pooled_p_values, np.nan), _POOLED_DISCOVERY_RATE)
    is_finding |= has_pooled_finding[..., None] & (p_values < SIGNIFICANCE_LEVEL)
    conditions = {
        AssessorStatus.NO_SCORES: np.transpose([performance.score_counts == 0 for performance in performances]),
        AssessorStatus.POOR_REPEATABILITY: is_finding[2],
        AssessorStatus.POOR_AGREEMENT: is_finding[1],
        AssessorStatus.POOR_DISCRIMINATION: is_finding[0],
        AssessorStatus.DISCRIMINATES: np.transpose([item.p < SIGNIFICANCE_LEVEL for item in performances]),
    }
    return np.select(list(conditions.values()), list(conditions), AssessorStatus.NO_FINDING)


def _select_discoveries(p_values: Floats, rate: float) -> Bools:
    """Return a mask of the `p_values` that the Benjamini-Hochberg procedure rejects. NaN is no test."""
    ascending = np.sort(p_values[~np.isnan(p_values)])
    rejected = ascending[ascending * len(ascending) <= rate * np.arange(1, len(ascending) + 1)]
    is_rejected: Bools = p_values <= rejected.max(initial=-1)
    return is_rejected


def _center_sample_means(anova: MixedAnova) -> Floats:
    is_scored = ~np.isnan(anova.means)
    return np.where(is_scored, anova.means - anova.means[is_scored].sum() / max(is_scored.sum(), 1), 0)


def _compare_with_others(sums_of_squares: Floats, df: Floats | Ints) -> Floats:
    """Return the p-value of each expert's mean square against the pooled mean square of the others."""
    other_df = df.sum() - df
    other_mean_squares = divide_or_nan(np.maximum(sums_of_squares.sum() - sums_of_squares, 0), other_df)
    return compute_f_test(divide_or_nan(sums_of_squares, df), df, other_mean_squares, other_df)[1]


def _correlate_with_others(cells: ScoreCells, anova: MixedAnova) -> Floats:
    adjusted = cells.observed_means - anova.expert_levels
    other_counts = np.count_nonzero(cells.counts, axis=1, keepdims=True) - 1
    others = divide_or_nan(np.nansum(adjusted, axis=1, keepdims=True) - adjusted, other_counts)
    return correlate_columns(cells.observed_means, others)


def correlate_columns(first: Floats, second: Floats) -> Floats:
    """Return Pearson's correlation of each column of `first` with that of `second`, over their complete rows."""
    is_complete = ~np.isnan(first + second)
    counts, units = is_complete.sum(axis=0), []
    for values in first, second:
        filled = np.where(is_complete, values, 0)
        centered = np.where(is_complete, filled - filled.sum(axis=0) / np.maximum(counts, 1), 0)
        norms = np.linalg.norm(centered, axis=0)
        units.append(divide_or_nan(centered, norms * (norms > 1e-10 * np.linalg.norm(filled, axis=0))))
    return np.where(counts >= _MIN_SAMPLES_FOR_CORRELATION, (units[0] * units[1]).sum(axis=0).clip(-1, 1), np.nan)
