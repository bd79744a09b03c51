"""Sorting benchmarks over a pseudo-terminal. GRADESTUDIO_SOAK_SECONDS sets the soak test's length."""

import csv
import os
import queue
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np

from gradestudio.cli.main import run_command
from gradestudio.methods.apple_simulation import simulate_apples
from gradestudio.methods.spectra import simulation as spectrum_simulation
from gradestudio.project.records.training import TrainingConfig, ValidationConfig
from gradestudio.rig.calibration import ChannelCorrection
from gradestudio.rig.sorter import pty_server
from gradestudio.rig.sorter.events import ObjectMeasured
from gradestudio.rig.sorter.interlocks import Interlocks
from gradestudio.rig.sorter.simulated_feed import SimulationConfig
from gradestudio.rig.sorter.simulator import SimulatedSorter
from gradestudio.services.examples.projects import create_example_project
from gradestudio.services.models.model import load_model
from gradestudio.services.rig.devices import Device, connect_device, open_link, save_device
from gradestudio.services.rig.sorting import lots
from gradestudio.services.rig.sorting.deployment import ObjectGrader, warm_up_model
from gradestudio.services.rig.sorting.monitor import ObjectMonitor
from gradestudio.services.training import runs
from tests.benchmarks.gui_harness import measure_event_loop, open_main_window
from tests.benchmarks.harness import BenchmarkResult, BenchmarkSkippedError
from tests.rig.sorter.simulated_lot import make_header

GRADESTUDIO = [sys.executable, "-m", "gradestudio"]
LATENCY_MODELS = "epsilon", "forest", "auto"


class TimedSorter(SimulatedSorter):
    """Measures latency at the sorter, so that it includes both transfers over the terminal."""

    def __init__(self, config):
        super().__init__(config)
        self.latencies_seconds, self._sent_times, self._new_ids = [], {}, []
        self.on_object = lambda object_id, grade: self._new_ids.append(object_id)

    def run_step(self, now, received=b""):
        """Start each object's timer when its line is ready to send, which excludes the time to simulate it."""
        output = super().run_step(now, received)
        self._sent_times |= dict.fromkeys(self._new_ids, time.perf_counter())
        self._new_ids.clear()
        return output

    def _accept_decision(self, object_id, gate):
        self.latencies_seconds.append(self._now - self._sent_times.pop(object_id))
        return super()._accept_decision(object_id, gate)


@contextmanager
def train_models(*names, train_options=(), example="apples"):
    if sys.platform != "linux":
        raise BenchmarkSkippedError("it needs pseudo-terminals and /proc")
    with tempfile.TemporaryDirectory() as temporary_directory:
        os.environ["GRADESTUDIO_HOME"], directory = temporary_directory, Path(temporary_directory)
        create_example_project(example, directory / f"{example}.gstudio")
        for name in names:
            paths = str(directory / f"{example}.gstudio"), str(directory / f"{name}.gmodel")
            assert run_command(["train", *paths, "--model", name, *train_options]) == 0
        yield directory


