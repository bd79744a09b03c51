"""Defaults of `import` for stored scores, acquisition times and missing-value codes."""

import logging
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import gradestudio
from gradestudio.core.errors import TableError
from gradestudio.project import Project
from gradestudio.tables.missing_codes import find_missing_codes

PROJECT = "p.gstudio"
ROW_COUNT = 40


def load_snapshot():
    with Project.open_file(Path(PROJECT)) as project:
        return project.snapshot


def write_table(**columns):
    pd.DataFrame(columns).to_csv("t.csv", index=False)


def write_graded_table(name, values):
    rng = np.random.default_rng(0)
    write_table(**{name: values}, x=rng.normal(size=len(values)), grade=rng.permutation(len(values)) % 2)


def list_feature_names():
    return [column.name for column in load_snapshot().features]


@pytest.mark.parametrize("header", ["fat", "Fat"])
def test_later_table_adds_to_the_stored_score_without_the_option(cli, header):
    write_table(id=["a", "b", "c"], x=[1, 3, 2], fat=[5.5, 15, 25])
    cli("import", "t.csv", PROJECT, "--score", "fat", "--edges", "10,20")
    write_table(id=["d", "e"], x=[4, 2], **{header: [7.25, 22]})
    assert cli("import", "t.csv", PROJECT).references_added.tolist() == ["2"]
    snapshot = load_snapshot()
    assert snapshot.get_reference_values(snapshot.attributes[0]).tolist() == [5.5, 15, 25, 7.25, 22]
    assert (list_feature_names(), len(snapshot.list_columns("note"))) == (["x"], 0)


def test_explicit_role_overrides_the_stored_score(cli):
    write_table(id=["a", "b", "c"], x=[1, 3, 2], fat=[5.5, 15, 25])
    cli("import", "t.csv", PROJECT, "--score", "fat")
    write_table(id=["d"], x=[4], fat=[7.25])
    assert cli("import", "t.csv", PROJECT, "--ignore", "fat").references_added.tolist() == ["0"]


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("time (s)", np.arange(ROW_COUNT) * 1.5),
        ("time_ms", np.arange(ROW_COUNT) * 250),
        ("t [s]", np.arange(ROW_COUNT) % 20 * 0.5),
        ("Acquisition time, min", np.arange(ROW_COUNT) * 3 // 4),
        ("elapsed (s)", [*range(10), np.nan, *range(11, ROW_COUNT)]),
        ("run order", np.arange(ROW_COUNT) * 7 % ROW_COUNT),
    ],
)
def test_acquisition_time_is_a_note(cli, name, values):
    write_graded_table(name, values)
    cli("import", "t.csv", PROJECT, "--grade", "grade")
    assert list_feature_names() == ["x"]
    assert f'"{name}" is a note' in cli.stderr


@pytest.mark.parametrize(
    ("name", "values"),
    [("time (s)", np.random.default_rng(1).uniform(5, 9, ROW_COUNT)), ("T (°C)", np.arange(ROW_COUNT) * 0.5)],
)
def test_measured_duration_or_temperature_is_a_feature(cli, name, values):
    write_graded_table(name, values)
    cli("import", "t.csv", PROJECT, "--grade", "grade")
    assert list_feature_names() == [name, "x"]


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([150, 180, -9999, np.nan], [-9999]),
        ([-2.5, 1, 3, -999, 9999], [-999, 9999]),
        ([0, 5, -99], [-99]),
        ([-99, -80, -75], []),
        ([2500, 4000, 7000, 9999], []),
        ([-9999, -5000, 3000], []),
        ([0, 9999], []),
        ([-9999, -9999], []),
        ([np.nan], []),
    ],
)
def test_only_isolated_codes_mean_missing(values, expected):
    assert find_missing_codes(np.array(values, dtype=float)) == expected


@pytest.mark.parametrize(("options", "expected"), [((), np.nan), (("--feature", "mass"), -9999)])
def test_missing_value_code_is_cleared_unless_the_feature_is_named(cli, options, expected):
    write_graded_table("mass", [150.5, -9999, 171, 166.5, 180])
    cli("import", "t.csv", PROJECT, "--grade", "grade", *options)
    snapshot = load_snapshot()
    np.testing.assert_array_equal(snapshot.cells[snapshot.features[0].key], [150.5, expected, 171, 166.5, 180])
    assert ('in "mass", -9999 is a missing-value code' in cli.stderr) == (not options)


def test_log_with_a_missing_value_code_adds_only_its_new_rows(cli):
    masses = [150.5, 160, -9999, 171, 166.5, 180]
    write_table(mass=masses[:5])
    cli("import", "t.csv", PROJECT)
    write_table(mass=masses[1:])
    assert cli("import", "t.csv", PROJECT).samples_added.tolist() == ["1"]


def test_python_messages_name_keyword_arguments(tmp_path, caplog):
    frame = pd.DataFrame({"id": list("abcd"), "mass": [150, -9999, 171, 180], "fat": [5.5, 15, 25, 9]})
    with gradestudio.open_project(tmp_path / PROJECT, create=True) as project:
        with caplog.at_level(logging.INFO, "gradestudio"), pytest.warns(UserWarning, match="-9999"):
            project.import_table(frame, score="fat")
        assert "lowest_best=True" in caplog.text
        assert "feature=[...]" in caplog.text
        assert "--" not in caplog.text
        with pytest.raises(TableError, match="Add replace=True"):
            project.import_table(frame.assign(mass=100))
        with pytest.raises(TableError, match="non_detects='zero' or non_detects='missing'"):
            project.import_table(pd.DataFrame({"id": list("abc"), "lead": ["1.5", "ND", "2.5"]}))
