"""Benchmarks of the Thresholds tab's latency during a drag. The large tables are simulated."""

import time
from functools import partial
from itertools import cycle

import numpy as np
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gradestudio.methods import CleanedEpsilonClassifier, EpsilonVotingClassifier
from tests.benchmarks.benchmark_classifiers import load_dry_beans, simulate_samples
from tests.benchmarks.benchmark_window import build_stall_result
from tests.benchmarks.gui_harness import measure_event_loop, open_main_window
from tests.benchmarks.harness import BenchmarkResult, measure_cpu_time
from tests.projects import build_project

LEFT = Qt.MouseButton.LeftButton


def open_project(window, directory, x, y):
    names = [f"Grade {index + 1}" for index in range(y.max() + 1)]
    features = {f"feature {index + 1}": np.ascontiguousarray(values) for index, values in enumerate(x.T)}
    path, grades = directory / "table.gstudio", [names[index] for index in y]
    build_project(path, features, grades=names, ordered=False, reference=grades).close()
    measure_event_loop(window, partial(window.open_file, path))


def start_drag(bands):
    """Press on a band's handle and return a function that moves the pointer one step."""
    handle, shifts = bands.get_handle_position(0).toPoint(), cycle([*range(4, 64, 2), *range(64, 4, -2)])
    QTest.mousePress(bands, LEFT, pos=handle)
    return lambda: QTest.mouseMove(bands, handle + QPoint(next(shifts), 0))


def benchmark_dragging_on_dry_beans():
    with open_main_window() as (window, directory):
        open_project(window, directory, *load_dry_beans())
        measure_event_loop(window, partial(window.workspace.show_tab, "thresholds"))
        view = window.workspace.current_panel.show_view("tune")
        move, times, matrices = start_drag(view.editor.bands_plot), [], set()
        for _ in range(120):
            start = time.perf_counter()
            move()
            for _ in range(2):  # one pass for layouts, one for the resulting paint events
                QApplication.processEvents()
            times.append(1000 * (time.perf_counter() - start))
            matrices.add(view.confusion_widget.matrix.grid.values.tobytes())
        assert len(matrices) > 20
        for name, percentile in ("median", 50), ("95th percentile", 95):
            title = f"move one ε and redraw, dry beans, {name}"
            yield BenchmarkResult(title, np.percentile(times, percentile), 16, "limit", 1, "ms")
        yield build_stall_result(
            "let go", measure_event_loop(window, partial(QTest.mouseRelease, view.editor.bands_plot, LEFT))
        )
        yield build_stall_result("tune all ε on dry beans", measure_event_loop(window, view.tune_all_button.click))


def benchmark_dragging_on_million_samples():
    with open_main_window() as (window, directory):
        open_project(window, directory, *simulate_samples(10**6))
        opening = measure_event_loop(window, partial(window.workspace.show_tab, "thresholds"))
        yield build_stall_result("open Thresholds on 1,000,000 x 16", opening)
        editor = window.workspace.current_panel.show_view("tune").editor
        drag_timer, matrices = QTimer(interval=16), []
        drag_timer.timeout.connect(start_drag(editor.bands_plot))
        editor.confusion_changed.connect(matrices.append)
        dragging = measure_event_loop(window, drag_timer.start, seconds=3)
        drag_timer.stop()
        yield build_stall_result(f"drag on 1,000,000 x 16, with {len(matrices)} recounts", dragging)
        yield build_stall_result(
            "let go", measure_event_loop(window, partial(QTest.mouseRelease, editor.bands_plot, LEFT))
        )


def benchmark_both_stages():
    x, y = load_dry_beans()
    stages_seconds, baseline_seconds = (
        measure_cpu_time(partial(model.fit, x, y)) for model in (CleanedEpsilonClassifier(), EpsilonVotingClassifier())
    )
    yield BenchmarkResult("both ε stages on dry beans", stages_seconds, 10 * baseline_seconds, "10 epsilon fits", 1)
