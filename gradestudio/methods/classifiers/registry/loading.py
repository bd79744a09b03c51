"""On-demand import of classifier implementations, most of which load Numba, SciPy or scikit-learn."""

from collections.abc import Callable

from gradestudio.methods.classifiers.core.predictor import Predictor


def load_fit_function(name: str) -> Callable[..., Predictor]:
    """Import and return the `fit_predictor(data, seed, context, **settings)` of the classifier `name`."""
    fit_predictor: Callable[..., Predictor]
    match name:
        case "auto":
            from gradestudio.methods.classifiers.ensemble.auto import fit_predictor
        case "boosting":
            from gradestudio.methods.classifiers.trees.boosting import fit_predictor
        case "epsilon":
            from gradestudio.methods.classifiers.epsilon.calibrated import fit_predictor
        case "epsilon-cleaned":
            from gradestudio.methods.classifiers.epsilon.cleaned import fit_predictor
        case "epsilon-paper":
            from gradestudio.methods.classifiers.epsilon.published import fit_predictor
        case "epsilon-support":
            from gradestudio.methods.classifiers.epsilon.support_sets import fit_predictor
        case "extra-trees":
            from gradestudio.methods.classifiers.trees.extra_trees import fit_predictor
        case "forest":
            from gradestudio.methods.classifiers.trees.random_forest import fit_predictor
        case "gravity-knn":
            from gradestudio.methods.classifiers.neighbours.gravity_knn import fit_predictor
        case "kernel-ridge":
            from gradestudio.methods.classifiers.regression.fitting import fit_kernel_ridge_predictor as fit_predictor
        case "lda":
            from gradestudio.methods.classifiers.linear.lda import fit_predictor
        case "logistic":
            from gradestudio.methods.classifiers.linear.logistic import fit_predictor
        case "majority":
            from gradestudio.methods.classifiers.majority import fit_predictor
        case "nearest-spread":
            from gradestudio.methods.classifiers.neighbours.nearest_centroid import fit_predictor
        case "network":
            from gradestudio.methods.classifiers.mlp import fit_predictor
        case "ordinal":
            from gradestudio.methods.classifiers.regression.ordinal import fit_predictor
        case "pls":
            from gradestudio.methods.classifiers.regression.fitting import fit_pls_predictor as fit_predictor
        case "potentials":
            from gradestudio.methods.classifiers.kernels.potentials import fit_predictor
        case "svm":
            from gradestudio.methods.classifiers.kernels.svm import fit_predictor
        case "tree":
            from gradestudio.methods.classifiers.trees.decision_tree import fit_predictor
        case _ if name.startswith("ovo-"):
            from gradestudio.methods.classifiers.one_vs_one.classifier import fit_predictor
        case _:
            raise ValueError(f"classifier has no implementation: {name=}")
    return fit_predictor
