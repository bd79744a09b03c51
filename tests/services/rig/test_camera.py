"""The camera, from the device to capture and to the gate."""

import dataclasses
import time
from contextlib import closing, nullcontext
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from msgspec.structs import replace

from gradestudio.cli.main import run_command
from gradestudio.methods.pictures.camera_calibration import zoom_frame
from gradestudio.methods.pictures.camera_settings import CameraSettings
from gradestudio.methods.pictures.frame_quality import assess_frame
from gradestudio.project import Column, Project
from gradestudio.project.records.core import Expert
from gradestudio.project.records.pictures import get_picture_settings
from gradestudio.project.records.training import TrainingConfig
from gradestudio.rig.camera import connection as camera_connection
from gradestudio.rig.errors import MeasurementNotReadyError, RigError
from gradestudio.rig.sorter.events import ObjectMeasured
from gradestudio.rig.sorter.framing import encode_frame
from gradestudio.rig.sorter.host import SorterHost, SorterIdentity
from gradestudio.rig.sorter.simulated_feed import SimulationConfig
from gradestudio.rig.sorter.simulator import SimulatedSorter
from gradestudio.rig.transport import LoopbackLink
from gradestudio.services.models.model import load_model
from gradestudio.services.pictures.features import PICTURE_FEATURE_UNITS
from gradestudio.services.pictures.stored_embeddings import embed_stored_pictures
from gradestudio.services.pictures.tray_grading import grade_frame
from gradestudio.services.rig import devices
from gradestudio.services.rig.acquisition import MeasurementCollector
from gradestudio.services.rig.calibration_records import build_correction
from gradestudio.services.rig.camera.channels import decode_embeddings, list_camera_channels
from gradestudio.services.rig.camera.feed import CameraFeed, CameraPicture
from gradestudio.services.rig.camera.settings import (
    CameraConfig,
    get_camera_settings,
    match_settings,
    save_camera_settings,
)
from gradestudio.services.rig.camera.simulation import DISC_DIAMETER_MM, draw_target
from gradestudio.services.rig.camera.trigger import TriggeredCamera
from gradestudio.services.rig.capture import add_pieces, store_piece
from gradestudio.services.rig.feedback.audits import start_audit
from gradestudio.services.rig.feedback.shadow import ShadowProgram
from gradestudio.services.rig.sorting import deployment, lots
from gradestudio.services.rig.sorting.config import LotConfig
from gradestudio.services.rig.sorting.preconditions import list_preconditions
from gradestudio.services.rig.sorting.runner import LotRunner
from gradestudio.services.training.embeddings import list_embedding_columns
from gradestudio.services.training.fitting import build_training_data, train_model
from tests.camera import create_camera_project, draw_apples, get_shared_camera_project, write_video
from tests.rig.emulators import wait_until

pytestmark = pytest.mark.usefixtures("usb_camera")


@pytest.fixture(scope="module")
def project_path(tmp_path_factory):
    return get_shared_camera_project(tmp_path_factory.getbasetemp())


def train_lda(project):
    config = TrainingConfig(attribute=project.snapshot.attributes[0].key, model="lda")
    return train_model(build_training_data(project.snapshot, config), config)


@pytest.fixture(scope="module")
def model_path(project_path):
    with Project.open_file(project_path) as project:
        train_lda(project).save(path := project_path.with_suffix(".gmodel"))
    return path


@pytest.fixture
def collector():
    collector = MeasurementCollector()
    collector.camera = CameraFeed(0, CameraSettings())
    yield collector
    collector.camera.close()


def read_piece(collector, project, expected_error=None, must_be_new=False):
    """Wait for a piece, or for a refusal that contains `expected_error`."""

    def try_read():
        try:
            piece = collector.read_piece(project.snapshot, [], must_be_new)
        except RigError as error:
            return expected_error and expected_error in str(error)
        return not expected_error and piece

    return wait_until(try_read)


def show_scene(usb_camera, feed, rgb):
    usb_camera.scene = rgb
    for _ in range(2):
        feed.connection.wait_for_frame(time.monotonic(), 10)


def get_cells(project, name):
    snapshot = project.snapshot
    return snapshot.cells[next(column.key for column in snapshot.list_records(Column) if column.name == name)]


def build_config(model_path, directory, camera, count, deadline_ms=1500):
    return LotConfig(
        name="lot",
        model=model_path.read_bytes(),
        model_title="model",
        source=SimulationConfig(rate=40, deadline_ms=deadline_ms),
        log_path=directory / "lot.log",
        camera=camera,
        is_armed=True,
        is_unattended=True,
        max_object_count=count,
    )


