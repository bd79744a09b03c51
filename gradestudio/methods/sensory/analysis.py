"""The descriptive analysis of a panel's scores over all attributes, and its result tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.sensory.anova import AnovaEffect, MixedAnova, fit_mixed_anova
from gradestudio.methods.sensory.assessors import (
    AssessorPerformance,
    AssessorStatus,
    MixedAssessorModel,
    classify_assessors,
    compute_assessor_performance,
    fit_mixed_assessor_model,
)
from gradestudio.methods.sensory.cells import ScoreCells, divide_or_nan
from gradestudio.methods.sensory.multivariate import (
    ProfilePca,
    TuckerModel,
    center_columns,
    fit_profile_pca,
    fit_tucker_model,
)
from gradestudio.methods.sensory.tukey import compute_tukey_letters

if TYPE_CHECKING:
    import pandas as pd

type Columns = dict[str, list[Any]]

_MAX_EXPERTS = 1000
_MAX_CELLS = 20_000_000


@dataclass(frozen=True, eq=False)
class AttributeAnalysis:
    name: str
    cells: ScoreCells
    anova: MixedAnova
    margins: Floats
    """The half-width of the 95% interval of each sample's mean."""
    letters: list[str]
    performance: AssessorPerformance
    assessor_model: MixedAssessorModel


@dataclass(frozen=True, eq=False)
class ProfileAnalysis:
    """The analysis of all attributes. Each `build_*_table` returns columns by name, for `pandas.DataFrame`."""

    sample_names: Sequence[str]
    expert_names: Sequence[str]
    attributes: Sequence[AttributeAnalysis]
    statuses: Ints
    """The `AssessorStatus` of each expert (row) on each attribute (column)."""
    is_in_profile: Bools
    """Whether each attribute is part of `pca` and `tucker`."""
    is_standardized: bool
    pca: ProfilePca
    tucker: TuckerModel

    @property
    def attribute_names(self) -> list[str]:
        return [attribute.name for attribute in self.attributes]

    def build_anova_table(self) -> Columns:
        """Return `attribute,effect,df,mean_square,f,p,sum_of_squares`, with Type II sums of squares."""
        names = "sample", "expert", "interaction", "error"
        return _build_effect_table(
            [(item.name, name, getattr(item.anova, name)) for item in self.attributes for name in names]
        )

    def build_assessor_model_table(self) -> Columns:
        """Return the mixed assessor model, with the columns of `build_anova_table`."""
        names = "sample", "scaling", "disagreement"
        return _build_effect_table(
            [(item.name, name, getattr(item.assessor_model, name)) for item in self.attributes for name in names]
        )

    def build_expert_table(self) -> Columns:
        """Return `attribute,expert,f,p,mse,correlation,level,scaling,status,n`."""
        names, status_names = (
            np.array(self.expert_names, object),
            np.array([status.name.lower() for status in AssessorStatus]),
        )
        statistics = "f", "p", "mse", "correlation", "level", "scaling"
        return self._join_tables(
            [
                {"expert": names}
                | {name: getattr(item.performance, name) for name in statistics}
                | {"status": status_names[statuses], "n": item.performance.score_counts}
                for item, statuses in zip(self.attributes, self.statuses.T, strict=True)
            ]
        )

    def build_sample_table(self) -> Columns:
        """Return `attribute,id,mean,low,high,letters,raw_mean,n`. `mean` is the least-squares mean."""
        return self._join_tables(
            [
                {
                    "id": np.array(self.sample_names, object),
                    "mean": item.anova.means,
                    "low": item.anova.means - item.margins,
                    "high": item.anova.means + item.margins,
                    "letters": np.array(item.letters, object),
                    "raw_mean": item.cells.average_cells(item.cells.means, axis=1),
                    "n": item.cells.counts.sum(axis=1).astype(int),
                }
                for item in self.attributes
            ]
        )

    def _join_tables(self, tables: Sequence[dict[str, Any]]) -> Columns:
        """Concatenate one table per attribute, without the rows whose `n` is 0."""
        columns = {"attribute": np.repeat(np.array(self.attribute_names, object), len(tables[0]["n"]))}
        columns |= {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}
        return {name: values[columns["n"] > 0].tolist() for name, values in columns.items()}


