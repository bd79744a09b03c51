"""Files of format 1, as release 0.1.0 wrote them, under the current format."""

import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from gradestudio.core.errors import ProjectError
from gradestudio.project import Project
from gradestudio.project.operations.experts import set_rating
from gradestudio.project.storage import backups, schema
from gradestudio.project.storage.vote_log import create_retractions, is_live
from gradestudio.services.rounds.merging import merge_stations
from tests.projects import dump_contents


@pytest.fixture
def path(tmp_path):
    """The path of a format-1 project, next to its station file `a.gstation`."""
    with zipfile.ZipFile(Path(__file__).parents[1] / "frozen" / "format-1.zip") as archive:
        archive.extractall(tmp_path, ["apples.gstudio", "a.gstation"])
    return tmp_path / "apples.gstudio"


def read_version(path):
    with closing(sqlite3.connect(path)) as database:
        return schema.read_format_version(database)


def set_first_rating(project, rating=7):
    set_rating(project, project.snapshot.experts[0].key, rating)


def test_new_project_has_format_2(project):
    assert read_version(project.path) == 2


def test_reading_modifies_nothing(path):
    original_bytes = path.read_bytes()
    with Project.open_file(path) as project:
        project.verify_integrity()
        assert project.read_history()
    assert path.read_bytes() == original_bytes and not backups.list_all_backups()


def test_first_change_migrates_after_one_backup_that_restores_as_format_1(path, tmp_path):
    with Project.open_file(path) as project, Project.open_file(path) as second_project:
        original_contents = dump_contents(project.snapshot)
        set_first_rating(project)
        set_first_rating(second_project, 8)
    (backup,) = backups.list_backups(path)
    assert backup.is_before_migration and read_version(path) == 2
    backups.restore_backup(backup, tmp_path / "restored.gstudio")
    with Project.open_file(tmp_path / "restored.gstudio") as restored_project:
        assert dump_contents(restored_project.snapshot) == original_contents
    assert read_version(restored_project.path) == 1
    with Project.open_file(path) as project:
        project.undo_change()
        project.undo_change()
        assert dump_contents(project.snapshot) == original_contents


def test_failed_or_empty_change_does_not_migrate(path):
    original_bytes = path.read_bytes()
    with Project.open_file(path) as project:
        with pytest.raises(KeyboardInterrupt), project.begin_change("Add") as change:
            change.add_blob(bytes(5 * 10**6))
            raise KeyboardInterrupt
        with project.begin_change("Empty"):
            pass
    assert path.read_bytes() == original_bytes and not backups.list_all_backups()


def test_read_only_file_opens_and_rejects_changes(path):
    # A read-only connection, because file permissions do not bind the root user.
    database = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, isolation_level=None)
    with Project(path, database) as project, pytest.raises(ProjectError, match="read-only"):
        set_first_rating(project)
    assert project.snapshot.sample_count and read_version(path) == 1 and not backups.list_all_backups()


def test_change_is_rejected_if_the_backup_fails(path, monkeypatch):
    usage = shutil.disk_usage(path.parent)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda directory: usage)
    original_bytes = path.read_bytes()
    with Project.open_file(path) as project, pytest.raises(ProjectError, match=r"needs a backup.*no room"):
        set_first_rating(project)
    assert path.read_bytes() == original_bytes


def test_station_file_keeps_its_format_at_a_booth_and_is_unmodified_by_a_merge(path):
    station_path = path.with_name("a.gstation")
    with Project.open_file(station_path) as station, station.begin_change("Retract", undoable=False) as change:
        log = station.snapshot.vote_log
        change.add_votes(create_retractions(log[is_live(log)][:1]))
    station_bytes = station_path.read_bytes()
    with Project.open_file(path) as project:
        assert merge_stations(project, [station_path]).vote_count == 4
    assert station_path.read_bytes() == station_bytes
    assert (read_version(station_path), read_version(path)) == (1, 2)


def test_file_migrated_by_a_newer_release_while_open_rejects_changes(project):
    with closing(sqlite3.connect(project.path)) as database:
        database.execute(f"PRAGMA user_version = {schema.FORMAT_VERSION + 1}")
    with pytest.raises(ProjectError, match="newer"):
        set_first_rating(project)
