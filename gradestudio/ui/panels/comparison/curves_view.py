"""View of the ROC, precision-recall, lift and calibration curves of the leading models."""

from functools import partial
from itertools import cycle
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import Qt

from gradestudio.core.i18n import tr
from gradestudio.services.comparison.leaderboard import Leaderboard
from gradestudio.services.comparison.probability_analysis import (
    MAX_CURVES,
    ModelCurves,
    choose_default_grade,
    compute_model_curves,
)
from gradestudio.services.formatting import build_interval_field, build_value_field, format_two_decimals
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import compute_grade_colours, get_colours
from gradestudio.ui.panels.comparison.base_view import ComparisonView
from gradestudio.ui.panels.comparison.options_bar import ComparisonOptionsBar
from gradestudio.ui.widgets.basics import (
    SegmentedControl,
    create_card,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.plot import ThemedPlot
from gradestudio.ui.widgets.table import FieldTable, TableField

_ALL_OTHER_GRADES = -1
_LEGEND_STROKES = ("──", "╌╌", "─·─")
_PEN_STYLES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DashDotLine)


class _CurveType(NamedTuple):
    name: str
    """Name of the corresponding field of `ScoreCurves`."""
    title: str
    x_title: str
    y_title: str
    caption: str


def _list_curve_types() -> list[_CurveType]:
    return [
        _CurveType(
            "roc",
            tr("ROC"),
            tr("False-positive rate, %"),
            tr("True-positive rate, %"),
            tr("Nearer the top left is better. The dotted line is chance."),
        ),
        _CurveType(
            "precision_recall",
            tr("Precision and recall"),
            tr("Recall, %"),
            tr("Precision (purity), %"),
            tr("Nearer the top right is better. The dotted line is the grade's share."),
        ),
        _CurveType(
            "lift",
            tr("Lift"),
            tr("Samples accepted, likeliest first, %"),
            tr("Lift"),
            tr("How many times purer the accepted samples are than a random sample."),
        ),
        _CurveType(
            "calibration",
            tr("Calibration"),
            tr("Predicted probability, %"),
            tr("Observed frequency, %"),
            tr("On the dotted line, the probabilities are calibrated."),
        ),
    ]


