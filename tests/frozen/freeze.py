"""Store a simulated project, a station file and models as this version writes them.

Run `python -m tests.frozen.freeze NAME` once for each new format, and never again for a name that
has been released: later versions must go on opening these very bytes.
"""

import io
import json
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pandas as pd
from msgspec.structs import replace
from PIL import Image

from gradestudio import correct_model
from gradestudio.cli.main import run_command
from gradestudio.methods.classifiers.registry import CLASSIFIERS
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.methods.pictures.camera_settings import CameraSettings
from gradestudio.methods.pictures.mask_settings import MaskSettings
from gradestudio.project import Project
from gradestudio.project.operations import consensus, experts, grading, score_scales
from gradestudio.project.operations.votes import VoteSlot, set_vote
from gradestudio.project.records.consensus import ConsensusRule
from gradestudio.project.records.pictures import PictureProcessing, PictureSettings
from gradestudio.project.records.rounds import ExpertRemark
from gradestudio.project.records.training import (
    ComparisonConfig,
    LotSelector,
    SelectionConfig,
    TrainingConfig,
    ValidationConfig,
)
from gradestudio.project.records.tuning import TuningConfig
from gradestudio.rig.calibration import LinearCalibration
from gradestudio.rig.sorter.alarms import InterlockOverride
from gradestudio.rig.sorter.simulator import SIMULATOR_IDENTITY
from gradestudio.services.comparison.lots import lock_lot
from gradestudio.services.comparison.plan import save_comparison_config
from gradestudio.services.examples import projects
from gradestudio.services.importing import ColumnRole, import_table, resolve_named_roles
from gradestudio.services.limits.requirements import edit_requirements
from gradestudio.services.pictures.embedding import EMBEDDING_FEATURE_NAMES
from gradestudio.services.rig import calibration_records, devices
from gradestudio.services.rig.camera.settings import Camera
from gradestudio.services.rig.feedback.audits import start_audit
from gradestudio.services.rig.feedback.challengers import UnsavedChallenger, save_challenger, set_shadow_mode
from gradestudio.services.rig.sorting import programs
from gradestudio.services.rig.sorting.bundle import build_draft_program, export_program
from gradestudio.services.rig.sorting.deployable import load_deployable_from_file
from gradestudio.services.rig.sorting.lots import list_lots, update_sorter_mapping
from gradestudio.services.rig.sorting.operator_lock import set_pin
from gradestudio.services.rig.sorting.sorters import get_sorter
from gradestudio.services.rounds.planning import RoundPlan, plan_round
from gradestudio.services.rounds.servings import load_servings
from gradestudio.services.rounds.stations import write_stations
from gradestudio.services.scales.line_scales import set_anchors_from_text
from gradestudio.services.selection import storage
from gradestudio.services.selection.search import PreparedSearch
from gradestudio.services.spectra import set_preprocessing
from gradestudio.services.thresholds.results import save_threshold_result
from gradestudio.services.thresholds.stages import build_stages_report
from gradestudio.services.thresholds.state import build_tuning_state
from gradestudio.services.training import runs
from gradestudio.services.training.exclusions import set_excluded
from gradestudio.tables import Table
from tests.embeddings import build_embedded_project, simulate_embeddings
from tests.frozen.descriptions import describe_models, describe_project
from tests.score_projects import create_score_project, measure_on_second_instrument, simulate_table
from tests.spectra import POSITIONS, simulate_spectra


def assert_command_succeeds(*arguments):
    assert run_command([str(word) for word in arguments]) == 0, arguments


def draw_tiny_pictures(apples, context):
    def draw_picture(shade):
        Image.new("RGB", (8, 8), (shade, 0, 0)).save(stream := io.BytesIO(), "PNG")
        return stream.getvalue()

    return [draw_picture(index) for index in range(len(apples))]


