"""Planning, closing and deleting rounds. The project's undo skips these operations."""

import time
from dataclasses import dataclass
from itertools import count

import numpy as np
from msgspec.structs import replace

from gradestudio.core import numerals
from gradestudio.core.arrays import Array, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr, trn
from gradestudio.methods.adaptive import DEFAULT_TARGET_CONFIDENCE, MIN_VOTES
from gradestudio.methods.embedding.similarity import select_varied_rows
from gradestudio.methods.serving_design import generate_blind_codes, generate_serving_orders
from gradestudio.project import Attribute, Expert, Project, Snapshot
from gradestudio.project.operations.validation import validate_name
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.rounds import (
    DEFAULT_TOLERANCE,
    DEFAULT_VALIDITY_DAYS,
    PORTION_DTYPE,
    SERVING_DTYPE,
    PortionPurpose,
    Round,
)
from gradestudio.project.rounds import read_portions
from gradestudio.services.rounds.adaptive import assign_servings
from gradestudio.services.rounds.blinding import get_picture_digests, is_example_picture, list_gradable_attributes
from gradestudio.services.rounds.link_files import mark_links_expired
from gradestudio.services.rounds.practice_samples import (
    check_test_difficulty,
    count_prior_occurrences,
    find_disclosed_pictures,
    order_reference_rows,
)
from gradestudio.services.rounds.servings import find_last_trials
from gradestudio.services.training.embeddings import get_embedding_matrix

MAX_SERVINGS = 2_000_000
MAX_TRIALS = 20
MAX_RINSE_SECONDS = 3600
MAX_VALIDITY_DAYS = 3650


@dataclass(frozen=True, eq=False)
class RoundPlan:
    """The parameters from which `plan_round` creates a round."""

    name: str
    samples: Ints
    """Sample keys. `experts` and `attributes` also hold keys."""
    experts: tuple[int, ...]
    attributes: tuple[int, ...]
    max_samples: int | None = None
    """If set, at most this many of `samples` are drawn at random."""
    varied: bool = False
    """Whether the `max_samples` are chosen to cover the range of the pictures, by their embedding."""
    repeats: int = 0
    references: int = 0
    """The number of additional samples with a reference grade to serve as hidden controls."""
    adaptive: bool = False
    target_confidence: float = DEFAULT_TARGET_CONFIDENCE
    seed: int | None = None
    """None uses a random seed, so that the blind codes cannot be reproduced."""
    trials: int = 1
    """How often each sample is served: all samples once, then all again under new codes and in a new order."""
    is_practice: bool = False
    """Whether only samples with references are served. For this and the following fields, see `Round`."""
    pass_mark: float | None = None
    validity_days: int = DEFAULT_VALIDITY_DAYS
    tolerance: float = DEFAULT_TOLERANCE
    rinse_seconds: int = 0
    allows_review: bool = False


def generate_round_name(snapshot: Snapshot, regrading: bool = False) -> str:
    used_names = {round_.name.casefold() for round_ in snapshot.list_records(Round)}
    names = (tr("Regrading {number}", number=n) if regrading else tr("Round {number}", number=n) for n in count(1))
    return next(name for name in names if name.casefold() not in used_names)


def find_ungraded_samples(snapshot: Snapshot, attributes: tuple[int, ...]) -> Ints:
    """Return the keys of the samples that have no vote for at least one of `attributes`."""
    is_ungraded = np.zeros(snapshot.sample_count, bool)
    for attribute in list_gradable_attributes(snapshot, attributes):
        voted_rows = snapshot.get_votes(attribute).select_countable().samples
        is_ungraded |= np.bincount(voted_rows, minlength=snapshot.sample_count) == 0
    return snapshot.keys[is_ungraded]


