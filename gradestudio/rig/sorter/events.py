"""Contents of a lot's log: a header followed by events in chronological order."""

from typing import Literal

import msgspec

from gradestudio.methods.limits.limit import BinLimit
from gradestudio.rig.device import Channel
from gradestudio.rig.sorter.alarms import Alarm
from gradestudio.rig.sorter.host import SorterIdentity

LOG_FORMAT = 2

UngradedReason = Literal["", "withheld", "missing", "unread", "check", "frame"]
"""Why an object has no grade. `unread`: its line was lost; `check`: it is the check piece; `frame`: the
camera gave no usable picture."""
UNKNOWN_OUTCOME = "UNKNOWN"
"""Outcome of an object for which the sorter never reported a gate."""


class ChannelBaseline(msgspec.Struct, frozen=True):
    """Expected mean and standard deviation (`spread`) of the channel with index `channel`."""

    channel: int
    mean: float
    spread: float


class LotDetails(msgspec.Struct, frozen=True, kw_only=True):
    """The origin of a lot and who sorted it, as entered by the operator. Each field may be empty."""

    grower: str = ""
    variety: str = ""
    operator: str = ""
    shift: str = ""


class LotHeader(msgspec.Struct, frozen=True, kw_only=True):
    """First line of a lot's log: the sorter, model and calibration that the lot uses."""

    format: int = LOG_FORMAT
    name: str
    started: float
    """Unix time in seconds. All event times are relative to it."""
    is_test: bool = False
    sorter: SorterIdentity
    baud: int
    channels: tuple[Channel, ...]
    """The sorter's channels, with their units after calibration, and then those of a camera."""
    calibration: int | None = None
    model: str
    model_hash: str
    seed: int | None = None
    """The seed with which the model was trained."""
    grades: tuple[str, ...]
    ordered: bool
    gates: tuple[int, ...]
    """The gate of each grade."""
    limits: tuple[BinLimit, ...] = ()
    training: tuple[ChannelBaseline, ...] = ()
    check_piece: tuple[ChannelBaseline, ...] = ()
    program: str = ""
    """Name of the sorting program; empty for a bare model file."""
    program_version: int | None = None
    device: int | None = None
    """Key of the sorter in the lot's project; 0 for the built-in simulator."""
    mix: tuple[float, ...] = ()
    """The incoming fraction of each grade at which `limits` were verified."""
    details: LotDetails = LotDetails()
    shadow: str = ""
    """Title of the program that runs in shadow mode; empty if none does."""


class _LotEvent(msgspec.Struct, array_like=True, gc=False):
    pass


class ObjectMeasured(_LotEvent, tag="seen"):
    """The sorter measured an object, and the host graded it if possible."""

    number: int
    """Position of the object in the lot, starting at 1."""
    id: int
    time: float
    values: list[float | str | None]
    """Calibrated values, one per channel; text for a categorical feature, and the mean for a spectrum."""
    reason: UngradedReason = ""
    grade: int | None = None
    confidence: float | None = None
    requested_gate: int | None = None
    """The gate sent to the sorter; None if no command was sent."""
    latency_ms: float | None = None
    known_grade: int | None = None
    detail: str = ""
    """Why a withheld object has no grade, naming the feature and its value where one is the cause."""
    is_held: bool = False
    """Whether an interlock sent the object to the safe gate, whatever its `grade`."""
    best_guess: int | None = None
    """The most probable grade before limits and withholding; None if the model could not score the object."""
    shadow_grade: int | None = None
    """The shadow program's decision, which moves no gate; None if it withheld the object or there is none."""
    spectra: tuple[bytes, ...] = ()
    """The calibrated points of each spectrum channel, as little-endian float32; empty where it is missing."""
    has_faulty_spectrum: bool = False
    """Whether the model took a spectrum for an instrument fault, such as saturation."""
    embedding: bytes = b""
    """The embedding of the camera's picture, as little-endian float32; empty if the model uses none."""


class ObjectRouted(_LotEvent, tag="fired"):
    """The object `number` reached `gate`; None if the sorter never reported it."""

    number: int
    gate: int | None
    outcome: str


class LinkStatistics(_LotEvent, tag="tick"):
    """Cumulative link counters, logged once per second."""

    time: float
    bytes_read: int
    bad_lines: int
    lost_lines: int


class LotEnded(_LotEvent, tag="ended"):
    time: float
    status: Literal["finished", "stopped", "fault"]
    cause: str = ""


class AlarmChanged(_LotEvent, tag="alarm"):
    """An alarm was raised, acknowledged, cleared or overridden. `alarm` is its new state."""

    time: float
    alarm: Alarm


class LotResumed(_LotEvent, tag="resumed"):
    """The lot continues after a fault or an interruption. Objects that were in flight have no known outcome."""

    time: float


LotEvent = ObjectMeasured | ObjectRouted | LinkStatistics | LotEnded | AlarmChanged | LotResumed
