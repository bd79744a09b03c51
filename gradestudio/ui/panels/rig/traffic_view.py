"""The Traffic view: a link's raw bytes beside the parsed readings, live or replayed."""

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit

from gradestudio.core.i18n import tr
from gradestudio.rig.connection import DeviceConnection
from gradestudio.rig.protocols.registry import get_protocol
from gradestudio.rig.recording import RECORDING_SUFFIX, RecordingHeader, ReplayLink, TrafficRecorder, read_recording
from gradestudio.rig.traffic import TrafficChunk
from gradestudio.services.rig.devices import Device, connect_device
from gradestudio.services.rig.status import format_reading, format_reading_state, format_traffic
from gradestudio.ui.core import formats
from gradestudio.ui.core.connections import REPLAY_KEY, get_connection_manager
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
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
from gradestudio.ui.widgets.parent_page import report_errors

_MAX_DISPLAYED_LINES = 100


class TrafficView(Panel):
    manual_page = "devices"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._connections = get_connection_manager(session)
        self._recorder: TrafficRecorder | None = None
        self._replay_device: Device | None = None
        self._displayed_state: tuple[object, ...] = ()
        self.device_combo = create_combo_box(tr("Device"))
        self.pause_checkbox = QCheckBox(tr("Pause the display"))
        self.hexadecimal_checkbox = QCheckBox(tr("Hexadecimal"))
        self.record_button = create_button(tr("Record…"), self._toggle_recording)
        self.replay_button = create_button(tr("Replay a recording…"), self._replay_recording)
        self.headline_label = create_label(variant="lead")
        self.bytes_log, self.readings_log = _create_log_view(tr("Raw data")), _create_log_view(tr("Parsed as"))
        self.empty_state.add_alternative(create_button(tr("Replay a recording…"), self._replay_recording, "quiet"))
        display_options = self.device_combo, self.pause_checkbox, self.hexadecimal_checkbox
        toolbar = create_row(*display_options, None, self.record_button, self.replay_button)
        bytes_card = create_card(create_label(tr("Raw data: ← received, → sent"), "heading"), self.bytes_log)
        readings_card = create_card(create_label(tr("Parsed as"), "heading"), self.readings_log)
        logs = create_row((bytes_card, 3), (readings_card, 2), spacing=12)
        create_column(self.headline_label, toolbar, (logs, 1), parent=self.body, spacing=10)
        self.device_combo.activated.connect(self.refresh_view)
        self.hexadecimal_checkbox.toggled.connect(self._show_traffic)
        self._connections.connections_changed.connect(self.invalidate_view)
        self._connections.timer_ticked.connect(self._on_tick)

    def refresh_view(self) -> None:
        devices = self._get_devices_by_key()
        if not devices:
            self.show_empty_state(
                tr("No traffic yet"),
                tr("Connect a device to see every byte that it sends and is sent."),
                tr("Go to the devices"),
                lambda: self._connections.view_requested.emit("devices"),
            )
            return
        self.show_body()
        set_combo_options(self.device_combo, [(device.name, device.key) for device in devices.values()])
        key = self.device_combo.currentData()
        connection = self._connections.get_connection(key)
        can_record = key != REPLAY_KEY and connection is not None and connection.is_open
        self.record_button.setText(tr("Stop recording") if self._recorder else tr("Record…"))
        self.record_button.setEnabled(can_record or self._recorder is not None)
        self._show_traffic()

    def discard_jobs(self) -> None:
        super().discard_jobs()
        self._stop_recording()

    def _get_devices_by_key(self) -> dict[int, Device]:
        """Return the devices with a connection, even a lost one, whose last bytes aid diagnosis."""
        devices = [*self.session.snapshot.list_records(Device), *filter(None, [self._replay_device])]
        return {device.key: device for device in devices if self._connections.get_connection(device.key)}

    def _on_tick(self) -> None:
        if recorder := self._recorder:
            self._recorder = None
            with report_errors(self):
                recorder.flush()
                self._recorder = recorder
            if all(connection.tap is not recorder.tap for _, connection in self._connections.list_open_devices()):
                self._stop_recording()
            if self._recorder is None:
                self.invalidate_view()
        if self.isVisible() and not self.pause_checkbox.isChecked():
            self._show_traffic()

    def _show_traffic(self) -> None:
        device = self._get_devices_by_key().get(self.device_combo.currentData())
        if device is None or (connection := self._connections.get_connection(device.key)) is None:
            return
        tap, is_binary = (
            connection.tap,
            get_protocol(device.protocol).is_binary or self.hexadecimal_checkbox.isChecked(),
        )
        state = (connection, tap.bytes_received, tap.bytes_sent, connection.reading_count, is_binary)
        if state == self._displayed_state:
            return
        self._displayed_state = state
        self.headline_label.setText(
            tr(
                "Bytes received: {received}. Sent: {sent}. Readings: {readings}. Not parsed: {unreadable}.",
                received=formats.format_count(tap.bytes_received),
                sent=formats.format_count(tap.bytes_sent),
                readings=formats.format_count(connection.reading_count),
                unreadable=formats.format_count(connection.driver.parse_error_count),
            )
        )
        _set_log_lines(self.bytes_log, format_traffic(tap.get_recent_chunks(), is_binary, _MAX_DISPLAYED_LINES))
        _set_log_lines(self.readings_log, _format_recent_readings(connection))

    def _toggle_recording(self) -> None:
        device = self._get_devices_by_key().get(self.device_combo.currentData())
        if self._recorder:
            self._stop_recording()
        elif device and (connection := self._connections.get_connection(device.key)):
            file_types = {tr("Recorded traffic"): [RECORDING_SUFFIX]}
            if path := dialogs.prompt_save_path(self, tr("Record traffic"), file_types, device.name):
                with report_errors(self):
                    self._recorder = TrafficRecorder(path, connection.tap, device.protocol, device.options)
        self.refresh_view()

    def _stop_recording(self) -> None:
        recorder, self._recorder = self._recorder, None
        if recorder:
            with report_errors(self):
                recorder.stop_recording()
                self.banner.show_info(tr("Saved {file}.", file=recorder.path))

    def _replay_recording(self) -> None:
        def start_replay(recording: tuple[RecordingHeader, list[TrafficChunk]]) -> None:
            header, chunks = recording
            device = Device(key=REPLAY_KEY, name=title, protocol=header.protocol, options=header.options)
            with report_errors(self):
                connection = connect_device(device, ReplayLink(chunks))
                self._replay_device = device
                self._connections.add_connection(REPLAY_KEY, connection)
                self.device_combo.setCurrentIndex(self.device_combo.findData(REPLAY_KEY))
                self.refresh_view()

        file_types = {tr("Recorded traffic"): [RECORDING_SUFFIX]}
        if path := dialogs.prompt_open_path(self, tr("Replay a recording"), file_types):
            title = tr("Replay of {file}", file=path.name)
            self.start_job("replay", lambda context: read_recording(path), start_replay, title)


def _format_recent_readings(connection: DeviceConnection) -> list[str]:
    return [
        f"{timestamp - connection.opened_at:8.2f}  {format_reading_state(reading.state)}  {format_reading(reading)}"
        for _, timestamp, reading in connection.get_readings_since(connection.reading_count - _MAX_DISPLAYED_LINES)
    ]


def _create_log_view(name: str) -> QPlainTextEdit:
    log = QPlainTextEdit(readOnly=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
    log.setAccessibleName(name)
    log.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    log.setStyleSheet("QPlainTextEdit { border: none; }")
    return log


def _set_log_lines(log: QPlainTextEdit, lines: list[str]) -> None:
    log.setPlainText("\n".join(lines))
    log.verticalScrollBar().setValue(log.verticalScrollBar().maximum())
