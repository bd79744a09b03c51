"""Warnings that the incoming mix of grades voids a model's limits, for a table and for a stream of objects."""

from collections import deque

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_exact_percent, format_proportion
from gradestudio.methods.domain.mix_shift import MixShift, MixShiftTest, encode_outcomes
from gradestudio.methods.domain.violations import WithholdingCause
from gradestudio.services.models.assessment import Assessment
from gradestudio.services.models.card import ModelCard

_TABLE_Z_SCORE = 3.0
_STREAM_Z_SCORE = 4.5
"""Higher than `_TABLE_Z_SCORE`, because a stream is tested repeatedly."""
_TEST_INTERVAL = 25
_WINDOW_SIZES = (2000, 400, 100)


class MixMonitor:
    """Tests the most recent objects of a stream for a mix that voids a limit.

    It never reports one if `card` has no limits or no validation figures.
    """

    def __init__(self, card: ModelCard) -> None:
        self._card, self._test = card, _build_test(card)
        self._outcomes: deque[int] = deque(maxlen=max(_WINDOW_SIZES))
        self._untested_count = 0
        self.shift: MixShift | None = None
        """The result of the latest test; None while the limits hold."""

    def add_assessment(self, assessment: Assessment) -> None:
        """Append the samples of `assessment`, and update `shift` once per `_TEST_INTERVAL` samples."""
        if self._test is None:
            return
        outcomes = _extract_outcomes(assessment)
        self._outcomes.extend(outcomes.tolist())
        self._untested_count += len(outcomes)
        if self._untested_count < _TEST_INTERVAL:
            return
        self._untested_count, history = 0, np.array(self._outcomes)
        for window_size in _WINDOW_SIZES:
            counts = np.bincount(history[-window_size:], minlength=2 * len(self._card.grades))
            self.shift = self._test.find_shift(counts, _STREAM_Z_SCORE)
            if self.shift:
                break

    def format_warning(self) -> str:
        """Describe `shift`, or return "" if it is None."""
        return _format_shift(self._card, self.shift) if self.shift else ""


def format_mix_warning(assessment: Assessment) -> str:
    """Return a warning if the mix of the samples in `assessment` voids a limit, or else ""."""
    card = assessment.card
    if (test := _build_test(card)) is None:
        return ""
    shift = test.find_shift(np.bincount(_extract_outcomes(assessment), minlength=2 * len(card.grades)), _TABLE_Z_SCORE)
    return _format_shift(card, shift) if shift else ""


def _build_test(card: ModelCard) -> MixShiftTest | None:
    if not (card.limits and card.mix and (figures := card.validation) and figures.outcome_counts):
        return None
    outcome_counts, bin_counts = np.array(figures.outcome_counts), np.array(figures.counts)
    return MixShiftTest(outcome_counts, bin_counts, np.array(card.mix), card.limits, card.ordered)


def _extract_outcomes(assessment: Assessment) -> Ints:
    """Return the outcomes of the samples inside the domain."""
    causes, features = assessment.violations
    is_counted = (causes == 0) | ((causes >= WithholdingCause.UNSUPPORTED) & (causes <= WithholdingCause.LIMIT))
    if (has_gap := causes == WithholdingCause.UNVALIDATED_GAP).any():
        # A gap withholds only from limited bins, so counting the other samples with that gap would bias the mix.
        is_counted &= ~np.isnan(assessment.x[:, np.unique(features[has_gap])]).any(axis=1)
    return encode_outcomes(assessment.most_probable[is_counted], assessment.grades[is_counted])


def _format_shift(card: ModelCard, shift: MixShift) -> str:
    is_nonconforming = shift.limit.get_nonconforming_mask(len(card.grades), card.ordered)
    return tr(
        "The incoming mix voids the limit of {limit} on “{grade}”: about {share} of that bin is now "
        "nonconforming. About {incoming} of what comes in counts against the limit, which was proven at {proven}. "
        "Train again for this mix.",
        limit=format_exact_percent(shift.limit.share),
        grade=card.grades[shift.limit.grade],
        share=format_proportion(shift.share),
        incoming=format_proportion(float(shift.mix @ is_nonconforming), 0),
        proven=format_proportion(float(np.array(card.mix) @ is_nonconforming), 0),
    )
