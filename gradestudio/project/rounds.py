"""Queries of a project's rounds, station record and experts' remarks."""

import numpy as np

from gradestudio.core.arrays import Array
from gradestudio.project.project import Project
from gradestudio.project.records.rounds import PORTION_DTYPE, SERVING_DTYPE, ExpertRemark, Round, Station
from gradestudio.project.snapshot import Snapshot


def read_portions(project: Project, round_: Round) -> Array:
    return np.frombuffer(project.read_blob(round_.portions), PORTION_DTYPE)


def read_servings(project: Project, round_: Round) -> Array:
    return np.frombuffer(b"".join(map(project.read_blob, round_.waves)), SERVING_DTYPE)


def find_station(snapshot: Snapshot) -> Station | None:
    return next(iter(snapshot.list_records(Station)), None)


def list_current_remarks(snapshot: Snapshot) -> list[ExpertRemark]:
    """Return the latest version of each remark."""
    remarks = sorted(snapshot.list_records(ExpertRemark), key=lambda remark: (remark.version, remark.id))
    return list({(remark.expert, remark.round, remark.sample, remark.trial): remark for remark in remarks}.values())
