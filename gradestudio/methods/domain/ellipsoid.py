"""A novelty bound from the correlations of the features, modelled by probabilistic PCA (Tipping and Bishop 1999)."""

from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.methods.classifiers.core.blas import single_threaded_blas
from gradestudio.methods.classifiers.core.serialization import require_array, require_indices, require_valid
from gradestudio.methods.domain.applicability import NoveltyBound, assign_folds
from gradestudio.methods.domain.kernels import flag_exceedances, standardize_rows

_BLOCK_CELLS = 2**14
_MAX_DENSE_COLUMNS = 32
_MAX_COMPONENTS = 16
"""The number of principal components if there are more than `_MAX_DENSE_COLUMNS` columns."""
_SAMPLES_PER_COMPONENT = 5
_MIN_VARIANCE = 1e-3
"""The floor of a component's variance, on standardized features. It tolerates rounding of derived features."""
_SKEW_RATIO = 8.0
"""A non-negative feature is log-transformed if its 99th percentile exceeds this multiple of its median."""
_INLIER_FRACTION = 0.999
_SAFETY_FACTOR = 2.0
_SMALL_SAMPLE_SIZE = 100
_MIN_RESIDUAL_Z_SCORE = 4.0


@dataclass(frozen=True, eq=False)
class EllipsoidBound(NoveltyBound):
    """Bounds a sample's Mahalanobis distance, and the residual of each feature's regression on the others.

    It accepts a sample in which one of `columns` is missing.
    """

    kind = "ellipsoid"

    columns: Ints
    log_offsets: Floats
    """For each of `columns`, the `c` of the transform `log(x + c)`, or 0 for no transform."""
    means: Floats
    scales: Floats
    components: Floats
    """Orthonormal rows, shape (components, columns)."""
    variances: Floats
    residual_variance: float
    """The variance in each direction that is orthogonal to `components`."""
    max_residuals: Floats
    """For each of `columns`, the threshold on the magnitude of `compute_residuals`."""
    max_squared_distance: float

    @classmethod
    def fit(cls, x: Floats, columns: Ints, units: Ints) -> Self:
        """Fit to the rows of `x`, which have all `columns`. Thresholds are cross-validated, with `units` unsplit."""
        log_offsets = np.array([_select_log_offset(x[:, column]) for column in columns])
        folds = assign_folds(units)
        residuals, distances = np.empty((len(x), len(columns))), np.empty(len(x))
        for fold in range(folds.max() + 1):
            bound = cls._fit_shape(x[folds != fold], columns, log_offsets)
            residuals[folds == fold], distances[folds == fold] = bound.compute_residuals(x[folds == fold])
        factor = _SAFETY_FACTOR * (1 + (_SMALL_SAMPLE_SIZE + len(columns)) / len(x))
        extreme_residuals = np.quantile(np.abs(residuals), _INLIER_FRACTION, axis=0, method="higher")
        return replace(
            cls._fit_shape(x, columns, log_offsets),
            max_residuals=factor * np.maximum(extreme_residuals, _MIN_RESIDUAL_Z_SCORE),
            max_squared_distance=factor * float(np.quantile(distances, _INLIER_FRACTION, method="higher")),
        )

    @classmethod
    def _fit_shape(cls, x: Floats, columns: Ints, log_offsets: Floats) -> Self:
        """Return a bound without thresholds."""
        values, is_skewed = x[:, columns], log_offsets > 0
        values[:, is_skewed] = np.log(values[:, is_skewed] + log_offsets[is_skewed])
        means, spreads = values.mean(axis=0), values.std(axis=0)
        scales = np.where((np.ptp(values, axis=0) > 0) & (spreads > 0), spreads, np.inf)
        z = (values - means) / scales
        max_count = len(columns) if len(columns) <= _MAX_DENSE_COLUMNS else _MAX_COMPONENTS
        count = min(max_count, max(len(x) // _SAMPLES_PER_COMPONENT, 1))
        variances, components = _compute_principal_components(z, count)
        remainder = (np.square(z).sum() / len(z) - variances.sum()) / max(len(columns) - count, 1)
        return cls(
            n_features=x.shape[1],
            columns=columns,
            log_offsets=log_offsets,
            means=means,
            scales=scales,
            components=components,
            variances=np.maximum(variances, _MIN_VARIANCE),
            residual_variance=max(float(remainder), _MIN_VARIANCE),
            max_residuals=np.full(len(columns), np.inf),
            max_squared_distance=np.inf,
        )

    def detect_novel(self, x: Floats) -> Bools:
        is_novel, block_rows = np.empty(len(x), dtype=bool), max(_BLOCK_CELLS // len(self.columns), 64)
        with single_threaded_blas if len(x) > block_rows else nullcontext():
            for start in range(0, len(x), block_rows):
                stop = min(start + block_rows, len(x))
                z, gradients = self._compute_gradients(x, start, stop)
                flag_exceedances(z, gradients, self._max_gradients, self.max_squared_distance, is_novel[start:stop])
        return is_novel

    def find_responsible_features(self, x: Floats) -> Ints:
        """Return the feature whose correction alone would reduce each row's distance most."""
        return self.columns[np.abs(self.compute_residuals(x)[0]).argmax(axis=1)]

    def compute_residuals(self, x: Floats) -> tuple[Floats, Floats]:
        """Return the standardized residual of each column given the others, and each row's squared distance."""
        z, gradients = self._compute_gradients(x, 0, len(x))
        return gradients.T / self._gradient_spreads, np.einsum("fs,fs->s", z, gradients, dtype=np.float64)

    def _compute_gradients(self, x: Floats, start: int, stop: int) -> tuple[Array, Array]:
        """Return the standardized `x[start:stop]` and its product with the precision matrix, both transposed."""
        z = standardize_rows(x, start, stop, self.columns, self.log_offsets, self.means, self.scales)
        if self._dense_precision is not None:
            return z, self._dense_precision @ z
        weighted_components, components = self._precision_factors
        gradients = weighted_components.T @ (components @ z)
        gradients += z * np.float32(1 / self.residual_variance)
        return z, gradients

    @cached_property
    def _precision_factors(self) -> tuple[Array, Array]:
        """Matrices `a` and `b` such that the precision matrix is `a.T @ b + identity / residual_variance`."""
        weights = 1 / self.variances - 1 / self.residual_variance
        return (self.components * weights[:, None]).astype(np.float32), self.components.astype(np.float32)

    @cached_property
    def _dense_precision(self) -> Array | None:
        """The precision matrix if `components` span all columns, or else None."""
        if len(self.components) < len(self.columns):
            return None
        return np.asarray((self.components.T / self.variances) @ self.components, dtype=np.float32)

    @cached_property
    def _gradient_spreads(self) -> Floats:
        """The square roots of the precision matrix's diagonal."""
        squares = np.square(self.components)
        return np.asarray(np.sqrt(1 / self.variances @ squares + (1 - squares.sum(axis=0)) / self.residual_variance))

    @cached_property
    def _max_gradients(self) -> Array:
        return (self.max_residuals * self._gradient_spreads).astype(np.float32)

    def validate(self) -> None:
        require_valid("n_features", type(self.n_features) is int)
        require_array("columns", self.columns, np.int64, None)
        require_valid("columns", len(self.columns))
        require_indices("columns", self.columns, self.n_features)
        for name in "log_offsets", "means", "scales", "max_residuals":
            require_array(name, getattr(self, name), np.float64, len(self.columns), finite=name != "scales")
        require_array("variances", self.variances, np.float64, None)
        require_array("components", self.components, np.float64, len(self.variances), len(self.columns))
        require_valid("scales", (self.scales > 0).all() and (self.log_offsets >= 0).all())
        require_valid("residual_variance", type(self.residual_variance) is float and self.residual_variance > 0)
        require_valid("variances", (self.variances > 0).all())
        require_valid("max_squared_distance", type(self.max_squared_distance) is float)


def _select_log_offset(values: Floats) -> float:
    positive_values = values[values > 0]
    if values.min() < 0 or not len(positive_values):
        return 0.0
    low, median, high = np.quantile(positive_values, (0.01, 0.5, 0.99))
    return float(low) if high > _SKEW_RATIO * median else 0.0


def _compute_principal_components(z: Floats, count: int) -> tuple[Floats, Floats]:
    """Return the `count` largest variances of the centred `z`, and their directions as rows."""
    if len(z) < z.shape[1]:
        _, singular_values, directions = np.linalg.svd(z, full_matrices=False)
        return singular_values[:count] ** 2 / len(z), directions[:count].copy()
    variances, directions = np.linalg.eigh(z.T @ z / len(z))
    return variances[::-1][:count], directions.T[::-1][:count].copy()
