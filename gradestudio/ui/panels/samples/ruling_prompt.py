"""The dialog that asks for the author and the reason before a change of an expert's vote is stored."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit

from gradestudio.core.i18n import tr
from gradestudio.project.project import get_login_name
from gradestudio.services.samples.editing import PendingRuling, store_ruling
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.widgets.basics import create_label

_LAST_RULING_PROPERTY = "last_ruling"


class RulingDialog(QDialog):
    def __init__(self, panel: Panel, ruling: PendingRuling) -> None:
        super().__init__(panel)
        self._panel, self._ruling = panel, ruling
        self.setWindowTitle(tr("Overrule a vote"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(460)
        snapshot = panel.session.snapshot
        expert_name = next((item.name for item in snapshot.experts if item.key == ruling.slot.expert), "")
        if ruling.value is None:
            summary = tr("Withdraw the vote of {expert}.", expert=expert_name)
        else:
            summary = tr("Change the vote of {expert} to {vote}.", expert=expert_name, vote=ruling.text)
        explanation = tr("This ruling counts for the consensus. The expert's own figures keep the blind vote.")
        # The previous answers are the defaults, so that a series of corrections takes one Enter each.
        author_name, reason = panel.property(_LAST_RULING_PROPERTY) or (get_login_name(), "")
        self.author_edit, self.reason_edit = QLineEdit(author_name, maxLength=200), QLineEdit(reason, maxLength=1000)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.ruling_button = buttons.addButton(tr("Give the ruling"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.ruling_button.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QFormLayout(self)
        layout.addRow(create_label(summary, "heading", word_wrap=True))
        layout.addRow(create_label(explanation, "muted", word_wrap=True))
        for title, line_edit in (tr("Who"), self.author_edit), (tr("Why"), self.reason_edit):
            line_edit.setAccessibleName(title)
            line_edit.setPlaceholderText(tr("Required"))
            line_edit.textChanged.connect(self._update_button)
            layout.addRow(title, line_edit)
        layout.addRow(buttons)
        self._update_button()
        self.reason_edit.setFocus()
        self.reason_edit.selectAll()
        self.accepted.connect(self._store_ruling)

    def _get_answers(self) -> list[str]:
        return [self.author_edit.text().strip(), self.reason_edit.text().strip()]

    def _update_button(self) -> None:
        self.ruling_button.setEnabled(all(self._get_answers()))

    def _store_ruling(self) -> None:
        author_name, reason = answers = self._get_answers()
        self._panel.setProperty(_LAST_RULING_PROPERTY, answers)
        job = self._panel.apply_operation(store_ruling, self._ruling, author_name, reason)
        self._panel.show_undo_on_success(job, tr("Stored as a ruling by {who}.", who=author_name))


def prompt_for_ruling(panel: Panel, ruling: PendingRuling | None) -> None:
    if ruling is not None:
        RulingDialog(panel, ruling).open()
