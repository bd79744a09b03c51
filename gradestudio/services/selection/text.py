"""The sentences on a feature search that the Features tab and the report share."""

from gradestudio.core import numerals
from gradestudio.core.i18n import tr, trn
from gradestudio.services.formatting import format_interval
from gradestudio.services.selection.search import SelectionResult


def format_subset_headline(result: SelectionResult, size: int) -> str:
    curve, candidate_count = result.curve, result.metadata.candidate_count
    score = curve.get_reported_accuracy(size)
    accuracy_text, full_accuracy_text = map(numerals.format_proportion, (score.value, curve.full_accuracy.value))
    placeholders = {"right": accuracy_text, "full": full_accuracy_text, "total": numerals.format_count(candidate_count)}
    if size != curve.recommended_size:
        return trn(
            "With {n} feature: {right} right, against {full} with all {total}.",
            "With {n} features: {right} right, against {full} with all {total}.",
            size,
            **placeholders,
        )
    if not result.is_complete:
        return trn(
            "The best so far is {n} feature: {right} right, against {full} with all {total}.",
            "The best so far is {n} features: {right} right, against {full} with all {total}.",
            size,
            **placeholders,
        )
    if not curve.is_better_than_majority:
        return tr(
            "This search found nothing clearly better than guessing: {right} right, against {guess} for always "
            "predicting the majority grade.",
            right=accuracy_text,
            guess=numerals.format_proportion(curve.majority_accuracy),
        )
    if size == candidate_count:
        return tr("No feature can be spared: {right} right.", right=accuracy_text)
    if curve.full_accuracy.value > score.high:
        return trn(
            "The best short list has {n} feature: {right} right, but all {total} give {full}.",
            "The best short list has {n} features: {right} right, but all {total} give {full}.",
            size,
            **placeholders,
        )
    return trn(
        "{n} feature is enough: {right} right, against {full} with all {total}.",
        "{n} features are enough: {right} right, against {full} with all {total}.",
        size,
        **placeholders,
    )


def format_subset_detail(result: SelectionResult, size: int) -> str:
    curve = result.curve
    score = curve.get_reported_accuracy(size)
    interval, sample_count = format_interval(score, numerals.format_proportion), numerals.format_count(score.n)
    interval_text = tr("95% interval {interval}, effective n = {size}.", interval=interval, size=sample_count)
    if size != curve.recommended_size:
        caveat = tr("Each fold chose its own subset. A size picked by eye is a little optimistic.")
    elif result.is_complete and not curve.is_better_than_majority:
        caveat = tr("Another classifier may find more in these features.")
    else:
        min_size, max_size = curve.fold_sizes.min(), curve.fold_sizes.max()
        caveat = tr(
            "Each fold chose its own subset and size ({sizes}) without the samples that scored it.",
            sizes=f"{min_size}–{max_size}" if min_size < max_size else max_size,
        )
    return f"{interval_text} {caveat}"
