"""Dense layers: a linear model has one, and the multilayer perceptron has two."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.methods.classifiers.core.scorer import Scorer, require_bounded_array
from gradestudio.methods.classifiers.core.serialization import require_valid


@dataclass(frozen=True, eq=False)
class DenseLayers(Scorer):
    """A stack of affine layers with a logistic activation between them."""

    kind = "layers"

    weights: tuple[Floats, ...]
    """One array of shape (inputs, outputs) per layer."""
    biases: tuple[Floats, ...]

    @property
    def values_per_sample(self) -> int:
        return max(1, *map(len, self.biases))

    def compute_scores(self, columns: Floats) -> Floats:
        sums = columns @ self.weights[0] + self.biases[0]
        for weights, biases in zip(self.weights[1:], self.biases[1:], strict=True):
            sums = apply_sigmoid(sums) @ weights + biases
        return sums

    def require_dimensions(self, n_columns: int, n_outputs: int) -> None:
        require_valid("weights", len(self.weights[0]) == n_columns)
        require_valid("biases", len(self.biases[-1]) == n_outputs)

    def validate(self) -> None:
        require_valid("weights", type(self.weights) is tuple and self.weights)
        require_valid("biases", type(self.biases) is tuple and len(self.biases) == len(self.weights))
        width = None
        for weights, biases in zip(self.weights, self.biases, strict=True):
            require_bounded_array("weights", weights, width, None)
            width = weights.shape[1]
            require_bounded_array("biases", biases, width)


def apply_sigmoid(scores: Floats) -> Floats:
    """Return 1 / (1 + exp(-scores)) without overflow, and exactly 0.5 at 0."""
    return 0.5 + 0.5 * np.tanh(scores / 2)


def compute_principal_axes(rows: Floats) -> tuple[Floats, Floats]:
    """Return the non-zero eigenvalues of `rows.T @ rows` and its eigenvectors, shape (columns, axes).

    The smaller Gram matrix is decomposed, so a few spectra with thousands of channels are cheap.
    """
    is_wide = rows.shape[1] > len(rows)
    eigenvalues, axes = np.linalg.eigh(rows @ rows.T if is_wide else rows.T @ rows)
    is_significant = eigenvalues > max(eigenvalues[-1], 1e-100) * 1e-12
    eigenvalues, axes = eigenvalues[is_significant], axes[:, is_significant]
    return eigenvalues, rows.T @ axes / np.sqrt(eigenvalues) if is_wide else axes
