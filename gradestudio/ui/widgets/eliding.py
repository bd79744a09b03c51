"""Replacements for Qt classes that would truncate a number in a text that does not fit."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QStyleOptionHeader,
    QStyleOptionViewItem,
    QStylePainter,
)

from gradestudio.ui.core.elision import elide_to_width

_CELL_PADDING = 6
_HEADER_PADDING = 8
_SORT_INDICATOR_WIDTH = 12
_POPUP_PADDING = 32
_COMBO_BOX_MIN_WIDTH = 150
STYLED_CELL_STATES = QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus
"""The states in which only the style can draw a cell."""
_STYLED_CELL_FEATURES = (
    QStyleOptionViewItem.ViewItemFeature.HasDecoration
    | QStyleOptionViewItem.ViewItemFeature.HasCheckIndicator
    | QStyleOptionViewItem.ViewItemFeature.WrapText
)


def draw_cell_text(painter: QPainter, option: QStyleOptionViewItem, text: str, alignment: Qt.AlignmentFlag) -> None:
    """Draw `text` on one line in `option.rect` without the style, which would lay it out three times."""
    rect = option.rect.adjusted(_CELL_PADDING // 2, 0, -_CELL_PADDING // 2, 0)
    painter.setFont(option.font)
    painter.setPen(option.palette.text().color())
    painter.drawText(rect, alignment, elide_to_width(text.replace("\n", " "), option.fontMetrics, rect.width()))


class ElidingDelegate(QStyledItemDelegate):
    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        cell_option, view = QStyleOptionViewItem(option), option.widget
        self.initStyleOption(cell_option, index)
        is_styled = cell_option.state & STYLED_CELL_STATES or cell_option.features & _STYLED_CELL_FEATURES
        if not is_styled and len(cell_option.text.splitlines()) < 2:
            painter.fillRect(cell_option.rect, cell_option.backgroundBrush)
            draw_cell_text(painter, cell_option, cell_option.text, cell_option.displayAlignment)
            return
        style = view.style()
        if text := cell_option.text:
            text_rect = style.subElementRect(QStyle.SubElement.SE_ItemViewItemText, cell_option, view)
            cell_option.text = elide_to_width(text, cell_option.fontMetrics, text_rect.width() - _CELL_PADDING)
            cell_option.textElideMode = Qt.TextElideMode.ElideNone
        style.drawControl(QStyle.ControlElement.CE_ItemViewItem, cell_option, painter, view)


class ElidingHeader(QHeaderView):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setSectionsClickable(True)

    def initStyleOptionForIndex(self, option: QStyleOptionHeader, section: int) -> None:
        super().initStyleOptionForIndex(option, section)
        is_sorted = self.isSortIndicatorShown() and self.sortIndicatorSection() == section
        max_width = self.sectionSize(section) - _HEADER_PADDING - _SORT_INDICATOR_WIDTH * is_sorted
        metrics = self.fontMetrics()
        option.text = "\n".join(elide_to_width(line, metrics, max_width) for line in option.text.split("\n"))


class ElidingComboBox(QComboBox):
    """A combo box that elides its current text, and whose popup is as wide as the longest option."""

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        control = QStyle.ComplexControl.CC_ComboBox
        text_rect = self.style().subControlRect(control, option, QStyle.SubControl.SC_ComboBoxEditField, self)
        icon_width = 0 if option.currentIcon.isNull() else option.iconSize.width() + 4
        text = option.currentText
        option.currentText = elide_to_width(text, self.fontMetrics(), text_rect.width() - icon_width)
        if option.currentText == text:
            super().paintEvent(event)
            return
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(control, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().boundedTo(QSize(_COMBO_BOX_MIN_WIDTH, self.maximumHeight()))

    def showPopup(self) -> None:
        view = self.view()
        view.setMinimumWidth(min(view.sizeHintForColumn(0) + _POPUP_PADDING, self.screen().availableSize().width()))
        super().showPopup()
