"""The menu bar of the main window."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from gradestudio.core.i18n import LANGUAGES, tr
from gradestudio.core.tasks import TaskContext
from gradestudio.core.version import VERSION
from gradestudio.ui.core import formats
from gradestudio.ui.core.language import load_language_setting
from gradestudio.ui.core.page import Page
from gradestudio.ui.shell.manual import ManualWindow
from gradestudio.ui.widgets import dialogs

if TYPE_CHECKING:
    from gradestudio.ui.core.panel import Panel
    from gradestudio.ui.core.session import ProjectSession

StandardKey = QKeySequence.StandardKey


class MainMenus(QObject):
    """Builds the menus and runs their actions. Actions that open or close a file are emitted as signals."""

    new_project_requested = Signal()
    import_requested = Signal()
    pictures_requested = Signal()
    spectra_requested = Signal()
    paste_requested = Signal()
    open_requested = Signal()
    restore_requested = Signal()
    model_requested = Signal()
    close_requested = Signal()
    language_selected = Signal(object)
    """Emitted with a key of `LANGUAGES`, or with None for the system language."""

    def __init__(self, window: QMainWindow, get_current_page: Callable[[], Page]) -> None:
        super().__init__(window)
        self._window, self._get_current_page = window, get_current_page
        self._session: ProjectSession | None = None
        file_menu = window.menuBar().addMenu(tr("&File"))
        _add_action(file_menu, tr("&New project…"), self.new_project_requested.emit, StandardKey.New)
        _add_action(file_menu, tr("&Import a table…"), self.import_requested.emit, "Ctrl+I")
        _add_action(file_menu, tr("Import a folder of &pictures…"), self.pictures_requested.emit)
        _add_action(file_menu, tr("Import a folder of &spectra…"), self.spectra_requested.emit)
        _add_action(file_menu, tr("Import from the clip&board"), self.paste_requested.emit, "Ctrl+Shift+V")
        _add_action(file_menu, tr("&Open a project…"), self.open_requested.emit, StandardKey.Open)
        _add_action(file_menu, tr("&Restore a backup…"), self.restore_requested.emit)
        _add_action(file_menu, tr("Grade with a saved &model…"), self.model_requested.emit)
        file_menu.addSeparator()
        self._project_actions = [
            _add_action(file_menu, tr("&Export samples…"), lambda: self._export_table(votes=False), "Ctrl+E"),
            _add_action(file_menu, tr("Export &votes…"), lambda: self._export_table(votes=True)),
            _add_action(file_menu, tr("&Write a report…"), self._write_report, "Ctrl+Shift+R"),
            _add_action(file_menu, tr("&Save a copy…"), self._save_copy),
            _add_action(file_menu, tr("&Close the project"), self.close_requested.emit, StandardKey.Close),
        ]
        file_menu.addSeparator()
        _add_action(file_menu, tr("&Quit"), window.close, StandardKey.Quit)
        edit_menu = window.menuBar().addMenu(tr("&Edit"))
        self.undo_action = _add_action(edit_menu, "", lambda: self._undo_or_redo(is_undo=True), StandardKey.Undo)
        self.redo_action = _add_action(edit_menu, "", lambda: self._undo_or_redo(is_undo=False), StandardKey.Redo)
        edit_menu.addSeparator()
        self._project_actions.append(_add_action(edit_menu, tr("&History"), self._show_history, "Ctrl+H"))
        self._add_language_actions(window.menuBar().addMenu(tr("&Settings")))
        help_menu = window.menuBar().addMenu(tr("&Help"))
        _add_action(help_menu, tr("&Manual"), self._show_manual, "F1")
        _add_action(help_menu, tr("&About"), self._show_version)

    def _add_language_actions(self, menu: QMenu) -> None:
        menu.addSection(tr("Language"))
        group = QActionGroup(menu)
        for name, title in [(None, tr("The system's language")), *LANGUAGES.items()]:
            action = _add_action(menu, title, partial(self.language_selected.emit, name))
            action.setCheckable(True)
            action.setChecked(name == load_language_setting())
            group.addAction(action)
        menu.addSeparator()
        menu.addAction(tr("The translations were made by a language model.")).setEnabled(False)

    def update_actions(self, session: ProjectSession | None) -> None:
        """Update the texts and enabled state of the actions for `session`, which is None if no project is open."""
        self._session = session
        panel = self._get_current_panel()
        undo_text, redo_text = map(formats.escape_mnemonics, panel.get_undo_redo_texts() if panel else ("", ""))
        self.undo_action.setEnabled(bool(undo_text))
        self.redo_action.setEnabled(bool(redo_text))
        self.undo_action.setText(tr("&Undo: {step}", step=undo_text) if undo_text else tr("&Undo"))
        self.redo_action.setText(tr("&Redo: {step}", step=redo_text) if redo_text else tr("&Redo"))
        for action in self._project_actions:
            action.setEnabled(session is not None)

    def _undo_or_redo(self, is_undo: bool) -> None:
        if panel := self._get_current_panel():
            panel.apply_undo_or_redo(is_undo)

    def _get_current_panel(self) -> Panel | None:
        """Return the panel that undo applies to, or None if the current page is not a panel."""
        if self._session is None:
            return None
        from gradestudio.ui.core.panel import Panel

        page = self._get_current_page()
        return page if isinstance(page, Panel) else None

    @cached_property
    def manual_window(self) -> ManualWindow:
        return ManualWindow(self._window)

    def _show_manual(self) -> None:
        self.manual_window.open_page(self._get_current_page().manual_page)

    def _show_version(self) -> None:
        self._get_current_page().banner.show_info(f"GradeStudio {VERSION}")

    def _show_history(self) -> None:
        from gradestudio.ui.shell.recovery.history_page import HistoryPage

        assert self._session
        self._session.page_requested.emit(HistoryPage(self._session))

    def _export_table(self, votes: bool) -> None:
        from gradestudio.services.rounds.vote_export import build_vote_export
        from gradestudio.services.samples.export import build_sample_columns
        from gradestudio.ui.widgets.table import export_table

        assert self._session
        session, page = self._session, self._get_current_page()
        snapshot, attribute, name = session.snapshot, session.attribute, session.project.path.stem
        if votes:
            name = tr("{project} votes", project=name)
            export_table(page, name, lambda _: build_vote_export(session.project, snapshot, snapshot.base_attributes))
        else:
            name = tr("{project} samples", project=name)
            export_table(page, name, lambda _: build_sample_columns(snapshot, attribute))

    def _write_report(self) -> None:
        from gradestudio.ui.reports.sections_page import ReportSectionsPage

        assert self._session
        self._session.page_requested.emit(ReportSectionsPage(self._session))

    def _save_copy(self) -> None:
        from gradestudio.project.storage.journal import create_database_file

        assert self._session
        project, page = self._session.project, self._get_current_page()
        file_types = {tr("GradeStudio project"): [project.path.suffix]}
        name = tr("{project} copy", project=project.path.stem)

        def write_copy(path: Path, context: TaskContext) -> None:
            with create_database_file(path) as temporary_path:
                project.copy_to(temporary_path, context)

        if path := dialogs.prompt_save_path(page, tr("Save a copy"), file_types, name):
            page.start_export(path, partial(write_copy, path))


def _add_action(menu: QMenu, text: str, callback: Callable[[], object], shortcut: StandardKey | str = "") -> QAction:
    action = menu.addAction(text)
    action.triggered.connect(lambda: callback())
    if isinstance(shortcut, StandardKey):
        action.setShortcuts(shortcut)
    else:
        action.setShortcut(QKeySequence(shortcut))
    return action
