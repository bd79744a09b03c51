"""The selection of reference samples for practice rounds and qualification tests."""

import numpy as np

from gradestudio.core.arrays import Bools, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.project.records.rounds import Round
from gradestudio.project.rounds import read_portions
from gradestudio.services.rounds.ballot_rules import compute_score_tolerance
from gradestudio.services.rounds.blinding import get_picture_digests

_SCORE_STRATUM_COUNT = 5


def find_disclosed_pictures(project: Project, snapshot: Snapshot, experts: tuple[int, ...]) -> Bools:
    """Return by row whether a practice round shows any of `experts` the sample's picture with its reference."""
    is_disclosed = np.zeros(snapshot.sample_count, bool)
    for round_ in snapshot.list_records(Round):
        if round_.is_practice and round_.pass_mark is None and not set(experts).isdisjoint(round_.experts):
            is_disclosed |= np.isin(snapshot.keys, read_portions(project, round_)["sample"])
    return is_disclosed & np.asarray(get_picture_digests(snapshot, np.arange(snapshot.sample_count)).is_valid())


def order_reference_rows(
    snapshot: Snapshot, attributes: tuple[Attribute, ...], rows: Ints, rng: np.random.Generator
) -> Ints:
    """Return those of `rows` with a reference for all `attributes`, so that each prefix is a stratified sample.

    The strata are the first attribute's grades, or equal intervals of its score range.
    """
    for attribute in attributes:
        rows = rows[snapshot.get_reference_grades(attribute)[rows] >= 0]
        if not len(rows):
            raise DataError(
                tr(
                    "Practice and tests need samples with a reference for {name}. None of these has one.",
                    name=attribute.name,
                )
            )
    rows = rng.permutation(rows)
    strata = snapshot.get_reference_values(attributes[0])[rows]
    if scores := attributes[0].scores:
        strata = np.digitize(strata, np.linspace(scores.low, scores.high, _SCORE_STRATUM_COUNT + 1)[1:-1]).astype(float)
    return rows[np.argsort(count_prior_occurrences(strata.astype(int)), kind="stable")]


def count_prior_occurrences(values: Ints) -> Ints:
    """Return for each of `values` the number of equal values that precede it."""
    order = np.argsort(values, kind="stable")
    counts = np.empty(len(values), int)
    counts[order] = np.arange(len(values)) - np.searchsorted(values[order], values[order])
    return counts


def check_test_difficulty(
    snapshot: Snapshot, attributes: tuple[Attribute, ...], rows: Ints, pass_mark: float, tolerance: float
) -> None:
    """Raise `DataError` if one constant answer to all `rows` reaches `pass_mark` for an attribute."""
    for attribute in attributes:
        references = np.sort(snapshot.get_reference_values(attribute)[rows])
        width = 2 * compute_score_tolerance(attribute.scores, tolerance) if attribute.scores else 0
        match_counts = np.searchsorted(references, references + width, "right") - np.arange(len(rows))
        if match_counts.max() / len(rows) >= pass_mark:
            raise DataError(
                tr(
                    "The same answer to every sample would pass this test of {name}. "
                    "Choose samples whose references differ more, or raise the pass mark.",
                    name=attribute.name,
                )
            )
