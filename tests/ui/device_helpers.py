"""Helpers that add and connect devices through the UI."""

from PySide6.QtCore import Qt

from gradestudio.ui.core.connections import get_connection_manager

_PROTOCOL_TITLES = {
    "mt-sics": "Balance: Mettler",
    "csv": "Lines of numbers",
    "labelled": "Lines of label",
    "modbus": "Modbus RTU",
    "modbus-tcp": "Modbus TCP",
    "plc": "Sorter: PLC over Modbus TCP",
    "wedge": "Caliper that types",
}


def fill_device_form(app, name, protocol, emulator=None, channels="", send_mode=""):
    view = app.show_view("rig", "devices")
    app.click_widget(view.add_button if view.body.isVisible() else view.empty_state.action_button)
    view.form.name_edit.setText(name)
    app.select_option(view.form.protocol_combo, _PROTOCOL_TITLES[protocol])
    view.form.port_combo.setEditText(emulator.port if emulator else "")
    view.form.channels_edit.setText(channels)
    view.form.frame_combo.setCurrentText("8N1")
    if send_mode:
        app.select_option(view.form.send_mode_combo, send_mode)
    return view


def add_device(app, *settings, **options):
    view = fill_device_form(app, *settings, **options)
    app.click_widget(view.connect_button)
    assert view.banner.text == ""
    app.qtbot.wait(60)  # data that arrives immediately is treated as a partial line
    return get_connection_manager(app.session).list_open_devices()[-1][1]


def wait_for_text(app, label, text):
    def assert_text_shown():
        assert text in (label.text() if callable(label.text) else label.text)

    app.qtbot.waitUntil(assert_text_shown, timeout=10_000)


def type_entry(app, field, text, end_key=Qt.Key.Key_Return):
    app.qtbot.keyClicks(field, text)
    app.qtbot.keyClick(field, end_key)
    app.wait_until_idle()


def read_columns(app):
    snapshot = app.session.snapshot
    values_by_column = {"id": snapshot.ids.to_pylist()}
    for column in (*snapshot.features, *snapshot.list_columns("note")):
        values_by_column[column.name] = snapshot.cells[column.key].tolist()
    return values_by_column
