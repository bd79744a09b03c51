"""Exclusion of outliers from training, without deleting them."""

import numpy as np

from gradestudio.core.arrays import Bools, Ints
from gradestudio.core.i18n import trn
from gradestudio.project import Project, Snapshot
from gradestudio.project.records.exclusions import SampleExclusion


def find_excluded_samples(snapshot: Snapshot) -> Bools:
    """Return a mask of the excluded rows of `snapshot`."""
    keys = [key for record in snapshot.list_records(SampleExclusion) for key in record.samples]
    return snapshot.get_or_compute("excluded", lambda: np.isin(snapshot.keys, keys))


def set_excluded(project: Project, keys: Ints, is_excluded: bool) -> None:
    """Exclude the samples with `keys` from training, or include them again, in one undoable change."""
    description = (
        trn("Exclude {n} sample", "Exclude {n} samples", len(keys))
        if is_excluded
        else trn("Include {n} sample", "Include {n} samples", len(keys))
    )
    with project.begin_change(description) as change:
        record = next(iter(change.before.list_records(SampleExclusion)), None)
        old_keys = set(record.samples if record else ())
        new_keys = old_keys | set(keys.tolist()) if is_excluded else old_keys - set(keys.tolist())
        if new_keys != old_keys:
            key = record.key if record else change.allocate_key()
            change.put_record(SampleExclusion(key=key, samples=tuple(sorted(new_keys))))


def describe_exclusions(snapshot: Snapshot) -> list[str]:
    """Return the note that a run's figures need if samples are excluded."""
    if not (count := int(find_excluded_samples(snapshot).sum())):
        return []
    return [
        trn(
            "{n} sample was excluded by hand, which can flatter the figures.",
            "{n} samples were excluded by hand, which can flatter the figures.",
            count,
        )
    ]
