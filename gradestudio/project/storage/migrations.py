"""Migration of files from earlier format versions to the current one.

Format 2 has the tables of format 1, and adds record kinds and fields that release 0.1.0 would silently ignore. A file
of format 1 is therefore read as it is, and migrates with its first change.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from gradestudio.core.errors import ProjectError, UserError
from gradestudio.core.i18n import tr
from gradestudio.project.storage import backups, schema


@contextmanager
def migrate_on_commit(path: Path, database: sqlite3.Connection) -> Iterator[None]:
    """Back up an outdated `database`, and add its migration to the write transaction that has just begun.

    If the block does not commit, the file keeps its format and the backup is deleted.
    """
    if schema.read_format_version(database) == schema.FORMAT_VERSION:
        yield
        return
    database.execute(f"PRAGMA user_version = {schema.FORMAT_VERSION}")  # raises if the file is read-only
    backup_path = _back_up_committed_state(path)
    try:
        yield
    finally:
        with suppress(OSError, sqlite3.Error):
            database.rollback()
            if schema.read_format_version(database) < schema.FORMAT_VERSION:
                backup_path.unlink()


def _back_up_committed_state(path: Path) -> Path:
    """Copy `path` through a second connection, which does not see the open transaction, and return the copy's path."""
    try:
        with closing(schema.open_database(path)) as reader:
            return backups.create_backup(path, partial(schema.copy_database, reader), before_migration=True)
    except (UserError, OSError) as error:
        raise ProjectError(
            tr(
                "{file} needs a backup before it is converted to the new format. {cause} Nothing was changed.",
                file=path.name,
                cause=error,
            )
        ) from error
