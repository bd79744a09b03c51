"""The view that explains one prediction: votes by feature and grade, and similar samples."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QLineEdit

from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr
from gradestudio.services.thresholds.explanation import SampleExplanation, explain_sample, find_sample_key
from gradestudio.services.thresholds.state import ThresholdTuningState
from gradestudio.ui.core import formats
from gradestudio.ui.core.elision import elide_labels
from gradestudio.ui.core.session import SampleSelection
from gradestudio.ui.panels.thresholds.bar_delegate import CellBar, CellBarDelegate, fit_columns, fit_rows
from gradestudio.ui.panels.thresholds.base_view import ThresholdsView, get_training_colours
from gradestudio.ui.panels.thresholds.controller import ThresholdsController
from gradestudio.ui.panels.thresholds.headline import ThresholdsHeadlineWidget
from gradestudio.ui.panels.thresholds.votes_table import EpsilonVotesTable
from gradestudio.ui.widgets.basics import (
    create_button,
    create_card,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.splitter import PersistentSplitter
from gradestudio.ui.widgets.table import ExportableTableView, FieldTable, FieldTableModel, TableField


class ExplanationView(ThresholdsView):
    def __init__(self, controller: ThresholdsController, headline: ThresholdsHeadlineWidget) -> None:
        super().__init__(controller, headline)
        self.explanation: SampleExplanation | None = None
        self._state: ThresholdTuningState | None = None
        self._keys: Ints = np.zeros(0, dtype=np.int64)
        self._key = -1
        self._selection: SampleSelection | None = None
        self._ranked_grades: list[int] = []
        self.source_box = create_combo_box(tr("Which samples"))
        self.previous_button = create_button(tr("Previous"), partial(self._move_by, -1))
        self.next_button = create_button(tr("Next"), partial(self._move_by, 1))
        self.position_label = create_label(variant="muted")
        self.id_edit = QLineEdit(placeholderText=tr("Sample id"))
        self.id_edit.setMaximumWidth(180)
        self.id_edit.setAccessibleName(tr("Sample id"))
        self.show_sample_button = create_button(tr("Show the sample"), self._show_sample, "quiet")
        self.regrade_button = create_button(tr("Regrade"), self._request_regrade)
        self.votes_table = EpsilonVotesTable()
        self._confidence_model = FieldTableModel()
        self.confidence_table = ExportableTableView(tr("Confidence"), self._confidence_model)
        self.confidence_table.setItemDelegateForColumn(1, CellBarDelegate(self.confidence_table, self._get_bar))
        self.similar_table = FieldTable(tr("Most alike graded samples"))
        self.similar_table.setSelectionBehavior(FieldTable.SelectionBehavior.SelectRows)
        navigation_widgets = self.source_box, self.previous_button, self.next_button, self.position_label
        sample_widgets = create_label(tr("Sample")), self.id_edit, self.regrade_button, self.show_sample_button
        toolbar = create_row(*navigation_widgets, None, *sample_widgets)
        help_text = tr(
            "Each bar is the share of that grade's samples that lie within ε of this one. "
            "Features that are off or have no weight are left out."
        )
        heading = create_label(self.votes_table.accessibleName(), "heading")
        votes_card = create_card(heading, (self.votes_table, 1), create_label(help_text, "muted", word_wrap=True))
        similar_heading = create_label(self.similar_table.accessibleName(), "heading")
        details_card = create_card((self.confidence_table, 0), similar_heading, (self.similar_table, 1))
        self._results = PersistentSplitter("thresholds/why", (votes_card, 30), (details_card, 10), horizontal=True)
        policy = self._results.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._results.setSizePolicy(policy)
        create_column(toolbar, (self._results, 1), parent=self)
        self.source_box.activated.connect(lambda: self._list_samples(keep_sample=False))
        self.id_edit.returnPressed.connect(self._find_sample)
        self.similar_table.activated.connect(self._open_similar_sample)

    def show_state(self, state: ThresholdTuningState) -> None:
        self._state, selection = state, self.session.selection
        options = [(tr("All graded samples"), "all")]
        if len(state.get_misclassified_keys()):
            options.insert(0, (tr("Samples that get a wrong grade"), "wrong"))
        if len(selection.keys):
            options.append((tr("Selected samples"), "selected"))
        set_combo_options(self.source_box, options)
        # Showing the current sample in another tab selects it; that must not reset the position.
        is_newly_selected = selection is not self._selection and (selection.keys != self._key).any()
        self._selection = selection
        if is_newly_selected:
            self.source_box.setCurrentIndex(self.source_box.findData("selected"))
        is_in_project = self._key in self.session.snapshot.keys
        self._list_samples(keep_sample=is_in_project and not is_newly_selected)

    def _list_samples(self, keep_sample: bool) -> None:
        if state := self._state:
            source = self.source_box.currentData()
            if source == "selected":
                self._keys = self.session.selection.keys
            else:
                self._keys = state.get_misclassified_keys() if source == "wrong" else state.training.keys
            self._explain_sample(self._key if keep_sample else int(self._keys[0]))

    def _move_by(self, offset: int) -> None:
        indices = np.flatnonzero(self._keys == self._key)
        self._explain_sample(int(self._keys[(indices[0] + offset) % len(self._keys) if len(indices) else 0]))

    def _find_sample(self) -> None:
        snapshot, sample_id = self.session.snapshot, self.id_edit.text()
        self.controller.panel.start_job("find", lambda _: find_sample_key(snapshot, sample_id), self._explain_sample)

    def _open_similar_sample(self, index: QModelIndex) -> None:
        if self.explanation:
            self._explain_sample(int(self.explanation.similar_keys[index.row()]))

    def _explain_sample(self, key: int) -> None:
        self._key, indices = key, np.flatnonzero(self._keys == key)
        position_text = formats.format_count(indices[0] + 1) if len(indices) else formats.DASH
        total_text = formats.format_count(len(self._keys))
        self.position_label.setText(tr("{place} of {size}", place=position_text, size=total_text))
        if self._state:
            task = partial(explain_sample, self.session.snapshot, self._state, key)
            job = self.controller.panel.start_job("explain", task, self._show_explanation, tr("Why this grade?"))
            job.failed.connect(self._show_failure)

    def _show_failure(self, reason: str) -> None:
        """Hide the previous sample's results and show `reason` instead."""
        self.explanation = None
        self._results.hide()
        if self.is_active:
            self.controller.panel.banner.clear_message("explain")
            self.headline.set_text(reason, "")

    def _show_explanation(self, explanation: SampleExplanation) -> None:
        self.explanation, reasons, training = explanation, explanation.reasons, explanation.state.training
        names, fill_colours = training.attribute.grade_names, get_training_colours(training)
        self._results.show()
        self.id_edit.setText(explanation.id)
        self.votes_table.show_explanation(explanation)
        model, probabilities = explanation.state.model, reasons.probabilities
        self._ranked_grades = ranked_grades = sorted(model.precedence.tolist(), key=lambda grade: -probabilities[grade])
        is_uncalibrated = not explanation.state.has_weights
        tooltip = tr("The grade's share of the scores. It is no probability.") if is_uncalibrated else ""
        ranking_field = TableField(tr("Grade"), [names[grade] for grade in ranked_grades])
        confidences = TableField(tr("Confidence"), probabilities[ranked_grades], formats.format_proportion, tooltip)
        self._confidence_model.set_fields([ranking_field, confidences])
        fit_columns(self.confidence_table, 24)
        fit_rows(self.confidence_table, min(len(ranked_grades), 4))
        grades = training.data.y[reasons.similar_rows]
        grade_names = [names[grade] for grade in grades]
        grade_field = TableField(tr("Grade"), grade_names, get_colour=lambda row: fill_colours[grades[row]])
        match_field = TableField(
            tr("Matches"),
            reasons.match_counts,
            lambda count: f"{formats.format_count(count)} / {formats.format_count(len(model.active_features))}",
            tr("The features in use on which it votes for this sample"),
        )
        self.similar_table.set_fields([TableField(tr("Sample"), explanation.similar_ids), grade_field, match_field])
        if self.is_active:
            self.headline.set_text(*self._format_headline(explanation))

    def _format_headline(self, explanation: SampleExplanation) -> tuple[str, str]:
        reasons, training = explanation.reasons, explanation.state.training
        names = elide_labels(training.attribute.grade_names, self.fontMetrics(), 130)
        name = formats.elide_text(explanation.id, self, 130)
        predicted, rival = names[reasons.predicted_grade], names[reasons.rival_grade]
        if explanation.grade is None:
            lead = tr("Sample {id} gets “{given}”.", id=name, given=predicted)
        elif explanation.grade == reasons.predicted_grade:
            lead = tr("Sample {id} gets its own grade, “{given}”.", id=name, given=predicted)
        else:
            lead = tr("Sample {id} gets “{given}”, not its own “{own}”.", id=name, given=predicted, own=rival)
        if not reasons.votes[explanation.state.model.active_features].any():
            return lead, tr("No graded sample votes for it, so this grade is unsupported.")
        detail = []
        for grade, margins in (predicted, reasons.feature_margins), (rival, -reasons.feature_margins):
            if margins.max() > 0:
                feature = training.columns[int(margins.argmax())].name
                detail.append(tr("“{feature}” contributes most to “{grade}”.", feature=feature, grade=grade))
        if reasons.feature_margins.sum() <= 0:
            detail.append(
                tr("In sum they do not favour “{grade}”: its learned bias decides.", grade=predicted)
                if explanation.state.has_weights
                else tr("The scores tie, so the larger grade wins.")
            )
        return lead, " ".join(detail)

    def _get_bar(self, row: int, column: int) -> CellBar | None:
        if not self.explanation:
            return None
        grade, colours = self._ranked_grades[row], get_training_colours(self.explanation.state.training)
        return 0, self.explanation.reasons.probabilities[grade], colours[grade]

    def _show_sample(self) -> None:
        self._send_request(self.session.show_samples)

    def _request_regrade(self) -> None:
        self._send_request(self.session.request_regrading)

    def _send_request(self, request: Callable[[Ints, str], None]) -> None:
        if self.explanation:
            request(np.array([self.explanation.key]), tr("Why this grade?"))
