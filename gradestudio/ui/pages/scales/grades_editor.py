"""The editor of a scale's grades: order, names, definitions and example pictures."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QItemSelectionModel
from PySide6.QtWidgets import QCheckBox, QMenu, QPushButton, QTableView, QWidget

from gradestudio.core.i18n import tr
from gradestudio.project import Grade, Project
from gradestudio.project.operations import scales
from gradestudio.services.pictures.codec import encode_picture_file
from gradestudio.services.pictures.suffixes import PICTURE_SUFFIXES
from gradestudio.services.scales.grade_counts import GradeCounts
from gradestudio.ui.core import formats
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.theme import compute_grade_colours
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import create_button, create_column, create_label, create_row
from gradestudio.ui.widgets.table import FieldTable, TableField
from gradestudio.ui.widgets.thumbnail import ThumbnailWidget


class GradesEditor(QWidget):
    def __init__(self, page: Panel) -> None:
        super().__init__()
        self._page = page
        self._counts: GradeCounts | None = None
        self.ordered_checkbox = QCheckBox(tr("The grades have an order, best first"))
        self.table = FieldTable(tr("Grades"))
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.add_button = create_button(tr("Add a grade"), lambda: self._change_attribute(scales.add_grade))
        self.remove_button = create_button(tr("Remove"), self._remove_grade)
        self.successor_menu = QMenu(self)
        self.move_up_button = create_button(tr("Better"), lambda: self._change_grade(scales.move_grade, -1))
        self.move_down_button = create_button(tr("Worse"), lambda: self._change_grade(scales.move_grade, 1))
        self.reverse_button = create_button(tr("Reverse"), lambda: self._change_attribute(scales.reverse_grades))
        self.merge_button = create_button(tr("Merge for analysis"), self._merge_grades)
        self.merge_button.setToolTip(tr("Treat the selected grades as one, in a second attribute. No vote changes."))
        self.split_button = create_button(tr("Split"), lambda: self._change_grade(scales.split_grade))
        self.thumbnail = ThumbnailWidget(page, tr("Example picture"))
        self.thumbnail.setFixedWidth(200)
        self.thumbnail.setMaximumHeight(200)
        self.example_button = QPushButton(tr("Example picture"))
        menu = QMenu(self.example_button)
        menu.addAction(tr("From a file…"), self._choose_picture)
        self._best_picture_action = menu.addAction(tr("From the clearest sample"), self._use_best_picture)
        self._remove_picture_action = menu.addAction(tr("Remove"), lambda: self._edit_grade(picture=""))
        self.example_button.setMenu(menu)
        hint_label = create_label(tr("Double-click a name or a definition to change it."), "muted")
        order_buttons = self.move_up_button, self.move_down_button, self.reverse_button
        buttons = create_row(
            self.add_button, self.remove_button, *order_buttons, self.merge_button, self.split_button, None
        )
        left = create_column(buttons, (self.table, 1), create_row(hint_label, None, self.ordered_checkbox))
        right = create_column(self.example_button, (self.thumbnail, 9), None)
        create_row((left, 1), right, parent=self, spacing=14)
        self.ordered_checkbox.clicked.connect(lambda is_checked: self._change_attribute(scales.set_ordered, is_checked))
        self.table.selectionModel().selectionChanged.connect(self._update_controls)

    def show_counts(self, counts: GradeCounts) -> None:
        previous_counts, selected_grades = self._counts, self._get_selected_grades()
        self._counts, attribute = None, counts.attribute
        grades, fill_colours = attribute.grades, compute_grade_colours(len(attribute.grades), attribute.ordered)

        def make_edit_callback(field: str) -> Callable[[int, str], object]:
            return lambda index, text: self._page.apply_operation(
                scales.edit_grade, attribute.key, grades[index].key, **{field: text}
            )

        definitions = [grade.definition for grade in grades]
        self.table.set_fields(
            [
                TableField(
                    tr("Grade"),
                    attribute.grade_names,
                    get_colour=fill_colours.__getitem__,
                    on_edit=make_edit_callback("name"),
                ),
                TableField(
                    tr("Definition"),
                    definitions,
                    get_tooltip=definitions.__getitem__,
                    on_edit=make_edit_callback("definition"),
                ),
                TableField(tr("Picture"), ["✓" if grade.picture else "" for grade in grades]),
                TableField(tr("Samples"), counts.sample_counts, formats.format_count),
            ]
        )
        self._counts = counts
        keys = [grade.key for grade in grades]
        old_keys = [grade.key for grade in previous_counts.attribute.grades] if previous_counts else []
        if keys != old_keys:  # select a newly added grade, or keep a moved one selected
            preferred_keys = [key for key in keys if key not in old_keys] + [grade.key for grade in selected_grades]
            self._select_row(next((keys.index(key) for key in preferred_keys if key in keys), 0))
        is_editable = not (attribute.is_derived or attribute.scores)
        self.ordered_checkbox.setChecked(attribute.ordered)
        for widget in (self.ordered_checkbox, self.add_button, self.remove_button):
            widget.setVisible(is_editable)
        for button in (self.move_up_button, self.move_down_button, self.reverse_button):
            button.setVisible(is_editable and attribute.ordered)
        self.merge_button.setVisible(attribute.scores is None)
        self.split_button.setVisible(attribute.merges is not None)
        self._update_controls()

    def _select_row(self, row_index: int) -> None:
        flags = QItemSelectionModel.SelectionFlag
        index = self.table.model().index(row_index, 0)
        self.table.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)

    def _get_selected_rows(self) -> list[int]:
        return sorted(index.row() for index in self.table.selectionModel().selectedRows())

    def _get_selected_grades(self) -> list[Grade]:
        return [self._counts.attribute.grades[row] for row in self._get_selected_rows()] if self._counts else []

    def _update_controls(self) -> None:
        if self._counts is None:
            return
        row_indices, grades = self._get_selected_rows(), self._counts.attribute.grades
        row_index = row_indices[0] if len(row_indices) == 1 else -1
        for widget in (self.remove_button, self.example_button):
            widget.setEnabled(row_index >= 0)
        self.move_up_button.setEnabled(row_index > 0)
        self.move_down_button.setEnabled(0 <= row_index < len(grades) - 1)
        self.merge_button.setEnabled(len(row_indices) > 1)
        self.split_button.setEnabled(row_index >= 0 and len(grades[row_index].members) > 1)
        self.thumbnail.show_picture(grades[row_index].picture if row_index >= 0 else "")
        self._best_picture_action.setEnabled(row_index >= 0 and bool(self._counts.best_pictures[row_index]))
        self._remove_picture_action.setEnabled(row_index >= 0 and bool(grades[row_index].picture))

    def _change_attribute(self, operation: Callable[..., object], *args: object, **fields: str) -> None:
        if self._counts:
            self._page.apply_operation(operation, self._counts.attribute.key, *args, **fields)

    def _change_grade(self, operation: Callable[..., object], *args: object, **fields: str) -> None:
        for grade in self._get_selected_grades()[:1]:
            self._change_attribute(operation, grade.key, *args, **fields)

    def _edit_grade(self, **fields: str) -> None:
        self._change_grade(scales.edit_grade, **fields)

    def _remove_grade(self) -> None:
        """Remove the selected grade; if it has answers, first prompt for their successor grade."""
        if self._counts is None or not self._counts.answer_counts[self._get_selected_rows()[0]]:
            self._change_grade(scales.remove_grade)
            return
        self.successor_menu.clear()
        remove = partial(self._change_grade, scales.remove_grade)
        for successor in self._counts.attribute.grades:
            if successor not in self._get_selected_grades():
                text = tr("Count its votes and samples as “{grade}”", grade=formats.escape_mnemonics(successor.name))
                self.successor_menu.addAction(text).triggered.connect(lambda _, key=successor.key: remove(key))
        self.successor_menu.addSeparator()
        self.successor_menu.addAction(tr("Do not count them"), lambda: remove())
        self.successor_menu.popup(self.remove_button.mapToGlobal(self.remove_button.rect().bottomLeft()))

    def _merge_grades(self) -> None:
        if self._counts:
            keys = [grade.key for grade in self._get_selected_grades()]
            job = self._page.apply_operation(scales.merge_grades, self._counts.attribute.key, keys)
            job.succeeded.connect(self._page.session.select_attribute)

    def _choose_picture(self) -> None:
        def store_picture(project: Project, attribute: int, key: int, path: Path) -> None:
            scales.set_example_picture(project, attribute, key, encode_picture_file(path))

        if path := dialogs.prompt_open_path(self, tr("Example picture"), {tr("Pictures"): PICTURE_SUFFIXES}):
            self._change_grade(store_picture, path)

    def _use_best_picture(self) -> None:
        if self._counts:
            self._edit_grade(picture=self._counts.best_pictures[self._get_selected_rows()[0]])
