"""The names, parameters and text form of spectral preprocessing steps, such as `snv` and `savgol:11:2:1`."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr

MAX_POLYNOMIAL_ORDER = 6
MAX_WINDOW_LENGTH = 201


class StepSpec(NamedTuple):
    get_title: Callable[[], str]
    syntax: str
    defaults: tuple[float, ...] = ()


STEP_SPECS = {
    "range": StepSpec(lambda: tr("Range"), "range:FROM:TO"),
    "absorbance": StepSpec(lambda: tr("Absorbance"), "absorbance"),
    "snv": StepSpec(lambda: tr("SNV"), "snv"),
    "msc": StepSpec(lambda: tr("MSC"), "msc"),
    "emsc": StepSpec(lambda: tr("EMSC"), "emsc:ORDER", (2,)),
    "detrend": StepSpec(lambda: tr("Detrending"), "detrend:ORDER", (1,)),
    "savgol": StepSpec(lambda: tr("Savitzky-Golay"), "savgol:WINDOW:ORDER:DERIVATIVE", (11, 2, 0)),
    "bin": StepSpec(lambda: tr("Binning"), "bin:CHANNELS", (2,)),
    "none": StepSpec(lambda: tr("No preprocessing"), "none"),
}


class Step(NamedTuple):
    """A validated step with all of its parameters."""

    name: str
    parameters: tuple[float, ...] = ()

    def __str__(self) -> str:
        return ":".join([self.name, *(f"{parameter:.12g}" for parameter in self.parameters)])


def parse_step(text: str) -> Step:
    """Return the step `NAME:PARAMETER:...` with default parameters filled in, or raise `DataError`."""
    name, *fields = (field.strip() for field in text.lower().split(":"))
    if name not in STEP_SPECS:
        choices = ", ".join(spec.syntax for spec in STEP_SPECS.values())
        raise DataError(tr("“{step}” is not a preprocessing step. Choose from: {choices}.", step=text, choices=choices))
    spec = STEP_SPECS[name]
    syntax_error = DataError(tr("Write the step “{step}” as {syntax}.", step=text, syntax=spec.syntax))
    try:
        parameters = (*map(float, fields), *spec.defaults[len(fields) :])
    except ValueError:
        raise syntax_error from None
    if name == "range":
        if not parameters or len(parameters) % 2 or not all(map(math.isfinite, parameters)):
            raise syntax_error
        intervals = zip(parameters[::2], parameters[1::2], strict=True)
        return Step(name, tuple(limit for interval in intervals for limit in sorted(interval)))
    if len(parameters) != len(spec.defaults) or not all(value >= 0 and value % 1 == 0 for value in parameters):
        raise syntax_error
    if name == "bin":
        if parameters[0] < 1:
            raise syntax_error
        return Step(name, parameters)
    if name == "savgol":
        _validate_savgol(text, *parameters)
    if parameters and parameters[name == "savgol"] > MAX_POLYNOMIAL_ORDER:
        raise DataError(
            tr("In “{step}”, the polynomial order can be at most {limit}.", step=text, limit=MAX_POLYNOMIAL_ORDER)
        )
    return Step(name, parameters)


def _validate_savgol(text: str, window_length: float, order: float, derivative: float) -> None:
    if window_length % 2 == 0 or not 3 <= window_length <= MAX_WINDOW_LENGTH:
        raise DataError(
            tr("In “{step}”, the window must be an odd number from 3 to {limit}.", step=text, limit=MAX_WINDOW_LENGTH)
        )
    if order >= window_length:
        raise DataError(tr("In “{step}”, the polynomial order must be less than the window.", step=text))
    if derivative > order:
        raise DataError(tr("In “{step}”, the derivative cannot exceed the polynomial order.", step=text))


def normalize_steps(steps: Iterable[str]) -> tuple[str, ...]:
    """Return `steps` in canonical form, so that equal pipelines compare equal."""
    return tuple(str(parse_step(text)) for text in steps)


def describe_steps(steps: Iterable[str]) -> str:
    """Return `steps` for display, such as "SNV, derivative 1 (11 points, order 2)"."""
    return ", ".join(_describe_step(parse_step(text)) for text in steps) or tr("No preprocessing")


def _describe_step(step: Step) -> str:
    title, values = STEP_SPECS[step.name].get_title(), [f"{parameter:g}" for parameter in step.parameters]
    if step.name == "range":
        return f"{title} " + " + ".join(f"{low}–{high}" for low, high in zip(values[::2], values[1::2], strict=True))
    if step.name == "bin":
        return tr("{step} ({count} channels)", step=title, count=values[0])
    if step.name == "savgol":
        window, order, derivative = values
        if derivative == "0":
            return tr("Smoothing ({window} points, order {order})", window=window, order=order)
        return tr("Derivative {number} ({window} points, order {order})", number=derivative, window=window, order=order)
    return tr("{step} (order {order})", step=title, order=values[0]) if values else title
