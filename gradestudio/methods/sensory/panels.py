"""Comparison of two panels that scored the same samples."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.methods.sensory.anova import AnovaEffect, MixedAnova, fit_mixed_anova
from gradestudio.methods.sensory.assessors import correlate_columns
from gradestudio.methods.sensory.cells import ScoreCells, divide_or_nan
from gradestudio.methods.sensory.multivariate import center_columns


@dataclass(frozen=True, eq=False)
class PanelDifference:
    """Two panels on one attribute, over the samples that both scored."""

    first: MixedAnova
    second: MixedAnova
    sample_count: int
    mean_difference: float
    """The first panel's mean less the second's."""
    panel: AnovaEffect
    """The difference in level, tested against the experts within the panels."""
    interaction: AnovaEffect
    """Sample by panel, tested against sample by expert within the panels."""
    correlation: float


def compare_panel_cells(first: ScoreCells, second: ScoreCells) -> PanelDifference:
    """Compare two panels, whose cells have the same samples as rows."""
    is_shared = first.counts.any(axis=1) & second.counts.any(axis=1)
    arrays = [
        [array * is_shared[:, None] for array in (cells.counts, cells.means, cells.squares)]
        for cells in (first, second)
    ]
    anovas = [fit_mixed_anova(ScoreCells(*panel_arrays)) for panel_arrays in arrays]
    joint = fit_mixed_anova(ScoreCells(*map(np.hstack, zip(*arrays, strict=True))))
    within = AnovaEffect(
        sum(anova.interaction.df for anova in anovas), sum(anova.interaction.sum_of_squares for anova in anovas)
    )
    between = AnovaEffect(
        joint.interaction.df - within.df, max(joint.interaction.sum_of_squares - within.sum_of_squares, 0)
    )
    levels = [part[~np.isnan(part)].round(10) for part in np.split(joint.expert_levels, [first.counts.shape[1]])]
    difference, panel = np.nan, AnovaEffect(0, 0)
    if is_shared.any():
        difference = float(levels[0].mean() - levels[1].mean())
        experts = AnovaEffect(sum(map(len, levels)) - 2, sum(float(part.var()) * len(part) for part in levels))
        panel = AnovaEffect(1, difference**2 / sum(1 / len(part) for part in levels)).add_f_test(experts)
    correlation = float(correlate_columns(anovas[0].means[:, None], anovas[1].means[:, None])[0])
    return PanelDifference(
        anovas[0], anovas[1], int(is_shared.sum()), difference, panel, between.add_f_test(within), correlation
    )


def compute_rv_coefficient(differences: Sequence[PanelDifference]) -> float:
    """Return the RV coefficient of the two panels' sample-by-attribute means: 1 for the same configuration."""
    first = center_columns(np.transpose([difference.first.means for difference in differences]))
    second = center_columns(np.transpose([difference.second.means for difference in differences]))

    def compute_inner_product(left: Floats, right: Floats) -> float:
        return float(((left.T @ right) ** 2).sum())

    norm = np.sqrt(compute_inner_product(first, first) * compute_inner_product(second, second))
    return float(divide_or_nan(compute_inner_product(first, second), norm))
