"""Regenerate the manual's screenshots from the simulated example: python -m tests.screenshots

With the arguments DIRECTORY LANGUAGE, write a screenshot of every view there instead, for review.
"""

import sys
import time
from functools import partial
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QPushButton

from gradestudio.core.i18n import tr
from gradestudio.methods.apple_simulation import simulate_apples
from gradestudio.project import Project
from gradestudio.project.records.rounds import Round
from gradestudio.project.records.training import TrainingConfig
from gradestudio.services.booths.server import BoothServer
from gradestudio.services.examples.apple_pictures import draw_apple
from gradestudio.services.examples.projects import create_example_project
from gradestudio.services.pictures.backbone import download_backbone, is_runtime_installed
from gradestudio.services.pictures.directory import scan_picture_directory
from gradestudio.services.pictures.importing import PictureImportOptions, import_pictures
from gradestudio.services.pictures.stored_embeddings import embed_stored_pictures
from gradestudio.services.rounds.planning import RoundPlan, plan_round
from gradestudio.services.training.fitting import build_training_data, train_model
from gradestudio.ui.core.language import install_language
from gradestudio.ui.panels.grading.booths_page import BoothsPage
from gradestudio.ui.widgets.basics import SegmentedControl
from tests.benchmarks.gui_harness import measure_event_loop, open_main_window
from tests.booths import build_vote, connect_clients
from tests.pictures import write_files
from tests.score_projects import create_score_project, simulate_table
from tests.sensory import create_faulty_profile_project
from tests.trays import write_tray
from tests.ui.booth_helpers import TABLET, BoothDriver, build_apple_project, create_round, launch_browser

OUTPUT_DIRECTORY = Path(__file__).parent.parent / "docs" / "pictures"


def iter_views(window, directory):
    """Step through the main workflows, and yield `(name, top-level widget)` for each view to capture."""

    def run_action(action, *arguments, seconds=None):
        measure_event_loop(window, partial(action, *arguments), seconds)

    def click_button(text, seconds=None):
        buttons = window.current_page.findChildren(QPushButton)
        run_action(
            next(button for button in buttons if button.isVisible() and button.text() == text).click, seconds=seconds
        )

    def wait_until(condition, timeout_seconds=120):
        deadline = time.monotonic() + timeout_seconds
        while not condition():
            assert time.monotonic() < deadline, f"condition not met within {timeout_seconds=}"
            measure_event_loop(window, lambda: None, 0.5)

    create_faulty_profile_project(directory / "simulated profile.gstudio")
    run_action(window.open_file, directory / "simulated profile.gstudio")
    yield "descriptive", window
    spectra = simulate_table(200, 100)
    spectra.iloc[7, 60] += 0.05
    create_score_project(directory / "simulated spectra.gstudio", spectra)[0].close()
    run_action(window.open_file, directory / "simulated spectra.gstudio")
    spectra_view = window.workspace.show_tab("samples").spectra_view
    run_action(spectra_view.edit_button.click)
    run_action(spectra_view.editor.set_steps, ("snv", "savgol:11:2:1"))
    run_action(spectra_view.editor.steps_changed.emit, seconds=2)
    yield "spectra", window
    run_action(window.workspace.show_tab, "matrix")
    run_action(window.current_page.show_view, "diagnostics")
    run_action(window.current_page.current_view.plot_selector.buttons[-1].click)
    yield "diagnostics", window
    create_example_project("apples", directory / "apples.gstudio")
    run_action(window.open_file, directory / "apples.gstudio")
    show_tab = partial(run_action, window.workspace.show_tab)
    yield "samples", window
    show_tab("grade")
    run_action(window.current_page.new_expert_edit.setText, "You")
    run_action(window.current_page.new_expert_edit.returnPressed.emit)
    yield "grade", window
    session = window.workspace.session
    snapshot = session.snapshot
    experts, attributes = (snapshot.experts[-1].key,), (snapshot.attributes[0].key,)
    plan = RoundPlan("Practice", snapshot.keys, experts, attributes, max_samples=12, seed=0, is_practice=True)
    run_action(session.enqueue_write, lambda project, context: plan_round(project, plan))
    run_action(window.current_page.controller.start_session, experts[0])
    run_action(window.current_page.grading_widget.submit_digit, "2")
    yield "practice", window
    experts = tuple(expert.key for expert in snapshot.experts[:4])
    plan = RoundPlan("Monday", snapshot.keys, experts, attributes, max_samples=12, repeats=2, seed=0)
    run_action(session.enqueue_write, lambda project, context: plan_round(project, plan))
    run_action(window.set_overlay_page, page := BoothsPage(session, session.snapshot.list_records(Round)[-1].key))
    run_action(page.open_button.click)
    for client, vote_count in zip(connect_clients(page.server), (9, 4, 6), strict=False):
        for _ in range(vote_count):
            client.apply_command(build_vote(client.get_state()) | {"value": None})  # leaves the consensus unchanged
    run_action(page.refresh_view)
    yield "booths", window
    run_action(page.stop_button.click)
    run_action(window.set_overlay_page, None)
    show_tab("experts")
    yield "experts", window
    show_tab("thresholds")
    yield "thresholds", window
    show_tab("features")
    click_button(tr("Search"))
    yield "features", window
    show_tab("compare")
    click_button(tr("Compare"))
    yield "compare", window
    run_action(window.workspace.train_bar.train_button.click)
    yield "matrix", window
    run_action(window.current_page.show_view, "limits")
    click_button(tr("Add a limit"))
    yield "limits", window
    show_tab("rig")
    click_button(tr("Try the simulated sorter"), seconds=4)
    yield "devices", window
    sort_view = window.current_page.show_view("sort")
    controller = sort_view.controller
    wait_until(sort_view.sort_button.isEnabled)
    sort_view.setup.details_form.edits["grower"].setText("Hill Farm")
    sort_view.setup.simulation_form.rate_spin.setValue(100)
    sort_view.sort_button.click()
    wait_until(lambda: controller.totals and controller.totals.objects >= 1000)
    yield "sort", window
    controller.send_command("fault", "stuck")
    wait_until(lambda: controller.is_held)
    yield "alarm", window
    sort_view.operator_button.click()
    wait_until(lambda: sort_view.operator_screen)
    sort_view.operator_screen.showNormal()
    measure_event_loop(window, lambda: None, 0.5)
    run_action(sort_view.operator_screen.resize, window.size(), seconds=1)
    yield "operator", sort_view.operator_screen
    sort_view.operator_screen.close()
    controller.stop_lot()
    wait_until(lambda: controller.config is None)
    controller.acknowledge_alarms()
    lots_view = window.current_page.show_view("lots")
    for button in lots_view.audit_card.audit_button, lots_view.audit_card.simulate_button:
        wait_until(lambda button=button: button.isVisible() and button.isEnabled())
        button.click()
    wait_until(lambda: window.jobs.is_idle and not lots_view.audit_card.simulate_button.isVisible())
    yield "lots", window
    camera_view = window.current_page.show_view("camera")
    camera_view.source_combo.setCurrentIndex(camera_view.source_combo.findData("simulated"))
    for button in camera_view.connect_button, *camera_view.form.step_buttons.values():
        run_action(button.click, seconds=3)  # The live view keeps the event loop from becoming idle.
    run_action(camera_view.next_button.click, seconds=1)
    yield "camera", window
    run_action(camera_view.disconnect_button.click)
    tray_path = directory / "trays" / "simulated.png"
    write_tray(tray_path, 0, 200, shape="kidney")
    run_action(window.open_file, tray_path.parent)
    window.overlay_page.new_project_path = Path("Documents", "trays.gstudio")  # displayed only, never created
    run_action(window.overlay_page.split_checkbox.click)
    yield "trays", window
    if is_runtime_installed():
        download_backbone()
        show_embedding_prediction(window, directory)
        yield "embeddings", window


