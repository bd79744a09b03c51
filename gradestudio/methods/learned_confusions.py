"""The M step of the learned consensus: a multinomial logit mixed model of the experts' confusion matrices.

The logit of expert e's vote v on a sample of true grade t and easiness level l is

    easiness[l] * (profile[t, v] + similarity[t, v] + asymmetry[t, v] + skill[e] * contrast[t, v])
    + preference[v, e] + shift[e] * (v - t) + residual[t, v, e]

All terms but `profile` are normal random effects. `similarity` is symmetric. The variance of `asymmetry` is fixed,
and the others are estimated by empirical Bayes.
Tables have axes (easiness level, true grade, voted grade, expert).
"""

import numpy as np

from gradestudio.core.arrays import Floats

EASINESS_LEVELS = (0.4, 1.6)
_EASINESS = np.reshape(EASINESS_LEVELS, (-1, 1, 1, 1))
_PROFILE_VARIANCE = 9.0
# Small, because correlated errors on ambiguous samples resemble a one-way confusion that the whole panel shares.
_ASYMMETRY_VARIANCE = 0.01
_PRIOR_DEGREES = 4
_MAX_NEWTON_STEP = 1.0
_MIN_CONTRAST_SCALE = 0.3


class _RandomEffect:
    """Zero-mean normal coefficients. Their variance has a scaled inverse chi-squared prior."""

    def __init__(self, shape: tuple[int, ...], prior_variance: float) -> None:
        self.values: Floats = np.zeros(shape)
        self._variance = self._prior_variance = prior_variance

    def update_values(self, gradient: Floats, curvature: Floats) -> Floats:
        """Take one diagonal Newton step on the penalized log-likelihood, and return the step."""
        step: Floats = (gradient - self.values / self._variance) / (curvature + 1 / self._variance)
        self.values += step.clip(-_MAX_NEWTON_STEP, _MAX_NEWTON_STEP, out=step)
        return step

    def update_variance(self, information: Floats, free_fraction: float = 1) -> None:
        """Apply MacKay's update. `free_fraction` of the coefficients are identifiable."""
        degrees = free_fraction * (information / (information + free_fraction / self._variance)).sum()
        sum_of_squares = np.square(self.values).sum()
        self._variance = float((sum_of_squares + _PRIOR_DEGREES * self._prior_variance) / (degrees + _PRIOR_DEGREES))


