"""The scope bar, the Trends view, the study's tables, and rulings on votes."""

from PySide6.QtCore import Qt

from gradestudio.project.records.consensus import VoteRuling
from gradestudio.ui.panels.samples.ruling_prompt import RulingDialog
from tests.projects import build_project
from tests.trials import STUDY_REFERENCE, add_round, build_flawless_study
from tests.ui.driver import read_table_text


def toggle_name(app, button, name):
    button.populate_menu()
    next(action for action in button.name_menu.actions() if action.data() == name).trigger()
    app.wait_until_idle()


def get_ruling_dialog(panel):
    return next(dialog for dialog in panel.findChildren(RulingDialog) if dialog.isVisible())


def test_scope_bar_drives_the_study_and_the_trends(app, tmp_path):
    with build_flawless_study(tmp_path / "p.gstudio") as project:
        add_round(project, "Late", {"A": ["good"] * 50, "B": STUDY_REFERENCE}, 4, "2026-04-01")
        app.open_project(project, "experts")
    trends = app.show_view("experts", "trends")
    assert "A (Late" in trends.summary_label.text() and trends.plot_titles[0].text().startswith("A ·")
    scope_bar, study = app.show_tab("experts").scope_bar, app.show_view("experts", "study")
    assert study.summary_label.text().startswith("Fail: 1 of 3")
    app.click_widget(study.details.table_switch.buttons[3])
    assert read_table_text(study.details.table)["Wrong votes"] == ["A: good"] * 25
    app.click_widget(study.details.table_switch.buttons[1])
    app.select_option(scope_bar.until_combo, "Until 2026-03-03")
    app.wait_until_idle()
    assert study.summary_label.text().startswith("Pass")
    assert read_table_text(study.details.table)["Fleiss's kappa"] == ["1.0000"] * 3
    toggle_name(app, scope_bar.round_button, "Late")
    assert study.empty_state.isVisible()
    app.click_widget(scope_bar.reset_button)
    assert study.summary_label.isVisible() and study.summary_label.text().startswith("Fail")
    app.click_widget(study.details.table_switch.buttons[4])
    app.qtbot.keyClicks(study.details.header_edits["product"], "Valve seat")
    app.qtbot.keyClick(study.details.header_edits["product"], Qt.Key.Key_Return)
    app.wait_until_idle()
    assert app.session.snapshot.undo_text == "Change the agreement study"


def test_map_names_its_weights_and_tie_rule_is_shown(app, tmp_path):
    votes = {name: [grade, "I", "III"] for name, grade in zip("ABC", ("I", "II", "III"), strict=True)}
    with build_project(tmp_path / "p.gstudio", {}, votes) as project:
        app.open_project(project, "experts")
    view = app.show_view("experts", "agreement")
    assert view.statistic_switch.buttons[0].text() == "Cohen's kappa, quadratic weights"
    assert len(read_table_text(view.table)["Verdict"]) == 3
    app.click_checkable(view.all_statistics_box)
    assert len(read_table_text(view.table)["Verdict"]) == 20
    assert "worst of the tied grades" in app.show_view("experts", "disputes").summary_label.text()


def test_editing_a_vote_in_samples_is_a_ruling(app, tmp_path):
    with build_project(tmp_path / "p.gstudio", {}, {"A": ["I", "II"], "B": ["III", "II"]}) as project:
        app.open_project(project)
    panel = app.show_tab("samples")
    column = [column.name for column in panel.table.sheet_model.columns].index("B")
    app.type_in_cell(panel.table, 0, column, "I")
    dialog = get_ruling_dialog(panel)
    app.qtbot.keyClick(dialog.reason_edit, Qt.Key.Key_Return)
    assert dialog.isVisible() and not dialog.ruling_button.isEnabled()
    app.qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    app.wait_until_idle()
    assert panel.table.model().index(0, column).data() == "III" and not app.session.snapshot.list_records(VoteRuling)
    app.type_in_cell(panel.table, 0, column, "I")
    dialog = get_ruling_dialog(panel)
    dialog.author_edit.setText("Lea")
    app.qtbot.keyClicks(dialog.reason_edit, "wrong cup")
    app.qtbot.keyClick(dialog.reason_edit, Qt.Key.Key_Return)
    app.wait_until_idle()
    assert "ruling by Lea" in panel.banner.text
    assert [(ruling.who, ruling.why) for ruling in app.session.snapshot.list_records(VoteRuling)] == [
        ("Lea", "wrong cup")
    ]
    cell = panel.table.model().index(0, column)
    assert cell.data() == "I *" and "Ruling by Lea: wrong cup" in cell.data(Qt.ItemDataRole.ToolTipRole)
    app.type_in_cell(panel.table, 1, column, "")
    dialog = get_ruling_dialog(panel)
    assert (dialog.author_edit.text(), dialog.reason_edit.text()) == ("Lea", "wrong cup")
    dialog.reject()
    assert "50%" in app.show_view("experts", "agreement").summary_label.text()
