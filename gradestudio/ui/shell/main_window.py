"""The main window: page switching, and opening and closing files."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow

import gradestudio
from gradestudio.core.files import MODEL_SUFFIX, PROJECT_SUFFIX, STATION_SUFFIX, create_directory, find_unused_path
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.ui.core import formats, recent
from gradestudio.ui.core.jobs import Job, JobRunner
from gradestudio.ui.core.language import load_language_setting, save_language_setting
from gradestudio.ui.core.page import Page
from gradestudio.ui.core.theme import get_theme
from gradestudio.ui.core.view_registry import ViewStack
from gradestudio.ui.shell.geometry import PageViewport, restore_window_geometry, save_window_geometry
from gradestudio.ui.shell.menus import MainMenus
from gradestudio.ui.shell.preload import import_views, warm_up_training
from gradestudio.ui.shell.recovery.exception_reporter import ExceptionReporter
from gradestudio.ui.shell.start_page import StartPage
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import create_label
from gradestudio.ui.widgets.progress import JobProgressWidget

if TYPE_CHECKING:
    from gradestudio.project import Project
    from gradestudio.ui.shell.workspace import Workspace


class MainWindow(QMainWindow):
    """Displays the start page, the workspace of a project, or an overlay page over either.

    Modules that need NumPy are first imported in a background job (see `start_open_job`), so the function-level imports
    in this class do not block the GUI.
    """

    def __init__(self) -> None:
        super().__init__()
        self.jobs = JobRunner(self)
        self.workspace: Workspace | None = None
        self.overlay_page: Page | None = None
        self.should_restart = self._is_preloaded = False
        self.restart_project_path: Path | None = None
        self.start_page = StartPage(self.jobs)
        self.start_page.project_selected.connect(self.open_project)
        self.start_page.example_selected.connect(self.open_example)
        self.start_page.add_tool_button(tr("Score another system…"), self.show_scoring_page)
        self.start_page.add_tool_button(tr("Grade with a saved model…"), self.prompt_open_model)
        self._page_stack = ViewStack()
        self._page_stack.addWidget(self.start_page)
        self.setCentralWidget(PageViewport(self._page_stack))
        self.progress_widget = JobProgressWidget(self.jobs)
        self._project_path_label = create_label(variant="muted")
        self._project_path_label.setIndent(12)
        self.statusBar().addWidget(self._project_path_label)
        self.statusBar().addPermanentWidget(self.progress_widget)
        self.statusBar().setSizeGripEnabled(False)
        self.menus = MainMenus(self, lambda: self.current_page)
        for source in self.start_page, self.menus:
            source.import_requested.connect(self.prompt_import_table)
            source.pictures_requested.connect(self.prompt_import_pictures)
            source.new_project_requested.connect(self.create_project)
            source.open_requested.connect(self.prompt_open_project)
        self.menus.spectra_requested.connect(self.prompt_import_spectra)
        self.menus.paste_requested.connect(self.paste_table)
        self.menus.restore_requested.connect(self.show_restore_page)
        self.menus.model_requested.connect(self.prompt_open_model)
        self.menus.close_requested.connect(self.request_close_project)
        self.menus.language_selected.connect(self.change_language)
        self.error_reporter = ExceptionReporter(lambda: self.current_page, self)
        self._apply_style_sheet()
        get_theme().changed.connect(self._apply_style_sheet)
        self.setAcceptDrops(True)
        restore_window_geometry(self)
        self._show_current_page()

    @property
    def current_page(self) -> Page:
        return self.overlay_page or (self.workspace.current_panel if self.workspace else self.start_page)

    def start_preload(self) -> None:
        def mark_preloaded() -> None:
            self._is_preloaded = True

        if self.jobs.worker_pool and not self._is_preloaded:
            self.jobs.start_read("preload", warm_up_training).succeeded.connect(mark_preloaded)

    def prompt_import_table(self) -> None:
        if path := dialogs.prompt_open_path(self, tr("Import a table"), dialogs.get_table_file_types()):
            self.open_file(path)

    def prompt_import_pictures(self) -> None:
        if path := dialogs.prompt_directory(self, tr("Import a folder of pictures")):
            self.open_file(path)

    def prompt_import_spectra(self) -> None:
        if path := dialogs.prompt_directory(self, tr("Import a folder of spectra")):
            self.open_file(path)

    def create_project(self) -> None:
        """Prompt for a path, create a project there and open its scale editor."""

        def create_project_file(path: Path) -> Project:
            from gradestudio.project import Project
            from gradestudio.project.operations import scales

            with Project.create_new(path) as project:
                scales.add_default_attribute(project)
            return _open_project_file(path)

        def show_scale_editor(project: Project) -> None:
            from gradestudio.ui.pages.scales.page import open_scale_editor

            if workspace := self._attach_project(project):
                open_scale_editor(workspace.session)

        if path := dialogs.prompt_new_project_path(self, tr("Samples")):
            self.start_open_job(path.name, lambda context: create_project_file(path), show_scale_editor)

    def prompt_open_project(self) -> None:
        file_types = {tr("GradeStudio project"): [PROJECT_SUFFIX, STATION_SUFFIX]}
        if path := dialogs.prompt_open_path(self, tr("Open a project"), file_types):
            self.open_project(path)

    def prompt_open_model(self) -> None:
        file_types = {tr("GradeStudio model"): [MODEL_SUFFIX]}
        if path := dialogs.prompt_open_path(self, tr("Open a model"), file_types):
            self.open_model(path)

    def open_file(self, path: Path) -> None:
        if path.suffix.lower() in (PROJECT_SUFFIX, STATION_SUFFIX):
            self.open_project(path)
        elif path.suffix.lower() == MODEL_SUFFIX:
            self.open_model(path)
        else:
            self.start_open_job(path.name, lambda context: path, self.show_import_page)

    def paste_table(self) -> None:
        text = QGuiApplication.clipboard().text()
        self.start_open_job(tr("The pasted text"), lambda context: text, self.show_import_page)

    def show_import_page(self, source: Path | str) -> None:
        """Show the import preview for `source`: a table, a picture directory or pasted text."""
        from gradestudio.services.pictures.directory import is_picture_source
        from gradestudio.ui.pages.importing.pictures_page import PictureImportPage
        from gradestudio.ui.pages.importing.table_page import TableImportPage

        if self.workspace and self.workspace.is_station and not self.request_close_project():
            return
        session = self.workspace.session if self.workspace else None
        page = (
            PictureImportPage(self.jobs, source.absolute(), session)
            if isinstance(source, Path) and is_picture_source(source)
            else TableImportPage(self.jobs, source, session)
        )
        page.warning_raised.connect(lambda text: self.current_page.banner.show_warning(text))
        page.project_created.connect(self._attach_project)
        self.set_overlay_page(page)

    def open_project(self, path: Path) -> None:
        def show_restore_action() -> None:
            from gradestudio.project.storage.backups import list_backups

            if list_backups(path):
                self.current_page.banner.set_action(tr("Restore a backup…"), lambda: self.show_restore_page(path))

        job = self.start_open_job(path.name, lambda context: _open_project_file(path), self._attach_project)
        job.failed.connect(show_restore_action)

    def show_restore_page(self, project_path: Path | None = None) -> None:
        def show_page(_: None) -> None:
            from gradestudio.ui.shell.recovery.restore_page import RestorePage

            current_path = self.workspace.session.project.path if self.workspace else None
            page = RestorePage(self.jobs, project_path or current_path)
            page.backup_restored.connect(self.open_project)
            self.set_overlay_page(page)

        self.start_open_job(tr("Backups"), lambda context: None, show_page)

    def open_model(self, path: Path) -> None:
        def show_page(model: Any) -> None:
            from gradestudio.ui.pages.prediction import PredictionPage

            session = self.workspace.session if self.workspace else None
            self.set_overlay_page(PredictionPage(self.jobs, model, path.name, session))

        self.start_open_job(path.name, lambda context: gradestudio.load_model(path), show_page)

    def show_scoring_page(self) -> None:
        def show_page(_: None) -> None:
            from gradestudio.ui.pages.external_scoring.page import ExternalScoringPage

            self.set_overlay_page(ExternalScoringPage(self.jobs))

        self.start_open_job(tr("Matrix"), lambda context: None, show_page)

    def open_example(self, name: str) -> None:
        path = find_unused_path(recent.get_documents_directory() / f"{name}{PROJECT_SUFFIX}")

        def write_and_open_example(context: TaskContext) -> Project:
            from gradestudio.services.examples.projects import create_example_project

            create_directory(path.parent)
            create_example_project(name, path, context=context)
            return _open_project_file(path)

        self.start_open_job(path.name, write_and_open_example, self._attach_project)

    def start_open_job[T](self, name: str, task: Callable[[TaskContext], T], on_success: Callable[[T], object]) -> Job:
        """Run `task` in the background after the slow imports, superseding any other open job.

        `name` appears in the progress label, and `on_success` receives the result.
        """

        def run_after_imports(context: TaskContext) -> T:
            import_views(context)
            return task(context)

        job = self.jobs.start_read("open", run_after_imports, tr("Opening {file}", file=name))
        job.succeeded.connect(lambda: self.current_page.banner.clear_message("open"))
        job.succeeded.connect(on_success)
        job.failed.connect(lambda message: self.current_page.banner.show_error(message, "open"))
        return job

    def set_overlay_page(self, page: Page | None) -> None:
        """Display `page` over the start page or the tabs; None removes the current overlay."""
        if self.overlay_page:
            self._remove_page(self.overlay_page)
        self.overlay_page = page
        if page:
            page.dismissed.connect(lambda: self.set_overlay_page(None) if self.overlay_page is page else None)
            page.page_requested.connect(self.set_overlay_page)
            self._page_stack.addWidget(page)
        self._show_current_page()

    def request_close_project(self) -> bool:
        """Close the project, unless that would stop unfinished work and the user declines; return whether it closed."""
        warnings = self.jobs.list_close_warnings()
        if warnings and not dialogs.confirm_close(self, warnings):
            return False
        self.close_project()
        return True

    def close_project(self) -> None:
        self.jobs.cancel_reads_and_wait()
        self.set_overlay_page(None)
        if self.workspace:
            self.workspace.discard_jobs()
            self.jobs.cancel_reads_and_wait()  # discard_jobs may have queued a write of unsaved input
            self.workspace.monitor.stop_monitoring()
            self.workspace.session.project.close()
            self._page_stack.removeWidget(self.workspace)
            self.workspace.deleteLater()
            self.workspace = None
        self._show_current_page()

    def change_language(self, name: str | None) -> None:
        """Save the language `name` and close, so that the application restarts with this project."""
        if name != load_language_setting():
            save_language_setting(name)
            self.restart_project_path = self.workspace.session.project.path if self.workspace else None
            self.should_restart = self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.request_close_project():
            event.ignore()
            return
        save_window_geometry(self)
        self.jobs.close()
        super().closeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if len(paths) != 1:
            self.current_page.banner.show_warning(tr("Drop one file or folder at a time."), "open")
            return
        is_table = paths[0].suffix.lower() not in (PROJECT_SUFFIX, STATION_SUFFIX, MODEL_SUFFIX)
        if not (is_table and self.current_page.handle_dropped_table(paths[0])):
            self.open_file(paths[0])

    def _attach_project(self, project: Project) -> Workspace | None:
        """Display and return a workspace for `project`; return None if the user keeps the current project open."""
        from gradestudio.ui.core.session import ProjectSession
        from gradestudio.ui.shell.workspace import Workspace

        if not self.request_close_project():
            project.close()
            return None
        session = ProjectSession(project, self.jobs)
        self.workspace = Workspace(session, self._page_stack)
        session.setParent(self.workspace)
        session.changed.connect(self._update_window_state)
        session.undo_state_changed.connect(self._update_window_state)
        session.import_requested.connect(self.prompt_import_table)
        session.pictures_requested.connect(self.prompt_import_pictures)
        session.spectra_requested.connect(self.prompt_import_spectra)
        session.page_requested.connect(self.set_overlay_page)
        self.workspace.monitor.warning_raised.connect(
            lambda text: self.current_page.banner.show_warning(text, "project")
        )
        self.workspace.monitor.start_monitoring()
        recent.add_recent_project(project.path)
        if not self.workspace.is_station:  # A grading station never trains.
            self.start_preload()
        self._show_current_page()
        return self.workspace

    def _remove_page(self, page: Page) -> None:
        """Remove `page`, and delete it once the pending writes and exports finish.

        Their errors and saved files are reported on the current page.
        """
        page.discard_jobs()
        self._page_stack.removeWidget(page)
        jobs = [*self.jobs.pending_writes, *self.jobs.pending_exports]
        remaining_count = len(jobs)

        def delete_after_last_job() -> None:
            nonlocal remaining_count
            remaining_count -= 1
            if not remaining_count:
                page.discard_jobs()
                page.deleteLater()

        for job in jobs:
            job.failed.connect(lambda message: self.current_page.banner.show_error(message))
            if job.output_path:
                text = tr("Saved {file}.", file=job.output_path)
                job.succeeded.connect(lambda _, text=text: self.current_page.banner.show_info(text))
            job.destroyed.connect(delete_after_last_job)
        if not jobs:
            page.deleteLater()

    def _apply_style_sheet(self) -> None:
        self.setStyleSheet(get_theme().style_sheet)

    def _show_current_page(self) -> None:
        self._page_stack.setCurrentWidget(self.overlay_page or self.workspace or self.start_page)
        self._update_window_state()

    def _update_window_state(self) -> None:
        session = self.workspace.session if self.workspace else None
        self.menus.update_actions(session)
        self.setWindowTitle(f"{session.project.path.stem} – GradeStudio" if session else "GradeStudio")
        self._project_path_label.setText(
            tr("Every change is saved in {file}", file=session.project.path.name) if session else ""
        )
        self._project_path_label.setToolTip(formats.escape_html(str(session.project.path)) if session else "")


def _open_project_file(path: Path) -> Project:
    from gradestudio.project import Project

    return Project.open_file(path)
