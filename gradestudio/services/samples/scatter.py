"""Scatter plot data for the samples, and a density image for large tables."""

import operator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.projection import Projection, principal_components
from gradestudio.project import Column, Snapshot
from gradestudio.project.storage.cells import Values
from gradestudio.services.samples.summaries import encode_for_plot
from gradestudio.services.training.fitting import build_feature_matrix

COMPONENT_KEYS = (-1, -2)
"""Pseudo feature keys that select the first and second principal component as an axis."""
MAX_MARKERS = 2500
_MAX_IN_PROCESS_SIZE = 400  # above this, PCA imports SciPy, which would stall the UI
_JITTER = 0.3


class ViewBounds(NamedTuple):
    """A rectangle in data coordinates."""

    left: float
    right: float
    bottom: float
    top: float


@dataclass(frozen=True, eq=False)
class ScatterAxis:
    """Coordinates along one axis: a feature, or a principal component if `feature` is None."""

    values: Floats
    feature: Column | None = None
    levels: tuple[str, ...] = ()
    explained: float = np.nan
    """Fraction of the variance that a principal component explains."""


@dataclass(frozen=True, eq=False)
class CachedProjection:
    """A PCA projection with the column arrays that it was computed from."""

    sources: tuple[Values, ...]
    """Compared by identity; a vote or a rename does not replace these arrays."""
    projection: Projection


@dataclass(frozen=True, eq=False)
class ScatterData:
    """The coordinates of all samples on two axes."""

    x: ScatterAxis
    y: ScatterAxis
    extent: ViewBounds
    missing_count: int
    """Number of samples with a missing value on either axis."""
    cached_projection: CachedProjection | None

    def find_rows_inside(self, bounds: ViewBounds) -> Ints:
        x, y = self.x.values, self.y.values
        is_within_x = (x >= bounds.left) & (x <= bounds.right)
        return np.flatnonzero(is_within_x & (y >= bounds.bottom) & (y <= bounds.top))

    def find_nearest_row(self, bounds: ViewBounds) -> Ints:
        """Return the row inside `bounds` nearest to its centre, as an array of length 0 or 1."""
        rows = self.find_rows_inside(bounds)
        x_offsets = (self.x.values[rows] - bounds.left) / (bounds.right - bounds.left) - 0.5
        y_offsets = (self.y.values[rows] - bounds.bottom) / (bounds.top - bounds.bottom) - 0.5
        return rows[np.argsort(np.hypot(x_offsets, y_offsets), kind="stable")[:1]]


def build_scatter_data(
    snapshot: Snapshot,
    keys: tuple[int, int],
    cached: CachedProjection | None = None,
    context: TaskContext = DEFAULT_CONTEXT,
) -> ScatterData:
    """Return the coordinates for two axis `keys`, reusing `cached` if no feature changed."""
    axes = []
    for axis_index, key in enumerate(keys):
        if key in COMPONENT_KEYS:
            cached, index = _get_or_compute_projection(snapshot, cached, context), COMPONENT_KEYS.index(key)
            values = np.ascontiguousarray(cached.projection.coordinates[:, index])
            axes.append(ScatterAxis(values, explained=float(cached.projection.explained[index])))
            continue
        feature = snapshot.get_record(Column, key)
        values, levels = encode_for_plot(snapshot, feature)
        if levels:
            values = values + np.random.default_rng(axis_index).uniform(-_JITTER, _JITTER, len(values))
        axes.append(ScatterAxis(values, feature, levels))
    x, y = axes
    is_plotted = ~(np.isnan(x.values) | np.isnan(y.values))
    extent = ViewBounds(*_compute_axis_limits(x.values[is_plotted]), *_compute_axis_limits(y.values[is_plotted]))
    return ScatterData(x, y, extent, int((~is_plotted).sum()), cached)


def _get_or_compute_projection(
    snapshot: Snapshot, cached: CachedProjection | None, context: TaskContext
) -> CachedProjection:
    features = snapshot.features
    sources = tuple(snapshot.cells[column.key] for column in features)
    has_same_count = cached is not None and len(cached.sources) == len(sources)
    if cached and has_same_count and all(map(operator.is_, cached.sources, sources, strict=True)):
        return cached
    x = build_feature_matrix(snapshot, features, np.arange(snapshot.sample_count))
    solve = partial(principal_components, x, [len(snapshot.encode_column(column)[1]) for column in features])
    return CachedProjection(sources, context.run_task(solve) if min(x.shape) > _MAX_IN_PROCESS_SIZE else solve(context))


def _compute_axis_limits(values: Floats) -> tuple[float, float]:
    low, high = (float(values.min()), float(values.max())) if len(values) else (0.0, 0.0)
    margin = high / 25 - low / 25 or max(abs(low) / 10, 1)
    return low - margin, high + margin


def render_density_image(
    scatter: ScatterData,
    rows: Ints,
    bounds: ViewBounds,
    size: tuple[int, int],
    grades: Ints,
    is_highlighted: Bools,
    palette: Array,
) -> Array:
    """Render `rows`, which must lie inside `bounds`, as an RGBA image indexed [x, y].

    `size` is (width, height). `palette` holds the RGB of each grade, then that of ungraded samples. A pixel takes the
    colour of a pseudo-random one of its samples, so that row order hides no grade, and its opacity grows with its
    sample count. Samples outside `is_highlighted` are faded and drawn behind the others.
    """
    width, height = size
    pixel_x = (scatter.x.values[rows] - bounds.left) * (width / (bounds.right - bounds.left))
    pixel_y = (scatter.y.values[rows] - bounds.bottom) * (height / (bounds.top - bounds.bottom))
    pixels = np.minimum(pixel_x.astype(np.int32), width - 1) * height
    pixels += np.minimum(pixel_y.astype(np.int32), height - 1)
    # Bit fields from the top: highlight flag, hash of the row index, grade + 1.
    priorities = (rows.astype(np.uint32) * np.uint32(2654435761)) >> 11 << 9
    priorities |= is_highlighted[rows].astype(np.uint32) << 30 | (grades[rows] + 1).astype(np.uint32)
    top_priorities = np.zeros(width * height, np.uint32)
    np.maximum.at(top_priorities, pixels, priorities)
    counts = np.bincount(pixels, minlength=width * height)
    occupied_pixels = np.flatnonzero(counts)
    top_priorities = top_priorities[occupied_pixels]
    density = np.log(counts[occupied_pixels]) / np.log(max(int(counts.max()), 2))
    image = np.zeros((width * height, 4), np.uint8)
    image[occupied_pixels, :3] = palette[(top_priorities & 511).astype(np.intp) - 1]
    image[occupied_pixels, 3] = np.where(top_priorities >> 30, 170 + 85 * density, 25 + 25 * density)
    return image.reshape(width, height, 4)
