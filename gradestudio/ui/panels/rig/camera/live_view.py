"""The camera's live picture."""

from contextlib import suppress

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent

from gradestudio.core.i18n import tr
from gradestudio.methods.pictures.camera_settings import CameraSettings
from gradestudio.rig.errors import RigError
from gradestudio.services.rig.camera.settings import get_camera_settings
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.widgets.tray_overlay import TrayOverlayWidget


class LiveView(TrayOverlayWidget):
    """Shows corrected frames while it is visible, and nothing once the camera is lost."""

    def __init__(self, session: ProjectSession) -> None:
        super().__init__()
        self.settings: CameraSettings | None = None
        """None for the project's settings."""
        self._session, self._connections = session, get_connection_manager(session)
        self._frame_time: float | None = None
        self._timer = QTimer(self, interval=50)
        self._timer.timeout.connect(self._show_frame)
        self.setAccessibleName(tr("Live view"))

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()
        self._show_frame()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def _show_frame(self) -> None:
        camera = self._connections.camera
        frame = camera.connection.get_frame() if camera and camera.connection.is_open else None
        if (frame_time := frame.time if frame else None) == self._frame_time:
            return
        self._frame_time, rgb = frame_time, frame.rgb if frame else None
        if camera and frame:
            with suppress(RigError):  # The calibration is for another frame size, which the view's headline says.
                rgb = camera.correct_frame(frame, self.settings or get_camera_settings(self._session.snapshot))
        self.show_picture(rgb)
