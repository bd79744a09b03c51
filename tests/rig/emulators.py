"""Emulated devices on real pseudo-terminals."""

import os
import select
import sys
import threading
import time

import pytest

requires_pty = pytest.mark.skipif(sys.platform == "win32", reason="no pseudo-terminals")

# Per protocol: the weight request, and the response formats for stable, moving and overload.
BALANCE_PROTOCOLS = {
    "mt-sics": (b"SI", "S S {:10.2f} g", "S D {:10.2f} g", "S +"),
    "a-and-d": (b"SI", "ST,{:+09.2f}  g", "US,{:+09.2f}  g", "OL,+999999.9  g"),
    "sartorius": (b"\x1bP", "N     + {:8.2f} g  ", "N     + {:8.2f}    ", "Stat        High    "),
    "ohaus": (b"P", "{:11.2f} g", "{:11.2f} g ?", "Err 8.3"),
}


class DeviceEmulator:
    """Device end of a pseudo-terminal. With a `protocol`, it emulates a balance that weighs `mass`."""

    def __init__(self, protocol=None):
        import tty

        self._master_fd, self._slave_fd = os.openpty()
        tty.setraw(self._slave_fd)
        self.port = os.ttyname(self._slave_fd)
        self.protocol, self.received = protocol, b""
        self.responses = {}
        """Responses to additional requests, by request."""
        self.mass, self.is_moving, self.is_plugged = 0.0, False, True
        self._thread = threading.Thread(target=self._serve_requests)
        self._thread.start()

    def send_bytes(self, data):
        os.write(self._master_fd, data)

    def simulate_unplug(self):
        if self.is_plugged:
            self.is_plugged = False
            self._thread.join()
            os.close(self._master_fd)
            os.close(self._slave_fd)

    def _serve_requests(self):
        while self.is_plugged:
            if select.select([self._master_fd], [], [], 0.01)[0]:
                self.received += os.read(self._master_fd, 4096)
                time.sleep(0.005)  # emulate transmission delay
                for scripted_request, response in list(self.responses.items()):
                    if self.received.endswith(scripted_request):
                        self.send_bytes(response)
                request, stable, moving, overload = BALANCE_PROTOCOLS.get(self.protocol, [b"never"] * 4)
                if self.received.endswith(request + b"\r\n"):
                    line = overload if self.mass > 1000 else moving if self.is_moving else stable
                    self.send_bytes(line.format(self.mass).encode() + b"\r\n")


def wait_until(condition):
    deadline = time.monotonic() + 10
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return result


def get_last_reading(connection):
    readings = connection.get_readings_since(connection.reading_count - 1)
    return readings[-1].reading if readings else None


def wait_for_reading(connection, state, *values):
    wait_until(lambda: (reading := get_last_reading(connection)) and (reading.state, reading.values) == (state, values))
