"""Temporary files of atomic writes ("drafts"), and removal of those that a killed process left behind."""

import os
import platform
import re
import secrets
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path

# Release 0.1.0 wrote no host and process id, and kept an SQLite journal next to the draft of a project.
_DRAFT_NAME_PATTERN = re.compile(r"\.[0-9a-f]{12}(-(?P<host>[0-9a-f]{8})-(?P<pid>[0-9]{1,9}))?\.draft(\.[\w-]+)?")
_MAX_DRAFT_AGE_SECONDS = 86_400


def make_draft_path(directory: Path, suffix: str) -> Path:
    """Return a random hidden path in `directory` whose name identifies this host and process."""
    return directory / f".{secrets.token_hex(6)}-{_get_host_id()}-{os.getpid()}.draft{suffix}"


def remove_orphaned_drafts(directory: Path) -> None:
    """Delete the drafts in `directory` whose process has ended, or that were last modified over a day ago.

    Only the age applies to the drafts of another host, which may share `directory`.
    """
    for path in directory.glob(".*.draft*"):
        if match := _DRAFT_NAME_PATTERN.fullmatch(path.name):
            with suppress(OSError):
                is_orphaned = match["host"] == _get_host_id() and not _is_process_running(int(match["pid"]))
                if is_orphaned or time.time() - path.stat().st_mtime > _MAX_DRAFT_AGE_SECONDS:
                    path.unlink()


def _get_host_id() -> str:
    return f"{zlib.crc32(os.fsencode(platform.node())):08x}"


def _is_process_running(pid: int) -> bool:
    try:
        if sys.platform == "win32":  # there, `os.kill` interprets signal 0 as Ctrl+C
            import _winapi

            _winapi.CloseHandle(_winapi.OpenProcess(_winapi.SYNCHRONIZE, False, pid))
        else:
            os.kill(pid, 0)
    except OSError as error:
        return isinstance(error, PermissionError)  # the process of another user
    return True
