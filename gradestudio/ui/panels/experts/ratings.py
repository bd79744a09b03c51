"""The Ratings view: the experts with their current and estimated ("earned") ratings."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QTableView

from gradestudio.core.i18n import tr
from gradestudio.project import Expert
from gradestudio.project.operations import experts
from gradestudio.project.operations.experts import rename_expert, set_rating
from gradestudio.services.experts.ratings import ExpertProfile, PanelRatings, compute_panel_ratings
from gradestudio.services.experts.ratings_text import build_expert_fields, format_summary
from gradestudio.services.parsing import parse_number
from gradestudio.services.rounds.qualification import Qualifications, compute_qualifications, describe_qualifications
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.experts.profile import ExpertProfileWidget
from gradestudio.ui.panels.experts.scoped_view import ScopedView
from gradestudio.ui.widgets.basics import create_button, create_card, create_column, create_label, create_row
from gradestudio.ui.widgets.table import FieldTable, TableField


class RatingsView(ScopedView):
    manual_page = "experts"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._panel_ratings: PanelRatings | None = None
        self._order: list[int] = []
        """The expert index of each table row."""
        self._selected_key = 0
        self._qualifications: Qualifications = {}
        self._displayed_profile: tuple[PanelRatings, int] | None = None
        self.summary_label = create_label(variant="lead", word_wrap=True)
        self.adopt_button = create_button(tr("Use the suggested ratings"), self._adopt_ratings, "primary")
        self.table = FieldTable(tr("Experts"))
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.selectionModel().currentRowChanged.connect(lambda index: self._select_row(index.row()))
        header = self.table.horizontalHeader()
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(self._show_table)
        self.table.add_action(tr("Sort by this column"), self._sort_by_current_column)
        self.name_edit = QLineEdit(placeholderText=tr("A new expert's name"), maxLength=200)
        self.name_edit.setAccessibleName(self.name_edit.placeholderText())
        self.name_edit.returnPressed.connect(self._add_expert)
        self.add_button = create_button(tr("Add"), self._add_expert)
        self.remove_button = create_button(tr("Remove the expert"), self._remove_expert)
        self.profile = ExpertProfileWidget()
        self.profile.matrix.cell_activated.connect(self._show_samples)
        self._profile_card = create_card(self.profile)

        hint = tr("Double-click a name or a rating to change it. A rating of 0 leaves the expert out.")
        actions = create_row((self.name_edit, 1), self.add_button, None, self.remove_button)
        table_card = create_card((self.table, 1), create_label(hint, "muted", True), actions)
        cards = create_row((table_card, 3), (self._profile_card, 2), spacing=10)
        create_column(create_row((self.summary_label, 1), self.adopt_button), (cards, 1), parent=self.body, spacing=10)

    def refresh_view(self) -> None:
        attribute = self.session.attribute
        if attribute is None:
            return
        self.adopt_button.setEnabled(False)
        project, full_snapshot = self.session.project, self.session.snapshot
        self.start_scoped_job(
            "ratings",
            lambda snapshot, context: (
                compute_panel_ratings(snapshot, attribute, context),
                compute_qualifications(project, full_snapshot),
            ),
            lambda result: self._show_ratings(*result),
            tr("Rating the experts"),
        )

    def _show_ratings(self, panel_ratings: PanelRatings, qualifications: Qualifications) -> None:
        self._panel_ratings, self._qualifications = panel_ratings, qualifications
        panel_experts = panel_ratings.snapshot.experts
        self.summary_label.setText(format_summary(panel_ratings))
        self.adopt_button.setVisible(any(estimate.rating.defined for estimate in panel_ratings.estimates))
        self.adopt_button.setEnabled(bool(panel_ratings.get_changed_ratings()))
        self.remove_button.setEnabled(bool(panel_experts))
        self._profile_card.setVisible(bool(panel_experts))
        self._show_table()

    def _show_table(self) -> None:
        if (panel_ratings := self._panel_ratings) is None:
            return
        panel_experts, header = panel_ratings.snapshot.experts, self.table.horizontalHeader()
        self._order = list(range(len(panel_experts)))
        fields = self._build_fields(panel_ratings)
        if 0 <= (sort_column := header.sortIndicatorSection()) < len(fields):
            is_descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            self._order = _sort_rows(fields[sort_column], is_descending)
            fields = self._build_fields(panel_ratings)
        self.table.set_fields(fields)
        keys = [panel_experts[index].key for index in self._order]
        if keys:
            row_index = keys.index(self._selected_key) if self._selected_key in keys else 0
            current = self.table.currentIndex()
            if current.row() != row_index:
                self.table.setCurrentIndex(self.table.model().index(row_index, max(current.column(), 0)))
            self._select_row(row_index)

    def _build_fields(self, panel_ratings: PanelRatings) -> list[TableField]:
        panel_experts = [panel_ratings.snapshot.experts[index] for index in self._order]

        def rename_row(row: int, name: str) -> None:
            self.apply_operation(rename_expert, panel_experts[row].key, name)

        names, votes, ratings, *other_fields = build_expert_fields(panel_ratings, self._order)
        attribute_keys = panel_ratings.attribute.source_keys or (panel_ratings.attribute.key,)
        if statuses := describe_qualifications(self._qualifications, attribute_keys):
            other_fields.insert(0, TableField(tr("Qualification"), [statuses[expert.key] for expert in panel_experts]))
        return [
            replace(names, on_edit=rename_row),
            votes,
            replace(ratings, on_edit=lambda row, text: self._set_rating(panel_experts[row], text)),
            *other_fields,
        ]

    def _sort_by_current_column(self) -> None:
        header, sort_column = self.table.horizontalHeader(), self.table.currentIndex().column()
        current_sort = header.sortIndicatorSection(), header.sortIndicatorOrder()
        is_ascending = current_sort == (sort_column, Qt.SortOrder.AscendingOrder)
        order = Qt.SortOrder.DescendingOrder if is_ascending else Qt.SortOrder.AscendingOrder
        header.setSortIndicator(sort_column, order)

    def _select_row(self, row_index: int) -> None:
        if (panel_ratings := self._panel_ratings) is None or row_index < 0:
            return
        index = self._order[row_index]
        self._selected_key = panel_ratings.snapshot.experts[index].key

        def on_result(profile: ExpertProfile) -> None:
            self._displayed_profile = panel_ratings, index
            self.profile.show_expert(panel_ratings, index, profile)

        self.start_job("profile", lambda context: panel_ratings.build_profile(index), on_result)

    def _show_samples(self, comparison_grade: int, grade: int) -> None:
        if self._displayed_profile is None:
            return
        panel_ratings, index = self._displayed_profile
        names, expert = panel_ratings.attribute.grade_names, panel_ratings.snapshot.experts[index].name
        description = tr(
            "{expert} graded {true} as {given}", expert=expert, true=names[comparison_grade], given=names[grade]
        )
        if len(keys := panel_ratings.find_cell_samples(index, comparison_grade, grade)):
            self.session.show_samples(keys, description)

    def _set_rating(self, expert: Expert, text: str) -> None:
        self.apply_operation(lambda project: set_rating(project, expert.key, parse_number(text)))

    def _adopt_ratings(self) -> None:
        if self._panel_ratings:
            self.apply_operation(experts.adopt_ratings, self._panel_ratings.get_changed_ratings())

    def _add_expert(self) -> None:
        self.apply_operation(experts.add_expert, self.name_edit.text()).succeeded.connect(self.name_edit.clear)

    def _remove_expert(self) -> None:
        if expert := self.session.snapshot.find_record(Expert, self._selected_key):
            message = tr("{name} and their votes are removed. Undo brings them back.", name=expert.name)
            job = self.apply_operation(experts.remove_expert, expert.key)
            job.succeeded.connect(lambda: self.banner.show_info(message, "change"))


def _sort_rows(field: TableField, is_descending: bool) -> list[int]:
    """Return the row indices sorted by `field`, with NaN last in either direction."""
    values = [value.casefold() if isinstance(value, str) else value for value in field.values]
    missing_rows = [row for row, value in enumerate(values) if isinstance(value, float) and np.isnan(value)]
    rows = sorted(set(range(len(values))) - set(missing_rows))
    return sorted(rows, key=values.__getitem__, reverse=is_descending) + missing_rows
