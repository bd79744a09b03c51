"""The Experts tab, which switches between its views."""

from PySide6.QtCore import QSignalBlocker

from gradestudio.core.i18n import tr
from gradestudio.project import Attribute
from gradestudio.project.scope import list_scope_options
from gradestudio.services.reports.request import ReportRequest
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.experts.empty_state import show_import_prompt
from gradestudio.ui.panels.experts.scope_bar import ScopeBar
from gradestudio.ui.panels.experts.views import list_expert_views
from gradestudio.ui.reports.actions import export_report
from gradestudio.ui.widgets.basics import create_button
from gradestudio.ui.widgets.switching_panel import SwitchingPanel

_GRADE_VIEW_NAMES = "ratings", "consensus", "disputes", "study"


class ExpertsPanel(SwitchingPanel):
    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session, list_expert_views())
        self._has_selected_view = False
        self.report_button = create_button(tr("Report…"), self._export_report, "default")
        self.top_row.addWidget(self.report_button)
        self.scope_bar = ScopeBar(session)
        self.body_layout.insertWidget(1, self.scope_bar)

    def refresh_view(self) -> None:
        if self.session.attribute is None or not len(self.session.snapshot.keys):
            show_import_prompt(self, tr("No votes yet"))
        else:
            snapshot = self.session.snapshot
            self.start_job("scope", lambda context: list_scope_options(snapshot), self.scope_bar.show_options)
            self._update_view_selector(self.session.attribute)
            super().refresh_view()

    def _update_view_selector(self, attribute: Attribute) -> None:
        """Offer only the views that apply to `attribute`. An intensity opens on the descriptive analysis."""
        buttons = dict(zip(self._views.names, self.view_selector.buttons, strict=True))
        buttons["descriptive"].setVisible(attribute.scores is not None)
        for name in _GRADE_VIEW_NAMES:
            buttons[name].setVisible(not attribute.is_intensity)
        current_button = self.view_selector.buttons[self.view_selector.current_index]
        if current_button.isHidden() or (current_button is buttons["descriptive"] and not self._has_selected_view):
            with QSignalBlocker(self.view_selector):
                buttons["descriptive" if attribute.is_intensity else "agreement"].setChecked(True)
        self._has_selected_view = True

    def _export_report(self) -> None:
        if self._views.names[self.view_selector.current_index] == "descriptive":
            export_report(self, self.session, ReportRequest(("descriptive",)))
        elif attribute := self.session.attribute:
            export_report(self, self.session, ReportRequest(("agreement",), attribute.name))
