"""`ScopedView`, the base class of the Experts views whose results depend on the session's scope."""

from collections.abc import Callable

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Snapshot
from gradestudio.project.scope import Scope, apply_scope
from gradestudio.ui.core.jobs import Job
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession


class ScopedView(Panel):
    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        session.scope_changed.connect(self.invalidate_view)

    def start_scoped_job[T](
        self, name: str, task: Callable[[Snapshot, TaskContext], T], on_success: Callable[[T], object], label: str = ""
    ) -> Job:
        """Run `task` on the scoped snapshot in the background. An empty or invalid scope replaces the body."""
        snapshot, scope = self.session.snapshot, self.session.scope

        def run_task(context: TaskContext) -> tuple[T] | str:
            try:
                scoped_snapshot = apply_scope(snapshot, scope)
            except DataError as error:
                return str(error)
            return (task(scoped_snapshot, context),)

        def handle_result(result: tuple[T] | str) -> None:
            if isinstance(result, str):
                self.show_empty_state(
                    tr("Nothing in this scope"), result, tr("Use all votes"), lambda: self.session.set_scope(Scope())
                )
            else:
                self.show_body()
                on_success(result[0])

        return self.start_job(name, run_task, handle_result, label)
