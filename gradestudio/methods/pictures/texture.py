"""Texture features: grey-level co-occurrence, gradient and local binary patterns."""

import cv2
import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.methods.pictures import pixel_kernels
from gradestudio.methods.pictures.colour import compute_median
from gradestudio.methods.pictures.masks import build_gaussian_kernel, filter_plane

_GREY_LEVELS = 32
_SQUARED_LEVEL_DIFFERENCES = np.subtract.outer(np.arange(_GREY_LEVELS), np.arange(_GREY_LEVELS)) ** 2
_SMOOTHING_KERNEL = build_gaussian_kernel(1)
_DERIVATIVE_KERNEL = _SMOOTHING_KERNEL * np.arange(-4, 5)


def compute_texture_features(lightness: Floats, mask: Bools) -> dict[str, float]:
    """Return the texture features, by name, of the pixels in `mask`; none if it is too small."""
    padded_levels, padded_grey = np.zeros((2, len(mask) + 4, mask.shape[1] + 4), np.uint8)
    pixel_kernels.quantize_lightness(lightness, mask, _GREY_LEVELS, padded_levels, padded_grey)
    cooccurrences = _count_cooccurrences(padded_levels)
    if not cooccurrences.any():
        return {}
    probabilities = cooccurrences / cooccurrences.sum()
    positive_probabilities = probabilities[probabilities > 0]
    dx = filter_plane(lightness, _DERIVATIVE_KERNEL, _SMOOTHING_KERNEL)
    dy = filter_plane(lightness, _SMOOTHING_KERNEL, _DERIVATIVE_KERNEL)
    gradient = np.asarray(cv2.magnitude(dx, dy, dx), np.float64)[mask]
    return {
        "contrast": float((probabilities * _SQUARED_LEVEL_DIFFERENCES).sum()),
        "homogeneity": float((probabilities / (1 + _SQUARED_LEVEL_DIFFERENCES)).sum()),
        "entropy": float(positive_probabilities @ -np.log(positive_probabilities)),
        "roughness": round(compute_median(gradient), 12),  # a flat surface has 0, not a rounding error
        "edges": 100 * int(np.count_nonzero(gradient > 2)) / len(gradient),
        "graininess": 100 * pixel_kernels.count_non_uniform_patterns(padded_grey, mask) / len(gradient),
    }


def _count_cooccurrences(padded_levels: Array) -> Ints:
    """Return the symmetric co-occurrence matrix at distance 2, summed over four directions. Level 0 is ignored."""
    counts_by_direction = np.zeros((4, 1 + _GREY_LEVELS, 1 + _GREY_LEVELS), np.int64)
    pixel_kernels.add_cooccurrences(padded_levels, counts_by_direction)
    counts: Ints = counts_by_direction.sum(axis=0)[1:, 1:]
    return counts + counts.T
