"""The views of the Rig tab, in order. To add one, subclass `Panel` and list it here."""

from gradestudio.core.i18n import tr
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.view_registry import ViewSpec
from gradestudio.ui.panels.rig.calibration_view import CalibrationView
from gradestudio.ui.panels.rig.capture_view import CaptureView
from gradestudio.ui.panels.rig.devices_view import DevicesView
from gradestudio.ui.panels.rig.lots.view import LotsView
from gradestudio.ui.panels.rig.sorting.view import SortView
from gradestudio.ui.panels.rig.traffic_view import TrafficView


def _create_camera_view(session: ProjectSession) -> Panel:
    from gradestudio.ui.panels.rig.camera.view import CameraView  # imports OpenCV

    return CameraView(session)


def _create_inspect_view(session: ProjectSession) -> Panel:
    from gradestudio.ui.panels.rig.camera.inspect_view import InspectView  # imports OpenCV

    return InspectView(session)


def list_rig_views() -> list[ViewSpec[Panel]]:
    return [
        ViewSpec("devices", tr("Devices"), DevicesView),
        ViewSpec("camera", tr("Camera"), _create_camera_view),
        ViewSpec("capture", tr("Capture"), CaptureView),
        ViewSpec("calibration", tr("Calibration"), CalibrationView),
        ViewSpec("inspect", tr("Inspect"), _create_inspect_view),
        ViewSpec("sort", tr("Sort"), SortView),
        ViewSpec("lots", tr("Lots"), LotsView),
        ViewSpec("traffic", tr("Traffic"), TrafficView),
    ]
