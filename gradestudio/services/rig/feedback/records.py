"""Records of lot audits and challengers."""

import msgspec

from gradestudio.project import Record, Snapshot
from gradestudio.services.rig.sorting.programs import SortingProgram, get_deployed_program


class AuditedObject(msgspec.Struct, frozen=True, array_like=True):
    sample: int
    """Key of the sample that holds the object's measurements and votes."""
    number: int
    """Position of the object in its lot, starting at 1."""
    position: int
    """Position among the objects that reached the same gate, starting at 1."""
    grade: int | None
    """The grade that the lot's program decided, as an index into the lot's grades."""


class AuditStratum(msgspec.Struct, frozen=True, kw_only=True):
    """A simple random sample, without replacement, of the `size` objects at `gate`."""

    gate: int
    is_withheld: bool = False
    """The safe gate has two strata: the withheld objects, and those with a grade."""
    size: int
    objects: tuple[AuditedObject, ...]


class LotAudit(Record, frozen=True, kw_only=True):
    """A stratified sample of a lot. `lot`, `program`, `attribute` and `round` hold record keys."""

    kind = "lot audit"
    is_data = False

    lot: int
    program: int | None
    """None if the lot ran a bare model file."""
    attribute: int
    grades: tuple[int, ...]
    """The attribute's grade key for each of the lot's grades."""
    round: int = 0
    time: float
    object_count: int
    """The lot's object count at the draw. A lot that is resumed later has more."""
    strata: tuple[AuditStratum, ...]

    @property
    def objects(self) -> list[AuditedObject]:
        return [audited for stratum in self.strata for audited in stratum.objects]


class Challenger(Record, frozen=True, kw_only=True):
    """A retrained `program` that may replace the program `baseline`. Both hold record keys."""

    kind = "challenger"
    is_data = False

    program: int
    baseline: int
    out_of_fold_grades: dict[int, int | None]
    """For each audited sample in the training set, by key: the decision of a fit without it.

    It is -1 if that fit withheld the sample, and None if that fit could not prove the limits.
    """
    is_shadow: bool = False


def find_audit(snapshot: Snapshot, lot_key: int) -> LotAudit | None:
    return next((audit for audit in reversed(snapshot.list_records(LotAudit)) if audit.lot == lot_key), None)


def find_challenger(snapshot: Snapshot, program: SortingProgram) -> Challenger | None:
    """Return the newest challenger of `program`, or None if it has none or is not deployed."""
    if program != get_deployed_program(snapshot, program.device):
        return None
    challengers = reversed(snapshot.list_records(Challenger))
    return next((challenger for challenger in challengers if challenger.baseline == program.key), None)
