"""Estimates from the experts' grades of audited objects: the purity that was shipped, and compliance with limits."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from gradestudio.core.arrays import Bools, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.intervals import Estimate
from gradestudio.methods.limits.bins import WITHHELD
from gradestudio.methods.limits.limit import ROUNDING_TOLERANCE, BinLimit
from gradestudio.methods.survey import estimate_finite_proportion
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.rig.sorter.events import LotHeader
from gradestudio.rig.sorter.framing import SAFE_GATE
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.consensus.labels import get_consensus
from gradestudio.services.rig.feedback.records import LotAudit

type LimitVerdict = Literal["kept", "broken", "undecided"]
_MAX_UNGRADED_POPULATION_SHARE = 0.02


class GradedSample(NamedTuple):
    """The audited objects that have a consensus grade. Grades are indices into the lot's grades."""

    keys: Ints
    actual: Ints
    decided: Ints
    """The decision of the lot's program; `WITHHELD` if it gave no grade."""
    strata: Ints
    population_sizes: Ints
    """The object count of each stratum, including those without a graded object."""

    def select_rows(self, mask: Bools) -> GradedSample:
        return GradedSample(
            self.keys[mask], self.actual[mask], self.decided[mask], self.strata[mask], self.population_sizes
        )

    @property
    def covers_population(self) -> bool:
        """Whether the strata without a graded object are a negligible part of the population."""
        is_ungraded = np.bincount(self.strata, minlength=len(self.population_sizes)) == 0
        ungraded_size = self.population_sizes[is_ungraded].sum()
        return bool(ungraded_size <= _MAX_UNGRADED_POPULATION_SHARE * self.population_sizes.sum())


class LimitEstimate(NamedTuple):
    limit: BinLimit
    share: Estimate
    """The share of nonconforming objects in the limited bin."""

    @property
    def verdict(self) -> LimitVerdict:
        """`kept` or `broken` if the entire 95% interval of `share` is on one side of the limit."""
        threshold = self.limit.share + ROUNDING_TOLERANCE
        return "kept" if self.share.high <= threshold else "broken" if self.share.low > threshold else "undecided"

    @property
    def exceeds_limit(self) -> bool:
        return self.share.value > self.limit.share + ROUNDING_TOLERANCE


class AuditResult(NamedTuple):
    audit: LotAudit
    header: LotHeader
    lot_size: int
    graded_count: int
    purities: dict[int, Estimate]
    """By product gate: the share of its objects whose consensus is a grade assigned to that gate."""
    limits: list[LimitEstimate]


def has_current_scale(snapshot: Snapshot, audit: LotAudit) -> bool:
    """Return whether the attribute of `audit` still exists and has exactly the lot's grades."""
    attribute = snapshot.find_record(Attribute, audit.attribute)
    return attribute is not None and {grade.key for grade in attribute.grades} == set(audit.grades)


def load_graded_sample(snapshot: Snapshot, audits: Sequence[LotAudit]) -> GradedSample:
    """Return the graded objects of `audits`, which must be lots of one program, with all of their strata."""
    attribute, grade_keys = snapshot.get_record(Attribute, audits[0].attribute), list(audits[0].grades)
    if not has_current_scale(snapshot, audits[0]):
        raise DataError(tr("The scale of “{name}” has changed since this lot was audited.", name=attribute.name))
    strata = [stratum for audit in audits for stratum in audit.strata]
    objects = [audited for stratum in strata for audited in stratum.objects]
    keys = np.array([audited.sample for audited in objects], int)
    decided = np.array([WITHHELD if audited.grade is None else audited.grade for audited in objects], int)
    stratum_indices = np.repeat(np.arange(len(strata)), [len(stratum.objects) for stratum in strata])
    # The appended entries map a deleted sample (row -1) and a missing consensus (grade -1) to -1.
    consensus = np.append(get_consensus(snapshot, attribute).grade, -1)[find_keys(snapshot.keys, keys)]
    actual = np.append(find_keys(grade_keys, attribute.grade_keys), -1)[consensus]
    population_sizes = np.array([stratum.size for stratum in strata])
    return GradedSample(keys, actual, decided, stratum_indices, population_sizes).select_rows(actual >= 0)


def evaluate_audit(snapshot: Snapshot, audit: LotAudit, totals: LotTotals) -> AuditResult:
    """Return the purity of each product gate and the nonconforming share of each limit, for the objects shipped."""
    sample, header = load_graded_sample(snapshot, [audit]), totals.header
    strata_by_gate = {stratum.gate: index for index, stratum in enumerate(audit.strata) if stratum.gate != SAFE_GATE}

    def estimate_share(gate: int, is_counted_grade: Bools) -> Estimate:
        if gate not in strata_by_gate:
            return estimate_finite_proportion(0, 0, 0, tr("Nothing was shipped from this bin."))
        stratum = strata_by_gate[gate]
        is_counted = is_counted_grade[sample.actual[sample.strata == stratum]]
        reason = tr("The experts have graded no object of this bin yet.")
        return estimate_finite_proportion(int(is_counted.sum()), len(is_counted), audit.strata[stratum].size, reason)

    purities = {gate: estimate_share(gate, np.equal(header.gates, gate)) for gate in strata_by_gate}
    limits = [
        LimitEstimate(
            limit,
            estimate_share(header.gates[limit.grade], limit.get_nonconforming_mask(len(header.grades), header.ordered)),
        )
        for limit in header.limits
    ]
    return AuditResult(audit, header, totals.objects, len(sample.keys), purities, limits)