def write_samples(path):
    with patch.multiple(projects, _APPLE_COUNT=100, _draw_apples=draw_tiny_pictures):
        projects.create_example_project("apples", path)
    rng, table = np.random.default_rng(0), path.with_name("new.csv")
    assert_command_succeeds("export", path, table)
    frame = pd.read_csv(table).drop(columns="grade")
    frame["stalk"] = rng.choice(["long", "short", "нет"], len(frame))
    frame.loc[::9, "stalk"] = None
    frame[["id", "stalk"]].to_csv(table, index=False)
    assert_command_succeeds("import", table, path)
    table.write_text("mass,diameter\n180.5,75\n170.25,73\n")
    assert_command_succeeds("import", table, path)
    frame.loc[::7, "sugar"], frame.loc[3, "mass"] = np.nan, 900
    frame.head(20).round(3).to_csv(table, index=False)


def write_models(path):
    # One rule for each base of one versus one: the rules differ only in a stored name.
    pairs = ("ovo-vote-tree", "ovo-dcs-network", "ovo-drcw-svm")
    for name in (name for name in CLASSIFIERS if name in pairs or not name.startswith("ovo")):
        assert_command_succeeds("train", path, path.with_name(f"{name}.gmodel"), "--model", name)
    with Project.open_file(path) as project:
        attribute = project.snapshot.attributes[0]
        limits = (BinLimit(grade=attribute.grades[0].key, share=0.35),)
        changes = {"limits": limits, "min_confidence": 0.5}
        edit_requirements(project, attribute, lambda requirements: replace(requirements, **changes))
    assert_command_succeeds("train", path, path.with_name("limited.gmodel"), "--model", "epsilon")


def write_embedding_model(directory):
    grades, path = np.arange(30) % 3, directory / "embedded.gstudio"
    # Only the mass tells the grades apart, so that trees without the embedding enter the blend.
    masses = 120.0 + 15 * grades + 45 * (np.arange(30) % 2)
    build_embedded_project(path, grades, simulate_embeddings(np.zeros(30)), {"mass": masses}).close()
    assert_command_succeeds("train", path, directory / "embedding.gmodel")
    path.unlink()
    frame = pd.read_csv(directory / "new.csv")
    embeddings = simulate_embeddings(np.arange(len(frame)) % 3, seed=1)
    frame.join(pd.DataFrame(embeddings, columns=EMBEDDING_FEATURE_NAMES)).to_csv(directory / "new.csv", index=False)


def write_corrected_spectral_model(directory):
    project, run = create_score_project(directory / "fat.gstudio", simulate_table(40, 20))
    with project:
        model = runs.load_run_model(project, run)
    for suffix in ".gstudio", ".csv":
        project.path.with_suffix(suffix).unlink()
    frame = pd.read_csv(directory / "new.csv")
    spectra = measure_on_second_instrument(simulate_table(len(frame), 20, seed=1)).drop(columns="id")
    correct_model(model, spectra[:8]).save(directory / "corrected.gmodel")
    frame.join(spectra.drop(columns="fat")).to_csv(directory / "new.csv", index=False)


def sort_lot(path):
    with Project.open_file(path) as project:
        device = devices.save_device(project, devices.Device(key=0, name="Belt", protocol="sorter"))
        line = LinearCalibration("mass", 1.01, -0.5)
        calibration = calibration_records.DeviceCalibration(
            key=0, device=device.key, version=0, time=1e9, expires=4e9, lines=(line,)
        )
        balance = devices.save_device(project, replace(device, key=0, name="Pan", protocol="mt-sics"))
        calibration_records.save_calibration(project, replace(calibration, device=balance.key))
        update_sorter_mapping(project, device.key, {"Reject": 3}, {})
    simulate = [sys.executable, "-m", "gradestudio", "rig", "simulate", "--rate", "50"]
    with subprocess.Popen(simulate, stdout=subprocess.PIPE, text=True) as simulator:
        try:
            port, model = simulator.stdout.readline().strip(), path.with_name("plain.gmodel")
            assert_command_succeeds("rig", "run", model, "--port", port, "--arm", "--count", 10, "--project", path)
        finally:
            simulator.kill()


