import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from gradestudio.methods import analyze_sensory_profile
from gradestudio.project import Project
from gradestudio.project.operations.score_scales import edit_score_range
from tests.sensory import remove_scores, simulate_profile

PROJECT = "p.gstudio"
DESCRIPTORS = ["d0", "d1", "d2", "d3"]


def import_frame(cli, frame, *options):
    frame.to_csv("t.csv", index=False)
    return cli("import", "t.csv", PROJECT, *options)


def load_attributes():
    with Project.open_file(Path(PROJECT)) as project:
        return project.snapshot.attributes


def read_report_text():
    return re.sub(r"(?s)<(style|svg).*?</\1>|<.*?>", " ", Path("r.html").read_text("utf-8"))


def test_chocolates_are_analysed_as_numbers(cli, data_directory):
    assert cli("import", data_directory / "panels/chocolates_panel.csv", PROJECT).votes_added[0] == "4872"
    assert all(attribute.is_intensity and not attribute.scores.edges for attribute in load_attributes())
    experts = cli("panel", PROJECT, "--table", "experts").query("attribute == 'CocoaA'").set_index("expert")
    assert np.sqrt(experts.mse[["14", "29"]].astype(float)).round(2).tolist() == [0.76, 4.11]
    assert experts.status[["14", "29"]].tolist() == ["no_finding", "poor_repeatability"]
    assert float(cli("consensus", PROJECT, "--attribute", "CocoaA").grade[0]) == pytest.approx(6.362, abs=1e-3)
    assert "no features" in cli.expect_error("train", PROJECT, "m.gmodel", "--attribute", "CocoaA")


def test_tables_have_the_documented_columns_and_match_the_python_interface(cli):
    frame = remove_scores(simulate_profile(), DESCRIPTORS, 0.1)
    import_frame(cli, frame)
    analysis = analyze_sensory_profile(frame, "sample", "expert", DESCRIPTORS)
    for name, header, expected in (
        ("anova", "attribute,effect,df,mean_square,f,p", analysis.build_anova_table()),
        ("mam", "attribute,effect,df,mean_square,f,p", analysis.build_assessor_model_table()),
        ("experts", "attribute,expert,f,p,mse,correlation", analysis.build_expert_table()),
        ("samples", "attribute,id,mean,low,high,letters", analysis.build_sample_table()),
    ):
        table, columns = cli("panel", PROJECT, "--table", name), header.split(",")
        assert list(table.columns[:6]) == columns and table[columns[1]].tolist() == expected[columns[1]]
        assert pd.to_numeric(table[columns[4]]).tolist() == pytest.approx(expected[columns[4]], nan_ok=True)
        assert "The design has gaps" in cli.stderr
    assert cli("panel", PROJECT, "--attribute", "d2").effect.tolist() == ["sample", "expert", "interaction", "error"]


def test_single_replicates_are_explained(cli):
    import_frame(cli, simulate_profile(replicate_count=1).drop(columns="replicate"))
    table = cli("panel", PROJECT, "--table", "experts")
    assert set(table.mse) == set(table.f) == {""} and "" not in set(table.correlation)
    assert "scored each sample once" in cli.stderr


def test_scope_restricts_the_experts(cli):
    import_frame(cli, simulate_profile())
    assert set(cli("panel", PROJECT, "--table", "experts", "--expert", "E1", "--expert", "E3").expert) == {"E1", "E3"}
    assert "two experts" in cli.expect_error("panel", PROJECT, "--expert", "E1")
    assert "two different panels" in cli.expect_error("panel", PROJECT, "--table", "panels")


def test_grades_are_rejected(cli):
    Path("t.csv").write_text("id,A,B\na,good,bad\nb,bad,bad\n")
    cli("import", "t.csv", PROJECT, "--votes", "A,B")
    assert "needs scores" in cli.expect_error("panel", PROJECT)


def test_wine_panels_are_compared(cli, data_directory):
    path = data_directory / "panels/wine_cumcm2012_scores.csv"
    cli("import", path, PROJECT, "--skip-typos")
    assert not any(attribute.is_intensity for attribute in load_attributes())
    row = cli("panel", PROJECT, "--table", "panels").set_index("attribute").loc["clarity"]
    means = pd.read_csv(path).pivot_table("clarity", "id", "panel")
    assert float(row.correlation) == pytest.approx(means[1].corr(means[2]))
    assert float(row.difference) == pytest.approx((means[1] - means[2]).mean())


def test_rare_high_intensity_is_no_typo_but_an_impossible_one_is(cli):
    frame = simulate_profile().assign(d0=[9, 1, *[0] * 94])
    frame.loc[5, "d1"] = 99
    frame.to_csv("t.csv", index=False)
    assert "1 cell is doubtful" in cli.expect_error("import", "t.csv", PROJECT)


