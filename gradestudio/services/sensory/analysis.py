"""The descriptive analysis and the panel comparison of a project's blind scores."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.sensory.analysis import Columns, ProfileAnalysis, analyze_score_cells, check_design_size
from gradestudio.methods.sensory.cells import ScoreCells
from gradestudio.methods.sensory.panels import PanelDifference, compare_panel_cells, compute_rv_coefficient
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.vote_history import get_blind_votes, select_log_rows

_MAX_UNSTANDARDIZED_RANGE_RATIO = 3
_MAX_SINGLE_SCORE_SAMPLES = 30
_MIN_PROFILE_DESCRIPTORS = 3


@dataclass(frozen=True, eq=False)
class PanelComparison:
    panel_names: tuple[str, str]
    attribute_names: Sequence[str]
    differences: Sequence[PanelDifference]
    rv_coefficient: float

    def build_table(self) -> Columns:
        items, row_count = self.differences, len(self.differences)
        return {
            "attribute": list(self.attribute_names),
            "first": [self.panel_names[0]] * row_count,
            "second": [self.panel_names[1]] * row_count,
            "samples": [item.sample_count for item in items],
            "difference": [item.mean_difference for item in items],
            "difference_p": [item.panel.p for item in items],
            "correlation": [item.correlation for item in items],
            "interaction_f": [item.interaction.f for item in items],
            "interaction_p": [item.interaction.p for item in items],
            "first_f": [item.first.sample.f for item in items],
            "second_f": [item.second.sample.f for item in items],
        }


def has_sensory_profile(snapshot: Snapshot, attributes: Sequence[Attribute]) -> bool:
    """Return whether `attributes` have an intensity, or a panel's scores on several attributes or on few samples."""
    score_count = sum(attribute.scores is not None for attribute in attributes)
    min_score_count = 1 if snapshot.sample_count <= _MAX_SINGLE_SCORE_SAMPLES else 2
    is_panel_scored = score_count >= min_score_count and len(snapshot.experts) > 1
    return is_panel_scored or any(attribute.is_intensity for attribute in attributes)


def list_descriptors(snapshot: Snapshot, attributes: Sequence[Attribute]) -> list[Attribute]:
    """Return those of `attributes` for which the descriptive analysis replaces the agreement study by default.

    These are the intensities, and a panel's scores on several attributes, except totals and those with references.
    """
    scored_attributes = [
        attribute
        for attribute in attributes
        if attribute.scores and not attribute.is_derived and np.isnan(snapshot.get_reference_values(attribute)).all()
    ]
    is_profile = len(scored_attributes) >= _MIN_PROFILE_DESCRIPTORS and len(snapshot.experts) > 1
    return [item for item in attributes if item.is_intensity or (is_profile and item in scored_attributes)]


def get_profile_analysis(
    snapshot: Snapshot, attribute_name: str | None = None, context: TaskContext = DEFAULT_CONTEXT
) -> ProfileAnalysis:
    """Return the analysis of the attribute `attribute_name`, or of all score attributes; cached per snapshot.

    Samples, experts and attributes without a blind score in `snapshot` are omitted.
    """
    attributes = [attribute for attribute in snapshot.attributes if attribute.scores]
    if attribute_name is not None:
        attributes = [snapshot.get_attribute_by_name(attribute_name)]
    if not any(attribute.scores for attribute in attributes):
        raise DataError(
            tr("A descriptive analysis needs scores from experts. Import the table with the roles Expert and Score.")
        )
    return snapshot.get_or_compute(("profile", attribute_name), lambda: _analyze_scores(snapshot, attributes, context))


def list_analysed_panels(snapshot: Snapshot, analysis: ProfileAnalysis) -> list[str]:
    """Return the names of the panels that have scores in `analysis`."""
    return sorted(set(_list_expert_panels(snapshot, analysis)) - {""}, key=_build_sort_key)


