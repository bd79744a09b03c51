"""The form for the acceptable and marginal guide values of an attribute agreement study."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from gradestudio.core.i18n import tr
from gradestudio.project.records.experts import AcceptanceCriteria
from gradestudio.services.parsing import parse_number
from gradestudio.ui.core import formats
from gradestudio.ui.widgets.basics import create_label
from gradestudio.ui.widgets.parent_page import report_errors


class GuideForm(QWidget):
    def __init__(self, on_edit: Callable[[str, tuple[float, float]], object]) -> None:
        """`on_edit` receives the name of the edited field and its `(acceptable, marginal)` pair."""
        super().__init__()
        self._on_edit = on_edit
        self._criteria = AcceptanceCriteria(key=0)
        self.line_edits: dict[str, list[QLineEdit]] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(16)
        levels = tr("Acceptable"), tr("Marginal")
        titles = {
            "effectiveness": tr("Effectiveness at least, %"),
            "misses": tr("Misses at most, %"),
            "false_alarms": tr("False alarms at most, %"),
        }
        for level_index, level in enumerate(levels, 1):
            grid.addWidget(create_label(level), level_index, 0)
        for column_index, (name, title) in enumerate(titles.items(), 1):
            grid.addWidget(create_label(title, "muted"), 0, column_index)
            self.line_edits[name] = [QLineEdit(), QLineEdit()]
            for level_index, line_edit in enumerate(self.line_edits[name]):
                line_edit.setAccessibleName(f"{levels[level_index]}: {title}")
                line_edit.editingFinished.connect(partial(self._on_editing_finished, name, level_index))
                grid.addWidget(line_edit, level_index + 1, column_index)
        hint = tr("They start as AIAG's guide values. Check them against your own standard.")
        grid.addWidget(create_label(hint, "muted", True), 1, len(titles) + 1, 2, 1)
        grid.setColumnStretch(len(titles) + 1, 1)

    def show_criteria(self, criteria: AcceptanceCriteria) -> None:
        self._criteria = criteria
        for name, line_edits in self.line_edits.items():
            for line_edit, share in zip(line_edits, getattr(criteria, name), strict=True):
                if not line_edit.isModified():
                    line_edit.setText(formats.format_measurement(100 * share))

    def _on_editing_finished(self, name: str, level_index: int) -> None:
        line_edit = self.line_edits[name][level_index]
        if line_edit.isModified():
            text, (acceptable, marginal) = line_edit.text(), getattr(self._criteria, name)
            line_edit.setModified(False)
            self.show_criteria(self._criteria)  # revert until the change is committed
            with report_errors(self):
                share = parse_number(text.rstrip("% ")) / 100
                self._on_edit(name, (acceptable, share) if level_index else (share, marginal))
