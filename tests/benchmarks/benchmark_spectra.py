"""Benchmarks of importing, preprocessing and drawing 10,000 simulated spectra of 1,000 channels."""

import time
from functools import partial

import numpy as np
import pyarrow as pa
from pyarrow import csv
from scipy import signal, stats
from threadpoolctl import threadpool_limits

from gradestudio.methods.spectra.preprocessing import fit_pipeline
from gradestudio.services.importing import import_table, infer_roles
from gradestudio.tables import read_table
from tests.benchmarks.benchmark_window import build_stall_result
from tests.benchmarks.gui_harness import measure_event_loop, open_main_window
from tests.benchmarks.harness import BenchmarkResult
from tests.spectra import simulate_spectra

POSITIONS = np.arange(900, 1400, 0.5)
SAMPLE_COUNT = 10_000


def measure_cpu_seconds(function, repeats=1):
    start = time.process_time()
    for _ in range(repeats):
        function()
    return (time.process_time() - start) / repeats


def benchmark_preprocessing():
    x = np.ascontiguousarray(simulate_spectra(SAMPLE_COUNT, POSITIONS).iloc[:, 1:-1])
    pipeline = fit_pipeline(["snv", "savgol:11:2:1"], x, POSITIONS)
    pipeline.validate()

    def preprocess_with_scipy(spectra):
        return signal.savgol_filter(stats.zscore(spectra, axis=1, ddof=1), 11, 2, 1)

    with threadpool_limits(1):
        for name, spectra, repeats in (("10,000 spectra", x, 3), ("one spectrum", x[:1], 300)):
            our_seconds = measure_cpu_seconds(partial(pipeline.transform, spectra), repeats)
            peer_seconds = measure_cpu_seconds(partial(preprocess_with_scipy, spectra), repeats)
            yield BenchmarkResult(f"SNV and derivative of {name}", our_seconds, peer_seconds, "SciPy", 2)


def benchmark_drawing():
    with open_main_window() as (window, directory):
        table_path, project_path = directory / "spectra.csv", directory / "spectra.gstudio"
        csv.write_csv(pa.Table.from_pandas(simulate_spectra(SAMPLE_COUNT, POSITIONS)), table_path)
        table = read_table(table_path)
        import_table(project_path, table, infer_roles(table))
        measure_event_loop(window, partial(window.open_file, project_path))
        view = window.workspace.show_tab("samples").spectra_view
        actions = {
            "zoom": partial(view.plot.view_box.scaleBy, (0.5, 0.5)),
            "select": partial(window.workspace.session.select_samples, np.arange(1, SAMPLE_COUNT, 7)),
            "preview SNV": next(action for action in view.editor.add_menu.actions() if action.text() == "SNV").trigger,
        }
        for name, action in actions.items():
            yield build_stall_result(name, measure_event_loop(window, action))