def plan_round(project: Project, plan: RoundPlan) -> Round:
    _validate_plan(plan)
    rng = np.random.default_rng(plan.seed)
    with project.begin_change(tr("Plan a round"), undoable=False) as change:
        snapshot = change.before
        name = validate_name(plan.name, (round_.name for round_ in snapshot.list_records(Round)))
        attributes = list_gradable_attributes(snapshot, plan.attributes)
        if not (plan.experts and plan.attributes and attributes):
            raise DataError(tr("A round needs at least one expert and one attribute."))
        for expert in plan.experts:
            snapshot.get_record(Expert, expert)
        portions, repeat_pairs = _build_portions(project, snapshot, plan, attributes, rng)
        if len(portions) * len(plan.experts) > MAX_SERVINGS:
            raise DataError(tr("A round holds at most {limit} servings.", limit=numerals.format_count(MAX_SERVINGS)))
        round_ = Round(
            key=change.allocate_key(),
            name=name,
            mode="adaptive" if plan.adaptive else "balanced",
            attributes=tuple(attribute.key for attribute in attributes),
            experts=plan.experts,
            portions=change.add_blob(portions.tobytes()),
            token=rng.bytes(16).hex(),
            time=time.time(),
            target_confidence=plan.target_confidence,
            is_practice=plan.is_practice,
            pass_mark=plan.pass_mark,
            validity_days=plan.validity_days,
            tolerance=plan.tolerance,
            rinse_seconds=plan.rinse_seconds,
            allows_review=plan.allows_review,
        )
        if plan.adaptive:
            servings = assign_servings(project, snapshot, round_, plan.experts, min_votes=MIN_VOTES)
            if not len(servings):
                raise DataError(tr("These experts have nothing to add about these samples."))
        else:
            orders = _generate_trial_orders(portions, len(plan.experts), repeat_pairs, rng)
            servings = _build_balanced_servings(project, snapshot, round_, portions, orders)
        round_ = replace(round_, waves=(change.add_blob(servings.tobytes()),))
        change.put_record(round_)
    return round_


def plan_regrading(project: Project, samples: Ints, attribute: Attribute, reason: str) -> Round:
    """Create a regrading round of `samples`, or return an identical one that has not started."""
    with project.begin_change(tr("Plan a round"), undoable=False) as change:
        snapshot = change.before
        attribute = snapshot.get_record(Attribute, attribute.merges or attribute.key)
        attributes = tuple(term.attribute for term in attribute.terms) or (attribute.key,)
        keys = snapshot.keys[np.isin(snapshot.keys, samples)]
        portions = np.zeros(len(keys), PORTION_DTYPE)
        portions["sample"] = keys
        if not len(portions):
            raise DataError(tr("Select the samples first."))
        for round_ in snapshot.list_records(Round):
            is_candidate = round_.mode == "regrading" and round_.attributes == attributes and not round_.is_closed
            is_unstarted = is_candidate and can_delete_round(snapshot, round_)
            if is_unstarted and np.array_equal(read_portions(project, round_)["sample"], keys):
                return round_
        round_ = Round(
            key=change.allocate_key(),
            name=generate_round_name(snapshot, regrading=True),
            mode="regrading",
            attributes=attributes,
            portions=change.add_blob(portions.tobytes()),
            time=time.time(),
            reason=reason,
        )
        change.put_record(round_)
    return round_


def can_delete_round(snapshot: Snapshot, round_: Round) -> bool:
    return not (round_.has_stations or (snapshot.vote_log["round"] == round_.key).any())


def end_round(project: Project, key: int) -> None:
    """Delete the round with `key` if it has not started; otherwise toggle `is_closed`."""
    with project.begin_change(tr("Change a round"), undoable=False) as change:
        round_ = change.before.get_record(Round, key)
        if can_delete_round(change.before, round_):
            change.remove_record(round_)
        else:
            change.put_record(replace(round_, is_closed=not round_.is_closed))
    if not round_.is_closed:
        mark_links_expired(round_)


def _validate_plan(plan: RoundPlan) -> None:
    if not 1 <= plan.trials <= MAX_TRIALS:
        raise DataError(tr("The number of trials must lie between 1 and {limit}.", limit=MAX_TRIALS))
    if plan.repeats < 0 or plan.references < 0:
        raise DataError(tr("The number of hidden servings cannot be negative."))
    if not 0 <= plan.rinse_seconds <= MAX_RINSE_SECONDS:
        raise DataError(tr("The rinse time must lie between 0 and {limit} seconds.", limit=MAX_RINSE_SECONDS))
    if plan.adaptive and (plan.trials > 1 or plan.is_practice):
        raise DataError(tr("An adaptive round has one trial, and cannot be practice or a test."))
    if plan.pass_mark is not None and not (plan.is_practice and 0 < plan.pass_mark <= 1):
        raise DataError(tr("Only a qualification test has a pass mark, which must lie between 0 and 100%."))
    if not 0 <= plan.tolerance < 0.5:
        raise DataError(tr("The tolerance must be less than half of the score range."))
    if not 1 <= plan.validity_days <= MAX_VALIDITY_DAYS:
        raise DataError(tr("A qualification must last between 1 and {limit} days.", limit=MAX_VALIDITY_DAYS))


