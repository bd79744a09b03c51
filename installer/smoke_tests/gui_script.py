"""Runs the main workflow in the GUI. Usage: INSTALLED_PYTHON gui_script.py TABLE"""

import multiprocessing
import pkgutil
import sys
import time
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTranslator
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

import gradestudio
from gradestudio.services.pictures.backbone import is_runtime_installed
from gradestudio.ui.app import configure_application
from gradestudio.ui.core import theme
from gradestudio.ui.core.language import install_language
from gradestudio.ui.shell import tabs
from gradestudio.ui.shell.main_window import MainWindow


def wait_until_idle(window: MainWindow) -> None:
    idle_poll_count = 0
    while idle_poll_count < 10:
        QApplication.processEvents()
        time.sleep(0.01)
        idle_poll_count = idle_poll_count + 1 if window.jobs.is_idle else 0


def click_and_wait(window: MainWindow, widget: QWidget) -> None:
    assert widget.isVisible() and widget.isEnabled()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
    wait_until_idle(window)


def import_and_train(window: Any, table: Path) -> str:
    window.open_file(table)
    wait_until_idle(window)
    window.overlay_page.order_widget.unordered_button.click()
    wait_until_idle(window)
    click_and_wait(window, window.overlay_page.import_button)
    click_and_wait(window, window.workspace.train_bar.train_button)
    counts = window.current_page.current_view.matrix_widget.heat_map.grid.values
    assert counts.trace() > 0.9 * counts.sum() > 0, counts
    workers = multiprocessing.active_children()
    assert any("llvmlite" in Path(f"/proc/{worker.pid}/maps").read_text() for worker in workers)
    window.grab().save(str(table.with_name("matrix.png")))
    return f"{counts.trace():.0f} of {counts.sum():.0f} wines right, in worker processes"


def visit_tabs(window: Any, project: Path) -> str:
    window.open_file(project)
    wait_until_idle(window)
    for tab in tabs.list_tabs():
        window.workspace.show_tab(tab.name)
        wait_until_idle(window)
        window.menus.manual_window.open_page(window.current_page.manual_page)
        assert window.menus.manual_window.browser.toPlainText(), tab.name
    return f"{len(tabs.list_tabs())} tabs with their manual"


def check_package_data(app: QApplication) -> str:
    assert Path(gradestudio.__file__).is_relative_to(sys.prefix)
    for module in pkgutil.walk_packages(gradestudio.__path__, "gradestudio."):
        if is_runtime_installed() or not module.name.startswith("gradestudio.methods.embedding."):
            import_module(module.name)  # also imports every third-party dependency
    assert theme.load_app_icon().pixmap(32).toImage().pixelColor(16, 16).alpha()
    catalogues = Path(str(files("gradestudio.translations"))).glob("*.qm")
    languages = sorted({path.stem.partition("_")[2] for path in catalogues} - {"en"})
    for language in languages:
        assert install_language(language) == language
        assert any(translator.translate("QPlatformTheme", "Cancel") for translator in app.findChildren(QTranslator))
    return f"languages: {', '.join(['en', *languages])}"


def main() -> None:
    table = Path(sys.argv[1])
    app = QApplication([])
    configure_application(app)
    install_language("en")
    window = MainWindow()
    window.show()
    try:
        summaries = [import_and_train(window, table), visit_tabs(window, table.with_name("apples.gstudio"))]
    finally:
        window.close()
    print(f"  window on {app.platformName()}:", "; ".join([*summaries, check_package_data(app)]))


if __name__ == "__main__":
    main()
