"""An emulated USB camera, and simulated projects and videos of apples."""

import time
from collections import deque
from functools import cache

import cv2
import numpy as np

from gradestudio.methods.apple_simulation import FEATURE_UNITS, simulate_apples
from gradestudio.methods.pictures.camera_settings import CameraSettings
from gradestudio.methods.pictures.frame_quality import assess_frame
from gradestudio.project import Attribute, Grade, Project
from gradestudio.rig.camera import sources
from gradestudio.rig.device import Channel
from gradestudio.services.examples.apple_pictures import PICTURE_SIDE, draw_apple
from gradestudio.services.pictures.codec import decode_picture
from gradestudio.services.rig.camera.feed import CameraPicture
from gradestudio.services.rig.camera.simulation import draw_target
from gradestudio.services.rig.capture import MeasuredPiece, add_pieces


class CameraEmulator:
    """Has the methods of `cv2.VideoCapture`. It shows the RGB `scene`, and its frame number as sensor noise.

    While it is frozen, it replays its last `buffer_count` frames in turn.
    """

    def __init__(self):
        self.scene = draw_target("flat field")
        self.properties = {cv2.CAP_PROP_EXPOSURE: 156.0, cv2.CAP_PROP_AUTO_EXPOSURE: 3.0, cv2.CAP_PROP_AUTO_WB: 1.0}
        self.ignored_properties = set()
        self.is_plugged, self.is_frozen, self.is_held, self.open_count = True, False, False, 0
        self.buffer_count, self._frame_number, self._buffers = 1, 0, deque(maxlen=8)

    def isOpened(self):
        return self.is_plugged

    def get(self, key):
        return self.properties.get(key, 4600.0)

    def set(self, key, value):
        if key not in self.ignored_properties:
            self.properties[key] = value
        return True

    def read(self):
        time.sleep(0.01)
        self._frame_number += 1
        if self.is_frozen:
            return self.is_plugged, self._buffers[-1 - self._frame_number % self.buffer_count]
        frame = cv2.cvtColor(self.scene, cv2.COLOR_RGB2BGR)
        frame[0, 20:28, 0] ^= np.unpackbits(np.uint8(self._frame_number % 256))
        self._buffers.append(frame)
        return self.is_plugged, frame

    def release(self):
        self.is_held = False


def install_camera_emulator(monkeypatch, directory):
    emulator, open_capture = CameraEmulator(), cv2.VideoCapture

    def open_emulator(source, backend):
        if isinstance(source, str):
            return open_capture(source, backend)
        assert source == 0 and not emulator.is_held
        emulator.is_held, emulator.open_count = emulator.is_plugged, emulator.open_count + 1
        return emulator

    (node := directory / "video4linux" / "video0").mkdir(parents=True)
    (node / "index").write_text("0\n")
    (node / "name").write_text("Emulated camera\n")
    monkeypatch.setattr(cv2, "VideoCapture", open_emulator)
    monkeypatch.setattr(sources, "_VIDEO_DEVICE_DIRECTORY", node.parent)
    monkeypatch.setattr(sources, "_SETTLING_FRAME_COUNT", 2)
    return emulator


@cache
def draw_apples(count, seed=0):
    apples = simulate_apples(count, seed)
    return tuple(np.asarray(decode_picture(draw_apple(apples, index), PICTURE_SIDE)) for index in range(count))


def create_camera_project(path, count=60, has_mass=False, convert_frame=lambda rgb: rgb, settings=None):
    """Write a project of graded apples, as captured by a camera whose frames `convert_frame` returns."""
    apples, pieces = simulate_apples(count, 0), []
    settings = settings or CameraSettings(max_frame_age_ms=2000)
    for rgb, mass in zip(map(convert_frame, draw_apples(count)), apples.get_feature("mass").tolist(), strict=True):
        values = {Channel("mass", FEATURE_UNITS["mass"]): mass} if has_mass else {}
        pieces.append(MeasuredPiece(values, picture=CameraPicture(rgb, settings, assess_frame(rgb))))
    with Project.create_new(path) as project:
        add_pieces(project, pieces)
        with project.begin_change("Grade") as change:
            grades = tuple(Grade(key=change.allocate_key(), name=name) for name in apples.grade_names)
            change.put_record(
                attribute := Attribute(key=change.allocate_key(), name="quality", grades=grades, ordered=True)
            )
            references = attribute.grade_keys[apples.grades]
            change.add_column("reference", "reference", change.before.keys, references, attribute=attribute.key)
    return path


@cache
def get_shared_camera_project(base_directory):
    """Return the path of a project of 60 apples, written once per session. Copy it before changing it."""
    (directory := base_directory / "shared_camera_project").mkdir()
    return create_camera_project(directory / "apples.gstudio")


def write_video(path, frames, frame_rate=30):
    writer = cv2.VideoWriter(
        str(path), cv2.CAP_OPENCV_MJPEG, cv2.VideoWriter.fourcc(*"MJPG"), frame_rate, frames[0].shape[1::-1]
    )
    for rgb in frames:
        writer.write(cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR))
    writer.release()
    return path
