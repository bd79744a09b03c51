"""Live booths on loopback: 100 booths that vote into the leader's window, and a server that is killed mid-round.

`GRADESTUDIO_BOOTH_SECONDS` and `GRADESTUDIO_BOOTH_KILLS` shorten the runs.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from gradestudio.ui.panels.grading.booths_page import BoothsPage
from tests.benchmarks.gui_harness import measure_event_loop, open_main_window
from tests.benchmarks.harness import BenchmarkResult, BenchmarkSkippedError
from tests.booth_load import read_stored_answers, run_kill_test
from tests.booths import build_booth_project, fork_serve_process, plan_full_round
from tests.ui.grading_helpers import add_pictures, make_photo

BOOTH_COUNT = 100
SECONDS = int(os.environ.get("GRADESTUDIO_BOOTH_SECONDS", "300"))
KILL_COUNT = int(os.environ.get("GRADESTUDIO_BOOTH_KILLS", "50"))


def benchmark_booth_load():
    """The pictures have 160 x 120 pixels; `benchmark_booth_pictures` measures the cost of a large one."""
    if not Path("/proc/self/statm").exists():
        raise BenchmarkSkippedError("the resident memory is read from /proc")
    with open_main_window() as (window, directory):
        path, sample_count = directory / "panel.gstudio", SECONDS + 5
        with build_booth_project(path, sample_count, [f"E{index}" for index in range(BOOTH_COUNT)]) as project:
            add_pictures(project, [make_photo(seed) for seed in range(sample_count)])
            round_ = plan_full_round(project, repeats=5)
        measure_event_loop(window, lambda: window.open_project(path))
        page = BoothsPage(window.workspace.session, round_.key)
        window.set_overlay_page(page)
        measure_event_loop(window, page.open_button.click)
        (directory / "links").write_text("\n".join(status.url for status in page.server.list_statuses()))
        with (directory / "links").open() as links, (directory / "result").open("w") as output:
            command = [sys.executable, "-m", "tests.booth_load", str(SECONDS)]
            process = subprocess.Popen(command, stdin=links, stdout=output)
        stalls, megabytes, start_cpu_seconds = [], [], time.process_time()
        while process.poll() is None:
            # A tick of 1 ms would itself take a tenth of a core. A longer one can only overstate a stall.
            stalls.append(measure_event_loop(window, lambda: None, seconds=1, tick_ms=5).stall_ms)
            megabytes.append(int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6)
        cpu_seconds = time.process_time() - start_cpu_seconds
        page.stop_button.click()
        result = json.loads((directory / "result").read_text())
        assert read_stored_answers(path) == sorted(map(tuple, result["answers"]))
    latencies = 1000 * np.array(result["latencies"])
    assert len(latencies) == BOOTH_COUNT * SECONDS
    description = f"acknowledgement of {len(latencies)} votes, 99th percentile (median {np.median(latencies):.1f})"
    yield BenchmarkResult(description, np.percentile(latencies, 99), 100, "budget", 1, "ms")
    yield BenchmarkResult(
        "CPU time of the window's process for each vote", 1000 * cpu_seconds / len(latencies), 10, "one core", 1, "ms"
    )
    yield BenchmarkResult("longest stall of the window", max(stalls), 50, "budget", 1, "ms")
    growth = max(0, megabytes[-1] - megabytes[len(megabytes) // 3])
    yield BenchmarkResult("memory growth after the first third", growth, 10, "budget", 1, "MB")
    yield BenchmarkResult("next pictures not yet loaded", result["late_picture_count"], 0, "budget", 1, "pictures")


def benchmark_booth_pictures():
    from gradestudio.services.rounds.stations import encode_blinded_picture
    from tests.benchmarks.benchmark_booth import _generate_photos
    from tests.benchmarks.harness import measure_best_time

    photo = next(_generate_photos())
    milliseconds = 1000 * measure_best_time(lambda: encode_blinded_picture(photo))
    yield BenchmarkResult("blind a picture of 2,048 pixels", milliseconds, 1000 / 8, "budget for 8 booths", 1, "ms")


def benchmark_booth_kills():
    with tempfile.TemporaryDirectory() as directory:
        os.environ["GRADESTUDIO_HOME"] = directory
        # `run_kill_test` asserts that no vote is lost or doubled.
        vote_count = run_kill_test(Path(directory, "panel.gstudio"), KILL_COUNT, start_process=fork_serve_process)
    description = f"votes lost or doubled among {vote_count}, in {KILL_COUNT} kills"
    yield BenchmarkResult(description, 0, 0, "budget", 1, "votes")
