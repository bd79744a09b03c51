"""A tab that contains several views and displays one at a time."""

from collections.abc import Sequence

from gradestudio.core.i18n import tr
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.view_registry import LazyViewStack, ViewSpec
from gradestudio.ui.widgets.basics import SegmentedControl, create_column, create_row


class SwitchingPanel(Panel):
    """A panel of views. Each is created on first use and observes the session itself."""

    def __init__(self, session: ProjectSession, views: Sequence[ViewSpec[Panel]]) -> None:
        super().__init__(session)
        self._views = LazyViewStack(views, session)
        self.view_selector = SegmentedControl(tr("View"), self._views.titles)
        self.view_selector.index_changed.connect(self.refresh_view)
        self.top_row = create_row(self.view_selector, None)
        self.body_layout = create_column(self.top_row, (self._views, 1), parent=self.body, spacing=10)

    def refresh_view(self) -> None:
        self.show_body()
        view = self._views.get_view(self._views.names[self.view_selector.current_index])
        if layout := view.layout():
            layout.setContentsMargins(0, 0, 0, 0)
        self._views.setCurrentWidget(view)
        self.manual_page = view.manual_page

    def show_view(self, name: str) -> Panel:
        self.view_selector.buttons[self._views.names.index(name)].setChecked(True)
        self.refresh_view()
        return self._views.get_view(name)

    def discard_jobs(self) -> None:
        super().discard_jobs()
        for view in self._views.created_views.values():
            view.discard_jobs()
