"""Bilinear resampling with the exact values of Pillow 13's, on which stored models depend, in half its time."""

import cv2
import numpy as np

from gradestudio.core.arrays import Array, Ints
from gradestudio.methods.pictures.pixel_kernels import WEIGHT_BITS, resample_rows


def crop_and_resize(rgb: Array, box: tuple[float, float, float, float], side: int) -> Array:
    """Return the `box` (left, top, right, bottom) of the 8-bit picture `rgb`, scaled to the longer side `side`."""
    left, top, right, bottom = box
    factor = side / max(right - left, bottom - top)
    width, height = max(1, round((right - left) * factor)), max(1, round((bottom - top) * factor))
    column_indices, column_weights = _compute_taps(left, right, rgb.shape[1], width)
    row_indices, row_weights = _compute_taps(top, bottom, rgb.shape[0], height)
    first_row, first_column = row_indices.min(), column_indices.min()
    window = rgb[first_row : row_indices.max() + 1, first_column : column_indices.max() + 1]
    row_indices, column_indices = row_indices - first_row, column_indices - first_column
    # Each pass rounds to 8 bits, so their order must be Pillow's.
    if rgb.shape[0] - height > max(0, 2 * (rgb.shape[1] - width)):
        rows = _resample_vertically(window.copy(), row_indices, row_weights)
        return cv2.transpose(_resample_vertically(cv2.transpose(rows), column_indices, column_weights))
    columns = _resample_vertically(cv2.transpose(window), column_indices, column_weights)
    return _resample_vertically(cv2.transpose(columns), row_indices, row_weights)


def _resample_vertically(rgb: Array, indices: Ints, weights: Array) -> Array:
    """Sums of whole rows vectorize, so the horizontal pass calls this too, on the transposed picture."""
    result = np.empty((len(indices), *rgb.shape[1:]), np.uint8)
    resample_rows(rgb.reshape(len(rgb), -1), indices, weights, result.reshape(len(result), -1))
    return result


def _compute_taps(start: float, stop: float, source_size: int, size: int) -> tuple[Ints, Array]:
    """Return the source indices and fixed-point weights, of shape (`size`, taps), that resample `start` to `stop`."""
    # Pillow takes the box in single precision.
    scale = float(np.float32(stop) - np.float32(start)) / size
    radius, centres = max(scale, 1), float(np.float32(start)) + (np.arange(size)[:, None] + 0.5) * scale
    indices = np.maximum((centres - radius + 0.5).astype(np.int64), 0) + np.arange(int(2 * radius) + 2)
    weights = np.maximum(1 - np.abs((indices - centres + 0.5) * (1 / radius)), 0) * (indices < source_size)
    weights /= weights.cumsum(axis=1)[:, -1:]  # in Pillow's order of summation
    return np.minimum(indices, source_size - 1), (0.5 + weights * (1 << WEIGHT_BITS)).astype(np.int32)
