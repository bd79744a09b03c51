"""Validated loading of fitted models from untrusted JSON and arrays: the inverse of `core.serialization`."""

from collections.abc import Mapping

import numpy as np

from gradestudio.core.arrays import Array
from gradestudio.core.errors import ModelError
from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.core.predictor import Predictor
from gradestudio.methods.classifiers.core.serialization import Serializable, make_damaged_model_error, require_valid

_MAX_DEPTH = 16


def deserialize_predictor(description: object, arrays: Mapping[str, Array]) -> Predictor:
    """Invert `serialize_predictor`. Raise `ModelError` for any invalid input."""
    predictor = deserialize_component(description, arrays)
    if not isinstance(predictor, Predictor):
        raise make_damaged_model_error("predictor", f"is a {type(predictor).__name__}")
    return predictor


def deserialize_component(description: object, arrays: Mapping[str, Array], depth: int = 0) -> object:
    """Invert `serialize_component`, validating every component."""
    require_valid("description", depth < _MAX_DEPTH, f"is nested {depth} levels deep")
    if isinstance(description, list):
        return tuple(deserialize_component(item, arrays, depth + 1) for item in description)
    if not isinstance(description, dict):
        return description
    if "kind" not in description:
        name = description.get("array")
        if not isinstance(name, str) or name not in arrays:
            raise make_damaged_model_error("array", "names no array in the file")
        return np.asarray(arrays[name], order="C")
    require_valid("kind", isinstance(description["kind"], str))
    component_class = _load_component_class(description["kind"])
    names = component_class.get_stored_names().values()
    try:
        require_valid("description", description.keys() == {"kind", *names}, f"must have the keys {list(names)}")
        component = component_class(*(deserialize_component(description[name], arrays, depth + 1) for name in names))
        component.validate()
    except ModelError as error:
        error.add_note(f"in {component_class.__name__}")
        raise
    return component


def _load_component_class(kind: str) -> type[Serializable]:
    """Import and return the class with this `kind`. Imports are deferred because most of them load Numba."""
    cls: type[Serializable]
    match kind:
        case "blend":
            from gradestudio.methods.classifiers.ensemble.blend import BlendScorer as cls
        case "column-subset":
            from gradestudio.methods.classifiers.ensemble.blend import ColumnSubsetScorer as cls
        case "domain":
            from gradestudio.methods.domain.applicability import ApplicabilityDomain as cls
        case "ellipsoid":
            from gradestudio.methods.domain.ellipsoid import EllipsoidBound as cls
        case "embedding-bound":
            from gradestudio.methods.domain.embedding import EmbeddingBound as cls
        case "epsilon":
            from gradestudio.methods.classifiers.epsilon.calibrated import CalibratedEpsilonPredictor as cls
        case "epsilon-paper":
            from gradestudio.methods.classifiers.epsilon.published import PublishedEpsilonPredictor as cls
        case "epsilon-support":
            from gradestudio.methods.classifiers.epsilon.support_sets import SupportSetPredictor as cls
        case "familiar":
            from gradestudio.methods.classifiers.neighbours.novelty import NoveltyDetector as cls
        case "feature-encoder":
            from gradestudio.methods.classifiers.regression.encoding import FeatureEncoder as cls
        case "forest":
            from gradestudio.methods.classifiers.trees.random_forest import ForestPredictor as cls
        case "gaussian-kernel":
            from gradestudio.methods.classifiers.regression.ridge import GaussianKernelScorer as cls
        case "gravity-knn":
            from gradestudio.methods.classifiers.neighbours.gravity_knn import GravityKnnPredictor as cls
        case "indicator-regression":
            from gradestudio.methods.classifiers.regression.predictors import IndicatorPredictor as cls
        case "kernel-sums":
            from gradestudio.methods.classifiers.kernels.kernel_sums import PairwiseKernelSums as cls
        case "layers":
            from gradestudio.methods.classifiers.linear.layers import DenseLayers as cls
        case "leaf-shares":
            from gradestudio.methods.classifiers.ensemble.blend import ForestScorer as cls
        case "majority":
            from gradestudio.methods.classifiers.majority import MajorityPredictor as cls
        case "nearest-spread":
            from gradestudio.methods.classifiers.neighbours.nearest_centroid import NearestCentroidPredictor as cls
        case "neighbours":
            from gradestudio.methods.classifiers.neighbours.search import NeighbourSamples as cls
        case "one-versus-one":
            from gradestudio.methods.classifiers.one_vs_one.classifier import OneVsOnePredictor as cls
        case "pair-scorers":
            from gradestudio.methods.classifiers.one_vs_one.base_learners import PairwiseScorer as cls
        case "potentials":
            from gradestudio.methods.classifiers.kernels.potentials import PotentialScorer as cls
        case "preparation":
            from gradestudio.methods.classifiers.core.preprocessing import Preprocessor as cls
        case "preprocessed":
            from gradestudio.methods.spectra.predictor import PreprocessedPredictor as cls
        case "rank-regression":
            from gradestudio.methods.classifiers.regression.predictors import RankPredictor as cls
        case "principal-components":
            from gradestudio.methods.spectra.pca import PrincipalComponents as cls
        case "references":
            from gradestudio.methods.classifiers.epsilon.references import ReferenceIndex as cls
        case "regression-ensemble":
            from gradestudio.methods.classifiers.regression.ensemble import RegressionEnsemble as cls
        case "regression-member":
            from gradestudio.methods.classifiers.regression.ensemble import EnsembleMember as cls
        case "score-blend":
            from gradestudio.methods.classifiers.ensemble.score_blend import ScoreBlendPredictor as cls
        case "score-regression":
            from gradestudio.methods.classifiers.regression.predictors import ScorePredictor as cls
        case "score-scale":
            from gradestudio.methods.score_scale import ScoreScale as cls
        case "scored":
            from gradestudio.methods.classifiers.core.scorer import SoftmaxPredictor as cls
        case "slope-and-bias":
            from gradestudio.methods.slope_bias import CorrectedPredictor as cls
        case "slope-bias-line":
            from gradestudio.methods.slope_bias import SlopeBiasLine as cls
        case "spectral-bound":
            from gradestudio.methods.domain.spectral import SpectralBound as cls
        case "spectral-pipeline":
            from gradestudio.methods.spectra.preprocessing import SpectralPipeline as cls
        case "spectral-transform":
            from gradestudio.methods.spectra.predictor import SpectralTransform as cls
        case "trees":
            from gradestudio.methods.classifiers.trees.arrays import TreeEnsemble as cls
        case "voting-machines":
            from gradestudio.methods.classifiers.kernels.svm import VotingSvmScorer as cls
        case _:
            raise ModelError(
                tr("This version of GradeStudio does not know models of the kind {kind}.", kind=repr(kind[:40]))
            )
    return cls
