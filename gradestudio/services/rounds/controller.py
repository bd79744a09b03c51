"""The queue that runs an expert's commands in order, each after the previous one is committed.

The controller is independent of any UI toolkit. A front end supplies a `GradingHost`, which runs its background jobs,
and `GradingCallbacks`, which receive its notifications.
"""

import time
from collections import deque
from collections.abc import Callable
from copy import replace
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, Protocol

from gradestudio.core.errors import DataError, UserError
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.project.operations.grading import WriteResult, cast_vote, save_remark, undo_last_vote
from gradestudio.project.operations.votes import VoteSlot
from gradestudio.project.records.rounds import ExpertRemark
from gradestudio.services.rounds.adaptive import add_next_wave
from gradestudio.services.rounds.ballot_rules import ItemFeedback
from gradestudio.services.rounds.session import GradingSession
from gradestudio.services.rounds.session_factory import (
    GradingTask,
    create_grading_session,
    find_unfinished_round,
    suggest_task,
)

type GradingCommand = Callable[[GradingSession], object]

# If a job has run this long, a further answer is more likely a retry than an answer to a sample that the expert has not
# seen yet, so it is rejected.
_BUSY_TIMEOUT_SECONDS = 0.5


@dataclass(frozen=True)
class GradingJob:
    """A function for the host to run in the background, and the callbacks for its outcome."""

    function: Callable[[], object]
    on_success: Callable[[Any], object]
    """Receives the return value of `function`."""
    on_failure: Callable[[str], object]
    """Receives an error message for the user."""
    on_cancel: Callable[[], object]
    is_write: bool
    label: str
    """If not empty, the host may display it with a progress indicator and let the user cancel the job."""
    start_time: float = field(default_factory=time.monotonic)


class GradingHost(Protocol):
    """The front end's job runner. A controller has at most one job in progress."""

    @property
    def snapshot(self) -> Snapshot:
        """The project state that the front end displays. It must include a write before that write's callback runs."""

    def start_job(self, job: GradingJob) -> None:
        """Run `job.function` in the background, and later call one of its callbacks on the controller's thread."""

    def discard_read_job(self) -> None:
        """Cancel the read-only job in progress, without calling any of its callbacks."""


class GradingCallbacks(NamedTuple):
    on_state_changed: Callable[[], object]
    """The grading session or the position in it has changed."""
    on_vote_saved: Callable[[int, int], object]
    """Receives the item and the attribute index once their vote is committed."""
    on_status_changed: Callable[[str], object]
    on_command_failed: Callable[[str], object]
    on_command_succeeded: Callable[[], object]


