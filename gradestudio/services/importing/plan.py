"""Planning and validation of an import, without writing to the project."""

from concurrent.futures import ThreadPoolExecutor
from copy import replace
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from gradestudio.core.arrays import Bools
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.core import ColumnBlock
from gradestudio.project.storage.vote_log import VOTE_DTYPE
from gradestudio.services.importing.attributes import PlannedGrading, plan_grading
from gradestudio.services.importing.columns import PlannedColumn, match_stored_columns, plan_column, read_columns
from gradestudio.services.importing.export_marks import apply_header_marks
from gradestudio.services.importing.findings import ImportFindings, UnansweredQuestionError
from gradestudio.services.importing.grade_scales import NEW_KEY
from gradestudio.services.importing.identifier_roles import assign_identifier_roles
from gradestudio.services.importing.leakage_filter import convert_leaking_features_to_notes, list_stored_targets
from gradestudio.services.importing.lot_logs import (
    describe_lot_log_import,
    find_simulated_rows,
    is_lot_log,
    restrict_to_measurements,
)
from gradestudio.services.importing.missing_codes import clear_missing_codes
from gradestudio.services.importing.repeat_scans import average_repeat_scans, match_scan_ids
from gradestudio.services.importing.roles import FEATURE_ROLES, ColumnRole, ImportSettings, check_roles
from gradestudio.services.importing.samples import TableSamples, match_samples
from gradestudio.services.importing.spectra import plan_spectra
from gradestudio.services.importing.spectrum_units import check_spectrum_units
from gradestudio.services.importing.vote_details import assign_vote_detail_roles
from gradestudio.tables import Table

EMPTY_SNAPSHOT = Snapshot(
    revision=0,
    keys=np.empty(0, np.int32),
    ids=pa.array([], pa.string()),
    cells={},
    records={},
    vote_log=np.empty(0, VOTE_DTYPE),
    undo_text="",
    redo_text="",
)


class ValueConflictError(TableError):
    """The import would replace stored values, and `ImportSettings.replace` is not set."""


@dataclass(frozen=True)
class ImportSummary:
    """Counts of what an import changes. The field names are the CSV columns of `import`."""

    samples_added: int
    samples_joined: int
    features_added: int
    votes_added: int
    experts_added: int
    references_added: int
    values_replaced: int
    columns_set_aside: int


@dataclass(frozen=True, eq=False)
class ImportPlan:
    """Everything that an import will write, relative to `snapshot`."""

    snapshot: Snapshot
    samples: TableSamples
    columns: list[PlannedColumn]
    grading: PlannedGrading
    findings: ImportFindings
    is_simulated: Bools
    """For each sample, whether it is new and the table marks it as simulated."""
    blocks: tuple[ColumnBlock, ...] = ()
    """The new spectra, with the provisional keys that `columns` refer to."""

    @property
    def summary(self) -> ImportSummary:
        votes = [planned.votes for planned in self.grading.attributes if planned.votes]
        references = [planned.reference for planned in self.grading.attributes if planned.reference]
        feature_keys = {column.key for column in self.snapshot.features}
        return ImportSummary(
            samples_added=len(self.samples) - len(self.samples.matched_indices),
            samples_joined=len(self.samples.matched_indices),
            features_added=sum(
                column.record.role == "feature" and column.record.key not in feature_keys for column in self.columns
            ),
            votes_added=sum(int(np.count_nonzero(planned.replaced_ids == 0)) for planned in votes),
            experts_added=sum(expert.key == NEW_KEY for expert in self.grading.experts),
            references_added=sum(reference.added_count for reference in references),
            values_replaced=self.findings.difference_count,
            columns_set_aside=len(self.findings.excluded_columns),
        )

    @property
    def new_score_attributes(self) -> tuple[Attribute, ...]:
        attributes = (planned.attribute for planned in self.grading.attributes)
        return tuple(attribute for attribute in attributes if attribute.scores and attribute.key == NEW_KEY)

    @property
    def is_noop(self) -> bool:
        attributes = self.grading.attributes
        records = [
            *self.grading.experts,
            *(planned.attribute for planned in attributes),
            *(planned.record for planned in self.columns),
        ]
        writes = [*self.columns, *(write for planned in attributes for write in (planned.votes, planned.reference))]
        return (
            len(self.samples) == len(self.samples.matched_indices)
            and self.grading.total is None
            and all(self.snapshot.find_record(type(record), record.key) == record for record in records)
            and not any(write and len(write.sample_indices) for write in writes)
        )


