"""The mean spectrum of each grade."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.intervals import compute_ratio
from gradestudio.methods.selection.bands import list_spectrum_blocks

_MAX_CELLS = 2_000_000


class Spectrum(NamedTuple):
    """The feature indices that form a spectrum, and the mean spectrum of each grade."""

    features: Ints
    positions: Floats
    """The ascending axis."""
    means: Floats
    """Shape (grades, channels); NaN for a grade without a value."""

    @property
    def differences(self) -> Floats:
        """`means` minus their average over the grades."""
        return self.means - compute_ratio(np.nansum(self.means, axis=0), (~np.isnan(self.means)).sum(axis=0))


def summarize_spectrum(data: TrainingSet) -> Spectrum | None:
    """Return the longest spectrum of `data`, or None if it has none."""
    blocks = [block for block in list_spectrum_blocks(data) if len(block.features) > 1]
    if not blocks:
        return None
    _, features, positions = max(blocks, key=lambda block: len(block.features))
    # Subsample a large table evenly within each grade.
    by_grade = np.argsort(data.y, kind="stable")
    rank = np.arange(len(data)) - (np.cumsum(data.grade_counts) - data.grade_counts)[data.y[by_grade]]
    rows = by_grade[rank % -(-len(data) * len(features) // _MAX_CELLS) == 0]
    x = data.x[np.ix_(rows, features)]
    is_present = ~np.isnan(x)
    x[~is_present] = 0
    members = (data.y[rows] == np.arange(data.n_grades)[:, None]).astype(float)
    means = compute_ratio(members @ x, members @ is_present)
    return Spectrum(features, positions, means)
