"""A lot sorted from the Sort view, with a PLC on a libmodbus server."""

from gradestudio.rig.sorter.simulated_feed import SimulatedFeed, SimulationConfig
from gradestudio.rig.sorter.simulator import SIMULATOR_IDENTITY
from gradestudio.services.examples.projects import create_example_project
from gradestudio.services.rig.devices import format_channel
from tests.rig.plc_emulator import ALARM_COIL, requires_libmodbus, run_plc
from tests.ui.device_helpers import fill_device_form

STOPPED, ARMED, HELD = 0, 2, 3


@requires_libmodbus
def test_plc_sorts_through_interlocks_until_it_restarts(app, tmp_path):
    def wait_until(condition):
        app.qtbot.waitUntil(lambda: bool(condition()), timeout=120_000)

    def feed_objects(count, blemish_area=None):
        """Feed `count` apples one at a time, and return the gates that the PLC fired for them."""
        for _ in range(count):
            readings, routed_count = feed.generate_piece(SimulationConfig()).readings, len(plc.routed_objects)
            readings[3] = readings[3] if blemish_area is None else blemish_area
            plc.send_command("object", *readings)
            wait_until(lambda routed_count=routed_count: len(plc.routed_objects) > routed_count)
        return [routed.gate for routed in plc.routed_objects[-count:]]

    def wait_for_status(state, has_alarm):
        """Wait until the state register is `state`, and both the alarm register and the coil equal `has_alarm`."""
        wait_until(lambda: plc.read_status()[:3] == [state, has_alarm, has_alarm])

    create_example_project("apples", tmp_path / "apples.gstudio")
    app.drop_file(tmp_path / "apples.gstudio")
    app.train_model("lda")
    channels, feed = SIMULATOR_IDENTITY.channels, SimulatedFeed(0)
    with run_plc() as plc:
        plc.send_command("channels", len(channels))
        devices_view = fill_device_form(app, "Line", "plc", plc, ", ".join(map(format_channel, channels)))
        devices_view.form.alarm_coil_spin.setValue(ALARM_COIL)
        app.click_widget(devices_view.connect_button)
        view = app.show_view("rig", "sort")
        wait_until(view.sort_button.isEnabled)
        app.click_widget(view.sort_button)
        wait_for_status(ARMED, False)
        gates = feed_objects(10)
        wait_until(lambda: sum(plc.read_status()[3:]) == 10)
        assert any(gates) and plc.read_status()[3:] == [gates.count(gate) for gate in range(4)]

        assert feed_objects(1, blemish_area=-9999) == [0]
        wait_until(lambda: any("blemish_area" in alarm.message for alarm in view.controller.active_alarms))
        assert plc.read_status()[:3] == [ARMED, False, False]

        gates = feed_objects(30, blemish_area=0)
        assert any(gates[:27]) and not any(gates[27:])
        wait_for_status(HELD, True)
        wait_until(lambda: view.controller.is_held)
        app.click_widget(view.acknowledge_button)
        wait_for_status(HELD, False)
        assert not any(feed_objects(4))
        assert any(feed_objects(10))
        wait_for_status(ARMED, False)

        plc.send_command("fault", "warm_restart")
        wait_until(lambda: view.controller.config is None)
        app.wait_until_idle()
        assert "restarted" in view.controller.totals.ended.cause
        assert plc.read_status()[:3] == [STOPPED, True, True]
