"""Diverging colour scale for heat maps of positive and negative differences."""

import numpy as np

from gradestudio.core.arrays import Array, Floats
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.widgets.heatmap import HeatMapLegendEntry, compute_cell_colours


def compute_diverging_fills(strengths: Floats) -> Array:
    """Return a fill colour for each of `strengths`, from -1 (negative) to 1 (positive)."""
    return compute_cell_colours(np.abs(strengths), [get_colours().danger, get_colours().accent], strengths > 0)


def build_diverging_legend(positive_label: str, negative_label: str) -> list[HeatMapLegendEntry]:
    colours = get_colours()
    return [HeatMapLegendEntry(colours.accent, positive_label), HeatMapLegendEntry(colours.danger, negative_label)]
