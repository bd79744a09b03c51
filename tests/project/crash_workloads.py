"""Workloads for a process that gets killed. Each step is acknowledged after it returns."""

import os

from gradestudio.project import Project
from gradestudio.project.operations.votes import set_vote
from gradestudio.services.importing import ColumnRole, import_table, resolve_named_roles
from gradestudio.services.rounds.merging import merge_stations
from gradestudio.tables import parse_table_text


def cast_votes(path, acknowledge):
    with Project.open_file(path) as project:
        snapshot = project.snapshot
        attribute, expert = snapshot.attributes[0], snapshot.experts[0]
        for key in snapshot.keys[:20]:
            set_vote(project, attribute.key, key, expert.key, attribute.grades[0].key, 2)
            acknowledge()


def import_tables(path, acknowledge):
    for lot in range(3):
        rows = (f"{lot}-{i},{i * 7 % 13}.5,{'I' * (1 + i % 3)}\n" for i in range(500))
        table = parse_table_text("id,mass,grade\n" + "".join(rows))
        import_table(path, table, resolve_named_roles(table, [("grade", ColumnRole.GRADE)]))
        acknowledge()


def merge_station_files(path, acknowledge):
    with Project.open_file(path) as project:
        for station in sorted(path.parent.glob("*.gstation")):
            merge_stations(project, [station])
            acknowledge()


def migrate_project(path, acknowledge):
    """Cast one vote in a format-1 project, which backs it up and migrates it."""
    with Project.open_file(path) as project:
        snapshot = project.snapshot
        attribute = snapshot.attributes[0]
        set_vote(project, attribute.key, snapshot.keys[0], snapshot.experts[0].key, attribute.grades[0].key, 2)
        acknowledge()


def run_workload(workload, path, pipe, data_directory):
    os.environ["GRADESTUDIO_HOME"] = data_directory
    pipe.send("ready")
    workload(path, lambda: pipe.send("done"))
