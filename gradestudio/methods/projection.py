"""Plot data for features: a two-dimensional PCA projection and per-grade histograms.

The PCA is not scikit-learn's because it works in blocks: it can be cancelled, never copies the table, and avoids
importing scikit-learn. `benchmark_projection` in tests/benchmarks compares the two.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.blas import single_threaded_blas

_BLOCK_CELLS = 1 << 16  # a block of this size fits in the CPU cache
_MIN_BLOCK_SIZE = 256  # rows or columns; matrix products are inefficient below this
_MAX_LEVELS = 32  # rarer levels of a categorical feature share one column
_MAX_DENSE_EIGEN_SIZE = 400  # above this, a full `eigh` costs more than importing SciPy
_MAX_BINS = 60
_FENCE_IQR_FACTOR = 3.0  # Tukey's "far out" fence, in interquartile ranges
_MIN_SAMPLES_FOR_FENCES = 5


@dataclass(frozen=True, eq=False)
class Projection:
    """Result of `principal_components`.

    Attributes
    ----------
    coordinates : ndarray of shape (n_samples, 2)
        Scores of each sample on the first two components.
    explained : ndarray of shape (2,)
        Fraction of the total variance on each component; NaN if no feature varies.
    """

    coordinates: Floats
    explained: Floats


@dataclass(frozen=True, eq=False)
class Distribution:
    """Result of `distribution_by_grade`.

    Arrays have one row per grade and a last row for ungraded samples, so grade -1 indexes it.

    Attributes
    ----------
    edges : ndarray of shape (n_bins + 1,) or None
        Bin edges; a bin includes its left edge. None for a categorical feature, whose bins are
        its levels.
    counts : ndarray of shape (n_grades + 1, n_bins)
        Number of samples in each bin.
    below, above : ndarray of shape (n_grades + 1,)
        Number of outliers left of the first edge and right of the last edge.
    missing : ndarray of shape (n_grades + 1,)
        Number of missing values.
    quartiles : ndarray of shape (n_grades + 1, 3)
        Quartiles, outliers included; NaN for a categorical feature or an empty row.
    """

    edges: Floats | None
    counts: Ints
    below: Ints
    above: Ints
    missing: Ints
    quartiles: Floats


@single_threaded_blas
def principal_components(x: Floats, levels: Sequence[int] | Ints, work: TaskContext = DEFAULT_CONTEXT) -> Projection:
    """Project samples onto the first two principal components of the standardized features.

    Parameters
    ----------
    x : ndarray of shape (n_samples, n_features)
        Feature values; NaN is missing. Each feature is scaled to a variance of 1.
    levels : sequence of int of length n_features
        0 for a numeric feature, whose missing values are imputed with its median. Otherwise the
        number of levels of a categorical feature stored as codes. It is one-hot encoded, and a
        missing value is zero in every column.
    work : TaskContext, optional
        Receives progress and signals cancellation.

    Returns
    -------
    Projection
        The coordinates and the explained variance ratios.

    Raises
    ------
    DataError
        If `x` contains an infinite value.
    """
    design = _DesignMatrix(x, np.asarray(levels, dtype=np.intp))
    if not design.features.size:
        return Projection(np.zeros((len(x), 2)), np.full(2, np.nan))
    solve = _solve_from_covariance if design.widths.sum() <= len(x) else _solve_from_gram_matrix
    coordinates, loadings, variances = solve(design, work)
    # The sign of a component is arbitrary: make its first largest loading positive.
    magnitudes = np.abs(loadings)
    leading = np.argmax(magnitudes >= magnitudes.max(axis=0) * (1 - 1e-6), axis=0)
    coordinates *= np.where(loadings[leading, [0, 1]] < 0, -1.0, 1.0)
    return Projection(coordinates, variances / len(design.features))


class _DesignMatrix:
    """Design matrix of the non-constant features, scaled to [-1, 1] and built in blocks."""

    def __init__(self, x: Floats, levels: Ints) -> None:
        self.x = x
        low, high = _reduce_columns(np.fmin, x), _reduce_columns(np.fmax, x)
        _check_no_infinity(low, high)
        self.features = np.flatnonzero(low < high)
        self.centre, self.half_range = low / 2 + high / 2, high / 2 - low / 2
        self.medians: dict[int, float] = {}
        self.level_columns: dict[int, Ints] = {}  # categorical feature -> column by level
        for feature in self.features[levels[self.features] > 0].tolist():
            codes = x[:, feature]
            counts = np.bincount(codes[~np.isnan(codes)].astype(np.intp))
            ranks = np.argsort(np.argsort(-counts, kind="stable"))
            width = min(int(np.count_nonzero(counts)), _MAX_LEVELS)
            self.level_columns[feature] = np.minimum(ranks, width - 1)
        self.widths = np.ones(x.shape[1], dtype=np.intp)
        for feature, level_columns in self.level_columns.items():
            self.widths[feature] = level_columns.max() + 1
        self.is_category = levels > 0
        self.widths[~(low < high)] = 0

    def build_block(self, rows: slice, features: Ints) -> tuple[Floats, Ints]:
        """Return the transposed columns of `features` and the source feature of each column."""
        numbers, categories = (features[self.is_category[features] == c] for c in (False, True))
        column_features = np.concatenate([numbers, np.repeat(categories, self.widths[categories])])
        source = self.x[rows].T
        columns = np.empty((len(column_features), source.shape[1]))
        scaled = columns[: len(numbers)]
        is_contiguous = len(numbers) and numbers[-1] - numbers[0] < len(numbers)  # a slice avoids a copy
        scaled[:] = source[numbers[0] : numbers[-1] + 1] if is_contiguous else source[numbers]
        is_missing = np.isnan(scaled)
        for index in np.flatnonzero(is_missing.any(axis=1)).tolist():
            scaled[index, is_missing[index]] = self._get_median(int(numbers[index]))
        scaled -= self.centre[numbers, None]
        scaled /= self.half_range[numbers, None]
        column_offset = len(numbers)
        columns[column_offset:] = 0
        for feature in categories.tolist():
            present_rows = np.flatnonzero(~np.isnan(source[feature]))
            codes = source[feature, present_rows].astype(np.intp)
            columns[column_offset + self.level_columns[feature][codes], present_rows] = 1
            column_offset += self.widths[feature]
        return columns, column_features

    def _get_median(self, feature: int) -> float:
        if feature not in self.medians:
            values = self.x[:, feature]
            self.medians[feature] = float(np.median(values[~np.isnan(values)]))
        return self.medians[feature]


def _reduce_columns(reducer: np.ufunc, x: Floats) -> Floats:
    """Apply `reducer` down each column of `x`; an empty column gives NaN."""
    # NumPy reduces a narrow array slowly along axis 0, so first reshape it into wider rows.
    if x.flags.c_contiguous and x.size and len(x) > _MIN_BLOCK_SIZE > x.shape[1]:
        remainder = len(x) % _MIN_BLOCK_SIZE
        partial_result = reducer.reduce(x[remainder:].reshape(-1, _MIN_BLOCK_SIZE * x.shape[1]), axis=0)
        x = np.vstack([x[:remainder], partial_result.reshape(_MIN_BLOCK_SIZE, -1)])
    reduced: Floats = reducer.reduce(x, axis=0, initial=np.nan)
    return reduced


def _solve_from_covariance(design: _DesignMatrix, context: TaskContext) -> tuple[Floats, Floats, Floats]:
    """Return coordinates, loadings and variances of a tall table from its covariance matrix."""
    n, width = len(design.x), int(design.widths.sum())
    sums, products = np.zeros(width), np.zeros((width, width))
    for rows in _iter_blocks(n, width, context.create_subtask(0, 0.6)):
        columns, column_features = design.build_block(rows, design.features)
        sums += columns.sum(axis=1)
        products += columns @ columns.T
    means = sums / n
    covariance = products / n - np.outer(means, means)
    scales = _compute_unit_scales(covariance.diagonal(), column_features)
    variances, loadings = _compute_leading_eigenpairs(covariance * np.outer(scales, scales))
    weights = loadings * scales[:, None]
    coordinates = np.empty((n, 2))
    for rows in _iter_blocks(n, width, context.create_subtask(0.6, 1)):
        coordinates[rows] = design.build_block(rows, design.features)[0].T @ weights
    coordinates -= means @ weights
    return coordinates, loadings, variances


def _solve_from_gram_matrix(design: _DesignMatrix, context: TaskContext) -> tuple[Floats, Floats, Floats]:
    """Return coordinates, loadings and variances of a wide table from its Gram matrix."""
    n = len(design.x)

    def standardize_block(feature_slice: slice) -> Floats:
        columns, column_features = design.build_block(slice(None), design.features[feature_slice])
        columns -= columns.mean(axis=1, keepdims=True)
        variances = np.einsum("ij,ij->i", columns, columns) / n
        columns *= _compute_unit_scales(variances, column_features)[:, None]
        return columns

    products = np.zeros((n, n))
    for feature_slice in _iter_blocks(len(design.features), n, context):
        columns = standardize_block(feature_slice)
        products += columns.T @ columns
    variances, axes = _compute_leading_eigenpairs(products / n)
    # The loadings only determine the signs, so the first block of features is sufficient.
    loadings = standardize_block(slice(_MIN_BLOCK_SIZE)) @ axes
    return axes * np.sqrt(variances * n), loadings, variances


def _iter_blocks(length: int, width: int, context: TaskContext) -> Iterator[slice]:
    """Yield slices that cover `range(length)` in cache-sized blocks, reporting progress."""
    step = max(_BLOCK_CELLS // width, _MIN_BLOCK_SIZE)
    for start in range(0, length, step):
        context.report_progress(start / length)
        yield slice(start, start + step)


def _compute_unit_scales(variances: Floats, column_features: Ints) -> Floats:
    """Return column factors that scale the total variance of each feature to 1."""
    scales: Floats = 1 / np.sqrt(np.bincount(column_features, variances)[column_features])
    return scales


def _compute_leading_eigenpairs(matrix: Floats) -> tuple[Floats, Floats]:
    """Return the two largest eigenvalues and their eigenvectors, zero-padded if the rank is 1."""
    if len(matrix) == 1:
        return np.array([matrix[0, 0], 0.0]), np.array([[1.0, 0.0]])
    if len(matrix) <= _MAX_DENSE_EIGEN_SIZE:
        values, vectors = np.linalg.eigh(matrix)
    else:
        from scipy.sparse.linalg import eigsh

        start = np.random.default_rng(0).normal(size=len(matrix))
        values, vectors = eigsh(matrix, k=2, which="LA", v0=start, tol=1e-10)
    order = np.argsort(values)[:-3:-1]
    is_significant = values[order] > 1e-9 * values.max()  # suppress rounding noise
    return values[order] * is_significant, vectors[:, order] * is_significant


def distribution_by_grade(values: ArrayLike, grades: ArrayLike, n_grades: int, levels: int = 0) -> Distribution:
    """Compute a histogram of one feature for each grade, with bins shared by all grades.

    Parameters
    ----------
    values : array-like of shape (n_samples,)
        Feature values; NaN is missing.
    grades : array-like of shape (n_samples,)
        Grade index of each sample; -1 means ungraded.
    n_grades : int
        Number of grades.
    levels : int, default=0
        Number of levels if `values` are category codes. With 0 the feature is numeric, and the
        bins span all values except far outliers, which are counted separately.

    Returns
    -------
    Distribution
        Bin edges, counts and quartiles by grade.

    Raises
    ------
    DataError
        If `values` contains an infinite value.
    """
    numbers = np.asarray(values, dtype=np.float64)
    _check_no_infinity(numbers)
    n_rows = n_grades + 1
    rows = np.asarray(grades, dtype=np.intp)
    rows = np.where(rows < 0, n_grades, rows)
    is_missing = np.isnan(numbers)
    missing = np.bincount(rows[is_missing], minlength=n_rows)
    numbers, rows = numbers[~is_missing], rows[~is_missing]
    if levels:
        cells = np.bincount(rows * levels + numbers.astype(np.intp), minlength=n_rows * levels)
        zero_counts, no_quartiles = np.zeros_like(missing), np.full((n_rows, 3), np.nan)
        return Distribution(None, cells.reshape(n_rows, levels), zero_counts, zero_counts, missing, no_quartiles)

    ends = np.cumsum(np.bincount(rows, minlength=n_rows)).tolist()
    by_row = numbers[np.argsort(rows.astype(np.min_scalar_type(n_rows)), kind="stable")]
    groups = [np.sort(by_row[start:end]) for start, end in pairwise([0, *ends])]
    edges = _compute_bin_edges(np.sort(numbers), groups)
    positions = np.array([np.searchsorted(group, edges) for group in groups])
    return Distribution(
        edges,
        counts=np.diff(positions, axis=1),
        below=positions[:, 0],
        above=np.diff(ends, prepend=0) - positions[:, -1],
        missing=missing,
        quartiles=np.array([_compute_quantiles(group, [0.25, 0.5, 0.75]) for group in groups]),
    )


def _compute_bin_edges(sorted_values: Floats, groups: list[Floats]) -> Floats:
    """Return bin edges at round numbers, so that rounded readings fill the bins evenly."""
    if not len(sorted_values):
        return np.array([0.0, 1.0])
    # Include each grade's own fences, so that a small, distant grade is not cut off as outliers.
    samples = [sorted_values, *(group for group in groups if len(group) >= _MIN_SAMPLES_FOR_FENCES)]
    fences = np.array([_compute_fences(sample) for sample in samples])
    start, stop = np.searchsorted(sorted_values, fences.min()), np.searchsorted(sorted_values, fences.max(), "right")
    inliers = sorted_values[start:stop]
    if inliers[0] == inliers[-1]:
        inliers = sorted_values
    low, high = float(inliers[0]), float(inliers[-1])
    bin_count = min(max(2 * len(inliers) ** (1 / 3), 8), _MAX_BINS)
    magnitude = max(abs(low), abs(high))
    min_width = max(high / bin_count - low / bin_count, magnitude * 1e-12) if low < high else magnitude / 10 or 1
    is_integer = np.array_equal(inliers, np.rint(inliers))
    if is_integer:
        min_width = max(min_width, 1)
    power = int(np.floor(np.log10(min_width)))
    width = next(step * 10.0**power for step in (1, 2, 5, 10) if step * 10.0**power >= min_width)
    multiples = np.arange(np.floor(low / width) - 1, np.floor(high / width) + 3)
    # Round so that an edge equals the float of a decimal reading such as 0.3 exactly.
    edges = np.array([round(multiple * width, -power) for multiple in multiples.tolist()])
    if is_integer and width == 1:
        edges -= 0.5
    first, last = np.searchsorted(edges, [low, high], "right")
    return edges[first - 1 : last + 1]


def _compute_fences(sorted_values: Floats) -> tuple[float, float]:
    """Return the lower and upper limits outside which a value is a far outlier."""
    low, high = _compute_quantiles(sorted_values, [0.25, 0.75]).tolist()
    if low == high:  # zero interquartile range, as with a defect count
        low, high = sorted_values[[len(sorted_values) // 50, -1 - len(sorted_values) // 50]].tolist()
    return low - _FENCE_IQR_FACTOR * (high - low), high + _FENCE_IQR_FACTOR * (high - low)


def _compute_quantiles(sorted_values: Floats, probabilities: list[float]) -> Floats:
    """Return linearly interpolated quantiles of `sorted_values`; NaN if it is empty."""
    if not len(sorted_values):
        return np.full(len(probabilities), np.nan)
    positions = np.multiply(probabilities, len(sorted_values) - 1)
    left, right = sorted_values[np.floor(positions).astype(int)], sorted_values[np.ceil(positions).astype(int)]
    quantiles: Floats = left + (right / 2 - left / 2) * (2 * (positions % 1))
    return quantiles


def _check_no_infinity(*arrays: Floats) -> None:
    if any(np.isinf(array).any() for array in arrays):
        raise DataError(tr("A feature holds an infinite value."))
