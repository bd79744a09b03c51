"""Specification of a feature search, and its result for one subset size."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

import numpy as np

from gradestudio.core.arrays import Bools
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry import RegistryLearner, get_classifier_spec
from gradestudio.methods.classifiers.registry.settings import LazyText
from gradestudio.methods.dataset import TrainingSet

SearchMethod = Literal["exact", "ranking", "random", "forward", "backward"]
SEARCH_METHODS: tuple[SearchMethod, ...] = get_args(SearchMethod)
SEQUENTIAL_METHODS = ("forward", "backward")
"""These maximize the classifier's cross-validated accuracy; the others maximize Φ."""
METHOD_TITLES: dict[SearchMethod, LazyText] = {
    "exact": lambda: tr("Exact (A2)"),
    "ranking": lambda: tr("Ranking (A1)"),
    "random": lambda: tr("Random search (A3)"),
    "forward": lambda: tr("Forward"),
    "backward": lambda: tr("Backward"),
}
DEFAULT_SELECTION_MODEL = "nearest-spread"

MAX_SIZE_COUNT = 2000
# Random and forward search cost time per size, so on a wide table they stop early by default.
_WIDE_FEATURE_COUNT, _WIDE_MAX_SIZE = 64, 32


class SearchStep(NamedTuple):
    """A subset, as a feature mask, and its criterion value."""

    subset: Bools
    criterion: float

    @property
    def size(self) -> int:
        return int(np.count_nonzero(self.subset))


@dataclass(frozen=True, kw_only=True)
class SearchSpec:
    """Options of a feature search. Features are identified by column index."""

    method: SearchMethod = "exact"
    learner: RegistryLearner = RegistryLearner(DEFAULT_SELECTION_MODEL)  # noqa: RUF009 (it is frozen)
    """Scores the subsets. The search uses its seed, and Φ uses its `scaling` setting."""
    forced: tuple[int, ...] = ()
    banned: tuple[int, ...] = ()
    min_size: int = 1
    max_size: int | None = None
    floating: bool = True
    """Whether a sequential search may revert earlier steps."""
    costs: Mapping[int, float] | None = None
    """If set, forward search adds the feature with the best gain per cost and does not float."""
    preprocessing: tuple[str, ...] = ()
    """The steps that precede the averaging of spectra into bands; see `bands.reduce_to_bands`."""

    @property
    def is_sequential(self) -> bool:
        return self.method in SEQUENTIAL_METHODS

    @property
    def settings(self) -> dict[str, object]:
        return get_classifier_spec(self.learner.name).resolve_settings(self.learner.settings or {})

    def get_candidate_masks(self, data: TrainingSet) -> tuple[Bools, Bools]:
        """Return the masks of the allowed features and of the forced features among them."""
        features = np.arange(data.n_features)
        allowed = data.varies & ~np.isin(features, self.banned)
        return allowed, allowed & np.isin(features, self.forced)

    def list_sizes(self, data: TrainingSet) -> range:
        """Validate the options and return the subset sizes in search order."""
        self._validate_options(data)
        allowed_count, forced_count = (int(mask.sum()) for mask in self.get_candidate_masks(data))
        if not allowed_count:
            raise DataError(tr("Every usable feature is banned. Allow at least one."))
        max_size = self.max_size or forced_count + get_default_max_size(self.method, data.n_features)
        if forced_count > max_size:
            raise DataError(tr("{forced} features are forced in, so allow at least that many.", forced=forced_count))
        high = min(max_size, allowed_count)
        low = min(max(self.min_size, forced_count), high)
        high = min(high, low + MAX_SIZE_COUNT - 1)
        return range(high, low - 1, -1) if self.method == "backward" else range(low, high + 1)

    def _validate_options(self, data: TrainingSet) -> None:
        if self.method not in SEARCH_METHODS:
            choices = ", ".join(SEARCH_METHODS)
            raise DataError(tr("The setting {name} must be one of: {choices}.", name="method", choices=choices))
        if self.min_size < 1 or (self.max_size is not None and self.max_size < 1):
            raise DataError(tr("A subset needs at least one feature."))
        if not all(0 <= feature < data.n_features for feature in (*self.forced, *self.banned)):
            raise DataError(tr("A forced or banned feature is not in the table."))
        if set(self.forced) & set(self.banned):
            raise DataError(tr("A feature cannot be both forced in and banned."))
        if self.costs is not None:
            if self.method != "forward":
                raise DataError(tr("Only forward search can weigh costs."))
            allowed = np.flatnonzero(self.get_candidate_masks(data)[0]).tolist()
            if not all(self.costs.get(feature, -1) >= 0 for feature in allowed):
                raise DataError(tr("To weigh costs, give each feature a cost or ban it."))


def get_default_max_size(method: SearchMethod, n_features: int) -> int:
    stops_early = method in ("random", "forward") and n_features > _WIDE_FEATURE_COUNT
    return _WIDE_MAX_SIZE if stops_early else n_features
