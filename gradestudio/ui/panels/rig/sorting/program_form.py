"""Form that selects a sorter's program, or drafts a new version from a model, gates and channels."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from gradestudio.core.errors import UserError
from gradestudio.core.files import MODEL_SUFFIX, PROGRAM_SUFFIX
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskContext
from gradestudio.project.records.training import TrainingRun
from gradestudio.rig.sorter.host import SorterIdentity
from gradestudio.services.limits.requirements import get_requirements
from gradestudio.services.rig.calibration_records import get_active_calibration
from gradestudio.services.rig.devices import Device
from gradestudio.services.rig.sorting import deployable, lots, programs
from gradestudio.services.rig.sorting.bundle import ProgramBundle, build_draft_program, export_program
from gradestudio.services.rig.sorting.qualification import describe_qualification, find_qualification
from gradestudio.services.training import runs
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.panels.rig.sorting.mapping_form import SorterMappingForm
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import (
    create_button,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)

_DRAFT_KEY, _MODEL_FILE_KEY, _BROWSE_KEY = 0, -1, -2


class _LoadedModel(NamedTuple):
    model: deployable.DeployableModel
    qualification: programs.QualificationResult | None


class ProgramForm(QWidget):
    program_changed = Signal()
    """Emitted when the selection changes, and when its model has been loaded."""
    deployment_requested = Signal()

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel, self._session = panel, panel.session
        self.error_message = ""
        self._loaded: _LoadedModel | None = None
        self._model_path: Path | None = None
        self._cache_key: object = None
        self._device_key, self._is_model_selected = 0, False
        self._deployed_key: tuple[int, int] | None = None

        self.program_combo, self.model_combo = create_combo_box(tr("Program")), create_combo_box(tr("Model"))
        self.name_edit = QLineEdit(maxLength=80)
        self.name_edit.setAccessibleName(tr("Program name"))
        self.mapping_form = SorterMappingForm()
        self.summary_label = create_label(variant="small", word_wrap=True)
        self.deploy_button = create_button(tr("Deploy"), self.deployment_requested.emit)
        self.deploy_button.setToolTip(tr("Make this the program that the sorter runs."))
        self.rollback_button = create_button(tr("Roll back"), self._roll_back)
        self.export_button = create_button(tr("Export…"), self._export_program)
        self.export_button.setToolTip(tr("Write the program as one file, for “rig run”."))
        self._form = QFormLayout()
        self._form.addRow(tr("Program"), self.program_combo)
        self._form.addRow(tr("Name"), self.name_edit)
        self._form.addRow(tr("Model"), self.model_combo)
        for box in self.program_combo, self.model_combo:
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        buttons = create_row(self.deploy_button, self.rollback_button, self.export_button, None)
        create_column(self._form, self.mapping_form, self.summary_label, buttons, parent=self, spacing=6)

        self.program_combo.activated.connect(lambda: self.refresh_options(self._device_key))
        self.model_combo.activated.connect(self._on_model_selected)
        gates_form, channels_form = self.mapping_form.gates_form, self.mapping_form.channels_form
        gates_form.option_selected.connect(lambda grade, gate: self._update_mapping({grade: gate}, {}))
        channels_form.option_selected.connect(lambda feature, channel: self._update_mapping({}, {feature: channel}))

    def add_first_row(self, title: str, field: QWidget) -> None:
        self._form.insertRow(0, title, field)

    @property
    def model(self) -> deployable.DeployableModel | None:
        """The model of the selected program or draft; None while it is loading."""
        return self._loaded.model if self._loaded else None

    @property
    def selected_program(self) -> programs.SortingProgram | None:
        """The selected stored program; None if the draft is selected."""
        return self._session.snapshot.find_record(programs.SortingProgram, self.program_combo.currentData() or 0)

    @property
    def deployed_program(self) -> programs.SortingProgram | None:
        return programs.get_deployed_program(self._session.snapshot, self._device_key)

    @property
    def has_model(self) -> bool:
        return self.program_combo.count() > 1 or self.model_combo.currentData() not in (_BROWSE_KEY, None)

    def refresh_options(self, device_key: int) -> None:
        self._device_key, snapshot = device_key, self._session.snapshot
        deployed = self.deployed_program
        options: list[tuple[str, object]] = [
            (program.title, program.key) for program in programs.list_programs(snapshot, device_key)
        ]
        set_combo_options(self.program_combo, [*options, (tr("New version or program…"), _DRAFT_KEY)])
        if (deployed_key := (device_key, deployed.key if deployed else _DRAFT_KEY)) != self._deployed_key:
            self._deployed_key = deployed_key
            self.select_deployed_program()
        self.name_edit.setPlaceholderText(deployed.name if deployed else self._session.project.path.stem)
        self._refresh_model_options()
        is_draft, previous = self.selected_program is None, programs.get_previous_program(snapshot, device_key)
        for field in self.name_edit, self.model_combo:
            self._form.setRowVisible(field, is_draft)
        self.deploy_button.setVisible(is_draft or self.selected_program != deployed)
        self.export_button.setVisible(not is_draft)
        self.rollback_button.setVisible(bool(previous) and self.selected_program == deployed)
        self.rollback_button.setToolTip(tr("Roll back to {program}", program=previous.title) if previous else "")
        self._load_model()
        self._show_summary()
        self.program_changed.emit()

    def select_deployed_program(self) -> None:
        deployed = self.deployed_program
        self.program_combo.setCurrentIndex(self.program_combo.findData(deployed.key if deployed else _DRAFT_KEY))

    def choose_model_file(self) -> None:
        file_types = {tr("GradeStudio model"): [MODEL_SUFFIX]}
        if path := dialogs.prompt_open_path(self, tr("Open a model"), file_types):
            self._model_path, self._cache_key, self._is_model_selected = path, None, True
            self._refresh_model_options()
            self.model_combo.setCurrentIndex(self.model_combo.findData(_MODEL_FILE_KEY))
            self.program_combo.setCurrentIndex(self.program_combo.findData(_DRAFT_KEY))
        self._panel.refresh_view()

    def build_bundle(self, identity: SorterIdentity) -> ProgramBundle | None:
        """Return the selected program, or the draft for the sorter `identity`; None while its model is loading."""
        if self._loaded is None:
            return None
        snapshot, (model, qualification) = self._session.snapshot, self._loaded
        name = self.name_edit.text().strip() or self.name_edit.placeholderText()
        program = self.selected_program or build_draft_program(snapshot, name, model, self._device_key, identity)
        return ProgramBundle(
            program=program,
            model=model.content,
            device=snapshot.find_record(Device, self._device_key),
            active_calibration=get_active_calibration(snapshot, self._device_key),
            qualification=qualification,
        )

    def _refresh_model_options(self) -> None:
        snapshot, attribute = self._session.snapshot, self._session.attribute
        trained_runs = [run for run in runs.list_runs(snapshot, attribute) if run.model] if attribute else []
        models: list[tuple[str, object]] = [(self._format_run_title(run), run.key) for run in trained_runs]
        if self._model_path:
            models.append((self._model_path.name, _MODEL_FILE_KEY))
        set_combo_options(self.model_combo, [*models, (tr("Open a model file…"), _BROWSE_KEY)])
        if not self._is_model_selected or self.model_combo.currentData() == _BROWSE_KEY:
            self.model_combo.setCurrentIndex(0)

    def _format_run_title(self, run: TrainingRun) -> str:
        title, is_stale = runs.format_config_title(run.config), runs.is_stale(self._session.snapshot, run)
        return tr("{model}, on older data", model=title) if is_stale else title

    def _load_model(self) -> None:
        session, key, device_key = self._session, self.model_combo.currentData(), self._device_key
        project, snapshot = session.project, session.snapshot
        run = snapshot.find_record(TrainingRun, key)
        if program := self.selected_program:
            source: object = program.key
            task = partial(deployable.load_deployable_from_program, project, program)
        elif run and session.attribute:
            source = run, get_requirements(snapshot, session.attribute), session.attribute
            task = partial(deployable.load_deployable_from_run, project, snapshot, run)
        elif key == _MODEL_FILE_KEY and self._model_path:
            source, task = self._model_path, partial(deployable.load_deployable_from_file, self._model_path)
        else:
            self._loaded = self._cache_key = None
            self._panel.cancel_job("model")
            return
        cache_key = source, device_key, [lot for lot in lots.list_lots(snapshot) if lot.is_test]
        if cache_key == self._cache_key:
            return
        self._cache_key, self._loaded, self.error_message = cache_key, None, ""

        def try_load(context: TaskContext) -> _LoadedModel | str:
            try:
                model = task(context)
            except UserError as error:
                return str(error)
            return _LoadedModel(model, find_qualification(project, snapshot, device_key, model.compute_hash()))

        self._panel.start_job("model", try_load, self._on_model_loaded)

    def _on_model_loaded(self, result: _LoadedModel | str) -> None:
        if isinstance(result, str):
            self.error_message = result
        else:
            self._loaded = result
        self._show_summary()
        self.program_changed.emit()

    def _show_summary(self) -> None:
        program, sentences = self.selected_program, []
        if self._loaded:
            limit_count = len(self._loaded.model.card.limits)
            limits = trn("{n} limit", "{n} limits", limit_count) if limit_count else tr("no limits")
            state = tr("Deployed") if program and program == self.deployed_program else tr("Not deployed")
            sentences = [
                tr("{state}: {model}, {limits}.", state=state, model=self._loaded.model.title, limits=limits),
                describe_qualification(self._loaded.qualification),
            ]
        self.summary_label.setText(" ".join(sentences))

    def _on_model_selected(self) -> None:
        self._is_model_selected = True
        is_browsing = self.model_combo.currentData() == _BROWSE_KEY
        self.choose_model_file() if is_browsing else self.refresh_options(self._device_key)

    def _update_mapping(self, gates: dict[str, int], channels: dict[str, str]) -> None:
        self._panel.apply_operation(lots.update_sorter_mapping, self._device_key, gates, channels)

    def _roll_back(self) -> None:
        self._panel.apply_operation(programs.roll_back_program, self._device_key)

    def _export_program(self) -> None:
        project, program = self._session.project, self.selected_program
        file_types = {tr("Sorting program"): [PROGRAM_SUFFIX]}
        if program and (path := dialogs.prompt_save_path(self, tr("Export the program"), file_types, program.title)):
            self._panel.start_export(path, lambda context: export_program(project, program.key, path))
