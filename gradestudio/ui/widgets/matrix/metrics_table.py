"""Table of all metrics of a confusion matrix, with their confidence intervals."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr
from gradestudio.methods.binary_metrics import BinaryComparisons, BinaryMetrics
from gradestudio.methods.intervals import Estimate
from gradestudio.services.formatting import describe_estimate, format_four_decimals, format_interval
from gradestudio.services.metrics import text as metrics_text
from gradestudio.services.metrics.scoring import build_metric_columns
from gradestudio.services.metrics.summary import MatrixSummary, sort_worst_first
from gradestudio.ui.core import formats
from gradestudio.ui.core.elision import elide_labels
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.widgets.eliding import ElidingDelegate
from gradestudio.ui.widgets.parent_page import find_parent_page
from gradestudio.ui.widgets.table import ALIGN_LEFT, ALIGN_RIGHT, FieldTable, ModelIndex, TableField, export_table

_MAX_COLUMN_WIDTH = 150
_MEASURED_ROW_COUNT = 40


class MetricsTable(FieldTable):
    """Sortable table of metrics; its export matches the output of the `metrics` command."""

    def __init__(self) -> None:
        super().__init__(tr("Metrics of the matrix"))
        self._summary: MatrixSummary | None = None
        self._comparisons: BinaryComparisons | None = None
        self._order: Ints = np.arange(0)
        self._average_rows: list[BinaryMetrics[Estimate] | BinaryMetrics[float]] = []
        """The rows after the comparisons: averages, and chance levels as plain numbers."""
        self.are_intervals_visible = True
        self.setItemDelegate(_TwoLineDelegate(self))
        self.verticalHeader().setMinimumSectionSize(1)
        header = self.horizontalHeader()
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._fill_comparisons)
        self._sort_action = self.add_action(tr("Sort by this column"), self._sort_by_current_column)

    def show_comparisons(self, summary: MatrixSummary, comparisons: BinaryComparisons) -> None:
        self._reset_table(summary, comparisons)
        self._fill_comparisons()

    def show_overall(self, summary: MatrixSummary) -> None:
        self._reset_table(summary, None)
        titles, formulas, estimates = zip(*metrics_text.build_overall_metrics(summary).values(), strict=True)
        values, lows, highs, sizes, reasons = zip(*estimates, strict=True)

        def format_tooltip(row: int) -> str:
            return describe_estimate(estimates[row], format_four_decimals, formulas[row])

        interval_help = tr("The 95% interval.")
        size_title = tr("Effective n") if summary.is_size_effective else "n"
        size_help = tr("The effective n: the number of independent samples in the estimate.")
        fields = [
            TableField(tr("Metric"), titles, get_tooltip=format_tooltip),
            TableField(tr("Value"), values, format_four_decimals, get_tooltip=format_tooltip),
            TableField(tr("Low"), lows, format_four_decimals, interval_help, format_tooltip),
            TableField(tr("High"), highs, format_four_decimals, interval_help, format_tooltip),
            TableField(size_title, [size or np.nan for size in sizes], formats.format_count, size_help, format_tooltip),
        ]
        self.set_fields([*fields, TableField(tr("Remark"), reasons)] if any(reasons) else fields)

    def get_interval_text(self, row: int, column: int) -> str:
        """Return the confidence interval shown below the value of a cell, or ""."""
        if (
            self._comparisons is None
            or not self.are_intervals_visible
            or not 1 <= column <= len(self._comparisons.value)
        ):
            return ""
        estimate = self._get_estimate(column - 1, row)
        return format_interval(estimate, formats.format_fixed, placeholder="") if estimate else ""

    def sizeHintForColumn(self, column: int) -> int:
        """Measure the text directly, because the delegate's size hint ignores the second line."""
        field, metrics = self.field_model.fields[column], self.fontMetrics()
        values = [*field.values[:_MEASURED_ROW_COUNT], *field.values[-_MEASURED_ROW_COUNT:]]
        texts = [(field.formatter or str)(value) for value in values if value is not None]
        width = max(map(metrics.horizontalAdvance, texts))
        if self._comparisons is None:
            return width + 16
        if self.are_intervals_visible and 1 <= column <= len(self._comparisons.value):
            interval_text = format_interval(Estimate(0, 0, 0, 1), formats.format_fixed)
            width = QFontMetrics(_make_smaller_font(self.font())).horizontalAdvance(interval_text)
        return min(width, _MAX_COLUMN_WIDTH * (1 if self.are_intervals_visible else 2)) + 8

    def set_fields(self, fields: Sequence[TableField]) -> None:
        super().set_fields(fields)
        self._fit_row_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_row_height()

    def export_to_file(self) -> None:
        if summary := self._summary:
            matrix, beta, name = summary.matrix, summary.beta, self.accessibleName()
            export_table(find_parent_page(self), name, lambda context: build_metric_columns(matrix, beta))

    def _reset_table(self, summary: MatrixSummary, comparisons: BinaryComparisons | None) -> None:
        self._summary, self._comparisons = summary, comparisons
        is_sortable = comparisons is not None
        self._sort_action.setEnabled(is_sortable)
        self.horizontalHeader().setSectionsClickable(is_sortable)
        if not is_sortable:
            self.horizontalHeader().setSortIndicatorShown(False)

    @property
    def has_two_line_rows(self) -> bool:
        return self._comparisons is not None and self.are_intervals_visible

    def _fit_row_height(self) -> None:
        """Reduce the padding of the rows if that makes all of them visible."""
        line_height, header = self.fontMetrics().height(), self.verticalHeader()
        min_height = 2 * line_height - 1 if self.has_two_line_rows else line_height + 2
        max_height = 2 * line_height + 5 if self.has_two_line_rows else line_height + 9
        available_height = self.viewport().height() // max(self.field_model.rowCount(), 1)
        header.setDefaultSectionSize(max(min_height, min(available_height, max_height)))

    def _fill_comparisons(self) -> None:
        summary, comparisons, header = self._summary, self._comparisons, self.horizontalHeader()
        if summary is None or comparisons is None:
            return
        is_pairwise, chance = comparisons.bad is not None, summary.pairwise_chance
        self._order = order = sort_worst_first(comparisons) if is_pairwise else np.arange(len(comparisons))
        self._average_rows = [comparisons.micro, comparisons.macro]
        if is_pairwise:
            self._average_rows = [comparisons.micro, chance.micro, comparisons.macro, chance.macro]
        section = header.sortIndicatorSection()
        header.setSortIndicatorShown(section > 0)
        if section > 0:
            keys = np.vstack([comparisons.value, comparisons.counts])[section - 1]
            is_ascending = header.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder
            self._order = order = np.argsort(keys if is_ascending else -keys, kind="stable")
        names = metrics_text.format_comparison_names(summary.matrix.grades, comparisons, order)
        titles, descriptions = zip(*metrics_text.get_average_labels(is_pairwise), strict=True)
        tooltips = [*names, *descriptions]
        fields = [TableField(tr("Comparison"), [*names, *titles], get_tooltip=tooltips.__getitem__)]
        for metric_index, label in enumerate(metrics_text.get_metric_labels(summary.beta)):
            cells = [row[metric_index] for row in self._average_rows]
            averages = [cell.value if isinstance(cell, Estimate) else cell for cell in cells]
            values = np.append(comparisons.value[metric_index, order], averages)
            tooltip_formatter = partial(self._format_tooltip, metric_index, label.formula)
            fields.append(TableField(label.title, values, format_four_decimals, label.formula, tooltip_formatter))
        for counts, label in zip(comparisons.counts, metrics_text.get_count_labels(), strict=True):
            totals = [*counts[order].tolist(), counts.sum(), *[None] * (len(titles) - 1)]
            fields.append(TableField(label.title, totals, formats.format_count, label.formula))
        self.set_fields(fields)

    def _get_estimate(self, metric_index: int, row: int) -> Estimate | None:
        """Return the estimate in a cell; None for a chance level, which has no interval."""
        comparisons = self._comparisons
        assert comparisons is not None, "show_comparisons() has not been called"
        if row < len(self._order):
            return comparisons[self._order[row]].figures[metric_index]
        cell = self._average_rows[row - len(self._order)][metric_index]
        return cell if isinstance(cell, Estimate) else None

    def _format_tooltip(self, metric_index: int, formula: str, row: int) -> str:
        if estimate := self._get_estimate(metric_index, row):
            return describe_estimate(estimate, format_four_decimals, formula)
        return metrics_text.get_chance_description()

    def _sort_by_current_column(self) -> None:
        header, column, orders = self.horizontalHeader(), self.currentIndex().column(), Qt.SortOrder
        current_sort = header.sortIndicatorSection(), header.sortIndicatorOrder()
        should_reverse = current_sort == (column, orders.AscendingOrder)
        header.setSortIndicator(column, orders.DescendingOrder if should_reverse else orders.AscendingOrder)


