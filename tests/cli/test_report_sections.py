"""The report's sections on the analyst's work, against the commands that print the same numbers."""

import numpy as np
import pandas as pd
import pytest

import gradestudio
from gradestudio.core.errors import UserError
from gradestudio.project import Project
from gradestudio.project.operations.experts import set_rating
from gradestudio.project.records.training import ValidationConfig
from gradestudio.services.thresholds import edits
from gradestudio.services.thresholds.results import save_threshold_result
from gradestudio.services.thresholds.stages import build_stages_report
from gradestudio.services.thresholds.state import build_tuning_state
from gradestudio.services.training.runs import load_evaluation
from gradestudio.ui.reports.pdf import normalize_character_maps
from tests.embeddings import build_embedded_project, simulate_embeddings
from tests.projects import build_project
from tests.reports import HtmlReport, forbid_training, read_pdf_pages, save_lda_comparison
from tests.score_projects import simulate_table, train_run


def test_pairwise_table_equals_metrics_command_for_the_selected_run(cli, run_report, project):
    run = train_run(project, "lda")
    train_run(project, "nearest-spread")
    evaluation, grades = load_evaluation(project, run), np.array(["I", "II", "III"])
    frame = pd.DataFrame({"actual": grades[evaluation.actual], "predicted": grades[evaluation.predicted[0]]})
    frame.to_csv("predictions.csv", index=False)
    metrics = cli("metrics", "predictions.csv", "--actual", "actual", "--predicted", "predicted", "--order", "I,II,III")
    page = run_report(project, "--section", "pairwise", "--run", run.key)
    titles = {name: name.replace("/", " / ") for name in ("I/II", "I/III", "II/III", "II/rest")}
    for name, title in (titles | {"pairwise micro": "Pairwise micro", "pairwise macro": "Pairwise macro"}).items():
        expected = [f"{float(value):.4f}" for value in metrics.set_index("comparison").loc[name].iloc[:6]]
        assert page.find_row(title)[1:7] == expected
    assert page.find_row("Pair i / j")[5:7] == ["Type I error", "Type II error"] and not page.charts
    assert page.find_row("Classifier")[1] != run_report(project, "--section", "pairwise").find_row("Classifier")[1]


def test_default_run_is_the_trained_model_until_a_comparison_on_newer_data(run_report, project):
    run = train_run(project, "nearest-spread")
    save_lda_comparison(project, ValidationConfig(folds=3))
    assert f"--run {run.key}" in run_report(project, "--section", "pairwise").find_row("Command")[1]
    set_rating(project, project.snapshot.experts[0].key, 3)
    save_lda_comparison(project, ValidationConfig(folds=3))
    assert run_report(project, "--section", "pairwise").find_row("Classifier")[1] == "Linear discriminant"


def test_stored_thresholds_are_marked_when_stale_and_never_searched_unasked(run_report, project, monkeypatch):
    attribute, mass = project.snapshot.attributes[0], project.snapshot.features[0]
    edits.save_edit(project, attribute, edits.set_epsilon(mass, None, 7))
    snapshot, tuning = project.snapshot, edits.get_tuning(project.snapshot, attribute)
    computed_page = run_report(project, "--section", "thresholds", "--section", "stages")
    state = build_tuning_state(snapshot, edits.build_tuning_config(snapshot, tuning))
    stages_config = edits.build_tuning_config(snapshot, tuning, edits.STAGES_MODEL)
    for result in state, build_stages_report(snapshot, state.training, stages_config):
        save_threshold_result(project, result)
    forbid_training(monkeypatch)
    page = run_report(project, "--section", "thresholds", "--section", "stages")
    assert [row for row in page.rows if row[0] != "Computed"] == computed_page.rows
    assert page.find_row("mass")[1:4] == ["7"] * 3 and page.find_row("colour")[1:4] == ["–"] * 3

    edits.save_edit(project, attribute, edits.tune_all())
    text = run_report(project).text
    assert "ε settings have changed" in text and "ε thresholds" not in text
    project.undo_change()
    set_rating(project, snapshot.experts[0].key, 3)
    assert "The data have changed since" in run_report(project, "--section", "thresholds").text


