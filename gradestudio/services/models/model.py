"""A trained model: its metadata, its .gmodel file, and prediction of new samples."""

import io
import os
import warnings
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import msgspec
import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.core.errors import ModelError
from gradestudio.core.files import write_atomically
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.predictor import Prediction, Predictor, serialize_predictor
from gradestudio.methods.classifiers.core.serialization import require_indices, serialize_component
from gradestudio.methods.classifiers.deserialization import deserialize_component, deserialize_predictor
from gradestudio.methods.classifiers.epsilon.voting import EpsilonPredictor
from gradestudio.methods.domain.applicability import ApplicabilityDomain
from gradestudio.methods.domain.moments import estimate_domain, record_scale_errors
from gradestudio.methods.domain.violations import Violations, WithholdingCause
from gradestudio.methods.limits.bins import WITHHELD, apply_bin_rules
from gradestudio.methods.spectra.learner import apply_preprocessing, unwrap_preprocessing
from gradestudio.services.models import archive
from gradestudio.services.models.assessment import Assessment
from gradestudio.services.models.card import ModelCard as ModelCard
from gradestudio.services.models.features import LevelNames, extract_features
from gradestudio.services.models.mix_monitor import format_mix_warning
from gradestudio.services.models.spectra import align_spectra
from gradestudio.tables import Table

if TYPE_CHECKING:
    import pandas as pd
    from pandas.api.extensions import ExtensionArray

    from gradestudio.methods.classifiers.neighbours.novelty import NoveltyDetector

MODEL_FORMAT_VERSION = 2
_CHECKSUM_ARRAY = "checksum"


class _ModelHeader(msgspec.Struct):
    format: int


class _ModelDescription(_ModelHeader):
    card: ModelCard
    predictor: dict[str, Any]
    novelty_detector: dict[str, Any] | None = msgspec.field(name="familiar", default=None)
    domain: dict[str, Any] | None = None


