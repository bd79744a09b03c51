"""A thumbnail of a picture stored in the project."""

from PySide6.QtGui import QImage

from gradestudio.core.tasks import TaskContext
from gradestudio.services.pictures.codec import decode_picture
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.widgets.image_view import ImageView, convert_to_qimage

_MAX_SIDE_PIXELS = 640


class ThumbnailWidget(ImageView):
    def __init__(self, panel: Panel, accessible_name: str) -> None:
        super().__init__(accessible_name)
        self._panel = panel
        self._digest = ""

    def show_picture(self, digest: str) -> None:
        """Load and display the picture with hash `digest`; "" clears the thumbnail."""
        if digest == self._digest:
            return
        self._digest, project = digest, self._panel.session.project

        def load_image(context: TaskContext) -> QImage:
            if not digest:
                return QImage()
            return convert_to_qimage(decode_picture(project.read_blob(digest), _MAX_SIDE_PIXELS))

        job = self._panel.start_job(f"picture {id(self)}", load_image, self.set_image)
        job.failed.connect(lambda: self.set_image(QImage()))
