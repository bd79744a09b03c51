"""The sorting loop of one lot. Each object gets its own decision in time, or the safe gate."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.events import (
    UNKNOWN_OUTCOME,
    LinkStatistics,
    LotEnded,
    LotEvent,
    LotHeader,
    ObjectMeasured,
    ObjectRouted,
    UngradedReason,
)
from gradestudio.rig.sorter.framing import SAFE_GATE
from gradestudio.rig.sorter.host import DoneMessage, ObjectMessage, SortingHost

_POLL_TIMEOUT_SECONDS = 0.02
_MIN_OUTCOME_TIMEOUT_SECONDS = 3.0
_MAX_TRAVEL_SECONDS = 120.0
_COMPLETED_ID_BUFFER_SIZE = 4096


class GradeDecision(NamedTuple):
    values: list[float | str | None]
    reason: UngradedReason = ""
    grade: int | None = None
    confidence: float | None = None
    detail: str = ""
    best_guess: int | None = None
    spectra: tuple[bytes, ...] = ()
    has_faulty_spectrum: bool = False
    embedding: bytes = b""


type DecideFunction = Callable[[Sequence[list[str]]], list[GradeDecision]]
"""Returns one decision per object, given each object's raw fields."""


class LoopStart(NamedTuple):
    """The counters at which a resumed lot continues."""

    last_number: int = 0
    object_count: int = 0
    seconds: float = 0.0
    link: LinkStatistics = LinkStatistics(0, 0, 0, 0)


_NEW_LOT = LoopStart()


class _InFlightObject(NamedTuple):
    event: ObjectMeasured
    measured_at: float
    lost_lines: int