@pytest.fixture
def sort_lot(monkeypatch):
    """Sorts on a simulator that feeds an object only after the previous one's gate command, whatever the load."""
    feed_object = SimulatedSorter._feed_object

    def feed_when_decided(sorter):
        if all(gate is not None for _, gate in sorter._in_flight.values()):
            feed_object(sorter)

    monkeypatch.setattr(SimulatedSorter, "_feed_object", feed_when_decided)

    def run_lot(config):
        runner, events = LotRunner(config), []
        runner.on_event = events.append
        return runner.run(), [event for event in events if isinstance(event, ObjectMeasured)]

    return run_lot


def test_controls_are_locked_and_restored_and_an_ignored_one_is_reported(usb_camera):
    with closing(CameraFeed(0, CameraSettings())) as feed:
        stored = CameraSettings(controls=feed.connection.source.controls)
        assert (
            stored.controls["exposure"] == 156 and feed.describe_controls() == "Exposure and white balance are locked."
        )
        assert (
            usb_camera.properties[cv2.CAP_PROP_AUTO_WB] == 0 and usb_camera.properties[cv2.CAP_PROP_AUTO_EXPOSURE] != 3
        )
    usb_camera.properties |= {cv2.CAP_PROP_EXPOSURE: 500, cv2.CAP_PROP_AUTO_WB: 1}
    usb_camera.ignored_properties = {cv2.CAP_PROP_AUTO_WB}
    with closing(CameraFeed(0, stored)) as feed:
        assert (
            usb_camera.properties[cv2.CAP_PROP_EXPOSURE] == 156 and "cannot lock its white" in feed.describe_controls()
        )
        with pytest.raises(RigError, match="does not keep"):
            feed.check_settings(stored)


def test_only_a_local_video_file_is_opened(tmp_path, usb_camera):
    (tmp_path / "text.mp4").write_text("no video")
    (tmp_path / "list.m3u8").write_text("#EXTM3U")
    usb_camera.is_plugged = False
    for address, message in (
        (tmp_path / "missing.avi", "no video file"),
        (tmp_path / "list.m3u8", "no video file"),
        (tmp_path / "text.mp4", "cannot be read"),
        (0, "cannot be opened"),
    ):
        with pytest.raises(RigError, match=message):
            CameraFeed(address, CameraSettings())


def test_capture_takes_each_usable_piece_once(collector, usb_camera, tmp_path):
    first, second = draw_apples(2)
    with Project.create_new(tmp_path / "new.gstudio") as project:
        read_piece(collector, project, "no piece")
        usb_camera.scene = first
        collector.mark_consumed(piece := read_piece(collector, project))
        (sample_id,) = add_pieces(project, [piece])
        read_piece(collector, project, "still under", must_be_new=True)
        for scene, message in ((second * 0.7).astype(np.uint8), "too dark"), (cv2.blur(second, (21, 1)), "blurred"):
            usb_camera.scene = scene
            read_piece(collector, project, message)
        usb_camera.scene = second
        piece, area = read_piece(collector, project, must_be_new=True), get_cells(project, "picture_area")[0]
        assert not store_piece(project, piece, sample_id, False) and get_cells(project, "picture_area")[0] == area
        assert store_piece(project, piece, sample_id, True) and get_cells(project, "picture_area")[0] != area
        show_scene(usb_camera, collector.camera, draw_target("flat field"))
        save_camera_settings(project, collector.camera.calibrate_step(CameraSettings(), "flat field"))
        show_scene(usb_camera, collector.camera, first)
        read_piece(collector, project, "not calibrated for flat field")
        project.undo_change()
        usb_camera.is_frozen = True
        read_piece(collector, project, "frozen")
        usb_camera.is_plugged = False
        read_piece(collector, project, "unplugged")


