from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageDraw

import gradestudio
from gradestudio.core.errors import DataError
from gradestudio.methods.intervals import wilson_interval
from gradestudio.project import Project
from gradestudio.services.models.model import load_model
from gradestudio.services.pictures.directory import scan_picture_directory
from gradestudio.services.pictures.prediction import extract_model_features
from gradestudio.services.pictures.tray_grading import estimate_lot_shares, grade_frame, grade_trays
from tests.pictures import draw_ellipse, encode_image, make_truncated_jpeg, write_files
from tests.trays import write_graded_trays, write_tray


def test_trays_train_a_model_that_grades_a_mixed_tray(cli):
    source = write_graded_trays(Path("in"))
    output = cli("pictures", source, "p.gstudio", "--split-objects")
    assert len(output) == 72 and output.id[12] == "t1-001" and "6 objects that the edge cuts" in cli.stderr
    assert set(cli("pictures", source, "p.gstudio").outcome) == {"kept"}
    with Project.open_file(Path("p.gstudio")) as project:
        (group,) = project.snapshot.list_columns("group")
        assert project.snapshot.cells[group.key].to_pylist() == [f"t{index // 12}" for index in range(72)]
    cli("train", "p.gstudio", "m.gmodel", "--model", "lda", "--no-domain-check")

    tray = write_tray(Path("new/mixed.png"), 9, 20, colour_indices=[0, 1])
    write_files(Path("new"), {"empty.png": "white"})
    output = cli("predict", "m.gmodel", "new", "--overlay", "drawn")
    centres = output[["x", "y"]].to_numpy(float) * tray.rgb.shape[1::-1]
    nearest_indices = np.linalg.norm(centres[:, None] - tray.centres, axis=2).argmin(axis=1)
    assert output.grade.tolist() == np.take(["red", "tan"], tray.colour_indices[nearest_indices]).tolist()
    share = np.mean(tray.colour_indices == 0)
    assert f"red: {share:.1%} ({wilson_interval(share, 20)[0]:.1%}" in cli.stderr
    assert "empty.png shows no whole object" in cli.stderr
    assert len(ElementTree.parse("drawn/mixed.png.svg").findall("{*}polygon")) == 21
    assert "exists already" in cli.expect_error("predict", "m.gmodel", "new", "--overlay", "drawn")
    assert len(cli("predict", "m.gmodel", "new/mixed.png", "--no-split-objects")) == 1

    model = load_model("m.gmodel")
    frame, graded = grade_frame(model, tray.rgb), grade_trays(model, scan_picture_directory(Path("new")))
    assert frame.table.confidence.tolist() == graded.table.confidence.tolist()
    assert len(grade_frame(model, np.full((90, 90, 3), 200, np.uint8)).table.grades) == 0
    frame.table.grades.sort()  # now each of two trays holds one grade, which is little evidence on the lot
    red_share = estimate_lot_shares(frame.table, frame.table.counts.tolist())[0]
    assert red_share.value == pytest.approx(share) and red_share.n <= 2


def test_model_of_single_objects_withholds_a_tray_and_an_unreadable_file(cli):
    files = {f"{grade}/{n}.png": (250 - 9 * n, 90 * (grade == "b"), n) for grade in "ab" for n in range(4)}
    cli("pictures", write_files(Path("in"), files), "p.gstudio", "--grades")
    assert "many objects" not in cli.stderr
    cli("train", "p.gstudio", "m.gmodel", "--model", "lda", "--no-domain-check")
    write_files(Path("new"), {"a.png": (240, 0, 1), "bad.jpg": make_truncated_jpeg()})
    tray = write_tray(Path("new/tray.png"), 0, 6)
    output = cli("predict", "m.gmodel", "new")
    assert output.grade.tolist() == output.best_guess.tolist() == ["a", "", ""] and output.confidence[2] == ""
    assert "tray.png shows several objects" in output.reason[2] and "--split-objects" in cli.stderr
    assert cli("predict", "m.gmodel", "new/tray.png", "--no-split-objects").grade[0]
    model = load_model("m.gmodel")
    assert grade_frame(model, tray.rgb).table.grades.tolist() == [-1]
    with pytest.raises(DataError, match="several objects"):
        gradestudio.extract_picture_features(model, "new/tray.png")


