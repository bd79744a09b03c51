"""The labels of a project's samples: the consensus with rulings applied, or the reference."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.consensus import Consensus
from gradestudio.project import Attribute, Expert, Snapshot
from gradestudio.project.records.consensus import ConsensusRule, Ruling
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.training import LabelSource
from gradestudio.project.storage.vote_log import apply_grade_successors
from gradestudio.services.consensus.rules import apply_rule, get_adopted_rule


class TargetLabels(NamedTuple):
    source: LabelSource
    grades: Ints
    """Each row's grade index, or -1 if it has none."""
    confidence: Floats


class ActiveRulings(NamedTuple):
    """At most one ruling per sample, oldest first."""

    records: list[Ruling]
    rows: Ints
    grades: Ints


def get_consensus(
    snapshot: Snapshot, attribute: Attribute, rule: ConsensusRule | None = None, context: TaskContext = DEFAULT_CONTEXT
) -> Consensus:
    """Return the consensus with rulings applied, cached per snapshot.

    `rule` defaults to the adopted rule, which never uses features.
    """
    rule = rule or get_adopted_rule(snapshot, attribute)

    def compute_consensus() -> Consensus:
        vote_consensus = apply_rule(snapshot, attribute, rule, context)
        return _apply_rulings(vote_consensus, find_active_rulings(snapshot, attribute))

    return snapshot.get_or_compute(("consensus", attribute, rule), compute_consensus)


def get_target_labels(snapshot: Snapshot, attribute: Attribute, source: LabelSource | None = None) -> TargetLabels:
    """Return the training labels from `source`.

    `source` defaults to the consensus, or to the reference if there are no votes.
    """
    has_reference = snapshot.find_reference_column(attribute) is not None
    if source is None:
        has_votes = len(snapshot.get_votes(attribute).select_countable()) > 0
        source = "reference" if has_reference and not has_votes else "consensus"
    if source == "consensus":
        consensus = get_consensus(snapshot, attribute)
        return TargetLabels(source, consensus.grade, consensus.confidence)
    if not has_reference:
        raise DataError(tr("“{name}” has no reference grades.", name=attribute.name))
    grades = snapshot.get_reference_grades(attribute)
    return TargetLabels(source, grades, np.where(grades >= 0, 1.0, np.nan))


def compute_pooled_scores(snapshot: Snapshot, attribute: Attribute) -> Floats:
    """Return each sample's pooled score, or the references if `attribute` has no votes."""
    if not len(snapshot.get_votes(attribute).select_countable()):
        return snapshot.get_reference_values(attribute)
    assert attribute.scores, f"attribute {attribute.name!r} has no score scale"
    scores = get_consensus(snapshot, attribute, ConsensusRule(attribute.scores.pooling)).scores
    assert scores is not None, f"pooling={attribute.scores.pooling!r} produced no scores"
    return scores


def find_active_rulings(snapshot: Snapshot, attribute: Attribute) -> ActiveRulings:
    """Return each sample's newest ruling. A merged scale inherits its source's rulings."""
    records = [r for r in snapshot.list_records(Ruling) if r.attribute in (attribute.key, attribute.merges)]
    source_attribute = snapshot.find_record(Attribute, attribute.merges or 0) or attribute
    keys = apply_grade_successors(source_attribute, np.array([ruling.grade for ruling in records], float))
    grade_indices = {key: i for i, grade in enumerate(attribute.grades) for key in (grade.key, *grade.members)}
    grades = np.array([grade_indices.get(int(key), -1) for key in keys], np.intp)
    rows = find_keys(snapshot.keys, np.array([ruling.sample for ruling in records], np.intp))
    newest_by_row = {rows[i]: i for i in np.flatnonzero((rows >= 0) & (grades >= 0)).tolist()}
    active_indices = sorted(newest_by_row.values())
    return ActiveRulings([records[i] for i in active_indices], rows[active_indices], grades[active_indices])


def count_conflicting_votes(snapshot: Snapshot, attribute: Attribute) -> int:
    """Return the number of conflicting votes; for a derived attribute, those of its sources."""
    if attribute.is_derived:
        return sum(count_conflicting_votes(snapshot, source) for source in snapshot.get_source_attributes(attribute))
    return int(snapshot.get_votes(attribute).in_conflict.sum())


def get_expert_index(snapshot: Snapshot, key: int) -> int:
    return snapshot.experts.index(snapshot.get_record(Expert, key))


def _apply_rulings(vote_consensus: Consensus, rulings: ActiveRulings) -> Consensus:
    if not rulings.records:
        return vote_consensus
    result = replace(
        vote_consensus,
        grade=vote_consensus.grade.copy(),
        confidence=vote_consensus.confidence.copy(),
        disputed=vote_consensus.disputed.copy(),
        compute_shares=partial(_compute_ruled_shares, vote_consensus, rulings),
    )
    result.grade[rulings.rows] = rulings.grades
    result.confidence[rulings.rows] = 1
    result.disputed[rulings.rows] = False
    return result


def _compute_ruled_shares(vote_consensus: Consensus, rulings: ActiveRulings) -> Floats:
    shares = vote_consensus.compute_shares()
    shares[rulings.rows] = 0
    shares[rulings.rows, rulings.grades] = 1
    return shares
