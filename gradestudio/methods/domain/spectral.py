"""The applicability domain of one spectrum: Hotelling's T² and Q residuals, and checks for instrument faults."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.methods.classifiers.core.blas import single_threaded_blas
from gradestudio.methods.classifiers.core.serialization import require_array, require_indices, require_valid
from gradestudio.methods.domain.applicability import NoveltyBound, assign_folds
from gradestudio.methods.domain.violations import Violations, WithholdingCause
from gradestudio.methods.feature_blocks import FeatureBlock
from gradestudio.methods.spectra.filters import interpolate_missing
from gradestudio.methods.spectra.pca import PrincipalComponents

MIN_CHANNELS = 8
_MIN_SAMPLES = 8
_MAX_COMPONENTS = 15
_SIZE_PER_COMPONENT = 4
"""There are at least this many samples, and this many channels, for each component."""
_LIMIT_QUANTILE = 0.99
_SAFETY_FACTOR = 5.0
"""The ratio of the withholding limits to the `_LIMIT_QUANTILE` of the cross-validated T² and Q."""
_SMALL_SAMPLE_SIZE = 20
_GROSS_OUTLIER_RATIO = 20.0
"""A training spectrum is left out of the fit if its T² or Q exceeds this multiple of the 90th percentile."""
_MIN_RESIDUAL_FRACTION = 1e-8
"""The floor of Q's limit, as a fraction of the total variance. It tolerates rounding of noiseless spectra."""
_MIN_GAP_FRACTION, _MAX_GAP_FRACTION = 0.05, 0.25
_AMPLITUDE_MARGIN = 3.0
_FLAT_AMPLITUDE_RATIO = 50.0
_MAX_SHIFT = 32
_MISALIGNMENT_RATIO = 5.0
"""A spectrum is misaligned if shifting or reversing it divides its Q by at least this."""
_MAX_VALUE = 1e100
_BLOCK_CELLS = 2**18


