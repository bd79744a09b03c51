"""Linear and Gaussian-kernel ridge regression, validated in closed form by leaving out each group.

One eigendecomposition per kernel yields the fit and the held-out predictions of every penalty.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.classifiers.core.scorer import Scorer, require_bounded_array
from gradestudio.methods.classifiers.core.serialization import require_valid
from gradestudio.methods.classifiers.linear.layers import DenseLayers, compute_principal_axes
from gradestudio.methods.classifiers.regression.problem import RegressionFit, RegressionProblem

PENALTIES = np.geomspace(1e-8, 1e3, 23)
"""Relative to columns with a total variance of 1."""

# The Gaussian kernel measures distances along this many principal axes, which bounds the model's size and latency.
_MAX_AXES = 150
_EIGENVALUE_TOLERANCE = 1e-12
_MIN_RESIDUAL_FACTOR = 1e-12


@dataclass(frozen=True, eq=False)
class GaussianKernelScorer(Scorer):
    """A weighted sum of Gaussian kernels around landmarks, in a linear projection of the columns."""

    kind = "gaussian-kernel"

    axes: Floats
    """Shape (columns, axes). It includes the kernel's width."""
    landmarks: Floats
    """Shape (landmarks, axes)."""
    coefficients: Floats
    """Shape (landmarks, outputs)."""
    biases: Floats

    @property
    def values_per_sample(self) -> int:
        return len(self.landmarks)

    @cached_property
    def _squared_norms(self) -> Floats:
        return _compute_squared_norms(self.landmarks)

    def compute_scores(self, columns: Floats) -> Floats:
        return (
            _compute_kernel(columns @ self.axes, self.landmarks, self._squared_norms) @ self.coefficients + self.biases
        )

    def require_dimensions(self, n_columns: int, n_outputs: int) -> None:
        require_valid("axes", len(self.axes) == n_columns)
        require_valid("biases", len(self.biases) == n_outputs)

    def validate(self) -> None:
        require_bounded_array("axes", self.axes, None, None)
        require_bounded_array("landmarks", self.landmarks, None, self.axes.shape[1])
        require_valid("landmarks", len(self.landmarks))
        require_bounded_array("coefficients", self.coefficients, len(self.landmarks), None)
        require_bounded_array("biases", self.biases, self.coefficients.shape[1])


class _RidgeSolution(NamedTuple):
    penalty: float
    coordinates: Floats
    """Shape (basis vectors, outputs): the dual solution in the eigenbasis."""
    held_out: Floats


class RidgeSolver:
    """Fits ridge regressions with different kernels to the same `columns`."""

    def __init__(self, problem: RegressionProblem, columns: Floats) -> None:
        self._problem, self._columns = problem, columns
        self._roots = np.sqrt(problem.weights)[:, None]
        self._target_means = self._compute_means(problem.targets)
        self._means = self._compute_means(columns)
        self._eigenvalues, self._axes, self._basis = self._decompose_features(columns - self._means)
        self._variance = max(float(self._eigenvalues.sum()) / len(columns), 1e-100)

    def fit_linear(self, penalties: Floats) -> tuple[float, RegressionFit]:
        """Return the best of `penalties` and its fit."""
        solution = self._solve_ridge(self._basis, self._eigenvalues / self._variance, penalties)
        coefficients = (self._axes * np.sqrt(self._eigenvalues) / self._variance) @ solution.coordinates
        scorer = DenseLayers((coefficients,), (self._target_means - self._means @ coefficients,))
        return solution.penalty, RegressionFit(scorer, solution.held_out)

    def fit_gaussian(self, gamma: float, penalties: Floats, max_landmarks: int) -> tuple[float, RegressionFit]:
        """Return the best of `penalties` and its fit, for the kernel exp(-`gamma` distance² / total variance).

        The kernel is divided by 2 `gamma`, so that it tends to the linear kernel as `gamma` tends to 0. With more than
        `max_landmarks` samples, the Nyström approximation is used.
        """
        axes = self._axes[:, -_MAX_AXES:] * np.sqrt(gamma / self._variance)
        points = self._columns @ axes
        is_exact = len(points) <= max_landmarks
        indices = np.sort(np.random.default_rng(self._problem.seed).permutation(len(points))[:max_landmarks])
        landmarks = points[indices]
        kernel = _compute_kernel(points, landmarks, _compute_squared_norms(landmarks))
        kernel_means = self._compute_means(kernel)
        kernel -= kernel_means
        if is_exact:
            kernel -= self._compute_means(kernel.T)[:, None]
            eigenvalues, basis = _decompose_symmetric(kernel * self._roots * self._roots.T)
            to_coefficients = basis * self._roots
        else:
            kernel -= kernel.mean(axis=1, keepdims=True)
            landmark_eigenvalues, whitening = _decompose_symmetric(kernel[indices] - kernel[indices].mean(axis=0))
            whitening /= np.sqrt(landmark_eigenvalues)
            eigenvalues, feature_axes, basis = self._decompose_features(kernel @ whitening)
            to_coefficients = whitening @ (feature_axes * np.sqrt(eigenvalues))
        solution = self._solve_ridge(basis, eigenvalues / (2 * gamma), penalties)
        coefficients = to_coefficients @ solution.coordinates / (2 * gamma)
        coefficients -= coefficients.mean(axis=0)  # The sum is zero but for rounding, which the kernel would amplify.
        scorer = GaussianKernelScorer(axes, landmarks, coefficients, self._target_means - kernel_means @ coefficients)
        return solution.penalty, RegressionFit(scorer, solution.held_out)

    def _compute_means(self, values: Floats) -> Floats:
        return self._problem.weights @ values / len(values)

    def _decompose_features(self, centred_features: Floats) -> tuple[Floats, Floats, Floats]:
        """Return the squared singular values, and right and left singular vectors. Overwrites `centred_features`."""
        centred_features *= self._roots
        if not centred_features.shape[1]:
            return np.empty(0), np.empty((0, 0)), centred_features
        eigenvalues, axes = compute_principal_axes(centred_features)
        return eigenvalues, axes, centred_features @ (axes / np.sqrt(eigenvalues))

    def _solve_ridge(self, basis: Floats, eigenvalues: Floats, penalties: Floats) -> _RidgeSolution:
        """Select the penalty for the weighted, centred kernel that has `eigenvalues` on the orthonormal `basis`."""
        problem = self._problem
        targets = (problem.targets - self._target_means) * self._roots
        projections = basis.T @ targets
        # The intercept is one more basis vector, which is not shrunk.
        full_basis = np.column_stack([basis, self._roots / np.sqrt(len(basis))])
        shrinkage = np.column_stack([eigenvalues / (eigenvalues + penalties[:, None]), np.ones(len(penalties))])
        residuals = targets - np.tensordot(basis, shrinkage[:, :-1, None] * projections, (1, 1)).transpose(1, 0, 2)
        held_out = problem.targets - _hold_out_units(full_basis, shrinkage, residuals, problem.units) / self._roots
        best = int(problem.compute_errors(held_out).argmin())
        coordinates = projections / (eigenvalues + penalties[best])[:, None]
        return _RidgeSolution(float(penalties[best]), coordinates, held_out[best].copy())


