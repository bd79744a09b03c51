"""The form on which the user confirms or overrules the recognition of a spectrum."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from gradestudio.core.i18n import tr
from gradestudio.methods.spectra.axis import format_axis_unit
from gradestudio.methods.spectra.recognition import AXIS_UNITS, MIN_WAVELENGTH_CHANNELS, find_axis_unit
from gradestudio.services.importing.preview import ImportPreview
from gradestudio.ui.widgets.basics import create_combo_box, create_label, create_row


class SpectrumForm(QWidget):
    choice_changed = Signal(bool, str)
    """Arguments: whether the columns are a spectrum, and the unit of its axis."""

    def __init__(self) -> None:
        super().__init__()
        self.spectrum_checkbox = QCheckBox()
        units = [(tr("Unknown"), ""), *((format_axis_unit(unit), unit) for unit in AXIS_UNITS)]
        self.unit_box = create_combo_box(tr("Unit of the axis"), units)
        self._unit_label = create_label(self.unit_box.accessibleName(), "muted")
        create_row(self.spectrum_checkbox, None, self._unit_label, self.unit_box, parent=self)
        self.spectrum_checkbox.clicked.connect(self._emit_choice)
        self.unit_box.activated.connect(self._emit_choice)
        self.hide()

    def show_preview(self, preview: ImportPreview) -> None:
        spectra = [item for item in preview.spectra if item.is_accepted or len(item.columns) >= MIN_WAVELENGTH_CHANNELS]
        self.setVisible(bool(spectra))
        if not spectra:
            return
        spectrum = next((item for item in spectra if item.is_accepted), spectra[0])
        first, last = (spectrum.columns[index].name.replace("&", "&&") for index in (0, -1))
        self.spectrum_checkbox.setText(tr("The columns {first} to {last} are a spectrum", first=first, last=last))
        self.spectrum_checkbox.setChecked(spectrum.is_accepted)
        for widget in (self._unit_label, self.unit_box):
            widget.setVisible(spectrum.is_accepted and not spectrum.stored_block and not find_axis_unit(first))

    def _emit_choice(self) -> None:
        self.choice_changed.emit(self.spectrum_checkbox.isChecked(), self.unit_box.currentData())
