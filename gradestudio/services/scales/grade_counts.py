"""The number of samples and answers for each grade of a scale."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.pictures import has_picture
from gradestudio.services.consensus.labels import get_target_labels
from gradestudio.services.samples.summaries import get_picture_hash


@dataclass(frozen=True, eq=False)
class GradeCounts:
    """Usage statistics of a scale. Each sequence has one entry for each grade."""

    attribute: Attribute
    sample_counts: Ints
    answer_counts: Ints
    """The number of votes plus references."""
    best_pictures: tuple[str, ...]
    """The picture digest of the sample that has the grade with the highest confidence, or ""."""


def compute_grade_counts(snapshot: Snapshot, attribute: Attribute) -> GradeCounts:
    def count_by_grade(grade_indices: Ints) -> Ints:
        return np.bincount(grade_indices[grade_indices >= 0], minlength=len(attribute.grades))

    labels = get_target_labels(snapshot, attribute)
    vote_counts = count_by_grade(snapshot.get_votes(attribute).grades)
    answer_counts = vote_counts + count_by_grade(snapshot.get_reference_grades(attribute))
    picture_rows = np.flatnonzero(has_picture(snapshot))
    best_pictures = []
    for grade_index in range(len(attribute.grades)):
        rows = picture_rows[labels.grades[picture_rows] == grade_index]
        best_pictures.append(get_picture_hash(snapshot, rows[labels.confidence[rows].argmax()]) if len(rows) else "")
    return GradeCounts(attribute, count_by_grade(labels.grades), answer_counts, tuple(best_pictures))
