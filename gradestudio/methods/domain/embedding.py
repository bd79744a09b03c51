"""A novelty bound on picture embeddings, from the cosine distance to the nearest training pictures."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.methods.classifiers.core.serialization import require_array, require_indices, require_valid
from gradestudio.methods.domain.applicability import NoveltyBound
from gradestudio.methods.domain.violations import NO_FEATURE
from gradestudio.methods.embedding.similarity import find_nearest_neighbours, normalize_rows

_MIN_DIMENSIONS = 64
"""With fewer, as after feature selection, a cosine no longer measures the similarity of pictures."""
_NEIGHBOUR_COUNT = 3
_DENSITY_NEIGHBOUR_COUNT = 5
_MIN_LOCAL_DISTANCE = 0.005
_INLIER_FRACTION = 0.99
_SCORE_MARGIN = 1.4
_SMALL_SAMPLE_SIZE = 10
_DISTANCE_MARGIN = 1.2
_SAME_SUBJECT_DISTANCE = 0.1
"""Cropping, mirroring or exposing a picture differently moves it by less, so a closer picture is never novel."""
_OTHER_SUBJECT_DISTANCE = 0.5
"""Unrelated subjects are further apart. This bounds the distance where few samples make the score's bound loose."""


@dataclass(frozen=True, eq=False)
class EmbeddingBound(NoveltyBound):
    """Bounds a picture's distance to its nearest references, absolutely and relative to the density around them.

    The tolerance grows with the square root of the local distance: rotten fruit varies more than fresh fruit. A sample
    with a missing value is accepted.
    """

    kind = "embedding-bound"

    columns: Ints
    references: Array
    """Training embeddings of unit length, as float32."""
    scales: Floats
    """For each reference, the square root of its mean distance to the nearest references of other groups."""
    max_score: float
    max_distance: float

    @classmethod
    def fit(cls, x: Floats, columns: Ints, units: Ints) -> Self | None:
        """Fit to the rows of `x`, or return None if too few have `columns`. Rows of one unit are not neighbours."""
        is_complete = ~np.isnan(x[:, columns]).any(axis=1)
        references, units = normalize_rows(x[is_complete][:, columns]), units[is_complete]
        if len(columns) < _MIN_DIMENSIONS or len(references) <= _DENSITY_NEIGHBOUR_COUNT:
            return None
        if len(units) - np.unique(units, return_counts=True)[1].max() < _DENSITY_NEIGHBOUR_COUNT:
            units = np.arange(len(units))
        neighbours, distances = find_nearest_neighbours(references, references, _DENSITY_NEIGHBOUR_COUNT, units)
        scales = np.sqrt(np.maximum(distances.mean(axis=1), _MIN_LOCAL_DISTANCE))
        bound = cls(x.shape[1], columns, references, scales, np.inf, np.inf)
        mean_distances, scores = bound._summarize_neighbours(neighbours, distances)
        margin = _SCORE_MARGIN + _SMALL_SAMPLE_SIZE / len(references)
        extreme_score, extreme_distance = np.quantile([scores, mean_distances], _INLIER_FRACTION, 1, method="higher")
        max_distance = max(_OTHER_SUBJECT_DISTANCE, _DISTANCE_MARGIN * float(extreme_distance))
        return replace(bound, max_score=margin * float(extreme_score), max_distance=max_distance)

    def detect_novel(self, x: Floats) -> Bools:
        queries = normalize_rows(x[:, self.columns])
        neighbours, distances = find_nearest_neighbours(queries, self.references, _NEIGHBOUR_COUNT)
        mean_distances, scores = self._summarize_neighbours(neighbours, distances)
        is_beyond = (scores > self.max_score) | (mean_distances > self.max_distance)
        return np.asarray(is_beyond & (distances[:, 0] > _SAME_SUBJECT_DISTANCE))

    def find_responsible_features(self, x: Floats) -> Ints:
        """Return `NO_FEATURE`, because one dimension of an embedding means nothing to a user."""
        return np.full(len(x), NO_FEATURE)

    def _summarize_neighbours(self, neighbours: Ints, distances: Floats) -> tuple[Floats, Floats]:
        """Return each row's mean distance, and its ratio to the neighbours' mean scale."""
        mean_distances = distances[:, :_NEIGHBOUR_COUNT].mean(axis=1)
        return mean_distances, mean_distances / self.scales[neighbours[:, :_NEIGHBOUR_COUNT]].mean(axis=1)

    def validate(self) -> None:
        require_valid("n_features", type(self.n_features) is int)
        require_array("columns", self.columns, np.int64, None)
        require_indices("columns", self.columns, self.n_features)
        require_array("references", self.references, np.float32, None, len(self.columns))
        require_valid("references", len(self.references) > _NEIGHBOUR_COUNT and (np.abs(self.references) < 2).all())
        require_array("scales", self.scales, np.float64, len(self.references))
        require_valid("scales", (self.scales > 1e-6).all())
        require_valid("max_score", type(self.max_score) is float and type(self.max_distance) is float)