@dataclass(frozen=True, eq=False)
class Model:
    """A fitted predictor with its metadata, as returned by `load_model`."""

    card: ModelCard
    predictor: Predictor
    novelty_detector: NoveltyDetector | None = None
    """The optional outlier check of format 1."""
    fitted_domain: ApplicabilityDomain | None = None
    """None in a model of format 1."""

    def predict(self, frame: pd.DataFrame) -> pd.Series[str]:
        """Predict the grade of each row.

        Parameters
        ----------
        frame : DataFrame
            One row per sample. Columns are matched to the model's features by name, and other
            columns are ignored.

        Returns
        -------
        Series of str
            Grade names with the index of `frame`; missing for a withheld sample.

        Warns
        -----
        UserWarning
            If the mix of grades in `frame` voids one of the model's limits.

        Raises
        ------
        TableError
            If a feature's column is absent or duplicated, or a numeric one holds text or infinity.
        """
        import pandas as pd

        grades = self._assess_frame(frame).grades
        names = (
            self._single_grade_arrays[grades.item()].copy()
            if len(grades) == 1
            else _decode_names(grades, self.card.grades)
        )
        return pd.Series(names, index=frame.index, name="grade", copy=False)

    def predict_proba(self, frame: pd.DataFrame) -> Floats:
        """Predict the probability of each grade for each row.

        Parameters
        ----------
        frame : DataFrame
            One row per sample, as for `predict`.

        Returns
        -------
        ndarray of shape (rows, grades)
            Probabilities in the order of `classes_`. The row of a sample that `predict` withholds is all NaN; any other
            sums to 1. Under limits, `predict` may give another grade than the most probable one.

        Raises
        ------
        TableError
            As for `predict`.
        """
        assessment = self._assess_frame(frame)
        probabilities = self.predictor.predict_probabilities(self._mask_unseen_levels(assessment.x))
        return np.where(assessment.grades[:, None] == WITHHELD, np.nan, probabilities)

    @property
    def classes_(self) -> Array:
        """The grade names in the order of the scale, which is that of the columns of `predict_proba`."""
        return np.array(self.card.grades, dtype=object)

    @cached_property
    def _single_grade_arrays(self) -> dict[int, ExtensionArray]:
        """A one-element array for each grade index and `WITHHELD`; building one takes longer than a prediction."""
        indices = (WITHHELD, *range(len(self.card.grades)))
        return {index: _decode_names(np.array([index]), self.card.grades) for index in indices}

    def grade(self, frame: pd.DataFrame) -> pd.DataFrame:
        """Predict the grade of each row, with its confidence or the reason for withholding it.

        Parameters
        ----------
        frame : DataFrame
            One row per sample, as for `predict`.

        Returns
        -------
        DataFrame
            The columns ``grade``, ``confidence`` (the probability of that grade), ``reason`` and
            ``best_guess``, with the index of `frame`. A withheld sample has only the last two; any
            other sample has no ``reason``. A score model adds ``value``, and ``value_low`` and
            ``value_high``, the bounds of its 95% prediction interval; a withheld sample has none.

        Raises
        ------
        TableError
            As for `predict`.
        """
        import pandas as pd

        assessment = self._assess_frame(frame)
        columns = {
            "grade": _decode_names(assessment.grades, self.card.grades),
            "confidence": assessment.confidence,
            "reason": _decode_names(*assessment.encode_reasons()),
            "best_guess": _decode_names(assessment.best_guesses, self.card.grades),
        }
        return pd.DataFrame(columns | self.compute_value_columns(assessment), index=frame.index)

    def compute_value_columns(
        self, assessment: Assessment, context: TaskContext = DEFAULT_CONTEXT
    ) -> dict[str, Floats]:
        """Return `value`, `value_low` and `value_high`, with NaN for withheld samples; empty unless a score model."""
        if (prediction := self.predictor.predict_values(self._mask_unseen_levels(assessment.x), context)) is None:
            return {}
        columns = np.where(assessment.violations.causes, np.nan, prediction)
        return dict(zip(("value", "value_low", "value_high"), columns, strict=True))

    def _assess_frame(self, frame: pd.DataFrame) -> Assessment:
        from gradestudio.services.models.dataframes import extract_frame_features

        x, level_names = extract_frame_features(frame, self.card.features, self.card)
        assessment = self.assess_array(x, level_names=level_names)
        if len(x) > 1 and (mix_warning := format_mix_warning(assessment)):
            warnings.warn(mix_warning, stacklevel=3)
        return assessment

    def predict_array(self, x: Floats, context: TaskContext = DEFAULT_CONTEXT) -> Prediction:
        """Return the grades and confidences of `assess_array`."""
        assessment = self.assess_array(x, context)
        return Prediction(assessment.grades, assessment.confidence)

    def assess_array(
        self, x: Floats, context: TaskContext = DEFAULT_CONTEXT, level_names: LevelNames | None = None
    ) -> Assessment:
        """Grade the rows of the feature matrix `x`, and withhold those for which the model is not valid.

        Categories must be encoded with `ModelFeature.encode_levels`. `level_names` lets a reason quote an unseen level.
        """
        x = np.asarray(x, dtype=np.float64)
        known_x = self._mask_unseen_levels(x)
        most_probable, grades, confidence = self._decide_grades(known_x, context)
        if self.card.checks_domain:
            violations = self.domain.find_violations(x)
            record_scale_errors(x, self._means, self._spreads, violations)
        else:
            violations = Violations.create_empty(len(x))
        if self._may_accept_empty_rows and (is_empty := np.isnan(known_x).all(axis=1)).any():
            violations.record_cause(np.flatnonzero(is_empty), WithholdingCause.MOSTLY_MISSING, 0)
        if self.novelty_detector and self.card.checks_domain:
            is_outlier = self.novelty_detector.detect_outliers(known_x, context)
            violations.record_cause(np.flatnonzero(is_outlier), WithholdingCause.NOVEL)
        if self.card.limits:
            self._record_unvalidated_gaps(known_x, grades, violations)
        if isinstance(classifier := unwrap_preprocessing(self.predictor), EpsilonPredictor):
            is_unsupported = classifier.detect_unsupported(apply_preprocessing(self.predictor, known_x), context)
            violations.record_cause(is_unsupported.nonzero()[0], WithholdingCause.UNSUPPORTED)
        if grades is not most_probable and len(rows := (grades == WITHHELD).nonzero()[0]):
            violations.record_cause(rows[self._detect_uncertain(confidence[rows])], WithholdingCause.LOW_CONFIDENCE)
            violations.record_cause(rows, WithholdingCause.LIMIT)
            grades[rows] = most_probable[rows]
        return Assessment(self.card, self.domain, x, level_names or {}, most_probable, grades, confidence, violations)

    def _mask_unseen_levels(self, x: Floats) -> Floats:
        """Return `x` with NaN for unseen levels, which is how predictors expect them."""
        known_x = x
        for index, level_count in self._level_counts:
            if (is_unseen := x[:, index] >= level_count).any():
                known_x = x.copy(order="K") if known_x is x else known_x
                known_x[is_unseen, index] = np.nan
        return known_x

    def _record_unvalidated_gaps(self, x: Floats, grades: Ints, violations: Violations) -> None:
        if not np.count_nonzero(is_missing := np.isnan(x)):
            return
        is_missing &= self.domain.detect_unvalidated_gaps(is_missing)
        rows = np.flatnonzero(is_missing.any(axis=1) & np.isin(grades, [limit.grade for limit in self.card.limits]))
        violations.record_cause(rows, WithholdingCause.UNVALIDATED_GAP, is_missing[rows].argmax(axis=1))

    def _decide_grades(self, x: Floats, context: TaskContext) -> tuple[Ints, Ints, Floats]:
        """Return the most probable grades, the grades after the bin rules, and the probabilities of the latter.

        A sample that the rules withhold has the probability of its most probable grade.
        """
        if not (self.card.bins or self.card.min_confidence):
            grades, confidence = self.predictor.predict(x, context)
            return grades, grades, confidence
        probabilities = self.predictor.predict_probabilities(x, context)
        most_probable, confidence = self.predictor.decide_grades(probabilities)
        grades = most_probable
        if self.card.min_confidence:
            grades = np.where(self._detect_uncertain(confidence), WITHHELD, grades)
        grades = apply_bin_rules(self.card.bins, probabilities, grades)
        if len(x) == 1 and (grade := grades.item()) != WITHHELD:
            return most_probable, grades, probabilities[:, grade]
        return most_probable, grades, np.where(grades == WITHHELD, confidence, probabilities[np.arange(len(x)), grades])

    def _detect_uncertain(self, confidence: Floats) -> Bools:
        # Compare in float32, like the probabilities on which the threshold was selected.
        return confidence.astype(np.float32) < self.card.min_confidence

    @cached_property
    def domain(self) -> ApplicabilityDomain:
        """`fitted_domain`, or else an approximation from the statistics in `card`."""
        if self.fitted_domain:
            return self.fitted_domain
        level_counts = np.array([len(feature.levels or ()) for feature in self.card.features])
        return estimate_domain(self._means, self._spreads, level_counts, self.card.samples)

    @cached_property
    def _means(self) -> Floats:
        return np.array([feature.mean for feature in self.card.features], dtype=np.float64)

    @cached_property
    def _spreads(self) -> Floats:
        return np.array([feature.spread for feature in self.card.features], dtype=np.float64)

    @cached_property
    def _level_counts(self) -> list[tuple[int, int]]:
        """The index and the level count of each categorical feature."""
        features = enumerate(self.card.features)
        return [(index, len(feature.levels)) for index, feature in features if feature.levels is not None]

    @property
    def _may_accept_empty_rows(self) -> bool:
        """Whether a row without a usable value can pass `domain.find_violations`, or is not checked by it."""
        return bool(self._level_counts) or not self.card.checks_domain

    def extract_table_features(self, table: Table, context: TaskContext = DEFAULT_CONTEXT) -> tuple[Floats, LevelNames]:
        """Return the feature matrix of `table` and its level names. Raise `TableError` if a column has another unit."""
        get_column = align_spectra(self.card, table.name, [column.name for column in table.columns], table.get_column)
        return extract_features(self.card.features, get_column, table.row_count, context)

    def to_bytes(self) -> bytes:
        predictor, arrays = serialize_predictor(self.predictor)
        novelty_detector = serialize_component(self.novelty_detector, "familiar", arrays)
        domain = serialize_component(self.fitted_domain, "domain", arrays)
        description = _ModelDescription(MODEL_FORMAT_VERSION, self.card, predictor, novelty_detector, domain)
        checksum = archive.compute_checksum(msgspec.json.encode(description), arrays)
        return archive.pack_archive(description, arrays | {_CHECKSUM_ARRAY: checksum})

    def save(self, path: str | os.PathLike[str], *, replace: bool = True) -> None:
        with write_atomically(Path(path), replace=replace) as temporary_path:
            temporary_path.write_bytes(self.to_bytes())


