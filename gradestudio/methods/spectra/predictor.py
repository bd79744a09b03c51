"""Spectral preprocessing of whole feature matrices, and the predictor that applies it before another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.predictor import Predictor, get_model_weights
from gradestudio.methods.classifiers.core.serialization import (
    Serializable,
    require_array,
    require_indices,
    require_valid,
)
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.feature_blocks import FeatureBlock
from gradestudio.methods.score_scale import ScoreScale, ValuePrediction
from gradestudio.methods.spectra.preprocessing import SpectralPipeline, fit_pipeline


@dataclass(frozen=True, eq=False)
class SpectralTransform(Serializable):
    """One pipeline for each spectrum of a feature matrix.

    Every feature keeps its index. A channel that a `range` step drops becomes the constant 0, which no classifier uses.
    """

    kind = "spectral-transform"

    n_features: int
    block_features: tuple[Ints, ...]
    pipelines: tuple[SpectralPipeline, ...]

    def transform(self, x: Floats) -> Floats:
        result = np.array(x, dtype=np.float64)
        for features, pipeline in zip(self.block_features, self.pipelines, strict=True):
            spectra = pipeline.transform(x[:, features])
            if spectra.shape[1] < len(features):
                result[:, features] = 0
            result[:, features[pipeline.output_channels]] = spectra
        return result

    def transform_data(self, data: TrainingSet) -> TrainingSet:
        """Return the preprocessed `data`. Row identity and order still depend on the raw features."""
        spectra = [
            FeatureBlock("spectrum", features[pipeline.output_channels], pipeline.output_positions)
            for features, pipeline in zip(self.block_features, self.pipelines, strict=True)
        ]
        blocks = (*spectra, *(block for block in data.blocks if block.kind != "spectrum"))
        result = replace(data, x=self.transform(data.x), blocks=blocks, is_preprocessed=True)
        vars(result)["feature_ranks"] = data.feature_ranks
        return result

    def validate(self) -> None:
        require_valid("n_features", type(self.n_features) is int)
        require_valid("pipelines", isinstance(self.pipelines, tuple) and isinstance(self.block_features, tuple))
        require_valid("pipelines", len(self.pipelines) == len(self.block_features))
        for features, pipeline in zip(self.block_features, self.pipelines, strict=True):
            require_valid("pipelines", isinstance(pipeline, SpectralPipeline))
            require_array("block_features", features, np.int64, len(pipeline.positions))
            require_indices("block_features", features, self.n_features)


def fit_transform(steps: Sequence[str], data: TrainingSet) -> SpectralTransform:
    """Fit `steps` to each spectrum of `data`, or raise `DataError` if it has none."""
    spectra = [block for block in data.blocks if block.kind == "spectrum" and len(block.features)]
    if not spectra:
        raise DataError(tr("Preprocessing needs a spectrum, and the features include none."))
    pipelines = tuple(fit_pipeline(steps, data.x[:, block.features], block.positions) for block in spectra)
    return SpectralTransform(data.n_features, tuple(block.features for block in spectra), pipelines)


@dataclass(frozen=True, eq=False)
class PreprocessedPredictor(Predictor):
    """A predictor that preprocesses the spectra and passes the result to `predictor`."""

    kind = "preprocessed"

    transform: SpectralTransform
    predictor: Predictor
    features: Ints | None = None
    """The preprocessed features that `predictor` takes; None means all."""

    @property
    def model_weights(self) -> dict[str, float]:
        return get_model_weights(self.predictor)

    def transform_input(self, x: Floats) -> Floats:
        """Return the input of `predictor` for the raw samples `x`."""
        x = self.transform.transform(x)
        return x if self.features is None else x[:, self.features]

    def predict_block(self, x: Floats, context: TaskContext) -> Floats:
        return self.predictor.predict_probabilities(self.transform_input(x), context)

    def predict_values(self, x: Floats, context: TaskContext = DEFAULT_CONTEXT) -> ValuePrediction | None:
        return self.predictor.predict_values(self.transform_input(self._validate_input(x)), context)

    def with_score_scale(self, scale: ScoreScale) -> Predictor | None:
        predictor = self.predictor.with_score_scale(scale)
        return predictor and replace(self, grade_counts=predictor.grade_counts, predictor=predictor)

    def validate(self) -> None:
        super().validate()
        require_valid("transform", isinstance(self.transform, SpectralTransform))
        require_valid("transform", self.transform.n_features == self.n_features)
        require_valid("predictor", isinstance(self.predictor, Predictor) and self.predictor.n_grades == self.n_grades)
        if self.features is None:
            require_valid("predictor", self.predictor.n_features == self.n_features)
        else:
            require_array("features", self.features, np.int64, self.predictor.n_features)
            require_indices("features", self.features, self.n_features)


def fit_preprocessed(
    steps: Sequence[str],
    learner: Callable[[TrainingSet, TaskContext], Predictor],
    data: TrainingSet,
    context: TaskContext = DEFAULT_CONTEXT,
) -> PreprocessedPredictor:
    """Fit `steps`, and then `learner` on the preprocessed `data`."""
    data = data.trainable()
    transform = fit_transform(steps, data)
    predictor = learner(transform.transform_data(data), context)
    return PreprocessedPredictor(data.n_features, predictor.grade_counts, transform, predictor)
