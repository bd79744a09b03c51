"""Details of one disputed sample, with the controls to give a ruling or resolve a conflict."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QTableView, QWidget

from gradestudio.core.i18n import tr
from gradestudio.project import Attribute
from gradestudio.project.operations.consensus import add_ruling, resolve_conflict, revoke_ruling
from gradestudio.project.project import get_login_name
from gradestudio.services.experts.disputes import CaseVote, DisputeCase
from gradestudio.ui.core import formats
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.theme import compute_grade_colours
from gradestudio.ui.widgets.basics import (
    create_button,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    create_swatch_icon,
    set_combo_options,
)
from gradestudio.ui.widgets.table import FieldTable, TableField
from gradestudio.ui.widgets.thumbnail import ThumbnailWidget


class DisputeCaseWidget(QWidget):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self._case: DisputeCase | None = None
        self._attribute_key = 0
        self._is_locked = True
        self.title_label = create_label(variant="heading")
        self.facts_label = create_label(variant="muted", word_wrap=True)
        self.thumbnail = ThumbnailWidget(panel, tr("Picture"))
        self.vote_table = FieldTable(tr("Votes"))
        self.vote_table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.vote_table.selectionModel().currentRowChanged.connect(self._update_keep_button)
        self.keep_button = create_button(tr("Keep the selected vote"), self._keep_selected_vote)
        self.grade_combo = create_combo_box(tr("Ruling"))
        self.grade_combo.setPlaceholderText(tr("Grade"))
        self.reason_edit = QLineEdit(placeholderText=tr("Why (optional)"), maxLength=1000)
        self.author_edit = QLineEdit(get_login_name(), placeholderText=tr("Who rules"), maxLength=200)
        for field in (self.reason_edit, self.author_edit):
            field.setAccessibleName(field.placeholderText())
        self.ruling_button = create_button(tr("Give the ruling"), self._submit_ruling, "primary")
        self.withdraw_button = create_button(tr("Withdraw the ruling"), self._withdraw_ruling)
        for widget in (self.keep_button, self.ruling_button, self.withdraw_button):
            widget.installEventFilter(self)
        create_column(
            self.title_label,
            self.facts_label,
            (self.thumbnail, 3),
            (self.vote_table, 2),
            create_row(self.keep_button, None),
            create_row(create_label(tr("Ruling")), self.grade_combo, (self.reason_edit, 1)),
            create_row(create_label(tr("By")), (self.author_edit, 1), self.withdraw_button, self.ruling_button),
            parent=self,
        )

    def lock_decisions(self) -> None:
        """Ignore decisions until the next `show_case`, since they would apply to a stale sample."""
        self._is_locked = True

    def focus_input(self) -> None:
        (self.vote_table if self.keep_button.isVisible() else self.grade_combo).setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Consume double clicks: the second click would decide the next case unseen."""
        return event.type() == QEvent.Type.MouseButtonDblClick

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Submit on Enter. Auto-repeat is ignored, or it would decide the entire queue."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            form_widgets = self.grade_combo, self.reason_edit, self.author_edit, self.ruling_button
            if any(widget.hasFocus() for widget in form_widgets):
                self._submit_ruling()
            elif self.vote_table.hasFocus() or self.keep_button.hasFocus():
                self._keep_selected_vote()

    def show_case(self, attribute: Attribute, case: DisputeCase, consensus_grade: int) -> None:
        """Display `case`. `consensus_grade` is the grade index from the votes alone, or -1."""
        previous_case, names = self._case, attribute.grade_names
        is_new = not previous_case or (previous_case.key, previous_case.ruling) != (case.key, case.ruling)
        is_new |= attribute.key != self._attribute_key
        self._case, self._attribute_key, self._is_locked = case, attribute.key, False
        self.title_label.setText(formats.elide_text(case.id, self, 400))
        self.facts_label.setText(_format_facts(case, consensus_grade, names))
        self.thumbnail.setVisible(bool(case.picture))
        self.thumbnail.show_picture(case.picture)
        if not previous_case or [vote.id for vote in previous_case.votes] != [vote.id for vote in case.votes]:
            self.vote_table.selectionModel().clear()
        self.vote_table.set_fields(_build_vote_fields(case.votes, attribute))
        self.keep_button.setVisible(any(vote.in_conflict for vote in case.votes))
        self._update_keep_button()
        set_combo_options(self.grade_combo, [(grade.name, grade.key) for grade in attribute.grades])
        for index, colour in enumerate(compute_grade_colours(len(names), attribute.ordered)):
            self.grade_combo.setItemIcon(index, create_swatch_icon(colour))
        if is_new:
            self.grade_combo.setCurrentIndex(case.ruled_grade if case.ruling else consensus_grade)
            self.reason_edit.setText(case.ruling.why if case.ruling else "")
        self.withdraw_button.setVisible(case.ruling is not None)

    def _get_selected_conflict(self) -> CaseVote | None:
        votes, index = self._case.votes if self._case else [], self.vote_table.currentIndex().row()
        return votes[index] if 0 <= index < len(votes) and votes[index].in_conflict else None

    def _update_keep_button(self) -> None:
        self.keep_button.setEnabled(self._get_selected_conflict() is not None)

    def _keep_selected_vote(self) -> None:
        if vote := self._get_selected_conflict():
            self._apply_decision(resolve_conflict, vote.id)

    def _submit_ruling(self) -> None:
        if self.grade_combo.currentIndex() < 0:
            self.grade_combo.showPopup()
        elif self._case:
            ruling = self._case.key, self.grade_combo.currentData(), self.author_edit.text(), self.reason_edit.text()
            self._apply_decision(add_ruling, self._attribute_key, *ruling)

    def _withdraw_ruling(self) -> None:
        if self._case and self._case.ruling:
            self._apply_decision(revoke_ruling, self._case.ruling.key)

    def _apply_decision(self, operation: Callable[..., object], *arguments: object) -> None:
        if not self._is_locked:
            self.lock_decisions()
            self._panel.apply_operation(operation, *arguments).failed.connect(self._panel.invalidate_view)


