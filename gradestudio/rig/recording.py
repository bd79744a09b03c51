"""Records a link's traffic to a file and replays it. The format is in docs/formats.md."""

import time
from collections import deque
from collections.abc import Sequence
from pathlib import Path

import msgspec

from gradestudio.core.i18n import tr
from gradestudio.rig.errors import DeviceUnpluggedError, RigError
from gradestudio.rig.protocols.options import ProtocolOptions
from gradestudio.rig.traffic import TrafficChunk, TrafficTap

RECORDING_SUFFIX = ".gtraffic"

_MAX_RECORDING_BYTES = 50_000_000
_REQUEST_TIMEOUT_SECONDS = 1.5


class RecordingHeader(msgspec.Struct, frozen=True):
    format: int
    protocol: str
    options: ProtocolOptions


class TrafficRecorder:
    """Records the traffic of `tap`. The device thread only queues chunks; `flush` writes them."""

    def __init__(self, path: Path, tap: TrafficTap, protocol: str, options: ProtocolOptions) -> None:
        self.path, self.tap = path, tap
        self._queue: deque[TrafficChunk] = deque()
        self._byte_count = 0
        self._write_lines("wb", [RecordingHeader(1, protocol, options)])
        tap.listener = self._queue.append

    def flush(self) -> None:
        chunks = [self._queue.popleft() for _ in range(len(self._queue))]
        if chunks:
            rows = [(round(chunk.time, 4), chunk.is_sent, chunk.data.decode("latin-1")) for chunk in chunks]
            self._write_lines("ab", rows)

    def stop_recording(self) -> None:
        self.tap.listener = None
        self.flush()

    def _write_lines(self, mode: str, lines: Sequence[object]) -> None:
        data = msgspec.json.Encoder().encode_lines(lines)
        self._byte_count += len(data)
        try:
            if self._byte_count > _MAX_RECORDING_BYTES:
                raise OSError(tr("a recording holds at most 50 MB"))
            with self.path.open(mode) as file:
                file.write(data)
        except OSError as error:
            self.tap.listener = None
            self._queue.clear()
            reason = error.strerror or error
            raise RigError(tr("Recording to {file} has stopped: {reason}.", file=self.path, reason=reason)) from error


def read_recording(path: Path) -> tuple[RecordingHeader, list[TrafficChunk]]:
    """Return the header and chunks of the recording at `path`, without a truncated last line."""
    decoder = msgspec.json.Decoder(tuple[float, bool, str])
    try:
        with path.open("rb") as file:
            header_line, *lines = file.read(_MAX_RECORDING_BYTES).split(b"\n")[:-1]
        header = msgspec.json.decode(header_line, type=RecordingHeader)
        rows = (decoder.decode(line) for line in lines)
        chunks = [TrafficChunk(timestamp, is_sent, text.encode("latin-1")) for timestamp, is_sent, text in rows]
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise RigError(tr("{file} is no recording of traffic.", file=path.name)) from error
    if header.format != 1:
        raise RigError(tr("{file} needs a newer GradeStudio.", file=path.name))
    return header, chunks


class ReplayLink:
    """A `Link` that replays `chunks` at the recorded pace; each response waits for its request."""

    def __init__(self, chunks: list[TrafficChunk]) -> None:
        self._chunks = deque(chunks)
        self._last_chunk_time = chunks[0].time if chunks else 0.0
        self._last_played_at = time.monotonic()
        self._pending_request_count = 0

    def read(self, timeout: float) -> bytes:
        deadline = time.monotonic() + timeout
        while self._chunks:
            chunk, now = self._chunks[0], time.monotonic()
            overdue_seconds = now - self._last_played_at - (chunk.time - self._last_chunk_time)
            is_request_due = self._pending_request_count or overdue_seconds > _REQUEST_TIMEOUT_SECONDS
            if is_request_due if chunk.is_sent else overdue_seconds >= 0:
                self._chunks.popleft()
                self._last_chunk_time, self._last_played_at, self._pending_request_count = chunk.time, now, 0
                if not chunk.is_sent:
                    return chunk.data
            elif now >= deadline:
                return b""
            else:
                time.sleep(0.002)
        raise DeviceUnpluggedError(tr("The recording has ended."))

    def write(self, data: bytes, timeout: float = 1.0) -> None:
        self._pending_request_count += 1

    def close(self) -> None:
        self._chunks.clear()
