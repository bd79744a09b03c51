"""The expert-by-attribute heat map of a descriptive analysis, shared by the window and the report."""

import numpy as np
from PySide6.QtGui import QColor

from gradestudio.core.i18n import tr
from gradestudio.methods.sensory.analysis import ProfileAnalysis
from gradestudio.methods.sensory.assessors import AssessorStatus
from gradestudio.methods.sensory.cells import divide_or_nan
from gradestudio.services.formatting import format_two_decimals
from gradestudio.services.sensory.tables import AssessorStatistic, describe_assessor_cell
from gradestudio.services.sensory.text import FINDING_STATUSES, format_f_ratio, get_status_titles
from gradestudio.ui.core.theme import DARK_SCHEME, blend_colours, get_colours
from gradestudio.ui.widgets.heatmap_grids import compute_cell_colours
from gradestudio.ui.widgets.heatmap_renderer import HeatMapGrid, HeatMapLegendEntry

_ALL = slice(None)


def build_assessor_grid(
    analysis: ProfileAnalysis, statistic: AssessorStatistic, experts_in_rows: bool, attributes: slice = _ALL
) -> HeatMapGrid:
    """Build the map of `statistic` for the slice `attributes`."""
    colours, titles = get_colours(), get_status_titles()
    attribute_indices = range(len(analysis.attributes))[attributes]
    items, statuses = analysis.attributes[attributes], analysis.statuses[:, attributes]
    legend = []
    if statistic == "status":
        codes: dict[int, str] = dict(
            zip(FINDING_STATUSES, (tr("A||agreement"), tr("D||discrimination"), tr("R||repeatability")), strict=True)
        )
        tints: dict[int, QColor | str] = {
            AssessorStatus.NO_SCORES: colours.surface,
            AssessorStatus.NO_FINDING: blend_colours(colours.surface, colours.border, 0.4),
            AssessorStatus.DISCRIMINATES: blend_colours(colours.surface, colours.good, 0.35),
            AssessorStatus.POOR_DISCRIMINATION: colours.accent,
            AssessorStatus.POOR_AGREEMENT: colours.danger,
            AssessorStatus.POOR_REPEATABILITY: DARK_SCHEME.caution,
        }
        values = np.array([titles[status] for status in AssessorStatus], object)[statuses]
        cell_colours = compute_cell_colours(np.ones(statuses.shape), list(tints.values()), statuses)
        legend = [
            HeatMapLegendEntry(tints[status], f"{codes[status]}: {titles[status]}") for status in FINDING_STATUSES
        ]
        legend += [
            HeatMapLegendEntry(tints[status], titles[status])
            for status in (AssessorStatus.DISCRIMINATES, AssessorStatus.NO_FINDING)
        ]
    else:
        values = np.transpose([getattr(item.performance, statistic) for item in items])
        if statistic == "f":
            p_values = np.transpose([item.performance.p for item in items])
            signed_shades = np.select([p_values < 0.01, p_values < 0.05], [0.6, 0.3])
        elif statistic == "mse":
            signed_shades = -(divide_or_nan(values, [item.anova.error.mean_square for item in items]) - 1).clip(0) / 4
        else:
            signed_shades = 0.6 * (values - 1 if statistic == "scaling" else values)
        cell_colours = compute_cell_colours(np.abs(signed_shades), [colours.accent, colours.danger], signed_shades < 0)

    def format_cell(expert: int, attribute: int) -> str:
        if statistic == "status":
            return codes.get(statuses[expert, attribute], "")
        return (format_f_ratio if statistic == "f" else format_two_decimals)(values[expert, attribute])

    def describe_cell(expert: int, attribute: int) -> str:
        return describe_assessor_cell(analysis, expert, attribute_indices[attribute])

    attribute_names = [item.name for item in items]
    if experts_in_rows:
        return HeatMapGrid(
            row_names=analysis.expert_names,
            column_names=attribute_names,
            values=values,
            cell_colours=cell_colours,
            get_text=format_cell,
            get_tooltip=describe_cell,
            row_title=tr("Expert"),
            legend=legend,
        )
    return HeatMapGrid(
        row_names=attribute_names,
        column_names=analysis.expert_names,
        values=values.T,
        cell_colours=np.ascontiguousarray(cell_colours.swapaxes(0, 1)),
        get_text=lambda row, column: format_cell(column, row),
        get_tooltip=lambda row, column: describe_cell(column, row),
        column_title=tr("Expert"),
        legend=legend,
    )
