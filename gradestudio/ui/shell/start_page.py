"""The start page: import, recent projects and examples."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QLabel, QListWidget, QListWidgetItem, QPushButton, QWidget

from gradestudio.core.i18n import tr
from gradestudio.ui.core import formats
from gradestudio.ui.core.jobs import JobRunner
from gradestudio.ui.core.page import Page
from gradestudio.ui.core.recent import list_recent_projects
from gradestudio.ui.core.theme import load_app_icon
from gradestudio.ui.widgets.basics import create_button, create_card, create_column, create_label, create_row


class StartPage(Page):
    import_requested = Signal()
    pictures_requested = Signal()
    new_project_requested = Signal()
    open_requested = Signal()
    project_selected = Signal(object)
    example_selected = Signal(str)

    def __init__(self, jobs: JobRunner) -> None:
        super().__init__(jobs)
        logo = QLabel()
        logo.setPixmap(load_app_icon().pixmap(56, 56))
        title_column = create_column(
            create_label("GradeStudio", "title"),
            create_label(tr("From experts' grades to a classifier that you can defend."), "muted"),
            spacing=0,
        )
        self.example_buttons = {
            "apples": _create_example_button(
                tr("Apple line (simulated)"),
                tr("Three ordered grades, five simulated experts, drawn pictures."),
                lambda: self.example_selected.emit("apples"),
            ),
            "spectra": _create_example_button(
                tr("Apple spectra (simulated)"),
                tr("240 near-infrared spectra, each with its sugar content."),
                lambda: self.example_selected.emit("spectra"),
            ),
            "wine": _create_example_button(
                tr("Italian wines"),
                tr("178 real wines of three cultivars, with 13 lab measurements."),
                lambda: self.example_selected.emit("wine"),
            ),
        }
        self.tool_row = create_row(None)
        left_column = create_column(
            (self._create_drop_zone(), 1),
            create_label(tr("Or try an example"), "heading"),
            create_row(*self.example_buttons.values(), spacing=12),
            self.tool_row,
            spacing=12,
        )
        content = QWidget()
        content.setMaximumSize(1040, 560)
        main_row = create_row((left_column, 2), (self._create_recent_card(), 1), spacing=20)
        create_column(create_row(logo, title_column, None, spacing=16), (main_row, 1), parent=content, spacing=24)
        create_column(None, (create_row(None, (content, 100), None), 100), None, parent=self.body)

    def add_tool_button(self, text: str, on_click: Callable[[], object]) -> None:
        """Add a button for a tool that needs no open project."""
        self.tool_row.insertWidget(self.tool_row.count() - 1, create_button(text, on_click, "quiet"))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.recent_list.clear()
        for path in list_recent_projects():
            item = QListWidgetItem(load_app_icon(), f"{path.stem}\n{path.parent}", self.recent_list)
            item.setData(Qt.ItemDataRole.UserRole, str(path))
            item.setToolTip(formats.escape_html(str(path)))
        self._no_recent_label.setVisible(not self.recent_list.count())

    def _create_drop_zone(self) -> QFrame:
        zone = QFrame()
        zone.setProperty("look", "drop")
        self.import_button = create_button(tr("Import a table…"), self.import_requested.emit, "primary")
        self.pictures_button = create_button(tr("Import pictures…"), self.pictures_requested.emit)
        self.new_button = create_button(tr("New project…"), self.new_project_requested.emit)
        self.new_button.setToolTip(tr("Type in a scale and the samples yourself."))
        lines = (
            create_label(tr("Drop a table, a folder of pictures or a project here"), "lead"),
            create_label(tr("CSV or Excel, with measurements, grades or experts' votes."), "muted"),
            create_row(self.import_button, self.pictures_button, self.new_button),
        )
        create_column(None, *(create_row(None, line, None) for line in lines), None, parent=zone, spacing=12)
        return zone

    def _create_recent_card(self) -> QFrame:
        self.recent_list = QListWidget()
        self.recent_list.setAccessibleName(tr("Recent projects"))
        self.recent_list.setSpacing(3)
        self.recent_list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.recent_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for signal in (self.recent_list.itemClicked, self.recent_list.itemActivated):
            signal.connect(lambda item: self.project_selected.emit(Path(item.data(Qt.ItemDataRole.UserRole))))
        self._no_recent_label = create_label(tr("Projects that you open will be listed here."), "muted", True)
        return create_card(
            create_label(tr("Recent projects"), "heading"),
            self._no_recent_label,
            (self.recent_list, 1),
            create_button(tr("Open a project…"), self.open_requested.emit),
        )


def _create_example_button(title: str, text: str, on_click: Callable[[], object]) -> QPushButton:
    tile = create_button("", on_click)
    tile.setProperty("look", "tile")
    tile.setAccessibleName(title)
    tile.setAccessibleDescription(text)
    tile.setMinimumHeight(7 * tile.fontMetrics().height())
    layout = create_column(
        create_label(title, "heading"), create_label(text, "muted", True), None, parent=tile, spacing=4
    )
    layout.setContentsMargins(14, 12, 14, 8)
    return tile
