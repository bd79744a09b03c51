"""The metrics by which models and experts are ranked, and the paired test of two evaluations."""

from functools import partial

from gradestudio.core.i18n import tr
from gradestudio.methods.intervals import Estimate
from gradestudio.methods.significance import MetricName, PairedDifference, PairedPredictions, compute_paired_difference
from gradestudio.services.training.evaluation import Evaluation


def get_metric_titles(ordered: bool) -> dict[MetricName, str]:
    return {
        "accuracy": tr("Accuracy"),
        "balanced_accuracy": tr("Balanced accuracy"),
        "kappa": tr("Weighted kappa") if ordered else tr("Kappa"),
        "purity": tr("Pairwise purity"),
        "recall": tr("Pairwise recall"),
    }


def get_metric_description(metric: MetricName) -> str:
    return {
        "accuracy": tr("The share of samples that are predicted correctly."),
        "balanced_accuracy": tr("The mean of the grades' recalls: a rare grade counts as much."),
        "kappa": tr("Agreement beyond chance. On an ordered scale a miss counts by the square of its steps."),
        "purity": tr(
            "Over all pairs of grades, how pure the better or earlier one is (micro average). It is no accuracy: "
            "predicting good grades rarely will raise it."
        ),
        "recall": tr(
            "Over all pairs of grades, how much of the better or earlier one is kept (micro average). It is no "
            "accuracy: predicting good grades freely will raise it."
        ),
    }[metric]


def compute_ranking_metrics(evaluation: Evaluation) -> dict[MetricName, Estimate]:
    metrics = evaluation.matrix.compute_metrics()
    return {
        "accuracy": metrics.accuracy,
        "balanced_accuracy": metrics.balanced_accuracy,
        "kappa": metrics.quadratic_kappa if evaluation.metadata.ordered else metrics.kappa,
        "purity": metrics.pairwise.micro.precision,
        "recall": metrics.pairwise.micro.recall,
    }


def compute_chance_levels(evaluation: Evaluation) -> dict[MetricName, float]:
    """Return the pairwise metrics that the same predictions would get if assigned at random."""
    micro = evaluation.matrix.compute_chance_metrics().pairwise.micro
    return {"purity": micro.precision, "recall": micro.recall}


def compare_evaluations(
    evaluation: Evaluation,
    other: Evaluation,
    metric: MetricName = "accuracy",
    test_count: int = 1,
    candidate_count: int = 1,
) -> PairedDifference:
    """Return the paired difference in `metric` between `evaluation` and `other`.

    Both must have the same samples and ground truth. `test_count` is the Bonferroni factor. If `evaluation` is the best
    of `candidate_count` models, a positive difference is corrected for that selection; a negative one is not, because
    that would favour the model.
    """
    predictions = PairedPredictions(evaluation.actual, evaluation.predicted, other.predicted, evaluation.units)
    metadata = evaluation.metadata
    run_test = partial(compute_paired_difference, predictions, len(metadata.grades), metric, metadata.ordered)
    difference = run_test(test_count)
    return run_test(candidate_count) if difference.value > 0 and candidate_count > test_count else difference