def _build_portions(
    project: Project, snapshot: Snapshot, plan: RoundPlan, attributes: tuple[Attribute, ...], rng: np.random.Generator
) -> tuple[Array, Ints]:
    """Return the portions, and an (original, repeat) index pair for each repeated sample."""
    is_blind = ~is_example_picture(get_picture_digests(snapshot, np.arange(snapshot.sample_count)), attributes)
    rows = np.flatnonzero(is_blind & (find_keys(plan.samples, snapshot.keys) >= 0))
    is_disclosed = find_disclosed_pictures(project, snapshot, plan.experts)
    if plan.is_practice and len(rows):
        if plan.pass_mark is not None and not len(rows := rows[~is_disclosed[rows]]):
            raise DataError(tr("These experts have seen all of these pictures in practice. A test needs others."))
        rows = order_reference_rows(snapshot, attributes, rows, rng)[: plan.max_samples]
        if plan.pass_mark is not None:
            check_test_difficulty(snapshot, attributes, rows, plan.pass_mark, plan.tolerance)
    elif plan.varied and plan.max_samples:
        rows = _select_varied_rows(snapshot, rows, plan.max_samples, rng)
    rows = rng.permutation(rows)[: plan.max_samples]
    if not len(rows):
        raise DataError(tr("A round needs at least one sample that is not an example picture."))
    repeats, references = (0, 0) if plan.adaptive else (plan.repeats, 0 if plan.is_practice else plan.references)
    if repeats > len(rows):
        raise DataError(trn("Only {n} sample can be repeated.", "Only {n} samples can be repeated.", len(rows)))
    has_reference = np.max([snapshot.get_reference_grades(attribute) for attribute in attributes], axis=0) >= 0
    has_reference[rows] = False
    reference_rows = np.flatnonzero(has_reference & is_blind & ~is_disclosed)
    if references > len(reference_rows):
        raise DataError(
            trn(
                "Only {n} sample outside the round has a reference grade.",
                "Only {n} samples outside the round have a reference grade.",
                len(reference_rows),
            )
        )
    served_rows = np.concatenate([rows, rows[:repeats], rng.permutation(reference_rows)[:references]])
    served_rows = np.append(served_rows, np.tile(rows, plan.trials - 1))
    portions = np.zeros(len(served_rows), PORTION_DTYPE)
    portions["sample"] = snapshot.keys[served_rows]
    portions["code"] = generate_blind_codes(len(served_rows), rng)
    portions["purpose"] = np.repeat(
        list(PortionPurpose), [len(rows), repeats, references, len(rows) * (plan.trials - 1)]
    )
    return portions, np.column_stack([np.arange(repeats), len(rows) + np.arange(repeats)])


def _select_varied_rows(snapshot: Snapshot, rows: Ints, row_count: int, rng: np.random.Generator) -> Ints:
    if (embeddings := get_embedding_matrix(snapshot)) is None:
        raise DataError(tr("A varied set needs the picture embedding. Embed the pictures first."))
    # Samples without an embedding get their proportional share, at random.
    is_missing = np.isnan(embeddings[rows]).any(axis=1)
    random_rows = rng.permutation(rows[is_missing])[: row_count * int(is_missing.sum()) // max(len(rows), 1)]
    rows = rows[~is_missing]
    return np.concatenate([random_rows, rows[select_varied_rows(embeddings[rows], row_count - len(random_rows), rng)]])


def _generate_trial_orders(portions: Array, expert_count: int, repeat_pairs: Ints, rng: np.random.Generator) -> Ints:
    """Return each expert's portion indices: one Williams design for each trial. The first has the hidden servings."""
    sample_count = int(np.count_nonzero(portions["purpose"] == PortionPurpose.SAMPLE))
    first_count = int(np.count_nonzero(portions["purpose"] != PortionPurpose.TRIAL))
    blocks = [generate_serving_orders(first_count, expert_count, repeat_pairs, rng)]
    for offset in range(first_count, len(portions), sample_count):
        block = offset + generate_serving_orders(sample_count, expert_count, repeat_pairs[:0], rng)
        # Reversing an order prevents two consecutive servings of one sample.
        is_consecutive = portions["sample"][block[:, 0]] == portions["sample"][blocks[-1][:, -1]]
        block[is_consecutive] = block[is_consecutive, ::-1]
        blocks.append(block)
    return np.hstack(blocks)


def _build_balanced_servings(
    project: Project, snapshot: Snapshot, round_: Round, portions: Array, orders: Ints
) -> Array:
    attributes = list_gradable_attributes(snapshot, round_.attributes)
    rows = find_keys(snapshot.keys, portions["sample"])
    servings = np.zeros(orders.shape, SERVING_DTYPE)
    for expert_servings, expert, order in zip(servings, round_.experts, orders, strict=True):
        trials = count_prior_occurrences(rows[order]) + 1
        if not round_.is_practice:
            trials += find_last_trials(project, snapshot, attributes, expert)[rows[order]]
        expert_servings["portion"], expert_servings["expert"], expert_servings["trial"] = order, expert, trials
    return servings.ravel()
