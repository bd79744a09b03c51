import copy
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from gradestudio.core.errors import DataError
from gradestudio.core.tasks import TaskCancelledError, TaskContext
from gradestudio.project.records.training import TrainingConfig
from gradestudio.project.rounds import read_portions
from gradestudio.services.models.model import deserialize_model
from gradestudio.services.pictures import stored_embeddings
from gradestudio.services.pictures.backbone import BACKBONE_SHA256
from gradestudio.services.pictures.embedding import EMBEDDING_FEATURE_NAMES
from gradestudio.services.pictures.similar import find_similar_to_sample
from gradestudio.services.rounds.planning import RoundPlan, plan_round
from gradestudio.services.training.fitting import build_training_data, train_model
from tests.embeddings import GRADE_NAMES, build_embedded_project, simulate_embeddings

GRADES = np.arange(60) % 3


def build_config(project, model="auto"):
    return TrainingConfig(attribute=project.snapshot.attributes[0].key, model=model)


def test_cancel_keeps_finished_embeddings_and_the_rest_resume(tmp_path, monkeypatch):
    calls = []
    monkeypatch.setattr(stored_embeddings, "require_backbone", lambda digest: None)
    monkeypatch.setattr(stored_embeddings, "embed_picture", lambda data: calls.append(data) or np.ones(768))
    with build_embedded_project(tmp_path / "p.gstudio", GRADES, np.full((60, 768), np.nan)) as project:
        fractions = []
        context = TaskContext(lambda fraction, text: fractions.append(fraction), max_threads=1)
        with pytest.raises(TaskCancelledError):
            stored_embeddings.embed_stored_pictures(project, replace(context, is_cancelled=lambda: len(calls) >= 20))
        assert stored_embeddings.find_unembedded_rows(project.snapshot).tolist() == list(range(16, 60))
        assert stored_embeddings.embed_stored_pictures(project) == 44
        assert stored_embeddings.embed_stored_pictures(project) == 0


def test_stored_model_names_its_backbone_and_withholds_other_subjects(tmp_path):
    with build_embedded_project(tmp_path / "p.gstudio", GRADES, simulate_embeddings(GRADES)) as project:
        config = build_config(project)
        model = deserialize_model(train_model(build_training_data(project.snapshot, config), config).to_bytes(), "m")
    assert [block.backbone for block in model.card.blocks] == [BACKBONE_SHA256]
    x = np.vstack([simulate_embeddings(GRADES, seed=1), simulate_embeddings([0], subject=1)])
    result = model.grade(pd.DataFrame(x, columns=EMBEDDING_FEATURE_NAMES))
    assert np.mean(result.grade[:60] == np.take(GRADE_NAMES, GRADES)) > 0.8
    assert result.reason.dropna().to_dict() == {60: "The sample is unlike all training samples."}


@pytest.mark.parametrize("roles", [{}, {"group": {"lot": [f"L{row // 2}" for row in range(60)]}}])
def test_copies_of_a_picture_share_a_fold(tmp_path, roles):
    embeddings = simulate_embeddings(GRADES)
    embeddings[57] = embeddings[0] + np.random.default_rng(0).normal(0, 0.03, 768)
    with build_embedded_project(tmp_path / "p.gstudio", GRADES, embeddings, **roles) as project:
        groups = build_training_data(project.snapshot, build_config(project)).data.groups
    assert groups[0] == groups[57] >= 0
    assert np.count_nonzero(groups == groups[0]) <= 4


def test_training_omits_pictures_without_embedding_unless_a_grade_would_vanish(tmp_path):
    embeddings = simulate_embeddings(GRADES)
    embeddings[45:] = np.nan
    with build_embedded_project(tmp_path / "p.gstudio", GRADES, embeddings, {"mass": np.arange(60) % 7.5}) as project:
        config, snapshot = build_config(project), project.snapshot
        training = build_training_data(snapshot, config)
        assert training.keys.tolist() == snapshot.keys[:45].tolist()
        assert "15 pictures were left out, as they have no embedding yet." in training.grouping.notes
        mass_config = copy.replace(config, features=(snapshot.features[0].key,))
        assert len(build_training_data(snapshot, mass_config).keys) == 60
        with project.begin_change("Clear") as change:
            stored_embeddings.clear_embeddings(change, snapshot.keys[GRADES == 2])
        with pytest.raises(DataError, match="30 graded pictures have no embedding yet"):
            build_training_data(project.snapshot, config)


def test_similar_pictures_are_the_nearest_other_samples(tmp_path):
    embeddings = simulate_embeddings(GRADES)
    cosines = embeddings @ embeddings[7] / np.linalg.norm(embeddings, axis=1)
    with build_embedded_project(tmp_path / "p.gstudio", GRADES, embeddings) as project:
        matches = find_similar_to_sample(project.snapshot, project.snapshot.attributes[0], 7, 3)
    expected = [(f"s{row + 1}", GRADES[row]) for row in np.argsort(-cosines)[1:4]]
    assert [(match.id, match.grade) for match in matches] == expected


def test_varied_round_includes_rare_pictures_and_needs_an_embedding(tmp_path, project):
    def plan_varied_round(project):
        snapshot = project.snapshot
        keys = (snapshot.experts[0].key,), (snapshot.attributes[0].key,)
        return plan_round(project, RoundPlan("First", snapshot.keys, *keys, max_samples=8, varied=True, seed=0))

    embeddings = simulate_embeddings(np.zeros(60))
    embeddings[40], embeddings[50:] = simulate_embeddings([0], subject=1), np.nan
    with build_embedded_project(tmp_path / "p.gstudio", GRADES, embeddings) as embedded_project:
        samples = read_portions(embedded_project, plan_varied_round(embedded_project))["sample"]
        rows = np.searchsorted(embedded_project.snapshot.keys, samples)
    assert (len(set(rows)), 40 in rows, np.count_nonzero(rows >= 50)) == (8, True, 1)
    with pytest.raises(DataError, match="Embed the pictures first"):
        plan_varied_round(project)
