"""The core record types. Each record has a permanent key that is independent of its name.

Records are stored as JSON. To add a kind, subclass `Record`. A new field needs a default, so that older files still
open.
"""

from typing import ClassVar, Literal

import msgspec
import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.methods.feature_blocks import BlockKind

MAX_GRADES = 256


class Record(msgspec.Struct, frozen=True, kw_only=True):
    kind: ClassVar[str]
    """The name under which records of this type are stored."""
    is_data: ClassVar[bool] = True
    """Whether modifying such a record can affect results, and so makes runs stale."""

    key: int


class Grade(msgspec.Struct, frozen=True, kw_only=True):
    key: int
    name: str
    definition: str = ""
    picture: str = ""
    """The blob digest of an example picture, or ""."""
    members: tuple[int, ...] = ()
    """In a merged scale, the keys of the source grades that this grade combines."""


class ScaleAnchor(msgspec.Struct, frozen=True, kw_only=True):
    """A label at one score of a line scale."""

    score: float
    label: str


class ScoreRange(msgspec.Struct, frozen=True, kw_only=True):
    """The scores that experts may give, and the bin edges that map scores to grades."""

    low: float
    high: float
    step: float
    edges: tuple[float, ...]
    """Ascending; one fewer than the grades."""
    high_is_best: bool = True
    pooling: Literal["mean", "median"] = "mean"
    """How a sample's scores are aggregated before binning."""
    edge_rule: Literal["lower", "better"] = "lower"
    """The bin of a score equal to an edge: `better` for edges that the user set, `lower` for computed ones."""
    is_intensity: bool = False
    """Whether the scores have no best end and no edges. One placeholder grade, never displayed, spans the range."""
    is_line: bool = False
    """Whether ballots present the scores as a line scale."""
    anchors: tuple[ScaleAnchor, ...] = ()
    """Ascending by score, all within the range."""

    @property
    def is_left_closed(self) -> bool:
        """Whether a score equal to an edge falls in the bin above it."""
        return self.edge_rule == "better" and self.high_is_best

    def contains_scores(self, scores: Floats) -> Bools:
        tolerance = 1e-9 * self.step
        return (scores >= self.low - tolerance) & (scores <= self.high + tolerance)


class TotalTerm(msgspec.Struct, frozen=True, kw_only=True):
    """One term of a total: the key of a score attribute and its weight."""

    attribute: int
    weight: float = 1.0


class Attribute(Record, frozen=True, kw_only=True):
    """A property that experts grade, and its scale."""

    kind = "attribute"

    name: str
    grades: tuple[Grade, ...]
    """Best first; by code point if not `ordered`."""
    ordered: bool = False
    scores: ScoreRange | None = None
    terms: tuple[TotalTerm, ...] = ()
    """If not empty, this attribute is a total: the weighted sum of these attributes' scores."""
    merges: int | None = None
    """If set, this is a merged scale of the attribute with this key; see `Grade.members`."""
    successors: tuple[tuple[int, int], ...] = ()
    """(removed grade key, successor key) pairs. Past and future votes for a removed grade count as its successor."""

    @property
    def is_derived(self) -> bool:
        """Whether its votes and references are computed from other attributes, not entered."""
        return bool(self.source_keys)

    @property
    def is_intensity(self) -> bool:
        return self.scores is not None and self.scores.is_intensity

    @property
    def source_keys(self) -> tuple[int, ...]:
        return (self.merges,) if self.merges else tuple(term.attribute for term in self.terms)

    @property
    def grade_names(self) -> tuple[str, ...]:
        return tuple(grade.name for grade in self.grades)

    @property
    def grade_keys(self) -> Floats:
        """The grade keys as float64, the type in which votes and references store them."""
        return np.array([grade.key for grade in self.grades], dtype=float)

    def to_grade_indices(self, values: Floats) -> Ints:
        """Return the grade index of each of `values` (grade keys or scores); -1 if it has none."""
        if self.scores is None:
            return find_keys([grade.key for grade in self.grades], values)
        tolerance = 1e-9 * self.scores.step
        bins = np.searchsorted(self.scores.edges, values + (tolerance if self.scores.is_left_closed else -tolerance))
        grade_indices = len(self.scores.edges) - bins if self.scores.high_is_best else bins
        return np.where(np.isnan(values), -1, grade_indices)


class Expert(Record, frozen=True, kw_only=True):
    kind = "expert"

    name: str
    rating: float = 1.0
    panel: str = ""
    """The name of the panel that the expert belongs to, or ""."""


Role = Literal["feature", "note", "group", "reference", "picture"]


class Column(Record, frozen=True, kw_only=True):
    """A column with one value for each sample: float64 (NaN if missing) or text (null).

    A text feature is categorical. A reference column holds grade keys or scores, and a picture column holds blob
    digests.
    """

    kind = "column"

    name: str
    role: Role
    is_text: bool
    unit: str = ""
    cost: float | None = None
    attribute: int | None = None
    """For a reference column, the key of its attribute."""
    role_origin: Literal["default", "detected", "user"] = "default"
    """`detected` if an import chose the role; `user` if the user overrode the detection of identifiers."""
    is_banned: bool | None = None
    """Whether nothing may learn from this feature. None defers to the latest feature search, as in format 1."""
    block: int | None = None
    """The key of the `ColumnBlock` that this feature belongs to."""
    position: float = 0.0
    """In a block, the axis value of a spectral channel or the index of an embedding dimension."""


class BlockDescription(msgspec.Struct, frozen=True, kw_only=True):
    """What a block of features measures. A project and its models store the same description."""

    name: str
    kind: BlockKind
    axis_unit: str = ""
    """The unit of a spectrum's positions, such as "nm"."""
    backbone: str = ""
    """The SHA-256 of the weights that computed an embedding."""


class ColumnBlock(Record, frozen=True, kw_only=True):
    """A spectrum or an embedding: numeric feature columns that the user handles as one feature."""

    kind = "block"

    description: BlockDescription


class ImportSource(Record, frozen=True, kw_only=True):
    """An imported table without ids, recorded so that a repeated import matches its samples."""

    kind = "source"

    fingerprint: str
    first_sample: int
    count: int


def find_keys(keys: Ints | list[int], queries: Ints | Floats) -> Ints:
    """Return the first index in `keys` of each of `queries`, or -1 if it is absent."""
    key_array = np.asarray(keys, dtype=np.int64)
    if not len(key_array):
        return np.full(len(queries), -1)
    offset, span = int(key_array.min()) - 1, int(key_array.max()) - int(key_array.min())
    if span < len(queries):
        # For a dense key range, a lookup table is faster than a binary search.
        if np.asarray(queries).dtype.kind != "i":
            with np.errstate(invalid="ignore"):
                integers = np.asarray(queries).astype(np.int64)
            queries = np.where(integers == queries, integers, offset)
        lookup_table = np.full(span + 3, len(key_array))
        np.minimum.at(lookup_table, key_array - offset, np.arange(len(key_array)))
        lookup_table[lookup_table == len(key_array)] = -1
        return lookup_table.take(np.subtract(queries, offset, dtype=np.int64), mode="clip")
    order = np.argsort(key_array, kind="stable")
    nearest_indices = order[np.minimum(np.searchsorted(key_array[order], queries), len(key_array) - 1)]
    return np.where(key_array[nearest_indices] == queries, nearest_indices, -1)
