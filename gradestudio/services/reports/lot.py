"""The report section on a sorted lot."""

from collections.abc import Sequence

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter import control_charts
from gradestudio.rig.sorter.events import LotHeader
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.formatting import TableField
from gradestudio.services.limits.text import format_limit
from gradestudio.services.metrics.summary import summarize_matrix
from gradestudio.services.reports.lot_audit import build_audit_blocks, choose_audit_tone
from gradestudio.services.reports.matrix import build_grade_table
from gradestudio.services.reports.model import (
    VERDICT_TONES,
    BarChart,
    CalloutBlock,
    ChartTrace,
    HeadingBlock,
    LineChart,
    MatrixChart,
    ReportBlock,
    ReportSection,
    ReportStamp,
    ReportTile,
    TextBlock,
    TilesBlock,
    Tone,
    build_note_blocks,
    build_table_blocks,
)
from gradestudio.services.reports.provenance import ReportProvenance, format_timestamp
from gradestudio.services.rig.feedback.history import summarize_lots
from gradestudio.services.rig.feedback.text import describe_shadow_run, format_audit_headline
from gradestudio.services.rig.sorting import lot_text
from gradestudio.services.rig.sorting.alarm_text import build_alarm_fields, list_alarm_lines
from gradestudio.services.rig.sorting.lots import SortedLot
from gradestudio.services.rig.sorting.qualification import SorterQualification, evaluate_test_lot

_MAX_BIN_COLUMNS = 6


def build_lot_section(
    provenance: ReportProvenance, lot: SortedLot, context: TaskContext = DEFAULT_CONTEXT
) -> ReportSection:
    (summary,) = summarize_lots(provenance.project, provenance.snapshot, [lot], context)
    if (totals := summary.totals) is None:
        raise RigError(summary.error_message)
    header, alarms = totals.header, _list_alarms(totals)
    metrics = lot_text.format_lot_metrics(totals)
    blocks: list[ReportBlock] = [
        TilesBlock([ReportTile(title, value) for title, value, _ in metrics]),
        *build_note_blocks(*(f"{title}: {explanation}" for title, _, explanation in metrics)),
    ]
    tone: Tone
    if header.is_test:
        qualification = evaluate_test_lot(totals, lot.counted)
        conclusion = qualification.describe_verdict()
        tone = "plain" if qualification.verdict is None else VERDICT_TONES[qualification.verdict]
        blocks += _build_qualification_blocks(qualification, totals)
    else:
        conclusion, tone = lot_text.format_lot_headline(totals), "caution" if alarms else "plain"
        conclusion += "" if alarms else " " + tr("No alarm was raised.")
        result = summary.audit_result
        if result and result.graded_count:
            conclusion, tone = f"{format_audit_headline(result)} {conclusion}", choose_audit_tone(result, tone)
            blocks += build_audit_blocks(result)
        else:
            blocks += _build_untested_limit_blocks(header)
    blocks += [*_build_bin_blocks(totals), *build_note_blocks(describe_shadow_run(totals))]
    if totals.alarms:
        blocks += [HeadingBlock(tr("Alarms")), *build_table_blocks(build_alarm_fields(totals.alarms))]
    blocks += _build_control_chart_blocks(totals)
    return ReportSection(
        tr("Lot verdict"),
        lot.name,
        conclusion,
        [*blocks, *provenance.build_reproduction_blocks(_list_facts(lot, totals), "--lot", lot.name)],
        tone,
        _build_stamps(totals),
        [CalloutBlock(tr("Alarms"), " ".join(alarms), "danger")] if alarms else [],
    )


def _build_stamps(totals: LotTotals) -> list[ReportStamp]:
    stamps = []
    if totals.header.sorter.is_simulated:
        message = tr("This lot is simulated. No real object was measured or sorted.")
        stamps.append(ReportStamp(tr("Simulated"), message))
    if totals.ended is None:
        message = tr(
            "This lot is still running, or the program was killed. The figures cover the first {seconds} s.",
            seconds=numerals.format_count(totals.seconds),
        )
        stamps.append(ReportStamp(tr("Incomplete"), message))
    if totals.unarmed:
        message = trn(
            "The gates were not armed for {n} object, which went to the safe gate.",
            "The gates were not armed for {n} objects, which went to the safe gate.",
            totals.unarmed,
        )
        stamps.append(ReportStamp(tr("Dry run"), message))
    return stamps


def _list_alarms(totals: LotTotals) -> list[str]:
    fault_messages = [lot_text.describe_lot_end(totals)] if totals.ended and totals.ended.status == "fault" else []
    lines = list_alarm_lines(totals, is_live=False)
    return lines if any(alarm.severity == "fault" for alarm in totals.alarms) else [*fault_messages, *lines]


