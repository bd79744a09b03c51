"""Per-feature statistics that need no search, and the costs of searched subsets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.selection.costs import find_pareto_front
from gradestudio.methods.selection.separation import FeatureSeparation
from gradestudio.methods.selection.spectra import Spectrum, summarize_spectrum
from gradestudio.methods.spectra.predictor import fit_transform
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.training import TrainingConfig
from gradestudio.services.blocks import ColumnEntry, group_columns
from gradestudio.services.selection.search import SelectionResult
from gradestudio.services.training.fitting import build_training_data


@dataclass(frozen=True, eq=False)
class FeatureSummary:
    """Separation and status of each feature for one attribute."""

    attribute: Attribute
    column_keys: tuple[int, ...]
    names: tuple[str, ...]
    ratios: Floats
    """Φ of each single scaled feature; NaN if the feature is unusable."""
    status_texts: Mapping[int, str]
    """Maps a feature index to "Perfect", "Empty" or "Constant", translated."""
    spectrum: Spectrum | None
    entries: tuple[ColumnEntry, ...]
    """The features as they are listed, with one entry for each block."""

    def rank_features(self) -> dict[int, str]:
        """Map the index of each usable feature to its name, by descending Φ.

        An embedding is represented by its best dimension alone, under the name of the block.
        """
        embedding_names = {
            index: entry.block.description.name
            for entry in self.entries
            if entry.block and entry.block.description.kind != "spectrum"
            for index in entry.indices
        }
        index_by_name: dict[str, int] = {}
        for index in np.argsort(-self.ratios, kind="stable").tolist():
            if not np.isnan(self.ratios[index]):
                index_by_name.setdefault(embedding_names.get(index, self.names[index]), index)
        return {index: name for name, index in index_by_name.items()}

    def get_default_settings(self, model: str) -> dict[str, object]:
        """Return the default settings of `model` for a search on these features.

        A few spectral channels rely on small differences, which LDA shrinkage would suppress.
        """
        return {"shrinkage": 0.0001} if model == "lda" and self.spectrum else {}


def summarize_features(
    snapshot: Snapshot, config: TrainingConfig, context: TaskContext = DEFAULT_CONTEXT
) -> FeatureSummary:
    training = build_training_data(snapshot, config, include_banned=True)
    data = training.data.trainable()
    if steps := training.get_preprocessing(config):
        data = fit_transform(steps, data).transform_data(data)
    separation = FeatureSeparation.from_training_set(data, context=context)
    status_texts = dict.fromkeys(np.flatnonzero(separation.is_perfect).tolist(), tr("Perfect"))
    for index in np.flatnonzero(~data.varies).tolist():
        status_texts[index] = tr("Empty") if np.isnan(data.x[:, index]).all() else tr("Constant")
    names = tuple(column.name for column in training.columns)
    keys = tuple(column.key for column in training.columns)
    entries = tuple(group_columns(snapshot, training.columns))
    spectrum = summarize_spectrum(data)
    return FeatureSummary(training.attribute, keys, names, separation.ratios, status_texts, spectrum, entries)


class PricedSubsets(NamedTuple):
    """Parallel arrays over all subsets of several searches whose cost is known."""

    search_indices: Ints
    sizes: Ints
    costs: Floats
    accuracy: Floats
    pareto_front: Ints
    """Indices of the subsets that are more accurate than every cheaper one."""

    @property
    def best_value_index(self) -> int:
        """Index of the cheapest subset within one percentage point of the best accuracy."""
        accuracy = self.accuracy[self.pareto_front]
        return int(self.pareto_front[np.argmax(accuracy >= accuracy[-1] - 0.01)])


def collect_priced_subsets(snapshot: Snapshot, results: Sequence[SelectionResult]) -> PricedSubsets:
    costs = np.concatenate([result.compute_costs(snapshot) for result in results])
    has_cost = ~np.isnan(costs)
    search_indices = np.repeat(np.arange(len(results)), [len(result.curve.sizes) for result in results])
    sizes = np.concatenate([result.curve.sizes for result in results])
    accuracy = np.concatenate([result.curve.accuracy[:, 0] for result in results])[has_cost]
    pareto_front = find_pareto_front(costs[has_cost], accuracy)
    return PricedSubsets(search_indices[has_cost], sizes[has_cost], costs[has_cost], accuracy, pareto_front)
