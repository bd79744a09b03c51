"""A confusion matrix displayed as a heat map."""

from collections.abc import Sequence

from gradestudio.core.arrays import Array
from gradestudio.core.i18n import tr
from gradestudio.ui.widgets.heatmap import HeatMapWidget
from gradestudio.ui.widgets.heatmap_grids import MatrixNormalization, build_confusion_grid


class ConfusionMatrixWidget(HeatMapWidget):
    """A heat map with true grades as rows and predicted grades as columns, best first."""

    def show_matrix(
        self,
        counts: Array,
        grades: Sequence[str],
        ordered: bool,
        normalization: MatrixNormalization = "counts",
        *,
        row_title: str = "",
        column_title: str = "",
        compact: bool = False,
    ) -> None:
        """Display `counts`, which may be fractional; `compact` omits legend, recall and purity."""
        titles = row_title, column_title
        self.show_grid(build_confusion_grid(counts, grades, ordered, normalization, *titles, compact))


def describe_confusion_cell(grades: Sequence[str], true_index: int, predicted_index: int) -> str:
    return tr("“{true}” predicted as “{given}”", true=grades[true_index], given=grades[predicted_index])
