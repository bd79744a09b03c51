"""The editor page for attributes and scales. Every edit is saved immediately and is undoable."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QMenu, QPushButton

from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.operations import scales, score_scales
from gradestudio.services.scales.grade_counts import compute_grade_counts
from gradestudio.services.scales.score_distribution import add_total
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.pages.scales.grades_editor import GradesEditor
from gradestudio.ui.pages.scales.scores_editor import ScoresEditor
from gradestudio.ui.widgets.basics import create_button, create_card, create_column, create_label, create_row


def open_scale_editor(session: ProjectSession) -> None:
    """Open the scale editor over the tabs, at the session's current attribute."""
    session.page_requested.emit(ScalePage(session))


class ScalePage(Panel):
    manual_page = "scales"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._displayed_attribute: Attribute | None = None
        self.attribute_list = QListWidget()
        self.attribute_list.setAccessibleName(tr("Attributes"))
        self.attribute_list.setSpacing(2)
        self.attribute_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.add_button = QPushButton(tr("Add"))
        self.add_menu = QMenu(self.add_button)
        self.add_menu.addAction(tr("An attribute with grades"), self._add_grade_attribute)
        self.add_menu.addAction(tr("An attribute with scores"), self._add_score_attribute)
        self._add_total_action = self.add_menu.addAction(tr("A total of the scores"), self._add_total)
        self.add_button.setMenu(self.add_menu)
        self.remove_button = create_button(tr("Remove"), self._remove_attribute)
        self._name_label, self.name_edit = create_label(tr("Name")), QLineEdit()
        self.name_edit.setAccessibleName(tr("Name"))
        self.derivation_label = create_label(variant="muted", word_wrap=True)
        self.grades_editor = GradesEditor(self)
        self.grades_editor.table.setMinimumHeight(150)
        self.scores_editor = ScoresEditor(self)
        self.done_button = create_button(tr("Done"), self._finish_editing, "primary")
        list_card = create_card(
            create_label(tr("Attributes"), "heading"),
            self.attribute_list,
            create_row(self.add_button, self.remove_button),
        )
        self._editor_card = create_card(
            create_row(self._name_label, (self.name_edit, 1), (self.derivation_label, 2)),
            (self.scores_editor, 5),
            (self.grades_editor, 4),
        )
        headline_label = create_label(tr("What is judged, and on which scale"), "lead")
        content_row = create_row((list_card, 1), (self._editor_card, 5), spacing=10)
        create_column(create_row((headline_label, 1), self.done_button), (content_row, 1), parent=self.body, spacing=10)
        self.attribute_list.currentRowChanged.connect(self._select_attribute)
        self.name_edit.editingFinished.connect(self._rename_attribute)

    def refresh_view(self) -> None:
        snapshot, attribute = self.session.snapshot, self.session.attribute
        self.attribute_list.blockSignals(True)
        self.attribute_list.clear()
        self.attribute_list.addItems([record.name for record in snapshot.attributes])
        self.attribute_list.setCurrentRow(snapshot.attributes.index(attribute) if attribute else -1)
        self.attribute_list.blockSignals(False)
        self.remove_button.setEnabled(attribute is not None)
        self._editor_card.setEnabled(attribute is not None)
        for widget in self._name_label, self.name_edit:
            widget.setVisible(attribute is not None)
        self.derivation_label.setAlignment(Qt.AlignmentFlag.AlignVCenter if attribute else Qt.AlignmentFlag.AlignCenter)
        self.grades_editor.setVisible(attribute is not None and not attribute.is_intensity)
        self.scores_editor.setVisible(bool(attribute and attribute.scores))
        self._add_total_action.setEnabled(any(source.scores for source in snapshot.base_attributes))
        if attribute and attribute.scores:
            self.scores_editor.show_attribute(snapshot, attribute)
        self._displayed_attribute = attribute
        self.name_edit.setText(attribute.name if attribute else "")
        self.derivation_label.setText(_describe_derivation(snapshot, attribute))
        if attribute:
            self.start_job(
                "counts", lambda context: compute_grade_counts(snapshot, attribute), self.grades_editor.show_counts
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._finish_editing()
        else:
            super().keyPressEvent(event)

    def _finish_editing(self) -> None:
        """Close the page once pending edits are committed; stay open if one is rejected."""
        self.done_button.setFocus()
        self.banner.clear_message()

        def close_unless_failed() -> None:
            if not self.banner.text:
                self.dismissed.emit()

        self.session.enqueue_write(lambda project, context: None).succeeded.connect(close_unless_failed)

    def _select_attribute(self, index: int) -> None:
        self.session.select_attribute(self.session.snapshot.attributes[index].key)

    def _rename_attribute(self) -> None:
        if self._displayed_attribute and self.name_edit.text() != self._displayed_attribute.name:
            job = self.apply_operation(scales.rename_attribute, self._displayed_attribute.key, self.name_edit.text())
            job.failed.connect(self.invalidate_view)

    def _add_grade_attribute(self) -> None:
        self.apply_operation(scales.add_default_attribute).succeeded.connect(self._begin_renaming)

    def _add_score_attribute(self) -> None:
        name = scales.generate_attribute_name(self.session.snapshot, tr("Score"))
        self.apply_operation(score_scales.add_score_attribute, name, 1, 5, 1).succeeded.connect(self._begin_renaming)

    def _add_total(self) -> None:
        name = scales.generate_attribute_name(self.session.snapshot, tr("Total"))
        self.apply_operation(add_total, name).succeeded.connect(self._begin_renaming)

    def _begin_renaming(self, key: int) -> None:
        self.session.select_attribute(key)
        self.name_edit.setFocus()
        self.name_edit.selectAll()

    def _remove_attribute(self) -> None:
        if self._displayed_attribute:
            job = self.apply_operation(scales.remove_attribute, self._displayed_attribute.key)
            self.show_undo_on_success(job, tr("Removed the attribute {name}.", name=self._displayed_attribute.name))


def _describe_derivation(snapshot: Snapshot, attribute: Attribute | None) -> str:
    if attribute is None:
        return tr("Add an attribute, such as quality or aroma, for the experts to judge.")
    if attribute.merges:
        source = snapshot.get_source_attributes(attribute)[0].name
        return tr("It follows the votes for “{name}”, which stay as given.", name=source)
    if attribute.terms:
        return tr("Each expert's weighted sum, wherever they scored every part.")
    return ""
