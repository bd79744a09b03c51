"""Form that configures a comparison, shows its estimated runtime, and starts or stops it."""

from copy import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.training import ComparisonConfig, TrainingConfig
from gradestudio.services.comparison import plan
from gradestudio.services.comparison.plan import ComparisonRunner, RunFailure, RuntimeEstimate, compute_config_key
from gradestudio.services.training import runs
from gradestudio.services.training.duration import describe_duration
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.panels.comparison.config_list import ConfigListWidget
from gradestudio.ui.panels.comparison.validation_form import ValidationForm
from gradestudio.ui.widgets.basics import create_button, create_column, create_label


class ComparisonSetupForm(QWidget):
    changed = Signal()

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel, self._session = panel, panel.session
        self.runtime_estimate: RuntimeEstimate | None = None
        self.setup_error = ""
        """Why no comparison is possible with the current settings; empty if one is."""
        self._estimate_key: object = None
        self._failures: dict[tuple[int, bytes], str] = {}
        self._finished_count = self._requested_count = 0
        comparison_config = plan.get_comparison_config(panel.session.snapshot)
        self.config_list, self.validation_form = ConfigListWidget(), ValidationForm(panel, comparison_config)
        self.config_list.add_configs(comparison_config.configs, plan.ANY_ATTRIBUTE, checked=True)
        self.status_label = create_label(variant="muted", word_wrap=True)
        self.run_button = create_button(tr("Compare"), self.toggle_comparison, "default")
        create_column((self.config_list, 1), self.validation_form, self.status_label, self.run_button, parent=self)
        # Checking a group changes each of its items, so coalesce the signals.
        self._debounce_timer = QTimer(self, singleShot=True, interval=0)
        self._debounce_timer.timeout.connect(self.changed)
        self.config_list.changed.connect(self._debounce_timer.start)
        self.validation_form.changed.connect(self.changed)

    @property
    def comparison_config(self) -> ComparisonConfig | None:
        if not (validation_config := self.validation_form.validation_config):
            return None
        configs, truth = self.config_list.checked_configs, self.validation_form.truth_box.currentData()
        return ComparisonConfig(key=0, configs=configs, validation_config=validation_config, label_source=truth)

    @property
    def is_running(self) -> bool:
        return self._session.jobs.is_running((self._panel, "compare"))

    @property
    def warnings(self) -> list[str]:
        """The reasons why checked configurations were rejected or have failed."""
        checked_keys = {compute_config_key(config) for config in self.config_list.checked_configs}
        rejections = self.runtime_estimate.rejections if self.runtime_estimate else {}
        reasons = [(key, reason) for (_, key), reason in self._failures.items()]
        return list(dict.fromkeys(message for key, message in [*rejections.items(), *reasons] if key in checked_keys))

    def refresh_form(self, snapshot: Snapshot, attribute: Attribute) -> None:
        self.config_list.add_configs(plan.list_custom_configs(snapshot, attribute), attribute.key)
        self.validation_form.refresh_options(snapshot)
        self._update_runtime_estimate(snapshot, attribute)
        failures = {
            key: text for (attribute_key, key), text in self._failures.items() if attribute_key == attribute.key
        }
        self.config_list.mark_errors(failures | (self.runtime_estimate.rejections if self.runtime_estimate else {}))
        self._update_status()

    def toggle_comparison(self) -> None:
        if self.is_running:
            self._panel.cancel_job("compare")
        elif (comparison_config := self.comparison_config) and self._list_pending_configs():
            self._failures.clear()
            snapshot, attributes = self._session.snapshot, self._list_attributes()
            self._finished_count = 0
            self._requested_count = sum(
                len(plan.list_pending_configs(snapshot, comparison_config, attribute)) for attribute in attributes
            )
            self._panel.apply_operation(plan.save_comparison_config, comparison_config)
            task = partial(plan.run_comparison, snapshot, comparison_config, attributes)
            job = self._panel.start_job("compare", task, lambda _: None, tr("Comparing"))
            job.partial_result_ready.connect(self._on_result_published)
            for signal in job.succeeded, job.failed, job.cancelled:
                signal.connect(self.changed)
            self.changed.emit()

    def _on_result_published(self, result: runs.UnsavedRun | RunFailure) -> None:
        self._finished_count += 1
        if isinstance(result, runs.UnsavedRun):
            self._panel.apply_operation(runs.save_run, result)
            return
        config, reason = result
        attribute = self._session.snapshot.find_record(Attribute, config.attribute)
        if attribute and attribute != self._session.attribute:
            reason = f"{attribute.name}: {reason}"
        self._failures[config.attribute, compute_config_key(config)] = reason
        self.changed.emit()

    def _list_attributes(self) -> list[Attribute]:
        """Return the attributes to compare, the current attribute first."""
        current = self._session.attribute
        if self.validation_form.all_attributes_box.isChecked():
            return sorted(self._session.snapshot.attributes, key=lambda attribute: attribute != current)
        return [current] if current else []

    def _list_pending_configs(self) -> list[TrainingConfig]:
        """Return the configurations that the button would run; none until the runtime is estimated."""
        comparison_config, runtime_estimate = self.comparison_config, self.runtime_estimate
        if not comparison_config or not runtime_estimate:
            return []
        return [
            config
            for attribute in self._list_attributes()
            for config in plan.list_pending_configs(self._session.snapshot, comparison_config, attribute)
            if compute_config_key(config) not in runtime_estimate.rejections
        ]

    def _update_runtime_estimate(self, snapshot: Snapshot, attribute: Attribute) -> None:
        comparison_config = self.comparison_config
        if comparison_config:  # Estimate the unchecked configurations too, so that checking one needs no new job.
            comparison_config = replace(comparison_config, configs=tuple(self.config_list.visible_configs))
        cache_key = comparison_config and (snapshot.revision, attribute, comparison_config)
        if cache_key == self._estimate_key:
            return
        self._estimate_key, self.runtime_estimate, self.setup_error = cache_key, None, ""
        if not self.is_running:
            self._failures.clear()
        if not comparison_config:
            self._session.jobs.discard_read((self._panel, "runtime estimate"))
            return

        def compute_estimate(context: TaskContext) -> RuntimeEstimate | str:
            try:
                return ComparisonRunner.from_config(
                    snapshot, attribute.key, comparison_config, context
                ).runtime_estimate
            except UserError as error:
                return str(error)

        self._panel.start_job("runtime estimate", compute_estimate, self._on_estimate_ready)

    def _on_estimate_ready(self, result: RuntimeEstimate | str) -> None:
        self.runtime_estimate, self.setup_error = (None, result) if isinstance(result, str) else (result, "")
        self.changed.emit()

    def _update_status(self) -> None:
        pending_configs, status = self._list_pending_configs(), ""
        model_configs = [config for config in pending_configs if config.model != runs.BASELINE_MODEL]
        if self.is_running:
            status = tr("{done} of {count} are done.", done=self._finished_count, count=self._requested_count)
        elif not self.config_list.checked_configs:
            status = tr("Tick at least one classifier.")
        elif self.runtime_estimate and pending_configs:
            count_text = trn("{n} run to make.", "{n} runs to make.", len(pending_configs))
            status = f"{count_text} {describe_duration(self.runtime_estimate.compute_total_seconds(model_configs))}"
        elif self.runtime_estimate:
            status = tr("Nothing is left to run.")
        elif self.comparison_config and not self.setup_error:
            status = tr("Making folds")
        self.status_label.setText(status)
        self.run_button.setText(tr("Stop") if self.is_running else tr("Compare"))
        self.run_button.setEnabled(self.is_running or bool(pending_configs and self.config_list.checked_configs))
