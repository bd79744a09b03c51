"""The workspace of an open project: the tab bar, the train bar and the panels."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QStackedWidget, QTabBar, QWidget

from gradestudio.core.i18n import tr
from gradestudio.project.rounds import find_station
from gradestudio.services.rig.sorting.operator_lock import is_project_locked
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.view_registry import LazyViewStack
from gradestudio.ui.shell.recovery.project_monitor import ProjectMonitor
from gradestudio.ui.shell.tabs import list_tabs
from gradestudio.ui.shell.train_bar import TrainBar
from gradestudio.ui.widgets.basics import create_column, create_combo_box, create_row, set_combo_options
from gradestudio.ui.widgets.floating_banner import FloatingBanner


class Workspace(QWidget):
    def __init__(self, session: ProjectSession, page_stack: QStackedWidget) -> None:
        super().__init__()
        page_stack.addWidget(self)  # Reparenting restyles all descendants, so do it before there are any.
        self.session = session
        self.monitor = ProjectMonitor(session)
        self.background_banner = FloatingBanner(page_stack)  # `page_stack` stays visible whatever page is displayed
        self.destroyed.connect(self.background_banner.deleteLater)
        session.background_error_changed.connect(self._show_background_error)
        self.is_station = find_station(session.snapshot) is not None
        tabs = [tab for tab in list_tabs() if tab.name == "grade" or not self.is_station]
        self._panels = LazyViewStack(tabs, session)
        self._return_tab_index = 0
        self.tab_bar = QTabBar(drawBase=False, expanding=False)
        self.tab_bar.setAccessibleName(tr("Tabs"))
        for index, tab in enumerate(tabs):
            self.tab_bar.addTab(tab.title)
            shortcut = QShortcut(QKeySequence(f"Alt+{index + 1}"), self)
            shortcut.activated.connect(lambda name=tab.name: self.show_tab(name))
        self.attribute_combo = create_combo_box(tr("Attribute"))
        self.train_bar = TrainBar(session)
        bar = QFrame()
        bar.setProperty("look", "bar")
        layout = create_row(self.tab_bar, None, self.attribute_combo, self.train_bar, parent=bar)
        layout.setContentsMargins(8, 0, 14, 0)
        layout.setAlignment(self.tab_bar, Qt.AlignmentFlag.AlignBottom)
        create_column(bar, (self._panels, 1), parent=self, spacing=0)
        bar.setVisible(not self.is_station)

        self.tab_bar.currentChanged.connect(lambda index: self.show_tab(tabs[index].name))
        self.attribute_combo.activated.connect(lambda: session.select_attribute(self.attribute_combo.currentData()))
        self.train_bar.failed.connect(lambda text: self.current_panel.banner.show_error(text, "train"))
        self.train_bar.started.connect(lambda: self.current_panel.banner.clear_message("train"))
        session.changed.connect(self._update_attribute_combo)
        session.samples_requested.connect(self._show_samples)
        session.return_requested.connect(lambda: self.tab_bar.setCurrentIndex(self._return_tab_index))
        session.regrading_requested.connect(lambda: self.show_tab("grade").display_selection())
        session.run_requested.connect(lambda key: self.show_tab("matrix").display_run(key))
        self._update_attribute_combo()
        attributes = session.snapshot.attributes
        has_only_profile = (
            all(attribute.is_intensity for attribute in attributes) and len(session.snapshot.vote_log) > 0
        )
        self.show_tab(
            "experts" if has_only_profile and not (self.is_station or session.snapshot.features) else tabs[0].name
        )
        if is_project_locked(session.snapshot) and not self.is_station:
            self.show_tab("rig")

    @property
    def current_panel(self) -> Panel:
        return self.get_panel(self.current_tab_name)

    @property
    def current_tab_name(self) -> str:
        return self._panels.names[self.tab_bar.currentIndex()]

    def get_panel(self, name: str) -> Panel:
        """Return the panel of tab `name`, creating it on first use."""
        return self._panels.get_view(name)

    def show_tab(self, name: str) -> Panel:
        panel = self._panels.show_view(name)
        self.tab_bar.setCurrentIndex(self._panels.names.index(name))
        self.train_bar.setVisible(not panel.has_train_button)
        self.session.undo_state_changed.emit()
        return panel

    def discard_jobs(self) -> None:
        for panel in self._panels.created_views.values():
            panel.discard_jobs()

    def _show_background_error(self, text: str) -> None:
        if text:
            self.background_banner.show_error(text, "background")
        else:
            self.background_banner.clear_message()

    def _show_samples(self) -> None:
        self._return_tab_index = self.tab_bar.currentIndex()
        self.show_tab("samples").display_selection()

    def _update_attribute_combo(self) -> None:
        attributes = self.session.snapshot.attributes
        set_combo_options(self.attribute_combo, [(attribute.name, attribute.key) for attribute in attributes])
        self.attribute_combo.setVisible(len(attributes) > 1)
        if current_attribute := self.session.attribute:
            self.attribute_combo.setCurrentIndex(self.attribute_combo.findData(current_attribute.key))