def test_model_without_a_domain_check_withholds_two_objects_and_tiny_or_blank_pictures(cli):
    files = {f"{grade}/{n}.png": (250 - 9 * n, 90 * (grade == "b"), n) for grade in "ab" for n in range(4)}
    cli("pictures", write_files(Path("in"), files), "p.gstudio", "--grades")
    cli("train", "p.gstudio", "m.gmodel", "--model", "lda", "--no-domain-check")
    pictures = {name: draw_ellipse((240, 0, 1), size=(240, 120)) for name in ("dust", "pair")}
    ImageDraw.Draw(pictures["dust"]).ellipse((20, 50, 35, 65), "red")
    ImageDraw.Draw(pictures["pair"]).ellipse((20, 40, 60, 80), "red")
    noise = np.random.default_rng(0).integers(0, 4, (200, 200, 3), np.uint8)
    pictures |= {"black": Image.fromarray(noise), "pixel": Image.new("RGB", (1, 1))}
    write_files(Path("new"), {f"{name}.png": encode_image(picture) for name, picture in pictures.items()})
    output = cli("predict", "m.gmodel", "new").set_index("id")
    assert output.grade.to_dict() == output.best_guess.to_dict() == {"black": "", "dust": "a", "pair": "", "pixel": ""}
    for name, expected in ("black", "is blank"), ("pair", "several objects"), ("pixel", "too small"):
        assert expected in output.reason[name]


def test_model_of_colour_swatches_grades_a_blank_picture(cli):
    colours = {f"{grade}/{n}.png": (250 - 9 * n, 90 * (grade == "b"), n) for grade in "ab" for n in range(4)}
    files = {name: encode_image(Image.new("RGB", (20, 20), colour)) for name, colour in colours.items()}
    cli("pictures", write_files(Path("in"), files), "p.gstudio", "--grades")
    cli("train", "p.gstudio", "m.gmodel", "--model", "lda", "--no-domain-check")
    assert cli("predict", "m.gmodel", "in/b/1.png").grade.tolist() == ["b"]


def test_model_of_handfuls_grades_a_whole_photo(cli):
    cli("pictures", write_graded_trays(Path("in"), 6), "p.gstudio")
    assert "shows many objects" in cli.stderr
    cli("train", "p.gstudio", "m.gmodel", "--model", "lda", "--no-domain-check")
    assert cli("predict", "m.gmodel", "in/t1.png").grade.tolist() == ["tan"]


def test_mask_is_stored_remeasures_and_travels_with_the_model(cli):
    files = {f"{grade}/{n}.png": (250 - 9 * n, 90 * (grade == "b"), n) for grade in "ab" for n in range(6)}
    cli("pictures", write_files(Path("in"), files), "p.gstudio", "--grades")
    assert "no setting" in cli.expect_error("pictures", "p.gstudio", "--mask", "depth=1")
    assert "sensitivity" in cli.expect_error("pictures", "p.gstudio", "--mask", "sensitivity=99")
    cli("pictures", "p.gstudio", "--mask", "uses_whole_picture=true")
    cli("pictures", write_files(Path("more"), {"z.png": "red"}), "p.gstudio", "--add")
    cli("train", "p.gstudio", "m.gmodel", "--model", "tree")
    card = load_model("m.gmodel").card
    with Project.open_file(Path("p.gstudio")) as project:
        values = {column.name: project.snapshot.cells[column.key] for column in project.snapshot.features}
    assert np.isnan(values["picture_area"]).all() and values["picture_red"].max() < 50
    expected = [values[feature.name][0] for feature in card.features]
    np.testing.assert_array_equal(extract_model_features(card, Path("in/a/0.png").read_bytes()), expected)
