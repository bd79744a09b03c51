"""The evidence for a new picture's predicted grade: its heat map and the most similar graded pictures."""

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.services.models.model import Model
from gradestudio.services.pictures.codec import decode_picture, encode_picture_file
from gradestudio.services.pictures.directory import PictureFile
from gradestudio.services.pictures.heat_map import compute_heat_map
from gradestudio.services.pictures.similar import find_similar_to_picture
from gradestudio.services.training.embeddings import find_embedding_block
from gradestudio.ui.core.page import Page
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.widgets.basics import create_column, create_label, create_row
from gradestudio.ui.widgets.image_view import ImageView, convert_to_qimage
from gradestudio.ui.widgets.similar_pictures import SIMILAR_COUNT, SimilarPicturesWidget


class PictureEvidenceWidget(QWidget):
    """Similar pictures come from `session`, if its project has an embedding and the model's attribute."""

    def __init__(self, page: Page, model: Model, session: ProjectSession | None) -> None:
        super().__init__()
        self._page, self._model, self._session = page, model, session
        self.picture_view, self.heat_map_view = ImageView(tr("Picture")), ImageView(tr("Heat map"))
        self.caption_label = create_label(variant="muted", word_wrap=True)
        self.similar_pictures = SimilarPicturesWidget(page)
        self.similar_pictures.hide()
        images = create_row((self.picture_view, 1), (self.heat_map_view, 1))
        explanation = create_column(self.caption_label, (images, 1), spacing=2)
        create_row((explanation, 1), (self.similar_pictures, 1), parent=self, spacing=14)

    def show_file(self, file: PictureFile, reason: str) -> None:
        """Display `file`. `reason` says why it is withheld, in which case it has no heat map; "" if it has a grade."""
        model, session = self._model, self._session
        self.picture_view.set_image(QImage())
        self.heat_map_view.set_image(QImage())
        self.caption_label.setText(file.name)
        self.similar_pictures.clear_pictures()

        def explain_grade(context: TaskContext) -> tuple[bytes, QImage, QImage, str]:
            data = encode_picture_file(file.path, name=file.name)
            picture = convert_to_qimage(decode_picture(data, 640))
            if reason:
                return data, picture, QImage(), reason
            heat_map = compute_heat_map(model, data, context=context)
            return data, picture, convert_to_qimage(heat_map.image), heat_map.caption

        def show_explanation(result: tuple[bytes, QImage, QImage, str]) -> None:
            data, picture, heat_map, caption = result
            self.picture_view.set_image(picture)
            self.heat_map_view.set_image(heat_map)
            self.caption_label.setText(f"{file.name}: {caption}")
            if session:
                self._show_similar_pictures(session, data)

        self._page.start_job("evidence", explain_grade, show_explanation, tr("Heat map"))

    def _show_similar_pictures(self, session: ProjectSession, data: bytes) -> None:
        snapshot = session.snapshot
        attribute = next((item for item in snapshot.attributes if item.name == self._model.card.attribute), None)
        if attribute and find_embedding_block(snapshot):
            self.similar_pictures.show()
            self.similar_pictures.show_search(
                session.project,
                attribute,
                lambda context: find_similar_to_picture(snapshot, attribute, data, SIMILAR_COUNT),
            )
