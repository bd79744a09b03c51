from gradestudio.services.importing import ColumnRole
from tests.dependent_tables import simulate_lot_table
from tests.score_projects import simulate_table


def open_preview(app, frame, path):
    frame.to_csv(path, index=False)
    app.drop_file(path)
    page = app.window.overlay_page
    app.click_checkable(page.order_widget.unordered_button)
    return page


def get_heading(page, name):
    return next(heading for heading in page.role_table.headings if heading.name == name)


def test_lot_column_is_shown_and_imported_as_a_group(app, tmp_path):
    frame, lots = simulate_lot_table()
    page = open_preview(app, frame.assign(batch=[f"L{lot}" for lot in lots]), tmp_path / "t.csv")
    assert get_heading(page, "batch").role is ColumnRole.GROUP and not page.question_form.isVisible()
    assert "12 groups are never split" in " ".join(page.findings_list.messages)
    app.click_widget(page.import_button)
    assert [column.name for column in app.session.snapshot.list_columns("group")] == ["batch"]


def test_unclear_column_blocks_the_import_until_it_has_a_role(app, tmp_path):
    frame, lots = simulate_lot_table()
    page = open_preview(app, frame.assign(tank=[f"T{lot}" for lot in lots]), tmp_path / "t.csv")
    assert '"tank"' in page.question_form.text_label.text() and not page.import_button.isEnabled()
    app.click_widget(page.question_form.buttons[ColumnRole.GROUP])
    assert get_heading(page, "tank").role is ColumnRole.GROUP and not page.question_form.isVisible()
    app.click_widget(page.import_button)
    assert [column.name for column in app.session.snapshot.list_columns("group")] == ["tank"]


def test_second_laboratory_value_is_shown_as_a_note_until_it_is_made_a_feature(app, tmp_path):
    frame = simulate_table(30)
    frame.assign(protein=[15 + row * 7 % 11 / 3 for row in range(30)]).to_csv(tmp_path / "t.csv", index=False)
    app.drop_file(tmp_path / "t.csv")
    page = app.window.overlay_page
    page.role_table.role_selected.emit(["fat"], ColumnRole.SCORE)
    app.wait_until_idle()
    assert get_heading(page, "protein").chip_text == "⚠ Note"
    page.role_table.role_selected.emit(["protein"], ColumnRole.FEATURE)
    app.wait_until_idle()
    assert get_heading(page, "protein").chip_text == "Feature"
