"""A combo box of features that stays fast with thousands of entries."""

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QComboBox, QListView


class FeatureComboBox(QComboBox):
    def __init__(self, name: str) -> None:
        super().__init__(maxVisibleItems=20, minimumContentsLength=8)
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._list_model = QStringListModel(self)
        self._names: list[str] = []
        self._keys: list[int] = []
        self.setModel(self._list_model)
        self.setView(QListView(uniformItemSizes=True))

    @property
    def current_key(self) -> int | None:
        return self._keys[self.currentIndex()] if self._keys else None

    def set_features(self, names: list[str], keys: list[int]) -> None:
        if names != self._names:
            self._list_model.setStringList(names)
        self._names, self._keys = names, keys

    def select_key(self, *keys: int | None) -> None:
        """Select the first of `keys` that is listed, or else the first entry."""
        indices = (self._keys.index(key) for key in keys if key and key in self._keys)
        self.setCurrentIndex(next(indices, 0))
