"""Laboratory values: score columns without experts, which are stored as references instead of votes."""

import re
from collections.abc import Mapping, Sequence
from copy import replace

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.storage.cells import Values
from gradestudio.services.identifiers.names import normalize_name_words
from gradestudio.services.importing.roles import ColumnRole, ImportSettings
from gradestudio.services.importing.typos import parse_scores
from gradestudio.services.importing.vote_reader import DEFAULT_EXPERT_NAME, TableVotes
from gradestudio.tables import Labels, Table
from gradestudio.tables.text import quote_text

_MAX_RANGE_EXTENSION = 3.0
"""A value at most this many range widths outside the stored range is not a suspected typo."""
_MAX_SCALE_RATIO = 50.0
"""Values that are all this many times below the stored maximum may be fractions given for percentages."""
_MIN_ASSAY_CORRELATION = 0.5
_MIN_CORRELATED_SAMPLES = 12
_CONSTITUENT_PATTERN = re.compile(
    r"\b(water|moisture|dry matter|fat|oil|lipids?|proteins?|nitrogen|gluten|starch|fib(re|er)|ash|salt|sugars?|brix"
    r"|glucose|fructose|sucrose|lactose|acidity|ph|alcohol|ethanol|вода|влага|влажность|жир|белок|зола)\b"
    r"|水分|脂肪|蛋白|灰分"
)


def are_laboratory_values(attribute: Attribute, table: Table, settings: ImportSettings, snapshot: Snapshot) -> bool:
    """Return whether the table's answers for `attribute` are references.

    They stay votes if an earlier release stored this attribute's scores as votes of `DEFAULT_EXPERT_NAME`.
    """
    if settings.has_row_per_vote or settings.list_columns(
        table, ColumnRole.GRADE, ColumnRole.VOTES, ColumnRole.REFERENCE
    ):
        return False
    if snapshot.find_record(Attribute, attribute.key) is None:
        return True
    expert_indices = np.unique(snapshot.get_votes(attribute).experts)
    return all(snapshot.experts[index].name != DEFAULT_EXPERT_NAME for index in expert_indices)


def confirm_plausible_values(attribute: Attribute, votes: TableVotes) -> TableVotes:
    """Return `votes` with the values near the stored range of `attribute` confirmed, so that the range widens."""
    if (score_range := attribute.scores) is None:
        return votes
    margin = _MAX_RANGE_EXTENSION * (score_range.high - score_range.low)
    values = parse_scores(votes.grades.names)[votes.grades.codes]
    if np.fmax.reduce(np.abs(values), initial=0.0) * _MAX_SCALE_RATIO < score_range.high:
        return votes
    is_plausible = (values >= score_range.low - margin) & (values <= score_range.high + margin)
    return replace(votes, is_confirmed=votes.is_confirmed | is_plausible)


def convert_to_sample_labels(votes: TableVotes, sample_count: int) -> Labels:
    """Return one label for each sample from `votes`, which has at most one vote for each."""
    codes = np.full(sample_count, -1, np.int32)
    codes[votes.sample_indices] = votes.grades.codes
    return Labels(codes, votes.grades.names)


def explain_assays(columns: Mapping[str, Values], references: Sequence[Floats]) -> dict[str, str]:
    """Return a sentence for each of the `columns` beside a spectrum that looks like another laboratory value.

    A spectrometer replaces the laboratory, so new samples will not have such a value.
    """
    return {
        name: tr(
            "{column} is a note, not a feature: it looks like another laboratory value, which new spectra will lack.",
            column=quote_text(name),
        )
        for name, values in columns.items()
        if isinstance(values, np.ndarray)
        and (is_constituent_name(name) or any(_is_correlated(values, reference) for reference in references))
    }


def is_constituent_name(name: str) -> bool:
    return _CONSTITUENT_PATTERN.search(normalize_name_words(name)) is not None


def _is_correlated(values: Floats, reference: Floats) -> bool:
    pairs = np.array([values, reference])[:, ~np.isnan(values + reference)]
    if pairs.shape[1] < _MIN_CORRELATED_SAMPLES or not np.ptp(pairs, axis=1).all():
        return False
    return bool(abs(np.corrcoef(pairs)[0, 1]) >= _MIN_ASSAY_CORRELATION)
