"""Menu actions of the Samples tab on samples and columns."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from gradestudio.core.i18n import tr, trn
from gradestudio.project import Column, Project
from gradestudio.project.operations.columns import add_reference, delete_column
from gradestudio.project.operations.samples import add_sample, delete_samples
from gradestudio.services.blocks import find_block
from gradestudio.services.pictures.features import PictureMeasurements, measure_stored_pictures, store_features
from gradestudio.services.samples.sheet import SheetColumn
from gradestudio.services.spectra import delete_block, find_joinable_series, join_spectrum, split_spectrum
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.panels.samples.column_form import ColumnForm
from gradestudio.ui.panels.samples.embedding import request_embedding
from gradestudio.ui.panels.samples.table import SheetTable


class SheetActions(QObject):
    sort_requested = Signal(object)
    sample_added = Signal(int)

    def __init__(self, panel: Panel, table: SheetTable, form: ColumnForm) -> None:
        super().__init__(panel)
        self._panel, self._table, self._form = panel, table, form
        self._session = session = panel.session
        self._menu_column: SheetColumn | None = None
        """The column whose header menu is open; if None, actions use the current column."""
        add_action = table.add_action
        add_sample_action = add_action(tr("Add a sample"), self.add_sample, QKeySequence("Ins"))
        add_action(tr("Delete the selected samples"), self._delete_samples, QKeySequence("Ctrl+Del"))
        sort_action = add_action(tr("Sort by this column"), self._request_sort, QKeySequence("Ctrl+Shift+S"))
        self._change_action = add_action(tr("Change this column…"), self._change_column)
        self._delete_action = add_action(tr("Delete this column"), self._delete_column)
        self.split_action = add_action(tr("Treat as separate features"), partial(self._apply_to_column, split_spectrum))
        self.join_action = add_action(tr("Treat as a spectrum"), partial(self._apply_to_column, join_spectrum))
        self.header_menu = QMenu(table)
        self.header_menu.addActions([sort_action, self._change_action, self._delete_action])
        self.header_menu.addActions([self.split_action, self.join_action])
        header = table.horizontalHeader()
        header.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header.customContextMenuRequested.connect(self._show_header_menu)
        table.column_entered.connect(self.update_actions)

        self.add_menu = QMenu(panel)
        self.add_menu.addAction(tr("Import a table…"), session.import_requested.emit)
        self.add_menu.addAction(tr("Import a folder of pictures…"), session.pictures_requested.emit)
        self.add_menu.addAction(tr("Import a folder of spectra…"), session.spectra_requested.emit)
        self._measure_action = self.add_menu.addAction(tr("Measure the pictures"), self.measure_pictures)
        self.embed_action = self.add_menu.addAction(tr("Embed the pictures"), lambda: request_embedding(panel))
        self.add_menu.addSeparator()
        self.add_menu.addAction(add_sample_action)
        self.add_menu.addAction(tr("Add a column…"), lambda: form.edit_column(None))
        self._reference_action = self.add_menu.addAction(tr("Add reference grades"), self._add_reference)

    def update_actions(self) -> None:
        snapshot, attribute = self._session.snapshot, self._session.attribute
        stored_column = self._get_stored_column()
        self._change_action.setEnabled(stored_column is not None and stored_column.role != "reference")
        self._delete_action.setEnabled(stored_column is not None)
        block = stored_column and find_block(snapshot, stored_column.key)
        self.split_action.setVisible(bool(block and block.description.kind == "spectrum"))
        self.join_action.setVisible(bool(stored_column and find_joinable_series(snapshot, stored_column.key)))
        self._measure_action.setVisible(bool(snapshot.list_columns("picture")))
        self.embed_action.setVisible(self._measure_action.isVisible())
        self._reference_action.setVisible(
            attribute is not None
            and bool(snapshot.experts)
            and not (attribute.is_derived or snapshot.find_reference_column(attribute))
        )

    def add_sample(self) -> None:
        self._panel.apply_operation(add_sample).succeeded.connect(lambda key: self.sample_added.emit(key))

    def measure_pictures(self) -> None:
        def show_count(count: int) -> None:
            message = trn("Measured {n} picture.", "Measured {n} pictures.", count)
            self._panel.banner.show_info(message if count else tr("Every picture is measured already."))

        def save_features(measurements: PictureMeasurements) -> None:
            self._panel.apply_operation(store_features, measurements).succeeded.connect(show_count)

        task = partial(measure_stored_pictures, self._session.project)
        self._panel.start_job("measure", task, save_features, tr("Measuring the pictures"))

    def _get_stored_column(self) -> Column | None:
        """Return the project column that the actions apply to, or None for a computed column."""
        column = self._menu_column or self._table.current_column
        snapshot, attribute = self._session.snapshot, self._session.attribute
        if column and column.kind == "reference" and attribute and not attribute.is_derived:
            return snapshot.find_reference_column(attribute)
        return snapshot.find_record(Column, column.key) if column and column.kind == "stored" else None

    def _show_header_menu(self, point: QPoint) -> None:
        header = self._table.horizontalHeader()
        if (column_index := header.logicalIndexAt(point)) >= 0:
            self._menu_column = self._table.sheet_model.columns[column_index]
            self.update_actions()
            self.header_menu.exec(header.mapToGlobal(point))
            self._menu_column = None
            self.update_actions()

    def _request_sort(self) -> None:
        if column := self._menu_column or self._table.current_column:
            self.sort_requested.emit(column)

    def _change_column(self) -> None:
        if column := self._get_stored_column():
            self._form.edit_column(column)

    def _delete_column(self) -> None:
        if column := self._get_stored_column():
            block = find_block(self._session.snapshot, column.key)
            job = self._panel.apply_operation(delete_block if block else delete_column, column.key)
            name = block.title if block else column.name
            self._panel.show_undo_on_success(job, tr("Deleted the column {column}.", column=name))

    def _apply_to_column(self, operation: Callable[[Project, int], None]) -> None:
        if column := self._get_stored_column():
            self._panel.apply_operation(operation, column.key)

    def _delete_samples(self) -> None:
        if len(keys := self._table.get_selected_keys()):
            job = self._panel.apply_operation(delete_samples, keys)
            self._panel.show_undo_on_success(job, trn("Deleted {n} sample.", "Deleted {n} samples.", len(keys)))

    def _add_reference(self) -> None:
        if attribute := self._session.attribute:
            self._panel.apply_operation(add_reference, attribute.key)
