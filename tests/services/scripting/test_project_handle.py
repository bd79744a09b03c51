"""Tests of `gradestudio.open_project`, of loaded models, and of the `train` options that repeat a run."""

import io
import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import gradestudio
from gradestudio.cli.main import run_command
from gradestudio.core.errors import DataError, ProjectError, TableError
from gradestudio.project.operations.experts import set_rating
from gradestudio.project.records.training import SelectionConfig, TrainingConfig, ValidationConfig
from gradestudio.services.identifiers.marks import add_header_mark
from gradestudio.services.limits.deployment import load_deployable_model
from gradestudio.services.training import runs
from tests.spectra import simulate_spectra


@pytest.fixture
def handle(project):
    """A second connection to `project`, which stands for the window's."""
    with gradestudio.open_project(project.path) as open_handle:
        yield open_handle


@pytest.fixture
def empty_handle(tmp_path):
    with gradestudio.open_project(tmp_path / "new.gstudio", create=True) as open_handle:
        yield open_handle


def read_command_output(capsys, *arguments):
    assert run_command(list(map(str, arguments))) == 0
    return pd.read_csv(io.StringIO(capsys.readouterr().out))


def save_run(project, validation_config=None, **fields):
    config = TrainingConfig(attribute=project.snapshot.attributes[0].key, **fields)
    unsaved_run = runs.evaluate_and_train(project.snapshot, config, validation_config or ValidationConfig())
    return runs.save_run(project, unsaved_run)


def train_by_command(project, *options):
    path = project.path.with_suffix(".gmodel")
    assert run_command(["train", str(project.path), str(path), "--replace", *map(str, options)]) == 0
    return gradestudio.load_model(path)


def test_frames_equal_the_output_of_the_commands(handle, capsys, tmp_path):
    run_command(["export", str(handle.path), str(tmp_path / "samples.csv")])
    pd.testing.assert_frame_equal(handle.get_samples(), pd.read_csv(tmp_path / "samples.csv"))
    expected = read_command_output(capsys, "consensus", handle.path, "--method", "majority")
    pd.testing.assert_frame_equal(handle.get_consensus(method="majority"), expected, check_dtype=False)
    expected = read_command_output(capsys, "compare", handle.path, "--model", "lda", "--folds", 3)
    pd.testing.assert_frame_equal(handle.compare_models("lda", folds=3), expected, check_dtype=False)
    assert handle.get_votes()["expert"].value_counts().to_dict() == {"A": 90, "B": 90, "C": 90}
    assert handle.list_attributes() == ["quality"]
    assert handle.get_runs().empty and "accuracy" in handle.get_runs()


def test_editing_a_frame_does_not_change_the_project(handle):
    samples = handle.get_samples()
    samples.loc[0, "mass"] = -1
    assert handle.get_samples().loc[0, "mass"] > 0


def test_changes_are_visible_to_the_other_connection(project, handle):
    run = save_run(project, model="lda")
    assert handle.get_runs()[["id", "model", "stale"]].to_numpy().tolist() == [[run.key, "lda", False]]
    handle.import_table(pd.DataFrame({"mass": [150.5]}, index=["new"]))
    project.reload_if_modified()
    assert project.snapshot.ids[-1].as_py() == "new" and handle.get_runs()["stale"].all()
    with pytest.warns(UserWarning, match="data have changed"):
        handle.load_model(run.key)
    project.undo_change()
    set_rating(project, project.snapshot.experts[2].key, 9)
    assert len(handle.get_samples()) == 90


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be replaced")
def test_a_replaced_file_is_reopened(project, empty_handle, tmp_path):
    shutil.move(shutil.copy(project.path, tmp_path / "copy"), empty_handle.path)
    assert len(empty_handle.get_samples()) == 90


def test_missing_and_closed_projects_raise(handle, tmp_path):
    with pytest.raises(ProjectError):
        gradestudio.open_project(tmp_path / "missing.gstudio")
    assert not (tmp_path / "missing.gstudio").exists()
    handle.close()
    with pytest.raises(ProjectError, match="is closed"):
        handle.get_samples()


