"""The plots of a descriptive analysis as plain geometry, which the window and the report paint alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gradestudio.core import numerals
from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.methods.sensory.analysis import AttributeAnalysis, ProfileAnalysis
from gradestudio.methods.sensory.cells import divide_or_nan
from gradestudio.services.sensory.analysis import PanelComparison
from gradestudio.services.sensory.tables import format_letters
from gradestudio.services.sensory.text import FINDING_STATUSES

_MAX_SERIES = 10
_MAX_POINTS = 200
_MAX_PROFILE_SAMPLES = 60
_MAX_PROFILE_EXPERTS = 60
_MAX_LABELS = 20


class DiagramTrace(NamedTuple):
    points: Floats
    """Shape (n, 2). A point with NaN is skipped."""
    style: Literal["line", "bold", "whisker", "guide", "area", "dots", "faint_dots"]
    colour_index: int | None = None
    """Selects a distinct colour; None for a neutral one."""
    name: str = ""
    """The legend entry, if any."""


class DiagramLabel(NamedTuple):
    text: str
    point: Floats
    colour_index: int | None = None


@dataclass(frozen=True, eq=False)
class Diagram:
    title: str
    traces: Sequence[DiagramTrace]
    labels: Sequence[DiagramLabel] = ()
    x_title: str = ""
    y_title: str = ""
    categories: Sequence[str] = ()
    """The names at x = 0, 1, ...; empty for a numeric axis."""
    has_axes: bool = True
    note: str = ""

    @property
    def is_isometric(self) -> bool:
        return not self.categories


def _build_points(x: ArrayLike, y: ArrayLike) -> Floats:
    return np.column_stack(np.broadcast_arrays(x, y)).astype(float)


def _build_circle(radius: float) -> DiagramTrace:
    angles = np.linspace(0, 2 * np.pi, 73)
    return DiagramTrace(radius * _build_points(np.cos(angles), np.sin(angles)), "guide")


def _format_component_titles(explained_variance: Floats) -> tuple[str, str]:
    first, second = (numerals.format_percent(share, 0) for share in explained_variance)
    return tr("PC {number} ({share})", number=1, share=first), tr("PC {number} ({share})", number=2, share=second)


def _select_evenly(indices: Ints, max_count: int) -> Ints:
    """Return at most `max_count` evenly spaced `indices`, with the first and the last."""
    return np.take(indices, np.linspace(0, len(indices) - 1, min(len(indices), max_count)).round().astype(np.intp))


def _describe_selection(shown_count: int, sample_count: int) -> str:
    message = tr(
        "{shown} of the {total} samples are shown, spanning their range.", shown=shown_count, total=sample_count
    )
    return message if shown_count < sample_count else ""


def _list_profile_attributes(analysis: ProfileAnalysis) -> list[AttributeAnalysis]:
    return list(compress(analysis.attributes, analysis.is_in_profile))


def _rank_samples(item: AttributeAnalysis) -> Ints:
    """Return the samples by ascending mean, evenly thinned to `_MAX_PROFILE_SAMPLES`."""
    means = item.anova.means
    return _select_evenly(np.argsort(means)[: np.count_nonzero(~np.isnan(means))], _MAX_PROFILE_SAMPLES)


def build_spider_diagram(analysis: ProfileAnalysis) -> Diagram | None:
    """Return the samples' mean profiles, or None with fewer than three attributes."""
    if len(items := _list_profile_attributes(analysis)) < 3:
        return None
    means = np.transpose([item.anova.means for item in items])
    low, high = min(np.floor(np.nanmin(means)), 0), max(np.ceil(np.nanmax(means)), 1)
    angles = np.linspace(0, 2 * np.pi, len(items) + 1)
    spokes = _build_points(np.sin(angles), np.cos(angles))
    traces = [DiagramTrace(spokes * radius, "guide") for radius in (0.25, 0.5, 0.75, 1)]
    traces += [DiagramTrace(np.outer([0, 1], spoke), "guide") for spoke in spokes[:-1]]
    count = len(means) if len(means) <= _MAX_SERIES else _MAX_SERIES // 2
    samples = np.sort(_select_evenly(np.argsort(analysis.pca.scores[:, 0]), count))
    for colour_index, sample in enumerate(samples):
        radii = (np.append(means[sample], means[sample, 0]) - low) / (high - low)
        traces.append(DiagramTrace(spokes * radii[:, None], "line", colour_index, analysis.sample_names[sample]))
    labels = [DiagramLabel(item.name, spoke) for item, spoke in zip(items, spokes, strict=False)]
    low_text, high_text = map(numerals.format_measurement, (low, high))
    note = tr("Means from {low} at the centre to {high} at the rim.", low=low_text, high=high_text)
    note = f"{note} {_describe_selection(len(samples), len(means))}".strip()
    return Diagram(tr("Spider plot"), traces, labels, has_axes=False, note=note)


