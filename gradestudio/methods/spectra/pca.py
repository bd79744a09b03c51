"""Principal component analysis of centred, unscaled spectra, with Hotelling's T² and Q residuals."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.methods.classifiers.core.serialization import Serializable, require_array, require_valid

_MAX_EXACT_SIZE = 128
"""A matrix with more rows and columns than this is first reduced by subspace iteration (Halko et al. 2011)."""
_OVERSAMPLING = 15
_POWER_ITERATIONS = 3
_MIN_VARIANCE_FRACTION = 1e-10
"""A component with a smaller fraction of the total variance is rounding error."""


@dataclass(frozen=True, eq=False)
class PrincipalComponents(Serializable):
    """A fitted PCA. Up to sign, the arrays equal those of scikit-learn's `PCA`."""

    kind = "principal-components"

    mean: Floats
    loadings: Floats
    """Orthonormal rows, shape (components, channels)."""
    variances: Floats
    total_variance: float

    @classmethod
    def fit(cls, x: Floats, max_components: int) -> Self:
        """Fit to the finite `x`, which has at least two rows. There are fewer components if its rank is lower."""
        mean = x.mean(axis=0)
        centred = reduced = x - mean
        if min(x.shape) > max(_MAX_EXACT_SIZE, max_components + _OVERSAMPLING):
            basis = np.random.default_rng(0).standard_normal((x.shape[1], max_components + _OVERSAMPLING))
            for _ in range(_POWER_ITERATIONS):
                reduced = np.linalg.qr(centred @ basis)[0].T @ centred
                basis = np.linalg.qr(reduced.T)[0]
        _, singular_values, loadings = np.linalg.svd(reduced, full_matrices=False)
        variances = singular_values[:max_components] ** 2 / (len(x) - 1)
        total_variance = float(np.vdot(centred, centred)) / (len(x) - 1)
        variances = variances[variances > _MIN_VARIANCE_FRACTION * total_variance]
        loadings = loadings[: len(variances)]
        signs = np.sign(loadings[np.arange(len(loadings)), np.abs(loadings).argmax(axis=1)])
        return cls(mean, loadings * signs[:, None], variances, total_variance)

    def compute_scores(self, x: Floats) -> Floats:
        return (x - self.mean) @ self.loadings.T

    def compute_statistics(self, x: Floats) -> Floats:
        """Return Hotelling's T² and the Q residual of each row of `x`, shape (rows, 2)."""
        residuals = x - self.mean
        scores = residuals @ self.loadings.T
        residuals -= scores @ self.loadings
        return np.array([np.vecdot(scores, scores / self.variances), np.vecdot(residuals, residuals)]).T

    def validate(self) -> None:
        require_array("mean", self.mean, np.float64, None)
        require_array("variances", self.variances, np.float64, None)
        require_array("loadings", self.loadings, np.float64, len(self.variances), len(self.mean))
        require_valid("variances", (self.variances > 0).all())
        require_valid("total_variance", type(self.total_variance) is float)