@pytest.mark.parametrize("option", ["--highest-best", "--lowest-best"])
def test_direction_option_makes_graded_scores(cli, option):
    import_frame(cli, simulate_profile(), option)
    assert {(item.is_intensity, item.scores.high_is_best) for item in load_attributes()} == {(False, "high" in option)}


def test_intensity_converts_to_a_graded_score_and_back(cli):
    import_frame(cli, simulate_profile())
    with Project.open_file(Path(PROJECT)) as project:
        original = project.snapshot.attributes[0]
        edit_score_range(project, original.key, high_is_best=False)
        assert len(project.snapshot.attributes[0].grades) > 2
        edit_score_range(project, original.key, is_intensity=True)
        assert project.snapshot.attributes[0].scores == original.scores
        edit_score_range(project, original.key, high=50)
        assert project.snapshot.attributes[0].is_intensity


@pytest.mark.parametrize("options", [(), ("--kind", "agreement")])
def test_report_on_intensities_has_no_bands_or_best_end(cli, qapp, options):
    import_frame(cli, simulate_profile())
    cli("report", PROJECT, "r.html", *options)
    text = read_report_text()
    assert "The samples differ on 4 of 4 attributes" in text and not re.search(r"\b(best|kappa|grades?)\b", text, re.I)


def test_descriptors_imported_one_at_a_time_are_intensities(cli):
    for name in DESCRIPTORS[:2]:
        import_frame(cli, simulate_profile(), "--id", "sample", "--expert", "expert", "--score", name)
    assert [attribute.is_intensity for attribute in load_attributes()] == [True, True]


@pytest.mark.parametrize(
    "columns", [{"overall": lambda frame: frame.d1 + 1}, {"mass": lambda frame: frame["sample"].factorize()[0] * 1.5}]
)
def test_single_score_beside_an_overall_score_or_a_feature_is_graded(cli, qapp, columns):
    import_frame(cli, simulate_profile().assign(**columns), "--id", "sample", "--expert", "expert", "--score", "d0")
    assert not load_attributes()[0].is_intensity
    cli("report", PROJECT, "r.html", "--kind", "descriptive")
    assert "On d0 the samples range from S" in read_report_text()


def test_constant_descriptor_is_a_score(cli):
    import_frame(cli, simulate_profile().assign(d1=0, year=2026))
    assert [attribute.name for attribute in load_attributes()] == DESCRIPTORS
    assert cli("panel", PROJECT, "--attribute", "d1").f.tolist() == [""] * 4


def test_constant_expert_has_a_finding_on_every_attribute(cli):
    frame = simulate_profile()
    frame.loc[frame.expert == "E3", DESCRIPTORS] = 10
    import_frame(cli, frame)
    findings = cli("panel", PROJECT, "--table", "experts").query("status.str.startswith('poor')")
    assert findings[["expert", "status"]].values.tolist() == [["E3", "poor_discrimination"]] * 4


@pytest.mark.parametrize("column", ["sample", "expert"])
def test_mistyped_name_is_reported(cli, column):
    frame = simulate_profile()
    frame.loc[5, column] = "X9"
    import_frame(cli, frame)
    cli("panel", PROJECT)
    assert re.findall(r"mistyped (\w+).*: (\w+)", cli.stderr) == [(column, "X9")]


def test_report_lists_an_expert_who_shifts_in_one_session(cli, qapp):
    frame = simulate_profile(replicate_count=3).rename(columns={"replicate": "session"})
    frame.loc[(frame.expert == "E5") & (frame.session == 3), "d2"] += 4
    import_frame(cli, frame.round(1))
    cli("report", PROJECT, "r.html")
    assert re.search(r"Round by round.*Upper limit\s+d2\s+E5\s+session 3", read_report_text(), re.DOTALL)


def test_default_report_on_graded_descriptors_is_one_descriptive_analysis(cli, qapp):
    import_frame(cli, simulate_profile(), "--highest-best")
    cli("report", PROJECT, "r.html")
    assert "The samples differ on 4 of 4" in (text := read_report_text()) and "Panel agreement" not in text
    cli("report", PROJECT, "r.html", "--attribute", "d1", "--replace")
    assert "On d1 the samples range" in (text := read_report_text()) and "Panel agreement" in text


def test_session_is_selected_by_its_number(cli):
    import_frame(cli, simulate_profile().rename(columns={"replicate": "Session"}))
    assert cli("panel", PROJECT, "--round", "2").equals(cli("panel", PROJECT, "--round", "Session 2"))
    assert "no round “3”" in cli.expect_error("panel", PROJECT, "--round", "3")


def test_default_report_studies_a_total_but_not_its_terms(cli, qapp):
    import_frame(cli, simulate_profile().assign(total=lambda frame: frame[DESCRIPTORS].sum(axis=1).round(1)))
    cli("report", PROJECT, "r.html")
    assert set(re.findall(r"Panel agreement: (\w+)", read_report_text())) == {"total"}
