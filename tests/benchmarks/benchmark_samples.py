"""Benchmarks of the sample table against pandas and of picture features, on simulated data."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from gradestudio.core.tasks import CPU_COUNT, TaskContext
from gradestudio.core.workers import WorkerPool
from gradestudio.methods import principal_components
from gradestudio.project.records.pictures import PictureProcessing
from gradestudio.services.pictures.directory import scan_picture_directory
from gradestudio.services.pictures.features import map_in_parallel
from gradestudio.services.pictures.loading import load_file
from gradestudio.services.samples.query import SheetQuery, query_rows
from gradestudio.services.samples.sheet import build_sheet
from tests.benchmarks.benchmark_window import build_stall_result
from tests.benchmarks.gui_harness import measure_event_loop, open_main_window
from tests.benchmarks.harness import BenchmarkResult, get_data_file, measure_best_time
from tests.pictures import make_oversized_png, write_files
from tests.projects import build_project

ROW_COUNT = 10**6


def benchmark_million_rows():
    rng = np.random.default_rng(0)
    features = {f"x{n}": rng.normal(size=ROW_COUNT).round(4) for n in range(16)}
    grades = rng.choice(["I", "II", "III"], ROW_COUNT).tolist()
    with open_main_window() as (window, directory):
        with build_project(directory / "million.gstudio", features, {"A": grades}) as project:
            sheet = build_sheet(project.snapshot, project.snapshot.attributes[0])
        frame = pd.DataFrame({"id": sheet.snapshot.ids.to_pandas(), "grade": grades, **features})
        yield from compare_with_pandas(sheet, frame)
        del sheet, frame
        measure_event_loop(window, partial(window.open_file, project.path))
        yield from measure_window_stalls(window, window.workspace.show_tab("samples"))


def compare_with_pandas(sheet, frame):
    """Time both up to what a table view needs: row indices here, a DataFrame in pandas."""

    def search_frame(text):
        matches = (frame[name].str.contains(text, case=False, regex=False) for name in ("id", "grade"))
        return frame[np.logical_or(*matches)]

    def run_query(query):
        sheet.sort_cache.clear()
        return query_rows(sheet, query)

    sort_identity = next(column.identity for column in sheet.columns if column.name == "x3")
    for name, query, run_pandas in (
        ("sort", SheetQuery(sort_by=sort_identity), lambda: frame.sort_values("x3", kind="stable")),
        ("filter", SheetQuery("x1 > 0; x2 < 1"), lambda: frame[(frame.x1 > 0) & (frame.x2 < 1)]),
        ("find text in", SheetQuery("S777"), lambda: search_frame("S777")),
    ):
        assert np.array_equal(run_query(query), run_pandas().index)
        times = measure_best_time(partial(run_query, query)), measure_best_time(run_pandas)
        yield BenchmarkResult(f"{name} 1,000,000 x 16", *times, "pandas", 1)


def measure_window_stalls(window, panel):
    table, scroll_bar = panel.table, panel.table.verticalScrollBar()
    yield build_stall_result(
        "sort 1,000,000", measure_event_loop(window, lambda: table.horizontalHeader().sectionClicked.emit(4))
    )

    def scroll_to(position):
        scroll_bar.setValue(position)
        table.viewport().repaint()

    positions = np.linspace(0, scroll_bar.maximum(), 41, dtype=int)[1:].tolist()
    frame_times = [1000 * measure_best_time(partial(scroll_to, position), 1) for position in positions]
    yield BenchmarkResult("scroll 1,000,000, median frame", np.median(frame_times), 33, "limit", 1, "ms")
    panel.filter_bar.query_edit.setText("x1 > 0")
    yield build_stall_result(
        "filter 1,000,000", measure_event_loop(window, panel.filter_bar.query_edit.returnPressed.emit)
    )


def benchmark_projection():
    x = np.random.default_rng(0).normal(size=(ROW_COUNT, 16))
    with threadpool_limits(1):
        seconds = measure_best_time(lambda: principal_components(x, [0] * 16))
        peer_seconds = measure_best_time(lambda: PCA(2, copy=False).fit_transform(StandardScaler().fit_transform(x)))
    yield BenchmarkResult("PCA of 1,000,000 x 16", seconds, peer_seconds, "scikit-learn", 1)


def benchmark_picture_features():
    photos = get_data_file("photos/fgrade_tomatoes/images")
    files, load, workers = (
        scan_picture_directory(photos).files,
        partial(load_file, 2048, PictureProcessing(), True),
        WorkerPool(),
    )

    def load_in_parallel():
        return list(map_in_parallel(load, len(files), files.__getitem__, TaskContext(executor=workers)))

    try:
        times = measure_best_time(load_in_parallel, 2), measure_best_time(lambda: [load(file) for file in files], 2)
    finally:
        workers.close()
    yield BenchmarkResult(f"measure 200 tomatoes on {CPU_COUNT} cores", *times, "one core", 0.7 * min(CPU_COUNT, 4))
    with tempfile.TemporaryDirectory() as name:
        directory = write_files(Path(name), {"huge.png": make_oversized_png(60_000)})
        rejection_seconds = measure_best_time(lambda: scan_picture_directory(directory))
        yield BenchmarkResult("refuse 3,600 megapixels", rejection_seconds, 0.1, "limit", 1)
        with Image.open(files[0].path) as photo:
            photo.resize((4000, 3000)).save(directory / "large.jpg", quality=92)
        (large_file,) = scan_picture_directory(directory / "large.jpg").files
        yield BenchmarkResult(
            "store and measure 12 megapixels", measure_best_time(partial(load, large_file)), 0.5, "limit", 1
        )
    with open_main_window() as (window, directory):
        measure_event_loop(window, partial(window.open_file, photos))
        window.overlay_page.new_project_path = directory / "tomatoes.gstudio"
        measure_event_loop(window, window.overlay_page.order_widget.unordered_button.click)
        assert window.overlay_page.import_button.isEnabled()
        yield build_stall_result(
            "import and measure 200 tomatoes", measure_event_loop(window, window.overlay_page.import_button.click)
        )