def write_sorting_program(path):
    with Project.open_file(path) as project:
        model, device = load_deployable_from_file(path.with_name("plain.gmodel")), get_sorter(project.snapshot, None)
        draft = build_draft_program(project.snapshot, "Apples", model, device.key, SIMULATOR_IDENTITY)
        program = programs.save_draft(project, draft, model.content, InterlockOverride("lab", "one bin"))
        programs.deploy_program(project, program.key)
        export_program(project, program.key, path.with_name("apples.gprogram"))
        audit = start_audit(project, list_lots(project.snapshot)[0].key, seed=0)
        out_of_fold_grades = {audited.sample: audited.grade for audited in audit.objects}
        challenger = save_challenger(
            project, UnsavedChallenger(program, model.content, "Retrained", out_of_fold_grades)
        )
        set_shadow_mode(project, challenger.key, True)
        set_pin(project, "1234")


def write_imported_round(project):
    snapshot = project.snapshot
    attribute = snapshot.attributes[0]
    cells = {"id": snapshot.ids[0].as_py(), "expert": "Guest", "attribute": attribute.name, "panel": "North"}
    cells |= {"grade": attribute.grades[0].name, "round": "May", "time": "2026-05-04", "code": "417"}
    cells |= {"position": "1", "note": "Served cold"}
    table = Table.from_texts("may.csv", {name: [text] for name, text in cells.items()})
    import_table(
        project, table, resolve_named_roles(table, [("expert", ColumnRole.EXPERT), ("grade", ColumnRole.GRADE)])
    )


def write_remaining_records(project):
    snapshot = project.snapshot
    attribute, expert, sample = snapshot.attributes[0], snapshot.experts[0], int(snapshot.keys[0])
    consensus.adopt_rule(project, attribute.key, ConsensusRule("majority"))
    consensus.add_ruling(project, attribute.key, sample, attribute.grades[1].key, "The leader")
    write_imported_round(project)
    overruled = snapshot.get_votes(attribute).select_countable()
    slot = int(snapshot.keys[overruled.samples[-1]]), snapshot.experts[overruled.experts[-1]].key
    other_grade = attribute.grades[overruled.grades[-1] - 1].key
    set_vote(project, attribute.key, *slot, other_grade, int(overruled.trials[-1]), "The leader", "A wrong cup")
    experts.edit_acceptance_criteria(project, attribute.key, accepted=attribute.grades[0].key)
    cocoa = score_scales.add_score_attribute(project, "cocoa", 0, 10, 1)
    score_scales.edit_score_range(project, cocoa, is_intensity=True)
    taste = score_scales.add_score_attribute(project, "вкус", 3, 5, 0.5)
    for score in 3.5, 4.5:
        grading.cast_vote(project, VoteSlot(sample, taste, expert.key, 1), score, 0)
    note = ExpertRemark(key=0, expert=expert.key, round=0, sample=sample, trial=1, text="bruised")
    grading.save_remark(project, note)
    plan = RoundPlan("Round", snapshot.keys[:12], (expert.key,), (attribute.key,), repeats=2, seed=0)
    directory = project.path.parent
    (station_path,) = write_stations(project, plan_round(project, plan).key, directory)
    station_path.rename(directory / "a.gstation")
    score_scales.edit_score_range(project, cocoa, is_line=True)
    set_anchors_from_text(project, cocoa, "0 = none; 10 = very strong")
    for name, pass_mark in ("Practice", None), ("Test", 0.8):
        plan = RoundPlan(
            name,
            snapshot.keys,
            (expert.key,),
            (attribute.key,),
            max_samples=6,
            seed=0,
            trials=2,
            is_practice=True,
            pass_mark=pass_mark,
            rinse_seconds=30,
        )
        round_ = plan_round(project, plan)
        slot = VoteSlot(int(load_servings(project, round_).samples[0]), attribute.key, expert.key, 1)
        grading.cast_vote(project, slot, attribute.grades[0].key, round_.key)
    lock_lot(project, LotSelector(snapshot.list_columns("note")[0].key, "L04"))
    config = TrainingConfig(attribute=attribute.key, model="lda")
    save_comparison_config(project, ComparisonConfig(key=0, configs=(config,), validation_config=ValidationConfig()))
    for validation_config in ValidationConfig(), ValidationConfig(locked=True):
        runs.save_run(project, runs.evaluate_and_train(project.snapshot, config, validation_config))
    search = PreparedSearch.from_snapshot(project.snapshot, replace(config, selection_config=SelectionConfig()))
    storage.save_selection_result(project, search.run())
    state = build_tuning_state(project.snapshot, replace(config, model="epsilon-paper"))
    save_threshold_result(project, state)
    stages_config = replace(config, model="epsilon-cleaned")
    save_threshold_result(project, build_stages_report(project.snapshot, state.training, stages_config))
    with project.begin_change("Tune") as change:
        change.put_record(TuningConfig(key=change.allocate_key(), attribute=attribute.key, tune=True))
        camera = CameraSettings(controls={"exposure": 156}, frame_size=(640, 480), mm_per_pixel=0.25, version=1)
        change.put_record(Camera(key=change.allocate_key(), settings=camera))
        processing = PictureProcessing(mask=MaskSettings(sensitivity=2), splits_objects=True, camera=camera)
        change.put_record(PictureSettings(key=change.allocate_key(), processing=processing))
    set_excluded(project, snapshot.keys[-1:], True)
    experts.add_expert(project, "Undone")
    project.undo_change()


