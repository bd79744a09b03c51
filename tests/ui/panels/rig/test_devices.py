"""The Rig tab's devices, traffic and capture, against emulators on pseudo-terminals."""

import math

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from gradestudio.project import Project
from gradestudio.rig.ports import SerialPort
from gradestudio.services.rig import status
from gradestudio.services.rig.devices import Device, save_device
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.panels.rig import devices_view
from tests.camera import draw_apples
from tests.projects import build_project
from tests.rig.emulators import requires_pty, wait_for_reading, wait_until
from tests.ui.device_helpers import add_device, fill_device_form, read_columns, type_entry, wait_for_text
from tests.ui.driver import read_table_text
from tests.ui.grading_helpers import press_keys, read_grades, select_expert

pytestmark = requires_pty


@pytest.fixture
def lab_app(app, tmp_path):
    """The application with a project of two unweighed samples."""
    votes = {"A": [None, None]}
    with build_project(tmp_path / "lab.gstudio", {"sugar": [11.0, 12.0]}, votes) as project:
        app.open_project(project, "rig")
    return app


def test_a_project_opens_no_port_and_finds_its_device_by_usb_identity(app, project, connect_device, monkeypatch):
    balance = connect_device("mt-sics")
    ports = [SerialPort("COM1"), SerialPort(balance.port, "FT232R", "0403:6001:A1@1-4")]
    monkeypatch.setattr(devices_view, "list_serial_ports", lambda: ports)
    save_device(project, Device(key=0, name="Ours", protocol="mt-sics", identity="0403:6001:A1@2"))
    save_device(project, Device(key=0, name="Theirs", protocol="mt-sics", identity="loop://"))
    app.open_project(project, "rig")
    for name in ("capture", "calibration", "traffic", "devices"):
        view = app.show_view("rig", name)
    assert view.form.port_combo.currentText() == f"FT232R ({balance.port})"
    view.device_list.setCurrentRow(1)
    app.click_widget(view.connect_button)
    assert "Choose the device's port" in view.banner.text
    assert balance.received == b"" and not get_connection_manager(app.session).list_open_devices()

    view.device_list.setCurrentRow(0)
    app.click_widget(view.connect_button)
    wait_for_text(app, view.status_banner, "Connected, empty: mass 0 g")
    ((_, connection),) = get_connection_manager(app.session).list_open_devices()
    second = fill_device_form(app, "Again", "mt-sics", balance)
    app.click_widget(second.connect_button)
    assert "is in use" in view.banner.text
    app.show_tab("samples")
    assert connection.is_open
    app.window.close_project()
    assert not connection.is_running


def test_several_devices_fill_one_sample_and_only_when_all_are_ready(lab_app, connect_device):
    balance = connect_device("mt-sics")
    add_device(lab_app, "Scale", "mt-sics", balance)
    add_device(lab_app, "Caliper", "wedge", channels="length (mm), width (mm)")
    view = lab_app.show_view("rig", "capture")
    for mass, is_moving, reason in (
        (0, False, "Put the piece on Scale"),
        (150, True, "Scale has not settled"),
        (5000, False, "Scale is overloaded"),
        (152.31, False, "Measure the piece with Caliper"),
    ):
        balance.is_moving, balance.mass = is_moving, mass
        wait_for_text(lab_app, view.headline_label, reason)
        lab_app.click_widget(view.capture_button)
        assert reason in view.banner.text
    type_entry(lab_app, view.entry_edit, "71,5", Qt.Key.Key_Tab)
    wait_for_text(lab_app, view.headline_label, "has not measured width")
    lab_app.click_widget(view.capture_button)
    assert lab_app.session.snapshot.sample_count == 2
    lab_app.type_in_cell(view.table, 2, 2, "girth")
    type_entry(lab_app, view.entry_edit, "68.25")
    type_entry(lab_app, view.entry_edit, "#007")
    wait_for_text(lab_app, view.headline_label, "Sample 007: Ready")
    assert [lane.reading_text for lane in view.traces.lanes] == ["152.31 g", "71.5 mm", "68.25 mm"]
    type_entry(lab_app, view.entry_edit, "")
    assert {name: values[-1] for name, values in read_columns(lab_app).items() if name != "sugar"} == {
        "id": "007",
        "mass": 152.31,
        "length": 71.5,
        "girth": 68.25,
        "calibration: Scale": "none",
        "calibration: Caliper": "none",
    }
    lab_app.click_widget(view.capture_button)  # the caliper's reading is already consumed
    assert lab_app.session.snapshot.sample_count == 3

    for text in ("1", "2", "#007"):
        type_entry(lab_app, view.entry_edit, text)
    wait_for_text(lab_app, view.headline_label, "Ready")
    lab_app.click_widget(view.capture_button)
    assert "measured already" in view.banner.text and read_columns(lab_app)["length"][-1] == 71.5
    lab_app.click_widget(view.banner.action_button)
    assert read_columns(lab_app)["length"][-1] == 1

    balance.simulate_unplug()
    for text in ("3", "4"):
        type_entry(lab_app, view.entry_edit, text)
    wait_for_text(lab_app, view.headline_label, "Scale is no longer connected")
    lab_app.click_widget(view.capture_button)
    assert lab_app.session.snapshot.sample_count == 3