def test_frame_import_keeps_ids_numbers_and_missing_values(empty_handle):
    frame = pd.DataFrame(
        {
            "mass": [1.234, 0.1 + 0.2, np.nan, 1e-7],
            "count": pd.array([3, None, 1000, 2], "Int64"),
            "colour": pd.Categorical(["red", None, "green", "red"]),
            "Ann": [1, 2, np.nan, 1],
            "Bo": [1, 2, 2, 2],
        },
        index=pd.Index(["001", "01", "1", "=1+1"], name="id"),
    )
    options = {"votes": ["Ann", "Bo"], "order": [1, 2], "ratings": {"Ann": 3}}
    assert empty_handle.import_table(frame, **options)["votes_added"] == 7
    samples = empty_handle.get_samples().set_index("id")
    assert samples.index.equals(frame.index) and samples["grade"].tolist() == ["1", "2", "2", "1"]
    np.testing.assert_array_equal(samples[["mass", "count"]], frame[["mass", "count"]].astype(float))
    assert samples["colour"].isna().tolist() == [False, True, False, False]
    assert empty_handle.import_table(frame, **options)["votes_added"] == 0
    with pytest.raises(TableError):
        empty_handle.import_table(frame.assign(mass=5.0), **options)
    assert empty_handle.import_table(frame[["mass"]].fillna(0) + 1, replace=True)["values_replaced"] == 3


def test_import_rejects_bad_input_and_warns_of_excluded_columns(handle, empty_handle, tmp_path):
    samples = handle.get_samples()
    with pytest.raises(TypeError, match="grades"):
        empty_handle.import_table(samples, grades="grade")
    for frame in samples[:0], pd.DataFrame(), samples.drop(columns="grade"):
        with pytest.raises(TableError):
            empty_handle.import_table(frame, grade="grade")
    samples.assign(label=samples["grade"]).to_csv(tmp_path / "samples.csv", index=False, sep=";")
    with pytest.warns(UserWarning, match="label"):
        empty_handle.import_table(tmp_path / "samples.csv", grade="grade", separator=";")
    assert empty_handle.get_samples()["grade"].equals(samples["grade"])


def test_scores_are_numbers_in_the_votes(empty_handle):
    frame = pd.DataFrame({"id": list("aabbcc"), "judge": list("XYXYXY"), "taste": [1, 2, 5, 6.5, 9, 8]})
    empty_handle.import_table(frame, expert="judge", score={"taste": (0, 10, 0.5)}, edges=[4, 7])
    assert empty_handle.get_votes()["score"].tolist() == frame["taste"].tolist()


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_the_name_of_a_spectrum_selects_its_channels(empty_handle):
    frame = simulate_spectra(30)
    channels = [name for name in frame if str(name)[0].isdigit()]
    frame = frame[channels].assign(mass=np.random.default_rng(0).random(30), grade=["a", "b"] * 15)
    empty_handle.import_table(frame, grade="grade")
    card = empty_handle.train_model("lda", features="spectrum", preprocess="snv").card
    assert len(card.features) == len(channels) and card.preprocessing == ("snv",)


def test_train_repeats_a_manually_tuned_run(project, handle):
    mass, sugar, _ = (column.key for column in project.snapshot.features)
    grade_key = project.snapshot.attributes[0].grades[1].key
    overrides = [{"feature": mass, "epsilon": 9.0, "by_grade": {str(grade_key): 4.0}}]
    fields = {"model": "epsilon", "features": (mass, sugar), "settings": {"by_hand": overrides}}
    run = save_run(project, ValidationConfig(folds=3), **fields)
    expected, samples = load_deployable_model(project, project.snapshot, run), handle.get_samples()
    for model in (
        train_by_command(project, "--run", run.key),
        handle.train_model(run=run.key),
        handle.load_model(run.key),
    ):
        assert model.to_bytes() == expected.to_bytes()
    options = ["--features", "Sugar,mass", "--set", "epsilon:mass=9", "--set", "epsilon:mass:II=4"]
    model = train_by_command(project, "--model", "epsilon", *options)
    np.testing.assert_array_equal(model.predict_proba(samples), expected.predict_proba(samples))
    model = handle.train_model(run=run.key, settings={"epsilon:mass": 30})
    assert not np.allclose(model.predict_proba(samples), expected.predict_proba(samples), equal_nan=True)
    assert handle.get_runs()["accuracy"].tolist() == [expected.card.validation.accuracy]


def test_options_override_a_run_and_keep_its_other_values(project):
    run = save_run(project, model="lda", seed=3, settings={"shrinkage": 0.5})
    card = train_by_command(project, "--run", run.key, "--features", "mass").card
    assert (card.seed, card.settings["shrinkage"], len(card.features)) == (3, 0.5, 1)
    card = train_by_command(project, "--run", run.key, "--set", "shrinkage=0.25", "--seed", 0).card
    assert (card.seed, card.settings["shrinkage"]) == (0, 0.25)
    run = save_run(project, model="lda", selection_config=SelectionConfig(method="forward", size=1))
    assert [feature.name for feature in train_by_command(project, "--run", run.key).card.features] == ["mass"]