def _format_facts(case: DisputeCase, consensus_grade: int, names: tuple[str, ...]) -> str:
    facts = [
        tr("The votes yield “{grade}”.", grade=names[consensus_grade])
        if consensus_grade >= 0
        else tr("The votes yield no grade.")
    ]
    if case.ruling:
        facts.append(tr("The ruling is “{grade}”.", grade=names[case.ruled_grade]))
    if case.reference >= 0:
        facts.append(tr("The reference is “{grade}”.", grade=names[case.reference]))
    return " ".join(facts)


def _build_vote_fields(votes: list[CaseVote], attribute: Attribute) -> list[TableField]:
    palette = compute_grade_colours(len(attribute.grades), attribute.ordered)

    def format_vote(vote: CaseVote) -> str:
        if math.isnan(vote.value):
            return tr("cannot judge")
        if attribute.scores:
            return formats.format_measurement(vote.value)
        return attribute.grades[vote.grade].name if vote.grade >= 0 else tr("removed grade")

    fields = [
        TableField(tr("Expert"), [vote.expert for vote in votes]),
        TableField(
            tr("Vote"),
            [format_vote(vote) for vote in votes],
            get_colour=lambda row: palette[votes[row].grade] if votes[row].grade >= 0 else None,
        ),
    ]
    if any(vote.trial > 1 for vote in votes):
        fields.append(TableField(tr("Trial"), [vote.trial for vote in votes]))
    if any(vote.in_conflict for vote in votes):
        states = [tr("conflict") if vote.in_conflict else "" for vote in votes]
        fields.append(TableField(tr("State"), states))
        fields.append(TableField(tr("When"), [formats.format_timestamp(vote.time) for vote in votes]))
    if any(origins := [vote.origin for vote in votes]):
        fields.append(TableField(tr("Origin"), origins, get_tooltip=origins.__getitem__))
    if any(vote.note for vote in votes):
        notes = [vote.note for vote in votes]
        fields.append(TableField(tr("Note"), notes, get_tooltip=notes.__getitem__))
    return fields
