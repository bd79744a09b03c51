import subprocess
import sys
import threading
from queue import Queue

import pandas as pd
import pytest
from PySide6.QtCore import Qt

from gradestudio.cli.main import run_command
from gradestudio.methods.agreement.verdicts import AcceptanceVerdict
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.rig.sorter import pty_server
from gradestudio.rig.sorter.simulated_feed import SimulationConfig
from gradestudio.rig.sorter.simulator import SimulatedSorter
from gradestudio.services.limits.requirements import edit_requirements, set_limit
from gradestudio.services.rig.devices import Device, connect_device, open_link, save_device
from gradestudio.services.rig.sorting import lots
from tests.ui.driver import read_table_text
from tests.ui.panels.rig.sorting_helpers import submit_dialog, wait_and_settle


@pytest.fixture
def view(sort_view):
    return sort_view


def test_simulated_lot_is_armed_monitored_stopped_and_exported(app, view, tmp_path):
    controller, widget = view.controller, view.lot_widget
    view.setup.program_form.mapping_form.gates_section.toggle_button.click()
    app.select_option(view.setup.program_form.mapping_form.gates_form.combo_boxes["Reject"], "Gate 2")
    app.click_widget(view.dry_run_button)
    wait_and_settle(app, lambda: controller.totals and controller.totals.in_bin[0] > 10)
    assert not any(controller.totals.in_bin[1:]) and "gates safe" in view.stop_bar.status_label.text()
    app.click_widget(view.sort_button)
    wait_and_settle(app, lambda: "share gate 2" in widget.alarm_banner.text)
    assert not any(controller.totals.in_bin[1:]) and "held safe" in view.stop_bar.status_label.text()
    app.click_widget(view.override_button)
    submit_dialog(app, name="Ann", reason="one bin for juice")
    wait_and_settle(app, lambda: all(controller.totals.in_bin[1:3]))
    assert widget.headline_label.text().startswith("SIMULATED") and not view.setup.program_form.model_combo.isEnabled()

    app.trigger_action(view.setup.simulation_form.fault_button.menu(), "A missing measurement")
    wait_and_settle(app, lambda: "lacked a measurement" in widget.alarm_banner.text)
    view.setup.simulation_form.drift_spin.setValue(50)
    wait_and_settle(app, lambda: "Drift from training" in widget.alarm_banner.text)
    app.click_widget(view.check_button)
    wait_and_settle(app, lambda: "check piece failed" in widget.alarm_banner.text)
    assert controller.is_held

    app.show_tab("samples")
    assert "alarms" in view.stop_bar.status_label.text()
    app.qtbot.keyClick(app.window, Qt.Key.Key_F12)
    wait_and_settle(app, lambda: controller.config is None)
    app.show_view("rig", "sort")
    assert "Stopped by the operator" in widget.notes_label.text() and not view.stop_bar.isVisible()
    bins = read_table_text(widget.production.bins_table)
    assert bins["Bin"] == ["Class I", "Class II + Reject", "Re-inspect"]

    app.dialog_paths.append(tmp_path / "objects.csv")
    app.click_widget(view.export_button)
    rows = pd.read_csv(tmp_path / "objects.csv").query("reason != 'check'")
    assert [f"{(rows.gate == gate).sum():,}" for gate in (1, 2, 0)] == bins["Objects"]
    assert f"{rows['mass (g)'][rows.gate == 1].sum() / 1000:,.2f}" == bins["Mass, kg"][0]


def test_manual_bin_count_changes_test_lot_verdict(app, view):
    attribute = app.session.attribute
    limit = BinLimit(grade=attribute.grades[0].key, share=0.3)
    view.apply_operation(edit_requirements, attribute, lambda requirements: set_limit(requirements, limit))
    app.wait_until_idle()
    app.click_widget(view.setup.lot_type_selector.buttons[1])
    assert view.setup.count_spin.value() == 400
    view.setup.count_spin.setValue(1200)
    app.click_widget(view.sort_button)
    wait_and_settle(app, lambda: view.controller.config is None)
    widget = view.lot_widget.qualification
    qualification = widget.qualification
    assert qualification.decided_counts.sum() == 1200 and qualification.decided_counts.trace() > 840
    (finding,) = qualification.checks
    assert (finding.nonconforming_count, finding.bin_size) == (
        qualification.bin_counts[1:, 1].sum(),
        qualification.bin_counts[:, 1].sum(),
    )
    assert qualification.verdict == AcceptanceVerdict.PASS and widget.verdict_label.text().startswith("Pass")
    assert any("Class I" in name for name in next(iter(read_table_text(widget.metrics_table).values())))

    app.type_in_cell(widget.bins_table, 1, 1, "9999")
    assert "whole number" in view.banner.text
    app.type_in_cell(widget.bins_table, 1, 1, str(qualification.decided_counts[1].sum()))
    assert widget.verdict_label.text().startswith("Fail")
    path = app.session.project.path
    app.restart_window()
    app.drop_file(path)
    view = app.show_view("rig", "sort")
    assert view.lot_widget.qualification.verdict_label.text().startswith("Fail")
    assert "failed its qualification" in view.blocking_banner.text
    assert view.dry_run_button.isEnabled() and not view.sort_button.isEnabled()
    app.click_widget(view.setup.lot_type_selector.buttons[1])
    assert view.sort_button.isEnabled()


