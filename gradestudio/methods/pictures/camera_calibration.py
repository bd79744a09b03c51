"""Fitting and applying a camera's flat field, colour matrix and scale."""

import math

import cv2
import numpy as np
from msgspec.structs import replace

from gradestudio.core.arrays import Array, Floats
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.numerals import round_significant
from gradestudio.methods.pictures.camera_settings import FLAT_FIELD_GRID, CameraSettings
from gradestudio.methods.pictures.colour import convert_to_lab
from gradestudio.methods.pictures.frame_quality import assess_frame, compute_colour_distance
from gradestudio.methods.pictures.pixel_kernels import apply_gains

WHITE_LEVEL = 235
"""The level of the white card after the flat field."""
CHART_COLOURS = np.frombuffer(
    bytes.fromhex(
        "735244 c29682 627a9d 576c43 8580b1 67bdaa d67e2c 505ba6 c15a63 5e3c6c 9dbc40 e0a32e"
        "383d96 469449 af363c e7c71f bb5695 0885a1 f3f3f2 c8c8c8 a0a0a0 7a7a79 555555 343434"
    ),
    np.uint8,
).reshape(4, 6, 3)
"""The nominal sRGB colours of the classic 24-patch chart."""

_CLIPPED_LEVEL = 254
_MAX_CLIPPED_FRACTION = 0.02
_MIN_WHITE_LEVEL = 70
_MAX_COLOUR_ERROR = 10.0
_MIN_TARGET_PIXELS = 30
_MIN_DISC_ROUNDNESS = 0.92


class FrameCorrection:
    """Applies the calibration in `settings` to 8-bit RGB frames of `settings.frame_size`."""

    def __init__(self, settings: CameraSettings) -> None:
        self.settings = settings
        self._gains: Array | None = None
        self._matrix = np.reshape(settings.colour_matrix, (3, 4)) if settings.colour_matrix else None
        if settings.flat_field:
            grid = np.array(settings.flat_field, np.float32).reshape(*FLAT_FIELD_GRID[::-1], 3)
            self._gains = cv2.resize(grid, settings.frame_size, interpolation=cv2.INTER_LINEAR)

    def __call__(self, rgb: Array) -> Array:
        if self._gains is not None:
            levels, rgb = rgb.reshape(self._gains.size), np.empty(self._gains.shape, np.uint8)
            apply_gains(levels, self._gains.ravel(), rgb.ravel())
        if self._matrix is not None:
            rgb = cv2.transform(rgb, self._matrix)
        return rgb if self.settings.zoom == 1 else zoom_frame(rgb, self.settings.zoom)


