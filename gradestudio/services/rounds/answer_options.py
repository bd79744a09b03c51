"""The answers that an attribute allows, their keyboard shortcuts, and parsing of typed answers."""

from typing import NamedTuple

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute
from gradestudio.project.records.core import MAX_GRADES, ScoreRange
from gradestudio.services.parsing import parse_number

DIGITS = tuple("1234567890")


class AnswerOption(NamedTuple):
    name: str
    value: float
    grade_index: int
    """The index of the answer's grade on the scale."""
    shortcut: str
    """The digit that selects this answer; empty if the scale's answers must be typed."""


def list_answer_options(attribute: Attribute) -> list[AnswerOption]:
    """Return the possible answers for `attribute`; empty if it has too many scores to list."""
    if attribute.scores is None:
        names, values = list(attribute.grade_names), attribute.grade_keys
        has_shortcuts = len(names) <= len(DIGITS)
    else:
        low, high, step = attribute.scores.low, attribute.scores.high, attribute.scores.step
        count = int((high - low) / step + 1e-9) + 1 if step > 0 else 0
        steps = np.arange(count if count <= MAX_GRADES else 0, dtype=np.float64)
        values = (low + step * steps).round(10)
        names = [f"{value:.10g}" for value in values]
        # If 1 and 10 both had shortcuts, typing "10" would cast two votes.
        has_shortcuts = set(names) <= set(DIGITS)
    # A grade whose name is a digit gets that digit, regardless of its position.
    unused_digits = (digit for digit in DIGITS if digit not in names)
    shortcuts = [(name if name in DIGITS else next(unused_digits)) if has_shortcuts else "" for name in names]
    grade_indices = attribute.to_grade_indices(values).tolist()
    return list(map(AnswerOption, names, values.tolist(), grade_indices, shortcuts, strict=True))


def snap_score(scores: ScoreRange, fraction: float) -> float:
    """Return the valid score nearest to `fraction` of a line scale's length, where 0 is `scores.low`."""
    step_count = (scores.high - scores.low) / scores.step
    step_index = min(max(round(fraction * step_count), 0), int(step_count + 1e-9))
    return min(round(scores.low + step_index * scores.step, 10), scores.high)


def filter_options(options: list[AnswerOption], text: str) -> list[AnswerOption]:
    """Return the `options` whose name contains `text`: an exact match first, then prefixes."""
    query = text.strip().casefold()
    matches = [option for option in options if query in option.name.casefold()]
    return sorted(
        matches, key=lambda option: (option.name.casefold() != query, not option.name.casefold().startswith(query))
    )


def parse_score(scores: ScoreRange, text: str) -> float:
    return validate_score(scores, parse_number(text), text)


def validate_score(scores: ScoreRange, score: float, text: str) -> float:
    """Return `score` if it is within the range and on a step; otherwise raise an error that quotes `text`."""
    steps = (score - scores.low) / scores.step if scores.step > 0 else 0.0
    if not (scores.low <= score <= scores.high and abs(steps - round(steps)) < 1e-6):
        raise DataError(
            tr(
                "{text} is not on the scale: {low} to {high} in steps of {step}.",
                text=text.strip(),
                low=numerals.format_measurement(scores.low),
                high=numerals.format_measurement(scores.high),
                step=numerals.format_measurement(scores.step),
            )
        )
    return score


def parse_answer(attribute: Attribute, text: str, match_index: int = 0) -> float:
    """Parse `text` as a score, a grade's shortcut or part of a grade's name; return the value.

    `match_index` selects among several matching grades.
    """
    if attribute.scores:
        return parse_score(attribute.scores, text)
    options = list_answer_options(attribute)
    matches = [option for option in options if option.shortcut == text.strip()] or filter_options(options, text)
    if match_index >= len(matches):
        raise DataError(tr("No grade matches “{text}”.", text=text.strip()))
    return matches[match_index].value


def format_answer(attribute: Attribute, value: float) -> str:
    if np.isnan(value):
        return tr("Cannot judge")
    if attribute.scores:
        return f"{value:.10g}"
    return next((grade.name for grade in attribute.grades if grade.key == value), "?")
