"""The groups of dependent samples in a project: those that the user named, and those that are detected."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.methods import dependence
from gradestudio.methods.embedding.similarity import cluster_near_duplicates
from gradestudio.methods.groups import merge_groupings
from gradestudio.methods.near_duplicates import find_near_duplicates
from gradestudio.project import Column, Snapshot
from gradestudio.project.storage.cells import Texts
from gradestudio.services.identifiers.detection import Identifier, detect_id_stems, is_sample_name_column
from gradestudio.services.identifiers.stored import list_learnable_features
from gradestudio.services.training.embeddings import get_embedding_matrix, list_embedding_columns

_MIN_NEAR_DUPLICATE_FRACTION = 0.03
"""Fewer near duplicates move the accuracy by about as much as another seed does, so they do not change the folds."""
_MIN_NOTE_STRENGTH = 0.2
"""A note groups the samples only if the grade depends on it at least this strongly."""


@dataclass(frozen=True, eq=False)
class SampleGrouping:
    """The groups of the graded samples, and what they were derived from."""

    groupings: tuple[Floats, ...] = ()
    """For each source of dependence, a number per sample that is equal within a group; NaN for none."""
    groups: Ints | None = None
    """The connected components of all `groupings`; -1 for an independent sample."""
    notes: tuple[str, ...] = ()


class _Candidate(NamedTuple):
    groups: Floats
    merged_note: str
    rejected_note: str
    """The note if merging would leave too few groups; empty if that needs no mention."""


def get_near_duplicates(snapshot: Snapshot) -> Floats | None:
    """Return each row's cluster of near duplicates (NaN for none), or None if `snapshot` has no such cluster."""

    def compute_clusters() -> Floats | None:
        embedding_keys = {column.key for column in list_embedding_columns(snapshot)}
        features = (
            column
            for column in list_learnable_features(snapshot)
            if not (column.is_text or column.key in embedding_keys)
        )
        clusters = find_near_duplicates([snapshot.encode_column(column)[0] for column in features])
        return None if clusters is None else dependence.convert_to_grouping(clusters)

    return snapshot.get_or_compute("near duplicates", compute_clusters)


def group_samples(
    snapshot: Snapshot, grades: Ints, rows: Ints, identifiers: Mapping[Column, Identifier], lot_column: Column | None
) -> SampleGrouping:
    """Return the groups of the samples at `rows`. `grades` has an element for each row of `snapshot`.

    The user's group columns and `lot_column` always apply. Near duplicates and then `identifiers` apply as far as
    enough groups remain: a lot and a sample number that restarts in each lot would together connect all samples.
    """
    named_columns = [
        column
        for column in snapshot.list_columns("group")
        if column.role_origin != "detected" or column not in identifiers
    ]
    groupings = [snapshot.encode_column(column)[0] for column in named_columns]
    notes = [
        _describe_column_groups(column, values[rows]) for column, values in zip(named_columns, groupings, strict=True)
    ]
    groupings += [snapshot.encode_column(lot_column)[0]] if lot_column else []
    groups = np.full(len(rows), np.nan)
    if groupings:
        groups = dependence.convert_to_grouping(merge_groupings(groupings)[rows])
    groupings = [values[rows] for values in groupings]
    candidates = _list_candidates(snapshot, grades, rows, identifiers)
    candidates += _list_picture_candidates(snapshot, grades, rows)
    groups, merged_flags = dependence.merge_compatible_groupings(groups, [candidate.groups for candidate in candidates])
    for candidate, is_merged in zip(candidates, merged_flags, strict=True):
        groupings += [candidate.groups] if is_merged else []
        notes.append(candidate.merged_note if is_merged else candidate.rejected_note)
    for sample_names, stem_note in _list_sample_names(snapshot):
        stems = detect_id_stems(sample_names, grades)
        if not stems or dependence.is_confounded_with_grade(stems.groups[rows], grades[rows]):
            continue
        merged_groups, _ = dependence.merge_compatible_groupings(groups, [stems.groups[rows]])
        if dependence.count_units(merged_groups) != dependence.count_units(groups):
            groups = merged_groups
            groupings.append(stems.groups[rows])
            notes.append(stem_note)
    notes += (
        tr(
            "“{name}” was not learned from, as {how}. If it is a measurement, confirm its role in the Samples tab.",
            name=column.name,
            how=identifier.kind.description if identifier.is_certain else tr("it behaves like an identifier"),
        )
        for column, identifier in identifiers.items()
        if column.role == "feature"
    )
    notes.append(_describe_missing_embeddings(snapshot, rows))
    group_numbers = merge_groupings([groups]) if groupings else None
    return SampleGrouping(tuple(groupings), group_numbers, tuple(filter(None, notes)))


