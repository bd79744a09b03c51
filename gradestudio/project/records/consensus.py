"""Records of consensus rules and of the rulings that override them."""

from typing import Literal

import msgspec

from gradestudio.project.records.core import Record

ConsensusMethod = Literal["rated", "majority", "learned", "median", "mean"]


class ConsensusRule(msgspec.Struct, frozen=True):
    """The method and options by which votes are aggregated into a grade."""

    method: ConsensusMethod = "rated"
    whole_panel: bool = False
    use_features: bool = False


class AdoptedRule(Record, frozen=True, kw_only=True):
    """An attribute's consensus rule, stored under the attribute's key.

    It has no `use_features` field, so that target labels never depend on features.
    """

    kind = "consensus rule"

    method: ConsensusMethod
    whole_panel: bool = False


class Ruling(Record, frozen=True, kw_only=True):
    """A grade that overrides a sample's consensus without modifying its votes."""

    kind = "ruling"

    attribute: int
    sample: int
    grade: int
    """A grade's key."""
    who: str
    """The name of the ruling's author."""
    time: float
    why: str = ""
    """The reason that the author gave."""


class VoteRuling(Record, frozen=True, kw_only=True):
    """The author of, and the reason for, a row of the vote log by which the leader overrules an expert's vote."""

    kind = "vote ruling"
    is_data = False

    vote: int
    """The id of the row, whose `round` is `RULING_ROUND`."""
    who: str
    why: str = ""