def _build_effect_table(rows: Sequence[tuple[str, str, AnovaEffect]]) -> Columns:
    columns: Columns = {"attribute": [row[0] for row in rows], "effect": [row[1] for row in rows]}
    names = "df", "mean_square", "f", "p", "sum_of_squares"
    return columns | {name: [getattr(effect, name) for _, _, effect in rows] for name in names}


def check_design_size(sample_count: int, expert_count: int, attribute_count: int) -> None:
    """Raise `DataError` if the design is too small to analyse, or too large to hold in memory."""
    if sample_count < 2 or expert_count < 2:
        raise DataError(tr("A descriptive analysis needs scores from at least two experts on at least two samples."))
    if expert_count > _MAX_EXPERTS or sample_count * expert_count * attribute_count > _MAX_CELLS:
        message = tr(
            "{samples} samples, {experts} experts and {attributes} attributes are too many for a descriptive "
            "analysis. Narrow the scope.",
            samples=sample_count,
            experts=expert_count,
            attributes=attribute_count,
        )
        raise DataError(message)


def analyze_score_cells(
    sample_names: Sequence[str],
    expert_names: Sequence[str],
    cells_by_attribute: Sequence[tuple[str, ScoreCells]],
    is_in_profile: Bools,
    standardize: bool,
    context: TaskContext = DEFAULT_CONTEXT,
) -> ProfileAnalysis:
    """Analyse each `(attribute name, cells)`. The multivariate models take those where `is_in_profile`."""
    attributes = []
    for index, (name, cells) in enumerate(cells_by_attribute):
        context.report_progress(index / len(cells_by_attribute))
        anova = fit_mixed_anova(cells)
        performance, model = compute_assessor_performance(cells, anova), fit_mixed_assessor_model(cells, anova)
        letters = compute_tukey_letters(anova)
        attributes.append(AttributeAnalysis(name, cells, anova, anova.compute_margins(), letters, performance, model))
    profile = [attributes[index] for index in np.flatnonzero(is_in_profile)]
    means = np.stack([item.anova.means for item in profile], axis=-1)
    scores = np.stack([item.cells.observed_means - item.anova.expert_levels for item in profile], axis=-1)
    if standardize:
        deviations = center_columns(means).std(axis=0, ddof=1)
        means, scores = divide_or_nan(means, deviations), divide_or_nan(scores, deviations)
    statuses = classify_assessors([item.performance for item in attributes])
    pca, tucker = fit_profile_pca(means, scores), fit_tucker_model(scores)
    return ProfileAnalysis(sample_names, expert_names, attributes, statuses, is_in_profile, standardize, pca, tucker)


def analyze_sensory_profile(
    frame: pd.DataFrame, sample: str, expert: str, attributes: Sequence[str], standardize: bool = False
) -> ProfileAnalysis:
    """Analyse a panel's scores after ISO 11132.

    Parameters
    ----------
    frame : pandas.DataFrame
        One row per expert, sample and replicate. NaN is a missing score.
    sample, expert : str
        The columns that name the sample and the expert.
    attributes : sequence of str
        The columns of scores.
    standardize : bool, default=False
        Whether the PCA and the Tucker-1 model scale each attribute's sample means to unit variance.

    Returns
    -------
    ProfileAnalysis

    Raises
    ------
    DataError
        If a column is missing, a row has no sample or expert, or a score is not a finite number.
    """
    if missing_names := [name for name in (sample, expert, *attributes) if name not in frame.columns]:
        raise DataError(tr("The table has no column “{name}”.", name=missing_names[0]))
    (samples, sample_names), (experts, expert_names) = frame[sample].factorize(), frame[expert].factorize()
    if not len(attributes) or (samples < 0).any() or (experts < 0).any():
        raise DataError(tr("Each row needs a sample, an expert and a column of scores."))
    shape = len(sample_names), len(expert_names)
    check_design_size(*shape, len(attributes))
    cells_by_attribute = []
    for name in attributes:
        if (
            frame[name].dtype.kind not in "iuf"
            or np.isinf(scores := frame[name].to_numpy(float, na_value=np.nan)).any()
        ):
            raise DataError(tr("The scores of “{name}” must be finite numbers.", name=name))
        rows = ~np.isnan(scores)
        cells_by_attribute.append((name, ScoreCells.from_scores(samples[rows], experts[rows], scores[rows], shape)))
    names = list(map(str, sample_names)), list(map(str, expert_names))
    return analyze_score_cells(*names, cells_by_attribute, np.ones(len(attributes), bool), standardize)
