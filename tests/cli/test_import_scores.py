import math
from pathlib import Path

import numpy as np
import pytest

from gradestudio.methods.score_binning import compute_default_edges, detect_outlier_scores
from gradestudio.project import Project

PROJECT = "p.gstudio"


def load_snapshot():
    with Project.open_file(Path(PROJECT)) as project:
        return project.snapshot


def test_gloss_binning_matches_published_example(cli):
    rows = (f"{n},{score}\n" for n, score in enumerate((3.75, 4.25, 4.26, 4.75, 4.8)))
    Path("t.csv").write_text("id,gloss\n" + "".join(rows))
    cli("import", "t.csv", PROJECT, "--score", "gloss=3:5:0.5")
    assert cli("consensus", PROJECT).grade.tolist() == ["3 to 4.25"] * 2 + ["4.5", "4.5", "5"]
    assert load_snapshot().attributes[0].scores.edges == (4.25, 4.75)


@pytest.mark.parametrize("step", [0.1, 0.5, 1])
def test_default_edges_follow_the_published_formula(step):
    for scores in np.random.default_rng(0).integers(0, 40, (50, 6)) * step / 4:
        lowest = step * math.floor(scores.min() / step + 0.5 + 1e-9)
        bins = np.maximum(0, np.ceil((scores - lowest) / step - 0.5 - 1e-9))
        edges = compute_default_edges(scores.min(), scores.max(), step)
        assert np.searchsorted(edges, scores - 1e-9 * step).tolist() == bins.tolist()


def test_valid_scores_are_not_outliers():
    rng = np.random.default_rng(0)
    for size in (10, 30, 1000) * 20:
        assert not detect_outlier_scores(np.clip(rng.normal(6, 1.5, size), 1, 9).round()).any()


def test_wine_scores_are_rejected_until_typos_are_resolved(cli, data_directory):
    command = "import", data_directory / "panels/wine_cumcm2012_scores.csv", PROJECT, "--expert", "rater"
    message = cli.expect_error(*command)
    assert 'Row 588, column "persistence"' in message and '"77"' in message and '"16"' in message
    assert not Path(PROJECT).exists()
    correction_options = "--correct", "588:persistence=7", "--skip-typos"
    assert cli(*command, *correction_options).votes_added[0] == "10999"
    assert cli(*command, *correction_options).votes_added[0] == "0"
    assert len(load_snapshot().get_attribute_by_name("total").terms) == 10
    assert len(cli("consensus", PROJECT, "--attribute", "total")) == 55
    assert len(cli("agreement", PROJECT, "--attribute", "total")) > 5


def test_explicit_range_rejects_out_of_range_scores(cli):
    Path("t.csv").write_text("id,A,B\na,4,9\nb,5,x\nc,3,4\n")
    message = cli.expect_error("import", "t.csv", PROJECT, "--votes", "A,B", "--score", "A,B=3:5:1")
    assert "run from 3 to 5" in message and "not a number" in message


def test_single_grade_scale_requires_multiple_experts(cli):
    Path("t.csv").write_text("id,A,B\na,good,good\nb,good,good\n")
    assert "only one grade" in cli.expect_error("import", "t.csv", PROJECT, "--grade", "A")
    cli("import", "t.csv", PROJECT, "--votes", "A,B")
    assert cli("consensus", PROJECT).grade.tolist() == ["good", "good"]
    assert set(cli("agreement", PROJECT).query("statistic == 'fleiss_kappa'").value) == {""}


def test_continuous_grade_column_is_imported_as_scores(cli, data_directory):
    cli("import", data_directory / "grading/tecator_meat_nir.csv", PROJECT, "--grade", "fat")
    (fat,) = load_snapshot().attributes
    assert fat.scores and len(fat.grades) < 15 and len(load_snapshot().features) == 100


def test_replicate_column_is_not_imported_as_scores(cli, data_directory):
    bread = data_directory / "spreadsheets/Data_Bread.xlsx"
    summary = cli("import", bread, PROJECT, "--id", "Sample", "--expert", "Assessor")
    assert summary.votes_added[0] == "800" and "Replicate" not in cli.stderr
