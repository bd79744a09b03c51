"""The row of key metric tiles above a confusion matrix."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gradestudio.services.formatting import describe_estimate, format_interval, format_sample_size
from gradestudio.services.metrics import text
from gradestudio.services.metrics.summary import MatrixSummary
from gradestudio.ui.core import formats
from gradestudio.ui.widgets.basics import create_row
from gradestudio.ui.widgets.tile import MetricTile


class KeyMetricTile(MetricTile):
    def __init__(self) -> None:
        super().__init__(right_margin=6)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._title = self._interval_text = self._size_text = ""

    def show_metric(self, metric: text.OverallMetric, is_share: bool, is_size_effective: bool) -> None:
        format_value, estimate = formats.format_proportion if is_share else formats.format_fixed, metric.estimate
        self._title = metric.title
        self.value_label.setText(format_value(estimate.value))
        self._size_text = format_sample_size(estimate.n, is_size_effective) if estimate.defined else ""
        self._interval_text = format_interval(estimate, format_value, placeholder="")
        description = f"{metric.title}\n{describe_estimate(estimate, format_value, metric.formula)}"
        self.setToolTip(formats.escape_html(description))
        self.setAccessibleName(description)
        self._elide_texts()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._elide_texts()

    def _elide_texts(self) -> None:
        self.title_label.setText(formats.elide_text(self._title, self.title_label, self.width() - 22))
        max_width = self.width() - self.value_label.sizeHint().width() - 31
        lines = self._interval_text, self._size_text
        self.interval_label.ensurePolished()
        self.interval_label.setText(
            "\n".join(formats.elide_text(line, self.interval_label, max_width) for line in lines)
        )


class KeyMetricsBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tiles = {name: KeyMetricTile() for name in (*text.UNORDERED_KEY_METRICS, *text.ORDERED_KEY_METRICS)}
        create_row(*((tile, 1) for tile in self.tiles.values()), parent=self, spacing=10)

    def show_summary(self, summary: MatrixSummary) -> None:
        metrics = text.build_overall_metrics(summary)
        for name, tile in self.tiles.items():
            tile.setVisible(
                name in (text.ORDERED_KEY_METRICS if summary.matrix.ordered else text.UNORDERED_KEY_METRICS)
            )
            tile.show_metric(
                metrics[name], is_share=not name.endswith("kappa"), is_size_effective=summary.is_size_effective
            )
