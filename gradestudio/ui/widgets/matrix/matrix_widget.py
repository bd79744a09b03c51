"""Widget with a confusion matrix: headline, heat map, misclassification diagram and metrics."""

from typing import get_args

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QSplitter, QWidget

from gradestudio.core.i18n import tr
from gradestudio.services.metrics.scoring import LabelledMatrix
from gradestudio.services.metrics.summary import MatrixSummary, summarize_matrix
from gradestudio.services.metrics.text import get_pairwise_caveat
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import get_theme
from gradestudio.ui.widgets.basics import (
    SegmentedControl,
    create_button,
    create_card,
    create_column,
    create_label,
    create_row,
)
from gradestudio.ui.widgets.confusion_matrix import ConfusionMatrixWidget
from gradestudio.ui.widgets.heatmap_grids import MatrixNormalization
from gradestudio.ui.widgets.matrix.key_metrics import KeyMetricsBar
from gradestudio.ui.widgets.matrix.metrics_table import MetricsTable
from gradestudio.ui.widgets.matrix.misclassification_diagram import MisclassificationDiagram
from gradestudio.ui.widgets.parent_page import find_parent_page

_ONE_VS_REST, _PAIRWISE, _OVERALL = range(3)
_MAX_GRADES_WITH_DIAGRAM_ABOVE = 3
"""With more grades the table needs the full height, so the diagram shares the card of the heat map."""
_MAX_GRADES_WITH_INTERVALS = 5
"""With more grades the pairwise table fits only without its second line, so the intervals are initially hidden."""


