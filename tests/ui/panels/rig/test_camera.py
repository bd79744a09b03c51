"""The camera in the window: connecting, calibrating, capturing, grading, inspecting and sorting."""

import shutil
import sys

import pytest

from gradestudio.project import Column, Project
from gradestudio.services.rig import devices
from gradestudio.services.rig.camera.settings import get_camera_settings
from gradestudio.services.rig.sorting.lot_text import format_lot_provenance
from gradestudio.services.simulation import count_simulated_samples
from gradestudio.ui.core.connections import get_connection_manager
from tests.camera import draw_apples, get_shared_camera_project
from tests.rig.emulators import requires_pty
from tests.ui.panels.rig.sorting_helpers import wait_and_settle

pytestmark = pytest.mark.usefixtures("usb_camera")


@pytest.fixture(scope="module")
def project_path(tmp_path_factory):
    return get_shared_camera_project(tmp_path_factory.getbasetemp())


def connect_camera(app, title):
    view = app.show_view("rig", "camera")
    app.select_option(view.source_combo, title)
    app.click_widget(view.connect_button)
    wait_and_settle(app, lambda: not view.live_view.image.isNull())
    return view


def get_last_cell(app, name):
    snapshot = app.session.snapshot
    return snapshot.cells[next(column.key for column in snapshot.list_records(Column) if column.name == name)][-1]


def test_simulated_camera_is_calibrated_and_captures_by_itself(app, tmp_path):
    with Project.create_new(path := tmp_path / "new.gstudio"):
        pass
    app.drop_file(path)
    view = connect_camera(app, "Simulated")
    for button in view.form.step_buttons.values():
        app.click_widget(button)
    assert view.form.result_labels["scale"].text().startswith("0.36") and not view.banner.text
    app.click_widget(app.show_view("rig", "calibration").camera_button)
    assert view.isVisible()
    capture = app.show_view("rig", "capture")
    app.click_checkable(capture.automatic_checkbox)
    wait_and_settle(app, lambda: app.session.snapshot.sample_count >= 2)
    assert count_simulated_samples(app.session.snapshot) == app.session.snapshot.sample_count
    assert 50 < get_last_cell(app, "camera_width") < 100
    snapshot = app.session.snapshot
    chroma_key = next(column.key for column in snapshot.features if column.name == "picture_chroma")
    assert snapshot.cells[chroma_key].min() > 10, "the grey calibration disc was stored as a sample"


@requires_pty
def test_camera_opens_only_on_request_and_captures_with_a_balance(
    app, project_path, tmp_path, usb_camera, connect_device
):
    app.drop_file(path := shutil.copy(project_path, tmp_path))
    usb_camera.scene, balance = draw_apples(1, seed=5)[0], connect_device("mt-sics")
    view = connect_camera(app, "0: Emulated" if sys.platform == "linux" else "Camera 0")
    assert "are locked" in view.status_label.text()
    assert get_camera_settings(app.session.snapshot).controls["exposure"] == 156
    view.form.exposure_spin.setValue(80)
    wait_and_settle(app, lambda: usb_camera.open_count == 2)
    manager, balance.mass = get_connection_manager(app.session), 151.5
    assert manager.camera.connection.source.controls["exposure"] == 80
    view.apply_operation(devices.save_device, devices.Device(key=0, name="Pan", protocol="mt-sics"))
    app.wait_until_idle()
    (device,) = app.session.snapshot.list_records(devices.Device)
    manager.add_connection(device.key, devices.connect_device(device, devices.open_link(device, balance.port)))
    capture = app.show_view("rig", "capture")
    wait_and_settle(app, lambda: capture.headline_label.text() == "Ready to capture.")
    app.click_widget(capture.capture_button)
    assert get_last_cell(app, "mass") == 151.5 and get_last_cell(app, "picture_area") > 0
    usb_camera.is_plugged = False
    wait_and_settle(app, lambda: "unplugged" in capture.headline_label.text() and capture.live_view.image.isNull())
    app.click_widget(capture.capture_button)
    assert app.session.snapshot.sample_count == 61

    usb_camera.is_plugged = True
    app.restart_window()
    app.drop_file(path)
    for name in "camera", "capture", "inspect", "sort":
        app.show_view("rig", name)
    assert usb_camera.open_count == 2 and not usb_camera.is_held


def test_inspection_shows_the_grade_only_while_the_piece_is_there(app, project_path, tmp_path, usb_camera):
    app.drop_file(shutil.copy(project_path, tmp_path))
    connect_camera(app, "0: Emulated" if sys.platform == "linux" else "Camera 0")
    view, empty_scene = app.show_view("rig", "inspect"), usb_camera.scene
    assert "Train a model" in view.headline_label.text()
    app.train_model("lda")
    app.show_view("rig", "inspect")
    usb_camera.scene = draw_apples(60)[3]
    wait_and_settle(app, lambda: view.graded_frame)
    assert view.grade_label.text() in app.session.attribute.grade_names
    assert view.grade_label.text() in view.headline_label.text()
    usb_camera.scene = empty_scene
    wait_and_settle(app, lambda: "no piece" in view.headline_label.text())
    assert view.grade_label.text() not in app.session.attribute.grade_names


def test_simulated_sorter_takes_the_camera_and_returns_it(app, project_path, tmp_path):
    app.drop_file(shutil.copy(project_path, tmp_path))
    app.train_model("lda")
    connect_camera(app, "Simulated")
    view, manager = app.show_view("rig", "sort"), get_connection_manager(app.session)
    assert view.setup.simulation_form.camera_fault_actions["dark"].isVisible()
    view.setup.count_spin.setValue(6)
    app.click_widget(view.dry_run_button)
    assert manager.camera is None
    wait_and_settle(app, lambda: view.controller.totals and not view.controller.config)
    totals = view.controller.totals
    assert totals.ended.status == "finished" and totals.objects == 6 and sum(totals.graded)
    assert manager.camera.connection.is_open
    assert format_lot_provenance(totals.header).endswith("no calibration of the sorter's sensors")
