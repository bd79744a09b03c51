"""The page that lists backups and restores one as a new project."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTableView

from gradestudio.core.files import find_unused_path, is_directory_writable
from gradestudio.core.i18n import tr
from gradestudio.project.storage import backups
from gradestudio.project.storage.backups import Backup
from gradestudio.ui.core import formats, recent
from gradestudio.ui.core.jobs import JobRunner
from gradestudio.ui.core.page import Page
from gradestudio.ui.widgets.basics import create_button, create_card, create_column, create_label, create_row
from gradestudio.ui.widgets.table import FieldTable, TableField


class RestorePage(Page):
    manual_page = "safety"

    backup_restored = Signal(object)

    def __init__(self, jobs: JobRunner, preferred_project: Path | None = None) -> None:
        """Create the page, listing the backups of `preferred_project` first."""
        super().__init__(jobs)
        self._backups: list[Backup] = []
        self._preferred_project = preferred_project.resolve() if preferred_project else None
        self.table = FieldTable(tr("Backups"))
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.activated.connect(lambda: self._restore_selected())
        self.restore_button = create_button(tr("Restore"), self._restore_selected, "primary")
        hint = tr("A backup is restored as a new project. Nothing is written over.")
        create_column(
            create_label(tr("Restore a backup"), "lead"),
            (create_card(self.table), 1),
            create_row(
                (create_label(hint, "muted", True), 1),
                create_button(tr("Cancel"), self.dismissed.emit),
                self.restore_button,
            ),
            parent=self.body,
            spacing=10,
        )
        self.start_job("list", lambda context: backups.list_all_backups(), self._show_backups)

    def _show_backups(self, available_backups: list[Backup]) -> None:
        if not available_backups:
            self.show_empty_state(
                tr("No backups yet"),
                tr("One is made every ten minutes while you change a project."),
                tr("Close"),
                self.dismissed.emit,
            )
            return
        self._backups = sorted(available_backups, key=lambda backup: backup.origin != self._preferred_project)
        megabytes = [backup.size / 1e6 for backup in self._backups]
        self.table.set_fields(
            [
                TableField(tr("Project"), [backup.origin.name for backup in self._backups]),
                TableField(tr("Folder"), [str(backup.origin.parent) for backup in self._backups]),
                TableField(tr("When"), [formats.format_timestamp(backup.time) for backup in self._backups]),
                TableField(tr("Size, MB"), megabytes, lambda size: formats.format_fixed(size, 1)),
            ]
        )
        self.table.selectRow(0)
        self.table.setFocus()

    def _restore_selected(self) -> None:
        if not self._backups:
            return
        backup = self._backups[self.table.currentIndex().row()]
        project_directory = backup.origin.parent
        directory = project_directory if is_directory_writable(project_directory) else recent.get_documents_directory()
        name = tr("{project} restored", project=backup.origin.stem) + backup.origin.suffix
        path = find_unused_path(directory / name)
        self.start_job(
            "restore",
            lambda context: backups.restore_backup(backup, path),
            lambda _: self.backup_restored.emit(path),
            tr("Writing {file}", file=path.name),
        )
