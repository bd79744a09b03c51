from pathlib import Path

import pandas as pd
import pytest

from gradestudio.core.tasks import TaskCancelledError, TaskContext
from gradestudio.project import Project
from gradestudio.project.records.pictures import has_picture
from gradestudio.services.importing import ColumnRole
from gradestudio.services.pictures.directory import scan_picture_directory
from gradestudio.services.pictures.features import find_unmeasured_rows
from gradestudio.services.pictures.importing import PictureImportOptions, import_pictures
from gradestudio.services.pictures.labels import find_label_table
from tests.pictures import make_oversized_png, make_truncated_jpeg, write_files

PROJECT = "p.gstudio"


def parse_outcomes(output):
    return {row.file: (row.id, row.outcome) for row in output.itertuples()}


def export_table(cli):
    cli("export", PROJECT, "out.csv", "--replace")
    return pd.read_csv("out.csv", dtype={"id": str}).set_index("id")


def test_files_match_by_id_or_file_column_and_unmatched_are_listed(cli):
    Path("t.csv").write_text("id,file\nA1,\n007,\nB,C:\\shots\\DSC9.JPG\nlone,\ntwin,\n")
    cli("import", "t.csv", PROJECT, "--note", "file")
    names = "a1.jpg", "007.png", "7.png", "DSC9.jpg", "twin.jpg", "twin.png", ".hidden.png"
    write_files(Path("in"), dict.fromkeys(names, "red") | {"notes.txt": b"x"})
    assert parse_outcomes(cli("pictures", "in", PROJECT)) == {
        "007.png": ("007", "matched"),
        "DSC9.jpg": ("B", "matched"),
        "a1.jpg": ("A1", "matched"),
        **dict.fromkeys(("7.png", "twin.jpg", "twin.png"), ("", "unmatched")),
    }
    assert '2 samples have no picture: "lone", "twin"' in cli.stderr
    assert "notes.txt" in cli.stderr
    second_outcomes = parse_outcomes(cli("pictures", "in", PROJECT, "--add"))
    assert (second_outcomes["7.png"], second_outcomes["a1.jpg"]) == (("7", "added"), ("A1", "kept"))
    assert set(cli("pictures", "in", PROJECT, "--add").outcome) == {"kept"}
    assert "--add" in cli.expect_error("pictures", write_files(Path("x"), {"q.png": "red"}), PROJECT)


def test_subdirectory_grades_train_a_model_for_new_pictures(cli):
    files = {f"ripe/{n}.png": (250 - 5 * n, 20, 20) for n in range(6)}
    write_files(Path("in"), files | {f"raw/{n}.png": (20, 200 - 5 * n, 20) for n in range(6)})
    cli("pictures", "in", PROJECT, "--grades", "--order", "ripe,raw", "--no-features")
    assert "Measure the pictures" in cli.expect_error("train", PROJECT, "m.gmodel")
    cli("pictures", PROJECT, "--features")
    assert export_table(cli).grade["raw/3"] == "raw"
    cli("train", PROJECT, "m.gmodel", "--model", "forest")
    write_files(Path("new"), {"a.png": (25, 190, 25), "b.jpg": make_truncated_jpeg(), "c.png": (240, 25, 20)})
    assert cli("predict", "m.gmodel", "new").grade.tolist() == ["raw", "", "ripe"]
    assert "b.jpg cannot be read" in cli.stderr


def test_a_replaced_picture_is_measured_again(cli):
    cli("pictures", write_files(Path("in"), {"a.png": "red"}), PROJECT, "--features")
    cli("pictures", write_files(Path("in"), {"a.png": "green", "b.png": "red"}), PROJECT, "--add")
    assert export_table(cli).picture_red.tolist() == [100, 100]
    cli("pictures", "in", PROJECT, "--replace")
    assert export_table(cli).picture_red.tolist() == [0, 100]


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        (make_oversized_png(), "has more than 100 megapixels"),
        (make_oversized_png(60_000), "has more than 100 megapixels"),
        (make_truncated_jpeg(), "cannot be read"),
        (b"", "cannot be read"),
    ],
    ids=["large", "huge", "cut short", "empty"],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_invalid_picture_error_names_the_file(cli, content, expected_message):
    write_files(Path("in"), {"a.png": "red", "lot/bad.png": content, "z.png": "red"})
    assert f"lot/bad.png {expected_message}" in cli.expect_error("pictures", "in", PROJECT)
    assert not Path(PROJECT).exists()
    cli("pictures", "in", PROJECT, "--skip-bad", "--features")
    assert f"lot/bad.png {expected_message}" in cli.stderr
    assert export_table(cli).index.tolist() == ["a", "z"]


