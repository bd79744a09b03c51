import shutil

import pytest
from PySide6.QtCore import QPoint

from gradestudio.project import Project
from gradestudio.services.importing import ColumnRole
from tests.projects import dump_contents

TABLE_CSV = "id,mass,sugar,grade\na,150,12.1,I\nb,120,9.5,II\nc,90,10.2,III\nd,155,8.7,I\ne,118,11,II\n"


@pytest.fixture
def open_preview(app, tmp_path):
    def drop_table(text=TABLE_CSV, name="lot.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        app.drop_file(tmp_path / name)
        return app.window.overlay_page

    return drop_table


def get_roles(page):
    return {heading.name: heading.role for heading in page.role_table.headings}


def assign_role(app, page, name, role):
    """Assign `role` to the column `name` by clicking the role button in its header."""
    header = page.role_table.horizontalHeader()
    index = list(get_roles(page)).index(name)
    chip_position = QPoint(header.sectionViewportPosition(index) + 20, header.height() - 10)
    app.click_widget(header.viewport(), chip_position)
    assert page.role_table.menu.isVisible()
    page.role_table.menu.close()
    app.trigger_action(page.role_table.menu, role.title)


def test_import_waits_for_the_order_and_then_opens_the_project(app, open_preview, tmp_path):
    page = open_preview()
    assert page.summary_label.text() == "lot.csv adds: 5 samples, 2 features, 5 votes."
    assert not page.import_button.isEnabled()
    app.click_checkable(page.order_widget.last_best_button)
    app.click_widget(page.import_button)
    assert app.window.overlay_page is None
    assert app.session.project.path == tmp_path / "lot.gstudio"
    assert app.session.attribute.grade_names == ("III", "II", "I")


def test_non_sequential_grades_are_ordered_manually(app, open_preview):
    page = open_preview("mass,grade\n1,Low\n5,High\n2,Mid\n3,Low\n9,Mid\n")
    assert not page.order_widget.first_best_button.isVisible()
    app.click_checkable(page.order_widget.manual_order_button)
    page.order_widget.grade_list.setCurrentRow(1)
    app.click_widget(page.order_widget.down_button)
    app.click_widget(page.import_button)
    assert app.session.attribute.grade_names == ("High", "Mid", "Low")
    assert app.session.attribute.ordered


def test_inferred_role_can_be_changed(app, open_preview):
    page = open_preview()
    assign_role(app, page, "sugar", ColumnRole.IGNORE)
    assign_role(app, page, "grade", ColumnRole.REFERENCE)
    assert page.summary_label.text() == "lot.csv adds: 5 samples, 1 feature, 5 reference grades."
    assign_role(app, page, "mass", ColumnRole.ID)
    assert get_roles(page)["id"] is not ColumnRole.ID


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ("", "is empty"),
        ("mass,grade\n1,I\n2,I\n3,I\n", "only one grade"),
        ("mass,grade\n1,I\ninf,II\n3,I\n", 'Row 3, column "mass": "inf" is infinite'),
        ("mass,grade\n1,I\nheavy,II\n3,I\n", '"heavy" is not a number'),
    ],
)
def test_invalid_table_shows_error_and_disables_import(open_preview, tmp_path, text, expected_message):
    page = open_preview(text)
    assert expected_message in " ".join([page.banner.text, *page.findings_list.messages])
    assert not page.import_button.isEnabled()
    assert not list(tmp_path.glob("*.gstudio"))


def test_decimal_mark_resolves_ambiguous_numbers(app, open_preview):
    page = open_preview('mass,grade\n"1,234",I\n"2,345",II\n"3,456",I\n')
    assert "ambiguous" in page.findings_list.messages[0]
    app.select_option(page.read_options_form.decimal_combo, "Comma")
    app.click_checkable(page.order_widget.unordered_button)
    app.click_widget(page.import_button)
    snapshot = app.session.snapshot
    assert snapshot.cells[snapshot.features[0].key].tolist() == [1.234, 2.345, 3.456]


def test_second_table_joins_on_id_and_changes_need_confirmation(app, open_preview, project):
    app.open_project(project)
    before = dump_contents(app.session.snapshot)
    page = open_preview("id,mass,firmness\ns2,1,7.5\ns1,,8.5\n")
    assert page.summary_label.text() == "lot.csv adds: 1 feature. It joins 2 samples of the project."
    assert "in the project and 1 in the table" in page.findings_list.messages[0]
    assert not page.import_button.isEnabled()
    app.click_checkable(page.replace_checkbox)
    app.click_widget(page.import_button)
    snapshot = app.session.snapshot
    assert snapshot.cells[snapshot.features[-1].key][:2].tolist() == [8.5, 7.5]
    app.trigger_action(app.window.menuBar(), "Undo: Import lot.csv")
    assert dump_contents(app.session.snapshot) == before


def test_the_same_table_again_adds_nothing(app, open_preview):
    page = open_preview()
    app.click_checkable(page.order_widget.first_best_button)
    app.click_widget(page.import_button)
    page = open_preview()
    assert page.summary_label.text() == "The project already holds all of this table."
    assert not page.import_button.isEnabled()
    app.click_widget(page.cancel_button)
    assert app.window.overlay_page is None


def test_unrelated_table_creates_project_with_unique_name(app, open_preview, project, tmp_path):
    app.open_project(project)
    shutil.copy(project.path, tmp_path / "lot.gstudio")
    page = open_preview("length,kind\n1,x\n2,y\n4,x\n")
    app.click_checkable(page.order_widget.unordered_button)
    app.click_widget(page.import_button)
    assert app.session.project.path.name == "lot 2.gstudio"
    with Project.open_file(project.path) as original_project:
        assert original_project.snapshot.sample_count == 90