class _TwoLineDelegate(ElidingDelegate):
    """Paints an interval below its value, and wraps a long pair of grade names onto two lines."""

    def __init__(self, table: MetricsTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        table, text, is_name = self._table, index.data(), index.column() == 0
        text_rect = option.rect.adjusted(3, 0, -3, 0)
        if is_name and option.fontMetrics.horizontalAdvance(text) > text_rect.width():
            text, _, second_line = text.rpartition(" / ")
            if text and not table.has_two_line_rows:
                names = elide_labels([text, second_line], option.fontMetrics, text_rect.width() / 2 - 8)
                text, second_line = " / ".join(names), ""
            elif text:
                text, second_line = elide_labels([text, second_line], option.fontMetrics, text_rect.width() - 8)
                text += " /"
            else:
                second_line = ""
        else:
            second_line = table.get_interval_text(index.row(), index.column())
        if not second_line and text in ("", index.data()):
            super().paint(painter, option, index)
            return
        background_option = QStyleOptionViewItem(option)
        self.initStyleOption(background_option, index)
        background_option.text = ""
        table.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, background_option, painter, table)
        alignment, half_height = ALIGN_LEFT if is_name else ALIGN_RIGHT, text_rect.height() // 2
        painter.save()
        painter.setPen(QColor(get_colours().text))
        upper_rect = text_rect.adjusted(0, 2, 0, 2 - half_height) if second_line else text_rect
        painter.drawText(upper_rect, alignment, formats.elide_text(text, table, text_rect.width()))
        if not is_name:
            painter.setPen(QColor(get_colours().muted))
            painter.setFont(_make_smaller_font(option.font))
        painter.drawText(
            text_rect.adjusted(0, half_height, 0, 0),
            alignment,
            formats.elide_text(second_line, table, text_rect.width()) if is_name else second_line,
        )
        painter.restore()


def _make_smaller_font(font: QFont) -> QFont:
    small_font = QFont(font)
    small_font.setPointSizeF(0.85 * font.pointSizeF())
    return small_font
