"""Training, validation and selection configurations, and the stored runs that used them."""

from typing import Any, Literal

import msgspec

from gradestudio.methods.selection.spec import SearchMethod
from gradestudio.project.records.core import Record

LabelSource = Literal["consensus", "reference"]

DEFAULT_SEED = 0


class SelectionConfig(msgspec.Struct, frozen=True, kw_only=True):
    """The configuration of feature selection. Features are identified by column key.

    It stores no selected subset, so that every fold must run its own selection.
    """

    method: SearchMethod = "exact"
    forced: tuple[int, ...] = ()
    banned: tuple[int, ...] = ()
    min_size: int = msgspec.field(name="smallest", default=1)
    max_size: int | None = msgspec.field(name="largest", default=None)
    floating: bool = True
    costs: dict[int, float] | None = None
    size: int | None = None
    """A user-specified subset size; None selects the smallest that scores as well as the best."""


class TrainingConfig(msgspec.Struct, frozen=True, kw_only=True):
    """The target attribute's key, classifier, settings and features with which to train a model."""

    attribute: int
    model: str
    settings: dict[str, Any] = {}
    label_source: LabelSource | None = msgspec.field(name="truth", default=None)
    """None means the consensus, or the reference if the attribute has no votes."""
    features: tuple[int, ...] | None = None
    """Column keys; None means all features."""
    seed: int = DEFAULT_SEED
    weighted: bool = True
    """Whether samples are weighted by consensus confidence, if the classifier supports weights."""
    selection_config: SelectionConfig | None = msgspec.field(name="selecting", default=None)
    preprocessing: tuple[str, ...] | None = None
    """The preprocessing steps of spectra; None means the project's `SpectralPreprocessing`."""


class ValidationConfig(msgspec.Struct, frozen=True, kw_only=True):
    """The configuration of cross-validation or holdout evaluation."""

    folds: int = 5
    repeats: int = 1
    seed: int = DEFAULT_SEED
    lots: int | None = None
    """The key of a grouping column: samples with the same value stay in the same fold."""
    locked: bool = False
    """Whether to test once on the locked holdout lot, training on all other samples, instead of cross-validating."""


class LotSelector(msgspec.Struct, frozen=True):
    """Identifies a lot: the samples whose cell in the column with key `column` equals `value`."""

    column: int
    value: str | float


class HoldoutLock(Record, frozen=True, kw_only=True):
    """Excludes a lot from all training, tuning and selection. A project has at most one."""

    kind = "lock"

    lot: LotSelector
    was_seen: bool = False
    """Whether a run had used the lot's samples before it was locked."""


class HoldoutEvaluation(Record, frozen=True, kw_only=True):
    """One evaluation of a model on a holdout lot. It survives undo and the run's or lock's removal."""

    kind = "look"
    is_data = False

    lot: LotSelector
    model: str
    time: float


class ComparisonConfig(Record, frozen=True, kw_only=True):
    """The comparison that the Compare tab last ran. A project has at most one."""

    kind = "contest"
    is_data = False

    configs: tuple[TrainingConfig, ...] = msgspec.field(name="recipes")
    """The attribute key 0 means any attribute."""
    validation_config: ValidationConfig = msgspec.field(name="folding")
    label_source: LabelSource | None = msgspec.field(name="truth", default=None)


class TrainingRun(Record, frozen=True, kw_only=True):
    """The cross-validation result of a `TrainingConfig` on one revision of the data."""

    kind = "run"
    is_data = False

    config: TrainingConfig = msgspec.field(name="recipe")
    validation_config: ValidationConfig = msgspec.field(name="folding")
    revision: int
    """The run is stale if this differs from `Snapshot.revision`."""
    time: float
    evaluation: str
    """The digest of a blob with each sample's out-of-fold prediction."""
    model: str = ""
    """The blob digest of the model file, or "" if no model was fitted on all samples."""
    auto_weights: dict[str, float] = msgspec.field(default_factory=dict, name="chosen")
    """For an `auto` model, the blend weight of each selected classifier, by name."""


class SelectionRun(Record, frozen=True, kw_only=True):
    """A stored feature selection search, possibly incomplete."""

    kind = "search"
    is_data = False

    config: TrainingConfig = msgspec.field(name="recipe")
    time: float
    result_digest: str = msgspec.field(name="findings")
    """The digest of a blob with the subsets, their scores and the data revision."""
