"""Cross-validation of a training config, and its per-sample results."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import Self

import msgspec
import numpy as np

from gradestudio.core import numerals
from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.groups import compute_effective_sample_size
from gradestudio.methods.metrics import confusion_matrix
from gradestudio.methods.regression_metrics import RegressionMetrics, compute_regression_metrics, detect_gross_errors
from gradestudio.methods.validation import OutOfFold, cross_validate
from gradestudio.project import Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.training import LabelSource, LotSelector, TrainingConfig
from gradestudio.services.metrics.scoring import LabelledMatrix
from gradestudio.services.models import archive
from gradestudio.services.models.validation_text import format_score_error
from gradestudio.services.training.duration import report_long_duration
from gradestudio.services.training.fitting import (
    TrainingData,
    build_learner,
    build_training_data,
    check_runtime_limit,
    estimate_training_seconds,
)
from gradestudio.services.training.splits import ValidationSplit
from gradestudio.services.training.ungrouped import describe_ungrouped_accuracy, estimate_ungrouped_accuracy
from gradestudio.tables.text import format_name_list

_INTEGER_FIELDS = ("keys", "actual", "units", "assignment", "predicted")
_OPTIONAL_FIELDS = ("scores", "values")
_MAX_SPLIT_FRACTION = 0.03
_MIN_SAMPLES_FOR_GROSS_ERRORS = 15


class EvaluationMetadata(msgspec.Struct, frozen=True, kw_only=True):
    """The scale and the folds at the time of the evaluation."""

    grades: tuple[str, ...]
    ordered: bool
    truth: LabelSource
    folds: int
    notes: tuple[str, ...]
    lot: LotSelector | None = None
    """The holdout lot, if that was the test set."""
    is_unseen: bool = False
    """Whether `lot` was locked before any model was evaluated on it."""
    seconds: float | None = None
    """The time to predict one sample, on the computer that made the run."""
    features: int | None = None
    """The number of features that the model required."""
    has_detected_groups: bool = False
    """False in a run of format 1, whose folds respected only named groups and identical rows."""
    ungrouped_accuracy: float | None = None
    """An estimate of the accuracy on folds that ignore groups; None if few samples were grouped."""


@dataclass(frozen=True, eq=False)
class Evaluation:
    """The out-of-fold predictions of one training config."""

    metadata: EvaluationMetadata
    keys: Ints
    """The key of each sample."""
    actual: Ints
    units: Ints
    """The independent unit of each sample: its group, or a unique number."""
    assignment: Ints
    """Shape (repeats, samples): the test fold of each sample."""
    predicted: Ints
    """Grade indices, shape (repeats, samples)."""
    probabilities: Array
    """Shape (repeats, samples, grades). The last axis is empty if they were not loaded."""
    scores: Floats | None = None
    """The true score of each sample, on a score attribute."""
    values: Floats | None = None
    """Shape (repeats, samples, 3): a score model's value and 95% bounds, NaN if its fold had no fit.

    They are ranks, with 1 for the best grade, if `scores` is None.
    """

    def select_samples(self, index: Ints, actual: Ints) -> Self:
        """Return the results at `index`, with `actual` as their true grades."""
        return replace(
            self,
            keys=self.keys[index],
            actual=actual,
            units=self.units[index],
            assignment=self.assignment[:, index],
            predicted=self.predicted[:, index],
            probabilities=self.probabilities[:, index],
            scores=None if self.scores is None else self.scores[index],
            values=None if self.values is None else self.values[:, index],
        )

    def drop_probabilities(self) -> Self:
        return replace(self, probabilities=np.empty((*self.predicted.shape, 0), np.float32))

    @cached_property
    def matrix(self) -> LabelledMatrix:
        """The confusion matrix over all repeats. Its observation `i` is the sample `keys[i % len(keys)]`."""
        actual, predicted = np.tile(self.actual, len(self.predicted)), self.predicted.ravel()
        correct = (self.predicted == self.actual).mean(axis=0)
        return LabelledMatrix(
            grades=self.metadata.grades,
            ordered=self.metadata.ordered,
            counts=confusion_matrix(actual, predicted, len(self.metadata.grades)),
            actual=actual,
            predicted=predicted,
            effective_n=compute_effective_sample_size(correct, self.units),
            notes=self.metadata.notes,
        )

    @property
    def reference_values(self) -> Floats:
        """The true counterparts of `values`: the scores, or else the ranks of the grades."""
        return (self.actual + 1).astype(np.float64) if self.scores is None else self.scores

    @cached_property
    def regression_metrics(self) -> RegressionMetrics | None:
        """The metrics of `values` over all repeats; None unless the model predicts values."""
        return None if self.values is None else compute_regression_metrics(self.reference_values, self.values)

    @property
    def rmse(self) -> float:
        """The RMSE of the predicted scores; NaN unless the attribute has scores and the model predicts them."""
        metrics = None if self.scores is None else self.regression_metrics
        return metrics.rmse if metrics else np.nan

    def find_keys_in_cell(self, actual_grade: int, predicted_grade: int) -> Ints:
        """Return the keys of the samples of `actual_grade` predicted as `predicted_grade` in any repeat."""
        keys: Ints = self.keys[(self.actual == actual_grade) & (self.predicted == predicted_grade).any(axis=0)]
        return keys

    def describe_provenance(self, repeats: bool = True) -> str:
        """Return a sentence on how the matrix was computed; with `repeats`, add the repeat count."""
        size, folds = numerals.format_count(len(self.keys)), self.metadata.folds
        if self.metadata.lot and self.metadata.truth == "reference":
            text = tr("{size} samples of the locked test lot, against the reference.", size=size)
        elif self.metadata.lot:
            text = tr("{size} samples of the locked test lot, against the consensus.", size=size)
        elif self.metadata.truth == "reference":
            text = tr("{size} samples, cross-validated against the reference in {folds} folds.", size=size, folds=folds)
        else:
            text = tr("{size} samples, cross-validated against the consensus in {folds} folds.", size=size, folds=folds)
        return f"{text} {self.describe_repeats()}".strip() if repeats else text

    def describe_repeats(self) -> str:
        repeat_count = len(self.predicted)
        text = trn("Counts add up {n} repeat.", "Counts add up {n} repeats.", repeat_count)
        return text if repeat_count > 1 else ""

    def to_bytes(self) -> bytes:
        arrays = {name: getattr(self, name).astype(np.int32) for name in _INTEGER_FIELDS}
        arrays |= {name: array for name in _OPTIONAL_FIELDS if (array := getattr(self, name)) is not None}
        return archive.pack_archive(self.metadata, {**arrays, "probabilities": self.probabilities})

    @classmethod
    def from_bytes(cls, content: bytes, probabilities: bool = True) -> Self:
        """Deserialize `content`. The `probabilities` are most of it, and only curves and limits use them."""
        text, arrays = archive.unpack_archive(io.BytesIO(content), "" if probabilities else "probabilities")
        if not probabilities:
            arrays["probabilities"] = np.empty((*arrays["predicted"].shape, 0), np.float32)
        return cls(msgspec.json.decode(text, type=EvaluationMetadata), **arrays)


def evaluate_config(
    split: ValidationSplit, config: TrainingConfig, context: TaskContext = DEFAULT_CONTEXT
) -> Evaluation:
    training = split.select_features(config)
    check_runtime_limit(training, config)
    batch_count = ceil(split.folds.n_folds * len(split.folds.assignment) / context.max_threads)
    report_long_duration(batch_count * estimate_training_seconds(training, config), context)
    result = cross_validate(training.data, build_learner(training, config), split.folds, context)
    return add_ungrouped_estimate(build_evaluation(split, result), split, config, context)


def check_evaluation_groups(snapshot: Snapshot, config: TrainingConfig, evaluation: Evaluation) -> None:
    """Raise `DataError` if `evaluation` is of format 1 and its folds split the groups that are detected now."""
    if evaluation.metadata.has_detected_groups:
        return
    training = build_training_data(snapshot, config)
    if (groups := training.data.groups) is None:
        return
    indices = find_keys(training.keys, evaluation.keys)
    is_grouped = (indices >= 0) & (groups[indices] >= 0)
    pairs = np.unique(np.column_stack([groups[indices], evaluation.units])[is_grouped], axis=0)
    if len(pairs) - len(np.unique(pairs[:, 0])) > _MAX_SPLIT_FRACTION * len(indices):
        raise DataError(tr("This run split lots or repeated scans between its folds. Train again."))


def select_notes_source(evaluations: Sequence[Evaluation]) -> Evaluation:
    """Return the first of `evaluations` that has an ungrouped estimate, which a baseline lacks, or else the first."""
    return min(evaluations, key=lambda evaluation: evaluation.metadata.ungrouped_accuracy is None)


def add_ungrouped_estimate(
    evaluation: Evaluation, split: ValidationSplit, config: TrainingConfig, context: TaskContext
) -> Evaluation:
    """Return `evaluation` with the accuracy that ignoring the groups of `split` would claim, and a note on it."""
    silent_context = TaskContext(is_cancelled=context.is_cancelled, executor=context.executor)
    if (claimed := estimate_ungrouped_accuracy(split, config, silent_context)) is None:
        return evaluation
    note = describe_ungrouped_accuracy(config, claimed, float(np.mean(evaluation.predicted == evaluation.actual)))
    metadata = msgspec.structs.replace(
        evaluation.metadata, notes=(*evaluation.metadata.notes, note), ungrouped_accuracy=claimed
    )
    return replace(evaluation, metadata=metadata)


def build_evaluation(split: ValidationSplit, result: OutOfFold) -> Evaluation:
    training, folds = split.training, split.folds
    metadata = EvaluationMetadata(
        grades=training.attribute.grade_names,
        ordered=training.attribute.ordered,
        truth=training.truth,
        folds=folds.n_folds,
        notes=(*split.notes, *_describe_gross_errors(training, result)),
        lot=split.lot,
        is_unseen=split.is_unseen,
        seconds=result.seconds if np.isfinite(result.seconds) else None,
        features=result.features,
        has_detected_groups=True,
    )
    evaluation = Evaluation(
        metadata, training.keys, training.data.y, folds.units, folds.assignment, result.predicted, result.probabilities
    )
    evaluation = replace(evaluation, scores=training.data.scores, values=result.values)
    test_rows = np.flatnonzero(folds.assignment[0] >= 0)
    return evaluation.select_samples(test_rows, evaluation.actual[test_rows]) if split.lot else evaluation


def _describe_gross_errors(training: TrainingData, result: OutOfFold) -> list[str]:
    """Return a note that names the samples whose errors dominate the RMSE, if there are any."""
    if result.values is None or training.data.scores is None or training.ids is None:
        return []
    errors = result.values[0, :, 0] - training.data.scores
    rows = np.flatnonzero(~np.isnan(errors))
    if len(rows) < _MIN_SAMPLES_FOR_GROSS_ERRORS or not (is_gross := detect_gross_errors(errors[rows])).any():
        return []
    return [
        tr(
            "Check the reference value and the measurement of {ids}: the error is gross. The other samples have an "
            "RMSE of {rmse}.",
            ids=format_name_list(training.ids.take(rows[is_gross]).to_pylist()),
            rmse=format_score_error(float(np.sqrt(np.mean(errors[rows[~is_gross]] ** 2)))),
        )
    ]
