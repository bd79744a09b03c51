"""The records of the user's settings and results in the Thresholds tab."""

import msgspec

from gradestudio.methods.classifiers.registry.settings import EpsilonOverride
from gradestudio.project.records.core import Record
from gradestudio.project.records.training import LabelSource, TrainingConfig


class TuningConfig(Record, frozen=True, kw_only=True):
    """One attribute's tuning settings. The tab recomputes its results from them."""

    kind = "tuning"
    is_data = False

    attribute: int
    model: str = "epsilon"
    label_source: LabelSource | None = msgspec.field(name="truth", default=None)
    thresholds: str | None = None
    """The formula for the initial ε; None means the model's default."""
    tune: bool = False
    overrides: tuple[EpsilonOverride, ...] = msgspec.field(name="by_hand", default=())
    """Manual ε values. They refer to features and grades by key, so they survive renaming and additions."""
    locked_features: tuple[int, ...] = msgspec.field(name="locked", default=())
    """Column keys."""
    change_description: str = msgspec.field(name="step", default="")
    """The description of the change that stored this record.

    If it equals `Snapshot.undo_text`, undo would revert a tuning edit.
    """


class ThresholdRun(Record, frozen=True, kw_only=True):
    """The ε values or the two stages that the tab last displayed. An attribute has at most one of each."""

    kind = "threshold run"
    is_data = False

    config: TrainingConfig
    revision: int
    time: float
    result_digest: str
    """The digest of a JSON blob with the values."""