@contextmanager
def run_simulator(rate, deadline):
    command = [*GRADESTUDIO, "rig", "simulate", f"--rate={rate}", f"--deadline={deadline}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def build_sort_command(model, port, count):
    return [*GRADESTUDIO, "rig", "run", model, "--port", port, "--arm", f"--count={count}"]


def measure_latency(title, model_path, config, object_count, budget_ms, options=()):
    """Yield the 99th percentile of the latency of `rig run`, which has its own process."""
    sorter, ports = TimedSorter(config), queue.Queue()
    server_thread = threading.Thread(target=pty_server.serve_simulator, args=(sorter, ports.put))
    server_thread.start()
    command = [*build_sort_command(model_path, ports.get(), object_count), *options]
    process = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    sorter.is_unplugged = True
    server_thread.join()
    assert (process.returncode, len(sorter.latencies_seconds)) == (0, object_count), process.stderr
    if b"no usable frame" in process.stderr:  # Such an object is decided sooner than a measured one.
        title += " (some frames were stale)"
    median_ms, p99_ms = 1000 * np.quantile(sorter.latencies_seconds, (0.5, 0.99))
    yield BenchmarkResult(f"{title} (median {median_ms:.2f} ms), 99%", p99_ms, budget_ms, "budget", 1, "ms")


def benchmark_latency():
    """The limit turns on the mix detector; all other checks are always on."""
    with train_models(*LATENCY_MODELS, train_options=("--limit", "Class I=30%")) as directory:
        for name in LATENCY_MODELS:
            title, config = f"measurement to gate with {name}", SimulationConfig(rate=200)
            yield from measure_latency(title, directory / f"{name}.gmodel", config, 2000, 2)


def benchmark_spectrum_latency():
    """The model is trained at the spectrometer's resolution. The time includes the transfer of the whole line."""
    for point_count in 151, 1000:
        with (
            patch.object(spectrum_simulation, "DEFAULT_POINT_COUNT", point_count),
            train_models("pls", "auto", example="spectra") as directory,
        ):
            for name in "pls", "auto":
                title = f"spectrum of {point_count} points to gate with {name}"
                config = SimulationConfig(rate=100, spectrum_points=point_count)
                yield from measure_latency(title, directory / f"{name}.gmodel", config, 1000, 5)


def benchmark_decision_cpu_time():
    """The CPU time of grading one object and of the checks that precede its gate, which other load barely affects."""
    header, rows = make_header(), simulate_apples(2000, 1).features.astype(str).tolist()
    sources = range(len(header.channels))
    with train_models("epsilon", "forest", train_options=("--limit", "Class I=30%")) as directory:
        for name in "epsilon", "forest":
            warm_up_model(model := load_model(directory / f"{name}.gmodel"))
            grader, durations = ObjectGrader(model, ChannelCorrection(header.channels), sources), []
            monitor = ObjectMonitor(Interlocks(lambda alarm: None), header, model.card, sources, ())
            for fields in rows:
                started_at = time.thread_time()
                monitor.inspect_objects([ObjectMeasured(0, 0, 0, grader([fields])[0].values)])
                durations.append(time.thread_time() - started_at)
            duration_ms = 1000 * np.quantile(durations, 0.99)
            yield BenchmarkResult(f"CPU time of a decision with {name}, 99%", duration_ms, 2, "budget", 1, "ms")


def benchmark_false_trips():
    """Runs all checks on healthy simulated apples, as a lot does but without a port or a clock."""
    with train_models("lda", train_options=("--limit", "Class I=30%")) as directory:
        model = load_model(directory / "lda.gmodel")
    header, interlocks = make_header(), Interlocks(lambda alarm: None)
    monitor = ObjectMonitor(interlocks, header, model.card, range(len(header.channels)), ())
    x = simulate_apples(600_000, 1).features
    for start in range(0, len(x), 25):
        batch = x[start : start + 25]
        monitor.inspect_objects([ObjectMeasured(start, start, 0, values) for values in batch.tolist()])
        monitor.add_assessment(model.assess_array(batch))
    trip_count = sum(alarm.severity == "interlock" for alarm in interlocks.alarms)
    yield BenchmarkResult("false interlocks in 600,000 healthy objects", trip_count, 0, "budget", 1, "trips")


def benchmark_deadlines_under_ui_load():
    with train_models() as directory, run_simulator(200, 50) as port, open_main_window() as (window, _):
        measure_event_loop(window, partial(window.open_file, directory / "apples.gstudio"))
        session = window.workspace.session
        forest, auto = (
            TrainingConfig(attribute=session.attribute.key, model=model_name) for model_name in ("forest", "auto")
        )
        measure_event_loop(window, partial(session.training_requested.emit, forest, None))
        device = Device(key=0, name="line", protocol="sorter")
        measure_event_loop(
            window, partial(session.enqueue_write, lambda project, context: save_device(project, device))
        )
        (device,) = session.snapshot.list_records(Device)
        panel = window.workspace.show_tab("rig")
        view = panel.show_view("sort")
        panel.connections.add_connection(device.key, connect_device(device, open_link(device, port)))
        while not view.sort_button.isEnabled():
            measure_event_loop(window, lambda: None, 0.2)
        view.setup.count_spin.setValue(4000)
        view.sort_button.click()
        train = partial(runs.evaluate_and_train, session.snapshot, auto, ValidationConfig(repeats=10))
        max_stall_ms = 0
        while view.controller.config:
            if not window.jobs.is_running("training"):
                window.jobs.start_read("training", train)
            max_stall_ms = max(max_stall_ms, measure_event_loop(window, window.update, 0.05).stall_ms)
        totals = view.controller.totals
        assert (totals.ended.status, totals.objects) == ("finished", 4000), totals.ended
        yield BenchmarkResult("missed 50 ms deadlines of 4,000", totals.late, 0, "budget", 1, "objects")
        yield BenchmarkResult("longest decision", totals.latency_ms[2], 50, "budget", 1, "ms")
        yield BenchmarkResult("longest stall of the window", max_stall_ms, 50, "budget", 1, "ms")


def read_resident_megabytes(pid):
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def benchmark_soak():
    seconds = int(os.environ.get("GRADESTUDIO_SOAK_SECONDS", "600"))
    count, memory_samples, reported_ids, on_time_count = 1000 * seconds, [], set(), 0
    with train_models("forest") as directory, run_simulator(1000, 200) as port:
        command = build_sort_command(directory / "forest.gmodel", port, count)
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            for number, row in enumerate(csv.DictReader(process.stdout), 1):
                if row["gate"]:
                    reported_ids.add(int(row["id"]))
                on_time_count += row["outcome"] == "OK"
                if number % 1000 == 500:
                    memory_samples.append(read_resident_megabytes(process.pid))
        totals = lots.replay_log(next((directory / "lots").iterdir()))
    assert (process.returncode, totals.objects) == (0, count)
    lost_count = len(set(range(1, count + 1)) - reported_ids)
    yield BenchmarkResult(f"unaccounted for, of {count:,}", lost_count, 0, "budget", 1, "objects")
    yield BenchmarkResult("not sorted in time", count - on_time_count, 0, "budget", 1, "objects")
    yield BenchmarkResult("time for the lot", totals.seconds, 1.01 * seconds + 0.3, "the feed's", 1)
    growth_megabytes = max(0, memory_samples[-1] - memory_samples[len(memory_samples) // 4])
    yield BenchmarkResult("memory's growth after the first quarter", growth_megabytes, 5, "budget", 1, "MB")
