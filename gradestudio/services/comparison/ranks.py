"""Ranks of the compared configurations across several attributes."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.arrays import Floats
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.significance import (
    PAIRWISE_METRICS,
    SIGNIFICANCE_LEVEL,
    MetricName,
    compute_friedman_p_value,
    compute_ranks,
)
from gradestudio.project import Project, Snapshot
from gradestudio.project.records.training import ComparisonConfig, TrainingRun
from gradestudio.services.comparison.leaderboard import find_leaderboard_runs
from gradestudio.services.comparison.metrics import compute_ranking_metrics
from gradestudio.services.comparison.plan import compute_config_key
from gradestudio.services.comparison.text import format_p_value
from gradestudio.services.training import runs


@dataclass(frozen=True, eq=False)
class RankTable:
    """Metric values and ranks of the configurations, ordered by mean rank."""

    headline: str
    detail: str
    attributes: list[str]
    names: list[str]
    values: Floats
    """Shape (n_attributes, n_configs), as is `ranks`."""
    ranks: Floats


def build_rank_table(
    project: Project,
    snapshot: Snapshot,
    comparison_config: ComparisonConfig,
    metric: MetricName,
    context: TaskContext = DEFAULT_CONTEXT,
) -> RankTable:
    """Rank the configurations that have a current run for every compared attribute."""
    runs_by_attribute: dict[str, dict[bytes, TrainingRun]] = {}
    for attribute in snapshot.attributes:
        attribute_runs = find_leaderboard_runs(snapshot, comparison_config, attribute)
        if len(attribute_runs) > 1 and not runs.is_stale(snapshot, attribute_runs[0]):
            runs_by_attribute[attribute.name] = {compute_config_key(run.config): run for run in attribute_runs}
    first_runs: dict[bytes, TrainingRun] = next(iter(runs_by_attribute.values()), {})
    shared_keys = [key for key in first_runs if all(key in runs_by_key for runs_by_key in runs_by_attribute.values())]
    if len(runs_by_attribute) < 2 or len(shared_keys) < 2:
        raise DataError(tr("Ranks need two attributes compared alike. Tick “For all attributes” and compare."))
    values = np.empty((len(runs_by_attribute), len(shared_keys)))
    for row, runs_by_key in enumerate(runs_by_attribute.values()):
        context.report_progress(row / len(runs_by_attribute))
        for column, key in enumerate(shared_keys):
            evaluation = runs.load_evaluation(project, runs_by_key[key], probabilities=False)
            values[row, column] = compute_ranking_metrics(evaluation)[metric].value
    is_baseline = np.array([first_runs[key].config.model == runs.BASELINE_MODEL for key in shared_keys])
    # The baseline can maximize a pairwise metric without separating any grades, so it ranks last.
    ranks = compute_ranks(np.where(is_baseline & (metric in PAIRWISE_METRICS), np.nan, values))
    order = np.argsort(ranks.mean(axis=0), kind="stable")
    configs = [first_runs[shared_keys[index]].config for index in order]
    values, ranks = values[:, order], ranks[:, order]
    names = [runs.format_config_title(config) for config in configs]
    headline = trn(
        "“{model}” has the best mean rank, {rank}, over {n} attribute.",
        "“{model}” has the best mean rank, {rank}, over {n} attributes.",
        len(runs_by_attribute),
        model=names[0],
        rank=numerals.format_fixed(ranks[:, 0].mean(), 1),
    )
    # Exclude the baseline: it always ranks last, which would make any ranking significant.
    model_indices = [index for index, config in enumerate(configs) if config.model != runs.BASELINE_MODEL]
    sentences = [tr("Each attribute is scored against the grades that the models learned.")]
    if len(model_indices) > 1:
        sentences.insert(0, _format_friedman_result(compute_friedman_p_value(compute_ranks(values[:, model_indices]))))
    if omitted_count := len(snapshot.attributes) - len(runs_by_attribute):
        sentences.append(
            trn("{n} attribute is not compared yet.", "{n} attributes are not compared yet.", omitted_count)
        )
    return RankTable(headline, " ".join(sentences), list(runs_by_attribute), names, values, ranks)


def _format_friedman_result(p_value: float) -> str:
    if p_value < SIGNIFICANCE_LEVEL:
        return tr(
            "The classifiers keep their order more than chance would (Friedman's test, {p}), if "
            "the attributes are unrelated.",
            p=format_p_value(p_value),
        )
    return tr("We cannot tell the classifiers apart by their ranks (Friedman's test, {p}).", p=format_p_value(p_value))
