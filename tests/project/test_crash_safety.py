"""Kill a writer at 200 random times: acknowledged steps must persist, and each step is atomic."""

import multiprocessing
import os
import shutil
import sqlite3
import time
from contextlib import closing

import numpy as np
import pytest

from gradestudio.project import Project
from gradestudio.project.storage import schema
from gradestudio.project.storage.vote_log import create_votes
from gradestudio.services.rounds.planning import RoundPlan, plan_round
from gradestudio.services.rounds.stations import write_stations
from tests.project import crash_workloads

pytestmark = pytest.mark.skipif(os.name == "nt", reason="starting 200 processes needs a fork server")


def run_process(workload, path, kill_after=None):
    """Run `workload` in a process, killed after `kill_after` seconds if given.

    Return the number of acknowledged steps and the seconds until the last one.
    """
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([crash_workloads.__name__, "pandas", "clevercsv"])
    parent_pipe, child_pipe = context.Pipe()
    data_directory = os.environ["GRADESTUDIO_HOME"]
    process = context.Process(target=crash_workloads.run_workload, args=(workload, path, child_pipe, data_directory))
    process.start()
    child_pipe.close()
    parent_pipe.recv()
    start_time, step_count = time.perf_counter(), 0
    if kill_after is not None:
        time.sleep(kill_after)
        process.kill()
    with parent_pipe, pytest.raises(EOFError):
        while parent_pipe.recv():
            step_count += 1
            seconds = time.perf_counter() - start_time
    process.join()
    return step_count, seconds if step_count else None


def count_contents(path):
    with Project.open_file(path) as project:
        project.verify_integrity()
        snapshot = project.snapshot
        measured_count = np.count_nonzero(~np.isnan(snapshot.cells[snapshot.features[0].key]))
        return np.array([snapshot.sample_count, measured_count, len(snapshot.vote_log)])


def create_graded_stations(project):
    snapshot = project.snapshot
    experts = tuple(expert.key for expert in snapshot.experts)
    round_ = plan_round(project, RoundPlan("R", snapshot.keys, experts, (snapshot.attributes[0].key,)))
    for path in write_stations(project, round_.key, project.path.parent):
        with Project.open_file(path) as station, station.begin_change("Grade") as change:
            station_snapshot = station.snapshot
            scale, expert = station_snapshot.attributes[0], station_snapshot.experts[0]
            change.add_votes(create_votes(scale.key, station_snapshot.keys, expert.key, scale.grades[0].key))


@pytest.mark.parametrize(
    ("workload", "step_increment"),
    [
        (crash_workloads.cast_votes, (0, 0, 1)),
        (crash_workloads.import_tables, (500, 500, 500)),
        (crash_workloads.merge_station_files, (0, 0, 90)),
        (crash_workloads.migrate_project, (0, 0, 1)),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
@pytest.mark.parametrize("kill_count", [12, pytest.param(50, marks=pytest.mark.exhaustive)])
def test_kill_preserves_acknowledged_steps(project, workload, step_increment, kill_count, monkeypatch):
    # CI preloads eatmydata. With a real fsync, more of the kills interrupt a commit.
    monkeypatch.delenv("LD_PRELOAD", raising=False)
    if workload is crash_workloads.merge_station_files:
        create_graded_stations(project)
    project.close()
    initial_counts, path = count_contents(project.path), project.path.with_name("victim.gstudio")
    if workload is crash_workloads.migrate_project:
        with closing(sqlite3.connect(project.path)) as database:
            database.execute("PRAGMA user_version = 1")
    shutil.copy(project.path, path)
    total_step_count, seconds = run_process(workload, path)
    assert (count_contents(path) == initial_counts + total_step_count * np.array(step_increment)).all()
    interrupted_count = 0
    for fraction in np.random.default_rng(0).random(kill_count):
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
        shutil.copy(project.path, path)
        step_count, _ = run_process(workload, path, fraction * seconds)
        interrupted_count += step_count < total_step_count
        increment = tuple(count_contents(path) - initial_counts)
        assert increment in [tuple(n * np.array(step_increment)) for n in (step_count, step_count + 1)]
        if workload is crash_workloads.migrate_project:
            with closing(sqlite3.connect(path)) as database:
                assert schema.read_format_version(database) == (schema.FORMAT_VERSION if any(increment) else 1)
    assert interrupted_count
