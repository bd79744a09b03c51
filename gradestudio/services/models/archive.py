"""The container format of models and runs: a zip of JSON and arrays. Loading it runs no code."""

import hashlib
import io
import zipfile
import zlib
from collections.abc import Mapping
from typing import IO

import msgspec
import numpy as np

from gradestudio.core.arrays import Array

_DESCRIPTION_FILE = "description.json"
_MAX_UNPACKED_BYTES = 2 * 1024**3


def pack_archive(description: object, arrays: Mapping[str, Array]) -> bytes:
    """Return the archive bytes. They are deterministic, so a project can deduplicate them."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open(_DESCRIPTION_FILE, "w") as member:
            member.write(msgspec.json.encode(description))
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.lib.format.write_array(member, array, allow_pickle=False)
    return buffer.getvalue()


def compute_checksum(text: bytes, arrays: Mapping[str, Array]) -> Array:
    """Return the SHA-256 digest, as bytes in an array, of the JSON `text` and of each array's name, type and data."""
    digest = hashlib.sha256(text)
    for name in sorted(arrays):
        digest.update(msgspec.json.encode((name, arrays[name].dtype.str, arrays[name].shape)))
        digest.update(np.ascontiguousarray(arrays[name]).reshape(-1).view(np.uint8).data)
    return np.frombuffer(digest.digest(), np.uint8)


def unpack_archive(stream: IO[bytes], skipped_array: str = "") -> tuple[bytes, dict[str, Array]]:
    """Return the JSON and all arrays except `skipped_array`. Raise `ValueError` if it is invalid."""
    try:
        with zipfile.ZipFile(stream) as archive:
            if (size := sum(member.file_size for member in archive.infolist())) > _MAX_UNPACKED_BYTES:
                raise ValueError(f"unpacked size is {size} bytes, maximum is {_MAX_UNPACKED_BYTES}")
            arrays = {
                name.removesuffix(".npy"): np.lib.format.read_array(archive.open(name), allow_pickle=False)
                for name in archive.namelist()
                if name not in (_DESCRIPTION_FILE, f"{skipped_array}.npy")
            }
            return archive.read(_DESCRIPTION_FILE), arrays
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, MemoryError) as error:
        raise ValueError(str(error)) from error
