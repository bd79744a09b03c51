"""Tests of calibrations on simulated spectra, with the mistakes that users make."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from gradestudio import load_model
from gradestudio.project import Project
from gradestudio.services.importing import ColumnRole, infer_roles
from gradestudio.tables import read_table
from tests.score_projects import simulate_table
from tests.sensory import simulate_profile

PROJECT = "p.gstudio"
SCORE_OPTIONS = ("--score", "fat", "--edges", "10,20,30")
CHANNEL_COUNT = 16


def write_frame(frame):
    frame.to_csv("t.csv", index=False)
    return "t.csv"


def load_snapshot():
    with Project.open_file(Path(PROJECT)) as project:
        return project.snapshot


@pytest.fixture
def frame():
    return simulate_table(40, CHANNEL_COUNT)


def test_constituents_become_notes_if_the_spectra_come_second(cli, frame):
    laboratory = frame[["id", "fat"]].assign(water=(75 - frame.fat * 0.8 + frame.index % 5).round(1))
    cli(
        "import",
        write_frame(laboratory.assign(salt=frame.index % 7 / 10)),
        PROJECT,
        *SCORE_OPTIONS,
        "--feature",
        "salt",
    )
    cli("import", write_frame(frame.drop(columns="fat")), PROJECT)
    assert '"water" is a note' in cli.stderr
    assert [column.name for column in load_snapshot().features if column.block is None] == ["salt"]


@pytest.mark.parametrize("option", ["--grade", "--reference"])
def test_laboratory_value_is_a_score_under_any_option(cli, frame, option):
    cli("import", write_frame(frame.assign(water=60 + frame.index % 7 / 10)), PROJECT, option, "fat")
    snapshot = load_snapshot()
    assert [(attribute.name, attribute.scores.step) for attribute in snapshot.attributes] == [("fat", 0.1)]
    assert len(snapshot.features) == CHANNEL_COUNT


def test_only_constituent_beside_a_spectrum_is_inferred_as_the_score(cli, frame):
    assert infer_roles(read_table(Path(write_frame(frame)))).get_role("fat") is ColumnRole.SCORE
    for other_frame in frame.assign(water=frame.fat / 3), frame[["id", "850 nm", "fat"]]:
        assert infer_roles(read_table(Path(write_frame(other_frame)))).get_role("fat") is ColumnRole.FEATURE


def test_repeat_scans_with_one_id_are_averaged(cli, frame):
    channels = list(frame)[:CHANNEL_COUNT]
    scans = pd.concat([frame.assign(scan=index, **(frame[channels] + index / 10)) for index in range(3)])
    scans.iloc[0, 0] = np.nan
    assert cli("import", write_frame(scans), PROJECT, *SCORE_OPTIONS).samples_added[0] == "40"
    assert "were averaged" in cli.stderr
    snapshot, expected = load_snapshot(), frame[channels].to_numpy() + 0.1
    expected[0, 0] += 0.05
    assert np.allclose(np.array([snapshot.cells[column.key] for column in snapshot.features]).T, expected)
    assert cli("import", "t.csv", PROJECT, *SCORE_OPTIONS).samples_added[0] == "0"
    cli("import", "t.csv", "scans.gstudio", *SCORE_OPTIONS, "--group", "id")
    frame.loc[1, "id"] = frame.id[0]
    assert "both have the id" in cli.expect_error("import", write_frame(frame.drop(columns="fat")), "b.gstudio")


@pytest.mark.parametrize("is_laboratory_first", [False, True])
def test_laboratory_values_join_numbered_scans(cli, frame, is_laboratory_first):
    frame["id"] = [f"S{row}" for row in range(len(frame))]
    scans = pd.concat([frame.assign(id=frame.id + suffix) for suffix in ("_1", "_2")]).drop(columns="fat")
    imports = [(scans, ()), (frame[["id", "fat"]][::-1], SCORE_OPTIONS)]
    for table, options in imports[::-1] if is_laboratory_first else imports:
        summary = cli("import", write_frame(table), PROJECT, *options)
    assert summary.samples_added[0] == "0" and "scan number" in cli.stderr
    snapshot, expected = load_snapshot(), frame.set_index("id")
    expected = expected.loc[[sample_id.partition("_")[0] for sample_id in snapshot.ids.to_pylist()]]
    assert np.array_equal(snapshot.get_reference_values(snapshot.attributes[0]), expected.fat)
    assert np.array_equal(snapshot.cells[snapshot.features[0].key], expected["850 nm"])


@pytest.mark.parametrize("convert", [lambda x: 10**-x, lambda x: 100 * 10**-x, lambda x: 100 * x])
def test_spectra_in_another_unit_are_refused(cli, frame, convert):
    cli("import", write_frame(frame), PROJECT, *SCORE_OPTIONS)
    new_frame, channels = simulate_table(10, CHANNEL_COUNT, seed=1), list(frame)[:CHANNEL_COUNT]
    table_name = write_frame(new_frame.assign(**convert(new_frame[channels])))
    assert "same unit" in cli.expect_error("import", table_name, PROJECT, *SCORE_OPTIONS)
    cli("import", write_frame(frame.assign(**convert(frame[channels]))), PROJECT, *SCORE_OPTIONS, "--replace")


def test_fractions_for_percentages_are_refused(cli, frame):
    cli("import", write_frame(frame), PROJECT, *SCORE_OPTIONS)
    new_frame = simulate_table(8, CHANNEL_COUNT, seed=1)
    write_frame(new_frame.assign(fat=(new_frame.fat / 100).round(3)))
    message = cli.expect_error("import", "t.csv", PROJECT, "--score", "fat")
    assert "8 cells are doubtful" in message and 'sample "1-0" has' in message
    cli("train", PROJECT, "m.gmodel", "--model", "pls")
    assert "another unit" in cli.expect_error("correct", "m.gmodel", "t.csv", "c.gmodel")


def test_mistyped_reference_is_named_and_does_not_distort_the_model(cli, frame):
    row = frame.fat.idxmin()
    frame.loc[row, "fat"] = 55.0
    cli("import", write_frame(frame), PROJECT, *SCORE_OPTIONS)
    cli("train", PROJECT, "m.gmodel")
    assert f'of "{frame.id[row]}": the error is gross' in cli.stderr
    new_frame = simulate_table(100, CHANNEL_COUNT, seed=1)
    assert np.sqrt(np.mean((load_model("m.gmodel").grade(new_frame).value - new_frame.fat) ** 2)) < 0.8


def test_limit_names_a_grade_in_ascii(cli):
    cli("import", write_frame(simulate_table(120, CHANNEL_COUNT)), PROJECT, *SCORE_OPTIONS)
    cli("train", PROJECT, "m.gmodel", "--model", "pls", "--limit", ">=30=20%")
    assert load_model("m.gmodel").card.limits and "gross" not in cli.stderr


def test_header_with_units_is_found_if_a_label_equals_its_column_name(cli):
    x = np.linspace(1, 2, 30) ** np.linspace(1.1, 2, 12)[:, None]
    for names in [f"{850 + 2 * index} nm" for index in range(30)], [str(850 + 2 * index) for index in range(30)]:
        write_frame(pd.DataFrame(x.round(4), columns=names).assign(fat=["fat", "lean"] * 6))
        assert read_table(Path("t.csv")).get_column("fat").get_texts().to_pylist() == ["fat", "lean"] * 6
    write_frame(pd.DataFrame(x[:, :3].round(4), columns=["850 nm", "905 nm", "970 nm"]).assign(fat=["fat", "lean"] * 6))
    assert read_table(Path("t.csv")).row_count == 12


def test_comparison_report_on_spectra_compares_score_models(cli, qapp, frame):
    cli("import", write_frame(frame), PROJECT, *SCORE_OPTIONS)
    cli("report", PROJECT, "r.html", "--section", "comparison")
    text = re.sub(r"(?s)<(style|svg).*?</\1>|<.*?>", " ", Path("r.html").read_text("utf-8"))
    assert "PLS" in text and "Kernel ridge" in text and "RMSE" in text


def test_panel_mean_of_an_intensity_is_learned_without_changing_the_project(cli):
    profile = simulate_profile(30, 3, 3, 1)
    cli("import", write_frame(profile), PROJECT, "--id", "sample", "--expert", "expert", "--score", "d0,d1,d2")
    means = profile.groupby("sample").d0.mean()
    noise = np.random.default_rng(0).normal(0, 0.1, len(means))
    cli("import", write_frame(pd.DataFrame({"id": means.index, "sensor": 2 * means.to_numpy() + noise})), PROJECT)
    cli("train", PROJECT, "m.gmodel", "--attribute", "d0", "--model", "pls")
    assert np.allclose(cli("predict", "m.gmodel", "t.csv").value.astype(float), means, atol=0.3)
    assert float(cli("compare", PROJECT, "--attribute", "d0", "--model", "pls").rmse[0]) < 0.2
    assert all(attribute.is_intensity for attribute in load_snapshot().attributes)
