"""Planning of score scales, and detection of a column that totals the other scores."""

import dataclasses
from collections.abc import Mapping, Sequence
from itertools import compress

import numpy as np
from msgspec.structs import replace

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.methods.score_binning import infer_score_step
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.operations.score_scales import (
    apply_default_edges,
    apply_score_range,
    check_scores_in_range,
    create_score_range,
    format_score,
    trim_edges,
)
from gradestudio.project.records.core import ScoreRange
from gradestudio.services.importing.answer_encoding import AnswerEncoding
from gradestudio.services.importing.findings import ImportFindings, ValueDifference
from gradestudio.services.importing.grade_scales import NEW_KEY, exclude_cannot_judge, resolve_attribute
from gradestudio.services.importing.roles import ColumnRole, ImportSettings
from gradestudio.services.importing.samples import TableSamples
from gradestudio.services.importing.typos import is_mostly_numeric, parse_scores
from gradestudio.services.importing.vote_reader import TableVotes
from gradestudio.tables import Labels, Table, normalize_label
from gradestudio.tables.text import format_name_list, quote_text

_MIN_ROWS_FOR_TOTAL = 4
MIN_PROFILE_ATTRIBUTES = 3


def resolve_intensity_option(
    table: Table, settings: ImportSettings, snapshot: Snapshot, attribute_count: int, has_total: bool
) -> ImportSettings:
    """Return `settings` with `scoring.is_intensity` set, if it is None.

    Scores are intensities if experts give them for several attributes that have no total, or if they extend a project
    that has only intensities.
    """
    if settings.scoring.is_intensity is not None:
        return settings
    extends_profile = bool(snapshot.attributes) and all(attribute.is_intensity for attribute in snapshot.attributes)
    is_intensity = (
        settings.find_column(table, ColumnRole.EXPERT) is not None
        and (attribute_count >= MIN_PROFILE_ATTRIBUTES or extends_profile)
        and settings.scoring.high_is_best
        and not has_total
        and not settings.scoring.edges
    )
    return dataclasses.replace(settings, scoring=dataclasses.replace(settings.scoring, is_intensity=is_intensity))


def confirm_typical_intensities(votes_by_attribute: Mapping[str, TableVotes]) -> dict[str, TableVotes]:
    """Return the votes with the scores inside the attributes' median range confirmed.

    An off-flavour that is mostly 0 would otherwise have its few high scores reported as typos.
    """
    scores = {name: _parse_vote_scores(votes) for name, votes in votes_by_attribute.items()}
    bounds = [(np.nanmin(values), np.nanmax(values)) for values in scores.values() if not np.isnan(values).all()]
    if len(bounds) < MIN_PROFILE_ATTRIBUTES:
        return dict(votes_by_attribute)
    low, high = np.median(bounds, axis=0)
    return {
        name: dataclasses.replace(
            votes, is_confirmed=votes.is_confirmed | ((scores[name] >= low) & (scores[name] <= high))
        )
        for name, votes in votes_by_attribute.items()
    }


def is_score_attribute(
    old_attribute: Attribute, votes: TableVotes | None, table: Table, settings: ImportSettings
) -> bool:
    """Return whether the answers for `old_attribute` are scores. A stored scale keeps its type."""
    is_explicit = settings.scoring.find_range_spec(old_attribute.name, use_default=False) or any(
        normalize_label(column.name) == normalize_label(old_attribute.name)
        for column in settings.list_columns(table, ColumnRole.SCORE)
    )
    if old_attribute.key == NEW_KEY:
        is_implied = settings.scoring.find_range_spec(old_attribute.name) and (
            votes is None or is_mostly_numeric(votes)
        )
        return bool(is_explicit or is_implied)
    if is_explicit and not old_attribute.scores:
        raise TableError(tr("The project has {name} as grades, not as scores.", name=quote_text(old_attribute.name)))
    return old_attribute.scores is not None


def get_explicit_range(old_attribute: Attribute, settings: ImportSettings) -> ScoreRange | None:
    range_spec = settings.scoring.find_range_spec(old_attribute.name)
    return create_score_range(*range_spec.limits) if range_spec and range_spec.limits else None


def parse_reference_scores(labels: Labels) -> Floats:
    numbers = parse_scores(labels.names)
    if invalid_names := exclude_cannot_judge(list(compress(labels.names, np.isnan(numbers)))):
        raise TableError(tr("The reference {value} is not a number.", value=quote_text(invalid_names[0])))
    return np.append(numbers, np.nan)[labels.codes]


def plan_score_scale(
    old_attribute: Attribute, votes: TableVotes | None, references: Floats, settings: ImportSettings, snapshot: Snapshot
) -> AnswerEncoding:
    """Return the encoding of the score scale after the import.

    Unless `settings` has an explicit range, it is derived from the scores; a stored range only widens.
    """
    vote_scores = _parse_vote_scores(votes) if votes else references[:0]
    scores = np.concatenate([vote_scores, references])
    if old_attribute.key != NEW_KEY:
        stored_scores = snapshot.get_votes(old_attribute).values, snapshot.get_reference_values(old_attribute)
        scores = np.concatenate([scores, *stored_scores])
    scores = np.unique(scores[~np.isnan(scores)])
    old_range, score_range = old_attribute.scores, get_explicit_range(old_attribute, settings)
    if score_range and old_attribute.key != NEW_KEY:
        check_scores_in_range(snapshot, old_attribute, score_range)
    if score_range is None:
        bounds = [*scores[:1], *scores[-1:], *((old_range.low, old_range.high) if old_range else ())]
        if not bounds:
            raise TableError(tr("The table holds no grade for {attribute}.", attribute=quote_text(old_attribute.name)))
        step = old_range.step if old_range else infer_score_step(scores)
        score_range = create_score_range(min(bounds), max(*bounds, min(bounds) + step), step)
    if not score_range.contains_scores(references[~np.isnan(references)]).all():
        raise TableError(tr("A reference of {name} lies outside its range.", name=quote_text(old_attribute.name)))
    if old_range:
        new_range = trim_edges(replace(old_range, low=score_range.low, high=score_range.high, step=score_range.step))
    else:
        means = _compute_sample_means(votes.sample_indices, vote_scores) if votes and len(vote_scores) else references
        score_range = replace(score_range, is_intensity=bool(settings.scoring.is_intensity))
        new_range = apply_default_edges(replace(score_range, high_is_best=settings.scoring.high_is_best), means)
    if new_range == old_range:
        return AnswerEncoding(old_attribute, scores)
    return AnswerEncoding(apply_score_range(old_attribute, new_range, lambda: NEW_KEY), scores)


