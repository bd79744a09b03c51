"""`Page`, the base class of full-size views."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedLayout, QVBoxLayout, QWidget

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.ui.core.jobs import Job, JobRunner
from gradestudio.ui.widgets.floating_banner import FloatingBanner
from gradestudio.ui.widgets.messages import EmptyStateWidget


class Page(QWidget):
    """A view with a message banner, an empty state and background jobs.

    Subclasses lay out their content in `body`.
    """

    dismissed = Signal()
    """Emitted by an overlay page to request that the main window close it."""
    page_requested = Signal(object)
    """Emitted by an overlay page with the `Page` that is to replace it."""
    manual_page = "importing"
    """Stem of the file in docs/ that F1 opens while this page is current."""

    def __init__(self, jobs: JobRunner) -> None:
        super().__init__()
        self.jobs = jobs
        self.banner = FloatingBanner(self)
        self.body = QWidget()
        self.empty_state = EmptyStateWidget()
        self._job_names: set[str] = set()
        self._export_topics: set[str] = set()
        self._stack = QStackedLayout()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 12, 14, 6)
        layout.setSpacing(10)
        layout.addLayout(self._stack, 1)
        # Add widgets last: a stack without a parent would show its first widget as a top-level window.
        self._stack.addWidget(self.body)
        self._stack.addWidget(self.empty_state)

    def show_body(self) -> None:
        self._stack.setCurrentWidget(self.body)

    def show_empty_state(self, title: str, text: str, action_text: str, on_action: Callable[[], object]) -> None:
        """Replace the body with `title`, `text` and one button that calls `on_action`."""
        self.empty_state.set_content(title, text, action_text, on_action)
        self._stack.setCurrentWidget(self.empty_state)

    def start_job[T](
        self, name: str, task: Callable[[TaskContext], T], on_success: Callable[[T], object], label: str = ""
    ) -> Job:
        """Run the read-only `task` in the background, and pass its result to `on_success`.

        This supersedes the page's previous job with the same `name`. `task` must not access widgets.
        """
        self._job_names.add(name)
        return self.watch_job(self.jobs.start_read((self, name), task, label), on_success, name)

    def start_export(self, path: Path, task: Callable[[TaskContext], object]) -> Job:
        """Run `task`, which writes the file `path`, in the background, and report its outcome in the banner.

        The job outlives this page, and closing the project before it ends needs a confirmation.
        """
        for topic in self._export_topics:
            self.banner.clear_message(topic)
        self._export_topics.add(str(path))
        job = self.jobs.start_export(path, task)
        return self.watch_job(job, lambda _: self.banner.show_info(tr("Saved {file}.", file=path)), str(path))

    def watch_job(self, job: Job, on_success: Callable[[Any], object] | None, name: str = "") -> Job:
        """Pass the result of `job` to `on_success`, or display its error in the banner.

        The error remains until a job with the same `name` succeeds.
        """

        def handle_success(result: object) -> None:
            self.banner.clear_message(name)
            if on_success:
                on_success(result)

        job.succeeded.connect(handle_success)
        job.failed.connect(lambda message: self.banner.show_error(message, name))
        return job

    def cancel_job(self, name: str) -> None:
        self.jobs.cancel_read((self, name))

    def handle_dropped_table(self, path: Path) -> bool:
        """Return True after handling the table dropped at `path`, or False to have it imported."""
        return False

    def discard_jobs(self) -> None:
        """Discard this page's read jobs, so that no result arrives after it is destroyed."""
        for name in self._job_names:
            self.jobs.discard_read((self, name))
