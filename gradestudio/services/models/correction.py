"""Slope-and-bias correction of a score model for another instrument, from standards measured on it."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import msgspec
import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.errors import DataError, TableError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.domain.spectral import SpectralBound
from gradestudio.methods.domain.violations import SPECTRUM_FAULTS, WithholdingCause
from gradestudio.methods.score_scale import ScoreScale
from gradestudio.methods.slope_bias import CorrectedPredictor, SlopeBiasLine
from gradestudio.services.models.assessment import describe_spectrum_cause
from gradestudio.services.models.card import SlopeBiasFigures
from gradestudio.services.models.model import Model
from gradestudio.services.models.validation_text import describe_correction, format_score_error
from gradestudio.tables import Table

if TYPE_CHECKING:
    import pandas as pd

MIN_STANDARDS = 3
_MIN_CORRELATION = 0.8
_MAX_SLOPE = 5.0
_MAX_Q_RATIO = 100.0
"""A standard is faulty if its Q around the median standard exceeds this multiple of the others'."""


@dataclass(frozen=True, eq=False)
class Correction:
    """A corrected model, with the values of its standards."""

    model: Model
    ids: list[str]
    reference: Floats
    uncorrected: Floats
    corrected: Floats
    messages: tuple[str, ...]


def correct_from_table(
    model: Model, table: Table, reference_column: str | None = None, context: TaskContext = DEFAULT_CONTEXT
) -> Correction:
    """Correct `model` from the standards in `table`. `reference_column` defaults to the attribute's name."""
    _require_correctable(model)
    reference = table.get_column(reference_column or model.card.attribute).to_numbers()
    id_column = table.find_unitless_column("id")
    ids = [text or "" for text in id_column.get_texts().to_pylist()] if id_column else None
    return correct_slope_bias(model, model.extract_table_features(table, context)[0], reference, ids)


def correct_from_frame(model: Model, frame: pd.DataFrame, reference_column: str | None = None) -> Correction:
    from gradestudio.services.models.dataframes import extract_frame_features

    name = reference_column or model.card.attribute
    try:
        reference = frame[name].to_numpy(np.float64, na_value=np.nan).reshape(len(frame))
    except (KeyError, TypeError, ValueError) as error:
        raise TableError(tr("The standards need one numeric column “{name}”.", name=name)) from error
    x = extract_frame_features(frame, model.card.features, model.card)[0]
    return correct_slope_bias(model, x, reference, list(map(str, frame.index)))


def is_correctable(model: Model) -> bool:
    """Return whether `model` predicts a score."""
    return bool(model.card.score_boundaries) and model.predictor.with_score_scale(_get_scale(model)) is not None


def _get_scale(model: Model) -> ScoreScale:
    return ScoreScale(np.array(model.card.score_boundaries, np.float64), model.card.high_is_best)


def _require_correctable(model: Model) -> None:
    if not is_correctable(model):
        raise DataError(tr("Slope and bias can correct only a model that predicts a score, such as PLS."))


def correct_slope_bias(model: Model, x: Floats, reference: Floats, ids: list[str] | None = None) -> Correction:
    """Return `model` corrected for the instrument that measured the standards `x`.

    The correction replaces any earlier one. The model loses its validation figures and limits, which held only for
    the first instrument. Rows without a `reference` are ignored.
    """
    _require_correctable(model)
    scale, rows = _get_scale(model), np.flatnonzero(np.isfinite(reference))
    x, reference, ids = x[rows], reference[rows], [ids[row] if ids else str(row + 1) for row in rows]
    if len(rows) < MIN_STANDARDS:
        raise DataError(
            tr(
                "The correction needs at least {least} standards with a reference value, but there are {count}.",
                least=MIN_STANDARDS,
                count=len(rows),
            )
        )
    predictor = model.predictor.predictor if isinstance(model.predictor, CorrectedPredictor) else model.predictor
    base_model = _transfer_domain(replace(model, predictor=predictor), x, ids)
    card = msgspec.structs.replace(model.card, validation=None, limits=(), bins=(), mix=())
    assessment = replace(base_model, card=msgspec.structs.replace(card, min_confidence=0.0)).assess_array(x)
    if assessment.violations.causes.any():
        row = int(np.flatnonzero(assessment.violations.causes)[0])
        raise _make_standard_error(ids[row], assessment.format_reason(row))
    values = base_model.compute_value_columns(assessment)["value"]
    if not (np.ptp(values) and np.ptp(reference)) or np.corrcoef(values, reference)[0, 1] < _MIN_CORRELATION:
        raise DataError(
            tr(
                "The predicted values of the standards do not follow their reference values. Check the reference "
                "column, and use standards that span the model's range."
            )
        )
    line = SlopeBiasLine.fit(values, reference)
    if not 1 / _MAX_SLOPE < line.slope < _MAX_SLOPE:
        raise DataError(
            tr(
                "The slope would be {slope}, so the reference values seem to have another unit than the model's, "
                "such as fractions for percentages.",
                slope=format_score_error(line.slope),
            )
        )
    figures = SlopeBiasFigures(
        slope=line.slope,
        bias=line.bias,
        standard_count=len(rows),
        uncorrected_rmse=float(np.sqrt(np.mean((values - reference) ** 2))),
        standard_error=line.standard_error,
    )
    messages = [describe_correction(figures)]
    if model.card.limits:
        messages.append(tr("The limits were proved on the first instrument only, so the corrected model has none."))
    corrected_model = replace(
        base_model,
        card=msgspec.structs.replace(card, correction=figures),
        predictor=CorrectedPredictor(predictor.n_features, predictor.grade_counts, predictor, line, scale),
    )
    return Correction(corrected_model, ids, reference, values, line.slope * values + line.bias, tuple(messages))


def _transfer_domain(model: Model, x: Floats, ids: list[str]) -> Model:
    """Return `model` with its spectral bounds centred on the standards `x`, or raise `DataError` for a faulty one."""
    bounds = list(model.domain.block_bounds)
    for index, bound in enumerate(bounds):
        if not isinstance(bound, SpectralBound):
            continue
        for row, cause in enumerate(bound.find_causes(x).tolist()):
            if cause in SPECTRUM_FAULTS and cause != WithholdingCause.SPECTRUM_SHIFTED:  # Instruments' axes differ.
                raise _make_standard_error(ids[row], describe_spectrum_cause(WithholdingCause(cause)))
        q_residuals = bound.compute_median_residuals(x)
        if q_residuals.max() > max(_MAX_Q_RATIO * np.median(q_residuals), bound.limits[1]):
            raise _make_standard_error(ids[q_residuals.argmax()], tr("Its spectrum is unlike the other standards."))
        bounds[index] = bound.transfer_to_instrument(x)
    return replace(model, fitted_domain=replace(model.domain, block_bounds=tuple(bounds)))


def _make_standard_error(sample_id: str, reason: str) -> DataError:
    return DataError(tr("The standard “{id}” cannot be used. {reason}", id=sample_id, reason=reason))
