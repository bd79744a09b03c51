"""Detection of an incoming grade mix at which a bin exceeds its limit.

The frequencies of a model's outcomes are linear in the true mix, through the cross-validated confusion matrix (Lipton,
Wang and Smola 2018, "Detecting and correcting for label shift with black box predictors"). A regularized linear
estimator inverts that relation, so that a nearly singular matrix gives the validated mix and not noise.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.limits.limit import BinLimit

_PRIOR_VARIANCE = 0.1
"""The prior variance of each grade's incoming fraction."""
_PSEUDO_COUNT = 0.5
_OVERRULE_LOGIT_SPREAD = 0.3
"""How much the rate at which bin rules overrule a grade differs between the fold models and the final model.

It depends on the fitted softmax temperature, whereas the most probable grade does not.
"""


class MixShift(NamedTuple):
    """A limit that does not hold at the estimated incoming mix."""

    limit: BinLimit
    share: float
    """The estimated nonconforming fraction of the limit's bin."""
    mix: Floats
    """The estimated incoming fraction of each true grade."""
    sample_count: int


def encode_outcomes(most_probable: Ints, assigned: Ints) -> Ints:
    """Return twice the `most_probable` grade of each sample, plus 1 if it was not the `assigned` one."""
    return np.asarray(2 * most_probable + (assigned != most_probable))


class MixShiftTest:
    """Tests counts of outcomes, as from `encode_outcomes`, against `limits`, which were proven at `mix`.

    `outcome_counts[actual, outcome]` and `bin_counts[actual, assigned]` come from cross-validation.
    """

    def __init__(
        self, outcome_counts: Ints, bin_counts: Ints, mix: Floats, limits: Sequence[BinLimit], ordered: bool
    ) -> None:
        grade_counts = outcome_counts.sum(axis=1)
        is_present = grade_counts > 0
        self._rates = outcome_counts / np.maximum(grade_counts, 1)[:, None]
        self._bin_rates = bin_counts / np.maximum(grade_counts, 1)[:, None]
        self._mix, self._limits = mix, limits
        self._is_nonconforming = [limit.get_nonconforming_mask(len(mix), ordered) for limit in limits]
        self._prior = _PRIOR_VARIANCE * (np.diag(is_present) - np.outer(is_present, is_present) / is_present.sum())
        sampling_covariance = sum(
            fraction**2 * _compute_frequency_covariance(row) / row.sum()
            for fraction, row in zip(mix[is_present], outcome_counts[is_present], strict=True)
        )
        kept, overruled = (mix @ self._rates).reshape(-1, 2).T
        spreads = _OVERRULE_LOGIT_SPREAD * kept * overruled / np.maximum(kept + overruled, 1e-12)
        # The final model is another draw than the fold models, which doubles the sampling covariance.
        self._validation_covariance = 2 * sampling_covariance + np.kron(np.diag(spreads**2), [[1, -1], [-1, 1]])

    def find_shift(self, counts: Ints, z_score: float) -> MixShift | None:
        """Return the first limit that is exceeded at a mix more than `z_score` standard errors from the validated one.

        `counts` has one element per outcome.
        """
        if not (sample_count := int(counts.sum())):
            return None
        expected = self._mix @ self._rates
        # Pooling the observed and expected frequencies keeps the variance of a rare outcome from being understated.
        pooled_counts = (counts + sample_count * expected) / 2
        noise = self._validation_covariance + _compute_frequency_covariance(pooled_counts) / sample_count
        covariance = self._prior @ self._rates
        # Frequencies sum to 1, so the system is singular along the all-ones vector. Adding 1 removes that.
        gain = np.linalg.solve(self._rates.T @ covariance + noise + 1, covariance.T).T
        change = gain @ (counts / sample_count - expected)
        mix = np.maximum(self._mix + change, 0)
        mix /= mix.sum()
        for limit, is_nonconforming in zip(self._limits, self._is_nonconforming, strict=True):
            bin_rates = self._bin_rates[:, limit.grade]
            excess = bin_rates * (is_nonconforming - limit.share)
            direction = excess @ gain
            if mix @ excess > 0 and excess @ change > z_score * abs(float(direction @ noise @ direction)) ** 0.5:
                return MixShift(
                    limit, float((mix * bin_rates) @ is_nonconforming / (mix @ bin_rates)), mix, sample_count
                )
        return None


def _compute_frequency_covariance(counts: Floats | Ints) -> Floats:
    """Return the covariance matrix of one multinomial draw with the smoothed frequencies of `counts`."""
    frequencies = (counts + _PSEUDO_COUNT) / (counts + _PSEUDO_COUNT).sum()
    return np.asarray(np.diag(frequencies) - np.outer(frequencies, frequencies))
