"""The steps of the calibration wizard. Each is a form; the wizard runs the measurements."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from PySide6.QtWidgets import QPushButton, QWidget

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project.project import get_login_name
from gradestudio.rig.connection import DeviceConnection
from gradestudio.services.rig.calibration_measurement import fire_gate, list_movable_gates
from gradestudio.services.rig.calibration_records import GateCalibration, ReferencePurpose
from gradestudio.services.rig.calibration_session import MIN_PASS_COUNT, CalibrationSession, RawReadings
from gradestudio.ui.core import formats
from gradestudio.ui.panels.rig.inputs import (
    create_form_layout,
    create_integer_input,
    create_text_input,
    parse_number_input,
)
from gradestudio.ui.widgets.basics import create_button, create_column, create_combo_box, create_label, create_row
from gradestudio.ui.widgets.parent_page import report_errors


class StepHost(Protocol):
    """What a step needs from the wizard that contains it."""

    session: CalibrationSession

    @property
    def connection(self) -> DeviceConnection: ...

    def measure_channels(
        self, true_value: float | None, on_result: Callable[[RawReadings], object], reading_count: int = 0
    ) -> None:
        """Measure a reference on the checked channels; a `reading_count` of 0 selects the user's setting."""

    def run_task(self, task: Callable[[TaskContext], Any], on_result: Callable[[Any], object], text: str) -> None:
        """Run `task` as a background job labelled `text`, and pass its result to `on_result`."""

    def add_check(self, true_value: float, tolerance: float, readings: RawReadings) -> None:
        """Add a check piece to `session`, and store at once what the device fails as it is now."""

    def refresh_step(self) -> None:
        """Display the current step and the results in `session`."""


class CalibrationStep(QWidget):
    uses_channels = True

    def __init__(self, wizard: StepHost, title: str, advice: str) -> None:
        super().__init__()
        self.wizard, self.title = wizard, title
        self.advice_label = create_label(advice, word_wrap=True)

    def create_action_button(self, text: str, action: Callable[[], object]) -> QPushButton:
        def run_action() -> None:
            with report_errors(self):
                action()

        return create_button(text, run_action)


class DetailsStep(CalibrationStep):
    uses_channels = False

    def __init__(self, wizard: StepHost, reading_count: int) -> None:
        advice = tr("Warm the device up and clean it. Skip any step that it does not need.")
        super().__init__(wizard, tr("Prepare"), advice)
        self.operator_edit = create_text_input(tr("Operator"), text=get_login_name())
        self.references_edit = create_text_input(tr("References"), tr("The ids of weights and tiles"))
        self.validity_spin = create_integer_input(tr("Valid for (days)"), 1, 3650, wizard.session.validity_days)
        self.reading_count_spin = create_integer_input(tr("Readings to average"), 1, 100, reading_count)
        fields = create_form_layout(
            self.operator_edit, self.references_edit, self.validity_spin, self.reading_count_spin
        )
        create_column(self.advice_label, fields, parent=self)


class AdjustStep(CalibrationStep):
    def __init__(self, wizard: StepHost) -> None:
        super().__init__(wizard, tr("Adjust"), "")
        methods = [tr("Zero and span"), tr("Several points"), tr("Dark and white")]
        self.method_combo = create_combo_box(tr("Method"), [(title, index) for index, title in enumerate(methods)])
        self.true_value_edit = create_text_input(tr("True value"))
        self.unit_edit = create_text_input(tr("Unit"), tr("As the device reports"))
        self.low_button = self.create_action_button("", self._measure_low)
        self.high_button = self.create_action_button("", self._measure_high)
        fields = create_form_layout(self.method_combo, self.true_value_edit, self.unit_edit)
        create_column(self.advice_label, fields, create_row(self.low_button, self.high_button, None), parent=self)
        identity = wizard.connection.driver.sorter_identity
        if identity and any(spectrum.channel == 0 for spectrum in identity.spectra):  # Channel 0 is checked initially.
            self.method_combo.setCurrentIndex(2)
        self.method_combo.currentIndexChanged.connect(self._show_method)
        self._show_method()

    def _show_method(self) -> None:
        method = self.method_combo.currentIndex()
        self.advice_label.setText(
            [
                tr("Measure with nothing in place, then a reference above your largest piece."),
                tr("Measure three or more references that bracket the limits between grades."),
                tr("Lock the exposure. Measure with the lens capped, then the white tile."),
            ][method]
        )
        self.low_button.setVisible(method != 1)
        self.low_button.setText(tr("Measure dark") if method == 2 else tr("Measure zero"))
        self.high_button.setText(tr("Measure white") if method == 2 else tr("Measure reference"))
        self.true_value_edit.setText("1" if method == 2 else "")

    def _measure_low(self) -> None:
        self._measure_reference("dark" if self.method_combo.currentIndex() == 2 else "zero", 0.0)

    def _measure_high(self) -> None:
        purposes: list[ReferencePurpose] = ["span", "point", "white"]
        self._measure_reference(purposes[self.method_combo.currentIndex()], parse_number_input(self.true_value_edit))

    def _measure_reference(self, purpose: ReferencePurpose, true_value: float) -> None:
        unit = self.unit_edit.text().strip()
        add_reference = partial(self.wizard.session.add_reference, purpose, true_value, unit=unit)
        self.wizard.measure_channels(true_value, add_reference)


