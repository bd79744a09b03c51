"""An open project file. There is no save step: a change is on disk when its block exits."""

import getpass
import hashlib
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple, Self
from weakref import WeakSet

import msgspec
import numpy as np

from gradestudio.core.arrays import Array, Bools
from gradestudio.core.errors import ProjectError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.project import loading
from gradestudio.project.change import Change
from gradestudio.project.loading import ChangeSet
from gradestudio.project.records.core import Record, find_keys
from gradestudio.project.records.rounds import Station
from gradestudio.project.snapshot import Snapshot
from gradestudio.project.storage import backups, integrity, journal, schema
from gradestudio.project.storage.migrations import migrate_on_commit
from gradestudio.project.storage.vote_log import apply_grade_successors

_open_projects: WeakSet[Project] = WeakSet()


class HistoryEntry(NamedTuple):
    """One row of the `changes` table."""

    time: float
    author: str
    description: str
    state: str


class Project:
    """A connection to a project file and its current `snapshot`. A lock makes it thread-safe."""

    def __init__(self, path: Path, database: sqlite3.Connection) -> None:
        self.path = path
        self._database = database
        self._lock = threading.RLock()
        self._data_version = -1
        self._author_name = get_login_name()
        self._snapshot: Snapshot
        self._group: tuple[int, Snapshot] | None = None
        """Inside `group_changes`, the id of its thread and the uncommitted snapshot."""
        self.reload_if_modified()
        _open_projects.add(self)

    @property
    def snapshot(self) -> Snapshot:
        """The committed state; for the thread inside `group_changes`, the state including that group's changes."""
        group = self._group
        return group[1] if group and group[0] == threading.get_ident() else self._snapshot

    @classmethod
    def open_file(cls, path: Path) -> Self:
        """Open the project at `path` and check its integrity. A file of an earlier format is not modified."""
        if not any(project.path.resolve() == path.resolve() for project in _open_projects.copy()):
            journal.remove_foreign_journal(path)
        with schema.translate_sqlite_errors(path):
            database = schema.open_database(path)
        try:
            with schema.translate_sqlite_errors(path):
                schema.check_tables(path, database)
                if not integrity.is_database_consistent(database):
                    raise schema.make_corruption_error(path)
            return cls(path, database)
        except BaseException:
            database.close()
            raise

    @classmethod
    @contextmanager
    def create_new(cls, path: Path) -> Iterator[Self]:
        """Yield a new, empty project. The file appears at `path`, closed, only if the block succeeds."""
        with (
            journal.create_database_file(path) as temporary_path,
            schema.translate_sqlite_errors(path),
            closing(schema.create_database(temporary_path)) as database,
            cls(path, database) as project,
        ):
            yield project

    def close(self) -> None:
        with self._lock:
            self._database.close()
        _open_projects.discard(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @contextmanager
    def begin_change(self, description: str, *, undoable: bool = True) -> Iterator[Change]:
        """Yield a `Change` whose writes are committed atomically, as one undo step.

        Computed results and experts' grading input pass `undoable=False`: undo skips such changes, and they do not
        clear the redo stack.
        """
        with self._begin_write() as database:
            (change_id,) = database.execute("SELECT ifnull(max(id), 0) + 1 FROM changes").fetchone()
            change = Change(database, change_id, self.snapshot)
            yield change
            if not (change.change_set.kinds or change.change_set.columns or change.change_set.has_votes):
                return
            if undoable:
                database.execute("UPDATE changes SET state = 'abandoned' WHERE state = 'undone'")
            else:
                data_revision = (change_id << 32) + change.before.undoable_revision
                change.change_set.kept_revision = data_revision if change.is_data else change.before.revision
            state = "done" if undoable else "kept"
            database.execute(
                "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)",
                (change_id, time.time(), self._author_name, description, change.is_data, state),
            )
            self._commit_snapshot(self._load_snapshot(self.snapshot, change.change_set))

    @contextmanager
    def group_changes(self) -> Iterator[None]:
        """Commit all changes that this thread makes in the block with one disk sync, when the block exits.

        A change that fails is rolled back alone. If the block or the commit raises, all are rolled back, and the
        snapshots obtained in the block must be discarded.
        """
        with self._begin_write():
            self._group = (threading.get_ident(), self._snapshot)
            try:
                yield
                self._check_group_transaction()
                snapshot = self.snapshot
            finally:
                self._group = None
            if snapshot is not self._snapshot:
                self._commit_snapshot(snapshot)

    def undo_change(self) -> None:
        with self._begin_write() as database:
            self._set_change_state(loading.find_undo_change(database)[0], "undone")

    def redo_change(self) -> None:
        with self._begin_write() as database:
            self._set_change_state(loading.find_redo_change(database)[0], "done")

    def read_blob(self, digest: str) -> bytes:
        """Return the blob with the SHA-256 `digest`; raise `ProjectError` if missing or corrupt."""
        with self._lock, schema.translate_sqlite_errors(self.path):
            query = "SELECT data FROM blobs WHERE hash = ? ORDER BY part"
            chunks = [data for (data,) in self._database.execute(query, (digest,))]
        content = b"".join(chunk for chunk in chunks if isinstance(chunk, bytes))
        if not chunks or hashlib.sha256(content).hexdigest() != digest:
            raise schema.make_corruption_error(self.path)
        return content

    def reload_if_modified(self) -> None:
        """Reload the snapshot if another connection has modified the file."""
        with self._begin_transaction("BEGIN"):
            pass

    def read_history(self) -> list[HistoryEntry]:
        """Return all changes, newest first."""
        query = "SELECT time, author, description, state FROM changes ORDER BY id DESC"
        with self._begin_transaction("BEGIN") as database:
            return [HistoryEntry(*row) for row in database.execute(query)]

    def copy_to(self, destination: Path, context: TaskContext = DEFAULT_CONTEXT) -> None:
        """Copy the database to `destination` in small steps, letting writers run between steps."""

        def release_lock_briefly(fraction: float) -> None:
            self._lock.release()
            try:
                time.sleep(0.0005)
                context.report_progress(fraction)
            finally:
                self._lock.acquire()

        with self._lock, schema.translate_sqlite_errors(destination):
            schema.copy_database(self._database, destination, release_lock_briefly)

    def create_backup(
        self, interval: float = backups.BACKUP_INTERVAL_SECONDS, context: TaskContext = DEFAULT_CONTEXT
    ) -> None:
        """Back up the project if it has changed and the last backup is at least `interval` seconds old."""
        if backups.is_backup_due(self.path, interval):
            backups.create_backup(self.path, lambda temporary_path: self.copy_to(temporary_path, context))

    def read_record_versions[R: Record](self, record_type: type[R], key: int) -> list[R]:
        """Return all stored versions of a record, oldest first, including undone ones."""
        query = "SELECT body FROM records WHERE kind = ? AND key = ? AND body NOTNULL ORDER BY rowid"
        with self._lock, schema.translate_sqlite_errors(self.path):
            bodies = self._database.execute(query, (record_type.kind, key)).fetchall()
        return [msgspec.json.decode(body, type=record_type) for (body,) in bodies]

    def verify_integrity(self) -> None:
        """Raise `ProjectError` if a blob is corrupt. All other tables are checked on opening."""
        with self._begin_transaction("BEGIN") as database:
            if database.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise schema.make_corruption_error(self.path)
            for (digest,) in database.execute("SELECT DISTINCT hash FROM blobs").fetchall():
                self.read_blob(digest)

    def _set_change_state(self, change_id: int, state: str) -> None:
        if not change_id:
            return
        self._database.execute("UPDATE changes SET state = ? WHERE id = ?", (state, change_id))
        snapshot = self._load_snapshot(self.snapshot, loading.read_change_set(self._database, change_id))
        later_permanent_changes = "change IN (SELECT id FROM changes WHERE state = 'kept' AND id > ?)"
        votes = loading.read_votes(self._database, later_permanent_changes, change_id)
        if len(votes):
            is_orphaned = _find_resolvable_votes(votes, self.snapshot) & ~_find_resolvable_votes(votes, snapshot)
            if is_orphaned.any():
                raise ProjectError(tr("That would lose votes that experts have given since."))
        self._commit_snapshot(snapshot)

    def _commit_snapshot(self, snapshot: Snapshot) -> None:
        """Commit and publish `snapshot`. Loading it first ensures that only readable data is committed."""
        if self._group:
            self._group = (self._group[0], snapshot)
        else:
            self._database.commit()
            self._snapshot = snapshot

    def _load_snapshot(self, previous_snapshot: Snapshot | None, change_set: ChangeSet) -> Snapshot:
        try:
            return loading.load_snapshot(self._database, previous_snapshot, change_set)
        except (ValueError, TypeError, OverflowError) as error:
            raise schema.make_corruption_error(self.path) from error

    @contextmanager
    def _begin_write(self) -> Iterator[sqlite3.Connection]:
        with self._begin_transaction("BEGIN IMMEDIATE") as database:
            # A station file keeps its format, so that the release that wrote it can still merge it.
            is_station = bool(self.snapshot.list_records(Station))
            with nullcontext() if is_station or self._group else migrate_on_commit(self.path, database):
                yield database

    @contextmanager
    def _begin_transaction(self, begin_statement: str) -> Iterator[sqlite3.Connection]:
        with self._lock, schema.translate_sqlite_errors(self.path):
            if self._group:
                with self._begin_savepoint():
                    yield self._database
                return
            self._database.execute(begin_statement)
            try:
                # Another process, such as the command line, may have modified the file.
                (version,) = self._database.execute("PRAGMA data_version").fetchone()
                if version != self._data_version:
                    schema.check_format_version(self.path, self._database)
                    self._snapshot = self._load_snapshot(None, ChangeSet())
                    self._data_version = version
                yield self._database
            finally:
                self._database.rollback()

    @contextmanager
    def _begin_savepoint(self) -> Iterator[None]:
        """Roll back the block's writes unless it calls `_commit_snapshot`."""
        self._check_group_transaction()
        initial_group = self._group
        self._database.execute("SAVEPOINT change")
        try:
            yield
        finally:
            if self._database.in_transaction:
                if self._group is initial_group:
                    self._database.execute("ROLLBACK TO change")
                self._database.execute("RELEASE change")

    def _check_group_transaction(self) -> None:
        """Raise if SQLite has rolled back the group's whole transaction, as it does when the disk is full."""
        if not self._database.in_transaction:
            raise ProjectError(tr("Cannot write {file}. Nothing was changed.", file=self.path.name))


def _find_resolvable_votes(votes: Array, snapshot: Snapshot) -> Bools:
    """Return a mask of the `votes` whose sample, expert, grade and replaced vote all exist."""
    is_on_scale = np.zeros(len(votes), bool)
    for attribute in snapshot.attributes:
        values = apply_grade_successors(attribute, votes["value"])
        is_valid = np.isnan(values) | (attribute.to_grade_indices(values) >= 0)
        is_on_scale |= (votes["attribute"] == attribute.key) & is_valid
    is_resolvable: Bools = (
        is_on_scale
        & (find_keys(snapshot.keys, votes["sample"]) >= 0)
        & (find_keys([expert.key for expert in snapshot.experts], votes["expert"]) >= 0)
        & ((votes["replaces"] == 0) | (find_keys(snapshot.vote_log["id"], votes["replaces"]) >= 0))
    )
    return is_resolvable


def get_login_name() -> str:
    try:
        return getpass.getuser()
    except OSError:  # the user has no name, as in some containers
        return ""