def test_cancelled_import_keeps_finished_files_and_can_be_resumed(project, tmp_path):
    files = {f"{grade}/{n}.png": (250 - n, 0, 0) for grade in "ab" for n in range(20)}
    directory = scan_picture_directory(write_files(tmp_path / "in", files))
    options = PictureImportOptions(add_samples=True, import_grades=True, attribute="Ripeness")
    before, fractions = project.snapshot, [0]
    with pytest.raises(TaskCancelledError):
        import_pictures(project, directory, options, TaskContext(is_cancelled=lambda: True))
    assert project.snapshot.revision == before.revision
    context = TaskContext(
        lambda fraction, _: fractions.append(fraction), is_cancelled=lambda: fractions[-1] > 0.7, max_threads=1
    )
    plan = import_pictures(project, directory, options, context)
    with Project.open_file(project.path) as reopened_project:
        snapshot = reopened_project.snapshot
    assert 0 < plan.pending_count < 40 and snapshot.sample_count - before.sample_count == 40 - plan.pending_count
    assert has_picture(snapshot).sum() == 40 - plan.pending_count and not len(find_unmeasured_rows(snapshot))
    assert len(import_pictures(project, directory, options).stored_entries) == plan.pending_count
    assert len(project.snapshot.get_votes(project.snapshot.get_attribute_by_name("Ripeness")).samples) == 40


def test_label_table_gives_ids_grades_and_groups(cli):
    write_files(Path("set/images"), {f"DSC{n}.png": (250 - n, 20, 20) for n in range(25)})
    rows = [f"S{n};images\\DSC{n}.PNG;F{n // 2};{n + 100},5;{'AB'[n // 2 % 2]}" for n in [*range(24), 99]]
    Path("set/labels.csv").write_text("\n".join(["id;photo;fruit;mass;grade", *rows]))
    for source in "set", "set/images":
        Path(PROJECT).unlink(missing_ok=True)
        assert set(cli("pictures", source, PROJECT, "--order", "B,A").id) == {"DSC24", *(f"S{n}" for n in range(24))}
        assert "1 picture has no row" in cli.stderr and "1 row of labels.csv has no picture" in cli.stderr
    with Project.open_file(Path(PROJECT)) as project:
        snapshot = project.snapshot
    assert snapshot.attributes[0].grade_names == ("B", "A") and len(snapshot.features) == 27
    assert [column.name for column in snapshot.list_columns("group")] == ["fruit"]
    table = export_table(cli)
    assert (table.grade["S2"], table.grade["S4"]) == ("B", "A")
    assert table.picture_lightness["S2"] > table.picture_lightness["S4"] > table.picture_lightness["S10"]
    assert set(cli("pictures", "set", PROJECT, "--add").outcome) == {"kept"}
    cli("pictures", "set", "plain.gstudio", "--no-labels")
    with Project.open_file(Path("plain.gstudio")) as project:
        assert not project.snapshot.attributes
    assert "no column" in cli.expect_error("pictures", "set", "new.gstudio", "--group", "tree")
    assert not Path("new.gstudio").exists()


def test_label_table_may_hold_one_vote_a_row_and_unrelated_tables_are_ignored(cli):
    write_files(Path("in"), {"1.png": "red", "2.png": "green"})
    Path("labels.csv").write_text("id,grade\n1,X\n2,Y\n")
    Path("in/prices.csv").write_text("id,grade\nu,X\nv,Y\n")
    cli("pictures", "in", PROJECT)
    assert "No column of prices.csv" in cli.stderr
    Path("votes.csv").write_text("id,expert,grade\n1,Ann,A\n1,Bob,A\n2,Ann,B\n2,Bob,B\n")
    cli("pictures", "in", PROJECT, "--labels", "votes.csv")
    assert export_table(cli).grade.to_dict() == {"1": "A", "2": "B"}


@pytest.mark.parametrize("name", ["fgrade_series", "fgrade_tomatoes"])
def test_tomato_label_tables_are_recognized(data_directory, name):
    source = data_directory / "photos" / name
    labels, _ = find_label_table(source, directory := scan_picture_directory(source), None)
    assert len(labels.rows_by_file) == len(directory.files)
    assert labels.list_column_names(ColumnRole.GRADE) == ["grade"]
    assert labels.list_column_names(ColumnRole.GROUP) == (["tomato"] if name == "fgrade_series" else [])
