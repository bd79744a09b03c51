"""The candidate classifiers of `auto` for a given table shape, and its registry entry."""

from typing import Any, NamedTuple

from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry import regression, runtime
from gradestudio.methods.classifiers.registry.runtime import RuntimeModel, Settings, TableShape
from gradestudio.methods.classifiers.registry.settings import BooleanSetting
from gradestudio.methods.classifiers.registry.spec import ClassifierSpec

TARGET_TEST_SAMPLES = 2000
"""The inner cross-validation stops after the fold that reaches this many test samples."""
MAX_VALIDATION_SAMPLES = 100_000
"""Approximate upper bound on the samples used by the inner cross-validation."""

TABLE_LANDMARKS = 400
"""The kernel landmarks on a table without feature blocks, where the score model only supplements the classifiers."""

_MAX_CANDIDATE_SECONDS = 4.0
_MIN_SAMPLES = 200
_MAX_TREE_SAMPLES = 24_000


class AutoCandidate(NamedTuple):
    """A classifier and settings that `auto` evaluates."""

    name: str
    estimate_seconds: RuntimeModel
    settings: dict[str, Any]
    validation_settings: dict[str, Any] = {}  # noqa: RUF012
    """Cheaper overrides of `settings` for the inner cross-validation."""

    def shrink_shape(self, shape: TableShape) -> TableShape:
        """Return `shape` with the sample count reduced to fit `_MAX_CANDIDATE_SECONDS`.

        The time is estimated, not measured, so results are reproducible.
        """
        while shape.samples > _MIN_SAMPLES and self.estimate_seconds(shape, self.settings) > _MAX_CANDIDATE_SECONDS:
            shape = shape._replace(samples=shape.samples * 4 // 5)
        return shape


def list_candidates(shape: TableShape, has_embedding: bool = False) -> list[AutoCandidate]:
    """Return the candidates for `shape`, slowest first to balance the load across cores."""
    leaf_samples = 1 + min(shape.samples, _MAX_TREE_SAMPLES) // 6000  # Bounds the model's size.
    extra_trees_settings = {"trees": 200, "leaf_samples": leaf_samples, "tree_samples": _MAX_TREE_SAMPLES}
    boosting_settings = {"trees": min(max(shape.samples // 40, 100), 300), "depth": 6, "leaf_samples": 10}
    return [
        AutoCandidate("extra-trees", runtime.estimate_forest_seconds, extra_trees_settings, {"trees": 50}),
        AutoCandidate("boosting", runtime.estimate_boosting_seconds, boosting_settings | {"rate": 0.12}),
        # The support vector machine weighs all columns alike, so an embedding would drown the other features.
        AutoCandidate("kernel-ridge", regression.estimate_kernel_ridge_seconds, {})
        if has_embedding
        else AutoCandidate("svm", runtime.estimate_svm_seconds, {"c": 3.0, "narrowness": 1.0}),
        AutoCandidate("logistic", runtime.estimate_logistic_seconds, {"c": 1.0}),
        *(
            AutoCandidate("lda", runtime.estimate_lda_seconds, {"shrinkage": shrinkage})
            for shrinkage in ((0.3,) if has_embedding else (0.3, 0.01, 0.0001))
        ),
    ]


def _estimate_auto_seconds(shape: TableShape, settings: Settings) -> float:
    seconds = runtime.estimate_preprocessing_seconds(shape, settings)
    landmarks = regression.MAX_LANDMARKS if shape.has_spectrum else TABLE_LANDMARKS
    seconds += regression.estimate_kernel_ridge_seconds(shape, {"landmarks": landmarks})
    seconds += regression.estimate_pls_seconds(shape, settings) if shape.has_spectrum else 0
    for candidate in list_candidates(shape):
        limited_shape = candidate.shrink_shape(shape)
        validation_settings = candidate.settings | candidate.validation_settings
        seconds += runtime.estimate_held_out_seconds(
            candidate.estimate_seconds, limited_shape, validation_settings, TARGET_TEST_SAMPLES, MAX_VALIDATION_SAMPLES
        )
        seconds += candidate.estimate_seconds(limited_shape, candidate.settings)
    return seconds


AUTO_SPEC = ClassifierSpec(
    lambda: tr("Automatic"),
    lambda: tr("Tries several kinds of classifier on your samples, and blends the best."),
    (BooleanSetting("blend", lambda: tr("Blend several classifiers, rather than pick one"), True),),
    group="recommended",
    runtime_model=_estimate_auto_seconds,
)
