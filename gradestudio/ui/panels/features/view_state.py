"""View state and formatters shared by the widgets of the Features tab."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from gradestudio.core.arrays import Bools
from gradestudio.core.numerals import round_significant
from gradestudio.methods.intervals import Estimate
from gradestudio.methods.selection.curve import SelectionCurve
from gradestudio.project import Snapshot
from gradestudio.services import formatting
from gradestudio.services.selection.feature_summary import FeatureSummary
from gradestudio.services.selection.search import SelectionResult
from gradestudio.services.selection.storage import SearchIdentity, get_search_identity
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import GRADE_SYMBOLS, blend_colours, compute_grade_colours, get_colours


class SearchEntry(NamedTuple):
    """One search in the list of searches."""

    result: SelectionResult
    list_index: int
    """Index in the list of searches; it determines the colour and the marker symbol."""
    is_running: bool
    is_stale: bool

    @property
    def identity(self) -> SearchIdentity:
        return get_search_identity(self.result.metadata.config)

    @property
    def colour(self) -> QColor:
        return blend_colours(compute_grade_colours(self.list_index + 1, False)[-1], get_colours().text, 0.08)

    @property
    def symbol(self) -> str:
        return GRADE_SYMBOLS[self.list_index % len(GRADE_SYMBOLS)]


@dataclass(frozen=True, eq=False)
class SelectionViewState:
    """The listed searches, the active one and its selected subset size."""

    snapshot: Snapshot
    summary: FeatureSummary
    entries: Sequence[SearchEntry]
    active_entry: SearchEntry
    size: int

    @property
    def result(self) -> SelectionResult:
        return self.active_entry.result

    @property
    def curve(self) -> SelectionCurve:
        return self.result.curve

    @property
    def subset(self) -> Bools:
        return self.result.get_subset(self.size)


class SubsetView(QWidget):
    """Base class of the widgets that display a `SelectionViewState`."""

    size_selected = Signal(int)

    @abstractmethod
    def show_subset(self, state: SelectionViewState) -> None:
        """Display `state`. Called on every change while this view is the visible one."""


def format_accuracy_interval(estimate: Estimate) -> str:
    return formatting.format_interval(estimate, formats.format_proportion)


def format_cost(value: float) -> str:
    """Format a cost of any magnitude; NaN becomes a dash."""
    return formats.format_measurement(value) or formats.DASH


def format_separation(value: float) -> str:
    if value >= 1e11:  # The within-grade variance is zero.
        return "∞"
    return formats.format_fixed(value, 2) if 0.1 <= value < 1000 else format_cost(round_significant(value, 3))
