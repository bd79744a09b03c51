"""The user's first request for the embedding backbone: a download, or a directory that holds it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.services.pictures import backbone
from gradestudio.ui.core.page import Page
from gradestudio.ui.widgets import dialogs


def run_with_backbone(page: Page, on_ready: Callable[[], object], digest: str = backbone.BACKBONE_SHA256) -> None:
    """Call `on_ready` once the backbone with SHA-256 `digest` is installed. If it is missing, ask how to get it."""
    try:
        backbone.require_backbone(digest)
    except backbone.BackboneMissingError as error:
        _prompt_installation(page, str(error), on_ready)
    except UserError as error:
        page.banner.show_error(str(error), "backbone")
    else:
        on_ready()


def _prompt_installation(page: Page, message: str, on_ready: Callable[[], object]) -> None:
    title = tr("Getting the backbone")
    message_box = QMessageBox(QMessageBox.Icon.Question, "GradeStudio", message, parent=page)
    message_box.setTextFormat(Qt.TextFormat.PlainText)
    message_box.setInformativeText(tr("It is downloaded once, from Hugging Face. Your pictures stay on this computer."))
    download_button = message_box.addButton(tr("Download"), QMessageBox.ButtonRole.AcceptRole)
    directory_button = message_box.addButton(tr("Take it from a folder…"), QMessageBox.ButtonRole.ActionRole)
    message_box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    message_box.exec()
    message_box.deleteLater()
    if message_box.clickedButton() is download_button:
        page.start_job("backbone", backbone.download_backbone, lambda _: on_ready(), title)
    elif message_box.clickedButton() is directory_button and (directory := dialogs.prompt_directory(page, title)):
        page.start_job("backbone", lambda context: backbone.install_backbone(directory), lambda _: on_ready(), title)