class CheckPieceStep(CalibrationStep):
    def __init__(self, wizard: StepHost) -> None:
        advice = tr(
            "Measure a known piece that had no part in the adjustment. If it passes, that alone renews a calibration. "
            "A failure is recorded, and stops the device until a check passes."
        )
        super().__init__(wizard, tr("Check piece"), advice)
        self.true_value_edit = create_text_input(tr("True value"))
        self.tolerance_edit = create_text_input(tr("Tolerance ±"))
        self.measure_button = self.create_action_button(tr("Measure the check piece"), self._measure_reference)
        fields = create_form_layout(self.true_value_edit, self.tolerance_edit)
        create_column(self.advice_label, fields, create_row(self.measure_button, None), parent=self)

    def _measure_reference(self) -> None:
        true_value, tolerance = parse_number_input(self.true_value_edit), abs(parse_number_input(self.tolerance_edit))
        self.wizard.measure_channels(true_value, partial(self.wizard.add_check, true_value, tolerance))


class RepeatabilityStep(CalibrationStep):
    def __init__(self, wizard: StepHost) -> None:
        self._is_streaming = wizard.session.device.is_streaming
        advice = (
            tr("Lift one piece off, put it back and measure, {count} times.", count=MIN_PASS_COUNT)
            if self._is_streaming
            else tr("Pass one piece {count} times, at the speed of production.", count=MIN_PASS_COUNT)
        )
        super().__init__(wizard, tr("Repeatability"), advice)
        self.true_value_edit = create_text_input(tr("True value"), tr("If known, for the bias"))
        text = tr("Measure one pass") if self._is_streaming else tr("Measure the passes")
        self.measure_button = self.create_action_button(text, self._measure_reference)
        fields = create_form_layout(self.true_value_edit)
        create_column(self.advice_label, fields, create_row(self.measure_button, None), parent=self)

    def _measure_reference(self) -> None:
        true_value = parse_number_input(self.true_value_edit) if self.true_value_edit.text().strip() else None
        count = 1 if self._is_streaming else MIN_PASS_COUNT
        self.wizard.measure_channels(true_value, partial(self.wizard.session.add_passes, true_value=true_value), count)


class GatesStep(CalibrationStep):
    uses_channels = False

    def __init__(self, wizard: StepHost) -> None:
        advice = tr(
            "The delay is the distance from the sensor, divided by the belt's speed, less the "
            "actuator's lag. Keep hands clear: a test moves the gate."
        )
        super().__init__(wizard, tr("Gates"), advice)
        self.gate_combo = create_combo_box(tr("Gate"), [(str(n), n) for n in list_movable_gates(wizard.connection)])
        self.distance_edit = create_text_input(tr("Distance (m)"))
        self.speed_edit = create_text_input(tr("Belt speed (m/s)"))
        self.lag_spin = create_integer_input(tr("Actuator lag (ms)"), 0, 5000, 40)
        self.pulse_spin = create_integer_input(tr("Pulse (ms)"), 1, 5000, 100)
        self.set_delay_button = self.create_action_button(tr("Set the delay"), self._apply_timing)
        self.fire_button = self.create_action_button(tr("Test-fire the gate"), self._fire_gate)
        fields = create_form_layout(
            self.gate_combo, self.distance_edit, self.speed_edit, self.lag_spin, self.pulse_spin
        )
        create_column(self.advice_label, fields, create_row(self.set_delay_button, self.fire_button, None), parent=self)
        self.gate_combo.currentIndexChanged.connect(self._show_gate)
        self._show_gate()

    def _show_gate(self) -> None:
        timing = self.wizard.session.timings.get(self.gate_combo.currentData())
        self.distance_edit.setText(formats.format_measurement(timing.distance_m) if timing else "")
        if timing:
            self.speed_edit.setText(formats.format_measurement(timing.speed_m_s))
            self.lag_spin.setValue(round(timing.lag_ms))
            self.pulse_spin.setValue(timing.pulse_ms)

    def _apply_timing(self) -> GateCalibration:
        distance, speed = parse_number_input(self.distance_edit), parse_number_input(self.speed_edit)
        if not (0 < distance <= 1000 and speed >= 0.001):
            raise DataError(tr("Give the distance in metres and the speed in metres a second."))
        gate, lag, pulse = self.gate_combo.currentData(), self.lag_spin.value(), self.pulse_spin.value()
        timing = self.wizard.session.set_gate_timing(gate, distance, speed, lag, pulse)
        self.wizard.refresh_step()
        return timing

    def _fire_gate(self) -> None:
        timing, wizard, connection = self._apply_timing(), self.wizard, self.wizard.connection
        wizard.run_task(
            lambda context: fire_gate(connection, timing),
            lambda fired_timing: wizard.session.timings.update({fired_timing.gate: fired_timing}),
            tr("Firing gate {gate}", gate=timing.gate),
        )


class ReviewStep(CalibrationStep):
    uses_channels = False

    def __init__(self, wizard: StepHost) -> None:
        super().__init__(wizard, tr("Review"), "")
        create_column(self.advice_label, parent=self)
