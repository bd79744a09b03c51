"""Latency from a key press to the next picture on the screen, including the vote's commit."""

import io
import os
import tempfile
import time
from pathlib import Path

import numpy as np
import pyarrow as pa
from PIL import Image

from gradestudio.project import Project
from gradestudio.project.storage.vote_log import create_votes
from gradestudio.services.rounds.planning import RoundPlan, plan_round
from tests.benchmarks.harness import BenchmarkResult
from tests.projects import build_project

SAMPLE_COUNT, PHOTO_COUNT, PRESS_COUNT = 100_000, 300, 300
SECONDS_BETWEEN_PRESSES = 0.15  # about twice as fast as a practised expert
BUDGET_MS = 50


def benchmark_key_press():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "large.gstudio")
        _build_large_project(path)
        for location, in_booth, in_round in (("a round", False, True), ("the booth", True, False)):
            times = 1000 * _press_keys(path, in_booth, in_round)
            description = f"key press in {location}, 99th percentile (median {np.median(times):.1f})"
            yield BenchmarkResult(description, np.percentile(times, 99), BUDGET_MS, "budget", 1, "ms")


def _generate_photos():
    """Yield simulated 12-megapixel photos with sensor noise, downscaled as a project stores them."""
    rng = np.random.default_rng(0)
    scene = Image.fromarray(rng.integers(0, 255, (60, 80, 3), np.uint8)).resize((4000, 3000))
    noise = rng.integers(-20, 20, (3000, 4000, 3), np.int16)
    photo = Image.fromarray((np.asarray(scene) + noise).clip(0, 255).astype(np.uint8))
    photo.thumbnail((2048, 2048))
    for index in range(PHOTO_COUNT):
        stream = io.BytesIO()
        Image.fromarray(np.roll(photo, index, axis=1)).save(stream, "JPEG", quality=90)
        yield stream.getvalue()


def _build_large_project(path):
    rng = np.random.default_rng(0)
    features = {f"x{i}": rng.normal(size=SAMPLE_COUNT) for i in range(10)}
    with build_project(path, features, {name: [None] * SAMPLE_COUNT for name in "ABCDE"}) as project:
        snapshot = project.snapshot
        attribute, keys = snapshot.attributes[0], snapshot.keys
        with project.begin_change("Votes and photos") as change:
            for expert in snapshot.experts[1:]:
                values = rng.choice(attribute.grade_keys, SAMPLE_COUNT)
                change.add_votes(create_votes(attribute.key, keys, expert.key, values))
            digests = pa.array([change.add_blob(photo) for photo in _generate_photos()])
            change.add_column("picture", "picture", keys, digests.take(keys % PHOTO_COUNT))
        experts = tuple(expert.key for expert in snapshot.experts)
        plan_round(project, RoundPlan("Round", keys[:1000], experts, (attribute.key,), seed=0))


def _press_keys(path, in_booth, in_round):
    """Return the latency of each key press in seconds. Unless `in_round`, all samples are queued."""
    from PySide6.QtCore import QEvent, QEventLoop, QObject, QSettings, Qt, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from gradestudio.services.rounds.session_factory import GradingTask
    from gradestudio.ui.app import configure_application
    from gradestudio.ui.shell.main_window import MainWindow

    app = QApplication.instance() or QApplication([])
    configure_application(app)
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(path.parent))
    window, loop = MainWindow(), QEventLoop()

    def wait_seconds(seconds):
        QTimer.singleShot(round(1000 * seconds), loop.quit)
        loop.exec()

    def wait_until_idle():
        wait_seconds(0.2)
        while not window.jobs.is_idle:
            wait_seconds(0.05)

    window.resize(1366, 768)
    window.show()
    window.open_file(path)
    wait_until_idle()
    panel = window.workspace.show_tab("grade")
    panel.controller.start_session(panel.session.snapshot.experts[0].key, None if in_round else GradingTask())
    wait_until_idle()
    if in_booth:
        panel.enter_booth()
        panel.booth.showNormal()
        panel.booth.resize(1920, 1080)
        wait_until_idle()
    viewer, graded_code = panel.grading_widget.viewer, [None]

    class PaintWatcher(QObject):
        def eventFilter(self, watched, event):
            is_next = graded_code[0] not in (None, viewer.text) and viewer.picture_cache.get_image(viewer.digest)
            if event.type() == QEvent.Type.Paint and is_next:
                graded_code[0] = None
                loop.quit()  # `loop.exec` returns after this paint event
            return False

    viewer.installEventFilter(PaintWatcher(viewer))
    initial_vote_count, times = len(panel.session.snapshot.vote_log), []
    for index in range(PRESS_COUNT):
        graded_code[0], start_time = viewer.text, time.perf_counter()
        QTest.keyClick(panel.grading_widget, Qt.Key(Qt.Key.Key_1 + index % 3))
        loop.exec()
        times.append(time.perf_counter() - start_time)
        wait_seconds(max(0, SECONDS_BETWEEN_PRESSES - times[-1]))
    with Project.open_file(path) as stored_project:
        assert len(stored_project.snapshot.vote_log) == initial_vote_count + PRESS_COUNT
    window.close()
    return np.array(times)
