"""Builders of the heat map data that the GUI and the reports share."""

from collections.abc import Callable, Sequence
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtGui import QColor

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.methods.intervals import compute_ratio
from gradestudio.services.experts.agreement import MIN_SHARED_SAMPLES
from gradestudio.services.formatting import NumberFormatter
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import DARK_SCHEME, blend_colours, compute_grade_colours, get_colours, to_rgb
from gradestudio.ui.widgets.heatmap_renderer import HeatMapGrid, HeatMapLegendEntry, HeatMapMargin

MatrixNormalization = Literal["counts", "rows", "columns"]

_MAX_MUTED_INTENSITY = 0.25  # Muted text lacks contrast on a stronger tint.


def compute_cell_colours(intensities: ArrayLike, tints: Sequence[QColor | str], tint_indices: ArrayLike = 0) -> Array:
    """Return uint8 RGB colours, from the background (intensity 0 or NaN) to a tint (1).

    `tint_indices` selects each cell's element of `tints`.
    """
    background_rgb = np.array(to_rgb(blend_colours(get_colours().surface, get_colours().border, 0.22)), float)
    tint_rgb = np.array([to_rgb(tint) for tint in tints])[np.asarray(tint_indices, np.intp)]
    fraction = np.clip(np.nan_to_num(np.asarray(intensities, float)), 0, 1)[..., None]
    cell_colours: Array = np.rint(background_rgb + (tint_rgb - background_rgb) * fraction).astype(np.uint8)
    return cell_colours


def build_expert_pairs_grid(
    names: Sequence[str],
    values: Floats,
    shared_counts: Ints,
    formatter: NumberFormatter,
    get_tooltip: Callable[[int, int], str],
) -> HeatMapGrid:
    """Build the expert-by-expert agreement grid of `values`.

    `shared_counts` holds the number of samples that each pair of experts graded in common.
    """
    intensities = np.abs(values) * np.minimum(shared_counts / MIN_SHARED_SAMPLES, 1)
    legend = [
        HeatMapLegendEntry(get_colours().accent, tr("Agree")),
        HeatMapLegendEntry(get_colours().danger, tr("Below chance"), True),
    ]
    return HeatMapGrid(
        row_names=names,
        column_names=names,
        values=values,
        cell_colours=compute_cell_colours(intensities, [entry.colour for entry in legend], values < 0),
        get_text=lambda first, second: "" if first == second else formatter(values[first, second]),
        get_tooltip=get_tooltip,
        hatched_mask=values < 0,
        muted_mask=(shared_counts < MIN_SHARED_SAMPLES) & (np.nan_to_num(intensities) < _MAX_MUTED_INTENSITY),
        legend=legend if (values < 0).any() else (),
    )


def build_confusion_grid(
    counts: Array,
    grades: Sequence[str],
    ordered: bool,
    normalization: MatrixNormalization = "counts",
    row_title: str = "",
    column_title: str = "",
    compact: bool = False,
) -> HeatMapGrid:
    """Build the grid of a confusion matrix, with true grades as the rows of `counts`."""
    row_fractions = compute_ratio(counts, counts.sum(axis=1, keepdims=True))
    column_fractions = compute_ratio(counts, counts.sum(axis=0, keepdims=True))
    values = {"counts": counts, "rows": row_fractions, "columns": column_fractions}[normalization]
    intensities = compute_ratio(counts, counts.max()) if normalization == "counts" else values
    indices = np.arange(len(grades))
    grade_differences = np.subtract.outer(indices, indices)
    legend_indices = np.where(ordered & (grade_differences > 0), 2, grade_differences != 0)
    legend = build_confusion_legend(ordered)
    row_title, column_title = row_title or tr("True grade"), column_title or tr("Predicted grade")

    def format_cell(row: int, column: int) -> str:
        value = values[row, column]
        if normalization == "counts" or value == 0:
            return formats.format_count(value)
        return formats.format_proportion(value, 1 if len(grades) < 9 else 0)

    def format_tooltip(row: int, column: int) -> str:
        lines = (
            f"{row_title}: {grades[row]}",
            f"{column_title}: {grades[column]}",
            tr(
                "Samples: {count} ({row} of the row, {column} of the column)",
                count=formats.format_count(counts[row, column]),
                row=formats.format_proportion(row_fractions[row, column]),
                column=formats.format_proportion(column_fractions[row, column]),
            ),
            legend[legend_indices[row, column]].text,
        )
        return "\n".join(lines)

    def build_margin(title: str, fractions: Array) -> HeatMapMargin | None:
        texts = [formats.format_proportion(fraction, 0) for fraction in fractions.diagonal()]
        return None if compact else HeatMapMargin(title, texts)

    stripe_colours = compute_grade_colours(len(grades), ordered)
    # The square root and the offset keep small counts visible next to large ones.
    intensities = np.where(counts > 0, 0.1 + 0.9 * np.sqrt(intensities), 0)
    return HeatMapGrid(
        row_names=grades,
        column_names=grades,
        values=values,
        cell_colours=compute_cell_colours(intensities, [entry.colour for entry in legend], legend_indices),
        get_text=format_cell,
        get_tooltip=format_tooltip,
        row_title=row_title,
        column_title=column_title,
        row_colours=stripe_colours,
        column_colours=stripe_colours,
        hatched_mask=(legend_indices == 2) & (counts > 0),
        muted_mask=counts == 0,
        right_margin=build_margin(tr("Recall"), row_fractions),
        bottom_margin=build_margin(tr("Purity"), column_fractions),
        legend=() if compact else legend,
    )


def build_confusion_legend(ordered: bool) -> list[HeatMapLegendEntry]:
    """Return the legend: correct and wrong or, if `ordered`, correct, downgrading, contamination."""
    correct_entry = HeatMapLegendEntry(get_colours().good, tr("Correct"))
    amber = DARK_SCHEME.caution  # the light scheme's amber suits text but is too dark as a fill
    if not ordered:
        return [correct_entry, HeatMapLegendEntry(amber, tr("Wrong"))]
    return [
        correct_entry,
        HeatMapLegendEntry(amber, tr("Downgrading: better into worse")),
        HeatMapLegendEntry(get_colours().danger, tr("Contamination: worse into better"), is_hatched=True),
    ]