def _hold_out_units(basis: Floats, shrinkage: Floats, residuals: Floats, units: Ints) -> Floats:
    """Convert training `residuals`, shape (penalties, samples, outputs), to those with each sample's unit left out.

    The hat matrix of penalty i is `basis` diag(`shrinkage[i]`) `basis`ᵀ. With H as a unit's diagonal block of it, the
    unit's residuals are multiplied by (I - H)⁻¹.
    """
    result, sizes = np.empty(residuals.shape), np.bincount(units)[units]
    rows_by_unit = np.argsort(units, kind="stable")
    for size in np.unique(sizes).tolist():
        rows = rows_by_unit[sizes[rows_by_unit] == size].reshape(-1, size)
        if size == 1:
            factors = 1 - shrinkage @ (basis[rows[:, 0]] ** 2).T
            result[:, rows[:, 0]] = residuals[:, rows[:, 0]] / np.maximum(factors, _MIN_RESIDUAL_FACTOR)[:, :, None]
            continue
        unit_bases = basis[rows]
        identity = (1 + _MIN_RESIDUAL_FACTOR) * np.eye(min(size, basis.shape[1]))
        for index, factors in enumerate(np.sqrt(shrinkage)):
            roots, unit_residuals = unit_bases * factors, residuals[index, rows]
            if size <= basis.shape[1]:
                result[index, rows] = np.linalg.solve(identity - roots @ roots.mT, unit_residuals)
            else:  # The Woodbury identity keeps the system small for a large unit.
                corrections = np.linalg.solve(identity - roots.mT @ roots, roots.mT @ unit_residuals)
                result[index, rows] = unit_residuals + roots @ corrections
    return result


def _compute_squared_norms(points: Floats) -> Floats:
    return np.asarray(np.einsum("ij,ij->i", points, points))


def _compute_kernel(points: Floats, landmarks: Floats, squared_norms: Floats) -> Floats:
    """Return exp(-distance²) - 1. Omitting the constant keeps the precision of a very wide kernel."""
    exponents: Floats = (2 * points) @ landmarks.T
    exponents -= squared_norms
    exponents -= _compute_squared_norms(points)[:, None]
    return np.expm1(np.minimum(exponents, 0, out=exponents), out=exponents)


def _decompose_symmetric(matrix: Floats) -> tuple[Floats, Floats]:
    """Return the significant eigenvalues of the positive semi-definite `matrix`, and their eigenvectors."""
    eigenvalues, eigenvectors = np.linalg.eigh(matrix)
    is_significant = eigenvalues > _EIGENVALUE_TOLERANCE * max(eigenvalues[-1], 1.0)
    return eigenvalues[is_significant], eigenvectors[:, is_significant]
