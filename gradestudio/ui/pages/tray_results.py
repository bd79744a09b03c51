"""The grades of photos of trays: each object drawn over its photo, and the lot's shares."""

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from gradestudio.core.arrays import Array
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.services.formatting import format_interval
from gradestudio.services.pictures.loading import read_reduced_photo
from gradestudio.services.pictures.tray_grading import GradedTrays, list_share_names
from gradestudio.ui.core import formats
from gradestudio.ui.core.page import Page
from gradestudio.ui.core.theme import NO_GRADE_COLOUR, compute_grade_colours
from gradestudio.ui.widgets.basics import create_card, create_column, create_combo_box, create_label, create_row
from gradestudio.ui.widgets.table import FieldTable, TableField
from gradestudio.ui.widgets.tray_overlay import TrayOverlayWidget


class TrayResultsWidget(QWidget):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page
        self._graded: GradedTrays | None = None
        self.overlay, self.photo_combo = TrayOverlayWidget(), create_combo_box(tr("Photo"))
        self.shares_table, self.objects_table = FieldTable(tr("Shares of the lot")), FieldTable(tr("Objects"))
        shares_card, objects_card = (
            create_card(create_label(table.accessibleName(), "heading"), (table, 1))
            for table in (self.shares_table, self.objects_table)
        )
        tables = create_column((shares_card, 1), (objects_card, 1), spacing=10)
        create_row((create_card(self.photo_combo, (self.overlay, 1)), 3), (tables, 2), parent=self, spacing=10)
        self.photo_combo.activated.connect(self._show_photo)
        self.overlay.object_clicked.connect(self.objects_table.selectRow)
        self.objects_table.selectionModel().currentRowChanged.connect(self._highlight_object)

    def show_trays(self, graded: GradedTrays) -> None:
        self._graded, table, shares = graded, graded.table, graded.shares
        interval_help = tr("Covers the sampling of the objects, not the model's mistakes.")
        intervals = [format_interval(share, formats.format_proportion) for share in shares]
        self.shares_table.set_fields(
            [
                TableField(tr("Grade"), list_share_names(table.card), get_colour=self._list_colours().__getitem__),
                TableField(tr("Objects"), [*table.counts, int((table.grades < 0).sum())], formats.format_count),
                TableField(tr("Share"), [share.value for share in shares], formats.format_proportion),
                TableField(tr("95% interval"), intervals, help_text=interval_help),
            ]
        )
        self.photo_combo.clear()
        self.photo_combo.addItems([tray.file.name for tray in graded.trays])
        self.photo_combo.setVisible(len(graded.trays) > 1)
        self._show_photo(0)

    def _list_colours(self) -> list[QColor]:
        assert self._graded
        card = self._graded.table.card
        return [*compute_grade_colours(len(card.grades), card.ordered), QColor(NO_GRADE_COLOUR)]

    def _show_photo(self, index: int) -> None:
        assert self._graded
        table, tray, colours = self._graded.table, self._graded.trays[index], self._list_colours()
        rows, names = slice(tray.rows.start, tray.rows.stop), list_share_names(table.card)
        grades, reasons = table.grades[rows], table.reasons[rows].fill_null("").to_pylist()
        fields = [
            TableField(tr("Id"), table.ids[rows]),
            TableField(tr("Grade"), [names[grade] for grade in grades], get_colour=lambda row: colours[grades[row]]),
            TableField(tr("Confidence"), table.confidence[rows], formats.format_proportion),
        ]
        reason_field = TableField(tr("Reason"), reasons, get_tooltip=reasons.__getitem__)
        self.objects_table.set_fields([*fields, reason_field] if any(reasons) else fields)
        self.overlay.show_picture(None)
        self.overlay.show_objects(tray.outlines, tray.cut_outlines, (table.card, grades))

        def read_photo(context: TaskContext) -> Array:
            return read_reduced_photo(tray.file)

        self._page.start_job("photo", read_photo, self.overlay.show_picture)

    def _highlight_object(self, index: QModelIndex) -> None:
        self.overlay.highlight_object(index.row())
