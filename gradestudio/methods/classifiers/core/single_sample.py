"""Compiled single-sample versions of `Preprocessor.transform_clipped` and `Predictor.decide_grades`.

A sorter predicts one object at a time, where NumPy's call overhead would dominate.
"""

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.classifiers.core.jit import compile_kernel
from gradestudio.methods.classifiers.core.predictor import TIE_TOLERANCE
from gradestudio.methods.classifiers.core.preprocessing import MAX_MAGNITUDE, Preprocessor


@compile_kernel
def preprocess_sample(
    x: Floats,
    sources: Ints,
    medians: Floats,
    origins: Floats,
    spans: Floats,
    codes: Floats,
    clip_limit: float,
    columns: Floats,
) -> bool:
    """Fill `columns` from the one row of `x`. Return False if a value exceeds `MAX_MAGNITUDE`."""
    for feature in range(x.shape[1]):
        if abs(x[0, feature]) > MAX_MAGNITUDE:
            return False
    for index in range(len(sources)):
        value = x[0, sources[index]]
        if index < len(medians):
            value = ((medians[index] if np.isnan(value) else value) - origins[index]) / spans[index]
        else:
            value = 1.0 if value == codes[index - len(medians)] else 0.0
        columns[0, index] = min(max(value, -clip_limit), clip_limit)
    return True


@compile_kernel
def decide_grade(probabilities: Floats, precedence: Ints, grade: Ints, confidence: Floats) -> None:
    """Fill `grade` and `confidence`, each of length 1, from the one row of `probabilities`."""
    confidence[0], grade[0] = 0.0, precedence[0]
    for candidate in precedence:
        confidence[0] = max(confidence[0], probabilities[0, candidate])
    for candidate in precedence:
        if probabilities[0, candidate] >= confidence[0] * (1 - TIE_TOLERANCE):
            grade[0] = candidate
            break


def transform_rows(steps: Preprocessor, x: Floats, clip_limit: float) -> Floats:
    """Return `steps.transform_clipped(x, clip_limit)`, with the compiled version if `x` has one row."""
    if len(x) == 1:
        columns = np.empty((1, steps.n_columns))
        row = np.ascontiguousarray(x, dtype=np.float64)
        if preprocess_sample(
            row, steps.sources, steps.medians, steps.origins, steps.spans, steps.codes, clip_limit, columns
        ):
            return columns
    return steps.transform_clipped(x, clip_limit)
