"""The document model of a report. All text is translated plain text, and every object is picklable."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.core.numerals import format_count
from gradestudio.methods.agreement.verdicts import AcceptanceVerdict
from gradestudio.methods.intervals import Estimate
from gradestudio.services.formatting import NumberFormatter, TableField, format_interval, format_sample_size

type Tone = Literal["plain", "good", "caution", "danger"]

VERDICT_TONES: dict[int, Tone] = {
    AcceptanceVerdict.PASS: "good",
    AcceptanceVerdict.TOO_FEW: "caution",
    AcceptanceVerdict.MARGINAL: "caution",
    AcceptanceVerdict.FAIL: "danger",
}
MAX_TABLE_ROWS = 1000
MAX_CHART_ROWS = 30
PICTURES_PER_ROW = 5


class HeadingBlock(NamedTuple):
    text: str


class TextBlock(NamedTuple):
    text: str
    style: Literal["body", "note"] = "body"


class CalloutBlock(NamedTuple):
    """A boxed conclusion or warning."""

    label: str
    text: str
    tone: Tone = "plain"


class ReportTile(NamedTuple):
    title: str
    value: str
    detail: str = ""


class TilesBlock(NamedTuple):
    """A row of headline metrics."""

    tiles: Sequence[ReportTile]


class TableBlock(NamedTuple):
    titles: Sequence[str]
    is_numeric: Sequence[bool]
    rows: Sequence[Sequence[str]]
    bold_rows: Sequence[int] = ()


class KeyValueBlock(NamedTuple):
    """A table of `(name, value)` rows."""

    rows: Sequence[tuple[str, str]]


@dataclass(frozen=True, eq=False)
class ChartBlock:
    title: str


@dataclass(frozen=True, eq=False)
class MatrixChart(ChartBlock):
    counts: Array
    grades: Sequence[str]
    ordered: bool
    row_title: str = ""
    column_title: str = ""


@dataclass(frozen=True, eq=False)
class PairsChart(ChartBlock):
    """A heat map of Cohen's kappa for each pair of experts."""

    names: Sequence[str]
    kappas: Floats
    shared_counts: Ints


@dataclass(frozen=True, eq=False)
class BarChart(ChartBlock):
    names: Sequence[str]
    counts: Sequence[float]
    grade_indices: Sequence[int | None]
    """Each bar's grade index, which determines its colour; None for no grade."""
    n_grades: int
    ordered: bool


class EstimateSeries(NamedTuple):
    name: str
    estimates: Sequence[Estimate | None]
    """One entry per chart row."""


@dataclass(frozen=True, eq=False)
class IntervalChart(ChartBlock):
    """Estimates with their intervals, one row per name."""

    names: Sequence[str]
    series: Sequence[EstimateSeries]
    is_percentage: bool
    reference_value: float | None = None
    """The position of a vertical reference line."""


class ChartTrace(NamedTuple):
    name: str
    x: Floats
    y: Floats
    style: Literal["line", "dashed", "limit", "dots", "rings"]
    colour_index: int | None = None
    """Selects a distinct colour and dash pattern."""
    colour: str = ""
    """A grade's colour as "#rrggbb", instead of the style's."""


@dataclass(frozen=True, eq=False)
class LineChart(ChartBlock):
    x_title: str
    y_title: str
    traces: Sequence[ChartTrace]
    x_range: tuple[float, float] | None = None
    y_range: tuple[float, float] | None = None
    is_small: bool = False
    min_x_step: float = 0
    """The smallest interval between ticks: 1 if x is a count."""
    is_logarithmic: bool = False
    """Whether both axes are logarithmic."""


class ReportPicture(NamedTuple):
    jpeg: bytes
    caption: Sequence[str]
    """The sample's id, then further lines."""


@dataclass(frozen=True, eq=False)
class PictureRow(ChartBlock):
    """At most `PICTURES_PER_ROW` pictures."""

    pictures: Sequence[ReportPicture]


type ReportBlock = HeadingBlock | TextBlock | CalloutBlock | TilesBlock | TableBlock | KeyValueBlock | ChartBlock