def compare_panels(snapshot: Snapshot, analysis: ProfileAnalysis, names: Sequence[str] = ()) -> PanelComparison:
    """Compare the two panels `names`; by default the only two of `analysis`."""
    names = names or list_analysed_panels(snapshot, analysis)
    if len(names) != 2 or names[0] == names[1]:
        found_names = ", ".join(names) or tr("none")
        raise DataError(tr("A comparison needs two different panels. The scope has: {names}.", names=found_names))
    panels = np.array(_list_expert_panels(snapshot, analysis))

    def select_panel(cells: ScoreCells, name: str) -> ScoreCells:
        return ScoreCells(*(array[:, panels == name] for array in (cells.counts, cells.means, cells.squares)))

    differences = [
        compare_panel_cells(select_panel(item.cells, names[0]), select_panel(item.cells, names[1]))
        for item in analysis.attributes
    ]
    if max(difference.sample_count for difference in differences) < 2:
        message = tr("The panels {first} and {second} share fewer than two samples.", first=names[0], second=names[1])
        raise DataError(message)
    rv_coefficient = compute_rv_coefficient([differences[index] for index in np.flatnonzero(analysis.is_in_profile)])
    return PanelComparison((names[0], names[1]), analysis.attribute_names, differences, rv_coefficient)


def _list_expert_panels(snapshot: Snapshot, analysis: ProfileAnalysis) -> list[str]:
    panel_by_name = {expert.name: expert.panel for expert in snapshot.experts}
    return [panel_by_name[name] for name in analysis.expert_names]


def _analyze_scores(snapshot: Snapshot, attributes: Sequence[Attribute], context: TaskContext) -> ProfileAnalysis:
    scored_attributes, attribute_keys = [], np.ascontiguousarray(snapshot.vote_log["attribute"])
    has_sample, has_expert = np.zeros(snapshot.sample_count, bool), np.zeros(len(snapshot.experts), bool)
    for index, attribute in enumerate(attributes):
        context.report_progress(0.3 * index / len(attributes))
        # Without this, each attribute would scan the votes of all the others.
        subset = select_log_rows(snapshot, np.isin(attribute_keys, [attribute.key, *attribute.source_keys]))
        if len(votes := get_blind_votes(subset, attribute)):
            has_sample[votes.samples] = has_expert[votes.experts] = True
            scored_attributes.append((attribute, votes))
    shape = int(has_sample.sum()), int(has_expert.sum())
    check_design_size(*shape, len(scored_attributes))
    sample_names, sample_indices = _sort_names(snapshot.ids.to_pylist(), np.flatnonzero(has_sample))
    expert_names, expert_indices = _sort_names([expert.name for expert in snapshot.experts], np.flatnonzero(has_expert))
    cells_by_attribute = [
        (
            attribute.name,
            ScoreCells.from_scores(sample_indices[votes.samples], expert_indices[votes.experts], votes.values, shape),
        )
        for attribute, votes in scored_attributes
    ]
    # A total would count its terms twice in the multivariate models.
    is_total = np.array([attribute.is_derived for attribute, _ in scored_attributes])
    is_in_profile = ~is_total | is_total.all()
    ranges = np.array([item.scores.high - item.scores.low for item, _ in scored_attributes if item.scores])[
        is_in_profile
    ]
    standardize = bool(ranges.max() > _MAX_UNSTANDARDIZED_RANGE_RATIO * np.median(ranges))
    subtask = context.create_subtask(0.3, 1)
    return analyze_score_cells(sample_names, expert_names, cells_by_attribute, is_in_profile, standardize, subtask)


def _sort_names(names: Sequence[str], selected_indices: Ints) -> tuple[list[str], Ints]:
    """Return the selected `names` in natural order, and the index in that order of each of `names`."""
    order = sorted(selected_indices.tolist(), key=lambda index: _build_sort_key(names[index]))
    indices = np.full(len(names), -1)
    indices[order] = np.arange(len(order))
    return [names[index] for index in order], indices


def _build_sort_key(name: str) -> str:
    return re.sub(r"[0-9]+", lambda match: match[0].zfill(20), name.casefold())
