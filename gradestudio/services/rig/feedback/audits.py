"""Stores the sample of a lot as project samples, and plans the blind round in which experts grade them."""

import time
from functools import partial

import numpy as np
import pyarrow as pa
from msgspec.structs import replace

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.names import make_unique_name
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.core.unit_conversion import UnitConversion, find_unit_conversion
from gradestudio.project import Attribute, Change, Column, Project, Snapshot
from gradestudio.project.records.rounds import Round
from gradestudio.project.records.training import TrainingRun
from gradestudio.project.storage.cells import Values
from gradestudio.rig.sorter.events import LotHeader, ObjectMeasured
from gradestudio.services.blocks import get_block_members, group_columns
from gradestudio.services.models.features import ModelFeature
from gradestudio.services.pictures.stored_embeddings import write_embeddings
from gradestudio.services.rig.camera.channels import EMBEDDING_CHANNEL, decode_embeddings
from gradestudio.services.rig.feedback.records import AuditedObject, AuditStratum, LotAudit, find_audit
from gradestudio.services.rig.feedback.sampling import LotSample, draw_lot_sample
from gradestudio.services.rig.sorting import lots
from gradestudio.services.rig.sorting.bundle import find_lot_program
from gradestudio.services.rig.sorting.deployment import describe_channel_mismatch, find_source_channels
from gradestudio.services.rig.sorting.programs import SortingProgram
from gradestudio.services.rig.spectra import build_spectrum_inputs
from gradestudio.services.rounds.planning import RoundPlan, plan_round
from gradestudio.services.simulation import SimulatedSampleRange
from gradestudio.tables.text import format_name_list

_RUNNING_LOG_MAX_AGE_SECONDS = 5.0
"""A running lot writes to its log every second."""


def start_audit(
    project: Project,
    lot_key: int,
    sample_size: int | None = None,
    seed: int | None = None,
    context: TaskContext = DEFAULT_CONTEXT,
) -> LotAudit:
    """Add a random sample of the lot to the project, and plan a blind round of it for all experts.

    A lot is sampled only once, because drawing again after seeing a result would bias the estimate. If the round of an
    existing audit was deleted, it is planned again with the same objects.
    """
    snapshot = project.snapshot
    lot, audit = snapshot.get_record(lots.SortedLot, lot_key), find_audit(snapshot, lot_key)
    if audit and snapshot.find_record(Round, audit.round):
        return audit
    if lot.is_test:
        raise DataError(tr("The grades of a test lot are already known, so it needs no audit."))
    if not snapshot.experts:
        raise DataError(tr("An audit needs an expert. Add one in the Grade tab."))
    if audit is None:
        log_path, totals = lots.require_log_path(project, lot), lots.load_totals(project, lot, context)
        if not totals.ended and abs(time.time() - log_path.stat().st_mtime) < _RUNNING_LOG_MAX_AGE_SECONDS:
            raise DataError(tr("“{lot}” is still being sorted. Audit it when it has ended.", lot=lot.name))
        sample = context.run_task(partial(draw_lot_sample, log_path, sample_size, seed))
        audit = _store_sample(project, lot, sample, totals.objects)
    used_names = {round_.name.casefold() for round_ in snapshot.list_records(Round)}
    name = make_unique_name(tr("Audit of {lot}", lot=lot.name[:60]), lambda name: name.casefold() in used_names)
    samples = np.array([audited.sample for audited in audit.objects])
    experts = tuple(expert.key for expert in snapshot.experts)
    round_ = plan_round(project, RoundPlan(name, samples, experts, (audit.attribute,), seed=seed))
    with project.begin_change(tr("Audit the lot {name}", name=lot.name), undoable=False) as change:
        change.put_record(audit := replace(audit, round=round_.key))
    return audit


def _store_sample(project: Project, lot: lots.SortedLot, sample: LotSample, object_count: int) -> LotAudit:
    header, objects = sample.header, [sampled.measured for stratum in sample.strata for sampled in stratum.objects]
    objects.sort(key=lambda measured: measured.number)  # The order of the samples must not reveal their bins.
    if not objects:
        raise DataError(tr("No object of “{lot}” reached a gate with valid readings.", lot=lot.name))
    with project.begin_change(tr("Audit the lot {name}", name=lot.name), undoable=False) as change:
        program = find_lot_program(change.before, header)
        attribute = _find_attribute(change.before, header, program)
        keys_by_name = {grade.name: grade.key for grade in attribute.grades}
        grade_keys = tuple(keys_by_name[name] for name in header.grades)
        keys = _add_samples(change, header, objects)
        _write_features(change, header, program, keys, objects)
        if EMBEDDING_CHANNEL in header.channels:
            write_embeddings(change, keys, decode_embeddings(objects))
        if header.sorter.is_simulated:
            _write_simulated_references(change, attribute, keys, grade_keys, objects)
        key_by_number = {measured.number: key for measured, key in zip(objects, keys.tolist(), strict=True)}
        strata = tuple(
            AuditStratum(
                gate=stratum.gate,
                is_withheld=stratum.is_withheld,
                size=stratum.size,
                objects=tuple(
                    AuditedObject(key_by_number[measured.number], measured.number, position, measured.grade)
                    for measured, position in stratum.objects
                ),
            )
            for stratum in sample.strata
        )
        audit = LotAudit(
            key=change.allocate_key(),
            lot=lot.key,
            program=program.key if program else None,
            attribute=attribute.key,
            grades=grade_keys,
            time=time.time(),
            object_count=object_count,
            strata=strata,
        )
        change.put_record(audit)
    return audit