@dataclass(frozen=True, eq=False)
class SpectralBound(NoveltyBound):
    """Bounds T² and Q of the raw spectrum in `columns`. Preprocessing would hide a wrong unit or a saturation."""

    kind = "spectral-bound"

    columns: Ints
    positions: Floats
    pca: PrincipalComponents
    warning_limits: Floats
    """The T² and the Q that at most about 1% of ordinary spectra exceed, new or in training."""
    limits: Floats
    """A spectrum with a larger T² or Q is withheld."""
    amplitude_range: Floats
    """The plausible standard deviations of a spectrum over its channels."""
    max_plateau_length: int
    """The most channels that may equal a spectrum's maximum."""
    max_gap_count: int

    @classmethod
    def fit(cls, x: Floats, block: FeatureBlock, units: Ints) -> Self | None:
        """Fit to the spectrum `block` of `x`; return None if too few spectra or channels are usable.

        The limits are cross-validated, with `units` unsplit. Faulty training spectra are left out.
        """
        is_missing = np.isnan(x[:, block.features])
        is_missing = is_missing[~is_missing.all(axis=1)]
        is_used = 2 * is_missing.sum(axis=0) < len(is_missing)
        columns, positions = block.features[is_used].astype(np.int64), block.positions[is_used]
        if len(columns) < MIN_CHANNELS:
            return None
        gap_fraction = np.quantile(is_missing[:, is_used].mean(axis=1), _LIMIT_QUANTILE, method="lower")
        max_gap_count = int(len(columns) * np.clip(gap_fraction, _MIN_GAP_FRACTION, _MAX_GAP_FRACTION))
        spectra = _take_channels(x, columns)
        is_complete = np.isnan(spectra).sum(axis=1) <= max_gap_count
        if is_complete.sum() < _MIN_SAMPLES:
            return None
        plateau_lengths = _measure_plateaus(spectra[is_complete])
        max_plateau_length = 3 * int(np.quantile(plateau_lengths, 0.9, method="higher")) + 2
        spectra, units = interpolate_missing(spectra[is_complete], positions), units[is_complete]
        amplitudes = spectra.std(axis=1)
        is_valid = (plateau_lengths <= max_plateau_length) & (
            amplitudes > np.median(amplitudes) / _FLAT_AMPLITUDE_RATIO
        )
        if is_valid.sum() < _MIN_SAMPLES or not np.ptp(spectra[is_valid], axis=0).any():
            return None
        spectra, units = spectra[is_valid], units[is_valid]
        component_count = min(_MAX_COMPONENTS, min(spectra.shape) // _SIZE_PER_COMPONENT)
        statistics = _cross_validate(spectra, units, component_count)
        is_inlier = (statistics <= _GROSS_OUTLIER_RATIO * np.quantile(statistics, 0.9, axis=0)).all(axis=1)
        if not is_inlier.all():
            spectra, units = spectra[is_inlier], units[is_inlier]
            statistics = _cross_validate(spectra, units, component_count)
        pca, amplitudes = PrincipalComponents.fit(spectra, component_count), spectra.std(axis=1)
        floors = len(pca.variances), _MIN_RESIDUAL_FRACTION * pca.total_variance
        # Components that fit noise give the training spectra a larger T² than new ones.
        quantiles = np.quantile([statistics, pca.compute_statistics(spectra)], _LIMIT_QUANTILE, axis=1)
        warning_limits = np.maximum(quantiles.max(axis=0), floors)
        return cls(
            n_features=x.shape[1],
            columns=columns,
            positions=positions,
            pca=pca,
            warning_limits=warning_limits,
            limits=warning_limits * _SAFETY_FACTOR * (1 + _SMALL_SAMPLE_SIZE / len(spectra)),
            amplitude_range=np.array([amplitudes.min() / _AMPLITUDE_MARGIN, amplitudes.max() * _AMPLITUDE_MARGIN]),
            max_plateau_length=max_plateau_length,
            max_gap_count=max_gap_count,
        )

    def transfer_to_instrument(self, x: Floats) -> Self:
        """Return the bound for another instrument, on which the at least three standards `x` were measured.

        The standards' mean becomes the centre, and the limits widen to their leave-one-out statistics if necessary.
        """
        spectra = self._extract_spectra(x)
        amplitudes, pca = spectra.std(axis=1), replace(self.pca, mean=spectra.mean(axis=0))
        extremes = pca.compute_statistics(spectra).max(axis=0) * (len(x) / (len(x) - 1)) ** 2
        return replace(
            self,
            pca=pca,
            warning_limits=np.maximum(self.warning_limits, extremes),
            limits=np.maximum(self.limits, _SAFETY_FACTOR * (1 + _SMALL_SAMPLE_SIZE / len(x)) * extremes),
            amplitude_range=np.array(
                [
                    min(self.amplitude_range[0], amplitudes.min() / _AMPLITUDE_MARGIN),
                    max(self.amplitude_range[1], amplitudes.max() * _AMPLITUDE_MARGIN),
                ]
            ),
        )

    def compute_statistics(self, x: Floats) -> Floats:
        """Return T² and Q of each row of the feature matrix `x`, shape (rows, 2); NaN for an empty spectrum."""
        return self.pca.compute_statistics(self._extract_spectra(x))

    def compute_median_residuals(self, x: Floats) -> Floats:
        """Return Q of each row of `x` around the rows' median residual, which removes an instrument's offset."""
        spectra = self._extract_spectra(x)
        residuals = spectra - spectra @ self.pca.loadings.T @ self.pca.loadings
        return np.asarray(np.square(residuals - np.median(residuals, axis=0)).sum(axis=1))

    def find_causes(self, x: Floats) -> Ints:
        """Return the `WithholdingCause` of each row of the feature matrix `x`."""
        if len(x) == 1:  # The usual case on a sorter.
            return self._find_block_causes(x)
        causes, block_rows = np.zeros(len(x), np.int8), max(_BLOCK_CELLS // len(self.columns), 1)
        with single_threaded_blas:
            for start in range(0, len(x), block_rows):
                causes[start : start + block_rows] = self._find_block_causes(x[start : start + block_rows])
        return causes

    def record_violations(self, x: Floats, violations: Violations) -> None:
        causes = self.find_causes(x)
        for cause in set(causes.tolist()) - {WithholdingCause.NONE}:
            rows = np.flatnonzero(causes == cause)
            violations.record_cause(rows, WithholdingCause(cause), self.find_responsible_features(x[rows]))

    def detect_novel(self, x: Floats) -> Bools:
        return np.asarray(self.find_causes(x) != WithholdingCause.NONE)

    def find_responsible_features(self, x: Floats) -> Ints:
        """Return each row's first missing channel, or else the first channel."""
        return self.columns[np.isnan(x[:, self.columns]).argmax(axis=1)]

    def _extract_spectra(self, x: Floats) -> Floats:
        return interpolate_missing(_take_channels(x, self.columns), self.positions)

    def _find_block_causes(self, x: Floats) -> Ints:
        raw_spectra = _take_channels(x, self.columns)
        gap_counts = np.isnan(raw_spectra).sum(axis=1)
        spectra = interpolate_missing(raw_spectra, self.positions) if gap_counts.any() else raw_spectra
        t_squared, q_residuals = self.pca.compute_statistics(spectra).T
        deviations = spectra - spectra.sum(axis=1, keepdims=True) / len(self.columns)
        amplitudes = np.sqrt(np.vecdot(deviations, deviations) / len(self.columns))
        causes = np.zeros(len(x), np.int8)
        # A later assignment is the more specific cause.
        causes[amplitudes > self.amplitude_range[1]] = WithholdingCause.SPECTRUM_TOO_STRONG
        causes[_measure_plateaus(raw_spectra) > self.max_plateau_length] = WithholdingCause.SPECTRUM_SATURATED
        causes[amplitudes < self.amplitude_range[0]] = WithholdingCause.SPECTRUM_FLAT
        causes[gap_counts > self.max_gap_count] = WithholdingCause.SPECTRUM_INCOMPLETE
        is_suspect = (q_residuals > self.warning_limits[1]) | (t_squared > self.limits[0])
        for row in (is_suspect & (causes == 0)).nonzero()[0]:
            causes[row] = self._classify_suspect(spectra[row], t_squared[row], q_residuals[row])
        return causes

    def _classify_suspect(self, spectrum: Floats, t_squared: float, q_residual: float) -> WithholdingCause:
        if q_residual > self.warning_limits[1] and (cause := self._detect_misalignment(spectrum)):
            return cause
        if q_residual > self.limits[1]:
            return WithholdingCause.SPECTRUM_Q
        return WithholdingCause.SPECTRUM_T2 if t_squared > self.limits[0] else WithholdingCause.NONE

    def _detect_misalignment(self, spectrum: Floats) -> WithholdingCause:
        """Return whether `spectrum` fits much better if it is reversed, or shifted by whole channels."""
        margin, basis = self._inner_basis
        mean, residuals = self.pca.mean[margin:-margin], np.empty((2 * margin + 2, len(basis)))
        np.subtract(sliding_window_view(spectrum, len(basis)), mean, out=residuals[:-1])
        residuals[-1] = spectrum[::-1][margin:-margin] - mean
        scores = residuals @ basis
        squares = np.abs(np.vecdot(residuals, residuals) - np.vecdot(scores, scores))
        if _MISALIGNMENT_RATIO * squares.min() >= squares[margin]:
            return WithholdingCause.NONE
        is_reversed = squares.argmin() == len(squares) - 1
        return WithholdingCause.SPECTRUM_REVERSED if is_reversed else WithholdingCause.SPECTRUM_SHIFTED

    @cached_property
    def _inner_basis(self) -> tuple[int, Floats]:
        """The largest tested shift, and an orthonormal basis of the loadings without that many channels at each end."""
        margin = min(len(self.columns) // MIN_CHANNELS, _MAX_SHIFT)
        return margin, np.linalg.qr(self.pca.loadings.T[margin:-margin])[0]

    def validate(self) -> None:
        for name in "n_features", "max_plateau_length", "max_gap_count":
            require_valid(name, type(getattr(self, name)) is int)
        require_valid("pca", isinstance(self.pca, PrincipalComponents) and len(self.pca.mean) >= MIN_CHANNELS)
        require_array("columns", self.columns, np.int64, len(self.pca.mean))
        require_indices("columns", self.columns, self.n_features)
        require_array("positions", self.positions, np.float64, len(self.columns))
        for name in "warning_limits", "limits", "amplitude_range":
            require_array(name, getattr(self, name), np.float64, 2)


def _take_channels(x: Floats, columns: Ints) -> Floats:
    """Return a copy of the `columns` of `x`, clipped so that their squares are finite."""
    spectra = np.ascontiguousarray(x[:, columns]) if len(x) > 1 else x.take(columns, axis=1)
    return np.asarray(np.maximum(np.minimum(spectra, _MAX_VALUE, out=spectra), -_MAX_VALUE, out=spectra))


def _measure_plateaus(spectra: Floats) -> Ints:
    """Return how many channels of each spectrum equal its maximum."""
    return np.asarray((spectra == np.fmax.reduce(spectra, axis=1, keepdims=True)).sum(axis=1))


def _cross_validate(spectra: Floats, units: Ints, component_count: int) -> Floats:
    statistics, folds = np.empty((len(spectra), 2)), assign_folds(units)
    for fold in np.unique(folds):
        pca = PrincipalComponents.fit(spectra[folds != fold], component_count)
        statistics[folds == fold] = pca.compute_statistics(spectra[folds == fold])
    return statistics
