"""Records of rounds, stations and experts' remarks."""

from enum import IntEnum
from typing import Literal

import msgspec
import numpy as np

from gradestudio.project.records.core import Record


class PortionPurpose(IntEnum):
    SAMPLE = 0
    REPEAT = 1
    REFERENCE = 2
    TRIAL = 3


type CorrectionPolicy = Literal["all", "last", "none"]
"""The completed servings that an expert may view again and correct."""

DEFAULT_TOLERANCE = 0.1
DEFAULT_PASS_MARK = 0.8
DEFAULT_VALIDITY_DAYS = 365


PORTION_DTYPE = np.dtype([("sample", "<i4"), ("code", "<i4"), ("purpose", "<i4")])
"""A sample under a blind code that is the same for all experts. A repeat is a second portion."""

SERVING_DTYPE = np.dtype([("portion", "<i4"), ("expert", "<i4"), ("trial", "<i4")])
"""The assignment of a portion, by index, to an expert. Each expert's rows are in serving order."""


class Round(Record, frozen=True, kw_only=True):
    """A planned grading of samples. `attributes` and `experts` hold record keys."""

    kind = "round"
    is_data = False

    name: str
    mode: Literal["balanced", "adaptive", "regrading"]
    """Any expert may join a regrading to correct their own votes. It has servings only for its station files."""
    attributes: tuple[int, ...]
    experts: tuple[int, ...] = ()
    portions: str
    """The digest of a blob of `PORTION_DTYPE` rows."""
    waves: tuple[str, ...] = ()
    """The digests of blobs of `SERVING_DTYPE` rows, one for each wave (batch of servings)."""
    token: str = ""
    """A random identifier that links the round to its station files."""
    time: float
    reason: str = ""
    """Why the samples were selected. It must not be shown to experts."""
    target_confidence: float = msgspec.field(name="sure_enough", default=0.0)
    """The consensus confidence at which an adaptive round stops requesting votes for a sample."""
    has_stations: bool = False
    is_closed: bool = False
    is_practice: bool = False
    """Whether its votes are excluded from every consensus and statistic; see `Snapshot.get_practice_votes`."""
    pass_mark: float | None = None
    """The share of correct answers that passes. If set, a practice round is a blind test and gives no feedback."""
    validity_days: int = DEFAULT_VALIDITY_DAYS
    """For how long a passed test qualifies an expert."""
    tolerance: float = DEFAULT_TOLERANCE
    """The largest correct distance between a score and its reference, as a share of the score range."""
    rinse_seconds: int = 0
    allows_review: bool = False
    """Whether experts may return to all their answers even if a sample is served more than once."""


class BallotRules(msgspec.Struct, frozen=True, kw_only=True):
    """How a ballot is presented; derived from a `Round`, and stored in its station files."""

    rinse_seconds: int = 0
    corrections: CorrectionPolicy = "last"
    has_feedback: bool = False
    tolerance: float = DEFAULT_TOLERANCE


class ImportedRound(Record, frozen=True, kw_only=True):
    """A round or session named in an imported table. Its votes hold its key as their `round`."""

    kind = "imported round"
    is_data = False

    name: str
    is_regrading: bool = False


class ImportedServings(Record, frozen=True, kw_only=True):
    """The serving positions, blind codes and notes of one imported table, as parallel tuples."""

    kind = "imported servings"
    is_data = False

    samples: tuple[int, ...]
    experts: tuple[int, ...]
    trials: tuple[int, ...]
    positions: tuple[int, ...]
    """-1 where unknown."""
    codes: tuple[str, ...]
    notes: tuple[str, ...]


class Station(Record, frozen=True, kw_only=True):
    """Marks a project file as one expert's station, whose sample ids are blind codes."""

    kind = "station"
    is_data = False

    name: str
    token: str
    """The `token` of the station's round."""
    rules: BallotRules = BallotRules()


class ExpertRemark(Record, frozen=True, kw_only=True):
    """An expert's note on a serving, and its deferral state.

    `id` is random and each edit is a new record, so two files' remarks merge by set union.
    """

    kind = "remark"
    is_data = False

    expert: int
    round: int
    sample: int
    trial: int
    id: int = 0
    version: int = 0
    text: str = ""
    deferred_at: float = msgspec.field(name="put_off", default=0.0)
    """The Unix time at which the serving was last deferred, or 0."""
