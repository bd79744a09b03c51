from pathlib import Path

import pandas as pd
import pytest

from tests.projects import build_project, build_scored_project


def index_by_statistic(table):
    return table.set_index(["statistic", "weights"])


def test_imported_table_gives_published_values(cli, data_directory):
    table, raters = data_directory / "reference/krippendorff_4x12.csv", "Rater1,Rater2,Rater3,Rater4"
    cli("import", table, "p.gstudio", "--id", "unit", "--votes", raters, "--order", "1,2,3,4,5")
    output = cli("agreement", "p.gstudio")
    assert list(output)[:5] == ["statistic", "weights", "value", "low", "high"]
    statistics = index_by_statistic(output)[["value", "low", "high"]].replace("", "nan").astype(float).round(3)
    assert statistics.index[:2].tolist() == [("krippendorff_alpha", "ordinal"), ("percent_agreement", "none")]
    assert statistics.iloc[0, 0] == 0.815
    assert statistics.loc[("fleiss_kappa", "none")].tolist() == [0.761, 0.424, 1]
    assert statistics.loc[("krippendorff_alpha", "none")].tolist() == [0.743, 0.419, 1]
    assert statistics.loc[("gwet_ac", "quadratic")].tolist() == [0.914, 0.685, 1]


def test_score_scale_uses_icc_of_scores(cli, data_directory):
    scores = pd.read_csv(data_directory / "reference/shrout_fleiss_1979.csv", index_col=0)
    build_scored_project(Path("p.gstudio"), scores.to_dict("list")).close()
    primary = cli("agreement", "p.gstudio").iloc[0]
    assert primary.statistic == "icc_2_1"
    assert [float(primary[name]) for name in ("value", "low", "high")] == pytest.approx([0.29, 0.019, 0.76], abs=2e-3)


def test_an_unordered_scale_has_no_weights_and_undefined_is_empty(cli):
    votes = {name: ["I", "I"] for name in "ABCDEFG"}
    build_project(Path("p.gstudio"), {}, votes, ordered=False).close()
    statistics = index_by_statistic(cli("agreement", "p.gstudio"))
    assert set(statistics.index.get_level_values("weights")) == {"none"}
    assert float(statistics.value["percent_agreement", "none"]) == 1
    kappa = statistics.loc[("fleiss_kappa", "none")]
    assert (kappa.value, kappa.low, kappa.high) == ("", "", "") and "one grade" in kappa.reason


def test_repeated_trials_do_not_count_as_experts(cli):
    rows = [f"{i},{expert},{'xy'[(i + (expert == 'B')) % 2]}" for i in range(6) for expert in "AAAB"]
    Path("t.csv").write_text("\n".join(["id,who,vote", *rows]))
    cli("import", "t.csv", "p.gstudio", "--expert", "who", "--grade", "vote")
    statistics = index_by_statistic(cli("agreement", "p.gstudio")).value.astype(float)
    assert (statistics["percent_agreement", "none"], statistics["cohen_kappa", "none"]) == (0, -1)


def test_bootstrap_is_reproducible_with_seed(cli, project):
    runs = [cli("agreement", project.path, "--bootstraps", 200, "--seed", s) for s in (1, 1, 2)]
    assert runs[0].equals(runs[1]) and runs[0].low[0] != runs[2].low[0]
    assert "bootstraps" in cli.expect_error("agreement", project.path, "--bootstraps", 3)


def test_project_without_votes_is_rejected(cli):
    build_project(Path("p.gstudio"), {"mass": [1, 2]}).close()
    assert "no votes" in cli.expect_error("agreement", "p.gstudio")
