"""A grid of thumbnails that loads only those in view."""

from collections import OrderedDict

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, QRect, QSize, QStringListModel, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gradestudio.core.arrays import Bools, Ints, find_true_ranges
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.pictures.mask_settings import MaskSettings
from gradestudio.project.storage.cells import Texts
from gradestudio.services.pictures.thumbnails import render_thumbnail
from gradestudio.services.samples.sheet import SampleSheet
from gradestudio.ui.core.elision import elide_to_width
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.theme import NO_GRADE_COLOUR, choose_text_colour, compute_grade_colours, get_colours
from gradestudio.ui.widgets.image_view import convert_to_qimage
from gradestudio.ui.widgets.table import ModelIndex

_THUMBNAIL_SIDE = 100
_MARGIN = 5
_MAX_CACHED_THUMBNAILS = 800
_THUMBNAILS_PER_JOB = 8


class GalleryView(QListView):
    samples_selected = Signal(object)
    """Emitted with the sample keys that the user selected."""

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel, self._model = panel, QStringListModel(self)
        self.sheet: SampleSheet | None = None
        self.rows: Ints = np.empty(0, np.int64)
        """The snapshot row of each item."""
        self.mask_settings: MaskSettings | None = None
        self.thumbnails: OrderedDict[str, tuple[MaskSettings | None, QImage]] = OrderedDict()
        """By picture hash, least recently painted first, with the mask that each shows."""
        self._hash_columns: list[Texts] = []
        self._requested_hashes: dict[str, None] = {}
        self._is_updating = False
        self._load_timer = QTimer(self, singleShot=True, interval=0)
        self._load_timer.timeout.connect(self._load_thumbnails)
        self._delegate = _ThumbnailDelegate(self)
        self.setAccessibleName(tr("Gallery"))
        self.setModel(self._model)
        self.setItemDelegate(self._delegate)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(30)
        self.verticalScrollBar().valueChanged.connect(self._discard_requests)
        self.selectionModel().selectionChanged.connect(self._emit_selection)

    def show_rows(self, sheet: SampleSheet, rows: Ints) -> None:
        """Show `rows` by grade, best first and ungraded last, and in their given order within a grade."""
        self.sheet, grades = sheet, sheet.grades[rows]
        self.rows = rows[np.lexsort((grades, grades < 0))]
        self._hash_columns = [sheet.snapshot.cells[column.key] for column in sheet.snapshot.list_columns("picture")]
        attribute = sheet.attribute
        self._delegate.names = [*(attribute.grade_names if attribute else ()), tr("No grade")]
        colours = (
            compute_grade_colours(len(attribute.grades), attribute.ordered) if attribute and attribute.grades else []
        )
        self._delegate.colours = [*colours, QColor(NO_GRADE_COLOUR)]
        if (ids := sheet.snapshot.ids.take(self.rows).to_pylist()) != self._model.stringList():
            self._is_updating = True
            self._model.setStringList(ids)
            self._is_updating = False
        self._discard_requests()

    def show_selection(self, is_selected: Bools) -> None:
        """Select the items whose snapshot rows are set in `is_selected`, and scroll to the first."""
        if np.array_equal(indices := np.flatnonzero(is_selected[self.rows]), self._get_selected_indices()):
            return
        selection = QItemSelection()
        for start, stop in find_true_ranges(is_selected[self.rows]).tolist():
            selection.select(self._model.index(start), self._model.index(stop - 1))
        self._is_updating = True
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        if len(indices):
            first_index = self._model.index(int(indices[0]))
            self.selectionModel().setCurrentIndex(first_index, QItemSelectionModel.SelectionFlag.NoUpdate)
            self.scrollTo(first_index)
        self._is_updating = False

    def show_mask(self, mask: MaskSettings | None) -> None:
        self.mask_settings = mask
        self._discard_requests()

    def request_thumbnail(self, row: int) -> QImage:
        """Return the cached thumbnail of snapshot `row`, and schedule its loading if it is absent or outdated."""
        if not (digest := next(filter(None, (hashes[row].as_py() for hashes in self._hash_columns)), None)):
            return QImage()
        if cached := self.thumbnails.get(digest):
            self.thumbnails.move_to_end(digest)
        if not cached or cached[0] != self.mask_settings:
            self._requested_hashes[digest] = None
            self._load_timer.start()
        return cached[1] if cached else QImage()

    def _get_selected_indices(self) -> Ints:
        is_selected = np.zeros(len(self.rows), bool)
        for item_range in self.selectionModel().selection().toList():
            is_selected[item_range.top() : item_range.bottom() + 1] = True
        return np.flatnonzero(is_selected)

    def _emit_selection(self) -> None:
        if self.sheet and not self._is_updating:
            self.samples_selected.emit(self.sheet.snapshot.keys[self.rows[self._get_selected_indices()]])

    def _discard_requests(self) -> None:
        """Forget the pending thumbnails; repainting requests those that are still in view."""
        self._requested_hashes.clear()
        self.viewport().update()

    def _load_thumbnails(self) -> None:
        if not self._requested_hashes or self._panel.jobs.is_running((self._panel, "thumbnails")):
            return
        digests, project = list(self._requested_hashes)[:_THUMBNAILS_PER_JOB], self._panel.session.project
        mask, side = self.mask_settings, round(_THUMBNAIL_SIDE * self.devicePixelRatioF())

        def load_images(context: TaskContext) -> list[QImage]:
            images = []
            for digest in digests:
                context.raise_if_cancelled()
                try:
                    images.append(convert_to_qimage(render_thumbnail(project.read_blob(digest), side, mask)))
                except DataError:  # the sample's details report the undecodable picture
                    images.append(QImage())
            return images

        def store_images(images: list[QImage]) -> None:
            self.thumbnails.update((digest, (mask, image)) for digest, image in zip(digests, images, strict=True))
            while len(self.thumbnails) > _MAX_CACHED_THUMBNAILS:
                self.thumbnails.popitem(last=False)
            self._discard_requests()

        job = self._panel.start_job("thumbnails", load_images, store_images)
        job.failed.connect(lambda: store_images([QImage()] * len(digests)))


