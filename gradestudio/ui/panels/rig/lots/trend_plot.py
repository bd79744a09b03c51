"""Plot of one grade's yield and audited purity, lot by lot."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg

from gradestudio.core.i18n import tr
from gradestudio.services.rig.feedback.history import LotSummary
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.widgets.plot import ThemedPlot

_MAX_TICK_COUNT = 4


class LotTrendPlot(ThemedPlot):
    def __init__(self) -> None:
        super().__init__(tr("Lots over time"))
        self.setMinimumWidth(320)
        self.add_legend(2)
        self.set_axis_titles(left="%")
        self.setYRange(0, 100, padding=0.06)

    def show_lots(self, summaries: Sequence[LotSummary], grade: str) -> None:
        """Plot the production lots of `summaries`, which are ordered newest first."""
        summaries = [summary for summary in reversed(summaries) if not summary.lot.is_test]
        colours, x = get_colours(), np.arange(len(summaries), dtype=float)
        yields = 100 * np.array([summary.compute_grade_share(grade) for summary in summaries])
        purity, low, high = 100 * np.reshape([summary.get_purity(grade)[:3] for summary in summaries], (-1, 3)).T
        has_yield, has_purity = ~np.isnan(yields), ~np.isnan(purity)
        self.clear()
        for name, mask, y, colour, pen, symbol in (
            (tr("Yield"), has_yield, yields, colours.accent, pg.mkPen(colours.accent, width=2), "o"),
            (tr("Audited purity"), has_purity, purity, colours.good, None, "s"),
        ):
            self.plot(
                x[mask], y[mask], name=name, pen=pen, symbol=symbol, symbolSize=7, symbolPen=None, symbolBrush=colour
            )
        if has_purity.any():
            top, bottom = (high - purity)[has_purity], (purity - low)[has_purity]
            pen = pg.mkPen(colours.good, width=2)
            self.addItem(pg.ErrorBarItem(x=x[has_purity], y=purity[has_purity], top=top, bottom=bottom, pen=pen))
        step = max(1, -(-len(summaries) // _MAX_TICK_COUNT))
        ticks = [(index, formats.elide_text(summaries[index].lot.name, self, 70)) for index in range(0, len(x), step)]
        self.getAxis("bottom").setTicks([ticks])
        self.setXRange(-0.5, max(len(x), 1) - 0.5)
