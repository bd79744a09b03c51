"""Table columns and estimate formatting, shared by the GUI and the reports."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from gradestudio.core import numerals
from gradestudio.core.arrays import Array
from gradestudio.core.i18n import tr
from gradestudio.methods.intervals import Estimate

NumberFormatter = Callable[[float], str]


@dataclass(frozen=True)
class TableField:
    """One column of a displayed table: its title, values and presentation callbacks."""

    title: str
    values: Sequence[Any] | Array
    formatter: Callable[[Any], str] | None = None
    """Formats a numeric value; None for a text column."""
    help_text: str = ""
    get_tooltip: Callable[[int], str] | None = None
    get_colour: Callable[[int], Any] | None = None
    """Returns the colour of the swatch in a row's cell, or None. Used only by the GUI."""
    on_edit: Callable[[int, str], object] | None = None
    """Called with the row index and the entered text; None for a read-only column."""


def format_two_decimals(value: float) -> str:
    return numerals.format_fixed(round(value, 2) + 0.0, 2)


def format_integer_percent(fraction: float) -> str:
    return numerals.format_proportion(fraction, 0)


def format_four_decimals(value: float) -> str:
    return numerals.format_fixed(value, 4)


def format_interval(estimate: Estimate, formatter: NumberFormatter, placeholder: str = numerals.DASH) -> str:
    """Format the confidence interval of `estimate`, or return `placeholder` if it is undefined."""
    if math.isnan(estimate.high):
        return placeholder
    return formatter(estimate.low) + ("–" if estimate.low >= 0 else " … ") + formatter(estimate.high)


def format_estimate(estimate: Estimate, formatter: NumberFormatter) -> str:
    """Format `estimate` as "value (low–high)"."""
    return f"{formatter(estimate.value)} ({format_interval(estimate, formatter)})"


def describe_estimate(estimate: Estimate, formatter: NumberFormatter, formula: str = "") -> str:
    """Return the value, interval and sample size of `estimate`, or why it is undefined.

    With a `formula`, the text is the long form for tooltips: it spells out n and ends with the formula.
    """
    value, interval = formatter(estimate.value), format_interval(estimate, formatter)
    fields = {"value": value, "interval": interval, "size": numerals.format_count(estimate.n)}
    if not formula:
        return estimate.reason or tr("{value}; 95% interval {interval}; n = {size}", **fields)
    description = estimate.reason or tr("{value}; 95% interval {interval}; effective n = {size}", **fields)
    return f"{description}\n{formula}"


def format_sample_size(size: int, is_effective: bool = False) -> str:
    """Format an estimate's n; if `is_effective`, name it so, because it is not a count of samples."""
    count = numerals.format_count(size)
    return tr("effective n = {size}", size=count) if is_effective else f"n = {count}"


def build_value_field(
    title: str, estimates: Sequence[Estimate], formatter: NumberFormatter, help_text: str = ""
) -> TableField:
    """Return a column of the values of `estimates`, with `describe_estimate` as tooltips."""
    values = [estimate.value for estimate in estimates]
    return TableField(title, values, formatter, help_text, lambda row: describe_estimate(estimates[row], formatter))


def build_interval_field(estimates: Sequence[Estimate], formatter: NumberFormatter) -> TableField:
    return TableField(tr("95% interval"), [format_interval(estimate, formatter) for estimate in estimates], str)


def build_sample_size_field(estimates: Sequence[Estimate], is_effective: bool = False) -> TableField:
    sizes, title = [estimate.n for estimate in estimates], tr("Effective n") if is_effective else "n"
    return TableField(title, sizes, numerals.format_count, tr("The sample size of the estimate."))