def plan_import(
    table: Table, settings: ImportSettings, snapshot: Snapshot | None, context: TaskContext = DEFAULT_CONTEXT
) -> ImportPlan:
    """Return the plan for importing `table` into `snapshot`, or into a new project if None."""
    base_snapshot = snapshot or EMPTY_SNAPSHOT
    if not table.row_count:
        raise TableError(tr("{file} has a header, but no rows.", file=table.name))
    unmarked = apply_header_marks(table, settings)
    table, settings, simulated_rows = unmarked.table, unmarked.settings, unmarked.simulated_rows
    findings = ImportFindings(notices=list(table.notices))
    if is_lot_log(table):
        settings, simulated_rows = restrict_to_measurements(table, settings), find_simulated_rows(table)
        findings.notices.append(describe_lot_log_import())
    settings = assign_vote_detail_roles(table, settings)
    check_roles(table, settings)
    context.report_progress(0, tr("Reading the values"))
    # Reading `kind` parses the column. That is most of the work and releases the GIL, so use threads.
    with ThreadPoolExecutor(context.max_threads) as pool:
        features = settings.list_columns(table, *FEATURE_ROLES)
        list(pool.map(lambda column: context.is_cancelled() or column.kind, features))
    table, spectra = plan_spectra(table, settings, base_snapshot, findings)
    context.report_progress(0.4, tr("Matching the samples"))
    if not settings.has_row_per_vote:
        id_column = settings.find_column(table, ColumnRole.ID)
        table = match_scan_ids(table, id_column, bool(spectra.channel_headers), base_snapshot, findings)
    samples = match_samples(table, settings.find_column(table, ColumnRole.ID), base_snapshot, findings)
    if not settings.has_row_per_vote:
        samples = average_repeat_scans(samples, spectra.channel_headers, findings)
    check_spectrum_units(samples, base_snapshot)
    context.report_progress(0.6)
    grading = plan_grading(samples, settings, base_snapshot, findings)
    exempt_headers = {*match_stored_columns(table.columns, base_snapshot), *spectra.channel_headers}
    targets = [*grading.leakage_targets, *list_stored_targets(samples, base_snapshot)]
    settings = assign_identifier_roles(samples, settings, exempt_headers, targets, findings)
    parsed_columns = read_columns(samples, settings, base_snapshot, findings, context.create_subtask(0.7, 0.8))
    parsed_columns = clear_missing_codes(parsed_columns, findings)
    context.report_progress(0.8, tr("Checking the columns"))
    columns = []
    for column in convert_leaking_features_to_notes(
        parsed_columns, grading, samples, settings, base_snapshot, findings, spectra.channel_headers
    ):
        context.raise_if_cancelled()
        record = spectra.assign_block(column.header, column.record)
        record = replace(record, is_banned=True) if column.header in unmarked.banned_names else record
        columns.append(plan_column(replace(column, record=record), samples, base_snapshot, findings))
    if findings.questions and not settings.defer_questions:
        raise UnansweredQuestionError(findings.questions[0])
    if findings.differences and not settings.replace:
        raise ValueConflictError(
            trn(
                "{first} Nothing was imported, as {n} value would change.",
                "{first} Nothing was imported, as {n} values would change.",
                findings.difference_count,
                first=findings.differences[0],
            )
        )
    is_simulated = np.zeros(len(samples), bool)
    if simulated_rows is not None:
        is_simulated[samples.sample_indices[simulated_rows & (samples.sample_indices >= 0)]] = True
    is_simulated &= samples.project_rows < 0
    return ImportPlan(base_snapshot, samples, columns, grading, findings, is_simulated, tuple(spectra.blocks))
