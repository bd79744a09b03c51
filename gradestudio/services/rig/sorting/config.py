"""The inputs of a lot."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from gradestudio.project.records.sorter_setup import SorterSetup
from gradestudio.rig.sorter import framing
from gradestudio.rig.sorter.alarms import InterlockOverride
from gradestudio.rig.sorter.events import LotDetails
from gradestudio.rig.sorter.simulated_feed import SimulationConfig
from gradestudio.rig.transport import SerialSettings
from gradestudio.services.rig.calibration_records import DeviceCalibration
from gradestudio.services.rig.camera.settings import CameraConfig
from gradestudio.services.rig.devices import Device
from gradestudio.services.rig.sorting.programs import QualificationResult, SortingProgram

if TYPE_CHECKING:
    from gradestudio.services.rig.feedback.shadow import ShadowProgram


@dataclass(frozen=True, kw_only=True)
class LotConfig:
    """All inputs of a lot. It is picklable, so that it can be sent to another process."""

    name: str
    model: bytes
    model_title: str
    source: str | SimulationConfig
    """A port name or address, or the simulator's configuration."""
    log_path: Path
    serial: SerialSettings = framing.SERIAL_SETTINGS
    device: Device | None = None
    device_key: int | None = None
    """Key of the sorter in the lot's project: 0 for the built-in simulator, None without a project."""
    calibration: DeviceCalibration | None = None
    camera: CameraConfig | None = None
    channels: Mapping[str, str] = field(default_factory=dict)
    gates: Mapping[str, int] = field(default_factory=dict)
    program: SortingProgram | None = None
    """The program that supplied the model, calibration, channels and gates; None for a bare model file."""
    newer_calibration: DeviceCalibration | None = None
    """The sorter's current calibration, if it differs from the one in `program`."""
    qualification: QualificationResult | None = None
    required_setups: tuple[SorterSetup, ...] = ()
    """If not empty, arming requires the settings of one of these."""
    overrides: Mapping[str, InterlockOverride] = field(default_factory=dict)
    """Overrides given before the start, by `InterlockKind`."""
    details: LotDetails = field(default_factory=LotDetails)
    shadow: ShadowProgram | None = None
    is_armed: bool = False
    is_test: bool = False
    is_resumed: bool = False
    """Whether the lot continues the existing log at `log_path`."""
    is_unattended: bool = False
    """Whether an interlock ends the lot, because nobody can acknowledge it."""
    max_object_count: int | None = None
    known_grade: int | None = None
    """Known grade of a test lot's first pieces. The simulator supplies each piece's grade itself."""

    @cached_property
    def model_hash(self) -> str:
        return hashlib.sha256(self.model).hexdigest()
