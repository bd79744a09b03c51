"""Pairwise coupling: log-odds for the grade pairs (0, 1), (0, 2), ... become a score per grade."""

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.classifiers.core.jit import compile_kernel

_MAX_LOG_ODDS = 40.0
_WINNER_MARGIN = 1e-3


@compile_kernel
def combine_pairwise_odds(log_odds: Floats, n_grades: int) -> Floats:
    """Return log probabilities by the method of Price, Knerr, Personnaz and Dreyfus.

    The probability of a grade is 1 / (1 + the sum of the odds against it).
    """
    scores = np.ones((len(log_odds), n_grades))
    for row in range(len(log_odds)):
        pair = 0
        for first in range(n_grades):
            for second in range(first + 1, n_grades):
                odds = np.exp(min(max(log_odds[row, pair], -_MAX_LOG_ODDS), _MAX_LOG_ODDS))
                scores[row, first] += 1 / odds
                scores[row, second] += odds
                pair += 1
            scores[row, first] = -np.log(scores[row, first])
    return scores


@compile_kernel
def raise_winner_scores(scores: Floats, winners: Ints) -> Floats:
    """Raise each winner's score, in place, to at least `_WINNER_MARGIN` above all the others."""
    for row in range(len(scores)):
        for grade in range(scores.shape[1]):
            if grade != winners[row]:
                min_score = scores[row, grade] + _WINNER_MARGIN
                scores[row, winners[row]] = max(scores[row, winners[row]], min_score)
    return scores