def write_spectra(path):
    """Add a spectrum and its preprocessing to the project, and write two models with their test columns."""
    table, spectra_path = path.with_name("spectra.csv"), path.with_name("spectra.gstudio")
    spectra = simulate_spectra(20, POSITIONS[::4])
    spectra.to_csv(table, index=False)
    assert_command_succeeds("import", table, spectra_path, "--grade", "grade")
    options = "--model", "lda", "--preprocess", "msc,savgol:5:2:1"
    assert_command_succeeds("train", spectra_path, path.with_name("preprocessed.gmodel"), *options)
    assert_command_succeeds("train", spectra_path, path.with_name("pls-da.gmodel"), "--model", "pls")
    channels, new_table = spectra.drop(columns=["id", "grade"]), path.with_name("new.csv")
    new_samples = pd.read_csv(new_table, dtype=str)
    new_samples.join(channels).to_csv(new_table, index=False)
    new_samples[["id"]].join(channels).to_csv(table, index=False)
    assert_command_succeeds("import", table, path, "--axis-unit", "nm")
    with Project.open_file(path) as project:
        set_preprocessing(project, ("snv",))
    table.unlink()
    spectra_path.unlink()


def grade_station_samples(station):
    with Project.open_file(station) as project:
        snapshot = project.snapshot
        attribute, expert = snapshot.attributes[0], snapshot.experts[0]
        for sample in snapshot.keys[:5].tolist():
            slot = VoteSlot(sample, attribute.key, expert.key, 1)
            grading.cast_vote(project, slot, attribute.grades[sample % 3].key, 0)


def write_frozen_files(directory):
    path = directory / "apples.gstudio"
    projects.create_example_project("apples", directory / "plain.gstudio")
    assert_command_succeeds("train", directory / "plain.gstudio", directory / "plain.gmodel", "--model", "lda")
    (directory / "plain.gstudio").unlink()
    write_samples(path)
    write_models(path)
    write_embedding_model(directory)
    write_corrected_spectral_model(directory)
    sort_lot(path)
    write_sorting_program(path)
    write_spectra(path)
    with Project.open_file(path) as project:
        write_remaining_records(project)
    grade_station_samples(directory / "a.gstation")
    expected = {name: describe_project(directory / name) for name in (path.name, "a.gstation")}
    expected["models"] = describe_models(directory)
    (directory / "expected.json").write_text(json.dumps(expected, ensure_ascii=False), "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary_directory, patch("getpass.getuser", lambda: "lab"):
        write_frozen_files(Path(temporary_directory))
        target = Path(__file__).with_name(f"{sys.argv[1]}.zip")
        with zipfile.ZipFile(target, "x", zipfile.ZIP_DEFLATED) as archive:
            for file in sorted(Path(temporary_directory).rglob("*.*")):
                archive.write(file, file.relative_to(temporary_directory))
