"""An immutable view of a project's content, safe to read from any thread."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, cast

import msgspec
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.core.errors import ProjectError
from gradestudio.core.i18n import tr
from gradestudio.project import derived
from gradestudio.project.records.core import Attribute, Column, Expert, Record, Role
from gradestudio.project.records.rounds import Round
from gradestudio.project.storage.cells import Texts, Values
from gradestudio.project.storage.vote_log import LiveVotes, apply_grade_successors, extract_live_votes


class RecordSet:
    """The records of one kind as JSON, decoded on first access."""

    def __init__(self, bodies: Mapping[int, str]) -> None:
        self._bodies = bodies
        self._records: dict[int, Any] | None = None

    def decode_records[R: Record](self, record_type: type[R]) -> dict[int, R]:
        if self._records is None:
            try:
                self._records = {
                    key: msgspec.json.decode(self._bodies[key], type=record_type) for key in sorted(self._bodies)
                }
            except msgspec.DecodeError as error:
                raise ProjectError(tr("The project is damaged: {cause}.", cause=error)) from error
        return self._records


_NO_RECORDS = RecordSet({})


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A project's samples, cells, records and votes at one revision."""

    revision: int
    """Identifies the state of the data. Undo restores the previous revision."""
    keys: Ints
    """The samples' permanent keys, ascending. A sample's index in this array is its *row*."""
    ids: Texts
    cells: Mapping[int, Values]
    """Maps each column's key to its values, indexed by row."""
    records: Mapping[str, RecordSet]
    vote_log: Array
    undo_text: str
    """The description of the change that undo would revert, or ""."""
    redo_text: str
    scoped_experts: frozenset[int] | None = None
    """The keys of the experts that a scope selects; None if it selects all."""
    _cache: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False)
    _expert_index: dict[int, tuple[int, Ints]] = field(default_factory=dict, init=False, repr=False)
    """By expert key, the length of a prefix of `vote_log`, and the expert's rows in that prefix."""

    @property
    def undoable_revision(self) -> int:
        """The part of `revision` that changes which undo skips, such as experts' votes, leave unchanged."""
        return self.revision & 0xFFFF_FFFF

    @property
    def sample_count(self) -> int:
        return len(self.keys)

    def list_records[R: Record](self, record_type: type[R]) -> tuple[R, ...]:
        """Return the records of `record_type`, oldest first."""
        return tuple(self.records.get(record_type.kind, _NO_RECORDS).decode_records(record_type).values())

    def find_record[R: Record](self, record_type: type[R], key: int) -> R | None:
        return self.records.get(record_type.kind, _NO_RECORDS).decode_records(record_type).get(key)

    def get_record[R: Record](self, record_type: type[R], key: int) -> R:
        record = self.find_record(record_type, key)
        if record is None:
            raise ProjectError(tr("That is no longer part of the project."))
        return record

    @property
    def attributes(self) -> tuple[Attribute, ...]:
        return self.list_records(Attribute)

    @property
    def base_attributes(self) -> tuple[Attribute, ...]:
        """The attributes that experts vote on, as opposed to derived ones."""
        return tuple(attribute for attribute in self.attributes if not attribute.is_derived)

    @property
    def experts(self) -> tuple[Expert, ...]:
        return self.list_records(Expert)

    @property
    def features(self) -> tuple[Column, ...]:
        return self.list_columns("feature")

    def list_columns(self, role: Role) -> tuple[Column, ...]:
        return tuple(column for column in self.list_records(Column) if column.role == role)

    def get_attribute_by_name(self, name: str | None) -> Attribute:
        """Return the attribute called `name`, or the only attribute if `name` is None."""
        matches = [attribute for attribute in self.attributes if name in (None, attribute.name)]
        if len(matches) == 1:
            return matches[0]
        if not self.attributes:
            raise ProjectError(tr("The project has no grades yet. Import a table that has some."))
        names = ", ".join(attribute.name for attribute in self.attributes)
        if name is None:
            raise ProjectError(tr("Choose one of the attributes: {names}.", names=names))
        raise ProjectError(tr("There is no attribute “{name}”. The project has: {names}.", name=name, names=names))

    def get_or_compute[T](self, cache_key: Hashable, compute: Callable[[], T]) -> T:
        """Return `compute()`, cached on this snapshot under `cache_key`."""
        if cache_key not in self._cache:
            self._cache[cache_key] = compute()
        return cast(T, self._cache[cache_key])

    def encode_column(self, column: Column) -> tuple[Floats, tuple[str, ...]]:
        """Return the values of `column` as floats, and its category levels if it is text.

        Text is encoded as indices into the levels, which are sorted by code point.
        """
        values = self.cells[column.key]
        if isinstance(values, np.ndarray):
            return values, ()
        return self.get_or_compute(("encoded", column.key), lambda: _encode_categories(values))

    def get_source_attributes(self, attribute: Attribute) -> tuple[Attribute, ...]:
        """Return the attributes from which `attribute` is derived."""
        return tuple(self.get_record(Attribute, key) for key in attribute.source_keys)

    def find_expert_log_rows(self, expert: int) -> Ints:
        """Return the ascending indices of the rows of `expert` in `vote_log`, scanning only rows not yet indexed."""
        start, rows = self._expert_index.get(expert) or (0, np.empty(0, np.intp))
        if start < len(self.vote_log):
            rows = np.concatenate([rows, (self.vote_log["expert"][start:] == expert).nonzero()[0] + start])
            self._expert_index[expert] = (len(self.vote_log), rows)
        return rows

    def inherit_expert_index(self, previous: Snapshot) -> None:
        """Reuse the index of `previous`, whose `vote_log` must be a prefix of this one."""
        self._expert_index.update(previous._expert_index)

    def get_votes(self, attribute: Attribute) -> LiveVotes:
        """Return the live votes of `attribute`, computed from its sources if it is derived, without practice votes."""

        def compute_votes() -> LiveVotes:
            sources = self.get_source_attributes(attribute)
            if attribute.terms:
                return derived.derive_total_votes(attribute, [self.get_votes(source) for source in sources])
            if sources:
                return derived.derive_merged_votes(attribute, sources[0], self.get_votes(sources[0]))
            experts = [expert.key for expert in self.experts]
            practice_keys = self.practice_round_keys
            row_mask = ~np.isin(self.vote_log["round"], practice_keys) if practice_keys else None
            return extract_live_votes(self.vote_log, attribute, self.keys, experts, row_mask)

        return self.get_or_compute(("votes", attribute), compute_votes)

    @property
    def practice_round_keys(self) -> list[int]:
        return [round_.key for round_ in self.list_records(Round) if round_.is_practice]

    def get_practice_votes(self, attribute: Attribute, round_key: int) -> LiveVotes:
        """Return the live votes on the base `attribute` in one practice round, which numbers its own trials."""
        experts = [expert.key for expert in self.experts]
        return extract_live_votes(self.vote_log, attribute, self.keys, experts, self.vote_log["round"] == round_key)

    def find_reference_column(self, attribute: Attribute) -> Column | None:
        """Return the reference column of `attribute` (if derived, of its first source), or None."""
        if attribute.is_derived:
            source_columns = [self.find_reference_column(source) for source in self.get_source_attributes(attribute)]
            return source_columns[0] if all(source_columns) else None
        columns = self.list_columns("reference")
        return next((column for column in columns if column.attribute == attribute.key), None)

    def get_reference_values(self, attribute: Attribute) -> Floats:
        """Return each sample's reference as a grade key or a score; NaN if it has none."""
        sources = self.get_source_attributes(attribute)
        if attribute.terms:
            return derived.compute_weighted_total(attribute, [self.get_reference_values(source) for source in sources])
        if sources:
            return derived.map_to_merged_keys(attribute, sources[0], self.get_reference_values(sources[0]))
        column = self.find_reference_column(attribute)
        values = self.cells[column.key] if column else np.full(self.sample_count, np.nan)
        return apply_grade_successors(attribute, values)

    def get_reference_grades(self, attribute: Attribute) -> Ints:
        """Return each sample's reference as a grade index; -1 if it has none."""
        if self.find_reference_column(attribute) is None:
            return np.full(self.sample_count, -1)
        return attribute.to_grade_indices(self.get_reference_values(attribute))

    def find_rows(self, ids: Texts) -> Ints:
        """Return the row of each of `ids`, or -1 if it is absent."""
        rows: Ints = pc.index_in(ids, value_set=self.ids).fill_null(-1).to_numpy()
        return rows


def _encode_categories(texts: Texts) -> tuple[Floats, tuple[str, ...]]:
    levels = pc.unique(texts).drop_null().sort()
    codes = pc.index_in(texts, value_set=levels).cast(pa.float64())
    return codes.to_numpy(zero_copy_only=False), tuple(levels.to_pylist())
