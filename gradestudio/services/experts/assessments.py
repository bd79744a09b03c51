"""The kappa and Kendall tables of an attribute agreement study, and its misjudged parts."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.agreement import significance
from gradestudio.methods.agreement.matching import MatchStatistics
from gradestudio.methods.agreement.significance import ConcordanceTest, CorrelationTest, KappaTests
from gradestudio.methods.agreement.trials import TrialVotes
from gradestudio.project import Attribute
from gradestudio.services.experts.appraisal import Appraisal
from gradestudio.services.formatting import TableField, format_four_decimals, format_two_decimals

MAX_MISJUDGED_PARTS = 200
_MAX_NAMED_ERRORS = 6


class AssessmentRow(NamedTuple):
    name: str
    match: MatchStatistics
    kappas: KappaTests
    kendall: ConcordanceTest | CorrelationTest | None
    """None unless the scale has three or more ordered grades."""


@dataclass(frozen=True, eq=False)
class Assessment:
    """One of the study's four comparisons."""

    title: str
    match_definition: str
    grade_names: Sequence[str]
    rows: list[AssessmentRow]


class MisjudgedParts(NamedTuple):
    """The `MAX_MISJUDGED_PARTS` parts with the largest share of votes that differ from the reference."""

    total_count: int
    keys: Ints
    fields: list[TableField]


def has_kendall_coefficients(attribute: Attribute) -> bool:
    return attribute.ordered and len(attribute.grades) >= significance.MIN_KENDALL_GRADES


def compute_assessments(
    appraisal: Appraisal, context: TaskContext = DEFAULT_CONTEXT, max_appraiser_count: int | None = None
) -> list[Assessment]:
    """Return those of the four comparisons that have data, in Minitab's order; by default for all appraisers."""
    trials, attribute = appraisal.trials, appraisal.attribute
    reference = appraisal.snapshot.get_reference_grades(attribute)
    has_kendall = has_kendall_coefficients(attribute)

    def compare_votes(name: str, match: MatchStatistics, votes: TrialVotes) -> AssessmentRow:
        kappas = significance.compute_kappa_tests(votes.samples, votes.grades, votes.n_grades)
        return AssessmentRow(name, match, kappas, significance.compute_concordance_test(votes) if has_kendall else None)

    def compare_with_reference(name: str, match: MatchStatistics, votes: TrialVotes) -> AssessmentRow:
        kendall = significance.compute_correlation_test(votes, reference) if has_kendall else None
        return AssessmentRow(name, match, significance.compute_reference_kappa_tests(votes, reference), kendall)

    def compare_each(
        compare: Callable[[str, MatchStatistics, TrialVotes], AssessmentRow],
        matches: list[MatchStatistics],
        votes: TrialVotes,
    ) -> list[AssessmentRow]:
        entries = [entry for entry in zip(appraisal.voters, appraisal.names, matches, strict=True) if entry[2].share.n]
        rows = []
        for expert, name, match in entries[:max_appraiser_count]:
            context.raise_if_cancelled()
            rows.append(compare(name, match, votes.select_votes(votes.experts == expert)))
        return rows

    repeated = trials.select_votes((trials.slot_lengths > 1)[trials.slots])
    shared, referenced = trials.select_votes(trials.is_shared), trials.select_votes(reference[trials.samples] >= 0)
    has_several = len(np.unique(referenced.experts)) > 1
    comparisons = [
        (
            tr("Within appraisers"),
            tr("Matched: the appraiser gives the same grade in every trial."),
            compare_each(compare_votes, appraisal.within, repeated),
        ),
        (
            tr("Each appraiser against the reference"),
            tr("Matched: the appraiser gives the reference grade in every trial."),
            compare_each(compare_with_reference, appraisal.against_reference, referenced),
        ),
        (
            tr("Between appraisers"),
            tr("Matched: all appraisers give the same grade in every trial."),
            [compare_votes(tr("All"), appraisal.between, shared)] if len(shared.samples) else [],
        ),
        (
            tr("All appraisers against the reference"),
            tr("Matched: all appraisers give the reference grade in every trial."),
            [compare_with_reference(tr("All"), appraisal.all_against_reference, referenced)] if has_several else [],
        ),
    ]
    return [Assessment(title, text, attribute.grade_names, rows) for title, text, rows in comparisons if rows]


