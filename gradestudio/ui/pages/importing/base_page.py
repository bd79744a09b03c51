"""The base page of table and picture imports: target project selection and the write job."""

from abc import abstractmethod
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gradestudio.core.files import PROJECT_SUFFIX, create_directory, find_unused_path, is_directory_writable
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Project, Snapshot
from gradestudio.services.importing.preview import GradeOrderPrompt
from gradestudio.tables.text import format_name_list
from gradestudio.ui.core import formats, recent
from gradestudio.ui.core.jobs import JobRunner
from gradestudio.ui.core.page import Page
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import (
    create_button,
    create_card,
    create_column,
    create_combo_box,
    create_label,
    create_row,
)
from gradestudio.ui.widgets.grade_order import GradeOrderWidget

_SIDEBAR_WIDTH = 350


class BaseImportPage(Page):
    project_created = Signal(object)
    warning_raised = Signal(str)
    """Emitted with a warning for the next page to display."""

    def __init__(self, jobs: JobRunner, source: Path, session: ProjectSession | None) -> None:
        super().__init__(jobs)
        self._session = session
        self._is_writing = False
        directory = source.parent if is_directory_writable(source.parent) else recent.get_documents_directory()
        self.new_project_path = find_unused_path(directory / f"{source.stem}{PROJECT_SUFFIX}")
        self.summary_label = create_label(variant="lead", word_wrap=True)
        self.cancel_button = create_button(tr("Cancel"), self.dismissed.emit)
        self.import_button = create_button(tr("Import"), self._start_import, "primary")
        self.order_widget = GradeOrderWidget()
        self._grades_label = create_label("", "muted", True)
        heading = create_label(tr("Which grade is best?"), "heading", True)
        self._order_card = create_card(heading, self._grades_label, self.order_widget)
        self._order_card.hide()
        self.target_combo = create_combo_box(tr("Project"), [(tr("Start a new project"), False)])
        if session:
            name = formats.elide_text(session.project.path.stem, self, 200)
            self.target_combo.addItem(tr("Add to {project}", project=name), True)
        self._path_label, self._hint_label = create_label(variant="muted"), create_label(variant="muted")
        self.change_path_button = create_button(tr("Change…"), self._choose_project_path, "quiet")

    @abstractmethod
    def _start_import(self) -> None:
        """Start the import. Implementations call `_start_write_job`."""

    @abstractmethod
    def _update_controls(self) -> None:
        """Update the controls from the current state. Implementations call `_update_action_bar`."""

    def _build_layout(self, main_widget: QWidget, *cards: QWidget | tuple[QWidget, int]) -> None:
        sidebar = QWidget()
        sidebar.setFixedWidth(_SIDEBAR_WIDTH)
        create_column(*cards, parent=sidebar, spacing=10)
        actions = (self._hint_label, self.cancel_button, self.import_button)
        create_column(
            self.summary_label,
            (create_row((main_widget, 1), sidebar, spacing=10), 1),
            create_row(self.target_combo, self._path_label, self.change_path_button, None, *actions),
            parent=self.body,
            spacing=10,
        )
        self.target_combo.setVisible(self._session is not None)

    @property
    def _target_snapshot(self) -> Snapshot | None:
        """The snapshot of the project to import into, or None for a new project."""
        return self._session.snapshot if self._session and self.target_combo.currentData() else None

    def _show_order_prompt(self, prompt: GradeOrderPrompt | None) -> None:
        self._order_card.setVisible(prompt is not None)
        if prompt:
            self._grades_label.setText(f"{prompt.attribute}: {format_name_list(prompt.grades)}")
            self.order_widget.set_grades(prompt.grades)

    def _update_action_bar(self, is_ready: bool, hint: str) -> None:
        self.import_button.setEnabled(is_ready and not self._is_writing)
        self._hint_label.setText(hint)
        is_new = self._target_snapshot is None
        path_text = formats.elide_text(str(self.new_project_path), self, 380)
        self._path_label.setText(tr("Will be saved as {file}", file=path_text) if is_new else "")
        self.change_path_button.setVisible(is_new)
        self.body.setEnabled(not self._is_writing)

    def _choose_project_path(self) -> None:
        if path := dialogs.prompt_new_project_path(self, self.new_project_path.stem):
            self.new_project_path = path
            self._update_controls()

    def _start_write_job(self, name: str, write_import: Callable[[Project, TaskContext], str]) -> None:
        """Run `write_import` on the target project in a job. It returns a warning or ""."""
        path, text = self.new_project_path, tr("Importing {file}", file=name)

        def create_project(context: TaskContext) -> tuple[Project, str]:
            create_directory(path.parent)
            with Project.create_new(path) as new_project:
                warning = write_import(new_project, context)
            return Project.open_file(path), warning

        if self._session and self._target_snapshot:
            job = self._session.enqueue_write(lambda project, context: (None, write_import(project, context)), text)
        else:
            job = self.jobs.enqueue_write(create_project, text)
        job.succeeded.connect(self._on_import_succeeded)
        job.failed.connect(self.banner.show_error)
        job.failed.connect(self._on_import_aborted)
        job.cancelled.connect(self._on_import_aborted)
        self._is_writing = True
        self._update_controls()

    def _on_import_succeeded(self, result: tuple[Project | None, str]) -> None:
        new_project, warning = result
        if new_project:
            self.project_created.emit(new_project)
        else:
            self.dismissed.emit()
        if warning:
            self.warning_raised.emit(warning)

    def _on_import_aborted(self) -> None:
        self._is_writing = False
        self._update_controls()
