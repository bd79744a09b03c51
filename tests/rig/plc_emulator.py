"""Runs the simulated PLC of plc_sorter.c, a libmodbus server on loopback or on a pseudo-terminal."""

import functools
import queue
import select
import shutil
import socket
import subprocess
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.rig.emulators import wait_until

HAS_LIBMODBUS = bool(shutil.which("gcc")) and Path("/usr/include/modbus/modbus.h").exists()
requires_libmodbus = pytest.mark.skipif(not HAS_LIBMODBUS, reason="needs gcc and libmodbus-dev")
ALARM_COIL = 3


class RoutedObject(NamedTuple):
    gate: int
    outcome: int
    latency_microseconds: int
    first_value: float


@functools.cache
def _compile_server():
    directory = tempfile.TemporaryDirectory()
    source = Path(__file__).with_name("plc_sorter.c")
    subprocess.run(["gcc", source, "-lmodbus", "-o", Path(directory.name) / "plc"], check=True)
    return directory


class PlcEmulator:
    def __init__(self, process):
        self._process, self._statuses = process, queue.Queue()
        self.tcp_port = int(process.stdout.readline())
        self.port = f"tcp://127.0.0.1:{self.tcp_port}"
        self.routed_objects = []
        self.reader_thread = threading.Thread(target=self._read_output)
        self.reader_thread.start()

    def send_command(self, *words):
        print(*words, file=self._process.stdin, flush=True)

    def read_status(self):
        """Return the state, alarm register, alarm coil and counts, once all earlier commands have run."""
        self.send_command("status")
        return self._statuses.get(timeout=10)

    def _read_output(self):
        for line in self._process.stdout:
            kind, *fields = line.split()
            if kind == "status":
                self._statuses.put(list(map(int, fields)))
            else:
                self.routed_objects.append(RoutedObject(*map(int, fields[:3]), float(fields[3])))


@contextmanager
def run_plc(*arguments):
    command = [Path(_compile_server().name) / "plc", *(arguments or ["tcp"])]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        plc = PlcEmulator(process)
        try:
            yield plc
        finally:
            process.kill()
            plc.reader_thread.join()


@contextmanager
def run_rtu_plc(directory):
    pty_paths = [directory / "plc", directory / "host"]
    with subprocess.Popen(["socat", *(f"pty,raw,echo=0,link={path}" for path in pty_paths)]) as socat:
        try:
            wait_until(lambda: all(path.exists() for path in pty_paths))
            with run_plc("rtu", pty_paths[0]) as plc:
                plc.port = str(pty_paths[1])
                yield plc
        finally:
            socat.kill()


@contextmanager
def run_tcp_server(serve_connection):
    """Call `serve_connection(connection, stop_event)` for each loopback client in turn; yield the address."""
    stop_event = threading.Event()

    def accept_connections():
        while not stop_event.is_set():
            if select.select([listener], [], [], 0.01)[0]:
                with listener.accept()[0] as connection, suppress(ConnectionError):
                    serve_connection(connection, stop_event)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        (thread := threading.Thread(target=accept_connections)).start()
        try:
            yield f"tcp://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            stop_event.set()
            thread.join()


def run_tcp_proxy(plc, unplugged_event):
    """Forward to `plc`. While `unplugged_event` is set, drop all bytes and close nothing, like a pulled cable."""

    def forward_bytes(client, stop_event):
        with socket.create_connection(("127.0.0.1", plc.tcp_port)) as server:
            while not stop_event.is_set():
                for source in select.select([client, server], [], [], 0.01)[0]:
                    if not (data := source.recv(4096)):
                        return
                    if not unplugged_event.is_set():
                        (server if source is client else client).sendall(data)

    return run_tcp_server(forward_bytes)