def test_sorting_gives_the_captured_features_even_after_the_camera_moved(collector, usb_camera, model_path, tmp_path):
    (apple,), feed = draw_apples(1), collector.camera

    def capture_after_calibration(zoom, gains):
        for step in "flat field", "colour", "scale":
            show_scene(usb_camera, feed, (zoom_frame(draw_target(step), zoom) * gains).astype(np.uint8))
            save_camera_settings(
                project, feed.calibrate_step(get_camera_settings(project.snapshot), step, DISC_DIAMETER_MM)
            )
        show_scene(usb_camera, feed, (zoom_frame(apple, zoom) * gains).astype(np.uint8))
        add_pieces(project, [read_piece(collector, project)])

    with Project.create_new(tmp_path / "new.gstudio") as project:
        capture_after_calibration(1, np.array([1, 0.9, 0.8]))
        capture_after_calibration(0.85, np.array([0.7, 0.8, 0.9]))
        for name in "picture_area", "picture_lightness", "picture_redness", "camera_length":
            assert get_cells(project, name)[1] == pytest.approx(get_cells(project, name)[0], rel=0.02)
        assert 60 < get_cells(project, "camera_length")[0] < 90
        expected = [get_cells(project, name)[1] for name in PICTURE_FEATURE_UNITS]
        processing = get_picture_settings(project.snapshot).processing
    feed.close()
    model = load_model(model_path)
    processing = replace(processing, camera=replace(processing.camera, max_frame_age_ms=2000))
    model = dataclasses.replace(model, card=replace(model.card, picture_processing=processing))
    with closing(TriggeredCamera(CameraConfig(0), model)) as camera:
        assert camera([[]])[0].values.tolist() == expected
    with pytest.raises(RigError, match="Calibrate that first"):
        TriggeredCamera(CameraConfig(0, CameraSettings()), model)


def test_trigger_takes_no_frame_twice_and_none_far_from_its_time(collector, usb_camera):
    feed, settings = collector.camera, CameraSettings()
    show_scene(usb_camera, feed, draw_apples(1)[0])
    usb_camera.is_frozen = True
    time.sleep(0.1)
    frame_time = feed.connection.get_frame().time
    for interval in (frame_time + 0.11, frame_time + 0.11), (frame_time - 0.2, frame_time + 0.05):
        with pytest.raises(MeasurementNotReadyError, match="stale"):
            feed.read_triggered_frame(settings, interval, {})
    feed.read_triggered_frame(settings, (frame_time, frame_time + 0.005), {})
    with pytest.raises(MeasurementNotReadyError, match="stale"):
        feed.read_triggered_frame(settings, (frame_time + 0.005, frame_time + 0.01), {})


def test_capture_from_a_sorter_takes_the_frame_of_each_trigger(tmp_path, monkeypatch):
    collector = MeasurementCollector()
    with Project.create_new(tmp_path / "new.gstudio") as project:
        device = devices.save_device(project, devices.Device(key=0, name="Belt", protocol="sorter", is_simulated=True))
        with (
            closing(devices.connect_device(device, devices.open_link(device, ""))) as connection,
            closing(CameraFeed("simulated", CameraSettings())) as collector.camera,
        ):
            wait_until(lambda: connection.reading_count >= 8)
            readings = connection.get_readings_since(0)[:8]
            # The last two readings arrive in one read, so neither has a frame of its own.
            readings = [reading._replace(time=min(index, 6)) for index, reading in enumerate(readings)]
            monkeypatch.setattr(connection, "get_readings_since", lambda sequence_number: readings[sequence_number:])
            pieces, incomplete_count = collector.consume_new_pieces(project.snapshot, [(device, connection)])
        assert [piece.sources[0][1].sequence_number for piece in pieces] == [1, 2, 3, 4, 5, 6]
        assert incomplete_count == 2
        add_pieces(project, pieces)
        assert np.corrcoef(get_cells(project, "diameter"), get_cells(project, "picture_width"))[0, 1] > 0.7


def replay_frames(feed, monkeypatch, offsets):
    """Stop the reading thread, and buffer a distinct frame at each of `offsets` seconds after the returned time."""
    feed.connection.close()
    start_time = time.monotonic() + 60
    with monkeypatch.context() as patch:
        times = (start_time + offset for offset in offsets)
        patch.setattr(camera_connection, "time", SimpleNamespace(monotonic=times.__next__))
        for index in range(len(offsets)):
            feed.connection.add_frame(np.full((8, 8, 3), index, np.uint8))
    feed.connection.is_open = True
    return start_time


def test_trigger_rejects_the_last_frame_before_a_stall(collector, monkeypatch):
    feed, settings = collector.camera, CameraSettings()
    start_time = replay_frames(feed, monkeypatch, [*(0.03 * index for index in range(10)), 0.44])
    with pytest.raises(MeasurementNotReadyError, match="stale"):
        feed.read_triggered_frame(settings, (start_time + 0.33,) * 2, {}, may_wait=False)
    assert feed.read_triggered_frame(settings, (start_time + 0.30,) * 2, {}, may_wait=False).max() == 9
    assert feed.read_triggered_frame(settings, (start_time + 0.40,) * 2, {}, may_wait=False).max() == 10


