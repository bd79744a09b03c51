"""The fitted form of `auto`: a weighted average of several scorers' probabilities."""

from dataclasses import dataclass, field

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.classifiers.core.scorer import Scorer
from gradestudio.methods.classifiers.core.serialization import require_array, require_indices, require_valid
from gradestudio.methods.classifiers.core.softmax import compute_softmax
from gradestudio.methods.classifiers.trees.arrays import TreeEnsemble
from gradestudio.methods.classifiers.trees.random_forest import require_leaf_probabilities

_PROBABILITY_OFFSET = 0.02  # Keeps the log finite for a grade with no tree votes.


@dataclass(frozen=True, eq=False)
class ForestScorer(Scorer):
    """Adapts a forest to `Scorer`: the scores are logs of the mean leaf probabilities."""

    kind = "leaf-shares"

    trees: TreeEnsemble

    def compute_scores(self, columns: Floats) -> Floats:
        return np.log(self.trees.compute_scores(columns) / len(self.trees.roots) + _PROBABILITY_OFFSET)

    def require_dimensions(self, n_columns: int, n_outputs: int) -> None:
        self.trees.require_dimensions(n_columns, n_outputs)

    def validate(self) -> None:
        require_leaf_probabilities(self.trees)


@dataclass(frozen=True, eq=False)
class ColumnSubsetScorer(Scorer):
    """Passes only the columns at `indices` to `scorer`."""

    kind = "column-subset"

    indices: Ints
    scorer: Scorer

    @property
    def block_rows(self) -> int:
        return self.scorer.block_rows

    def compute_scores(self, columns: Floats) -> Floats:
        return self.scorer.compute_scores(columns.take(self.indices, axis=1))

    def require_dimensions(self, n_columns: int, n_outputs: int) -> None:
        require_indices("indices", self.indices, n_columns)
        self.scorer.require_dimensions(len(self.indices), n_outputs)

    def validate(self) -> None:
        require_array("indices", self.indices, np.int64, None)
        require_valid("scorer", isinstance(self.scorer, Scorer))


@dataclass(frozen=True, eq=False)
class BlendScorer(Scorer):
    """The log of the weighted mean of the members' calibrated probabilities."""

    kind = "blend"

    names: tuple[str, ...]
    """The `model_weights` key of each member. A key can repeat with different settings."""
    members: tuple[Scorer, ...]
    weights: Floats
    inverse_temperatures: Floats = field(metadata={"stored_name": "sharpnesses"})

    @property
    def block_rows(self) -> int:
        return min(member.block_rows for member in self.members)

    def compute_scores(self, columns: Floats) -> Floats:
        probabilities = sum(
            self.weights[index] * compute_softmax(self.inverse_temperatures[index] * member.compute_scores(columns).T)
            for index, member in enumerate(self.members)
        )
        return np.ascontiguousarray(np.log(probabilities + 1e-300).T)

    def get_model_weights(self) -> dict[str, float]:
        model_weights = dict.fromkeys(self.names, 0.0)
        for name, weight in zip(self.names, self.weights.tolist(), strict=True):
            model_weights[name] += weight
        return model_weights

    def require_dimensions(self, n_columns: int, n_outputs: int) -> None:
        for member in self.members:
            member.require_dimensions(n_columns, n_outputs)

    def validate(self) -> None:
        require_valid("names", type(self.names) is tuple and all(isinstance(name, str) for name in self.names))
        require_valid("members", type(self.members) is tuple and 0 < len(self.members) == len(self.names))
        require_valid(
            "members", all(isinstance(member, Scorer) and type(member) is not BlendScorer for member in self.members)
        )
        for name, array in ("weights", self.weights), ("inverse_temperatures", self.inverse_temperatures):
            require_array(name, array, np.float64, len(self.members))
            require_valid(name, ((array > 0) & (array <= 1e6)).all())
