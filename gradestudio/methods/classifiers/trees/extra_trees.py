"""Geurts, Ernst and Wehenkel's extremely randomised trees."""

from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.trees import random_forest
from gradestudio.methods.dataset import TrainingSet


def fit_predictor(data: TrainingSet, seed: int, context: TaskContext, **settings: int) -> random_forest.ForestPredictor:
    return random_forest.fit_predictor(data, seed, context, use_extra_trees=True, **settings)
