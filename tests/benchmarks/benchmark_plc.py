"""Latency through Modbus TCP on loopback, measured in a simulated PLC on a libmodbus server."""

import subprocess
import time

import numpy as np

from gradestudio.rig.sorter.simulated_feed import SimulatedFeed, SimulationConfig
from gradestudio.rig.sorter.simulator import SIMULATOR_IDENTITY
from gradestudio.services.rig.devices import format_channel
from tests.benchmarks.benchmark_rig import build_sort_command, train_models
from tests.benchmarks.harness import BenchmarkResult, BenchmarkSkippedError
from tests.rig.plc_emulator import HAS_LIBMODBUS, run_plc

OBJECT_COUNT = 1000
OBJECTS_PER_SECOND = 50
ARMED_STATE = 2


def benchmark_modbus_tcp_latency():
    if not HAS_LIBMODBUS:
        raise BenchmarkSkippedError("it needs gcc and libmodbus-dev")
    channels, feed = SIMULATOR_IDENTITY.channels, SimulatedFeed(0)
    with train_models("forest") as directory, run_plc() as plc:
        plc.send_command("channels", len(channels))
        command = build_sort_command(directory / "forest.gmodel", plc.port, OBJECT_COUNT)
        command += ["--protocol", "plc", "--plc-channels", ", ".join(map(format_channel, channels))]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            try:
                while plc.read_status()[0] != ARMED_STATE and process.poll() is None:
                    time.sleep(0.05)
                for _ in range(OBJECT_COUNT):
                    plc.send_command("object", *feed.generate_piece(SimulationConfig()).readings)
                    time.sleep(1 / OBJECTS_PER_SECOND)
                assert process.wait(30) == 0
            finally:
                process.kill()
    latencies_ms = [routed.latency_microseconds / 1000 for routed in plc.routed_objects if routed.outcome == 1]
    assert len(latencies_ms) == OBJECT_COUNT
    for label, quantile in ("median", 0.5), ("99%", 0.99):
        latency_ms = np.quantile(latencies_ms, quantile)
        yield BenchmarkResult(f"measurement to gate through Modbus TCP, {label}", latency_ms, 10, "budget", 1, "ms")
