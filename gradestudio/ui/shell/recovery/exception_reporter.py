"""Logging and display of unhandled exceptions, after which the application keeps running."""

import logging
import platform
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from gradestudio.core.directories import get_data_directory
from gradestudio.core.i18n import tr
from gradestudio.core.version import VERSION
from gradestudio.ui.core.page import Page

LOG_NAME = "gradestudio.log"


class ExceptionReporter(QObject):
    _exception_caught = Signal(str, str)

    def __init__(self, get_current_page: Callable[[], Page], parent: QObject) -> None:
        super().__init__(parent)
        self._get_current_page = get_current_page
        self._last_details = ""
        # Queued, because an exception may be raised in another thread or during a paint event.
        self._exception_caught.connect(self._show_error, Qt.ConnectionType.QueuedConnection)

    def install_hooks(self) -> None:
        sys.excepthook = self.report_exception
        threading.excepthook = lambda args: self.report_exception(args.exc_type, args.exc_value, args.exc_traceback)

    def report_exception(
        self, exception_type: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        system_info = f"GradeStudio {VERSION}, Python {platform.python_version()}, {platform.platform()}"
        details = "".join([system_info, "\n", *traceback.format_exception(exception_type, error, trace)])
        if details != self._last_details:  # a failing paint event repeats many times a second
            _write_log(details)
        self._last_details = details
        self._exception_caught.emit(repr(error)[:200], details)

    def _show_error(self, cause: str, details: str) -> None:
        banner = self._get_current_page().banner
        text = tr("Something went wrong: {cause}. What was saved is safe.", cause=cause)
        if banner.text != text or banner.action_button.isHidden():
            banner.show_error(text, "fault")
            banner.set_action(tr("Copy details"), lambda: QGuiApplication.clipboard().setText(details))


def _write_log(details: str) -> None:
    with suppress(OSError):
        get_data_directory("logs").mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(get_data_directory("logs") / LOG_NAME, "a", 10**6, 2, "utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        handler.emit(logging.makeLogRecord({"msg": details}))
        handler.close()
