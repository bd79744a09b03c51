"""Tests that importing and validating find identifiers and dependent rows without options."""

import re
from copy import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from gradestudio.core.errors import DataError
from gradestudio.project import Column, Project
from gradestudio.project.operations.columns import edit_column, set_banned
from gradestudio.project.records.training import LotSelector, TrainingConfig, ValidationConfig
from gradestudio.services.comparison.lots import lock_lot
from gradestudio.services.simulation import count_simulated_samples, mark_simulated_samples
from gradestudio.services.training.evaluation import check_evaluation_groups, evaluate_config
from gradestudio.services.training.fitting import build_training_data
from gradestudio.services.training.splits import build_validation_split
from tests.dependent_tables import simulate_lot_table, simulate_scan_table, simulate_serial_table
from tests.projects import build_project

PROJECT = "p.gstudio"


@pytest.fixture
def import_frame(cli):
    def run_import(frame, *options):
        frame.to_csv("t.csv", index=False)
        cli("import", "t.csv", PROJECT, "--grade", "grade", *options)
        return load_snapshot()

    return run_import


def load_snapshot(path=PROJECT):
    with Project.open_file(Path(path)) as project:
        return project.snapshot


def get_roles(snapshot):
    return {column.name: column.role for column in snapshot.list_records(Column)}


def build_split(snapshot):
    config = TrainingConfig(attribute=snapshot.attributes[0].key, model="lda")
    return build_validation_split(snapshot, config, ValidationConfig())


def is_never_split(snapshot, groups):
    return (pd.Series(build_split(snapshot).folds.assignment[0]).groupby(groups).nunique() == 1).all()


def test_repeated_scans_of_noise_score_chance_and_prove_no_limit(cli, import_frame):
    frame, objects = simulate_scan_table()
    assert is_never_split(import_frame(frame), objects)
    assert float(cli("compare", PROJECT, "--model", "forest").accuracy[0]) < 0.7
    assert "120 rows are nearly identical" in cli.stderr
    assert int(re.search(r"would have claimed about (\d+)%", cli.stderr)[1]) > 85
    cli.expect_error("train", PROJECT, "m.gmodel", "--model", "forest", "--limit", "A=10%")


def test_training_data_carries_the_groups_to_inner_folds(import_frame):
    frame, objects = simulate_scan_table()
    snapshot = import_frame(frame)
    config = TrainingConfig(attribute=snapshot.attributes[0].key, model="auto", features=(snapshot.features[0].key,))
    assert pd.crosstab(build_training_data(snapshot, config).data.groups, objects).isin([0, 3]).all(axis=None)


def test_id_stems_group_scans_that_are_too_noisy_to_match(import_frame):
    frame, objects = simulate_scan_table(noise=0.7)
    assert is_never_split(import_frame(frame.assign(id=[f"K{k}-{i % 3}" for i, k in enumerate(objects)])), objects)


@pytest.mark.parametrize("template", ["P{}_{}", "apple{}-{}.jpg"])
def test_stems_of_a_name_column_group_noisy_scans(import_frame, template):
    frame, objects = simulate_scan_table(noise=0.7)
    names = [template.format(number, index % 3) for index, number in enumerate(objects)]
    assert is_never_split(import_frame(frame.assign(file=names)), objects)


@pytest.mark.parametrize(("name", "first_day", "day_length"), [("ts", 20_500, 86_400), ("date", 46_000, 1)])
def test_fractional_numeric_times_group_by_day(import_frame, name, first_day, day_length):
    frame, lots = simulate_lot_table()
    snapshot = import_frame(frame.assign(**{name: (first_day + lots + np.arange(len(lots)) / 701) * day_length}))
    assert get_roles(snapshot)[name] == "group" and is_never_split(snapshot, lots)


def test_increasing_clock_of_a_table_sorted_by_grade_is_not_learned_unasked(cli):
    rng = np.random.default_rng(0)
    columns = {"mass": rng.normal(size=200), "elapsed": rng.uniform(1, 9, 200).cumsum()}
    pd.DataFrame({**columns, "grade": np.repeat(["A", "B"], 100)}).to_csv("t.csv", index=False)
    assert "--note elapsed" in cli.expect_error("import", "t.csv", PROJECT, "--grade", "grade")


def test_well_separated_grades_are_not_taken_for_repeated_scans(cli, import_frame):
    frame, objects = simulate_scan_table()
    import_frame(frame.assign(grade=[f"variety {chr(97 + k % 26)}{k // 26}" for k in objects]))
    assert float(cli("compare", PROJECT, "--model", "lda").accuracy[0]) > 0.9


