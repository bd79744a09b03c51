"""Network devices, reconnection and capture limits, through the widgets."""

import itertools

import pytest

from gradestudio.rig.ports import SerialPort
from gradestudio.services.rig import acquisition, reconnection
from gradestudio.services.rig.devices import Device, save_device
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.panels.rig import devices_view
from tests.projects import build_project
from tests.rig.emulators import requires_pty, wait_until
from tests.rig.plc_emulator import ALARM_COIL, requires_libmodbus, run_plc
from tests.ui.device_helpers import add_device, fill_device_form, read_columns, wait_for_text
from tests.ui.driver import read_table_text

pytestmark = requires_pty


@pytest.fixture
def lab_app(app, tmp_path, monkeypatch):
    """The application with 30 samples, whose hue is from 60 to 89."""
    monkeypatch.setattr(reconnection, "_RETRY_INTERVAL_SECONDS", 0.02)
    features = {"hue": [60.0 + index for index in range(30)]}
    with build_project(tmp_path / "lab.gstudio", features, {"A": [None] * 30}) as project:
        app.open_project(project, "rig")
    return app


@requires_libmodbus
def test_plc_is_connected_captured_and_reconnected_after_restart(lab_app):
    with run_plc() as plc:
        view = fill_device_form(lab_app, "Line", "plc", channels="mass (g), size (mm)")
        lab_app.click_widget(view.connect_button)
        assert "Type the device's network address" in view.banner.text
        view.form.port_combo.setEditText(plc.port.removeprefix("tcp://"))
        lab_app.click_widget(view.connect_button)
        manager = get_connection_manager(lab_app.session)
        ((device, connection),) = manager.list_open_devices()
        assert device.identity == plc.port
        wait_until(lambda: connection.driver.host.token)
        plc.send_command("fault", "restart")
        lab_app.qtbot.waitUntil(lambda: manager.get_connection(device.key) is not connection)
        capture_view, masses = lab_app.show_view("rig", "capture"), itertools.count(150)

        def feed_until_ready():
            plc.send_command("object", next(masses), 71.2)
            return "Ready" in capture_view.headline_label.text()

        lab_app.qtbot.waitUntil(feed_until_ready, timeout=10_000)
        lab_app.click_widget(capture_view.capture_button)
        assert read_columns(lab_app)["size"][-1] == 71.2
        lab_app.click_widget(lab_app.show_view("rig", "devices").disconnect_button)
        assert {routed.gate for routed in plc.routed_objects} == {0}


def test_address_from_a_project_is_not_offered(app, project):
    save_device(project, Device(key=0, name="Theirs", protocol="plc", identity="tcp://theirs.invalid:502"))
    app.open_project(project, "rig")
    assert app.show_view("rig", "devices").form.port_combo.currentText() == ""


@requires_libmodbus
def test_coil_is_pulsed_and_alarm_coil_follows_the_alarm(lab_app):
    with run_plc() as plc:
        view = fill_device_form(lab_app, "Relay", "modbus-tcp", plc)
        editor = view.form.map_editor
        lab_app.select_option(editor.area_combo, "Coil")
        lab_app.click_widget(editor.add_button)
        lab_app.type_in_cell(editor.table, 0, 4, str(ALARM_COIL))
        view.form.alarm_coil_spin.setValue(ALARM_COIL)
        lab_app.click_widget(view.connect_button)
        editor.table.selectRow(0)
        lab_app.qtbot.waitUntil(editor.pulse_button.isEnabled, timeout=10_000)
        lab_app.click_widget(editor.pulse_button)
        wait_for_text(lab_app, view.banner, "Coil 3 went on and off")
        manager = get_connection_manager(lab_app.session)
        requests = [
            chunk.data[7:] for chunk in manager.list_open_devices()[0][1].tap.get_recent_chunks() if chunk.is_sent
        ]
        assert [request.hex() for request in requests if request[0] == 5] == ["050003ff00", "0500030000"]
        manager.set_alarm_outputs(True)
        wait_until(lambda: plc.read_status()[2])
        lab_app.click_widget(view.disconnect_button)


def test_replugged_balance_reconnects_by_usb_identity(lab_app, connect_device, monkeypatch):
    balance, other_balance, replugged_balance = (connect_device("mt-sics") for _ in range(3))
    ports = [SerialPort(balance.port, "FT232R", "0403:6001:A1@1-4")]
    for module in devices_view, reconnection:
        monkeypatch.setattr(module, "list_serial_ports", lambda: list(ports))
    lab_app.show_view("rig", "devices").form.ports_requested.emit()  # the view listed the ports before the patch
    add_device(lab_app, "Scale", "mt-sics", balance)
    view = lab_app.show_view("rig", "devices")
    ports[:] = [SerialPort(other_balance.port, "FT232R", "0403:6001:B2@1-4")]
    balance.simulate_unplug()
    wait_for_text(lab_app, view.status_banner, "reconnects when it is back")
    lab_app.qtbot.wait(100)
    replugged_balance.mass = 88.5
    ports.append(SerialPort(replugged_balance.port, "FT232R", "0403:6001:A1@1-2"))
    wait_for_text(lab_app, view.status_banner, "stable: mass 88.5 g")
    assert other_balance.received == b""


def test_invalid_and_swinging_values_are_not_captured(lab_app, connect_device, monkeypatch):
    monkeypatch.setattr(acquisition, "_STABILITY_WINDOW_SECONDS", 0)
    monkeypatch.setattr(acquisition, "MAX_READING_AGE_SECONDS", 60)
    board = connect_device()
    connection = add_device(lab_app, "Board", "csv", board, "size (mm), blemish (%), hue, raw")
    view = lab_app.show_view("rig", "capture")

    def capture_lines(*lines):
        for line in (lines * 3)[:3]:
            reading_count = connection.reading_count
            board.send_bytes(line.encode() + b"\n")
            wait_until(lambda count=reading_count: connection.reading_count > count)
        view.banner.clear_message()
        lab_app.click_widget(view.capture_button)
        return view.banner.text

    assert "size reads -127 mm, outside its valid range of 0 … ∞" in capture_lines("-127,5,70,1")
    assert "blemish reads 4095 %" in capture_lines("71,4095,70,1")
    assert "hue reads 5000" in capture_lines("71,5,5000,1")
    assert "as a faulty sensor does" in capture_lines("71,5,70,-9999")
    assert "size has not settled" in capture_lines("22,5,70,1", "116,5,70,1")
    assert lab_app.session.snapshot.sample_count == 30
    assert capture_lines("71.2,0.1,70,30", "71.3,0.4,71,31") == ""
    lab_app.type_in_cell(view.table, 0, 3, "-200")
    lab_app.type_in_cell(view.table, 0, 5, "10")
    assert capture_lines("-20,5,70,1", "-12,5,70,1") == ""
    assert read_columns(lab_app)["size"][-2:] == [71.2, -20]
    assert read_table_text(view.table)["Min"][:2] == ["-200", "0"]
    lab_app.type_in_cell(view.table, 0, 4, "-300")
    assert "below its maximum" in view.banner.text
