"""A lot's log: append-only JSON lines, so that a killed process loses only the last events."""

import os
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

import msgspec

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.events import LOG_FORMAT, LotEvent, LotHeader

LOG_SUFFIX = ".glot"
_FLUSH_INTERVAL_SECONDS = 0.2
_SYNC_INTERVAL_SECONDS = 0.5
_MAX_PENDING_WRITES = 200_000


class BackgroundWriter:
    """Writes to `stream` on its own thread, so that slow I/O never delays a sorting decision."""

    def __init__(self, stream: IO[bytes], name: object) -> None:
        self._stream, self._name = stream, name
        self._pending_writes: deque[bytes] = deque()
        self._failure: object = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run_write_loop, name="spool", daemon=True)
        self._thread.start()

    def write(self, data: bytes) -> None:
        self._pending_writes.append(data)

    def raise_if_failed(self) -> None:
        cause = self._failure or (len(self._pending_writes) > _MAX_PENDING_WRITES and tr("it is too slow"))
        if cause:
            raise _make_write_error(self._name, cause)

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _run_write_loop(self) -> None:
        is_last = False
        try:
            while not is_last:
                is_last = self._closing.wait(_FLUSH_INTERVAL_SECONDS)
                if data := b"".join(self._pending_writes.popleft() for _ in range(len(self._pending_writes))):
                    self._stream.write(data)
                    self._stream.flush()
        except OSError as error:
            self._failure = error.strerror or error


class LotLogWriter(BackgroundWriter):
    def __init__(self, path: Path, header: LotHeader | None) -> None:
        """Create the log at `path` with `header`, never overwriting a file. If `header` is None, append to the log."""
        try:
            stream = path.open("xb" if header else "rb+")
            if header:
                stream.write(msgspec.json.encode(header) + b"\n")
            else:
                # Drop a truncated last line, as `read_events` does.
                stream.seek(sum(len(line) for line in stream if line.endswith(b"\n")))
                stream.truncate()
            stream.flush()
        except OSError as error:
            raise _make_write_error(path, error.strerror or error) from error
        super().__init__(stream, path)
        self._sync_thread = threading.Thread(target=self._run_sync_loop, name="sync", daemon=True)
        self._sync_thread.start()

    def write_event(self, event: LotEvent) -> None:
        self.write(msgspec.json.encode(event) + b"\n")

    def close(self) -> None:
        super().close()
        self._sync_thread.join()
        with suppress(OSError):  # `raise_if_failed` already reports the error
            self._stream.close()

    def _run_sync_loop(self) -> None:
        """Call `fsync` periodically, against power loss. It can block for seconds, hence the thread."""
        is_last = False
        try:
            while not is_last:
                self._thread.join(_SYNC_INTERVAL_SECONDS)
                is_last = not self._thread.is_alive()
                os.fsync(self._stream.fileno())
        except OSError as error:
            self._failure = error.strerror or error


def read_lot_header(path: Path) -> LotHeader:
    try:
        with path.open("rb") as stream:
            header = msgspec.json.decode(stream.readline(1 << 22), type=LotHeader)
    except OSError as error:
        raise _make_read_error(path, error) from error
    except (msgspec.DecodeError, UnicodeError) as error:
        raise make_corrupt_log_error(path) from error
    if header.format > LOG_FORMAT:
        raise RigError(tr("{file} was written by a newer GradeStudio. Upgrade to open it.", file=path.name))
    return header


def read_events(path: Path, context: TaskContext = DEFAULT_CONTEXT) -> Iterator[LotEvent]:
    """Yield the events of the log at `path`, skipping a truncated last line."""
    decoder: msgspec.json.Decoder[LotEvent] = msgspec.json.Decoder(LotEvent)
    try:
        with path.open("rb") as stream:
            size = path.stat().st_size
            stream.readline()
            while lines := stream.readlines(1 << 16):
                context.report_progress(min(stream.tell() / size, 1))
                yield from (decoder.decode(line) for line in lines if line.endswith(b"\n"))
    except OSError as error:
        raise _make_read_error(path, error) from error
    except (msgspec.DecodeError, UnicodeError) as error:
        raise make_corrupt_log_error(path) from error


def make_corrupt_log_error(path: Path) -> RigError:
    return RigError(tr("{file} is not a lot's log, or is damaged.", file=path.name))


def _make_read_error(path: Path, error: OSError) -> RigError:
    return RigError(tr("Cannot read {file}: {reason}.", file=path, reason=error.strerror or error))


def _make_write_error(name: object, cause: object) -> RigError:
    return RigError(tr("Cannot write {file}: {reason}.", file=name, reason=cause))
