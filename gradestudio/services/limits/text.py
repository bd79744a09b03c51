"""User-facing text for limits, their proof status and their effect on yield."""

from collections.abc import Sequence

from gradestudio.core.arrays import find_unique_values
from gradestudio.core.i18n import tr, trn
from gradestudio.core.numerals import format_exact_percent, format_proportion
from gradestudio.methods.limits.cutoff_curve import estimate_additional_samples
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.methods.limits.tuning import OutOfFoldPredictions, SortingOutcome, TunedBin


def format_nonconforming_grades(worse: int | None, grades: Sequence[str], ordered: bool) -> str:
    """Describe the grades that count against a limit whose `BinLimit.worse` is `worse`."""
    if worse is None:
        return tr("worse grades") if ordered else tr("other grades")
    if ordered and worse < len(grades) - 1:
        return tr("“{grade}” and below", grade=grades[worse])
    return tr("“{grade}”", grade=grades[worse])


def format_limit(limit: BinLimit, grades: Sequence[str], ordered: bool) -> str:
    share, counted = format_exact_percent(limit.share), format_nonconforming_grades(limit.worse, grades, ordered)
    return tr("At most {share} of {counted} in “{grade}”", grade=grades[limit.grade], share=share, counted=counted)


def format_shortfall(tuned_bin: TunedBin, grades: Sequence[str], predictions: OutOfFoldPredictions) -> str:
    shortfall = tuned_bin.curve.shortfall
    assert shortfall, f"the limits of grade {tuned_bin.rule.grade} are proven, so it has no shortfall"
    limit_text = format_limit(tuned_bin.limits[shortfall.limit_index], grades, predictions.ordered)
    additional_count = estimate_additional_samples(shortfall, len(predictions.actual))
    if additional_count is None:
        return tr(
            "{limit}: this classifier cannot meet that, and no number of further samples is likely to prove it. "
            "Loosen the limit, or try another classifier or better features.",
            limit=limit_text,
        )
    message = trn(
        "{limit}: these data cannot prove that with 95% confidence. It needs about {n} more graded sample like these.",
        "{limit}: these data cannot prove that with 95% confidence. It needs about {n} more graded samples like these.",
        additional_count,
        limit=limit_text,
    )
    if 2 * len(find_unique_values(predictions.units)) <= len(predictions.units):
        message += " " + tr("A group counts as one sample, so they must come from new groups.")
    return message


def format_proof_status(tuned_bin: TunedBin, limit: BinLimit) -> str:
    if tuned_bin.cutoff_index is None:
        return tr("Not proven.")
    curve, index = tuned_bin.curve, (tuned_bin.limits.index(limit), tuned_bin.cutoff_index)
    share, bound = format_proportion(curve.shares[index]), format_proportion(curve.upper_bounds[index])
    return tr("Met: {found} found, at most {bound} with 95% confidence.", found=share, bound=bound)


def format_yield(grade: str, yield_share: float) -> str:
    part = format_proportion(yield_share)
    return tr("Within its limits, “{grade}” takes {part} of all that comes in.", grade=grade, part=part)


def format_coverage(outcome: SortingOutcome) -> str:
    accuracy, coverage = format_proportion(outcome.accuracy), format_proportion(outcome.coverage)
    if not outcome.withheld_count:
        return tr("Accuracy is {accuracy}, with none withheld.", accuracy=accuracy)
    return tr(
        "Accuracy is {accuracy} on the {coverage} of samples that get a grade.", accuracy=accuracy, coverage=coverage
    )