def test_frame_of_a_trigger_stays_buffered_during_a_slow_write(collector, monkeypatch):
    start_time = replay_frames(collector.camera, monkeypatch, [0.03 * index for index in range(100)])
    rgb = collector.camera.read_triggered_frame(CameraSettings(), (start_time + 0.1,) * 2, {}, may_wait=False)
    assert rgb.max() == 3


def draw_several_apples(count):
    """Return a frame of `count` apples, up to four. The second has a third of the area of the others."""
    apple = draw_apples(60)[0]
    frame = np.full_like(apple, apple[0, 0])
    for (top, left), side in zip([(0, 0), (190, 190), (0, 160), (160, 0)][:count], (160, 92, 160, 160), strict=False):
        frame[top : top + side, left : left + side] = cv2.resize(apple, (side, side), interpolation=cv2.INTER_AREA)
    return frame


@pytest.mark.parametrize("object_count", [1, 2, 4])
def test_sorting_and_inspection_withhold_a_frame_of_several_objects(model_path, usb_camera, object_count):
    model, usb_camera.scene = load_model(model_path), draw_several_apples(object_count)
    with closing(TriggeredCamera(CameraConfig(0, CameraSettings(max_frame_age_ms=2000, max_blur=5)), model)) as camera:
        channels = list_camera_channels(model.card)
        sources = deployment.resolve_source_channels(model.card, channels, {})
        (decision,) = deployment.ObjectGrader(model, build_correction(None, ()), sources, (), camera, channels)([[]])
    table = grade_frame(model, usb_camera.scene).table
    assert (decision.reason == "frame") == ("several objects" in str(table.reasons[0])) == (object_count > 1)
    if object_count > 1:
        assert decision.grade is None and "several objects" in decision.detail and table.grades.tolist() == [-1]


@pytest.mark.parametrize(("first_count", "refused_counts"), [(1, (2, 4)), (4, ())])
def test_capture_refuses_several_objects_except_in_a_project_of_handfuls(tmp_path, first_count, refused_counts):
    frames = {count: draw_several_apples(count) for count in (1, 2, 4)}
    pictures = {count: CameraPicture(rgb, CameraSettings(), assess_frame(rgb)) for count, rgb in frames.items()}
    collector = MeasurementCollector()

    def capture_piece(count):
        collector.camera = SimpleNamespace(read_still_picture=lambda *_: pictures[count], simulator=None)
        add_pieces(project, [collector.read_piece(project.snapshot, [])])

    with Project.create_new(tmp_path / "new.gstudio") as project:
        with pytest.raises(MeasurementNotReadyError, match="several objects"):
            capture_piece(2)
        capture_piece(first_count)
        for count in 2, 4:
            with pytest.raises(MeasurementNotReadyError) if count in refused_counts else nullcontext():
                capture_piece(count)
        assert project.snapshot.sample_count == 3 - len(refused_counts)


@pytest.mark.parametrize("buffer_count", [1, 4])
def test_frozen_driver_gives_no_picture_even_right_after_the_freeze(collector, usb_camera, buffer_count):
    feed, settings = collector.camera, CameraSettings()
    show_scene(usb_camera, feed, draw_apples(1)[0])
    wait_until(lambda: feed.connection.get_frame(time.monotonic() - 0.3))
    for _ in range(8):
        feed.connection.wait_for_frame(time.monotonic(), 10)
    usb_camera.buffer_count, usb_camera.is_frozen = buffer_count, True
    time.sleep(0.1 + 3 * feed.connection.estimate_frame_interval())
    with pytest.raises(MeasurementNotReadyError, match="frozen"):
        feed.read_still_picture(settings)
    with pytest.raises(MeasurementNotReadyError, match="stale"):
        feed.read_triggered_frame(settings, (time.monotonic(),) * 2, {})
    usb_camera.is_frozen = False
    feed.read_triggered_frame(CameraSettings(max_frame_age_ms=5000), (time.monotonic(),) * 2, {})


def test_another_exposure_needs_a_flat_field():
    reference, current = CameraSettings(controls={"exposure": 100}), CameraSettings(controls={"exposure": 110})
    with pytest.raises(RigError, match="another exposure"):
        match_settings(current, reference)
    assert match_settings(replace(current, flat_field=(1.0,)), replace(reference, flat_field=(1.1,))).flat_field == (1,)


