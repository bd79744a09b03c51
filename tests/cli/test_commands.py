import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import gradestudio
from gradestudio.cli.main import is_command, run_command
from gradestudio.methods.classifiers.registry import CLASSIFIERS
from gradestudio.project.operations.experts import set_rating
from tests.projects import build_project


def test_consensus_matches_worked_example(cli, tmp_path):
    votes = {"A": ["I", "I", None, None], "B": ["II", "II", "II", None]}
    votes["C"] = ["I", "II", "III", None]
    with build_project(tmp_path / "p.gstudio", {}, votes) as project:
        for expert, rating in zip(project.snapshot.experts, (3, 2, 1), strict=True):
            set_rating(project, expert.key, rating)
    table = cli("consensus", "p.gstudio")
    assert list(table) == ["id", "grade", "confidence", "votes", "disputed", "ruled"]
    assert table.grade.tolist() == ["I", "II", "II", ""]
    assert table.confidence[:3].astype(float).tolist() == pytest.approx([2 / 3, 0.5, 2 / 3])
    assert table.iloc[3].tolist() == ["s4", "", "", "0", "false", "false"]
    assert table.disputed.tolist() == ["false", "true", "false", "false"]
    assert cli("consensus", "p.gstudio", "--method", "majority").grade[2] == "III"


