"""The Matrix tab: shows one run at a time, and saves or applies its model."""

from functools import partial

from gradestudio.core.files import MODEL_SUFFIX
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Project
from gradestudio.project.records.training import TrainingRun, ValidationConfig
from gradestudio.services.diagnostics.spectrum import has_spectrum
from gradestudio.services.limits.deployment import load_deployable_model
from gradestudio.services.models.model import Model
from gradestudio.services.pictures.prediction import has_only_picture_features
from gradestudio.services.rig.sorting.deployable import add_sorter_setups
from gradestudio.services.training import runs
from gradestudio.services.training.evaluation import Evaluation
from gradestudio.services.training.pair_scores import is_one_vs_one
from gradestudio.ui.core import formats
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.view_registry import LazyViewStack
from gradestudio.ui.pages.external_scoring.page import ExternalScoringPage
from gradestudio.ui.pages.prediction import PredictionPage
from gradestudio.ui.panels.matrix.run_view import RunView
from gradestudio.ui.panels.matrix.views import list_run_views
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import (
    SegmentedControl,
    create_button,
    create_column,
    create_combo_box,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.floating_banner import FloatingBanner


class MatrixPanel(Panel):
    manual_page = RunView.manual_page

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self.current_run: TrainingRun | None = None
        self._requested_run_key = 0
        self._evaluation: Evaluation | None = None
        self._views = LazyViewStack(list_run_views(), session)
        self.view_selector = SegmentedControl(tr("View"), self._views.titles)
        self.run_box = create_combo_box(tr("Run"))
        self.run_box.setMaximumWidth(480)
        self.delete_button = create_button(tr("Delete"), self._delete_run, "quiet")
        self.delete_button.setAccessibleName(tr("Delete a run"))
        self.score_button = create_button(tr("Score another system…"), self._open_scoring_page, "quiet")
        self.grade_button = create_button(tr("Grade a table…"), self._open_prediction_page)
        self.save_button = create_button(tr("Save model…"), self._save_model, "default")
        self.stale_banner = FloatingBanner(self.body, is_dismissable=False)
        action_buttons = self.score_button, self.grade_button, self.save_button
        toolbar = create_row(self.view_selector, self.run_box, self.delete_button, None, *action_buttons)
        create_column(toolbar, (self._views, 1), parent=self.body)
        self.empty_score_button = create_button(self.score_button.text(), self._open_scoring_page, "quiet")
        self.empty_state.add_alternative(self.empty_score_button)
        self.view_selector.index_changed.connect(self._update_view)
        self.run_box.activated.connect(lambda: self.display_run(self.run_box.currentData()))

    @property
    def current_view_name(self) -> str:
        return self._views.names[self.view_selector.current_index]

    @property
    def current_view(self) -> RunView:
        """The selected view, created on first access."""
        return self._views.get_view(self.current_view_name)

    def show_view(self, name: str) -> RunView:
        self.view_selector.buttons[self._views.names.index(name)].setChecked(True)
        return self.current_view

    def display_run(self, key: int) -> None:
        self._requested_run_key = key
        self.banner.clear_message("model")
        run, attribute = self.session.snapshot.find_record(TrainingRun, key), self.session.attribute
        if run and attribute and run.config.attribute != attribute.key:
            self.session.select_attribute(run.config.attribute)
        else:
            self.invalidate_view()

    def refresh_view(self) -> None:
        snapshot, attribute = self.session.snapshot, self.session.attribute
        saved_runs = runs.list_runs(snapshot, attribute) if attribute else []
        if not (attribute and saved_runs):
            self.current_run = self._evaluation = None
            self._show_empty_state()
            return
        default_run = runs.find_current_model_run(snapshot, attribute) or saved_runs[0]
        run = next((run for run in saved_runs if run.key == self._requested_run_key), default_run)
        options = [(self._format_run_label(saved_run), saved_run.key) for saved_run in saved_runs]
        set_combo_options(self.run_box, options)
        self.run_box.setCurrentIndex(saved_runs.index(run))
        if runs.is_stale(snapshot, run):
            self.stale_banner.show_warning(tr("The data have changed since this run was trained."))
            self.stale_banner.set_action(tr("Train again"), partial(self._request_training, run))
        else:
            self.stale_banner.clear_message()
        grades_pictures = has_only_picture_features(snapshot)
        self.grade_button.setText(tr("Grade pictures…") if grades_pictures else tr("Grade a table…"))
        self.show_body()
        is_loaded = self.current_run and self.current_run.evaluation == run.evaluation
        self.current_run = run
        self._evaluation = self._evaluation if is_loaded else None
        self._update_view_buttons(run)
        if self._evaluation:
            self._update_view()
        else:
            load = partial(_load_evaluation, self.session.project, run)
            job = self.start_job("load", load, self._on_evaluation_loaded, tr("Scoring"))
            # Hide the previous run's matrix, which would otherwise appear under this run's name.
            for signal in job.failed, job.cancelled:
                signal.connect(self.current_view.hide)

    def _update_view_buttons(self, run: TrainingRun) -> None:
        has_values = self._evaluation is not None and self._evaluation.values is not None
        is_applicable = {
            "pairs": is_one_vs_one(run),
            "diagnostics": has_values or has_spectrum(self.session.snapshot, run.config),
        }
        if self._evaluation is None:  # Until it is loaded, keep the button as it is.
            is_applicable["diagnostics"] |= self.current_view_name == "diagnostics"
        availability = [is_applicable.get(name, True) for name in self._views.names]
        for view_button, is_available in zip(self.view_selector.buttons, availability, strict=True):
            view_button.setVisible(is_available)
        if not availability[self.view_selector.current_index]:
            self.view_selector.buttons[0].setChecked(True)

    def _show_empty_state(self) -> None:
        if self.session.attribute is None:
            self.show_no_grades_state()
        else:
            self.show_empty_state(
                tr("Nothing is trained yet"),
                tr("Train a classifier to see which grades it confuses, and how often."),
                tr("Train"),
                lambda: self.session.training_requested.emit(None, None),
            )

    def _format_run_label(self, run: TrainingRun) -> str:
        config, validation_config = run.config, run.validation_config
        parts = [tr("Run {id}", id=run.key), runs.format_config_title(config)]
        if config.label_source == "reference":
            parts.append(tr("Reference"))
        if config.features is not None:
            parts.append(trn("{n} feature", "{n} features", len(config.features)))
        if validation_config != ValidationConfig():
            parts.append(runs.format_validation_name(validation_config))
        parts.append(formats.format_timestamp(run.time))
        if runs.is_stale(self.session.snapshot, run):
            parts.append(tr("out of date"))
        return "  ·  ".join(parts)

    def _on_evaluation_loaded(self, evaluation: Evaluation) -> None:
        self._evaluation = evaluation
        if self.current_run:
            self._update_view_buttons(self.current_run)
        self._update_view()

    def _update_view(self) -> None:
        if self.current_run and self._evaluation:
            view = self.current_view
            self.manual_page = view.manual_page
            self._views.setCurrentWidget(view)
            view.show()
            view.show_run(self.current_run, self._evaluation)

    def _request_training(self, run: TrainingRun) -> None:
        self.banner.clear_message("model")
        self.session.training_requested.emit(run.config, run.validation_config)

    def _delete_run(self) -> None:
        if self.current_run:
            self.apply_operation(runs.delete_run, self.current_run.key)

    def _open_scoring_page(self) -> None:
        self.session.page_requested.emit(ExternalScoringPage(self.jobs))

    def _get_run_with_model(self) -> TrainingRun | None:
        run = self.current_run
        if run and not run.model:
            self.banner.show_warning(tr("This run was only tested, so it has no model."), "model")
            self.banner.set_action(tr("Train"), partial(self._request_training, run))
            return None
        return run

    def _open_prediction_page(self) -> None:
        if run := self._get_run_with_model():
            project, name = self.session.project, runs.format_config_title(run.config)
            self.start_job(
                "model",
                partial(load_deployable_model, project, self.session.snapshot, run),
                lambda model: self.session.page_requested.emit(PredictionPage(self.jobs, model, name, self.session)),
                tr("Opening {file}", file=name),
            )

    def _save_model(self) -> None:
        if not (run := self._get_run_with_model()):
            return
        # Load first, so that an unproven limit is reported before the file dialog opens.
        self.start_job(
            "model",
            partial(load_deployable_model, self.session.project, self.session.snapshot, run),
            partial(self._prompt_and_save_model, f"{self.session.project.path.stem} {run.config.model}"),
            tr("Opening {file}", file=runs.format_config_title(run.config)),
        )

    def _prompt_and_save_model(self, default_name: str, model: Model) -> None:
        file_types, snapshot = {tr("GradeStudio model"): [MODEL_SUFFIX]}, self.session.snapshot
        if path := dialogs.prompt_save_path(self, tr("Save model"), file_types, default_name):
            self.start_export(path, lambda _: add_sorter_setups(model, snapshot).save(path))


def _load_evaluation(project: Project, run: TrainingRun, context: TaskContext) -> Evaluation:
    evaluation = runs.load_evaluation(project, run)
    _ = evaluation.matrix  # Fill the cached property off the GUI thread.
    return evaluation