def test_spectral_diagnostics_equal_diagnose_command(cli, run_report, tmp_path):
    frame = simulate_table(30, 24)
    frame.iloc[7, 12] += 0.1
    frame.to_csv("fat.csv", index=False)
    cli("import", "fat.csv", "p.gstudio", "--score", "fat", "--edges", "10,20,30")
    with Project.open_file(tmp_path / "p.gstudio") as project:
        page = run_report(project, "--section", "spectra", "--model", "pls")
    samples = cli("diagnose", project.path, "--table", "samples").set_index("id")
    samples = samples[["reference", "predicted", "t_squared", "q_residual"]].astype(float)
    worst_id, texts = (samples.predicted - samples.reference).abs().idxmax(), samples.map("{:.4g}".format)
    assert page.find_row(worst_id, *texts.loc[worst_id][:2]) and page.find_row("0-7", *texts.loc["0-7"][2:])
    assert cli.stderr.splitlines()[0] in page.text  # the preprocessing
    expected_charts = {
        "Cross-validated predictions",
        "Residuals: predicted minus reference",
        "Error against components",
    }
    expected_charts |= {"Regression coefficients", "Variable importance in projection", "PCA scores"}
    assert expected_charts <= page.charts.keys() and "99% limits" in page.charts["Hotelling's T² against Q residuals"]


@pytest.fixture
def picture_project(tmp_path):
    """A project with pictures, an embedding and a run. Sample s1 looks like grade III, but has grade I."""
    grades = np.arange(18) % 3
    with build_embedded_project(tmp_path / "p.gstudio", grades, simulate_embeddings([2, *grades[1:]])) as project:
        train_run(project, "lda")
        yield project


def test_pictures_show_examples_and_worst_errors_and_explain_missing_heat_maps(run_report, picture_project):
    page = run_report(picture_project, "--section", "pictures")
    assert [(int(sample_id[1:]) - 1) % 3 for sample_id in page.picture_ids[:15]] == [0] * 5 + [1] * 5 + [2] * 5
    assert page.picture_ids[15] == "s1" and "s1 True: I Predicted: III" in page.text
    assert "Heat maps" in page.text and "Yellow" not in page.text


@pytest.mark.exhaustive
def test_heat_maps_are_drawn_with_the_backbone(cli, qapp, picture_project, installed_backbone, tmp_path):
    cli("report", picture_project.path, "r.pdf", "--section", "pictures")
    assert " ".join(read_pdf_pages(tmp_path / "r.pdf", keeps_layout=False)).count("Yellow") >= 4


def test_pdf_text_is_searchable_in_every_script(cli, qapp, tmp_path):
    grades = (
        "Высший сорт",
        "一级大长黄果",
        "Office waffle affinity",
        "Достопримечательность",
        "二级青龙",
        "AVATAR Typo",
    )
    rng, truth = np.random.default_rng(0), np.arange(36) % 6
    features = {"mass": rng.normal(truth)}
    build_project(tmp_path / "p.gstudio", features, {"A": np.array(grades)[truth]}, grades).close()
    cli("report", "p.gstudio", "r.pdf", "--section", "matrix", "--model", "lda")
    text = " ".join(read_pdf_pages(tmp_path / "r.pdf", keeps_layout=False))
    chart_text, _, table_text = text.partition("Confusion matrix")[2].partition("Metrics")
    assert [chart_text.count(grade) for grade in grades] == [2] * 6  # as a row label and as a rotated column label
    assert "True grade" in chart_text and "Predicted grade" in chart_text
    positions = [table_text.index(grade) for grade in grades]
    assert positions == sorted(positions)


def test_radicals_in_a_character_map_become_ideographs():
    def build_map(*characters):
        codes = " ".join(f"<{ord(character):04X}>" for character in characters)
        return f"<2F00> 2 beginbfrange\n<2F00> <2F03> [{codes} ]\nendbfrange".encode()

    assert normalize_character_maps(build_map("\u2f00", "\u2ed3", "\t", "²")) == build_map("一", "长", " ", "²")


def test_python_writes_the_report_of_the_command_without_a_display(run_report, project, tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", "")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    expected_page = run_report(project, "--section", "pairwise", "--model", "lda", "--seed", 3)
    with gradestudio.open_project(project.path) as handle:
        path = handle.write_report(tmp_path / "python.html", "pairwise", models="lda", seed=3)
        assert HtmlReport(path).rows == expected_page.rows
        for message, name, sections in (
            ("already exists", path.name, None),
            ("must be one of", "r.pdf", "typo"),
            ("at least one", "r.pdf", []),
        ):
            with pytest.raises(UserError, match=message):
                handle.write_report(tmp_path / name, sections)
