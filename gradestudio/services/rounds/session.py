"""The state of one expert's grading session. It exposes no other votes, and references only for practice."""

import re
from dataclasses import dataclass, field

import numpy as np
import pyarrow.compute as pc

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.operations.votes import VoteSlot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.rounds import BallotRules, ExpertRemark, Round
from gradestudio.project.storage.cells import Texts
from gradestudio.services.rounds.ballot_rules import AnswerFeedback, ItemFeedback, match_references

# Barcode scanners emulate key presses, so a Russian layout turns Latin letters into these.
_CYRILLIC_TO_LATIN_KEYS = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


@dataclass(eq=False)
class GradingSession:
    """An expert's items, answers and current position.

    Arrays are indexed by *item*: a serving, or a sample if the session has no planned servings.
    """

    snapshot: Snapshot
    """The snapshot with which this session is consistent."""
    expert: int
    round_key: int
    """The `round` value written to this session's votes."""
    round: Round | None
    attributes: tuple[Attribute, ...]
    samples: Ints
    labels: Texts
    """Each item's display text: a blind code, or the id of an unplanned sample without a picture."""
    ids: Texts | None
    """Sample ids that a scanner may also match. None if ids would reveal the blind codes."""
    pictures: Texts
    trials: Ints
    """Shape (items, attributes), like `values` and `answered`."""
    values: Floats
    answered: Bools
    order: Ints
    """Item indices: answered items in the order of answering, then pending items."""
    remarks: dict[tuple[int, int], ExpertRemark]
    """Keyed by (sample key, trial)."""
    can_undo: bool
    rules: BallotRules
    references: Floats | None = None
    """Shape (items, attributes); None unless `rules.has_feedback`. Display them only through `get_feedback`."""
    last_item: int | None = None
    """The item on which the expert most recently cast or retracted a vote."""
    excluded_example_count: int = 0
    next_round: Round | None = None
    """Another round in which the expert has pending items. Only `GradingController` sets it."""
    current_index: int = 0
    """An index into `order`; `len(order)` when all items are complete."""
    attribute_index: int = 0
    """The index into `attributes` of the attribute being graded."""
    is_complete: Bools = field(init=False)

    def __post_init__(self) -> None:
        self.is_complete = np.asarray(self.answered.all(axis=1))
        self._select_next_pending(0)

    @property
    def completed_count(self) -> int:
        return int(np.count_nonzero(self.is_complete))

    @property
    def is_adaptive(self) -> bool:
        return self.round is not None and self.round.mode == "adaptive"

    @property
    def current_item(self) -> int | None:
        return int(self.order[self.current_index]) if self.current_index < len(self.order) else None

    @property
    def current_slot(self) -> VoteSlot | None:
        return None if self.current_item is None else self.get_slot(self.current_item)

    @property
    def can_go_back(self) -> bool:
        return bool(self._get_selectable_mask()[self.order[: self.current_index]].any())

    def can_select_item(self, item: int) -> bool:
        """Return whether `rules.corrections` lets the expert see and change their answers to `item`."""
        return bool(self._get_selectable_mask()[item])

    def get_feedback(self, item: int) -> ItemFeedback | None:
        """Return the feedback on `item`; None if the session gives none or `item` is incomplete."""
        if self.references is None or not self.is_complete[item]:
            return None
        answers = tuple(
            AnswerFeedback(
                attribute,
                float(value),
                float(reference),
                bool(match_references(attribute, value, reference, self.rules.tolerance)),
            )
            for attribute, value, reference in zip(
                self.attributes, self.values[item], self.references[item], strict=True
            )
            if not np.isnan(reference)
        )
        return ItemFeedback(item, self.labels[item].as_py(), self.pictures[item].as_py() or "", answers)

    def get_slot(self, item: int) -> VoteSlot:
        trial, attribute = self.trials[item, self.attribute_index], self.attributes[self.attribute_index]
        return VoteSlot(int(self.samples[item]), attribute.key, self.expert, int(trial))

    def get_remark(self, item: int) -> ExpertRemark:
        """Return the remark for `item`. A repeat has its own, so that a note cannot reveal it."""
        sample, trial = int(self.samples[item]), int(self.trials[item, 0]) if self.ids is None else 0
        empty_remark = ExpertRemark(key=0, expert=self.expert, round=self.round_key, sample=sample, trial=trial)
        return self.remarks.get((sample, trial), empty_remark)

    def is_session_vote(self, log: Array) -> Bools:
        """Return a mask of the `log` rows with this session's expert, round, attributes and samples."""
        mask: Bools = (log["expert"] == self.expert) & (log["round"] == self.round_key)
        has_attribute = np.isin(log["attribute"][mask], [attribute.key for attribute in self.attributes])
        mask[mask] = has_attribute & (find_keys(self.samples, log["sample"][mask]) >= 0)
        return mask

    def is_undoable_vote(self, log: Array) -> Bools:
        """Return a mask of the `log` rows that `rules.corrections` lets the expert undo."""
        mask, item = self.is_session_vote(log), self.last_item
        if self.rules.corrections == "all":
            return mask
        if item is None or not self.can_select_item(item):
            return np.zeros_like(mask)
        mask &= (log["sample"] == self.samples[item]) & (log["trial"] == self.trials[item, 0])
        return mask

    def list_upcoming_pictures(self, count: int) -> list[str]:
        """Return the digests of the current picture and of those to prefetch, most urgent first."""
        pending_indices = self._list_pending_indices(self.current_index + 1)[:count]
        indices = [self.current_index, *pending_indices.tolist(), self.current_index - 1, self.current_index + 1]
        items = [int(self.order[index]) for index in indices if 0 <= index < len(self.order)]
        return list(dict.fromkeys(filter(None, (self.pictures[i].as_py() for i in items))))

    def record_vote(self, item: int, value: float) -> None:
        """Record the committed vote `value` for `item`, and advance to the next attribute or item."""
        self.values[item, self.attribute_index], self.answered[item, self.attribute_index] = value, True
        self.is_complete[item] = self.answered[item].all()
        self.last_item = item
        self.can_undo = self.can_select_item(item)
        if self.is_complete[item]:
            self._select_next_pending(self.current_index + 1)
        else:
            unanswered_indices = np.flatnonzero(~self.answered[item])
            later_indices = unanswered_indices[unanswered_indices > self.attribute_index]
            self.attribute_index = int(later_indices[0] if len(later_indices) else unanswered_indices[0])

    def defer_item(self) -> None:
        """Move the current item to the end of `order`, and select the next pending item."""
        self.order[self.current_index :] = np.roll(self.order[self.current_index :], -1)
        pending_indices = self._list_pending_indices(self.current_index)
        other_indices = pending_indices[pending_indices != len(self.order) - 1]
        self.set_current_index(int([*other_indices[:1], *pending_indices[:1], len(self.order)][0]))

    def set_current_index(self, index: int) -> None:
        """Select `order[index]`; if `index >= len(order)`, select the first incomplete item, if any.

        An item that cannot be selected is skipped in the direction of the move.
        """
        index = max(0, index)
        if index < len(self.order) and not self.can_select_item(int(self.order[index])):
            indices = np.flatnonzero(self._get_selectable_mask()[self.order])
            earlier_indices = indices[indices < index][-1:] if index < self.current_index else indices[:0]
            index = int([*earlier_indices, *indices[indices > index][:1], len(self.order)][0])
        if index >= len(self.order):
            index = int([*self._list_pending_indices(0)[:1], len(self.order)][0])
        self.current_index = index
        self.attribute_index = 0 if self.current_item is None else int(np.argmin(self.answered[self.current_item]))

    def select_item(self, item: int) -> None:
        """Select `item`, first moving it to the front of the pending items if it is incomplete.

        This keeps `order` equal to the order of answering, for backward navigation.
        """
        index = int(np.argmax(self.order == item))
        if not self.is_complete[item]:
            first_pending = int(self._list_pending_indices(0)[0])
            self.order[first_pending : index + 1] = np.roll(self.order[first_pending : index + 1], 1)
            index = first_pending
        self.set_current_index(index)

    def select_slot(self, slot: VoteSlot) -> None:
        keys = [attribute.key for attribute in self.attributes]
        items = np.flatnonzero(self.samples == slot.sample)
        if len(items) and slot.attribute in keys:
            attribute_index = keys.index(slot.attribute)
            item = int(items[np.argmax(self.trials[items, attribute_index] == slot.trial)])
            if self.can_select_item(item):
                self.select_item(item)
                self.attribute_index = attribute_index

    def find_item(self, text: str) -> int:
        """Return the item whose id or code is `text`, allowing for a scanner's keyboard layout."""
        text = text.strip()
        name_arrays = [array for array in (self.ids, self.labels) if array is not None]
        for names in name_arrays:
            if (item := pc.index(names, text).as_py()) >= 0:
                return int(item)
        normalized_text = re.sub(r"[\W_]", "", text).lower()
        for names in name_arrays:
            normalized_names = pc.utf8_lower(pc.replace_substring_regex(names, r"[^\pL\pN]", ""))
            for candidate in (normalized_text, normalized_text.translate(_CYRILLIC_TO_LATIN_KEYS)):
                items = np.flatnonzero(np.asarray(pc.equal(normalized_names, candidate)))
                if normalized_text and len(items) == 1:
                    return int(items[0])
        raise DataError(tr("“{text}” is none of your samples here.", text=text))

    def _get_selectable_mask(self) -> Bools:
        mask = ~self.is_complete | (self.rules.corrections == "all")
        # A completed test is final, because its report reveals the references.
        is_final = self.round is not None and self.round.is_practice and self.is_complete.all()
        if self.rules.corrections == "last" and self.last_item is not None and not is_final:
            mask[self.last_item] = True
        return mask

    def _list_pending_indices(self, index: int) -> Ints:
        """Return the indices into `order` of incomplete items, from `index` on, wrapping around."""
        pending_indices = np.flatnonzero(~self.is_complete[self.order])
        start = pending_indices.searchsorted(index)
        return np.concatenate([pending_indices[start:], pending_indices[:start]])

    def _select_next_pending(self, index: int) -> None:
        self.set_current_index(int([*self._list_pending_indices(index)[:1], len(self.order)][0]))
