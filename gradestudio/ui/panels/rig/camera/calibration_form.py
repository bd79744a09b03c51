"""Form for the camera's three calibration steps and its rare settings."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QWidget

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.pictures.camera_settings import CameraSettings
from gradestudio.services.rig.camera import settings as camera_settings
from gradestudio.services.rig.camera.settings import CalibrationStep
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.widgets.basics import (
    CollapsibleSection,
    create_button,
    create_column,
    create_combo_box,
    create_label,
    create_row,
)

_RESOLUTIONS = (640, 480), (800, 600), (1280, 720), (1920, 1080)


class CameraCalibrationForm(QWidget):
    reconnection_requested = Signal(object)
    """Emitted with `CameraSettings` that take effect only when the camera is opened."""

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel, self._connections = panel, get_connection_manager(panel.session)
        steps: list[tuple[CalibrationStep, str, str]] = [
            ("flat field", tr("Flat field"), tr("Fill the view with a white card.")),
            ("colour", tr("Colour"), tr("Lay a 24-patch colour chart on the card.")),
            ("scale", tr("Pixel size"), tr("Lay a disc of this diameter on the card.")),
        ]
        self._instructions = {step: instruction for step, _, instruction in steps}
        self.step_buttons = {step: create_button(title, partial(self._run_step, step)) for step, title, _ in steps}
        self.result_labels = {step: create_label(variant="small", word_wrap=True) for step in self.step_buttons}
        self.diameter_spin = QDoubleSpinBox(decimals=2, minimum=0, maximum=1000, suffix=tr(" mm"))
        self.diameter_spin.setAccessibleName(tr("Diameter of the disc"))
        self.clear_button = create_button(tr("Clear"), self._clear_calibration, "quiet")
        rows = [create_row(button, (self.result_labels[step], 1)) for step, button in self.step_buttons.items()]
        rows[-1].addWidget(self.diameter_spin)
        for step, button in self.step_buttons.items():
            button.setMinimumWidth(90)
            button.setToolTip(self._instructions[step])

        sizes = [(camera_settings.format_frame_size(size), None) for size in _RESOLUTIONS]
        self.resolution_combo = create_combo_box(tr("Resolution"), sizes)
        self._form = QFormLayout(rare_settings := QWidget())
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.addRow(tr("Resolution"), self.resolution_combo)
        self.exposure_spin = self._add_spin_box(tr("Exposure"), -20, 10**5, 0)
        self.age_spin = self._add_spin_box(tr("Max frame age, ms"), 10, 2000, 0)
        self.age_spin.setToolTip(tr("A frame further than this from the sorter's trigger is stale."))
        self.blur_spin = self._add_spin_box(tr("Max blur, %"), 0.1, 99, 1)
        self.blur_spin.setToolTip(tr("The width of the piece's edges, against its size."))
        self.lock_button = create_button(tr("Lock exposure and white balance again"), lambda: self._set_controls({}))
        self._form.addRow(self.lock_button)
        self.settings_section = CollapsibleSection(tr("Settings"), rare_settings)
        heading = create_row(create_label(tr("Calibration"), "heading"), None, self.clear_button)
        create_column(heading, *rows, self.settings_section, parent=self)

        self.resolution_combo.activated.connect(self._set_resolution)
        self.exposure_spin.valueChanged.connect(
            lambda value: self._set_controls(self._settings.controls | {"exposure": value})
        )
        self.age_spin.valueChanged.connect(
            lambda value: self._save_settings(replace(self._settings, max_frame_age_ms=int(value)))
        )
        self.blur_spin.valueChanged.connect(lambda value: self._save_settings(replace(self._settings, max_blur=value)))

    @property
    def _settings(self) -> CameraSettings:
        return camera_settings.get_camera_settings(self._panel.session.snapshot)

    def refresh_form(self) -> None:
        settings, camera = self._settings, self._connections.camera
        is_open = bool(camera and camera.connection.is_open)
        results = camera_settings.describe_calibration(settings)
        for step, button in self.step_buttons.items():
            button.setEnabled(is_open)
            self.result_labels[step].setText(results.get(step, self._instructions[step]))
        self.clear_button.setEnabled(settings.frame_size is not None)
        self.diameter_spin.setVisible(not (camera and camera.simulator))
        self._form.setRowVisible(self.resolution_combo, not (camera and camera.simulator))
        has_controls = is_open and camera is not None and isinstance(camera.address, int)
        self._form.setRowVisible(self.exposure_spin, has_controls and "exposure" in settings.controls)
        self._form.setRowVisible(self.lock_button, has_controls)
        self.resolution_combo.setCurrentText(camera_settings.format_frame_size(settings.resolution))
        for spin, value in (
            (self.exposure_spin, settings.controls.get("exposure", 0)),
            (self.age_spin, settings.max_frame_age_ms),
            (self.blur_spin, settings.max_blur),
        ):
            spin.blockSignals(True)
            spin.setValue(value)
            spin.blockSignals(False)

    def _add_spin_box(self, title: str, minimum: float, maximum: float, decimals: int) -> QDoubleSpinBox:
        box = QDoubleSpinBox(decimals=decimals, minimum=minimum, maximum=maximum, singleStep=10**-decimals)
        box.setKeyboardTracking(False)
        box.setAccessibleName(title)
        self._form.addRow(title, box)
        return box

    def _run_step(self, step: CalibrationStep) -> None:
        settings, diameter_mm = self._settings, self.diameter_spin.value()
        if camera := self._connections.camera:

            def fit_step(context: TaskContext) -> CameraSettings:
                return camera.calibrate_step(settings, step, diameter_mm)

            self._panel.start_job("calibration", fit_step, self._save_settings, tr("Calibrating the camera"))

    def _save_settings(self, settings: CameraSettings) -> None:
        self._panel.apply_operation(camera_settings.save_camera_settings, settings)

    def _clear_calibration(self) -> None:
        settings = camera_settings.clear_calibration(self._settings)
        job = self._panel.apply_operation(camera_settings.save_camera_settings, settings)
        self._panel.show_undo_on_success(job, tr("The camera's calibration is cleared."))

    def _set_controls(self, controls: dict[str, float]) -> None:
        self.reconnection_requested.emit(camera_settings.replace_controls(self._settings, controls))

    def _set_resolution(self, index: int) -> None:
        if _RESOLUTIONS[index] != self._settings.resolution:
            settings = camera_settings.clear_calibration(self._settings)
            self.reconnection_requested.emit(replace(settings, resolution=_RESOLUTIONS[index]))
