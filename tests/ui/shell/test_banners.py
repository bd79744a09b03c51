"""Messages must not move or cover controls, and must expire with their cause."""

from gradestudio.core.errors import UserError
from gradestudio.project.operations.experts import set_rating
from tests.ui.layout_checks import get_control_rects, get_window_rect


def raise_user_error(context):
    raise UserError("The disk is full.")


def assert_controls_unaffected(panel, banner, expected_rects):
    assert banner.isVisible() and panel.window().rect().contains(banner.geometry())
    rects = get_control_rects(panel)
    assert rects == expected_rects
    assert not any(map(get_window_rect(banner).intersects, rects.values()))


def test_message_of_any_length_leaves_controls_unaffected(app, project):
    panel = app.open_project(project, "grade")
    expected_rects = get_control_rects(panel)
    for sentence_count in 1, 20:
        panel.banner.show_error("The disk is full. " * sentence_count)
        app.wait_until_idle()
        assert_controls_unaffected(panel, panel.banner, expected_rects)


def test_stale_run_warning_leaves_controls_unaffected_and_follows_its_tab(app, project):
    panel = app.open_project(project, "matrix")
    app.train_model("lda")
    expected_rects = get_control_rects(panel)
    panel.apply_operation(set_rating, app.session.snapshot.experts[0].key, 0.3)
    app.wait_until_idle()
    current_rects = get_control_rects(panel)
    for rects in expected_rects, current_rects:
        del rects[panel.run_box], rects[panel.delete_button]  # The run's name gains "out of date".
    assert panel.stale_banner.isVisible() and current_rects == expected_rects
    app.show_tab("grade")
    assert not panel.stale_banner.isVisible()
    app.show_tab("matrix")
    assert panel.stale_banner.isVisible()


def test_job_error_outlasts_other_messages_until_a_retry_succeeds(app, project):
    panel = app.open_project(project, "grade")
    panel.start_job("load", raise_user_error, print)
    app.wait_until_idle()
    panel.banner.show_info("Copied.")
    assert panel.banner.text == "The disk is full.\nCopied." and panel.banner.property("look") == "error"
    panel.apply_operation(set_rating, app.session.snapshot.experts[0].key, 0.3)
    app.show_tab("matrix")
    app.show_tab("grade")
    assert panel.banner.isVisible() and panel.banner.text == "The disk is full."
    panel.start_job("load", lambda context: None, lambda result: None)
    app.wait_until_idle()
    assert not panel.banner.isVisible()


def test_action_errors_expire_with_a_retry_a_change_or_another_page(app, project, tmp_path):
    panel = app.open_project(project, "grade")
    panel.start_export(tmp_path / "first.csv", raise_user_error)
    app.wait_until_idle()
    panel.start_export(tmp_path / "second.csv", lambda context: None)
    app.wait_until_idle()
    assert panel.banner.text == f"Saved {tmp_path / 'second.csv'}."
    app.window.workspace.train_bar.failed.emit("Too few votes.")
    app.session.enqueue_write(lambda project, context: set_rating(project, project.snapshot.experts[0].key, 0.3))
    app.wait_until_idle()
    assert not panel.banner.isVisible()
    app.drop_file(tmp_path / "missing.gstudio")
    assert "missing.gstudio" in panel.banner.text
    app.show_tab("matrix")
    assert not app.show_tab("grade").banner.isVisible()
