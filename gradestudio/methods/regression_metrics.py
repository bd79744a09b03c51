"""The figures of merit of a calibration: RMSE, bias, SEP, R², RPD and the coverage of its intervals."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Bools, Floats

GROSS_ERROR_RATIO = 6.0
"""An error above this multiple of the 90th percentile is gross: ten standard deviations if errors are normal."""


class RegressionMetrics(NamedTuple):
    """A figure that is undefined is NaN."""

    sample_count: int
    rmse: float
    bias: float
    """The mean of predicted minus reference."""
    sep: float
    """The standard deviation of the errors, which excludes the bias."""
    r_squared: float
    rpd: float
    """The standard deviation of the reference values divided by `sep` (Williams 1987)."""
    coverage: float
    """The fraction of the reference values inside their prediction intervals."""


def compute_regression_metrics(reference: Floats, predictions: Floats) -> RegressionMetrics:
    """Return the metrics of `predictions`, shape (repeats, samples, 3): values and their bounds, NaN if absent."""
    is_valid = ~np.isnan(predictions[..., 0])
    if not (sample_count := int(is_valid.any(axis=0).sum())):
        return RegressionMetrics(0, *[np.nan] * 6)
    reference, (values, low, high) = np.broadcast_to(reference, is_valid.shape)[is_valid], predictions[is_valid].T
    errors = values - reference
    squared_error, spread, error_spread = float(np.mean(errors**2)), float(reference.std()), float(errors.std())
    return RegressionMetrics(
        sample_count=sample_count,
        rmse=squared_error**0.5,
        bias=float(errors.mean()),
        sep=error_spread * (sample_count / (sample_count - 1)) ** 0.5 if sample_count > 1 else np.nan,
        r_squared=1 - squared_error / spread**2 if spread else np.nan,
        rpd=spread / error_spread if spread and error_spread else np.nan,
        coverage=float(np.mean((reference >= low) & (reference <= high))),
    )


def detect_gross_errors(errors: Floats, ratio: float = GROSS_ERROR_RATIO) -> Bools:
    """Return a mask of the `errors` above `ratio` times their 90th percentile, if they dominate the squared error."""
    sizes = np.abs(errors)
    is_large = sizes > ratio * np.quantile(sizes, 0.9, method="lower")
    return np.asarray(is_large & (np.square(sizes[is_large]).sum() > np.square(sizes[~is_large]).sum()))
