"""The metadata of a trained model, including its validation figures."""

from typing import Any

import msgspec

from gradestudio.methods.classifiers.core.predictor import Predictor
from gradestudio.methods.limits.bins import BinRule
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.methods.score_scale import ScoreScale
from gradestudio.project.records.core import BlockDescription
from gradestudio.project.records.pictures import PictureProcessing
from gradestudio.project.records.sorter_setup import SorterSetup
from gradestudio.services.models.features import ModelFeature


class ValidationFigures(msgspec.Struct, frozen=True, kw_only=True):
    """The results of a model's recipe on samples that it was not trained on. Fractions run from 0 to 1."""

    folds: int
    """1 if there was a single test set, such as the locked lot."""
    accuracy: float
    accuracy_low: float
    accuracy_high: float
    """The accuracy of the most probable grade, before limits, and its 95% interval."""
    baseline_accuracy: float
    """The accuracy of always predicting the most frequent grade."""
    beats_baseline: bool
    recalls: tuple[float | None, ...]
    """For each grade, the fraction of its samples predicted as it; None if it has none."""
    counts: tuple[tuple[int, ...], ...]
    """`counts[actual][assigned]` after limits and minimum confidence. The last column counts withheld samples."""
    outcome_counts: tuple[tuple[int, ...], ...] = ()
    """`outcome_counts[actual][outcome]`, for the outcomes of `mix_shift.encode_outcomes`. Empty without limits."""
    notes: tuple[str, ...] = ()
    """How the folds were built."""
    rmse: float | None = None
    interval_coverage: float | None = None
    """For a model of scores, its RMSE and the fraction of the scores inside their 95% intervals."""

    def is_valid(self, n_grades: int) -> bool:
        return (
            len(self.recalls) == len(self.counts) == n_grades
            and all(len(row) == n_grades + 1 and 0 <= min(row) <= max(row) < 2**31 for row in self.counts)
            and any(map(any, self.counts))
            and len(self.outcome_counts) in (0, n_grades)
            and all(len(row) == 2 * n_grades and min(row) >= 0 for row in self.outcome_counts)
            and (not self.outcome_counts or list(map(sum, self.outcome_counts)) == list(map(sum, self.counts)))
        )


class SlopeBiasFigures(msgspec.Struct, frozen=True, kw_only=True):
    """The correction that carried a model to another instrument: corrected = slope * value + bias."""

    slope: float
    bias: float
    standard_count: int
    uncorrected_rmse: float
    standard_error: float
    """The residual standard deviation of the standards after the correction."""


class ModelCard(msgspec.Struct, frozen=True, kw_only=True):
    """The metadata of a model: its attribute, grades, features and training settings."""

    written_by: str
    attribute: str
    grades: tuple[str, ...]
    ordered: bool
    features: tuple[ModelFeature, ...]
    model: str
    settings: dict[str, Any]
    seed: int
    truth: str
    samples: int
    weighted: bool = True
    model_weights: dict[str, float] = msgspec.field(name="chosen", default={})
    """The weight of each model name in an `auto` blend."""
    limits: tuple[BinLimit, ...] = ()
    """The limits that `bins` satisfy. Their grades are indices into `grades`."""
    bins: tuple[BinRule, ...] = ()
    """The acceptance rules that enforce `limits`."""
    mix: tuple[float, ...] = ()
    """The incoming fraction of each grade at which `limits` were verified."""
    min_confidence: float = msgspec.field(name="least_confidence", default=0.0)
    """A sample whose largest probability is below this is withheld."""
    validation: ValidationFigures | None = None
    """None in a model of format 1, and if the samples were too few to cross-validate."""
    checks_domain: bool = True
    """False if the user chose to grade samples outside the applicability domain."""
    sorter_setups: tuple[SorterSetup, ...] = ()
    """The sorter settings that the model's project had when the model was saved."""
    blocks: tuple[BlockDescription, ...] = ()
    """The spectra and embeddings that `features` refer to."""
    preprocessing: tuple[str, ...] = ()
    """The preprocessing steps of spectra that the user set."""
    picture_processing: PictureProcessing = PictureProcessing()
    """How the training pictures were masked and split, so that new ones are treated alike."""
    score_boundaries: tuple[float, ...] = ()
    """For a score attribute, the ascending decision boundaries between the grades."""
    high_is_best: bool = True
    correction: SlopeBiasFigures | None = None

    def with_score_scale(self, scale: ScoreScale) -> ModelCard:
        return msgspec.structs.replace(
            self, score_boundaries=tuple(scale.edges.tolist()), high_is_best=scale.high_is_best
        )

    def is_compatible(self, predictor: Predictor) -> bool:
        n_grades = predictor.n_grades
        limit_grades = [grade for limit in self.limits for grade in (limit.grade, limit.worse or 0)]
        return (
            (len(self.features), len(self.grades)) == (predictor.n_features, n_grades)
            and all(feature.block is None or 0 <= feature.block < len(self.blocks) for feature in self.features)
            and len(self.score_boundaries) in (0, n_grades - 1)
            and len(self.mix) in (0, n_grades)
            and len(self.bins) <= n_grades
            and all(rule.is_valid(n_grades) for rule in self.bins)
            and (self.validation is None or self.validation.is_valid(n_grades))
            and all(0 <= grade < n_grades for grade in limit_grades)
        )
