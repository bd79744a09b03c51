"""Duration of a report export from the UI, and the longest UI stall during it."""

from functools import partial
from unittest.mock import patch

import numpy as np

from gradestudio.cli.main import run_command
from gradestudio.services.reports.request import ReportRequest
from gradestudio.ui.reports.actions import export_report
from gradestudio.ui.widgets import dialogs
from tests.benchmarks.gui_harness import measure_event_loop, open_main_window
from tests.benchmarks.harness import BenchmarkResult, get_data_file
from tests.projects import build_project


def measure_report_export(window, project, name, request):
    measure_event_loop(window, partial(window.open_file, project))
    start_export = partial(export_report, window.current_page, window.workspace.session, request)
    for suffix in ".pdf", ".html":
        path = project.with_suffix(suffix)
        with patch.object(dialogs, "prompt_save_path", return_value=path):
            cost = measure_event_loop(window, start_export)
        title = f"{name} as {suffix} ({path.stat().st_size // 1024} kB)"
        yield BenchmarkResult(title, cost.seconds, 60, "budget", 1)
        yield BenchmarkResult(f"stall, {title}", cost.stall_ms, 50, "limit", 1, "ms")


def benchmark_dry_beans():
    """Include the classifier comparison that is run for the report."""
    with open_main_window() as (window, directory):
        table, project = get_data_file("grading/Dry_Bean_Dataset.xlsx"), directory / "beans.gstudio"
        assert run_command(["import", str(table), str(project), "--grade", "Class"]) == 0
        yield from measure_report_export(window, project, "dry beans", ReportRequest(("comparison",)))


def benchmark_a_large_panel():
    """300 simulated experts, each of whom grades a tenth of 5,000 samples."""
    rng, grades = np.random.default_rng(0), np.array(["I", "II", "III", None])
    truth = rng.integers(0, 3, 5000)
    voted_grades = np.where(rng.random((300, 5000)) < 0.2, rng.integers(0, 3, (300, 5000)), truth)
    voted_grades[rng.random(voted_grades.shape) > 0.1] = 3
    votes = {f"Simulated expert {index}": grades[expert_votes] for index, expert_votes in enumerate(voted_grades)}
    with open_main_window() as (window, directory):
        build_project(directory / "panel.gstudio", {}, votes, reference=grades[truth]).close()
        yield from measure_report_export(window, directory / "panel.gstudio", "300 experts", ReportRequest())
