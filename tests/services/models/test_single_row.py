"""A sorter grades one row at a time, on shortcuts whose results must equal those of a batch."""

import dataclasses

import numpy as np
import pytest
from msgspec.structs import replace

from gradestudio.methods.apple_simulation import simulate_apples
from gradestudio.methods.limits.bins import WITHHELD, BinRule
from gradestudio.project import Project
from gradestudio.project.records.training import TrainingConfig
from gradestudio.services.training.fitting import build_training_data, train_model
from tests.feedback import create_limited_example

BINS = (
    BinRule(grade=0, harm=(0, 1, 1), cut=0.2, claims=(True, False, False), fallback=1),
    BinRule(grade=1, harm=(0, 0, 1), cut=0.25, claims=(False, True, True), fallback=WITHHELD),
)


@pytest.fixture(scope="module")
def snapshot(tmp_path_factory):
    with Project.open_file(create_limited_example(tmp_path_factory.mktemp("apples") / "apples.gstudio")) as project:
        yield project.snapshot


@pytest.mark.parametrize("name", ["epsilon", "epsilon-paper", "lda", "tree"])
def test_one_row_is_assessed_as_in_a_batch(snapshot, name):
    config = TrainingConfig(attribute=snapshot.attributes[0].key, model=name)
    trained_model = train_model(build_training_data(snapshot, config), config)
    x = simulate_apples(150, 1).features
    x[:20][np.random.default_rng(0).random((20, x.shape[1])) < 0.3] = np.nan
    x[20:23] = [[1e4], [np.nan], [0]]
    for changes in {}, {"bins": BINS, "checks_domain": False}, {"bins": BINS, "min_confidence": 0.45}:
        model = dataclasses.replace(trained_model, card=replace(trained_model.card, **changes))
        batch, rows = model.assess_array(x), [model.assess_array(row[None]) for row in x]
        for field in "most_probable", "best_guesses", "grades", "best_guess_confidence":
            np.testing.assert_allclose(np.concatenate([getattr(row, field) for row in rows]), getattr(batch, field))
        assert [row.get_cause(0) for row in rows] == batch.violations.causes.tolist()
