"""The SQLite schema, and opening a file with validation.

Content is append-only. Every row belongs to a change and is active while that change is, so undo updates one flag,
survives a restart and deletes nothing.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gradestudio.core.errors import ProjectError
from gradestudio.core.i18n import tr
from gradestudio.core.version import VERSION

APPLICATION_ID = 0x47726164  # "Grad"
FORMAT_VERSION = 2

_PAGES_PER_COPY_STEP = 64

_SCHEMA = (
    # state: done, undone (can be redone), abandoned (cannot be redone), kept (undo skips it)
    "CREATE TABLE changes (id INTEGER PRIMARY KEY, time REAL NOT NULL, author TEXT NOT NULL,"
    " description TEXT NOT NULL, is_data INTEGER NOT NULL, state TEXT NOT NULL)",
    "CREATE INDEX changes_by_state ON changes (state, id)",
    "CREATE TABLE records (change INTEGER NOT NULL, kind TEXT NOT NULL, key INTEGER NOT NULL,"
    " body TEXT, checksum INTEGER NOT NULL)",
    "CREATE INDEX records_by_kind ON records (kind)",
    "CREATE TABLE cells (change INTEGER NOT NULL, column_key INTEGER NOT NULL,"
    " first_sample INTEGER NOT NULL, count INTEGER NOT NULL, samples BLOB, data BLOB NOT NULL,"
    " text BLOB, checksum INTEGER NOT NULL)",
    "CREATE INDEX cells_by_column ON cells (column_key)",
    "CREATE TABLE votes (change INTEGER NOT NULL, data BLOB NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE blobs (hash TEXT NOT NULL, part INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (hash, part))",
    # Undo does not reset counters, so a key is never reused.
    "CREATE TABLE counters (name TEXT PRIMARY KEY, next INTEGER NOT NULL)",
)


def create_database(path: Path) -> sqlite3.Connection:
    """Create the schema in the empty file at `path`, and return the connection."""
    database = _open_connection(path)
    database.execute("PRAGMA page_size = 16384")
    database.execute("PRAGMA journal_mode = MEMORY")  # a temporary file needs no crash recovery
    database.execute("BEGIN")
    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    for statement in _SCHEMA:
        database.execute(statement)
    database.execute("INSERT INTO counters VALUES ('record', 1), ('sample', 1)")
    database.execute("COMMIT")
    return database


def open_database(path: Path) -> sqlite3.Connection:
    if not path.exists():
        raise ProjectError(tr("There is no project {file}.", file=path))
    database = _open_connection(path)
    try:
        if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise _make_invalid_file_error(path)
        check_format_version(path, database)
        # Reject views and triggers, which would run inside this program's queries.
        statements = database.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")
        if not all(str(sql).startswith(("CREATE TABLE", "CREATE INDEX")) for (sql,) in statements):
            raise make_corruption_error(path)
    except BaseException:
        database.close()
        raise
    return database


def read_format_version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def check_format_version(path: Path, database: sqlite3.Connection) -> None:
    """Raise `ProjectError` unless this release can read the format of `database`."""
    version = read_format_version(database)
    if version > FORMAT_VERSION:
        raise ProjectError(
            tr(
                "{file} was written by a GradeStudio newer than {version}. Upgrade to open it.",
                file=path.name,
                version=VERSION,
            )
        )
    if version < 1:
        raise make_corruption_error(path)


def check_tables(path: Path, database: sqlite3.Connection) -> None:
    statements = database.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")
    if {sql for (sql,) in statements} != set(_SCHEMA):
        raise make_corruption_error(path)


def copy_database(
    database: sqlite3.Connection, destination: Path, on_progress: Callable[[float], object] | None = None
) -> None:
    """Copy `database` to `destination`, calling `on_progress(fraction)` between steps.

    Changes made through `database` between steps are included in the copy.
    """

    def report_progress(status: int, remaining_pages: int, total_pages: int) -> None:
        if on_progress:
            on_progress(1 - remaining_pages / (total_pages or 1))

    with closing(sqlite3.connect(destination)) as copy:
        # The caller syncs the copy later, when that cannot block a vote.
        copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        database.backup(copy, pages=_PAGES_PER_COPY_STEP, progress=report_progress, sleep=0.01)


def _open_connection(path: Path) -> sqlite3.Connection:
    # Use the default rollback journal, not WAL: users copy and email the file while it is open.
    database = sqlite3.connect(path, isolation_level=None, check_same_thread=False, timeout=5)
    try:
        database.execute("PRAGMA trusted_schema = OFF")
        database.execute("PRAGMA synchronous = EXTRA")
        database.execute("PRAGMA fullfsync = ON")  # without it, macOS does not flush the drive cache
    except BaseException:
        database.close()
        raise
    return database


def _make_invalid_file_error(path: Path) -> ProjectError:
    return ProjectError(tr("{file} is not a GradeStudio project.", file=path.name))


def make_corruption_error(path: Path) -> ProjectError:
    return ProjectError(tr("{file} is damaged. It was left untouched.", file=path.name))


@contextmanager
def translate_sqlite_errors(path: Path) -> Iterator[None]:
    """Convert SQLite errors raised in the block into `ProjectError`s with actionable messages."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except UnicodeDecodeError as error:  # SQLite's error message quotes the corrupt text
        raise make_corruption_error(path) from error
    except sqlite3.DatabaseError as error:
        match getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF:
            case sqlite3.SQLITE_NOTADB:
                raise _make_invalid_file_error(path) from error
            case sqlite3.SQLITE_CORRUPT:
                raise make_corruption_error(path) from error
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                cause = tr("another program is using it; try again in a moment")
            case sqlite3.SQLITE_READONLY:
                cause = tr("it is read-only, or was moved while open")
            case sqlite3.SQLITE_FULL:
                cause = tr("the disk is full")
            case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_CANTOPEN:
                cause = tr("its drive is gone or full, or its folder may not be written")
            case _:
                cause = str(error)
        raise ProjectError(
            tr("Cannot use {file}: {cause}. Nothing was changed.", file=path.name, cause=cause)
        ) from error
