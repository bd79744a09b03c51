"""Storing the connected devices' readings for the sample that an expert is grading."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QWidget

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.services.rig.capture import store_while_grading
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.grading.host import QtGradingHost
from gradestudio.ui.widgets.basics import create_button, create_label, create_row


class MeasurementBar(QWidget):
    """Controls for measuring while grading. It shows no values, which could bias the grade, and never delays a vote."""

    def __init__(self, session: ProjectSession, host: QtGradingHost, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._controller = session, host.controller
        self._connections = get_connection_manager(session)
        self._sample: int | None = None
        self._measured_sample: int | None = None
        self.auto_measure_checkbox = QCheckBox(tr("Measure each piece as it is graded"))
        self.readiness_label, self.result_label = create_label(variant="heading"), create_label(variant="muted")
        self.measure_button = create_button(tr("Measure now (F4)"), self._measure_now)
        for widget in (self.auto_measure_checkbox, self.measure_button):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.result_label.setMinimumWidth(1)
        controls = self.auto_measure_checkbox, self.measure_button, self.readiness_label
        create_row(*controls, None, self.result_label, parent=self, spacing=12)
        for keys, callback in (("F4", self._measure_now), ("Shift+F4", self.auto_measure_checkbox.toggle)):
            QShortcut(QKeySequence(keys), self, autoRepeat=False).activated.connect(callback)
        self.auto_measure_checkbox.setToolTip("Shift+F4")
        host.vote_saved.connect(self._on_vote_saved)
        host.state_changed.connect(self._on_sample_changed)
        self._connections.connections_changed.connect(self._refresh_readiness)
        self._connections.timer_ticked.connect(self._refresh_readiness)
        self._refresh_readiness()

    def _on_sample_changed(self) -> None:
        grading_session = self._controller.grading_session
        slot = grading_session.current_slot if grading_session else None
        sample = slot.sample if slot else None
        if sample != self._sample:
            self._sample = sample
            self._connections.collector.discard_pending_readings(self._connections.list_devices_in_use())
        if grading_session is None:
            self.result_label.clear()

    def _refresh_readiness(self) -> None:
        devices = self._connections.list_devices_in_use()
        self.setVisible(self._connections.has_inputs)
        if self.isVisible():
            try:
                self._connections.collector.read_piece(self._session.snapshot, devices, must_be_new=True)
                self.readiness_label.setText(tr("Ready to measure."))
            except UserError as error:
                self.readiness_label.setText(str(error))

    def _on_vote_saved(self, item: int, attribute_index: int) -> None:
        grading_session = self._controller.grading_session
        is_enabled = self.auto_measure_checkbox.isChecked() and self._connections.has_inputs
        if is_enabled and grading_session and grading_session.samples[item] != self._measured_sample:
            self._measure_item(item, is_manual=False)

    def _measure_now(self) -> None:
        if (grading_session := self._controller.grading_session) and grading_session.current_item is not None:
            self._measure_item(grading_session.current_item, is_manual=True)

    def _measure_item(self, item: int, is_manual: bool) -> None:
        """Store the current readings for `item`, overwriting stored values only if `is_manual`.

        An expert may correct a vote while a different piece is on the balance.
        """
        grading_session, collector = self._controller.grading_session, self._connections.collector
        assert grading_session
        sample, code = int(grading_session.samples[item]), grading_session.labels[item].as_py()

        def show_failure(reason: object) -> None:
            self._measured_sample = None
            self.result_label.setText(tr("{code} was not measured. {reason}", code=code, reason=reason))

        try:
            piece = collector.read_piece(self._session.snapshot, self._connections.list_devices_in_use(), not is_manual)
        except UserError as reason:
            show_failure(reason)
            return
        collector.mark_consumed(piece)
        self._measured_sample = sample
        job = self._session.enqueue_write(
            lambda project, context: store_while_grading(project, piece, sample, is_manual)
        )
        # Show the same message when stored values are kept, so as not to reveal a hidden repeat.
        job.succeeded.connect(lambda: self.result_label.setText(tr("{code} is measured.", code=code)))
        job.failed.connect(show_failure)
        if piece.picture:
            job.succeeded.connect(self._connections.embedder.request_embedding)