def zoom_frame(rgb: Array, zoom: float) -> Array:
    """Return `rgb` magnified about its centre, at the same size."""
    height, width = rgb.shape[:2]
    matrix = cv2.getRotationMatrix2D(((width - 1) / 2, (height - 1) / 2), 0, zoom)
    return cv2.warpAffine(rgb, matrix, (width, height), flags=cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def fit_flat_field(settings: CameraSettings, rgb: Array) -> CameraSettings:
    """Return `settings` with the gains that turn `rgb`, a raw frame of a white card, into `WHITE_LEVEL`."""
    levels = cv2.resize(rgb.astype(np.float32), FLAT_FIELD_GRID, interpolation=cv2.INTER_AREA)
    if not assess_frame(rgb).is_empty:
        raise DataError(tr("The white card must fill the view, with nothing on it."))
    if (rgb.max(axis=2) >= _CLIPPED_LEVEL).mean() > _MAX_CLIPPED_FRACTION:
        raise DataError(tr("The white card is overexposed. Lower the exposure or the light."))
    if levels.min() < _MIN_WHITE_LEVEL:
        raise DataError(tr("The white card is too dark. Raise the exposure or the light."))
    gains = (WHITE_LEVEL / levels.astype(float)).round(3)
    # A matrix that was fitted without a flat field would correct the light a second time.
    matrix = settings.colour_matrix if settings.flat_field else ()
    return replace(settings, flat_field=tuple(gains.ravel().tolist()), colour_matrix=matrix)


def fit_colour_matrix(settings: CameraSettings, rgb: Array) -> CameraSettings:
    """Return `settings` with the matrix fitted to `rgb`, a raw frame of the 24-patch chart in any orientation."""
    flattened = FrameCorrection(replace(settings, colour_matrix=(), zoom=1))(rgb)
    error = DataError(tr("No colour chart was found. Lay the 24-patch chart on the white card, wholly in view."))
    if (outline := _find_target(flattened)) is None:
        raise error
    corners = cv2.boxPoints(cv2.minAreaRect(outline))
    colour_error, matrix = min(
        (
            _fit_patches(_sample_patches(flattened, np.roll(ordered, turn, axis=0)))
            for turn in range(4)
            for ordered in (corners, corners[::-1])
        ),
        key=lambda fit: fit[0],
    )
    if colour_error > _MAX_COLOUR_ERROR:
        raise error
    return replace(settings, colour_matrix=tuple(matrix.round(4).ravel().tolist()), colour_error=round(colour_error, 1))


def fit_scale(settings: CameraSettings, rgb: Array, diameter_mm: float) -> CameraSettings:
    """Return `settings` with the scale of `rgb`, a raw frame of a disc of `diameter_mm`."""
    outline = _find_target(FrameCorrection(replace(settings, colour_matrix=(), zoom=1))(rgb))
    # The outline joins the centres of the outermost pixels, which are about 0.45 pixels inside the edge.
    radius = 0 if outline is None else math.sqrt(cv2.contourArea(outline) / math.pi)
    if outline is None or radius < _MIN_DISC_ROUNDNESS * cv2.minEnclosingCircle(outline)[1]:
        raise DataError(tr("No disc was found. Lay one that contrasts with the background, wholly in view."))
    return replace(settings, mm_per_pixel=round_significant(diameter_mm / (2 * radius + 0.9), 5))


def _find_target(rgb: Array) -> Array | None:
    """Return the outline of the largest object, or None if it is too small or touches the edge of `rgb`."""
    border = np.concatenate([rgb[0], rgb[-1], rgb[:, 0], rgb[:, -1]])
    distance = compute_colour_distance(rgb, np.median(border, axis=0))
    _, mask = cv2.threshold(distance, 0, 1, cv2.THRESH_OTSU)
    contours, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    if not contours:
        return None
    outline = max(contours, key=cv2.contourArea)
    left, top, width, height = cv2.boundingRect(outline)
    is_inside = min(left, top, rgb.shape[1] - left - width, rgb.shape[0] - top - height) > 0
    return outline if is_inside and min(width, height) >= _MIN_TARGET_PIXELS else None


def _sample_patches(rgb: Array, corners: Array) -> Floats:
    """Return the median colour at the centre of each patch of the chart with `corners`, from its first patch on."""
    row_count, column_count, cell = *CHART_COLOURS.shape[:2], 20
    size = column_count * cell, row_count * cell
    transform = cv2.getAffineTransform(corners[:3].copy(), np.array([(0, 0), (size[0], 0), size], np.float32))
    cells = cv2.warpAffine(rgb, transform, size).reshape(row_count, cell, column_count, cell, 3)
    return np.asarray(np.median(cells[:, 7:13, :, 7:13], axis=(1, 3)).reshape(-1, 3), float)


def _fit_patches(colours: Floats) -> tuple[float, Floats]:
    """Return the mean CIELAB error and the matrix of the least-squares fit of the unclipped `colours`."""
    is_valid, nominal = colours.max(axis=1) < _CLIPPED_LEVEL, CHART_COLOURS.reshape(-1, 3)
    if is_valid.mean() < 0.75:
        return math.inf, np.eye(3, 4)
    design = np.column_stack([colours, np.ones(len(colours))])[is_valid]
    matrix = np.linalg.lstsq(design, nominal[is_valid].astype(float))[0]
    corrected = np.clip(np.rint(design @ matrix), 0, 255).astype(np.uint8)
    differences = convert_to_lab(corrected[None]) - convert_to_lab(nominal[is_valid][None])
    return float(np.linalg.norm(differences, axis=0).mean()), matrix.T
