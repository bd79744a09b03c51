"""A real main window for benchmarks, and measurement of its event loop latency."""

import os
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer
from PySide6.QtWidgets import QApplication

from gradestudio.ui.app import configure_application
from gradestudio.ui.shell.main_window import MainWindow

_IDLE_SECONDS = 0.2


class EventLoopTiming(NamedTuple):
    seconds: float
    """Time until the last job ended."""
    stall_ms: float
    """The longest interval in which the event loop processed no events."""


@contextmanager
def open_main_window():
    """Yield a main window with worker processes, and a temporary directory."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    configure_application(QApplication.instance() or QApplication([]))
    with tempfile.TemporaryDirectory() as directory:
        os.environ["GRADESTUDIO_HOME"] = directory
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, directory)
        window = MainWindow()
        window.setWindowState(Qt.WindowState.WindowNoState)  # It starts maximized on the small offscreen display.
        window.resize(1366, 768)
        window.show()
        measure_event_loop(window, window.start_preload)
        try:
            yield window, Path(directory)
        finally:
            window.close()


def measure_event_loop(window, action, seconds=None, tick_ms=1):
    """Call `action`, run the event loop until it is idle or for `seconds`, and return the timing."""
    loop = QEventLoop()
    start_time = last_tick_time = last_busy_time = time.perf_counter()
    max_stall = 0.0

    def on_tick():
        nonlocal last_tick_time, last_busy_time, max_stall
        now = time.perf_counter()
        if not window.jobs.is_idle or now - last_tick_time > 0.01:
            last_busy_time = now
        max_stall, last_tick_time = max(max_stall, now - last_tick_time), now
        if (now - start_time > seconds) if seconds else (now - last_busy_time > _IDLE_SECONDS):
            loop.quit()

    timer = QTimer(interval=tick_ms, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(on_tick)
    timer.start()
    QTimer.singleShot(0, action)
    loop.exec()
    timer.stop()
    return EventLoopTiming(last_busy_time - start_time, 1000 * max_stall)