def build_kappa_fields(assessment: Assessment) -> list[TableField]:
    """Return a row for each appraiser and grade, then overall. With two grades, all three are equal: only overall."""
    responses = list(enumerate([*assessment.grade_names, tr("Overall")]))
    responses = responses[-1:] if len(responses) <= 3 else responses
    entries = [
        (row, index, name)
        for row in assessment.rows
        for index, name in responses
        if index == responses[-1][0] or not np.isnan(row.kappas.kappa[index])
    ]

    def get_values(name: str) -> list[float]:
        return [float(getattr(row.kappas, name)[index]) for row, index, _ in entries]

    return [
        TableField(tr("Appraiser"), [row.name for row, _, _ in entries]),
        TableField(tr("Grade"), [name for _, _, name in entries]),
        TableField(tr("Fleiss's kappa"), get_values("kappa"), format_four_decimals),
        TableField(tr("Standard error"), get_values("standard_error"), format_four_decimals),
        TableField("z", get_values("z"), format_two_decimals),
        TableField("p", get_values("p"), format_p_value),
    ]


def build_kendall_fields(assessment: Assessment) -> list[TableField]:
    """Return the table of Kendall's coefficients, or [] if the scale has none."""
    tests = [row.kendall for row in assessment.rows if row.kendall]
    if not tests:
        return []
    columns: Sequence[tuple[str, Callable[[float], str]]]
    if isinstance(tests[0], ConcordanceTest):
        columns = (tr("Kendall's W"), format_four_decimals), ("χ²", format_two_decimals), (tr("df"), str)
    else:
        columns = (
            (tr("Kendall's tau"), format_four_decimals),
            (tr("Standard error"), format_four_decimals),
            ("z", format_two_decimals),
        )
    return [
        TableField(tr("Appraiser"), [row.name for row in assessment.rows]),
        *(
            TableField(title, [test[index] for test in tests], formatter)
            for index, (title, formatter) in enumerate([*columns, ("p", format_p_value)])
        ),
    ]


def describe_tests() -> str:
    return tr(
        "Standard errors and p-values test against chance agreement, one-sided. "
        "AIAG rates a kappa above 0.75 as good, and one below 0.40 as poor."
    )


def format_p_value(p: float) -> str:
    return "< " + format_four_decimals(0.0001) if p < 0.0001 else format_four_decimals(p)


def find_misjudged_parts(appraisal: Appraisal) -> MisjudgedParts:
    snapshot, trials, grade_names = appraisal.snapshot, appraisal.trials, appraisal.attribute.grade_names
    reference = snapshot.get_reference_grades(appraisal.attribute)
    is_wrong = (reference[trials.samples] >= 0) & (trials.grades != reference[trials.samples])
    vote_counts = np.bincount(trials.samples, minlength=snapshot.sample_count)
    error_counts = np.bincount(trials.samples[is_wrong], minlength=snapshot.sample_count)
    all_rows = np.flatnonzero(error_counts)
    rows = all_rows[np.argsort(-error_counts[all_rows] / vote_counts[all_rows], kind="stable")][:MAX_MISJUDGED_PARTS]
    wrong_votes, experts = trials.select_votes(is_wrong), snapshot.experts

    def format_errors(row: int) -> str:
        votes = slice(*np.searchsorted(wrong_votes.samples, [row, row + 1]))
        counts = Counter(zip(wrong_votes.experts[votes].tolist(), wrong_votes.grades[votes].tolist(), strict=True))
        entries = [
            f"{experts[expert].name}: {grade_names[grade]}" + (f" ×{count}" if count > 1 else "")
            for (expert, grade), count in counts.items()
        ]
        return ", ".join(entries[:_MAX_NAMED_ERRORS]) + (" …" if len(entries) > _MAX_NAMED_ERRORS else "")

    fields = [
        TableField(tr("Part"), snapshot.ids.take(rows).to_pylist()),
        TableField(tr("Reference"), [grade_names[grade] for grade in reference[rows]]),
        TableField(tr("Votes"), vote_counts[rows], numerals.format_count),
        TableField(tr("Wrong"), error_counts[rows], numerals.format_count),
        TableField(tr("Wrong votes"), [format_errors(row) for row in rows.tolist()], str),
    ]
    return MisjudgedParts(len(all_rows), snapshot.keys[rows], fields)
