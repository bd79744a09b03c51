import numpy as np
import pandas as pd
import pytest

from gradestudio.core.errors import DataError
from gradestudio.project.operations.samples import rename_sample, set_cell
from gradestudio.services.samples import scatter
from gradestudio.services.samples.query import SheetQuery, query_rows
from gradestudio.services.samples.sheet import build_sheet
from gradestudio.services.samples.summaries import build_feature_histogram, summarize_sheet
from tests.projects import build_project


def build_default_sheet(project):
    return build_sheet(project.snapshot, project.snapshot.attributes[0])


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    features = {
        "net mass": [150, 151.5, None, 90],
        "size >5": [1, 2, 3, 4],
        "colour": ["Red", "green", None, "Salt and pepper"],
    }
    votes = {"A": ["8", "10", None, "3"], "B": ["8", "8", None, "3"]}
    path = tmp_path_factory.mktemp("sheet") / "p.gstudio"
    with build_project(path, features, votes, ("10", "8", "3"), note={"n": list("<abc")}) as project:
        return build_default_sheet(project)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("net mass > 150", [1]),
        ("NET MASS>=150", [0, 1]),
        ("net mass = 151,5", [1]),
        ("net mass != 150", [1, 3]),
        ("net mass =", [2]),
        ("size >5 ≤ 2", [0, 1]),
        ("net mass > 100 and colour = red", [0]),
        ("salt and pepper", [3]),
        ("re; grade = 8", [0, 1]),
        ("grade > 5", [0, 1]),
        ("A = 10", [1]),
        ("confidence < 60%", [1]),
        ("<", [0]),
        (".*", []),
    ],
)
def test_filter_matches_expected_rows(sheet, text, rows):
    assert query_rows(sheet, SheetQuery(text)).tolist() == rows


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("weight > 1", "no column “weight”"),
        ("colour > 1", "holds text"),
        ("net mass > heavy", "not a finite number"),
        ("grade = 7", "not one of the grades: 10, 8, 3"),
    ],
)
def test_invalid_condition_raises_descriptive_error(sheet, text, message):
    with pytest.raises(DataError, match=message):
        query_rows(sheet, SheetQuery(text))


@pytest.mark.parametrize("descending", [False, True])
def test_sorting_and_filtering_agree_with_pandas(project, descending):
    sheet = build_default_sheet(project)
    all_rows = np.arange(sheet.snapshot.sample_count)
    frame = pd.DataFrame({c.name: c.values.take(all_rows).tolist() for c in sheet.columns})
    frame["id"] = frame["id"].str[1:].astype(int)  # s2 precedes s10
    for column in sheet.columns:
        query = SheetQuery("mass > 150", sort_by=column.identity, descending=descending)
        expected = frame[frame["mass"] > 150].sort_values(column.name, ascending=not descending, kind="stable")
        assert query_rows(sheet, query).tolist() == expected.index.tolist()


def test_sparse_feature_is_not_ranked_best(tmp_path):
    features = {"sparse": [1, None, 9, None, 5, None], "mass": [1, 2, 5, 6, 9, 11]}
    votes = {"A": ["I", "I", "II", "II", "III", "III"]}
    with build_project(tmp_path / "p.gstudio", features, votes) as project:
        assert summarize_sheet(build_default_sheet(project)).best_feature.name == "mass"


def test_bin_sample_keys_match_bin_counts(tmp_path):
    rng = np.random.default_rng(0)
    features = {"x": rng.normal(size=99).round(1), "kind": [f"k{i % 30}" for i in range(99)]}
    votes = {"A": rng.choice(["I", "II", None], 99)}
    with build_project(tmp_path / "p.gstudio", features, votes) as project:
        for feature in project.snapshot.features:
            histogram = build_feature_histogram(build_default_sheet(project), feature)
            for (row, bin_index), count in np.ndenumerate(histogram.distribution.counts):
                assert len(histogram.get_bin_sample_keys(row, bin_index)) == count
        assert (len(histogram.levels), histogram.distribution.counts.sum()) == (12, 99)


def test_projection_is_recomputed_only_after_feature_change(project):
    cached = scatter.build_scatter_data(project.snapshot, scatter.COMPONENT_KEYS).cached_projection
    rename_sample(project, 1, "first")
    assert scatter.build_scatter_data(project.snapshot, scatter.COMPONENT_KEYS, cached).cached_projection is cached
    set_cell(project, 1, project.snapshot.features[0].key, 5.0)
    assert scatter.build_scatter_data(project.snapshot, scatter.COMPONENT_KEYS, cached).cached_projection is not cached


def test_density_image_is_unbiased_by_row_order():
    size, bounds = 40_000, scatter.ViewBounds(0, 1, 0, 1)
    x, y = np.random.default_rng(0).random((2, size))
    scatter_data = scatter.ScatterData(scatter.ScatterAxis(x), scatter.ScatterAxis(y), bounds, 0, None)
    grades = np.where(np.arange(size) < 30_000, 0, -1)
    palette = np.array([[255, 0, 0], [0, 0, 255]], np.uint8)

    def compute_red_fraction(is_highlighted):
        image = scatter.render_density_image(
            scatter_data, np.arange(size), bounds, (40, 30), grades, is_highlighted, palette
        )
        return (image[..., 0] == 255).mean()

    assert compute_red_fraction(np.ones(size, bool)) == pytest.approx(0.75, abs=0.04)
    assert compute_red_fraction(grades < 0) < 0.01
