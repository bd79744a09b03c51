"""Builders of projects whose votes span several rounds."""

from datetime import datetime

import numpy as np

from gradestudio.project.records.rounds import Round
from gradestudio.project.storage.vote_log import create_votes
from tests.projects import build_project

STUDY_REFERENCE = ["good", "bad"] * 25


def add_round(project, name, votes, trial, day=None, **round_fields):
    """Add a round with `votes`, each expert's grade name for every sample, cast on the ISO date `day`."""
    with project.begin_change(name) as change:
        snapshot = change.before
        attribute, expert_keys = snapshot.attributes[0], {expert.name: expert.key for expert in snapshot.experts}
        fields = {"mode": "balanced", "attributes": (attribute.key,), "portions": change.add_blob(b""), "time": 0.0}
        round_ = Round(key=change.allocate_key(), name=name, **fields | round_fields)
        change.put_record(round_)
        for expert, grades in votes.items():
            values = attribute.grade_keys[np.array([attribute.grade_names.index(grade) for grade in grades])]
            rows = create_votes(
                attribute.key, snapshot.keys, expert_keys[expert], values, trials=trial, round_key=round_.key
            )
            if day:
                rows["time"] = datetime.fromisoformat(f"{day}T23:59:30").timestamp()
            change.add_votes(rows)
    return round_


def build_flawless_study(path):
    """Return a project in which A, B and C judge 50 parts rightly in three rounds, on 1 to 3 March 2026."""
    no_votes = {name: [None] * 50 for name in "ABC"}
    project = build_project(path, {}, no_votes, grades=("good", "bad"), reference=STUDY_REFERENCE)
    for trial in 1, 2, 3:
        add_round(project, f"Round {trial}", dict.fromkeys("ABC", STUDY_REFERENCE), trial, f"2026-03-0{trial}")
    return project