def show_embedding_prediction(window, directory):
    """Train on the embeddings of 36 simulated apples, and grade 8 others on the prediction page."""
    apples, source = simulate_apples(44, 0), directory / "simulated apples"
    for index, grade in enumerate(apples.grades):
        output_directory = source / apples.grade_names[grade] if index < 36 else directory / "new apples"
        write_files(output_directory, {f"SIM-{index + 1:03}.jpg": draw_apple(apples, index)})
    project_path, model_path = source.with_suffix(".gstudio"), source.with_suffix(".gmodel")
    with Project.create_new(project_path) as project:
        options = PictureImportOptions(import_grades=True, order=tuple(apples.grade_names))
        import_pictures(project, scan_picture_directory(source), options)
    with Project.open_file(project_path) as project:
        embed_stored_pictures(project)
        config = TrainingConfig(attribute=project.snapshot.attributes[0].key, model="logistic")
        train_model(build_training_data(project.snapshot, config), config).save(model_path)
    for path in project_path, model_path:
        measure_event_loop(window, partial(window.open_file, path))
    measure_event_loop(window, partial(window.overlay_page.handle_dropped_table, directory / "new apples"))


def write_manual_pictures():
    with open_main_window() as (window, directory):
        for name, widget in iter_views(window, directory):
            widget.grab().save(str(path := OUTPUT_DIRECTORY / f"{name}.png"))
            quantize_picture(path)
        write_booth_picture(directory)


def write_booth_picture(directory):
    with (
        build_apple_project(directory / "booth.gstudio", 12, ("Simulated expert A",)) as project,
        BoothServer(project, create_round(project).key) as server,
        launch_browser() as browser,
    ):
        booth = BoothDriver(browser.new_page(**TABLET, locale="en-US"), server.list_statuses()[0].url)
        booth.tap_element(booth.get_option("II"))
        booth.expect_text("#status", "Saved")
        booth.page.wait_for_timeout(500)
        booth.page.screenshot(path=(path := OUTPUT_DIRECTORY / "booth-ballot.png"))
    quantize_picture(path)


def quantize_picture(path):
    Image.open(path).convert("RGB").quantize(256, dither=Image.Dither.NONE).save(path, optimize=True)


def write_all_views(output_directory):
    output_directory.mkdir(parents=True, exist_ok=True)
    with open_main_window() as (window, directory):
        window.grab().save(str(output_directory / "start.png"))
        for name, widget in iter_views(window, directory):
            widget.grab().save(str(output_directory / f"{name}.png"))
            controls = [
                control for control in window.current_page.findChildren(SegmentedControl) if control.isVisible()
            ]
            if controls and name not in ("limits", "sort", "alarm", "operator", "lots"):
                top_control = min(controls, key=lambda control: control.mapTo(window, control.pos()).y())
                for index, button in [*enumerate(top_control.buttons)][::-1]:
                    if button.isVisible():
                        measure_event_loop(window, button.click, seconds=1.5)
                        window.grab().save(str(output_directory / f"{name}-{index}.png"))


if __name__ == "__main__":
    if len(sys.argv) > 1:
        install_language(sys.argv[2])
        write_all_views(Path(sys.argv[1]))
    else:
        write_manual_pictures()
