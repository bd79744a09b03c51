"""The results of practice rounds and blind tests, and the qualifications that follow from them.

Both are computed from the votes and references, so merging a station file or undoing the merge updates them.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Expert, Project, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.rounds import Round
from gradestudio.services.rounds.ballot_rules import match_references
from gradestudio.services.rounds.blinding import list_gradable_attributes
from gradestudio.services.rounds.servings import encode_slots, get_expert_votes, load_active_servings


class AttributeResult(NamedTuple):
    """One expert's answers on one attribute, in serving order, for the servings that have a reference."""

    attribute: Attribute
    samples: Ints
    codes: Ints
    values: Floats
    references: Floats
    is_correct: Bools

    @property
    def correct_share(self) -> float:
        return float(self.is_correct.mean())


@dataclass(frozen=True, eq=False)
class PracticeResult:
    """One expert's answers in a practice round or blind test. Attributes without scored answers are omitted."""

    round: Round
    expert: Expert
    attribute_results: list[AttributeResult]
    is_complete: bool
    last_vote_time: float

    @property
    def completion_date(self) -> date:
        return date.fromtimestamp(self.last_vote_time)

    @property
    def expiry_date(self) -> date:
        """The last day on which a passed test qualifies."""
        return self.completion_date + timedelta(days=self.round.validity_days)

    def is_passed(self, result: AttributeResult) -> bool:
        pass_mark = self.round.pass_mark
        return self.is_complete and pass_mark is not None and result.correct_share >= pass_mark - 1e-9


class Qualification(NamedTuple):
    """The outcome of an expert's latest completed test on one attribute."""

    is_passed: bool
    test_date: date
    expiry_date: date


type Qualifications = dict[int, dict[int, Qualification]]
"""By expert key and attribute key. It is empty if the project has no test, and otherwise has every expert."""


def compute_practice_results(project: Project, snapshot: Snapshot, round_: Round) -> list[PracticeResult]:
    """Return the result of each expert with a scored answer in the practice `round_`. "Cannot judge" is incorrect."""
    all_servings, results = load_active_servings(project, snapshot, round_), []
    for expert in (expert for expert in snapshot.experts if expert.key in round_.experts):
        servings = all_servings.select_rows(all_servings.experts == expert.key)
        rows = find_keys(snapshot.keys, servings.samples)
        attribute_results, is_complete, last_vote_time = [], True, 0.0
        for attribute in list_gradable_attributes(snapshot, round_.attributes):
            votes = get_expert_votes(snapshot, attribute, expert.key, round_)
            votes = votes.select_rows(~votes.in_conflict)
            indices = find_keys(encode_slots(votes.samples, votes.trials), encode_slots(rows, servings.trials))
            is_complete &= bool((indices >= 0).all())
            last_vote_time = snapshot.vote_log["time"][votes.log_rows].max(initial=last_vote_time)
            if (mask := (indices >= 0) & (snapshot.get_reference_grades(attribute)[rows] >= 0)).any():
                values, references = votes.values[indices[mask]], snapshot.get_reference_values(attribute)[rows[mask]]
                is_correct = match_references(attribute, values, references, round_.tolerance)
                attribute_results.append(
                    AttributeResult(attribute, rows[mask], servings.codes[mask], values, references, is_correct)
                )
        if attribute_results:
            results.append(PracticeResult(round_, expert, attribute_results, is_complete, float(last_vote_time)))
    return results


def compute_qualifications(project: Project, snapshot: Snapshot) -> Qualifications:
    tests = [round_ for round_ in snapshot.list_records(Round) if round_.pass_mark is not None]
    qualifications: Qualifications = {expert.key: {} for expert in snapshot.experts if tests}
    results = [result for test in tests for result in compute_practice_results(project, snapshot, test)]
    for result in sorted(results, key=lambda result: result.last_vote_time):
        for attribute_result in result.attribute_results if result.is_complete else ():
            qualifications[result.expert.key][attribute_result.attribute.key] = Qualification(
                result.is_passed(attribute_result), result.completion_date, result.expiry_date
            )
    return qualifications


def describe_qualifications(
    qualifications: Qualifications, attribute_keys: Collection[int], today: date | None = None
) -> dict[int, str]:
    """Return by expert key the qualification status on `today` for `attribute_keys`."""
    return {
        expert: _describe_status([tests[key] for key in attribute_keys if key in tests], len(attribute_keys), today)
        for expert, tests in qualifications.items()
    }


def describe_lapsed_qualifications(
    qualifications: Qualifications, attribute_keys: Collection[int], today: date | None = None
) -> dict[int, str]:
    """Return by expert key the status of those whose latest test in any of `attribute_keys` failed or has expired."""
    today, statuses = today or date.today(), {}
    for expert, tests in qualifications.items():
        relevant_tests = [tests[key] for key in attribute_keys if key in tests]
        if lapsed_tests := [test for test in relevant_tests if not test.is_passed or test.expiry_date < today]:
            statuses[expert] = _describe_status(lapsed_tests, len(lapsed_tests), today)
    return statuses


def describe_result(result: PracticeResult) -> str:
    """Return the verdict of a completed test, and "" for any other `result`."""
    if result.round.pass_mark is None or not result.is_complete:
        return ""
    if failed_names := [item.attribute.name for item in result.attribute_results if not result.is_passed(item)]:
        return tr("Not passed: {attributes}", attributes=", ".join(failed_names))
    return tr("Passed, valid until {date}", date=result.expiry_date.isoformat())


def compute_correct_share(attribute_results: Iterable[AttributeResult]) -> float:
    return float(np.concatenate([result.is_correct for result in attribute_results]).mean())


def _describe_status(tests: list[Qualification], attribute_count: int, today: date | None) -> str:
    expiry_dates = [test.expiry_date for test in tests if test.is_passed]
    if valid_dates := [day for day in expiry_dates if day >= (today or date.today())]:
        expiry_text = min(valid_dates).isoformat()
        if len(valid_dates) == attribute_count:
            return tr("Qualified until {date}", date=expiry_text)
        return tr(
            "Qualified in {count} of {total} until {date}",
            count=len(valid_dates),
            total=attribute_count,
            date=expiry_text,
        )
    if expiry_dates:
        return tr("Expired on {date}", date=max(expiry_dates).isoformat())
    if tests:
        return tr("Not passed on {date}", date=max(test.test_date for test in tests).isoformat())
    return tr("Not tested")
