"""Builders of small projects from Python values."""

import numpy as np
import pyarrow as pa
from msgspec.structs import replace

from gradestudio.project import Attribute, Column, Expert, Grade, Project
from gradestudio.project.operations.scales import put_attribute, replace_grades
from gradestudio.project.records.core import ScoreRange
from gradestudio.project.storage.vote_log import create_votes


def build_project(path, features, votes=None, grades=("I", "II", "III"), ordered=True, **roles):
    """Write and open a project whose samples are s1, s2, ...

    `features` and each of `note=` and `group=` map names to values. `votes` maps experts to a
    grade or None for each sample, and `reference=` is one such list.
    """
    with Project.create_new(path) as project, project.begin_change("Build") as change:
        size = len(next(iter((features or votes).values())))
        keys = change.add_samples(pa.array([f"s{i + 1}" for i in range(size)]))
        scale = tuple(Grade(key=change.allocate_key(), name=name) for name in grades)
        attribute = Attribute(key=change.allocate_key(), name="quality", grades=scale, ordered=ordered)
        change.put_record(attribute)

        def to_grade_keys(names):
            keys_by_name = {grade.name: grade.key for grade in scale} | {None: np.nan}
            return np.array([keys_by_name[name] for name in names], float)

        if "reference" in roles:
            values = to_grade_keys(roles.pop("reference"))
            change.add_column("reference", "reference", keys, values, attribute=attribute.key)
        for role, columns in {"feature": features, **roles}.items():
            for name, values in columns.items():
                is_text = not isinstance(values, np.ndarray) and str in map(type, values)
                values = pa.array(values) if is_text else np.array(values, float)
                change.add_column(name, role, keys, values)
        for name, expert_answers in (votes or {}).items():
            expert = Expert(key=change.allocate_key(), name=name)
            change.put_record(expert)
            values = to_grade_keys(expert_answers)
            has_vote = ~np.isnan(values)
            change.add_votes(create_votes(attribute.key, keys[has_vote], expert.key, values[has_vote]))
    return Project.open_file(path)


def build_scored_project(path, scores):
    """Build a project from `scores`, each expert's 0-10 score by sample, with edges at 3 and 6."""
    project = build_project(path, {}, {name: [None] * len(expert_scores) for name, expert_scores in scores.items()})
    with project.begin_change("Score") as change:
        before, score_range = change.before, ScoreRange(low=0, high=10, step=1, edges=(3, 6))
        change.put_record(replace(before.attributes[0], scores=score_range))
        for expert, expert_answers in zip(before.experts, scores.values(), strict=True):
            change.add_votes(create_votes(before.attributes[0].key, before.keys, expert.key, expert_answers))
    return project


def build_graded_project(path, size=90, seed=0):
    """Build a project with three overlapping grades, missing values, a category and three experts."""
    rng = np.random.default_rng(seed)
    truth = np.arange(size) % 3
    names = np.array(["I", "II", "III"], object)
    features = {
        "mass": 200 - 30 * truth + rng.normal(0, 12, size),
        "sugar": np.where(rng.random(size) < 0.1, np.nan, 14 - truth + rng.normal(0, 1, size)),
        "colour": [["red", "mixed", "green"][(t + (rng.random() < 0.3)) % 3] for t in truth],
    }
    votes = {
        expert: names[np.where(rng.random(size) < error_rate, rng.integers(0, 3, size), truth)]
        for expert, error_rate in {"A": 0.05, "B": 0.15, "C": 0.4}.items()
    }
    return build_project(path, features, votes, reference=names[truth])


def add_conflict(project, row, expert, grade):
    """Add a second live vote to an expert's first trial, as merging a station file can."""
    with project.begin_change("Merge") as change:
        before, attribute = change.before, change.before.attributes[0]
        expert_key, value = before.experts[expert].key, attribute.grades[grade].key
        change.add_votes(create_votes(attribute.key, before.keys[[row]], expert_key, value))


def dump_contents(snapshot):
    """Return the contents of `snapshot` as comparable built-in values."""
    return {
        "ids": snapshot.ids.to_pylist(),
        "records": [snapshot.list_records(record_type) for record_type in (Attribute, Expert, Column)],
        "cells": {key: repr(values.tolist()) for key, values in snapshot.cells.items()},
        "votes": snapshot.vote_log.tobytes(),
        "revision": snapshot.revision,
    }


def set_scale(project, attribute_key, grades, ordered):
    with project.begin_change("Change the scale") as change:
        attribute = change.before.get_record(Attribute, attribute_key)
        put_attribute(change, replace_grades(attribute, grades, ordered))
