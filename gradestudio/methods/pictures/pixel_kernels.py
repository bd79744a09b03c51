"""Per-pixel loops of the frame correction and the picture features, compiled with Numba.

Stored models depend on their rounding, so they are compiled without `fastmath`.
"""

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.methods.classifiers.core.jit import compile_exact_kernel

WEIGHT_BITS = 22
"""The fractional bits of the weights of `resample_rows`."""

_MAX_LINEAR_LUMINANCE = 0.008856
"""CIELAB is linear, not a cube root, up to this relative tristimulus value."""
_DIAGONAL_OFFSET = 1.41421
"""The row and column offset of a diagonal neighbour at radius 2, rounded as in scikit-image."""


@compile_exact_kernel
def apply_gains(levels: Array, gains: Array, result: Array) -> None:
    """Fill the uint8 `result` with `levels` times the float32 `gains`, rounded and clipped. All three are 1-D."""
    for i in range(len(levels)):
        product = np.rint(np.float32(levels[i]) * gains[i])
        result[i] = np.int32(min(max(product, np.float32(0)), np.float32(255)))


@compile_exact_kernel
def resample_rows(source: Array, indices: Ints, weights: Array, result: Array) -> None:
    """Fill each row of the uint8 `result` with the sum of the rows `indices` of `source`, times `weights`."""
    sums = np.empty(source.shape[1], np.int32)
    for row in range(len(result)):
        sums[:] = 1 << (WEIGHT_BITS - 1)
        for tap in range(indices.shape[1]):
            source_row, weight = source[indices[row, tap]], weights[row, tap]
            if weight > 0:
                for i in range(len(sums)):
                    sums[i] += source_row[i] * weight
        for i in range(len(sums)):
            result[row, i] = sums[i] >> WEIGHT_BITS


@compile_exact_kernel
def correlate_separably(padded: Floats, row_kernel: Floats, column_kernel: Floats, result: Floats) -> None:
    """Fill `result` with the correlation of `padded`, which is padded by the kernels' radius, with both kernels."""
    sums = np.empty(padded.shape[1])
    for row in range(len(result)):
        result_row = result[row]
        sums[:], result_row[:] = 0, 0
        for tap in range(len(column_kernel)):
            values, weight = padded[row + tap], column_kernel[tap]
            for i in range(len(sums)):
                sums[i] += weight * values[i]
        for tap in range(len(row_kernel)):
            values, weight = sums[tap:], row_kernel[tap]
            for i in range(len(result_row)):
                result_row[i] += weight * values[i]


@compile_exact_kernel
def fill_xyz_planes(pixels: Array, linear_levels: Floats, matrix: Floats, xyz: Floats) -> None:
    """Fill `xyz`, of shape (3, pixels), with `matrix` times the `linear_levels` of `pixels`, of shape (pixels, 3)."""
    (xr, xg, xb), (yr, yg, yb), (zr, zg, zb) = matrix[0], matrix[1], matrix[2]
    for i in range(len(pixels)):
        red, green, blue = linear_levels[pixels[i, 0]], linear_levels[pixels[i, 1]], linear_levels[pixels[i, 2]]
        xyz[0, i] = xr * red + xg * green + xb * blue
        xyz[1, i] = yr * red + yg * green + yb * blue
        xyz[2, i] = zr * red + zg * green + zb * blue


@compile_exact_kernel
def convert_roots_to_lab(xyz: Floats, planes: Floats) -> None:
    """Overwrite `planes`, the cube roots of `xyz`, with L*, a* and b*."""
    for i in range(xyz.shape[1]):
        x = planes[0, i] if xyz[0, i] > _MAX_LINEAR_LUMINANCE else 7.787 * xyz[0, i] + 16 / 116
        y = planes[1, i] if xyz[1, i] > _MAX_LINEAR_LUMINANCE else 7.787 * xyz[1, i] + 16 / 116
        z = planes[2, i] if xyz[2, i] > _MAX_LINEAR_LUMINANCE else 7.787 * xyz[2, i] + 16 / 116
        planes[0, i], planes[1, i], planes[2, i] = 116 * y - 16, 500 * (x - y), 200 * (y - z)


@compile_exact_kernel
def fill_distances(planes: Floats, colour: Floats, distances: Floats) -> None:
    """Fill `distances` with those of `planes`, of shape (3, pixels), from `colour`."""
    lightness, a, b = colour
    for i in range(len(distances)):
        distances[i] = np.sqrt((planes[0, i] - lightness) ** 2 + (planes[1, i] - a) ** 2 + (planes[2, i] - b) ** 2)


