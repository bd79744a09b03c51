"""The Sort view: the lot setup and controls on the left, and a lot on the right."""

from functools import cached_property, partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QStackedWidget

from gradestudio.core.i18n import tr
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.reports.request import ReportRequest
from gradestudio.services.rig.sorting import lots, operator_lock
from gradestudio.services.rig.sorting.sorters import save_firmware
from gradestudio.ui.core import formats
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.rig.sorting.controls import LotControls
from gradestudio.ui.panels.rig.sorting.coordinator import SortingCoordinator
from gradestudio.ui.panels.rig.sorting.lot_widget import LotWidget
from gradestudio.ui.panels.rig.sorting.operator_screen import OperatorScreen
from gradestudio.ui.panels.rig.sorting.prompts import prompt_new_pin
from gradestudio.ui.panels.rig.sorting.setup_form import LotSetupForm
from gradestudio.ui.panels.rig.sorting.stop_bar import StopBar
from gradestudio.ui.panels.rig.sorting.stop_guard import create_stop_button
from gradestudio.ui.reports.actions import export_report
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import (
    create_button,
    create_card,
    create_column,
    create_combo_box,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.messages import EmptyStateWidget, MessageBanner
from gradestudio.ui.widgets.parent_page import report_errors
from gradestudio.ui.widgets.scroll_area import VerticalScrollArea


class SortView(Panel):
    manual_page = "sorting"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._coordinator = SortingCoordinator(session)
        self.controller = controller = self._coordinator.controller
        self.stop_bar = StopBar(self._coordinator)
        self._cached_totals: tuple[lots.SortedLot, LotTotals] | None = None
        self._running_lot_key = 0
        self.setup = LotSetupForm(self)
        self.controls = controls = LotControls(session, self._coordinator, self.setup)
        self.operator_screen: OperatorScreen | None = None
        self.blocking_banner = MessageBanner(is_dismissable=False)
        self.known_grade_combo = create_combo_box(tr("The known grade of the pieces that are being fed"))
        self.sort_button = create_button(tr("Arm and sort"), controls.arm_or_start, "primary")
        self.resume_button = create_button(tr("Arm and resume this lot"), controls.resume_lot)
        self.acknowledge_button = create_button(tr("Acknowledge"), controller.acknowledge_alarms)
        self.override_button = create_button(tr("Override…"), partial(controls.prompt_override, self))
        self.override_button.setToolTip(tr("Sort in spite of the interlock. The lot records your name and reason."))
        self.operator_button = create_button(tr("Operator screen"), self._lock_and_show_operator_screen)
        self.pin_button = create_button(tr("PIN…"), self._prompt_new_pin, "quiet")
        self.pin_button.setToolTip(tr("Set the PIN that locks the set-up away from the operator screen."))
        self.dry_run_button = create_button(tr("Dry run"), partial(controls.start_lot, False))
        self.dry_run_button.setToolTip(tr("Grade every object, but send all to the safe gate."))
        self.check_button = create_button(tr("Check piece"), self._request_check_piece)
        self.check_button.setToolTip(tr("The next object is the calibration's check piece."))
        self.finish_button = create_button(tr("Finish"), controller.finish_lot)
        self.finish_button.setToolTip(tr("End the lot when what is on the belt has been sorted."))
        self.stop_button = create_stop_button(tr("Stop"), controller.stop_lot)
        self.stop_button.setToolTip(tr("End now. What is on the belt goes to the safe gate."))
        self.firmware_button = create_button(tr("Save the reference firmware…"), self._save_firmware, "quiet")
        self.lot_combo = create_combo_box(tr("Lot"))
        self.export_button = create_button(tr("Export objects…"), self._export_objects)
        self.report_button = create_button(tr("Report…"), self._export_report)
        self.idle_state = EmptyStateWidget()
        self.idle_state.action_button.hide()
        self._lot_stack = QStackedWidget()
        self._lot_stack.addWidget(self.idle_state)
        scroll = VerticalScrollArea(min_width=304)
        scroll.setWidget(self.setup)
        start_row = create_row((self.sort_button, 1), self.dry_run_button)
        stop_row = create_row(self.check_button, self.finish_button, (self.stop_button, 1))
        alarm_row = create_row((self.acknowledge_button, 1), (self.override_button, 1))
        left_card = create_card(
            *((scroll, 1), self.blocking_banner, self.known_grade_combo, alarm_row, self.resume_button),
            *(start_row, stop_row, self.firmware_button),
        )
        self.blocking_banner.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        left_card.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._lot_tools = [self.lot_combo, self.export_button, self.report_button]
        toolbar = create_row(*self._lot_tools, None, self.pin_button, self.operator_button)
        create_row(left_card, (create_column(toolbar, (self._lot_stack, 1)), 1), parent=self.body, spacing=12)
        choose_model_file = self.setup.program_form.choose_model_file
        self.empty_state.add_alternative(create_button(tr("Open a model file…"), choose_model_file, "quiet"))
        self.empty_state.add_alternative(create_button(self.firmware_button.text(), self._save_firmware, "quiet"))

        simulation = self.setup.simulation_form
        simulation.config_changed.connect(lambda: controller.send_command("conditions", simulation.build_config()))
        simulation.fault_requested.connect(partial(controller.send_command, "fault"))
        self.known_grade_combo.activated.connect(self._send_known_grade)
        controls.state_changed.connect(self._update_controls)
        controls.start_failed.connect(self.banner.show_error)
        self.lot_combo.activated.connect(self._show_lot)
        self._coordinator.state_changed.connect(self._on_sorting_state_changed)
        self._coordinator.lot_starting.connect(self._on_lot_starting)
        self._coordinator.lot_failed.connect(self._show_failure)

    @cached_property
    def lot_widget(self) -> LotWidget:
        self._lot_stack.addWidget(lot_widget := LotWidget(self))
        return lot_widget

    def refresh_view(self) -> None:
        stored_lots = lots.list_lots(self.session.snapshot)
        titles = [
            f"{formats.elide_text(lot.name, self, 130)} · {formats.format_timestamp(lot.time)[:16]}"
            for lot in stored_lots
        ]
        set_combo_options(self.lot_combo, [(title, lot.key) for title, lot in zip(titles, stored_lots, strict=True)])
        if self.controller.config is None:
            self.setup.refresh_options()
        elif self.setup.program_form.selected_program is None:  # The first lot deploys its draft.
            self.setup.program_form.refresh_options(self.setup.device_key)
        if self.setup.program_form.has_model or stored_lots:
            self.show_body()
            self._on_sorting_state_changed()
        else:
            self.show_empty_state(
                tr("Sorting needs a trained model"),
                tr("Train one, and try it here on the simulated apple sorter or on your own."),
                tr("Train"),
                lambda: self.session.training_requested.emit(None, None),
            )
        if operator_lock.is_project_locked(self.session.snapshot):
            self._show_operator_screen()

    def discard_jobs(self) -> None:
        super().discard_jobs()
        self._coordinator.close()
        self.stop_bar.deleteLater()
        if self.operator_screen:
            self.operator_screen.force_close()

    def _lock_and_show_operator_screen(self) -> None:
        if self.controls.is_idle:
            self.setup.lot_type_selector.buttons[0].setChecked(True)
            self.setup.show_deployed_program()
            self.lot_combo.setCurrentIndex(0)
            self._show_lot()
        job = self.apply_operation(operator_lock.set_locked, True, self.setup.device_key)
        job.succeeded.connect(self._show_operator_screen)

    def _show_operator_screen(self) -> None:
        if self.operator_screen is None:
            self.operator_screen = OperatorScreen(self, self.controls)
            self.operator_screen.closed.connect(self._discard_operator_screen)
            self.operator_screen.showFullScreen()

    def _discard_operator_screen(self) -> None:
        if screen := self.operator_screen:
            self.operator_screen = None
            screen.deleteLater()

    def _prompt_new_pin(self) -> None:
        prompt_new_pin(self, self.session.snapshot, lambda pin: self.apply_operation(operator_lock.set_pin, pin))

    def _send_known_grade(self) -> None:
        self.controls.known_grade = self.known_grade_combo.currentData()
        self.controller.send_command("feed", self.controls.known_grade)

    def _on_lot_starting(self) -> None:
        self.banner.clear_message()
        self._cached_totals, window = None, self.window()
        if isinstance(window, QMainWindow) and self.stop_bar.parent() is None:
            window.statusBar().insertPermanentWidget(1, self.stop_bar)
        QTimer.singleShot(0, self.stop_button, self.stop_button.setFocus)
        QTimer.singleShot(50, self, self._preload_lot_widget)

    def _preload_lot_widget(self) -> None:
        """Build the lot's widget while its process starts, so that the first totals appear quickly."""
        is_test = self.setup.is_test
        (self.lot_widget.qualification if is_test else self.lot_widget.production).ensurePolished()

    def _on_sorting_state_changed(self) -> None:
        lot = self.controller.lot
        if lot and lot.key != self._running_lot_key and self.lot_combo.findData(lot.key) >= 0:
            self._running_lot_key = lot.key
            self.lot_combo.setCurrentIndex(self.lot_combo.findData(lot.key))
        if self.isVisible():
            self._update_controls()
            self._show_lot()
        else:
            self.invalidate_view()

    def _update_controls(self) -> None:
        controller, controls, setup = self.controller, self.controls, self.setup
        is_idle, is_sorting, is_test = controls.is_idle, controller.is_sorting, setup.is_test
        setup.idle_only_inputs.setEnabled(is_idle)
        setup.simulation_form.fault_button.setEnabled(is_sorting)
        self.sort_button.setVisible(is_idle or not (controller.is_armed or controller.is_ending))
        self.sort_button.setEnabled(setup.can_arm if is_idle else is_sorting)
        self.dry_run_button.setEnabled(setup.can_dry_run)
        self.resume_button.setVisible(controls.can_resume)
        self.resume_button.setEnabled(setup.can_arm)
        self.acknowledge_button.setVisible(controller.has_unacknowledged_alarm)
        self.override_button.setVisible(controls.can_override)
        self.operator_button.setEnabled(setup.program_form.deployed_program is not None)
        self.operator_button.setToolTip("" if self.operator_button.isEnabled() else tr("Deploy a program first."))
        for widget in self.dry_run_button, self.firmware_button:
            widget.setVisible(is_idle)
        for widget in self.finish_button, self.stop_button:
            widget.setVisible(not is_idle)
        self.finish_button.setEnabled(is_sorting)
        self.check_button.setVisible(not (is_idle or is_test))
        self.check_button.setEnabled(controller.can_check)
        self.lot_combo.setEnabled(is_idle)
        self.report_button.setEnabled(is_idle)
        for tool in self._lot_tools:
            tool.setVisible(self.lot_combo.count() > 0)
        grades = setup.program_form.model.card.grades if setup.program_form.model else ()
        options = [(tr("Now feeding: {grade}", grade=grade), index) for index, grade in enumerate(grades)]
        set_combo_options(self.known_grade_combo, options)
        controls.known_grade = self.known_grade_combo.currentData()
        self.known_grade_combo.setVisible(is_test and bool(grades) and not setup.is_simulated)
        if not (reason := controls.describe_block()):
            self.blocking_banner.clear_message()
        elif reason != self.blocking_banner.text:
            self.blocking_banner.show_warning(reason)
            if setup.connection_view:
                show_devices = partial(get_connection_manager(self.session).view_requested.emit, setup.connection_view)
                self.blocking_banner.set_action(tr("Connect…"), show_devices)

    def _show_lot(self) -> None:
        controller = self.controller
        lot = self.session.snapshot.find_record(lots.SortedLot, self.lot_combo.currentData() or 0)
        if controller.config and controller.lot and controller.totals:
            self._show_totals(controller.lot, controller.totals, controller.describe_state())
        elif controller.config:
            self._show_idle(controller.describe_state(), tr("Every gate stays safe until both are ready."))
        elif lot is None:
            self._show_idle(
                tr("No lot has been sorted yet"),
                tr(
                    "“Arm and sort” moves the gates; a dry run only grades. A test lot of known grades shows "
                    "whether the bins meet your limits."
                ),
            )
        elif controller.lot and lot.key == controller.lot.key and controller.totals and controller.totals.ended:
            self._show_totals(lot, controller.totals)
        elif self._cached_totals and self._cached_totals[0] == lot:
            self._show_totals(lot, self._cached_totals[1])
        else:
            self._load_lot(lot)

    def _load_lot(self, lot: lots.SortedLot) -> None:
        def on_loaded(totals: LotTotals) -> None:
            self._cached_totals = lot, totals
            self._show_lot()

        project = self.session.project
        if not (lot.totals or lots.get_log_path(project, lot).exists()):
            message = tr("It would be {file}", file=lots.get_log_path(project, lot))
            self._show_idle(tr("This lot has no log"), message)
            return
        self.controls.set_displayed_lot(None, None)
        load_task = partial(lots.load_totals, project, lot)
        self.start_job("lot", load_task, on_loaded, tr("Opening {file}", file=lot.name))

    def _show_totals(self, lot: lots.SortedLot, totals: LotTotals, state: str = "") -> None:
        self._lot_stack.setCurrentWidget(self.lot_widget)
        self.lot_widget.show_lot(lot, totals, state)
        self.controls.set_displayed_lot(lot, totals)

    def _show_idle(self, title: str, text: str) -> None:
        self.idle_state.set_content(title, text, "", lambda: None)
        self._lot_stack.setCurrentWidget(self.idle_state)
        self.controls.set_displayed_lot(None, None)

    def _show_failure(self, cause: str) -> None:
        """Show `cause` in the banner, unless it already appears among the lot's alarms."""
        if cause != self.controller.fault_cause:
            self.banner.show_error(cause, "lot failure")  # the job "lot" clears its own topic when it succeeds

    def _request_check_piece(self) -> None:
        self.controller.send_command("check")
        self.lot_widget.production.chart_selector.buttons[1].setChecked(True)

    def _export_objects(self) -> None:
        lot = self.session.snapshot.get_record(lots.SortedLot, self.lot_combo.currentData())
        file_types = {tr("CSV table"): [".csv"], tr("Excel workbook"): [".xlsx"]}
        if path := dialogs.prompt_save_path(self, tr("Export table"), file_types, lot.name):
            log_path = lots.get_log_path(self.session.project, lot)
            self.start_export(path, lambda context: context.run_task(partial(lots.export_lot, log_path, path)))

    def _export_report(self) -> None:
        export_report(self, self.session, ReportRequest(("lot",), record_key=self.lot_combo.currentData()))

    def _save_firmware(self) -> None:
        file_types = {tr("Arduino sketch"): [".ino"]}
        if path := dialogs.prompt_save_path(self, tr("Save the reference firmware"), file_types, "sorter"):
            with report_errors(self):
                save_firmware(path)
                self.banner.show_info(tr("Saved {file}.", file=path))
