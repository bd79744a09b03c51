"""An open camera, from which capture, inspection and sorting all take corrected and checked pictures."""

import time
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from gradestudio.core.arrays import Array
from gradestudio.core.i18n import tr
from gradestudio.methods.pictures import camera_calibration
from gradestudio.methods.pictures.camera_calibration import FrameCorrection
from gradestudio.methods.pictures.camera_settings import CameraSettings
from gradestudio.methods.pictures.frame_quality import FrameQuality, assess_frame, create_thumbnail, has_scene_changed
from gradestudio.rig.camera.connection import CameraConnection, Frame
from gradestudio.rig.camera.sources import FrameSource, UsbCamera, VideoFile
from gradestudio.rig.errors import MeasurementNotReadyError, RigError
from gradestudio.services.rig.camera import simulation
from gradestudio.services.rig.camera.settings import CalibrationStep, CameraAddress, CameraFault, check_frame_size
from gradestudio.services.rig.camera.simulation import SimulatedCamera

_FIRST_FRAME_TIMEOUT_SECONDS = 10.0
_MAX_LIVE_FRAME_AGE_SECONDS = 1.0
_MAX_LAG_FRAMES = 1.5
"""After this many frame intervals, the next frame is overdue."""
_SETTLING_SECONDS = 0.25
_MIN_PEAK_LEVEL = 48
_MIN_BACKGROUND_RATIO = 0.8
_BACKGROUND_OFFSET = 40  # A dark background varies by a larger ratio.
_AVERAGED_FRAME_COUNT = 5


class CameraPicture(NamedTuple):
    rgb: Array
    """The corrected frame."""
    settings: CameraSettings
    quality: FrameQuality