class MatrixDetailsWidget(QWidget):
    """Displays one confusion matrix. It must be inside a `Page`, which runs its jobs."""

    cell_activated = Signal(int, int)
    """Emitted with the true and predicted grade of a cell whose samples are known."""

    def __init__(self) -> None:
        super().__init__()
        self.matrix: LabelledMatrix | None = None
        self.summary: MatrixSummary | None = None
        self.headline_label = create_label(variant="lead", word_wrap=True)
        self.notes_label = create_label(variant="muted", word_wrap=True)
        self.key_metrics_bar = KeyMetricsBar()
        normalizations = [tr("Counts"), tr("% of row"), tr("% of column")]
        self.normalization_selector = SegmentedControl(tr("Cells show"), normalizations)
        self.heat_map = ConfusionMatrixWidget(tr("Confusion matrix"), tr("Show the samples"))
        self.diagram = MisclassificationDiagram()
        metric_groups = [tr("Against the rest"), tr("Pairwise"), tr("Overall")]
        self.metrics_selector = SegmentedControl(tr("Metrics of the matrix"), metric_groups)
        pairwise_help = tr("Each grade against each later one, on the four cells that they share.")
        pairwise_button = self.metrics_selector.buttons[_PAIRWISE]
        pairwise_button.setToolTip(formats.escape_html(f"{pairwise_help}\n{get_pairwise_caveat()}"))
        pairwise_button.setChecked(True)
        self.beta_box = QDoubleSpinBox(minimum=0.05, maximum=20, singleStep=0.25, value=1, prefix="β = ")
        self.beta_box.setKeyboardTracking(False)
        self.beta_box.setAccessibleName("β")
        self.beta_box.setToolTip(tr("In F, recall counts β times as much as precision."))
        self.metrics_table = MetricsTable()
        self.intervals_checkbox = QCheckBox(tr("Intervals"))
        self._are_intervals_requested: bool | None = None
        """The user's choice, or None to display the intervals if they fit."""
        self.picture_selector = SegmentedControl(tr("View"), [tr("Matrix"), tr("Diagram")])
        export_button = create_button(tr("Export table…"), self.metrics_table.export_to_file, "quiet")

        self._heading_label = create_label(self.heat_map.accessibleName(), "heading")
        heading = create_row(self._heading_label, self.picture_selector, None, self.normalization_selector)
        table_card = create_card(
            create_row(self.metrics_selector, self.beta_box, self.intervals_checkbox, None, export_button),
            (self.metrics_table, 1),
        )
        self._diagram_layout, self._picture_layout = create_column(self.diagram), create_column(self.heat_map)
        self._diagram_card = create_card(self._diagram_layout)
        details = _create_splitter(Qt.Orientation.Vertical, (self._diagram_card, 36), (table_card, 64))
        heat_map_card = create_card(heading, (self._picture_layout, 1))
        splitter = _create_splitter(Qt.Orientation.Horizontal, (heat_map_card, 38), (details, 62))
        self._content = QWidget()
        header = create_column(self.headline_label, self.notes_label, spacing=2)
        create_column(header, self.key_metrics_bar, (splitter, 1), parent=self._content, spacing=10)
        create_column(self._content, parent=self)
        self._content.hide()

        self.normalization_selector.index_changed.connect(self._show_heat_map)
        self.metrics_selector.index_changed.connect(self._show_metrics)
        self.picture_selector.index_changed.connect(self._arrange_pictures)
        self.intervals_checkbox.clicked.connect(self._request_intervals)
        self.beta_box.valueChanged.connect(self._compute_summary)
        self.heat_map.cell_activated.connect(self._on_cell_activated)
        self.diagram.activated.connect(self._on_cell_activated)
        get_theme().changed.connect(self._show_heat_map)

    def show_matrix(self, matrix: LabelledMatrix, provenance: str = "") -> None:
        """Display `matrix`; `provenance` describes its source and precedes its notes."""
        self.notes_label.setText(" ".join([provenance, *matrix.notes]).strip())
        self.notes_label.setVisible(bool(self.notes_label.text()))
        if matrix is not self.matrix:
            self.matrix = matrix
            self._compute_summary()

    def clear_matrix(self) -> None:
        self.matrix = self.summary = None
        self._content.hide()

    def _compute_summary(self) -> None:
        if matrix := self.matrix:
            beta = self.beta_box.value()
            find_parent_page(self).start_job("summary", lambda _: summarize_matrix(matrix, beta), self._show_summary)

    def _show_summary(self, summary: MatrixSummary) -> None:
        if summary.matrix is not self.matrix:
            return
        self.summary = summary
        self.headline_label.setText(summary.headline)
        self.key_metrics_bar.show_summary(summary)
        self.diagram.is_clickable = summary.matrix.actual is not None
        self.heat_map.set_activation_visible(self.diagram.is_clickable)
        self.diagram.show_summary(summary)
        self._show_heat_map()
        self._show_metrics()
        self._arrange_pictures()
        self._content.show()

    def _arrange_pictures(self) -> None:
        is_shared = bool(self.summary and len(self.summary.matrix.grades) > _MAX_GRADES_WITH_DIAGRAM_ABOVE)
        is_heat_map_visible = not (is_shared and self.picture_selector.current_index)
        layout = self._picture_layout if is_shared else self._diagram_layout
        if layout.indexOf(self.diagram) < 0:
            layout.addWidget(self.diagram)
        self._diagram_card.setVisible(not is_shared)
        self._heading_label.setVisible(not is_shared)
        self.picture_selector.setVisible(is_shared)
        self.normalization_selector.setEnabled(is_heat_map_visible)
        self.heat_map.setVisible(is_heat_map_visible)
        self.diagram.setVisible(not (is_shared and is_heat_map_visible))

    def _request_intervals(self, is_requested: bool) -> None:
        self._are_intervals_requested = is_requested
        self._show_metrics()

    def _show_heat_map(self) -> None:
        if self.summary:
            matrix = self.summary.matrix
            normalization = get_args(MatrixNormalization)[self.normalization_selector.current_index]
            self.heat_map.show_matrix(matrix.counts, matrix.grades, matrix.ordered, normalization)

    def _show_metrics(self) -> None:
        if not (summary := self.summary):
            return
        for control in self.beta_box, self.intervals_checkbox:
            control.setEnabled(self.metrics_selector.current_index != _OVERALL)
        has_intervals = self._are_intervals_requested
        if has_intervals is None:
            is_pairwise = self.metrics_selector.current_index == _PAIRWISE
            has_intervals = not is_pairwise or len(summary.matrix.grades) <= _MAX_GRADES_WITH_INTERVALS
        self.intervals_checkbox.setChecked(has_intervals)
        self.metrics_table.are_intervals_visible = has_intervals
        if self.metrics_selector.current_index == _OVERALL:
            self.metrics_table.show_overall(summary)
        else:
            metrics = summary.metrics
            comparisons = metrics.rest if self.metrics_selector.current_index == _ONE_VS_REST else metrics.pairwise
            self.metrics_table.show_comparisons(summary, comparisons)

    def _on_cell_activated(self, actual: int, predicted: int) -> None:
        matrix = self.summary.matrix if self.summary else None
        if matrix and matrix is self.matrix and self.diagram.is_clickable and matrix.counts[actual, predicted]:
            self.cell_activated.emit(actual, predicted)


def _create_splitter(orientation: Qt.Orientation, *panes: tuple[QWidget, int]) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False)
    for widget, _ in panes:
        splitter.addWidget(widget)
    splitter.setSizes([100 * share for _, share in panes])
    return splitter
