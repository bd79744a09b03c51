import time

import pytest

from gradestudio.services.rig import calibration_records
from gradestudio.services.rig.calibration_records import CalibrationPoint, DeviceCalibration
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.panels.rig.calibration_results import CalibrationResultsWidget
from tests.rig.emulators import requires_pty, wait_for_reading
from tests.ui.device_helpers import add_device, read_columns, wait_for_text
from tests.ui.driver import read_table_text


def open_wizard(app):
    view = app.show_view("rig", "calibration")
    app.click_widget(view.calibrate_button)
    view.wizard.details_step.reading_count_spin.setValue(2)
    return view, view.wizard


def select_step(app, wizard, title):
    app.click_widget(next(button for button in wizard.step_selector.buttons if title in button.text()))


def capture_sample(app):
    view = app.show_view("rig", "capture")
    app.click_widget(view.capture_button)
    values_by_column = read_columns(app)
    return view.banner.text or (values_by_column["weight"][-1], values_by_column["calibration: Scale"][-1])


@requires_pty
def test_a_balance_is_adjusted_checked_renewed_and_rolled_back(app, project, connect_device, monkeypatch):
    app.open_project(project, "rig")
    balance = connect_device("mt-sics")
    connection = add_device(app, "Scale", "mt-sics", balance)

    def load_balance(reading):
        balance.mass = reading
        wait_for_reading(connection, "stable", reading)

    def adjust_zero_and_span(wizard, zero, span):
        select_step(app, wizard, "Adjust")
        load_balance(zero)
        app.click_widget(wizard.adjust_step.low_button)
        wizard.adjust_step.true_value_edit.setText("200")
        load_balance(span)
        app.click_widget(wizard.adjust_step.high_button)

    def measure_check_piece(wizard, reading):
        select_step(app, wizard, "Check piece")
        wizard.check_step.true_value_edit.setText("100")
        wizard.check_step.tolerance_edit.setText("0,5")
        load_balance(reading)
        app.click_widget(wizard.check_step.measure_button)
        select_step(app, wizard, "Review")

    load_balance(2)
    app.type_in_cell(app.show_view("rig", "capture").table, 0, 2, "weight")
    view, wizard = open_wizard(app)
    adjust_zero_and_span(wizard, 2, 2)
    assert "almost the same" in view.banner.text
    adjust_zero_and_span(wizard, 2, 206)
    measure_check_piece(wizard, 110)
    assert "outside its tolerance" in wizard.review_step.advice_label.text()
    assert not wizard.save_button.isEnabled()
    measure_check_piece(wizard, 104)
    select_step(app, wizard, "Repeatability")
    for reading in (102.98, 104, 105.02):
        load_balance(reading)
        app.click_widget(wizard.repeatability_step.measure_button)
    select_step(app, wizard, "Review")
    app.click_widget(wizard.save_button)
    points = read_table_text(view.results.points_table)
    assert (points["As found"], points["As left"]) == (["2", "206", "104"], ["0", "200", "100"])
    assert points["Verdict"][2] == "Within ±0.5; was outside"
    assert read_table_text(view.results.repeatability_table)["Grey zone ±"] == ["3"]
    load_balance(155)
    assert capture_sample(app) == (150, "v1")

    view, wizard = open_wizard(app)
    adjust_zero_and_span(wizard, 5, 205)
    select_step(app, wizard, "Review")
    app.click_widget(wizard.save_button)
    assert read_table_text(view.results.points_table)["As found"] == ["2.94118", "199.02"]
    assert capture_sample(app) == (200, "v2")
    app.show_view("rig", "calibration").table.selectRow(1)
    app.click_widget(view.roll_back_button)
    assert read_table_text(view.table)["Version"] == ["3, as 1", "2", "1"]
    load_balance(155)
    assert capture_sample(app) == (150, "v3")

    time_after_expiry = time.time() + 31 * 86_400
    with monkeypatch.context() as patched:
        patched.setattr(calibration_records.time, "time", lambda: time_after_expiry)
        assert "has expired" in capture_sample(app)
        view, wizard = open_wizard(app)
        measure_check_piece(wizard, 104)
        app.click_widget(wizard.save_button)
        assert capture_sample(app) == (100, "v4")

    view, wizard = open_wizard(app)
    measure_check_piece(wizard, 155)
    app.click_widget(wizard.discard_button)
    assert "Version 4 is invalid" in view.headline_label.text()
    view.table.selectRow(0)
    assert read_table_text(view.results.failed_checks_table)["Measured"] == ["150"]
    assert "is invalid" in capture_sample(app)


def test_error_plot_shows_first_channel_without_selection(qtbot):
    qtbot.addWidget(widget := CalibrationResultsWidget())
    points = [CalibrationPoint(channel=name, purpose="span", true=1, raws=(1,)) for name in ("mass", "size")]
    widget.show_results(points, (), (), {})
    assert "True mass" in widget.plot.getAxis("bottom").labelText


def test_the_simulated_sorter_is_calibrated_and_a_gate_is_fired(app, project):
    app.open_project(project, "rig")
    app.click_widget(app.show_view("rig", "devices").simulate_button)
    ((_, connection),) = get_connection_manager(app.session).list_open_devices()
    sorter = connection.tap.link.sorter
    sorter.feed.gain = 1.1
    wait_for_text(app, app.show_view("rig", "capture").headline_label, "SIMULATED. Ready")
    view, wizard = open_wizard(app)
    select_step(app, wizard, "Adjust")
    app.select_option(wizard.adjust_step.method_combo, "Several points")
    for true_value in ("100", "200", "300"):
        wizard.adjust_step.true_value_edit.setText(true_value)
        app.click_widget(wizard.adjust_step.high_button)
    select_step(app, wizard, "Review")
    assert "adjustment of mass is large" in wizard.review_step.advice_label.text()
    select_step(app, wizard, "Check piece")
    wizard.check_step.true_value_edit.setText("150")
    wizard.check_step.tolerance_edit.setText("10")
    app.click_widget(wizard.check_step.measure_button)
    select_step(app, wizard, "Gates")
    app.select_option(wizard.gates_step.gate_combo, "2")
    app.click_widget(wizard.gates_step.fire_button)
    assert "Fill in “Distance (m)”" in view.banner.text and not sorter.test_firings
    wizard.gates_step.distance_edit.setText("0.60")
    wizard.gates_step.speed_edit.setText("0.5")
    app.click_widget(wizard.gates_step.fire_button)
    assert (list(sorter.test_firings), sorter.delays_ms) == ([2], {2: 1160})
    select_step(app, wizard, "Review")
    app.click_widget(wizard.save_button)
    (calibration,) = app.session.snapshot.list_records(DeviceCalibration)
    assert calibration.lines[0].gain == pytest.approx(1 / 1.1, rel=0.02)
    assert [(timing.gate, timing.delay_ms) for timing in calibration.timings] == [(2, 1160)]
    assert read_table_text(view.results.timings_table)["Test-fired"] == ["yes"]
