import pytest
from PIL import Image
from PySide6.QtCore import Qt

from tests.projects import build_project
from tests.ui.driver import read_table_text


@pytest.fixture
def page(app, tmp_path):
    votes = {"A": ["I", "II", "III"], "B": ["I", "II", "III"]}
    with build_project(tmp_path / "p.gstudio", {"mass": [3, 2, 1]}, votes) as project:
        app.click_widget(app.open_project(project, "samples").scale_button)
    return app.window.overlay_page


def read_sample_grades(app):
    app.click_widget(app.window.overlay_page.done_button)
    return read_table_text(app.show_tab("samples").table)["Grade"]


def test_grade_name_definition_order_and_picture_are_editable(app, page, tmp_path):
    editor = page.grades_editor
    app.type_in_cell(editor.table, 0, 0, "Extra")
    app.type_in_cell(editor.table, 0, 1, "No blemish")
    app.click_widget(editor.move_down_button)
    Image.new("RGB", (30, 20), "red").save(tmp_path / "extra.png")
    app.dialog_paths.append(tmp_path / "extra.png")
    app.trigger_action(editor.example_button.menu(), "From a file")
    assert editor.thumbnail.image.pixelColor(0, 0).name() == "#ff0000"
    app.click_widget(editor.add_button)
    assert read_table_text(editor.table) == {
        "Grade": ["II", "Extra", "III", "New grade"],
        "Definition": ["", "No blemish", "", ""],
        "Picture": ["", "✓", "", ""],
        "Samples": ["1", "1", "1", "0"],
    }
    app.click_widget(editor.remove_button)
    app.click_widget(editor.reverse_button)
    assert app.session.attribute.grade_names == ("III", "Extra", "II")
    assert read_sample_grades(app) == ["Extra", "II", "III"]


def test_removing_a_used_grade_prompts_for_a_successor(app, page):
    log = app.session.snapshot.vote_log.tobytes()
    app.click_widget(page.grades_editor.remove_button)
    assert len(app.session.attribute.grades) == 3
    app.trigger_action(page.grades_editor.successor_menu, "Do not count")
    app.trigger_action(app.window.menuBar(), "Undo: Change the scale")
    page.grades_editor.table.selectRow(0)
    app.click_widget(page.grades_editor.remove_button)
    app.trigger_action(page.grades_editor.successor_menu, "Count its votes and samples as “III”")
    page.grades_editor.successor_menu.hide()
    assert read_sample_grades(app) == ["III", "II", "III"]
    assert app.session.snapshot.vote_log.tobytes() == log


def test_merged_grades_are_a_second_attribute(app, page):
    table = page.grades_editor.table
    table.selectRow(1)
    app.qtbot.keyClick(table, Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    app.click_widget(page.grades_editor.merge_button)
    assert page.name_edit.text() == "quality (merged)"
    assert read_sample_grades(app) == ["I", "II + III", "II + III"]
    assert app.session.snapshot.attributes[0].grade_names == ("I", "II", "III")


def test_attributes_are_added_renamed_and_removed(app, page):
    app.trigger_action(page.add_menu, "An attribute with grades")
    app.qtbot.keyClicks(page.name_edit, "QUALITY")
    app.click_widget(page.done_button)
    assert "already in use" in page.banner.text
    page.name_edit.selectAll()
    app.qtbot.keyClicks(page.name_edit, "aroma")
    app.qtbot.keyClick(page.name_edit, Qt.Key.Key_Return)
    app.wait_until_idle()
    page.attribute_list.setCurrentRow(0)
    app.click_widget(page.remove_button)
    assert [attribute.name for attribute in app.session.snapshot.attributes] == ["aroma"]