def _decode_names(indices: Ints, names: tuple[str, ...]) -> ExtensionArray:
    """Return `names[index]` for each of `indices`, missing for -1."""
    import pandas as pd

    return pd.array(names, dtype="str").take(indices, allow_fill=True)


def load_model(path: str | os.PathLike[str]) -> Model:
    """Load a model from a .gmodel file.

    The file holds only JSON and arrays, so loading it runs no code.

    Parameters
    ----------
    path : str or path-like
        The file to read.

    Returns
    -------
    Model
        A model with the methods `predict`, `predict_proba` and `grade`.

    Raises
    ------
    ModelError
        If the file is unreadable, damaged, or written in a newer format.
    """
    try:
        with Path(path).open("rb") as stream:
            return _read_model(stream, Path(path).name)
    except OSError as error:
        reason = error.strerror or error
        raise ModelError(tr("Cannot read {file}: {reason}.", file=path, reason=reason)) from error


def deserialize_model(content: bytes, name: str) -> Model:
    """Load a model from `content`. `name` is the file name for error messages."""
    return _read_model(io.BytesIO(content), name)


def _read_model(stream: IO[bytes], name: str) -> Model:
    try:
        text, arrays = archive.unpack_archive(stream)
        if (version := msgspec.json.decode(text, type=_ModelHeader).format) > MODEL_FORMAT_VERSION:
            raise ModelError(tr("{file} was written by a newer GradeStudio. Upgrade to open it.", file=name))
        if version > 1 or _CHECKSUM_ARRAY in arrays:
            checksum = arrays.pop(_CHECKSUM_ARRAY, np.empty(0))
            if checksum.tobytes() != archive.compute_checksum(text, arrays).tobytes():
                raise ValueError("checksum does not match the contents")
        description = msgspec.json.decode(text, type=_ModelDescription)
        card, predictor = description.card, deserialize_predictor(description.predictor, arrays)
        if not card.is_compatible(predictor):
            raise ValueError(f"card is incompatible with {predictor.n_features=}, {predictor.n_grades=}")
        novelty_detector = _deserialize_novelty_detector(description, arrays)
        domain = deserialize_component(description.domain, arrays)
        if not (
            domain is None or (isinstance(domain, ApplicabilityDomain) and len(domain.lower) == len(card.features))
        ):
            raise ValueError(f"domain is incompatible with {predictor.n_features=}")
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise ModelError(tr("{file} is not a GradeStudio model, or is damaged.", file=name)) from error
    return Model(card, predictor, novelty_detector, domain)


def _deserialize_novelty_detector(description: _ModelDescription, arrays: dict[str, Array]) -> NoveltyDetector | None:
    if not description.novelty_detector:
        return None
    from gradestudio.methods.classifiers.neighbours.novelty import NoveltyDetector  # Imports Numba.

    novelty_detector = deserialize_component(description.novelty_detector, arrays)
    if not isinstance(novelty_detector, NoveltyDetector):
        raise ValueError(f"expected a NoveltyDetector, got {type(novelty_detector).__name__}")
    require_indices("preprocessor.sources", novelty_detector.preprocessor.sources, len(description.card.features))
    return novelty_detector
