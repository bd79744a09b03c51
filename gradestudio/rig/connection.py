"""An open device connection: its polling thread and its buffer of recent readings."""

import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.rig.device import Channel, Reading
from gradestudio.rig.driver import DeviceDriver
from gradestudio.rig.errors import LinkError, RigError
from gradestudio.rig.traffic import TrafficTap
from gradestudio.rig.transport import Link

_READING_BUFFER_SIZE = 2000


class TimestampedReading(NamedTuple):
    sequence_number: int
    """Position in the connection's stream of readings, starting at 1."""
    time: float
    """Arrival time from `time.monotonic`."""
    reading: Reading


class DeviceConnection:
    """Polls one device on a dedicated thread. Any thread may call its methods.

    A closed connection cannot be reopened; reconnecting creates a new instance.
    """

    def __init__(self, link: Link, make_driver: Callable[[Link], DeviceDriver]) -> None:
        self.tap = TrafficTap(link)
        self.driver = make_driver(self.tap)
        self.opened_at = time.monotonic()
        self.error: UserError | None = None
        """The error that closed the connection, if any."""
        self.reading_count = 0
        self.channels: tuple[Channel, ...] = ()
        """Channels of the latest steady reading; a moving reading may lack its unit."""
        self._readings: deque[TimestampedReading] = deque(maxlen=_READING_BUFFER_SIZE)
        self._requests: deque[tuple[Callable[[Any], Any], Future[Any]]] = deque()
        self._lock = threading.Lock()
        self._is_closing = False
        self._thread = threading.Thread(target=self._run_poll_loop, name="device", daemon=True)
        self._thread.start()

    @property
    def is_open(self) -> bool:
        return not self._is_closing

    @property
    def is_running(self) -> bool:
        """Whether the polling thread is alive and may still hold the port."""
        return self._thread.is_alive()

    def get_readings_since(self, sequence_number: int) -> list[TimestampedReading]:
        """Return the buffered readings after `sequence_number`, oldest first."""
        with self._lock:
            return list(islice(reversed(self._readings), max(0, self.reading_count - sequence_number)))[::-1]

    def submit_request[T](self, request: Callable[[Any], T]) -> Future[T]:
        """Schedule `request(driver)` on the device thread, between two polls."""
        future: Future[T] = Future()
        with self._lock:
            if self._is_closing:
                future.set_exception(self._get_close_error())
            else:
                self._requests.append((request, future))
        return future

    def close(self, wait: bool = True) -> None:
        with self._lock:
            self._is_closing = self.driver.is_closing = True
        if wait:
            self._thread.join()

    def _get_close_error(self) -> UserError:
        return self.error or RigError(tr("The device is not connected."))

    def _run_poll_loop(self) -> None:
        try:
            while not self._is_closing:
                while self._requests:
                    self._execute_request(*self._requests.popleft())
                for reading in self.driver.poll_readings():
                    with self._lock:
                        self.reading_count += 1
                        if reading.channels and not (self.channels and reading.state == "moving"):
                            self.channels = reading.channels
                        self._readings.append(TimestampedReading(self.reading_count, time.monotonic(), reading))
        except UserError as error:
            self.error = error
        except Exception as error:
            self.error = RigError(tr("The connection failed: {cause}", cause=repr(error)))
            raise
        finally:
            try:
                with suppress(UserError):
                    self.driver.shut_down()
            finally:
                self.tap.close()
                self.close(wait=False)
                for _, future in self._requests:
                    future.set_exception(self._get_close_error())

    def _execute_request(self, request: Callable[[Any], Any], future: Future[Any]) -> None:
        try:
            future.set_result(request(self.driver))
        except Exception as error:
            future.set_exception(error)
            if isinstance(error, LinkError):
                raise
