"""The two-way mixed-model analysis of variance of one attribute: fixed samples and random experts."""

from dataclasses import dataclass
from typing import NamedTuple, SupportsInt

import numpy as np
from numpy.typing import ArrayLike
from scipy import special
from scipy.sparse.csgraph import connected_components

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.sensory.cells import ScoreCells, divide_or_nan

SIGNIFICANCE_LEVEL = 0.05


def compute_f_test(
    mean_square: ArrayLike, df: ArrayLike, error: ArrayLike, error_df: ArrayLike
) -> tuple[Floats, Floats]:
    """Return the F ratio of `mean_square` to the mean square `error`, and its p-value."""
    with np.errstate(divide="ignore", invalid="ignore"):
        f = np.divide(mean_square, error)
    return f, special.fdtrc(df, error_df, f)


class AnovaEffect(NamedTuple):
    """One row of an analysis of variance. `f` and `p` are NaN if the effect has no test."""

    df: int
    sum_of_squares: float
    f: float = np.nan
    p: float = np.nan

    @property
    def mean_square(self) -> float:
        return self.sum_of_squares / self.df if self.df > 0 else np.nan

    def add_f_test(self, error: AnovaEffect) -> AnovaEffect:
        """Return this effect, tested against `error`."""
        f, p = compute_f_test(self.mean_square, self.df, error.mean_square, error.df)
        return self._replace(f=float(f), p=float(p))


@dataclass(frozen=True, eq=False)
class MixedAnova:
    """Type II sums of squares, and the least-squares estimates of the model without interaction."""

    sample: AnovaEffect
    expert: AnovaEffect
    interaction: AnovaEffect
    error: AnovaEffect
    means: Floats
    """Each sample's least-squares mean: its expected score, averaged over the experts."""
    expert_levels: Floats
    """Each expert's offset from the panel; NaN without scores."""
    component_count: int
    """The number of connected components of the design. Samples are comparable only within one."""
    inverse_counts: Floats
    covariance_factor: Floats
    """`diag(inverse_counts) + covariance_factor @ covariance_factor.T` is the unscaled covariance of `means`."""

    @property
    def has_sample_effect(self) -> bool:
        return self.sample.p < SIGNIFICANCE_LEVEL

    def compute_margins(self) -> Floats:
        """Return the half-width of the 95% confidence interval of each of `means`."""
        variances = self.interaction.mean_square * (self.inverse_counts + (self.covariance_factor**2).sum(axis=1))
        margins: Floats = special.stdtrit(self.interaction.df, 1 - SIGNIFICANCE_LEVEL / 2) * np.sqrt(variances)
        return margins

    def compute_difference_errors(self) -> Floats:
        """Return the standard error of the difference between each pair of `means`."""
        covariance = np.diag(self.inverse_counts) + self.covariance_factor @ self.covariance_factor.T
        variances = np.add.outer(covariance.diagonal(), covariance.diagonal()) - 2 * covariance
        errors: Floats = np.sqrt(self.interaction.mean_square * np.maximum(variances, 0))
        return errors


def fit_mixed_anova(cells: ScoreCells) -> MixedAnova:
    """Return the analysis of variance of `cells`, which may be unbalanced or have empty cells.

    The samples are absorbed, so the only system solved has one equation per expert.
    """
    counts = cells.counts
    sample_counts, expert_counts = counts.sum(axis=1), counts.sum(axis=0)
    shares = counts / np.maximum(sample_counts, 1)[:, None]
    concurrence = counts.T @ shares
    components: Ints = connected_components(concurrence > 0, directed=False)[1]
    # The averaging matrix spans the null space of the reduced normal equations: adding it makes them regular.
    averaging = (components[:, None] == components) / np.bincount(components)[components]
    factor = np.linalg.inv(np.linalg.cholesky(np.diag(expert_counts) - concurrence + averaging))
    raw_means = cells.average_cells(cells.means, axis=1)
    deviations = cells.means - raw_means[:, None]
    levels = factor.T @ (factor @ np.nansum(counts * deviations, axis=0))
    means = raw_means - shares @ levels
    fitted = means[:, None] + levels

    sample_count, expert_count = np.count_nonzero(sample_counts), np.count_nonzero(expert_counts)
    component_count, cell_count = len(set(components[expert_counts > 0].tolist())), np.count_nonzero(counts)

    def build_effect(df: SupportsInt, sum_of_squares: ArrayLike) -> AnovaEffect:
        return AnovaEffect(int(df), float(cells.clear_rounding_error(sum_of_squares)) if df else 0.0)

    interaction_df = cell_count - sample_count - expert_count + component_count
    interaction = build_effect(interaction_df, cells.sum_squares(cells.means - fitted))
    error = build_effect(counts.sum() - cell_count, cells.squares.sum())
    expert_means = cells.average_cells(cells.means, axis=0)
    sample = build_effect(sample_count - component_count, cells.sum_squares(fitted - expert_means))
    expert = build_effect(expert_count - component_count, cells.sum_squares(fitted - raw_means[:, None]))
    return MixedAnova(
        sample=sample.add_f_test(interaction),
        expert=expert.add_f_test(interaction),
        interaction=interaction.add_f_test(error),
        error=error,
        means=means,
        expert_levels=np.where(expert_counts > 0, levels, np.nan),
        component_count=component_count,
        inverse_counts=divide_or_nan(1, sample_counts),
        covariance_factor=(shares - shares @ averaging) @ factor.T,
    )