@pytest.mark.parametrize(
    ("options", "expected_message"),
    [
        ("--run 999", "no runs"),
        ("--features mass,weight", "no feature “weight”"),
        ("--features=", "at least one"),
        ("--set trees", "NAME=VALUE"),
        ("--model forest --set tree=5", "Its settings are: trees"),
        ("--model forest --set trees=1.5", "whole number"),
        ("--model epsilon --set tune=maybe", "true or false"),
        ("--model epsilon --set epsilon:mass=-1", "epsilon:mass must be a number"),
        ("--model epsilon --set epsilon:mass:IV=1", "no grade “IV”"),
        ("--model epsilon --set epsilon:colour=1", "is a category"),
    ],
)
def test_train_rejects_invalid_options(project, capsys, options, expected_message):
    path = project.path.with_suffix(".gmodel")
    assert run_command(["train", str(project.path), str(path), *options.split()]) == 2
    assert expected_message in capsys.readouterr().err and not path.exists()


def test_a_banned_feature_cannot_be_requested(handle, empty_handle):
    samples = handle.get_samples().rename(columns={"sugar": add_header_mark("sugar", "banned")})
    empty_handle.import_table(samples, grade="grade")
    with pytest.raises(DataError, match="banned"):
        empty_handle.train_model("lda", features=["mass", "sugar"])


def test_limits_and_model_warnings_apply_in_python(handle):
    assert [limit.share for limit in handle.train_model("lda", limits={"I": "50%"}).card.limits] == [0.5]
    with pytest.raises(DataError):
        handle.train_model("lda", limits={"I": 0.001})
    with pytest.warns(UserWarning, match="(?i)better|never|miss"):
        handle.train_model("majority")


def test_probabilities_match_the_grades_and_are_nan_if_withheld(handle):
    model, samples = handle.train_model("lda"), handle.get_samples()
    samples.loc[0, "mass"], samples.loc[1, "colour"] = 1e6, "blue"
    probabilities, details = model.predict_proba(samples), model.grade(samples)
    is_graded = details["grade"].notna().to_numpy()
    assert model.classes_.tolist() == ["I", "II", "III"] and not is_graded[0]
    assert np.isnan(probabilities[~is_graded]).all()
    np.testing.assert_allclose(probabilities[is_graded].sum(axis=1), 1)
    np.testing.assert_allclose(probabilities.max(axis=1), details["confidence"])
    assert model.classes_[probabilities[is_graded].argmax(axis=1)].tolist() == details["grade"].dropna().tolist()
    assert model.predict_proba(samples[:0]).shape == (0, 3)
    with pytest.raises(TypeError, match="DataFrame"):
        model.predict(samples.to_numpy())


@pytest.mark.parametrize("dtypes", [{}, {"sugar": "Float64", "colour": "category"}, {"mass": "str", "sugar": object}])
def test_single_rows_are_graded_as_in_a_large_frame(handle, dtypes):
    model, samples = handle.train_model("lda"), handle.get_samples()
    samples.loc[0, "mass"], samples.loc[1, "colour"], samples.loc[2, "colour"] = 1e6, "blue", None
    samples.loc[3, "sugar"] = np.nan
    samples = samples.astype(dtypes).iloc[:, ::-1]
    rows = [samples.iloc[[index]] for index in range(12)]
    edited_grades = model.predict(rows[5])
    edited_grades.iloc[0] = "edited"
    pd.testing.assert_frame_equal(pd.concat(map(model.grade, rows)), model.grade(samples)[:12])
    pd.testing.assert_series_equal(pd.concat(map(model.predict, rows)), model.predict(samples)[:12])


def test_the_api_imports_no_qt(project):
    script = """
import sys, gradestudio
with gradestudio.open_project(sys.argv[1]) as project:
    project.train_model("lda").save(sys.argv[2])
    gradestudio.load_model(sys.argv[2]).predict_proba(project.get_samples())
assert not [name for name in sys.modules if name.startswith(("PySide6", "pyqtgraph"))]
"""
    subprocess.run([sys.executable, "-c", script, project.path, project.path.with_suffix(".gmodel")], check=True)