class ReportStamp(NamedTuple):
    """A warning: `label` appears on every page, and `text` before the conclusion."""

    label: str
    text: str


@dataclass(frozen=True, eq=False)
class ReportSection:
    """One part of a report, on one attribute, device or lot."""

    title: str
    subject: str
    conclusion: str
    blocks: Sequence[ReportBlock]
    tone: Tone = "plain"
    stamps: Sequence[ReportStamp] = ()
    findings: Sequence[CalloutBlock] = ()
    """Callouts that accompany the conclusion wherever it appears."""
    is_standalone: bool = False
    """Whether it is handed out by itself, so that its first page must hold nothing of the previous section."""

    def iter_blocks(self) -> Iterator[ReportBlock]:
        yield from (CalloutBlock(stamp.label, stamp.text, "caution") for stamp in self.stamps)
        if self.conclusion:
            yield CalloutBlock(tr("Conclusion"), self.conclusion, self.tone)
        yield from self.findings
        yield from self.blocks


@dataclass(frozen=True, eq=False)
class Report:
    project: str
    created_at: str
    """The formatted creation time."""
    sections: Sequence[ReportSection]

    @property
    def title(self) -> str:
        return f"{self.sections[0].title}: {self.project}"

    def list_conclusions(self) -> list[str]:
        """Return each section's conclusion, after the labels of its stamps."""
        return [
            " ".join([*(f"[{stamp.label}]" for stamp in section.stamps), section.conclusion])
            for section in self.sections
            if section.conclusion
        ]


def build_table_blocks(
    fields: Sequence[TableField], bold_rows: Sequence[int] = (), max_rows: int = MAX_TABLE_ROWS
) -> list[ReportBlock]:
    """Return a table of `fields`, followed by their help texts as a note in place of tooltips."""
    row_count = len(fields[0].values)
    columns = (
        ["" if value is None else (field.formatter or str)(value) for value in field.values[:max_rows]]
        for field in fields
    )
    titles, is_numeric = [field.title for field in fields], [bool(field.formatter) for field in fields]
    notes = list(dict.fromkeys(f"{field.title}: {field.help_text}" for field in fields if field.help_text))
    notes = [f"{note}." if note[-1].isalnum() else note for note in notes]
    if row_count > max_rows:
        notes.insert(0, format_truncation_note(max_rows, row_count))
    return [TableBlock(titles, is_numeric, list(zip(*columns, strict=True)), bold_rows), *build_note_blocks(*notes)]


def build_interval_blocks(
    title: str,
    names: Sequence[str],
    series: Sequence[EstimateSeries],
    is_percentage: bool,
    reference_value: float | None = None,
) -> list[ReportBlock]:
    """Return a chart of the first `MAX_CHART_ROWS` rows, or [] if no estimate is defined."""
    visible_series = [
        EstimateSeries(name, estimates[:MAX_CHART_ROWS])
        for name, estimates in series
        if any(estimate and estimate.defined for estimate in estimates[:MAX_CHART_ROWS])
    ]
    if not visible_series:
        return []
    truncation_note = format_truncation_note(MAX_CHART_ROWS, len(names)) if len(names) > MAX_CHART_ROWS else ""
    chart = IntervalChart(title, names[:MAX_CHART_ROWS], visible_series, is_percentage, reference_value)
    return [chart, *build_note_blocks(truncation_note)]


def build_note_blocks(*sentences: str) -> list[ReportBlock]:
    text = " ".join(filter(None, sentences))
    return [TextBlock(text, "note")] if text else []


def build_estimate_tile(
    title: str, estimate: Estimate, formatter: NumberFormatter, is_size_effective: bool = False
) -> ReportTile:
    size_text = format_sample_size(estimate.n, is_size_effective)
    detail = f"{format_interval(estimate, formatter)}; {size_text}" if estimate.defined else ""
    return ReportTile(title, formatter(estimate.value), detail)


def format_truncation_note(visible_count: int, row_count: int) -> str:
    return trn(
        "The first {shown} of {n} row are shown.",
        "The first {shown} of {n} rows are shown.",
        row_count,
        shown=format_count(visible_count),
    )
