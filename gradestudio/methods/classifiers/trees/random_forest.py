"""Breiman's random forest and extremely randomised trees, stored and evaluated as arrays."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.preprocessing import MAX_MAGNITUDE, PreprocessingPredictor, fit_robust_scaling
from gradestudio.methods.classifiers.core.scorer import PreprocessedData
from gradestudio.methods.classifiers.core.serialization import require_valid
from gradestudio.methods.classifiers.core.single_sample import transform_rows
from gradestudio.methods.classifiers.trees.arrays import TreeEnsemble
from gradestudio.methods.classifiers.trees.builder import MAX_RANDOM_INTEGER, TreeBuilder
from gradestudio.methods.dataset import TrainingSet


@dataclass(frozen=True, eq=False)
class ForestPredictor(PreprocessingPredictor):
    kind = "forest"

    trees: TreeEnsemble
    """Each leaf holds the probabilities of the grades that had training samples."""

    def predict_block(self, x: Floats, context: TaskContext) -> Floats:
        sums = self.trees.compute_scores(transform_rows(self.preprocessor, x, MAX_MAGNITUDE))
        sums /= len(self.trees.roots)
        if len(self.precedence) == self.n_grades:
            return sums
        probabilities = np.zeros((len(x), self.n_grades))
        probabilities[:, self.grade_counts > 0] = sums
        return probabilities

    def validate(self) -> None:
        super().validate()
        require_leaf_probabilities(self.trees)
        self.trees.require_dimensions(self.preprocessor.n_columns, len(self.precedence))


def require_leaf_probabilities(trees: TreeEnsemble) -> None:
    require_valid("trees", isinstance(trees, TreeEnsemble))
    require_valid("trees.outputs", (trees.outputs >= 0).all() and np.allclose(trees.outputs.sum(axis=1), 1))


def grow_forest(
    data: TrainingSet,
    context: TaskContext,
    seed: int,
    trees: int,
    leaf_samples: int,
    tree_samples: int,
    use_extra_trees: bool,
) -> TreeEnsemble:
    """Grow the same trees as scikit-learn's forests.

    A random-forest tree uses a weighted bootstrap sample. An extra tree uses all samples, unless there are more than
    `tree_samples`.
    """
    builder, n_samples = TreeBuilder.from_data(data, use_extra_trees, context), len(data)
    is_weighted = bool(np.ptp(data.weights))
    sample_weights = np.array(data.weights, np.float64) if is_weighted else np.ones(n_samples)
    cumulative_weights = np.cumsum(data.weights / data.weights.sum())

    def draw_tree_weights(rng: np.random.RandomState, tree_seed: int) -> Floats:
        if use_extra_trees and n_samples <= tree_samples:
            return sample_weights
        rng.seed(tree_seed)
        draw_count = min(n_samples, tree_samples)
        if is_weighted:
            rows = cumulative_weights[:-1].searchsorted(rng.random_sample(draw_count), side="right")
        else:
            rows = rng.randint(0, n_samples, draw_count)
        return np.bincount(rows, minlength=n_samples).astype(np.float64)

    def grow_trees(tree_seeds: list[int], batch_context: TaskContext) -> list[TreeEnsemble]:
        batch_trees, rng = [], np.random.RandomState(0)  # Constructing a generator takes as long as a small tree.
        for index, tree_seed in enumerate(tree_seeds):
            batch_context.report_progress(index / len(tree_seeds))
            weights = draw_tree_weights(rng, tree_seed)
            rng.seed(tree_seed)
            batch_trees.append(builder.build_gini_tree(weights, leaf_samples, rng.randint(MAX_RANDOM_INTEGER)))
        return batch_trees

    seeds = np.random.RandomState(seed).randint(MAX_RANDOM_INTEGER, size=trees)
    seed_batches = np.array_split(seeds, min(context.max_threads, trees))
    tasks = [partial(grow_trees, batch.tolist()) for batch in seed_batches]
    fitted_trees = dict(replace(context, executor=None).run_tasks(tasks))
    return TreeEnsemble.from_ensembles([tree for batch in range(len(seed_batches)) for tree in fitted_trees[batch]])


def fit_predictor(
    data: TrainingSet, seed: int, context: TaskContext, use_extra_trees: bool = False, **settings: int
) -> ForestPredictor:
    # Trees need no scaling, but float32 would merge very close unscaled values.
    prepared = PreprocessedData.from_data(data, fit_robust_scaling, context)
    trees = grow_forest(prepared.data, context, seed, use_extra_trees=use_extra_trees, **settings)
    return ForestPredictor(data.n_features, data.grade_counts, prepared.preprocessor, trees)
