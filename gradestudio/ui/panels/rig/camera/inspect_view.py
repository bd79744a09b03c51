"""The Inspect view: the grade of whatever is put under the camera."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QColor

from gradestudio.core.errors import UserError
from gradestudio.core.files import MODEL_SUFFIX
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.pictures.frame_quality import has_scene_changed
from gradestudio.project.records.training import TrainingRun
from gradestudio.services.limits.deployment import load_deployable_model
from gradestudio.services.limits.requirements import get_requirements
from gradestudio.services.models.model import Model, load_model
from gradestudio.services.pictures.tray_grading import GradedFrame, list_share_names
from gradestudio.services.rig.camera.feed import CameraPicture
from gradestudio.services.rig.camera.inspection import grade_picture, require_inspection_model
from gradestudio.services.rig.camera.settings import find_camera_settings, resolve_model_settings
from gradestudio.services.training import runs
from gradestudio.ui.core import formats
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import NO_GRADE_COLOUR, choose_text_colour, compute_grade_colours
from gradestudio.ui.panels.rig.camera.live_view import LiveView
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import (
    create_button,
    create_card,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.table import FieldTable, TableField

_MODEL_FILE_KEY = -1


class InspectView(Panel):
    manual_page = "camera"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._connections = get_connection_manager(session)
        self._model: Model | None = None
        self._model_path: Path | None = None
        self._model_source: object = None
        self._model_error = ""
        self._picture: CameraPicture | None = None
        """The picture whose grade is shown or being computed."""
        self.graded_frame: GradedFrame | None = None
        self.headline_label = create_label(variant="lead", word_wrap=True)
        self.live_view = LiveView(session)
        self.model_combo = create_combo_box(tr("Model"))
        self.file_button = create_button(tr("Open a model file…"), self._choose_model_file, "quiet")
        self.grade_label = create_label(variant="title", word_wrap=True)
        self.grade_label.setAccessibleName(tr("Grade"))
        self.counts_table = FieldTable(tr("Objects"))
        self.next_button = create_button(tr("Next apple"), self._connections.show_next_apple)
        side_card = create_card(
            create_row((self.model_combo, 1), self.file_button),
            *(self.grade_label, (self.counts_table, 5), None, create_row(self.next_button, None)),
        )
        side_card.setFixedWidth(420)
        content_row = create_row((create_card((self.live_view, 1)), 1), side_card, spacing=12)
        create_column(self.headline_label, (content_row, 1), parent=self.body, spacing=10)
        self.model_combo.activated.connect(self.refresh_view)
        self._connections.connections_changed.connect(self.invalidate_view)
        self._connections.timer_ticked.connect(self._inspect_frame)
        self._clear_result(tr("Opening the model…"))

    def refresh_view(self) -> None:
        if (camera := self._connections.camera) is None:
            self._clear_result("")
            self.show_empty_state(
                tr("No camera is connected"),
                tr("Connect one to see the grade of whatever is put under it."),
                tr("Go to the camera"),
                lambda: self._connections.view_requested.emit("camera"),
            )
            return
        self.show_body()
        self.next_button.setVisible(bool(camera.simulator))
        snapshot, attribute = self.session.snapshot, self.session.attribute
        trained_runs = [run for run in runs.list_runs(snapshot, attribute) if run.model] if attribute else []
        options: list[tuple[str, object]] = [(runs.format_config_title(run.config), run.key) for run in trained_runs]
        set_combo_options(
            self.model_combo, options + ([(self._model_path.name, _MODEL_FILE_KEY)] if self._model_path else [])
        )
        self.model_combo.setEnabled(self.model_combo.count() > 0)
        self._load_model()
        self._inspect_frame()

    def _choose_model_file(self) -> None:
        if path := dialogs.prompt_open_path(self, tr("Open a model"), {tr("GradeStudio model"): [MODEL_SUFFIX]}):
            self._model_path, self._model_source = path, None
            self.refresh_view()
            self.model_combo.setCurrentIndex(self.model_combo.findData(_MODEL_FILE_KEY))
            self.refresh_view()

    def _load_model(self) -> None:
        project, snapshot, attribute = self.session.project, self.session.snapshot, self.session.attribute
        run, path = snapshot.find_record(TrainingRun, self.model_combo.currentData() or 0), self._model_path
        source = (run, get_requirements(snapshot, attribute), attribute) if run and attribute else path
        if source is None:
            self._model, self._model_error = None, tr("Train a model on pictures, or open a model file.")
        if source == self._model_source or source is None:
            self._model_source = source
            return
        self._model, self._model_source, self._model_error = None, source, tr("Opening the model…")

        def try_load(context: TaskContext) -> Model | str:
            try:
                model = load_deployable_model(project, snapshot, run, context) if run else load_model(path or "")
                require_inspection_model(model.card)
            except UserError as error:
                return str(error)
            return model

        def store_model(result: Model | str) -> None:
            if source == self._model_source:
                self._model, self._model_error = (None, result) if isinstance(result, str) else (result, "")
                self._inspect_frame()

        self.start_job("model", try_load, store_model)

    def _inspect_frame(self) -> None:
        camera, model = self._connections.camera, self._model
        if camera is None or not self.isVisible():
            return
        if model is None:
            self._clear_result(self._model_error)
            return
        try:
            self.live_view.settings = resolve_model_settings(find_camera_settings(self.session.snapshot), model.card)
            picture = camera.read_still_picture(self.live_view.settings)
        except UserError as error:
            self._clear_result(str(error))
            return
        previous = self._picture
        if previous is None or has_scene_changed(picture.quality.thumbnail, previous.quality.thumbnail):
            self._clear_result(tr("Grading…"))
            self._picture = picture
            self.start_job("grade", lambda context: grade_picture(model, picture), partial(self._show_result, picture))

    def _clear_result(self, message: str) -> None:
        """Remove the grade, so that it is never shown beside another piece."""
        self._picture = self.graded_frame = None
        self.live_view.show_objects((), ())
        self.counts_table.hide()
        self._show_grade(formats.DASH, QColor(NO_GRADE_COLOUR))
        self._show_headline(message)

    def _show_result(self, picture: CameraPicture, graded: GradedFrame) -> None:
        if picture is not self._picture:
            return
        self.graded_frame, table = graded, graded.table
        card, names = table.card, list_share_names(table.card)
        colours = [*compute_grade_colours(len(card.grades), card.ordered), QColor(NO_GRADE_COLOUR)]
        if card.picture_processing.splits_objects:
            self.live_view.show_objects(graded.outlines, graded.cut_outlines, (card, table.grades))
            counts = [*table.counts, int((table.grades < 0).sum())]
            grade_field = TableField(tr("Grade"), names, get_colour=colours.__getitem__)
            self.counts_table.set_fields([grade_field, TableField(tr("Objects"), counts, formats.format_count)])
            self.counts_table.show()
            self.grade_label.hide()
            self._show_headline(trn("{n} object is in view.", "{n} objects are in view.", len(table.grades)))
            return
        grade, confidence = int(table.grades[0]), formats.format_proportion(table.confidence[0])
        self._show_grade(names[grade], colours[grade])
        message = tr(
            "Predicted “{grade}”, with a confidence of {confidence}.", grade=names[grade], confidence=confidence
        )
        self._show_headline(message if grade >= 0 else table.reasons[0].as_py())

    def _show_grade(self, text: str, colour: QColor) -> None:
        self.grade_label.show()
        self.grade_label.setText(text)
        style = f"background: {colour.name()}; color: {choose_text_colour(colour).name()}; border-radius: 8px;"
        if (
            style := f"QLabel {{ {style} padding: 48px 12px; qproperty-alignment: AlignCenter; }}"
        ) != self.grade_label.styleSheet():
            self.grade_label.setStyleSheet(style)

    def _show_headline(self, message: str) -> None:
        is_simulated = (camera := self._connections.camera) and camera.simulator
        self.headline_label.setText(tr("SIMULATED. {state}", state=message) if is_simulated else message)
