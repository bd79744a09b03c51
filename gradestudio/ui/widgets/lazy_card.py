"""A card whose content is created on first use."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QWidget

from gradestudio.ui.widgets.basics import apply_card_layout


class LazyCard[V: QWidget](QFrame):
    def __init__(self, factory: Callable[[], V]) -> None:
        super().__init__()
        self._factory, self._layout = factory, apply_card_layout(self)
        self.view: V | None = None
        """The result of `factory`; None until `get_view` is called."""

    def get_view(self) -> V:
        if self.view is None:
            self.view = self._factory()
            self._layout.addWidget(self.view)
        return self.view
