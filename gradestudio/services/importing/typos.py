"""Detection of suspected typos in scores and numeric grades."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from gradestudio.core.arrays import Bools, Floats
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr, trn
from gradestudio.methods.score_binning import detect_outlier_scores
from gradestudio.project.operations.score_scales import format_score
from gradestudio.project.records.core import Attribute, ScoreRange
from gradestudio.services.importing.findings import ImportFindings, SuspectedTypo
from gradestudio.services.importing.grade_scales import NEW_KEY, exclude_cannot_judge
from gradestudio.services.importing.samples import TableSamples
from gradestudio.services.importing.vote_reader import DEFAULT_EXPERT_NAME, TableVotes
from gradestudio.tables import Labels, normalize_label

_NUMBER_PATTERN = re.compile(r"[-+]?([0-9]{1,9}([.,][0-9]*)?|[.,][0-9]+) ?%?")
_MAX_TYPOS = 500
_MAX_LISTED_TYPOS = 5


class UnresolvedTyposError(TableError):
    """The table has suspected typos that the user has neither corrected nor skipped."""

    def __init__(self, typos: Sequence[SuspectedTypo]) -> None:
        typo_text = " ".join(map(str, typos[:_MAX_LISTED_TYPOS]))
        super().__init__(
            trn(
                "{named} Nothing was imported, as {n} cell is doubtful.",
                "{named} Nothing was imported, as {n} cells are doubtful.",
                len(typos),
                named=typo_text,
            )
        )


def parse_scores(names: Sequence[str]) -> Floats:
    """Return `names` as numbers, with NaN for a name that is not numeric."""
    spellings = (
        name.replace(",", ".").removesuffix("%") if _NUMBER_PATTERN.fullmatch(name) else "nan" for name in names
    )
    return np.array([float(spelling) for spelling in spellings])


def is_mostly_numeric(votes: TableVotes) -> bool:
    is_number = ~np.isnan(parse_scores(votes.grades.names))
    is_text = ~is_number & _is_answer(votes.grades.names)
    return int(is_number[votes.grades.codes].sum()) > 4 * int(is_text[votes.grades.codes].sum())


@dataclass(frozen=True, eq=False)
class TypoSearchResult:
    """The suspected typos among one attribute's votes, and a `mask` of them over those votes."""

    mask: Bools
    typos: list[SuspectedTypo]


def find_typos(
    samples: TableSamples, votes: TableVotes, allowed_range: ScoreRange | None, is_range_strict: bool
) -> TypoSearchResult:
    """Find the `votes` that are not numeric or are outside `allowed_range`.

    If `allowed_range` is None, statistical outliers are reported instead. A value that the user confirmed is accepted
    unless `is_range_strict`.
    """
    names, codes = votes.grades.names, votes.grades.codes
    numbers = parse_scores(names)
    scores, is_numeric = numbers[codes], ~np.isnan(numbers)[codes]
    is_outlier = np.zeros(len(codes), bool)
    if allowed_range:
        is_outlier[is_numeric] = ~allowed_range.contains_scores(scores[is_numeric])
    else:
        is_outlier[is_numeric] = detect_outlier_scores(scores[is_numeric])
    inlier_scores = scores[is_numeric & ~is_outlier]
    if not is_range_strict:
        is_outlier &= ~votes.is_confirmed
    is_typo = is_outlier | (~is_numeric & _is_answer(names)[codes])
    if np.count_nonzero(is_typo) > _MAX_TYPOS:
        first_typo = _build_typo(samples, votes, int(np.argmax(is_typo)), "")
        raise TableError(
            tr(
                "More than {limit} cells of column “{column}” are no scores of its range, "
                "such as “{value}” in row {row}. Check the range and the column's role.",
                limit=_MAX_TYPOS,
                column=first_typo.column,
                value=first_typo.value,
                row=first_typo.row,
            )
        )
    if allowed_range:
        low, high = map(format_score, (allowed_range.low, allowed_range.high))
        range_message = tr("The scores run from {low} to {high}.", low=low, high=high)
    else:
        low, high = map(format_score, (inlier_scores.min(initial=np.inf), inlier_scores.max(initial=-np.inf)))
        range_message = tr("The other scores run from {low} to {high}.", low=low, high=high)
    typos = [
        _build_typo(samples, votes, vote_index, range_message if is_numeric[vote_index] else tr("It is not a number."))
        for vote_index in np.flatnonzero(is_typo).tolist()
    ]
    return TypoSearchResult(is_typo, typos)


def filter_outlier_grades(
    samples: TableSamples,
    votes: TableVotes,
    old_attribute: Attribute,
    order: Sequence[str] | None,
    findings: ImportFindings,
) -> TableVotes:
    """Return numeric-grade `votes` without the outliers that are missing from an ordered scale.

    Those are added to `findings.typos`. On an unordered scale an outlier may be a valid code, so it only produces a
    notice.
    """
    result = find_typos(samples, votes, None, is_range_strict=False)
    scale_keys = {normalize_label(name) for name in (*old_attribute.grade_names, *(order or ()))}
    is_new = np.array([normalize_label(typo.value) not in scale_keys for typo in result.typos], bool)
    typos = list(compress(result.typos, is_new))
    if not (order or old_attribute.ordered) or (old_attribute.key == NEW_KEY and not typos):
        findings.notices += map(str, result.typos if old_attribute.key == NEW_KEY else typos)
        return votes
    findings.typos += typos
    keep_mask = np.ones(len(result.mask), bool)
    keep_mask[np.flatnonzero(result.mask)[is_new]] = False
    return votes.filter_votes(keep_mask)


def _is_answer(names: Sequence[str]) -> Bools:
    """Return a mask of the `names` other than "cannot judge"."""
    grade_names = set(exclude_cannot_judge(names))
    return np.array([name in grade_names for name in names], bool)


def _build_typo(samples: TableSamples, votes: TableVotes, vote_index: int, reason: str) -> SuspectedTypo:
    def get_label(labels: Labels) -> str:
        return labels.names[int(labels.codes[vote_index])]

    return SuspectedTypo(
        row=samples.table.get_line_number(votes.rows[vote_index]),
        column=get_label(votes.columns),
        sample=samples.ids[votes.sample_indices[vote_index]].as_py(),
        expert="" if get_label(votes.experts) == DEFAULT_EXPERT_NAME else get_label(votes.experts),
        value=get_label(votes.grades),
        reason=reason,
    )
