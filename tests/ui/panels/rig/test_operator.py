"""Programs, interlocks, Stop and the operator screen, through the widgets."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from gradestudio.services.rig.calibration_records import get_active_calibration
from gradestudio.services.rig.devices import Device, save_device
from gradestudio.services.rig.sorting import lots, programs
from gradestudio.services.rig.sorting.bundle import load_program_file
from gradestudio.ui.widgets import dialogs
from tests.ui.panels.rig.sorting_helpers import find_open_dialog, submit_dialog, wait_and_settle


def click_through_window(widget):
    """Click as the window system does, so that Qt drops the click if a modal dialog blocks the window."""
    window = widget.window()
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=widget.mapTo(window, widget.rect().center()))


def test_only_a_deployment_changes_the_program(app, sort_view, tmp_path):
    view, form = sort_view, sort_view.setup.program_form
    app.click_widget(form.deploy_button)
    first = form.deployed_program
    assert (first.title, form.program_combo.currentText()) == ("apples, version 1", "apples, version 1")
    app.train_model("tree")
    app.show_view("rig", "sort")
    assert view.setup.take_lot_config(True).model_hash == first.model

    app.select_option(form.program_combo, "New version")
    assert "until you deploy" in view.blocking_banner.text and not view.sort_button.isEnabled()
    form.mapping_form.gates_section.toggle_button.click()
    app.select_option(form.mapping_form.gates_form.combo_boxes["Class I"], "Gate 3")
    app.click_widget(form.deploy_button)
    assert "name and a reason" in submit_dialog(app, name="Ann", reason=" ") and form.deployed_program == first
    submit_dialog(app, reason="one bin today")
    second = form.deployed_program
    assert (second.version, second.gates, second.gate_confirmation.operator) == (2, {"Class I": 3}, "Ann")
    assert second.model != first.model and view.sort_button.isEnabled()

    app.dialog_paths.append(tmp_path / "line.gprogram")
    app.click_widget(form.export_button)
    assert load_program_file(tmp_path / "line.gprogram").program == second
    app.click_widget(form.rollback_button)
    assert form.selected_program == first and not view.setup.take_lot_config(True).gates


def test_operator_handles_a_stuck_sensor_and_resumes_after_a_fault(app, sort_view, monkeypatch):
    view, beeps = sort_view, []
    monkeypatch.setattr(QApplication, "beep", lambda: beeps.append(True))
    monkeypatch.setattr("gradestudio.ui.panels.rig.sorting.alarm_sound._PLAYER_NAMES", ())
    for name in "Gala", "Fuji":
        app.select_option(view.setup.program_form.program_combo, "New version")
        view.setup.program_form.name_edit.setText(name)
        app.click_widget(view.setup.program_form.deploy_button)
    app.click_widget(view.pin_button)
    assert "digits" in submit_dialog(app, pin="12", repeat="12")
    assert "differ" in submit_dialog(app, pin="480913", repeat="480914")
    submit_dialog(app, repeat="480913")
    app.click_widget(view.operator_button)
    path = app.session.project.path
    assert b"480913" not in path.read_bytes()

    app.restart_window()
    app.drop_file(path)
    view = app.window.workspace.current_panel.show_view("sort")
    screen, controller = view.operator_screen, view.controller
    assert QApplication.activeModalWidget() is screen and screen.program_label.text().startswith("Fuji, version 1")
    app.select_option(screen.program_combo, "Gala")
    assert not screen.start_button.isEnabled()
    app.click_widget(screen.change_button)
    screen.details_form.edits["grower"].setText("Hill Farm")
    app.click_widget(screen.start_button)
    wait_and_settle(app, lambda: controller.totals and controller.totals.in_bin[1])
    assert (screen.state_label.text(), screen.alarm_label.text()) == ("Gates armed", "No alarm")
    assert screen.bin_labels[0][1].text() == str(controller.totals.in_bin[1])

    controller.send_command("fault", "stuck")
    wait_and_settle(app, lambda: "held safe" in screen.state_label.text())
    assert "blemish_area" in screen.alarm_label.text() and beeps
    for button in screen.acknowledge_button, screen.override_button, screen.finish_button:
        assert button.width() > button.fontMetrics().horizontalAdvance(button.text())
    app.click_widget(screen.override_button)
    assert "not the PIN" in submit_dialog(app, name="Bo", reason="hurry", pin="1111")
    find_open_dialog(app).reject()
    controller.send_command("fault", "stuck")
    wait_and_settle(app, lambda: "waits to be acknowledged" in screen.alarm_label.text())
    app.click_widget(screen.acknowledge_button)
    wait_and_settle(app, lambda: screen.state_label.text() == "Gates armed")

    controller.send_command("fault", "unplug")
    wait_and_settle(app, lambda: screen.resume_button.isVisible() and screen.resume_button.isEnabled())
    assert screen.state_label.text() == "Fault: stopped" and "unplugged" in screen.alarm_label.text()
    earlier_count = controller.totals.objects
    app.click_widget(screen.resume_button)
    wait_and_settle(app, lambda: controller.totals and controller.totals.objects > earlier_count)
    click_through_window(screen.stop_button)
    wait_and_settle(app, lambda: controller.config is None)
    (lot,) = lots.list_lots(app.session.snapshot)
    totals = lots.load_totals(app.session.project, lot)
    assert totals == lots.replay_log(lots.get_log_path(app.session.project, lot))
    assert (totals.header.program, totals.header.details.grower, totals.ended.status) == (
        "Gala",
        "Hill Farm",
        "stopped",
    )
    assert {"stuck", "fault"} <= {alarm.kind for alarm in totals.alarms if alarm.acknowledged_at}

    app.click_widget(screen.leave_button)
    assert "not the PIN" in submit_dialog(app, pin="") and screen.isVisible()
    submit_dialog(app, pin="480913")
    assert view.operator_screen is None and QApplication.activeModalWidget() is None


def test_failed_check_piece_puts_the_calibration_out_of_force(app, sort_view):
    view, controller = sort_view, sort_view.controller
    view.apply_operation(save_device, Device(key=0, name="Belt", protocol="sorter", is_simulated=True))
    app.wait_until_idle()
    view.setup.simulation_form.drift_spin.setValue(50)
    app.click_widget(view.sort_button)
    wait_and_settle(app, lambda: controller.totals and controller.totals.objects > 200)
    assert view.setup.program_form.summary_label.text().startswith("Deployed")
    app.click_widget(view.check_button)
    wait_and_settle(app, lambda: any(alarm.kind == "check" for alarm in controller.active_alarms))
    assert controller.is_held and get_active_calibration(app.session.snapshot, view.setup.device_key).has_failed
    app.click_widget(view.stop_button)
    wait_and_settle(app, lambda: controller.config is None)
    assert "is invalid" in view.blocking_banner.text and not view.sort_button.isEnabled()
    app.click_widget(view.override_button)
    submit_dialog(app, name="Ann", reason="the check piece was chipped")
    assert view.setup.take_lot_config(True).overrides["calibration"].operator == "Ann"
    view.setup.validate_setup()
    assert not view.sort_button.isEnabled()


def test_stop_works_under_a_modal_dialog_and_closing_asks(app, sort_view, monkeypatch):
    view, controller, questions, states = sort_view, sort_view.controller, [], []
    monkeypatch.setattr(dialogs, "confirm_close", lambda parent, warnings: bool(questions.extend(warnings)))

    def press_f12():
        QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_F12)

    def operate_under_dialog(stop_lot):
        try:
            click_through_window(view.operator_button)
            states.append(not app.window.jobs.pending_writes and not controller.is_ending)
            stop_lot()
            states.append(controller.is_ending)
        finally:
            dialog.reject()

    for stop_lot in (lambda: click_through_window(view.stop_bar.stop_button), press_f12):
        app.click_widget(view.sort_button)
        assert not app.window.close() and controller.is_armed
        dialog = QFileDialog(view)
        QTimer.singleShot(50, lambda stop_lot=stop_lot: operate_under_dialog(stop_lot))
        dialog.exec()
        wait_and_settle(app, lambda: controller.config is None)
    assert states == 4 * [True] and questions == 2 * ["A lot is being sorted."]
    assert len(programs.list_programs(app.session.snapshot)) == 1
