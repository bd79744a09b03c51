import numpy as np
import pytest

from gradestudio.methods.dataset import TrainingSet


@pytest.fixture
def make_messy_data():
    """A factory of seeded tables with ties, missing values, a category and degenerate columns."""

    def make_data(seed, size=90):
        rng = np.random.default_rng(seed)
        y = rng.choice([0, 1, 3], size, p=[0.5, 0.3, 0.2])  # Grade 2 has no samples.
        y[0] = 4  # Grade 4 has one sample.
        x = np.round(rng.normal(size=(size, 7)) + y[:, None] * [1, 0.5, 0, 0, 0, 0, 1], 1)
        x[:, 3] = (y + rng.integers(0, 3, size)) % 5
        x[rng.random(x.shape) < 0.15] = np.nan
        x[1, 3] = 5
        x[:, 4], x[:, 5] = 7, np.nan
        x[y == 1, 6] = np.nan
        x[2] = np.nan
        return TrainingSet(x, y, rng.choice([0.5, 0.75, 1], size), 5, (0, 0, 0, 7, 0, 0, 0))

    return make_data


@pytest.fixture
def small_candidates(monkeypatch):
    """Limit the `auto` candidates to three trees, for tests that fit it many times."""
    from gradestudio.methods.classifiers.ensemble import auto as ensemble_auto
    from gradestudio.methods.classifiers.registry import auto

    def list_candidates(shape, **options):
        return [
            candidate._replace(settings=candidate.settings | {"trees": 3}, validation_settings={})
            if "trees" in candidate.settings
            else candidate
            for candidate in auto.list_candidates(shape, **options)
        ]

    monkeypatch.setattr(ensemble_auto, "list_candidates", list_candidates)
