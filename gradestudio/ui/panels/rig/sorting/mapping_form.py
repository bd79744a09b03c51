"""Form that assigns a gate to each grade and a channel to each feature."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from gradestudio.core.i18n import tr
from gradestudio.rig.device import Channel
from gradestudio.rig.sorter.host import SorterIdentity
from gradestudio.services.models.model import ModelCard
from gradestudio.services.rig.devices import format_channel
from gradestudio.services.rig.sorting.deployment import assign_gates, list_model_inputs
from gradestudio.services.rig.sorting.lots import SorterMapping
from gradestudio.ui.core import formats
from gradestudio.ui.widgets.basics import (
    CollapsibleSection,
    create_column,
    create_combo_box,
    create_label,
    set_combo_options,
)


class _ComboBoxForm(QWidget):
    """One labelled combo box per row, all with the same options. It is filled only when visible."""

    option_selected = Signal(str, object)

    def __init__(self) -> None:
        super().__init__()
        self.combo_boxes: dict[str, QComboBox] = {}
        self._rows: dict[str, object] = {}
        self._options: list[tuple[str, object]] = []
        self._titles: dict[str, str] = {}
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)

    def set_rows(
        self, rows: dict[str, object], options: list[tuple[str, object]], titles: dict[str, str] | None = None
    ) -> None:
        """`titles` holds the full title of a row, for its tooltip and accessible name."""
        self._rows, self._options, self._titles = rows, options, titles or {}
        if self.isVisible():
            self._populate_rows()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._populate_rows()

    def _populate_rows(self) -> None:
        if list(self.combo_boxes) != list(self._rows):
            while self._form.rowCount():
                self._form.removeRow(0)
            self.combo_boxes = {name: create_combo_box(self._titles.get(name, name)) for name in self._rows}
            for name, box in self.combo_boxes.items():
                box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
                box.setToolTip(formats.escape_html(box.accessibleName()))
                box.activated.connect(partial(self._on_activated, name))
                self._form.addRow(create_label(formats.elide_text(name, self, 120)), box)
        for name, box in self.combo_boxes.items():
            set_combo_options(box, self._options)
            box.setCurrentIndex(box.findData(self._rows[name]))

    def _on_activated(self, name: str, index: int) -> None:
        self.option_selected.emit(name, self.combo_boxes[name].itemData(index))


class SorterMappingForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.gates_form, self.channels_form = _ComboBoxForm(), _ComboBoxForm()
        self.gates_section = CollapsibleSection(tr("Grades to gates"), self.gates_form)
        self.channels_section = CollapsibleSection(tr("Features from channels"), self.channels_form)
        create_column(self.gates_section, self.channels_section, parent=self, spacing=2)

    def show_mapping(
        self, card: ModelCard, sorter: SorterIdentity, channels: Sequence[Channel], mapping: SorterMapping
    ) -> None:
        options: list[tuple[str, object]] = [(tr("Gate 0 (re-inspect)"), 0)]
        options += [(tr("Gate {number}", number=gate), gate) for gate in range(1, sorter.gates)]
        self.gates_form.set_rows(dict(zip(card.grades, assign_gates(card, mapping.gates), strict=True)), options)
        inputs = list_model_inputs(card, channels, mapping.channels, sorter.spectra)
        self.channels_form.set_rows(
            {name: None if source is None else channels[source].name for name, _, source in inputs},
            [(format_channel(channel), channel.name) for channel in channels],
            {name: title for name, title, _ in inputs},
        )
