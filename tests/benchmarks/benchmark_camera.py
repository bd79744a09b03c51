"""Sorting with a camera. A 640 x 480 video of simulated apples at 30 frames a second stands in for it."""

import os
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from itertools import cycle, islice
from pathlib import Path

import cv2
import numpy as np

from gradestudio.cli.main import run_command
from gradestudio.core.errors import UserError
from gradestudio.methods.pictures import camera_calibration
from gradestudio.methods.pictures.camera_settings import CameraSettings
from gradestudio.project import Project
from gradestudio.rig.sorter.simulated_feed import SimulationConfig
from gradestudio.services.models.model import load_model
from gradestudio.services.pictures.backbone import download_backbone
from gradestudio.services.pictures.stored_embeddings import embed_stored_pictures
from gradestudio.services.rig.camera.settings import CameraConfig
from gradestudio.services.rig.camera.simulation import DISC_DIAMETER_MM, draw_target
from gradestudio.services.rig.camera.trigger import TriggeredCamera
from tests.benchmarks.benchmark_rig import measure_latency
from tests.benchmarks.harness import BenchmarkResult, BenchmarkSkippedError
from tests.camera import create_camera_project, draw_apples, write_video

FRAME_RATE = 30
STARTUP_SECONDS = 20


def enlarge_frame(rgb):
    return cv2.copyMakeBorder(cv2.resize(rgb, (480, 480)), 0, 0, 80, 80, cv2.BORDER_REPLICATE)


@contextmanager
def prepare_lot(classifier, has_embedding, seconds):
    """Yield the paths of a model of a fully calibrated camera, and of a video of new apples that lasts `seconds`."""
    if sys.platform != "linux":
        raise BenchmarkSkippedError("it needs pseudo-terminals")
    settings = CameraSettings(frame_size=(640, 480))
    settings = camera_calibration.fit_flat_field(settings, enlarge_frame(draw_target("flat field")))
    settings = camera_calibration.fit_colour_matrix(settings, enlarge_frame(draw_target("colour")))
    settings = camera_calibration.fit_scale(settings, enlarge_frame(draw_target("scale")), DISC_DIAMETER_MM)
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        if not has_embedding or "GRADESTUDIO_HOME" not in os.environ:  # An existing one may hold the backbone.
            os.environ["GRADESTUDIO_HOME"] = temporary_directory
        path = create_camera_project(directory / "apples.gstudio", 100, convert_frame=enlarge_frame, settings=settings)
        if has_embedding:
            try:
                download_backbone()
            except UserError as error:
                raise BenchmarkSkippedError(str(error)) from error
            with Project.open_file(path) as project:
                embed_stored_pictures(project)
        model_path = directory / "model.gmodel"
        assert run_command(["train", str(path), str(model_path), "--model", classifier]) == 0
        frames = cycle([enlarge_frame(rgb) for rgb in draw_apples(101, seed=1)])
        frame_count = FRAME_RATE * (seconds + STARTUP_SECONDS)
        yield model_path, write_video(directory / "apples.avi", list(islice(frames, frame_count)), FRAME_RATE)


def measure_trigger_latency(title, has_embedding, rate, object_count, budget_ms):
    with prepare_lot("auto", has_embedding, object_count // rate) as (model_path, video_path):
        config, options = SimulationConfig(rate=rate, deadline_ms=1000), ["--camera", video_path]
        yield from measure_latency(title, model_path, config, object_count, budget_ms, options)


def benchmark_measurement_latency():
    yield from measure_trigger_latency("trigger to gate with measurements", False, 7, 300, 25)


def benchmark_embedding_latency():
    yield from measure_trigger_latency("trigger to gate with the embedding", True, 3, 200, 150)


def benchmark_frame_cpu_time():
    """The CPU time of all threads for correcting, checking and measuring one frame, without decoding the video."""
    with (
        prepare_lot("lda", False, 1 - STARTUP_SECONDS) as (model_path, video_path),
        closing(TriggeredCamera(CameraConfig(video_path), load_model(model_path))) as camera,
    ):
        time.sleep(2)  # until the video has ended
        durations = []
        for rgb in map(enlarge_frame, draw_apples(200, seed=1)):
            started_at = time.process_time()
            camera.measure_frame(rgb)
            durations.append(time.process_time() - started_at)
    median_ms, p99_ms = 1000 * np.quantile(durations, (0.5, 0.99))
    yield BenchmarkResult(f"CPU time of a frame (median {median_ms:.1f} ms), 99%", p99_ms, 25, "budget", 1, "ms")
