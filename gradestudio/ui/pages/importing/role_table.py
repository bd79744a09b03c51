"""A table view of the first rows of an import, with each column's role in its header."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QMouseEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.services.importing import ColumnRole
from gradestudio.services.importing.roles import FEATURE_ROLES, GRADE_ROLES
from gradestudio.ui.core import formats
from gradestudio.ui.core.elision import elide_to_width
from gradestudio.ui.core.theme import choose_text_colour, get_colours
from gradestudio.ui.widgets.table import ALIGN_LEFT, NO_PARENT, ExportableTableModel, ExportableTableView, ModelIndex

_ITEM_ROLE = Qt.ItemDataRole
_MARGIN = 6
_MAX_COLUMN_WIDTH = 220
_MAX_AUTOSIZED_COLUMNS = 60


@dataclass(frozen=True)
class ColumnHeading:
    name: str
    role: ColumnRole
    warning: str = ""
    """Why the column is invalid or is not imported as a feature; empty otherwise."""

    @property
    def chip_text(self) -> str:
        return ("⚠ " if self.warning else "") + self.role.title


class _PreviewTableModel(ExportableTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.headings: Sequence[ColumnHeading] = ()
        self.cells: Sequence[Sequence[str | None]] = ()
        self.line_numbers: Sequence[int] = ()
        self.spectra: dict[int, tuple[str, list[int]]] = {}
        """The title and all column indices of each spectrum, by the index of the one column that shows it."""

    def get_title(self, section: int) -> str:
        return self.spectra[section][0] if section in self.spectra else self.headings[section].name

    def create_export_task(self) -> Callable[[TaskContext], Mapping[str, Any]]:
        columns = {heading.name: cells for heading, cells in zip(self.headings, self.cells, strict=True)}
        return lambda context: columns

    def rowCount(self, parent: ModelIndex = NO_PARENT) -> int:
        return len(self.line_numbers)

    def columnCount(self, parent: ModelIndex = NO_PARENT) -> int:
        return len(self.cells)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ITEM_ROLE.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return self.line_numbers[section] if role == _ITEM_ROLE.DisplayRole else None
        heading = self.headings[section]
        if role == _ITEM_ROLE.ToolTipRole:
            return formats.escape_html(heading.warning or f"{heading.name}\n{heading.role.description}")
        if role == _ITEM_ROLE.AccessibleDescriptionRole:
            return heading.role.title
        return self.get_title(section) if role == _ITEM_ROLE.DisplayRole else None

    def data(self, index: ModelIndex, role: int = _ITEM_ROLE.DisplayRole) -> Any:
        if role == _ITEM_ROLE.DisplayRole:
            if spectrum := self.spectra.get(index.column()):
                return "  ".join(self.cells[member][index.row()] or "–" for member in spectrum[1][:3]) + " …"
            return self.cells[index.column()][index.row()] or ""
        if role == _ITEM_ROLE.ForegroundRole and self.headings[index.column()].role is ColumnRole.IGNORE:
            return QColor(get_colours().muted)
        return None


class _RoleHeaderView(QHeaderView):
    """A two-line header that shows each column's name and a button (chip) with its role."""

    role_pressed = Signal(int, QPoint)

    def __init__(self, model: _PreviewTableModel) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._preview_model = model
        self.setSectionsClickable(True)

    def sizeHint(self) -> QSize:
        return QSize(0, 2 * self._compute_line_height() + _MARGIN)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        heading, line_height = self._preview_model.headings[section], self._compute_line_height()
        fill_colour, text_colour = _get_chip_colours(heading)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, get_colours().surface)
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), get_colours().border)
        chip = QRect(rect.x() + 2, rect.y() + line_height, rect.width() - _MARGIN, line_height)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill_colour)
        painter.drawRoundedRect(chip, 5, 5)
        painter.setPen(text_colour)
        text_rect = chip.adjusted(_MARGIN, 0, -_MARGIN, 0)
        painter.drawText(text_rect, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, "▾")
        chip_text = formats.elide_text(heading.chip_text, self, text_rect.width() - 2 * _MARGIN)
        painter.drawText(text_rect, ALIGN_LEFT, chip_text)
        painter.setPen(QColor(get_colours().text))
        painter.setFont(self.make_name_font())
        title = self._preview_model.get_title(section)
        name = elide_to_width(title, painter.fontMetrics(), rect.width() - _MARGIN)
        painter.drawText(QRect(rect.x() + 4, rect.y(), rect.width(), line_height), ALIGN_LEFT, name)
        painter.restore()

    def make_name_font(self) -> QFont:
        font = self.font()
        font.setWeight(QFont.Weight.DemiBold)
        return font

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        section = self.logicalIndexAt(point)
        if section >= 0 and point.y() >= self._compute_line_height():
            menu_position = QPoint(self.sectionViewportPosition(section), self.height())
            self.role_pressed.emit(section, self.mapToGlobal(menu_position))
        else:
            super().mousePressEvent(event)

    def _compute_line_height(self) -> int:
        return self.fontMetrics().height() + 8


