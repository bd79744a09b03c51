"""Spectral axes: their comparison, and the resampling of spectra from one to another."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr

_END_TOLERANCE_STEPS = 1.01
_END_TOLERANCE_SHARE = 0.005
_SNAP_TOLERANCE_STEPS = 0.01
_MAX_COARSENING = 2.5


class SpectralAxis(NamedTuple):
    positions: Floats
    """Strictly ascending."""
    unit: str = ""
    """Empty if unknown, which matches any unit."""

    @property
    def step(self) -> float:
        """The median channel spacing; 0 for a single channel."""
        return float(np.median(np.diff(self.positions))) if len(self.positions) > 1 else 0.0

    def format_range(self) -> str:
        return f"{self.positions[0]:.7g}–{self.positions[-1]:.7g} {format_axis_unit(self.unit)}".strip()

    def covers(self, other: SpectralAxis) -> bool:
        """Return whether this axis spans `other`, except for about one channel or 0.5% at either end."""
        tolerance = max(_END_TOLERANCE_STEPS * self.step, _END_TOLERANCE_SHARE * float(np.ptp(other.positions)))
        return (self.unit == other.unit or not self.unit or not other.unit) and bool(
            self.positions[0] - tolerance <= other.positions[0]
            and other.positions[-1] <= self.positions[-1] + tolerance
        )

    def has_same_range(self, other: SpectralAxis) -> bool:
        return self.covers(other) and other.covers(self)


def format_axis_unit(unit: str) -> str:
    return "cm⁻¹" if unit == "cm-1" else unit


def check_alignable(
    source: SpectralAxis, target: SpectralAxis, source_name: str, target_name: str, *, may_crop: bool = False
) -> None:
    """Raise `TableError` unless `source` has a similar resolution and the range of `target`.

    If `may_crop`, `source` may be wider.
    """
    names = {"source": source_name, "target": target_name}
    if not (source.covers(target) if may_crop else source.has_same_range(target)):
        raise TableError(
            tr(
                "{source} covers {source_range}, but {target} covers {target_range}. "
                "Spectra of different ranges cannot be aligned.",
                source_range=source.format_range(),
                target_range=target.format_range(),
                **names,
            )
        )
    # Count the target channels inside each source interval, so that a gap in both axes is accepted.
    margins = _SNAP_TOLERANCE_STEPS * np.diff(source.positions)
    starts = np.searchsorted(target.positions, source.positions[:-1] + margins)
    stops = np.searchsorted(target.positions, source.positions[1:] - margins)
    index = int(np.argmax(stops - starts))
    if stops[index] - starts[index] > _MAX_COARSENING:
        raise TableError(
            tr(
                "{source} has no channel within {gap}, where {target} has {count}. Measure at the same resolution.",
                gap=SpectralAxis(source.positions[index : index + 2], source.unit).format_range(),
                count=int(stops[index] - starts[index]),
                **names,
            )
        )


def resample_spectra(x: Floats, source: SpectralAxis, target: SpectralAxis) -> Floats:
    """Return the rows of `x`, which are spectra over `source`, at the positions of `target`.

    A position within 1% of a step of a source channel takes that channel's value unchanged. Others are interpolated by
    a local cubic, which unlike a linear interpolation does not flatten peaks and so preserves derivatives. Beyond the
    ends, the last slope continues for at most one step.
    """
    positions = source.positions
    queries = np.clip(target.positions, positions[0] - source.step, positions[-1] + source.step)
    upper = np.clip(np.searchsorted(positions, queries), 1, len(positions) - 1)
    nearest = upper - (queries - positions[upper - 1] < positions[upper] - queries)
    result = np.asfortranarray(x[:, nearest])
    is_between = np.abs(positions[nearest] - queries) > _SNAP_TOLERANCE_STEPS * source.step
    is_outside = (queries < positions[0]) | (queries > positions[-1])
    for point_count, is_selected in ((min(4, len(positions)), is_between & ~is_outside), (2, is_between & is_outside)):
        starts = np.clip(upper[is_selected] - point_count // 2, 0, len(positions) - point_count)
        nodes = [starts + offset for offset in range(point_count)]
        values = np.zeros((len(x), len(starts)))
        for node in nodes:
            factors = [
                (queries[is_selected] - positions[other]) / (positions[node] - positions[other])
                for other in nodes
                if other is not node
            ]
            values += x[:, node] * np.prod(factors, axis=0)
        result[:, is_selected] = values
    return result