def _list_sample_names(snapshot: Snapshot) -> list[tuple[Texts, str]]:
    """Return the ids and each note column that names the samples, with the note for grouping by their stems."""
    sources = [(snapshot.ids, tr("Samples whose ids differ only in their last part shared a fold."))]
    for column in snapshot.list_columns("note"):
        texts = snapshot.cells[column.key]
        if not isinstance(texts, np.ndarray) and is_sample_name_column(texts):
            note = tr("Samples whose “{name}” differs only in its last part shared a fold.", name=column.name)
            sources.append((texts, note))
    return sources


def _list_candidates(
    snapshot: Snapshot, grades: Ints, rows: Ints, identifiers: Mapping[Column, Identifier]
) -> list[_Candidate]:
    """Return the detected groupings of `rows`, the most important first."""
    candidates = []
    clusters = get_near_duplicates(snapshot)
    # Tight clusters that coincide with the grades are well separated grades, not repeated scans.
    if clusters is not None and not dependence.is_confounded_with_grade(clusters[rows], grades[rows]):
        sizes = np.unique(clusters[rows][~np.isnan(clusters[rows])], return_counts=True)[1]
        if (row_count := int(sizes[sizes > 1].sum())) > _MIN_NEAR_DUPLICATE_FRACTION * len(rows):
            merged_note = trn(
                "{n} row is nearly identical to another; such rows shared a fold.",
                "{n} rows are nearly identical to others; such rows shared a fold.",
                row_count,
            )
            rejected_note = tr("Nearly identical rows occur across the groups, so the figures may be optimistic.")
            candidates.append(_Candidate(clusters[rows], merged_note, rejected_note))
    for column, identifier in sorted(identifiers.items(), key=lambda item: item[1].priority):
        is_significant = identifier.grade_dependence.is_significant
        is_strong = is_significant and identifier.grade_dependence.strength > _MIN_NOTE_STRENGTH
        if not identifier.is_repeated or (column.role == "note" and not is_strong):
            continue
        groups = identifier.groups[rows]
        rejected_note = tr(
            "The grade depends on “{name}”, but the folds could not keep its values apart, so the figures may be "
            "optimistic for new ones.",
            name=column.name,
        )
        rejected_note = rejected_note if is_significant else ""
        if column.role != "group" and dependence.is_confounded_with_grade(groups, grades[rows]):
            groups = np.zeros(len(rows))  # One group is never merged.
        candidates.append(_Candidate(groups, _describe_column_groups(column, groups), rejected_note))
    return candidates


def _list_picture_candidates(snapshot: Snapshot, grades: Ints, rows: Ints) -> list[_Candidate]:
    """Return the near duplicates by embedding, or only the copies if those do not leave enough groups.

    A group column already says which pictures show one object, so only copies are added to it.
    """
    if (embeddings := get_embedding_matrix(snapshot)) is None:
        return []
    for copies_only in (True,) if snapshot.list_columns("group") else (False, True):
        compute_clusters = partial(cluster_near_duplicates, embeddings, copies_only)
        clusters = snapshot.get_or_compute(("picture duplicates", copies_only), compute_clusters)
        groups = dependence.convert_to_grouping(clusters[rows])
        row_count = int(np.count_nonzero(~np.isnan(groups)))
        if dependence.count_units(groups)[1] == 1:
            break
        if dependence.has_enough_groups(groups) and not dependence.is_confounded_with_grade(groups, grades[rows]):
            merged_note = trn(
                "{n} picture closely resembles another; such pictures shared a fold.",
                "{n} pictures closely resemble others; such pictures shared a fold.",
                row_count,
            )
            rejected_note = tr("Nearly identical pictures occur across the groups, so the figures may be optimistic.")
            return [_Candidate(groups, merged_note, rejected_note)]
    return []


def _describe_missing_embeddings(snapshot: Snapshot, rows: Ints) -> str:
    embeddings = get_embedding_matrix(snapshot)
    if embeddings is None or not (count := int(np.isnan(embeddings[rows, 0]).sum())):
        return ""
    return trn("{n} sample has no picture embedding.", "{n} samples have no picture embedding.", count)


def _describe_column_groups(column: Column, groups: Floats) -> str:
    return trn(
        "Samples with the same “{name}” shared a fold ({n} group).",
        "Samples with the same “{name}” shared a fold ({n} groups).",
        len(np.unique(groups[~np.isnan(groups)])),
        name=column.name,
    )
