"""The thread that serves all booths' requests in batches, with one disk sync for each batch (group commit)."""

import logging
import queue
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from typing import NamedTuple

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr, use_language
from gradestudio.project import Expert, Project
from gradestudio.project.records.rounds import Round
from gradestudio.services.booths.booth import Booth
from gradestudio.services.booths.links import LinkStore, count_closures
from gradestudio.services.booths.protocol import BoothCommand, JsonObject, RefusalError
from gradestudio.services.rounds.link_files import mark_links_expired

type BoothResponse = JsonObject | RefusalError

_IDLE_INTERVAL_SECONDS = 0.25
# A commit takes about as much CPU time as a vote, so under load a commit waits for more commands.
_MIN_COMMIT_INTERVAL_SECONDS = 0.02
_logger = logging.getLogger(__name__)


class BoothRequest(NamedTuple):
    booth: Booth
    token: str
    device: str
    language: str
    command: BoothCommand | None
    """None only requests the state."""
    send_response: Callable[[BoothResponse], object]
    """Called on the dispatcher's thread, after the command is on disk."""


class BoothDispatcher:
    """Owns the booths of one round. Its public members may be used from any thread."""

    def __init__(self, project: Project, round_: Round, experts: Iterable[int], links: LinkStore) -> None:
        self.project, self._round, self._links = project, round_, links
        self.booths = {expert: Booth(project, round_.key, expert) for expert in experts}
        self.is_paused = self.is_closed = False
        self.error_message = ""
        """For the leader: why the last write or reload failed; "" once a command succeeds."""
        self._has_batch_failed = False
        self._requests: queue.SimpleQueue[BoothRequest | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve_requests, name="booth dispatcher", daemon=True)
        for booth in self.booths.values():
            booth.refresh_session(self._get_token(booth))

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Answer the queued requests, and end the thread."""
        self._requests.put(None)
        self._thread.join()

    def submit_request(self, request: BoothRequest) -> None:
        self._requests.put(request)

    def _get_token(self, booth: Booth) -> str:
        return self._links.settings.tokens.get(booth.expert, "")

    def _serve_requests(self) -> None:
        next_commit_time = next_refresh_time = 0.0
        while True:
            try:
                batch = [self._requests.get(timeout=_IDLE_INTERVAL_SECONDS)]
            except queue.Empty:
                batch = []
            if batch and batch[0] and batch[0].command and (delay := next_commit_time - time.monotonic()) > 0:
                time.sleep(delay)
            batch += [self._requests.get() for _ in range(self._requests.qsize())]
            requests = [request for request in batch if request]
            if commands := [request for request in requests if request.command]:
                next_commit_time = time.monotonic() + _MIN_COMMIT_INTERVAL_SECONDS
                self._serve_batch(commands, is_write=True)
            if (polls := [request for request in requests if not request.command]) or not batch:
                self._serve_batch(polls, is_write=False)
            if time.monotonic() > next_refresh_time:
                next_refresh_time = time.monotonic() + _IDLE_INTERVAL_SECONDS
                self._refresh_idle_booths()
            if len(requests) < len(batch):
                return

    def _serve_batch(self, requests: list[BoothRequest], is_write: bool) -> None:
        self._has_batch_failed = False
        committed_progress = {request.booth: request.booth.progress for request in requests}
        try:
            with self.project.group_changes() if is_write else nullcontext():
                if not is_write:
                    self.project.reload_if_modified()
                self._check_round()
                responses = [self._serve_request(request) for request in requests]
        except Exception as error:
            self._record_failure(error, [request.booth for request in requests])
            responses = [RefusalError("unavailable") for _ in requests]
            for booth, progress in committed_progress.items():
                booth.progress = progress
        if is_write and not self._has_batch_failed and any(isinstance(response, dict) for response in responses):
            self.error_message = ""
        for request, response in zip(requests, responses, strict=True):
            request.send_response(response)

    def _serve_request(self, request: BoothRequest) -> BoothResponse:
        booth = request.booth
        if self.is_closed:
            return RefusalError("closed")
        if request.token != self._get_token(booth) or not self.project.snapshot.find_record(Expert, booth.expert):
            return RefusalError("invalid_link")
        try:
            with use_language(request.language):
                state = booth.handle_request(request.token, request.device, request.command, self.is_paused)
        except RefusalError as refusal:
            return refusal.with_traceback(None)
        except Exception as error:
            self._record_failure(error, [booth])
            return RefusalError("unavailable")
        # An adaptive round can deal more only after another expert's vote.
        if state["status"] == "waiting" and all(done == total for done, total in self._list_progress()):
            state["status"] = "done"
        return state

    def _list_progress(self) -> list[tuple[int, int]]:
        return [booth.progress for booth in self.booths.values()]

    def _check_round(self) -> None:
        """Set `is_closed` if the round has been deleted or closed, even if it has been reopened since."""
        round_ = self.project.snapshot.find_record(Round, self._round.key)
        if self.is_closed or round_ is self._round:
            return
        self._round = round_ or self._round
        if round_ is None or count_closures(self.project, round_.key) != self._links.settings.closure_count:
            self.is_closed = True
            mark_links_expired(self._round)

    def _refresh_idle_booths(self) -> None:
        """Update the progress of the booths that send no requests, until a request arrives."""
        for booth in self.booths.values():
            if self.is_closed or not self._requests.empty():
                return
            snapshot = self.project.snapshot
            if booth.snapshot is not snapshot and not booth.is_connected and snapshot.find_record(Expert, booth.expert):
                try:
                    booth.refresh_session(self._get_token(booth))
                except Exception as error:
                    self._record_failure(error, [booth])

    def _record_failure(self, error: Exception, booths: list[Booth]) -> None:
        message = str(error)
        if not isinstance(error, UserError):
            message = tr("Something went wrong: {cause}. What was saved is safe.", cause=repr(error))
            if message != self.error_message:
                _logger.error("A booth request failed", exc_info=error)
        if not self._has_batch_failed:  # later errors of a batch follow from its rollback, and name no cause
            self._has_batch_failed, self.error_message = True, message
        for booth in booths:
            booth.reset_session()
