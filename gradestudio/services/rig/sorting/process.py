"""Runs a lot in a child process, where neither the UI nor its jobs can delay a decision."""

import multiprocessing
import queue
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.rig.sorting.config import LotConfig
from gradestudio.services.rig.sorting.runner import LotCommand, LotRunner

_STOP_TIMEOUT_SECONDS = 3.0
_REPORT_TIMEOUT_SECONDS = 15.0


class LotProcess:
    """Handle to the child process. Only `close` blocks; a thread receives the reports."""

    def __init__(self, config: LotConfig, initializer: Callable[[], object] | None = None) -> None:
        self.totals: LotTotals | None = None
        """The latest totals; None until the lot has started."""
        self.error_message = ""
        """Why the lot failed to start or ended abnormally; empty otherwise."""
        context = multiprocessing.get_context("spawn")
        self._reports, child_reports = context.Pipe(duplex=False)
        child_commands, self._commands = context.Pipe(duplex=False)
        self._child_ends = child_commands, child_reports
        self._process = context.Process(
            target=_run_child_process, args=(config, initializer, *self._child_ends), daemon=True
        )
        self._thread = threading.Thread(target=self._receive_reports, name="lot", daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def send_command(self, command: LotCommand, value: object = None) -> None:
        with suppress(OSError):  # the process has already exited
            self._commands.send((command, value))

    def kill_process(self) -> None:
        """Kill the process. The sorter enters its safe state when the heartbeat times out."""
        if self._process.pid:
            self._process.kill()

    def close(self) -> None:
        self.send_command("stop")
        while self.is_running:
            self._thread.join(_STOP_TIMEOUT_SECONDS if self.totals else 0.05)
            if self.is_running:
                self.kill_process()
        self._commands.close()

    def _receive_reports(self) -> None:
        is_done = False
        try:
            self._process.start()
            for pipe_end in self._child_ends:
                pipe_end.close()
            while not is_done:
                if self.totals and not self._reports.poll(_REPORT_TIMEOUT_SECONDS):
                    self.error_message = tr("The sorting process hung. The sorter switches to the safe gate by itself.")
                    break
                is_done, report = self._reports.recv()
                if isinstance(report, str):
                    self.error_message = report
                else:
                    self.totals = report
        except EOFError, OSError:
            self.error_message = tr("The sorting process died. The sorter switches to the safe gate by itself.")
        self._reports.close()
        if self._process.pid:
            self._process.kill()  # all data is saved, and interpreter shutdown is slow
            self._process.join()


def _run_child_process(
    config: LotConfig, initializer: Callable[[], object] | None, commands: Connection, reports: Connection
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent process handles Ctrl+C
    if initializer:
        initializer()
    runner = LotRunner(config)
    report_queue: queue.Queue[tuple[bool, LotTotals | str | None]] = queue.Queue(maxsize=1)

    def receive_commands() -> None:
        with suppress(EOFError, OSError):
            while True:
                runner.commands.append(commands.recv())
        runner.commands.append(("abandon", None))

    def send_reports() -> None:
        is_done = False
        while not is_done:
            is_done, payload = report_queue.get()
            with suppress(OSError):
                reports.send((is_done, payload))

    def publish_totals(totals: LotTotals) -> None:
        with suppress(queue.Full):  # an unresponsive UI must not block sorting
            report_queue.put_nowait((False, totals))

    threading.Thread(target=receive_commands, daemon=True).start()
    threading.Thread(target=send_reports).start()
    runner.on_totals = publish_totals
    try:
        report_queue.put((True, runner.run()))
    except UserError as error:
        report_queue.put((True, str(error)))
    except Exception as error:
        traceback.print_exc()
        report_queue.put((True, tr("Sorting failed and has stopped: {cause}.", cause=repr(error))))
