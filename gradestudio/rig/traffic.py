"""Captures the bytes that pass over a link, for the Traffic view and for recordings."""

import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from gradestudio.rig.transport import Link

_CHUNK_BUFFER_SIZE = 1000


class TrafficChunk(NamedTuple):
    time: float
    """Seconds since the link was opened."""
    is_sent: bool
    data: bytes


class TrafficTap:
    """A `Link` wrapper that buffers the latest bytes in both directions."""

    def __init__(self, link: Link) -> None:
        self.link = link
        self._opened_at = time.monotonic()
        self._chunks: deque[TrafficChunk] = deque(maxlen=_CHUNK_BUFFER_SIZE)
        self.bytes_received = self.bytes_sent = 0
        self.listener: Callable[[TrafficChunk], object] | None = None
        """Called with every chunk on the device thread, so it must not block."""

    def get_recent_chunks(self) -> list[TrafficChunk]:
        return list(self._chunks.copy())

    def read(self, timeout: float) -> bytes:
        if data := self.link.read(timeout):
            self.bytes_received += len(data)
            self._record_chunk(False, data)
        return data

    def write(self, data: bytes, timeout: float = 1.0) -> None:
        self.link.write(data, timeout)
        self.bytes_sent += len(data)
        self._record_chunk(True, data)

    def close(self) -> None:
        self.link.close()

    def _record_chunk(self, is_sent: bool, data: bytes) -> None:
        chunk = TrafficChunk(time.monotonic() - self._opened_at, is_sent, data)
        self._chunks.append(chunk)
        if listener := self.listener:
            listener(chunk)