@pytest.mark.parametrize(
    ("name", "template"),
    [
        *((name, "L{}") for name in ("lot", "Batch No.", "fruit", "Номер партии", "партида", "批号", "样品编号")),
        *((name, "{}") for name in ("LotID", "sample #", "Образец", "Мостра", "批次")),
        ("when", "2024-03-{:02}"),
        ("Дата отбора", "{:02}.03.2024"),
        ("picked", "202403{:02}"),
        ("备忘", "2024年3月{}日"),
    ],
)
def test_repeated_identifier_groups_the_folds(cli, import_frame, name, template):
    frame, lots = simulate_lot_table()
    snapshot = import_frame(frame.assign(**{name: [template.format(lot + 1) for lot in lots]}))
    assert get_roles(snapshot)[name] == "group" and name in cli.stderr
    assert is_never_split(snapshot, lots)


def test_timestamps_group_by_day_and_a_lot_groups_as_a_note(import_frame):
    frame, lots = simulate_lot_table()
    times = [f"2024-03-{lot + 1:02} 10:{index % 60:02}:00" for index, lot in enumerate(lots)]
    assert is_never_split(import_frame(frame.assign(logged=times), "--note", "logged"), lots)
    Path(PROJECT).unlink()
    assert is_never_split(import_frame(frame.assign(lot=lots), "--note", "lot"), lots)


def test_sample_numbers_that_restart_in_each_lot_do_not_merge_the_lots(import_frame):
    frame, lots = simulate_lot_table()
    snapshot = import_frame(frame.assign(sample=np.arange(len(lots)) % 15, lot=lots))
    assert build_split(snapshot).folds.units.max() == 11 and is_never_split(snapshot, lots)


@pytest.mark.parametrize("name", ["sample_no", "Serial", "№", "Пореден номер", "序号"])
def test_serial_number_is_a_note(import_frame, name):
    frame, serials = simulate_serial_table()
    assert get_roles(import_frame(frame.assign(**{name: serials})))[name] == "note"


@pytest.mark.parametrize("case", ["serial", "coded lot", "numbered lot", "lot per grade"])
def test_unclear_column_exits_naming_the_options(cli, import_frame, case):
    frame, values = simulate_serial_table() if case == "serial" else simulate_lot_table()
    name = "lot" if case == "lot per grade" else "q7"
    frame[name] = {"coded lot": [f"T{value}" for value in values], "lot per grade": values % 2}.get(case, values)
    frame.to_csv("t.csv", index=False)
    message = cli.expect_error("import", "t.csv", PROJECT, "--grade", "grade")
    assert f"--feature {name}" in message and f"--note {name}" in message and not Path(PROJECT).exists()
    assert name in [column.name for column in build_split(import_frame(frame, "--feature", name)).training.columns]


def test_measurements_and_categories_with_similar_names_stay_features(import_frame):
    frame, _ = simulate_serial_table()
    rng, grades = np.random.default_rng(0), frame.grade.map("ABC".index).to_numpy()
    columns = {
        "falling number": rng.integers(200, 300, 120) + 50 * grades,
        "NO": rng.random(120),
        "sample (g)": rng.integers(1, 9, 120),
        "fruit": rng.choice(["apple", "pear"], 120),
        "index": rng.integers(1, 4, 120) + grades,
        "bruises": rng.integers(0, 4, 120) + 3 * grades,
        "date mass": rng.integers(5, 15, 120),
        "pixels": rng.integers(10_000, 30_000, 120) + 20_000 * grades,
    }
    snapshot = import_frame(frame.assign(**columns))
    assert {column.name for column in build_split(snapshot).training.columns} >= columns.keys()


def test_stored_identifier_feature_is_not_learned_until_confirmed(tmp_path):
    frame, lots = simulate_lot_table()
    features = {"f0": frame.f0.to_numpy(), "lot": lots}
    with build_project(tmp_path / PROJECT, features, {"expert": frame.grade}, grades="AB") as project:
        split = build_split(project.snapshot)
        assert [column.name for column in split.training.columns] == ["f0"] and is_never_split(project.snapshot, lots)
        assert "“lot” was not learned from" in " ".join(split.notes)
        edit_column(project, project.snapshot.features[1].key, role="feature")
        assert len(build_split(project.snapshot).training.columns) == 2


