"""A table of samples that can be sent to the Samples and Grade tabs."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtWidgets import QTableView

from gradestudio.core.arrays import Ints, find_unique_values
from gradestudio.core.i18n import tr
from gradestudio.project.storage.cells import Texts, decode_names
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import compute_grade_colours
from gradestudio.ui.widgets.basics import create_button
from gradestudio.ui.widgets.table import FieldTable, TableField


class SampleTable(FieldTable):
    """A table of samples. Its two buttons are context menu actions too; the owner may lay them out."""

    def __init__(self, accessible_name: str, session: ProjectSession) -> None:
        super().__init__(accessible_name)
        self.keys: Ints = np.empty(0, np.int32)
        self.origin = ""
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.open_button = create_button(tr("Show in Samples"), lambda: self._send_samples(session.show_samples))
        self.regrade_button = create_button(
            tr("Send to regrading"), lambda: self._send_samples(session.request_regrading)
        )
        for action_button in (self.open_button, self.regrade_button):
            action_button.setToolTip(tr("The selected samples, or all of the list if none is selected."))
            self.add_action(action_button.text(), action_button.click)

    @property
    def selected_keys(self) -> Ints:
        """The keys of the selected rows."""
        is_selected = np.zeros(len(self.keys), bool)
        for rows, _ in self.get_selected_blocks():
            is_selected[rows[0] : rows[-1] + 1] = True
        return self.keys[is_selected]

    def show_rows(self, keys: Ints, ids: Texts, origin: str, fields: Sequence[TableField]) -> None:
        """Display a column of `ids`, followed by `fields`.

        `origin` describes the list to the tab that receives its samples.
        """
        if not np.array_equal(keys, self.keys):
            self.clearSelection()
        self.keys, self.origin = keys, origin
        self.set_fields([TableField(tr("Sample"), ids), *fields])
        for action_button in (self.open_button, self.regrade_button):
            action_button.setEnabled(len(keys) > 0)

    def _send_samples(self, receiver: Callable[[Ints, str], None]) -> None:
        keys = self.selected_keys if len(self.selected_keys) else self.keys
        unique_keys = find_unique_values(keys)
        receiver(keys if len(unique_keys) == len(keys) else unique_keys, self.origin)


def build_grade_field(title: str, grades: Ints, names: tuple[str, ...], ordered: bool) -> TableField:
    """Return a column of grade names with colour swatches; a negative grade is empty."""
    grade_colours = compute_grade_colours(len(names), ordered)
    return TableField(
        title,
        decode_names(grades, names).fill_null(""),
        get_colour=lambda row: grade_colours[grades[row]] if grades[row] >= 0 else None,
    )
