"""Spectra through `import`, `export`, `train`, `compare`, `select` and `predict`."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import gradestudio
from gradestudio.project import Project
from gradestudio.services.blocks import list_spectra
from gradestudio.services.spectra import set_preprocessing
from tests.projects import build_project
from tests.spectra import PEAK_POSITION, POSITIONS, simulate_spectra, write_spectrum_directory

PROJECT = "p.gstudio"
TITLE = "Spectrum 900–1026 (64 channels)"


def load_snapshot(path=PROJECT):
    with Project.open_file(Path(path)) as project:
        return project.snapshot


def list_titles(path=PROJECT):
    return [block.title for block in list_spectra(load_snapshot(path))]


def import_frame(cli, frame, *options):
    frame.to_csv("t.csv", index=False)
    return cli("import", "t.csv", PROJECT, "--grade", "grade", *options)


@pytest.mark.parametrize(
    ("name", "channel_counts"), [("tecator_meat_nir", [100]), ("coffee_nir_classification", [601]), ("sonar", [])]
)
def test_recognition_on_real_tables(cli, data_directory, name, channel_counts):
    cli("import", data_directory / "grading" / f"{name}.csv", PROJECT)
    assert [len(block.columns) for block in list_spectra(load_snapshot())] == channel_counts


@pytest.mark.parametrize("shift", [0.002, 0.7, pytest.param(-1.5, marks=pytest.mark.exhaustive)])
def test_shifted_axis_is_aligned_on_import(cli, shift):
    import_frame(cli, simulate_spectra())
    summary = import_frame(cli, simulate_spectra(positions=(POSITIONS + shift)[::-1], seed=1))
    assert (summary.features_added[0], list_titles()) == ("0", [TITLE])
    assert "Aligned the spectra" in cli.stderr
    snapshot = load_snapshot()
    x = list_spectra(snapshot)[0].build_matrix(snapshot)
    np.testing.assert_allclose(x[60:], simulate_spectra(seed=1).iloc[:, 1:-1], atol=0.03)
    assert set(import_frame(cli, simulate_spectra(positions=(POSITIONS + shift)[::-1], seed=1)).iloc[0]) == {"0", "60"}


@pytest.mark.parametrize(
    ("positions", "message"),
    [
        (POSITIONS + 20, "t.csv covers 920–1046, but the project covers 900–1026"),
        (POSITIONS[:40], "covers 900–978, but"),
        (np.delete(POSITIONS, range(10, 20)), "no channel within 918–940"),
    ],
)
def test_different_axis_is_refused(cli, positions, message):
    import_frame(cli, simulate_spectra())
    simulate_spectra(positions=positions, seed=1).to_csv("t.csv", index=False)
    assert message in cli.expect_error("import", "t.csv", PROJECT, "--grade", "grade")
    assert load_snapshot().sample_count == 60


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("suffix", ["", ".jdx"])
def test_directory_joins_laboratory_values_in_either_order(cli, tmp_path, order, suffix):
    frame = simulate_spectra(12)
    write_spectrum_directory(tmp_path / "scans", frame)
    frame.assign(id=frame.id + suffix)[["id", "grade"]].to_csv("lab.csv", index=False)
    for arguments in [["scans", PROJECT], ["lab.csv", PROJECT, "--grade", "grade"]][::order]:
        cli("import", *arguments)
    cli("export", PROJECT, "out.csv")
    exported = pd.read_csv("out.csv", converters={"id": lambda text: text.removesuffix(".jdx")}).set_index("id")
    assert exported.loc[frame.id, ["900 nm", "grade"]].values.tolist() == frame[["900", "grade"]].values.tolist()
    assert len(exported) == 12


@pytest.mark.parametrize(
    ("is_noise", "options", "titles"),
    [
        (False, [], [TITLE]),
        (False, ["--axis-unit", "1/cm"], ["Spectrum 900–1026 cm⁻¹ (64 channels)"]),
        (False, ["--no-spectrum"], []),
        (True, [], []),
        (True, ["--spectrum"], ["Spectrum 0–63 (64 channels)"]),
    ],
)
def test_recognition_can_be_overruled_and_survives_export(cli, is_noise, options, titles):
    frame = simulate_spectra()
    if is_noise:
        frame.iloc[:, 1:-1] = np.random.default_rng(0).normal(size=(60, 64))
        frame.columns = ["id", *(f"x{index}" for index in range(64)), "grade"]
    import_frame(cli, frame, *options)
    cli("export", PROJECT, "out.csv")
    cli("import", "out.csv", "copy.gstudio", "--grade", "grade")
    assert list_titles() == list_titles("copy.gstudio") == titles
    assert cli("import", "out.csv", PROJECT, "--grade", "grade").features_added[0] == "0"


def test_project_without_blocks_gains_its_spectrum(cli, tmp_path):
    frame = simulate_spectra(6)
    build_project(tmp_path / PROJECT, {name: frame[name].to_numpy() for name in frame.columns[1:-1]}).close()
    assert list_titles() == [TITLE]
    simulate_spectra(6, POSITIONS + 0.5).drop(columns="grade").to_csv("t.csv", index=False)
    assert cli("import", "t.csv", PROJECT).features_added[0] == "0"


@pytest.mark.parametrize("model", ["nearest-spread", pytest.param("epsilon", marks=pytest.mark.exhaustive)])
def test_preprocessing_reaches_every_classifier(cli, model):
    import_frame(cli, simulate_spectra())
    accuracy = [
        float(cli("compare", PROJECT, "--model", model, "--preprocess", steps).accuracy[0])
        for steps in ("none", "emsc")
    ]
    assert accuracy[0] < 0.8 and accuracy[1] > 0.95


def test_model_applies_its_steps_to_any_layout_and_axis(cli, tmp_path):
    import_frame(cli, simulate_spectra())
    with Project.open_file(Path(PROJECT)) as project:
        set_preprocessing(project, ("range:910:1010", "snv", "savgol:7:2:1"))
    cli("train", PROJECT, "m.gmodel", "--model", "lda", "--no-domain-check")
    model = gradestudio.load_model("m.gmodel")
    assert (model.card.preprocessing[1], len(model.card.features)) == ("snv", 51)
    frame = simulate_spectra(8, POSITIONS + 0.6, seed=1)
    frame.to_csv("rows.csv", index=False)
    frame.drop(columns="grade").set_index("id").T.to_csv("columns.csv", index_label="wavelength")
    for source in ("rows.csv", "columns.csv", write_spectrum_directory(tmp_path / "scans", frame)):
        assert (
            cli("predict", "m.gmodel", source)[["id", "grade"]].values.tolist()
            == frame[["id", "grade"]].values.tolist()
        )
    assert model.predict(frame).tolist() == frame.grade.tolist()
    simulate_spectra(8, POSITIONS + 40).to_csv("far.csv", index=False)
    assert "far.csv covers 940–1066, but the model covers 910–1010" in cli.expect_error(
        "predict", "m.gmodel", "far.csv"
    )


def test_unsuitable_steps_are_named(cli):
    import_frame(cli, simulate_spectra())
    for steps, message in (("snv,svg", "“svg” is not a preprocessing step"), ("range:1:2", "runs from 900 to 1026")):
        assert message in cli.expect_error("train", PROJECT, "m.gmodel", "--model", "lda", "--preprocess", steps)
    import_frame(cli, simulate_spectra(), "--no-spectrum")
    cli("import", "t.csv", "plain.gstudio", "--grade", "grade", "--no-spectrum")
    assert "needs a spectrum" in cli.expect_error("train", "plain.gstudio", "m.gmodel", "--preprocess", "snv")


def test_search_picks_the_band_of_the_peak(cli):
    import_frame(cli, simulate_spectra())
    result = cli("select", PROJECT, "--preprocess", "msc", "--max-size", "3")
    low, high = map(float, result.features[0].split("–"))
    assert low <= PEAK_POSITION <= high and float(result.accuracy[0]) > 0.95
    assert "16 bands of 4 channels" in cli.stderr
