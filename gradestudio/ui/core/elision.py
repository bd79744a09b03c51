"""Text elision that keeps or omits each number, range and Roman numeral as a whole."""

import re
from collections.abc import Sequence
from itertools import takewhile

from PySide6.QtGui import QFontMetrics, QFontMetricsF

type FontMetrics = QFontMetrics | QFontMetricsF

_ELLIPSIS = "…"
_MAX_END_LENGTH = 400
_UNSIGNED = r"\d(?:\d|[.,:/\u00a0\u202f-](?=\d))*(?:[eE][-+−]?\d+)?"
_NUMBER = rf"(?:[<>≤≥±] ?)?[-+−]?\.?{_UNSIGNED}(?:\s?%)?"
_RANGE = rf"{_NUMBER}(?:(?: ?[–~] ?| [^\W\d]{{1,3}} ){_NUMBER})?"
_TOKEN = re.compile(
    rf"(?P<numeral>{_RANGE}|\b(?:[IVX]+|[A-Z])\b[-+−]*)"
    r"|\b[A-Za-zА-я]{1,4}\b[+−]*"  # A part of a short word or unit may be another one: "AAA", "mm".
    r"|.[\u0300-\u036f\u200d\ufe0f]*",
    re.DOTALL,
)
_BOUNDED_INTERVAL = re.compile(rf"[≥>] ({_UNSIGNED}) \S+ [<≤] ({_UNSIGNED})")


def elide_to_width(text: str, metrics: FontMetrics, max_width: float) -> str:
    """Return `text`, with its middle replaced by an ellipsis if it is wider than `max_width` pixels.

    An interval such as "≥ 10 to < 20" is first abbreviated to "10–20".
    """
    if len(text) > 2 * _MAX_END_LENGTH:
        text = text[:_MAX_END_LENGTH] + _ELLIPSIS + text[-_MAX_END_LENGTH:]
    if metrics.horizontalAdvance(text) <= max_width:
        return text
    text = abbreviate_intervals(text)
    if metrics.horizontalAdvance(text) <= max_width:
        return text
    matches = list(_TOKEN.finditer(text))
    tokens = [match[0] for match in matches]
    head_end, tail_start = _find_omitted_span(tokens, metrics, max_width)
    numeral_indices = [index for index, match in enumerate(matches) if match["numeral"]]
    suffix = ""
    if numeral_indices and head_end <= numeral_indices[0] and numeral_indices[-1] < tail_start < len(tokens):
        # Names of one scale usually differ in a numeral, so retain the last one instead of the end of the text.
        tokens, suffix = tokens[: numeral_indices[-1] + 1], _ELLIPSIS
        head_end, tail_start = _find_omitted_span(tokens, metrics, max_width - metrics.horizontalAdvance(suffix))
    if head_end == tail_start:
        return "".join(tokens) + suffix
    head, tail = "".join(tokens[:head_end]), "".join(tokens[tail_start:])
    return head + _ELLIPSIS + (tail and tail + suffix)


def elide_labels(labels: Sequence[str], metrics: FontMetrics, max_width: float) -> list[str]:
    """Elide each of `labels`. If that makes two equal, omit the words that they share at both ends instead."""
    elided_labels = [elide_to_width(label, metrics, max_width) for label in labels]
    indices_by_text: dict[str, list[int]] = {}
    for index, text in enumerate(elided_labels):
        indices_by_text.setdefault(text, []).append(index)
    for indices in indices_by_text.values():
        if len({labels[index] for index in indices}) == 1:
            continue
        word_lists = [re.findall(rf"{_RANGE}|[^\W\d_]+|.", labels[index]) for index in indices]
        start = min(_count_common_prefix(word_lists), min(map(len, word_lists)) - 1)
        end_count = _count_common_prefix([words[:start:-1] for words in word_lists])
        for index, words in zip(indices, word_lists, strict=True):
            text = _ELLIPSIS * bool(start) + "".join(words[start : len(words) - end_count])
            elided_labels[index] = elide_to_width(text + _ELLIPSIS * bool(end_count), metrics, max_width)
    return elided_labels


def abbreviate_intervals(text: str) -> str:
    """Replace each interval of non-negative numbers, such as "≥ 10 to < 20", with "10–20"."""
    return _BOUNDED_INTERVAL.sub(r"\1–\2", text)


def _count_common_prefix(word_lists: Sequence[Sequence[str]]) -> int:
    return len(list(takewhile(lambda words: len(set(words)) == 1, zip(*word_lists, strict=False))))


def _find_omitted_span(tokens: Sequence[str], metrics: FontMetrics, max_width: float) -> tuple[int, int]:
    """Return the `(start, end)` of the `tokens` to omit, retaining about equal widths at both ends."""
    start, end = 0, len(tokens)
    while start < end:
        head, tail = "".join(tokens[:start]), "".join(tokens[end:])
        candidates = [
            (start, end - 1, head + _ELLIPSIS + tokens[end - 1] + tail),
            (start + 1, end, head + tokens[start] + _ELLIPSIS + tail),
        ]
        for next_start, next_end, text in candidates[:: 1 if len(tail) <= len(head) else -1]:
            if metrics.horizontalAdvance(text) <= max_width:
                start, end = next_start, next_end
                break
        else:
            break
    return start, end
