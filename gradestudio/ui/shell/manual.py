"""The user manual, displayed in a separate window."""

import re
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QImage, QTextDocument, QTextTable
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QTextBrowser, QWidget

from gradestudio.core.i18n import tr
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.widgets.basics import create_card, create_row

_IMAGE_WIDTH = 700
_PATH_ROLE = Qt.ItemDataRole.UserRole


class _ManualBrowser(QTextBrowser):
    """A text browser that scales images to a fixed width."""

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        content = super().loadResource(kind, name)
        if kind != QTextDocument.ResourceType.ImageResource.value or content is None:
            return content
        pixel_ratio = self.devicePixelRatio()
        image = QImage.fromData(content).scaledToWidth(
            round(_IMAGE_WIDTH * pixel_ratio), Qt.TransformationMode.SmoothTransformation
        )
        image.setDevicePixelRatio(pixel_ratio)
        return image


class ManualWindow(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Manual"))
        self._directory = Path(str(files("gradestudio.docs")))
        self.page_list = QListWidget()
        self.page_list.setAccessibleName(tr("Contents"))
        self.page_list.setFixedWidth(220)
        self.page_list.setSpacing(2)
        self.page_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._populate_page_list()
        self.browser = _ManualBrowser()
        self.browser.setAccessibleName(tr("Manual"))
        self.browser.setFrameShape(QTextBrowser.Shape.NoFrame)
        self.browser.setOpenExternalLinks(True)
        self.browser.sourceChanged.connect(self._on_source_changed)
        self.page_list.currentItemChanged.connect(
            lambda item: self.browser.setSource(QUrl.fromLocalFile(item.data(_PATH_ROLE)))
        )
        layout = create_row(create_card(self.page_list), (create_card(self.browser), 1), parent=self)
        layout.setContentsMargins(10, 10, 10, 10)
        self.resize(1040, 680)

    def open_page(self, name: str) -> None:
        self.browser.setSource(QUrl.fromLocalFile(self._directory / f"{name}.md"))
        self.show()
        self.raise_()
        self.activateWindow()
        self.browser.setFocus()

    def _populate_page_list(self) -> None:
        contents = (self._directory / "README.md").read_text("utf-8")
        for heading, title, file_name in re.findall(r"^## (.*)|\[(.*)\]\((.*)\)", contents, re.M):
            item = QListWidgetItem(heading or f"   {title}", self.page_list)
            item.setData(_PATH_ROLE, str(self._directory / file_name))
            if heading:
                item.setFlags(Qt.ItemFlag.NoItemFlags)

    def _on_source_changed(self, source: QUrl) -> None:
        """Select the page `source` in the page list, and style its tables."""
        page_path = Path(source.toLocalFile())
        self.page_list.blockSignals(True)
        for item in map(self.page_list.item, range(self.page_list.count())):
            if Path(item.data(_PATH_ROLE)) == page_path:
                self.page_list.setCurrentItem(item)
        self.page_list.blockSignals(False)
        for frame in self.browser.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                table_format = frame.format()
                table_format.setCellPadding(4)
                table_format.setBorder(0.5)
                table_format.setBorderCollapse(False)
                table_format.setCellSpacing(0)
                table_format.setBorderStyle(table_format.BorderStyle.BorderStyle_Solid)
                table_format.setBorderBrush(QColor(get_colours().border))
                table_format.setBottomMargin(10)
                frame.setFormat(table_format)
