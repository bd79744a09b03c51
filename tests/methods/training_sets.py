"""Small training sets for the tests of the methods."""

import numpy as np

from gradestudio.methods.dataset import TrainingSet


def build_training_set(x, y, weights=None):
    x, y = np.asarray(x, float), np.asarray(y)
    weights = np.ones(len(y)) if weights is None else np.asarray(weights, float)
    return TrainingSet(x, y, weights, int(y.max()) + 1, (0,) * x.shape[1])


# The training set of the worked examples, which use it unscaled.
EXAMPLE = build_training_set(
    [[1, 4, 4], [2, 3, 1], [1, 1, 1], [4, 6, 5], [5, 5, 6], [3, 4, 4], [5, 2, 6], [6, 3, 4]],
    [0, 0, 0, 1, 1, 1, 2, 2],
    [1, 0.75, 0.5, 1, 0.75, 0.5, 1, 0.75],
)
QUERY = np.array([[4.0, 3, 5]])
