"""The table of searches, which is also the legend of their curves."""

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QHeaderView

from gradestudio.core.i18n import tr
from gradestudio.services.selection import storage
from gradestudio.ui.core import formats
from gradestudio.ui.panels.features.view_state import SearchEntry, SelectionViewState, format_accuracy_interval
from gradestudio.ui.widgets.table import FieldTable, TableField

_MAX_VISIBLE_ROWS = 6


class SearchTable(FieldTable):
    search_selected = Signal(int)
    delete_requested = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Searches"))
        self._render_key: object = None
        self._is_filling = False
        self.setSelectionBehavior(FieldTable.SelectionBehavior.SelectRows)
        self.setSelectionMode(FieldTable.SelectionMode.SingleSelection)
        self.setAlternatingRowColors(False)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        shortcut = QKeySequence(QKeySequence.StandardKey.Delete)
        self.delete_action = self.add_action(tr("Delete the search"), self.delete_requested.emit, shortcut)
        self.selectionModel().currentRowChanged.connect(self._on_row_changed)

    def show_searches(self, state: SelectionViewState) -> None:
        entries = tuple(state.entries)
        self._is_filling = True
        if (entries, state.active_entry.colour) != self._render_key:
            self._render_key = entries, state.active_entry.colour
            titles = [_format_title(entry) for entry in entries]
            sizes = [entry.result.curve.recommended_size for entry in entries]
            scores = [entry.result.curve.recommended_accuracy for entry in entries]
            size_help = tr("The smallest size within one standard error of the best.")
            title_field = TableField(
                tr("Search"), titles, get_tooltip=titles.__getitem__, get_colour=lambda row: entries[row].colour
            )
            accuracy_field = TableField(
                tr("Accuracy"),
                [score.value for score in scores],
                formats.format_proportion,
                tr("With subset and size chosen anew inside each fold."),
                lambda row: format_accuracy_interval(scores[row]),
            )
            size_field = TableField(tr("Size"), sizes, formats.format_count, size_help)
            self.set_fields([title_field, size_field, accuracy_field])
            header = self.horizontalHeader()
            header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
            rows_height = min(len(entries), _MAX_VISIBLE_ROWS) * self.verticalHeader().defaultSectionSize()
            self.setFixedHeight(header.sizeHint().height() + rows_height + 2)
        self.selectRow(state.active_entry.list_index)
        self.scrollTo(self.model().index(state.active_entry.list_index, 0))
        self.delete_action.setEnabled(not state.active_entry.is_running)
        self._is_filling = False

    def _on_row_changed(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_filling:
            self.search_selected.emit(index.row())


def _format_title(entry: SearchEntry) -> str:
    parts = [storage.format_search_title(entry.result.metadata.config)]
    if entry.is_running:
        parts.append(tr("running"))
    elif not entry.result.is_complete:
        parts.append(tr("stopped early"))
    if entry.is_stale:
        parts.append(tr("out of date"))
    return " · ".join(parts)
