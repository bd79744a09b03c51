"""`Panel`, the base class of the tabs of an open project."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Concatenate

from PySide6.QtGui import QShowEvent

from gradestudio.core.i18n import tr
from gradestudio.project import Project
from gradestudio.ui.core.jobs import Job
from gradestudio.ui.core.page import Page
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import get_theme


class Panel(Page):
    """A page that displays a `ProjectSession` and refreshes when the session changes.

    A panel contains no statistics or SQL, and does not refer to other panels.
    """

    has_train_button = False
    """Whether the panel has its own Train button, in which case the train bar is hidden."""

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session.jobs)
        self.session = session
        self._needs_refresh = True
        session.changed.connect(self.invalidate_view)
        session.changed.connect(self.banner.clear_outdated_messages)
        get_theme().changed.connect(self.invalidate_view)

    @abstractmethod
    def refresh_view(self) -> None:
        """Display the session's current state. It is called only while the panel is visible."""

    def display_selection(self) -> None:
        """Display the selected samples, if this panel lists samples."""

    def display_run(self, key: int) -> None:
        """Display the run with `key`, if this panel displays runs."""

    def get_undo_redo_texts(self) -> tuple[str, str]:
        """Return the descriptions of this panel's undo and redo steps; "" if unavailable."""
        return self.session.snapshot.undo_text, self.session.snapshot.redo_text

    def apply_undo_or_redo(self, is_undo: bool) -> None:
        self.apply_operation(Project.undo_change if is_undo else Project.redo_change)

    def show_no_grades_state(self) -> None:
        self.show_empty_state(
            tr("No grades yet"),
            tr("The project has no grades yet. Import a table that has some."),
            tr("Import a table…"),
            self.session.import_requested.emit,
        )

    def invalidate_view(self) -> None:
        """Refresh now if the panel is visible, otherwise when it is next shown."""
        self._needs_refresh = not self.isVisible()
        if self.isVisible():
            self.refresh_view()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._needs_refresh:
            self.invalidate_view()

    def apply_operation[**P](
        self, operation: Callable[Concatenate[Project, P], object], *args: P.args, **kwargs: P.kwargs
    ) -> Job:
        """Queue `operation(project, *args, **kwargs)`, and display any error in the banner."""
        job = self.session.enqueue_write(lambda project, context: operation(project, *args, **kwargs))
        return self.watch_job(job, None, "change")

    def show_undo_on_success(self, job: Job, text: str) -> None:
        """When `job` succeeds, display `text` with an Undo button until the next change."""

        def show_undo_message() -> None:
            self.banner.show_info(text, "undo")
            self.banner.set_action(tr("Undo"), lambda: self.apply_operation(Project.undo_change))

        job.succeeded.connect(show_undo_message)
