"""The main tuning view: the feature table, the ε editor and the confusion matrix."""

from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr
from gradestudio.services.thresholds import edits
from gradestudio.services.thresholds.state import ThresholdTuningState
from gradestudio.services.thresholds.sweep import estimate_accuracy, find_largest_confusion
from gradestudio.services.training import runs
from gradestudio.ui.core import formats
from gradestudio.ui.panels.thresholds.base_view import ThresholdsView
from gradestudio.ui.panels.thresholds.confusion_widget import ConfusionPurityWidget
from gradestudio.ui.panels.thresholds.controller import ThresholdsController
from gradestudio.ui.panels.thresholds.epsilon_editor import EpsilonEditorWidget
from gradestudio.ui.panels.thresholds.feature_table import EpsilonFeatureTable
from gradestudio.ui.panels.thresholds.headline import ThresholdsHeadlineWidget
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


class TuneView(ThresholdsView):
    def __init__(self, controller: ThresholdsController, headline: ThresholdsHeadlineWidget) -> None:
        super().__init__(controller, headline)
        self._state: ThresholdTuningState | None = None
        self.feature_table = EpsilonFeatureTable(controller)
        self.formula_box = create_combo_box(tr("Starting ε"))
        self.formula_box.setMinimumWidth(120)
        self.formula_box.setMaximumWidth(1000)
        warning = tr("Sorting the table would change these thresholds, and so the model.")
        self.warning_label = create_label(warning, "muted", word_wrap=True)
        self.tune_all_button = create_button(tr("Tune all ε"), self._tune_all)
        self.tune_all_button.setToolTip(tr("Search for better values of every ε that is not locked"))
        self.reset_all_button = create_button(tr("Reset all"), lambda: controller.apply_edit(edits.reset_all()))
        self.reset_all_button.setToolTip(tr("Switch all features on, and reset every ε that is not locked"))
        features_card = create_card(
            (self.feature_table, 1),
            create_label(self.formula_box.accessibleName(), "heading"),
            self.formula_box,
            self.warning_label,
            create_row((self.tune_all_button, 1), self.reset_all_button),
        )
        self.editor, self.confusion_widget = EpsilonEditorWidget(controller), ConfusionPurityWidget(controller)
        panes = (features_card, 30), (self.editor, 60), (self.confusion_widget, 40)
        create_column(PersistentSplitter("thresholds/tune", *panes, horizontal=True), parent=self)
        self.feature_table.feature_selected.connect(self._show_feature)
        self.editor.confusion_changed.connect(self._on_confusion_changed)
        self.formula_box.activated.connect(
            lambda: controller.try_edit(edits.select_formula(self.formula_box.currentData()))
        )

    def show_state(self, state: ThresholdTuningState) -> None:
        self._state, formula_setting = state, edits.get_formula_setting(state.config.model)
        set_combo_options(self.formula_box, [(text(), name) for name, text in formula_setting.choices.items()])
        self.formula_box.setCurrentIndex(self.formula_box.findData(state.rule.thresholds))
        self.warning_label.setVisible(state.rule.thresholds == "consecutive")
        tuning = self.controller.tuning
        self.reset_all_button.setEnabled(edits.reset_all().apply(tuning) != tuning)
        self.feature_table.show_state(state)
        self.confusion_widget.show_state(state)
        self._update_headline(state, state.confusion)
        self._show_feature()

    def _show_feature(self) -> None:
        if self._state and self.feature_table.feature_index >= 0:
            self.editor.show_feature(self._state, self.feature_table.feature_index)

    def _on_confusion_changed(self, confusion: Ints) -> None:
        state = self._state
        if state and self.is_active and self.editor.is_showing(state.training):
            has_unsaved_value = self.editor.drag_value is not None or not self.controller.is_up_to_date
            self.headline.show_confusion(confusion, has_unsaved_value or runs.is_manually_tuned(state.config))
            self.confusion_widget.show_confusion(confusion)
            self._update_headline(state, confusion)

    def _update_headline(self, state: ThresholdTuningState, confusion: Ints) -> None:
        lead = tr(
            "In training, {right} of {size} samples get their own grade with these ε.",
            right=formats.format_count(confusion.trace()),
            size=formats.format_count(int(confusion.sum())),
        )
        detail = [tr("A graded sample votes for those whose value lies within ε of its own.")]
        if error := find_largest_confusion(confusion):
            actual, predicted = (formats.elide_text(state.training.attribute.grades[i].name, self, 140) for i in error)
            placeholders = {"true": actual, "given": predicted, "count": formats.format_count(confusion[error])}
            detail.append(tr("The commonest error is “{true}” predicted as “{given}” ({count}).", **placeholders))
        self.headline.set_text(lead, " ".join(detail))

    def _tune_all(self) -> None:
        def show_result(tuned_state: ThresholdTuningState) -> None:
            accuracy_after = estimate_accuracy(tuned_state.confusion).value
            message = tr(
                "Tuning took the leave-one-out accuracy from {before} to {after}. "
                "Cross-validate to see whether that holds.",
                before=formats.format_proportion(accuracy_before),
                after=formats.format_proportion(accuracy_after),
            )
            if accuracy_after < accuracy_before:
                message += " " + (
                    tr("It seeks the best confidences, which can cost a few hits.")
                    if tuned_state.has_weights
                    else tr("It starts from the formula, and counts doubtful samples for less.")
                )
            self.controller.panel.banner.show_info(message, "undo")

        if self._state:
            accuracy_before = estimate_accuracy(self._state.confusion).value
            self.controller.try_edit(edits.tune_all(), show_result)
