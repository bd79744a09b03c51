"""Selection of the samples that still need votes in an adaptive round."""

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.methods import adaptive
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.services.consensus.labels import find_active_rulings, get_expert_index


def select_uncertain_samples(
    snapshot: Snapshot,
    attribute: Attribute,
    samples: Ints,
    expert: int | None = None,
    min_votes: int = adaptive.MIN_VOTES,
    target_confidence: float = adaptive.DEFAULT_TARGET_CONFIDENCE,
) -> Ints:
    """Return the `samples` that `expert` should grade next, least certain first.

    `samples` and `expert` are keys, and ties keep their order. The result is empty when the expert is done. If `expert`
    is None, all uncertain samples are returned. A sample with a ruling counts as certain. This fits a consensus to all
    of the attribute's votes, once for each snapshot, so call it in a background job.
    """
    votes = snapshot.get_votes(attribute)

    def compute_certainty() -> adaptive.ConsensusCertainty:
        countable = votes.select_countable()
        sizes = snapshot.sample_count, len(attribute.grades)
        return adaptive.standing(countable.samples, countable.experts, countable.grades, *sizes, attribute.ordered)

    excluded_rows = find_active_rulings(snapshot, attribute).rows
    if expert is not None:
        is_expert_vote = votes.experts == get_expert_index(snapshot, expert)
        excluded_rows = np.concatenate([excluded_rows, votes.samples[is_expert_vote]])
    certainty = snapshot.get_or_compute(("certainty", attribute), compute_certainty)
    rows = find_keys(snapshot.keys, np.asarray(samples))
    return snapshot.keys[adaptive.next_samples(certainty, rows[rows >= 0], excluded_rows, min_votes, target_confidence)]
