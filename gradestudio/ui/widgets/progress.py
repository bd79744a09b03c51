"""The status bar widget with the progress and Cancel button of a running job."""

import time

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from gradestudio.core.i18n import tr
from gradestudio.ui.core.jobs import Job, JobRunner
from gradestudio.ui.widgets.basics import create_button, create_label, create_row

_DISPLAY_DELAY_SECONDS = 0.1


class JobProgressWidget(QWidget):
    def __init__(self, jobs: JobRunner) -> None:
        super().__init__()
        self._jobs = jobs
        self._displayed_job: Job | None = None
        self.label = create_label(variant="muted")
        self.progress_bar = QProgressBar(textVisible=False)
        self.progress_bar.setAccessibleName(tr("Progress"))
        self.progress_bar.setFixedWidth(220)
        self.cancel_button = create_button(tr("Cancel"), self._cancel_job, "quiet")
        create_row(self.label, self.progress_bar, self.cancel_button, parent=self)
        # Poll, so that frequent progress reports cannot flood the event loop.
        self._timer = QTimer(self, interval=50)
        self._timer.timeout.connect(self._update_progress)
        jobs.busy_changed.connect(self._update_progress)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self.hide()

    def _update_progress(self) -> None:
        labelled_jobs = [job for job in self._jobs.active_jobs if job.label and not job.is_superseded]
        if not labelled_jobs:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
        slow_jobs = (job for job in labelled_jobs if time.monotonic() - job.start_time > _DISPLAY_DELAY_SECONDS)
        self._displayed_job = job = next(slow_jobs, None)
        self.setVisible(job is not None)
        if job:
            self.label.setText(f"{job.label}  ·  {job.progress_text}" if job.progress_text else job.label)
            # `setValue` would synchronously repaint every dirty region of the window.
            self.progress_bar.setUpdatesEnabled(False)
            self.progress_bar.setMaximum(1000 if job.progress else 0)
            self.progress_bar.setValue(round(1000 * job.progress))
            self.progress_bar.setUpdatesEnabled(True)
            self.cancel_button.setEnabled(not job.is_cancelled)

    def _cancel_job(self) -> None:
        if self._displayed_job:
            self._displayed_job.request_cancel()
