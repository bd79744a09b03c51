"""The Camera view: connects a camera, shows it live and calibrates it."""

from PySide6.QtGui import QShowEvent

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.methods.pictures.camera_settings import CameraSettings
from gradestudio.rig.camera.sources import VIDEO_SUFFIXES, list_cameras
from gradestudio.services.rig.camera import settings as camera_settings
from gradestudio.services.rig.camera.storage import resolve_capture_settings
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.rig.camera.calibration_form import CameraCalibrationForm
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

_VIDEO_OPTION = "video"


class CameraView(Panel):
    manual_page = "camera"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._connections = connections = get_connection_manager(session)
        self.headline_label = create_label(variant="lead", word_wrap=True)
        self.live_view = LiveView(session)
        self.source_combo = create_combo_box(tr("Camera"))
        self.connect_button = create_button(tr("Connect"), self._connect_selection, "primary")
        self.disconnect_button = create_button(tr("Disconnect"), connections.close_camera)
        self.status_label = create_label(variant="small", word_wrap=True)
        self.next_button = create_button(tr("Next apple"), connections.show_next_apple)
        self.capture_button = create_button(tr("Capture"), lambda: connections.view_requested.emit("capture"), "quiet")
        self.inspect_button = create_button(tr("Inspect"), lambda: connections.view_requested.emit("inspect"), "quiet")
        self.form = CameraCalibrationForm(self)
        source_row = create_row((self.source_combo, 1), self.connect_button, self.disconnect_button)
        actions = create_row(self.next_button, None, self.capture_button, self.inspect_button)
        side_card = create_card(source_row, self.status_label, self.form, None, actions)
        side_card.setFixedWidth(420)
        content_row = create_row((create_card((self.live_view, 1)), 1), side_card, spacing=12)
        create_column(self.headline_label, (content_row, 1), parent=self.body, spacing=10)
        self.form.reconnection_requested.connect(self._apply_settings)
        connections.connections_changed.connect(self.invalidate_view)
        connections.timer_ticked.connect(self._show_headline)

    def showEvent(self, event: QShowEvent) -> None:
        self.invalidate_view()  # A camera may have been plugged in.
        super().showEvent(event)

    def refresh_view(self) -> None:
        self.show_body()
        camera = self._connections.camera
        is_open = camera is not None and camera.connection.is_open
        options: list[tuple[str, object]] = [(title, index) for index, title in list_cameras().items()]
        options += [(tr("Simulated camera"), "simulated"), (tr("Video file…"), _VIDEO_OPTION)]
        set_combo_options(self.source_combo, options)
        self.source_combo.setEnabled(not is_open)
        self.connect_button.setVisible(not is_open)
        self.disconnect_button.setVisible(camera is not None)
        self.next_button.setVisible(is_open and bool(camera and camera.simulator))
        for widget in self.capture_button, self.inspect_button, self.status_label:
            widget.setVisible(is_open)
        if camera:
            size = camera_settings.format_frame_size(camera.frame_size)
            self.status_label.setText(f"{camera.title} · {size} · {camera.describe_controls()}")
        self.form.refresh_form()
        self._show_headline()

    def _show_headline(self) -> None:
        if not self.isVisible():
            return
        if (camera := self._connections.camera) is None:
            self.headline_label.setText(tr("No camera is connected. Choose one, and press Connect."))
            return
        try:
            camera.read_still_picture(resolve_capture_settings(self.session.snapshot))
            message = tr("The piece is sharp and well lit.")
        except UserError as error:
            message = str(error)
        self.headline_label.setText(tr("SIMULATED. {state}", state=message) if camera.simulator else message)

    def _connect_selection(self) -> None:
        address = self.source_combo.currentData()
        if address == _VIDEO_OPTION:
            address = dialogs.prompt_open_path(self, tr("Open a video"), {tr("Video"): list(VIDEO_SUFFIXES)})
        if address is not None:
            self._open_camera(address)

    def _open_camera(self, address: camera_settings.CameraAddress) -> None:
        self.banner.clear_message()
        self.connect_button.setEnabled(False)
        job = self.watch_job(self._connections.open_camera(address), None, "camera")
        for signal in job.succeeded, job.failed, job.cancelled:
            signal.connect(lambda *_: self.connect_button.setEnabled(True))

    def _apply_settings(self, settings: CameraSettings) -> None:
        job = self.apply_operation(camera_settings.save_camera_settings, settings)
        if camera := self._connections.camera:
            job.succeeded.connect(lambda: self._open_camera(camera.address))
