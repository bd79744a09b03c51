"""The questions that the window asks about ambiguous content in a table."""

import pytest

from gradestudio.cli.main import run_command
from gradestudio.services.importing import ColumnRole
from tests.ui.pages.test_external_scoring import page as scoring_page  # noqa: F401
from tests.ui.pages.test_table_import import assign_role, get_roles


@pytest.fixture
def drop_text(app, tmp_path):
    def write_and_drop(text):
        (tmp_path / "lot.csv").write_text(text, "utf-8")
        app.drop_file(tmp_path / "lot.csv")
        return app.window.overlay_page

    return write_and_drop


def click_answer(app, widget, label):
    assert widget.isVisible()
    app.click_widget(next(button for button in widget.buttons if button.text() == label))
    assert not widget.isVisible()


def test_answer_unblocks_the_import_and_keeps_the_roles(app, drop_text):
    page = drop_text("id;mass;size;grade\na;1.234;5;A\nb;987;9;B\nc;1.105;7;B\nd;950;6;A\n")
    assign_role(app, page, "size", ColumnRole.IGNORE)
    assert not page.import_button.isEnabled()
    click_answer(app, page.read_question_widget, "A comma, as in 1.234,5")
    assert get_roles(page)["size"] is ColumnRole.IGNORE
    assert page.summary_label.text() == "lot.csv adds: 4 samples, 1 feature, 4 votes."


def test_grades_that_differ_in_trailing_zeros(app, drop_text):
    page = drop_text("id,grade\na,1.10\nb,1.1\nc,1.2\n")
    click_answer(app, page.read_question_widget, "Different grades")
    app.click_checkable(page.order_widget.first_best_button)
    app.click_widget(page.import_button)
    assert app.session.attribute.grade_names == ("1.1", "1.10", "1.2")


def test_question_about_a_file_that_cannot_be_read_yet(app, drop_text):
    page = drop_text("id,mass,size\na,1,2.5\nb,2\nc,3,4.5\n")
    click_answer(app, page.read_question_widget, "The last cells are empty")
    assert page.summary_label.text() == "lot.csv adds: 3 samples, 2 features."


def test_transposition_can_be_switched_off(app, drop_text):
    page = drop_text("rater,s1,s2,s3\nAnn,good,poor,fair\nBo,good,poor,fair\n")
    assert list(get_roles(page).values()) == [ColumnRole.ID, ColumnRole.VOTES, ColumnRole.VOTES]
    page.read_options_section.toggle_button.setChecked(True)
    app.click_checkable(page.read_options_form.transpose_checkbox)
    assert list(get_roles(page)) == ["rater", "s1", "s2", "s3"]


def test_prediction_page_asks_too(app, drop_text, tmp_path):
    table, project, model = (tmp_path / name for name in ("train.csv", "a.gstudio", "a.gmodel"))
    table.write_text("mass,grade\n" + "".join(f"{800 + 13 * i},{'AB'[i >= 20]}\n" for i in range(40)))
    assert run_command(["import", str(table), str(project), "--grade", "grade", "--feature", "mass"]) == 0
    assert run_command(["train", str(project), str(model), "--model", "lda"]) == 0
    app.drop_file(model)
    page = drop_text("id;mass\na;1.234\nb;850\n")
    click_answer(app, page.source.question_widget, "A comma, as in 1.234,5")
    assert page.predictions.to_columns()["grade"].to_pylist() == ["B", "A"]


@pytest.mark.usefixtures("scoring_page")
def test_scoring_page_asks_too(app, drop_text):
    form = drop_text("truth,said,id\n1.1,1.10,a\n1.2,1.2,b\n").predictions_form
    form.actual_box.setCurrentText("truth")
    form.predicted_box.setCurrentText("said")
    app.wait_until_idle()
    click_answer(app, form.source.question_widget, "The same grade")
    form.order_chooser.first_best_button.click()
    assert form.order_chooser.order == ("1.1", "1.2")
