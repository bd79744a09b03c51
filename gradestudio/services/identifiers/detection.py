"""Classification of a column as an identifier, by its name, its values and their relation to the grades."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Floats, Ints, find_unique_values
from gradestudio.methods import dependence
from gradestudio.methods.dependence import GradeDependence
from gradestudio.project.storage.cells import Texts, Values
from gradestudio.services.identifiers.names import (
    IdentifierKind,
    is_clock_name,
    is_counter_name,
    is_measurement_name,
    is_possible_identifier_name,
    match_identifier_name,
)

_SAMPLE_SIZE = 200
_MIN_CODE_LEVELS = 8
_MIN_OBJECT_LEVELS = 20
_MAX_SCANS_PER_OBJECT = 10
_MAX_CATEGORY_LEVELS = 1000
_MIN_SUSPICIOUS_STRENGTH = 0.25
_MIN_DECISIVE_STRENGTH = 0.6
_DAY_PATTERN = (
    r"(?:19|20)\d\d ?[-./年] ?\d\d? ?[-./月] ?\d\d?|\d\d?[-./]\d\d?[-./](?:(?:19|20)\d\d|\d\d\b)"
    r"|\d\d?[- ][^\d\s-]{3,9}[- ](?:19|20)\d\d|[A-Z][a-z]{2,8}\.? \d\d?, (?:19|20)\d\d"
)
_DATE_PATTERN = re.compile(rf"(?:{_DAY_PATTERN})(?:日| ?г\.?)?(?:[ T,]+\d\d?:\d\d.*)?")
_COMPACT_DATE_PATTERN = re.compile(r"20[0-4]\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")
_SPLIT_NAMES = frozenset({"train", "training", "test", "val", "validation", "cal", "calibration"})
_ID_STEM_PATTERN = r"^(?P<stem>.+?)[-_./ #][0-9A-Za-z]{1,5}(?:\.[A-Za-z]{3,4})?$"
_UNIX_TIME_RANGE = (1.2e9, 2.2e9)
"""Seconds since 1970, for the years 2008 to 2039."""
_SECONDS_PER_DAY = 86_400
_NUMERIC_TIME_PATTERN = r"^(?P<time>\d{5}(?:\d{5})?(?:[.,]\d+)?)$"
"""A spreadsheet's day count or a Unix time, as the text in which a group or a note stores it."""
_MIN_CLOCK_COUNT = 12
_MAX_CLOCK_RESET_FRACTION = 0.05


@dataclass(frozen=True, eq=False)
class Identifier:
    """A column that identifies samples, or may do so."""

    kind: IdentifierKind
    is_certain: bool
    """False if a measurement or a category could behave in the same way."""
    groups: Floats
    """A number per sample that is equal for equal values (for a timestamp, equal days); NaN if blank."""
    grade_dependence: GradeDependence

    @cached_property
    def is_repeated(self) -> bool:
        """Whether samples that share a value belong together, and some do."""
        is_groupable = self.kind not in (IdentifierKind.REPEAT, IdentifierKind.CLOCK)
        return is_groupable and dependence.count_units(self.groups)[1] > 1

    @property
    def priority(self) -> tuple[bool, float, int]:
        """A sort key that puts first the identifier that is most important to group by."""
        is_significant = self.grade_dependence.is_significant
        return not is_significant, -self.grade_dependence.strength if is_significant else 0, self.kind.value


def detect_identifier(name: str, unit: str, values: Values, grade_sets: Sequence[Ints]) -> Identifier | None:
    """Return the identifier in the column `name`, or None if it is a measurement or an ordinary category.

    Each of `grade_sets` holds a grade index per element of `values`, or -1.
    """
    if isinstance(values, np.ndarray):
        if is_clock_name(name) and _is_running_clock(values):
            date = _detect_numeric_date(name, values, grade_sets)
            return date or _build_serial_identifier(values, grade_sets, IdentifierKind.CLOCK)
        return None if unit else _detect_numeric_identifier(name, values, grade_sets)
    return _detect_text_identifier(name, values, grade_sets)


