"""Form that selects a lot's sorter, program, name and size, and validates them."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QSpinBox, QWidget

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.project import Project
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.alarms import InterlockOverride
from gradestudio.rig.sorter.host import SorterIdentity
from gradestudio.rig.sorter.interlocks import InterlockCondition
from gradestudio.rig.sorter.simulator import build_simulator_identity
from gradestudio.rig.transport import PortLink
from gradestudio.services.rig.calibration_records import build_correction
from gradestudio.services.rig.camera.settings import CameraConfig, find_camera_settings
from gradestudio.services.rig.devices import Device
from gradestudio.services.rig.sorting import lots, programs
from gradestudio.services.rig.sorting.config import LotConfig
from gradestudio.services.rig.sorting.deployment import needs_camera
from gradestudio.services.rig.sorting.operator_lock import get_operator_lock
from gradestudio.services.rig.sorting.preconditions import list_blocking_conditions
from gradestudio.services.rig.sorting.runner import build_lot_header
from gradestudio.services.rig.sorting.sorters import list_sorters, select_simulated_points
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.panels.rig.sorting.details_form import LotDetailsForm
from gradestudio.ui.panels.rig.sorting.program_form import ProgramForm
from gradestudio.ui.panels.rig.sorting.prompts import prompt_override
from gradestudio.ui.panels.rig.sorting.simulation_form import SimulationForm
from gradestudio.ui.widgets.basics import (
    CollapsibleSection,
    SegmentedControl,
    create_column,
    create_combo_box,
    set_combo_options,
)

_SIMULATED_TEST_LOT_SIZE = 400


class LotSetupForm(QWidget):
    setup_changed = Signal()

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel, self._session = panel, panel.session
        self._connections = get_connection_manager(panel.session)
        self.blocking_reason = ""
        """Why no lot can start, regardless of overrides; empty if one can."""
        self.conditions: list[InterlockCondition] = []
        """The interlocks that block arming, and are not overridden."""
        self.can_arm = self.can_dry_run = False
        self.connection_view = ""
        """The Rig view that connects what is missing; empty if nothing is."""
        self._config: LotConfig | None = None
        self._overrides: dict[InterlockCondition, InterlockOverride] = {}
        self._identity: SorterIdentity | None = None
        self._is_sorter_selected = False

        self.sorter_combo = create_combo_box(tr("Sorter"))
        self.sorter_combo.setSizeAdjustPolicy(self.sorter_combo.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.program_form = ProgramForm(panel)
        self.program_form.add_first_row(tr("Sorter"), self.sorter_combo)
        self.lot_type_selector = SegmentedControl(tr("Kind of lot"), [tr("Lot"), tr("Test lot")])
        self.lot_type_selector.buttons[1].setToolTip(tr("Qualify the sorter with pieces of known grade."))
        self.name_edit = QLineEdit(maxLength=80)
        self.count_spin = QSpinBox(maximum=10**9, singleStep=100)
        self.count_spin.setSpecialValueText(tr("Until finished"))
        self.details_form, self.simulation_form = LotDetailsForm(), SimulationForm()
        self.details_section = CollapsibleSection(tr("Grower, variety, operator, shift"), self.details_form)
        self.simulation_section = CollapsibleSection(tr("Simulation"), self.simulation_form)
        self.idle_only_inputs = QWidget()
        """Container of the inputs that are disabled while a lot runs."""
        form = QFormLayout()
        for title, field in (tr("Name"), self.name_edit), (tr("Objects"), self.count_spin):
            field.setAccessibleName(title)
            form.addRow(title, field)
        create_column(
            self.program_form, self.lot_type_selector, form, self.details_section, parent=self.idle_only_inputs
        )
        create_column(self.idle_only_inputs, self.simulation_section, None, parent=self, spacing=2)

        self.sorter_combo.activated.connect(self._on_sorter_selected)
        self.lot_type_selector.index_changed.connect(self._on_lot_type_changed)
        self.program_form.program_changed.connect(self.validate_setup)
        self.program_form.deployment_requested.connect(self._request_deployment)
        self._connections.connections_changed.connect(self.validate_setup)
        self._connections.timer_ticked.connect(self._check_identity_change)

    @property
    def device(self) -> Device | None:
        """The selected sorter; None for the built-in simulator, which has no device record."""
        return self._session.snapshot.find_record(Device, self.device_key)

    @property
    def device_key(self) -> int:
        return self.sorter_combo.currentData() or 0

    @property
    def is_simulated(self) -> bool:
        return self.device is None or self.device.is_simulated

    @property
    def is_test(self) -> bool:
        return bool(self.lot_type_selector.current_index)

    def refresh_options(self) -> None:
        snapshot = self._session.snapshot
        devices = sorted(list_sorters(snapshot), key=lambda device: device.is_simulated)
        sorters: list[tuple[str, object]] = [(device.name, device.key) for device in devices]
        if not any(device.is_simulated for device in devices):
            sorters.append(
                (tr("Simulated NIR sorter") if select_simulated_points(snapshot) else tr("Simulated apple sorter"), 0)
            )
        set_combo_options(self.sorter_combo, sorters)
        if (lock := get_operator_lock(snapshot)) and lock.is_locked:
            self._is_sorter_selected = True
            self.sorter_combo.setCurrentIndex(max(0, self.sorter_combo.findData(lock.device)))
        elif not self._is_sorter_selected:
            self.sorter_combo.setCurrentIndex(0)
        self._suggest_name()
        self.program_form.refresh_options(self.device_key)

    def validate_setup(self) -> None:
        form = self.program_form
        self._identity = identity = self._get_sorter_identity()
        self._config, self.conditions, self.can_dry_run = None, [], False
        self.connection_view, self.blocking_reason = "" if identity else "devices", form.error_message
        self.simulation_section.setVisible(self.is_simulated)
        self.simulation_form.set_spectrum_points(self._get_simulated_points())
        form.mapping_form.setVisible(bool(identity and form.model) and form.selected_program is None)
        if identity is None:
            self.blocking_reason = tr("The sorter is not connected, or has not sent its handshake yet.")
        else:
            try:
                self._validate_program(identity)
            except UserError as error:
                self.blocking_reason = str(error)
        form.deploy_button.setEnabled(self._config is not None)
        deployed = form.deployed_program
        if self._config and deployed and form.selected_program != deployed:
            self.blocking_reason = tr("The sorter runs {program} until you deploy this.", program=deployed.title)
        self.can_dry_run &= not self.blocking_reason
        self.can_arm = self.can_dry_run and not self.conditions
        self.setup_changed.emit()

    def prompt_override(self, parent: QWidget) -> None:
        """Ask for an override of `conditions`, which applies to the next lot."""
        conditions = self.conditions

        def store_override(override: InterlockOverride) -> None:
            self._overrides |= dict.fromkeys(conditions, override)
            self.validate_setup()

        prompt_override(parent, self._session.snapshot, [item.message for item in conditions], store_override)

    def take_lot_config(self, is_armed: bool) -> LotConfig:
        """Return the next lot's configuration, consuming the overrides. Raise `RigError` if it cannot start."""
        self.validate_setup()
        if self._config is None or not (self.can_arm if is_armed else self.can_dry_run):
            causes = " ".join(condition.message for condition in self.conditions)
            raise RigError(self.blocking_reason or causes or tr("The model is still being opened."))
        self._overrides = {}
        return replace(self._config, is_armed=is_armed)

    def _validate_program(self, identity: SorterIdentity) -> None:
        form, snapshot = self.program_form, self._session.snapshot
        if form.model is None or (bundle := form.build_bundle(identity)) is None:
            return
        card = form.model.card
        channels = build_correction(bundle.active_calibration, identity.channels).channels
        form.mapping_form.show_mapping(card, identity, channels, lots.get_sorter_mapping(snapshot, self.device_key))
        connection = self._connections.get_connection(self.device_key)
        link = connection.tap.link if connection else None
        if not (self.is_simulated or isinstance(link, PortLink)):
            raise RigError(tr("A replayed recording cannot sort. Connect the sorter itself."))
        name = self.name_edit.text().strip() or self.name_edit.placeholderText()
        camera = self._build_camera_config() if needs_camera(card, channels, bundle.program.channels) else None
        self.simulation_form.set_camera(camera)
        simulation_config = self.simulation_form.build_config(seed=len(lots.list_lots(snapshot)))
        config = bundle.build_lot_config(
            name=name,
            source=link.name if isinstance(link, PortLink) else simulation_config,
            log_path=lots.generate_log_path(self._session.project, name),
            device_key=self.device_key,
            camera=camera,
            details=self.details_form.build_details(),
            is_test=self.is_test,
            max_object_count=self.count_spin.value() or None,
        )
        build_lot_header(config, card, identity)
        conditions = list_blocking_conditions(config, card, identity, True)
        overrides = {str(item.kind): self._overrides[item] for item in conditions if item in self._overrides}
        self._config = replace(config, overrides={**config.overrides, **overrides})
        self.conditions = [condition for condition in conditions if condition.kind not in overrides]
        self.can_dry_run = not list_blocking_conditions(self._config, card, identity, False)

    def _build_camera_config(self) -> CameraConfig:
        """Return the connected camera. Without one, the simulated sorter takes the simulated camera."""
        camera, settings = self._connections.camera, find_camera_settings(self._session.snapshot)
        if camera and camera.connection.is_open:
            return CameraConfig(camera.address, settings)
        if self.is_simulated and camera is None:
            return CameraConfig("simulated", settings)
        self.connection_view = "camera"
        raise RigError(tr("The model grades pictures, so it needs a camera."))

    def _request_deployment(self) -> None:
        self.validate_setup()
        if (config := self._config) is None or (program := config.program) is None:
            return

        def deploy_selection(confirmation: InterlockOverride | None) -> None:
            def write_deployment(project: Project) -> None:
                stored = program if program.key else programs.save_draft(project, program, config.model, confirmation)
                programs.deploy_program(project, stored.key)

            self._panel.apply_operation(write_deployment).succeeded.connect(self.show_deployed_program)

        causes = [condition.message for condition in self.conditions if condition.kind == "gates"]
        if causes and not program.key:
            prompt_override(self, self._session.snapshot, causes, deploy_selection)
        else:
            deploy_selection(config.overrides.get("gates"))

    def show_deployed_program(self) -> None:
        self.program_form.name_edit.clear()
        self.program_form.select_deployed_program()
        self.refresh_options()

    def _get_simulated_points(self) -> int:
        return self.device.simulated_spectrum_points if self.device else select_simulated_points(self._session.snapshot)

    def _get_sorter_identity(self) -> SorterIdentity | None:
        if self.device is None or self.is_simulated:
            return build_simulator_identity(self._get_simulated_points())
        connection = self._connections.get_connection(self.device.key)
        return connection.driver.sorter_identity if connection and connection.is_open else None

    def _check_identity_change(self) -> None:
        if self._get_sorter_identity() != self._identity:
            self.validate_setup()

    def _on_sorter_selected(self) -> None:
        self._is_sorter_selected = True
        self.refresh_options()

    def _on_lot_type_changed(self, is_test: int) -> None:
        if self.is_simulated and self.count_spin.value() in (0, _SIMULATED_TEST_LOT_SIZE):
            self.count_spin.setValue(_SIMULATED_TEST_LOT_SIZE if is_test else 0)
        self._suggest_name()
        self.validate_setup()

    def _suggest_name(self) -> None:
        number = len(lots.list_lots(self._session.snapshot)) + 1
        names = tr("Lot {number}", number=number), tr("Test lot {number}", number=number)
        if self.idle_only_inputs.isEnabled():
            self.name_edit.setPlaceholderText(names[self.lot_type_selector.current_index])
