"""A splitter whose pane sizes persist in the user's settings."""

from PySide6.QtCore import QByteArray, QSettings, Qt
from PySide6.QtWidgets import QSplitter, QWidget


class PersistentSplitter(QSplitter):
    def __init__(self, name: str, *panes: tuple[QWidget, int], horizontal: bool = False) -> None:
        """`panes` are `(widget, relative size)` pairs; `name` is the key in the settings."""
        super().__init__(Qt.Orientation.Horizontal if horizontal else Qt.Orientation.Vertical)
        self._settings_key = f"splitters/{name}"
        self.setChildrenCollapsible(False)
        for widget, _ in panes:
            self.addWidget(widget)
        self.setSizes([100 * weight for _, weight in panes])
        if isinstance(state := QSettings().value(self._settings_key), QByteArray):
            self.restoreState(state)
        self.splitterMoved.connect(self._save_state)

    def _save_state(self) -> None:
        QSettings().setValue(self._settings_key, self.saveState())
