"""A rollback journal is applied only to the database that it was written for."""

import shutil
from pathlib import Path

import pytest

from gradestudio.project import Project
from gradestudio.project.operations.experts import set_rating
from gradestudio.project.storage import backups
from tests.projects import dump_contents


def read_contents(path):
    with Project.open_file(path) as project:
        project.verify_integrity()
        return dump_contents(project.snapshot)


@pytest.fixture
def crashed_path(project, tmp_path):
    """A copy of `project` with a hot journal, as a kill during a large change leaves it. An older backup exists."""
    project.create_backup()
    set_rating(project, project.snapshot.experts[0].key, 7)
    path = tmp_path / "crashed.gstudio"
    with project.begin_change("Add") as change:
        change.add_blob(bytes(8 * 10**6))  # exceeds the page cache, so that SQLite syncs the journal
        shutil.copyfile(project.path, path)
        shutil.copyfile(f"{project.path}-journal", f"{path}-journal")
    return path


def test_own_journal_is_rolled_back(crashed_path, project):
    assert read_contents(crashed_path) == dump_contents(project.snapshot)
    assert crashed_path.stat().st_size == project.path.stat().st_size


def test_own_journal_is_rolled_back_after_an_interrupted_commit(crashed_path, project):
    expected = dump_contents(project.snapshot)
    journal_path = Path(f"{crashed_path}-journal")
    journal_path.unlink()
    with project.begin_change("Remove") as change:
        change.remove_record(project.snapshot.experts[0])
        journal_path.hardlink_to(f"{project.path}-journal")  # outlives the commit's last step, which deletes it
    shutil.copyfile(project.path, crashed_path)
    with Project.open_file(crashed_path) as recovered_project:
        assert dump_contents(recovered_project.snapshot) == expected


def test_new_project_ignores_the_journal_of_a_deleted_one(crashed_path):
    crashed_path.unlink()
    with Project.create_new(crashed_path):
        pass
    assert not Path(f"{crashed_path}-journal").exists()
    with Project.open_file(crashed_path) as project:
        assert project.snapshot.sample_count == 0


@pytest.mark.parametrize("restore", [backups.restore_backup, lambda backup, path: shutil.copyfile(backup.path, path)])
def test_restored_backup_ignores_the_journal_of_a_deleted_project(crashed_path, restore):
    (backup,) = backups.list_all_backups()
    crashed_path.unlink()
    restore(backup, crashed_path)
    assert read_contents(crashed_path) == read_contents(backup.path)
    assert crashed_path.read_bytes() == backup.path.read_bytes()
