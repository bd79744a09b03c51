"""Blinded pictures for booths, encoded in the background and cached by blind code."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from gradestudio.project import Project
from gradestudio.services.rounds.stations import encode_blinded_picture

MAX_CACHE_BYTES = 128 * 1024 * 1024
_THREAD_COUNT = 2


class PictureKey(NamedTuple):
    """Twins differ in `name`, so they share no cache entry: neither their bytes nor their response times match."""

    name: str
    """Identifies a blind code, which all experts share, or a grade's example."""
    digest: str


class PictureCache:
    """An LRU cache, for use on the event loop's thread."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._executor = ThreadPoolExecutor(_THREAD_COUNT, "booth pictures")
        self._pictures: dict[PictureKey, bytes] = {}
        self._pending_encodings: dict[PictureKey, asyncio.Future[bytes]] = {}
        self._byte_count = 0

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    async def load_picture(self, key: PictureKey) -> bytes:
        if key in self._pictures:
            self._pictures[key] = self._pictures.pop(key)
            return self._pictures[key]
        if key in self._pending_encodings:
            return await self._pending_encodings[key]
        self._pending_encodings[key] = future = asyncio.get_running_loop().run_in_executor(
            self._executor, lambda: _pad_picture(encode_blinded_picture(self._project.read_blob(key.digest)))
        )
        try:
            self._pictures[key] = picture = await future
        finally:
            del self._pending_encodings[key]
        self._byte_count += len(picture)
        while self._byte_count > MAX_CACHE_BYTES:
            self._byte_count -= len(self._pictures.pop(next(iter(self._pictures))))
        return picture


def _pad_picture(jpeg: bytes) -> bytes:
    """Append zeros, which decoders ignore, up to the next power of two plus a random eighth of it at most.

    Twins compress to nearly equal lengths. After padding, the length reveals only that power of two.
    """
    bucket_size = 1 << len(jpeg).bit_length()
    return jpeg.ljust(bucket_size + secrets.randbelow(bucket_size // 8), b"\0")
