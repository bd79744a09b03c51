"""The classifier selector and the Train button, displayed above the tabs."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project.operations.score_scales import edit_score_range
from gradestudio.project.records.training import TrainingConfig, TrainingRun, ValidationConfig
from gradestudio.services.training import runs
from gradestudio.services.training.fitting import DEFAULT_MODEL
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.widgets.basics import create_button, create_combo_box, create_row, set_combo_options
from gradestudio.ui.widgets.classifier_selector import ClassifierSelector, list_truth_options
from gradestudio.ui.widgets.classifier_settings import ClassifierSettingsButton


class TrainBar(QWidget):
    failed = Signal(str)
    started = Signal()

    def __init__(self, session: ProjectSession) -> None:
        super().__init__()
        self._session = session
        self._settings_by_model: dict[str, tuple[dict[str, object], bool]] = {}
        self._classifier_selector = ClassifierSelector(DEFAULT_MODEL)
        self.model_combo, self.rule_combo = self._classifier_selector.model_combo, self._classifier_selector.rule_combo
        self.settings_button = ClassifierSettingsButton(DEFAULT_MODEL)
        self.truth_combo = create_combo_box(tr("What to learn"))
        self.train_button = create_button(tr("Train"), self.start_training)
        self.train_button.setToolTip(tr("Cross-validate the classifier and show its matrix"))
        self.direction_menu = QMenu(self)
        for text, high_is_best in (
            (tr("Train, with the highest scores as best"), True),
            (tr("Train, with the lowest scores as best"), False),
        ):
            self.direction_menu.addAction(text, partial(self._train_on_intensity, high_is_best))
        self.settings_button.add_header_widgets(self.truth_combo, self.rule_combo)
        create_row(self.model_combo, self.settings_button, self.train_button, parent=self)
        self.model_combo.currentIndexChanged.connect(self._on_model_changed)
        self.rule_combo.currentIndexChanged.connect(self._on_rule_changed)
        session.training_requested.connect(self.start_training)
        session.changed.connect(self._update_truth_options)
        session.jobs.busy_changed.connect(self._update_train_button)
        self._update_truth_options()

    def start_training(
        self, config: TrainingConfig | None = None, validation_config: ValidationConfig | None = None
    ) -> None:
        """Train and cross-validate a classifier, or display an up-to-date existing run.

        `config` defaults to the values selected in this bar.
        """
        session, attribute = self._session, self._session.attribute
        if attribute is None:
            self.failed.emit(tr("The project has no grades yet. Import a table that has some."))
            return
        if config is None and attribute.is_intensity and session.snapshot.features:
            self.direction_menu.popup(self.train_button.mapToGlobal(self.train_button.rect().bottomLeft()))
            return
        config = config or TrainingConfig(
            attribute=attribute.key,
            model=self._classifier_selector.model_name,
            settings=self.settings_button.form.settings,
            label_source=self.truth_combo.currentData(),
            weighted=self.settings_button.form.weighted,
        )
        validation_config = validation_config or ValidationConfig()
        self.started.emit()
        existing_run = runs.find_run(session.snapshot, config, validation_config)
        task: Callable[[TaskContext], runs.UnsavedRun | runs.UnsavedModel]
        if existing_run is None or runs.is_stale(session.snapshot, existing_run):
            task = partial(runs.evaluate_and_train, session.snapshot, config, validation_config)
        elif not existing_run.model:
            task = partial(runs.train_run_model, session.snapshot, existing_run)
        else:
            self._show_run(existing_run)
            return
        job = session.jobs.start_read(self, task, tr("Training {model}", model=runs.format_config_title(config)))
        job.succeeded.connect(self._save_result)
        job.failed.connect(self.failed)

    def _train_on_intensity(self, high_is_best: bool) -> None:
        """Make the selected intensity a graded score in one undoable change, and train on it."""
        if attribute := self._session.attribute:
            job = self._session.enqueue_write(
                lambda project, context: edit_score_range(project, attribute.key, high_is_best=high_is_best)
            )
            job.succeeded.connect(lambda: self.start_training())
            job.failed.connect(self.failed)

    def _on_model_changed(self) -> None:
        form = self.settings_button.form
        self._settings_by_model[form.model_name] = form.settings, form.weighted
        name = self._classifier_selector.model_name
        form.show_model(name, *self._settings_by_model.get(name, ({}, True)))

    def _on_rule_changed(self) -> None:
        form = self.settings_button.form
        form.show_model(self._classifier_selector.model_name, form.settings, form.weighted)

    def _save_result(self, result: runs.UnsavedRun | runs.UnsavedModel) -> None:
        job = self._session.enqueue_write(
            lambda project, context: (
                runs.save_run_model(project, result)
                if isinstance(result, runs.UnsavedModel)
                else runs.save_run(project, result)
            )
        )
        job.succeeded.connect(self._show_run)
        job.failed.connect(self.failed)

    def _show_run(self, run: TrainingRun) -> None:
        self._session.run_requested.emit(run.key)

    def _update_truth_options(self) -> None:
        options = list_truth_options(self._session.snapshot, self._session.attribute)
        set_combo_options(self.truth_combo, options)
        self.truth_combo.setVisible(len(options) > 1)

    def _update_train_button(self) -> None:
        is_training = self._session.jobs.is_running(self)
        self.train_button.setText(tr("Training…") if is_training else tr("Train"))
