"""The Capture view: shows live traces and stores the devices' readings as samples."""

import math

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr, trn
from gradestudio.project import Project
from gradestudio.rig.connection import DeviceConnection
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import MeasurementNotReadyError
from gradestudio.rig.protocols.wedge import parse_typed_value
from gradestudio.services.parsing import parse_number
from gradestudio.services.rig import channel_limits, status
from gradestudio.services.rig.acquisition import can_detect_pieces
from gradestudio.services.rig.calibration_records import build_correction, get_active_calibration
from gradestudio.services.rig.capture import MeasuredPiece, add_pieces, store_piece
from gradestudio.services.rig.devices import Device, format_channel, map_channel
from gradestudio.ui.core import formats
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.rig.camera.live_view import LiveView
from gradestudio.ui.panels.rig.inputs import create_text_input
from gradestudio.ui.panels.rig.traces import MAX_LANES, TraceLane, TracesWidget
from gradestudio.ui.widgets.basics import create_button, create_card, create_column, create_label, create_row
from gradestudio.ui.widgets.parent_page import report_errors
from gradestudio.ui.widgets.table import FieldTable, TableField

_SCANNER_PREFIXES = ("#", "№", "\x02")


class CaptureView(Panel):
    manual_page = "devices"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._connections = get_connection_manager(session)
        self._rows: list[tuple[Device, Channel]] = []
        self._limits: list[channel_limits.EffectiveLimits] = []
        self._next_id = ""
        self._is_writing = False
        self._incomplete_count = 0
        self.headline_label = create_label(variant="lead", word_wrap=True)
        self.last_sample_label = create_label(variant="muted")
        self.traces = TracesWidget()
        self.table = FieldTable(tr("Channels"))
        self.entry_edit = create_text_input(tr("Sample id or caliper reading"), tr("Scan or type an id"))
        self.entry_edit.setFixedWidth(250)
        self.entry_edit.installEventFilter(self)
        self.capture_button = create_button(tr("Capture"), self.capture_piece, "primary")
        self.automatic_checkbox = QCheckBox(tr("Capture each new piece by itself"))
        self.automatic_checkbox.toggled.connect(self._reset_capture)
        hint = tr(
            "Double-click to rename a channel's feature, or empty it to skip it. A value is captured only between "
            "Min and Max, and if it has varied by no more than Variation for a second. Empty a limit for its default."
        )
        self.live_view = LiveView(session)
        self._camera_card, self._traces_card = create_card((self.live_view, 1)), create_card(self.traces)
        self._side_card = create_card((self.table, 1), create_label(hint, "small", word_wrap=True))
        controls = create_row(
            self.entry_edit, self.capture_button, self.automatic_checkbox, None, self.last_sample_label, spacing=12
        )
        pictures = create_column((self._camera_card, 3), (self._traces_card, 2), spacing=12)
        content_row = create_row((pictures, 1), (self._side_card, 1), spacing=12)
        create_column(self.headline_label, (content_row, 1), controls, parent=self.body, spacing=10)
        self._connections.connections_changed.connect(self.invalidate_view)
        self._connections.timer_ticked.connect(self._on_tick)
        self._connections.embedder.failed.connect(self.banner.show_error)

    def refresh_view(self) -> None:
        if not self._connections.has_inputs:
            self.show_empty_state(
                tr("No device is connected"),
                tr("Connect a device to watch its channels and to capture samples."),
                tr("Go to the devices"),
                lambda: self._connections.view_requested.emit("devices"),
            )
            return
        self.show_body()
        self._camera_card.setVisible(self._connections.camera is not None)
        for card in self._traces_card, self._side_card:
            card.setVisible(bool(self._connections.list_devices_in_use()))
        self._show_live_readings()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._reset_capture()

    def hideEvent(self, event: QHideEvent) -> None:
        self.automatic_checkbox.setChecked(False)  # or calibration weights would be stored as samples

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Consume the Enter or Tab that ends a scanner's or caliper's input, so no button gets it."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        text = self.entry_edit.text().strip()
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if text and (is_enter or event.key() == Qt.Key.Key_Tab):
            self._process_entry()
            return True
        if is_enter and not event.isAutoRepeat():
            self.capture_piece()
        return is_enter

    def capture_piece(self) -> None:
        self._process_entry()
        self.entry_edit.setFocus()
        if not self._is_writing:
            with report_errors(self):
                collector, devices = self._connections.collector, self._connections.list_devices_in_use()
                self._store_pieces([collector.read_piece(self.session.snapshot, devices)])

    def _process_entry(self) -> None:
        text = self.entry_edit.text().strip()
        self.entry_edit.clear()
        open_devices = self._connections.list_open_devices()
        wedges = [connection for _, connection in open_devices if connection.driver.accepts_typed_input]
        if wedges and parse_typed_value(text) is not None:
            wedges[0].tap.write(text.encode() + b"\n")
        elif text:
            self._next_id = text[1:].strip() if text.startswith(_SCANNER_PREFIXES) else text
            self._show_live_readings()

    def _reset_capture(self) -> None:
        self._incomplete_count = 0
        self._connections.collector.discard_pending_readings(self._connections.list_devices_in_use())
        self.entry_edit.setFocus()

    def _on_tick(self) -> None:
        if not (self.isVisible() and self._connections.has_inputs):
            return
        self._show_live_readings()
        if not self.automatic_checkbox.isChecked() or self._is_writing:
            return
        try:
            collector, devices = self._connections.collector, self._connections.list_devices_in_use()
            pieces, incomplete_count = collector.consume_new_pieces(self.session.snapshot, devices)
        except MeasurementNotReadyError:
            return
        except UserError as error:
            self.automatic_checkbox.setChecked(False)
            self.banner.show_error(str(error))
            return
        if incomplete_count:
            self._incomplete_count += incomplete_count
            count = self._incomplete_count
            message = trn(
                "{n} incomplete or invalid reading was left out.",
                "{n} incomplete or invalid readings were left out.",
                count,
            )
            self.banner.show_warning(message, "incomplete")
        if pieces:
            self._store_pieces(pieces)

    def _store_pieces(self, pieces: list[MeasuredPiece], replaced_id: str = "") -> None:
        sample_id, self._next_id = replaced_id or self._next_id, ""

        def write_pieces(project: Project) -> tuple[bool, list[str]]:
            is_stored = not sample_id or store_piece(project, pieces[0], sample_id, bool(replaced_id))
            unnamed_pieces = pieces[1:] if sample_id else pieces
            ids = add_pieces(project, unnamed_pieces) if unnamed_pieces else []
            return is_stored, [sample_id, *ids] if sample_id and is_stored else ids

        def on_written(outcome: tuple[bool, list[str]]) -> None:
            is_stored, ids = outcome
            self._connections.collector.mark_consumed(pieces[-1])
            if pieces[0].picture:
                self._connections.embedder.request_embedding()
            if ids:
                self.last_sample_label.setText(
                    trn(
                        "Stored {id}. The project has {n} sample.",
                        "Stored {id}. The project has {n} samples.",
                        self.session.snapshot.sample_count,
                        id=formats.elide_text(ids[-1], self, 160),
                    )
                )
            if not is_stored:
                text = tr("{id} has been measured already, and keeps its values.", id=sample_id)
                self.banner.show_warning(text)
                self.banner.set_action(tr("Replace them"), lambda: self._store_pieces(pieces[:1], sample_id))

        def on_failed(message: str) -> None:
            self._next_id = self._next_id or sample_id
            self.automatic_checkbox.setChecked(False)

        self._is_writing = True
        job = self.watch_job(self.session.enqueue_write(lambda project, context: write_pieces(project)), on_written)
        job.failed.connect(on_failed)
        for signal in (job.succeeded, job.failed, job.cancelled):
            signal.connect(lambda *_: setattr(self, "_is_writing", False))

    def _show_live_readings(self) -> None:
        devices, snapshot = self._connections.list_devices_in_use(), self.session.snapshot
        rows, lanes = list[tuple[Device, Channel]](), list[TraceLane]()
        selected_rows = {index.row() for index in self.table.selectionModel().selectedIndexes()}
        for device, connection in devices:
            raw_channels = status.get_device_channels(device, connection)
            channels = build_correction(get_active_calibration(snapshot, device.key), raw_channels).channels
            channel_indices = [
                index
                for index in range(len(channels))
                if len(self._rows) <= MAX_LANES or not selected_rows or len(rows) + index in selected_rows
            ]
            lanes += self._build_lanes(device, connection, raw_channels, channel_indices[: MAX_LANES - len(lanes)])
            rows += [(device, channel) for channel in channels]
        self.traces.set_lanes(lanes)
        limits = [channel_limits.get_effective_limits(snapshot, *row) for row in rows]
        if (rows, limits) != (self._rows, self._limits):
            self._show_rows(rows, limits)
        self.automatic_checkbox.setEnabled(bool(camera := self._connections.camera) or can_detect_pieces(devices))
        try:
            self._connections.collector.read_piece(snapshot, devices, self.automatic_checkbox.isChecked())
            message = tr("Ready to capture.")
        except UserError as error:
            message = str(error)
        if self._next_id:
            message = tr("Sample {id}: {state}", id=self._next_id, state=message)
        if (camera and camera.simulator) or any(status.is_simulated(*pair) for pair in devices):
            message = tr("SIMULATED. {state}", state=message)
        self.headline_label.setText(message)

    def _build_lanes(
        self, device: Device, connection: DeviceConnection, channels: tuple[Channel, ...], channel_indices: list[int]
    ) -> list[TraceLane]:
        latest = status.get_latest_reading(connection)
        correction = build_correction(get_active_calibration(self.session.snapshot, device.key), channels)
        times, rows = status.compute_traces(connection, channels, correction, channel_indices)
        state, raw_values = (latest.reading.state, latest.reading.values) if latest else ("empty", ())
        lanes = []
        for index, values in zip(channel_indices, rows, strict=True):
            name, unit = correction.channels[index]
            text = status.format_reading_state(state) if latest else formats.DASH
            if not connection.is_open:
                text = tr("lost")
            elif len(raw_values) == len(channels):
                value = formats.format_measurement(correction(raw_values)[index], 7) or formats.DASH
                text = f"{'≈ ' if state == 'moving' else ''}{value} {unit}"
            is_steady = connection.is_open and state in ("stable", "empty")
            title = device.get_feature_name(name) or name
            if trace := status.compute_spectrum_trace(connection, correction, index):
                lanes.append(TraceLane(title, text, is_steady, trace.times, trace.values, False, trace.axis_labels))
            else:
                lanes.append(TraceLane(title, text, is_steady, times, values, not device.is_streaming))
        return lanes

    def _show_rows(self, rows: list[tuple[Device, Channel]], limits: list[channel_limits.EffectiveLimits]) -> None:
        def edit_feature(row_index: int, feature: str) -> None:
            self.apply_operation(map_channel, rows[row_index][0].key, rows[row_index][1].name, feature)

        def build_limit_field(title: str, name: channel_limits.LimitName, texts: list[str]) -> TableField:
            def edit_limit(row_index: int, text: str) -> None:
                with report_errors(self):
                    device, channel = rows[row_index]
                    self.apply_operation(
                        channel_limits.set_channel_limit, device.key, channel, name, parse_number(text)
                    )

            return TableField(title, texts, on_edit=edit_limit)

        def format_limit(value: float | None) -> str:
            return formats.format_measurement(value, 6) if value is not None and math.isfinite(value) else ""

        self._rows, self._limits = rows, limits
        features = [device.get_feature_name(channel.name) for device, channel in rows]
        self.table.set_fields(
            [
                TableField(tr("Device"), [device.name for device, _ in rows]),
                TableField(tr("Channel"), [format_channel(channel) for _, channel in rows]),
                TableField(tr("Feature"), features, on_edit=edit_feature),
                build_limit_field(tr("Min"), "minimum", [format_limit(row.valid_range.minimum) for row in limits]),
                build_limit_field(tr("Max"), "maximum", [format_limit(row.valid_range.maximum) for row in limits]),
                build_limit_field(
                    tr("Variation"), "max_variation", [format_limit(row.max_variation) for row in limits]
                ),
            ]
        )
