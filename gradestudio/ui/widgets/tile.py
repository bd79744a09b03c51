"""`MetricTile`, the card in which a tab shows one headline metric."""

from PySide6.QtWidgets import QFrame, QWidget

from gradestudio.ui.widgets.basics import create_column, create_label, create_row


class MetricTile(QFrame):
    """A card with a title above a large value, its confidence interval and any `extra_widgets`."""

    def __init__(self, *extra_widgets: QWidget, right_margin: int = 10) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self.title_label = create_label()
        self.value_label, self.interval_label = create_label(variant="figure"), create_label(variant="small")
        value_row = create_row(self.value_label, self.interval_label, *extra_widgets, None, spacing=10)
        layout = create_column(self.title_label, (value_row, 1), parent=self, spacing=1)
        layout.setContentsMargins(12, 7, right_margin, 7)
