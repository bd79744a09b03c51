"""A legend of the grade colours."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from gradestudio.core.i18n import tr
from gradestudio.ui.core.elision import elide_labels
from gradestudio.ui.core.theme import NO_GRADE_COLOUR, compute_grade_colours

_MAX_ENTRIES = 24
_MAX_NAME_WIDTH = 180
_MARKERS = "●■▲◆▼★⬟✚⬢✖"  # in the order of theme.GRADE_SYMBOLS


class GradeLegend(QLabel):
    def __init__(self) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.RichText)

    def show_grades(
        self, names: Sequence[str], ordered: bool, use_markers: bool = False, include_ungraded: bool = False
    ) -> None:
        """List the grades `names`; with `use_markers`, use their scatter plot symbols."""
        shapes = _MARKERS if use_markers else "■"
        grade_colours = compute_grade_colours(len(names), ordered)
        entries = [
            _format_entry(grade_colours[i].name(), shapes[i % len(shapes)], name)
            for i, name in enumerate(elide_labels(names[:_MAX_ENTRIES], self.fontMetrics(), _MAX_NAME_WIDTH))
        ]
        if len(names) > _MAX_ENTRIES:
            entries.append("…")
        if include_ungraded:
            entries.append(_format_entry(NO_GRADE_COLOUR, shapes[0], tr("No grade")))
        self.setText(" &nbsp; ".join(entries))


def _format_entry(colour: str, shape: str, name: str) -> str:
    # The word joiner prevents a line break after a hyphen.
    return f'<span style="color:{colour}">{shape}</span>&nbsp;' + escape(name).replace(" ", "&nbsp;").replace(
        "-", "-\u2060"
    )
