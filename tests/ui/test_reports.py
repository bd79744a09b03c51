import base64

import pytest
from PySide6.QtGui import QDesktopServices

from gradestudio.core.workers import WorkerPool
from gradestudio.project.records.training import ValidationConfig
from gradestudio.project.records.tuning import ThresholdRun
from gradestudio.ui.core import theme
from gradestudio.ui.widgets.matrix.matrix_widget import MatrixDetailsWidget
from tests.reports import (
    PASSING_LOT_COUNTS,
    HtmlReport,
    forbid_training,
    read_pdf_pages,
    record_sorted_lot,
    save_lda_comparison,
    save_test_calibration,
)
from tests.ui.driver import read_table_text


def export_html_report(app, button, path):
    app.dialog_paths.append(path)
    app.click_widget(button)
    return HtmlReport(path)


def test_each_button_reports_what_its_view_shows(app, project, tmp_path):
    save_lda_comparison(project, ValidationConfig())
    for _ in range(2):
        save_test_calibration(project)
    for name in "older", "newer":
        record_sorted_lot(project, name, PASSING_LOT_COUNTS)
    path, experts_panel = tmp_path / "report.html", app.open_project(project, "experts")

    view = app.show_view("experts", "agreement")
    page = export_html_report(app, experts_panel.report_button, path)
    assert view.summary_label.text() in page.text and "Leaderboard" not in page.text
    assert all(list(row) in page.rows for row in zip(*read_table_text(view.table).values(), strict=True))

    view = app.show_view("compare", "leaderboard")
    page = export_html_report(app, app.show_tab("compare").report_button, path)
    assert view.headline_label.text() in page.text
    assert page.find_row("1")[2] == read_table_text(view.table)["Accuracy"][0]

    view = app.show_view("rig", "calibration")
    view.table.selectRow(1)
    assert "Version 1 is superseded" in export_html_report(app, view.report_button, path).text

    view = app.show_view("rig", "sort")
    app.select_option(view.lot_combo, "older")
    page = export_html_report(app, view.report_button, path)
    assert "Lot verdict: older" in page.text and "newer" not in page.text
    assert view.lot_widget.qualification.verdict_label.text() in page.text


def open_sections_page(app):
    app.trigger_action(app.window.menuBar(), "Write a report")
    return app.window.overlay_page


def test_checklist_explains_and_remembers_its_sections(app, project, tmp_path, monkeypatch):
    opened_paths = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened_paths.append(url.toLocalFile()))
    app.open_project(project)
    page = open_sections_page(app)
    assert page.selected_sections == ("agreement",) and not page.check_boxes["pairwise"].isEnabled()
    assert page.note_labels["features"].text() == "No search has been run in Features."
    app.click_checkable(page.check_boxes["agreement"])
    assert not page.write_button.isEnabled()
    app.click_checkable(page.check_boxes["comparison"])
    assert page.selected_sections == ("comparison", "matrix", "pairwise")
    app.click_checkable(page.check_boxes["matrix"])
    app.click_widget(page.close_button)

    save_lda_comparison(app.session.project, ValidationConfig())
    app.session.sync_snapshot()
    page = open_sections_page(app)
    assert page.selected_sections == ("comparison", "pairwise")
    app.dialog_paths += [None, tmp_path / "gone" / "all.pdf", tmp_path / "all.pdf"]
    for expected_message in "", "Cannot write", "Saved":
        app.click_widget(page.write_button)
        assert page.banner.text.startswith(expected_message) and bool(page.banner.text) == bool(expected_message)
    app.click_widget(page.banner.action_button)
    assert opened_paths == [str(tmp_path / "all.pdf")]
    text = " ".join(read_pdf_pages(tmp_path / "all.pdf"))
    assert "Leaderboard" in text and "Pair i / j" in text
    assert "Panel agreement" not in text and "Confusion matrix" not in text
    app.click_widget(page.reset_button)
    assert page.selected_sections == ("agreement", "comparison", "matrix", "pairwise")


def test_report_has_the_numbers_of_the_window_and_recomputes_nothing(app, project, tmp_path, monkeypatch):
    app.open_project(project)
    overview = app.show_view("thresholds", "overview")
    assert not app.session.snapshot.list_records(ThresholdRun)
    app.type_in_cell(overview.table, 0, 1, "12.5")
    tables = [read_table_text(overview.table)]
    stages = app.show_view("thresholds", "stages")
    tables += map(read_table_text, (stages.elimination_table, stages.grades_table, stages.suspects_table))
    sentences = [app.window.current_page.headline.lead_label.text()]
    features_panel = app.show_tab("features")
    app.click_widget(features_panel.search_button)
    sentences += [features_panel.headline.lead_label.text(), features_panel.headline.detail_label.text()]
    app.train_model("lda")
    matrix_widget = app.show_view("matrix", "confusion").findChild(MatrixDetailsWidget)
    tables.append(read_table_text(matrix_widget.metrics_table))

    forbid_training(monkeypatch)
    page = open_sections_page(app)
    assert page.selected_sections == ("agreement", "thresholds", "stages", "features", "matrix", "pairwise")
    app.click_checkable(page.check_boxes["agreement"])
    report = export_html_report(app, page.write_button, tmp_path / "report.html")
    assert [table for table in tables if not report.contains_table(table)] == []
    assert [sentence for sentence in sentences if sentence not in report.text] == []
    assert report.find_row("mass", "12.5")[-1] == "Set by hand" and "Out of date" not in report.text


@pytest.mark.exhaustive
def test_report_uses_light_theme_and_cancel_writes_no_file(app, qapp, project, tmp_path):
    experts_panel, path = app.open_project(project, "experts"), tmp_path / "out" / "report.html"
    path.parent.mkdir()
    app.window.jobs.worker_pool = WorkerPool()
    app.dialog_paths.append(path)
    experts_panel.report_button.click()
    app.window.jobs.cancel_read(path)
    app.wait_until_idle()
    assert not list(path.parent.iterdir())
    theme.apply_theme(qapp, theme.DARK_SCHEME)
    try:
        page = export_html_report(app, experts_panel.report_button, path)
    finally:
        theme.apply_theme(qapp, theme.LIGHT_SCHEME)
    heat_map = next(attributes["src"] for tag, attributes in page.tags if tag == "img")
    svg_text = base64.b64decode(heat_map.partition(",")[2]).decode()
    assert theme.LIGHT_SCHEME.text in svg_text and theme.DARK_SCHEME.text not in svg_text
