"""Elision must never display a part of a number, a range or a Roman numeral."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QStyleOptionHeader

from gradestudio.ui.core.elision import elide_labels, elide_to_width
from gradestudio.ui.widgets import eliding
from gradestudio.ui.widgets.basics import create_combo_box
from gradestudio.ui.widgets.table import FieldTable, TableField


@pytest.mark.parametrize(
    ("text", "valid_numerals"),
    [
        ("17.5–22.5", ["17.5–22.5"]),
        ("≥ 17.5 to < 22.5", ["≥ 17.5 to < 22.5", "17.5–22.5"]),
        ("> 17,5 до ≤ 22,5", ["> 17,5 до ≤ 22,5", "17,5–22,5"]),
        ("≥ 17.5 至 < 22.5", ["≥ 17.5 至 < 22.5", "17.5–22.5"]),
        ("≥ -17.5 to < -2.5", ["≥ -17.5 to < -2.5"]),
        ("< 1,250.75", ["< 1,250.75"]),
        ("1\u00a0250\u00a0000", ["1\u00a0250\u00a0000"]),
        ("offset -1.25e-05 of probe", ["-1.25e-05"]),
        ("Premium class VIII hand-picked", ["VIII"]),
        ("purity 99.75% or more", ["99.75%"]),
    ],
)
def test_numeral_is_complete_or_absent_at_every_width(text, valid_numerals):
    metrics = QFontMetrics(QFont())
    for width in range(metrics.horizontalAdvance("…"), metrics.horizontalAdvance(text) + 1):
        elided_text = elide_to_width(text, metrics, width)
        assert metrics.horizontalAdvance(elided_text) <= width
        assert not re.search(r"[\dVI]", elided_text) or any(numeral in elided_text for numeral in valid_numerals)
    assert elided_text == text


@pytest.mark.parametrize(
    "names",
    [
        [f"Premium export class {numeral} hand-picked" for numeral in ("I", "II", "III", "IV")],
        [f"Washed arabica, {size} beans, highland estate" for size in ("small", "medium", "large")],
        [f"≥ {low}.5 to < {low + 5}.5" for low in range(10, 60, 5)],
    ],
)
def test_elided_grade_names_remain_distinct(names):
    metrics = QFontMetrics(QFont())
    for width in range(metrics.horizontalAdvance("…medium…") + 4, 200, 7):
        assert len(set(elide_labels(names, metrics, width))) == len(names)


def test_cells_headers_and_combo_boxes_omit_numbers_that_do_not_fit(qtbot, monkeypatch):
    elided_texts = {}

    def record_elision(text, metrics, max_width):
        elided_texts[text] = elide_to_width(text, metrics, max_width)
        return elided_texts[text]

    monkeypatch.setattr(eliding, "elide_to_width", record_elision)
    qtbot.addWidget(table := FieldTable("Table"))
    qtbot.addWidget(combo_box := create_combo_box("Grade", [("≥ 117.5 to < 122.5", 0)]))
    table.set_fields([TableField("1234.5678", ["123456789"])])
    table.show()
    table.setColumnWidth(0, 45)
    combo_box.setFixedWidth(combo_box.fontMetrics().horizontalAdvance("117.5–122.5") + 50)
    table.grab()
    combo_box.grab()
    assert elided_texts == {"1234.5678": "…", "123456789": "…", "≥ 117.5 to < 122.5": "117.5–122.5"}
    table.horizontalHeader().initStyleOptionForIndex(option := QStyleOptionHeader(), 0)
    assert option.text == "…" and table.model().headerData(0, Qt.Orientation.Horizontal) == "1234.5678"
