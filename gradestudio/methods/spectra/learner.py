"""The learner that fits given preprocessing steps before a classifier, so that each fold fits its own."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from gradestudio.core.arrays import Floats
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.predictor import Predictor
from gradestudio.methods.classifiers.registry import RegistryLearner
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.spectra.predictor import PreprocessedPredictor, fit_preprocessed
from gradestudio.methods.spectra.steps import parse_step

_PREPARATORY_STEPS = ("range", "absorbance", "bin")
"""After only these, a classifier that chooses its own preprocessing still does."""


@dataclass(frozen=True)
class PreprocessingLearner:
    steps: tuple[str, ...]
    learner: RegistryLearner

    @property
    def settings(self) -> Mapping[str, object] | None:
        return self.learner.settings

    def __call__(self, data: TrainingSet, context: TaskContext = DEFAULT_CONTEXT) -> Predictor:
        return fit_preprocessed(self.steps, self._fit_classifier, data, context)

    def _fit_classifier(self, data: TrainingSet, context: TaskContext) -> Predictor:
        is_final = any(parse_step(step).name not in _PREPARATORY_STEPS for step in self.steps)
        marked_data = replace(data, is_preprocessed=is_final)
        vars(marked_data)["feature_ranks"] = data.feature_ranks
        return self.learner(marked_data, context)


def unwrap_preprocessing(predictor: Predictor) -> Predictor:
    """Return the classifier behind any preprocessing of `predictor`."""
    return unwrap_preprocessing(predictor.predictor) if isinstance(predictor, PreprocessedPredictor) else predictor


def apply_preprocessing(predictor: Predictor, x: Floats) -> Floats:
    """Return the input of `unwrap_preprocessing(predictor)` for the raw samples `x`."""
    if isinstance(predictor, PreprocessedPredictor):
        return apply_preprocessing(predictor.predictor, predictor.transform_input(x))
    return x
