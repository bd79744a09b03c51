"""An editor of the list of preprocessing steps and of the current step's parameters."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDoubleSpinBox, QGridLayout, QListWidget, QMenu, QPushButton, QWidget

from gradestudio.core.i18n import tr
from gradestudio.methods.spectra.axis import SpectralAxis
from gradestudio.methods.spectra.steps import MAX_POLYNOMIAL_ORDER, MAX_WINDOW_LENGTH, Step, describe_steps, parse_step
from gradestudio.ui.widgets.basics import add_widget_action, create_button, create_column, create_label, create_row

_MAX_PARAMETER_COUNT = 3
_WIDTH = 250


def _list_step_templates() -> list[tuple[str, str, str]]:
    """Return the menu text, the step and the tooltip of each step that the user can add."""
    return [
        (tr("Range"), "range", tr("Keeps a part of the axis.")),
        (tr("Absorbance"), "absorbance", tr("Converts reflectance or transmittance R to log(1/R).")),
        (tr("SNV"), "snv", tr("Standard normal variate: gives each spectrum mean 0 and standard deviation 1.")),
        (tr("MSC"), "msc", tr("Multiplicative scatter correction: fits offset and gain to the mean spectrum.")),
        (tr("EMSC"), "emsc:2", tr("Extended MSC: also removes a curved baseline.")),
        (tr("Detrending"), "detrend:1", tr("Subtracts a polynomial baseline.")),
        (tr("Smoothing"), "savgol:11:2:0", tr("Savitzky-Golay smoothing reduces noise.")),
        (tr("First derivative"), "savgol:11:2:1", tr("A Savitzky-Golay derivative that removes an offset.")),
        (tr("Second derivative"), "savgol:15:2:2", tr("A Savitzky-Golay derivative that removes offset and slope.")),
        (tr("Binning"), "bin:2", tr("Averages adjacent channels.")),
    ]


class PreprocessingEditor(QWidget):
    steps_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._steps: list[Step] = []
        self._limits = 0.0, 1.0
        self._decimals = 0
        self.step_list = QListWidget()
        self.step_list.setAccessibleName(tr("Preprocessing steps"))
        self.step_list.setMinimumHeight(50)
        self.step_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.add_button, self.add_menu = QPushButton(tr("Add a step")), QMenu(self, toolTipsVisible=True)
        self.add_button.setMenu(self.add_menu)
        for title, text, tooltip in _list_step_templates():
            self.add_menu.addAction(title, partial(self._add_step, text)).setToolTip(tooltip)
        self.up_button = create_button(tr("Up"), self._move_step_up, "quiet")
        self.remove_button = create_button(tr("Remove"), self._remove_step, "quiet")
        add_widget_action(self.step_list, tr("Remove"), self._remove_step, QKeySequence("Del"))
        self.parameter_labels = [create_label(variant="small") for _ in range(_MAX_PARAMETER_COUNT)]
        self.parameter_spins = [QDoubleSpinBox() for _ in range(_MAX_PARAMETER_COUNT)]
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for index, (label, spin) in enumerate(zip(self.parameter_labels, self.parameter_spins, strict=True)):
            grid.addWidget(label, 0, index)
            grid.addWidget(spin, 1, index)
            spin.setKeyboardTracking(False)
            spin.valueChanged.connect(self._apply_parameters)
        buttons = create_row(self.add_button, None, self.up_button, self.remove_button, spacing=0)
        create_column(buttons, (self.step_list, 1), grid, parent=self, spacing=4)
        self.setMinimumWidth(_WIDTH)
        self.step_list.currentRowChanged.connect(self._show_parameters)
        self._show_parameters()

    @property
    def steps(self) -> tuple[str, ...]:
        return tuple(map(str, self._steps))

    def set_axis(self, axis: SpectralAxis) -> None:
        self._decimals = 0 if axis.step >= 1 else 3
        unit = 10.0**-self._decimals
        self._limits = float(axis.positions[0] // unit * unit), float(-(-axis.positions[-1] // unit) * unit)

    def set_steps(self, steps: tuple[str, ...]) -> None:
        """Show `steps` without emitting `steps_changed`."""
        self._steps = [parse_step(text) for text in steps]
        self._fill_list(len(steps) - 1)

    def _fill_list(self, current_index: int) -> None:
        with QSignalBlocker(self.step_list):
            self.step_list.clear()
            self.step_list.addItems([describe_steps([text]) for text in self.steps])
            self.step_list.setCurrentRow(current_index)
        self._show_parameters()

    def _publish_steps(self, current_index: int) -> None:
        self._fill_list(current_index)
        self.steps_changed.emit()

    def _add_step(self, text: str) -> None:
        step = Step(text, self._limits) if text == "range" else parse_step(text)
        index = 0 if step.name in ("range", "absorbance") else len(self._steps)  # These act on the raw spectrum.
        self._steps.insert(index, step)
        self._publish_steps(index)

    def _remove_step(self) -> None:
        if (index := self.step_list.currentRow()) >= 0:
            del self._steps[index]
            self._publish_steps(min(index, len(self._steps) - 1))

    def _move_step_up(self) -> None:
        if (index := self.step_list.currentRow()) > 0:
            self._steps.insert(index - 1, self._steps.pop(index))
            self._publish_steps(index - 1)

    def _list_parameter_fields(self, step: Step) -> list[tuple[str, float, float, float]]:
        """Return the label, minimum, maximum and increment of each editable parameter of `step`."""
        order_field = tr("Order"), 0, MAX_POLYNOMIAL_ORDER, 1
        if step.name == "range":
            increment = max(round((self._limits[1] - self._limits[0]) / 100, self._decimals), 10.0**-self._decimals)
            return [(label, *self._limits, increment) for label in (tr("From"), tr("To"))]
        if step.name == "savgol":
            return [(tr("Window"), 3, MAX_WINDOW_LENGTH, 2), order_field, (tr("Derivative"), 0, 4, 1)]
        if step.name == "bin":
            return [(tr("Channels"), 1, MAX_WINDOW_LENGTH, 1)]
        return [order_field] * len(step.parameters)

    def _show_parameters(self) -> None:
        index = self.step_list.currentRow()
        self.up_button.setEnabled(index > 0)
        self.remove_button.setEnabled(index >= 0)
        step = self._steps[index] if index >= 0 else Step("none")
        fields = self._list_parameter_fields(step)
        for number, (label, spin) in enumerate(zip(self.parameter_labels, self.parameter_spins, strict=True)):
            label.setVisible(number < len(fields))
            spin.setVisible(number < len(fields))
            if number < len(fields):
                text, minimum, maximum, increment = fields[number]
                label.setText(text)
                with QSignalBlocker(spin):
                    spin.setAccessibleName(text)
                    spin.setDecimals(self._decimals if step.name == "range" else 0)
                    spin.setRange(minimum, maximum)
                    spin.setSingleStep(increment)
                    spin.setValue(step.parameters[number])

    def _apply_parameters(self) -> None:
        index = self.step_list.currentRow()
        step = self._steps[index]
        values = [spin.value() for spin in self.parameter_spins[: len(self._list_parameter_fields(step))]]
        if step.name == "savgol":  # Raise the order and the window as far as the derivative requires.
            order = max(int(values[1]), int(values[2]))
            values[:2] = max(int(values[0]), order + 1) | 1, order
        self._steps[index] = parse_step(str(Step(step.name, (*values, *step.parameters[len(values) :]))))
        self._publish_steps(index)
