"""The optional outlier check of model format 1. Newer models have a `methods.domain` novelty bound instead."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from gradestudio.core.arrays import Bools, Floats
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.preprocessing import MAX_MAGNITUDE, Preprocessor
from gradestudio.methods.classifiers.core.serialization import Serializable, require_array, require_valid
from gradestudio.methods.classifiers.neighbours.search import NeighbourTree

_BLOCK_ROWS = 4096


@dataclass(frozen=True, eq=False)
class NoveltyDetector(Serializable):
    """Flags a sample that is far from every landmark. Landmarks are a subset of the training rows."""

    kind = "familiar"

    preprocessor: Preprocessor = field(metadata={"stored_name": "preparation"})
    landmarks: Floats
    max_squared_distance: float = field(metadata={"stored_name": "reach"})
    """The outlier threshold, on standardized features."""

    def detect_outliers(self, x: Floats, context: TaskContext = DEFAULT_CONTEXT) -> Bools:
        is_outlier = np.empty(len(x), dtype=bool)
        for start in range(0, len(x), _BLOCK_ROWS):
            context.report_progress(start / len(x))
            block = slice(start, start + _BLOCK_ROWS)
            neighbours = self._tree.find_nearest(self.preprocessor.transform_clipped(x[block]), 1)
            is_outlier[block] = neighbours.distances[:, 0] > self.max_squared_distance
        return is_outlier

    def validate(self) -> None:
        require_valid("preprocessor", isinstance(self.preprocessor, Preprocessor))
        require_valid("max_squared_distance", type(self.max_squared_distance) is float)
        require_array("landmarks", self.landmarks, np.float64, None, self.preprocessor.n_columns)
        require_valid("landmarks", len(self.landmarks) and (np.abs(self.landmarks) <= MAX_MAGNITUDE).all())

    @cached_property
    def _tree(self) -> NeighbourTree:
        return NeighbourTree(self.landmarks)