class SortingLoop:
    """Sorts one lot. Call `run_step` until `end_event` is set; change attributes between steps."""

    def __init__(
        self,
        host: SortingHost,
        header: LotHeader,
        decide: DecideFunction,
        record_event: Callable[[LotEvent], object],
        clock: Callable[[], float] = time.perf_counter,
        start: LoopStart = _NEW_LOT,
    ) -> None:
        self.is_armed = False
        """No gate command is sent while this is False."""
        self.max_object_count: int | None = None
        """The lot finishes after this many objects; None for no limit."""
        self.get_known_grade: Callable[[int], int | None] = lambda object_id: None
        self.inspect_objects: Callable[[list[ObjectMeasured]], object] = lambda events: None
        """Called with each batch before its gates are chosen, so that an interlock it raises applies to that batch."""
        self.is_holding: Callable[[], bool] = lambda: False
        """While this returns True, every gate command names the safe gate."""
        self.object_count = start.object_count
        self.on_gates_sent: Callable[[list[ObjectMeasured]], object] = lambda events: None
        """Called with each batch after its gate commands are sent and before it is logged. It may modify the events."""
        self.pulse_seconds = 0.5
        """Delay from the last gate's firing to the end of the lot, because STOP truncates a pulse."""
        self.is_between_objects = True
        """Whether the last step gated an object or received nothing, so other work is least likely to delay one."""
        self.end_event: LotEnded | None = None
        self.deadline_ms: int | None = None
        """The time that the sorter allowed for deciding its first object."""
        self.previous_read_at = clock()
        """No message of the current step arrived before this time."""
        self._host, self._header, self._decide = host, header, decide
        self._record_event, self._clock = record_event, clock
        self._in_flight: dict[int, _InFlightObject] = {}
        self._completed_ids: deque[int] = deque(maxlen=_COMPLETED_ID_BUFFER_SIZE)
        self._last_number, self._last_id, self._lost_lines = start.last_number, 0, 0
        self._is_finishing = False
        self._check_piece_id: int | None = None
        self._max_travel_seconds = 0.0
        self._emptied_at: float | None = None
        self._started_at, self._statistics_recorded_at = clock() - start.seconds, clock()
        self._bytes_read_offset = start.link.bytes_read - host.bytes_read
        self._bad_lines_offset, self._lost_lines_offset = start.link.bad_lines, start.link.lost_lines
        host.start_run()

    @property
    def elapsed_seconds(self) -> float:
        return round(self._clock() - self._started_at, 3)

    @property
    def is_finishing(self) -> bool:
        return self._is_finishing or (self.max_object_count is not None and self.object_count >= self.max_object_count)

    def expect_check_piece(self, object_id: int | None = None) -> None:
        """Treat `object_id` as the check piece; by default, the next object."""
        self._check_piece_id = self._last_id + 1 if object_id is None else object_id

    def request_finish(self) -> None:
        """Accept no more objects, and end the lot when those in flight have reached their gates."""
        self._is_finishing = True

    def stop_now(self, error_message: str = "") -> None:
        """End the lot immediately. Objects in flight go to the safe gate."""
        self._end_lot("fault" if error_message else "stopped", error_message)

    def recall_objects(self) -> None:
        """Send the objects in flight to the safe gate, if any has already been given a product gate.

        A gate command cannot be withdrawn, so this stops the sorter's run and starts a new one, with new object ids.
        """
        if not any(in_flight.event.requested_gate for in_flight in self._in_flight.values()):
            return
        bad_lines = self._host.bad_lines
        try:
            self._drain_objects()
            self._host.start_run()
        except UserError as error:
            self.stop_now(str(error))
            return
        self._bad_lines_offset += bad_lines - self._host.bad_lines
        self._completed_ids.clear()
        self._last_id, self._lost_lines, self._check_piece_id = 0, self._host.lost_lines, None

    def run_step(self) -> None:
        try:
            messages = self._host.poll_messages(_POLL_TIMEOUT_SECONDS)
            arrivals = [message for message in messages if isinstance(message, ObjectMessage)]
            self.is_between_objects = bool(arrivals) or not messages
            self._sort_objects(arrivals)
        except UserError as error:
            self.stop_now(str(error))
            return
        self.previous_read_at = self._host.read_at
        for message in messages:
            if isinstance(message, DoneMessage):
                self._handle_done(message)
        if self._clock() - self._statistics_recorded_at >= 1:
            self._record_link_statistics()
            self._drop_timed_out_objects()
        if self.is_finishing and not self._in_flight:
            self._emptied_at = self._emptied_at or self._clock()
            if self._clock() - self._emptied_at >= self.pulse_seconds:
                self._end_lot("finished")

    def _sort_objects(self, arrivals: list[ObjectMessage], *, is_stopped: bool = False) -> None:
        """Grade, route and log `arrivals`. If `is_stopped`, the sorter has already sent them to the safe gate."""
        if not arrivals or self.is_finishing:
            return
        ids = {arrival.id for arrival in arrivals}
        if len(ids) < len(arrivals) or not ids.isdisjoint(self._in_flight):
            raise RigError(tr("The sorter gave two objects one id, so a decision could reach the wrong object."))
        if self.deadline_ms is None:
            self.deadline_ms = arrivals[0].deadline_ms
        decisions = self._decide([arrival.fields for arrival in arrivals])
        registered_events: list[ObjectMeasured] = []
        for arrival, decision in zip(arrivals, decisions, strict=True):
            registered_events += self._register_skipped_objects(arrival.id)
            if self.is_finishing:
                break
            self._max_travel_seconds = max(self._max_travel_seconds, arrival.deadline_ms / 1000)
            registered_events.append(self._register_object(arrival.id, decision))
        self.inspect_objects(registered_events)
        commanded_events = [event for event in registered_events if self.is_armed and event.id in ids]
        is_holding = is_stopped or self.is_holding()
        for event in commanded_events:
            event.is_held = is_holding and event.grade is not None
            event.requested_gate = SAFE_GATE if is_holding or event.grade is None else self._header.gates[event.grade]
        try:
            if not is_stopped:
                self._host.send_gates((event.id, event.requested_gate or SAFE_GATE) for event in commanded_events)
                latency_ms = round(1000 * (self._clock() - self._host.read_at), 3)
                for event in commanded_events:
                    event.latency_ms = latency_ms
            self.on_gates_sent(registered_events)
        finally:
            for event in registered_events:
                self._record_event(event)

    def _register_skipped_objects(self, object_id: int) -> list[ObjectMeasured]:
        """Register the objects before `object_id` whose lines were lost.

        They appear as a gap in both the object ids and the frame sequence numbers.
        """
        skipped_ids = range(self._last_id + 1, object_id)
        lost_line_count = self._host.lost_lines - self._lost_lines
        self._last_id = object_id
        if not 0 < len(skipped_ids) <= lost_line_count:
            return []
        self._lost_lines += len(skipped_ids)
        registered_events = []
        for skipped_id in skipped_ids:
            if not self.is_finishing and skipped_id not in self._in_flight and skipped_id not in self._completed_ids:
                registered_events.append(self._register_unread_object(skipped_id))
        return registered_events

    def _register_unread_object(self, object_id: int) -> ObjectMeasured:
        return self._register_object(object_id, GradeDecision([None] * len(self._header.channels), "unread"))

    def _register_object(self, object_id: int, decision: GradeDecision) -> ObjectMeasured:
        if self._check_piece_id is not None and object_id >= self._check_piece_id:
            # Even if its line was lost; otherwise the next object would count as the check piece.
            decision, self._check_piece_id = GradeDecision(decision.values, "check"), None
        self._last_number += 1
        self.object_count += decision.reason != "check"
        now = self._host.read_at
        event = ObjectMeasured(self._last_number, object_id, round(now - self._started_at, 3), **decision._asdict())
        event.known_grade = self.get_known_grade(object_id)
        self._in_flight[object_id] = _InFlightObject(event, now, self._host.lost_lines)
        return event

    def _handle_done(self, message: DoneMessage) -> None:
        if message.id not in self._in_flight:
            if self.is_finishing or message.id in self._completed_ids:
                return
            self._record_event(self._register_unread_object(message.id))
        travel_seconds = self._host.read_at - self._in_flight[message.id].measured_at
        self._max_travel_seconds = max(self._max_travel_seconds, travel_seconds)
        self._record_outcome(message.id, message.gate, message.outcome)

    def _record_outcome(self, object_id: int, gate: int | None, outcome: str) -> None:
        self._completed_ids.append(object_id)
        self._record_event(ObjectRouted(self._in_flight.pop(object_id).event.number, gate, outcome))

    def _drop_timed_out_objects(self) -> None:
        """Record an unknown outcome for objects whose DONE frame is overdue.

        While no line has been lost the object must still be on the belt, so the timeout is longer.
        """
        timeout = _MIN_OUTCOME_TIMEOUT_SECONDS + 2 * self._max_travel_seconds
        for object_id, in_flight in list(self._in_flight.items()):
            may_be_lost = self.is_finishing or in_flight.lost_lines < self._host.lost_lines
            if self._clock() - in_flight.measured_at > timeout + (0 if may_be_lost else _MAX_TRAVEL_SECONDS):
                self._record_outcome(object_id, None, UNKNOWN_OUTCOME)

    def _record_link_statistics(self) -> None:
        self._statistics_recorded_at, host = self._clock(), self._host
        bytes_read = host.bytes_read + self._bytes_read_offset
        bad_lines, lost_lines = host.bad_lines + self._bad_lines_offset, host.lost_lines + self._lost_lines_offset
        self._record_event(LinkStatistics(self.elapsed_seconds, bytes_read, bad_lines, lost_lines))

    def _drain_objects(self) -> None:
        """Stop the sorter's run, and record an outcome for every object in flight."""
        messages = self._host.stop_and_drain()
        self._sort_objects([message for message in messages if isinstance(message, ObjectMessage)], is_stopped=True)
        for message in messages:
            if isinstance(message, DoneMessage):
                self._handle_done(message)
        for object_id in list(self._in_flight):
            self._record_outcome(object_id, None, UNKNOWN_OUTCOME)

    def _end_lot(self, status: Literal["finished", "stopped", "fault"], cause: str = "") -> None:
        if self.end_event:
            return
        self.request_finish()
        self.is_armed = False
        self._record_link_statistics()
        end_event = LotEnded(round((self._emptied_at or self._clock()) - self._started_at, 3), status, cause)
        self._drain_objects()
        self.end_event = end_event
        self._record_event(end_event)
