"""A report's provenance: the state of the data, and the command that reproduces the report."""

import hashlib
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import msgspec
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.i18n import tr, trn
from gradestudio.core.numerals import format_count
from gradestudio.core.version import VERSION
from gradestudio.project import Attribute, Column, Expert, Project, Snapshot
from gradestudio.project.records.consensus import AdoptedRule, Ruling
from gradestudio.project.records.training import DEFAULT_SEED, HoldoutLock
from gradestudio.project.scope import FULL_SCOPE, Scope, apply_scope, describe_scope
from gradestudio.project.storage.cells import Values
from gradestudio.project.vote_history import get_blind_votes
from gradestudio.services.reports.model import HeadingBlock, KeyValueBlock, ReportBlock, ReportStamp
from gradestudio.services.simulation import count_simulated_samples

_FINGERPRINT_DIGITS = 12


@dataclass(frozen=True, eq=False)
class ReportProvenance:
    project: Project
    snapshot: Snapshot
    seed: int = DEFAULT_SEED
    scope: Scope = FULL_SCOPE

    @cached_property
    def scoped_snapshot(self) -> Snapshot:
        """The snapshot from which the sections on the panel are computed."""
        return apply_scope(self.snapshot, self.scope)

    @cached_property
    def data_state(self) -> str:
        return tr(
            "{state}, fingerprint {fingerprint}",
            state=format_revision(self.snapshot.revision),
            fingerprint=compute_fingerprint(self.snapshot),
        )

    @cached_property
    def stamps(self) -> tuple[ReportStamp, ...]:
        """The stamps of every section that is computed from the samples."""
        simulated_count, sample_count = count_simulated_samples(self.snapshot), self.snapshot.sample_count
        if not simulated_count:
            return ()
        message = trn(
            "{n} of the {total} samples is simulated. The figures describe no real product.",
            "{n} of the {total} samples are simulated. The figures describe no real product.",
            simulated_count,
            total=format_count(sample_count),
        )
        return (ReportStamp(tr("Simulated data"), message),)

    def list_result_stamps(self, revision: int) -> list[ReportStamp]:
        """Return the stamps of a section whose stored result was computed at the data `revision`."""
        if revision == self.snapshot.revision:
            return list(self.stamps)
        message = tr(
            "The data have changed since this was computed. Its figures are those of the data state "
            "{then}, and the project is now at {now}. Run it again to renew them.",
            then=format_revision(revision),
            now=format_revision(self.snapshot.revision),
        )
        return [*self.stamps, ReportStamp(tr("Out of date"), message)]

    def build_reproduction_blocks(self, facts: Sequence[tuple[str, str]], *options: str) -> list[ReportBlock]:
        """Return a section's last blocks. `options` are the command options that reproduce it."""
        name = self.project.path.name
        rows = [
            (tr("Project file"), name),
            (tr("Data state"), self.data_state),
            *facts,
            (tr("Program version"), f"GradeStudio {VERSION}"),
            (tr("Command"), shlex.join(["gradestudio", "report", name, "report.pdf", *options])),
        ]
        return [HeadingBlock(tr("How to reproduce this")), KeyValueBlock(rows)]

    def build_scoped_reproduction_blocks(self, facts: Sequence[tuple[str, str]], *options: str) -> list[ReportBlock]:
        """Return the last blocks of a section that is computed from `scoped_snapshot`."""
        scope = self.scope
        values_by_option = {
            "--round": scope.rounds,
            "--since": [str(scope.since)] if scope.since else [],
            "--until": [str(scope.until)] if scope.until else [],
            "--panel": scope.panels,
            "--expert": scope.experts,
        }
        arguments = [
            text for option, values in values_by_option.items() for value in values for text in (option, value)
        ]
        return self.build_reproduction_blocks([(tr("Scope"), describe_scope(scope)), *facts], *options, *arguments)


def describe_computation(seconds: float, revision: int) -> str:
    """Return the Unix time `seconds` and the data `revision` at which a stored result was computed."""
    return tr("{time}, at data state {state}", time=format_timestamp(seconds), state=format_revision(revision))


def describe_no_randomness() -> tuple[str, str]:
    return tr("Folds and seed"), tr("None: these figures use no random numbers.")


def format_revision(revision: int) -> str:
    """Return `revision` as "<newest undoable change>.<newest irreversible change>"."""
    irreversible_revision, undoable_revision = divmod(revision, 1 << 32)
    return f"{undoable_revision}.{irreversible_revision}"


def format_timestamp(seconds: float) -> str:
    """Format Unix time `seconds` with its UTC offset, for readers in other time zones."""
    return datetime.fromtimestamp(seconds).astimezone().strftime("%Y-%m-%d %H:%M %z")


def compute_fingerprint(snapshot: Snapshot) -> str:
    """Return a truncated SHA-256 of all data that can affect a metric.

    It distinguishes diverged copies of a project, which can have the same revision.
    """
    record_types = Attribute, Expert, Column, AdoptedRule, Ruling, HoldoutLock
    records = [snapshot.list_records(record_type) for record_type in record_types]
    digest = hashlib.sha256(msgspec.json.encode(records))
    for values in snapshot.ids, *(snapshot.cells[column.key] for column in snapshot.list_records(Column)):
        digest.update(_to_bytes(values))
    for attribute in snapshot.base_attributes:
        for votes in snapshot.get_votes(attribute).select_countable(), get_blind_votes(snapshot, attribute):
            for values in votes.samples, votes.experts, votes.trials, votes.values:
                digest.update(_to_bytes(values.astype(float)))
    return digest.hexdigest()[:_FINGERPRINT_DIGITS]


def _to_bytes(values: Values) -> memoryview:
    if isinstance(values, np.ndarray):
        return np.where(np.isnan(values), np.nan, values).data  # one NaN bit pattern
    texts = pa.ListArray.from_arrays([0, len(values)], values.fill_null("\0"))
    return memoryview(pc.binary_join(texts, "\x1f")[0].as_buffer())
