"""A row of thumbnails of the most similar graded pictures."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QImage, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QWidget

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Attribute, Project
from gradestudio.services.pictures.codec import decode_picture
from gradestudio.services.pictures.similar import SimilarPicture
from gradestudio.ui.core import formats
from gradestudio.ui.core.page import Page
from gradestudio.ui.widgets.basics import create_column, create_label
from gradestudio.ui.widgets.image_view import convert_to_qimage

SIMILAR_COUNT = 4

_THUMBNAIL_SIDE = 192
_TILE_MARGIN = 8


class SimilarPicturesWidget(QWidget):
    sample_activated = Signal(int)
    """Emitted with the key of the sample that the user opened."""

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page
        self.picture_list = QListWidget()
        self.picture_list.setViewMode(QListWidget.ViewMode.IconMode)
        self.picture_list.setMovement(QListWidget.Movement.Static)
        self.picture_list.setAccessibleName(tr("Most similar graded pictures"))
        self.picture_list.setFrameShape(QFrame.Shape.NoFrame)
        self.picture_list.setWrapping(False)
        self.picture_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.picture_list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.picture_list.itemActivated.connect(
            lambda item: self.sample_activated.emit(item.data(Qt.ItemDataRole.UserRole))
        )
        title_label = create_label(self.picture_list.accessibleName(), "muted")
        create_column(title_label, (self.picture_list, 1), parent=self, spacing=2)

    def show_search(
        self, project: Project, attribute: Attribute, search: Callable[[TaskContext], Sequence[SimilarPicture]]
    ) -> None:
        """Run `search` in a job, and display its results with their grades of `attribute`."""

        def load_thumbnails(context: TaskContext) -> list[tuple[SimilarPicture, QImage]]:
            matches = [match for match in search(context) if match.picture_hash]
            pictures = (decode_picture(project.read_blob(match.picture_hash), _THUMBNAIL_SIDE) for match in matches)
            return list(zip(matches, map(convert_to_qimage, pictures), strict=True))

        def show_thumbnails(thumbnails: list[tuple[SimilarPicture, QImage]]) -> None:
            self.picture_list.clear()
            for match, image in thumbnails:
                grade = attribute.grades[match.grade].name
                item = QListWidgetItem(QIcon(QPixmap.fromImage(image)), f"{grade}\n{match.id}", self.picture_list)
                item.setData(Qt.ItemDataRole.UserRole, match.key)
                similarity = formats.format_proportion(match.similarity)
                text = tr("{id}: “{grade}”, cosine similarity {value}", id=match.id, grade=grade, value=similarity)
                item.setToolTip(formats.escape_html(text))

        self._page.start_job("similar", load_thumbnails, show_thumbnails)

    def clear_pictures(self) -> None:
        self._page.cancel_job("similar")
        self.picture_list.clear()

    def sizeHint(self) -> QSize:
        return QSize(320, 140)

    def resizeEvent(self, event: QResizeEvent) -> None:
        area, text_height = self.picture_list.size(), 2 * self.fontMetrics().lineSpacing() + _TILE_MARGIN
        tile_width = (area.width() - _TILE_MARGIN) // SIMILAR_COUNT
        side = max(16, min(tile_width - _TILE_MARGIN, area.height() - text_height - _TILE_MARGIN))
        self.picture_list.setIconSize(QSize(side, side))
        self.picture_list.setGridSize(QSize(tile_width, side + text_height))
