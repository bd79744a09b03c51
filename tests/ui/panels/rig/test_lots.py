import functools
import shutil

import pandas as pd
import pytest

from gradestudio.project import Project
from gradestudio.rig.sorter.events import LotDetails
from gradestudio.services.rig.feedback.audits import start_audit
from gradestudio.services.rig.sorting import lots
from gradestudio.ui.panels.rig.lots import audit_card
from gradestudio.ui.panels.rig.sorting.prompts import FormDialog
from tests.feedback import LIMIT_SHARE, create_limited_example, deploy_model, record_lot
from tests.ui.driver import read_table_text

LOT_SIZE = 800


@pytest.fixture
def project_path(tmp_path):
    return create_limited_example(tmp_path / "apples.gstudio")


def sort_drifted_lot(app, output_path):
    """Sort a lot with watercore, overriding any hold, and return its exported objects."""
    view = app.show_view("rig", "sort")
    view.setup.simulation_form.rate_spin.setValue(500)
    view.setup.simulation_form.watercore_spin.setValue(30)
    view.setup.count_spin.setValue(LOT_SIZE)
    view.setup.details_form.edits["grower"].setText("Müller")
    app.click_widget(view.sort_button)
    while view.controller.config:
        app.qtbot.waitUntil(lambda: not view.controller.config or view.controller.is_held, timeout=120_000)
        if view.controller.is_held and view.override_button.isVisible():
            app.click_widget(view.override_button)
            dialog = next(dialog for dialog in view.findChildren(FormDialog) if dialog.isVisible())
            dialog.edits["name"].setText("Ada")
            dialog.edits["reason"].setText("The customer waits")
            app.click_widget(dialog.submit_button)
        app.qtbot.wait(300)
    app.wait_until_idle()
    app.dialog_paths.append(output_path)
    app.click_widget(view.export_button)
    return pd.read_csv(output_path)


def compute_nonconforming_share(objects, grade_column):
    first_bin = objects[objects[grade_column] == "Class I"]
    assert len(first_bin) > 50
    return (first_bin.known != "Class I").mean()


def test_one_turn_of_the_loop_restores_a_broken_limit(app, project_path, tmp_path, monkeypatch):
    monkeypatch.setattr(audit_card, "start_audit", functools.partial(start_audit, seed=0))
    app.drop_file(project_path)
    app.train_model("lda")
    before = sort_drifted_lot(app, tmp_path / "before.csv")
    assert compute_nonconforming_share(before, "grade") > 2 * LIMIT_SHARE
    assert set(before.grower) == {"Müller"} and before.best_guess.notna().all()

    view = app.show_view("rig", "lots")
    audit, challenger = view.audit_card, view.challenger_card
    assert not challenger.train_button.isEnabled() and not challenger.rollback_button.isEnabled()
    audit.size_spin.setValue(LOT_SIZE)
    app.click_widget(audit.audit_button)
    assert "await the experts" in audit.headline_label.text() and "Audit of Lot 1" in view.banner.text
    app.click_widget(audit.simulate_button)
    assert audit.headline_label.text().startswith("Exceeded")

    app.click_widget(challenger.train_button)
    scores = read_table_text(challenger.table)
    deployed_share, challenger_share = (float(scores[name][0].partition("%")[0]) for name in ("Deployed", "Challenger"))
    assert challenger_share < 100 * LIMIT_SHARE < deployed_share and "fits without them" in challenger.note_label.text()
    app.click_checkable(challenger.shadow_check)
    shadowed = sort_drifted_lot(app, tmp_path / "shadowed.csv")
    assert set(shadowed.program_version) == {1} and set(shadowed.grade[shadowed.gate == 1]) == {"Class I"}
    assert compute_nonconforming_share(shadowed, "shadow_grade") < compute_nonconforming_share(shadowed, "grade") / 2

    app.show_view("rig", "lots")
    assert "In shadow" in audit.note_label.text()
    app.click_widget(challenger.promote_button)
    after = sort_drifted_lot(app, tmp_path / "after.csv")
    assert set(after.program_version) == {2} and after.shadow_grade.isna().all()
    assert compute_nonconforming_share(after, "grade") <= LIMIT_SHARE

    app.show_view("rig", "lots")
    assert [title[-1] for title in read_table_text(view.table)["Program"]] == ["2", "1", "1"]
    app.click_widget(challenger.rollback_button)
    assert "version 1" in view.banner.text and challenger.promote_button.isEnabled()


def test_lots_are_filtered_and_missing_logs_are_found(app, project_path, tmp_path):
    with Project.open_file(project_path) as project:
        deploy_model(project)
        for name, grower in ("Monday", "Müller"), ("Tuesday", "Smith"), ("Wednesday", "Müller"):
            lot, _ = record_lot(project, name, 40, details=LotDetails(grower=grower))
        (tmp_path / "stick").mkdir()
        shutil.move(lots.get_log_path(project, lot), tmp_path / "stick")
    app.drop_file(project_path)
    view = app.window.workspace.show_tab("rig").show_view("lots")
    assert not view.audit_card.audit_button.isEnabled()  # The history is still loading.
    app.wait_until_idle()
    assert "Wednesday" in view.missing_logs_banner.text and not view.audit_card.audit_button.isEnabled()
    app.dialog_paths.append(tmp_path / "stick")
    app.click_widget(view.missing_logs_banner.action_button)
    assert not view.missing_logs_banner.isVisible()

    view.filter_edit.setText("müller")
    assert read_table_text(view.table)["Lot"] == ["Wednesday", "Monday"]
    view.table.selectRow(1)
    app.click_widget(view.audit_card.audit_button)
    app.dialog_paths.append(tmp_path / "pick.csv")
    app.click_widget(view.audit_card.pick_list_button)
    assert pd.read_csv(tmp_path / "pick.csv").Sample.str.startswith("Monday").sum() == 40
    view.filter_edit.setText("nobody")
    assert not view.audit_card.audit_button.isEnabled()
