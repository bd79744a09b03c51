"""The editor of one feature's ε: band plot, accuracy curve, text field and live metrics."""

from functools import partial

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit, QSizePolicy

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr, trn
from gradestudio.services.thresholds import edits
from gradestudio.services.thresholds.state import ThresholdTuningState
from gradestudio.services.thresholds.sweep import (
    ActiveFeature,
    build_active_feature,
    compute_accuracy_curve,
    estimate_accuracy,
    replace_epsilon,
)
from gradestudio.services.training.fitting import TrainingData
from gradestudio.ui.core import formats
from gradestudio.ui.panels.thresholds.accuracy_plot import EpsilonAccuracyPlot
from gradestudio.ui.panels.thresholds.bands_plot import EpsilonBandsPlot
from gradestudio.ui.panels.thresholds.base_view import format_epsilon_range
from gradestudio.ui.panels.thresholds.controller import ThresholdsController
from gradestudio.ui.widgets.basics import (
    create_button,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)


class EpsilonEditorWidget(QFrame):
    confusion_changed = Signal(object)
    """Emitted with the confusion matrix for the displayed ε."""

    def __init__(self, controller: ThresholdsController) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._controller, self._panel = controller, controller.panel
        self.active_feature: ActiveFeature | None = None
        self._requested_feature: tuple[ThresholdTuningState, int] | None = None
        self._committed_epsilon: Floats = np.zeros(0)
        self.drag_value: float | None = None
        """The ε under the pointer during a drag; it is saved on release."""
        self._is_update_pending = False
        self.name_label, self.unit_label = create_label(variant="heading"), create_label(variant="muted")
        self.name_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.grade_box = create_combo_box(tr("The grade whose ε to move"))
        self.grade_box.setMaximumWidth(160)
        self.epsilon_edit = QLineEdit()
        self.epsilon_edit.setAccessibleName(tr("ε, in the feature's units"))
        self.epsilon_edit.setFixedWidth(112)
        self.lock_checkbox = QCheckBox(tr("Lock"))
        self.lock_checkbox.setToolTip(tr("Keep this feature's ε through dragging, tuning and resetting"))
        self.reset_button = create_button(tr("Reset"), self._reset_feature, "quiet")
        self.reset_button.setToolTip(tr("Leave this feature's ε to the program again"))
        self.bands_plot, self.accuracy_plot = EpsilonBandsPlot(), EpsilonAccuracyPlot()
        self.accuracy_title = create_label(self.accuracy_plot.accessibleName(), "heading")
        self.note_label = create_label(variant="muted", word_wrap=True)
        self.note_label.setMinimumHeight(2 * self.fontMetrics().height() + 2)
        input_row = create_row(self.grade_box, create_label("ε ="), self.epsilon_edit, self.unit_label, spacing=6)
        toolbar = create_row((self.name_label, 1), input_row, self.lock_checkbox, self.reset_button, spacing=10)
        items = toolbar, (self.bands_plot, 5), self.accuracy_title, (self.accuracy_plot, 2), self.note_label
        create_column(*items, parent=self, spacing=4).setContentsMargins(12, 10, 12, 6)
        for canvas in self.bands_plot, self.accuracy_plot:
            canvas.value_changed.connect(self._set_drag_value)
            canvas.drag_finished.connect(self._commit_drag)
            canvas.drag_cancelled.connect(partial(self._set_drag_value, None))
        self.bands_plot.grade_selected.connect(self._select_grade)
        self.grade_box.currentIndexChanged.connect(self._on_grade_changed)
        self.epsilon_edit.editingFinished.connect(self._commit_typed_value)
        self.lock_checkbox.clicked.connect(self._set_locked)

    def show_feature(self, state: ThresholdTuningState, feature: int) -> None:
        if self.drag_value is None:
            self._cancel_recompute()
        if self._requested_feature != (state, feature) or self.active_feature is None:
            self._requested_feature = state, feature
            self._panel.start_job("feature", partial(build_active_feature, state, feature), self._set_active_feature)
        elif (self.active_feature.state, self.active_feature.feature_index) == self._requested_feature:
            self._set_active_feature(self.active_feature)

    def is_showing(self, training: TrainingData) -> bool:
        return self.active_feature is not None and self.active_feature.state.training is training

    @property
    def epsilon(self) -> Floats:
        """The displayed ε by grade, including a drag in progress."""
        if self.drag_value is None:
            return self._committed_epsilon
        return replace_epsilon(self._committed_epsilon, self.grade_box.currentData(), self.drag_value)

    def _set_active_feature(self, active_feature: ActiveFeature) -> None:
        previous, training = self.active_feature, active_feature.state.training
        is_same_index = previous is not None and previous.feature_index == active_feature.feature_index
        is_new_feature = not (is_same_index and self.is_showing(training))
        self.active_feature = active_feature
        if is_new_feature:
            self.drag_value = None
            self.bands_plot.is_dragging = self.accuracy_plot.is_dragging = False
            self.epsilon_edit.setModified(False)
            self.accuracy_plot.show_points({})
        # While a newer value is being saved, the band must not revert to the old one.
        if is_new_feature or self._controller.is_up_to_date:
            self._committed_epsilon = active_feature.state.model.epsilon[active_feature.feature_index]
            self.accuracy_plot.show_accuracy(estimate_accuracy(active_feature.state.confusion).value)
        names = training.attribute.grade_names
        grades = [(names[index], index) for index in np.flatnonzero(training.data.grade_counts).tolist()]
        set_combo_options(self.grade_box, [(tr("All grades"), None), *grades])
        self._show_controls(active_feature)
        self._redraw_epsilon()
        if active_feature is not previous:
            self._compute_accuracy_curve(active_feature)
        if self.drag_value is not None:
            self._recompute_confusion()

    def _show_controls(self, active_feature: ActiveFeature) -> None:
        tuning, feature, has_epsilon = self._controller.tuning, active_feature.column, active_feature.sweep is not None
        is_locked = feature.key in tuning.locked_features
        is_adjustable = has_epsilon and not is_locked
        self.name_label.setText(feature.name)
        self.unit_label.setText(formats.elide_text(feature.unit, self, 60))
        self.lock_checkbox.setChecked(is_locked)
        self.lock_checkbox.setEnabled(has_epsilon or is_locked)
        self.grade_box.setEnabled(has_epsilon)
        self.epsilon_edit.setEnabled(is_adjustable)
        self.reset_button.setEnabled(is_adjustable and edits.has_epsilon(edits.get_override(tuning, feature)))
        self.accuracy_title.setVisible(has_epsilon)
        self.accuracy_plot.setVisible(has_epsilon)
        for canvas in self.bands_plot, self.accuracy_plot:
            canvas.is_adjustable = is_adjustable
            if has_epsilon:
                canvas.limits = active_feature.limits
        self.note_label.setText(_format_note(active_feature, is_locked))

    def _redraw_epsilon(self) -> None:
        if not (active_feature := self.active_feature):
            return
        epsilon, grade = self.epsilon, self.grade_box.currentData()
        selected_epsilon = epsilon[active_feature.state.model.precedence if grade is None else [grade]]
        has_common_epsilon = bool(selected_epsilon.min() == selected_epsilon.max())
        value = float(selected_epsilon[0] if has_common_epsilon else selected_epsilon.mean())
        self.bands_plot.value = self.accuracy_plot.value = value
        self.accuracy_plot.has_common_epsilon = has_common_epsilon
        self.bands_plot.show_epsilon(active_feature, grade, epsilon)
        self.accuracy_plot.update()
        if not self.epsilon_edit.isModified():
            has_epsilon = active_feature.sweep is not None
            text = formats.format_measurement(value, 6) if has_epsilon and has_common_epsilon else ""
            self.epsilon_edit.setText(text)
            placeholder = format_epsilon_range(selected_epsilon) if has_epsilon else formats.DASH
            self.epsilon_edit.setPlaceholderText(placeholder)

    def _compute_accuracy_curve(self, active_feature: ActiveFeature) -> None:
        task = partial(compute_accuracy_curve, active_feature, self.grade_box.currentData())
        job = self._panel.start_job("curve", task, self.accuracy_plot.show_points)
        if not self.accuracy_plot.points:
            job.partial_result_ready.connect(self.accuracy_plot.show_points)

    def _select_grade(self, grade: int | None) -> None:
        self._commit_drag()
        self.grade_box.setCurrentIndex(max(0, self.grade_box.findData(grade)))

    def _on_grade_changed(self) -> None:
        if self.active_feature:
            self.accuracy_plot.show_points({})
            self._redraw_epsilon()
            self._compute_accuracy_curve(self.active_feature)

    def _set_drag_value(self, value: float | None) -> None:
        if value != self.drag_value:
            self.drag_value = value
            self._redraw_epsilon()
            self._recompute_confusion()

    def _recompute_confusion(self) -> None:
        """Recompute the confusion matrix for the displayed ε.

        A large table uses one background job at a time, followed by another for the latest value.
        """
        if not (self.active_feature and (sweep := self.active_feature.sweep)):
            return
        epsilon = self.epsilon
        self._is_update_pending = self._panel.jobs.is_running((self._panel, "confusion"))
        if self.active_feature.is_synchronous:
            self._show_confusion(sweep.compute_confusion_matrix(epsilon))
        elif not self._is_update_pending:
            self._panel.start_job("confusion", lambda _: sweep.compute_confusion_matrix(epsilon), self._on_job_finished)

    def _on_job_finished(self, confusion: Ints) -> None:
        self._show_confusion(confusion)
        if self._is_update_pending:
            self._recompute_confusion()

    def _cancel_recompute(self) -> None:
        self._is_update_pending = False
        self._panel.jobs.discard_read((self._panel, "confusion"))

    def _show_confusion(self, confusion: Ints) -> None:
        self.accuracy_plot.show_accuracy(estimate_accuracy(confusion).value)
        self.confusion_changed.emit(confusion)

    def _commit_drag(self) -> None:
        if self.active_feature and (value := self.drag_value) is not None:
            self._committed_epsilon, self.drag_value = self.epsilon, None
            grade, grades = self.grade_box.currentData(), self.active_feature.state.training.attribute.grades
            key = None if grade is None else grades[grade].key
            self._controller.apply_edit(edits.set_epsilon(self.active_feature.column, key, value))

    def _commit_typed_value(self) -> None:
        if not self.epsilon_edit.isModified():
            return
        self.epsilon_edit.setModified(False)
        try:
            self._set_drag_value(edits.parse_epsilon(self.epsilon_edit.text()))
        except UserError as error:
            self._panel.banner.show_error(str(error), "change")
            self._redraw_epsilon()
        self._commit_drag()

    def _set_locked(self, is_locked: bool) -> None:
        if active_feature := self.active_feature:
            keys = (grade.key for grade in active_feature.state.training.attribute.grades)
            epsilon_by_grade = dict(zip(keys, self.epsilon.tolist(), strict=True))
            column = active_feature.column
            edit = edits.lock_feature(column, epsilon_by_grade) if is_locked else edits.unlock_feature(column)
            self._controller.apply_edit(edit)

    def _reset_feature(self) -> None:
        if self.active_feature:
            self._controller.apply_edit(edits.reset_feature(self.active_feature.column))


