"""The spectrum that a run learned from, and the PLS diagnostics on it: error against components, coefficients, VIP."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.numerals import format_measurement
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.blas import single_threaded_blas
from gradestudio.methods.classifiers.linear.pls import PlsFit, cross_validate_pls, fit_pls
from gradestudio.methods.classifiers.registry import get_classifier_spec
from gradestudio.methods.classifiers.registry.regression import MAX_COMPONENTS
from gradestudio.methods.classifiers.regression.problem import RegressionProblem
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.feature_blocks import FeatureBlock
from gradestudio.methods.spectra.preprocessing import SpectralPipeline, fit_pipeline
from gradestudio.methods.spectra.steps import describe_steps
from gradestudio.project import Snapshot
from gradestudio.project.records.core import BlockDescription
from gradestudio.project.records.training import TrainingConfig, TrainingRun
from gradestudio.services.blocks import list_spectra
from gradestudio.services.models.validation_text import format_score_error
from gradestudio.services.training.fitting import TrainingData, build_feature_matrix, build_training_data, train_model

_MAX_SAMPLES = 2000
"""A larger training set is subsampled for PCA and PLS."""
_MIN_SAMPLES = 4
_SELECTING_GROUPS = "recommended", "scores"
"""The groups of the classifiers that select their own preprocessing."""


@dataclass(frozen=True, eq=False)
class RunSpectrum:
    """The first spectrum among a run's features, on the project's current data."""

    training: TrainingData
    description: BlockDescription
    features: Ints
    """The channels, as indices into `training.columns`."""
    data: TrainingSet
    """The raw channels of all training samples."""
    pipeline: SpectralPipeline
    problem: RegressionProblem
    columns: Floats
    """The preprocessed spectra of `problem`."""

    @property
    def used_block(self) -> FeatureBlock:
        """The channels of `data` that `pipeline` keeps."""
        return FeatureBlock("spectrum", self.pipeline.output_channels, self.pipeline.output_positions)

    @property
    def axis_title(self) -> str:
        return self.description.axis_unit or tr("Position")

    def read_rows(self, snapshot: Snapshot, rows: Ints) -> Floats:
        """Return the raw spectra at `rows` of `snapshot`."""
        return build_feature_matrix(snapshot, tuple(self.training.columns[index] for index in self.features), rows)

    def describe_preprocessing(self) -> str:
        return tr("Preprocessing: {steps}.", steps=describe_steps(self.pipeline.steps))

    def describe_pls(self) -> str:
        text = tr(
            "One PLS model of the spectrum alone; the run's own model may average several, or be of another kind."
        )
        return f"{text} {self.describe_preprocessing()}"

    def describe_peak_channel(self, positions: Floats, vip: Floats) -> str:
        position = f"{format_measurement(positions[vip.argmax()], 6)} {self.description.axis_unit}".strip()
        return tr("The most important channel is at {position}. A VIP above 1 is above average.", position=position)


@dataclass(frozen=True, eq=False)
class PlsDiagnostics:
    """PLS on a run's spectrum. Element `i` of an error curve is for `i + 1` components."""

    fit: PlsFit
    positions: Floats
    target_names: tuple[str, ...]
    """The attribute, or for PLS-DA each trained grade."""
    calibration_errors: Floats
    validation_errors: Floats

    @property
    def best_component_count(self) -> int:
        return int(self.validation_errors.argmin()) + 1

    def describe_components(self) -> str:
        return trn(
            "PLS has its lowest cross-validated error, {error}, with {n} component.",
            "PLS has its lowest cross-validated error, {error}, with {n} components.",
            self.best_component_count,
            error=format_score_error(self.validation_errors.min()),
        )

    def build_component_columns(self) -> dict[str, Any]:
        counts = np.arange(1, self.fit.n_components + 1)
        return {"components": counts, "rmsec": self.calibration_errors, "rmsecv": self.validation_errors}

    def build_channel_columns(self, component_count: int) -> dict[str, Any]:
        """Return the position, VIP and coefficients of each preprocessed channel."""
        coefficients = self.fit.compute_coefficients(component_count)[0].T
        names = ["coefficient"] if len(coefficients) == 1 else [f"coefficient {name}" for name in self.target_names]
        columns = {"position": self.positions, "vip": self.fit.compute_vip(component_count)}
        return columns | dict(zip(names, coefficients, strict=True))


