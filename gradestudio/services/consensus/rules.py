"""Consensus rules: applicability to a scale, the adopted rule, dispatch, and display text."""

from functools import partial

import numpy as np

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.consensus import Consensus, majority_consensus, rated_consensus
from gradestudio.methods.learned import learned_consensus
from gradestudio.methods.pooled import pooled_consensus
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.consensus import AdoptedRule, ConsensusRule
from gradestudio.project.storage.vote_log import LiveVotes
from gradestudio.services.identifiers.stored import list_learnable_features

_RULES = (
    ConsensusRule("rated"),
    ConsensusRule("rated", whole_panel=True),
    ConsensusRule("majority"),
    ConsensusRule("learned"),
    ConsensusRule("learned", use_features=True),
    ConsensusRule("median"),
    ConsensusRule("mean"),
)


def list_applicable_rules(snapshot: Snapshot, attribute: Attribute) -> list[ConsensusRule]:
    """Return the distinct rules that are applicable to `attribute`."""
    applicable_rules = (rule for rule in _RULES if not explain_inapplicable_rule(snapshot, attribute, rule))
    return list(dict.fromkeys(resolve_rule(attribute, rule) for rule in applicable_rules))


def get_adopted_rule(snapshot: Snapshot, attribute: Attribute) -> ConsensusRule:
    """Return the rule in effect for `attribute`.

    A merged scale without its own rule inherits its source's. A rule that is no longer
    applicable falls back to its bare method, and then to the default.
    """
    record = snapshot.find_record(AdoptedRule, attribute.key) or snapshot.find_record(
        AdoptedRule, attribute.merges or 0
    )
    rule = ConsensusRule(record.method, record.whole_panel) if record else ConsensusRule()
    candidates = (rule, ConsensusRule(rule.method), ConsensusRule())
    rule = next(candidate for candidate in candidates if not explain_inapplicable_rule(snapshot, attribute, candidate))
    return resolve_rule(attribute, rule)


def explain_inapplicable_rule(snapshot: Snapshot, attribute: Attribute, rule: ConsensusRule) -> str:
    """Return why `rule` is not applicable to `attribute`, or "" if it is."""
    if rule.method in ("median", "mean") and not (attribute.ordered or attribute.scores):
        return tr("The grades of “{name}” have no order, so they have no median or mean.", name=attribute.name)
    if attribute.is_intensity and rule.method in ("majority", "learned"):
        return tr("“{name}” is an intensity, so it has only a mean or a median.", name=attribute.name)
    if rule.whole_panel and resolve_rule(attribute, rule).method != "rated":
        return tr("Only the rated consensus of grades can count the whole panel.")
    if rule.use_features and rule.method != "learned":
        return tr("Only the learned consensus can use features.")
    if rule.use_features and not list_learnable_features(snapshot):
        return tr("There are no features to learn from. Import a table of measurements.")
    return ""


def apply_rule(
    snapshot: Snapshot, attribute: Attribute, rule: ConsensusRule, context: TaskContext = DEFAULT_CONTEXT
) -> Consensus:
    """Return the consensus of the votes under `rule`, without rulings; cached per snapshot."""
    if reason := explain_inapplicable_rule(snapshot, attribute, rule):
        raise DataError(reason)

    def compute_consensus() -> Consensus:
        return _compute_consensus(snapshot, attribute, rule, snapshot.get_votes(attribute).select_countable(), context)

    return snapshot.get_or_compute(("vote_consensus", attribute, rule), compute_consensus)


def compute_consensus_of_votes(
    snapshot: Snapshot, attribute: Attribute, votes: LiveVotes, context: TaskContext
) -> Consensus:
    """Return the consensus of only `votes`, under the adopted rule."""
    return _compute_consensus(snapshot, attribute, get_adopted_rule(snapshot, attribute), votes, context)


def _compute_consensus(
    snapshot: Snapshot, attribute: Attribute, rule: ConsensusRule, votes: LiveVotes, context: TaskContext
) -> Consensus:
    method = resolve_rule(attribute, rule).method
    vote_arrays = votes.samples, votes.experts, votes.grades
    sizes = snapshot.sample_count, len(attribute.grades)
    ratings = [expert.rating for expert in snapshot.experts]
    if method == "rated":
        if (keys := snapshot.scoped_experts) is not None:  # an expert outside the scope is not absent
            ratings = [expert.rating if expert.key in keys else 0.0 for expert in snapshot.experts]
        return rated_consensus(*vote_arrays, ratings, *sizes, rule.whole_panel)
    if method == "majority":
        return majority_consensus(*vote_arrays, *sizes)
    if method == "learned" and rule.use_features:
        return _compute_consensus_with_features(snapshot, attribute, votes, context)
    if method == "learned":
        return learned_consensus(*vote_arrays, *sizes, attribute.ordered, work=context)
    if attribute.scores:
        scores = votes.samples, votes.experts, votes.values
        return pooled_consensus(*scores, ratings, *sizes, method, attribute.to_grade_indices)
    return pooled_consensus(*vote_arrays, ratings, *sizes, method)


def describe_tie_rule(attribute: Attribute) -> str:
    if attribute.ordered:
        return tr("A tie goes to the worst of the tied grades.")
    return tr("A tie goes to the tied grade that is listed last on the scale.")


def format_rule_title(rule: ConsensusRule) -> str:
    return _get_rule_texts(rule)[0]


def format_rule_summary(rule: ConsensusRule) -> str:
    return _get_rule_texts(rule)[1]


def resolve_rule(attribute: Attribute, rule: ConsensusRule) -> ConsensusRule:
    """Return `rule`, except that "rated" on a score scale becomes the scale's pooling method."""
    return ConsensusRule(attribute.scores.pooling) if attribute.scores and rule.method == "rated" else rule


def _compute_consensus_with_features(
    snapshot: Snapshot, attribute: Attribute, votes: LiveVotes, context: TaskContext
) -> Consensus:
    from gradestudio.methods.learned_features import learned_consensus_with_features

    encoded_features = [snapshot.encode_column(column) for column in list_learnable_features(snapshot)]
    task = partial(
        learned_consensus_with_features,
        votes.samples,
        votes.experts,
        votes.grades,
        np.array([values for values, _ in encoded_features]).T,
        len(attribute.grades),
        attribute.ordered,
        tuple(len(levels) for _, levels in encoded_features),
    )
    return context.run_task(task)


def _get_rule_texts(rule: ConsensusRule) -> tuple[str, str]:
    """Return the title and the summary of `rule`."""
    if rule.whole_panel:
        return tr("Rated, whole panel"), tr("As rated, but absent experts lower the confidence.")
    if rule.use_features:
        return (tr("Learned, with features"), tr("As learned, and the votes on samples with similar features help."))
    return {
        "rated": (tr("Rated"), tr("Each vote weighs as much as its expert's rating.")),
        "majority": (tr("Majority"), tr("All votes weigh the same, whatever the ratings.")),
        "learned": (
            tr("Learned"),
            tr(
                "Learns from the votes how each expert errs, and needs no ratings. "
                "Its confidence runs high where experts err alike."
            ),
        ),
        "median": (tr("Median"), tr("The middle vote, weighted by the ratings.")),
        "mean": (tr("Mean"), tr("The average vote, weighted by the ratings.")),
    }[rule.method]
