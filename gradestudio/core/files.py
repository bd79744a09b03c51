"""GradeStudio's file suffixes, and atomic file writing."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gradestudio.core.drafts import make_draft_path, remove_orphaned_drafts
from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.core.names import make_unique_name

PROJECT_SUFFIX = ".gstudio"
MODEL_SUFFIX = ".gmodel"
PROGRAM_SUFFIX = ".gprogram"
STATION_SUFFIX = ".gstation"

_RETRY_DELAYS_SECONDS = (0.02, 0.1, 0.3)


@contextmanager
def write_atomically(path: Path, *, replace: bool = True) -> Iterator[Path]:
    """Yield a temporary path next to `path`; on success, fsync it and rename it to `path`.

    Unless `replace` is set, an existing file is an error, even if another process creates it during the block.

    Close the temporary file inside the block, because Windows cannot rename an open file. An `OSError` is raised as a
    `UserError`.
    """
    temporary_path = make_draft_path(path.parent, path.suffix)
    try:
        if not replace and path.exists():
            raise FileExistsError
        remove_orphaned_drafts(path.parent)
        temporary_path.touch(exist_ok=False)
        yield temporary_path
        with temporary_path.open("rb+") as file:
            os.fsync(file.fileno())
        if replace:
            _replace_with_retry(temporary_path, path)
        else:
            _move_exclusively(temporary_path, path)
    except FileExistsError as error:
        raise UserError(tr("{file} already exists. Choose another name.", file=path)) from error
    except OSError as error:
        raise _make_write_error(path, error) from error
    finally:
        with suppress(OSError):
            temporary_path.unlink()
    _sync_directory(path.parent)


def find_unused_path(preferred_path: Path) -> Path:
    """Return `preferred_path` or, if it exists, the first unused "name 2", "name 3", ..."""
    stem = make_unique_name(preferred_path.stem, lambda candidate: preferred_path.with_stem(candidate).exists())
    return preferred_path.with_stem(stem)


def create_directory(path: Path) -> None:
    """Create `path` and its parents if missing; raise `UserError` on failure."""
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _make_write_error(path, error) from error


def is_directory_writable(directory: Path) -> bool:
    """Return whether a file can be created in `directory`.

    This creates a probe file, because on Windows `os.access` reports every directory as writable.
    """
    probe_path = make_draft_path(directory, "")
    try:
        probe_path.touch(exist_ok=False)
        probe_path.unlink()
    except OSError:
        return False
    return True


def _move_exclusively(temporary_path: Path, path: Path) -> None:
    """Give the file at `temporary_path` the name `path`; raise `FileExistsError` if that name is in use."""
    try:
        path.hardlink_to(temporary_path)
    except FileExistsError:
        raise
    except OSError:  # FAT drives and some network shares have no hard links, so reserve the name first
        path.touch(exist_ok=False)
        try:
            _replace_with_retry(temporary_path, path)
        except OSError:
            path.unlink()
            raise


def _sync_directory(directory: Path) -> None:
    """Flush the entries of `directory` to disk, where the platform supports it."""
    with suppress(OSError):
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _replace_with_retry(temporary_path: Path, path: Path) -> None:
    """Rename `temporary_path` to `path`, retrying on `PermissionError`.

    On Windows a virus scanner locks a new file briefly, and Excel locks an open one indefinitely.
    """
    for delay in _RETRY_DELAYS_SECONDS:
        with suppress(PermissionError):
            temporary_path.replace(path)
            return
        time.sleep(delay)
    raise OSError(tr("it is read-only, or open in another program"))


def _make_write_error(path: Path, error: OSError) -> UserError:
    reason = error.strerror or error
    return UserError(tr("Cannot write {file}: {reason}.", file=path, reason=reason))
