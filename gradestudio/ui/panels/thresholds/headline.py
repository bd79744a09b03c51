"""The headline of the Thresholds tab, with the leave-one-out and the cross-validated accuracy."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr
from gradestudio.methods.intervals import Estimate
from gradestudio.project.records.training import TrainingConfig, TrainingRun
from gradestudio.services.formatting import format_sample_size
from gradestudio.services.thresholds import validation
from gradestudio.services.thresholds.sweep import estimate_accuracy
from gradestudio.services.training import runs
from gradestudio.ui.core import formats
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.widgets.basics import create_button, create_column, create_label, create_row
from gradestudio.ui.widgets.tile import MetricTile


class AccuracyTile(MetricTile):
    """A tile that shows an accuracy with its confidence interval and sample size."""

    def __init__(self, *extra_widgets: QWidget) -> None:
        super().__init__(*extra_widgets)
        self.title_label.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(236)

    def show_estimate(self, estimate: Estimate, note: str = "", is_size_effective: bool = False) -> None:
        interval_text = f"{formats.format_proportion(estimate.low)}–{formats.format_proportion(estimate.high)}"
        size_text = format_sample_size(estimate.n, is_size_effective)
        self.value_label.setText(formats.format_proportion(estimate.value))
        lines = (f"{interval_text}, {size_text}", note) if note else (interval_text, size_text)
        self.interval_label.setText("\n".join(lines))
        self.setAccessibleName(f"{self.title_label.text()}: {self.value_label.text()}")


class CrossValidationTile(AccuracyTile):
    """Shows the cross-validated accuracy, and a button that saves its run.

    Without a saved run, the accuracy is computed unasked if that is quick.
    """

    def __init__(self, panel: Panel) -> None:
        self.start_button = create_button(tr("Cross-validate"), self._start_validation)
        super().__init__(self.start_button)
        self._panel, self._session = panel, panel.session
        self._config: TrainingConfig | None = None
        self._displayed_runs: list[TrainingRun] = []
        self._quick_request: tuple[int, TrainingConfig] | None = None
        """The data revision and config of the latest unsaved cross-validation."""
        self._quick_estimate: Estimate | None = None
        panel.jobs.busy_changed.connect(self._update_button_text)

    def show_config(self, config: TrainingConfig) -> None:
        self._config, has_overrides = config, runs.is_manually_tuned(config)
        tooltip = tr("Every ε and weight is learned anew in each fold, from the other folds alone.")
        if has_overrides:
            self.title_label.setText(tr("Cross-validated, without your values"))
            tooltip += "\n" + tr(
                "You saw all samples when you set your values, so with them even this is "
                "optimistic. Only new samples can test them."
            )
        else:
            self.title_label.setText(tr("Cross-validated accuracy"))
        self.setToolTip(formats.escape_html(tooltip))
        snapshot, configs = self._session.snapshot, validation.list_configs_to_validate(config)
        current_runs = [run for variant in configs if (run := validation.find_current_run(snapshot, variant))]
        if len(current_runs) < len(configs):
            self._displayed_runs = []
            self._panel.jobs.discard_read((self._panel, "accuracy"))
            self._request_quick_estimate(configs[0])
            self._show_unsaved_state()
        elif current_runs != self._displayed_runs:
            self._displayed_runs, project = current_runs, self._session.project
            self._panel.start_job(
                "accuracy",
                lambda context: [validation.load_run_accuracy(project, run) for run in current_runs],
                self._show_estimates,
            )

    def _request_quick_estimate(self, config: TrainingConfig) -> None:
        snapshot = self._session.snapshot
        if (request := (snapshot.revision, config)) != self._quick_request:
            self._quick_request, self._quick_estimate = request, None
            task = partial(validation.compute_quick_accuracy, snapshot, config)
            self._panel.start_job("quick accuracy", task, self._on_quick_estimate)

    def _on_quick_estimate(self, estimate: Estimate | None) -> None:
        self._quick_estimate = estimate
        if not self._displayed_runs:
            self._show_unsaved_state()

    def _show_unsaved_state(self) -> None:
        self._set_visible_parts(has_estimate=self._quick_estimate is not None, has_button=True)
        if self._quick_estimate:
            self.show_estimate(self._quick_estimate, is_size_effective=True)
        self._update_button_text()

    def _show_estimates(self, estimates: list[Estimate]) -> None:
        unbiased_estimate, *override_estimates = estimates
        notes = (
            tr("With them {share}, optimistic", share=formats.format_proportion(estimate.value))
            for estimate in override_estimates
        )
        self.show_estimate(unbiased_estimate, next(notes, ""), is_size_effective=True)
        self._set_visible_parts(has_estimate=True, has_button=False)

    def _set_visible_parts(self, has_estimate: bool, has_button: bool) -> None:
        self.start_button.setVisible(has_button)
        self.value_label.setVisible(has_estimate)
        self.interval_label.setVisible(has_estimate)
        if not has_estimate:
            self.setAccessibleName(self.title_label.text())

    def _start_validation(self) -> None:
        def save_runs(unsaved_runs: list[runs.UnsavedRun]) -> None:
            for unsaved_run in unsaved_runs:
                self._panel.apply_operation(runs.save_run, unsaved_run)

        if self._config:
            task = partial(validation.cross_validate_tuning, self._session.snapshot, self._config)
            self._panel.start_job("validation", task, save_runs, tr("Cross-validating"))

    def _update_button_text(self) -> None:
        is_running = self._panel.jobs.is_running((self._panel, "validation"))
        idle_text = tr("Keep as a run") if self._quick_estimate else tr("Cross-validate")
        self.start_button.setText(tr("Cross-validating…") if is_running else idle_text)


class ThresholdsHeadlineWidget(QWidget):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self.lead_label = create_label(variant="lead", word_wrap=True)
        self.detail_label = create_label(variant="muted", word_wrap=True)
        self.leave_one_out_tile, self.cross_validation_tile = AccuracyTile(), CrossValidationTile(panel)
        tooltip = tr(
            "Each sample is graded by the votes of all the others. It is optimistic: ε and "
            "the weights were chosen on all samples, and copies of a sample still vote."
        )
        self.leave_one_out_tile.setToolTip(formats.escape_html(tooltip))
        text_widget = QWidget()
        create_column(None, self.lead_label, self.detail_label, None, parent=text_widget, spacing=2)
        create_row((text_widget, 1), self.leave_one_out_tile, self.cross_validation_tile, parent=self, spacing=10)
        # Text that changes during a drag must not shift the plots under the pointer.
        text_widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFixedHeight(round(5.2 * self.fontMetrics().height()))

    def set_text(self, lead: str, detail: str) -> None:
        self.lead_label.setText(lead)
        self.detail_label.setText(detail)

    def show_confusion(self, confusion: Ints, has_overrides: bool) -> None:
        title = tr("Tuned by hand, optimistic") if has_overrides else tr("Leave-one-out, optimistic")
        self.leave_one_out_tile.title_label.setText(title)
        self.leave_one_out_tile.show_estimate(estimate_accuracy(confusion))
