"""Tracking of the samples in a project that were simulated instead of measured."""

import numpy as np
import pyarrow.compute as pc

from gradestudio.core.arrays import Bools, Ints, compute_run_lengths, find_run_starts
from gradestudio.project import Change, Record, Snapshot

CALIBRATION_NOTE_PREFIX = "calibration: "
"""Name prefix of the note column that records the calibration applied to a device's values."""
SIMULATED_NOTE_SUFFIX = ", simulated"
"""Suffix of a value in that column if the device is simulated."""


class SimulatedSampleRange(Record, frozen=True, kw_only=True):
    """Marks `count` consecutive sample keys, starting at `first_sample`, as simulated."""

    kind = "simulation"
    is_data = False

    first_sample: int
    count: int


def mark_simulated_samples(change: Change, keys: Ints) -> None:
    """Mark the samples with the ascending `keys` as simulated."""
    starts = find_run_starts(keys - np.arange(len(keys)))
    for first_key, count in zip(keys[starts].tolist(), compute_run_lengths(starts, len(keys)).tolist(), strict=True):
        change.put_record(SimulatedSampleRange(key=change.allocate_key(), first_sample=first_key, count=count))


def count_simulated_samples(snapshot: Snapshot) -> int:
    return int(find_simulated_samples(snapshot).sum())


def find_simulated_samples(snapshot: Snapshot) -> Bools:
    """Return a mask of the samples from a simulated example or a simulated device."""
    is_simulated = np.zeros(snapshot.sample_count, bool)
    for sample_range in snapshot.list_records(SimulatedSampleRange):
        key_bounds = sample_range.first_sample, sample_range.first_sample + sample_range.count
        is_simulated[slice(*np.searchsorted(snapshot.keys, key_bounds))] = True
    for column in snapshot.list_columns("note"):
        if column.is_text and column.name.startswith(CALIBRATION_NOTE_PREFIX):
            has_suffix = pc.ends_with(snapshot.cells[column.key], SIMULATED_NOTE_SUFFIX)
            is_simulated |= has_suffix.fill_null(False).to_numpy(zero_copy_only=False)
    return is_simulated
