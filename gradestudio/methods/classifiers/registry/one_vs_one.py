"""Registry entries of one-versus-one: six aggregation rules times three base learners."""

from typing import NamedTuple

from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry import runtime
from gradestudio.methods.classifiers.registry.general import GENERAL_CLASSIFIERS, SCALING_SETTING
from gradestudio.methods.classifiers.registry.settings import LazyText
from gradestudio.methods.classifiers.registry.spec import ClassifierSpec


class AggregationRule(NamedTuple):
    title: str
    """The abbreviation used in the literature. It is not translated."""
    summary: LazyText


AGGREGATION_RULES = {
    "vote": AggregationRule("VOTE", lambda: tr("The grade that wins the most pairs.")),
    "wv": AggregationRule("WV", lambda: tr("The grade with the largest sum of confidences.")),
    "lvpc": AggregationRule("LVPC", lambda: tr("Like WV, but doubt favours the commoner grade.")),
    "nd": AggregationRule("ND", lambda: tr("The grade whose worst defeat is the mildest.")),
    "dcs": AggregationRule("DCS", lambda: tr("WV among the grades of the nearest samples only.")),
    "drcw": AggregationRule("DRCW", lambda: tr("Like WV, but nearer grades count for more.")),
}
BASE_LEARNER_TITLES: dict[str, LazyText] = {
    "tree": lambda: tr("Pairwise trees"),
    "network": lambda: tr("Pairwise networks"),
    "svm": lambda: tr("Pairwise SVMs"),
}


def format_one_vs_one_name(rule: str, base: str) -> str:
    return f"ovo-{rule}-{base}"


def _build_spec(rule: str, base: str) -> ClassifierSpec:
    estimate_fit_seconds = {
        "tree": runtime.estimate_tree_seconds,
        "network": runtime.estimate_mlp_seconds,
        "svm": runtime.estimate_svm_seconds,
    }[base]
    return ClassifierSpec(
        lambda: f"{BASE_LEARNER_TITLES[base]()}, {AGGREGATION_RULES[rule].title}",
        AGGREGATION_RULES[rule].summary,
        (*GENERAL_CLASSIFIERS[base].settings, SCALING_SETTING),
        group="pairs",
        runtime_model=runtime.build_one_vs_one_runtime(estimate_fit_seconds),
        rule=rule,
        base=base,
    )


ONE_VS_ONE_CLASSIFIERS = {
    format_one_vs_one_name(rule, base): _build_spec(rule, base)
    for base in BASE_LEARNER_TITLES
    for rule in AGGREGATION_RULES
}
