"""Answer selection: large buttons, a line scale, or a list that is filtered as the expert types."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QListWidget, QSizePolicy, QWidget

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute
from gradestudio.services.rounds.answer_options import AnswerOption, filter_options, list_answer_options, parse_score
from gradestudio.ui.core import formats
from gradestudio.ui.core.elision import elide_to_width
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import choose_text_colour, compute_grade_colours, get_colours
from gradestudio.ui.panels.grading.line_scale import LineScale
from gradestudio.ui.panels.grading.picture_cache import PictureCache
from gradestudio.ui.widgets.basics import create_button, create_column, create_label

_MAX_BUTTONS = 12
_EXAMPLE_SIZE = (320, 320)
_ALIGN_TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop


class AnswerButton(QAbstractButton):
    """An expanding button that shows a shortcut, a name, a detail line and a picture."""

    def __init__(self) -> None:
        super().__init__()
        self.shortcut_text, self.name, self.detail = "", "", ""
        self.colour: QColor | None = None
        self.picture: QImage | None = None
        self.is_selected = False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(40)

    def set_content(self, name: str, detail: str, is_selected: bool) -> None:
        if (name, detail, is_selected) != (self.name, self.detail, self.is_selected):
            self.name, self.detail, self.is_selected = name, detail, is_selected
            self.setAccessibleName(name)
            self.setAccessibleDescription(detail)
            self.setToolTip(formats.escape_html(f"{name}\n{detail}".strip()))
            self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a double click, whose second click would grade the next sample."""

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = get_colours()
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            is_highlighted = self.is_selected or self.isDown()
            has_accent_border = is_highlighted or (self.underMouse() and self.isEnabled())
            painter.setPen(QPen(QColor(theme.accent if has_accent_border else theme.border), 1 + is_highlighted))
            painter.setBrush(QColor(theme.accent_background if is_highlighted else theme.surface))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)
            rect = QRectF(self.rect()).adjusted(9, 4, -6, -4)
            if self.colour:
                rect.setLeft(self._paint_shortcut(painter, self.colour, rect))
            if self.picture:
                bounds = QSizeF(rect.width() * 0.45, rect.height() - 4)
                size = QSizeF(self.picture.size())
                size.scale(bounds, Qt.AspectRatioMode.KeepAspectRatio)
                corner = QPointF(rect.right() - size.width(), rect.center().y() - size.height() / 2)
                painter.drawImage(QRectF(corner, size), self.picture)
                rect.setRight(corner.x() - 6)
            self._paint_text(painter, rect)

    def _paint_shortcut(self, painter: QPainter, colour: QColor, rect: QRectF) -> float:
        side = min(rect.height() - 6, 24 + rect.height() / 8)
        keycap = QRectF(rect.left(), rect.center().y() - side / 2, side if self.shortcut_text else 8, side)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(keycap, 4, 4)
        painter.setPen(choose_text_colour(colour))
        painter.setFont(self._create_font(side * 0.55, True))
        painter.drawText(keycap, Qt.AlignmentFlag.AlignCenter, self.shortcut_text)
        return keycap.right() + 10

    def _paint_text(self, painter: QPainter, rect: QRectF) -> None:
        name_font = self._create_font(min(28, 10 + rect.height() / 12), True)
        painter.setFont(self._create_font(min(17, 12 + rect.height() / 70), False))
        flags = _ALIGN_TOP_LEFT | Qt.TextFlag.TextWordWrap
        line_height, name_height = painter.fontMetrics().lineSpacing(), 1.3 * name_font.pixelSize()
        full_height = painter.boundingRect(rect, flags, self.detail).height() if self.detail else 0
        detail_height = min(full_height, (rect.height() - name_height) // line_height * line_height)
        top = rect.center().y() - (name_height + detail_height) / 2
        painter.setPen(QColor(get_colours().muted))
        painter.drawText(QRectF(rect.left(), top + name_height, rect.width(), detail_height), flags, self.detail)
        painter.setFont(name_font)
        painter.setPen(QColor(get_colours().text))
        name = elide_to_width(self.name, painter.fontMetrics(), int(rect.width()))
        painter.drawText(QRectF(rect.left(), top, rect.width(), name_height), _ALIGN_TOP_LEFT, name)

    def _create_font(self, pixels: float, is_bold: bool) -> QFont:
        font = self.font()
        font.setPixelSize(round(pixels))
        font.setBold(is_bold)
        return font


class AnswerButtonGrid(QWidget):
    button_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[AnswerButton] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(5)

    def arrange_buttons(self, cells: Sequence[tuple[int, int]]) -> None:
        """Lay out one button for each (row, column) in `cells`."""
        if len(cells) == len(self.buttons):
            return
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.buttons = [AnswerButton() for _ in cells]
        for index, (button, cell) in enumerate(zip(self.buttons, cells, strict=True)):
            button.clicked.connect(lambda _=False, index=index: self.button_clicked.emit(index))
            self._grid.addWidget(button, *cell)


class AnswerSelector(QWidget):
    answer_selected = Signal(int, float)
    """Emitted with the attribute's key and the clicked value."""

    def __init__(self, session: ProjectSession) -> None:
        super().__init__()
        self._attribute: Attribute | None = None
        self._options: list[AnswerOption] = []
        self._matching_options: list[AnswerOption] = []
        self._button_options: list[AnswerOption] = []
        self._current_value: float | None = None
        self.example_cache = PictureCache(session, self)
        self.example_cache.picture_loaded.connect(self._update_buttons)
        self.grid = AnswerButtonGrid()
        self.grid.button_clicked.connect(lambda index: self._emit_answer(self._button_options[index]))
        self.option_list = QListWidget()
        self.option_list.setAccessibleName(tr("Grades"))
        self.option_list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.option_list.currentRowChanged.connect(self._show_highlighted)
        self.option_list.doubleClicked.connect(lambda index: self._emit_answer(self._matching_options[index.row()]))
        self.line_scale = LineScale()
        self.confirm_button = create_button(tr("Confirm (Enter)"), self.confirm_mark, "primary")
        self.confirm_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.line_scale.score_changed.connect(lambda: self.confirm_button.setEnabled(self.line_scale.score is not None))
        self._line_state: object = None
        self._line_pane = QWidget()
        hint_label = create_label(tr("Click the line, or use ←, →, Page Up and Page Down."), "muted", word_wrap=True)
        create_column((self.line_scale, 1), hint_label, self.confirm_button, parent=self._line_pane)
        create_column((self.option_list, 3), (self.grid, 1), (self._line_pane, 1), parent=self, spacing=5)
        self._line_pane.hide()

    @property
    def is_line(self) -> bool:
        return bool(self._attribute and self._attribute.scores and self._attribute.scores.is_line)

    @property
    def is_list(self) -> bool:
        return len(self._options) > _MAX_BUTTONS

    @property
    def highlighted_option(self) -> AnswerOption | None:
        return self._button_options[0] if self.is_list and self._button_options else None

    def show_attribute(self, attribute: Attribute, current_value: float | None, filter_text: str, code: str) -> None:
        """Show the options of `attribute` for the sample `code`, marking `current_value`, the existing answer."""
        self._current_value = current_value
        if attribute != self._attribute:
            self._attribute = attribute
            self._options = [] if self.is_line else list_answer_options(attribute)
            self.grid.setVisible(not self.is_line)
            self._line_pane.setVisible(self.is_line)
            self.option_list.setVisible(self.is_list)
            self.apply_filter(filter_text)
        self._update_buttons()
        mark = None if current_value is None or math.isnan(current_value) else current_value
        if attribute.scores and self._line_state != (code, attribute, mark):
            self.line_scale.scores = attribute.scores
            self.line_scale.set_score(mark)
        self._line_state = code, attribute, mark

    def confirm_mark(self) -> None:
        """Emit the marked score once: a second call must not answer for the next sample."""
        score = self.line_scale.score
        if self._attribute and self.is_line and score is not None:
            self.line_scale.set_score(None)
            self.answer_selected.emit(self._attribute.key, score)

    def apply_filter(self, filter_text: str) -> None:
        if self.is_line:
            try:
                self.line_scale.set_score(parse_score(self.line_scale.scores, filter_text))
            except UserError:
                self.line_scale.set_score(None)
        if not self.is_list:
            self._show_options(self._options)
            return
        self._matching_options = filter_options(self._options, filter_text)
        self.option_list.clear()
        self.option_list.addItems([option.name for option in self._matching_options])
        # Do not autocomplete scores: "7" must not select 70.
        if filter_text.strip() and self._attribute and self._attribute.scores is None:
            self.option_list.setCurrentRow(0)
        self._show_highlighted()

    def _emit_answer(self, option: AnswerOption) -> None:
        if self._attribute:
            self.answer_selected.emit(self._attribute.key, option.value)

    def _show_highlighted(self) -> None:
        row = self.option_list.currentRow()
        self._show_options(self._matching_options[row : row + 1] if row >= 0 else [])

    def _show_options(self, options: list[AnswerOption]) -> None:
        self._button_options = options
        row_count = len(options) if len(options) <= 6 else (len(options) + 1) // 2
        self.grid.arrange_buttons([divmod(index, row_count)[::-1] for index in range(len(options))])
        grades = self._attribute.grades if self._attribute else ()
        digests = [grades[option.grade_index].picture for option in options if grades]
        self.example_cache.request_pictures([(digest, _EXAMPLE_SIZE) for digest in digests if digest])
        self._update_buttons()
        self.grid.update()

    def _update_buttons(self) -> None:
        if (attribute := self._attribute) is None:
            return
        fill_colours = compute_grade_colours(max(1, len(attribute.grades)), attribute.ordered)
        for button, option in zip(self.grid.buttons, self._button_options, strict=True):
            grade = attribute.grades[option.grade_index] if attribute.grades else None
            picture = self.example_cache.get_image(grade.picture) if grade else None
            if picture is not button.picture:
                button.update()
            button.shortcut_text, button.picture = "" if attribute.scores else option.shortcut, picture
            button.colour = None if attribute.scores else fill_colours[option.grade_index if grade else 0]
            button.set_content(option.name, grade.definition if grade else "", option.value == self._current_value)