def _build_qualification_blocks(qualification: SorterQualification, totals: LotTotals) -> list[ReportBlock]:
    header, gates = qualification.header, lot_text.list_used_gates(totals)
    blocks: list[ReportBlock] = [HeadingBlock(tr("Limits"))] if header.limits else []
    blocks += map(TextBlock, qualification.describe_findings())
    blocks += build_note_blocks(qualification.describe_mix() * bool(header.limits))
    blocks += [HeadingBlock(tr("Known against predicted")), TextBlock(qualification.describe_errors())]
    if (matrix := qualification.scored_matrix).counts.any():
        titles = tr("Known grade"), tr("Predicted grade")
        blocks += [
            MatrixChart(tr("Confusion matrix"), matrix.counts, header.grades, header.ordered, *titles),
            *build_grade_table(summarize_matrix(matrix)),
        ]
    blocks.append(HeadingBlock(tr("Known against bin")))
    for start in range(0, len(gates), _MAX_BIN_COLUMNS):
        bins = [
            TableField(lot_text.format_bin_name(header, gate), qualification.bin_counts[:, gate], numerals.format_count)
            for gate in gates[start : start + _MAX_BIN_COLUMNS]
        ]
        blocks += build_table_blocks([TableField(tr("Known grade"), header.grades), *bins])
    if qualification.is_counted_by_hand:
        return [*blocks, *build_note_blocks(tr("The bins were counted by hand."))]
    return [*blocks, *build_note_blocks(tr("As the sorter reported; no count by hand was entered."))]


def _build_untested_limit_blocks(header: LotHeader) -> list[ReportBlock]:
    if not header.limits:
        return []
    message = tr(
        "The model was tuned to these limits. This lot's true grades are not known, so it does not "
        "test them; a test lot or an audit does."
    )
    limits = [format_limit(limit, header.grades, header.ordered) for limit in header.limits]
    return [HeadingBlock(tr("Limits")), TextBlock(message), *build_table_blocks([TableField(tr("Limit"), limits)])]


def _build_bin_blocks(totals: LotTotals) -> list[ReportBlock]:
    header, gates = totals.header, lot_text.list_used_gates(totals)
    names, counts = [lot_text.format_bin_name(header, gate) for gate in gates], np.take(totals.in_bin, gates)
    grade_indices = [lot_text.find_gate_grade(header, gate) for gate in gates]
    chart = BarChart(tr("Objects by bin"), names, counts.tolist(), grade_indices, len(header.grades), header.ordered)
    return [HeadingBlock(tr("Bins")), chart, *build_table_blocks(lot_text.build_bin_fields(totals))]


def _build_control_chart_blocks(totals: LotTotals) -> list[ReportBlock]:
    charts = (
        (tr("Incoming features"), totals.drift, control_charts.DRIFT_LIMIT),
        (tr("Check piece"), totals.check, control_charts.CHECK_LIMIT),
    )
    chart_blocks = [
        _build_control_chart(totals.header, title, data, limit) for title, data, limit in charts if data.numbers
    ]
    message = tr(
        "Features are held against training, and the check piece against its calibration. The red "
        "lines raise the alarm."
    )
    return [HeadingBlock(tr("Control chart")), *chart_blocks, *build_note_blocks(message)] if chart_blocks else []


def _build_control_chart(
    header: LotHeader, title: str, chart: control_charts.ControlChartData, limit: float
) -> LineChart:
    numbers, x_limits = np.array(chart.numbers, float), np.array([0.0, chart.numbers[-1]])
    traces: Sequence[ChartTrace] = [
        *(ChartTrace("", x_limits, np.full(2, edge), "limit") for edge in (limit, -limit)),
        *(
            ChartTrace(header.channels[trace.channel].name, numbers, np.array(trace.deviations), "line", colour_index)
            for colour_index, trace in enumerate(chart.traces)
        ),
    ]
    return LineChart(title, tr("Object"), tr("Standard deviations"), traces)


def _list_facts(lot: SortedLot, totals: LotTotals) -> list[tuple[str, str]]:
    header = totals.header
    calibration = lot_text.format_missing_calibration(header) if header.calibration is None else str(header.calibration)
    return [
        (tr("Started"), format_timestamp(header.started)),
        (tr("Ended"), lot_text.describe_lot_end(totals) if totals.ended else numerals.DASH),
        *lot_text.list_lot_details(header),
        (tr("Sorter"), header.sorter.name),
        *([(tr("Program"), lot_text.format_program_title(header))] if header.program else []),
        (tr("Calibration"), calibration),
        (tr("Model"), header.model),
        (tr("Model's SHA-256"), header.model_hash),
        (tr("Log"), lot.log),
        (tr("Seed"), numerals.DASH if header.seed is None else str(header.seed)),
        (tr("Folds"), tr("None: the objects were counted as they were sorted.")),
    ]
