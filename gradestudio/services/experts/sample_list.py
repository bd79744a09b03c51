"""Table columns that list samples with their consensus and vote counts."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Bools, Floats, Ints, compute_run_lengths, find_run_starts
from gradestudio.methods.consensus import Consensus
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.storage.cells import Texts, decode_names


@dataclass(frozen=True, eq=False)
class SampleListing:
    rows: Ints
    keys: Ints
    ids: Texts
    grades: Ints
    confidence: Floats
    is_tied: Bools
    vote_summaries: Texts
    """Vote counts as text, such as "I ×2, III ×1"."""

    def __len__(self) -> int:
        return len(self.rows)


def build_sample_listing(snapshot: Snapshot, attribute: Attribute, consensus: Consensus, rows: Ints) -> SampleListing:
    summaries = snapshot.get_or_compute(
        ("vote_summaries", attribute), lambda: _format_vote_summaries(snapshot, attribute)
    )
    return SampleListing(
        rows,
        snapshot.keys[rows],
        snapshot.ids.take(rows),
        consensus.grade[rows],
        consensus.confidence[rows],
        consensus.disputed[rows],
        summaries.take(rows),
    )


def _format_vote_summaries(snapshot: Snapshot, attribute: Attribute) -> Texts:
    votes, n_grades = snapshot.get_votes(attribute).select_countable(), max(len(attribute.grades), 1)
    cells = np.sort(votes.samples.astype(np.int64) * n_grades + votes.grades)
    starts = find_run_starts(cells)
    samples, grades = np.divmod(cells[starts], n_grades)
    counts = pa.array(compute_run_lengths(starts, len(cells))).cast(pa.string())
    labels = pc.binary_join_element_wise(decode_names(grades, attribute.grade_names), counts, " ×")
    offsets = np.searchsorted(samples, np.arange(snapshot.sample_count + 1)).astype(np.int32)
    return pc.binary_join(pa.ListArray.from_arrays(offsets, labels), ", ")