def has_spectrum(snapshot: Snapshot, config: TrainingConfig) -> bool:
    keys = {column.key for block in list_spectra(snapshot) for column in block.columns if column.role == "feature"}
    return bool(keys if config.features is None else keys.intersection(config.features))


def load_model_weights(snapshot: Snapshot, run: TrainingRun, context: TaskContext) -> Mapping[str, float]:
    """Return the `model_weights` for `load_run_spectrum`.

    A comparison stores no model, so if `run` selects its own preprocessing, its model is fitted here.
    """
    config = run.config
    selects_preprocessing = get_classifier_spec(config.model).group in _SELECTING_GROUPS
    if run.model or not selects_preprocessing or not has_spectrum(snapshot, config):
        return run.auto_weights
    return train_model(build_training_data(snapshot, config), config, context).card.model_weights


def load_run_spectrum(
    snapshot: Snapshot, config: TrainingConfig, model_weights: Mapping[str, float]
) -> RunSpectrum | None:
    """Return the spectrum of `config`, or None if it has none.

    It is preprocessed by the steps of `config`, and then by those of the heaviest member in `model_weights`.
    """
    if not has_spectrum(snapshot, config):
        return None
    training = build_training_data(snapshot, config)
    blocks = zip(training.blocks, training.data.blocks, strict=True)
    if not (spectra := [(description, block) for description, block in blocks if block.kind == "spectrum"]):
        return None
    description, block = spectra[0]
    data = training.data.with_features(block.features)
    chosen_steps = max(model_weights, key=model_weights.__getitem__, default="").partition(" ")[2]
    steps = [*training.get_preprocessing(config), *filter(None, chosen_steps.split(","))]
    measured_data = data.take(~np.isnan(data.x).all(axis=1))
    if len(measured_data) < _MIN_SAMPLES or not measured_data.varies.any():
        raise DataError(tr("Diagnostics need at least {count} different spectra.", count=_MIN_SAMPLES))
    problem = RegressionProblem.from_data(measured_data, _MAX_SAMPLES, config.seed)
    pipeline = fit_pipeline(steps, problem.data.x, block.positions)
    return RunSpectrum(
        training, description, block.features, data, pipeline, problem, pipeline.transform(problem.data.x)
    )


def diagnose_pls(spectrum: RunSpectrum, context: TaskContext = DEFAULT_CONTEXT) -> PlsDiagnostics:
    """Fit PLS to `spectrum` with each component count, and cross-validate it with the samples' groups unsplit."""
    problem, columns, attribute = spectrum.problem, spectrum.columns, spectrum.training.attribute
    with single_threaded_blas:
        fit = fit_pls(columns, problem.targets, MAX_COMPONENTS, problem.weights)
        if not (count := fit.n_components):
            raise DataError(tr("The preprocessed spectra do not vary with the grades."))
        held_out = cross_validate_pls(columns, problem.targets, count, problem.weights, problem.folds, context)
        errors = problem.compute_errors(np.stack([fit.predict_path(columns, count), held_out]))
    names: tuple[str, ...] = (attribute.name,)
    if problem.targets.shape[1] > 1:
        names = tuple(attribute.grade_names[grade] for grade in np.flatnonzero(problem.data.grade_counts))
    calibration_errors, validation_errors = np.sqrt(errors / len(names))
    return PlsDiagnostics(fit, spectrum.pipeline.output_positions, names, calibration_errors, validation_errors)
