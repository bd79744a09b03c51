"""Form for the simulated sorter's rate, noise, drift and injected faults."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QMenu, QPushButton, QWidget

from gradestudio.core.i18n import tr
from gradestudio.rig.sorter.simulated_feed import SimulationConfig
from gradestudio.rig.sorter.simulator import SPECTRUM_FAULTS, get_fault_titles
from gradestudio.services.rig.camera.settings import CameraConfig, get_camera_fault_titles

_DEFAULT_RATE, _CAMERA_RATE = 50, 3


class SimulationForm(QWidget):
    config_changed = Signal()
    fault_requested = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self.rate_spin = self._add_spin_box(tr("Objects a second"), 1, 2000, _DEFAULT_RATE, 10)
        self.noise_spin = self._add_spin_box(tr("Noise, %"), 0, 300, 100 * SimulationConfig().noise, 5)
        self.noise_spin.setToolTip(tr("The sensors' standard deviation, against the apples' own."))
        self.drift_spin = self._add_spin_box(tr("Drift, %"), -50, 50, 0, 10)
        self.drift_spin.setToolTip(tr("How much higher the sensors read after each 1,000 objects."))
        self.watercore_spin = self._add_spin_box(tr("Watercore, %"), 0, 100, 0, 10)
        self.watercore_spin.setToolTip(tr("Product drift: this share of the apples reads sweeter, and is Reject."))
        self.fault_button = QPushButton(tr("Cause a fault"))
        menu = QMenu(self.fault_button)
        self.fault_actions = {
            fault: menu.addAction(title, partial(self.fault_requested.emit, fault))
            for fault, title in get_fault_titles().items()
        }
        self.camera_fault_actions = {
            fault: menu.addAction(title, partial(self.fault_requested.emit, fault))
            for fault, title in get_camera_fault_titles().items()
        }
        self._spectrum_points, self._has_camera = 0, False
        self.fault_button.setMenu(menu)
        self._form.addRow(self.fault_button)

    def set_spectrum_points(self, point_count: int) -> None:
        """Show the settings of a spectrometer with `point_count` points, or for 0 those of the apple sorter."""
        self._spectrum_points = point_count
        self._form.setRowVisible(self.watercore_spin, not point_count)
        for fault, action in self.fault_actions.items():
            action.setVisible(bool(point_count) or fault not in SPECTRUM_FAULTS)

    def set_camera(self, camera: CameraConfig | None) -> None:
        """Show the faults of a simulated `camera`. Pictures take longer, so a camera lowers the default rate."""
        for action in self.camera_fault_actions.values():
            action.setVisible(camera is not None and camera.address == "simulated")
        if self._has_camera != (camera is not None):
            self._has_camera = camera is not None
            if self.rate_spin.value() in (_DEFAULT_RATE, _CAMERA_RATE):
                self.rate_spin.setValue(_CAMERA_RATE if camera else _DEFAULT_RATE)

    def build_config(self, seed: int = 0) -> SimulationConfig:
        noise, drift = self.noise_spin.value() / 100, self.drift_spin.value() / 100
        watercore = self.watercore_spin.value() / 100
        return SimulationConfig(
            rate=self.rate_spin.value(),
            noise=noise,
            drift=drift,
            seed=seed,
            watercore=watercore,
            spectrum_points=self._spectrum_points,
        )

    def _add_spin_box(self, title: str, minimum: int, maximum: int, value: float, step: int) -> QDoubleSpinBox:
        box = QDoubleSpinBox(decimals=0, minimum=minimum, maximum=maximum, value=value, singleStep=step)
        box.setKeyboardTracking(False)
        box.setAccessibleName(title)
        box.valueChanged.connect(self.config_changed)
        self._form.addRow(title, box)
        return box
