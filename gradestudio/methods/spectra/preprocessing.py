"""Fitted pipelines of spectral preprocessing steps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.core.serialization import (
    Serializable,
    make_damaged_model_error,
    require_array,
    require_valid,
)
from gradestudio.methods.spectra import filters
from gradestudio.methods.spectra.steps import Step, parse_step

_SCATTER_STEPS = ("msc", "emsc")
_MAX_NON_POSITIVE_SHARE = 0.05

type _Operation = Callable[[Floats], Floats]


@dataclass(frozen=True, eq=False)
class SpectralPipeline(Serializable):
    """Preprocessing steps, with what they learned from the training spectra."""

    kind = "spectral-pipeline"

    steps: tuple[str, ...]
    positions: Floats
    """The monotonic axis of the input."""
    references: tuple[Floats | None, ...]
    """For each step, the mean training spectrum if it is MSC or EMSC."""

    def transform(self, x: Floats) -> Floats:
        """Return the spectra `x` over `output_positions`. The result may be `x` itself.

        Missing channels are interpolated first; a row without any value stays NaN.
        """
        x = filters.interpolate_missing(x, self.positions)
        for operation in self._compiled[0]:
            x = operation(x)
        return x

    @property
    def output_channels(self) -> Ints:
        """The indices of the input channels that the `range` steps keep, and of the centres of any bins."""
        return self._compiled[1]

    @property
    def output_positions(self) -> Floats:
        return self.positions[self.output_channels]

    @cached_property
    def _compiled(self) -> tuple[list[_Operation], Ints]:
        operations, channels = [], np.arange(len(self.positions))
        for text, reference in zip(self.steps, self.references, strict=True):
            step, positions = parse_step(text), self.positions[channels]
            if step.name in _SCATTER_STEPS:
                require_array("references", reference, np.float64, len(positions))
            operations.append(_build_operation(step, positions, reference))
            channels = channels[select_channels(step, positions)]
        return operations, channels

    def __getstate__(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.get_stored_names()}

    def validate(self) -> None:
        require_array("positions", self.positions, np.float64, None)
        spacings = np.diff(self.positions)
        require_valid("positions", len(self.positions) and ((spacings > 0).all() or (spacings < 0).all()))
        require_valid("steps", isinstance(self.steps, tuple) and all(isinstance(step, str) for step in self.steps))
        require_valid("references", isinstance(self.references, tuple) and len(self.references) == len(self.steps))
        try:
            _ = self._compiled  # Also keeps the compilation out of the first prediction.
        except DataError as error:
            raise make_damaged_model_error("steps", str(error)) from error


def fit_pipeline(steps: Sequence[str], x: Floats, positions: Floats) -> SpectralPipeline:
    """Fit `steps` to the training spectra `x`. Raise `DataError` if a step is invalid or does not fit the axis."""
    parsed_steps = [parse_step(text) for text in steps]
    input_positions = positions = np.ascontiguousarray(positions, dtype=np.float64)
    needs_values = [step.name in (*_SCATTER_STEPS, "absorbance") for step in parsed_steps]
    x = filters.interpolate_missing(x, positions) if any(needs_values) else x
    references: list[Floats | None] = []
    for index, step in enumerate(parsed_steps):
        if step.name == "absorbance":
            _check_positive_values(x)
        references.append(_compute_mean_spectrum(x) if step.name in _SCATTER_STEPS else None)
        operation = _build_operation(step, positions, references[-1])
        x = operation(x) if any(needs_values[index + 1 :]) else x
        positions = positions[select_channels(step, positions)]
    return SpectralPipeline(tuple(map(str, parsed_steps)), input_positions, tuple(references))


def list_kept_channels(steps: Sequence[str], positions: Floats) -> Ints:
    """Return the `output_channels` that a pipeline of `steps` over `positions` has."""
    channels = np.arange(len(positions))
    for text in steps:
        channels = channels[select_channels(parse_step(text), positions[channels])]
    return channels


def select_channels(step: Step, positions: Floats) -> Bools:
    """Return the mask of the `positions` that `step` keeps, or raise `DataError` if it keeps none."""
    if step.name == "bin":
        return np.isin(np.arange(len(positions)), filters.locate_bins(len(positions), int(step.parameters[0]))[1])
    if step.name != "range":
        return np.ones(len(positions), dtype=bool)
    low, high = np.reshape(step.parameters, (-1, 2)).T[:, :, None]
    is_kept = np.asarray(((positions >= low) & (positions <= high)).any(axis=0))
    if not is_kept.any():
        raise DataError(
            tr(
                "The step “{step}” leaves no channel: the spectrum runs from {low} to {high}.",
                step=str(step),
                low=f"{positions.min():g}",
                high=f"{positions.max():g}",
            )
        )
    return is_kept


def _build_operation(step: Step, positions: Floats, reference: Floats | None) -> _Operation:
    if step.name == "range":
        return partial(np.compress, select_channels(step, positions), axis=1)
    if step.name == "absorbance":
        return partial(filters.convert_to_absorbance, positions=positions)
    parameters = [int(parameter) for parameter in step.parameters]
    if step.name == "none":
        return np.asarray
    if step.name == "bin":
        return partial(filters.average_bins, starts=filters.locate_bins(len(positions), parameters[0])[0])
    if step.name == "savgol":
        _check_channel_count(step, positions, parameters[0])
        return partial(filters.apply_tiles, tiles=filters.build_savgol_tiles(positions, *parameters))
    order = parameters[0] if parameters else 0
    _check_channel_count(step, positions, order + 3)
    if step.name == "snv":
        return filters.apply_snv
    basis = filters.build_polynomial_basis(positions, order)
    if reference is None:
        return partial(filters.subtract_baseline, basis=basis)
    residual = filters.subtract_baseline(reference, basis)
    return partial(filters.correct_scatter, basis=basis, reference=reference, reference_residual=residual)


def _compute_mean_spectrum(x: Floats) -> Floats:
    is_present = ~np.isnan(x[:, :1])
    return np.asarray(x.sum(axis=0, where=is_present) / max(int(is_present.sum()), 1))


def _check_channel_count(step: Step, positions: Floats, min_count: int) -> None:
    if len(positions) < min_count:
        raise DataError(
            tr(
                "The step “{step}” needs at least {minimum} channels, but the spectrum has {count}.",
                step=str(step),
                minimum=min_count,
                count=len(positions),
            )
        )


def _check_positive_values(x: Floats) -> None:
    if np.count_nonzero(x <= 0) > _MAX_NON_POSITIVE_SHARE * x.size:
        raise DataError(
            tr(
                "Absorbance needs reflectance or transmittance above zero, but many values are zero or negative. "
                "Put this step first, or remove it if the spectra are absorbances already."
            )
        )