class ScoreCurvesView(ComparisonView):
    def __init__(self, session: ProjectSession, options_bar: ComparisonOptionsBar) -> None:
        super().__init__(session, options_bar)
        self._leaderboard: Leaderboard | None = None
        self.grade_box, self.other_grade_box = create_combo_box(tr("Grade")), create_combo_box(tr("Against"))
        self.curve_selector = SegmentedControl(tr("Curve"), [curve_type.title for curve_type in _list_curve_types()])
        self.plot, self.table = ThemedPlot(tr("Curves")), FieldTable(tr("Metrics of the curves"))
        self.caption_label = create_label(variant="muted", word_wrap=True)
        grade_widgets = self.grade_box, create_label(tr("against"), "muted"), self.other_grade_box
        controls = create_row(self.curve_selector, None, *grade_widgets)
        cards = create_row((create_card(self.plot), 1), (create_card((self.table, 1), self.caption_label), 1))
        self.set_content((cards, 1), controls=controls)
        for signal in self.curve_selector.index_changed, self.grade_box.activated, self.other_grade_box.activated:
            signal.connect(lambda: self._leaderboard and self.show_leaderboard(self._leaderboard))

    def show_leaderboard(self, leaderboard: Leaderboard) -> None:
        evaluation = leaderboard.leader.evaluation
        grades = [(name, index) for index, name in enumerate(evaluation.metadata.grades)]
        set_combo_options(self.grade_box, grades)
        if self._leaderboard is None:
            self.grade_box.setCurrentIndex(choose_default_grade(leaderboard))
        self._leaderboard, grade = leaderboard, self.grade_box.currentData()
        other_options = (option for option in grades if option[1] != grade)
        set_combo_options(self.other_grade_box, [(tr("All other grades"), _ALL_OTHER_GRADES), *other_options])
        selected_option = self.other_grade_box.currentData()
        other_grade = None if selected_option == _ALL_OTHER_GRADES else selected_option
        task = partial(compute_model_curves, self.session.project, leaderboard, grade, other_grade)
        cache_key = leaderboard, grade, other_grade
        self.compute_cached(cache_key, task, partial(self._show_curves, leaderboard), tr("Scoring"))

    def _show_curves(self, leaderboard: Leaderboard, model_curves: ModelCurves) -> None:
        is_truncated = len(leaderboard.candidate_models) > MAX_CURVES
        truncation_note = tr("The {count} leading classifiers are drawn.", count=MAX_CURVES)
        self.set_headline(model_curves.headline, truncation_note if is_truncated else "")
        self._plot_curves(model_curves, _list_curve_types()[self.curve_selector.current_index])
        aucs = [curves.auc for curves in model_curves.curves]
        names = [f"{stroke} {name}" for stroke, name in zip(cycle(_LEGEND_STROKES), model_curves.names)]
        line_colours = compute_grade_colours(MAX_CURVES, ordered=False)
        precisions = [curves.average_precision for curves in model_curves.curves]
        precision_help = tr("Average precision over all recalls. Chance is the grade's share.")
        brier_help = tr("The mean squared error of the probability. Lower is better.")
        fields = [
            TableField(tr("Classifier"), names, get_colour=line_colours.__getitem__),
            build_value_field("AUC", aucs, formats.format_fixed, tr("The area under ROC. Chance is 0.5.")),
            build_interval_field(aucs, format_two_decimals),
            TableField("AP", precisions, formats.format_fixed, precision_help),
            TableField(tr("Brier"), [curves.brier for curves in model_curves.curves], formats.format_fixed, brier_help),
        ]
        self.table.set_fields(fields)

    def _plot_curves(self, model_curves: ModelCurves, curve_type: _CurveType) -> None:
        plot, line_colours = self.plot, compute_grade_colours(MAX_CURVES, ordered=False)
        lines = [getattr(curves, curve_type.name) for curves in model_curves.curves]
        scale = 1 if curve_type.name == "lift" else 100
        reference_lines = {"precision_recall": [100 * model_curves.prevalence] * 2, "lift": [1, 1]}
        reference_line = reference_lines.get(curve_type.name, [0, 100])
        plot.clear()
        plot.set_axis_titles(curve_type.x_title, curve_type.y_title)
        plot.plot([0, 100], reference_line, pen=pg.mkPen(get_colours().muted, style=Qt.PenStyle.DotLine))
        for index, (x, y) in reversed(list(enumerate(lines))):
            pen = pg.mkPen(line_colours[index], width=1.6, style=_PEN_STYLES[index % len(_PEN_STYLES)])
            plot.plot(100 * x, scale * y, pen=pen)
        x_max, y_max = 100.0, 100.0
        if curve_type.name == "lift":
            y_max = max(line.y.max() for line in lines)
        elif curve_type.name == "calibration":  # A rare grade has only small probabilities.
            x_max = y_max = 100 * max(max(line.x.max(), line.y.max()) for line in lines)
        plot.setXRange(0, x_max, padding=0.04)
        plot.setYRange(0, y_max, padding=0.04)
        false_positive_rate, recall, purity = 100 * model_curves.expert_points.T
        points_by_type = {"roc": (false_positive_rate, recall), "precision_recall": (recall, purity)}
        sentences = [curve_type.caption]
        if (expert_points := points_by_type.get(curve_type.name)) and len(recall):
            plot.addItem(pg.ScatterPlotItem(*expert_points, symbol="s", size=7, brush=get_colours().text, pen=None))
            sentences.append(tr("Squares are the experts, each on their own samples."))
        sentences.append(tr("AUC is the area under ROC, and AP the average precision."))
        self.caption_label.setText(" ".join(sentences))