class GradingController:
    """Applies one expert's commands to their `GradingSession` and to the project. It is not thread-safe."""

    def __init__(self, project: Project, host: GradingHost, callbacks: GradingCallbacks) -> None:
        self._project, self._host, self._callbacks = project, host, callbacks
        self.expert: int | None = None
        self.task: GradingTask | None = None
        self.grading_session: GradingSession | None = None
        self.feedback: ItemFeedback | None = None
        """In a practice round, the feedback to display. Answers are rejected until `dismiss_feedback`."""
        self.is_dealing_enabled = True
        """Whether an adaptive round deals more servings when the expert has none left."""
        self._rinse_deadline = 0.0
        self._commands: deque[GradingCommand] = deque()
        self._job: GradingJob | None = None
        self._votes_since_checkpoint = 0
        self._can_request_wave = True

    @property
    def rinse_remaining_seconds(self) -> float:
        """The time until the current item accepts answers; no callback signals its end.

        It is 0 while the expert corrects the last item.
        """
        session = self.grading_session
        if session is None or session.current_item in (None, session.last_item):
            return 0.0
        return max(0.0, self._rinse_deadline - time.monotonic())

    def dismiss_feedback(self) -> None:
        self.feedback = None
        self._callbacks.on_state_changed()

    def start_session(self, expert: int | None, task: GradingTask | None = None) -> None:
        """Start a session for `expert`, or end it if None. `task` defaults to the suggested one."""
        self.expert, self.task, self.grading_session = expert, task, None
        self.feedback, self._rinse_deadline = None, 0.0
        self._commands.clear()
        self._can_request_wave = True
        if self._job and not self._job.is_write:
            self._host.discard_read_job()
            self._job = None
        self._callbacks.on_state_changed()
        self.process_queue()

    def submit_answer(self, choose_value: Callable[[Attribute], float | None], vote_id: int = 0) -> None:
        """Queue a vote for `choose_value(attribute)`, evaluated when it runs; None casts no vote.

        A nonzero `vote_id` becomes the id of the log row, by which the caller can recognize a retry.
        """

        def cast_answer(session: GradingSession) -> None:
            if self.feedback:
                self._callbacks.on_status_changed(tr("Read the feedback first. That answer was not taken."))
            elif self.rinse_remaining_seconds:
                self._callbacks.on_status_changed(tr("Rinse first. That answer was not taken."))
            elif session.current_item is not None:
                value = choose_value(session.attributes[session.attribute_index])
                if value is not None:
                    self._cast_vote(session, session.current_item, value, vote_id)

        if self._job and time.monotonic() - self._job.start_time > _BUSY_TIMEOUT_SECONDS:
            self._callbacks.on_status_changed(tr("Still saving. That answer was not taken."))
        else:
            self._enqueue_command(cast_answer)

    def submit_answer_or_code(self, text: str, choose_value: Callable[[Attribute], float | None]) -> None:
        """Queue a vote; if `choose_value` rejects `text`, search for it as a scanned code instead."""

        def choose_or_find(attribute: Attribute) -> float | None:
            try:
                return choose_value(attribute)
            except UserError as error:
                self._commands.appendleft(partial(self._find_item, text=text, error_message=str(error)))
                return None

        self.submit_answer(choose_or_find)

    def find_item(self, text: str) -> None:
        self._enqueue_command(partial(self._find_item, text=text))

    def queue_navigation(self, navigate: GradingCommand) -> None:
        def run_navigation(session: GradingSession) -> None:
            navigate(session)
            self._callbacks.on_state_changed()

        self._enqueue_command(run_navigation)

    def save_note(self, text: str) -> None:
        self._enqueue_command(lambda session: self._update_remark(session, lambda: None, text=text))

    def defer_item(self) -> None:
        self._enqueue_command(lambda session: self._update_remark(session, session.defer_item, deferred_at=time.time()))

    def undo_vote(self, retraction_id: int = 0) -> None:
        self._enqueue_command(partial(self._undo_vote, retraction_id=retraction_id))

    def request_wave(self) -> None:
        """Ask an adaptive round for servings again, since other experts' votes may have made some available."""
        self._can_request_wave = True
        self.process_queue()

    def set_checkpoint(self) -> None:
        """Queue a checkpoint, because the following key presses may turn out to be a scan."""
        self._enqueue_command(self._reset_vote_count)

    def roll_back_to_checkpoint(self) -> None:
        """Discard the commands queued since the checkpoint, and undo the votes cast since it."""
        while self._commands:
            if self._commands.pop() == self._reset_vote_count:
                return
        roll_back_vote = partial(self._undo_vote, is_rollback=True)
        self._enqueue_command(lambda _: self._commands.extendleft([roll_back_vote] * self._votes_since_checkpoint))

    def process_queue(self) -> None:
        """Reload the session if the snapshot has changed, then run queued commands until one starts a job."""
        while self._job is None and self.expert is not None:
            session = self.grading_session
            if session is None or session.snapshot is not self._host.snapshot:
                self._reload_session(self.expert, session.current_slot if session else None)
            elif self._commands:
                self._commands.popleft()(session)
            elif (
                session.current_item is None
                and session.is_adaptive
                and self._can_request_wave
                and self.is_dealing_enabled
            ):
                self._can_request_wave = False
                add_wave = partial(add_next_wave, self._project, session.round_key, session.expert)
                self._start_job(add_wave, lambda _: None, is_write=True)
            else:
                return

    def _enqueue_command(self, command: GradingCommand) -> None:
        if self.grading_session:
            self._commands.append(command)
            self.process_queue()

    def _reset_vote_count(self, session: GradingSession) -> None:
        self._votes_since_checkpoint = 0

    def _cast_vote(self, session: GradingSession, item: int, value: float, vote_id: int) -> None:
        slot, attribute_index = session.get_slot(item), session.attribute_index

        def on_success(write_result: WriteResult) -> None:
            _advance_snapshot(session, write_result)
            self._votes_since_checkpoint += write_result.after.revision != write_result.before.revision
            self._can_request_wave = True
            was_complete = session.is_complete[item]
            session.record_vote(item, value)
            if session.is_complete[item] and not was_complete:
                self.feedback = session.get_feedback(item)
                self._rinse_deadline = time.monotonic() + session.rules.rinse_seconds
            self._callbacks.on_vote_saved(item, attribute_index)

        self._start_job(
            lambda: cast_vote(self._project, slot, value, session.round_key, vote_id), on_success, is_write=True
        )

    def _update_remark(self, session: GradingSession, on_saved: Callable[[], object], **fields: Any) -> None:
        def on_success(result: tuple[WriteResult, ExpertRemark]) -> None:
            write_result, remark = result
            _advance_snapshot(session, write_result)
            session.remarks[remark.sample, remark.trial] = remark
            on_saved()

        if session.current_item is not None:
            remark = replace(session.get_remark(session.current_item), **fields)
            self._start_job(lambda: save_remark(self._project, remark), on_success, is_write=True)

    def _undo_vote(self, session: GradingSession, is_rollback: bool = False, retraction_id: int = 0) -> None:
        """Undo the last vote. A rollback removes votes cast by a scanner, so the correction policy does not apply."""

        def on_success(slot: VoteSlot | None) -> None:
            if slot and is_rollback:
                self.feedback, self._rinse_deadline = None, 0.0
            if slot:
                self._reload_session(session.expert, slot)
            status = tr("Your last answer was taken back.") if slot else tr("You have nothing to undo.")
            self._callbacks.on_status_changed(status)

        select_rows = session.is_session_vote if is_rollback else session.is_undoable_vote
        self._start_job(lambda: undo_last_vote(self._project, select_rows, retraction_id), on_success, is_write=True)

    def _find_item(self, session: GradingSession, text: str, error_message: str = "") -> None:
        def find_selectable_item() -> int:
            item = session.find_item(text)
            if not session.can_select_item(item):
                raise DataError(tr("You have answered {code}, and it can no longer be changed.", code=text.strip()))
            return item

        self._start_job(find_selectable_item, session.select_item, error_message=error_message)

    def _reload_session(self, expert: int, target_slot: VoteSlot | None) -> None:
        """Rebuild the session from the host's snapshot, positioned at `target_slot`; end it if that fails."""
        project, snapshot, requested_task = self._project, self._host.snapshot, self.task

        def build_session() -> tuple[GradingTask, GradingSession]:
            task = requested_task or suggest_task(project, snapshot, expert)
            session = create_grading_session(project, snapshot, expert, task)
            session.next_round = find_unfinished_round(project, snapshot, expert, task.round)
            if target_slot:
                session.select_slot(target_slot)
            return task, session

        def on_success(result: tuple[GradingTask, GradingSession]) -> None:
            self.task, self.grading_session = result
            if target_slot is None or self.grading_session.current_slot != target_slot:
                self._commands.clear()  # they were intended for another sample

        end_session = partial(self.start_session, None)
        self._start_job(build_session, on_success, label=tr("Finding your samples"), on_abort=end_session)

    def _start_job(
        self,
        function: Callable[[], object],
        on_success: Callable[[Any], object],
        *,
        is_write: bool = False,
        label: str = "",
        error_message: str = "",
        on_abort: Callable[[], object] = lambda: None,
    ) -> None:
        """Block the queue while the host runs `function`.

        `on_abort` is called on failure or cancellation. `error_message`, if given, replaces the failure's message.
        """
        session = self.grading_session

        def handle_success(result: object) -> None:
            self._job = None
            if self.grading_session is session:  # otherwise another session has started
                on_success(result)
                if is_write or self.grading_session is session:
                    self._callbacks.on_command_succeeded()
                self._callbacks.on_state_changed()
            self.process_queue()

        def handle_failure(message: str) -> None:
            on_abort()
            self._job = None
            self._commands.clear()
            self._callbacks.on_command_failed(error_message or message)
            self.process_queue()

        self._job = GradingJob(function, handle_success, handle_failure, on_abort, is_write, label)
        self._host.start_job(self._job)


def _advance_snapshot(session: GradingSession, write_result: WriteResult) -> None:
    """Move `session` to the new snapshot without a reload, if no other write intervened."""
    if write_result.before is session.snapshot:
        session.snapshot = write_result.after
