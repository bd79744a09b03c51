"""Reader of Galactic (GRAMS) SPC spectra, in the new format of either byte order and in the old format.

The `spc-io` package is not used, because it reads only the new little-endian format and requires pydantic.
"""

import struct

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.tables.spectra.record import SpectrumRecord, build_record, make_damaged_file_error

_LITTLE_ENDIAN_VERSION, _BIG_ENDIAN_VERSION, _OLD_VERSION = b"\x4b", b"\x4c", b"\x4d"
_HEADER_BYTES, _OLD_HEADER_BYTES, _SUBHEADER_BYTES = 512, 224, 32
_TSPREC, _TMULTI, _TXYXYS, _TXVALS = 0x01, 0x04, 0x40, 0x80
_FLOAT_EXPONENT = -128
_AXIS_LABELS = {1: "cm-1", 2: "µm", 3: "nm", 13: "cm-1"}
_VALUE_LABELS = {2: "absorbance", 128: "transmittance", 129: "reflectance"}


def read_spc(file_name: str, data: bytes) -> list[SpectrumRecord]:
    """Return the spectrum of each subfile in `data`."""
    if data[1:2] not in (_LITTLE_ENDIAN_VERSION, _BIG_ENDIAN_VERSION, _OLD_VERSION):
        raise TableError(tr("{file} is not a GRAMS SPC file. Export it as JCAMP-DX or text.", file=file_name))
    try:
        return _read_subfiles(file_name, data)
    except TableError:
        raise
    except (struct.error, ValueError, OverflowError) as error:
        raise make_damaged_file_error(file_name, tr("it is shorter than its header states")) from error


def _read_subfiles(file_name: str, data: bytes) -> list[SpectrumRecord]:
    flags, is_old = data[0], data[1:2] == _OLD_VERSION
    order = ">" if data[1:2] == _BIG_ENDIAN_VERSION else "<"
    value_bytes = 2 if flags & _TSPREC else 4
    if is_old:
        exponent, count, first, last, axis_type, value_type = struct.unpack_from("<hfffBB", data, 2)
        count, offset = int(count), _OLD_HEADER_BYTES
        subfile_count = (len(data) - offset) // (_SUBHEADER_BYTES + value_bytes * abs(count))
    else:
        header = struct.unpack_from(order + "bIddIBB", data, 3)
        exponent, count, first, last, subfile_count, axis_type, value_type = header
        offset = _HEADER_BYTES

    def read_array(dtype: str) -> Floats:
        nonlocal offset
        array = np.frombuffer(data, order + dtype, count, offset)
        offset += array.nbytes
        if is_old and dtype == "i4":  # The old format stores the more significant 16-bit word first.
            array = np.ascontiguousarray(array.view("<u2").reshape(-1, 2)[:, ::-1]).view("<i4").ravel()
        with np.errstate(invalid="ignore"):
            return array.astype(np.float64)

    positions = read_array("f4") if flags & _TXVALS and not flags & _TXYXYS else None
    records = []
    for _ in range(max(subfile_count, 1) if flags & _TMULTI else 1):
        subfile_exponent, subfile_point_count = struct.unpack_from(order + "xb14xI", data, offset)
        offset += _SUBHEADER_BYTES
        if flags & _TXYXYS:
            count = subfile_point_count
            positions = read_array("f4")
        scale_exponent = subfile_exponent if flags & _TMULTI else exponent
        if _FLOAT_EXPONENT in (exponent, scale_exponent):
            values = read_array("f4")
        else:
            values = read_array(f"i{value_bytes}") * 2.0 ** (scale_exponent - 8 * value_bytes)
        axis = np.linspace(first, last, len(values)) if positions is None else positions
        labels = _AXIS_LABELS.get(axis_type, ""), _VALUE_LABELS.get(value_type, "")
        records.append(build_record(file_name, axis, values, *labels))
    return records
