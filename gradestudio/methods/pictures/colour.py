"""Conversion from sRGB to CIELAB, and colour features."""

import cv2
import numpy as np

from gradestudio.core.arrays import Array, Floats
from gradestudio.methods.pictures import pixel_kernels

_GREY_CHROMA = 10
_HUE_EDGES = {"red": 0, "orange": 45, "yellow": 70, "green": 105, "blue": 195, "purple": 315}
"""The hue angle in degrees at which each sector starts."""

_SRGB_LEVELS = np.arange(256) / 255
_LINEAR_LEVELS = np.where(_SRGB_LEVELS > 0.04045, ((_SRGB_LEVELS + 0.055) / 1.055) ** 2.4, _SRGB_LEVELS / 12.92)
_XYZ_FROM_RGB = np.array([[0.412453, 0.35758, 0.180423], [0.212671, 0.71516, 0.072169], [0.019334, 0.119193, 0.950227]])
_D65_WHITE = np.array([[0.95047], [1.0], [1.08883]])


def convert_to_lab(rgb: Array) -> Floats:
    """Return the CIELAB planes, shape (3, height, width), of the 8-bit sRGB picture `rgb`."""
    pixels = np.ascontiguousarray(rgb).reshape(-1, 3)
    pixels.flags.writeable = False  # Numba would compile a second version for writeable arrays.
    xyz = np.empty((3, len(pixels)))
    pixel_kernels.fill_xyz_planes(pixels, _LINEAR_LEVELS, _XYZ_FROM_RGB / _D65_WHITE, xyz)
    lab: Floats = np.cbrt(xyz)
    pixel_kernels.convert_roots_to_lab(xyz, lab)
    return lab.reshape(3, *rgb.shape[:2])


def compute_median(values: Floats) -> float:
    """Return the median of `values`, which has no NaN. A single partition is faster than `np.median`."""
    middle = len(values) // 2
    partitioned = np.partition(values, middle)
    return float(partitioned[middle] if len(values) % 2 else (partitioned[:middle].max() + partitioned[middle]) / 2)


def compute_colour_features(lightness: Floats, a: Floats, b: Floats) -> dict[str, float]:
    """Return the colour features, by name, of the pixels with these CIELAB coordinates."""
    percent_per_pixel = 100 / len(lightness)
    chroma = cv2.magnitude(a, b).ravel()
    is_chromatic = chroma >= _GREY_CHROMA
    # The cosine of the hue is monotonic in each half-plane, and much faster to compute than the angle.
    cosines = a / np.maximum(chroma, _GREY_CHROMA)
    counts_from_edge = [
        pixel_kernels.count_hues_from_edge(cosines, b, is_chromatic, edge) for edge in _HUE_EDGES.values()
    ]
    hue_percentages = -np.diff([*counts_from_edge, 0]) * percent_per_pixel
    off_colour_count = pixel_kernels.count_distant_pixels(a, b, compute_median(a), compute_median(b), 20)
    return {
        "lightness": lightness.mean(),
        "redness": a.mean(),
        "yellowness": b.mean(),
        "chroma": chroma.mean(),
        "lightness_spread": lightness.std(),
        "redness_spread": a.std(),
        "yellowness_spread": b.std(),
        **dict(zip(_HUE_EDGES, hue_percentages, strict=True)),
        "dark_spots": percent_per_pixel * np.count_nonzero(lightness < compute_median(lightness) - 15),
        "off_colour": percent_per_pixel * off_colour_count,
    }
