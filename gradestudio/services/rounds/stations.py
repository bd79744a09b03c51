"""Writing station files.

A station is a project file with one sample for each serving, named by its blind code and stored in serving order. Only
the leader's project can map the codes to samples.
"""

import io
import re
import secrets
from pathlib import Path

import numpy as np
import pyarrow as pa
from msgspec.structs import replace

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import DataError
from gradestudio.core.files import STATION_SUFFIX, find_unused_path
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.project import Change, Expert, Project, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.rounds import ExpertRemark, Round, Station
from gradestudio.project.storage.vote_log import NO_ROUND, is_live
from gradestudio.services.pictures.codec import MAX_PIXELS, decode_picture
from gradestudio.services.rounds.ballot_rules import get_ballot_rules
from gradestudio.services.rounds.blinding import get_picture_digests, list_gradable_attributes, make_blind_attribute
from gradestudio.services.rounds.regrading_stations import add_regrading_servings, find_pending_regrades
from gradestudio.services.rounds.servings import Servings, encode_slots, is_answered, load_active_servings

_MAX_CROP_PIXELS = 3  # on each side


def write_stations(
    project: Project, round_key: int, output_directory: Path, context: TaskContext = DEFAULT_CONTEXT
) -> list[Path]:
    """Write a station file of pending servings for each expert who has any; return the paths.

    No file is replaced, because an old station file may hold votes.
    """
    if is_regrading := project.snapshot.get_record(Round, round_key).mode == "regrading":
        add_regrading_servings(project, round_key)
    snapshot = project.snapshot
    round_ = snapshot.get_record(Round, round_key)
    servings = load_active_servings(project, snapshot, round_)
    if is_regrading:
        pending_servings = servings.select_rows(find_pending_regrades(project, snapshot, round_, servings))
    else:
        pending_servings = servings.select_rows(~is_answered(snapshot, round_, servings))
    experts = [expert for expert in snapshot.experts if expert.key in pending_servings.experts]
    if not experts:
        raise DataError(tr("This round is complete."))
    paths = []
    for index, expert in enumerate(experts):
        name = re.sub(r'[\x00-\x1f\\/:*?"<>|]|^\.', "_", f"{round_.name[:30]} - {expert.name[:30]}")
        paths.append(find_unused_path(output_directory / f"{name}{STATION_SUFFIX}"))
        subtask = context.create_subtask(index / len(experts), (index + 1) / len(experts))
        with Project.create_new(paths[-1]) as station, station.begin_change(round_.name, undoable=False) as change:
            expert_servings = pending_servings.select_rows(pending_servings.experts == expert.key)
            keys = _populate_station(change, project, snapshot, round_, expert, expert_servings, subtask)
            _copy_partial_answers(change, snapshot, round_, expert, expert_servings, keys)
            _mark_stations_written(project, round_key)  # before the file appears, so that its round cannot be deleted
    return paths


def _mark_stations_written(project: Project, round_key: int) -> None:
    with project.begin_change(tr("Change a round"), undoable=False) as change:
        change.put_record(replace(change.before.get_record(Round, round_key), has_stations=True))


def _populate_station(
    change: Change,
    project: Project,
    snapshot: Snapshot,
    round_: Round,
    expert: Expert,
    servings: Servings,
    context: TaskContext,
) -> Ints:
    def store_blinded_picture(digest: str | None) -> str | None:
        return change.add_blob(encode_blinded_picture(project.read_blob(digest))) if digest else digest

    keys = change.add_samples(pa.array(servings.codes).cast(pa.string()))
    rows, rules = find_keys(snapshot.keys, servings.samples), get_ballot_rules(project, round_)
    pictures = get_picture_digests(snapshot, rows)
    digests = []
    for index, digest in enumerate(pictures.to_pylist()):
        context.report_progress(index / len(pictures), expert.name)
        digests.append(store_blinded_picture(digest))
    change.add_column("picture", "picture", keys, pa.array(digests, pa.string()))
    for attribute in list_gradable_attributes(snapshot, round_.attributes):
        scale = make_blind_attribute(attribute, pictures)
        grades = (replace(grade, picture=store_blinded_picture(grade.picture) or "") for grade in scale.grades)
        change.put_record(replace(scale, grades=tuple(grades)))
        if rules.has_feedback:
            references = snapshot.get_reference_values(attribute)[rows]
            change.add_column(attribute.name, "reference", keys, references, attribute=attribute.key)
    change.put_record(Expert(key=expert.key, name=expert.name))
    change.put_record(Station(key=change.allocate_key(), name=round_.name, token=round_.token, rules=rules))
    return keys


def _copy_partial_answers(
    change: Change, snapshot: Snapshot, round_: Round, expert: Expert, expert_servings: Servings, keys: Ints
) -> None:
    """Copy the expert's votes and remarks on `expert_servings`, so new votes can replace them."""
    slots, log = encode_slots(expert_servings.samples, expert_servings.trials), snapshot.vote_log
    log = log[(log["expert"] == expert.key) & np.isin(log["attribute"], round_.attributes)]
    log = log[
        log["round"] == round_.key if round_.is_practice else ~np.isin(log["round"], snapshot.practice_round_keys)
    ]
    if round_.mode == "regrading":  # the earlier votes stay hidden
        log = log[is_live(log) & (log["round"] == round_.key)]
        log["trial"] = log["replaces"] = 0
    serving_indices = find_keys(slots, encode_slots(log["sample"], log["trial"]))
    votes = log[serving_indices >= 0]
    votes["sample"], votes["trial"], votes["round"] = keys[serving_indices[serving_indices >= 0]], 1, NO_ROUND
    change.add_votes(votes)
    sample_trial_pairs = zip(expert_servings.samples, expert_servings.trials, strict=True)
    keys_by_slot = dict(zip(sample_trial_pairs, keys.tolist(), strict=True))
    for remark in snapshot.list_records(ExpertRemark):
        key = keys_by_slot.get((remark.sample, remark.trial))
        if key and (remark.expert, remark.round) == (expert.key, round_.key):
            change.put_record(replace(remark, key=change.allocate_key(), sample=key, trial=1, round=NO_ROUND))


def encode_blinded_picture(picture: bytes) -> bytes:
    """Re-encode `picture` with a random crop, so its hash, length and metadata identify nothing."""
    image = decode_picture(picture, MAX_PIXELS)
    max_crop = min(_MAX_CROP_PIXELS, min(image.size) // 32)
    left, top, right, bottom = (secrets.randbelow(max_crop + 1) for _ in range(4))
    image = image.crop((left, top, image.width - right, image.height - bottom))
    image.info = {}
    stream = io.BytesIO()
    # Two crops may be identical; the random comment still makes the files differ.
    comment = secrets.token_hex(8 + secrets.randbelow(128))
    image.save(stream, "JPEG", quality=93 + secrets.randbelow(3), subsampling=0, comment=comment)
    return stream.getvalue()
