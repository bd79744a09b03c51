"""A camera's calibration and the quality of its frames, on simulated optics."""

import cv2
import numpy as np
import pytest

from gradestudio.core.errors import DataError
from gradestudio.methods.pictures import camera_calibration as calibration
from gradestudio.methods.pictures.camera_settings import CameraSettings
from gradestudio.methods.pictures.frame_quality import assess_frame
from gradestudio.services.examples.apple_pictures import PIXELS_PER_MM
from gradestudio.services.rig.camera.simulation import DISC_DIAMETER_MM, draw_target
from tests.camera import draw_apples

SETTINGS = CameraSettings(frame_size=(320, 320))


def simulate_optics(rgb, angle=0):
    """Return `rgb` as seen with vignetting, a colour cast, crosstalk and noise, from 10% further away."""
    matrix = cv2.getRotationMatrix2D((159.5, 159.5), angle, 0.9)
    rgb = cv2.warpAffine(rgb, matrix, (320, 320), borderMode=cv2.BORDER_REPLICATE)
    shading = 1 - 0.15 * (np.hypot(*np.mgrid[:320, :320] - 160) / 160) ** 2
    colours = rgb @ np.array([[0.85, 0.1, 0.0], [0.1, 0.7, 0.12], [0.02, 0.08, 0.6]]) * shading[..., None]
    return np.random.default_rng(0).normal(colours, 1).round().clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize("chart_angle", [0, 7, 90, 184])
def test_calibration_restores_colours_and_measures_the_scale(chart_angle):
    settings = calibration.fit_flat_field(SETTINGS, simulate_optics(draw_target("flat field")))
    settings = calibration.fit_colour_matrix(settings, simulate_optics(draw_target("colour"), chart_angle))
    settings = calibration.fit_scale(settings, simulate_optics(draw_target("scale")), DISC_DIAMETER_MM)
    assert settings.mm_per_pixel == pytest.approx(1 / (0.9 * PIXELS_PER_MM), rel=0.005) and settings.colour_error < 1
    (apple,) = draw_apples(1)
    expected, raw = calibration.zoom_frame(apple, 0.9).astype(int), simulate_optics(apple)
    assert (
        np.abs(raw - expected).mean() > 30 and np.abs(calibration.FrameCorrection(settings)(raw) - expected).mean() < 2
    )


def test_wrong_targets_are_refused():
    (apple,), white = draw_apples(1), draw_target("flat field")
    for rgb, message in (apple, "nothing on it"), (white // 5, "too dark"), (white | 255, "overexposed"):
        with pytest.raises(DataError, match=message):
            calibration.fit_flat_field(SETTINGS, rgb)
    for rgb in apple, white, draw_target("scale"), np.roll(draw_target("colour"), 60, axis=1):
        with pytest.raises(DataError, match="No colour chart"):
            calibration.fit_colour_matrix(SETTINGS, rgb)
    for rgb in white, draw_target("colour"), np.roll(draw_target("scale"), 100, axis=1):
        with pytest.raises(DataError, match="No disc"):
            calibration.fit_scale(SETTINGS, rgb, 20)


def test_blur_is_found_in_any_direction_and_beside_a_sharp_fixture():
    diagonal_kernel = np.eye(13) / 13
    for apple in draw_apples(8):
        assert assess_frame(apple).blur < SETTINGS.max_blur / 2 > assess_frame(apple // 3).blur
        for blurred in (
            cv2.GaussianBlur(apple, (0, 0), 4),
            cv2.blur(apple, (1, 17)),
            cv2.filter2D(apple, -1, diagonal_kernel),
        ):
            blurred[4:14, 290:316] = 0
            assert assess_frame(blurred).blur > SETTINGS.max_blur
    assert assess_frame(simulate_optics(draw_target("flat field"))).is_empty and not assess_frame(apple).is_empty
