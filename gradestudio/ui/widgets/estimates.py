"""Plotting of estimates with their confidence intervals."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg

from gradestudio.core.arrays import Array
from gradestudio.methods.intervals import Estimate
from gradestudio.ui.widgets.plot import ThemedPlot


def plot_proportions(
    plot: ThemedPlot, x_positions: Array, proportions: Sequence[Estimate], colour: str, symbol: str = "o"
) -> None:
    """Plot `proportions` at `x_positions` as percentages, with error bars."""
    value, low, high = 100 * np.array([estimate[:3] for estimate in proportions]).T
    is_defined = ~np.isnan(value)
    x, y = x_positions[is_defined], value[is_defined]
    pen = pg.mkPen(colour, width=1.5 if len(x) < 30 else 1)
    plot.addItem(pg.ErrorBarItem(x=x, y=y, top=high[is_defined] - y, bottom=y - low[is_defined], pen=pen))
    marker_size = 10 if len(x) < 30 else 5
    plot.addItem(pg.ScatterPlotItem(x, y, symbol=symbol, size=marker_size, brush=colour, pen=None))
    plot.setYRange(0, 100, padding=0.06)
