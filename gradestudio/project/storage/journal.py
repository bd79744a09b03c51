"""Protection against stale rollback journals.

SQLite pairs a journal with a database by file name alone. If a process is killed during a write and another file then
takes the project's name, SQLite rolls the journal back into that file and corrupts it.
See https://sqlite.org/fileformat2.html#the_rollback_journal for the layout.
"""

import os
import struct
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from gradestudio.core.errors import ProjectError
from gradestudio.core.files import write_atomically
from gradestudio.core.i18n import tr

_MAGIC = bytes.fromhex("d9d505f920a163d7")
# magic, record count, nonce, initial page count, sector size, page size
_SEGMENT_HEADER = struct.Struct(">8s5I")
_DATABASE_HEADER_BYTES = 100
_FLUSH_INTERVAL_SECONDS = 0.1
_CHANGE_COUNTER = slice(24, 28)


@contextmanager
def create_database_file(path: Path) -> Iterator[Path]:
    """Yield a temporary path that becomes the new database file `path`. An existing file is never replaced."""
    if path.exists():
        raise ProjectError(tr("{file} already exists. Choose another name.", file=path))
    with write_atomically(path, replace=False) as temporary_path:
        with _flush_in_background(temporary_path):
            yield temporary_path
        if not path.exists():
            _get_journal_path(path).unlink(missing_ok=True)


@contextmanager
def _flush_in_background(path: Path) -> Iterator[None]:
    """Sync the file at `path` periodically during the block, so that the final sync has little left to write.

    The block must close its connection: on POSIX, closing any descriptor releases SQLite's locks.
    """
    is_finished = threading.Event()

    def flush_until_finished(descriptor: int) -> None:
        while not is_finished.wait(_FLUSH_INTERVAL_SECONDS):
            os.fsync(descriptor)

    with path.open("rb+") as file, ThreadPoolExecutor(1) as pool:
        flushing = pool.submit(flush_until_finished, file.fileno())
        try:
            yield
        finally:
            is_finished.set()
        flushing.result()  # a failed sync may be reported only once


def remove_foreign_journal(path: Path) -> None:
    """Delete the journal next to the database at `path` if it was written for a different file.

    This process must have no connection to `path`: on POSIX, closing any descriptor releases SQLite's locks.
    """
    journal_path = _get_journal_path(path)
    with suppress(OSError, struct.error):
        with journal_path.open("rb") as journal:
            original_header = _find_database_header(journal)
            if original_header is None:
                return
            with path.open("rb") as database:
                header = database.read(_DATABASE_HEADER_BYTES)
            # The journal's own database has the original header, or that of the interrupted commit.
            commit_count = int.from_bytes(header[_CHANGE_COUNTER]) - int.from_bytes(original_header[_CHANGE_COUNTER])
            is_foreign = header.startswith(b"SQLite format 3") and header != original_header and commit_count != 1
            # Another process may have committed and started a new journal in the meantime.
            is_current = os.path.samestat(os.fstat(journal.fileno()), journal_path.stat())
        if is_foreign and is_current:
            journal_path.unlink()


def _get_journal_path(path: Path) -> Path:
    return Path(f"{path.resolve()}-journal")


def _find_database_header(journal: BinaryIO) -> bytes | None:
    """Return the database header that `journal` would restore, or None if it holds no synced copy of page 1."""
    offset = 0
    while True:
        journal.seek(offset)
        magic, record_count, _, _, sector_size, page_size = _SEGMENT_HEADER.unpack(journal.read(_SEGMENT_HEADER.size))
        if magic != _MAGIC or not sector_size:
            return None
        offset += sector_size
        for _ in range(record_count):
            journal.seek(offset)
            if struct.unpack(">I", journal.read(4)) == (1,):
                return journal.read(_DATABASE_HEADER_BYTES)
            offset += page_size + 8  # with the page number and the checksum
        offset += -offset % sector_size
