"""Benchmark of the time from process start until the X server shows the main window."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.benchmarks.harness import BenchmarkResult, BenchmarkSkippedError

REPEAT_COUNT = 5
STARTUP_TIMEOUT_SECONDS = 120  # Orange builds its caches on the first start
ORANGE_TITLE = "^Untitled"  # its splash screen and welcome dialog have other titles
# Disables Orange's network access, which can only shorten its start-up.
ORANGE_SETTINGS = """
[startup]
check-updates=false
[notifications]
check-notifications=false
"""


@contextmanager
def start_process(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def create_desktop_environment():
    """Yield environment variables that select a new Xvfb display and an empty home directory."""
    xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"]
    with tempfile.TemporaryDirectory() as home, start_process(xvfb, stdout=subprocess.PIPE) as server:
        settings = Path(home, ".config/biolab.si/Orange.ini")
        settings.parent.mkdir(parents=True)
        settings.write_text(ORANGE_SETTINGS)
        display = f":{int(server.stdout.readline())}"
        inherited_variables = {
            name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "QT_", "WAYLAND_"))
        }
        yield inherited_variables | {"HOME": home, "DISPLAY": display}


def measure_startup_seconds(command, title, environment):
    # Poll here, because xdotool's --sync polls only twice a second.
    search_command = ["xdotool", "search", "--onlyvisible", "--name", title]
    start = time.perf_counter()
    with start_process(command, env=environment, stdout=subprocess.DEVNULL) as program:
        while subprocess.run(search_command, env=environment, capture_output=True).returncode:
            if program.poll() is not None or time.perf_counter() - start > STARTUP_TIMEOUT_SECONDS:
                raise RuntimeError(f"{command} showed no window titled {title}")
            time.sleep(0.01)
        return time.perf_counter() - start


def benchmark_main_window():
    orange_python = os.environ.get("GRADESTUDIO_ORANGE_PYTHON")
    if not orange_python:
        raise BenchmarkSkippedError("GRADESTUDIO_ORANGE_PYTHON names no interpreter with Orange3")
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        raise BenchmarkSkippedError("Xvfb and xdotool are needed")
    programs = [
        ([sys.executable, "-m", "gradestudio"], "GradeStudio"),
        ([orange_python, "-m", "Orange.canvas"], ORANGE_TITLE),
    ]
    # Alternate the programs, so that both see the same load. The fastest repeat has warm caches.
    with create_desktop_environment() as environment:
        timings = [
            [measure_startup_seconds(*program, environment) for program in programs] for _ in range(REPEAT_COUNT)
        ]
    our_seconds, orange_seconds = map(min, zip(*timings, strict=True))
    yield BenchmarkResult("start to main window", our_seconds, orange_seconds, "Orange", target=4)
