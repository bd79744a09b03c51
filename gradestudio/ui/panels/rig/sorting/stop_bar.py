"""The sorter's state and Stop button, in the status bar so that every page shows them."""

from PySide6.QtWidgets import QFrame

from gradestudio.core.i18n import tr, trn
from gradestudio.services.rig.sorting.alarm_text import format_alarm_line
from gradestudio.ui.core import formats
from gradestudio.ui.panels.rig.sorting.coordinator import SortingCoordinator
from gradestudio.ui.panels.rig.sorting.stop_guard import create_stop_button
from gradestudio.ui.widgets.basics import create_button, create_label, create_row


class StopBar(QFrame):
    def __init__(self, coordinator: SortingCoordinator) -> None:
        super().__init__()
        self._controller = controller = coordinator.controller
        self.status_label = create_label()
        self.stop_button = create_stop_button(tr("Stop (F12)"), controller.stop_lot)
        self.dismiss_button = create_button(tr("Dismiss"), controller.acknowledge_alarms, "quiet")
        layout = create_row(self.status_label, self.stop_button, self.dismiss_button, parent=self)
        layout.setContentsMargins(10, 0, 0, 0)
        coordinator.state_changed.connect(self._show_state)
        coordinator.lot_failed.connect(self._show_failure)
        self.hide()

    def _show_state(self) -> None:
        controller = self._controller
        if controller.config is None:
            self.hide()
            return
        segments = [controller.describe_state()]
        alarm_messages = [format_alarm_line(alarm) for alarm in controller.active_alarms]
        if controller.totals:
            segments.append(trn("{n} object", "{n} objects", controller.totals.objects))
            if controller.totals.header.sorter.is_simulated:
                segments.insert(0, tr("SIMULATED"))
        if alarm_messages:
            segments.append(trn("{n} alarm", "{n} alarms", len(alarm_messages)))
        self._show_message(" · ".join(segments), "\n".join(alarm_messages), "error" if alarm_messages else "note")

    def _show_failure(self, cause: str) -> None:
        if self._controller.config is None:
            text = tr("Not sorting. {cause}", cause=cause)
            self._show_message(formats.elide_text(text, self, 520), text, "error")

    def _show_message(self, text: str, tooltip: str, style: str) -> None:
        self.status_label.setText(text)
        self.setToolTip(tooltip and formats.escape_html(tooltip))
        self.stop_button.setVisible(self._controller.config is not None)
        self.dismiss_button.setVisible(self._controller.config is None)
        if self.property("look") != style:
            self.setProperty("look", style)
            self.style().unpolish(self)
            self.style().polish(self)
        self.show()
