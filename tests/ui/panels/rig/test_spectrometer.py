from gradestudio.core.numerals import DASH
from gradestudio.services.rig.sorting.lot_text import format_lot_metrics
from tests.ui.panels.rig.sorting_helpers import wait_and_settle


def test_spectra_example_sorts_from_the_start_page(app):
    app.click_widget(app.window.start_page.example_buttons["spectra"])
    app.train_model("pls")
    view = app.show_view("rig", "sort")
    setup = view.setup
    assert "NIR" in setup.sorter_combo.currentText() and setup.simulation_form.fault_actions["flat"].isVisible()
    mapping_form = setup.program_form.mapping_form
    app.click_widget(mapping_form.channels_section.toggle_button)
    assert [box.currentText() for box in mapping_form.channels_form.combo_boxes.values()] == ["spectrum"]
    setup.simulation_form.rate_spin.setValue(100)
    setup.count_spin.setValue(100)
    app.click_widget(view.sort_button)
    wait_and_settle(app, lambda: view.controller.totals and not view.controller.config)
    totals = view.controller.totals
    assert totals.ended.status == "finished" and totals.objects == 100 and min(totals.graded) > 10
    assert {title: value for title, value, _ in format_lot_metrics(totals)}["Spare bandwidth"] == DASH

    app.click_widget(app.show_view("rig", "devices").simulate_button)
    capture = app.show_view("rig", "capture")
    wait_and_settle(app, lambda: capture.traces.lanes and capture.traces.lanes[0].axis_labels)
    (lane,) = capture.traces.lanes
    assert lane.axis_labels == ("700 nm", "1000 nm") and len(lane.values) == 151

    calibration = app.show_view("rig", "calibration")
    app.click_widget(calibration.calibrate_button)
    adjust_step = calibration.wizard.adjust_step
    assert (adjust_step.method_combo.currentText(), adjust_step.true_value_edit.text()) == ("Dark and white", "1")
