"""Classifier metadata that is available without importing the implementation."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry import runtime
from gradestudio.methods.classifiers.registry.settings import LazyText, Setting
from gradestudio.methods.dataset import TrainingSet

GROUP_TITLES: dict[str, LazyText] = {
    "recommended": lambda: tr("Recommended"),
    "grading": lambda: tr("Grading methods"),
    "general": lambda: tr("General methods"),
    "scores": lambda: tr("Score models"),
    "pairs": lambda: tr("One versus one"),
    "baseline": lambda: tr("Baseline"),
}
"""The headings under which the user interface lists the classifiers."""


@dataclass(frozen=True)
class ClassifierSpec:
    """The registry entry of one classifier."""

    title: LazyText
    summary: LazyText
    settings: tuple[Setting, ...] = ()
    group: str = "grading"
    uses_weights: bool = True
    """Whether the classifier uses sample weights."""
    runtime_model: runtime.RuntimeModel = runtime.estimate_preprocessing_seconds
    check_size: Callable[[TrainingSet], None] = lambda data: None
    """Raises `DataError` if the table is too large for the classifier."""
    rule: str = ""
    base: str = ""
    """`rule` and `base` are set only for one-versus-one, and are passed on as settings."""

    def resolve_settings(self, settings: Mapping[str, object]) -> dict[str, object]:
        """Validate `settings` and return them with defaults for the missing ones."""
        if unknown_names := settings.keys() - {setting.name for setting in self.settings}:
            raise DataError(tr("{model} has no setting {name}.", model=self.title(), name=min(unknown_names)))
        return {
            setting.name: setting.validate_value(settings.get(setting.name, setting.default))
            for setting in self.settings
        }

    def estimate_seconds(self, shape: runtime.TableShape, settings: Mapping[str, object] | None = None) -> float:
        """Estimate the single-core time to fit on `shape` and predict one fold."""
        return self.runtime_model(shape, self.resolve_settings(settings or {}))
