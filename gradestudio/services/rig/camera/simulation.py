"""A simulated camera that draws the apples and the calibration targets, with fault injection."""

import time
from collections.abc import Mapping
from dataclasses import replace

import cv2
import numpy as np

from gradestudio.core.arrays import Array
from gradestudio.methods.apple_simulation import FEATURE_UNITS, LOT_SIZE, simulate_apples
from gradestudio.methods.pictures.camera_calibration import CHART_COLOURS, WHITE_LEVEL
from gradestudio.rig.camera.sources import FrameSource, create_unplugged_error
from gradestudio.services.examples.apple_pictures import PICTURE_SIDE, PIXELS_PER_MM, draw_apple
from gradestudio.services.pictures.codec import decode_picture
from gradestudio.services.rig.camera.settings import CalibrationStep, CameraFault

DISC_DIAMETER_MM = 60.0

_FRAME_INTERVAL_SECONDS = 0.05
_MIN_APPLE_DIAMETER_MM, _MAX_FEATURE_VALUE = 20, 1000


def draw_target(step: CalibrationStep) -> Array:
    """Return the white card, with the target of `step` on it."""
    rgb = np.full((PICTURE_SIDE, PICTURE_SIDE, 3), WHITE_LEVEL, np.uint8)
    if step == "colour":
        rgb[76:244, 36:284] = 30
        for row, column in np.ndindex(CHART_COLOURS.shape[:2]):
            rgb[83 + 40 * row :, 43 + 40 * column :][:34, :34] = CHART_COLOURS[row, column]
    elif step == "scale":
        distance = np.hypot(*np.mgrid[:PICTURE_SIDE, :PICTURE_SIDE] - PICTURE_SIDE / 2)
        rgb[distance <= DISC_DIAMETER_MM * PIXELS_PER_MM / 2] = 40
    return rgb


class SimulatedCamera(FrameSource):
    """Shows one scene until it is replaced. Its apples are drawn like those of the example."""

    def __init__(self) -> None:
        self.controls = {"exposure": 0.0, "white balance": 0.0}
        self._rng = np.random.default_rng()
        self._is_frozen = self._is_unplugged = False
        self.show_apple()
        self._frame = self.scene

    def show_apple(self, values: Mapping[str, float] | None = None) -> None:
        """Show a new apple. `values` replaces its random features, by name."""
        apples = simulate_apples(LOT_SIZE, int(self._rng.integers(2**32, 2**62)))
        random_values = dict(zip(FEATURE_UNITS, apples.features[0].tolist(), strict=True))
        features = random_values | {
            name: max(value, _MIN_APPLE_DIAMETER_MM if name == "diameter" else 0)
            for name, value in (values or {}).items()
            if name in random_values and abs(value) < _MAX_FEATURE_VALUE
        }
        picture = draw_apple(replace(apples, features=np.array([list(features.values())], float)), 0)
        self.scene = np.asarray(decode_picture(picture, PICTURE_SIDE))

    def inject_fault(self, fault: CameraFault) -> None:
        """A dark or blurred frame lasts until the next scene."""
        if fault == "dark":
            self.scene = self.scene // 8
        elif fault == "blurred":
            self.scene = cv2.blur(self.scene, (25, 1))
        self._is_frozen ^= fault == "frozen"
        self._is_unplugged |= fault == "unplugged"

    def render_frame(self) -> Array:
        if self._is_unplugged:
            raise create_unplugged_error()
        if self._is_frozen:
            return self._frame
        frame = self.scene.copy()
        # Noise only in the top row makes each frame new, and leaves the apple's texture like the example's.
        frame[0] ^= self._rng.integers(0, 2, frame[0].shape, np.uint8)
        self._frame = frame
        return frame

    def read_frame(self) -> Array:
        time.sleep(_FRAME_INTERVAL_SECONDS)
        return self.render_frame()
