"""A single decision tree with entropy splits."""

from dataclasses import replace
from functools import partial

import numpy as np

from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.calibration import fit_calibrated
from gradestudio.methods.classifiers.core.preprocessing import fit_robust_scaling
from gradestudio.methods.classifiers.core.scorer import PreprocessedData, SoftmaxPredictor, normalize_weights
from gradestudio.methods.classifiers.trees.arrays import TreeEnsemble
from gradestudio.methods.classifiers.trees.builder import MAX_RANDOM_INTEGER, TreeBuilder
from gradestudio.methods.dataset import TrainingSet


def fit_scorer(data: TrainingSet, context: TaskContext, seed: int, leaf_samples: int, depth: int) -> TreeEnsemble:
    """Fit a tree whose leaves score each grade by log(sample count + 1): Laplace smoothing."""
    builder = TreeBuilder.from_data(data, use_random_thresholds=False, context=context)
    tree_seed = np.random.RandomState(seed).randint(MAX_RANDOM_INTEGER)
    tree = builder.build_entropy_tree(normalize_weights(data), leaf_samples, depth, tree_seed)
    return replace(tree, outputs=np.log1p(tree.outputs))


def fit_predictor(
    data: TrainingSet, seed: int, context: TaskContext, leaf_samples: int, depth: int
) -> SoftmaxPredictor:
    learner = partial(fit_scorer, seed=seed, leaf_samples=leaf_samples, depth=depth)
    return fit_calibrated(PreprocessedData.from_data(data, fit_robust_scaling, context), learner, seed, context)
