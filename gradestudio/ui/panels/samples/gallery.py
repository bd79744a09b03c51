"""The gallery of the Samples tab, with the controls that preview and apply a mask."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QSlider, QWidget

from gradestudio.core.arrays import Bools, Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.methods.pictures.mask_settings import DEFAULT_MASK, MAX_SENSITIVITY, MAX_TRIM_PERCENT, MaskSettings
from gradestudio.project.records.pictures import get_picture_settings
from gradestudio.services.pictures.features import PictureMeasurements, measure_stored_pictures, store_features
from gradestudio.services.samples.sheet import SampleSheet
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.panels.samples.gallery_view import GalleryView
from gradestudio.ui.widgets.basics import create_button, create_column, create_label, create_row


class GalleryWidget(QWidget):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel, self._stored_mask = panel, DEFAULT_MASK
        self._pending_rows: tuple[SampleSheet, Ints] | None = None
        self._is_selected: Bools | None = None
        self.view = GalleryView(panel)
        self.mask_checkbox = QCheckBox(tr("Show the mask"))
        self.mask_checkbox.setToolTip(tr("Outlines the part of each picture that is measured."))
        self.sensitivity_slider = _create_slider(tr("Sensitivity"), -MAX_SENSITIVITY, MAX_SENSITIVITY)
        self.trim_slider = _create_slider(tr("Erode the edge"), 0, MAX_TRIM_PERCENT)
        self.shadows_checkbox, self.whole_checkbox = QCheckBox(tr("Leave out shadows")), QCheckBox(tr("Whole picture"))
        self.apply_button = create_button(tr("Apply and measure again"), self._apply_mask, "primary")
        self.reset_button = create_button(tr("Reset"), lambda: self._set_mask(DEFAULT_MASK), "quiet")
        self._sliders_widget, self._options_widget = QWidget(), QWidget()
        sliders = self.sensitivity_slider, self.trim_slider
        items = [item for slider in sliders for item in (create_label(slider.accessibleName(), "muted"), slider)]
        create_row(*items, parent=self._sliders_widget)
        options = self.shadows_checkbox, self.whole_checkbox, None, self.reset_button, self.apply_button
        create_row(*options, parent=self._options_widget)
        header = create_row(self.mask_checkbox, None, self._sliders_widget)
        create_column(header, self._options_widget, (self.view, 1), parent=self, spacing=4)
        for slider in sliders:
            slider.valueChanged.connect(self._preview_mask)
        for checkbox in self.mask_checkbox, self.shadows_checkbox, self.whole_checkbox:
            checkbox.toggled.connect(self._preview_mask)
        self._preview_mask()

    def show_rows(self, sheet: SampleSheet, rows: Ints, is_selected: Bools) -> None:
        """Show the filtered `rows` now if the gallery is visible, otherwise when it is next shown."""
        self._pending_rows = sheet, rows
        if (mask := get_picture_settings(sheet.snapshot).processing.mask) != self._stored_mask:
            self._stored_mask = mask
            self._set_mask(mask)
        self.show_selection(is_selected)

    def show_selection(self, is_selected: Bools) -> None:
        self._is_selected = is_selected
        if self.isVisible():
            if self._pending_rows:
                self.view.show_rows(*self._pending_rows)
                self._pending_rows = None
            self.view.show_selection(is_selected)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._is_selected is not None:
            self.show_selection(self._is_selected)

    def _get_mask(self) -> MaskSettings:
        return MaskSettings(
            sensitivity=self.sensitivity_slider.value(),
            trim_percent=self.trim_slider.value(),
            excludes_shadows=self.shadows_checkbox.isChecked(),
            uses_whole_picture=self.whole_checkbox.isChecked(),
        )

    def _set_mask(self, mask: MaskSettings) -> None:
        self.sensitivity_slider.setValue(mask.sensitivity)
        self.trim_slider.setValue(mask.trim_percent)
        self.shadows_checkbox.setChecked(mask.excludes_shadows)
        self.whole_checkbox.setChecked(mask.uses_whole_picture)
        self._preview_mask()

    def _preview_mask(self) -> None:
        mask, is_shown = self._get_mask(), self.mask_checkbox.isChecked()
        for widget in self._sliders_widget, self._options_widget:
            widget.setVisible(is_shown)
        for widget in self.sensitivity_slider, self.shadows_checkbox:
            widget.setEnabled(not mask.uses_whole_picture)
        self.apply_button.setEnabled(mask != self._stored_mask)
        self.reset_button.setEnabled(mask != DEFAULT_MASK)
        self.view.show_mask(mask if is_shown else None)

    def _apply_mask(self) -> None:
        def save_features(measurements: PictureMeasurements) -> None:
            text = trn("Measured {n} picture.", "Measured {n} pictures.", len(measurements.keys))
            self._panel.show_undo_on_success(self._panel.apply_operation(store_features, measurements), text)

        task = partial(measure_stored_pictures, self._panel.session.project, new_mask=self._get_mask())
        self._panel.start_job("measure", task, save_features, tr("Measuring the pictures"))


def _create_slider(accessible_name: str, minimum: int, maximum: int) -> QSlider:
    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setAccessibleName(accessible_name)
    slider.setRange(minimum, maximum)
    slider.setPageStep(5)
    slider.setFixedWidth(130)
    return slider
