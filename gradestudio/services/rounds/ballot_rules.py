"""The rules under which a ballot is presented, and the comparison of an answer with its reference."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Bools, Floats
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Project
from gradestudio.project.records.core import ScoreRange
from gradestudio.project.records.rounds import BallotRules, CorrectionPolicy, Round
from gradestudio.project.rounds import read_portions
from gradestudio.services.rounds.answer_options import format_answer


class AnswerFeedback(NamedTuple):
    """One answer beside its reference. `value` and `reference` are grade keys or scores; NaN is "cannot judge"."""

    attribute: Attribute
    value: float
    reference: float
    is_correct: bool

    def format_message(self) -> str:
        answer, reference = (format_answer(self.attribute, value) for value in (self.value, self.reference))
        if self.value == self.reference:
            return tr("Correct: {reference}.", reference=reference)
        if self.is_correct:
            return tr(
                "Within tolerance: you said {answer}, the reference is {reference}.", answer=answer, reference=reference
            )
        return tr("You said {answer}, but the reference is {reference}.", answer=answer, reference=reference)

    @property
    def reference_definition(self) -> str:
        index = self.attribute.to_grade_indices(np.array([self.reference]))[0]
        return self.attribute.grades[index].definition if index >= 0 else ""


class ItemFeedback(NamedTuple):
    """The feedback on one completed item of a practice round, for each attribute that has a reference."""

    item: int
    label: str
    picture: str
    """The blob digest of the item's picture, or ""."""
    answers: tuple[AnswerFeedback, ...]


def get_ballot_rules(project: Project, round_: Round | None) -> BallotRules:
    """Return the rules of `round_`; None stands for grading outside a round."""
    if round_ is None:
        return BallotRules(corrections="all")
    has_feedback = round_.is_practice and round_.pass_mark is None
    corrections: CorrectionPolicy = "all"
    if has_feedback:
        corrections = "none"
    elif not round_.allows_review:
        samples = read_portions(project, round_)["sample"]
        if round_.is_practice or len(np.unique(samples)) < len(samples):
            corrections = "last"
    return BallotRules(
        rinse_seconds=round_.rinse_seconds,
        corrections=corrections,
        has_feedback=has_feedback,
        tolerance=round_.tolerance,
    )


def compute_score_tolerance(scores: ScoreRange, tolerance: float) -> float:
    """Convert `tolerance` from a share of the range to score units. At least the nearest score always matches."""
    return max(tolerance * (scores.high - scores.low), scores.step / 2)


def match_references(attribute: Attribute, values: Floats, references: Floats, tolerance: float) -> Bools:
    """Return a mask of the `values` that equal their reference grade, or lie within `tolerance` of its score."""
    scores = attribute.scores
    max_distance = compute_score_tolerance(scores, tolerance) + 1e-9 * scores.step if scores else 0.0
    mask: Bools = np.abs(values - references) <= max_distance
    return mask