def build_biplot_diagram(analysis: ProfileAnalysis) -> Diagram | None:
    """Return the PCA biplot, or None if the sample means span fewer than two dimensions."""
    pca, items = analysis.pca, _list_profile_attributes(analysis)
    if not pca.explained_variance[1] > 0:
        return None
    samples = np.sort(_select_evenly(np.argsort(pca.scores[:, 0]), _MAX_POINTS))
    lengths = np.linalg.norm(pca.loadings, axis=1)
    extents = np.abs(pca.scores).max(axis=0)
    tips = pca.loadings * (np.maximum(extents, extents.max() / 2) / np.abs(pca.loadings).max(axis=0)).min()
    shown_attributes = np.argsort(-lengths)[:_MAX_LABELS]
    traces = [DiagramTrace(np.outer([0, 1], tips[index]), "line") for index in shown_attributes]
    labels = []
    for sample in samples.tolist():
        colour_index = sample if len(samples) <= _MAX_SERIES else 0
        if len(samples) <= _MAX_SERIES:
            traces.append(DiagramTrace(pca.ellipses[sample], "area", colour_index))
        else:  # many filled ellipses would hide everything else
            traces.insert(0, DiagramTrace(pca.ellipses[sample], "guide"))
        traces.append(DiagramTrace(pca.scores[[sample]], "dots", colour_index))
        labels.append(DiagramLabel(analysis.sample_names[sample], pca.scores[sample], colour_index))
    attribute_labels = [DiagramLabel(items[index].name, tips[index]) for index in shown_attributes]
    labels = labels + attribute_labels if len(samples) <= _MAX_SERIES else attribute_labels + labels
    notes = [
        tr("PCA of the standardised sample means.") if analysis.is_standardized else tr("PCA of the sample means."),
        tr("An ellipse is a sample's 95% confidence region over the experts; it needs three of them."),
        _describe_selection(len(samples), len(pca.scores)),
    ]
    titles = _format_component_titles(pca.explained_variance)
    return Diagram(tr("PCA biplot"), traces, labels, *titles, note=" ".join(filter(None, notes)))


def build_means_diagram(analysis: ProfileAnalysis, attribute_index: int) -> Diagram:
    item = analysis.attributes[attribute_index]
    samples = _rank_samples(item)[::-1]
    means, margins = item.anova.means[samples], item.margins[samples]
    traces = [
        DiagramTrace(_build_points(x, [mean - margin, mean + margin]), "line", 0)
        for x, (mean, margin) in enumerate(zip(means, margins, strict=True))
    ]
    points = _build_points(np.arange(len(samples)), means)
    labels = [
        DiagramLabel(format_letters(item.letters[sample]), point) for sample, point in zip(samples, points, strict=True)
    ]
    return Diagram(
        tr("Means with 95% intervals"),
        [*traces, DiagramTrace(points, "dots", 0)],
        labels if len(labels) <= _MAX_LABELS else (),
        y_title=item.name,
        categories=[analysis.sample_names[sample] for sample in samples],
        note=_describe_selection(len(samples), int(np.count_nonzero(~np.isnan(item.anova.means)))),
    )


def _list_flagged_experts(analysis: ProfileAnalysis, attribute_index: int) -> list[int]:
    return np.flatnonzero(np.isin(analysis.statuses[:, attribute_index], FINDING_STATUSES)).tolist()


