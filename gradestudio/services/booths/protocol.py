"""The commands that a booth sends, and the refusals that it receives; see docs/booth-protocol.md."""

from typing import Annotated, Literal

import msgspec

from gradestudio.core.i18n import tr

MAX_BODY_BYTES = 16 * 1024
MAX_NOTE_LENGTH = 2000

type JsonObject = dict[str, object]
type RefusalCode = Literal[
    "malformed",
    "invalid_link",
    "forbidden",
    "not_found",
    "stale",
    "other_device",
    "closed",
    "too_large",
    "paused",
    "rate_limited",
    "unavailable",
]


class BoothCommand(msgspec.Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    id: Annotated[str, msgspec.Meta(min_length=8, max_length=64)]


class VoteCommand(BoothCommand, frozen=True, tag="vote"):
    serving: str
    attribute: int
    value: float | None


class NoteCommand(BoothCommand, frozen=True, tag="note"):
    serving: str
    text: Annotated[str, msgspec.Meta(max_length=MAX_NOTE_LENGTH)]


class DeferCommand(BoothCommand, frozen=True, tag="defer"):
    serving: str


class MoveCommand(BoothCommand, frozen=True, tag="move"):
    serving: str | None
    step: Literal[-1, 1]


class UndoCommand(BoothCommand, frozen=True, tag="undo"):
    pass


class ContinueCommand(BoothCommand, frozen=True, tag="continue"):
    pass


class ClaimCommand(BoothCommand, frozen=True, tag="claim"):
    pass


_COMMAND_DECODER: msgspec.json.Decoder[BoothCommand] = msgspec.json.Decoder(
    VoteCommand | NoteCommand | DeferCommand | MoveCommand | UndoCommand | ContinueCommand | ClaimCommand
)


class RefusalError(Exception):
    """A request that is refused. `detail` is appended to the message of `code`."""

    def __init__(self, code: RefusalCode, detail: str = "", state: JsonObject | None = None) -> None:
        super().__init__(code)
        self.code, self.detail, self.state = code, detail, state

    def build_response(self) -> tuple[int, JsonObject]:
        """Return the HTTP status and the body, in the current language."""
        status, message = {
            "malformed": (400, tr("That answer could not be read, and was not taken.")),
            "invalid_link": (401, tr("This link is not valid. Ask the panel leader for a new one.")),
            "forbidden": (403, tr("Open the booth by the link from the panel leader.")),
            "not_found": (404, tr("There is no such page.")),
            "stale": (409, tr("That is not your current sample, so nothing was changed.")),
            "other_device": (409, tr("This booth is open on another device.")),
            "closed": (410, tr("The panel leader has closed this round.")),
            "too_large": (413, tr("The request is too large.")),
            "paused": (423, tr("The panel leader has paused the round.")),
            "rate_limited": (429, tr("Too many requests. Wait a moment.")),
            "unavailable": (503, tr("Answers cannot be saved at the moment. Tell the panel leader.")),
        }[self.code]
        body: JsonObject = {"error": self.code, "message": f"{message} {self.detail}".rstrip()}
        return status, body | ({"state": self.state} if self.state else {})


def decode_command(body: bytes) -> BoothCommand:
    try:
        return _COMMAND_DECODER.decode(body)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise RefusalError("malformed", str(error)[:200]) from error
