"""Rasterization of many spectra into one image, and hit testing. `channels` has shape (channels, samples)."""

import numpy as np

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext

_MIN_OPACITY, _FADED_OPACITY = 130, 40


def interpolate_channel(channels: Array, positions: Floats, position: float) -> Array:
    """Return the value of each spectrum at `position`, clamped to the axis."""
    if len(positions) == 1:
        return np.asarray(channels[0])
    upper = min(max(int(np.searchsorted(positions, position)), 1), len(positions) - 1)
    fraction = min(max(float((position - positions[upper - 1]) / (positions[upper] - positions[upper - 1])), 0), 1)
    return np.asarray(channels[upper - 1] + fraction * (channels[upper] - channels[upper - 1]))


def compute_value_ranges(channels: Array, positions: Floats, left: float, right: float) -> tuple[Array, Array]:
    """Return the minimum and the maximum of each spectrum's line between the axis values `left` and `right`."""
    first, last = interpolate_channel(channels, positions, left), interpolate_channel(channels, positions, right)
    low, high = np.minimum(first, last), np.maximum(first, last)
    if len(inner := channels[slice(*np.searchsorted(positions, [left, right]))]):
        low, high = np.minimum(low, inner.min(axis=0)), np.maximum(high, inner.max(axis=0))
    return low, high


def render_spectra(
    channels: Array,
    positions: Floats,
    bounds: tuple[float, float, float, float],
    size: tuple[int, int],
    classes: Ints,
    palette: Array,
    context: TaskContext = DEFAULT_CONTEXT,
) -> Array:
    """Return an RGBA image indexed [x, y] of every spectrum within `bounds` (left, right, bottom, top).

    `classes` index the RGB rows of `palette`; the class -1 is faded and drawn behind. A pixel mostly takes the colour
    of the class with the largest share of its own spectra there, so that a large class hides no small one.
    """
    (left, right, bottom, top), (width, height) = bounds, size
    class_count, stride = len(palette) + 1, height + 3
    offsets = (classes % class_count) * stride
    class_weights = 1 / np.maximum(np.bincount(classes % class_count, minlength=class_count)[:-1, None], 1)
    edges, scale = np.linspace(left, right, width + 1), height / (top - bottom)
    colours, densities = np.zeros((width, height, 3), np.float32), np.zeros((2, width, height), np.float32)

    def count_ends(values: Array) -> Ints:
        # Row 0 and the rows after `height` collect what lies outside the image; NaN goes to row 0.
        rows = np.fmin(np.fmax((values - bottom) * scale + 1, 0), height + 1).astype(np.intp)
        return np.bincount(offsets + rows, minlength=class_count * stride).reshape(class_count, stride)

    for column in np.flatnonzero((edges[1:] >= positions[0]) & (edges[:-1] <= positions[-1])).tolist():
        context.raise_if_cancelled()
        low, high = compute_value_ranges(channels, positions, edges[column], edges[column + 1])
        counts = count_ends(low).cumsum(axis=1)[:, 1 : height + 1] - count_ends(high).cumsum(axis=1)[:, :height]
        weights = (counts[:-1] * class_weights) ** 3
        colours[column] = (weights / np.maximum(weights.sum(axis=0), 1e-300)).T @ palette
        densities[:, column] = counts[:-1].sum(axis=0), counts[-1]
    density = np.log(np.maximum(densities[0], 1)) / np.log(max(float(densities[0].max()), 2))
    image = np.empty((width, height, 4), np.uint8)
    is_drawn = densities[0] > 0
    image[:, :, :3] = np.where(is_drawn[:, :, None], colours.round(), palette[-1])
    image[:, :, 3] = np.where(
        is_drawn, _MIN_OPACITY + (255 - _MIN_OPACITY) * density, _FADED_OPACITY * (densities[1] > 0)
    )
    return image
