"""Filters for the attributes and pictures that an expert may see during blind grading."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from msgspec.structs import replace

from gradestudio.core.arrays import Bools, Ints
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.core import Grade
from gradestudio.project.storage.cells import Texts
from gradestudio.services.rounds.answer_options import list_answer_options


def list_gradable_attributes(snapshot: Snapshot, keys: tuple[int, ...] | None = None) -> tuple[Attribute, ...]:
    """Return the non-derived attributes that have a scale, restricted to `keys` if given."""
    return tuple(
        attribute
        for attribute in snapshot.base_attributes
        if (attribute.grades or attribute.scores) and (not keys or attribute.key in keys)
    )


def get_picture_digests(snapshot: Snapshot, rows: Ints) -> Texts:
    """Return the picture digest of each of `rows`; null if the sample has no picture."""
    for column in snapshot.list_columns("picture"):
        digests: Texts = snapshot.cells[column.key]
        return digests.take(rows)
    return pa.nulls(len(rows), pa.string())


def is_example_picture(pictures: Texts, attributes: tuple[Attribute, ...]) -> Bools:
    """Return a mask of the `pictures` that are grade examples, and so cannot be graded blind."""
    examples = [grade.picture for attribute in attributes for grade in attribute.grades if grade.picture]
    mask: Bools = np.asarray(pc.is_in(pictures, pa.array(examples, pa.string())))
    return mask


def make_blind_attribute(attribute: Attribute, served_pictures: Texts) -> Attribute:
    """Return `attribute` reduced to its scale, without examples that are in `served_pictures`."""
    examples = pa.array([grade.picture for grade in attribute.grades], pa.string())
    served_examples = set(served_pictures.filter(pc.is_in(served_pictures, examples)).to_pylist())
    grades = (replace(grade, picture="") if grade.picture in served_examples else grade for grade in attribute.grades)
    scale = Attribute(
        key=attribute.key, name=attribute.name, grades=tuple(grades), ordered=attribute.ordered, scores=attribute.scores
    )
    return _remove_score_bins(scale)


def _remove_score_bins(attribute: Attribute) -> Attribute:
    """Return `attribute` without its bin edges and names, which may be computed from results.

    If bins have definitions or pictures, each score becomes its own bin and inherits them.
    """
    if attribute.scores is None:
        return attribute
    has_descriptions = not attribute.is_intensity and any(g.definition or g.picture for g in attribute.grades)
    options = list_answer_options(attribute) if has_descriptions else []
    grades = tuple(
        replace(attribute.grades[option.grade_index], key=index, name=option.name)
        for index, option in enumerate(reversed(options))
    )
    edges = tuple(option.value for option in options[:-1])
    scores = replace(
        attribute.scores, edges=edges, high_is_best=True, edge_rule="lower", pooling="mean", is_intensity=not edges
    )
    return replace(attribute, scores=scores, grades=grades or (Grade(key=0, name=attribute.name),))
