"""A weighted average of regressions, each with its own preprocessing."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.methods.classifiers.core.scorer import Scorer
from gradestudio.methods.classifiers.core.serialization import Serializable, require_array, require_valid
from gradestudio.methods.classifiers.regression.encoding import FeatureEncoder, Steps


@dataclass(frozen=True, eq=False)
class EnsembleMember(Serializable):
    kind = "regression-member"

    name: str
    """The model name in the registry."""
    encoder: FeatureEncoder
    scorer: Scorer

    def validate(self) -> None:
        require_valid("name", isinstance(self.name, str))
        require_valid("encoder", isinstance(self.encoder, FeatureEncoder))
        require_valid("scorer", isinstance(self.scorer, Scorer))


@dataclass(frozen=True, eq=False)
class RegressionEnsemble(Serializable):
    kind = "regression-ensemble"

    members: tuple[EnsembleMember, ...]
    """In descending order of weight."""
    weights: Floats

    @property
    def block_rows(self) -> int:
        return min(
            min(member.scorer.block_rows, max(1, 2**21 // member.encoder.preprocessor.n_columns))
            for member in self.members
        )

    def compute_outputs(self, x: Floats) -> Floats:
        """Return the outputs for the raw features `x`, shape (samples, outputs)."""
        return np.asarray(
            sum(
                weight * member.scorer.compute_scores(member.encoder.encode_features(x))
                for weight, member in zip(self.weights.tolist(), self.members, strict=True)
            )
        )

    def get_model_weights(self) -> dict[str, float]:
        model_weights: dict[str, float] = {}
        for weight, member in zip(self.weights.tolist(), self.members, strict=True):
            key = format_model_key(member.name, member.encoder.steps)
            model_weights[key] = model_weights.get(key, 0.0) + weight
        return model_weights

    def require_dimensions(self, n_features: int, n_outputs: int) -> None:
        for member in self.members:
            member.encoder.require_feature_count(n_features)
            member.scorer.require_dimensions(member.encoder.preprocessor.n_columns, n_outputs)

    def validate(self) -> None:
        require_valid("members", type(self.members) is tuple and self.members)
        require_valid("members", all(isinstance(member, EnsembleMember) for member in self.members))
        require_array("weights", self.weights, np.float64, len(self.members))
        require_valid("weights", ((self.weights > 0) & (self.weights <= 1)).all())


def format_model_key(name: str, steps: Steps) -> str:
    """Return the key of a model in `model_weights`: its name, then any preprocessing as `--preprocess` takes it."""
    return f"{name} {','.join(steps)}".strip()
