"""A line scale: the expert marks a position on a line with labelled anchors."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gradestudio.core.i18n import tr
from gradestudio.project.records.core import ScoreRange
from gradestudio.services.rounds.answer_options import snap_score
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import get_colours

# In pixels.
_MARGIN, _TICK_LENGTH, _MARK_LENGTH, _LABEL_HEIGHT = 24, 9, 24, 70


class LineScale(QWidget):
    """It has no mark until the expert sets one, because a preset position would bias the score."""

    score_changed = Signal()
    pressed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Line scale"))
        self.setMinimumHeight(2 * (_MARK_LENGTH + _LABEL_HEIGHT))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.scores = ScoreRange(low=0, high=1, step=1, edges=())
        self.score: float | None = None

    def set_score(self, score: float | None) -> None:
        self.score = score
        anchors = (f"{formats.format_measurement(anchor.score)}: {anchor.label}" for anchor in self.scores.anchors)
        self.setAccessibleDescription(", ".join(anchors) if score is None else formats.format_measurement(score))
        self.score_changed.emit()
        self.update()

    def move_mark(self, direction: int, is_large_step: bool) -> None:
        """Move the mark by at least one step. Without a mark, start at the end opposite to `direction` (1 or -1)."""
        scores = self.scores
        if self.score is None:
            self.set_score(snap_score(scores, float(direction < 0)))
            return
        distance = max(scores.step / (scores.high - scores.low), 0.1 if is_large_step else 0.0)
        self.set_score(snap_score(scores, self._to_fraction(self.score) + direction * distance))

    def get_x(self, score: float) -> float:
        return _MARGIN + self._to_fraction(score) * (self.width() - 2 * _MARGIN)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.set_score(snap_score(self.scores, (event.position().x() - _MARGIN) / (self.width() - 2 * _MARGIN)))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scores, y = get_colours(), self.scores, self.height() / 2
        labels = {score: formats.format_measurement(score) for score in (scores.low, scores.high) if not scores.anchors}
        labels |= {anchor.score: anchor.label for anchor in scores.anchors}
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            painter.setPen(QColor(theme.border))
            painter.setBrush(QColor(theme.surface))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            font = self.font()
            font.setPixelSize(15)
            painter.setFont(font)
            painter.setPen(QPen(QColor(theme.text), 2))
            painter.drawLine(QPointF(self.get_x(scores.low), y), QPointF(self.get_x(scores.high), y))
            for x in map(self.get_x, {scores.low, scores.high, *labels}):
                painter.drawLine(QPointF(x, y - _TICK_LENGTH), QPointF(x, y + _TICK_LENGTH))
            self._paint_labels(painter, labels, y + _MARK_LENGTH + 4)
            if self.score is not None:
                x = self.get_x(self.score)
                painter.setPen(QPen(QColor(theme.accent), 5, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(QPointF(x, y - _MARK_LENGTH), QPointF(x, y + _MARK_LENGTH))

    def _paint_labels(self, painter: QPainter, labels: dict[float, str], top: float) -> None:
        """Centre each label on its tick, within the interval that reaches halfway to its neighbours."""
        positions = [self.get_x(score) for score in labels]
        bounds = [6, *((a + b) / 2 for a, b in pairwise(positions)), self.width() - 6]
        for x, left, right, label in zip(positions, bounds[:-1], bounds[1:], labels.values(), strict=True):
            width = min(painter.fontMetrics().horizontalAdvance(label) + 4, right - left)
            rect = QRectF(min(max(x - width / 2, left), right - width), top, width, _LABEL_HEIGHT)
            painter.drawText(rect, Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap, label)

    def _to_fraction(self, score: float) -> float:
        return (score - self.scores.low) / (self.scores.high - self.scores.low)
