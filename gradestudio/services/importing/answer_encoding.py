"""Integer encoding of the possible answers for an attribute: its grades, or its scores."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute
from gradestudio.project.operations.score_scales import format_score
from gradestudio.services.importing.grade_scales import BLANK, CANNOT_JUDGE, encode_grade_names
from gradestudio.services.importing.leakage import LeakageTarget
from gradestudio.services.importing.typos import parse_scores
from gradestudio.tables.text import quote_text

_MAX_LEAKAGE_TARGET_SCORES = 1000


@dataclass(frozen=True, eq=False)
class AnswerEncoding:
    """Maps answers to codes. A code is an index into the answers, `BLANK` or `CANNOT_JUDGE`."""

    attribute: Attribute
    scores: Floats | None = None
    """The distinct scores in the table and the project, ascending. None for a grade scale."""

    def __len__(self) -> int:
        return len(self.attribute.grades if self.scores is None else self.scores)

    def encode_names(self, names: Sequence[str]) -> Ints:
        """Return the code of each of `names`, followed by `BLANK` so that label code -1 maps to it."""
        if self.scores is None:
            return encode_grade_names(self.attribute, names)
        numbers = parse_scores(names)
        codes = np.where(np.isnan(numbers), CANNOT_JUDGE, self.encode_values(numbers))
        return np.append(codes, BLANK)

    def encode_values(self, values: Floats) -> Ints:
        """Return the code of each stored value (a grade key or a score)."""
        if self.scores is None:
            return self.attribute.to_grade_indices(values)
        return np.where(np.isnan(values), BLANK, np.searchsorted(self.scores, values))

    def format_code(self, code: int) -> str:
        if code == BLANK:
            return tr("a removed grade")
        if code == CANNOT_JUDGE:
            return quote_text(tr("cannot judge"))
        if self.scores is None:
            return quote_text(self.attribute.grades[code].name)
        return format_score(self.scores[code])

    def build_leakage_targets(self, sample_indices: Ints, codes: Ints) -> list[LeakageTarget]:
        """Return the targets to test for leakage: the grades and, on a score scale, the scores."""
        if self.scores is None:
            return [LeakageTarget(self.attribute.grade_names, sample_indices, codes)]
        grades = np.append(self.attribute.to_grade_indices(self.scores), [BLANK, BLANK])[codes]
        targets = [LeakageTarget(self.attribute.grade_names, sample_indices, grades)]
        if len(self.scores) <= _MAX_LEAKAGE_TARGET_SCORES:
            targets.append(LeakageTarget([format_score(score) for score in self.scores], sample_indices, codes))
        return targets
