"""The preprocessed spectra that the Samples tab draws."""

from dataclasses import dataclass
from operator import is_

import numpy as np

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.methods.spectra.preprocessing import fit_pipeline
from gradestudio.methods.spectra.rendering import compute_value_ranges, interpolate_channel
from gradestudio.project import Snapshot
from gradestudio.project.storage.cells import Values
from gradestudio.services.blocks import ProjectBlock
from gradestudio.services.samples.scatter import ViewBounds


@dataclass(frozen=True, eq=False)
class PlottedSpectra:
    """One spectrum of every sample after `steps`, which were fitted on all samples."""

    sources: tuple[Values, ...]
    """The raw channels. They are compared by identity; a vote or a rename does not replace them."""
    steps: tuple[str, ...]
    positions: Floats
    channels: Array
    """Shape (channels, samples), as float32."""
    extent: ViewBounds

    def find_crossing_rows(self, bounds: ViewBounds) -> Ints:
        """Return the rows whose line passes through `bounds`."""
        low, high = compute_value_ranges(self.channels, self.positions, bounds.left, bounds.right)
        is_on_axis = bounds.right >= self.positions[0] and bounds.left <= self.positions[-1]
        return np.flatnonzero((high >= bounds.bottom) & (low <= bounds.top) & is_on_axis)

    def find_nearest_row(self, bounds: ViewBounds) -> Ints:
        """Return the row through `bounds` that is nearest to its centre, as an array of length 0 or 1."""
        rows = self.find_crossing_rows(bounds)
        values = interpolate_channel(self.channels, self.positions, (bounds.left + bounds.right) / 2)[rows]
        return rows[np.argsort(np.abs(values - (bounds.bottom + bounds.top) / 2), kind="stable")[:1]]


def build_plotted_spectra(
    snapshot: Snapshot, block: ProjectBlock, steps: tuple[str, ...], cached: PlottedSpectra | None = None
) -> PlottedSpectra:
    """Return the spectra of `block` after `steps`, or `cached` if neither changed."""
    sources = tuple(snapshot.cells[column.key] for column in block.columns)
    has_same_shape = cached is not None and (cached.steps, len(cached.sources)) == (steps, len(sources))
    if cached and has_same_shape and all(map(is_, cached.sources, sources, strict=True)):
        return cached
    x, positions = block.build_matrix(snapshot), block.positions
    if steps:
        pipeline = fit_pipeline(steps, x, positions)
        x, positions = pipeline.transform(x), pipeline.output_positions
    channels = np.clip(x.T, -1e30, 1e30).astype(np.float32, order="C")
    low, high = (
        float(np.fmin.reduce(channels, None, initial=np.inf)),
        float(np.fmax.reduce(channels, None, initial=-np.inf)),
    )
    low, high = (low, high) if low <= high else (0, 0)
    margin, axis_margin = (high - low) / 25 or max(abs(low) / 10, 1), float(len(positions) == 1)
    extent = ViewBounds(
        float(positions[0]) - axis_margin, float(positions[-1]) + axis_margin, low - margin, high + margin
    )
    return PlottedSpectra(sources, steps, positions, channels, extent)
