"""Brightness, blur and occupancy of a camera frame."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from gradestudio.core.arrays import Array

_THUMBNAIL_SIDE = 64
_MIN_OBJECT_CONTRAST = 14
_MIN_SCENE_CHANGE = 16
_OBJECT_SIDE = 160
_FINE_SIGMA, _COARSE_SIGMA = 0.8, 2.5
_STEP_VARIANCE = 1 / 3  # of the central difference
_EDGE_PIXEL_COUNT = 24
_MAX_BLUR = 99.0


class FrameQuality(NamedTuple):
    thumbnail: Array
    peak_level: float
    """The brightest level of the thumbnail, from 0 to 255."""
    background_level: float
    """The median level of the frame's border."""
    is_empty: bool
    blur: float
    """The standard deviation of the object's edges in their worst direction, in percent of its size."""


def create_thumbnail(rgb: Array) -> Array:
    height, width = rgb.shape[:2]
    step = max(1, max(height, width) // (5 * _THUMBNAIL_SIDE))
    # Averaging is several times faster by an integer factor.
    factor = max(1, max(height, width) // step // _THUMBNAIL_SIDE)
    columns, rows = max(1, width // step // factor), max(1, height // step // factor)
    sampled = cv2.resize(rgb, (columns * factor, rows * factor), interpolation=cv2.INTER_NEAREST)
    return cv2.resize(sampled, (columns, rows), interpolation=cv2.INTER_AREA)


def has_scene_changed(thumbnail: Array, other: Array) -> bool:
    return thumbnail.shape != other.shape or int(cv2.absdiff(thumbnail, other).max()) > _MIN_SCENE_CHANGE


def assess_frame(rgb: Array) -> FrameQuality:
    """Return the quality of the 8-bit RGB frame `rgb`."""
    thumbnail = create_thumbnail(rgb)
    border = np.concatenate([thumbnail[0], thumbnail[-1], thumbnail[:, 0], thumbnail[:, -1]])
    background = np.sort(border, axis=0)[len(border) // 2]
    # Uneven light varies slowly, so the difference from a local mean shows only objects.
    is_empty = int(cv2.absdiff(thumbnail, cv2.blur(thumbnail, (7, 7))).max()) < _MIN_OBJECT_CONTRAST
    blur = 0.0 if is_empty else _estimate_blur(_crop_largest_object(rgb, thumbnail, background))
    return FrameQuality(thumbnail, float(thumbnail.max()), float(background.mean()), is_empty, blur)


def compute_colour_distance(rgb: Array, colour: Array) -> Array:
    """Return the largest difference of each pixel's channels from `colour`."""
    red, green, blue = cv2.split(cv2.absdiff(rgb, np.tile(colour.astype(np.uint8), (*rgb.shape[:2], 1))))
    return np.asarray(np.maximum(np.maximum(red, green), blue))


def _crop_largest_object(rgb: Array, thumbnail: Array, background: Array) -> Array:
    """Crop `rgb`, so that sharp fixtures around a moving object do not hide its blur."""
    _, mask = cv2.threshold(compute_colour_distance(thumbnail, background), 0, 1, cv2.THRESH_OTSU)
    contours, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    if not contours:
        return rgb
    left, top, width, height = cv2.boundingRect(max(contours, key=cv2.contourArea))
    scale, margin = rgb.shape[1] / thumbnail.shape[1], 2
    rows = slice(max(0, int((top - margin) * scale)), math.ceil((top + height + margin) * scale))
    return rgb[rows, max(0, int((left - margin) * scale)) : math.ceil((left + width + margin) * scale)]


def _estimate_blur(rgb: Array) -> float:
    """Estimate the blur from how much smoothing lowers the steepest gradients, which contrast does not affect."""
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    if (factor := max(grey.shape) / _OBJECT_SIDE) > 1:
        size = max(3, round(grey.shape[1] / factor)), max(3, round(grey.shape[0] / factor))
        grey = cv2.resize(grey, size, interpolation=cv2.INTER_AREA if factor > 3 else cv2.INTER_LINEAR)
    if min(grey.shape) < 8:
        return 0.0
    fine, coarse = (
        _compute_peak_gradients(cv2.GaussianBlur(grey.astype(np.float32), (0, 0), sigma))
        for sigma in (_FINE_SIGMA, _COARSE_SIGMA)
    )
    # The peak gradient of an edge is inversely proportional to the root of its total variance.
    ratio = float(np.min((fine + 0.01) / (coarse + 0.01))) ** 2
    if ratio <= 1:
        return _MAX_BLUR
    variance = (_COARSE_SIGMA**2 - ratio * _FINE_SIGMA**2) / (ratio - 1) - _STEP_VARIANCE
    return min(100 * math.sqrt(max(variance, 0)) / _OBJECT_SIDE, _MAX_BLUR)


def _compute_peak_gradients(grey: Array) -> Array:
    """Return the mean of the steepest gradients along the rows, the columns and both diagonals."""
    dx, dy = grey[1:-1, 2:] - grey[1:-1, :-2], grey[2:, 1:-1] - grey[:-2, 1:-1]
    gradients = np.abs(np.stack([dx, dy, dx + dy, dx - dy]).reshape(4, -1))
    gradients.partition(-_EDGE_PIXEL_COUNT, axis=1)
    return np.asarray(gradients[:, -_EDGE_PIXEL_COUNT:].mean(axis=1))