def _format_note(active_feature: ActiveFeature, is_locked: bool) -> str:
    """Return the note that explains the status of `active_feature`."""
    state, distribution = active_feature.state, active_feature.distribution
    missing_count, outlier_count = int(distribution.missing.sum()), int((distribution.below + distribution.above).sum())
    if missing_count == len(state.predicted):
        return tr("No graded sample has a value of this feature, so it cannot vote.")
    if not state.training.data.varies[active_feature.feature_index]:
        return tr("This feature is the same in all graded samples, so it cannot tell them apart.")
    if not state.is_enabled[active_feature.feature_index]:
        return tr("This feature is switched off. Tick it in the list to let it vote.")
    if active_feature.sweep is None:
        return tr("A category has no ε: a sample votes for those of the same level.")
    notes = [tr("Locked.") if is_locked else tr("Drag a band, or type ε.")]
    if state.has_weights and not is_locked:
        notes.append(
            tr("The weights are learned anew when you let go.")
            if state.model.feature_weights[active_feature.feature_index]
            else tr("This feature has no weight now, so nothing changes until you let go.")
        )
    if singleton_count := int(np.count_nonzero(state.model.references.sizes[active_feature.feature_index] == 1)):
        notes.append(
            trn(
                "{n} grade has a single value, and starts from the others' ε.",
                "{n} grades have a single value, and start from the others' ε.",
                singleton_count,
            )
        )
    if missing_count:
        notes.append(trn("{n} value is missing.", "{n} values are missing.", missing_count))
    if outlier_count:
        notes.append(trn("{n} value lies outside the plot.", "{n} values lie outside the plot.", outlier_count))
    return " ".join(notes)
