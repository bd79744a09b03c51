"""Compares a challenger with the deployed program on audited lots, using only decisions on unseen objects."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.intervals import Estimate
from gradestudio.methods.limits.bins import WITHHELD
from gradestudio.methods.survey import estimate_domain_proportion
from gradestudio.project import Project, Snapshot
from gradestudio.services.models.card import ModelCard
from gradestudio.services.rig.feedback.challengers import (
    list_graded_audits,
    load_measured_sample,
    load_program_model,
    predict_samples,
    set_shadow_mode,
)
from gradestudio.services.rig.feedback.estimates import GradedSample, LimitEstimate
from gradestudio.services.rig.feedback.records import Challenger, LotAudit, find_challenger
from gradestudio.services.rig.sorting.lots import SortedLot
from gradestudio.services.rig.sorting.programs import (
    SortingProgram,
    deploy_program,
    get_deployed_program,
    get_previous_program,
)


class ProgramScores(NamedTuple):
    """Estimates for all objects of the audited lots. `accuracy` counts a withheld object as not correct."""

    limits: list[LimitEstimate]
    yields: list[Estimate]
    """For each grade, the share of objects that get it."""
    withheld: Estimate
    accuracy: Estimate


class ChallengerComparison(NamedTuple):
    card: ModelCard
    """The challenger's card. Both programs are judged by its limits, which include those of the deployed program."""
    deployed: ProgramScores
    challenger: ProgramScores
    object_count: int
    out_of_fold_count: int
    """The number of objects in the challenger's training set, which were graded by a fit without them."""

    @property
    def worsens_limit(self) -> bool:
        """Whether the challenger's estimate exceeds a limit, and by more than that of the deployed program."""
        pairs = zip(self.deployed.limits, self.challenger.limits, strict=True)
        return any(new.exceeds_limit and not new.share.value <= old.share.value for old, new in pairs)


class FeedbackState(NamedTuple):
    """The stage of a sorter's feedback loop."""

    deployed: SortingProgram | None = None
    previous: SortingProgram | None = None
    audited_lots: Sequence[SortedLot] = ()
    """The lots of `deployed` whose audits the experts have graded."""
    challenger: Challenger | None = None
    comparison: ChallengerComparison | None = None


def load_feedback_state(
    project: Project, snapshot: Snapshot, device_key: int, lot_key: int | None = None
) -> FeedbackState:
    """Return the state of the sorter `device_key`. The comparison uses the audited lot `lot_key`, or else all."""
    deployed = get_deployed_program(snapshot, device_key)
    if deployed is None:
        return FeedbackState()
    audits, challenger = list_graded_audits(snapshot, deployed), find_challenger(snapshot, deployed)
    compared_audits = [audit for audit in audits if audit.lot == lot_key] or audits
    return FeedbackState(
        deployed,
        get_previous_program(snapshot, device_key),
        [snapshot.get_record(SortedLot, audit.lot) for audit in audits],
        challenger,
        compare_challenger(project, snapshot, challenger, compared_audits) if challenger and audits else None,
    )


def promote_challenger(project: Project, challenger_key: int) -> SortingProgram:
    """Deploy the challenger's program and return it; raise `DataError` if it is uncompared or worsens a limit."""
    snapshot = project.snapshot
    challenger = snapshot.get_record(Challenger, challenger_key)
    state = load_feedback_state(project, snapshot, snapshot.get_record(SortingProgram, challenger.program).device)
    if state.challenger != challenger or state.comparison is None:
        raise DataError(tr("The challenger was not compared with the program that is deployed now."))
    if state.comparison.worsens_limit:
        raise DataError(tr("The challenger was not promoted: it exceeds a limit by more than the deployed program."))
    set_shadow_mode(project, challenger_key, False)
    return deploy_program(project, challenger.program)


def compare_challenger(
    project: Project, snapshot: Snapshot, challenger: Challenger, audits: Sequence[LotAudit]
) -> ChallengerComparison | None:
    """Score both programs on `audits` of the challenger's baseline, whose decisions were logged before any grading.

    Return None if too few objects have a decision from a fit that did not see them.
    """
    model = load_program_model(project, snapshot.get_record(SortingProgram, challenger.program))
    sample = load_measured_sample(snapshot, audits)
    unscored_keys = [key for key, grade in challenger.out_of_fold_grades.items() if grade is None]
    sample = sample.select_rows(~np.isin(sample.keys, unscored_keys))
    if not sample.covers_population:
        return None
    decided = predict_samples(snapshot, model, sample.keys)
    is_trained_on = np.isin(sample.keys, list(challenger.out_of_fold_grades))
    out_of_fold_grades = [challenger.out_of_fold_grades[key] for key in sample.keys[is_trained_on].tolist()]
    decided[is_trained_on] = np.array(out_of_fold_grades, int)
    return ChallengerComparison(
        model.card,
        _score_decisions(sample, sample.decided, model.card),
        _score_decisions(sample, decided, model.card),
        len(sample.keys),
        int(is_trained_on.sum()),
    )


def _score_decisions(sample: GradedSample, decided: Ints, card: ModelCard) -> ProgramScores:
    estimate_share = partial(
        estimate_domain_proportion,
        strata=sample.strata,
        population_sizes=sample.population_sizes,
        reason=tr("No audited object got this grade."),
    )
    grade_count, is_any = len(card.grades), np.ones(len(decided), bool)
    limits = [
        LimitEstimate(
            limit,
            estimate_share(
                limit.get_nonconforming_mask(grade_count, card.ordered)[sample.actual], decided == limit.grade
            ),
        )
        for limit in card.limits
    ]
    return ProgramScores(
        limits,
        [estimate_share(decided == grade, is_any) for grade in range(grade_count)],
        estimate_share(decided == WITHHELD, is_any),
        estimate_share(decided == sample.actual, is_any),
    )
