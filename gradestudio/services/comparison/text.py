"""User-facing text for the results of paired tests."""

import math
from collections.abc import Sequence

from gradestudio.core import numerals
from gradestudio.core.i18n import tr
from gradestudio.core.names import join_truncated
from gradestudio.methods.significance import MetricName, PairedDifference

_MAX_LISTED_NAMES = 3


def format_names(names: Sequence[str]) -> str:
    quoted_names = [tr("“{grade}”", grade=name) for name in names]
    return join_truncated(quoted_names, _MAX_LISTED_NAMES)


def _format_signed_value(value: float, metric: MetricName = "accuracy") -> str:
    """Format `value` with its sign; in percentage points unless `metric` is kappa."""
    return numerals.format_signed(value, 3) if metric == "kappa" else numerals.format_signed(100 * value)


def format_p_value(p_value: float) -> str:
    return f"p < {numerals.format_fixed(0.001)}" if p_value < 0.001 else f"p = {numerals.format_fixed(p_value)}"


def format_difference(difference: PairedDifference, metric: MetricName = "accuracy") -> str:
    """Format `difference` with its confidence interval and p-value."""
    if math.isnan(difference.value):
        return tr("The metric is undefined for one of the two.")
    value, low, high = (_format_signed_value(number, metric) for number in difference[:3])
    p_text = format_p_value(difference.p_value)
    if metric == "kappa":
        return tr("Difference: {value} (95% interval {low} to {high}; {p}).", value=value, low=low, high=high, p=p_text)
    return tr(
        "Difference: {value} points (95% interval {low} to {high}; {p}).", value=value, low=low, high=high, p=p_text
    )


def format_pair_verdict(first: str, second: str, difference: PairedDifference) -> str:
    if difference.sign > 0:
        return tr("“{first}” is better than “{second}”.", first=first, second=second)
    if difference.sign < 0:
        return tr("“{first}” is worse than “{second}”.", first=first, second=second)
    return tr("We cannot tell “{first}” and “{second}” apart.", first=first, second=second)


def format_entry_verdict(difference: PairedDifference, is_model: bool) -> str:
    """Return a short leaderboard verdict; `difference` is the leader's metric minus the entry's."""
    if math.isnan(difference.value):
        return tr("Cannot be tested on this metric")
    if is_model:
        return tr("Worse than the leader") if difference.sign else tr("Not significantly different from the leader")
    return (
        tr("Better than the leading model"),
        tr("Not significantly different from the leading model"),
        tr("Worse than the leading model"),
    )[difference.sign + 1]


def format_leader_headline(
    leader: str, tied_names: Sequence[str], is_better_than_baseline: bool, other_count: int
) -> str:
    """Return the leaderboard's headline.

    `tied_names` are those of the `other_count` other models that do not differ significantly from `leader`.
    """
    if not is_better_than_baseline:
        return tr("No classifier is clearly better than always predicting the majority grade.")
    if not other_count:
        return tr("“{model}” is better than always predicting the majority grade.", model=leader)
    if not tied_names:
        return tr("“{model}” is better than all the others.", model=leader)
    if (count := len(tied_names)) > 2:
        return tr("“{model}” leads, but we cannot tell it apart from {count} of the others.", model=leader, count=count)
    if count == 2:
        names = {"model": leader, "second": tied_names[0], "third": tied_names[1]}
        return tr("“{model}” leads, but we cannot tell it apart from “{second}” or “{third}”.", **names)
    return tr("“{model}” leads, but we cannot tell it apart from “{second}”.", model=leader, second=tied_names[0])
