"""The input columns of score models: preprocessed spectra, with each feature block scaled as a whole."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.methods.classifiers.core.preprocessing import Preprocessor, fit_standard_scaling
from gradestudio.methods.classifiers.core.serialization import Serializable, require_indices, require_valid
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.spectra.predictor import SpectralTransform, fit_transform

type Steps = tuple[str, ...]

_CLIP_LIMIT = 20.0
_MIN_CHANNELS_FOR_SNV = 5
_MIN_CHANNELS_FOR_DERIVATIVES = 20
_MIN_CHANNELS_FOR_WIDE_WINDOWS = 300
_MAX_HALF_WINDOW = 50


@dataclass(frozen=True, eq=False)
class FeatureEncoder(Serializable):
    """Maps raw features to finite columns.

    The channels of a block share one scale factor: standardizing each would amplify those that hold only noise. Each
    block gets the total variance of all other features together.
    """

    kind = "feature-encoder"

    transform: SpectralTransform | None
    preprocessor: Preprocessor

    @classmethod
    def fit(cls, data: TrainingSet, steps: Steps) -> tuple[Self, Floats]:
        """Return the encoder that applies `steps` to each spectrum, and the columns of `data`."""
        transform = fit_transform(steps, data) if steps else None
        data = transform.transform_data(data) if transform else data
        preprocessor = _fit_preprocessor(data)
        return cls(transform, preprocessor), preprocessor.transform_clipped(data.x, _CLIP_LIMIT)

    @property
    def steps(self) -> Steps:
        return self.transform.pipelines[0].steps if self.transform else ()

    def encode_features(self, x: Floats) -> Floats:
        return self.preprocessor.transform_clipped(self.transform.transform(x) if self.transform else x, _CLIP_LIMIT)

    def require_feature_count(self, n_features: int) -> None:
        require_valid("transform", self.transform is None or self.transform.n_features == n_features)
        require_indices("preprocessor.sources", self.preprocessor.sources, n_features)

    def validate(self) -> None:
        transform = self.transform
        require_valid(
            "transform", transform is None or (isinstance(transform, SpectralTransform) and transform.pipelines)
        )
        require_valid("preprocessor", isinstance(self.preprocessor, Preprocessor))


def list_preprocessing_candidates(data: TrainingSet) -> list[Steps]:
    """Return the step sequences to try on the spectra of `data`. The first is empty."""
    channel_counts = [len(block.features) for block in data.blocks if block.kind == "spectrum"]
    return list_step_sequences(0 if data.is_preprocessed else min(channel_counts, default=0))


def list_step_sequences(channel_count: int) -> list[Steps]:
    """Return the usual scatter and baseline corrections that fit a spectrum of `channel_count` channels."""
    sequences: list[Steps] = [()]
    if channel_count >= _MIN_CHANNELS_FOR_SNV:
        sequences.append(("snv",))
    if channel_count >= _MIN_CHANNELS_FOR_DERIVATIVES:
        first, second = "savgol:11:2:1", "savgol:15:2:2"
        sequences += [("emsc:2",), (first,), ("snv", first), (first, "snv"), (second,), (second, "snv")]
    if channel_count >= _MIN_CHANNELS_FOR_WIDE_WINDOWS:  # On a fine axis, short windows differentiate the noise.
        window_length = 2 * min(5 + channel_count // 40, _MAX_HALF_WINDOW) + 1
        first, second = f"savgol:{window_length}:2:1", f"savgol:{window_length}:2:2"
        sequences += [("snv", first), (first, "snv"), (second, "snv")]
    return sequences


def _fit_preprocessor(data: TrainingSet) -> Preprocessor:
    if not data.blocks:
        return Preprocessor.fit(data, fit_standard_scaling)
    other_features = np.setdiff1d(np.arange(data.n_features), np.concatenate([block.features for block in data.blocks]))
    others = Preprocessor.fit(data.with_features(other_features), fit_standard_scaling)
    block_variance = max(1, len(set(others.sources.tolist())))
    sources, means, spans = [], [], []
    for block in data.blocks:
        if len(features := block.features[data.varies[block.features]]):
            values = data.x[:, features]
            is_present = ~np.isnan(values)
            sources.append(features)
            means.append(values.mean(axis=0, where=is_present))
            span = np.sqrt(values.var(axis=0, where=is_present).sum() / block_variance)
            spans.append(np.full(len(features), span or 1.0))
    return Preprocessor(
        np.concatenate([*sources, other_features[others.sources]]),
        np.concatenate([*means, others.medians]),
        np.concatenate([*means, others.origins]),
        np.concatenate([*spans, others.spans]),
        others.codes,
    )
