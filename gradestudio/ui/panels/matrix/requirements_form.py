"""Form for the sorting requirements: limits, withholding, incoming mix and prices."""

import math
from collections.abc import Callable
from copy import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QWidget

from gradestudio.core.i18n import tr
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.project import Attribute
from gradestudio.project.records.requirements import SortingRequirements
from gradestudio.services.limits.requirements import remove_limit, set_limit, set_mix_share, set_price, suggest_limit
from gradestudio.services.limits.text import format_nonconforming_grades
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import compute_grade_colours, get_colours
from gradestudio.ui.widgets.basics import (
    CollapsibleSection,
    create_button,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.scroll_area import VerticalScrollArea
from gradestudio.ui.widgets.table import FieldTable, TableField

type RequirementsEdit = Callable[[SortingRequirements], SortingRequirements]
_DEFAULT_CONFIDENCE_PERCENT = 70


def _create_percent_box(name: str, minimum: float, decimals: int) -> QDoubleSpinBox:
    box = QDoubleSpinBox(decimals=decimals, minimum=minimum, maximum=99, suffix="%")
    box.setKeyboardTracking(False)
    box.setAccessibleName(name)
    return box


class LimitRowWidget(QWidget):
    edit_requested = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._limit = BinLimit(grade=0, share=0)
        self.bin_box, self.nonconforming_box = create_combo_box(tr("Bin")), create_combo_box(tr("Grades that count"))
        self.share_box = _create_percent_box(tr("Largest share"), 0.01, 2)
        self.remove_button = create_button(tr("Remove"), self._remove_limit, "quiet")
        self.status_label = create_label(variant="small", word_wrap=True)
        for box in self.bin_box, self.nonconforming_box:
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        create_column(
            create_row((self.bin_box, 1), create_label(tr("may hold at most")), self.remove_button),
            create_row(self.share_box, (self.nonconforming_box, 1)),
            self.status_label,
            parent=self,
            spacing=4,
        )
        self.bin_box.activated.connect(lambda: self._update_limit(grade=self.bin_box.currentData(), worse=None))
        self.nonconforming_box.activated.connect(lambda: self._update_limit(worse=self.nonconforming_box.currentData()))
        self.share_box.valueChanged.connect(lambda value: self._update_limit(share=round(value / 100, 6)))

    def show_limit(self, limit: BinLimit, attribute: Attribute) -> None:
        self._limit = limit
        keys, names = [grade.key for grade in attribute.grades], attribute.grade_names
        grade_index, ordered = keys.index(limit.grade), attribute.ordered
        bin_indices = [i for i in range(len(keys)) if not ordered or i < len(keys) - 1 or i == grade_index]
        set_combo_options(self.bin_box, [(names[index], keys[index]) for index in bin_indices])
        self.bin_box.setCurrentIndex(self.bin_box.findData(limit.grade))
        nonconforming_options: list[tuple[str, object]] = [(format_nonconforming_grades(None, names, ordered), None)]
        nonconforming_options += [
            (format_nonconforming_grades(index, names, ordered), key)
            for index, key in enumerate(keys)
            if (index > grade_index + 1 if ordered else index != grade_index) or key == limit.worse
        ]
        set_combo_options(self.nonconforming_box, nonconforming_options)
        self.nonconforming_box.setCurrentIndex(self.nonconforming_box.findData(limit.worse) if limit.worse else 0)
        with QSignalBlocker(self.share_box):
            self.share_box.setValue(100 * limit.share)

    def show_status(self, text: str, is_met: bool) -> None:
        self.status_label.setText(text and ("✓ " if is_met else "✗ ") + text)
        self.status_label.setStyleSheet(f"color: {get_colours().good if is_met else get_colours().danger}")

    def _update_limit(self, **fields: Any) -> None:
        old_limit = self._limit
        self._limit = replace(old_limit, **fields)
        self.edit_requested.emit(partial(set_limit, limit=self._limit, old_limit=old_limit))

    def _remove_limit(self) -> None:
        self.edit_requested.emit(partial(remove_limit, limit=self._limit))


class RequirementsForm(VerticalScrollArea):
    edit_requested = Signal(object)
    """Emitted with a `RequirementsEdit` to apply."""

    def __init__(self) -> None:
        super().__init__()
        self._attribute: Attribute | None = None
        self.grade_index = 0
        """The bin that a new limit is suggested for."""
        self.limit_rows: list[LimitRowWidget] = []
        self._rows_layout = create_column(spacing=10)
        self.add_button = create_button(tr("Add a limit"), self._add_limit)
        self.low_confidence_box = QCheckBox(tr("Confidence below"))
        self.min_confidence_box = _create_percent_box(tr("Minimum confidence"), 1, 0)
        self.min_confidence_box.setValue(_DEFAULT_CONFIDENCE_PERCENT)
        self.domain_box = QCheckBox(tr("Implausible or unlike anything in training"))
        self.domain_box.setToolTip(tr("Without this, a wrong unit or a dead sensor gets a confident grade."))
        self.mix_table = FieldTable(tr("Incoming mix and prices"))
        self.mix_section = CollapsibleSection(self.mix_table.accessibleName(), self.mix_table)
        content = QWidget()
        create_column(
            create_row(create_label(tr("Limits"), "heading"), None, self.add_button),
            self._rows_layout,
            create_label(tr("Withhold for manual grading"), "heading"),
            create_row(self.low_confidence_box, self.min_confidence_box, None),
            self.domain_box,
            self.mix_section,
            None,
            parent=content,
            spacing=10,
        ).setContentsMargins(0, 0, 4, 0)
        self.setWidget(content)
        self.low_confidence_box.clicked.connect(self._update_withholding)
        self.domain_box.clicked.connect(self._update_withholding)
        self.min_confidence_box.valueChanged.connect(self._update_withholding)

    def show_requirements(self, requirements: SortingRequirements, attribute: Attribute) -> None:
        self._attribute = attribute
        while len(self.limit_rows) > len(requirements.limits):
            self.limit_rows[-1].hide()
            self.limit_rows.pop().deleteLater()
        while len(self.limit_rows) < len(requirements.limits):
            self.limit_rows.append(LimitRowWidget())
            self.limit_rows[-1].edit_requested.connect(self.edit_requested)
            self._rows_layout.addWidget(self.limit_rows[-1])
        for limit_row, limit in zip(self.limit_rows, requirements.limits, strict=True):
            limit_row.show_limit(limit, attribute)
        self.add_button.setEnabled(suggest_limit(requirements, attribute) is not None)
        self.low_confidence_box.setChecked(requirements.min_confidence > 0)
        with QSignalBlocker(self.min_confidence_box):
            self.min_confidence_box.setValue(100 * requirements.min_confidence or self.min_confidence_box.value())
        self.min_confidence_box.setEnabled(self.low_confidence_box.isChecked())
        self.domain_box.setChecked(requirements.checks_domain)
        self._show_mix_table(requirements, attribute)

    def _show_mix_table(self, requirements: SortingRequirements, attribute: Attribute) -> None:
        keys = [grade.key for grade in attribute.grades]
        fill_colours = compute_grade_colours(len(keys), attribute.ordered)

        def make_editor(edit: Callable[..., SortingRequirements]) -> Callable[[int, str], None]:
            return lambda index, text: self.edit_requested.emit(partial(edit, grade_key=keys[index], text=text))

        percentages = [100 * requirements.mix.get(key, math.nan) for key in keys]
        prices = [requirements.prices.get(key, math.nan) for key in keys]
        mix_help = tr("Limits hold only at this mix. Blank grades share the rest as samples do.")
        price_help = tr("With a price for every grade, the bins are tuned for the most money.")
        formatter = formats.format_measurement
        fields = [
            TableField(tr("Grade"), attribute.grade_names, get_colour=fill_colours.__getitem__),
            TableField(tr("Incoming, %"), percentages, formatter, mix_help, on_edit=make_editor(set_mix_share)),
            TableField(tr("Price"), prices, formatter, price_help, on_edit=make_editor(set_price)),
        ]
        self.mix_table.set_fields(fields)
        row_height = self.mix_table.verticalHeader().defaultSectionSize()
        self.mix_table.setFixedHeight(row_height * (min(len(keys), 8) + 1) + 8)

    def _add_limit(self) -> None:
        grade_index = self.grade_index

        def add_suggested_limit(requirements: SortingRequirements, attribute: Attribute) -> SortingRequirements:
            limit = suggest_limit(requirements, attribute, grade_index)
            return set_limit(requirements, limit) if limit else requirements

        if self._attribute:
            self.edit_requested.emit(partial(add_suggested_limit, attribute=self._attribute))

    def _update_withholding(self) -> None:
        min_confidence = self.min_confidence_box.value() / 100 if self.low_confidence_box.isChecked() else 0.0
        changes = {"min_confidence": min_confidence, "checks_domain": self.domain_box.isChecked()}
        self.edit_requested.emit(partial(replace, **changes))
