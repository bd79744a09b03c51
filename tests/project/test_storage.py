import os
import threading
from itertools import pairwise
from pathlib import Path

import numpy as np
import pyarrow as pa
import pytest

from gradestudio.core.errors import ProjectError
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Project
from gradestudio.project.operations.experts import set_rating
from gradestudio.project.storage import backups
from gradestudio.project.storage.backups import Backup
from gradestudio.services.rig.sorting.lots import SortedLot, load_totals
from tests.projects import dump_contents

DAY = 86_400


def set_first_rating(project, rating):
    set_rating(project, project.snapshot.experts[0].key, rating)


def read_stored_contents(path):
    with Project.open_file(path) as project:
        return dump_contents(project.snapshot)


def test_corruption_is_detected_or_harmless_and_the_file_is_unmodified(project, tmp_path):
    set_first_rating(project, 2)
    original_bytes, expected = project.path.read_bytes(), dump_contents(project.snapshot)
    nonzero_offsets = np.flatnonzero(np.frombuffer(original_bytes, np.uint8))
    rng, path, rejected_count = np.random.default_rng(0), tmp_path / "hurt.gstudio", 0
    for trial in range(400):
        corrupt_bytes = bytearray(original_bytes)
        offset = int(rng.choice(nonzero_offsets))
        if trial % 10 == 0:
            del corrupt_bytes[offset:]
        elif trial % 10 == 1:
            corrupt_bytes[offset : offset + 512] = bytes(len(corrupt_bytes[offset : offset + 512]))
        else:
            corrupt_bytes[offset] ^= 1 << int(rng.integers(8))
        path.write_bytes(corrupt_bytes)
        try:
            actual = read_stored_contents(path)
        except ProjectError:
            rejected_count += 1
        else:
            assert actual | {"revision": 0} == expected | {"revision": 0}, (trial, offset)
        assert path.read_bytes() == corrupt_bytes
    assert rejected_count > 300


def test_reading_a_corrupt_blob_raises(project):
    with project.begin_change("Add") as change:
        digest = change.add_blob(b"a picture, say")
        change.add_column("picture", "picture", project.snapshot.keys[:1], pa.array([digest]))
    project.close()
    project.path.write_bytes(project.path.read_bytes().replace(b"a picture", b"a pixture"))
    with Project.open_file(project.path) as reopened_project, pytest.raises(ProjectError, match="damaged"):
        reopened_project.read_blob(digest)


def test_full_disk_rejects_the_change_without_data_loss(project):
    before = dump_contents(project.snapshot)
    project._database.execute("PRAGMA max_page_count = 1")
    with pytest.raises(ProjectError, match="disk is full"), project.begin_change("Add") as change:
        change.add_blob(bytes(10**6))
    assert dump_contents(project.snapshot) == read_stored_contents(project.path) == before


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let an open file go")
def test_deleted_file_rejects_changes_and_can_be_copied(project, tmp_path):
    before = dump_contents(project.snapshot)
    project.path.unlink()
    with pytest.raises(ProjectError, match="Nothing was changed"):
        set_first_rating(project, 2)
    project.copy_to(tmp_path / "rescued.gstudio")
    assert read_stored_contents(tmp_path / "rescued.gstudio") == before


def test_cell_limit_applies_to_sparse_columns(project):
    with pytest.raises(ProjectError, match="100 million cells"), project.begin_change("Add") as change:
        keys = change.add_samples(pa.array(np.arange(100_000)).cast(pa.string()))
        for number in range(1000):
            change.add_column(f"f{number}", "feature", keys[:1], np.ones(1))
    assert project.snapshot.sample_count == 90


def test_backup_requires_a_change_and_restores_all_data(project, tmp_path):
    for _ in range(2):
        project.create_backup(interval=0)
    assert len(backups.list_backups(project.path)) == 1
    initial_contents = dump_contents(project.snapshot)
    set_first_rating(project, 2)
    os.utime(project.path, (2**32, 2**32))
    project.create_backup()
    assert len(backups.list_all_backups()) == 1
    project.create_backup(interval=0)
    newer, older = backups.list_all_backups()
    assert newer.origin == project.path
    backups.restore_backup(older, tmp_path / "restored.gstudio")
    assert read_stored_contents(tmp_path / "restored.gstudio") == initial_contents
    with pytest.raises(ProjectError, match="already exists"):
        backups.restore_backup(newer, project.path)


def test_backup_does_not_block_changes(project, tmp_path):
    with project.begin_change("Add") as change:
        change.add_column("x", "note", project.snapshot.keys[:1], pa.array(["x" * 5 * 10**6]))
    fractions = []

    def write_concurrently(fraction, text):
        if fraction < 1:
            fractions.append(fraction)
            writer_thread = threading.Thread(target=set_first_rating, args=(project, 1 + len(fractions)))
            writer_thread.start()
            writer_thread.join(timeout=20)
            assert not writer_thread.is_alive()

    project.copy_to(tmp_path / "copy.gstudio", TaskContext(write_concurrently))
    assert len(fractions) > 2
    assert read_stored_contents(tmp_path / "copy.gstudio") == dump_contents(project.snapshot)


def test_retention_keeps_fewer_backups_with_age_over_months():
    retained_backups = []
    for hour in range(24 * 300):
        suffix = "-migration" if hour == 5 else ""
        retained_backups.insert(0, Backup(Path(f"{hour}{suffix}.gstudio"), Path(), hour * 3600.0, 1))
        expired_backups = backups.find_expired_backups(retained_backups)
        retained_backups = [backup for backup in retained_backups if backup not in expired_backups]
    assert retained_backups.pop().is_before_migration
    ages = [(retained_backups[0].time - backup.time) / DAY for backup in retained_backups]
    assert len(ages) <= 20 and ages[3] < 0.2 and ages[-1] > 120
    assert all(later <= 3 * earlier + 25 for earlier, later in pairwise(ages))


def test_retention_respects_the_size_limit():
    large_backups = [Backup(Path(f"{day}.gstudio"), Path(), -day * DAY, 3 * 10**9) for day in range(5)]
    assert backups.find_expired_backups(large_backups) == large_backups[2:]


@pytest.mark.parametrize("log", ["../x lots/a.glot", "/etc/hostname", "a lots/../../b.glot", "//h/s"])
def test_lot_log_path_cannot_escape_its_directory(project, log):
    lot = SortedLot(key=1, name="", time=0, is_test=False, log=log)
    with pytest.raises(ProjectError, match="damaged"):
        load_totals(project, lot)
