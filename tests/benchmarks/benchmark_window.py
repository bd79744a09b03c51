"""Benchmark of GUI responsiveness during the main workflow. The large table is simulated."""

import shutil
from functools import partial

from gradestudio.ui.shell.tabs import list_tabs
from tests.benchmarks.benchmark_main_job import write_simulated_table
from tests.benchmarks.gui_harness import measure_event_loop, open_main_window
from tests.benchmarks.harness import BenchmarkResult, get_data_file


def build_stall_result(description, timing):
    return BenchmarkResult(f"stall, {description} ({timing.seconds:.2f} s)", timing.stall_ms, 50, "limit", 1, "ms")


def import_and_train(window, table, name):
    yield build_stall_result(f"preview {name}", measure_event_loop(window, lambda: window.open_file(table)))
    window.overlay_page.order_widget.unordered_button.click()
    yield build_stall_result(f"import {name}", measure_event_loop(window, window.overlay_page.import_button.click))
    yield build_stall_result(
        f"train on {name}", measure_event_loop(window, window.workspace.train_bar.train_button.click)
    )


def benchmark_dry_beans():
    with open_main_window() as (window, directory):
        table = directory / "beans.xlsx"
        shutil.copy(get_data_file("grading/Dry_Bean_Dataset.xlsx"), table)
        yield from import_and_train(window, table, "dry beans")
        for tab in list_tabs():
            timing = measure_event_loop(window, partial(window.workspace.show_tab, tab.name))
            yield BenchmarkResult(f"open {tab.title} on dry beans", timing.stall_ms, 100, "limit", 1, "ms")


def benchmark_million_samples():
    with open_main_window() as (window, directory):
        table = write_simulated_table(directory / "million.csv", 10**6)
        yield from import_and_train(window, table, "1,000,000 x 16")
        for tab in list_tabs():
            timing = measure_event_loop(window, partial(window.workspace.show_tab, tab.name))
            yield build_stall_result(f"open {tab.title} on 1,000,000 x 16", timing)
        train_bar = window.workspace.train_bar
        train_bar.model_combo.setCurrentIndex(train_bar.model_combo.findData("forest"))
        measure_event_loop(window, train_bar.train_button.click, seconds=6)
        assert window.progress_widget.cancel_button.isVisible()
        cancel_timing = measure_event_loop(window, window.progress_widget.cancel_button.click)
        yield BenchmarkResult("cancel a forest on 1,000,000 x 16", cancel_timing.seconds, 1, "limit", 1)
