"""User-facing text for the validation figures and the domain check of a model."""

from gradestudio.core.i18n import tr
from gradestudio.core.names import join_truncated
from gradestudio.core.numerals import DASH, format_fixed, format_measurement, format_proportion, round_significant
from gradestudio.methods.regression_metrics import RegressionMetrics
from gradestudio.services.models.card import ModelCard, SlopeBiasFigures

_MIN_RECALL = 0.5
_MAX_LISTED_GRADES = 5


def format_accuracy(card: ModelCard) -> str:
    """Return a sentence with the accuracy, its interval and the baseline, or "" if `card` has no figures."""
    if not (figures := card.validation):
        return ""
    text = tr(
        "Validated accuracy is {accuracy} ({low} to {high}); the baseline is {baseline}.",
        accuracy=format_proportion(figures.accuracy),
        low=format_proportion(figures.accuracy_low),
        high=format_proportion(figures.accuracy_high),
        baseline=format_proportion(figures.baseline_accuracy),
    )
    if figures.rmse is None or figures.interval_coverage is None:
        return text
    return f"{text} " + tr(
        "The RMSE is {rmse}, and the 95% intervals cover {coverage}.",
        rmse=format_score_error(figures.rmse),
        coverage=format_proportion(figures.interval_coverage),
    )


def format_score_error(error: float) -> str:
    """Return `error` with three significant digits, or a dash if it is NaN."""
    return format_measurement(round_significant(error, 3)) or DASH


def describe_regression_metrics(metrics: RegressionMetrics) -> str:
    return tr(
        "RMSE {rmse}, bias {bias}, R² {r_squared}, RPD {rpd}. The 95% intervals cover {coverage}.",
        rmse=format_score_error(metrics.rmse),
        bias=format_score_error(metrics.bias),
        r_squared=format_fixed(metrics.r_squared),
        rpd=format_fixed(metrics.rpd, 1),
        coverage=format_proportion(metrics.coverage),
    )


def describe_correction(figures: SlopeBiasFigures) -> str:
    return tr(
        "Corrected for another instrument from {count} standards: slope {slope}, bias {bias}. Their RMSE was "
        "{before}; the standard error is now {after}.",
        count=figures.standard_count,
        slope=format_fixed(figures.slope),
        bias=format_score_error(figures.bias),
        before=format_score_error(figures.uncorrected_rmse),
        after=format_score_error(figures.standard_error),
    )


def list_model_warnings(card: ModelCard) -> list[str]:
    """Return a sentence each if the model does not beat the baseline, misses grades or skips the domain check."""
    warnings = [describe_correction(card.correction)] if card.correction else []
    if figures := card.validation:
        if not figures.beats_baseline:
            grade_counts = [sum(row) for row in figures.counts]
            warnings.append(
                tr(
                    "As far as these samples show, the model is no better than the baseline of always predicting "
                    "“{grade}”.",
                    grade=card.grades[grade_counts.index(max(grade_counts))],
                )
            )
        recalls = zip(figures.recalls, card.grades, strict=True)
        missed = sorted((recall, grade) for recall, grade in recalls if recall is not None and recall < _MIN_RECALL)
        if missed:
            labels = [
                tr("“{grade}” ({share} found)", grade=grade, share=format_proportion(recall, 0))
                for recall, grade in missed
            ]
            grade_list = join_truncated(labels, _MAX_LISTED_GRADES)
            warnings.append(tr("The model misses most samples of {grades}.", grades=grade_list))
    if not card.checks_domain:
        warnings.append(tr("The model was saved to grade even implausible samples."))
    return warnings
