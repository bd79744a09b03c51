"""The editor of a score scale: its range, pooling method, bin edges and term weights."""

import math
from collections.abc import Callable
from functools import partial

import pyqtgraph as pg
from PySide6.QtWidgets import QCheckBox, QLineEdit, QMenu, QPushButton, QWidget

from gradestudio.core.i18n import tr, trn
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.operations.score_scales import edit_score_range
from gradestudio.services.scales import line_scales, score_distribution
from gradestudio.services.scales.edges import edit_score_scale
from gradestudio.services.scales.score_distribution import ScoreHistogram
from gradestudio.ui.core import formats
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.theme import NO_GRADE_COLOUR, compute_grade_colours, get_colours
from gradestudio.ui.widgets.basics import create_button, create_column, create_combo_box, create_label, create_row
from gradestudio.ui.widgets.plot import ThemedPlot
from gradestudio.ui.widgets.table import FieldTable, TableField

_SIGNIFICANT_DIGITS = 12


class ScoresEditor(QWidget):
    def __init__(self, page: Panel) -> None:
        super().__init__()
        self._page = page
        self._attribute: Attribute | None = None
        self.edge_lines: list[pg.InfiniteLine] = []
        titles = {"low": tr("Lowest"), "high": tr("Highest"), "step": tr("Step")}
        self.range_edits = {
            field: self._create_line_edit(title, score_distribution.set_range_field_from_text, field)
            for field, title in titles.items()
        }
        self.edges_edit = self._create_line_edit(tr("Edges"), score_distribution.set_edges_from_text)
        poolings = [(tr("Mean of the experts"), "mean"), (tr("Median of the experts"), "median")]
        self.pooling_combo = create_combo_box(tr("A sample's score"), poolings)
        directions = [
            (tr("The highest is best"), True),
            (tr("The lowest is best"), False),
            (tr("An intensity: no best end"), None),
        ]
        self.direction_combo = create_combo_box(tr("Which scores are best?"), directions)
        self.binning_button = QPushButton(tr("Cut"))
        menu = QMenu(self.binning_button)
        menu.addAction(tr("By the scale's steps"), lambda: self._change_attribute(score_distribution.reset_edges))
        for n in range(2, 7):
            text = trn("Into {n} equally full grade", "Into {n} equally full grades", n)
            menu.addAction(text).triggered.connect(
                lambda _, n=n: self._change_attribute(score_distribution.set_quantile_edges, n)
            )
        self.binning_button.setMenu(menu)
        self.plot = ThemedPlot(tr("Samples by score"))
        self.plot.set_axis_titles(tr("A sample's score"), tr("Samples"))
        self.weights_table = FieldTable(tr("Parts of the total"))
        self.weights_table.setFixedWidth(260)
        range_widgets = []
        for line_edit in self.range_edits.values():
            line_edit.setFixedWidth(72)
            range_widgets += [create_label(line_edit.accessibleName()), line_edit]
        self.hint_label = create_label(variant="muted", word_wrap=True)
        self._edges_widget = QWidget()
        edges_row = create_row(create_label(tr("Edges")), (self.edges_edit, 1), self.binning_button)
        create_column(edges_row, self.hint_label, parent=self._edges_widget)
        self.line_box = QCheckBox(tr("Line scale on the ballot"))
        self.line_box.clicked.connect(lambda is_checked: self._change_attribute(edit_score_range, is_line=is_checked))
        self.anchors_edit = self._create_line_edit(tr("Anchors"), line_scales.set_anchors_from_text)
        self.anchors_edit.setPlaceholderText(tr("Anchors, such as 0 = none; 10 = very strong"))
        self.copy_line_button = create_button(
            tr("Use for all scores of this range"), lambda: self._change_attribute(line_scales.copy_line_scale)
        )
        self._line_widget = QWidget()
        create_row(self.line_box, (self.anchors_edit, 1), self.copy_line_button, parent=self._line_widget)
        left = create_column(
            create_row(*range_widgets, self.pooling_combo, self.direction_combo, None),
            (self.plot, 1),
            self._edges_widget,
            self._line_widget,
        )
        create_row((left, 1), self.weights_table, parent=self, spacing=14)
        edit = partial(self._change_attribute, edit_score_scale)
        self.pooling_combo.activated.connect(lambda: edit(pooling=self.pooling_combo.currentData()))
        self.direction_combo.activated.connect(self._apply_direction)

    def _apply_direction(self) -> None:
        high_is_best = self.direction_combo.currentData()
        fields = {"is_intensity": True} if high_is_best is None else {"high_is_best": high_is_best}
        self._change_attribute(edit_score_scale, **fields)

    def show_attribute(self, snapshot: Snapshot, attribute: Attribute) -> None:
        scores = attribute.scores
        assert scores
        is_new_attribute = self._attribute is None or self._attribute.key != attribute.key
        self._attribute = attribute
        texts = {
            self.edges_edit: "; ".join(formats.format_measurement(edge, _SIGNIFICANT_DIGITS) for edge in scores.edges)
        }
        texts[self.anchors_edit] = line_scales.format_anchors(scores)
        self.line_box.setChecked(scores.is_line)
        self._line_widget.setVisible(not attribute.terms)
        for widget in (self.anchors_edit, self.copy_line_button):
            widget.setEnabled(scores.is_line)
        for field, line_edit in self.range_edits.items():
            texts[line_edit] = formats.format_measurement(getattr(scores, field), _SIGNIFICANT_DIGITS)
            line_edit.setEnabled(not attribute.terms)
        for line_edit, text in texts.items():
            if line_edit.text() != text and (is_new_attribute or not line_edit.isModified()):
                line_edit.setText(text)
                if line_edit.hasFocus():
                    line_edit.selectAll()
        self.hint_label.setText(
            tr("Drag an edge, or type them. A score on an edge gets the better grade.")
            if scores.edge_rule == "better" or not scores.high_is_best
            else tr("A score on one of these edges goes below it. Once you drag or type an edge, it goes above.")
        )
        self.pooling_combo.setCurrentIndex(self.pooling_combo.findData(scores.pooling))
        self.direction_combo.setCurrentIndex(2 if scores.is_intensity else int(not scores.high_is_best))
        self._edges_widget.setVisible(not scores.is_intensity)
        self.weights_table.setVisible(bool(attribute.terms))
        if attribute.terms:
            self._show_weights(snapshot, attribute)
        self._page.start_job(
            "scores", lambda _: score_distribution.compute_score_histogram(snapshot, attribute), self._draw_histogram
        )

    def _create_line_edit(self, name: str, operation: Callable[..., object], *args: object) -> QLineEdit:
        line_edit = QLineEdit()
        line_edit.setAccessibleName(name)

        def commit_text() -> None:
            if line_edit.isModified():
                line_edit.setModified(False)
                self._change_attribute(operation, *args, line_edit.text())

        line_edit.editingFinished.connect(commit_text)
        return line_edit

    def _change_attribute(self, operation: Callable[..., object], *args: object, **fields: object) -> None:
        if self._attribute:
            job = self._page.apply_operation(operation, self._attribute.key, *args, **fields)
            job.failed.connect(self._page.invalidate_view)

    def _show_weights(self, snapshot: Snapshot, total: Attribute) -> None:
        sources = [source for source in snapshot.base_attributes if source.scores]
        weights = {term.attribute: term.weight for term in total.terms}
        self.weights_table.set_fields(
            [
                TableField(tr("Part"), [source.name for source in sources]),
                TableField(
                    tr("Weight"),
                    [weights.get(source.key, 0) for source in sources],
                    formats.format_measurement,
                    help_text=tr("Double-click to change it. 0 leaves the part out."),
                    on_edit=lambda index, text: self._change_attribute(
                        score_distribution.set_weight_from_text, sources[index].key, text
                    ),
                ),
            ]
        )

    def _draw_histogram(self, histogram: ScoreHistogram) -> None:
        scores, bounds, counts = histogram.attribute.scores, histogram.bounds, histogram.counts
        assert scores
        self.plot.clear()
        width, tops = bounds[1] - bounds[0], counts.cumsum(axis=0)
        fills = [NO_GRADE_COLOUR] if scores.is_intensity else compute_grade_colours(len(counts), True)
        for fill, grade_counts, top in zip(fills, counts, tops, strict=True):
            if (mask := grade_counts > 0).any():
                bars = {"x": bounds[:-1][mask] + width / 2, "y1": top[mask], "height": grade_counts[mask]}
                self.plot.addItem(pg.BarGraphItem(**bars, width=0.9 * width, brush=fill, pen=pg.mkPen(None)))
        pens = {"pen": pg.mkPen(get_colours().text), "hoverPen": pg.mkPen(get_colours().accent, width=3)}
        self.edge_lines = [pg.InfiniteLine(edge, movable=True, **pens) for edge in scores.edges]
        decimals = max(0, -math.floor(math.log10(width)))
        for line in self.edge_lines:
            line.setBounds((scores.low, scores.high - 10**-decimals))
            line.addMarker("<|>", 0.94, 9)
            line.sigPositionChangeFinished.connect(partial(self._on_edge_moved, decimals))
            self.plot.addItem(line)
        height = max(4, int(tops.max())) * 1.15
        self.plot.setRange(xRange=bounds[[0, -1]], yRange=(0, height), padding=0.02)

    def _on_edge_moved(self, decimals: int, moved_line: pg.InfiniteLine) -> None:
        moved_line.setValue(round(moved_line.value(), decimals))
        edges = tuple(float(line.value()) for line in self.edge_lines)
        self._change_attribute(edit_score_scale, edges=edges)
