"""The picture features computed with scikit-image: the reference for values and speed."""

from unittest.mock import patch

import numpy as np
from scipy import ndimage
from skimage.color import rgb2lab
from skimage.feature import graycomatrix, graycoprops, local_binary_pattern
from skimage.filters import threshold_otsu
from skimage.measure import regionprops

from gradestudio.core.arrays import Array, Bools, Floats
from gradestudio.methods import picture_features
from gradestudio.methods.picture_features import Background, ObjectDetection

_MIN_CONTRAST = 6.0  # CIELAB distance; a lower threshold would segment noise
_MIN_AREA_FRACTION = 0.001
_GREY_CHROMA = 10
_HUE_EDGES = (0, 45, 70, 105, 195, 315)  # start of red, orange, yellow, green, blue, purple
_GREY_LEVELS = 32
_BORDER_PIXELS = 3


def detect_background(rgb: Array) -> Background | None:
    """Estimate the background from the corners of `rgb`.

    Return None if the corners are not uniform or no object contrasts with them.
    """
    lab = rgb2lab(rgb)
    height, width = lab.shape[:2]
    rows, columns = (np.r_[: max(1, n // 16), -max(1, n // 16) : 0] for n in (height, width))
    corners = np.ix_(rows, columns)
    colour = np.median(lab[corners], axis=(0, 1))
    distance = np.linalg.norm(lab - colour, axis=2)
    otsu_threshold, noise = threshold_otsu(distance.ravel()), np.quantile(distance[corners], 0.7)
    if otsu_threshold < _MIN_CONTRAST or noise > otsu_threshold / 2:
        return None
    # Use the lowest threshold that the background noise allows, so that pale regions such as mould are not classified
    # as background.
    threshold = float(np.clip(4 * noise, otsu_threshold / 2, otsu_threshold))
    mask = _extract_largest_component(distance > threshold)
    if mask.mean() < _MIN_AREA_FRACTION:
        return None
    (ys, xs), margin = np.nonzero(mask), 2
    left, right = np.clip([xs.min() - margin, xs.max() + 1 + margin], 0, width) / width
    top, bottom = np.clip([ys.min() - margin, ys.max() + 1 + margin], 0, height) / height
    return Background(colour, threshold, (left, top, right, bottom))


def detect_objects(rgb, settings=None):
    return ObjectDetection(detect_background(rgb), object_count=0)


def measure_object(rgb, background, pixel_size, settings=None, executor=None):
    """Return the features of the object in `rgb`, by name.

    `pixel_size` is the length of one pixel in the unit of the size features. If `background` is None, the entire
    picture is measured, and size and shape features are omitted.
    """
    lab = rgb2lab(rgb)
    mask, shape_features = np.ones(lab.shape[:2], bool), {}
    if background:
        object_mask = _extract_largest_component(np.linalg.norm(lab - background.colour, axis=2) > background.threshold)
        if object_mask.sum() > _BORDER_PIXELS**2:
            mask, shape_features = object_mask, _compute_shape_features(object_mask, pixel_size)
    # Exclude the border: it is mixed with background, and its edge would be measured as texture.
    border_width = int(np.clip(2 / pixel_size, _BORDER_PIXELS, 8 * _BORDER_PIXELS))
    interior = ndimage.binary_erosion(mask, iterations=border_width)
    interior = interior if interior.any() else mask
    return _compute_colour_features(lab[interior]) | shape_features | _compute_texture_features(lab[..., 0], interior)


def _extract_largest_component(mask: Bools) -> Bools:
    """Return the largest connected component of `mask`, with its holes filled."""
    labels, component_count = ndimage.label(mask)
    if not component_count:
        return mask
    filled_mask: Bools = ndimage.binary_fill_holes(labels == np.bincount(labels[mask]).argmax())
    return filled_mask


def _compute_colour_features(lab: Floats) -> dict[str, float]:
    lightness, a, b = lab.T
    chroma, hue = np.hypot(a, b), np.degrees(np.arctan2(b, a)) % 360
    sectors = np.searchsorted(_HUE_EDGES, hue[chroma >= _GREY_CHROMA], "right") - 1
    hue_percentages = 100 * np.bincount(sectors, minlength=len(_HUE_EDGES)) / len(lab)
    median_colour = np.median(lab, axis=0)
    is_spot = np.hypot(a - median_colour[1], b - median_colour[2]) > 20
    hues = ("red", "orange", "yellow", "green", "blue", "purple")
    return {
        "lightness": lightness.mean(),
        "redness": a.mean(),
        "yellowness": b.mean(),
        "chroma": chroma.mean(),
        "lightness_spread": lightness.std(),
        "redness_spread": a.std(),
        "yellowness_spread": b.std(),
        **dict(zip(hues, hue_percentages, strict=True)),
        "dark_spots": 100 * np.mean(lightness < median_colour[0] - 15),
        "off_colour": 100 * is_spot.mean(),
    }


def _compute_shape_features(mask: Bools, pixel_size: float) -> dict[str, float]:
    # Smooth the staircase edges of an upscaled object, which would inflate the perimeter.
    smoothed_mask = ndimage.gaussian_filter(mask.astype(float), np.clip(1 / pixel_size, 1, 8)) > 0.5
    (region,) = regionprops((smoothed_mask if smoothed_mask.sum() > _BORDER_PIXELS**2 else mask).astype(np.uint8))
    length, width = region.axis_major_length, region.axis_minor_length
    return {
        "area": region.area * pixel_size**2,
        "length": length * pixel_size,
        "width": width * pixel_size,
        "elongation": length / max(width, 1),
        "roundness": 4 * np.pi * region.area / region.perimeter_crofton**2,
        "solidity": region.solidity,
    }


def _compute_texture_features(lightness: Floats, mask: Bools) -> dict[str, float]:
    # Level 0 marks the background; pixel pairs that include it are dropped below.
    levels = np.where(mask, 1 + np.clip(lightness * _GREY_LEVELS / 100, 0, _GREY_LEVELS - 1), 0)
    angles = np.arange(4) * np.pi / 4
    cooccurrences = graycomatrix(levels.astype(np.uint8), [2], angles, _GREY_LEVELS + 1, symmetric=True)
    cooccurrences = cooccurrences[1:, 1:].sum(axis=3, keepdims=True)
    if not cooccurrences.any():
        return {}
    patterns = local_binary_pattern(np.rint(2.55 * lightness).astype(np.uint8), 8, 2, "uniform")
    gradient = ndimage.gaussian_gradient_magnitude(lightness, 1)[mask]
    return {
        **{name: graycoprops(cooccurrences, name).item() for name in ("contrast", "homogeneity", "entropy")},
        "roughness": float(np.median(gradient)),
        "edges": 100 * np.mean(gradient > 2),
        "graininess": 100 * np.mean(patterns[mask] == 9),
    }


def use_reference_features():
    """Return a context manager in which `measure_picture` uses this module."""
    return patch.multiple(picture_features, detect_objects=detect_objects, measure_object=measure_object)
