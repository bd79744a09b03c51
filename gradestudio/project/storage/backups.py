"""Project backups, stored in the user's data directory to survive the loss of a removable drive or network share."""

import hashlib
import os
import shutil
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gradestudio.core.directories import get_data_directory
from gradestudio.core.errors import ProjectError
from gradestudio.core.files import create_directory, write_atomically
from gradestudio.core.i18n import tr
from gradestudio.project.storage.journal import create_database_file

BACKUP_INTERVAL_SECONDS = 600
_HOUR, _DAY = 3600, 86_400
# (period length in seconds, number of periods whose newest backup is retained)
_RETENTION_PERIODS = ((1, 3), (_HOUR, 4), (_DAY, 7), (7 * _DAY, 4), (30 * _DAY, 6))
_MAX_TOTAL_BYTES = 5 * 10**9
_MIN_BACKUP_COUNT = 2
_ORIGIN_FILENAME = "origin.txt"
_MIGRATION_SUFFIX = "-migration"


@dataclass(frozen=True)
class Backup:
    path: Path
    origin: Path
    """The path of the project that was backed up."""
    time: float
    size: int

    @property
    def is_before_migration(self) -> bool:
        return self.path.stem.endswith(_MIGRATION_SUFFIX)


def list_backups(project_path: Path) -> list[Backup]:
    """Return the backups of the project at `project_path`, newest first."""
    return _scan_backup_directory(_get_backup_directory(project_path), project_path)


def list_all_backups() -> list[Backup]:
    """Return the backups of all projects, newest first."""
    backups: list[Backup] = []
    for origin_file in get_data_directory("backups").glob(f"*/{_ORIGIN_FILENAME}"):
        with suppress(OSError):
            backups += _scan_backup_directory(origin_file.parent, Path(os.fsdecode(origin_file.read_bytes())))
    return sorted(backups, key=lambda backup: -backup.time)


def is_backup_due(project_path: Path, interval: float = BACKUP_INTERVAL_SECONDS) -> bool:
    """Return whether the project has no backup, or has changed and its newest is at least `interval` seconds old."""
    newest = next(iter(list_backups(project_path)), None)
    try:
        modified_time = project_path.stat().st_mtime
    except OSError:
        return False
    return newest is None or (modified_time > newest.time and abs(time.time() - newest.time) >= interval)


def create_backup(project_path: Path, write_copy: Callable[[Path], object], before_migration: bool = False) -> Path:
    """Create a backup by calling `write_copy(temporary_path)`, delete expired backups, and return the new path."""
    directory, start_time = _get_backup_directory(project_path), time.time()
    create_directory(directory)
    # Leave enough disk space for subsequent writes to the project.
    if shutil.disk_usage(directory).free < 3 * project_path.stat().st_size:
        raise ProjectError(tr("There is no room for a backup in {folder}.", folder=directory))
    with write_atomically(directory / _ORIGIN_FILENAME) as temporary_path:
        temporary_path.write_bytes(os.fsencode(project_path.resolve()))
    name = f"{start_time * 1000:.0f}{_MIGRATION_SUFFIX if before_migration else ''}{project_path.suffix}"
    with write_atomically(directory / name) as temporary_path:
        write_copy(temporary_path)
    with suppress(OSError):
        for backup in find_expired_backups(list_backups(project_path)):
            backup.path.unlink()
    return directory / name


def find_expired_backups(backups: Sequence[Backup]) -> list[Backup]:
    """Return the `backups` (given newest first) that the retention policy no longer covers.

    Backups taken before a migration never expire.
    """
    retained_backups = set()
    for period_seconds, count in _RETENTION_PERIODS:
        newest_by_period: dict[float, Backup] = {}
        for backup in backups:
            newest_by_period.setdefault(backup.time // period_seconds, backup)
        retained_backups.update(list(newest_by_period.values())[:count])
    expired_backups, total_bytes = [], 0
    for index, backup in enumerate(backup for backup in backups if not backup.is_before_migration):
        if index < _MIN_BACKUP_COUNT or (backup in retained_backups and total_bytes + backup.size <= _MAX_TOTAL_BYTES):
            total_bytes += backup.size
        else:
            expired_backups.append(backup)
    return expired_backups


def restore_backup(backup: Backup, path: Path) -> None:
    """Copy `backup` to the new file `path`.

    An existing file is never overwritten, because it may hold votes that the backup lacks.
    """
    create_directory(path.parent)
    with create_database_file(path) as temporary_path:
        shutil.copyfile(backup.path, temporary_path)


def _get_backup_directory(project_path: Path) -> Path:
    path_hash = hashlib.sha256(os.fsencode(project_path.resolve())).hexdigest()[:12]
    return get_data_directory("backups") / f"{project_path.stem[:40]}-{path_hash}"


def _scan_backup_directory(directory: Path, origin: Path) -> list[Backup]:
    backups = []
    for path in directory.glob("[0-9]*"):
        with suppress(OSError, ValueError):
            creation_time = int(path.stem.removesuffix(_MIGRATION_SUFFIX)) / 1000
            backups.append(Backup(path, origin, creation_time, path.stat().st_size))
    return sorted(backups, key=lambda backup: -backup.time)