def test_a_balance_captures_each_piece_once(lab_app, connect_device):
    balance = connect_device("mt-sics")
    connection = add_device(lab_app, "Scale", "mt-sics", balance)
    view = lab_app.show_view("rig", "capture")
    lab_app.click_checkable(view.automatic_checkbox)
    for mass in (150, 150):
        balance.mass = mass
        wait_for_text(lab_app, view.headline_label, "still on Scale")
        balance.mass = 0
        wait_for_reading(connection, "empty", 0)
        wait_for_text(lab_app, view.headline_label, "Put the piece")
    lab_app.wait_until_idle()
    assert (read_columns(lab_app)["id"][2:], read_columns(lab_app)["mass"][2:]) == (["s3", "s4"], [150, 150])


def test_invalid_lines_and_unplugging_do_not_shift_sample_ids(lab_app, connect_device):
    emulator = connect_device()
    add_device(lab_app, "Board", "labelled", emulator, "mass (g), size", "One line")
    view = lab_app.show_view("rig", "capture")
    lab_app.click_checkable(view.automatic_checkbox)
    emulator.send_bytes(b"\xfe\x00junk\r\nload:0x3fff0030,len:1184\r\nmass:1 size:2\nmass:nan size:3\n")
    emulator.send_bytes(b"mass:4\nmass:5 size:6\nmass:7 size:8")
    wait_for_text(lab_app, view.last_sample_label, "Stored s4")
    assert view.banner.text == "1 incomplete or invalid reading was left out."
    emulator.simulate_unplug()
    wait_for_text(lab_app, view.headline_label, "no longer connected")

    emulator, form = connect_device(), lab_app.show_view("rig", "devices")
    assert "unplugged" in form.status_banner.text
    form.form.port_combo.setEditText(emulator.port)
    lab_app.click_widget(form.connect_button)
    lab_app.qtbot.wait(60)
    lab_app.click_checkable(lab_app.show_view("rig", "capture").automatic_checkbox)
    emulator.send_bytes(b"mass:9 size:10\n")
    wait_for_text(lab_app, view.last_sample_label, "Stored s5")
    values_by_column = read_columns(lab_app)
    assert (values_by_column["id"][2:], values_by_column["mass"][2:]) == (["s3", "s4", "s5"], [1, 5, 9])
    assert emulator.received == b""


def test_status_diagnoses_problems_and_suggests_channels(lab_app, connect_device, monkeypatch):
    monkeypatch.setattr(status, "_READING_TIMEOUT_SECONDS", 0.15)
    emulator = connect_device()
    add_device(lab_app, "Board", "csv", emulator)
    view = lab_app.show_view("rig", "devices")
    wait_for_text(lab_app, view.status_banner, "sends nothing at 9600 8N1")
    emulator.send_bytes(b"\xf8\x80\xfe\x00\x9e" * 4 + b"\n")
    wait_for_text(lab_app, view.status_banner, "baud rate or the parity is probably wrong")
    emulator.send_bytes(b"mass,size\n152.3,71.2\n")
    wait_for_text(lab_app, view.status_banner, "seems to send: mass, size")
    monkeypatch.setattr(status, "_READING_TIMEOUT_SECONDS", 3)
    lab_app.click_widget(view.status_banner.action_button)
    emulator.send_bytes(b"152.3,71.2\n" * 2)
    wait_for_text(lab_app, view.status_banner, "mass 152.3; size 71.2")


