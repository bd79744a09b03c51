"""Styled table views and models that support copying and export."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from gradestudio.core.i18n import tr
from gradestudio.core.names import make_unique_name
from gradestudio.core.tasks import TaskContext
from gradestudio.services.formatting import TableField as TableField
from gradestudio.tables import format_clipboard_text, write_table
from gradestudio.ui.core import formats
from gradestudio.ui.core.page import Page
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import add_widget_action, create_swatch_icon
from gradestudio.ui.widgets.eliding import ElidingDelegate, ElidingHeader
from gradestudio.ui.widgets.parent_page import find_parent_page

type ModelIndex = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
NO_PARENT = QModelIndex()
ALIGN_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
ALIGN_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

_MAX_COPIED_CELLS = 200_000


def export_table(page: Page, default_name: str, build_columns: Callable[[TaskContext], Mapping[str, Any]]) -> None:
    """Prompt for a path, then write the result of `build_columns` in a background job."""
    file_types = {tr("Excel workbook"): [".xlsx"], tr("CSV table"): [".csv"]}
    path = dialogs.prompt_save_path(page, tr("Export table"), file_types, default_name)
    if path is None:
        return

    def write_file(context: TaskContext) -> None:
        write_table(path, build_columns(context.create_subtask(0, 0.5)), context.create_subtask(0.5, 1))

    page.start_export(path, write_file)


def make_titles_unique(titles: Sequence[str]) -> list[str]:
    """Return `titles` with " (2)", " (3)", ... appended to duplicates."""
    unique_titles: dict[str, None] = {}
    for title in titles:
        unique_titles[make_unique_name(title, unique_titles.__contains__, "{} ({})")] = None
    return list(unique_titles)


class ExportableTableModel(QAbstractTableModel):
    """A table model that `ExportableTableView` can export."""

    @abstractmethod
    def create_export_task(self) -> Callable[[TaskContext], Mapping[str, Any]]:
        """Return a background task that returns the current unrounded values by column title."""


class FieldTableModel(ExportableTableModel):
    """A table model with one column per `TableField`."""

    def __init__(self) -> None:
        super().__init__()
        self.fields: Sequence[TableField] = ()

    def set_fields(self, fields: Sequence[TableField]) -> None:
        def get_shape(table_fields: Sequence[TableField]) -> list[tuple[str, int]]:
            return [(field.title, len(field.values)) for field in table_fields]

        # Avoid a reset, so that the view keeps its selection, scroll position and open editor.
        if fields and get_shape(fields) == get_shape(self.fields):
            self.layoutAboutToBeChanged.emit()
            self.fields = fields
            self.layoutChanged.emit()
        else:
            self.beginResetModel()
            self.fields = fields
            self.endResetModel()

    def create_export_task(self) -> Callable[[TaskContext], Mapping[str, Any]]:
        titles = make_titles_unique([field.title for field in self.fields])
        columns = {title: field.values for title, field in zip(titles, self.fields, strict=True)}
        return lambda context: columns

    def rowCount(self, parent: ModelIndex = NO_PARENT) -> int:
        return len(self.fields[0].values) if self.fields and not parent.isValid() else 0

    def columnCount(self, parent: ModelIndex = NO_PARENT) -> int:
        return len(self.fields)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        field = self.fields[section]
        if role == Role.DisplayRole:
            return field.title
        if role == Role.TextAlignmentRole:
            return ALIGN_RIGHT if field.formatter else ALIGN_LEFT
        return formats.escape_html(field.help_text) if role == Role.ToolTipRole and field.help_text else None

    def data(self, index: ModelIndex, role: int = Role.DisplayRole) -> Any:
        field, row = self.fields[index.column()], index.row()
        if role in (Role.DisplayRole, Role.EditRole):
            value = field.values[row]
            return "" if value is None else (field.formatter or str)(value)
        if role == Role.TextAlignmentRole:
            return ALIGN_RIGHT if field.formatter else ALIGN_LEFT
        if role == Role.ToolTipRole and field.get_tooltip and (tooltip := field.get_tooltip(row)):
            return formats.escape_html(tooltip)
        if role == Role.DecorationRole and field.get_colour and (colour := field.get_colour(row)):
            return create_swatch_icon(colour)
        return None

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        is_editable = index.isValid() and self.fields[index.column()].on_edit
        return flags | Qt.ItemFlag.ItemIsEditable if is_editable else flags

    def setData(self, index: ModelIndex, value: Any, role: int = Role.EditRole) -> bool:
        on_edit = self.fields[index.column()].on_edit
        if on_edit and value != self.data(index):
            on_edit(index.row(), str(value))
        return on_edit is not None


class ExportableTableView(QTableView):
    def __init__(self, accessible_name: str, model: ExportableTableModel) -> None:
        super().__init__()
        self.setAccessibleName(accessible_name)
        self.setHorizontalHeader(ElidingHeader())
        self.setItemDelegate(ElidingDelegate(self))
        self.setModel(model)
        self._model = model
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setResizeContentsPrecision(30)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.add_action(tr("Copy"), self.copy_to_clipboard, QKeySequence(QKeySequence.StandardKey.Copy))
        self.add_action(tr("Export table…"), self.export_to_file)

    def add_action(self, text: str, callback: Callable[[], object], *shortcuts: QKeySequence) -> QAction:
        """Add an action to the context menu."""
        return add_widget_action(self, text, callback, *shortcuts)

    def get_selected_blocks(self) -> list[tuple[Sequence[int], Sequence[int]]]:
        """Return the `(rows, columns)` of each rectangular selection range."""
        blocks = self.selectionModel().selection().toList()
        return [(range(block.top(), block.bottom() + 1), range(block.left(), block.right() + 1)) for block in blocks]

    def copy_to_clipboard(self) -> None:
        """Copy the displayed text of the selection, or of all cells if there is none.

        Column titles are included if more than one cell is copied.
        """
        model = self._model
        blocks = self.get_selected_blocks() or [(range(model.rowCount()), range(model.columnCount()))]
        if sum(len(rows) * len(columns) for rows, columns in blocks) > _MAX_COPIED_CELLS:
            banner = find_parent_page(self).banner
            banner.show_warning(tr("That is too much for the clipboard."))
            banner.set_action(tr("Export table…"), self.export_to_file)
            return
        rows, columns = (sorted(set().union(*spans)) for spans in zip(*blocks, strict=True))
        cells = [[model.data(model.index(row, column)) for column in columns] for row in rows]
        if len(rows) * len(columns) > 1:
            cells.insert(0, [model.headerData(column, Qt.Orientation.Horizontal) for column in columns])
        QGuiApplication.clipboard().setText(format_clipboard_text(cells))

    def export_to_file(self) -> None:
        export_table(find_parent_page(self), self.accessibleName(), self._model.create_export_task())


class FieldTable(ExportableTableView):
    """A table of `TableField` columns, which share any extra width equally."""

    def __init__(self, accessible_name: str) -> None:
        self.field_model = FieldTableModel()
        super().__init__(accessible_name, self.field_model)
        self._content_widths: list[int] = []

    def set_fields(self, fields: Sequence[TableField]) -> None:
        self.field_model.set_fields(fields)
        self.resizeColumnsToContents()
        self._content_widths = [self.columnWidth(i) for i in range(len(fields))]
        self._resize_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._resize_columns()

    def _resize_columns(self) -> None:
        widths = self._content_widths
        extra_width = max(0, self.viewport().width() - sum(widths))
        for index, width in enumerate(widths):
            self.setColumnWidth(index, width + extra_width // len(widths))