class CameraFeed:
    """The methods that return a picture raise `MeasurementNotReadyError` if there is no usable one."""

    def __init__(self, address: CameraAddress, settings: CameraSettings) -> None:
        """Open the camera at `address`, and wait for its first frame."""
        source: FrameSource
        if isinstance(address, int):
            source, self.title = UsbCamera(address, settings), tr("Camera {number}", number=address)
        elif isinstance(address, Path):
            source, self.title = VideoFile(address, settings), address.name
        else:
            source, self.title = SimulatedCamera(), tr("Simulated camera")
        self.address, self.connection = address, CameraConnection(source)
        self.simulator = source if isinstance(source, SimulatedCamera) else None
        self._correction = FrameCorrection(CameraSettings())
        self._triggered_frame_time = 0.0
        self._latest_trigger: tuple[float, CameraPicture | str] | None = None
        self._consumed_thumbnail: Array | None = None
        if (frame := self.connection.wait_for_frame(0, _FIRST_FRAME_TIMEOUT_SECONDS)) is None:
            self.close()
            raise self.connection.error or RigError(tr("The camera sends no frames."))
        self.frame_size: tuple[int, int] = frame.rgb.shape[1], frame.rgb.shape[0]

    def close(self) -> None:
        self.connection.close()

    def check_settings(self, settings: CameraSettings) -> None:
        """Raise `RigError` if the frames cannot be like those that `settings` were made for."""
        check_frame_size(self.frame_size, settings)
        controls = self.connection.source.controls
        if isinstance(self.address, int) and any(
            controls.get(name) != value for name, value in settings.controls.items()
        ):
            raise RigError(tr("The camera does not keep the stored exposure and white balance. Lock them again."))

    def correct_frame(self, frame: Frame, settings: CameraSettings) -> Array:
        check_frame_size((frame.rgb.shape[1], frame.rgb.shape[0]), settings)
        if (correction := self._correction).settings != settings:
            self._correction = correction = FrameCorrection(settings)
        return correction(frame.rgb)

    def read_still_picture(self, settings: CameraSettings, must_be_new: bool = False) -> CameraPicture:
        """Return the piece that lies under the camera. With `must_be_new`, it must differ from the consumed one."""
        frame = self._get_live_frame()
        earlier_frame = self.connection.get_frame(frame.time - _SETTLING_SECONDS)
        if not earlier_frame or has_scene_changed(create_thumbnail(frame.rgb), create_thumbnail(earlier_frame.rgb)):
            raise MeasurementNotReadyError(tr("Something is moving under the camera."))
        self.check_settings(settings)
        picture = self.check_picture(self.correct_frame(frame, settings), settings)
        consumed = self._consumed_thumbnail
        if must_be_new and consumed is not None and not has_scene_changed(picture.quality.thumbnail, consumed):
            raise MeasurementNotReadyError(tr("The last piece is still under the camera."))
        return picture

    def mark_consumed(self, picture: CameraPicture) -> None:
        """Record that `picture` was used. The simulated camera then shows the next apple."""
        self._consumed_thumbnail = picture.quality.thumbnail
        if self.simulator:
            self.simulator.show_apple()

    def read_triggered_frame(
        self,
        settings: CameraSettings,
        interval: tuple[float, float],
        readings: Mapping[str, float],
        fault: CameraFault | None = None,
        may_wait: bool = True,
    ) -> Array:
        """Return the corrected frame of a sorter's object, whose trigger came at an unknown time within `interval`.

        No frame serves two objects. The simulated camera draws the apple with `readings`, and injects `fault`.
        """
        self._check_open()
        (earliest, latest), max_age = interval, settings.max_frame_age_ms / 1000
        if self.simulator:
            self.simulator.show_apple(readings)
            if fault:
                self.simulator.inject_fault(fault)
            frame = self.connection.add_frame(self._render_simulated_frame(self.simulator))
        else:
            until = min(latest, earliest + max_age)
            # If its successor is overdue, the camera has stalled, and a frame may show the previous object.
            max_lag = _MAX_LAG_FRAMES * self.connection.estimate_frame_interval()
            after = max(self._triggered_frame_time, latest - max_age, until - max_lag)
            frame = self.connection.get_frame(until)
            if frame is None or frame.time <= after:
                timeout = earliest + max_age - time.monotonic() if may_wait else 0
                frame = self.connection.wait_for_frame(after, timeout)
            frame = frame if frame and frame.time <= earliest + max_age else None
        if frame is None:
            message = tr(
                "The frame is stale: none came within {time} ms of the trigger.", time=settings.max_frame_age_ms
            )
            raise MeasurementNotReadyError(message)
        self._triggered_frame_time = frame.time
        return self.correct_frame(frame, settings)

    def find_triggered_picture(
        self, settings: CameraSettings, trigger_time: float, readings: Mapping[str, float]
    ) -> CameraPicture:
        """Return the picture of a past trigger, without waiting. A repeated call gives the same one."""
        if self._latest_trigger is None or self._latest_trigger[0] != trigger_time:
            self.check_settings(settings)
            try:
                rgb = self.read_triggered_frame(settings, (trigger_time, trigger_time), readings, may_wait=False)
                self._latest_trigger = trigger_time, self.check_picture(rgb, settings)
            except MeasurementNotReadyError as error:
                self._latest_trigger = trigger_time, str(error)
        if isinstance(result := self._latest_trigger[1], str):
            raise MeasurementNotReadyError(result)
        return result

    def calibrate_step(self, settings: CameraSettings, step: CalibrationStep, diameter_mm: float = 0) -> CameraSettings:
        """Return `settings` with `step` fitted to the target under the camera. This waits for several frames."""
        self.check_settings(settings)
        if not self.simulator:
            return self._fit_step(settings, step, diameter_mm)
        self.simulator.scene = simulation.draw_target(step)
        try:
            return self._fit_step(settings, step, simulation.DISC_DIAMETER_MM)
        finally:
            self.simulator.show_apple()  # Otherwise the next capture would store the target as a sample.

    def _fit_step(self, settings: CameraSettings, step: CalibrationStep, diameter_mm: float) -> CameraSettings:
        if step == "scale" and not diameter_mm > 0:
            raise RigError(tr("Type the diameter of the disc."))
        frames = [self._get_live_frame()]
        while len(frames) < _AVERAGED_FRAME_COUNT + 2:
            after = max(frames[-1].time, time.monotonic())
            frames.append(self.connection.wait_for_frame(after, _MAX_LIVE_FRAME_AGE_SECONDS) or self._get_live_frame())
        images = [frame.rgb for frame in frames[-_AVERAGED_FRAME_COUNT:]]
        if has_scene_changed(create_thumbnail(images[0]), create_thumbnail(images[-1])):
            raise MeasurementNotReadyError(tr("Something is moving under the camera."))
        rgb = np.rint(np.mean(images, axis=0, dtype=np.float32)).astype(np.uint8)
        settings = replace(settings, frame_size=self.frame_size, version=settings.version + 1)
        if step == "scale":
            return camera_calibration.fit_scale(settings, rgb, diameter_mm)
        fit_step = camera_calibration.fit_colour_matrix if step == "colour" else camera_calibration.fit_flat_field
        return fit_step(settings, rgb)

    def describe_controls(self) -> str:
        if isinstance(self.address, Path):
            return tr("A video file stands in for the camera.")
        controls = self.connection.source.controls
        return {
            (True, True): tr("Exposure and white balance are locked."),
            (True, False): tr("Exposure is locked; this camera cannot lock its white balance."),
            (False, True): tr("White balance is locked; this camera cannot lock its exposure."),
            (False, False): tr("This camera can lock neither its exposure nor its white balance."),
        }["exposure" in controls, "white balance" in controls]

    def _render_simulated_frame(self, simulator: SimulatedCamera) -> Array:
        try:
            return simulator.render_frame()
        except RigError as error:
            raise MeasurementNotReadyError(str(error)) from error

    def _check_open(self) -> None:
        if not self.connection.is_open:
            raise MeasurementNotReadyError(str(self.connection.error or tr("The camera is not connected.")))

    def _get_live_frame(self) -> Frame:
        """Return the newest frame. If its successor is overdue, it may show the previous piece, so wait for that."""
        self._check_open()
        frame = self.connection.get_frame()
        max_lag = min(_MAX_LAG_FRAMES * self.connection.estimate_frame_interval(), _MAX_LIVE_FRAME_AGE_SECONDS)
        if frame and (age := time.monotonic() - frame.time) > max_lag:
            frame = self.connection.wait_for_frame(frame.time, _MAX_LIVE_FRAME_AGE_SECONDS - age)
            self._check_open()
        if frame is None:
            raise MeasurementNotReadyError(tr("The camera is frozen: it sends no new frames."))
        return frame

    def check_picture(self, rgb: Array, settings: CameraSettings) -> CameraPicture:
        """Return the picture of the corrected frame `rgb`, if it is well lit, sharp and shows a piece."""
        quality = assess_frame(rgb)
        if quality.is_empty:
            self._consumed_thumbnail = None
        if problem := _describe_problem(quality, settings):
            raise MeasurementNotReadyError(problem)
        return CameraPicture(rgb, settings, quality)


def format_simultaneous_trigger_error() -> str:
    return tr("Several objects came at once, so the frame could show another. Slow the feed.")


def _describe_problem(quality: FrameQuality, settings: CameraSettings) -> str:
    expected_level = settings.background_level or quality.background_level
    ratio = (quality.background_level + _BACKGROUND_OFFSET) / (expected_level + _BACKGROUND_OFFSET)
    if quality.peak_level < _MIN_PEAK_LEVEL or ratio < _MIN_BACKGROUND_RATIO:
        return tr("The frame is too dark. Check the light.")
    if 1 / ratio < _MIN_BACKGROUND_RATIO:
        return tr("The frame is brighter than the earlier pictures. Check the light.")
    if quality.is_empty:
        return tr("There is no piece under the camera.")
    return tr("The frame is blurred. Check the focus.") if quality.blur > settings.max_blur else ""
