"""Frames from a USB camera or a video file, through OpenCV."""

import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import cv2

from gradestudio.core.arrays import Array
from gradestudio.core.i18n import tr
from gradestudio.methods.pictures.camera_settings import CameraSettings
from gradestudio.rig.errors import DeviceUnpluggedError, RigError

VIDEO_SUFFIXES = (".avi", ".m4v", ".mkv", ".mov", ".mp4", ".mpg", ".webm")

_SETTLING_FRAME_COUNT = 30
_DISCARDED_FRAME_COUNT = 5
_DEFAULT_FRAME_RATE = 30.0
_UNNAMED_CAMERA_COUNT = 4
_VIDEO_DEVICE_DIRECTORY = Path("/sys/class/video4linux")


class _Control(NamedTuple):
    value_property: int
    mode_property: int | None = None
    automatic_mode: int = 1
    manual_mode: int = 0


_IS_LINUX = sys.platform == "linux"
_CONTROLS = {
    "exposure": _Control(cv2.CAP_PROP_EXPOSURE, cv2.CAP_PROP_AUTO_EXPOSURE, *((3, 1) if _IS_LINUX else (1, 0))),
    "white balance": _Control(
        cv2.CAP_PROP_WB_TEMPERATURE if _IS_LINUX else cv2.CAP_PROP_WHITE_BALANCE_BLUE_U, cv2.CAP_PROP_AUTO_WB
    ),
    "focus": _Control(cv2.CAP_PROP_FOCUS, cv2.CAP_PROP_AUTOFOCUS),
    "gain": _Control(cv2.CAP_PROP_GAIN),
}


class FrameSource(ABC):
    """One thread reads and closes it."""

    has_sensor_noise = True
    """Whether two equal frames indicate that the source is frozen."""
    controls: Mapping[str, float] = {}
    """The value of each control that is locked."""

    @abstractmethod
    def read_frame(self) -> Array:
        """Wait for the next 8-bit RGB frame; raise `RigError` if there will be none."""

    def close(self) -> None:
        return


def list_cameras() -> dict[int, str]:
    """Return a title for each camera index, without opening any device."""
    if not _IS_LINUX:
        return {index: tr("Camera {number}", number=index) for index in range(_UNNAMED_CAMERA_COUNT)}
    cameras = {}
    for directory in _VIDEO_DEVICE_DIRECTORY.glob("video[0-9]*"):
        try:
            if (directory / "index").read_text().strip() == "0":  # The other nodes of a camera carry metadata.
                index = int(directory.name.removeprefix("video"))
                cameras[index] = f"{index}: {(directory / 'name').read_text(errors='replace').strip()}"
        except OSError:
            continue
    return dict(sorted(cameras.items()))


def create_unplugged_error() -> RigError:
    return DeviceUnpluggedError(tr("The camera was unplugged. Check the cable, then connect again."))


class _OpenCvSource(FrameSource):
    def __init__(self, capture: cv2.VideoCapture, settings: CameraSettings) -> None:
        self._capture, self._max_side = capture, max(settings.resolution)

    def close(self) -> None:
        self._capture.release()

    def _read_rgb(self) -> Array | None:
        is_read, frame = self._capture.read()
        if not is_read:
            return None
        if (factor := self._max_side / max(frame.shape[:2])) < 1:
            frame = cv2.resize(frame, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)
        return cv2.cvtColor(frame, cv2.COLOR_BGR2RGB)


class UsbCamera(_OpenCvSource):
    """Locks each control at its value in `settings`, or else where the camera's automatic mode settles."""

    def __init__(self, index: int, settings: CameraSettings) -> None:
        backend = cv2.CAP_V4L2 if _IS_LINUX else cv2.CAP_DSHOW if sys.platform == "win32" else cv2.CAP_ANY
        super().__init__(capture := cv2.VideoCapture(index, backend), settings)
        if not capture.isOpened():
            message = tr(
                "Camera {number} cannot be opened. Check its cable and your permission to use it, and close any "
                "program that holds it.",
                number=index,
            )
            raise RigError(message)
        try:
            capture.set(cv2.CAP_PROP_FRAME_WIDTH, settings.resolution[0])
            capture.set(cv2.CAP_PROP_FRAME_HEIGHT, settings.resolution[1])
            capture.set(cv2.CAP_PROP_BUFFERSIZE, 2)  # A longer queue would deliver old frames as new.
            self.controls = self._lock_controls(settings.controls)
        except BaseException:
            self.close()
            raise

    def read_frame(self) -> Array:
        if (frame := self._read_rgb()) is None:
            raise create_unplugged_error()
        return frame

    def _lock_controls(self, stored_values: Mapping[str, float]) -> dict[str, float]:
        capture, locked_values = self._capture, {}
        for name, control in _CONTROLS.items():
            if name not in stored_values and control.mode_property is not None:
                capture.set(control.mode_property, control.automatic_mode)
        for _ in range(1 if stored_values else _SETTLING_FRAME_COUNT):
            self.read_frame()
        for name, control in _CONTROLS.items():
            value = stored_values.get(name, capture.get(control.value_property))
            if control.mode_property is not None:
                capture.set(control.mode_property, control.manual_mode)
            # A driver may accept a value and ignore it, so both are read back. -1 is an unreadable mode.
            is_set = capture.set(control.value_property, value) and capture.get(control.value_property) == value
            mode = -1 if control.mode_property is None else capture.get(control.mode_property)
            if is_set and mode in (control.manual_mode, -1):
                locked_values[name] = value
        for _ in range(_DISCARDED_FRAME_COUNT):
            self.read_frame()
        return locked_values


class VideoFile(_OpenCvSource):
    """Plays a local file once, at its own frame rate."""

    has_sensor_noise = False

    def __init__(self, path: Path, settings: CameraSettings) -> None:
        self._name = path.name
        # FFmpeg would also open a URL or a playlist.
        if path.suffix.lower() not in VIDEO_SUFFIXES or not path.is_file():
            suffixes = ", ".join(VIDEO_SUFFIXES)
            raise RigError(tr("There is no video file {file}. These are read: {types}.", file=path, types=suffixes))
        super().__init__(cv2.VideoCapture(str(path.resolve()), cv2.CAP_FFMPEG), settings)
        self._next_frame = self._read_rgb()
        if self._next_frame is None:
            self.close()
            raise RigError(tr("{file} cannot be read as a video.", file=path.name))
        frame_rate = self._capture.get(cv2.CAP_PROP_FPS)
        self._interval = 1 / (frame_rate if 1 <= frame_rate <= 240 else _DEFAULT_FRAME_RATE)
        self._due_at = 0.0

    def read_frame(self) -> Array:
        frame, self._next_frame = self._read_rgb() if self._next_frame is None else self._next_frame, None
        if frame is None:
            raise RigError(tr("The video {file} has ended.", file=self._name))
        self._due_at = max(self._due_at + self._interval, now := time.monotonic())
        time.sleep(self._due_at - now)
        return frame
