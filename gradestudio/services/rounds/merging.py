"""Merging station files into a project. The merge is a set union: commutative and idempotent."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from msgspec.structs import replace

from gradestudio.core.arrays import Array
from gradestudio.core.errors import ProjectError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.rounds import ExpertRemark, Round
from gradestudio.project.rounds import find_station
from gradestudio.project.storage.schema import make_corruption_error
from gradestudio.project.storage.vote_log import VOTE_DTYPE, AnswerType, is_live
from gradestudio.services.rounds.blinding import list_gradable_attributes
from gradestudio.services.rounds.regrading_stations import link_regrades
from gradestudio.services.rounds.servings import load_servings


class MergeSummary(NamedTuple):
    """The counts of what a merge added to the project."""

    vote_count: int
    """The number of new or corrected live votes."""
    retraction_count: int
    note_count: int
    orphan_count: int
    """The number of new live votes that refer to a deleted sample, attribute or expert."""


class UnmappedGrade(NamedTuple):
    """A removed grade that still has votes and has no successor."""

    attribute: Attribute
    grade_key: int
    name: str
    vote_count: int


def merge_stations(project: Project, paths: Sequence[Path], context: TaskContext = DEFAULT_CONTEXT) -> MergeSummary:
    """Merge the station files at `paths` atomically: if one is invalid, none is merged."""
    logs, remarks = [np.empty(0, VOTE_DTYPE)], {}
    for index, path in enumerate(paths):
        context.report_progress(index / len(paths), path.name)
        try:
            log, station_remarks = _read_station_file(project, path)
        except ProjectError as error:
            raise ProjectError(tr("{cause} Nothing was merged.", cause=error)) from error
        logs.append(log)
        remarks.update({remark.id: remark for remark in station_remarks})
    description = trn("Merge {n} station file", "Merge {n} station files", len(paths))
    with project.begin_change(description) as change:
        snapshot, station_votes = change.before, np.concatenate(logs)
        ids = np.concatenate([snapshot.vote_log["id"], station_votes["id"]])
        first_indices = find_keys(ids, station_votes["id"]) - len(snapshot.vote_log)
        new_votes = station_votes[first_indices == np.arange(len(station_votes))]
        change.add_votes(link_regrades(project, snapshot, new_votes))
        existing_ids = {remark.id for remark in snapshot.list_records(ExpertRemark)}
        new_remarks = [remark for remark in remarks.values() if remark.id not in existing_ids]
        for remark in new_remarks:
            change.put_record(replace(remark, key=change.allocate_key()))
    live_votes = new_votes[is_live(new_votes)]
    is_resolvable = (
        np.isin(live_votes["sample"], snapshot.keys)
        & np.isin(live_votes["attribute"], [attribute.key for attribute in snapshot.attributes])
        & np.isin(live_votes["expert"], [expert.key for expert in snapshot.experts])
    )
    replaces_existing = find_keys(snapshot.vote_log["id"], new_votes["replaces"]) >= 0
    return MergeSummary(
        vote_count=len(live_votes),
        retraction_count=int((replaces_existing & (new_votes["answer"] == AnswerType.RETRACTED)).sum()),
        note_count=len({(remark.expert, remark.sample, remark.trial) for remark in new_remarks if remark.text}),
        orphan_count=int((~is_resolvable).sum()),
    )


def find_unmapped_grades(project: Project, snapshot: Snapshot) -> list[UnmappedGrade]:
    unmapped_grades = []
    for attribute in list_gradable_attributes(snapshot):
        votes = snapshot.get_votes(attribute)
        removed_keys = votes.values[(votes.grades < 0) & ~np.isnan(votes.values)].astype(int)
        if len(removed_keys) and attribute.scores is None:
            versions = project.read_record_versions(Attribute, attribute.key)
            names = {grade.key: grade.name for version in versions for grade in version.grades}
            for key, count in np.transpose(np.unique(removed_keys, return_counts=True)).tolist():
                unmapped_grades.append(UnmappedGrade(attribute, key, names.get(key, "?"), count))
    return unmapped_grades


def map_removed_grade(project: Project, attribute_key: int, removed_key: int, successor_key: int) -> None:
    """Count past and future votes for `removed_key` as `successor_key`. No vote is modified."""
    with project.begin_change(tr("Map a removed grade")) as change:
        attribute = change.before.get_record(Attribute, attribute_key)
        change.put_record(replace(attribute, successors=(*attribute.successors, (removed_key, successor_key))))


def _read_station_file(project: Project, path: Path) -> tuple[Array, list[ExpertRemark]]:
    """Return a station file's votes and remarks, mapped to the keys and trials of `project`."""
    with Project.open_file(path) as station_project:
        station_project.verify_integrity()
        station_snapshot = station_project.snapshot
    station, remarks = find_station(station_snapshot), station_snapshot.list_records(ExpertRemark)
    if station is None:
        raise ProjectError(tr("{file} is not a station file.", file=path.name))
    if len(station_snapshot.experts) != 1:
        raise make_corruption_error(path)

    snapshot, expert = project.snapshot, station_snapshot.experts[0].key
    wrong_project_error = ProjectError(tr("{file} belongs to another project.", file=path.name))
    round_ = next((round_ for round_ in snapshot.list_records(Round) if round_.token == station.token), None)
    if round_ is None:
        raise wrong_project_error
    servings = load_servings(project, round_)
    servings = servings.select_rows(servings.experts == expert)
    serving_indices = pc.index_in(station_snapshot.ids, pa.array(servings.codes).cast(pa.string()))
    if serving_indices.null_count:  # the servings come from a wave that a copy of this project created
        raise wrong_project_error
    for scale in station_snapshot.attributes:
        current_attribute = snapshot.find_record(Attribute, scale.key) or scale
        if (current_attribute.scores is None) != (scale.scores is None):
            raise ProjectError(tr("{name} has changed between grades and scores since.", name=current_attribute.name))

    servings, log = servings.select_rows(serving_indices.to_numpy()), station_snapshot.vote_log.copy()
    vote_rows = find_keys(station_snapshot.keys, log["sample"])
    remark_rows = find_keys(station_snapshot.keys, np.array([remark.sample for remark in remarks], int))
    if (vote_rows < 0).any() or (remark_rows < 0).any() or (log["expert"] != expert).any():
        raise make_corruption_error(path)
    log["sample"], log["trial"] = servings.samples[vote_rows], servings.trials[vote_rows]
    log["round"] = round_.key
    samples, trials = servings.samples[remark_rows].tolist(), servings.trials[remark_rows].tolist()
    return log, [
        replace(remark, expert=expert, round=round_.key, sample=sample, trial=trial)
        for remark, sample, trial in zip(remarks, samples, trials, strict=True)
    ]
