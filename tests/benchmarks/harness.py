"""Result types and timing helpers for the benchmarks.

A module `benchmark_TOPIC.py` in this directory defines functions `benchmark_*` that yield results:

    def benchmark_sorting():
        peer = import_peer("sortlib")
        rows = load(get_data_file("dry_bean.csv"))
        our_seconds = measure_best_time(lambda: sort(rows))
        peer_seconds = measure_best_time(lambda: peer.sort(rows))
        yield BenchmarkResult("sort dry beans", our_seconds, peer_seconds, "sortlib", target=2)

Both sides are measured in the same run, so their ratio is comparable between machines.
"""

import importlib
import math
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class BenchmarkSkippedError(Exception):
    """The benchmark's data or peer library is missing; the message says which."""


@dataclass(frozen=True)
class BenchmarkResult:
    """Our cost and a peer's. The target is met if `peer_cost / our_cost >= target`.

    A fixed budget can be the peer: `BenchmarkResult("import", megabytes, 2048, "budget", 1, "MB")`.
    """

    description: str
    our_cost: float
    peer_cost: float
    peer_name: str
    target: float
    unit: str = "s"

    @property
    def ratio(self):
        return self.peer_cost / self.our_cost if self.our_cost else math.inf

    @property
    def is_target_met(self):
        return self.ratio >= self.target

    def __str__(self):
        return (
            f"{self.description}: ours {self.our_cost:.4g} {self.unit}, "
            f"{self.peer_name} {self.peer_cost:.4g} {self.unit}, "
            f"ratio {self.ratio:.2f}, target {self.target:g}, {'met' if self.is_target_met else 'MISSED'}"
        )


class ProcessCost(NamedTuple):
    seconds: float
    megabytes: float


def measure_best_time(function, repeats=3, clock=time.perf_counter):
    """Return the shortest duration, in seconds of `clock`, of `repeats` calls of `function`."""
    times = []
    for _ in range(repeats):
        start = clock()
        function()
        times.append(clock() - start)
    return min(times)


def measure_cpu_time(function, repeats=3):
    """Return the least CPU time, summed over this process's threads, of `repeats` calls of `function`."""
    return measure_best_time(function, repeats, time.process_time)


# A child inherits its parent's peak RSS, so a small intermediate process does the measuring.
_MEASURE_SCRIPT = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)
"""


def measure_process(*command):
    """Run `command`, and return its wall time and the peak memory of its largest process."""
    if sys.platform == "win32":
        raise BenchmarkSkippedError("peak memory is not measured on Windows")
    arguments = [sys.executable, "-c", _MEASURE_SCRIPT, *map(str, command)]
    seconds, peak_rss = subprocess.run(arguments, stdout=subprocess.PIPE, check=True).stdout.split()
    return ProcessCost(float(seconds), int(peak_rss) / (2**20 if sys.platform == "darwin" else 2**10))


def measure_command(*arguments):
    """Run `gradestudio` with `arguments`, as `measure_process` does."""
    return measure_process(sys.executable, "-m", "gradestudio", *arguments)


def get_data_file(name):
    """Return the path of `name` in `GRADESTUDIO_TEST_DATA`, or skip the benchmark."""
    directory = os.environ.get("GRADESTUDIO_TEST_DATA")
    if not directory or not Path(directory, name).exists():
        raise BenchmarkSkippedError(f"GRADESTUDIO_TEST_DATA is not a directory that contains {name}")
    return Path(directory, name)


def import_peer(module):
    """Import `module`, a library of the `benchmark` extra, or skip the benchmark."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise BenchmarkSkippedError(f"{error.name} is not installed: pip install -e '.[benchmark]'") from error
