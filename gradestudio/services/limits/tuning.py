"""Tunes a cross-validated run to the sorting requirements, and applies the result to its model."""

from dataclasses import dataclass, replace
from functools import cached_property

import msgspec
import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_measurement
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.limits.bins import WITHHELD, BinRule
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.methods.limits.tuning import OutOfFoldPredictions, SortingOutcome, TunedBin, tune_bins
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.requirements import SortingRequirements
from gradestudio.project.records.training import TrainingConfig
from gradestudio.services.limits import text
from gradestudio.services.limits.requirements import resolve_incoming_mix, resolve_limits, resolve_prices
from gradestudio.services.models.model import Model
from gradestudio.services.training.evaluation import Evaluation, check_evaluation_groups


@dataclass(frozen=True, eq=False)
class LimitTuning:
    """Bin rules and withholding criteria, tuned on the first repeat of a run."""

    grades: tuple[str, ...]
    keys: Ints
    predictions: OutOfFoldPredictions
    limits: tuple[BinLimit, ...]
    tuned_bins: list[TunedBin]
    prices: Floats | None
    min_confidence: float

    @property
    def bin_rules(self) -> tuple[BinRule, ...]:
        return tuple(tuned_bin.rule for tuned_bin in self.tuned_bins if tuned_bin.cutoff_index is not None)

    @cached_property
    def outcome(self) -> SortingOutcome:
        return self.predictions.compute_outcome(self.bin_rules)

    @property
    def shortfall_messages(self) -> list[str]:
        """One explanation for each bin whose limits are not proven."""
        return [
            text.format_shortfall(tuned_bin, self.grades, self.predictions)
            for tuned_bin in self.tuned_bins
            if tuned_bin.limits and tuned_bin.cutoff_index is None
        ]

    def format_headline(self) -> str:
        """Return a one-sentence conclusion: the first shortfall, or the best limited bin's yield."""
        if messages := self.shortfall_messages:
            return messages[0]
        if not self.limits:
            return tr("Add a limit, or drag the cutoff to see what purity costs in yield.")
        grade = min(limit.grade for limit in self.limits)
        return text.format_yield(self.grades[grade], self.outcome.yields[grade])

    def format_findings(self) -> list[str]:
        """Return one line per limit, one per proven bin, and a final line with the coverage."""
        lines = []
        for tuned_bin in self.tuned_bins:
            for limit in tuned_bin.limits:
                description = text.format_limit(limit, self.grades, self.predictions.ordered)
                lines.append(f"{description}. {text.format_proof_status(tuned_bin, limit)}")
            if tuned_bin.cutoff_index is not None:
                grade = tuned_bin.rule.grade
                lines.append(text.format_yield(self.grades[grade], self.outcome.yields[grade]))
        return [*lines, text.format_coverage(self.outcome)]

    def format_summary(self, outcome: SortingOutcome) -> str:
        sentences = [text.format_coverage(outcome)]
        if self.predictions.mix is not None:
            sentences.append(tr("Counts are scaled to the incoming mix."))
        if self.prices is not None:
            revenue = format_measurement(self.compute_mean_revenue(outcome), 4)
            sentences.append(tr("A sample earns {value} on average.", value=revenue))
        return " ".join(sentences)

    def find_cutoff_index(self, grade: int) -> int:
        """Return the selected cutoff index of `grade`, or else the one nearest to its current yield."""
        tuned_bin, accepted_weight = self.get_tuned_bin(grade), self.outcome.counts[:, grade].sum()
        if tuned_bin.cutoff_index is not None or not len(tuned_bin.curve.accepted_weight):
            return tuned_bin.cutoff_index or 0
        return int(np.abs(tuned_bin.curve.accepted_weight - accepted_weight).argmin())

    def get_tuned_bin(self, grade: int) -> TunedBin:
        return next(tuned_bin for tuned_bin in self.tuned_bins if tuned_bin.rule.grade == grade)

    def preview_outcome(self, grade: int, cutoff_index: int) -> SortingOutcome:
        """Return the outcome with the cutoff of `grade` at `cutoff_index` and the other bins unchanged."""
        other_rules = [rule for rule in self.bin_rules if rule.grade != grade]
        rules = [*other_rules, self.get_tuned_bin(grade).build_rule(cutoff_index)]
        return self.predictions.compute_outcome(sorted(rules, key=lambda rule: rule.grade))

    def get_cell_keys(self, outcome: SortingOutcome, actual: int, assigned: int) -> Ints:
        return self.keys[np.flatnonzero((self.predictions.actual == actual) & (outcome.assigned == assigned))]

    def get_withheld_keys(self, outcome: SortingOutcome) -> Ints:
        return self.keys[np.flatnonzero(outcome.assigned == WITHHELD)]

    def compute_mean_revenue(self, outcome: SortingOutcome) -> float:
        """Return the mean price per incoming sample (NaN without prices); withheld samples earn 0."""
        return np.nan if self.prices is None else float(outcome.yields @ self.prices)

    def require_proven_limits(self) -> None:
        if messages := self.shortfall_messages:
            raise DataError(" ".join(messages))

    def apply_to_model(self, model: Model) -> Model:
        self.require_proven_limits()
        mix = self.predictions.weights * self.predictions.grade_counts / len(self.keys)
        card = msgspec.structs.replace(
            model.card,
            limits=self.limits,
            bins=self.bin_rules,
            mix=tuple(mix.tolist()) if self.limits else (),
            min_confidence=self.min_confidence,
        )
        return replace(model, card=card)


def tune_to_requirements(
    snapshot: Snapshot,
    config: TrainingConfig,
    evaluation: Evaluation,
    requirements: SortingRequirements,
    preview_grade: int | None = None,
    context: TaskContext = DEFAULT_CONTEXT,
) -> LimitTuning:
    """Tune the bins of `evaluation` to `requirements`.

    The curve of `preview_grade` is computed even if that grade has no limit.
    """
    attribute, metadata = snapshot.get_record(Attribute, config.attribute), evaluation.metadata
    if metadata.lot:
        raise DataError(tr("Tuning on the locked test lot would use it up. Choose a cross-validated run."))
    if (metadata.grades, metadata.ordered) != (attribute.grade_names, attribute.ordered):
        raise DataError(tr("The scale has changed since this run. Train again to keep the limits."))
    limits = resolve_limits(requirements, attribute)
    if limits and config.settings.get("by_hand"):
        raise DataError(
            tr(
                "A run that was tuned by hand on these samples cannot prove a limit on them. "
                "Train without the values that you set, or remove the limits."
            )
        )
    if limits:
        check_evaluation_groups(snapshot, config, evaluation)
    grade_counts = np.bincount(evaluation.actual, minlength=len(metadata.grades))
    mix = resolve_incoming_mix(requirements, attribute, grade_counts)
    probabilities = evaluation.probabilities[0]
    is_withheld = probabilities.max(axis=1) < requirements.min_confidence
    predicted = np.where(is_withheld, WITHHELD, evaluation.predicted[0])
    predictions = OutOfFoldPredictions(
        probabilities, predicted, evaluation.actual, evaluation.units, metadata.ordered, mix
    )
    prices = resolve_prices(requirements, attribute, grade_counts)
    tuned_bins = tune_bins(predictions, limits, prices, preview_grade)
    return LimitTuning(
        metadata.grades, evaluation.keys, predictions, limits, tuned_bins, prices, requirements.min_confidence
    )