class _ThumbnailDelegate(QStyledItemDelegate):
    def __init__(self, view: GalleryView) -> None:
        super().__init__(view)
        self.names: list[str] = []
        self.colours: list[QColor] = []
        """By grade index; the last of each is for ungraded samples."""

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        side = _THUMBNAIL_SIDE + 2 * _MARGIN
        return QSize(side, side + 2 * option.fontMetrics.height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        view, scheme, metrics = self.parent(), get_colours(), option.fontMetrics
        assert isinstance(view, GalleryView) and view.sheet
        row = int(view.rows[index.row()])
        grade, is_selected = view.sheet.grades[row], bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        if is_selected:
            painter.fillRect(option.rect.adjusted(1, 1, -1, -1), QColor(scheme.accent))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(scheme.text))
            painter.drawRect(option.rect.adjusted(0, 0, -1, -1))
        frame = QRect(option.rect.x() + _MARGIN, option.rect.y() + _MARGIN, _THUMBNAIL_SIDE, _THUMBNAIL_SIDE)
        painter.fillRect(frame, QColor(scheme.sunken))
        if not (image := view.request_thumbnail(row)).isNull():
            area = QRect(frame.topLeft(), image.size().scaled(frame.size(), Qt.AspectRatioMode.KeepAspectRatio))
            area.moveCenter(frame.center())
            painter.drawImage(area, image)
        caption = QRect(frame.x(), frame.bottom() + 1, frame.width(), metrics.height())
        painter.fillRect(caption, self.colours[grade])
        id_colour = QColor(scheme.on_accent if is_selected else scheme.muted)
        for text, colour in (self.names[grade], choose_text_colour(self.colours[grade])), (index.data(), id_colour):
            painter.setPen(colour)
            elided_text = elide_to_width(text, metrics, caption.width() - 4)
            painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, elided_text)
            caption.translate(0, metrics.height())
        painter.restore()
