"""An open camera: its reading thread and its buffer of recent frames."""

import statistics
import threading
import time
import zlib
from collections import deque
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from gradestudio.core.arrays import Array
from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.rig.camera.sources import FrameSource
from gradestudio.rig.errors import RigError

_MIN_BUFFER_SECONDS, _MAX_BUFFER_SECONDS = 0.5, 5.0
_MAX_BUFFER_BYTES = 128 << 20
_INTERVAL_FRAME_COUNT = 16
_CLOSE_TIMEOUT_SECONDS = 2.0
_MAX_DRIVER_BUFFER_COUNT = 64


class Frame(NamedTuple):
    time: float
    """Arrival time from `time.monotonic`."""
    rgb: Array


class CameraConnection:
    """Reads `source` continuously, so that no frame waits in the driver's queue. Any thread may call its methods."""

    def __init__(self, source: FrameSource) -> None:
        self.source = source
        self.error: UserError | None = None
        """The error that closed the connection, if any."""
        self.is_open = True
        self._frames: deque[Frame] = deque()
        self._checksums: deque[int] = deque(maxlen=_MAX_DRIVER_BUFFER_COUNT)
        self._condition = threading.Condition()
        self._thread = threading.Thread(target=self._read_frames, name="camera", daemon=True)
        self._thread.start()

    def get_frame(self, until: float = float("inf")) -> Frame | None:
        """Return the newest buffered frame that arrived no later than `until`."""
        with self._condition:
            return next((frame for frame in reversed(self._frames) if frame.time <= until), None)

    def estimate_frame_interval(self) -> float:
        """Return the median time in seconds between recent frames; infinity if fewer than two have arrived."""
        with self._condition:
            frames = list(self._frames)[-_INTERVAL_FRAME_COUNT:]
        return statistics.median([later.time - earlier.time for earlier, later in pairwise(frames)] or [float("inf")])

    def wait_for_frame(self, after: float, timeout: float) -> Frame | None:
        """Return the first buffered frame that arrived later than `after`; None after `timeout` seconds."""

        def find_frame() -> Frame | None:
            return next((frame for frame in self._frames if frame.time > after), None)

        with self._condition:
            self._condition.wait_for(lambda: find_frame() or not self.is_open, timeout)
            return find_frame()

    def add_frame(self, rgb: Array) -> Frame | None:
        """Buffer `rgb` and return its frame, unless it repeats a recent one: a frozen driver replays its buffers."""
        checksum = zlib.crc32(np.ascontiguousarray(rgb).data) if self.source.has_sensor_noise else None
        with self._condition:
            is_repeated = checksum in self._checksums
        # A uniform frame is clipped, so it has no noise either.
        if is_repeated and rgb.min() < rgb.max():
            return None
        with self._condition:
            if checksum is not None:
                self._checksums.append(checksum)
            self._frames.append(frame := Frame(time.monotonic(), rgb))
            # Capture looks up a trigger's frame only after the previous sample has been written.
            while len(self._frames) > 2 and frame.time - self._frames[1].time > (
                _MIN_BUFFER_SECONDS if len(self._frames) * rgb.nbytes > _MAX_BUFFER_BYTES else _MAX_BUFFER_SECONDS
            ):
                self._frames.popleft()
            self._condition.notify_all()
        return frame

    def close(self, wait: bool = True) -> None:
        """Stop reading. The wait is bounded, because a driver can block for many seconds."""
        with self._condition:
            self.is_open = False
            self._condition.notify_all()
        if wait:
            self._thread.join(_CLOSE_TIMEOUT_SECONDS)

    def _read_frames(self) -> None:
        try:
            while self.is_open:
                self.add_frame(self.source.read_frame())
        except UserError as error:
            self.error = error
        except cv2.error as error:
            self.error = RigError(tr("The connection failed: {cause}", cause=repr(error)))
        finally:
            self.close(wait=False)
            self.source.close()
