"""Explanation of the grade that ε-voting predicts for one sample of the project."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.epsilon.explanation import VoteExplanation, explain_prediction
from gradestudio.project import Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.services.thresholds.state import ThresholdTuningState
from gradestudio.services.training.fitting import build_feature_matrix
from gradestudio.services.training.holdout import get_holdout_masks


@dataclass(frozen=True, eq=False)
class SampleExplanation:
    """The votes that one sample receives, and the most similar training samples."""

    state: ThresholdTuningState
    key: int
    id: str
    values: Floats
    grade: int | None
    """The sample's grade index in the training data; None if it is not a training sample."""
    reasons: VoteExplanation
    similar_keys: Ints
    similar_ids: list[str]


def find_sample_key(snapshot: Snapshot, sample_id: str) -> int:
    """Return the key of the sample with `sample_id`, ignoring surrounding whitespace."""
    rows = snapshot.find_rows(pa.array([sample_id, sample_id.strip()]))
    if rows.max() < 0:
        raise DataError(tr("There is no sample with the id “{id}”.", id=sample_id))
    return int(snapshot.keys[rows[rows >= 0][0]])


def explain_sample(
    snapshot: Snapshot, state: ThresholdTuningState, key: int, context: TaskContext = DEFAULT_CONTEXT
) -> SampleExplanation:
    """Explain the prediction for sample `key`; a training sample is left out of the voting."""
    training = state.training
    rows = np.flatnonzero(snapshot.keys == key)
    if not len(rows):
        raise DataError(tr("That is no longer part of the project."))
    sample_id = snapshot.ids[rows[0]].as_py()
    if get_holdout_masks(snapshot).is_excluded[rows[0]]:
        raise DataError(tr("Sample {id} is locked away for testing, so it stays unseen.", id=sample_id))
    values = build_feature_matrix(snapshot, training.columns, rows)[0]
    if np.isnan(values).all():
        raise DataError(tr("Sample {id} has no measurements, so it gets no grade.", id=sample_id))
    values = state.transform.transform(values[None])[0] if state.transform else values
    row = next(iter(np.flatnonzero(training.keys == key).tolist()), None)
    reasons = explain_prediction(state.model, training.data, values, row, context)
    keys = training.keys[reasons.similar_rows]
    ids = snapshot.ids.take(find_keys(snapshot.keys, keys)).to_pylist()
    grade = None if row is None else int(training.data.y[row])
    return SampleExplanation(state, key, sample_id, values, grade, reasons, keys, ids)
