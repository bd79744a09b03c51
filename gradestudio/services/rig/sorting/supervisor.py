"""Couples a lot's sorting loop to its interlocks. The window and `rig run` both sort through this class."""

from collections.abc import Callable

from gradestudio.methods.channel_faults import STUCK_RUN_LENGTH
from gradestudio.rig.sorter.events import ObjectMeasured
from gradestudio.rig.sorter.host import LineState, LineStatus, SortingHost
from gradestudio.rig.sorter.interlocks import InterlockCondition, Interlocks
from gradestudio.rig.sorter.loop import SortingLoop
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.rig.sorting.deployment import ObjectGrader
from gradestudio.services.rig.sorting.lot_text import describe_alarms
from gradestudio.services.rig.sorting.monitor import ObjectMonitor
from gradestudio.services.rig.sorting.preconditions import PRECONDITION_KINDS

type PreconditionSource = Callable[[bool], list[InterlockCondition]]
"""Returns the unmet preconditions, given whether the gates are armed."""


class LotSupervisor:
    """Call `run_step` until `loop.end_event` is set, and `update_alarms` periodically and once at the end."""

    def __init__(
        self,
        loop: SortingLoop,
        interlocks: Interlocks,
        monitor: ObjectMonitor,
        grader: ObjectGrader,
        list_preconditions: PreconditionSource,
        *,
        is_unattended: bool = False,
    ) -> None:
        self.loop, self.interlocks = loop, interlocks
        self._monitor, self._grader, self._list_preconditions = monitor, grader, list_preconditions
        self._is_unattended, self._is_fault_reported = is_unattended, False
        # An unattended lot that resumes under an interlock first gets the objects that could clear it.
        self._min_object_count = loop.object_count + STUCK_RUN_LENGTH * interlocks.is_holding
        self._knows_deadline = False
        loop.inspect_objects = self._inspect_objects
        loop.is_holding = lambda: interlocks.is_holding
        self._check_preconditions()

    def arm_gates(self) -> None:
        self.loop.is_armed = True
        self._check_preconditions()

    def run_step(self) -> None:
        self._apply_interlocks()
        if not self.loop.end_event:
            self.loop.run_step()
        if assessment := self._grader.pop_assessment():
            self._monitor.add_assessment(assessment)
        self._apply_interlocks()

    def update_alarms(self, totals: LotTotals) -> None:
        """Raise the alarms that depend on the time or on `totals`."""
        for kind, message in describe_alarms(totals).items():
            if not any(alarm.kind == kind for alarm in self.interlocks.alarms):
                self.interlocks.report_warning(kind, message)
        end_event = self.loop.end_event
        if end_event is None:
            self._check_preconditions()  # A calibration can expire during the lot.
        elif end_event.status == "fault" and not self._is_fault_reported:
            self._is_fault_reported = True
            self.interlocks.report_fault(end_event.cause)

    def publish_status(self, host: SortingHost, totals: LotTotals) -> None:
        loop, is_holding = self.loop, self.interlocks.is_holding
        state: LineState = "held" if is_holding else "armed" if loop.is_armed else "dry_run"
        has_alarm = any(alarm.is_sounding for alarm in self.interlocks.alarms)
        host.publish_status(LineStatus("stopped" if loop.end_event else state, has_alarm, totals.in_bin))

    def _inspect_objects(self, events: list[ObjectMeasured]) -> None:
        if not self._knows_deadline:  # The first object brings it.
            self._knows_deadline = True
            self._check_preconditions()
        self._monitor.inspect_objects(events)

    def _check_preconditions(self) -> None:
        conditions = {condition.kind: condition for condition in self._list_preconditions(self.loop.is_armed)}
        for kind in PRECONDITION_KINDS:
            if kind in conditions:
                self.interlocks.report_condition(conditions[kind])
            else:
                self.interlocks.clear_condition(kind)

    def _apply_interlocks(self) -> None:
        loop, holding_alarms = self.loop, self.interlocks.holding_alarms
        if not holding_alarms or loop.end_event:
            return
        if self._is_unattended and (loop.object_count >= self._min_object_count or loop.is_finishing):
            self._is_fault_reported = True  # The interlock is the alarm.
            loop.stop_now(" ".join(alarm.message for alarm in holding_alarms))
        else:
            loop.recall_objects()
