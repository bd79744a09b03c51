"""Detects probably mislabelled samples from out-of-fold probabilities (confident learning)."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.intervals import compute_ratio


class LabelIssues(NamedTuple):
    """Rows and suggested grades of probably mislabelled samples, the most probable first."""

    rows: Ints
    suggested: Ints


def find_label_issues(probabilities: Floats, actual: Ints) -> LabelIssues:
    """Return the samples whose `probabilities` contradict their label in `actual`.

    Each grade's threshold is the mean probability of the samples with that label. A sample is flagged if it is below
    the threshold of its label and reaches that of a more probable grade.
    """
    rows, n_grades = np.arange(len(actual)), probabilities.shape[1]
    label_probability, suggested = probabilities[rows, actual], probabilities.argmax(axis=1)
    thresholds = compute_ratio(np.bincount(actual, label_probability, n_grades), np.bincount(actual, None, n_grades))
    max_probability = probabilities[rows, suggested]
    has_better_grade = (max_probability > label_probability) & (max_probability >= thresholds[suggested])
    issue_rows = np.flatnonzero(has_better_grade & (label_probability < thresholds[actual]))
    issue_rows = issue_rows[np.argsort((label_probability - max_probability)[issue_rows], kind="stable")]
    return LabelIssues(issue_rows, suggested[issue_rows])