def test_sorter_may_send_only_triggers(model_path, usb_camera):
    (link := LoopbackLink()).write(encode_frame("HELLO", 0, 1, "trigger", 4, 0))
    assert SorterHost(link).wait_for_identity() == SorterIdentity("trigger", 4, ())
    model, usb_camera.scene = load_model(model_path), draw_apples(1)[0]
    channels = list_camera_channels(model.card)
    sources = deployment.resolve_source_channels(model.card, channels, {})
    with closing(TriggeredCamera(CameraConfig(0), model)) as camera:
        grader = deployment.ObjectGrader(model, build_correction(None, ()), sources, (), camera, channels)
        assert grader([[]])[0].best_guess is not None
        assert [decision.reason for decision in grader([[], []])] == ["frame", "frame"]


def test_bad_frames_go_to_the_safe_gate_and_a_frozen_camera_ends_the_lot(model_path, tmp_path, sort_lot):
    camera = CameraConfig("simulated", faults=((2, "dark"), (4, "blurred"), (12, "frozen")))
    totals, events = sort_lot(build_config(model_path, tmp_path, camera, 40))
    assert "dark" in events[1].detail and "blurred" in events[3].detail and "stale" in events[11].detail
    assert [event.number for event in events if event.reason == "frame"] == [2, 4, *range(12, 22)]
    assert all(event.requested_gate == (0 if event.grade is None else event.grade + 1) for event in events)
    assert sum(event.grade is not None for event in events) >= 5
    assert totals.ended.status == "fault" and "no usable frames" in totals.ended.cause


def test_unplugged_camera_ends_the_lot_in_the_safe_gate(model_path, tmp_path, sort_lot):
    totals, events = sort_lot(
        build_config(model_path, tmp_path, CameraConfig("simulated", faults=((2, "unplugged"),)), 40)
    )
    assert "unplugged" in totals.ended.cause and {event.requested_gate for event in events[1:]} == {0}


def test_slow_model_and_stand_in_do_not_arm(model_path, tmp_path, sort_lot):
    config = build_config(model_path, tmp_path, CameraConfig("simulated"), 5, deadline_ms=1)
    totals, events = sort_lot(config)
    assert "too slow" in totals.ended.cause and {event.requested_gate for event in events} == {0}
    card, identity = load_model(model_path).card, SorterIdentity("Belt", 4, ())
    assert [condition.kind for condition in list_preconditions(config, card, identity, True)] == ["setup"]
    assert not list_preconditions(dataclasses.replace(config, camera=CameraConfig(0)), card, identity, True)
    with pytest.raises(RigError, match="needs a camera"):
        sort_lot(dataclasses.replace(config, camera=None))


def test_embedding_reaches_the_gate_the_shadow_and_the_audit(installed_backbone, tmp_path, sort_lot, usb_camera):
    path = create_camera_project(tmp_path / "apples.gstudio", 12, has_mass=True)
    with Project.open_file(path) as project:
        embed_stored_pictures(project)
        (model := train_lda(project)).save(model_path := tmp_path / "model.gmodel")
        usb_camera.scene = draw_apples(12)[0]
        config = build_config(model_path, tmp_path, CameraConfig(0), 2, deadline_ms=4000)
        config = dataclasses.replace(config, log_path=lots.generate_log_path(project, "lot"))
        lot = lots.open_lot(project, "lot", False, config.log_path)
        totals, events = sort_lot(config)
        stored = [project.snapshot.cells[column.key][0] for column in list_embedding_columns(project.snapshot)]
        assert np.corrcoef(decode_embeddings(events)[0], stored)[0, 1] > 0.98
        assert len(totals.header.channels) == 8 + 27 + 1 and len(totals.header.training) <= 28
        ShadowProgram("copy", model.to_bytes(), {}).create_observer(totals.header)(events)
        assert [event.shadow_grade for event in events] == [event.grade for event in events]
        lots.close_lot(project, lot, totals)
        with project.begin_change("Add an expert") as change:
            change.put_record(Expert(key=change.allocate_key(), name="A"))
        start_audit(project, lot.key)
        assert get_cells(project, "picture_embedding_1")[-1] == decode_embeddings(events)[-1, 0]


def test_inspect_command_grades_each_piece_of_a_video(model_path, tmp_path, capfd):
    apples, noise = draw_apples(2), np.random.default_rng(0).integers(150, 256, (40, 40, 3), np.uint8)
    scenes = [apples[0], apples[1], cv2.resize(noise, (320, 320), interpolation=cv2.INTER_NEAREST) | 64]
    video = write_video(tmp_path / "apples.avi", [scene for scene in scenes for _ in range(10)], 10)
    assert run_command(["rig", "inspect", str(model_path), "--camera", str(video)]) == 0
    header, *rows = [line.split(",") for line in capfd.readouterr().out.splitlines()]
    assert header == ["id", "grade", "confidence", "reason"]
    assert [bool(row[1]) for row in rows] == [True, True, False]
