"""The report part on one run: its confusion matrix, its pairwise metrics and its limits."""

from collections.abc import Sequence

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.services.metrics.summary import summarize_matrix
from gradestudio.services.reports.comparison import describe_accuracy, list_run_facts
from gradestudio.services.reports.limits import build_limits_blocks
from gradestudio.services.reports.matrix import build_matrix_blocks, build_pairwise_blocks
from gradestudio.services.reports.model import CalloutBlock, ReportBlock, ReportSection, TextBlock
from gradestudio.services.reports.request import SectionName
from gradestudio.services.reports.run_source import RunSource
from gradestudio.services.training.runs import is_manually_tuned


def build_validation_section(source: RunSource, names: Sequence[SectionName], context: TaskContext) -> ReportSection:
    """Return the sections `names` of the run of `source`, with the numbers of the Matrix tab."""
    provenance, reported_run = source.provenance, source.load_run(context.create_subtask(0, 0.8))
    run, evaluation = reported_run.run, reported_run.evaluation
    summary = summarize_matrix(evaluation.matrix)
    accuracy_text = describe_accuracy(reported_run.title, summary.metrics.accuracy.value, evaluation.metadata.truth)
    sentences = [accuracy_text, summary.headline]
    is_optimistic = is_manually_tuned(run.config) and not evaluation.metadata.is_unseen
    if is_optimistic:
        sentences.append(tr("Tuned by hand on these same samples, so the figures are optimistic."))
    blocks: list[ReportBlock] = [TextBlock(" ".join([evaluation.describe_provenance(), *evaluation.metadata.notes]))]
    findings: list[CalloutBlock] = []
    if "matrix" in names:
        blocks += build_matrix_blocks(evaluation, summary)
    if "pairwise" in names:
        blocks += build_pairwise_blocks(summary)
    if "limits" in names:
        findings, limit_blocks = build_limits_blocks(provenance, run, evaluation, context.create_subtask(0.8, 1))
        blocks += limit_blocks
    facts = [*reported_run.list_facts(), *list_run_facts(provenance.snapshot, run, evaluation)]
    options = [text for name in names for text in ("--section", name)]
    return ReportSection(
        tr("Model validation"),
        source.attribute.name,
        " ".join(sentences),
        [*blocks, *provenance.build_reproduction_blocks(facts, *options, *reported_run.options)],
        "caution" if is_optimistic or summary.metrics.accuracy.value <= summary.baseline.value else "plain",
        reported_run.list_stamps(provenance),
        findings,
    )