@compile_exact_kernel
def count_hues_from_edge(cosines: Floats, b: Floats, is_chromatic: Bools, edge_degrees: float) -> int:
    """Count the chromatic pixels with a hue of `edge_degrees` or more, given the hues' `cosines` and b*."""
    edge_cosine, count = np.cos(np.radians(edge_degrees)), 0
    for i in range(len(b)):
        if edge_degrees < 180:
            count += is_chromatic[i] & ((b[i] < 0) | (cosines[i] <= edge_cosine))
        else:
            count += is_chromatic[i] & (b[i] < 0) & (cosines[i] >= edge_cosine)
    return count


@compile_exact_kernel
def count_distant_pixels(a: Floats, b: Floats, centre_a: float, centre_b: float, radius: float) -> int:
    """Count the points (`a`, `b`) that are further than `radius` from the centre."""
    count = 0
    for i in range(len(a)):
        count += (a[i] - centre_a) ** 2 + (b[i] - centre_b) ** 2 > radius**2
    return count


@compile_exact_kernel
def quantize_lightness(lightness: Floats, mask: Bools, level_count: int, levels: Array, grey: Array) -> None:
    """Fill `levels` with 1 to `level_count` inside `mask`, and `grey` with 0 to 255. Both are padded by 2 pixels."""
    for row in range(len(lightness)):
        for i in range(lightness.shape[1]):
            level = np.int32(1 + min(max(lightness[row, i] * level_count / 100, 0.0), level_count - 1.0))
            levels[row + 2, i + 2] = level if mask[row, i] else 0
            grey[row + 2, i + 2] = np.int32(np.rint(2.55 * lightness[row, i]))


@compile_exact_kernel
def add_cooccurrences(padded_levels: Array, counts: Ints) -> None:
    """Add the pairs at distance 2 to `counts`, of shape (4 directions, levels, levels). The padding is two pixels."""
    height, width = padded_levels.shape
    for row in range(height - 4):
        for i in range(width - 4):
            level = padded_levels[row + 2, i + 2]
            if level > 0:
                counts[0, level, padded_levels[row + 2, i + 4]] += 1
                counts[1, level, padded_levels[row + 3, i + 3]] += 1
                counts[2, level, padded_levels[row + 4, i + 2]] += 1
                counts[3, level, padded_levels[row + 3, i + 1]] += 1


@compile_exact_kernel
def _interpolate_values(first: float, second: float, position: float) -> float:
    """Interpolate between the pixels `first` and `second` that enclose `position`."""
    weight = position - np.floor(position)
    return float((1 - weight) * first + weight * second)


@compile_exact_kernel
def count_non_uniform_patterns(padded: Array, mask: Bools) -> int:
    """Count the pixels in `mask` whose local binary pattern of 8 neighbours at radius 2 has over two transitions.

    `padded` has two pixels of padding. Ties on flat surfaces depend on rounding, so the order of the interpolations,
    columns before rows, is part of the feature's definition.
    """
    (height, width), count = mask.shape, 0
    left, right = np.empty((height + 4, width)), np.empty((height + 4, width))
    for row in range(height + 4):
        for i in range(width):
            left[row, i] = _interpolate_values(padded[row, i], padded[row, i + 1], i - _DIAGONAL_OFFSET)
            right[row, i] = _interpolate_values(padded[row, i + 3], padded[row, i + 4], i + _DIAGONAL_OFFSET)
    for row in range(height):
        top, bottom = row - _DIAGONAL_OFFSET, row + _DIAGONAL_OFFSET
        for i in range(width):
            centre = padded[row + 2, i + 2]
            bits = (
                padded[row + 2, i + 4] >= centre,
                _interpolate_values(right[row, i], right[row + 1, i], top) >= centre,
                padded[row, i + 2] >= centre,
                _interpolate_values(left[row, i], left[row + 1, i], top) >= centre,
                padded[row + 2, i] >= centre,
                _interpolate_values(left[row + 3, i], left[row + 4, i], bottom) >= centre,
                padded[row + 4, i + 2] >= centre,
                _interpolate_values(right[row + 3, i], right[row + 4, i], bottom) >= centre,
            )
            transition_count = 0
            for index in range(7):
                transition_count += bits[index] != bits[index + 1]
            count += mask[row, i] & (transition_count > 2)
    return count
