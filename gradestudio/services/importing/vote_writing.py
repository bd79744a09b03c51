"""Writing of imported votes with their rounds, times, servings and revisions."""

import numpy as np

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.project import Change
from gradestudio.project.records.consensus import VoteRuling
from gradestudio.project.records.rounds import ImportedRound, ImportedServings
from gradestudio.project.storage.vote_log import RULING_ROUND, AnswerType, create_retractions, create_votes
from gradestudio.services.importing.grade_scales import BLANK, CANNOT_JUDGE
from gradestudio.services.importing.vote_details import VoteDetails, get_label
from gradestudio.services.importing.votes import PlannedVotes
from gradestudio.tables import Labels, normalize_label


class VoteWriter:
    """Writes one table's votes, attribute by attribute, and then its servings."""

    def __init__(self, change: Change, details: VoteDetails, sample_keys: Ints, expert_keys: Ints) -> None:
        self._change, self._details = change, details
        self._sample_keys, self._expert_keys = sample_keys, expert_keys
        self._round_keys = {
            (normalize_label(round_.name), round_.is_regrading): round_.key
            for round_ in change.before.list_records(ImportedRound)
        }
        self._slot_batches: list[Ints] = []

    def write_votes(self, attribute_key: int, planned: PlannedVotes, values: Floats) -> None:
        """Append `planned` to the vote log. `values` maps an answer code to a grade key or a score."""
        details, rows = self._details, planned.rows

        def build_votes(codes: Ints, times: Floats | None) -> Array:
            votes = create_votes(
                attribute_key,
                self._sample_keys[planned.sample_indices],
                self._expert_keys[planned.experts],
                values[codes],
                trials=planned.trials,
                replaces=planned.replaced_ids,
                answers=np.where(codes == CANNOT_JUDGE, AnswerType.CANNOT_JUDGE, AnswerType.VALUE),
            )
            if times is not None:
                votes["time"] = np.where(np.isnan(times[rows]), votes["time"], times[rows])
            return votes

        votes = build_votes(planned.codes, details.times)
        is_revision = details.revisions.codes[rows] >= 0 if details.revisions else np.zeros(len(rows), bool)
        if details.rounds is not None:
            votes["round"][~is_revision] = self._get_round_keys(details.rounds, rows[~is_revision])
        if is_revision.any():
            has_blind_vote = is_revision & (planned.blind_codes != BLANK) & (planned.replaced_ids == 0)
            blind_votes = build_votes(planned.blind_codes, details.blind_times)[has_blind_vote]
            blind_votes["round"] = self._get_round_keys(details.blind_rounds, rows[has_blind_vote])
            votes["replaces"][has_blind_vote] = blind_votes["id"]
            self._change.add_votes(blind_votes)
            for index in np.flatnonzero(is_revision):
                votes["round"][index] = self._record_revision(int(votes["id"][index]), rows[index])
        self._change.add_votes(votes)
        self._change.add_votes(create_retractions(planned.retracted_votes))
        if details.positions is not None or details.codes or details.notes:
            self._slot_batches.append(np.column_stack([rows, votes["sample"], votes["expert"], votes["trial"]]))

    def write_servings(self) -> None:
        """Store the positions, codes and notes of the votes written."""
        if not any(map(len, self._slot_batches)):
            return
        details = self._details
        rows, samples, experts, trials = np.unique(np.concatenate(self._slot_batches), axis=0).T.tolist()
        positions = np.full(len(rows), np.nan) if details.positions is None else details.positions[rows]
        self._change.put_record(
            ImportedServings(
                key=self._change.allocate_key(),
                samples=tuple(samples),
                experts=tuple(experts),
                trials=tuple(trials),
                positions=tuple(np.nan_to_num(positions, nan=-1).astype(int).tolist()),
                codes=tuple(get_label(details.codes, row) for row in rows),
                notes=tuple(get_label(details.notes, row) for row in rows),
            )
        )

    def _record_revision(self, vote_id: int, row: int) -> int:
        """Store the ruling in table row `row`, if it is one, and return the `round` of the vote."""
        details = self._details
        if get_label(details.revisions, row) != "ruling":
            return self._get_round_key(get_label(details.rounds, row) or tr("Outside rounds"), is_regrading=True)
        who, why = get_label(details.authors, row), get_label(details.reasons, row)
        self._change.put_record(VoteRuling(key=self._change.allocate_key(), vote=vote_id, who=who, why=why))
        return RULING_ROUND

    def _get_round_keys(self, labels: Labels | None, rows: Ints) -> Ints | int:
        if labels is None:
            return 0
        keys, used_codes = np.zeros(len(labels.names) + 1, np.int32), set(np.unique(labels.codes[rows]).tolist())
        # Keys order the rounds that have no times: numbered names in numeric order, others as in the table.
        is_numbered = all(name.rpartition(" ")[2].isdecimal() for name in labels.names)
        for code in sorted(
            used_codes - {-1}, key=lambda code: int(labels.names[code].rpartition(" ")[2]) if is_numbered else code
        ):
            keys[code] = self._get_round_key(labels.names[code])
        return keys[labels.codes[rows]]

    def _get_round_key(self, name: str, is_regrading: bool = False) -> int:
        """Return the key of the imported round `name`, storing a new one if necessary."""
        identity = normalize_label(name), is_regrading
        if identity not in self._round_keys:
            key = self._round_keys[identity] = self._change.allocate_key()
            self._change.put_record(ImportedRound(key=key, name=name, is_regrading=is_regrading))
        return self._round_keys[identity]
