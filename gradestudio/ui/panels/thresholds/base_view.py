"""Base class and formatters of the views in the Thresholds tab."""

from abc import abstractmethod

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from gradestudio.core.arrays import Floats
from gradestudio.core.numerals import round_significant
from gradestudio.services.thresholds.state import ThresholdTuningState
from gradestudio.services.thresholds.text import format_epsilon
from gradestudio.services.training.fitting import TrainingData
from gradestudio.ui.core.theme import compute_grade_colours
from gradestudio.ui.panels.thresholds.controller import ThresholdsController
from gradestudio.ui.panels.thresholds.headline import ThresholdsHeadlineWidget


class ThresholdsView(QWidget):
    fixed_model = ""
    """The model name that this view always uses; empty to use the selected rule."""
    feature_requested = Signal(int)
    """Emitted with the index of a feature to open in the tuning view."""

    def __init__(self, controller: ThresholdsController, headline: ThresholdsHeadlineWidget) -> None:
        super().__init__()
        self.controller, self.headline, self.session = controller, headline, controller.session

    @property
    def is_active(self) -> bool:
        """Whether this is the tab's current view, even if the tab itself is hidden."""
        return self.isVisibleTo(self.controller.panel)

    @abstractmethod
    def show_state(self, state: ThresholdTuningState) -> None:
        """Display `state`. Called only on the active view, which may set the headline."""


def get_training_colours(training: TrainingData) -> list[QColor]:
    """Return the colour of each grade of the attribute of `training`."""
    return compute_grade_colours(len(training.attribute.grades), training.attribute.ordered)


def format_epsilon_range(values: Floats) -> str:
    ends = values.min(), values.max()
    if not ends[0] < ends[1]:
        return format_epsilon(ends[0])
    rounded_texts = [format_epsilon(round_significant(end, 2)) for end in ends]
    return "–".join(rounded_texts) if rounded_texts[0] != rounded_texts[1] else "≈" + rounded_texts[0]
