"""Normalization and encoding of labels: grades, expert names and categories."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

# Leading zeros are significant (0 and 00 are different flour grades), and 1E5 is a code, not a number.
_NUMBER_PATTERN = re.compile(r"-?(0|[1-9][0-9]*)([.,][0-9]+([eE][+-][0-9]{1,2})?)?")
_INVISIBLE_CHARACTERS = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad"))
_INSIGNIFICANT_SPACE_PATTERN = re.compile(r"(?<!\d) | (?!\d)")


class Labels(NamedTuple):
    """A dictionary-encoded column of labels."""

    codes: NDArray[np.int32]
    """Each row's index into `names`, or -1 for a blank cell."""
    names: tuple[str, ...]


def normalize_label(text: str) -> str:
    """Return the comparison key of `text`, which is empty for blank text.

    Labels that differ only in case, spacing or number format have equal keys, except that 1.10 differs from 1.1.
    """
    name = _clean_label(unicodedata.normalize("NFKC", text))
    return _INSIGNIFICANT_SPACE_PATTERN.sub("", name).casefold()


def normalize_label_value(text: str) -> str:
    """Like `normalize_label`, but ignore the trailing zeros of a fraction."""
    key = normalize_label(text)
    return key.rstrip("0") if "." in key and _NUMBER_PATTERN.fullmatch(key) else key


def match_labels(names: Sequence[str], known_names: Sequence[str]) -> list[int]:
    """Return the index in `known_names` of each of `names`, or -1. The closest spelling takes precedence."""
    indices = [-1] * len(names)
    for make_key in (str, normalize_label, lambda name: normalize_label_value(_strip_period(name))):
        if -1 in indices:
            index_by_key = {make_key(name): index for index, name in enumerate(known_names)}
            pairs = zip(names, indices, strict=True)
            indices = [index if index >= 0 else index_by_key.get(make_key(name), -1) for name, index in pairs]
    return indices


def rename_labels(labels: Labels, new_names: Mapping[str, str | None]) -> Labels:
    """Return `labels` with `new_names` by old name. Equal names merge, and None makes a label blank."""
    if new_names.keys().isdisjoint(labels.names):
        return labels
    names = [new_names.get(name, name) for name in labels.names]
    code_by_name = {name: code for code, name in enumerate(dict.fromkeys(filter(None, names)))}
    codes = np.array([*(code_by_name[name] if name else -1 for name in names), -1], dtype=np.int32)
    return Labels(codes[labels.codes], tuple(code_by_name))


def merge_punctuated_labels(labels: Labels, known_names: Sequence[str]) -> Labels:
    """Return `labels` with "good." renamed to "good" wherever that is among `known_names`."""
    if not (punctuated_names := [name for name in labels.names if _strip_period(name) != name]):
        return labels
    name_by_key = {normalize_label(name): name for name in known_names}
    new_names = {name: name_by_key.get(normalize_label(_strip_period(name)), name) for name in punctuated_names}
    return rename_labels(labels, new_names)


def encode_labels(cells: pa.ChunkedArray) -> Labels:
    """Encode `cells`, merging the spellings that have the same `normalize_label` key.

    Each label is named by its most frequent spelling. Names are in natural order (2 before 10).
    """
    value_counts = pc.value_counts(cells.drop_null())
    spellings = value_counts.field("values").to_pylist()
    keys = [normalize_label(spelling) for spelling in spellings]
    spelling_counts: dict[str, dict[str, int]] = {}
    for spelling, key, count in zip(spellings, keys, value_counts.field("counts").to_pylist(), strict=True):
        if key:
            names, name = spelling_counts.setdefault(key, {}), _clean_label(spelling)
            names[name] = names.get(name, 0) + count
    sorted_keys = sorted(spelling_counts, key=_make_natural_sort_key)
    code_by_key = {key: code for code, key in enumerate(sorted_keys)}
    codes = np.array([*(code_by_key.get(key, -1) for key in keys), -1], dtype=np.int32)
    spelling_indices = pc.index_in(cells, value_set=value_counts.field("values")).fill_null(-1)
    label_names = tuple(_find_top_spelling(spelling_counts[key]) for key in sorted_keys)
    return Labels(codes[spelling_indices.to_numpy()], label_names)


def sort_labels(names: Sequence[str]) -> tuple[str, ...]:
    """Return the distinct labels among `names` in natural order."""
    return encode_labels(pa.chunked_array([names], pa.string())).names


@lru_cache(maxsize=2**14)
def normalize_column_name(name: str) -> str:
    """Return the comparison key of `name`, ignoring case, spaces and underscores."""
    return normalize_label_value(name.replace("_", " "))


def _strip_period(name: str) -> str:
    return name[:-1] if name.endswith((".", "。")) and name[-2:-1].isalpha() else name


def _clean_label(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", text).translate(_INVISIBLE_CHARACTERS).split())
    ascii_minus_text = text.replace("\u2212", "-")
    if not _NUMBER_PATTERN.fullmatch(ascii_minus_text):
        return text
    number = Decimal(ascii_minus_text.replace(",", "."))
    digits = format(number, "f")
    if "." in digits and (number == number.to_integral_value() or "e" in text.lower()):
        digits = digits.rstrip("0").rstrip(".")
    return "0" if digits == "-0" else digits


def _find_top_spelling(spelling_counts: dict[str, int]) -> str:
    return min(spelling_counts, key=lambda name: (-spelling_counts[name], name.isupper(), name))


def _make_natural_sort_key(key: str) -> tuple[float, list[tuple[int, str]]]:
    tokens = re.split(r"([0-9]+)", key)
    value = float(key) if _NUMBER_PATTERN.fullmatch(key) else np.inf
    return value, [(len(token) if index % 2 else 0, token) for index, token in enumerate(tokens)]
