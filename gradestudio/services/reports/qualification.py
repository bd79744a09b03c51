"""The personal report on a practice round or a blind test: one section for each expert and round."""

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.intervals import Estimate, wilson_interval
from gradestudio.project.records.rounds import Round
from gradestudio.project.scope import Scope
from gradestudio.services.formatting import TableField, format_integer_percent, format_interval
from gradestudio.services.reports.model import (
    HeadingBlock,
    KeyValueBlock,
    MatrixChart,
    ReportBlock,
    ReportSection,
    Tone,
    build_table_blocks,
)
from gradestudio.services.reports.provenance import ReportProvenance
from gradestudio.services.rounds.answer_options import format_answer
from gradestudio.services.rounds.ballot_rules import compute_score_tolerance
from gradestudio.services.rounds.qualification import (
    AttributeResult,
    PracticeResult,
    compute_correct_share,
    compute_practice_results,
    describe_result,
)


def build_qualification_sections(provenance: ReportProvenance) -> list[ReportSection]:
    """Return a section for each result in the scope. An incomplete test is omitted, as it would reveal references."""
    project, snapshot = provenance.project, provenance.snapshot
    sections = [
        _build_section(provenance, result)
        for round_ in snapshot.list_records(Round)
        if round_.is_practice
        for result in compute_practice_results(project, snapshot, round_)
        if (result.is_complete or round_.pass_mark is None) and _is_in_scope(result, provenance.scope)
    ]
    if not sections:
        raise DataError(tr("No practice answers and no completed qualification test match this request."))
    return sections


def _is_in_scope(result: PracticeResult, scope: Scope) -> bool:
    filters = (
        (scope.rounds, result.round.name),
        (scope.experts, result.expert.name),
        (scope.panels, result.expert.panel),
    )
    day = result.completion_date
    return (scope.since or day) <= day <= (scope.until or day) and all(
        not names or name.casefold() in {text.strip().casefold() for text in names} for names, name in filters
    )


def _build_section(provenance: ReportProvenance, result: PracticeResult) -> ReportSection:
    round_, attribute_results = result.round, result.attribute_results
    conclusion = tr(
        "{share} of the answers agree with the reference.",
        share=numerals.format_proportion(compute_correct_share(attribute_results)),
    )
    facts = [(tr("Round"), round_.name), (tr("Date"), result.completion_date.isoformat())]
    tone: Tone = "plain"
    if round_.pass_mark is not None:
        conclusion = f"{describe_result(result)}. {conclusion}"
        tone = "good" if all(map(result.is_passed, attribute_results)) else "danger"
        facts.append((tr("Pass mark"), tr("{share} in each attribute", share=format_integer_percent(round_.pass_mark))))
    blocks: list[ReportBlock] = [KeyValueBlock(facts), *build_table_blocks(_build_summary_fields(result))]
    for attribute_result in attribute_results:
        blocks += _build_error_blocks(attribute_result)
    options = "--kind", "qualification", "--round", round_.name, "--expert", result.expert.name
    blocks += provenance.build_reproduction_blocks([], *options)
    title = tr("Practice") if round_.pass_mark is None else tr("Qualification test")
    return ReportSection(title, result.expert.name, conclusion, blocks, tone, provenance.stamps)


def _build_summary_fields(result: PracticeResult) -> list[TableField]:
    results = result.attribute_results
    fields = [
        TableField(tr("Attribute"), [item.attribute.name for item in results]),
        TableField(tr("Answers"), [len(item.values) for item in results], numerals.format_count),
        TableField(tr("Correct"), [item.correct_share for item in results], numerals.format_proportion),
        TableField(
            tr("95% interval"),
            [format_interval(_estimate_correct_share(item), format_integer_percent) for item in results],
            help_text=tr("Wilson's, with each sample counted once however often it was served."),
        ),
    ]
    if any(item.attribute.scores for item in results):
        scales = [item.attribute.scores for item in results]
        tolerances = [compute_score_tolerance(scale, result.round.tolerance) if scale else None for scale in scales]
        fields += [
            TableField(tr("Tolerance"), tolerances, lambda value: f"±{numerals.format_measurement(value, 3)}"),
            TableField(
                tr("Bias"),
                [_compute_bias(item) for item in results],
                lambda value: numerals.format_signed(value, 2),
                help_text=tr("The mean of the score minus the reference."),
            ),
        ]
    if result.round.pass_mark is not None:
        verdicts = [tr("Passed") if result.is_passed(item) else tr("Not passed") for item in results]
        fields.append(TableField(tr("Verdict"), verdicts))
    return fields


def _estimate_correct_share(result: AttributeResult) -> Estimate:
    sample_count = len(np.unique(result.samples))
    low, high = wilson_interval(result.correct_share, sample_count)
    return Estimate(result.correct_share, float(low), float(high), sample_count)


def _compute_bias(result: AttributeResult) -> float | None:
    errors = (result.values - result.references)[~np.isnan(result.values)]
    return float(errors.mean()) if result.attribute.scores and len(errors) else None


def _build_error_blocks(result: AttributeResult) -> list[ReportBlock]:
    """Return the confusion matrix and the incorrect answers, identified by blind code only."""
    attribute, is_incorrect = result.attribute, ~result.is_correct
    if not is_incorrect.any():
        return []
    blocks: list[ReportBlock] = [HeadingBlock(tr("Misjudged samples: {attribute}", attribute=attribute.name))]
    if attribute.scores is None:
        references, grades = map(attribute.to_grade_indices, (result.references, result.values))
        counts = np.zeros((len(attribute.grades),) * 2, int)
        np.add.at(counts, (references[grades >= 0], grades[grades >= 0]), 1)
        titles = tr("Reference"), tr("Answer")
        blocks.append(MatrixChart(attribute.name, counts, attribute.grade_names, attribute.ordered, *titles))
    fields = [
        TableField(tr("Code"), result.codes[is_incorrect]),
        TableField(tr("Answer"), [format_answer(attribute, value) for value in result.values[is_incorrect]]),
        TableField(tr("Reference"), [format_answer(attribute, value) for value in result.references[is_incorrect]]),
    ]
    return [*blocks, *build_table_blocks(fields)]
