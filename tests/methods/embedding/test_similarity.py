import numpy as np
import pytest
from scipy.spatial.distance import cdist

from gradestudio.methods.domain.embedding import EmbeddingBound
from gradestudio.methods.embedding import similarity
from gradestudio.methods.embedding.attribution import compute_region_effects
from tests.embeddings import simulate_embeddings

GRADES = np.arange(120) % 3


def test_nearest_neighbours_match_scipy_across_blocks(monkeypatch):
    monkeypatch.setattr(similarity, "_BLOCK_CELLS", 1000)
    embeddings, units = simulate_embeddings(GRADES), np.arange(120) // 4
    points = similarity.normalize_rows(embeddings)
    expected = np.where(units[:, None] == units, np.inf, cdist(embeddings, embeddings, "cosine"))
    neighbours, distances = similarity.find_nearest_neighbours(points, points, 3, units)
    assert distances == pytest.approx(np.sort(expected)[:, :3], abs=1e-5)
    assert (neighbours[:, 0] == expected.argmin(axis=1)).all()


@pytest.mark.parametrize("copies_only", [False, True])
def test_copies_share_a_cluster_and_missing_rows_have_none(copies_only):
    originals = simulate_embeddings(GRADES)
    embeddings = np.vstack([originals, originals[:10] + np.random.default_rng(0).normal(0, 0.05, (10, 768))])
    embeddings[20] = np.nan
    clusters = similarity.cluster_near_duplicates(embeddings, copies_only)
    assert (clusters[:10] == clusters[120:]).all() and clusters[:10].min() >= 0
    assert clusters[20] == -1
    assert np.bincount(clusters[clusters >= 0]).max() <= (2 if copies_only else 30)


def test_varied_rows_cover_rare_kinds_and_are_distinct():
    subjects = np.repeat(range(5), [100, 2, 2, 2, 2])
    embeddings = np.vstack([simulate_embeddings(np.zeros(n), subject=i) for i, n in enumerate(np.bincount(subjects))])
    rng = np.random.default_rng(0)
    assert set(subjects[similarity.select_varied_rows(embeddings, 10, rng)]) == set(range(5))
    assert len(set(similarity.select_varied_rows(np.ones((9, 768)), 4, rng))) == 4


@pytest.mark.parametrize("sample_count", [8, 120])
def test_bound_rejects_other_subjects_only(sample_count):
    x = simulate_embeddings(GRADES[:sample_count])
    bound = EmbeddingBound.fit(x, np.arange(768), np.arange(sample_count))
    assert bound.detect_novel(simulate_embeddings(GRADES, seed=1)).mean() < 0.02
    assert bound.detect_novel(simulate_embeddings(GRADES, subject=1)).all()
    assert bound.detect_novel(np.array([[0], [1e200], [np.nan]]) * np.ones(768)).tolist() == [True, True, False]


def test_region_effects_ignore_the_backdrop():
    is_object, grid = np.pad(np.ones((8, 8), bool), 4), np.zeros((16, 16, 384))
    grid[~is_object, 5], grid[6, 9, 5] = 50, 1
    tokens = np.vstack([np.zeros(384), grid.reshape(-1, 384)])
    effects = compute_region_effects(tokens, lambda embeddings: embeddings[:, 384 + 5], is_object)
    assert effects.argmax() == 6 * 16 + 9 and not effects[~is_object].any()


def test_region_effects_peak_at_the_patch_that_moves_the_output():
    tokens = np.zeros((257, 384))
    tokens[1 + 16 * 3 + 12, 5] = 1
    effects = compute_region_effects(tokens, lambda embeddings: embeddings[:, 384 + 5], np.ones((16, 16), bool))
    assert np.unravel_index(effects.argmax(), effects.shape) == (3, 12)
    assert effects.sum() == pytest.approx(0, abs=1e-9)
