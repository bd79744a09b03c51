"""The scope of an analysis: the rounds, dates, experts and panels whose votes it uses."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from typing import NamedTuple

import msgspec
import numpy as np

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.project.records.consensus import Ruling
from gradestudio.project.records.rounds import ImportedRound, Round
from gradestudio.project.snapshot import RecordSet, Snapshot
from gradestudio.project.storage.vote_log import NO_ROUND, is_live
from gradestudio.project.vote_history import get_vote_history, list_regrading_keys, select_log_rows

TIME_ZONE_STEP_SECONDS = 900
"""Every UTC offset is a multiple of this, so a period of this length lies within one local day."""


@dataclass(frozen=True)
class Scope:
    """Filters on votes, by name. An empty filter selects everything."""

    rounds: tuple[str, ...] = ()
    since: date | None = None
    until: date | None = None
    """Like `since`, an inclusive day in local time."""
    experts: tuple[str, ...] = ()
    panels: tuple[str, ...] = ()

    @property
    def is_unrestricted(self) -> bool:
        return self == FULL_SCOPE


FULL_SCOPE = Scope()


class ScopeOptions(NamedTuple):
    """The values that a scope can select in one project."""

    rounds: list[str]
    days: list[date]
    experts: list[str]
    panels: list[str]


def list_scope_options(snapshot: Snapshot) -> ScopeOptions:
    periods = np.unique(snapshot.vote_log["time"] // TIME_ZONE_STEP_SECONDS) * TIME_ZONE_STEP_SECONDS
    return ScopeOptions(
        list(dict.fromkeys(list_voted_rounds(snapshot).values())),
        sorted({datetime.fromtimestamp(period).date() for period in periods.tolist()}),
        [expert.name for expert in snapshot.experts],
        list_panels(snapshot),
    )


def get_round_names(snapshot: Snapshot) -> dict[int, str]:
    """Return the name of each non-practice round by key, oldest first, after those of the keys 0 and `NO_ROUND`."""
    names = {round_.key: round_.name for round_ in snapshot.list_records(Round) if not round_.is_practice}
    names |= {round_.key: round_.name for round_ in snapshot.list_records(ImportedRound)}
    return {0: tr("Imported"), NO_ROUND: tr("Outside rounds"), **dict(sorted(names.items()))}


def list_voted_rounds(snapshot: Snapshot) -> dict[int, str]:
    """Return the entries of `get_round_names` that have votes."""
    keys = snapshot.get_or_compute("voted_rounds", lambda: set(np.unique(snapshot.vote_log["round"]).tolist()))
    return {key: name for key, name in get_round_names(snapshot).items() if key in keys}


def list_panels(snapshot: Snapshot) -> list[str]:
    return list(dict.fromkeys(expert.panel for expert in snapshot.experts if expert.panel))


def apply_scope(snapshot: Snapshot, scope: Scope) -> Snapshot:
    """Return `snapshot` with only the votes and rulings in `scope`; sample rows and expert indices are unchanged.

    A regrade or ruling follows the blind vote that it revises, unless it is later than `scope.until`. The votes of a
    regrading round that `scope` names are treated as blind. Raise `DataError` for an unknown name or an empty result.
    """
    if scope.is_unrestricted:
        return snapshot
    cached_scopes: dict[Scope, Snapshot] = snapshot.get_or_compute("scoped_snapshots", dict)
    if (scoped := cached_scopes.get(scope)) is None:
        scoped = _filter_snapshot(snapshot, scope)
        cached_scopes.clear()  # each entry holds a copy of the log
        cached_scopes[scope] = scoped
    return scoped


def describe_scope(scope: Scope) -> str:
    if scope.is_unrestricted:
        return tr("All rounds, dates and experts")
    parts = [
        scope.rounds and tr("Rounds: {names}", names=", ".join(scope.rounds)),
        scope.since and tr("From {date}", date=scope.since.isoformat()),
        scope.until and tr("Until {date}", date=scope.until.isoformat()),
        scope.panels and tr("Panels: {names}", names=", ".join(scope.panels)),
        scope.experts and tr("Experts: {names}", names=", ".join(scope.experts)),
    ]
    return "; ".join(part for part in parts if part)


def _filter_snapshot(snapshot: Snapshot, scope: Scope) -> Snapshot:
    if scope.since and scope.until and scope.since > scope.until:
        raise DataError(tr("The first day, {since}, is after the last, {until}.", since=scope.since, until=scope.until))
    log, history = snapshot.vote_log, get_vote_history(snapshot)
    start = _to_timestamp(scope.since, time.min) if scope.since else -np.inf
    end = _to_timestamp(scope.until, time.max) if scope.until else np.inf
    is_selected = (log["time"] >= start) & (log["time"] <= end)
    if (expert_keys := _find_expert_keys(snapshot, scope)) is not None:
        is_selected &= np.isin(log["expert"], list(expert_keys))
    is_selected &= ~np.isin(log["round"], snapshot.practice_round_keys)
    round_keys = _find_round_keys(snapshot, scope.rounds)
    if scope.rounds:
        is_selected &= np.isin(log["round"], round_keys)
    blind_rows = np.flatnonzero(~history.is_revision)
    blind_rows = blind_rows[is_live(log[blind_rows]) & is_selected[blind_rows]]
    mask = np.zeros(len(log), bool)
    mask[blind_rows] = True
    if len(revision_rows := np.flatnonzero(history.is_revision & (history.effective_times <= end))):
        revises_selected = np.isin(history.root_ids[revision_rows], history.root_ids[blind_rows])
        mask[revision_rows] = revises_selected | is_selected[revision_rows]
    if not mask.any():
        raise DataError(tr("No votes lie in this scope. {scope}.", scope=describe_scope(scope)))
    is_named_regrade = np.isin(log["round"], np.intersect1d(round_keys, list_regrading_keys(snapshot)))
    if is_named_regrade[mask].any() and len(blind_rows):
        raise DataError(tr("Regrades are not blind. Choose either blind rounds or regrading rounds."))
    voted_samples = set(np.unique(log["sample"][mask]).tolist())
    rulings = {
        ruling.key: msgspec.json.encode(ruling).decode()
        for ruling in snapshot.list_records(Ruling)
        if ruling.time <= end and ruling.sample in voted_samples
    }
    snapshot = replace(
        snapshot, records={**snapshot.records, Ruling.kind: RecordSet(rulings)}, scoped_experts=expert_keys
    )
    return select_log_rows(snapshot, mask, history._replace(is_revision=history.is_revision & ~is_named_regrade))


def _to_timestamp(day: date, time_of_day: time) -> float:
    """Return the Unix time of `day`, clamped to the years that every platform converts."""
    return datetime.combine(min(max(day, date(1970, 1, 3)), date(2999, 12, 31)), time_of_day).timestamp()


def _find_round_keys(snapshot: Snapshot, names: Iterable[str]) -> list[int]:
    round_names = get_round_names(snapshot)
    # The import turns the number 2 in a column "Session" into the name "Session 2"; accept the number too.
    imported_names = [round_.name for round_ in snapshot.list_records(ImportedRound) if not round_.is_regrading]

    def expand_number(name: str) -> str:
        matches = [full_name for full_name in imported_names if full_name.endswith(f" {name}")]
        is_unambiguous = name.isdecimal() and len(matches) == 1 and not _match_names([name], round_names)
        return matches[0] if is_unambiguous else name

    names = [expand_number(name.strip()) for name in names]
    if unknown_names := _list_unknown_names(names, round_names):
        known_names = ", ".join(list_voted_rounds(snapshot).values()) or tr("none")
        raise DataError(
            tr("There is no round “{name}”. The project has: {names}.", name=unknown_names[0], names=known_names)
        )
    return _match_names(names, round_names)


def _find_expert_keys(snapshot: Snapshot, scope: Scope) -> frozenset[int] | None:
    """Return the keys of the experts that `scope` selects, or None if it has no expert or panel filter."""
    expert_names = {expert.key: expert.name for expert in snapshot.experts}
    panel_names = {expert.key: expert.panel for expert in snapshot.experts if expert.panel}
    if unknown_names := _list_unknown_names(scope.experts, expert_names):
        known_names = ", ".join(expert_names.values()) or tr("none")
        raise DataError(
            tr("There is no expert “{name}”. The project has: {names}.", name=unknown_names[0], names=known_names)
        )
    if unknown_names := _list_unknown_names(scope.panels, panel_names):
        known_names = ", ".join(list_panels(snapshot)) or tr("none")
        raise DataError(
            tr("There is no panel “{name}”. The project has: {names}.", name=unknown_names[0], names=known_names)
        )
    keys = frozenset(expert_names)
    for requested_names, names_by_key in (scope.experts, expert_names), (scope.panels, panel_names):
        if requested_names:
            keys = keys.intersection(_match_names(requested_names, names_by_key))
    return keys if scope.experts or scope.panels else None


def _match_names(names: Iterable[str], names_by_key: Mapping[int, str]) -> list[int]:
    folded_names = {name.strip().casefold() for name in names}
    return [key for key, name in names_by_key.items() if name.casefold() in folded_names]


def _list_unknown_names(names: Iterable[str], names_by_key: Mapping[int, str]) -> list[str]:
    return [name for name in names if not _match_names([name], names_by_key)]