def build_profile_diagram(analysis: ProfileAnalysis, attribute_index: int, experts: Sequence[int] = ()) -> Diagram:
    """Return each expert's scores in the panel's order. `experts`, or else those with findings, are highlighted."""
    item = analysis.attributes[attribute_index]
    samples = _rank_samples(item)
    x, scores = np.arange(len(samples)), item.cells.observed_means[samples]
    traces = [DiagramTrace(_build_points(x, column), "guide") for column in scores.T[:_MAX_PROFILE_EXPERTS]]
    traces.append(DiagramTrace(_build_points(x, item.anova.means[samples]), "bold", name=tr("Panel")))
    for colour_index, expert in enumerate((experts or _list_flagged_experts(analysis, attribute_index))[:_MAX_SERIES]):
        points = _build_points(x, scores[:, expert])
        traces.append(DiagramTrace(points, "line", colour_index, analysis.expert_names[expert]))
        traces.append(DiagramTrace(points, "dots", colour_index))
        variances = divide_or_nan(item.cells.squares[samples, expert], item.cells.counts[samples, expert] - 1)
        for (position, score), deviation in zip(points, np.sqrt(variances), strict=True):
            whisker = _build_points(position + 0.03 * colour_index, [score - deviation, score + deviation])
            traces.append(DiagramTrace(whisker, "whisker", colour_index))
    categories = [analysis.sample_names[sample] for sample in samples]
    note = tr("Each line is one expert's mean scores, in the panel's order. Bars are ±1 SD of the replicates.")
    return Diagram(tr("Profile plot"), traces, y_title=item.name, categories=categories, note=note)


def build_tucker_diagram(
    analysis: ProfileAnalysis, attribute_index: int, experts: Sequence[int] = ()
) -> Diagram | None:
    """Return the correlation loadings of one attribute among all others; None for a total or a single dimension."""
    if not (analysis.is_in_profile[attribute_index] and analysis.tucker.explained_variance[1] > 0):
        return None
    loadings = analysis.tucker.correlation_loadings
    points = loadings[:, np.count_nonzero(analysis.is_in_profile[:attribute_index])]
    flagged_experts = list(experts) or _list_flagged_experts(analysis, attribute_index)
    traces = [
        _build_circle(1),
        _build_circle(np.sqrt(0.5)),
        DiagramTrace(loadings.reshape(-1, 2)[:: -(-loadings[..., 0].size // 500)], "faint_dots"),
        DiagramTrace(points, "dots", 0, analysis.attributes[attribute_index].name),
    ]
    if flagged_experts:
        traces.append(
            DiagramTrace(points[flagged_experts], "dots", 5, tr("Selected") if experts else tr("With a finding"))
        )
    labels = [DiagramLabel(analysis.expert_names[expert], points[expert], 5) for expert in flagged_experts]
    other_experts = [expert for expert in range(len(points)) if expert not in flagged_experts][:_MAX_POINTS]
    labels += [DiagramLabel(analysis.expert_names[expert], points[expert]) for expert in other_experts]
    note = tr(
        "Tucker-1 correlation loadings. Experts who agree lie together near the outer circle; inside the inner one, "
        "less than half of their variance is explained."
    )
    return Diagram(
        tr("Tucker-1 plot"), traces, labels, *_format_component_titles(analysis.tucker.explained_variance), note=note
    )


def build_comparison_diagram(
    analysis: ProfileAnalysis, comparison: PanelComparison, attribute_index: int
) -> Diagram | None:
    """Return one panel's sample means against the other's, or None without shared samples."""
    difference, name = comparison.differences[attribute_index], comparison.attribute_names[attribute_index]
    if not difference.sample_count:
        return None
    points = _build_points(difference.first.means, difference.second.means)
    samples = _select_evenly(np.argsort(points[:, 0])[: difference.sample_count], _MAX_POINTS)
    bounds = [np.nanmin(points), np.nanmax(points)]
    traces = [DiagramTrace(_build_points(bounds, bounds), "line"), DiagramTrace(points[samples], "dots", 0)]
    labels = [
        DiagramLabel(analysis.sample_names[sample], points[sample]) for sample in samples if len(samples) <= _MAX_LABELS
    ]
    x_title, y_title = (
        tr("{attribute}, panel {panel}", attribute=name, panel=panel) for panel in comparison.panel_names
    )
    note = tr("Each point is a sample. On the line, both panels give the same mean.")
    return Diagram(tr("Panel against panel"), traces, labels, x_title, y_title, note=note)
