"""One expert's booth: validates their commands, and applies them through a `GradingController`."""

import hashlib
import math
import time
from collections import deque
from contextvars import Context

from gradestudio.core.errors import ProjectError, UserError
from gradestudio.project import Attribute, Expert, Project
from gradestudio.services.booths import protocol
from gradestudio.services.booths.ballot import BallotView
from gradestudio.services.booths.protocol import BoothCommand, JsonObject, RefusalError
from gradestudio.services.booths.sessions import apply_regrading_codes, is_session_unaffected
from gradestudio.services.rounds.answer_options import validate_score
from gradestudio.services.rounds.controller import GradingCallbacks, GradingController, GradingJob
from gradestudio.services.rounds.session import GradingSession
from gradestudio.services.rounds.session_factory import GradingTask

CONNECTION_TIMEOUT_SECONDS = 10.0
_WAVE_INTERVAL_SECONDS = 1.5
_RECENT_COMMAND_COUNT = 64


class Booth:
    """A `GradingHost` that runs its jobs on the calling thread.

    Only the dispatcher's thread calls its methods. Other threads may read `view`, `progress` and `is_connected`.
    """

    def __init__(self, project: Project, round_key: int, expert: int) -> None:
        self._project, self._round_key, self.expert = project, round_key, expert
        self.view: BallotView | None = None
        self.progress = (0, 0)
        """The numbers of completed and of all servings."""
        self.snapshot = project.snapshot
        self._device, self._last_request_time = "", -math.inf
        self._last_wave_time, self._last_wave_snapshot = -math.inf, self.snapshot
        self._recent_command_ids: deque[str] = deque(maxlen=_RECENT_COMMAND_COUNT)
        self._is_position_known = False
        """False from a start or a rollback until the next accepted command: the device may display another serving."""
        self._jobs: deque[GradingJob] = deque()
        self._message = ""
        self._controller = self._create_controller()

    @property
    def is_connected(self) -> bool:
        return time.monotonic() - self._last_request_time < CONNECTION_TIMEOUT_SECONDS

    def start_job(self, job: GradingJob) -> None:
        self._jobs.append(job)

    def discard_read_job(self) -> None:
        self._jobs.clear()

    def reset_session(self) -> None:
        """Discard all state that may include rolled-back changes."""
        self._jobs.clear()
        self._recent_command_ids.clear()
        self._is_position_known = False
        self._controller, self.view = self._create_controller(), None

    def disconnect_device(self) -> None:
        self._last_request_time = -math.inf

    def refresh_session(self, token: str, is_dealing_enabled: bool = False) -> BallotView:
        """Bring the session up to date with the project, and return its view for `token`."""
        controller, self.snapshot = self._controller, self._project.snapshot
        controller.is_dealing_enabled = is_dealing_enabled
        session = controller.grading_session
        if session is None:
            controller.start_session(self.expert, GradingTask(self._round_key))
        elif is_session_unaffected(session, self.snapshot):
            session.snapshot = self.snapshot
        controller.process_queue()
        return self._run_jobs(token)

    def handle_request(self, token: str, device: str, command: BoothCommand | None, is_paused: bool) -> JsonObject:
        """Apply `command`, if any, and return the state. Raise `RefusalError`, or `UserError` if a write fails."""
        is_claim = isinstance(command, protocol.ClaimCommand)
        if self.is_connected and device != self._device and not is_claim:
            raise RefusalError("other_device")
        self._device, self._last_request_time, self._message = device, time.monotonic(), ""
        view = self.refresh_session(token, is_dealing_enabled=not is_paused)
        if command is None:
            self._request_wave_if_due(view.session)
        elif is_claim or self._is_retry(command):
            self._is_position_known = True
        else:
            if is_paused:
                raise RefusalError("paused", state=self._build_state(view, is_paused))
            if not self._is_position_known and isinstance(command, protocol.VoteCommand | protocol.NoteCommand):
                _restore_position(view, command)
            self._submit_command(view, command)
            self._recent_command_ids.append(command.id)
            self._is_position_known = True
        return self._build_state(self._run_jobs(token), is_paused)

    def _create_controller(self) -> GradingController:
        callbacks = GradingCallbacks(
            on_state_changed=lambda: None,
            on_vote_saved=lambda item, attribute_index: None,
            on_status_changed=self._set_message,
            on_command_failed=self._set_message,
            on_command_succeeded=lambda: None,
        )
        return GradingController(self._project, self, callbacks)

    def _set_message(self, message: str) -> None:
        self._message = message

    def _run_jobs(self, token: str) -> BallotView:
        """Run the controller's jobs until it is idle, and return the view. After an exception, call `reset_session`."""
        while self._jobs:
            job = self._jobs.popleft()
            result = Context().run(job.function)  # the history and errors are in the leader's language
            self.snapshot = self._project.snapshot
            job.on_success(result)
        session = self._controller.grading_session
        if session is None:
            raise ProjectError(self._message)
        if self.view is None or self.view.session is not session or self.view.token != token:
            if session.round and session.round.mode == "regrading":
                apply_regrading_codes(self._project, session, session.round, keeps_position=self.view is not None)
            self.view = BallotView(session, token)
        self.progress = (session.completed_count, len(session.order))
        return self.view

    def _request_wave_if_due(self, session: GradingSession) -> None:
        is_due = time.monotonic() - self._last_wave_time > _WAVE_INTERVAL_SECONDS
        if session.current_item is None and is_due and self._last_wave_snapshot is not self.snapshot:
            self._last_wave_time, self._last_wave_snapshot = time.monotonic(), self.snapshot
            self._controller.request_wave()

    def _is_retry(self, command: BoothCommand) -> bool:
        """Return whether `command` has been applied. Votes and undos are found in the log, so also after a restart."""
        row_ids = self.snapshot.vote_log["id"][self.snapshot.find_expert_log_rows(self.expert)]
        return command.id in self._recent_command_ids or self._derive_row_id(command) in row_ids

    def _derive_row_id(self, command: BoothCommand) -> int:
        digest = hashlib.blake2b(f"{self._round_key} {self.expert} {command.id}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) >> 1 or 1

    def _submit_command(self, view: BallotView, command: BoothCommand) -> None:
        controller, session = self._controller, view.session
        is_grading = self._get_status(session) == "grading"
        serving_id = view.get_serving_id(session.current_item) if is_grading else None
        match command:
            case protocol.VoteCommand(serving=serving) if serving == serving_id:
                index, value = _validate_vote(session.attributes, command)
                controller.queue_navigation(lambda session: setattr(session, "attribute_index", index))
                controller.submit_answer(lambda attribute: value, self._derive_row_id(command))
            case protocol.NoteCommand(serving=serving) if serving == serving_id and session.current_item is not None:
                if command.text != session.get_remark(session.current_item).text:
                    controller.save_note(command.text)
            case protocol.DeferCommand(serving=serving) if serving == serving_id:
                controller.defer_item()
            case protocol.MoveCommand(serving=serving, step=step) if serving == serving_id and (
                session.can_go_back if step < 0 else _can_go_forward(session)
            ):
                controller.queue_navigation(lambda session: session.set_current_index(session.current_index + step))
            case protocol.UndoCommand() if session.can_undo:
                controller.undo_vote(self._derive_row_id(command))
            case protocol.ContinueCommand():
                controller.dismiss_feedback()
            case _:
                raise RefusalError("stale", state=self._build_state(view, is_paused=False))

    def _get_status(self, session: GradingSession) -> str:
        if self._controller.feedback:
            return "feedback"
        if session.current_item is None:
            return "waiting" if session.is_adaptive else "done"
        return "rinsing" if self._controller.rinse_remaining_seconds else "grading"

    def _build_state(self, view: BallotView, is_paused: bool) -> JsonObject:
        session, feedback = view.session, self._controller.feedback
        status = "paused" if is_paused else self._get_status(session)
        item = session.current_item if status == "grading" else None
        return {
            "status": status,
            "expert": self.snapshot.get_record(Expert, self.expert).name,
            "round": session.round.name if session.round else "",
            "done": session.completed_count,
            "total": len(session.order),
            "attributes": view.attributes,
            "serving": None if item is None else view.serialize_serving(item),
            "preload": view.list_preload_urls(includes_current=item is None),
            "rinse_seconds": self._controller.rinse_remaining_seconds,
            "feedback": view.serialize_feedback(feedback) if feedback and not is_paused else None,
            "can_undo": session.can_undo and not is_paused,
            "can_go_back": session.can_go_back and not is_paused,
            "can_go_forward": _can_go_forward(session) and not is_paused,
            "message": self._message,
        }


def _restore_position(view: BallotView, command: protocol.VoteCommand | protocol.NoteCommand) -> None:
    """Select the serving of `command`, if the expert has voted on it and may go back to it.

    A new session starts at the first pending serving, so an unacknowledged correction would otherwise be stale.
    """
    session = view.session
    if command.serving == view.get_serving_id(session.current_item):
        return
    for item in [*session.answered.any(axis=1).nonzero()[0][::-1].tolist(), session.last_item]:
        if item is not None and view.get_serving_id(item) == command.serving and session.can_select_item(item):
            if isinstance(command, protocol.VoteCommand):
                _validate_vote(session.attributes, command)  # a refusal must not change the position
            session.select_item(item)
            return


def _can_go_forward(session: GradingSession) -> bool:
    return session.current_item is not None and bool(session.is_complete[session.current_item])


def _validate_vote(attributes: tuple[Attribute, ...], command: protocol.VoteCommand) -> tuple[int, float]:
    """Return the index of the command's attribute, and its value; NaN is "cannot judge"."""
    for index, attribute in enumerate(attributes):
        if attribute.key == command.attribute:
            if command.value is None:
                return index, math.nan
            if attribute.scores:
                try:
                    return index, validate_score(attribute.scores, round(command.value, 10), f"{command.value:.10g}")
                except UserError as error:
                    raise RefusalError("malformed", str(error)) from error
            if command.value in attribute.grade_keys:
                return index, command.value
    raise RefusalError("malformed")
