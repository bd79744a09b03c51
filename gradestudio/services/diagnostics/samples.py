"""The diagnostics of each sample of a run: predicted against reference, PCA scores, and T² against Q."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.blas import single_threaded_blas
from gradestudio.methods.domain.fitting import fit_block_bound
from gradestudio.methods.domain.spectral import SpectralBound
from gradestudio.methods.domain.violations import WithholdingCause
from gradestudio.methods.regression_metrics import RegressionMetrics
from gradestudio.methods.spectra.pca import PrincipalComponents
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.training import TrainingConfig
from gradestudio.project.storage.cells import Texts
from gradestudio.services.consensus.labels import get_target_labels
from gradestudio.services.diagnostics.spectrum import RunSpectrum
from gradestudio.services.models.assessment import describe_spectrum_cause
from gradestudio.services.models.validation_text import describe_regression_metrics
from gradestudio.services.training.evaluation import Evaluation
from gradestudio.services.training.exclusions import find_excluded_samples

_MAX_PCA_COMPONENTS = 10


@dataclass(frozen=True, eq=False)
class SpectralStatistics:
    """The PCA of the preprocessed spectra, and the applicability domain of the raw ones."""

    pca: PrincipalComponents
    scores: Floats
    """Shape (samples, components)."""
    bound: SpectralBound | None
    """None if there are too few spectra or channels; `statistics` is then NaN."""
    statistics: Floats
    """T² and Q, shape (samples, 2)."""
    causes: Ints
    """The `WithholdingCause` of each spectrum."""

    @property
    def outlier_ratios(self) -> Floats:
        """The larger of T² and Q, relative to its 99% limit."""
        return np.asarray((self.statistics / (self.bound.warning_limits if self.bound else 1)).max(axis=1))


@dataclass(frozen=True, eq=False)
class SampleDiagnostics:
    """The samples of a run and the excluded ones, in the project's order. An absent number is NaN."""

    attribute: Attribute
    keys: Ints
    ids: Texts
    grades: Ints
    """The current grade indices; -1 for none."""
    is_excluded: Bools
    reference: Floats
    predicted: Floats
    """The out-of-fold values of the first repeat."""
    metrics: RegressionMetrics | None
    is_rank: bool
    """Whether the values are the ranks of grades, not scores."""
    notes: tuple[str, ...]
    """How `predicted` was validated, and its caveats."""
    spectral: SpectralStatistics | None

    def list_statuses(self) -> list[str]:
        """Return for each sample whether it is excluded, would be withheld, or exceeds a 99% limit."""
        statuses = np.full(len(self.keys), "", object)
        if spectral := self.spectral:
            statuses[spectral.outlier_ratios > 1] = tr("Above the 99% limit")
            for cause in set(spectral.causes.tolist()) - {WithholdingCause.NONE}:
                statuses[spectral.causes == cause] = describe_spectrum_cause(WithholdingCause(cause))
        statuses[self.is_excluded] = tr("Excluded")
        return list(statuses)

    def rank_outliers(self, by_error: bool) -> Ints:
        """Return the indices of the excluded samples, then of the others by descending error or T² and Q."""
        sizes = np.abs(self.predicted - self.reference)
        if self.spectral and not by_error:
            sizes = np.where(self.spectral.causes, np.inf, self.spectral.outlier_ratios)
        return np.lexsort((-sizes, ~self.is_excluded))

    def describe_fit(self) -> str:
        if not (metrics := self.metrics):
            return tr("This model predicts grades, not values.")
        text = describe_regression_metrics(metrics)
        return f"{text} " + tr("Values are ranks; the best grade has 1.") if self.is_rank else text

    def describe_outliers(self) -> str:
        if not (self.spectral and self.spectral.bound):
            return tr("There are too few spectra or channels for T² and Q.")
        withheld_count = int(np.count_nonzero(self.spectral.causes[~self.is_excluded]))
        high_count = int(np.count_nonzero(self.spectral.outlier_ratios[~self.is_excluded] > 1))
        sentences = [
            trn("{n} spectrum is above a 99% limit.", "{n} spectra are above a 99% limit.", high_count),
            trn("{n} would be withheld as a new sample.", "{n} would be withheld as new samples.", withheld_count),
        ]
        if not (high_count or withheld_count):
            sentences = [tr("All spectra in training are within the 99% limits.")]
        if excluded_count := int(self.is_excluded.sum()):
            sentences.append(trn("{n} sample is excluded.", "{n} samples are excluded.", excluded_count))
        return " ".join(sentences)

    def to_columns(self) -> dict[str, Any]:
        columns = {"id": self.ids, "reference": self.reference, "predicted": self.predicted}
        if spectral := self.spectral:
            columns |= {"t_squared": spectral.statistics[:, 0], "q_residual": spectral.statistics[:, 1]}
            columns |= {f"pc{number}": scores for number, scores in enumerate(spectral.scores.T, 1)}
        return columns | {"excluded": self.is_excluded, "status": self.list_statuses()}


def diagnose_samples(
    snapshot: Snapshot,
    config: TrainingConfig,
    evaluation: Evaluation,
    spectrum: RunSpectrum | None,
    context: TaskContext = DEFAULT_CONTEXT,
) -> SampleDiagnostics:
    """Return the diagnostics of the samples of `evaluation` and `spectrum`, and of the excluded samples."""
    attribute, is_excluded = snapshot.get_record(Attribute, config.attribute), find_excluded_samples(snapshot)
    is_listed = is_excluded | np.isin(snapshot.keys, evaluation.keys)
    if spectrum:
        is_listed |= np.isin(snapshot.keys, spectrum.training.keys)
    rows = np.flatnonzero(is_listed)
    indices = find_keys(evaluation.keys, snapshot.keys[rows])
    values = np.full(len(evaluation.keys), np.nan) if evaluation.values is None else evaluation.values[0, :, 0]
    has_reference = evaluation.scores is not None or evaluation.values is not None
    return SampleDiagnostics(
        attribute=attribute,
        keys=snapshot.keys[rows],
        ids=snapshot.ids.take(rows),
        grades=get_target_labels(snapshot, attribute, config.label_source).grades[rows],
        is_excluded=is_excluded[rows],
        reference=np.where((indices >= 0) & has_reference, evaluation.reference_values[indices], np.nan),
        predicted=np.where(indices >= 0, values[indices], np.nan),
        metrics=evaluation.regression_metrics,
        is_rank=evaluation.scores is None,
        notes=(evaluation.describe_provenance(repeats=False), *evaluation.metadata.notes),
        spectral=_compute_spectral_statistics(spectrum, spectrum.read_rows(snapshot, rows), context)
        if spectrum
        else None,
    )


def _compute_spectral_statistics(spectrum: RunSpectrum, x: Floats, context: TaskContext) -> SpectralStatistics:
    context.raise_if_cancelled()
    bound = fit_block_bound(spectrum.data, spectrum.used_block)
    context.raise_if_cancelled()
    with single_threaded_blas:
        pca = PrincipalComponents.fit(spectrum.columns, _MAX_PCA_COMPONENTS)
        scores = pca.compute_scores(spectrum.pipeline.transform(x))
        if not isinstance(bound, SpectralBound):
            return SpectralStatistics(pca, scores, None, np.full((len(x), 2), np.nan), np.zeros(len(x), np.int8))
        return SpectralStatistics(pca, scores, bound, bound.compute_statistics(x), bound.find_causes(x))
