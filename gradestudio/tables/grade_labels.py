"""Interpretation of labels as grades: which mean "no grade", and which spell the same number."""

import re
from collections.abc import Sequence

import numpy as np

from gradestudio.core.i18n import tr, trn
from gradestudio.tables.labels import (
    Labels,
    merge_punctuated_labels,
    normalize_label,
    normalize_label_value,
    rename_labels,
)
from gradestudio.tables.markers import MISSING_MARKERS, NON_WORD_MARKERS
from gradestudio.tables.questions import make_question_error
from gradestudio.tables.text import format_name_list, quote_text

_PLUS_GRADE_PATTERN = re.compile(r"\++|\+/?-|±")
_MINUS_GRADES = frozenset(["-", "--", "---", "–", "—"])


def clear_missing_grades(columns: Sequence[Labels], scale_names: Sequence[str], notices: list[str]) -> list[Labels]:
    """Return `columns` with blanks for the missing-value markers that are not among `scale_names`.

    Dashes are grades beside plus signs, and "none" is a grade beside other words.
    """
    names = list(dict.fromkeys(name for labels in columns for name in labels.names))
    grade_names = [name for name in (*names, *scale_names) if name.lower() not in MISSING_MARKERS]
    markers = NON_WORD_MARKERS if any(re.match(r"[^\W\d]", name) for name in grade_names) else MISSING_MARKERS
    if any(map(_PLUS_GRADE_PATTERN.fullmatch, grade_names)):
        markers -= _MINUS_GRADES
    scale_keys = set(map(normalize_label, scale_names))
    missing_names = [name for name in names if name.lower() in markers and normalize_label(name) not in scale_keys]
    if not missing_names:
        return list(columns)
    results = [rename_labels(labels, dict.fromkeys(missing_names)) for labels in columns]
    old_count, new_count = (sum(np.count_nonzero(labels.codes >= 0) for labels in sets) for sets in (columns, results))
    notices.append(
        trn(
            "Took {n} cell with {marks} as no grade. Such a mark is a grade only if the scale names it.",
            "Took {n} cells with {marks} as no grade. Such a mark is a grade only if the scale names it.",
            int(old_count - new_count),
            marks=format_name_list(missing_names),
        )
    )
    return results


def resolve_grade_spellings(
    columns: Sequence[Labels], stored_names: Sequence[str], order: Sequence[str], trailing_zeros: str | None
) -> list[Labels]:
    """Return `columns` with spellings such as 1.1 and 1.10 merged or kept apart, according to `trailing_zeros`.

    If that is None, raise `AmbiguousTableError` unless the scale (`stored_names` and `order`) names all spellings.
    """
    known_names = [*(name for labels in columns for name in labels.names), *stored_names, *order]
    if not any(name.endswith(".") for name in (*stored_names, *order)):
        columns = [merge_punctuated_labels(labels, known_names) for labels in columns]
    scale_groups = _group_by_value([*stored_names, *order])
    stored_groups = _group_by_value(stored_names)
    new_names: dict[str, str | None] = {}
    for value, spellings in _group_by_value([name for labels in columns for name in labels.names]).items():
        scale_spellings = scale_groups.get(value, {})
        all_names = list((spellings | scale_spellings).values())
        if len(all_names) == 1 or spellings.keys() <= scale_spellings.keys() or trailing_zeros == "keep":
            continue
        is_respelled_in_order = len(spellings) == len(scale_spellings) == 1 and value not in stored_groups
        if trailing_zeros is None and not is_respelled_in_order:
            first, second = map(quote_text, all_names[:2])
            text = tr("Are {first} and {second} different grades, or the same?", first=first, second=second)
            raise make_question_error(text, "trailing_zeros")
        merged_name = min((scale_spellings or spellings).values(), key=len)
        new_names |= {name: merged_name for key, name in spellings.items() if key not in scale_spellings}
    return [rename_labels(labels, new_names) for labels in columns]


def _group_by_value(names: Sequence[str]) -> dict[str, dict[str, str]]:
    """Return `names` by `normalize_label_value` and then by `normalize_label`."""
    groups: dict[str, dict[str, str]] = {}
    for name in names:
        groups.setdefault(normalize_label_value(name), {}).setdefault(normalize_label(name), name)
    return groups
