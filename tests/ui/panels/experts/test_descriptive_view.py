import numpy as np
import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel

from gradestudio.project import Project
from gradestudio.project.scope import Scope
from gradestudio.services.reports.request import ReportRequest
from gradestudio.services.reports.writer import write_report
from gradestudio.services.sensory.pages import get_page_titles
from gradestudio.ui.reports.render import render_report
from tests.reports import read_pdf_pages
from tests.sensory import import_profile, load_public_panel, remove_scores, simulate_profile
from tests.ui.driver import read_table_text

DESCRIPTORS = ["d0", "d1", "d2", "d3"]


def import_in_window(app, frame, tmp_path):
    frame.to_csv(tmp_path / "profile.csv", index=False)
    app.drop_file(tmp_path / "profile.csv")
    assert app.window.overlay_page.score_form.intensity_button.isChecked()
    app.click_widget(app.window.overlay_page.import_button)
    assert app.window.workspace.current_tab_name == "experts"
    return app.show_view("experts", "descriptive")


def open_page(app, view, page):
    view.show_page(page)
    app.wait_until_idle()
    assert not view.grab().isNull() and not view.banner.text
    return view.summary_label.text()


def test_map_names_whom_to_retrain_and_leads_to_the_profile(app, tmp_path):
    frame = simulate_profile()
    frame.loc[frame.expert == "E3", "d1"] = 20 - frame.d1
    view = import_in_window(app, frame.round(1), tmp_path)
    assert view.summary_label.text() == "Retrain E3 on d1 (poor agreement)."
    assert view.heatmap.grid.get_text(1, 2) == "A" and "MSE" in view.heatmap.grid.get_tooltip(1, 2)
    for option in "Discrimination", "Repeatability", "Use of", "Agreement":
        app.select_option(view.statistic_combo, option)
    assert view.heatmap.grid.values[1, 2] < -0.8
    app.click_widget(view.heatmap.viewport(), view.heatmap.get_cell_centre(1, 4))
    assert app.session.attribute.name == "d1" and read_table_text(view.table)["Finding"][2] == "Poor agreement"
    assert [trace.name for trace in view.diagram_widget.diagram.traces if trace.name] == ["Panel", "E5"]

    app.session.set_scope(Scope(experts=("E1", "E2", "E4")))
    app.wait_until_idle()
    assert read_table_text(view.table)["Expert"] == ["E1", "E2", "E4"]
    app.session.set_scope(Scope(experts=("E1",)))
    app.wait_until_idle()
    assert view.empty_state.isVisible()


def test_two_panels_are_compared(app, tmp_path):
    frame = simulate_profile().assign(panel=lambda rows: np.where(rows.expert < "E5", "North", "South"))
    frame.loc[frame.panel == "South", "d2"] = 20 - frame.d2
    view = import_in_window(app, frame.round(1), tmp_path)
    summary = open_page(app, view, "panels")
    assert summary.startswith("Panel North separates") and "They disagree about the samples on d2" in summary
    assert float(read_table_text(view.table)["Correlation"][2]) < -0.8


@pytest.mark.parametrize(("sample_count", "expert_count", "replicate_count"), [(2, 2, 1), (12, 3, 2)])
def test_degenerate_designs_display_and_report(app, tmp_path, sample_count, expert_count, replicate_count):
    frame = remove_scores(simulate_profile(sample_count, expert_count, 4, replicate_count), ["d1"], 0.4)
    frame["d0"] = 0
    import_profile(frame, tmp_path / "p.gstudio", DESCRIPTORS)
    app.drop_file(tmp_path / "p.gstudio")
    view = app.show_view("experts", "descriptive")
    for attribute in app.session.snapshot.attributes[:2]:
        app.session.select_attribute(attribute.key)
        assert all(open_page(app, view, page) for page in get_page_titles())
    app.dialog_paths.append(tmp_path / "r.html")
    app.click_widget(app.show_tab("experts").report_button)
    assert "Analysis of variance" in (tmp_path / "r.html").read_text("utf-8")


def test_no_tab_shows_a_grade_of_an_intensity(app, tmp_path):
    import_in_window(app, simulate_profile(), tmp_path)
    placeholder = app.session.attribute.grade_names[0]
    for tab in "samples", "grade", "experts", "thresholds", "features", "compare", "matrix":
        panel = app.show_tab(tab)
        widgets = [*panel.findChildren(QLabel), *panel.findChildren(QAbstractButton), *panel.findChildren(QComboBox)]
        texts = [getattr(item, "currentText", None) or item.text for item in widgets if item.isVisible()]
        assert not [
            text() for text in texts if placeholder in text() or text() in ("Disputes", "Attribute agreement")
        ], tab
    app.click_widget(app.show_tab("samples").scale_button)
    page = app.window.overlay_page
    assert not page.grades_editor.isVisible() and not page.scores_editor.edges_edit.isVisible()
    app.select_option(page.scores_editor.direction_combo, "The highest")
    assert page.grades_editor.isVisible() and len(app.session.attribute.grades) > 2


def test_chocolate_report_is_short_and_leads_with_the_products(data_directory, tmp_path):
    frame, descriptors = load_public_panel(data_directory, "chocolates")
    snapshot = import_profile(frame, tmp_path / "p.gstudio", descriptors)
    with Project.open_file(tmp_path / "p.gstudio") as project:
        write_report(project, snapshot, ReportRequest(), tmp_path / "r.pdf", render_report)
    pages = read_pdf_pages(tmp_path / "r.pdf")
    assert len(pages) <= 10 and "choc3 is high in MilkF" in " ".join(pages[0].split())[:300]
