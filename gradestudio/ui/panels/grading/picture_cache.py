"""Prefetching and decoding of pictures in a worker thread."""

import io
from collections.abc import Sequence

from PIL import Image, ImageOps
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.ui.core.session import ProjectSession

type SizeLimit = tuple[int, int] | None
"""The (width, height) in pixels to fit a picture into; None means its original size."""


class PictureCache(QObject):
    """Decodes pictures by digest, and caches only those in the latest request."""

    picture_loaded = Signal(str)

    def __init__(self, session: ProjectSession, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._requests: dict[str, SizeLimit] = {}
        self._images: dict[str, tuple[SizeLimit, QImage]] = {}
        self.failures: dict[str, str] = {}

    def request_pictures(self, requests: Sequence[tuple[str, SizeLimit]]) -> None:
        """Replace the requested pictures with `requests`, (digest, size limit) pairs by priority."""
        self._requests = dict(requests)
        self._images = {key: entry for key, entry in self._images.items() if key in self._requests}
        self.failures.clear()
        self._decode_next()

    def get_image(self, digest: str) -> QImage | None:
        """Return the cached image for `digest`, or None. Its size may match an earlier request."""
        return self._images[digest][1] if digest in self._images else None

    def _decode_next(self) -> None:
        if self._session.jobs.is_running(self):
            return
        for digest, size_limit in self._requests.items():
            is_cached = digest in self._images and self._images[digest][0] == size_limit
            if not (is_cached or digest in self.failures):
                self._start_decoding(digest, size_limit)
                return

    def _start_decoding(self, digest: str, size_limit: SizeLimit) -> None:
        def on_finished(result: QImage | str) -> None:
            if isinstance(result, str):
                self.failures[digest] = result
            else:
                self._images[digest] = size_limit, result
            self.picture_loaded.emit(digest)
            self._decode_next()

        project = self._session.project
        job = self._session.jobs.start_read(
            self, lambda context: _decode_picture(project.read_blob(digest), size_limit)
        )
        job.succeeded.connect(on_finished)
        job.failed.connect(on_finished)


def _decode_picture(data: bytes, size_limit: SizeLimit) -> QImage:
    """Decode `data` to fit `size_limit`. Pillow is used because it releases the GIL."""
    try:
        picture: Image.Image = Image.open(io.BytesIO(data), formats=("JPEG", "PNG"))
        if size_limit:
            factor = min(size_limit[0] / picture.width, size_limit[1] / picture.height)
            picture.draft(None, (int(picture.width * factor) + 1, int(picture.height * factor) + 1))
        picture = picture.convert("RGB")
        if size_limit:
            picture = ImageOps.contain(picture, size_limit, Image.Resampling.BICUBIC)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise DataError(tr("A picture in the project is damaged.")) from error
    pixels = picture.convert("RGBA").tobytes("raw", "BGRA")
    return QImage(pixels, *picture.size, QImage.Format.Format_RGB32).copy()