def _get_chip_colours(heading: ColumnHeading) -> tuple[QColor, QColor]:
    theme = get_colours()
    if heading.warning:
        return QColor(theme.caution_background), QColor(theme.caution)
    if heading.role in GRADE_ROLES:
        return QColor(theme.accent), choose_text_colour(QColor(theme.accent))
    if heading.role in FEATURE_ROLES:
        return QColor(theme.window), QColor(theme.text)
    if heading.role is ColumnRole.IGNORE:
        return QColor(theme.surface), QColor(theme.muted)
    return QColor(theme.accent_background), QColor(theme.accent)


class ColumnRoleTable(ExportableTableView):
    role_selected = Signal(object, object)
    """Emitted with the selected column names and their new `ColumnRole`."""

    def __init__(self) -> None:
        self._preview_model = _PreviewTableModel()
        super().__init__(tr("The table's first rows"), self._preview_model)
        self._header = _RoleHeaderView(self._preview_model)
        self.setHorizontalHeader(self._header)
        self.verticalHeader().show()
        self.setCornerButtonEnabled(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectColumns)
        self.menu = QMenu(self, toolTipsVisible=True)
        for role in ColumnRole:
            action = self.menu.addAction(role.title)
            action.setToolTip(formats.escape_html(role.description))
            action.triggered.connect(lambda _=False, role=role: self.assign_role_to_selection(role))
        self._header.role_pressed.connect(self._show_role_menu)

    @property
    def headings(self) -> Sequence[ColumnHeading]:
        return self._preview_model.headings

    def get_selected_headings(self) -> list[ColumnHeading]:
        ranges = self.selectionModel().selection().toList()
        indices = {index for block in ranges for index in range(block.left(), block.right() + 1)}
        for first_index, (_, members) in self._preview_model.spectra.items():
            indices = indices.union(members) if first_index in indices else indices.difference(members)
        return [self.headings[index] for index in sorted(indices)]

    def collapse_spectra(self, spectra: Mapping[str, Sequence[str]]) -> None:
        """Show one column for each of `spectra`, which map a title to the names of the channels."""
        model, indices = self._preview_model, {heading.name: index for index, heading in enumerate(self.headings)}
        groups = [(title, [indices[name] for name in names]) for title, names in spectra.items()]
        hidden_indices = {index for _, members in groups for index in members[1:]}
        previous_indices = {index for _, members in model.spectra.values() for index in members[1:]}
        model.spectra = {members[0]: (title, members) for title, members in groups}
        for index in hidden_indices ^ previous_indices:
            self.setColumnHidden(index, index in hidden_indices)
        for index, (title, _) in model.spectra.items():
            self.setColumnWidth(index, QFontMetrics(self._header.make_name_font()).horizontalAdvance(title) + 16)

    def assign_role_to_selection(self, role: ColumnRole) -> None:
        self.role_selected.emit([heading.name for heading in self.get_selected_headings()], role)

    def show_table(
        self, headings: Sequence[ColumnHeading], cells: Sequence[Sequence[str | None]], line_numbers: Sequence[int]
    ) -> None:
        model = self._preview_model
        self.collapse_spectra({})
        model.beginResetModel()
        model.headings, model.cells, model.line_numbers = headings, cells, line_numbers
        model.endResetModel()
        regular_metrics, bold_metrics = self.fontMetrics(), QFontMetrics(self._header.make_name_font())
        self._header.setDefaultSectionSize(regular_metrics.horizontalAdvance(ColumnRole.FEATURE.title) + 50)
        for index, heading in enumerate(headings[:_MAX_AUTOSIZED_COLUMNS]):
            widths = [regular_metrics.horizontalAdvance(cell or "") + 16 for cell in cells[index][:10]]
            widths += [bold_metrics.horizontalAdvance(heading.name) + 16, self._compute_chip_width(heading)]
            self.setColumnWidth(index, min(_MAX_COLUMN_WIDTH, max(widths)))
        grade_columns = [index for index, heading in enumerate(headings) if heading.role in GRADE_ROLES]
        if grade_columns:
            # Defer scrolling until the scroll bars have been laid out.
            QTimer.singleShot(0, self, lambda: self.scrollTo(model.index(0, grade_columns[0])))

    def show_headings(self, headings: Sequence[ColumnHeading]) -> None:
        for index, (old_heading, new_heading) in enumerate(zip(self.headings, headings, strict=True)):
            if old_heading != new_heading:
                self.setColumnWidth(index, max(self.columnWidth(index), self._compute_chip_width(new_heading)))
        self._preview_model.headings = headings
        self._header.viewport().update()
        self.viewport().update()

    def _compute_chip_width(self, heading: ColumnHeading) -> int:
        return self.fontMetrics().horizontalAdvance(heading.chip_text) + 6 * _MARGIN

    def _show_role_menu(self, section: int, position: QPoint) -> None:
        if not self.selectionModel().isColumnSelected(section):
            self.selectColumn(section)
        self.menu.popup(position)
