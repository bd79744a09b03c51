"""One spectrum as a file stores it."""

import re
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.methods.spectra.axis import SpectralAxis
from gradestudio.methods.spectra.recognition import find_axis_unit

_VALUE_UNIT_PATTERNS = {
    "absorbance": r"absorb|\babs\b",
    "transmittance": r"transmi|%t\b",
    "reflectance": r"reflect|%r\b",
}


class SpectrumRecord(NamedTuple):
    axis: SpectralAxis
    values: Floats
    value_unit: str
    """"absorbance", "transmittance", "reflectance", or empty if the file states none of them."""
    title: str = ""


def build_record(
    file_name: str, positions: Floats, values: Floats, axis_label: str, value_label: str, title: str = ""
) -> SpectrumRecord:
    """Return the spectrum with an ascending axis, and with NaN for infinite `values`."""
    if len(positions) > 1 and positions[0] > positions[-1]:
        positions, values = positions[::-1], values[::-1]
    if len(positions) < 2 or not np.isfinite(positions).all() or not (np.diff(positions) > 0).all():
        raise TableError(tr("The axis of {file} does not rise or fall steadily, so it is no spectrum.", file=file_name))
    value_units = (unit for unit, pattern in _VALUE_UNIT_PATTERNS.items() if re.search(pattern, value_label, re.I))
    axis = SpectralAxis(positions, infer_axis_unit(axis_label))
    return SpectrumRecord(axis, np.where(np.isfinite(values), values, np.nan), next(value_units, ""), title)


def infer_axis_unit(label: str) -> str:
    """Return the unit that the axis `label` states or implies, or an empty string."""
    return find_axis_unit(label) or ("cm-1" if re.search(r"wave ?number|raman shift", label, re.I) else "")


def make_damaged_file_error(file_name: str, cause: str) -> TableError:
    return TableError(tr("{file} is damaged: {cause}.", file=file_name, cause=cause))