class ConfusionModel:
    """The parameters of the mixed model, which `update_parameters` improves by one coordinate ascent cycle."""

    def __init__(self, counts: Floats, ordered: bool) -> None:
        """Initialize every expert with the panel's error rates in the expected vote `counts`."""
        n_grades, expert_count = counts.shape[2:]
        grades = np.arange(n_grades)
        offsets = grades - grades[:, None]
        # `profile` has one parameter for each distance between grades; on an unordered scale all distances are 1.
        self._distances = np.abs(offsets) if ordered else np.abs(np.sign(offsets))
        self._offsets = offsets[:, :, None].astype(np.float64) if ordered and n_grades > 2 else None
        cell_counts = np.bincount(self._distances.ravel())
        # The pseudo-votes give an accuracy of about 2/3.
        pseudo_votes = np.append(2, 1 / np.arange(1, len(cell_counts)) ** 2)
        self._prior_profile = np.log(pseudo_votes / cell_counts)
        self._profile = np.log((self._sum_by_distance(counts.sum(axis=(0, 3))) + pseudo_votes) / cell_counts)
        self._profile += (self._prior_profile - self._profile).mean()
        self._similarity = _RandomEffect((n_grades, n_grades), 0.1)
        self._asymmetry = _RandomEffect((n_grades, n_grades), _ASYMMETRY_VARIANCE)
        self._skill = _RandomEffect((expert_count,), 1.5)
        self._shift = _RandomEffect((expert_count,), 0.1)
        self._preference = _RandomEffect((n_grades, expert_count), 0.15)
        self._residual = _RandomEffect((n_grades, n_grades, expert_count), 0.2)
        self._free_fraction = 1 - 1 / n_grades
        self.probabilities = self._compute_probabilities()

    def update_parameters(self, counts: Floats, certainty: float) -> None:
        """Update the parameters and `probabilities` from the expected vote `counts`.

        `certainty`, from 0 to 1, is the fraction of the information that remains when the true grades are latent.
        Without it the variances are underestimated, because expected counts are less dispersed than real ones.
        """
        totals = counts.sum(axis=2, keepdims=True)
        self._update_panel(counts, totals)
        self._update_slope(self._skill, _EASINESS * self._compute_contrast(), counts, totals, certainty)
        if self._offsets is not None:
            self._update_slope(self._shift, self._offsets, counts, totals, certainty)
        for effect, axes in ((self._preference, (0, 1)), (self._residual, (0,))):
            expected = totals * self.probabilities
            information = (expected * (1 - self.probabilities)).sum(axis=axes)
            # Twice the diagonal bounds the softmax Hessian, so the simultaneous steps do not overshoot.
            effect.update_values((counts - expected).sum(axis=axes), 2 * information)
            effect.update_variance(certainty * information, self._free_fraction)
            self.probabilities = self._compute_probabilities()

    def _update_panel(self, counts: Floats, totals: Floats) -> None:
        expected = (totals * self.probabilities).sum(axis=3, keepdims=True)
        gradient = (_EASINESS * (counts.sum(axis=3, keepdims=True) - expected)).sum(axis=(0, 3))
        curvature = (_EASINESS**2 * expected).sum(axis=(0, 3))
        step = self._sum_by_distance(gradient) - (self._profile - self._prior_profile) / _PROFILE_VARIANCE
        step = (step / (self._sum_by_distance(curvature) + 1)).clip(-_MAX_NEWTON_STEP, _MAX_NEWTON_STEP)
        self._profile += step
        gradient -= curvature * step[self._distances]
        is_error = self._distances > 0
        pair_curvature = (curvature + curvature.T) * is_error
        gradient -= curvature * self._similarity.update_values((gradient + gradient.T) * is_error, pair_curvature)
        self._similarity.update_variance(pair_curvature)
        self._asymmetry.update_values(gradient, curvature)
        self.probabilities = self._compute_probabilities()

    def _update_slope(
        self, effect: _RandomEffect, covariate: Floats, counts: Floats, totals: Floats, certainty: float
    ) -> None:
        """Update `effect`, which has one coefficient of `covariate` for each expert."""
        centred = covariate - (self.probabilities * covariate).sum(axis=2, keepdims=True)
        information = (totals * self.probabilities * centred**2).sum(axis=(0, 1, 2))
        effect.update_values((counts * centred).sum(axis=(0, 1, 2)), information)
        effect.update_variance(certainty * information)
        self.probabilities = self._compute_probabilities()

    def _sum_by_distance(self, table: Floats) -> Floats:
        return np.bincount(self._distances.ravel(), table.ravel()).astype(np.float64, copy=False)

    def _compute_contrast(self) -> Floats:
        """Return `profile` scaled to 0 for a correct vote and a mean of -1 for errors."""
        contrast = (self._profile - self._profile[0])[self._distances]
        scale = max(-contrast.sum() / (contrast.size - len(contrast)), _MIN_CONTRAST_SCALE)
        scaled_contrast: Floats = contrast[:, :, None] / scale
        return scaled_contrast

    def _compute_probabilities(self) -> Floats:
        panel = self._profile[self._distances] + self._similarity.values + self._asymmetry.values
        logits: Floats = _EASINESS * (panel[:, :, None] + self._compute_contrast() * self._skill.values)
        logits += self._preference.values + self._residual.values
        if self._offsets is not None:
            logits += self._offsets * self._shift.values
        logits -= logits.max(axis=2, keepdims=True)
        probabilities = np.exp(logits, out=logits)
        probabilities /= probabilities.sum(axis=2, keepdims=True)
        return probabilities
