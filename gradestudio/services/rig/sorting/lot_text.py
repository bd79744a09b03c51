"""Texts and table fields that describe a lot, for the UI, the CLI and reports."""

import numpy as np

from gradestudio.core.i18n import tr, trn
from gradestudio.core.numerals import DASH, format_count, format_fixed, format_proportion
from gradestudio.methods.intervals import compute_ratio
from gradestudio.rig.sorter.control_charts import ControlChartData
from gradestudio.rig.sorter.events import LotHeader
from gradestudio.rig.sorter.framing import SAFE_GATE
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.formatting import TableField
from gradestudio.tables.text import format_name_list

_MAX_LINK_UTILIZATION = 0.8


def format_bin_name(header: LotHeader, gate: int) -> str:
    grades = [grade for grade, grade_gate in zip(header.grades, header.gates, strict=True) if grade_gate == gate]
    safe_names = [tr("Re-inspect")] if gate == SAFE_GATE else []
    return " + ".join([*safe_names, *grades]) or tr("Unused")


def list_used_gates(totals: LotTotals) -> list[int]:
    """Return the gates that are assigned or hold objects, in scale order, with the safe gate last."""
    filled_gates = [gate for gate, object_count in enumerate(totals.in_bin) if object_count]
    gates = dict.fromkeys([*totals.header.gates, *filled_gates])
    return [*(gate for gate in gates if gate != SAFE_GATE), SAFE_GATE]


def find_gate_grade(header: LotHeader, gate: int) -> int | None:
    """Return the first grade assigned to `gate`, or None for the safe gate or an unused one."""
    return header.gates.index(gate) if gate != SAFE_GATE and gate in header.gates else None


def build_bin_fields(totals: LotTotals) -> list[TableField]:
    gates = list_used_gates(totals)
    names, counts = [format_bin_name(totals.header, gate) for gate in gates], np.take(totals.in_bin, gates)
    fields = [
        TableField(tr("Bin"), names),
        TableField(tr("Gate"), gates, str),
        TableField(tr("Objects"), counts, format_count),
        TableField(tr("Share"), compute_ratio(counts, counts.sum()), format_proportion),
    ]
    if totals.grams:
        kilograms = np.take(totals.grams, gates) / 1000
        fields.append(TableField(tr("Mass, kg"), kilograms, lambda value: format_fixed(value, 2)))
    return fields


def format_lot_headline(totals: LotTotals) -> str:
    sorted_count = sum(totals.in_bin)
    if not sorted_count:
        return tr("No object has reached a gate.")
    header, fullest_gate = totals.header, totals.in_bin.index(max(totals.in_bin))
    gate = header.gates[0] if totals.in_bin[header.gates[0]] else fullest_gate
    return trn(
        "{part} of {n} sorted object went to “{bin}”.",
        "{part} of {n} sorted objects went to “{bin}”.",
        sorted_count,
        part=format_proportion(totals.in_bin[gate] / sorted_count),
        bin=format_bin_name(header, gate),
    )


def get_detail_titles() -> dict[str, str]:
    """Return the title of each field of `LotDetails`, by field name."""
    return {"grower": tr("Grower"), "variety": tr("Variety"), "operator": tr("Operator"), "shift": tr("Shift")}


def list_lot_details(header: LotHeader) -> list[tuple[str, str]]:
    """Return `(title, value)` for each field of `header.details` that is not empty."""
    details = ((title, getattr(header.details, name)) for name, title in get_detail_titles().items())
    return [(title, value) for title, value in details if value]


def format_program_title(header: LotHeader) -> str:
    """Return the name and version of the lot's program, or the model's title if it had no program."""
    if header.program_version is None:
        return header.model
    return tr("{name}, version {version}", name=header.program, version=header.program_version)


def format_missing_calibration(header: LotHeader) -> str:
    """Return the text for a `header` without a calibration version, which says nothing about a camera's calibration."""
    has_camera = len(header.channels) > len(header.sorter.channels)
    return tr("no calibration of the sorter's sensors") if has_camera else tr("no calibration")


def format_lot_provenance(header: LotHeader) -> str:
    version = header.calibration
    calibration = (
        format_missing_calibration(header) if version is None else tr("calibration {version}", version=version)
    )
    return " · ".join([header.sorter.name, header.model, calibration])


def describe_lot_end(totals: LotTotals) -> str:
    """Return how a lot that is no longer running ended."""
    if totals.ended is None:
        return tr(
            "Interrupted: the program was killed after {seconds} s, and up to the last second of "
            "this lot's log is missing.",
            seconds=format_count(totals.seconds),
        )
    if totals.ended.status == "fault":
        status = tr("Ended by a fault. {cause}", cause=totals.ended.cause)
    else:
        status = tr("Finished.") if totals.ended.status == "finished" else tr("Stopped by the operator.")
    return _append_diverted_count(status, totals)


def _append_diverted_count(text: str, totals: LotTotals) -> str:
    diversion = trn(
        "{n} graded object was still on the belt, and went to the safe gate.",
        "{n} graded objects were still on the belt, and went to the safe gate.",
        totals.diverted,
    )
    return f"{text} {diversion}" if totals.diverted else text


