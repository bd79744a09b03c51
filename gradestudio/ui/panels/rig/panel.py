"""The Rig tab, which switches between its views."""

from gradestudio.services.rig.sorting.operator_lock import is_project_locked
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.rig.views import list_rig_views
from gradestudio.ui.widgets.switching_panel import SwitchingPanel


class RigPanel(SwitchingPanel):
    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session, list_rig_views())
        self.connections = get_connection_manager(session)
        self.connections.view_requested.connect(self.show_view)
        if is_project_locked(session.snapshot):
            self.show_view("sort")  # It opens the operator screen.

    def discard_jobs(self) -> None:
        super().discard_jobs()
        self.connections.close_all()