def apply_import_edges(
    attribute: Attribute, settings: ImportSettings, snapshot: Snapshot, findings: ImportFindings
) -> Attribute:
    """Return `attribute` cut at the edges in `settings`, and record a change of stored edges in `findings`.

    A range that the user did not state widens to include the edges.
    """
    edges = tuple(sorted(set(settings.scoring.edges)))
    if (scores := attribute.scores) is None:
        raise TableError(tr("The project has {name} as grades, not as scores.", name=quote_text(attribute.name)))
    if get_explicit_range(attribute, settings) is None:
        bounds = create_score_range(min(scores.low, *edges), max(scores.high, *edges), scores.step)
        scores = replace(scores, low=bounds.low, high=bounds.high)
    stored = snapshot.find_record(Attribute, attribute.key)
    if stored and stored.scores and stored.scores.edges not in (edges, ()):
        old_text, new_text = ("; ".join(map(format_score, values)) for values in (stored.scores.edges, edges))
        subject = tr("The list of edges of {name}", name=quote_text(attribute.name))
        findings.add_difference(ValueDifference(subject, old_text, new_text))
    scores = replace(scores, edges=edges, edge_rule="better", is_intensity=False)
    return apply_score_range(attribute, scores, lambda: NEW_KEY)


def select_cut_attribute(names: Sequence[str], total_name: str | None, settings: ImportSettings) -> str | None:
    """Return which of the table's attributes, `names` or its total, gets the edges; None if there are none."""
    if not settings.scoring.edges:
        return None
    all_names = [*names, *filter(None, [total_name])]
    requested_names = [name for name in all_names if normalize_label(name) == normalize_label(settings.attribute or "")]
    if not all_names:
        raise TableError(tr("Edges cut a score into grades, but no column is a score."))
    if not (requested_names or total_name) and len(names) > 1:
        raise TableError(tr("Say which attribute the edges are for: {names}.", names=format_name_list(names)))
    return [*requested_names, all_names[-1]][0]


def describe_score_scale(attribute: Attribute) -> str:
    assert attribute.scores, f"attribute {attribute.name!r} has no score range"
    scores = attribute.scores
    return tr(
        "{name} is scored from {low} to {high} in steps of {step}.",
        name=quote_text(attribute.name),
        low=format_score(scores.low),
        high=format_score(scores.high),
        step=format_score(scores.step),
    )


def find_total_column(
    table: Table, settings: ImportSettings, snapshot: Snapshot, answers: Mapping[str, Labels]
) -> str | None:
    """Return the name of the score column that is the sum of all the others, or None.

    It is stored as a derived attribute instead of as votes, so that it reflects later corrections.
    """
    columns = settings.list_columns(table, ColumnRole.SCORE)
    if len(columns) < 3:
        return None
    label_sets = [answers[column.name] for column in columns]
    score_matrix = np.array([np.append(parse_scores(names), np.nan)[codes] for codes, names in label_sets])
    is_text = np.isnan(score_matrix) & (np.array([labels.codes for labels in label_sets]) >= 0)
    sums = score_matrix.sum(axis=0)
    for column, values in zip(columns, score_matrix, strict=True):
        rows = ~np.isnan(values) & ~is_text.any(axis=0)
        old_attribute = resolve_attribute(snapshot, column.name)
        expected_terms = {(resolve_attribute(snapshot, other.name).key, 1) for other in columns if other is not column}
        stored_terms = {(term.attribute, term.weight) for term in old_attribute.terms}
        can_be_total = old_attribute.key == NEW_KEY or stored_terms == expected_terms
        is_sum = np.allclose(2 * values[rows], sums[rows], 0, 1e-6)
        if can_be_total and is_sum and np.count_nonzero(values[rows]) >= _MIN_ROWS_FOR_TOTAL:
            return column.name
    return None


def compute_sample_totals(samples: TableSamples, summand_votes: Sequence[TableVotes]) -> Floats:
    """Return each sample's mean total, over the rows that have every summand."""
    sums, counts = np.zeros((2, samples.table.row_count))
    for votes in summand_votes:
        sums[votes.rows] += _parse_vote_scores(votes)
        counts[votes.rows] += 1
    rows = np.flatnonzero(counts == len(summand_votes))
    return _compute_sample_means(samples.sample_indices[rows], sums[rows])


def _parse_vote_scores(votes: TableVotes) -> Floats:
    return parse_scores(votes.grades.names)[votes.grades.codes]


def _compute_sample_means(sample_indices: Ints, scores: Floats) -> Floats:
    is_valid = ~np.isnan(scores)
    counts = np.bincount(sample_indices[is_valid])
    return np.bincount(sample_indices[is_valid], scores[is_valid])[counts > 0] / counts[counts > 0]