def format_lot_metrics(totals: LotTotals) -> list[tuple[str, str, str]]:
    """Return `(title, value, explanation)` for each metric of the lot."""
    median, percentile_99, maximum = (format_fixed(value, 1) for value in totals.latency_ms or 3 * [np.nan])
    has_link_statistics = not (np.isnan(totals.link_utilization) or totals.header.sorter.is_self_timed)
    ungraded_count = sum(totals.reasons.values())
    withheld_explanation = tr(
        "Sent to the safe gate: {ungraded} without a grade, and {held} while an interlock held the gates.",
        ungraded=format_count(ungraded_count),
        held=format_count(totals.held),
    )
    return [
        (tr("Objects"), format_count(totals.objects), tr("All that the sorter reported.")),
        (tr("Per second"), format_fixed(totals.rate, 1), tr("The mean over the whole lot.")),
        (
            tr("Latency, ms"),
            percentile_99,
            tr(
                "From reading a measurement to sending its gate: 99% take no longer. The median "
                "is {median} ms and the longest {longest} ms.",
                median=median,
                longest=maximum,
            ),
        ),
        (tr("Late"), format_count(totals.late), tr("Decided after the deadline, so sent to the safe gate.")),
        (
            tr("Withheld"),
            format_count(ungraded_count + totals.held + totals.diverted),
            _append_diverted_count(withheld_explanation, totals),
        ),
        (
            tr("Spare bandwidth"),
            format_proportion(max(0, 1 - totals.link_utilization), 0) if has_link_statistics else DASH,
            tr(
                "The unused share of {baud} baud. Native USB is not limited by the baud rate.",
                baud=format_count(totals.header.baud),
            ),
        ),
    ]


def describe_alarms(totals: LotTotals) -> dict[str, str]:
    """Return the alarm messages so far, by kind. For a fatal fault, see `describe_lot_end`."""
    link, reasons = totals.link, totals.reasons
    messages = {
        "missing": (missing_count := reasons.get("missing", 0))
        and trn(
            "{n} object lacked a measurement and went to the safe gate.",
            "{n} objects lacked a measurement and went to the safe gate.",
            missing_count,
        ),
        "frame": (frame_count := reasons.get("frame", 0))
        and trn(
            "{n} object had no usable frame from the camera and went to the safe gate.",
            "{n} objects had no usable frame from the camera and went to the safe gate.",
            frame_count,
        ),
        "unread": (unread_count := reasons.get("unread", 0))
        and trn(
            "{n} object's line was damaged or lost, so it went to the safe gate.",
            "{n} objects' lines were damaged or lost, so they went to the safe gate.",
            unread_count,
        ),
        "lines": (link.bad_lines or link.lost_lines)
        and tr(
            "Lines with a bad checksum or junk: {bad}; lines lost: {lost}. Check the cable.",
            bad=format_count(link.bad_lines),
            lost=format_count(link.lost_lines),
        ),
        "late": totals.late
        and trn(
            "{n} decision came too late, so its object went to the safe gate.",
            "{n} decisions came too late, so their objects went to the safe gate.",
            totals.late,
        ),
        "misrouted": totals.misrouted
        and trn(
            "The sorter sent {n} object to another gate than it was told.",
            "The sorter sent {n} objects to other gates than it was told.",
            totals.misrouted,
        ),
        "unknown": totals.unknown
        and trn(
            "The sorter never said where {n} object went. Inspect the bins.",
            "The sorter never said where {n} objects went. Inspect the bins.",
            totals.unknown,
        ),
        "wire": totals.link_utilization > _MAX_LINK_UTILIZATION
        and not totals.header.sorter.is_simulated
        and tr("The serial link is nearly saturated. Slow the feed, or raise the baud rate."),
        "drift": totals.drift.alarms
        and tr(
            "Drift from training since object {number}: {channels}. Pass the check piece to tell "
            "the sensors from the product.",
            number=format_count(min(totals.drift.alarms.values())),
            channels=_format_alarmed_channels(totals.header, totals.drift),
        ),
        "check": totals.check.alarms
        and tr(
            "The check piece reads out of control: {channels}. Calibrate the sorter.",
            channels=_format_alarmed_channels(totals.header, totals.check),
        ),
    }
    return {kind: text for kind, text in messages.items() if isinstance(text, str)}


def format_lot_summary(totals: LotTotals) -> list[str]:
    """Return one line each for the lot, its metrics, every used bin and every alarm."""
    header, lines = totals.header, [f"{format_lot_headline(totals)} {format_lot_provenance(totals.header)}"]
    lines.append(" · ".join(f"{title}: {value}" for title, value, _ in format_lot_metrics(totals)))
    for gate in list_used_gates(totals):
        name, count = format_bin_name(header, gate), format_count(totals.in_bin[gate])
        line = tr("Gate {gate}, {bin}: {objects}", gate=gate, bin=name, objects=count)
        if totals.grams:
            line += " · " + tr("{mass} kg", mass=format_fixed(totals.grams[gate] / 1000, 2))
        lines.append(line)
    return [*lines, *describe_alarms(totals).values()]


def _format_alarmed_channels(header: LotHeader, chart: ControlChartData) -> str:
    return format_name_list([header.channels[channel].name for channel in chart.alarms])
