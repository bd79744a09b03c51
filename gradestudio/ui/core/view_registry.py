"""A stack of named views, each of which is created on first use."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QStackedWidget, QWidget


class ViewSpec[V: QWidget](NamedTuple):
    """The identifier, translated title and factory (usually the class) of a tab or view."""

    name: str
    title: str
    factory: Callable[..., V]


class ViewStack(QStackedWidget):
    """A stacked widget with the minimum size of its current view, so that a large hidden view causes no scrolling."""

    def __init__(self) -> None:
        super().__init__()
        self.currentChanged.connect(self.updateGeometry)

    def minimumSizeHint(self) -> QSize:
        view = self.currentWidget()
        return view.minimumSizeHint().expandedTo(view.minimumSize()) if view else QSize(0, 0)


class LazyViewStack[V: QWidget](ViewStack):
    """A stacked widget that creates each view in `specs` as `factory(*factory_arguments)` when first requested."""

    def __init__(self, specs: Sequence[ViewSpec[V]], *factory_arguments: object) -> None:
        super().__init__()
        self.names = [spec.name for spec in specs]
        self.titles = [spec.title for spec in specs]
        self.created_views: dict[str, V] = {}
        self._factories = {spec.name: spec.factory for spec in specs}
        self._factory_arguments = factory_arguments

    def get_view(self, name: str) -> V:
        """Return the view `name`, creating it if necessary."""
        if name not in self.created_views:
            self.created_views[name] = self._factories[name](*self._factory_arguments)
            self.addWidget(self.created_views[name])
        return self.created_views[name]

    def show_view(self, name: str) -> V:
        """Make the view `name` current, and return it."""
        view = self.get_view(name)
        self.setCurrentWidget(view)
        return view
