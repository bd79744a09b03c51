"""The Calibration view: a device's calibration versions, and the wizard for a new one."""

from PySide6.QtWidgets import QAbstractItemView, QStackedWidget, QWidget

from gradestudio.core.i18n import tr
from gradestudio.services.reports.request import ReportRequest
from gradestudio.services.rig.calibration_records import (
    DeviceCalibration,
    build_correction,
    list_calibrations,
    restore_calibration,
)
from gradestudio.services.rig.calibration_session import CalibrationSession
from gradestudio.services.rig.calibration_text import describe_calibration_status, format_version
from gradestudio.services.rig.devices import Device
from gradestudio.services.rig.status import get_device_channels, is_simulated
from gradestudio.ui.core import formats
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.rig.calibration_results import CalibrationResultsWidget
from gradestudio.ui.panels.rig.calibration_wizard import CalibrationWizard
from gradestudio.ui.reports.actions import export_report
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


class CalibrationView(Panel):
    manual_page = "calibration"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._connections = get_connection_manager(session)
        self._versions: list[DeviceCalibration] = []
        self.wizard: CalibrationWizard | None = None
        self.device_combo = create_combo_box(tr("Device"))
        self.headline_label = create_label(variant="lead", word_wrap=True)
        self.calibrate_button = create_button(tr("Calibrate…"), self._start_wizard, "primary")
        self.table = FieldTable(tr("Calibrations"))
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.roll_back_button = create_button(tr("Roll back to this version"), self._restore_version)
        self.report_button = create_button(tr("Report…"), self._export_report)
        self.references_label = create_label(variant="muted", word_wrap=True)
        self.results = CalibrationResultsWidget()
        self.results.placeholder_label.setText(tr("Have known references at hand, and press “Calibrate…”."))
        self._overview = QWidget()
        self._version_card = versions = create_card(
            (self.table, 1), self.references_label, create_row(self.roll_back_button, None, self.report_button)
        )
        create_column(
            create_row(self.device_combo, (self.headline_label, 1), self.calibrate_button, spacing=12),
            (create_row((versions, 2), (create_card(self.results), 3), spacing=12), 1),
            parent=self._overview,
            spacing=10,
        )
        self._view_stack = QStackedWidget()
        self._view_stack.addWidget(self._overview)
        create_column(self._view_stack, parent=self.body)
        self.camera_button = create_button(
            tr("Calibrate a camera"), lambda: self._connections.view_requested.emit("camera"), "quiet"
        )
        self.empty_state.add_alternative(self.camera_button)
        self.device_combo.activated.connect(self.refresh_view)
        self.table.selectionModel().currentChanged.connect(self._show_version)

    def refresh_view(self) -> None:
        snapshot = self.session.snapshot
        if self.wizard and snapshot.find_record(Device, self.wizard.session.device.key) is None:
            self.wizard.discard_button.click()
        if not snapshot.list_records(Device):
            self.show_empty_state(
                tr("Nothing to calibrate yet"),
                tr("Connect a device, then calibrate it against known references."),
                tr("Go to the devices"),
                self._show_devices_view,
            )
            return
        self.show_body()
        if self.wizard:
            self.wizard.refresh_step()
            return
        set_combo_options(self.device_combo, [(device.name, device.key) for device in snapshot.list_records(Device)])
        self._versions = versions = list_calibrations(snapshot, self.device_combo.currentData())
        device = snapshot.get_record(Device, self.device_combo.currentData())
        self.headline_label.setText(describe_calibration_status(versions[0] if versions else None, device))
        self._version_card.setVisible(bool(versions))
        self.table.set_fields(
            [
                TableField(tr("Version"), [format_version(version) for version in versions]),
                TableField(tr("Made"), [formats.format_timestamp(version.time)[:-3] for version in versions]),
                TableField(tr("Expires"), [formats.format_date(version.expires) for version in versions]),
                TableField(tr("Operator"), [version.operator for version in versions]),
            ]
        )
        if self.table.currentIndex().row() < 0:
            self.table.selectRow(0)
        self._show_version()

    def _get_selected_version(self) -> DeviceCalibration | None:
        return self._versions[max(0, self.table.currentIndex().row())] if self._versions else None

    def _show_version(self) -> None:
        calibration = self._get_selected_version()
        self.roll_back_button.setEnabled(calibration is not None and calibration is not self._versions[0])
        references = calibration.references if calibration else ""
        self.references_label.setText(references and tr("References: {ids}", ids=references))
        if calibration:
            units = dict(build_correction(calibration, calibration.channels).channels)
            failed_checks = calibration.failed_attempts + calibration.failed_checks
            self.results.show_results(
                calibration.points, calibration.repeats, calibration.timings, units, failed_checks
            )
        else:
            self.results.show_results((), (), (), {})

    def _show_devices_view(self) -> None:
        self.banner.clear_message()
        self._connections.view_requested.emit("devices")

    def _start_wizard(self) -> None:
        device = self.session.snapshot.get_record(Device, self.device_combo.currentData())
        connection = self._connections.get_connection(device.key)
        channels = connection and get_device_channels(device, connection)
        if not (connection and connection.is_open and channels):
            self.banner.show_warning(tr("Connect {name} and wait for its first reading.", name=device.name))
            self.banner.set_action(tr("Go to the devices"), self._show_devices_view)
            return
        self.banner.clear_message()
        calibration_session = CalibrationSession(device, channels, next(iter(self._versions), None))
        calibration_session.is_simulated = is_simulated(device, connection)
        if sorter := connection.driver.sorter_identity:
            calibration_session.sorter_name = sorter.name
        self.wizard = CalibrationWizard(self, calibration_session, connection)
        self.wizard.wizard_closed.connect(self._close_wizard)
        self._view_stack.addWidget(self.wizard)
        self._view_stack.setCurrentWidget(self.wizard)

    def _close_wizard(self) -> None:
        if self.wizard:
            self._view_stack.removeWidget(self.wizard)
            self.wizard.deleteLater()
        self.wizard = None
        self.refresh_view()

    def _export_report(self) -> None:
        if calibration := self._get_selected_version():
            export_report(self, self.session, ReportRequest(("calibration",), record_key=calibration.key))

    def _restore_version(self) -> None:
        if calibration := self._get_selected_version():
            self.apply_operation(restore_calibration, calibration.key)