def test_metrics_match_published_values(cli):
    counts = np.array([[80, 18, 2], [20, 60, 10], [3, 25, 50]])
    cells = np.repeat(np.arange(9), counts.ravel())
    names = np.array(["I", "II", "III"])
    pd.DataFrame({"actual": names[cells // 3], "given": names[cells % 3]}).to_csv("t.csv", index=False)
    table = cli("metrics", "t.csv", "--actual", "actual", "--predicted", "given", "--order", "I,II,III")
    table = table.set_index("comparison")
    for comparison, expected_metrics in {
        "I/rest": (0.7767, 0.8000, 0.7882),
        "II/rest": (0.5825, 0.6667, 0.6218),
        "III/rest": (0.8065, 0.6410, 0.7143),
        "rest micro": (0.7090, 0.7090, 0.7090),
        "rest macro": (0.7219, 0.7026, 0.7081),
        "I/II": (0.8000, 0.8163, 0.8081),
        "I/III": (0.9639, 0.9756, 0.9697),
        "II/III": (0.7059, 0.8571, 0.7742),
        "pairwise micro": (0.8209, 0.8800, 0.8494),
        "pairwise macro": (0.8232, 0.8830, 0.8507),
    }.items():
        actual_metrics = table.loc[comparison, ["precision", "recall", "f"]].astype(float)
        assert actual_metrics.tolist() == pytest.approx(expected_metrics, abs=5e-5)
    assert float(table.value["kappa"]) == pytest.approx(0.5592, abs=5e-5)


def test_compare_beats_baseline_and_is_deterministic(cli, project):
    arguments = "compare", project.path, "--model", "majority", "--model", "epsilon"
    table = cli(*arguments)
    assert list(table)[:6] == ["model", "accuracy", "low", "high", "balanced_accuracy", "kappa"]
    majority, epsilon = table.set_index("model").astype(float).itertuples()
    assert majority.high < epsilon.low < epsilon.accuracy < epsilon.high
    assert cli(*arguments).equals(table)


def test_compare_prints_summary_and_skips_slow_model(cli, project, monkeypatch, capsys):
    table = cli("compare", project.path, "--model", "lda", "--lots", "colour")
    assert table.model.tolist() == ["lda"] and "3 folds were used" in cli.stderr
    assert "no column “lot”" in cli.expect_error("compare", project.path, "--lots", "lot")
    monkeypatch.setitem(CLASSIFIERS, "svm", replace(CLASSIFIERS["svm"], runtime_model=lambda *_: 1e5))
    assert "too slow" in cli.expect_error("compare", project.path, "--model", "svm")
    assert run_command(["compare", str(project.path), "--model", "lda", "--model", "svm"]) == 2
    stdout, stderr = capsys.readouterr()
    assert stdout.splitlines()[1].startswith("lda,") and "too slow" in stderr.splitlines()[0]
    assert "is better than always predicting" in stderr


def test_repeats_do_not_narrow_the_interval(cli, project):
    def measure_interval_width(repeats):
        table = cli("compare", project.path, "--model", "majority", "--repeats", repeats)
        return float(table.high[0]) - float(table.low[0])

    assert measure_interval_width(10) == pytest.approx(measure_interval_width(1), rel=0.05)


@pytest.mark.parametrize("model", ["epsilon", "epsilon-paper", "forest", "ovo-drcw-svm"])
def test_cli_and_python_predictions_are_equal(cli, project, model):
    cli("export", project.path, "samples.csv")
    cli("train", project.path, "m.gmodel", "--model", model)
    frame = pd.read_csv("samples.csv")
    frame.iloc[::-1, ::-1].to_csv("turned.csv", index=False)
    table = cli("predict", "m.gmodel", "turned.csv")[::-1]
    assert list(table) == ["id", "grade", "confidence", "reason", "best_guess"]
    assert table.id.tolist() == frame.id.tolist()
    assert (table.grade.to_numpy() == frame.grade).mean() > 0.75
    assert gradestudio.load_model("m.gmodel").predict(frame).tolist() == table.grade.tolist()


def test_train_defaults_to_auto_and_reports_selected_model(cli, project):
    cli("train", project.path, "m.gmodel")
    card = gradestudio.load_model("m.gmodel").card
    best_title = CLASSIFIERS[max(card.model_weights, key=card.model_weights.get)].title()
    assert card.model == "auto" and f"automatically: {best_title}" in cli.stderr


def test_apple_example_is_marked_simulated_and_is_learnable(cli):
    cli("example", "apples", "a.gstudio")
    cli("export", "a.gstudio", "votes.csv", "--votes")
    votes = pd.read_csv("votes.csv")
    assert ",".join(votes) == "id,expert,attribute,trial,grade,round,time,code,position,note"
    assert votes.expert.str.startswith("Simulated").all() and votes.expert.nunique() == 5
    assert float(cli("compare", "a.gstudio", "--model", "epsilon").accuracy[0]) > 0.75


def test_labels_default_to_reference_without_votes(cli):
    cli("example", "wine", "w.gstudio")
    assert float(cli("compare", "w.gstudio", "--model", "epsilon").accuracy[0]) > 0.93
    assert "No sample has a grade" in cli.expect_error("compare", "w.gstudio", "--truth", "consensus")


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        ("consensus absent.gstudio", "no project absent.gstudio"),
        ("consensus table.csv", "not a GradeStudio project"),
        ("consensus graded.gstudio --attribute aroma", "no attribute “aroma”"),
        ("compare graded.gstudio --model oracle", "no model named oracle"),
        ("compare graded.gstudio --folds 1", "at least 2 folds"),
        ("compare graded.gstudio --folds many", "--folds"),
        ("export graded.gstudio table.csv", "already exists"),
        ("export graded.gstudio nowhere/out.csv", "Cannot write"),
        ("train graded.gstudio graded.gstudio --replace", "the project itself"),
        ("example wine graded.gstudio", "already exists"),
        ("predict graded.gstudio table.csv", "not a GradeStudio model"),
        ("metrics table.csv --actual a --predicted missing", "missing"),
        ("comprae", "invalid choice"),
    ],
)
def test_invalid_input_prints_one_line_and_modifies_no_file(cli, project, tmp_path, arguments, expected_message):
    Path("table.csv").write_text("a,b\n1,2\n")
    original_files = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert expected_message in cli.expect_error(*arguments.split())
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == original_files


def test_file_or_no_argument_is_not_a_command():
    assert not is_command([]) and not is_command(["wine.csv"])
    assert is_command(["--help"]) and is_command(["train"])


def test_command_does_not_import_qt(project):
    code = "import sys, gradestudio.__main__ as m; m.main(); print('PySide6' in sys.modules)"
    stdout = subprocess.check_output([sys.executable, "-c", code, "consensus", project.path])
    assert stdout.startswith(b"id,grade,") and stdout.split()[-1] == b"False"


def test_predict_withholds_unseen_categories_and_warns_about_empty_columns(cli, project, tmp_path):
    cli("train", project.path, "m.gmodel", "--model", "epsilon")
    (tmp_path / "new.csv").write_text("id,mass (g),sugar,colour\n,-,-,\na,201,,Red\nb,139,,blue\n")
    assert cli("predict", "m.gmodel", "new.csv")["grade"].tolist() == ["I", ""]
    assert "“blue”, which the model never saw" in cli.stderr and "“sugar” is empty" in cli.stderr
