"""Binary encoding of column values as patches. For each sample, the latest patch wins.

An import writes large patches, which load at disk speed; an edit writes a one-value patch.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Floats, Ints
from gradestudio.project.records.core import find_keys

type Texts = pa.StringArray
type Values = Floats | Texts

ID_COLUMN = 0
"""The key of the column of sample ids. A sample exists while its id is not null."""

_PATCH_ROWS = 1 << 16


class CellPatch(NamedTuple):
    """One row of the `cells` table: the packed values of one column for `size` samples."""

    first_sample: int
    size: int
    samples: bytes | None
    """Sample keys as int32, or None if they are consecutive from `first_sample`."""
    data: bytes
    """Numbers as float64, or the texts' lengths in bytes as int32 with -1 for missing."""
    text: bytes | None


def decode_names(indices: Ints, names: tuple[str, ...]) -> Texts:
    """Return `names[index]` for each of `indices`; null for -1."""
    return pa.array(names, pa.string()).take(pa.array(indices, mask=indices < 0))


def pack_cells(samples: Ints, values: Values, is_text: bool) -> Iterator[CellPatch]:
    """Yield patches that encode `values` for the sample keys `samples`."""
    for start in range(0, len(samples), _PATCH_ROWS):
        keys = samples[start : start + _PATCH_ROWS]
        chunk = values[start : start + _PATCH_ROWS]
        packed_keys = None if (np.diff(keys) == 1).all() else keys.astype("<i4").tobytes()
        data, text = _pack_texts(chunk) if is_text else (np.asarray(chunk, "<f8").tobytes(), None)
        yield CellPatch(int(keys[0]), len(keys), packed_keys, data, text)


def _pack_texts(texts: Texts) -> tuple[bytes, bytes]:
    texts = texts.cast(pa.string())
    lengths = pc.binary_length(texts).fill_null(-1).to_numpy().astype("<i4")
    text_list = pa.ListArray.from_arrays([0, len(texts) - texts.null_count], texts.drop_null())
    return lengths.tobytes(), pc.binary_join(text_list, "")[0].as_buffer().to_pybytes()


def unpack_ids(patches: Sequence[CellPatch]) -> tuple[Ints, Texts]:
    """Return the ascending keys and the ids of the samples that exist."""
    written_keys = _unpack_sample_keys(patches)
    keys = written_keys if (np.diff(written_keys) > 0).all() else np.unique(written_keys)
    ids: Texts = unpack_cells(patches, keys, is_text=True)
    if ids.null_count:
        return keys[ids.is_valid().to_numpy(zero_copy_only=False)], ids.drop_null()
    return keys, ids


def unpack_cells(patches: Sequence[CellPatch], keys: Ints, is_text: bool) -> Values:
    """Return one value for each of `keys`. Raise `ValueError` if `patches` are malformed."""
    data = b"".join([patch.data for patch in patches])
    values = _unpack_texts(data, patches) if is_text else np.frombuffer(data, "<f8")
    written_keys = _unpack_sample_keys(patches)
    if len(written_keys) != len(values):
        raise ValueError(f"patches hold {len(written_keys)} sample keys but {len(values)} values")
    if np.array_equal(written_keys, keys):
        return values
    rows = find_keys(keys, written_keys)
    latest_indices = np.full(len(keys), -1)
    np.maximum.at(latest_indices, rows[rows >= 0], np.flatnonzero(rows >= 0))
    if isinstance(values, np.ndarray):
        numbers = np.append(values, np.nan)[latest_indices]
        numbers.flags.writeable = False
        return numbers
    return values.take(pa.array(latest_indices, mask=latest_indices < 0))


def _unpack_texts(data: bytes, patches: Sequence[CellPatch]) -> Texts:
    lengths = np.frombuffer(data, "<i4")
    offsets = np.concatenate([[0], np.cumsum(np.maximum(lengths, 0))]).astype(np.int32)
    texts = pa.StringArray.from_buffers(
        len(lengths),
        pa.py_buffer(offsets),
        pa.py_buffer(b"".join([patch.text or b"" for patch in patches])),
        pa.py_buffer(np.packbits(lengths >= 0, bitorder="little")),
    )
    texts.validate(full=True)
    return texts


def _unpack_sample_keys(patches: Sequence[CellPatch]) -> Ints:
    key_arrays: list[Ints] = [np.empty(0, np.int32)]
    for first_key, size, packed_keys, data, _ in patches:
        if size > len(data):
            raise ValueError(f"patch size exceeds its data: size={size}, len(data)={len(data)}")
        if packed_keys is None:
            key_arrays.append(np.arange(first_key, first_key + size, dtype=np.int32))
        else:
            key_arrays.append(np.frombuffer(packed_keys, "<i4"))
    return np.concatenate(key_arrays)
