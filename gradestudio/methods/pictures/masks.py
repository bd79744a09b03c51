"""Operations on binary masks, and shape features."""

import cv2
import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats
from gradestudio.methods.pictures.pixel_kernels import correlate_separably

MIN_OBJECT_PIXELS = 10
_CROSS_KERNEL = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))


def pad_array(array: Array, width: int) -> Array:
    """Return the 2-D `array` with a border of `width` zeros."""
    return cv2.copyMakeBorder(array, width, width, width, width, cv2.BORDER_CONSTANT, value=0)


def fill_holes(mask: Bools) -> Bools:
    padded_mask = pad_array(mask.view(np.uint8), 1)
    cv2.floodFill(padded_mask, None, (0, 0), 2)
    filled_mask: Bools = padded_mask[1:-1, 1:-1] != 2
    return filled_mask


def extract_largest_component(mask: Bools) -> Bools:
    """Return the largest 4-connected component of `mask`, with its holes filled."""
    label_count, labels = cv2.connectedComponentsWithAlgorithm(mask.view(np.uint8), 4, cv2.CV_32S, cv2.CCL_WU)
    return fill_holes(labels == np.bincount(labels[mask].astype(np.intp)).argmax() if label_count > 2 else mask)


def compute_component_areas(mask: Bools) -> Array:
    """Return the pixel count of each 4-connected component of `mask`."""
    statistics = cv2.connectedComponentsWithStats(mask.view(np.uint8), connectivity=4)[2]
    return np.asarray(statistics[1:, cv2.CC_STAT_AREA])


def erode_mask(mask: Bools, radius: int) -> Bools:
    """Return `mask` without the pixels within the city-block distance `radius` of its outside."""
    eroded_mask = cv2.erode(
        mask.view(np.uint8), _CROSS_KERNEL, iterations=radius, borderType=cv2.BORDER_CONSTANT, borderValue=0
    )
    return eroded_mask.view(bool)


def build_gaussian_kernel(sigma: float) -> Floats:
    """Return a normalized Gaussian kernel that is truncated at 4 `sigma`."""
    radius = int(4 * sigma + 0.5)
    kernel: Floats = np.exp(-0.5 * (np.arange(-radius, radius + 1) / sigma) ** 2)
    return kernel / float(kernel.sum())


def filter_plane(plane: Array, row_kernel: Floats, column_kernel: Floats) -> Floats:
    """Return the correlation of `plane`, reflected at its border, with two kernels of the same odd length."""
    radius, result = len(row_kernel) // 2, np.empty(plane.shape)
    padded = cv2.copyMakeBorder(plane, radius, radius, radius, radius, cv2.BORDER_REFLECT)
    correlate_separably(np.asarray(padded, np.float64), row_kernel, column_kernel, result)
    return result


def compute_shape_features(mask: Bools, pixel_size: float) -> dict[str, float]:
    """Return the size and shape features, by name, of the object `mask`."""
    # Smooth the staircase edges of an upscaled object, which would inflate the perimeter.
    kernel = build_gaussian_kernel(min(max(1 / pixel_size, 1), 8))
    smoothed_mask = filter_plane(mask.view(np.uint8), kernel, kernel) > 0.5
    pixels = (smoothed_mask if np.count_nonzero(smoothed_mask) >= MIN_OBJECT_PIXELS else mask).view(np.uint8)
    moments = cv2.moments(pixels, binaryImage=True)
    area = moments["m00"]
    covariance = np.array([[moments["mu20"], moments["mu11"]], [moments["mu11"], moments["mu02"]]]) / area
    width, length = 4 * np.sqrt(np.maximum(np.linalg.eigvalsh(covariance), 0))
    return {
        "area": area * pixel_size**2,
        "length": length * pixel_size,
        "width": width * pixel_size,
        "elongation": length / max(width, 1),
        "roundness": 4 * np.pi * area / _compute_crofton_perimeter(pixels) ** 2,
        "solidity": area / _count_hull_pixels(pixels),
    }


def _compute_crofton_perimeter(pixels: Array) -> float:
    """Estimate the perimeter from the boundary crossings of lines in four directions."""
    padded = pad_array(pixels, 1)
    axial_count = np.count_nonzero(padded[1:] != padded[:-1]) + np.count_nonzero(padded[:, 1:] != padded[:, :-1])
    diagonal_count = np.count_nonzero(padded[1:, 1:] != padded[:-1, :-1])
    diagonal_count += np.count_nonzero(padded[1:, :-1] != padded[:-1, 1:])
    return float(np.pi / 8 * (axial_count + diagonal_count / np.sqrt(2)))


def _count_hull_pixels(pixels: Array) -> int:
    """Count the pixel centres in the convex hull of the midpoints of the edges of the non-zero `pixels`."""
    contours, _ = cv2.findContours(pixels, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    # In units of half a pixel, all coordinates are integers.
    midpoints = 2 * cv2.convexHull(np.concatenate(contours)) + np.array([[-1, 0], [1, 0], [0, -1], [0, 1]], np.int32)
    x, y = cv2.convexHull(midpoints.reshape(-1, 2))[:, 0].T.astype(np.int64)
    dx, dy = np.roll(x, -1) - x, np.roll(y, -1) - y
    row_coordinates = np.arange(y.min() + 1, y.max(), 2)[:, None]
    intercepts = (x + (row_coordinates - y) * dx / np.where(dy == 0, 1, dy)) / 2
    right, left = intercepts[:, dy > 0].min(axis=1), intercepts[:, dy < 0].max(axis=1)
    return int((np.floor(right) - np.ceil(left) + 1).sum())
