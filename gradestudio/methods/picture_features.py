"""Colour, size, shape and texture features of the single object in a picture."""

from concurrent.futures import Executor
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats
from gradestudio.methods.pictures import pixel_kernels
from gradestudio.methods.pictures.colour import compute_colour_features, convert_to_lab
from gradestudio.methods.pictures.mask_settings import DEFAULT_MASK, MaskSettings
from gradestudio.methods.pictures.masks import (
    MIN_OBJECT_PIXELS,
    compute_component_areas,
    compute_shape_features,
    erode_mask,
    extract_largest_component,
    fill_holes,
)
from gradestudio.methods.pictures.texture import compute_texture_features

_MIN_CONTRAST = 6.0  # CIELAB distance; a lower threshold would segment noise
_MIN_AREA_FRACTION = 0.001
_BORDER_PIXELS = 3
_MAX_SHADOW_DARKENING = 0.5
_MIN_COUNTED_PIXELS = 2
_DUST_FRACTION = 1 / 8
"""Of the typical object's area: a smaller component is not counted as an object."""


class Background(NamedTuple):
    """A uniform background colour (CIELAB) and the location of the object on it."""

    colour: Floats
    threshold: float
    """The CIELAB distance from `colour` above which a pixel belongs to the object."""
    object_box: tuple[float, float, float, float]
    """The object's left, top, right and bottom with a margin, as fractions of the picture size."""


class ObjectDetection(NamedTuple):
    background: Background | None
    """None if the corners are not uniform or no object contrasts with them."""
    object_count: int
    """The number of separate objects, without dust."""


def detect_objects(rgb: Array, settings: MaskSettings = DEFAULT_MASK) -> ObjectDetection:
    """Estimate the background from the corners of `rgb`, locate the largest object, and count all objects."""
    if (contrast := _measure_contrast(rgb, settings)) is None:
        return ObjectDetection(None, 0)
    colour, threshold, foreground = contrast
    mask, object_count = extract_largest_component(foreground), _count_objects(foreground)
    if np.count_nonzero(mask) / mask.size < _MIN_AREA_FRACTION:
        return ObjectDetection(None, object_count)
    height, width = mask.shape
    ys, xs, margin = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0)), 2
    left, right = max(xs[0] - margin, 0) / width, min(xs[-1] + 1 + margin, width) / width
    top, bottom = max(ys[0] - margin, 0) / height, min(ys[-1] + 1 + margin, height) / height
    return ObjectDetection(Background(colour, threshold, (left, top, right, bottom)), object_count)


def _count_objects(foreground: Bools) -> int:
    areas = np.sort(compute_component_areas(fill_holes(foreground)))
    areas = areas[areas >= _MIN_COUNTED_PIXELS]
    if not len(areas):
        return 0
    typical_area = areas[np.searchsorted(areas.cumsum(), areas.sum() / 2)]  # the area-weighted median
    return int(np.count_nonzero(areas >= _DUST_FRACTION * typical_area))


def _measure_contrast(rgb: Array, settings: MaskSettings) -> tuple[Floats, float, Bools] | None:
    """Return the corners' colour, a distance threshold and the pixels beyond it; None without a plain background."""
    if settings.uses_whole_picture:
        return None
    lab = convert_to_lab(rgb)
    height, width = rgb.shape[:2]
    rows, columns = np.ix_(*(np.r_[: max(1, n // 16), -max(1, n // 16) : 0] for n in (height, width)))
    colour = np.median(lab[:, rows, columns].reshape(3, -1), axis=1)
    distance = _compute_distance(lab, colour, settings)
    otsu_threshold, noise = _compute_otsu_threshold(distance), np.quantile(distance[rows, columns], 0.7)
    factor = 2 ** (-settings.sensitivity / 5)
    if otsu_threshold < _MIN_CONTRAST * min(factor, 1) or noise > otsu_threshold / 2 * max(factor, 1):
        return None
    # Use the lowest threshold that the background noise allows, so that pale regions such as mould are not classified
    # as background.
    threshold = factor * float(np.clip(4 * noise, otsu_threshold / 2, otsu_threshold))
    return colour, threshold, distance > threshold


def measure_object(
    rgb: Array,
    background: Background | None,
    pixel_size: float,
    settings: MaskSettings = DEFAULT_MASK,
    executor: Executor | None = None,
) -> dict[str, float]:
    """Return the features of the object in `rgb`, by name.

    `pixel_size` is the length of one pixel in the unit of the size features. If `background` is None, the entire
    picture is measured, and size and shape features are omitted. An `executor` measures the texture concurrently.
    """
    lab = convert_to_lab(rgb)
    mask, interior = segment_object(lab, background, pixel_size, settings)
    texture_future = executor.submit(compute_texture_features, lab[0], interior) if executor else None
    return (
        compute_colour_features(*(plane[interior] for plane in lab))
        | ({} if mask is None else compute_shape_features(mask, pixel_size))
        | (texture_future.result() if texture_future else compute_texture_features(lab[0], interior))
    )


def segment_object(
    lab: Floats, background: Background | None, pixel_size: float, settings: MaskSettings
) -> tuple[Bools | None, Bools]:
    """Return the object's mask, or None if there is no object, and the pixels that give colour and texture."""
    object_mask = None
    if background:
        distance = _compute_distance(lab, background.colour, settings)
        candidate = extract_largest_component(distance > background.threshold)
        object_mask = candidate if np.count_nonzero(candidate) >= MIN_OBJECT_PIXELS else None
    mask = np.ones(lab.shape[1:], bool) if object_mask is None else object_mask
    # Exclude the border: it is mixed with background, and its edge would be measured as texture.
    border_width = int(min(max(2 / pixel_size, _BORDER_PIXELS), 8 * _BORDER_PIXELS))
    border_width += round(settings.trim_percent / 100 * min(mask.shape))
    interior = erode_mask(mask, border_width)
    return object_mask, interior if interior.any() else mask


def _compute_distance(lab: Floats, colour: Floats, settings: MaskSettings) -> Floats:
    """Return the distance of each pixel from `colour`, or from its nearest shade if shadows are excluded."""
    if not settings.excludes_shadows:
        distance = np.empty(lab.shape[1:])
        pixel_kernels.fill_distances(lab.reshape(3, -1), colour, distance.reshape(-1))
        return distance
    # Dimming the light scales (L* + 16, a*, b*) by a common factor.
    reference = colour[:, None, None]
    direction = reference + np.array([16, 0, 0])[:, None, None]
    darkening = ((reference - lab) * direction).sum(axis=0) / (direction**2).sum()
    differences = lab - (reference - np.clip(darkening, 0, _MAX_SHADOW_DARKENING) * direction)
    return np.asarray(np.sqrt(np.einsum("cij,cij->ij", differences, differences)))


def _compute_otsu_threshold(values: Floats) -> float:
    """Return the centre of the bin, of 256, after which a split maximizes the between-class variance."""
    if np.ptp(values) < 1e-9:
        return float(values.flat[0])
    counts, edges = np.histogram(values, 256)
    centres = (edges[:-1] + edges[1:]) / 2
    sizes, sums = np.cumsum(counts), np.cumsum(counts * centres)
    lower_sizes, upper_sizes = sizes[:-1], sizes[-1] - sizes[:-1]
    mean_differences = sums[:-1] / lower_sizes - (sums[-1] - sums[:-1]) / upper_sizes
    return float(centres[np.argmax(lower_sizes * upper_sizes * mean_differences**2)])
