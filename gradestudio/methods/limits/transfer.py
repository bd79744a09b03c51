"""Transfer of bin cutoffs from the fold models, on which they were proven, to the final model.

Each fit has its own softmax temperature, so one cutoff can admit twice as many nonconforming samples under the final
model as under the fold models. A model does no worse on its training samples than on new ones, so a cutoff that admits
more harm there than it did out of fold is too loose.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.limits.bins import BinRule
from gradestudio.methods.limits.limit import ROUNDING_TOLERANCE

_TOLERATED_STANDARD_ERRORS = 0.5
"""The excess harm allowed at the last admitted score, so that one sample does not exclude a whole leaf of a tree."""


def tighten_bin_rules(
    rules: Sequence[BinRule],
    limited_grades: Collection[int],
    probabilities: Floats,
    predicted: Ints,
    actual: Ints,
    proven_grades: Ints,
) -> tuple[BinRule, ...]:
    """Lower the cutoffs of `limited_grades` until their bins hold no more harm than they did in `proven_grades`.

    `probabilities` and `predicted` are those of the final model for its training samples. `proven_grades` are the
    out-of-fold assignments of the same samples under `rules`.
    """
    tightened_rules = []
    for rule in rules:
        if rule.grade in limited_grades:
            harm, expected_harm = np.array(rule.harm)[actual], rule.compute_expected_harm(probabilities)
            rows = np.flatnonzero(rule.is_eligible(predicted) & (expected_harm <= rule.cut) & (harm > 0))
            cutoff = _find_cutoff(expected_harm[rows], harm[rows], harm[proven_grades == rule.grade])
            rule = replace(rule, cut=min(rule.cut, cutoff))
        predicted = rule.assign_grades(probabilities, predicted)
        tightened_rules.append(rule)
    return tuple(tightened_rules)


def _find_cutoff(scores: Floats, harm: Floats, proven_harm: Floats) -> float:
    """Return the score at which the cumulative `harm` exceeds the total of `proven_harm`; infinity if it never does."""
    distinct_scores, codes = np.unique(scores, return_inverse=True)
    excesses = np.cumsum(np.bincount(codes, harm)) - proven_harm.sum()
    if not len(indices := np.flatnonzero(excesses > ROUNDING_TOLERANCE)):
        return np.inf
    is_tolerated = excesses[indices[0]] <= _TOLERATED_STANDARD_ERRORS * np.sqrt(np.square(proven_harm).sum())
    score = distinct_scores[indices[0]]
    return float(score if is_tolerated else np.nextafter(score, -np.inf))
