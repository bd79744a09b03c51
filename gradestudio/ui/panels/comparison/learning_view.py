"""View of the learning curve of the selected model."""

from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.services.comparison.leaderboard import Leaderboard
from gradestudio.services.comparison.learning_curve import (
    LearningCurve,
    SubsampleEvaluations,
    build_learning_curve,
    evaluate_subsamples,
)
from gradestudio.services.comparison.metrics import get_metric_titles
from gradestudio.services.comparison.ranking import LeaderboardEntry
from gradestudio.services.formatting import build_interval_field, build_value_field
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.panels.comparison.base_view import ComparisonView, get_metric_formatter
from gradestudio.ui.panels.comparison.options_bar import ComparisonOptionsBar
from gradestudio.ui.widgets.basics import create_card, create_label, create_row
from gradestudio.ui.widgets.plot import ThemedPlot
from gradestudio.ui.widgets.table import FieldTable, TableField


class LearningCurveView(ComparisonView):
    def __init__(self, session: ProjectSession, options_bar: ComparisonOptionsBar) -> None:
        super().__init__(session, options_bar)
        self._subsample_cache: dict[str, SubsampleEvaluations] = {}
        """Keyed by evaluation hash, so that changing the metric or ground truth does not retrain."""
        self._displayed_key: object = None
        self.name_label = create_label(variant="heading", word_wrap=True)
        self.plot, self.table = ThemedPlot(tr("Learning curve")), FieldTable(tr("Learning curve"))
        plot_card = create_card(self.name_label, (self.plot, 1))
        self.set_content((create_row((plot_card, 3), (create_card(self.table), 2)), 1))

    def show_leaderboard(self, leaderboard: Leaderboard) -> None:
        model, snapshot = self.options_bar.selected_model, self.session.snapshot
        if not (run := model.run):
            return
        current_hashes = {entry.run.evaluation for entry in leaderboard.models if entry.run}
        self._subsample_cache = {key: value for key, value in self._subsample_cache.items() if key in current_hashes}
        cached_subsamples = self._subsample_cache.get(run.evaluation)
        cache_key = run.evaluation, leaderboard.metric, leaderboard.truth, leaderboard.is_stale

        def compute_curve(context: TaskContext) -> tuple[SubsampleEvaluations, LearningCurve]:
            subsamples = cached_subsamples or evaluate_subsamples(snapshot, run, context)
            return subsamples, build_learning_curve(subsamples, model.evaluation, leaderboard.metric)

        if cache_key != self._displayed_key and not cached_subsamples:
            self.set_headline(tr("Training “{model}” on fewer samples…", model=model.name))
            self.content.hide()
        self._displayed_key = cache_key
        show_result = partial(self._show_curve, leaderboard, model)
        self.compute_cached(cache_key, compute_curve, show_result, tr("Learning curve"))

    def _show_curve(
        self, leaderboard: Leaderboard, model: LeaderboardEntry, result: tuple[SubsampleEvaluations, LearningCurve]
    ) -> None:
        subsamples, curve = result
        if model.run:
            self._subsample_cache[model.run.evaluation] = subsamples
        self.set_headline(curve.headline, curve.detail)
        self.name_label.setText(model.name)
        metric, format_value = leaderboard.metric, get_metric_formatter(leaderboard.metric)
        title = get_metric_titles(model.evaluation.metadata.ordered)[metric]
        scale = 1 if metric == "kappa" else 100
        value, low, high = scale * np.array([estimate[:3] for estimate in curve.estimates]).T
        is_defined, plot, colour = ~np.isnan(value), self.plot, get_colours().accent
        x, y = curve.sizes[is_defined], value[is_defined]
        plot.clear()
        plot.set_axis_titles(tr("Training samples"), title if scale == 1 else f"{title}, %")
        plot.addItem(pg.ErrorBarItem(x=x, y=y, top=high[is_defined] - y, bottom=y - low[is_defined], pen=colour))
        plot.plot(x, y, pen=pg.mkPen(colour, width=2), symbol="o", symbolBrush=colour, symbolPen=None)
        y_values = [*low[is_defined], *high[is_defined]]
        baseline = next(entry for entry in leaderboard.models if entry.kind == "baseline")
        if baseline.metrics[metric].defined:
            y_values.append(scale * baseline.metrics[metric].value)
            pen = pg.mkPen(get_colours().muted, style=Qt.PenStyle.DotLine)
            label_options = {"position": 0.85, "color": get_colours().muted}
            plot.addItem(pg.InfiniteLine(y_values[-1], 0, pen, label=baseline.name, labelOpts=label_options))
        plot.setXRange(0, curve.sizes[-1], padding=0.04)
        plot.setYRange(min(y_values, default=0), max(y_values, default=scale), padding=0.1)
        size_field = TableField(tr("Samples"), curve.sizes, formats.format_count)
        value_field = build_value_field(title, curve.estimates, format_value)
        self.table.set_fields([size_field, value_field, build_interval_field(curve.estimates, format_value)])
