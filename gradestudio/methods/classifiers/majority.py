"""The baseline classifier, which always predicts the most frequent grade."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.predictor import Predictor
from gradestudio.methods.dataset import TrainingSet


@dataclass(frozen=True, eq=False)
class MajorityPredictor(Predictor):
    kind = "majority"

    @property
    def required_feature_count(self) -> int:
        return 0

    def predict_block(self, x: Floats, context: TaskContext) -> Floats:
        return np.tile(self.grade_counts / self.grade_counts.sum(), (len(x), 1))


def fit_predictor(data: TrainingSet, seed: int, context: TaskContext) -> MajorityPredictor:
    return MajorityPredictor(data.n_features, data.grade_counts)
