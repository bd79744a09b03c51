"""Execution of an import plan as one atomic, undoable change."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.project import Attribute, Change, Column, Expert, Project
from gradestudio.project.operations.score_scales import (
    apply_default_edges,
    apply_score_range,
    compute_total_range,
    update_derived_attributes,
)
from gradestudio.project.records.core import ImportSource, TotalTerm
from gradestudio.services.importing.attributes import PlannedAttribute, PlannedTotal
from gradestudio.services.importing.column_names import make_unique_column_name
from gradestudio.services.importing.grade_scales import NEW_KEY
from gradestudio.services.importing.plan import ImportPlan, plan_import
from gradestudio.services.importing.roles import ImportSettings
from gradestudio.services.importing.samples import TableSamples
from gradestudio.services.importing.vote_writing import VoteWriter
from gradestudio.services.simulation import mark_simulated_samples
from gradestudio.tables import Table, normalize_label


@contextmanager
def open_import_target(path: Path) -> Iterator[Project]:
    """Open and back up the project at `path`, or create one that is saved if the block succeeds."""
    with Project.open_file(path) if path.exists() else Project.create_new(path) as project:
        if project.snapshot.sample_count:
            with suppress(UserError):  # the backup is optional: an import is one transaction
                project.create_backup()
        yield project


def import_table(
    target: Project | Path, table: Table, settings: ImportSettings, context: TaskContext = DEFAULT_CONTEXT
) -> ImportPlan:
    """Import `table` into `target`, an open project or a path that is created if necessary."""
    if isinstance(target, Path):
        with open_import_target(target) as project:
            return import_table(project, table, settings, context)
    with target.begin_change(tr("Import {file}", file=table.name)) as change:
        plan = plan_import(table, settings, change.before, context.create_subtask(0, 0.6))
        write_plan(change, plan, context.create_subtask(0.6, 1))
    return plan


def write_plan(change: Change, plan: ImportPlan, context: TaskContext = DEFAULT_CONTEXT) -> Ints:
    """Write `plan` in `change`, and return the key of each of the table's samples."""
    context.report_progress(0, tr("Writing the project"))
    keys = _add_samples(change, plan.samples)
    _write_contents(change, plan, keys, context)
    if plan.samples.fingerprint:
        new_keys, fingerprint = keys[plan.samples.project_rows < 0], plan.samples.fingerprint.result()
        first_key, count = int(new_keys[0]), len(new_keys)
        change.put_record(
            ImportSource(key=change.allocate_key(), fingerprint=fingerprint, first_sample=first_key, count=count)
        )
    context.report_progress(0.9)
    return keys


def _write_contents(change: Change, plan: ImportPlan, keys: Ints, context: TaskContext) -> None:
    """Write the columns and grades of `plan` for the samples with `keys`."""
    mark_simulated_samples(change, keys[plan.is_simulated])
    names = ["id", *(column.name for column in change.before.list_records(Column))]
    block_keys: dict[int | None, int] = {block.key: change.allocate_key() for block in plan.blocks}
    for block in plan.blocks:
        change.put_record(replace(block, key=block_keys[block.key]))
    for index, column in enumerate(plan.columns):
        context.report_progress(0.8 * index / len(plan.columns))
        record = replace(column.record, block=block_keys.get(column.record.block, column.record.block))
        column_keys = keys if column.sample_indices is plan.samples.all_indices else keys[column.sample_indices]
        change.write_column(_put_record(change, record), column_keys, column.values)
        names.append(column.record.name)
    experts = np.array([_put_record(change, expert).key for expert in plan.grading.experts], np.int32)
    vote_writer = VoteWriter(change, plan.grading.details, keys, experts)
    attributes = [_write_grades(change, planned, keys, vote_writer, names) for planned in plan.grading.attributes]
    vote_writer.write_servings()
    if total := plan.grading.total:
        attribute_by_key = {normalize_label(attribute.name): attribute for attribute in attributes}
        _add_total(change, total, [attribute_by_key[normalize_label(name)] for name in total.summand_names])
    update_derived_attributes(change, attributes)


def _put_record[R: (Attribute, Column, Expert)](change: Change, record: R) -> R:
    """Store and return `record`, allocating a key if it is new."""
    if record.key == NEW_KEY:
        record = replace(record, key=change.allocate_key())
    change.put_record(record)
    return record


def _add_samples(change: Change, samples: TableSamples) -> Ints:
    """Add the new samples, and return the key of each of `samples`."""
    if len(samples) and not len(samples.matched_indices):
        return change.add_samples(samples.ids)
    keys = np.empty(len(samples), np.int32)
    keys[samples.matched_indices] = change.before.keys[samples.project_rows[samples.matched_indices]]
    is_new = samples.project_rows < 0
    if is_new.any():
        keys[is_new] = change.add_samples(samples.ids.filter(is_new))
    return keys


def _write_grades(
    change: Change, planned: PlannedAttribute, keys: Ints, vote_writer: VoteWriter, column_names: list[str]
) -> Attribute:
    grades = tuple(
        replace(grade, key=change.allocate_key()) if grade.key == NEW_KEY else grade
        for grade in planned.attribute.grades
    )
    attribute = _put_record(change, replace(planned.attribute, grades=grades))
    # The negative codes `BLANK` and `CANNOT_JUDGE` index the two trailing NaNs.
    scores = planned.encoding.scores
    values = np.append(attribute.grade_keys if scores is None else scores, [np.nan, np.nan])
    if planned.votes:
        vote_writer.write_votes(attribute.key, planned.votes, values)
    if (reference := planned.reference) and len(reference.sample_indices):
        column = change.before.find_reference_column(attribute) or Column(
            key=NEW_KEY,
            name=make_unique_column_name(reference.name, column_names),
            role="reference",
            is_text=False,
            attribute=attribute.key,
        )
        change.write_column(_put_record(change, column), keys[reference.sample_indices], values[reference.codes])
    return attribute


def _add_total(change: Change, planned: PlannedTotal, summands: list[Attribute]) -> None:
    terms = tuple(TotalTerm(attribute=summand.key) for summand in summands)
    total = Attribute(key=change.allocate_key(), name=planned.name, grades=(), terms=terms)
    scores = apply_default_edges(compute_total_range(total, summands), planned.sample_totals)
    if planned.edges:
        scores = replace(scores, edges=planned.edges, edge_rule="better")
    change.put_record(apply_score_range(total, scores, change.allocate_key))
