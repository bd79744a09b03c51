"""Recognition of the columns that are the channels of a spectrum, by their names and values."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.spectra.axis import SpectralAxis

DEFAULT_SPECTRUM_NAME = "Spectrum"  # Not translated: it is stored, and compared between imports.
AXIS_UNITS = ("nm", "cm-1", "µm")

MIN_SERIES_CHANNELS = 6
MIN_WAVELENGTH_CHANNELS = 16
_MIN_INDEXED_CHANNELS = 30
_MIN_WAVELENGTH = 100
_MAX_SAMPLED_ROWS = 200
_UNIT_PATTERNS = {
    "nm": r"nm|nanomet(?:er|re)s?|нм",
    "cm-1": r"cm ?(?:\^?[-−–_.] ?1|\^\(-1\))|1 ?/ ?cm|см-1",
    "µm": r"[uμ]m|micromet(?:er|re)s?|microns?|мкм",
}
_UNIT_PATTERN = re.compile(
    r"(?<![^\W\d_])(?:" + "|".join(f"({pattern})" for pattern in _UNIT_PATTERNS.values()) + r")(?![^\W\d_])", re.I
)
_NUMBERED_NAME_PATTERN = re.compile(r"(.*?)(\d{1,9}(?:[.,]\d+)?(?:[eE]\+\d\d?)?)(\D*)", re.DOTALL)
_GENERIC_PREFIX_PATTERN = re.compile(r"\w?|wl|wn|ch|wave\w*|band|channel|pixel|spc|spectr(um|a)|lambda", re.I)


class ChannelSeries(NamedTuple):
    """Columns whose names differ only in a number."""

    name: str
    indices: Ints
    """The columns, in the order of `axis.positions`."""
    axis: SpectralAxis
    is_declared: bool = False
    """Whether the names contain the word "spectrum"."""


def find_axis_unit(text: str) -> str:
    """Return the first of `AXIS_UNITS` that `text` names in any common spelling, or an empty string."""
    return _split_axis_unit(text)[1]


def _split_axis_unit(text: str) -> tuple[str, str]:
    text = unicodedata.normalize("NFKC", text)
    if not (match := _UNIT_PATTERN.search(text)):
        return text, ""
    return text[: match.start()] + text[match.end() :], AXIS_UNITS[(match.lastindex or 1) - 1]


def format_channel_name(position: float, unit: str) -> str:
    return f"{position:.10g} {unit}".strip()


def list_channel_series(names: Sequence[str], min_count: int = MIN_SERIES_CHANNELS) -> list[ChannelSeries]:
    """Return each series of at least `min_count` numbered `names`, longest first."""
    members: dict[tuple[str, str, str], dict[float, int]] = defaultdict(dict)
    for index, name in enumerate(names):
        text, unit = _split_axis_unit(name)
        if match := _NUMBERED_NAME_PATTERN.fullmatch(text):
            members[match[1], match[3], unit].setdefault(float(match[2].replace(",", ".")), index)
    series = []
    for (prefix, _, unit), channels in members.items():
        if len(channels) >= min_count:
            positions, name = sorted(channels), prefix.strip(" _-.:([")
            indices = np.array([channels[position] for position in positions])
            name = DEFAULT_SPECTRUM_NAME if _GENERIC_PREFIX_PATTERN.fullmatch(name) else name
            axis = SpectralAxis(np.array(positions), unit)
            series.append(ChannelSeries(name, indices, axis, "spectrum" in prefix.casefold()))
    return sorted(series, key=lambda item: -len(item.indices))


def is_spectrum(series: ChannelSeries, get_values: Callable[[int], Floats]) -> bool:
    """Return whether `series` is a spectrum. `get_values` returns the column with a given index.

    The less the names say, the smoother the values must be: names with a unit suffice, numbers that can be wavelengths
    need little, and channels that are merely counted must be nearly collinear.
    """
    positions, step = series.axis.positions, series.axis.step
    if series.is_declared or series.axis.unit in ("nm", "cm-1"):
        return True
    is_years = step == 1 and positions[0] >= 1900 and positions[-1] <= 2100
    if is_years or len(positions) < MIN_WAVELENGTH_CHANNELS:
        return False
    has_wavelengths = positions[0] >= _MIN_WAVELENGTH or step % 1 > 0
    if not has_wavelengths and len(positions) < _MIN_INDEXED_CHANNELS:
        return False
    columns = (get_values(index) for index in series.indices.tolist())
    x = np.column_stack([values[:: -(-len(values) // _MAX_SAMPLED_ROWS) or 1] for values in columns])
    roughness = compute_roughness(x)
    if has_wavelengths:
        return roughness < 0.3 or (series.name == DEFAULT_SPECTRUM_NAME and bool((x % 1 > 0).any()))
    if np.count_nonzero(~np.isnan(x).all(axis=1)) < 3:
        return roughness < 0.02
    # Features of increasing magnitude give smooth rows too, so adjacent channels must also vary together.
    return roughness < 0.1 and _compute_adjacent_correlation(x) > 0.9


def _subtract_mean(x: Floats, axis: int) -> Floats:
    """Return `x` centred along `axis`, with 0 for NaN."""
    counts = np.maximum((~np.isnan(x)).sum(axis=axis, keepdims=True), 1)
    return np.asarray(np.nan_to_num(x - np.nansum(x, axis=axis, keepdims=True) / counts))


def compute_roughness(x: Floats) -> float:
    """Return the median von Neumann ratio of the rows: 1 for noise, and near 0 for a smooth curve."""
    with np.errstate(over="ignore", invalid="ignore"):
        squares = (_subtract_mean(x, axis=1) ** 2).sum(axis=1)
        ratios = np.nansum(np.diff(x) ** 2, axis=1)[squares > 0] / (2 * squares[squares > 0])
    return float(np.median(ratios)) if len(ratios) else 1.0


def _compute_adjacent_correlation(x: Floats) -> float:
    """Return the median correlation between adjacent columns."""
    with np.errstate(over="ignore", invalid="ignore"):
        centred = _subtract_mean(x, axis=0)
        norms = np.linalg.norm(centred, axis=0)
        correlations = (centred[:, 1:] * centred[:, :-1]).sum(axis=0) / (norms[1:] * norms[:-1])
    return float(np.median(np.nan_to_num(correlations)))


def select_matching_series(candidates: Sequence[ChannelSeries], name: str, axis: SpectralAxis) -> ChannelSeries | None:
    """Return the candidate that most likely is the spectrum `name` over `axis`, even if its range is wrong.

    A candidate is never selected if both its name and its range differ, unless one of the names is the default.
    """

    def rank_candidate(series: ChannelSeries) -> tuple[bool, bool, bool]:
        has_same_name = series.name.casefold() == name.casefold()
        is_unnamed = DEFAULT_SPECTRUM_NAME in (series.name, name)
        return (has_same_name or is_unnamed) and series.axis.covers(axis), has_same_name, is_unnamed

    return max((series for series in candidates if any(rank_candidate(series))), key=rank_candidate, default=None)
