import numpy as np
import pandas as pd
import pytest

from tests.pictures import make_oversized_png, make_truncated_jpeg, write_files
from tests.projects import build_project
from tests.ui.driver import read_table_text
from tests.ui.test_main_workflow import train_model


def test_model_is_trained_from_tomato_picture_directory(app, data_directory, tmp_path):
    source = data_directory / "photos/fgrade_tomatoes"
    labels = pd.read_csv(source / "labels.csv").query("grade <= 3 or grade >= 8")
    labels["state"] = np.where(labels.grade <= 3, "fresh", "rotten")
    for index, photo in enumerate(labels.itertuples()):
        directory = f"tomatoes/{photo.state}" if index % 4 else "new"
        write_files(tmp_path / directory, {f"{photo.id}.jpg": (source / photo.photo).read_bytes()})
    app.drop_file(tmp_path / "tomatoes")
    page = app.window.overlay_page
    app.click_checkable(page.measure_checkbox)
    app.click_checkable(page.grades_checkbox)
    assert not page.import_button.isEnabled()
    app.click_checkable(page.order_widget.manual_order_button)
    app.click_widget(page.import_button)
    assert app.session.attribute.grade_names == ("fresh", "rotten")
    app.click_widget(app.show_tab("samples").measure_button)
    assert app.window.current_page.banner.text == "Measured 90 pictures."
    counts = train_model(app, "Logistic regression").heat_map.grid.values
    assert np.trace(counts) / 90 > 0.7

    app.dialog_paths.append(tmp_path / "tomatoes.gmodel")
    app.click_widget(app.window.current_page.save_button)
    app.drop_file(tmp_path / "tomatoes.gmodel")
    app.drop_file(tmp_path / "new")
    predictions = read_table_text(app.window.overlay_page.samples_table)
    assert np.mean(labels.set_index("id").state[predictions["Id"]] == predictions["Grade"]) > 0.7


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_pictures_match_open_project_and_unmatched_are_listed(app, tmp_path):
    with build_project(tmp_path / "p.gstudio", {"mass": [3, 2, 1]}, {"A": ["I", "II", "I"]}) as project:
        app.open_project(project)
    files = {"s1.png": "red", "s2.jpg": make_truncated_jpeg(), "s3.png": make_oversized_png(), "x.png": "blue"}
    app.drop_file(write_files(tmp_path / "in", files))
    page = app.window.overlay_page
    file_columns = read_table_text(page.files_table)
    assert file_columns["File"] == ["s3.png", "x.png", "s1.png", "s2.jpg"]
    assert file_columns["Outcome"] == ["Refused", "Matches no sample", "Matched", "Matched"]
    assert page.findings_list.messages == [
        "s3.png has more than 100 megapixels.",
        '1 file matches no sample: "x.png".',
        '1 sample has no picture: "s3".',
    ]
    app.click_checkable(page.add_samples_checkbox)
    app.click_widget(page.import_button)
    assert "s2.jpg cannot be read" in app.window.current_page.banner.text
    table = read_table_text(app.show_tab("samples").table)
    assert table["id"] == ["s1", "s2", "s3", "x"]
    assert table["picture_red (%)"] == ["100", "", "", "0"]
    app.trigger_action(app.window.menuBar(), "Undo: Import in")
    assert (app.session.snapshot.sample_count, len(app.session.snapshot.features)) == (3, 1)


def test_directory_without_pictures_shows_error(app, tmp_path):
    app.drop_file(write_files(tmp_path / "in", {"a.doc": b"a"}))
    assert "holds no pictures" in app.window.overlay_page.banner.text
    assert not app.window.overlay_page.import_button.isEnabled()


def test_new_project_accepts_manual_entry(app, tmp_path):
    app.dialog_paths.append(tmp_path / "typed.gstudio")
    app.click_widget(app.window.start_page.new_button)
    app.type_in_cell(app.window.overlay_page.grades_editor.table, 0, 0, "Extra")
    app.click_widget(app.window.overlay_page.done_button)
    panel = app.window.current_page
    app.click_widget(panel.empty_state.action_button)
    app.type_in_cell(panel.table, 0, 0, "A-07")
    app.trigger_action(panel.add_button.menu(), "Add a sample")
    app.type_in_cell(panel.table, 1, 1, "extra")
    assert read_table_text(panel.table) == {"id": ["A-07", "A-08"], "Grade": ["", "Extra"]}
