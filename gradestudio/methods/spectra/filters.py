"""Numerical kernels of spectral preprocessing. Each row of `x` is a spectrum over monotonic `positions`."""

from functools import lru_cache
from itertools import pairwise
from math import factorial

import numpy as np

from gradestudio.core.arrays import Floats, Ints

_TILE_WIDTH = 64
_GAP_RATIO = 5
_MIN_RELATIVE_SCALE = 1e-12

type FilterTile = tuple[slice, slice, Floats]
"""Input channels, output channels, and the matrix that maps one to the other."""


def interpolate_missing(x: Floats, positions: Floats) -> Floats:
    """Return `x` with NaN interpolated linearly along the axis. A row without any value stays NaN."""
    incomplete_rows = np.flatnonzero(np.isnan(x).any(axis=1))
    if not len(incomplete_rows):
        return x
    x = x.copy()
    axis = positions if positions[0] <= positions[-1] else -positions
    for row in incomplete_rows:
        is_missing = np.isnan(x[row])
        if not is_missing.all():
            x[row, is_missing] = np.interp(axis[is_missing], axis[~is_missing], x[row, ~is_missing])
    return x


def convert_to_absorbance(x: Floats, positions: Floats) -> Floats:
    """Return log10(1 / `x`). A value that is not positive is interpolated like a missing one."""
    return interpolate_missing(-np.log10(np.where(x > 0, x, np.nan)), positions)


def apply_snv(x: Floats) -> Floats:
    """Return each row with mean 0 and sample standard deviation 1. A flat row becomes 0."""
    means = x.mean(axis=1, keepdims=True)
    centred: Floats = x - means
    deviations = np.sqrt(np.einsum("ij,ij->i", centred, centred) / max(x.shape[1] - 1, 1))[:, None]
    centred /= np.where(deviations <= _MIN_RELATIVE_SCALE * np.abs(means), np.inf, deviations)
    return centred


def locate_bins(channel_count: int, width: int) -> tuple[Ints, Ints]:
    """Return the first and the central channel of each bin of `width` channels. The last bin may be narrower."""
    starts = np.arange(0, channel_count, min(width, channel_count))
    return starts, starts + (np.diff(starts, append=channel_count) - 1) // 2


def average_bins(x: Floats, starts: Ints) -> Floats:
    return np.add.reduceat(x, starts, axis=1) / np.diff(starts, append=x.shape[1])


def build_polynomial_basis(positions: Floats, order: int) -> Floats:
    """Return an orthonormal basis, of shape (channels, `order` + 1), of the polynomials over `positions`."""
    scaled_positions = (positions - positions.mean()) / (np.ptp(positions) / 2)
    return np.asarray(np.linalg.qr(np.polynomial.legendre.legvander(scaled_positions, order))[0])


def subtract_baseline(x: Floats, basis: Floats) -> Floats:
    """Return the residual of each row after projection on the orthonormal `basis`."""
    return x - (x @ basis) @ basis.T


def correct_scatter(x: Floats, basis: Floats, reference: Floats, reference_residual: Floats) -> Floats:
    """Fit each row as baseline + gain * `reference`, and return (row - baseline) / gain.

    `reference_residual` is `reference` without its baseline. A gain of zero, as in a flat row, is replaced by 1.
    """
    residuals = subtract_baseline(x, basis)
    gains = residuals @ reference_residual / max(float(reference_residual @ reference_residual), 1e-300)
    residuals /= np.where(np.abs(gains) < 1e-9, 1, gains)[:, None]
    residuals += reference - reference_residual
    return residuals


def build_savgol_tiles(positions: Floats, window_length: int, order: int, derivative: int) -> tuple[FilterTile, ...]:
    """Return the banded Savitzky-Golay operator as dense tiles, which BLAS applies faster than a convolution.

    Each polynomial is fitted at the true `positions`. A derivative is per median channel spacing, so on an even
    ascending axis the result equals `scipy.signal.savgol_filter` with its default `delta` and `mode`.
    """
    return _build_cached_tiles(positions.tobytes(), window_length, order, derivative)


@lru_cache(maxsize=16)
def _build_cached_tiles(axis_bytes: bytes, window_length: int, order: int, derivative: int) -> tuple[FilterTile, ...]:
    positions = np.frombuffer(axis_bytes)
    windows = _locate_windows(positions, window_length)[:, None] + np.arange(window_length)
    offsets = (positions[windows] - positions[:, None]) / np.median(np.abs(np.diff(positions)))
    scales = np.abs(offsets).max(axis=1, keepdims=True)
    designs = (offsets / scales)[:, :, None] ** np.arange(order + 1)
    weights = np.linalg.pinv(designs)[:, derivative] * factorial(derivative) / scales**derivative
    tiles = []
    for start in range(0, len(positions), _TILE_WIDTH):
        outputs = slice(start, start + _TILE_WIDTH)
        channels = windows[outputs]
        first, last = int(channels.min()), int(channels.max())
        matrix = np.zeros((last + 1 - first, len(channels)))
        matrix[channels - first, np.arange(len(channels))[:, None]] = weights[outputs]
        tiles.append((slice(first, last + 1), outputs, matrix))
    return tuple(tiles)


def _locate_windows(positions: Floats, window_length: int) -> Ints:
    """Return the first channel of each channel's window. No window crosses a gap in the axis if it can avoid it."""
    spacings = np.abs(np.diff(positions))
    gaps = np.flatnonzero(spacings[1:-1] > _GAP_RATIO * np.maximum(spacings[:-2], spacings[2:])) + 2
    starts = np.clip(np.arange(len(positions)) - window_length // 2, 0, len(positions) - window_length)
    for start, stop in pairwise([0, *gaps.tolist(), len(positions)]):
        if stop - start >= window_length:
            starts[start:stop] = np.clip(starts[start:stop], start, stop - window_length)
    return starts


def apply_tiles(x: Floats, tiles: tuple[FilterTile, ...]) -> Floats:
    result = np.empty(x.shape)
    for inputs, outputs, matrix in tiles:
        result[:, outputs] = x[:, inputs] @ matrix
    return result
