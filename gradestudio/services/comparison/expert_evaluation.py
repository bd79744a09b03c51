"""Converts the experts' votes to evaluations, so that experts and models are scored identically."""

from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.training import LabelSource
from gradestudio.project.vote_history import get_blind_votes
from gradestudio.services.consensus.labels import get_consensus
from gradestudio.services.consensus.rules import compute_consensus_of_votes
from gradestudio.services.training.evaluation import Evaluation


class ExpertEvaluation(NamedTuple):
    """The evaluation of one expert, of all votes pooled ("average") or of the consensus."""

    name: str
    kind: Literal["consensus", "average", "expert"]
    evaluation: Evaluation
    """One entry per vote, so a sample can occur more than once."""


def evaluate_experts(
    snapshot: Snapshot,
    attribute: Attribute,
    base_evaluation: Evaluation,
    truth: LabelSource,
    context: TaskContext = DEFAULT_CONTEXT,
) -> list[ExpertEvaluation]:
    """Return an evaluation of each expert on the samples of `base_evaluation`.

    The ground truth is the reference, or the consensus of the other experts. With several experts, the list starts with
    the panel's consensus (only if `truth` is "reference") and all votes pooled.
    """
    votes = get_blind_votes(snapshot, attribute)
    evaluation_indices = find_keys(base_evaluation.keys, snapshot.keys)
    reference, no_grades = snapshot.get_reference_grades(attribute), np.full(snapshot.sample_count, -1)

    def build_evaluation(rows: Ints, predicted: Ints, actual: Ints) -> Evaluation:
        is_valid = (evaluation_indices[rows] >= 0) & (predicted >= 0) & (actual >= 0)
        subset = base_evaluation.select_samples(evaluation_indices[rows[is_valid]], actual[is_valid])
        return replace(subset, predicted=predicted[is_valid][None], values=None)

    results, expert_arrays = [], []
    for index, expert in enumerate(snapshot.experts):
        subtask = context.create_subtask(index / len(snapshot.experts), (index + 1) / len(snapshot.experts))
        subtask.report_progress(0, tr("Scoring the experts"))
        expert_votes = votes.select_rows(votes.experts == index)
        if not len(expert_votes):
            continue
        actual = reference
        if truth == "consensus":
            other_votes = votes.select_rows(votes.experts != index)
            actual = no_grades
            if len(other_votes):
                actual = compute_consensus_of_votes(snapshot, attribute, other_votes, subtask).grade
        expert_arrays.append((expert_votes.samples, expert_votes.grades, actual[expert_votes.samples]))
        results.append(ExpertEvaluation(expert.name, "expert", build_evaluation(*expert_arrays[-1])))
    results = [result for result in results if len(result.evaluation.keys)]
    if len(results) > 1:
        pooled_evaluation = build_evaluation(*map(np.concatenate, zip(*expert_arrays, strict=True)))
        results.insert(0, ExpertEvaluation(tr("Average expert"), "average", pooled_evaluation))
        if truth == "reference":
            consensus_grades = get_consensus(snapshot, attribute).grade
            panel_evaluation = build_evaluation(np.arange(snapshot.sample_count), consensus_grades, reference)
            results.insert(0, ExpertEvaluation(tr("The panel's consensus"), "consensus", panel_evaluation))
    return [result for result in results if len(result.evaluation.keys)]


def align_evaluation(evaluation: Evaluation, other: Evaluation) -> Evaluation:
    """Return `evaluation` restricted to the samples of `other`, with the ground truth of `other`."""
    return evaluation.select_samples(np.searchsorted(evaluation.keys, other.keys), other.actual)