def test_traffic_is_shown_recorded_and_replayed_without_capture(lab_app, connect_device, tmp_path):
    emulator, path = connect_device(), tmp_path / "board.gtraffic"
    connection = add_device(lab_app, "Board", "csv", emulator, "mass, size")
    view = lab_app.show_view("rig", "traffic")
    lab_app.dialog_paths += [path, path]
    lab_app.click_widget(view.record_button)
    for count, data in enumerate((b"0,0\r\n1,2\r\n\xff\r\n3,", b"4\r\n")):
        emulator.send_bytes(data)
        wait_until(lambda count=count: connection.reading_count == count + 2)
    wait_for_text(lab_app, view.headline_label, "Readings: 3. Not parsed: 1.")
    assert [line[9:] for line in view.bytes_log.toPlainText().splitlines()][2:] == [r"← \xff\r\n", r"← 3,4\r\n"]
    lab_app.click_widget(view.record_button)
    lab_app.click_widget(lab_app.show_view("rig", "devices").disconnect_button)
    lab_app.click_widget(lab_app.show_view("rig", "traffic").replay_button)
    assert view.device_combo.currentText() == "Replay of board.gtraffic"
    lab_app.qtbot.waitUntil(lambda: "mass 3; size 4" in view.readings_log.toPlainText())
    assert lab_app.show_view("rig", "capture").empty_state.isVisible()


def test_a_modbus_map_previews_every_order(lab_app, connect_device):
    plc = connect_device()
    view = fill_device_form(lab_app, "PLC", "modbus", plc)
    lab_app.click_widget(view.connect_button)
    assert "at least one register" in view.banner.text
    lab_app.click_widget(view.form.map_editor.add_button)
    lab_app.type_in_cell(view.form.map_editor.table, 0, 0, "mass")
    lab_app.type_in_cell(view.form.map_editor.table, 0, 4, "-1")
    assert "whole number" in view.banner.text
    plc.responses[bytes.fromhex("01 03 00 00 00 02 C4 0B")] = bytes.fromhex("0103 0443 184C CD9A E5")
    lab_app.click_widget(view.connect_button)
    wait_for_text(lab_app, view.status_banner, "mass 152.3")
    cells = read_table_text(view.form.map_editor.table)
    assert (cells["ABCD"], cells["CDAB"]) == (["152.3"], ["1.076164e+08"])


def test_a_piece_is_photographed_as_it_is_graded(lab_app, usb_camera):
    usb_camera.scene = draw_apples(1)[0]
    camera_view = lab_app.show_view("rig", "camera")
    lab_app.click_widget(camera_view.connect_button)
    grading_widget = select_expert(lab_app, "A").grading_widget
    bar, first_id = grading_widget.measurement_bar, grading_widget.code_label.text()
    lab_app.click_checkable(bar.auto_measure_checkbox)
    wait_for_text(lab_app, bar.readiness_label, "Ready")
    press_keys(lab_app, "1")
    press_keys(lab_app, "2")
    assert "still under the camera" in bar.result_label.text()
    areas = dict(zip(read_columns(lab_app)["id"], read_columns(lab_app)["picture_area"], strict=True))
    assert [sample_id for sample_id, area in areas.items() if area > 0] == [first_id]


def test_a_piece_is_weighed_as_it_is_graded(lab_app, connect_device):
    balance = connect_device("mt-sics")
    add_device(lab_app, "Scale", "mt-sics", balance)
    grading_widget = select_expert(lab_app, "A").grading_widget
    bar, first_id = grading_widget.measurement_bar, grading_widget.code_label.text()
    lab_app.click_checkable(bar.auto_measure_checkbox)
    balance.mass = 152.31
    wait_for_text(lab_app, bar.readiness_label, "Ready")
    press_keys(lab_app, "1")
    second_id = grading_widget.code_label.text()
    press_keys(lab_app, "2")  # with the first piece still on the pan
    assert f"{second_id} was not measured" in bar.result_label.text()
    masses = dict(zip(read_columns(lab_app)["id"], read_columns(lab_app)["mass"], strict=True))
    assert masses[first_id] == 152.31 and math.isnan(masses[second_id])
    assert read_grades(lab_app.session.project.path) == {first_id: "I", second_id: "II"}

    press_keys(lab_app, Qt.Key.Key_Left)
    balance.mass = 0
    wait_for_text(lab_app, bar.readiness_label, "Put the piece")
    balance.mass = 99
    wait_for_text(lab_app, bar.readiness_label, "Ready")
    assert grading_widget.code_label.text() == second_id
    lab_app.click_widget(bar.measure_button)
    with Project.open_file(lab_app.session.project.path) as reopened:
        snapshot = reopened.snapshot
    assert sorted(snapshot.cells[snapshot.features[-1].key]) == [99, 152.31]


def test_caliper_input_during_grading_casts_no_vote(lab_app):
    select_expert(lab_app, "A")
    press_keys(lab_app, "1,2\n")
    assert read_grades(lab_app.session.project.path) == {}


def test_the_simulated_sorter_has_the_protocols_baud_rate(app, project):
    buttons = app.open_project(project, "rig").findChildren(QPushButton)
    app.click_widget(next(button for button in buttons if button.text() == "Try the simulated sorter"))
    assert [record.serial.baud for record in app.session.snapshot.list_records(Device)] == [115200]
