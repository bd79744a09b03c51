"""Estimation of the unevenly lit background of a tray, and separation of objects from it and from their shadows."""

from functools import cache

import cv2
import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats

_FIT_SIDE = 72
_MIN_CONTRAST = 10.0
"""In RGB levels: the least distance from the background at which a pixel may belong to an object."""
_MAX_NOISE_THRESHOLD = 45.0
"""Where the background covers less than a fifth of the picture, the noise estimate measures the objects instead."""
_SHADOW_WEIGHT = 0.12
_MAX_SHADOW_DARKENING = 0.7
_MIN_RETAINED_FRACTION = 0.35
_THRESHOLD_RATIO = 1.5


def fit_background(rgb: Array, starts_from_border: bool) -> Array:
    """Return the background of `rgb` as a float32 picture: a polynomial surface fitted to the pixels nearest to it.

    The fit starts from the median colour of either the border or the entire picture.
    """
    height, width = rgb.shape[:2]
    thumbnail = cv2.resize(cv2.blur(rgb, (3, 3)), (_FIT_SIDE, _FIT_SIDE), interpolation=cv2.INTER_NEAREST_EXACT)
    colours = thumbnail.reshape(-1, 3).astype(np.float64)
    _, y, x = _build_design_matrix(1).T
    is_used = np.maximum(abs(x), abs(y)) > (0.94 if starts_from_border else -1)
    surface = np.median(colours[is_used], axis=0)
    is_seed = is_used
    for iteration, degree in enumerate((1, 1, 2, 2, 2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6)):
        residuals = np.linalg.norm(colours - surface, axis=1)
        scale = np.quantile(residuals[is_seed], 0.4)
        is_used = residuals <= (1.5 * scale + 1 if iteration < 3 else 2.5 * scale + 3)
        is_seed = is_seed if iteration < 3 else is_used
        design = _build_design_matrix(degree)
        # The ridge penalty keeps the surface flat behind a large object, where no pixel constrains it.
        used_design, penalty = design[is_used], np.diag(np.arange(design.shape[1]) > 0) * 0.02
        surface = design @ np.linalg.solve(used_design.T @ used_design + penalty, used_design.T @ colours[is_used])
    return cv2.resize(surface.clip(1, 255).reshape(thumbnail.shape).astype(np.float32), (width, height))


@cache
def _build_design_matrix(degree: int) -> Floats:
    """Return the monomials in x and y of at most `degree`, with one row for each pixel of the thumbnail."""
    x, y = (axis.ravel() for axis in np.meshgrid(*[np.linspace(-1, 1, _FIT_SIDE)] * 2))
    return np.stack([x**i * y**j for i in range(degree + 1) for j in range(degree + 1 - i)], axis=1)


def extract_foreground(rgb: Array, background: Array, min_area: float) -> Bools:
    """Return the pixels of `rgb` that belong to objects, as opposed to the background and shadows on it."""
    difference = cv2.GaussianBlur(rgb.astype(np.float32), (5, 5), 0.9) - background
    squared_distance, brightness = _sum_products(difference, difference), np.sqrt(_sum_products(background, background))
    darkening = np.clip(-_sum_products(difference, background) / brightness, 0, None)
    # A shadow scales the background colour, so the part of the difference that it can explain is discounted.
    shadow = (1 - _SHADOW_WEIGHT) * np.minimum(darkening, _MAX_SHADOW_DARKENING * brightness)
    distance = np.sqrt(squared_distance)
    discounted_distance = np.sqrt(np.maximum(squared_distance - shadow * (2 * darkening - shadow), 0))
    threshold = float(np.clip(4.5 * np.quantile(distance[::4, ::4], 0.2), _MIN_CONTRAST, _MAX_NOISE_THRESHOLD))
    label_count, labels, statistics, _ = cv2.connectedComponentsWithStats((distance > threshold).view(np.uint8))
    foreground = np.zeros(distance.shape, bool)
    for label in range(1, label_count):
        left, top, width, height, area = statistics[label]
        if area >= min_area:
            window = np.s_[max(top - 2, 0) : top + height + 2, max(left - 2, 0) : left + width + 2]
            distances = distance[window], discounted_distance[window]
            foreground[window] |= _select_sharpest_mask(
                labels[window] == label, difference[window], *distances, threshold
            )
    return foreground


def _sum_products(first: Array, second: Array) -> Array:
    return cv2.transform(first * second, np.ones((1, 3), np.float32))


def _select_sharpest_mask(
    region: Bools, difference: Array, distance: Array, discounted_distance: Array, min_threshold: float
) -> Bools:
    """Threshold `region` so that the outline has the most gradient: objects have sharp edges, shadows blurred ones."""
    dx, dy = cv2.Sobel(difference, cv2.CV_32F, 1, 0), cv2.Sobel(difference, cv2.CV_32F, 0, 1)
    gradient = np.sqrt(_sum_products(dx, dx) + _sum_products(dy, dy))
    # No shadow explains these pixels, so every candidate contains them.
    is_coloured = region & (discounted_distance > min_threshold + 1.2 * _SHADOW_WEIGHT * distance)
    core = cv2.erode(is_coloured.view(np.uint8), np.ones((5, 5), np.uint8)).view(bool)
    best_mask, best_score, min_area = region, 0.0, _MIN_RETAINED_FRACTION * np.count_nonzero(region)
    for values in distance, discounted_distance:
        threshold = min_threshold
        while np.count_nonzero(mask := region & (values > threshold)) >= min_area:
            mask |= core
            contours, _ = cv2.findContours(mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
            score = sum(_score_outline(contour, gradient) for contour in contours if len(contour) > 12)
            if score > best_score:
                best_mask, best_score = mask, score
            threshold *= _THRESHOLD_RATIO
    return best_mask


def _score_outline(contour: Array, gradient: Array) -> float:
    """Return the gradient along `contour`, times the length of its simplified polygon, which discounts raggedness."""
    length = cv2.arcLength(cv2.approxPolyDP(contour, 3, closed=True), closed=True)
    return length * float(gradient[contour[:, 0, 1], contour[:, 0, 0]].mean())
