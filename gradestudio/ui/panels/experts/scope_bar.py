"""The bar that selects the rounds, dates, panels and experts whose votes the Experts tab uses."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QMenu, QPushButton, QWidget

from gradestudio.core.i18n import tr
from gradestudio.project.scope import Scope, ScopeOptions
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.widgets.basics import create_button, create_combo_box, create_label, create_row, set_combo_options

_MAX_NAME_WIDTH = 150


class NameFilterButton(QPushButton):
    """A button whose menu selects any number of names; selecting none means all."""

    def __init__(self, all_text: str, on_change: Callable[[tuple[str, ...]], None]) -> None:
        super().__init__(all_text)
        self.setAccessibleName(all_text)
        self._all_text, self._on_change = all_text, on_change
        self._names: Sequence[str] = ()
        self._selected_names: tuple[str, ...] = ()
        self.name_menu = QMenu(self)
        self.name_menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        self.name_menu.aboutToShow.connect(self.populate_menu)  # lazily: a crowd has thousands of experts
        self.name_menu.triggered.connect(self._toggle_name)
        self.setMenu(self.name_menu)

    def show_names(self, names: Sequence[str], selected_names: tuple[str, ...]) -> None:
        self._names, self._selected_names = list(dict.fromkeys([*names, *selected_names])), selected_names
        text = formats.elide_text(", ".join(selected_names), self, _MAX_NAME_WIDTH) or self._all_text
        self.setText(text.replace("&", "&&"))
        self.setToolTip(", ".join(selected_names))

    def populate_menu(self) -> None:
        self.name_menu.clear()
        for name in None, *self._names:
            action = self.name_menu.addAction(self._all_text if name is None else name.replace("&", "&&"))
            action.setData(name)
            action.setCheckable(True)
            action.setChecked(not self._selected_names if name is None else name in self._selected_names)

    def _toggle_name(self, action: QAction) -> None:
        selected_names = set() if action.data() is None else set(self._selected_names) ^ {action.data()}
        self._on_change(tuple(name for name in self._names if name in selected_names))


class ScopeBar(QWidget):
    def __init__(self, session: ProjectSession) -> None:
        super().__init__()
        self._session = session
        self._options = ScopeOptions([], [], [], [])
        self.round_button = NameFilterButton(tr("All rounds"), lambda names: self._edit_scope(rounds=names))
        self.panel_button = NameFilterButton(tr("All panels"), lambda names: self._edit_scope(panels=names))
        self.expert_button = NameFilterButton(tr("All experts"), lambda names: self._edit_scope(experts=names))
        self.since_combo, self.until_combo = create_combo_box(tr("First day")), create_combo_box(tr("Last day"))
        self.since_combo.activated.connect(lambda: self._edit_scope(since=_get_day(self.since_combo)))
        self.until_combo.activated.connect(lambda: self._edit_scope(until=_get_day(self.until_combo)))
        self.reset_button = create_button(tr("Use all votes"), lambda: session.set_scope(Scope()))
        self._note_label = create_label(tr("Training still uses all votes."), "muted")
        filters = self.round_button, self.since_combo, self.until_combo, self.panel_button, self.expert_button
        create_row(create_label(tr("Scope"), "muted"), *filters, self.reset_button, self._note_label, None, parent=self)
        session.scope_changed.connect(self._show_scope)
        self._show_scope()

    def show_options(self, options: ScopeOptions) -> None:
        self._options = options
        self._show_scope()

    def _edit_scope(self, **changes: object) -> None:
        self._session.set_scope(replace(self._session.scope, **changes))  # type: ignore[arg-type]

    def _show_scope(self) -> None:
        scope, options = self._session.scope, self._options
        self.round_button.show_names(options.rounds, scope.rounds)
        self.expert_button.show_names(options.experts, scope.experts)
        self.panel_button.show_names(options.panels, scope.panels)
        self.panel_button.setVisible(bool(options.panels or scope.panels))
        for combo, selected_day, open_text in (
            (self.since_combo, scope.since, tr("From the start")),
            (self.until_combo, scope.until, tr("Until today")),
        ):
            days = sorted({day.isoformat() for day in (*options.days, selected_day) if day})
            is_first = combo is self.since_combo
            titles = [tr("From {date}", date=day) if is_first else tr("Until {date}", date=day) for day in days]
            set_combo_options(combo, [(open_text, ""), *zip(titles, days, strict=True)])
            combo.setCurrentIndex(combo.findData(selected_day.isoformat() if selected_day else ""))
        for widget in self.reset_button, self._note_label:
            widget.setVisible(not scope.is_unrestricted)


def _get_day(combo: QComboBox) -> date | None:
    return date.fromisoformat(combo.currentData()) if combo.currentData() else None
