"""State machine of the lot that is being sorted in a child process."""

import time
from collections.abc import Callable, Sequence

from gradestudio.core.i18n import tr
from gradestudio.rig.sorter.alarms import Alarm, InterlockOverride
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.rig.sorting.alarm_text import list_active_alarms
from gradestudio.services.rig.sorting.config import LotConfig
from gradestudio.services.rig.sorting.lots import SortedLot
from gradestudio.services.rig.sorting.process import LotProcess
from gradestudio.services.rig.sorting.runner import LotCommand


class SortingController:
    """Tracks one lot at a time, and forwards the operator's commands to its process.

    For each lot, the owner calls `begin_lot`, `launch_process`, `poll_process` until it returns False, and `end_lot`.
    `on_change` is called when the lot starts, is armed, is ending, has ended or has new totals.
    """

    def __init__(self, on_change: Callable[[], object]) -> None:
        self._on_change = on_change
        self.config: LotConfig | None = None
        """The running lot's configuration; None while no lot is starting or running."""
        self.lot: SortedLot | None = None
        self.totals: LotTotals | None = None
        """The latest totals. `lot` and `totals` remain set after the lot ends."""
        self.process: LotProcess | None = None
        self.is_armed = self.is_ending = False
        self._final_alarms: list[Alarm] = []
        """The unacknowledged fault that ended the last lot, if any."""

    @property
    def active_alarms(self) -> list[Alarm]:
        """The alarms that need the operator's attention, most severe first."""
        if self.config is None:
            return self._final_alarms
        return list_active_alarms(self.totals.alarms) if self.totals else []

    @property
    def has_unacknowledged_alarm(self) -> bool:
        return any(alarm.acknowledged_at is None for alarm in self.active_alarms)

    @property
    def can_check(self) -> bool:
        """Whether the running lot accepts a check piece."""
        header = self.totals.header if self.totals else None
        return self.is_sorting and header is not None and bool(header.check_piece) and not header.is_test

    @property
    def is_held(self) -> bool:
        """Whether an interlock holds the gates of the running lot safe."""
        return self.is_sorting and any(alarm.is_holding for alarm in self.active_alarms)

    @property
    def is_running(self) -> bool:
        """Whether a lot is starting or running, and has not been told to stop."""
        return self.config is not None and (self.is_armed or not self.is_ending)

    @property
    def is_sorting(self) -> bool:
        """Whether the lot has started and still accepts objects."""
        return bool(self.config and self.totals and not self.is_ending)

    @property
    def fault_cause(self) -> str:
        """The cause of the fault that ended the lot; empty if there was none."""
        end_event = self.totals.ended if self.totals else None
        return end_event.cause if end_event else ""

    def describe_state(self) -> str:
        """Return the status text of a lot that is starting or running."""
        if self.is_ending:
            return tr("Ending the lot…")
        if self.totals is None:
            return tr("Preparing the model and the sorter…")
        if self.is_held:
            return tr("Interlock: gates held safe")
        return tr("Gates armed") if self.is_armed else tr("Dry run: gates safe")

    def begin_lot(self, config: LotConfig) -> None:
        self.config, self.lot, self.totals = config, None, None
        self.is_armed, self.is_ending = config.is_armed, False
        self._on_change()

    def launch_process(self, lot: SortedLot, config: LotConfig, initializer: Callable[[], object]) -> bool:
        """Start the process of the stored `lot`; return False if the lot was stopped in the meantime."""
        self.lot = lot
        if self.is_ending or self.config is None:
            return False
        self.config = config
        self.process = LotProcess(config, initializer)
        self._on_change()
        return True

    def poll_process(self) -> bool:
        """Fetch the latest totals, and return whether the process is still running."""
        if self.process is None:
            return False
        is_running, totals = self.process.is_running, self.process.totals
        has_new_totals, self.totals = totals is not self.totals, totals
        if is_running and has_new_totals:
            self._on_change()
        return is_running

    def end_lot(self) -> str:
        """Stop the process and wait for it. Return the error that ended the lot, or ""."""
        process, self.process, self.config, self.is_armed = self.process, None, None, False
        if process:
            process.close()
            self.totals = process.totals
        process_error = process.error_message if process else ""
        alarms = list_active_alarms(self.totals.alarms) if self.totals else []
        self._final_alarms = [alarm for alarm in alarms if alarm.severity == "fault"]
        if process_error:
            self._final_alarms = [
                Alarm(number=0, kind="fault", severity="fault", message=process_error, raised_at=time.time())
            ]
        self._on_change()
        return process_error or self.fault_cause

    def send_command(self, command: LotCommand, value: object = None) -> None:
        if self.process:
            self.process.send_command(command, value)

    def arm_gates(self) -> None:
        self.is_armed = True
        self.send_command("arm")
        self._on_change()

    def acknowledge_alarms(self) -> None:
        """Acknowledge `active_alarms`. Alarms that the process has raised since its last report are unaffected."""
        self.send_command("acknowledge", [alarm.number for alarm in self.active_alarms])
        self._final_alarms = []
        self._on_change()

    def override_alarms(self, alarms: Sequence[Alarm], override: InterlockOverride) -> None:
        self.send_command("override", ([alarm.number for alarm in alarms], override))

    def finish_lot(self) -> None:
        self.is_ending = True
        self.send_command("finish")
        self._on_change()

    def stop_lot(self) -> None:
        if self.config is None:
            return
        self.is_ending, self.is_armed = True, False
        self.send_command("stop")
        self._on_change()
