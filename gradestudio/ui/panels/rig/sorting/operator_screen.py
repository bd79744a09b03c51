"""The operator screen: a full-screen view of the line that is legible from three metres."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from gradestudio.core.i18n import tr, trn
from gradestudio.core.numerals import format_count
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.rig.sorting import lot_text, operator_lock, programs
from gradestudio.services.rig.sorting.alarm_text import format_alarm_line
from gradestudio.ui.core.theme import choose_text_colour, get_colours
from gradestudio.ui.panels.rig.sorting.controls import LotControls
from gradestudio.ui.panels.rig.sorting.details_form import LotDetailsForm
from gradestudio.ui.panels.rig.sorting.production import get_bin_colours
from gradestudio.ui.panels.rig.sorting.prompts import prompt_unlock
from gradestudio.ui.panels.rig.sorting.stop_guard import create_stop_button
from gradestudio.ui.widgets.basics import (
    create_button,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)

_MAX_BIN_COLUMNS = 5


class _Tile(QLabel):
    """A centred plain-text label whose size is set by the layout, not by its text."""

    def __init__(self, accessible_name: str) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setAccessibleName(accessible_name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_text(self, text: str, background: QColor | str, font_pixels: int) -> None:
        foreground = choose_text_colour(QColor(background)).name()
        style = f"background: {QColor(background).name()}; color: {foreground}; font: 600 {font_pixels}px;"
        if style != self.styleSheet():
            self.setStyleSheet(style)
        self.setText(text)


class OperatorScreen(QWidget):
    """It blocks the main window while it is open. If the project is locked, closing it requires the PIN."""

    closed = Signal()

    def __init__(self, parent: QWidget, controls: LotControls) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._controls, self._session, controller = controls, controls.session, controls.controller
        self._error_message, self._may_close = "", False
        self.setWindowTitle(tr("Operator screen"))
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setGeometry(parent.screen().geometry())
        self.state_label, self.program_label = _Tile(tr("State")), _Tile(tr("Program"))
        self.alarm_label = _Tile(tr("Alarm"))
        self.bin_labels: list[tuple[_Tile, _Tile]] = []
        """The name and the count of each bin."""
        self._bin_grid = QGridLayout()
        self._bin_grid.setVerticalSpacing(0)
        self.program_combo = create_combo_box(tr("Product"))
        self.program_combo.setMaximumWidth(520)
        self.change_button = create_button(tr("Change product"), self._deploy_selected_program)
        self.details_form = LotDetailsForm()
        self.details_form.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.start_button = create_button(tr("Arm and sort"), controls.arm_or_start, "primary")
        self.resume_button = create_button(tr("Arm and resume"), controls.resume_lot)
        self.acknowledge_button = create_button(tr("Acknowledge"), controller.acknowledge_alarms)
        self.override_button = create_button(tr("Override…"), lambda: controls.prompt_override(self))
        self.check_button = create_button(tr("Check piece"), lambda: controller.send_command("check"))
        self.finish_button = create_button(tr("Finish"), controller.finish_lot)
        self.leave_button = create_button(tr("Set-up…"), self.close, "quiet")
        self.stop_button = create_stop_button(tr("Stop (F12)"), controller.stop_lot)
        self._idle_inputs, self._buttons = QWidget(), QWidget()
        product_column = create_column(create_label(tr("Product")), self.program_combo, self.change_button, None)
        create_row((product_column, 1), (self.details_form, 1), parent=self._idle_inputs, spacing=32)
        create_row(
            *(self.leave_button, self.start_button, self.resume_button, self.check_button, self.finish_button),
            *(self.acknowledge_button, self.override_button, None),
            parent=self._buttons,
        )
        for widget in self._idle_inputs, self._buttons:
            widget.setMinimumWidth(1)  # Long captions must never push Stop off the screen.
        create_column(
            *((self.state_label, 5), (self.program_label, 3), (self._bin_grid, 9), (self.alarm_label, 6)),
            *(self._idle_inputs, create_row((self._buttons, 1), self.stop_button)),
            parent=self,
            spacing=10,
        ).setContentsMargins(16, 16, 16, 16)

        for name, edit in self.details_form.edits.items():
            edit.setText(controls.setup.details_form.edits[name].text())
            edit.textChanged.connect(controls.setup.details_form.edits[name].setText)
        self.program_combo.activated.connect(self._show_controls)
        controls.state_changed.connect(self._show_state)
        controls.start_failed.connect(self._show_error)
        self._deployed_key = 0
        self._show_state()

    def force_close(self) -> None:
        """Close without the PIN, because the project is closing or has been unlocked."""
        self._may_close = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._may_close or not operator_lock.is_project_locked(self._session.snapshot):
            self.closed.emit()
        else:
            event.ignore()
            prompt_unlock(self, self._session.snapshot, self._unlock_project)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Scale all text with the window, so that no caption is clipped on a small display."""
        scale = self._scale_font
        for widget in self._idle_inputs, self._buttons:
            widget.setStyleSheet(
                f"QPushButton, QComboBox, QLineEdit, QLabel {{ font-size: {scale(22)}px; }} "
                f"QPushButton {{ padding: {scale(12)}px {scale(20)}px; }}"
            )
        self.stop_button.setStyleSheet(f"font-size: {scale(56)}px; padding: {scale(16)}px {scale(48)}px;")
        self._show_state()

    def _unlock_project(self) -> None:
        job = self._session.enqueue_write(lambda project, context: operator_lock.set_locked(project, False))
        job.succeeded.connect(self.force_close)
        job.failed.connect(self.force_close)  # The PIN was right, and a read-only file must not trap the user.

    def _deploy_selected_program(self) -> None:
        key = self.program_combo.currentData()
        job = self._session.enqueue_write(lambda project, context: programs.deploy_program(project, key))
        job.failed.connect(self._show_error)

    def _show_error(self, message: str) -> None:
        self._error_message = message
        self._show_alarm()

    def _show_state(self) -> None:
        controls, controller, colours = self._controls, self._controls.controller, get_colours()
        if not controls.is_idle:
            self._error_message = ""
        if controls.is_idle:
            state, colour = (
                (tr("Fault: stopped"), colours.danger) if controller.active_alarms else (tr("Stopped"), colours.muted)
            )
        else:
            is_armed = controller.is_sorting and controller.is_armed
            state = controller.describe_state()
            colour = colours.danger if controller.is_held else colours.good if is_armed else colours.caution
        self.state_label.show_text(state, colour, self._scale_font(72))
        deployed = controls.setup.program_form.deployed_program
        program = controller.config.program if controller.config else deployed
        captions = [program.title if program else tr("No program is deployed")]
        if controls.setup.is_simulated or (controller.totals and controller.totals.header.sorter.is_simulated):
            captions.append(tr("SIMULATED"))
        if controller.totals:
            captions.append(controller.totals.header.name)
        self.program_label.show_text(" · ".join(captions), colours.window, self._scale_font(40))
        self._show_bins(controller.totals)
        self._show_alarm()
        self._show_controls()

    def _show_bins(self, totals: LotTotals | None) -> None:
        gates = lot_text.list_used_gates(totals) if totals else []
        while len(self.bin_labels) < len(gates):
            row, column = divmod(len(self.bin_labels), _MAX_BIN_COLUMNS)
            self.bin_labels.append((_Tile(tr("Bin")), _Tile(tr("Objects"))))
            for offset, label in enumerate(self.bin_labels[-1]):
                self._bin_grid.addWidget(label, 2 * row + offset, column)
                self._bin_grid.setRowStretch(2 * row + offset, 2 + offset)
        for index, labels in enumerate(self.bin_labels):
            for label in labels:
                label.setVisible(index < len(gates))
        if totals is None:
            return
        row_count, colours = -(-len(gates) // _MAX_BIN_COLUMNS), get_bin_colours(totals.header, gates)
        counts = [format_count(totals.in_bin[gate]) for gate in gates]
        # A digit is about 0.65 em wide.
        max_pixels = self.width() / min(len(gates), _MAX_BIN_COLUMNS) / (0.65 * max(map(len, counts)) + 0.5)
        count_pixels = min(self._scale_font((72 if self._controls.is_idle else 96) / row_count), int(max_pixels))
        for (name_label, count_label), gate, colour, count in zip(
            self.bin_labels, gates, colours, counts, strict=False
        ):
            name_label.show_text(
                lot_text.format_bin_name(totals.header, gate), colour, self._scale_font(36 / row_count)
            )
            count_label.show_text(count, colour, count_pixels)

    def _show_alarm(self) -> None:
        alarms, colours = self._controls.controller.active_alarms, get_colours()
        text, colour = self._error_message or self._controls.describe_block(), colours.caution_background
        if alarms:
            others = trn("(and {n} more alarm)", "(and {n} more alarms)", len(alarms) - 1) if alarms[1:] else ""
            text = f"{format_alarm_line(alarms[0])} {others or text}".rstrip()
            colour = colours.caution_background if alarms[0].severity == "warning" else colours.danger_background
        font_pixels = self._scale_font(34 if len(text) < 170 and not self._controls.is_idle else 26)
        self.alarm_label.show_text(text or tr("No alarm"), colour if text else colours.surface, font_pixels)

    def _show_controls(self) -> None:
        controls, controller, setup = self._controls, self._controls.controller, self._controls.setup
        is_idle, deployed = controls.is_idle, setup.program_form.deployed_program
        released = programs.list_released_programs(self._session.snapshot, setup.device_key)
        set_combo_options(self.program_combo, [(program.title, program.key) for program in released])
        if deployed and deployed.key != self._deployed_key:
            self._deployed_key = deployed.key
            self.program_combo.setCurrentIndex(self.program_combo.findData(deployed.key))
        is_deployed_selected = deployed is not None and self.program_combo.currentData() == deployed.key
        self._idle_inputs.setVisible(is_idle)
        self.change_button.setEnabled(bool(released) and not is_deployed_selected)
        self.start_button.setVisible(is_idle or (controller.is_sorting and not controller.is_armed))
        self.start_button.setEnabled(not is_idle or (setup.can_arm and is_deployed_selected))
        self.resume_button.setVisible(controls.can_resume)
        self.resume_button.setEnabled(setup.can_arm and is_deployed_selected)
        self.check_button.setVisible(controller.can_check)
        self.finish_button.setVisible(controller.is_sorting)
        self.acknowledge_button.setVisible(controller.has_unacknowledged_alarm)
        self.override_button.setVisible(controls.can_override)
        self.stop_button.setVisible(not is_idle)

    def _scale_font(self, pixels: float) -> int:
        """Scale a font size of `pixels` from a window 768 pixels high to this one."""
        return round(pixels * min(self.height() / 768, self.width() / 1366))
