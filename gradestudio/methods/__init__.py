"""Statistical and machine-learning methods that operate on NumPy arrays.

The public names are imported on first access, so importing this package is cheap. Each is listed in the imports for
type checkers, in `__all__` and in `_import_defining_module`.
"""

from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gradestudio.methods.adaptive import next_samples, standing
    from gradestudio.methods.agreement.alpha import kendall_w, krippendorff_alpha
    from gradestudio.methods.agreement.coefficients import (
        cohen_kappa,
        fleiss_kappa,
        fleiss_kappa_by_grade,
        fleiss_z,
        gwet_ac,
        percent_agreement,
    )
    from gradestudio.methods.agreement.icc import icc
    from gradestudio.methods.agreement.result import Coefficient
    from gradestudio.methods.agreement.votes import VoteTable
    from gradestudio.methods.consensus import majority_consensus, rated_consensus
    from gradestudio.methods.dataset import TrainingSet
    from gradestudio.methods.estimators import (
        CleanedEpsilonClassifier,
        EpsilonVotingClassifier,
        GravityNeighboursClassifier,
        MajorityClassifier,
        NearestSpreadClassifier,
        PaperEpsilonClassifier,
        PotentialsClassifier,
        SupportSetClassifier,
    )
    from gradestudio.methods.folds import make_folds
    from gradestudio.methods.general_estimators import (
        AutoClassifier,
        BoostingClassifier,
        DiscriminantClassifier,
        ExtraTreesClassifier,
        ForestClassifier,
        LogisticClassifier,
        NetworkClassifier,
        OneVersusOneClassifier,
        SupportVectorClassifier,
        TreeClassifier,
    )
    from gradestudio.methods.intervals import wilson_interval
    from gradestudio.methods.learned import learned_consensus
    from gradestudio.methods.learned_features import learned_consensus_with_features
    from gradestudio.methods.metrics import confusion_matrix, matrix_metrics, point_metrics
    from gradestudio.methods.pooled import pooled_consensus
    from gradestudio.methods.projection import distribution_by_grade, principal_components
    from gradestudio.methods.score_estimators import (
        KernelRidgeClassifier,
        KernelRidgeRegressor,
        OrdinalClassifier,
        PlsClassifier,
        PlsRegressor,
    )
    from gradestudio.methods.selection.estimators import (
        BackwardSelector,
        ExactSelector,
        ForwardSelector,
        RandomSearchSelector,
        RankingSelector,
    )
    from gradestudio.methods.sensory.analysis import analyze_sensory_profile
    from gradestudio.methods.validation import cross_validate

__all__ = [
    "AutoClassifier",
    "BackwardSelector",
    "BoostingClassifier",
    "CleanedEpsilonClassifier",
    "Coefficient",
    "DiscriminantClassifier",
    "EpsilonVotingClassifier",
    "ExactSelector",
    "ExtraTreesClassifier",
    "ForestClassifier",
    "ForwardSelector",
    "GravityNeighboursClassifier",
    "KernelRidgeClassifier",
    "KernelRidgeRegressor",
    "LogisticClassifier",
    "MajorityClassifier",
    "NearestSpreadClassifier",
    "NetworkClassifier",
    "OneVersusOneClassifier",
    "OrdinalClassifier",
    "PaperEpsilonClassifier",
    "PlsClassifier",
    "PlsRegressor",
    "PotentialsClassifier",
    "RandomSearchSelector",
    "RankingSelector",
    "SupportSetClassifier",
    "SupportVectorClassifier",
    "TrainingSet",
    "TreeClassifier",
    "VoteTable",
    "analyze_sensory_profile",
    "cohen_kappa",
    "confusion_matrix",
    "cross_validate",
    "distribution_by_grade",
    "fleiss_kappa",
    "fleiss_kappa_by_grade",
    "fleiss_z",
    "gwet_ac",
    "icc",
    "kendall_w",
    "krippendorff_alpha",
    "learned_consensus",
    "learned_consensus_with_features",
    "majority_consensus",
    "make_folds",
    "matrix_metrics",
    "next_samples",
    "percent_agreement",
    "point_metrics",
    "pooled_consensus",
    "principal_components",
    "rated_consensus",
    "standing",
    "wilson_interval",
]


def _import_defining_module(name: str) -> ModuleType:
    module: ModuleType
    match name:
        case "next_samples" | "standing":
            import gradestudio.methods.adaptive as module
        case "kendall_w" | "krippendorff_alpha":
            import gradestudio.methods.agreement.alpha as module
        case "cohen_kappa" | "fleiss_kappa" | "fleiss_kappa_by_grade" | "fleiss_z" | "gwet_ac" | "percent_agreement":
            import gradestudio.methods.agreement.coefficients as module
        case "icc":
            import gradestudio.methods.agreement.icc as module
        case "Coefficient":
            import gradestudio.methods.agreement.result as module
        case "VoteTable":
            import gradestudio.methods.agreement.votes as module
        case "majority_consensus" | "rated_consensus":
            import gradestudio.methods.consensus as module
        case "TrainingSet":
            import gradestudio.methods.dataset as module
        case (
            "CleanedEpsilonClassifier"
            | "EpsilonVotingClassifier"
            | "GravityNeighboursClassifier"
            | "MajorityClassifier"
            | "NearestSpreadClassifier"
            | "PaperEpsilonClassifier"
            | "PotentialsClassifier"
            | "SupportSetClassifier"
        ):
            import gradestudio.methods.estimators as module
        case "make_folds":
            import gradestudio.methods.folds as module
        case (
            "AutoClassifier"
            | "BoostingClassifier"
            | "DiscriminantClassifier"
            | "ExtraTreesClassifier"
            | "ForestClassifier"
            | "LogisticClassifier"
            | "NetworkClassifier"
            | "OneVersusOneClassifier"
            | "SupportVectorClassifier"
            | "TreeClassifier"
        ):
            import gradestudio.methods.general_estimators as module
        case "wilson_interval":
            import gradestudio.methods.intervals as module
        case "learned_consensus":
            import gradestudio.methods.learned as module
        case "learned_consensus_with_features":
            import gradestudio.methods.learned_features as module
        case "confusion_matrix" | "matrix_metrics" | "point_metrics":
            import gradestudio.methods.metrics as module
        case "pooled_consensus":
            import gradestudio.methods.pooled as module
        case "distribution_by_grade" | "principal_components":
            import gradestudio.methods.projection as module
        case "BackwardSelector" | "ExactSelector" | "ForwardSelector" | "RandomSearchSelector" | "RankingSelector":
            import gradestudio.methods.selection.estimators as module
        case "analyze_sensory_profile":
            import gradestudio.methods.sensory.analysis as module
        case "KernelRidgeClassifier" | "KernelRidgeRegressor" | "OrdinalClassifier" | "PlsClassifier" | "PlsRegressor":
            import gradestudio.methods.score_estimators as module
        case "cross_validate":
            import gradestudio.methods.validation as module
        case _:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return module


if not TYPE_CHECKING:  # Hidden from type checkers, which would otherwise accept any name.

    def __getattr__(name: str) -> object:
        return getattr(_import_defining_module(name), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
