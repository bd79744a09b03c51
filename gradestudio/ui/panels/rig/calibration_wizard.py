"""The calibration wizard: its steps on the left, and their results on the right."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from gradestudio.core.errors import DataError, UserError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.rig.connection import DeviceConnection
from gradestudio.services.rig.calibration_measurement import list_movable_gates, measure_reference
from gradestudio.services.rig.calibration_records import DeviceCalibration, record_failed_checks, save_calibration
from gradestudio.services.rig.calibration_session import MIN_PASS_COUNT, CalibrationSession, RawReadings
from gradestudio.services.rig.devices import format_channel
from gradestudio.services.rig.status import get_device_status
from gradestudio.ui.core import formats
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.panels.rig import calibration_steps as steps
from gradestudio.ui.panels.rig.calibration_results import CalibrationResultsWidget
from gradestudio.ui.panels.rig.inputs import create_text_input
from gradestudio.ui.widgets.basics import (
    SegmentedControl,
    create_button,
    create_card,
    create_column,
    create_label,
    create_row,
)
from gradestudio.ui.widgets.parent_page import report_errors


class CalibrationWizard(QWidget):
    wizard_closed = Signal()

    def __init__(self, panel: Panel, session: CalibrationSession, connection: DeviceConnection) -> None:
        super().__init__()
        self._panel, self.session, self._initial_connection = panel, session, connection
        self._connections = get_connection_manager(panel.session)
        reading_count = 1 if connection.driver.fills_channels_in_turn else 5
        self.details_step, self.adjust_step = steps.DetailsStep(self, reading_count), steps.AdjustStep(self)
        self.check_step, self.repeatability_step = steps.CheckPieceStep(self), steps.RepeatabilityStep(self)
        self.gates_step, self.review_step = steps.GatesStep(self), steps.ReviewStep(self)
        self._steps = [self.details_step, self.adjust_step, self.check_step, self.repeatability_step]
        self._steps += [self.gates_step, self.review_step] if list_movable_gates(connection) else [self.review_step]
        titles = [f"{number}  {step.title}" for number, step in enumerate(self._steps, 1)]
        self.step_selector = SegmentedControl(tr("Step"), titles)
        self._pages = QWidget()
        create_column(*self._steps, parent=self._pages)
        self.channel_list = QListWidget()
        self.channel_list.setStyleSheet("QListView::item { padding: 3px 0; }")
        self.channel_list.setAccessibleName(tr("Channels to measure"))
        for index, channel in enumerate(session.channels):
            item = QListWidgetItem(format_channel(channel), self.channel_list)
            item.setCheckState(Qt.CheckState.Unchecked if index else Qt.CheckState.Checked)
        self._channel_box = QWidget()
        self.toggle_all_button = create_button(tr("All or none"), self._toggle_all_channels, "quiet")
        header_row = create_row(create_label(tr("Channels to measure"), "heading"), None, self.toggle_all_button)
        create_column(header_row, (self.channel_list, 1), parent=self._channel_box, spacing=2)
        self.status_label = create_label(variant="muted", word_wrap=True)
        self.caliper_edit = create_text_input(tr("The caliper types here"), tr("The caliper types here"))
        self.caliper_edit.returnPressed.connect(self._forward_caliper_input)
        self.stop_button = create_button(tr("Stop waiting"), lambda: panel.cancel_job("wizard"))
        self.results = CalibrationResultsWidget()
        self.back_button = create_button(tr("Back"), lambda: self._move_step(-1))
        self.next_button = create_button(tr("Next"), lambda: self._move_step(1), "primary")
        self.save_button = create_button(tr("Apply the calibration"), self._save_calibration, "primary")
        self.clear_button = create_button(tr("Clear these measurements"), self._clear_measurements, "quiet")
        self.discard_button = create_button(tr("Discard"), self._close_wizard, "quiet")
        self.heading_label = create_label(variant="lead")
        side_card = create_card(
            self.heading_label,
            self._pages,
            (self._channel_box, 1000),
            None,
            self.caliper_edit,
            create_row((self.status_label, 1), self.stop_button),
        )
        side_card.setFixedWidth(430)
        buttons = self.back_button, self.next_button, self.save_button, self.clear_button
        create_column(
            create_row(self.step_selector, None),
            (create_row(side_card, (create_card(self.results), 1), spacing=12), 1),
            create_row(*buttons, None, self.discard_button),
            parent=self,
            spacing=10,
        )
        self.caliper_edit.setVisible(connection.driver.accepts_typed_input)
        self.step_selector.index_changed.connect(self.refresh_step)
        self._connections.timer_ticked.connect(self._show_device_status)
        self._set_busy(False)
        self.refresh_step()

    @property
    def connection(self) -> DeviceConnection:
        """The device's current connection; it may have been reconnected since the wizard opened."""
        return self._connections.get_connection(self.session.device.key) or self._initial_connection

    @property
    def _current_step(self) -> steps.CalibrationStep:
        return self._steps[self.step_selector.current_index]

    def measure_channels(
        self, true_value: float | None, on_result: Callable[[RawReadings], object], reading_count: int = 0
    ) -> None:
        names = [
            channel.name
            for index, channel in enumerate(self.session.channels)
            if self.channel_list.item(index).checkState() == Qt.CheckState.Checked
        ]
        if not names:
            raise DataError(tr("Tick the channels to measure."))
        true_values, is_streaming = dict.fromkeys(names, true_value), self.session.device.is_streaming
        count = reading_count or self.details_step.reading_count_spin.value()
        task = partial(measure_reference, self.connection, self.session.channels, true_values, count, is_streaming)
        self.run_task(task, on_result, tr("Waiting for steady readings"))
        self.caliper_edit.setFocus()

    def add_check(self, true_value: float, tolerance: float, readings: RawReadings) -> None:
        self.session.operator = self.details_step.operator_edit.text()
        if failed_checks := self.session.add_check(true_value, readings, tolerance):
            self._panel.apply_operation(record_failed_checks, self.session.device.key, failed_checks)

    def run_task(self, task: Callable[[TaskContext], Any], on_result: Callable[[Any], object], text: str) -> None:
        self._panel.banner.clear_message()
        self._set_busy(True)
        job = self._panel.start_job("wizard", task, on_result, text)
        for signal in (job.succeeded, job.failed, job.cancelled):
            signal.connect(self._on_task_ended)

    def refresh_step(self) -> None:
        step, session = self._current_step, self.session
        for widget in self._steps:
            widget.setVisible(widget is step)
        self.heading_label.setText(tr("{step}: {name}", step=step.title, name=session.device.name))
        self._channel_box.setVisible(step.uses_channels and len(session.channels) > 1)
        self.clear_button.setVisible(step.uses_channels)
        self.back_button.setEnabled(self.step_selector.current_index > 0)
        self.next_button.setVisible(step is not self.review_step)
        self.save_button.setVisible(step is self.review_step)
        units = {channel.name: session.get_unit(channel.name) for channel in session.channels}
        timings = [timing for _, timing in sorted(session.timings.items())]
        self.results.show_results(
            session.evaluate_points(), session.compute_repeatability(), timings, units, session.failed_attempts
        )
        if step is self.review_step:
            self._show_review()
        self._show_device_status()

    def _on_task_ended(self, *outcome: object) -> None:
        self._set_busy(False)
        self.refresh_step()
        if self._current_step is self.adjust_step and (error := self.session.find_fit_error()):
            self._panel.banner.show_warning(error)

    def _set_busy(self, is_busy: bool) -> None:
        self.stop_button.setVisible(is_busy)
        for widget in (self._pages, self._channel_box, self.clear_button):
            widget.setEnabled(not is_busy)

    def _build_calibration(self) -> DeviceCalibration:
        session, details = self.session, self.details_step
        session.operator, session.references = details.operator_edit.text(), details.references_edit.text()
        session.validity_days = details.validity_spin.value()
        return session.build_calibration()

    def _show_review(self) -> None:
        try:
            calibration = self._build_calibration()
        except UserError as error:
            self.review_step.advice_label.setText(str(error))
            self.save_button.setEnabled(False)
            return
        notes = [tr("It will be valid until {date}.", date=formats.format_date(calibration.expires))]
        if unverified_channels := self.session.unverified_channels:
            names = ", ".join(unverified_channels)
            notes.append(tr("Not measured now, so the earlier values and their expiry stay: {names}.", names=names))
        purposes = {point.purpose for point in calibration.points}
        if purposes and "check" not in purposes:
            notes.append(tr("No check piece has verified the adjustment."))
        if any(len(result.values) < MIN_PASS_COUNT for result in calibration.repeats):
            notes.append(tr("The spread is rough with under {count} passes.", count=MIN_PASS_COUNT))
        self.review_step.advice_label.setText("\n\n".join(notes))
        self.save_button.setEnabled(True)

    def _show_device_status(self) -> None:
        if self.isVisible():
            self.status_label.setText(get_device_status(self.session.device, self.connection).text)

    def _forward_caliper_input(self) -> None:
        with report_errors(self):
            self.connection.tap.write(self.caliper_edit.text().encode() + b"\n")
        self.caliper_edit.clear()

    def _toggle_all_channels(self) -> None:
        items = [self.channel_list.item(index) for index in range(self.channel_list.count())]
        are_all_checked = all(item.checkState() == Qt.CheckState.Checked for item in items)
        for item in items:
            item.setCheckState(Qt.CheckState.Unchecked if are_all_checked else Qt.CheckState.Checked)

    def _move_step(self, offset: int) -> None:
        self.step_selector.buttons[self.step_selector.current_index + offset].setChecked(True)

    def _clear_measurements(self) -> None:
        step, session = self._current_step, self.session
        if step is self.repeatability_step:
            session.passes.clear()
        else:
            session.clear_references(are_checks=step is self.check_step)
        self._panel.banner.clear_message()
        self.refresh_step()

    def _save_calibration(self) -> None:
        with report_errors(self):
            job = self._panel.apply_operation(save_calibration, self._build_calibration())
            self.save_button.setEnabled(False)
            job.succeeded.connect(self._close_wizard)
            job.failed.connect(self.refresh_step)

    def _close_wizard(self) -> None:
        self._panel.jobs.discard_read((self._panel, "wizard"))
        self._panel.banner.clear_message()
        self.wizard_closed.emit()