def _find_attribute(snapshot: Snapshot, header: LotHeader, program: SortingProgram | None) -> Attribute:
    """Return the attribute that has the lot's grades; among several, the one on which `program` was trained."""
    matches = [attribute for attribute in snapshot.attributes if set(attribute.grade_names) == set(header.grades)]
    run = snapshot.find_record(TrainingRun, program.run or 0) if program else None
    preferred_keys = {run.config.attribute} if run else {audit.attribute for audit in snapshot.list_records(LotAudit)}
    matches = [attribute for attribute in matches if attribute.key in preferred_keys] or matches
    if len(matches) != 1:
        grades = format_name_list(list(header.grades))
        raise DataError(tr("An audit needs exactly one attribute with the lot's grades: {grades}.", grades=grades))
    return matches[0]


def _add_samples(change: Change, header: LotHeader, objects: list[ObjectMeasured]) -> Ints:
    """Return the sample key of each of `objects`, adding those that were not imported from the exported log."""
    ids = pa.array([lots.format_object_id(header, measured.number) for measured in objects], pa.string())
    rows = change.before.find_rows(ids)
    keys, is_new = np.zeros(len(objects), np.int32), rows < 0
    keys[~is_new] = change.before.keys[rows[~is_new]]
    if is_new.any():
        keys[is_new] = new_keys = change.add_samples(ids.filter(pa.array(is_new)))
        if header.sorter.is_simulated:
            first_key = int(new_keys[0])
            change.put_record(
                SimulatedSampleRange(key=change.allocate_key(), first_sample=first_key, count=len(new_keys))
            )
    return keys


def _write_features(
    change: Change, header: LotHeader, program: SortingProgram | None, keys: Ints, objects: list[ObjectMeasured]
) -> None:
    """Store the readings of `objects` in each feature that the lot measured."""
    snapshot, channels, spectra = change.before, header.channels, header.sorter.spectra
    overrides = (program or lots.get_sorter_mapping(snapshot, header.device or 0)).channels
    columns, members = snapshot.features, get_block_members(snapshot)
    features = [ModelFeature(name=column.name, unit=column.unit) for column in columns]
    targets = [
        (
            block.description.name,
            np.array(indices),
            block.axis._replace(positions=np.array([members[columns[i].key][1] for i in indices])),
        )
        for _, indices, block in group_columns(snapshot, columns)
        if block and block.description.kind == "spectrum"
    ]
    sources = find_source_channels(features, targets, channels, overrides, spectra)
    point_values: dict[int, list[float | str | None]] = {}
    for spectrum_input in build_spectrum_inputs(targets, sources, channels, spectra, tr("the project")):
        x = np.array([spectrum_input.decode_logged(measured.spectra) for measured in objects])
        point_values.update(zip(spectrum_input.features.tolist(), x.T.tolist(), strict=True))
    for index, (column, feature, source) in enumerate(zip(columns, features, sources, strict=True)):
        if source is not None:
            if mismatch := describe_channel_mismatch(feature, channels, source):
                raise DataError(mismatch)
            values = point_values.get(index) or [measured.values[source] for measured in objects]
            change.write_column(column, keys, _convert_values(column, values, channels[source].unit))


def _convert_values(column: Column, values: list[float | str | None], unit: str) -> Values:
    """Return the logged `values`, which are in `unit`, in the type and unit of `column`."""
    if column.is_text:
        return pa.array([f"{value:.15g}" if isinstance(value, float) else value for value in values], pa.string())
    factor, offset = find_unit_conversion(unit, column.unit) or UnitConversion()
    return factor * np.array([None if isinstance(value, str) else value for value in values], float) + offset


def _write_simulated_references(
    change: Change, attribute: Attribute, keys: Ints, grade_keys: tuple[int, ...], objects: list[ObjectMeasured]
) -> None:
    """Store the true grades that the simulator logged, if `attribute` has a reference column of grades."""
    column = change.before.find_reference_column(attribute)
    if column and not (attribute.is_derived or attribute.scores):
        references = [
            None if measured.known_grade is None else grade_keys[measured.known_grade] for measured in objects
        ]
        change.write_column(column, keys, np.array(references, float))