def test_run_of_format_1_that_split_repeated_scans_proves_no_limit(import_frame):
    snapshot = import_frame(simulate_scan_table()[0])
    config = TrainingConfig(attribute=snapshot.attributes[0].key, model="lda")
    evaluation = evaluate_config(build_split(snapshot), config)
    evaluation = replace(evaluation, metadata=replace(evaluation.metadata, has_detected_groups=False))
    check_evaluation_groups(snapshot, config, evaluation)
    with pytest.raises(DataError, match="Train again"):
        check_evaluation_groups(snapshot, config, replace(evaluation, units=np.arange(120)))


def test_locked_lot_excludes_other_scans_of_its_objects(import_frame):
    frame, _ = simulate_scan_table()
    snapshot = import_frame(frame.assign(comment=["test", "", ""] * 5 + [""] * 105), "--note", "comment")
    with Project.open_file(Path(PROJECT)) as project:
        lock_lot(project, LotSelector(snapshot.list_columns("note")[0].key, "test"))
        assert np.array_equal(build_split(project.snapshot).training.keys, snapshot.keys[15:])


@pytest.mark.parametrize("file_name", ["out.csv", "out.xlsx"])
def test_export_and_import_keep_groups_notes_bans_and_the_simulated_mark(cli, import_frame, file_name):
    frame, lots = simulate_lot_table()
    frame = frame.assign(a=lots, b=lots // 2, comment="seen", tray=lots % 7).rename(columns={"f0": "mass (g)"})
    snapshot = import_frame(frame, "--group", "a", "--group", "b", "--note", "comment", "--feature", "tray")
    with Project.open_file(Path(PROJECT)) as project:
        set_banned(project, [snapshot.features[0].key], True)
        with project.begin_change("Mark") as change:
            mark_simulated_samples(change, snapshot.keys[[0, 1, 7]])
    cli("export", PROJECT, file_name)
    cli("import", file_name, "copy.gstudio", "--grade", "grade")
    original, copy = load_snapshot(), load_snapshot("copy.gstudio")
    columns, copied_columns = (
        {(column.name, column.role, column.unit, column.is_banned) for column in item.list_records(Column)}
        for item in (original, copy)
    )
    assert copied_columns == columns and count_simulated_samples(copy) == 3
    assert np.array_equal(build_split(copy).folds.assignment, build_split(original).folds.assignment)
    cli("import", file_name, PROJECT, "--grade", "grade")
    assert "already holds all" in cli.stderr


def test_second_assay_is_pointed_out_and_a_ban_holds_in_every_command(cli):
    rng = np.random.default_rng(0)
    fat = rng.uniform(1, 49, 90).round(1)
    frame = pd.DataFrame({"water": 77 - 0.8 * fat + rng.normal(size=90), "noise": rng.normal(size=90), "fat": fat})
    frame.to_csv("t.csv", index=False)
    cli("import", "t.csv", PROJECT, "--score", "fat")
    assert re.search(r'"water" follows the score almost exactly \(r = -(0\.99|1\.00)\)', cli.stderr)
    with Project.open_file(Path(PROJECT)) as project:
        set_banned(project, [project.snapshot.features[0].key], True)
    assert float(cli("compare", PROJECT, "--model", "lda").accuracy[0]) < 0.55
    assert cli("select", PROJECT).features.tolist() == ["noise"]
    cli("train", PROJECT, "m.gmodel", "--model", "lda")
    frame[["noise"]].to_csv("new.csv", index=False)
    assert len(cli("predict", "m.gmodel", "new.csv")) == 90


@pytest.mark.parametrize(
    ("file_name", "grade_column", "feature_count"),
    [
        ("winequality-red.csv", "quality", 11),
        ("Dry_Bean_Dataset.xlsx", "Class", 16),
        ("Raisin_Dataset.xlsx", "Class", 7),
        ("wheat_seeds.csv", "variety", 7),
        ("sonar.csv", "Class", 60),
        ("steel_plates_faults.csv", "fault", 27),
    ],
)
def test_public_tables_raise_no_question_and_keep_all_features(
    cli, data_directory, file_name, grade_column, feature_count
):
    cli("import", data_directory / "grading" / file_name, PROJECT, "--grade", grade_column)
    data = build_split(load_snapshot()).training.data
    assert data.n_features == feature_count
    assert data.groups is None


def test_both_scans_of_a_meat_sample_share_a_fold(cli, data_directory):
    path = data_directory / "spectra/fresh_meats_mir.csv"
    cli("import", path, PROJECT, "--grade", "meat")
    frame, snapshot = pd.read_csv(path), load_snapshot()
    assert is_never_split(snapshot, frame.groupby(["meat", "supplier", "sample"]).ngroup())
    assert (get_roles(snapshot)["sample"], get_roles(snapshot)["run"]) == ("group", "note")
