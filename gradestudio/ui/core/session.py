"""`ProjectSession`: the state of an open project that all panels share."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from PySide6.QtCore import QObject, Signal

from gradestudio.core.arrays import Ints
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.scope import Scope
from gradestudio.ui.core.jobs import Job, JobRunner


@dataclass(frozen=True, eq=False)
class SampleSelection:
    keys: Ints = field(default_factory=lambda: np.empty(0, np.int32))
    """Sample keys, which unlike row indices remain valid after edits."""
    description: str = ""
    """Origin of the selection, such as "II graded as I"."""

    def find_rows(self, snapshot: Snapshot) -> Ints:
        """Return the row indices in `snapshot` of the selected samples that still exist."""
        rows = find_keys(snapshot.keys, self.keys)
        return rows[rows >= 0]


class ProjectSession(QObject):
    """An open project with its current snapshot, attribute and sample selection."""

    changed = Signal()
    """The snapshot or the selected attribute changed."""
    selection_changed = Signal()
    scope_changed = Signal()
    undo_state_changed = Signal()
    """The undo or redo step of the current tab changed."""
    background_error_changed = Signal(str)
    """The cause of a failure outside any page, such as a booth's write; "" once it has ended."""
    closing = Signal()
    """The project is about to close; threads that use it must stop before their slot returns."""

    # Requests that panels emit, and that the workspace or the main window handles.
    samples_requested = Signal()
    """Display only the selected samples."""
    regrading_requested = Signal()
    """Start regrading of the selected samples by experts."""
    return_requested = Signal()
    """Return to the tab that emitted `samples_requested`."""
    run_requested = Signal(int)
    """Display the confusion matrix of the run with this key."""
    import_requested = Signal()
    pictures_requested = Signal()
    spectra_requested = Signal()
    page_requested = Signal(object)
    """Display this `Page` over the tabs until it is dismissed."""
    training_requested = Signal(object, object)
    """Train with (training config, validation config); None selects the Train button's value."""

    def __init__(self, project: Project, jobs: JobRunner, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.project = project
        self.jobs = jobs
        self.snapshot = project.snapshot
        """The immutable project state that panels display; safe to pass to background jobs."""
        self.selection = SampleSelection()
        self.scope = Scope()
        """The votes that the Experts tab and its reports use."""
        self._attribute_key = 0

    @property
    def attribute(self) -> Attribute | None:
        """The attribute that all tabs display: the selected one, or else the first."""
        attribute = self.snapshot.find_record(Attribute, self._attribute_key)
        return attribute or next(iter(self.snapshot.attributes), None)

    def select_attribute(self, key: int) -> None:
        self._attribute_key = key
        self.changed.emit()

    def set_scope(self, scope: Scope) -> None:
        if scope != self.scope:
            self.scope = scope
            self.scope_changed.emit()

    def select_samples(self, keys: Ints, description: str = "") -> None:
        self.selection = SampleSelection(keys, description)
        self.selection_changed.emit()

    def show_samples(self, keys: Ints, description: str) -> None:
        self.select_samples(keys, description)
        self.samples_requested.emit()

    def request_regrading(self, keys: Ints, description: str) -> None:
        """Select the samples `keys` and send them to the Grade tab.

        `description` is displayed only in the panel leader's list of rounds.
        """
        self.select_samples(keys, description)
        self.regrading_requested.emit()

    def enqueue_write(self, task: Callable[[Project, TaskContext], object], label: str = "") -> Job:
        """Queue `task` as a write job on the project, and return the job.

        `changed` is emitted before the caller's slots on the job's signals run.
        """
        job = self.jobs.enqueue_write(lambda context: task(self.project, context), label)
        for signal in (job.succeeded, job.failed, job.cancelled):
            signal.connect(self.sync_snapshot)
        return job

    def sync_snapshot(self) -> None:
        """Display the project's current state. Only a write outside `enqueue_write` needs this call."""
        if self.snapshot is not self.project.snapshot:
            self.snapshot = self.project.snapshot
            self.changed.emit()
