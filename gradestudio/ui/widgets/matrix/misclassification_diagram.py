"""Arc diagram of the largest misclassifications between grades."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from gradestudio.core.i18n import tr
from gradestudio.services.metrics.summary import MatrixSummary, Misclassification
from gradestudio.ui.core import formats
from gradestudio.ui.core.elision import elide_labels
from gradestudio.ui.core.theme import choose_text_colour, compute_grade_colours, get_colours
from gradestudio.ui.widgets.confusion_matrix import describe_confusion_cell
from gradestudio.ui.widgets.heatmap_grids import build_confusion_legend
from gradestudio.ui.widgets.matrix.arc_layout import MisclassificationArc, compute_arc_layout
from gradestudio.ui.widgets.plot import add_image_export_actions

Align = Qt.AlignmentFlag
_KEY_STEPS = {Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1}


class MisclassificationDiagram(QWidget):
    """Draws one arrow per misclassification; arrow keys step through them, largest first."""

    activated = Signal(int, int)
    """Emitted with the true and predicted grade of an arc on a click or on Enter."""

    def __init__(self) -> None:
        super().__init__()
        self.arcs: list[MisclassificationArc] = []
        self.is_clickable = False
        """Whether `activated` has an effect; selects the cursor shape."""
        self._summary: MatrixSummary | None = None
        self._nodes: dict[int, QRectF] = {}
        self._highlighted: Misclassification | None = None
        self.setAccessibleName(tr("Misclassifications"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(240, 120)
        add_image_export_actions(self, self._paint_diagram)

    def show_summary(self, summary: MatrixSummary) -> None:
        self._summary, self._highlighted = summary, None
        self._update_layout()

    def describe_error(self, error: Misclassification) -> str:
        assert self._summary, "show_summary() has not been called"
        matrix = self._summary.matrix
        name = describe_confusion_cell(matrix.grades, error.actual, error.predicted)
        return f"{name}: {formats.format_count(error.sample_count)}"

    def sizeHint(self) -> QSize:
        return QSize(600, 190)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_layout()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint_diagram(painter)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            error = self._find_error_at(QPointF(event.pos()))
            tooltip = formats.escape_html(self.describe_error(error)) if error else ""
            QToolTip.showText(event.globalPos(), tooltip, self)
            return True
        if event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._set_highlighted(None)
        elif event.type() == QEvent.Type.FocusIn and self.arcs and not self.underMouse():
            self._set_highlighted(self.arcs[0].misclassification)
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._set_highlighted(self._find_error_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        error = self._find_error_at(event.position())
        if error and event.button() == Qt.MouseButton.LeftButton:
            self._set_highlighted(error)
            self.activated.emit(error.actual, error.predicted)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, errors = event.key(), [arc.misclassification for arc in self.arcs]
        if self._highlighted and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.activated.emit(self._highlighted.actual, self._highlighted.predicted)
        elif errors and key in _KEY_STEPS:
            index = errors.index(self._highlighted) if self._highlighted in errors else -1
            self._set_highlighted(errors[(index + _KEY_STEPS[Qt.Key(key)]) % len(errors)])
        else:
            event.ignore()

    def _update_layout(self) -> None:
        if summary := self._summary:
            line_height = self.fontMetrics().height()
            bounds = QRectF(self.rect()).adjusted(0, line_height + 2, 0, -line_height - 2)
            n_grades = len(summary.matrix.grades)
            self._nodes, self.arcs = compute_arc_layout(summary.misclassifications, n_grades, bounds, line_height + 8)
            self.update()

    def _find_error_at(self, point: QPointF) -> Misclassification | None:
        # Test thin arcs first; otherwise an adjacent thick arc would receive every click.
        return next((arc.misclassification for arc in self.arcs[::-1] if arc.hit_area.contains(point)), None)

    def _set_highlighted(self, error: Misclassification | None) -> None:
        if error != self._highlighted:
            self._highlighted = error
            self.setAccessibleDescription(self.describe_error(error) if error else "")
            is_link = error and self.is_clickable
            self.setCursor(Qt.CursorShape.PointingHandCursor if is_link else Qt.CursorShape.ArrowCursor)
            self.update()

    def _paint_diagram(self, painter: QPainter) -> None:
        if not (summary := self._summary):
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self.font())
        self._paint_captions(painter, summary)
        grades, ordered = summary.matrix.grades, summary.matrix.ordered
        legend = build_confusion_legend(ordered)
        for arc in self.arcs:
            error = arc.misclassification
            arc_colour = QColor(legend[-1 if error.predicted < error.actual else 1].colour)
            arc_colour.setAlphaF(0.85 if not self._highlighted else 1 if error == self._highlighted else 0.25)
            painter.fillPath(arc.shape, arc_colour)
        fill_colours = compute_grade_colours(len(grades), ordered)
        node_width = min((box.width() for box in self._nodes.values()), default=0)
        names = elide_labels([grades[grade] for grade in self._nodes], self.fontMetrics(), node_width - 4)
        for name, (grade, box) in zip(names, self._nodes.items(), strict=True):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(fill_colours[grade])
            painter.drawRoundedRect(box, 5, 5)
            painter.setPen(choose_text_colour(fill_colours[grade]))
            painter.drawText(box, Align.AlignCenter | Qt.TextFlag.TextSingleLine, name)
        self._paint_counts(painter)

    def _paint_counts(self, painter: QPainter) -> None:
        """Paint the count labels, largest first, skipping those that would overlap."""
        occupied_rects: list[QRectF] = []
        metrics = self.fontMetrics()
        for arc in sorted(self.arcs, key=lambda arc: arc.misclassification != self._highlighted):
            text = formats.format_count(arc.misclassification.sample_count)
            box = QRectF(0, 0, metrics.horizontalAdvance(text) + 10, metrics.height())
            box.moveCenter(arc.apex)
            if not any(box.intersects(other) for other in occupied_rects):
                occupied_rects.append(box)
                is_highlighted = arc.misclassification == self._highlighted
                painter.setPen(QPen(QColor(get_colours().text if is_highlighted else get_colours().border), 1))
                painter.setBrush(QColor(get_colours().surface))
                painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
                painter.setPen(QColor(get_colours().text))
                painter.drawText(box, Align.AlignCenter, text)

    def _paint_captions(self, painter: QPainter, summary: MatrixSummary) -> None:
        rect, top, bottom = self.rect(), Align.AlignTop, Align.AlignBottom
        painter.save()
        heading_font = self.font()
        heading_font.setWeight(heading_font.Weight.DemiBold)
        painter.setFont(heading_font)
        painter.setPen(QColor(get_colours().text))
        painter.drawText(rect, top | Align.AlignLeft, self.accessibleName())
        painter.restore()
        painter.setPen(QColor(get_colours().muted))
        if not self.arcs:
            painter.drawText(rect, Align.AlignCenter, tr("No sample is misclassified."))
            return
        if self._highlighted:
            caption = formats.elide_text(self.describe_error(self._highlighted), self, rect.width() * 2 // 3)
            painter.drawText(rect, bottom | Align.AlignLeft, caption)
        elif len(self.arcs) < summary.error_cell_count:
            visible_count, total = len(self.arcs), formats.format_count(summary.error_cell_count)
            caption = tr("The largest {shown} of {total}", shown=visible_count, total=total)
            painter.drawText(rect, bottom | Align.AlignLeft, caption)
        if summary.matrix.ordered:
            painter.setPen(QColor(get_colours().danger))
            painter.drawText(rect, top | Align.AlignRight, "← " + tr("Contamination"))
            painter.setPen(QColor(get_colours().caution))
            painter.drawText(rect, bottom | Align.AlignRight, tr("Downgrading") + " →")