def detect_id_stems(ids: Texts, grades: Ints) -> Identifier | None:
    """Return the stems of ids such as "K7-1" and "K7-2" as an identifier, or None unless they determine the grade."""
    sample_stems = _extract_matches(_sample_texts(ids), _ID_STEM_PATTERN)
    if 2 * sample_stems.null_count > len(sample_stems) or pc.count_distinct(sample_stems).as_py() < 2:
        return None
    identifier = _build_identifier(
        IdentifierKind.OBJECT, _encode_groups(_extract_matches(ids, _ID_STEM_PATTERN)), [grades]
    )
    grade_dependence = identifier.grade_dependence
    return (
        identifier if grade_dependence.is_significant and grade_dependence.strength > _MIN_DECISIVE_STRENGTH else None
    )


def is_sample_name_column(texts: Texts) -> bool:
    """Return whether `texts` are distinct codes with digits, like ids and file names but unlike comments."""
    sample = _sample_texts(texts).to_pylist()
    return len({text for text in sample if any(map(str.isdigit, text))}) > 0.9 * len(sample)


def _is_fractional_unix_time(values: Floats) -> bool:
    """Return whether `values` are seconds since 1970 with fractions, which `is_serial_number` does not cover."""
    lower, upper = _UNIX_TIME_RANGE
    # Test the first values first, which rejects measurements without reading the whole column.
    if any(((part < lower) | (part > upper)).any() for part in (values[:_SAMPLE_SIZE], values)):
        return False
    return bool((values > np.floor(values)).any())


def _detect_numeric_date(name: str, values: Floats, grade_sets: Sequence[Ints]) -> Identifier | None:
    if _is_fractional_unix_time(values) and not is_measurement_name(name):
        return _build_identifier(IdentifierKind.DATE, np.floor(values / _SECONDS_PER_DAY), grade_sets)
    # A spreadsheet's date is a day count, with the time as its fraction.
    if match_identifier_name(name) is IdentifierKind.DATE:
        return _build_identifier(IdentifierKind.DATE, np.floor(values), grade_sets)
    return None


def _is_running_clock(values: Floats) -> bool:
    """Return whether `values` increase from row to row, allowing for blanks, some ties and a few restarts."""
    steps = np.diff(values[~np.isnan(values)])
    if len(steps) + 1 < _MIN_CLOCK_COUNT:
        return False
    return bool(np.mean(steps > 0) > 0.5 and np.mean(steps < 0) <= _MAX_CLOCK_RESET_FRACTION)


def _build_serial_identifier(
    values: Floats, grade_sets: Sequence[Ints], kind: IdentifierKind = IdentifierKind.SERIAL
) -> Identifier:
    order_dependence = _select_strongest([dependence.measure_order_dependence(values, g) for g in grade_sets])
    return Identifier(kind, not order_dependence.is_significant, values, order_dependence)


