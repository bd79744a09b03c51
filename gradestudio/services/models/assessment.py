"""The result of grading samples: each one's grade, its best guess, and the reason if it is withheld."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_exact_percent, format_measurement, round_significant
from gradestudio.methods.domain.applicability import ApplicabilityDomain
from gradestudio.methods.domain.violations import NO_FEATURE, SPECTRUM_CAUSES, Violations, WithholdingCause
from gradestudio.methods.limits.bins import WITHHELD
from gradestudio.services.models.card import ModelCard
from gradestudio.services.models.features import LevelNames

_BOUND_DIGITS = 4


@dataclass(frozen=True, eq=False)
class Assessment:
    """The result of `Model.assess_array` for the feature matrix `x`. Grades are indices into `card.grades`."""

    card: ModelCard
    domain: ApplicabilityDomain
    x: Floats
    level_names: LevelNames
    most_probable: Ints
    """The classifier's own grade of each sample, before limits."""
    best_guesses: Ints
    """The grade of each sample, or the one that it would get if it were not withheld."""
    best_guess_confidence: Floats
    violations: Violations

    @cached_property
    def grades(self) -> Ints:
        """The grade of each sample, or `WITHHELD`."""
        return np.where(self.violations.causes, WITHHELD, self.best_guesses)

    @cached_property
    def confidence(self) -> Floats:
        """The probability of each of `grades`; NaN for a withheld sample."""
        return np.where(self.violations.causes, np.nan, self.best_guess_confidence)

    def get_cause(self, row: int) -> WithholdingCause:
        return WithholdingCause(int(self.violations.causes[row]))

    def encode_reasons(self) -> tuple[Ints, tuple[str, ...]]:
        """Return each sample's index into the returned reasons; -1 for a sample that has a grade."""
        rows, indices = np.flatnonzero(self.violations.causes), np.full(len(self.x), -1)
        causes, features = self.violations.causes[rows], self.violations.features[rows]
        # These keys determine the text, which is formatted once per distinct key. A missing value gives the gap count.
        values = np.where(features == NO_FEATURE, 0, self.x[rows, features])
        is_missing = np.isnan(values)
        values[is_missing] = np.isnan(self.x[rows[is_missing]]).sum(axis=1)
        keys = zip(
            *(array.tolist() for array in (causes, features, self.best_guesses[rows], is_missing, values)), strict=True
        )
        first_rows: dict[object, int] = {}
        representatives = [first_rows.setdefault(key, row) for key, row in zip(keys, rows.tolist(), strict=True)]
        indices[rows] = np.searchsorted(list(first_rows.values()), representatives)
        return indices, tuple(map(self.format_reason, first_rows.values()))

    def format_reason(self, row: int) -> str:
        """Return why the sample at `row` is withheld, naming the feature and its value, or "" if it has a grade."""
        cause, index = self.get_cause(row), int(self.violations.features[row])
        if cause in SPECTRUM_CAUSES:
            return describe_spectrum_cause(cause)
        if index != NO_FEATURE:
            return self._format_feature_reason(row, cause, index)
        match cause:
            case WithholdingCause.NOVEL:
                return tr("The sample is unlike all training samples.")
            case WithholdingCause.UNSUPPORTED:
                return tr("No training sample votes for it.")
            case WithholdingCause.LOW_CONFIDENCE:
                return tr("The confidence is below {least}.", least=format_exact_percent(self.card.min_confidence))
            case WithholdingCause.LIMIT:
                return tr("Too uncertain for the limit on “{grade}”.", grade=self.card.grades[self.best_guesses[row]])
        return ""

    def _format_feature_reason(self, row: int, cause: WithholdingCause, index: int) -> str:
        name, value = self.card.features[index].name, self._format_value(row, index)
        match cause:
            case WithholdingCause.OUT_OF_RANGE:
                return self._format_range_reason(row, index)
            case WithholdingCause.NOVEL:
                return tr(
                    "“{feature}” is {value}, which does not fit the other measurements.", feature=name, value=value
                )
            case WithholdingCause.UNVALIDATED_GAP if not value:
                return tr(
                    "“{feature}” is blank, and the limit on “{grade}” was not validated with such gaps.",
                    feature=name,
                    grade=self.card.grades[self.best_guesses[row]],
                )
            case WithholdingCause.MOSTLY_MISSING if not value:
                return tr(
                    "{count} of {total} features are blank, among them “{feature}”.",
                    feature=name,
                    count=int(np.isnan(self.x[row]).sum()),
                    total=len(self.card.features),
                )
        return tr("“{feature}” is {value}, which the model never saw.", feature=name, value=value)

    def _format_range_reason(self, row: int, index: int) -> str:
        lower, upper = self.domain.lower[index], self.domain.upper[index]
        name, value = self.card.features[index].name, self._format_value(row, index)
        if lower <= self.x[row, index] <= upper:
            return tr("“{feature}” is {value}, far smaller than in training.", feature=name, value=value)
        return tr(
            "“{feature}” is {value}, outside the plausible range of {low} to {high}.",
            feature=name,
            value=value,
            low=_format_bound(lower),
            high=_format_bound(upper),
        )

    def _format_value(self, row: int, index: int) -> str:
        """Return the cell of `x` with its unit, or the name of its unseen level, or "" if it is missing."""
        feature, value = self.card.features[index], float(self.x[row, index])
        if np.isnan(value):
            return ""
        if feature.levels is None:
            return f"{format_measurement(value)} {feature.unit}".rstrip()
        if value < len(feature.levels):
            return tr("“{grade}”", grade=feature.levels[int(value)])
        if names := self.level_names.get(index):
            return tr("“{grade}”", grade=names[int(value) - len(feature.levels)])
        return tr("a new category")


def describe_spectrum_cause(cause: WithholdingCause) -> str:
    """Return the reason for one of `SPECTRUM_CAUSES`."""
    return {
        WithholdingCause.SPECTRUM_INCOMPLETE: tr("Too many channels of the spectrum are missing."),
        WithholdingCause.SPECTRUM_FLAT: tr("The spectrum is flat, or in another unit: it varies far too little."),
        WithholdingCause.SPECTRUM_SATURATED: tr("The spectrum is saturated: many channels equal its maximum."),
        WithholdingCause.SPECTRUM_TOO_STRONG: tr("The spectrum varies far too much. It may be in another unit."),
        WithholdingCause.SPECTRUM_REVERSED: tr("The axis of the spectrum is reversed."),
        WithholdingCause.SPECTRUM_SHIFTED: tr("The spectrum is shifted along its axis."),
        WithholdingCause.SPECTRUM_Q: tr("The spectrum's shape is unlike the training spectra: Q is above its limit."),
        WithholdingCause.SPECTRUM_T2: tr("The spectrum is far from the training spectra: T² is above its limit."),
    }[cause]


def _format_bound(bound: float) -> str:
    """Round `bound` to `_BOUND_DIGITS` significant digits, without an exponent for magnitudes below 1e8."""
    return format_measurement(round_significant(bound, _BOUND_DIGITS))
