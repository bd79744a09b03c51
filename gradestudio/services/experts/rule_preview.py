"""Preview of each consensus rule's result, compared with the adopted rule's."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.intervals import Estimate, estimate_proportion
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.consensus import ConsensusRule
from gradestudio.services.consensus.labels import get_consensus
from gradestudio.services.consensus.rules import get_adopted_rule, list_applicable_rules
from gradestudio.services.experts.sample_list import SampleListing, build_sample_listing


class RuleOutcome(NamedTuple):
    change_count: int
    """The number of samples whose grade differs from the current one."""
    tie_count: int
    accuracy: Estimate
    """Accuracy against the reference."""


@dataclass(frozen=True, eq=False)
class RulePreview:
    attribute: Attribute
    rule: ConsensusRule
    adopted_rule: ConsensusRule
    outcomes: dict[ConsensusRule, RuleOutcome | None]
    """One entry per applicable rule. The slow rule with features is None unless it is `rule`."""
    graded_count: int
    max_vote_count: int
    samples: SampleListing
    """Samples with a vote or a grade, lowest confidence first."""
    changed_samples: SampleListing
    previous_grades: Ints
    """The current grade of each sample in `changed_samples`."""
    confidence_counts: Ints
    """Sample counts of shape (grades, 10 confidence bins)."""

    @property
    def downgraded_count(self) -> int:
        """The number of samples that move to a later (worse) grade."""
        return int(((self.previous_grades >= 0) & (self.changed_samples.grades > self.previous_grades)).sum())


def preview_rule(
    snapshot: Snapshot, attribute: Attribute, rule: ConsensusRule | None = None, context: TaskContext = DEFAULT_CONTEXT
) -> RulePreview:
    """Return the preview of `rule`, or of the adopted rule if it is None or not applicable."""
    adopted_rule, applicable_rules = get_adopted_rule(snapshot, attribute), list_applicable_rules(snapshot, attribute)
    rule = rule if rule and rule in applicable_rules else adopted_rule
    current_grades = get_consensus(snapshot, attribute, adopted_rule, context.create_subtask(0, 0.2)).grade
    preview_consensus = get_consensus(snapshot, attribute, rule, context.create_subtask(0.2, 0.7))
    reference = snapshot.get_reference_grades(attribute)

    def evaluate_rule(candidate: ConsensusRule) -> RuleOutcome:
        context.report_progress(0.7)
        result = get_consensus(snapshot, attribute, candidate, context.create_subtask(0.7, 0.7))
        is_comparable = (reference >= 0) & (result.grade >= 0)
        is_correct = (result.grade == reference)[is_comparable]
        accuracy = estimate_proportion(
            int(is_correct.sum()), len(is_correct), tr("No sample has both votes and a reference.")
        )
        return RuleOutcome(int((result.grade != current_grades).sum()), int(result.disputed.sum()), accuracy)

    is_graded = preview_consensus.grade >= 0
    confidence_bins = np.ceil(preview_consensus.confidence[is_graded] * 10 - 1e-9).astype(int).clip(1, 10) - 1
    cells = np.bincount(preview_consensus.grade[is_graded] * 10 + confidence_bins, minlength=len(attribute.grades) * 10)
    rows = np.flatnonzero(is_graded | (preview_consensus.votes > 0))
    rows = rows[np.argsort(np.nan_to_num(preview_consensus.confidence[rows]).round(9), kind="stable")]
    changed_rows = rows[preview_consensus.grade[rows] != current_grades[rows]]
    return RulePreview(
        attribute=attribute,
        rule=rule,
        adopted_rule=adopted_rule,
        outcomes={
            option: evaluate_rule(option) if option == rule or not option.use_features else None
            for option in applicable_rules
        },
        graded_count=int(is_graded.sum()),
        max_vote_count=int(preview_consensus.votes.max(initial=0)),
        samples=build_sample_listing(snapshot, attribute, preview_consensus, rows),
        changed_samples=build_sample_listing(snapshot, attribute, preview_consensus, changed_rows),
        previous_grades=current_grades[changed_rows],
        confidence_counts=cells.reshape(-1, 10),
    )