def _detect_numeric_identifier(name: str, values: Floats, grade_sets: Sequence[Ints]) -> Identifier | None:
    if date := _detect_numeric_date(name, values, grade_sets):
        return date
    kind = match_identifier_name(name)
    # Test the first values first, which rejects most measurements without reading the whole column.
    if kind is not IdentifierKind.LOT and any(
        (part > np.floor(part)).any() for part in (values[:_SAMPLE_SIZE], values)
    ):
        return None
    levels = find_unique_values(values[~np.isnan(values)])
    if kind and not (is_counter_name(name) and 4 * len(levels) < len(values)):
        return _build_identifier(kind, values, grade_sets)
    if len(levels) < 2 or is_measurement_name(name):
        return None
    if all(_COMPACT_DATE_PATTERN.fullmatch(f"{level:.0f}") for level in levels[:: -(-len(levels) // _SAMPLE_SIZE)]):
        return _build_identifier(IdentifierKind.DATE, values, grade_sets)
    if len(levels) == np.count_nonzero(~np.isnan(values)):
        return _build_serial_identifier(values, grade_sets) if dependence.is_serial_number(values) else None
    has_code_name = is_possible_identifier_name(name)
    if len(levels) < _MIN_CODE_LEVELS or not (has_code_name or len(levels) >= 0.8 * np.ptp(levels)):
        return None
    for grades in grade_sets:
        identifier = _build_identifier(IdentifierKind.LOT, values, [grades], is_certain=False)
        min_strength = _MIN_SUSPICIOUS_STRENGTH if has_code_name else 0.4
        if _exceeds_strength(identifier, min_strength) and dependence.is_arbitrary_numbering(values, grades):
            return identifier
    return None


def _detect_text_identifier(name: str, texts: Texts, grade_sets: Sequence[Ints]) -> Identifier | None:
    sample = _sample_texts(texts).to_pylist()
    if not sample:
        return None
    if sum(bool(_DATE_PATTERN.fullmatch(text)) for text in sample) >= 0.9 * len(sample):
        days = _extract_matches(texts, f"^(?P<day>{_DAY_PATTERN})")
        return _build_identifier(IdentifierKind.DATE, _encode_groups(days), grade_sets)
    if all(re.match(_NUMERIC_TIME_PATTERN, text) for text in sample):
        numerals = pc.replace_substring(_extract_matches(texts, _NUMERIC_TIME_PATTERN), ",", ".")
        if date := _detect_numeric_date(name, numerals.cast(pa.float64()).to_numpy(zero_copy_only=False), grade_sets):
            return date
    is_split = {text.casefold() for text in sample} <= _SPLIT_NAMES
    kind, groups = IdentifierKind.REPEAT if is_split else match_identifier_name(name), _encode_groups(texts)
    level_count, filled_count = int(np.nanmax(groups)) + 1, len(texts) - texts.null_count
    is_coded = sum(any(map(str.isdigit, text)) for text in sample) >= 0.9 * len(sample)
    # A column "fruit" with the values apple and pear is a category.
    if kind and (kind is not IdentifierKind.OBJECT or is_coded or level_count >= _MIN_CODE_LEVELS):
        return _build_identifier(kind, groups, grade_sets)
    if not _MIN_CODE_LEVELS <= level_count < 0.9 * filled_count:
        return None
    is_object = level_count > _MAX_CATEGORY_LEVELS or (
        is_coded and level_count >= max(_MIN_OBJECT_LEVELS, filled_count / _MAX_SCANS_PER_OBJECT)
    )
    identifier = _build_identifier(
        IdentifierKind.OBJECT if is_object else IdentifierKind.LOT, groups, grade_sets, is_object
    )
    if is_object or not (is_coded or is_possible_identifier_name(name)):
        return identifier if _exceeds_strength(identifier, _MIN_DECISIVE_STRENGTH) else None
    return identifier if _exceeds_strength(identifier, _MIN_SUSPICIOUS_STRENGTH) else None


def _build_identifier(
    kind: IdentifierKind, groups: Floats, grade_sets: Sequence[Ints], is_certain: bool = True
) -> Identifier:
    dependences = [dependence.measure_group_dependence(groups, grades) for grades in grade_sets]
    return Identifier(kind, is_certain, groups, _select_strongest(dependences))


def _select_strongest(dependences: Sequence[GradeDependence]) -> GradeDependence:
    return max(dependences, key=lambda item: (item.is_significant, item.strength), default=GradeDependence())


def _exceeds_strength(identifier: Identifier, min_strength: float) -> bool:
    return identifier.grade_dependence.is_significant and identifier.grade_dependence.strength > min_strength


def _sample_texts(texts: Texts) -> Texts:
    texts = texts.drop_null()
    return texts.take(np.arange(0, len(texts), max(1, len(texts) // _SAMPLE_SIZE)))


def _extract_matches(texts: Texts, pattern: str) -> Texts:
    """Return the first named group of `pattern` in each of `texts`, or null if it does not match."""
    return pc.struct_field(pc.extract_regex(texts, pattern), 0)


def _encode_groups(texts: Texts) -> Floats:
    """Return a number per text that ignores case, or NaN for null."""
    keys = pc.utf8_lower(texts)
    return np.asarray(pc.index_in(keys, pc.unique(keys).drop_null()).cast(pa.float64()).to_numpy(zero_copy_only=False))