@pytest.mark.skipif(sys.platform == "win32", reason="needs pseudo-terminals")
def test_lot_takes_over_port_and_reports_killed_process(app, view):
    sorter, ports = SimulatedSorter(SimulationConfig(rate=100, deadline_ms=1000)), Queue()
    threading.Thread(target=pty_server.serve_simulator, args=(sorter, ports.put), daemon=True).start()
    view.apply_operation(save_device, Device(key=0, name="line", protocol="sorter"))
    app.wait_until_idle()
    assert "not connected" in view.blocking_banner.text and not view.sort_button.isEnabled()
    device, connections = view.setup.device, app.show_tab("rig").connections
    connections.add_connection(device.key, connect_device(device, open_link(device, ports.get())))
    wait_and_settle(app, view.sort_button.isEnabled)
    app.click_widget(view.sort_button)
    wait_and_settle(app, lambda: view.controller.totals and sum(view.controller.totals.in_bin[1:]))
    earlier_count = view.controller.totals.objects
    wait_and_settle(app, lambda: view.controller.totals.objects > earlier_count + 100)
    view.controller.process.kill_process()
    wait_and_settle(app, lambda: "Interrupted" in view.lot_widget.alarm_banner.text)
    assert "process died" in view.banner.text and "Not sorting" in view.stop_bar.status_label.text()
    (lot,) = lots.list_lots(app.session.snapshot)
    assert lots.load_totals(app.session.project, lot).objects >= earlier_count
    assert connections.get_connection(device.key).is_open
    connections.close_all()
    sorter.is_unplugged = True


def test_a_mismatch_blocks_the_start_and_the_firmware_is_saved(app, view, project, tmp_path):
    view.setup.program_form.mapping_form.channels_section.toggle_button.click()
    mass = view.setup.program_form.mapping_form.channels_form.combo_boxes["mass"]
    app.select_option(mass, "diameter")
    assert "is in mm" in view.blocking_banner.text and not view.sort_button.isEnabled()
    app.select_option(mass, "mass")
    assert view.sort_button.isEnabled()

    model = tmp_path / "other.gmodel"
    assert run_command(["train", str(project.path), str(model), "--model", "lda"]) == 0
    app.dialog_paths.append(model)
    app.select_option(view.setup.program_form.model_combo, "Open a model file")
    assert "The model needs" in view.blocking_banner.text and not view.dry_run_button.isEnabled()

    app.dialog_paths.append(tmp_path / "sorter.ino")
    app.click_widget(view.firmware_button)
    assert "void loop()" in (tmp_path / "sorter.ino").read_text()


ORPHAN_LOT_SCRIPT = """
import os, sys, time
from pathlib import Path
from gradestudio.rig.sorter.simulated_feed import SimulationConfig
from gradestudio.services.rig.sorting.process import LotProcess
from gradestudio.services.rig.sorting.config import LotConfig

model_path, log_path = map(Path, sys.argv[1:])
config = LotConfig(name="", model=model_path.read_bytes(), model_title="", source=SimulationConfig(), log_path=log_path)
lot = LotProcess(config)
while lot.is_running and not (lot.totals and lot.totals.objects):
    time.sleep(0.05)
os._exit(0)
"""


def test_sorting_stops_when_the_window_is_killed(apples_example, tmp_path):
    model, log = tmp_path / "apples.gmodel", tmp_path / "lot.glot"
    assert run_command(["train", str(apples_example), str(model), "--model", "lda"]) == 0
    # The pipes close only when the lot's process, which inherits them, has also exited.
    subprocess.run([sys.executable, "-c", ORPHAN_LOT_SCRIPT, model, log], capture_output=True, timeout=120, check=True)
    totals = lots.replay_log(log)
    assert "window was killed" in totals.ended.cause and totals.objects == totals.in_bin[0]
