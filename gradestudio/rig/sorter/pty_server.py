"""Serves the simulated sorter on a pseudo-terminal, which programs open as a serial port."""

import os
import select
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from gradestudio.core.i18n import tr
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.simulator import SimulatedSorter

_MAX_UNSENT_BYTES = 1 << 20


def serve_simulator(
    sorter: SimulatedSorter, announce_port: Callable[[str], object], should_continue: Callable[[], bool] = lambda: True
) -> None:
    """Serve `sorter` until it is unplugged or `should_continue()` is false.

    `announce_port` is called once with the port's name.
    """
    if sys.platform == "win32":
        raise RigError(tr("Windows has no pseudo-terminals. Use the simulator in the Rig tab."))
    import tty

    # Keeping the slave end open lets clients connect and disconnect repeatedly.
    master_fd, slave_fd = os.openpty()
    try:
        tty.setraw(slave_fd)
        os.set_blocking(master_fd, False)
        announce_port(os.ttyname(slave_fd))
        unsent_bytes = b""
        while should_continue() and not sorter.is_unplugged:
            timeout = max(0, sorter.next_step_time - time.perf_counter())
            select.select([master_fd], [master_fd] if unsent_bytes else [], [], timeout)
            now = time.perf_counter()
            unsent_bytes += sorter.run_step(now, _read_available(master_fd))
            with suppress(BlockingIOError):
                unsent_bytes = unsent_bytes[os.write(master_fd, unsent_bytes) :] if unsent_bytes else b""
            if len(unsent_bytes) > _MAX_UNSENT_BYTES or not sorter.token:
                unsent_bytes = b""  # as on a real cable, unread bytes are lost
    finally:
        os.close(master_fd)
        os.close(slave_fd)


def _read_available(descriptor: int) -> bytes:
    data = b""
    with suppress(BlockingIOError):
        while chunk := os.read(descriptor, 4096):
            data += chunk
    return data
