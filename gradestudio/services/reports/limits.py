"""Report blocks on how a classifier performs when tuned to the project's limits."""

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.limits.tuning import TunedBin
from gradestudio.project import Attribute
from gradestudio.project.records.training import TrainingRun
from gradestudio.services.formatting import TableField
from gradestudio.services.limits.requirements import get_requirements
from gradestudio.services.limits.text import format_limit, format_proof_status
from gradestudio.services.limits.tuning import LimitTuning, tune_to_requirements
from gradestudio.services.limits.yield_curve import build_yield_curve
from gradestudio.services.reports.model import (
    CalloutBlock,
    ChartTrace,
    HeadingBlock,
    LineChart,
    MatrixChart,
    ReportBlock,
    TextBlock,
    build_table_blocks,
)
from gradestudio.services.reports.provenance import ReportProvenance
from gradestudio.services.training.evaluation import Evaluation

_MAX_CURVES = 4


def build_limits_blocks(
    provenance: ReportProvenance, run: TrainingRun, evaluation: Evaluation, context: TaskContext
) -> tuple[list[CalloutBlock], list[ReportBlock]]:
    """Return the verdict callouts and the blocks; both empty without sorting requirements."""
    snapshot, title = provenance.snapshot, tr("Limits")
    requirements = get_requirements(snapshot, snapshot.get_record(Attribute, run.config.attribute))
    if not requirements.affects_predictions:
        return [], []
    context.report_progress(0, tr("Tuning to the limits"))
    try:
        tuning = tune_to_requirements(snapshot, run.config, evaluation, requirements, context=context)
    except DataError as error:
        return [CalloutBlock(title, f"{tr('The limits cannot be applied.')} {error}", "caution")], []
    outcome, ordered = tuning.outcome, tuning.predictions.ordered
    verdict: list[CalloutBlock] = []
    blocks: list[ReportBlock] = [HeadingBlock(title), *map(TextBlock, tuning.shortfall_messages)]
    if limits := tuning.limits:
        verdict = [CalloutBlock(title, tuning.format_headline(), "danger" if tuning.shortfall_messages else "good")]
        blocks += build_table_blocks(
            [
                TableField(tr("Limit"), [format_limit(limit, tuning.grades, ordered) for limit in limits]),
                TableField(
                    tr("Result"), [format_proof_status(tuning.get_tuned_bin(limit.grade), limit) for limit in limits]
                ),
                TableField(
                    tr("Yield"),
                    [outcome.yields[limit.grade] for limit in limits],
                    numerals.format_proportion,
                    tr("The share of all that comes in that goes to this bin."),
                ),
            ]
        )
    limited_bins = [tuned_bin for tuned_bin in tuning.tuned_bins if tuned_bin.limits and len(tuned_bin.curve.cutoffs)]
    return verdict, [
        *blocks,
        TextBlock(tuning.format_summary(outcome)),
        *(_build_yield_chart(tuning, limited_bin) for limited_bin in limited_bins[:_MAX_CURVES]),
        MatrixChart(tr("Sorted within the limits"), outcome.counts, tuning.grades, ordered),
    ]


def _build_yield_chart(tuning: LimitTuning, tuned_bin: TunedBin) -> LineChart:
    """Return the purity-yield curve for the first limit of `tuned_bin`."""
    cutoff_index = tuning.find_cutoff_index(tuned_bin.rule.grade)
    curve = build_yield_curve(tuned_bin, 0, tuning.outcome.total, cutoff_index)
    traces = [
        ChartTrace(tr("Found"), curve.yields, curve.purities, "line"),
        ChartTrace(tr("95% bound"), curve.yields, curve.purity_bounds, "dashed"),
        ChartTrace(tr("Limit"), np.array(curve.x_range), np.full(2, curve.required_purity), "limit"),
    ]
    if tuned_bin.cutoff_index is not None:
        traces.append(ChartTrace(tr("Chosen"), curve.yields[[cutoff_index]], curve.purities[[cutoff_index]], "dots"))
    return LineChart(
        format_limit(tuned_bin.limits[0], tuning.grades, tuning.predictions.ordered),
        tr("Yield: % of all that comes in"),
        tr("Purity, %"),
        traces,
        curve.x_range,
        curve.y_range,
    )
