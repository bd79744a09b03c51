import sys
import wave

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication, QWidget

from gradestudio.ui.panels.rig.sorting.alarm_sound import AlarmSound

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the mock players are shell scripts")


def create_sound(qtbot, monkeypatch, directory, scripts):
    for name, script in scripts.items():
        (directory / name).write_text(f"#!/bin/sh\n{script}\n")
        (directory / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(directory))
    qtbot.addWidget(parent := QWidget())
    return parent, AlarmSound(parent)


def test_first_working_player_receives_an_audible_tone(qtbot, monkeypatch, tmp_path):
    output_path = tmp_path / "played.wav"
    script = f'/bin/cp "$1" "{output_path}.part" && /bin/mv "{output_path}.part" "{output_path}"'
    _parent, sound = create_sound(qtbot, monkeypatch, tmp_path, {"paplay": "exit 1", "aplay": script})
    sound.play_tone()
    qtbot.waitUntil(output_path.exists, timeout=20_000)
    with wave.open(str(output_path)) as reader:
        samples = np.frombuffer(reader.readframes(reader.getnframes()), np.int16)
        assert len(samples) > reader.getframerate() / 2 and samples.std() > 10_000


def test_system_bell_rings_if_all_players_fail(qtbot, monkeypatch, tmp_path):
    beeps = []
    monkeypatch.setattr(QApplication, "beep", lambda: beeps.append(True))
    _parent, sound = create_sound(qtbot, monkeypatch, tmp_path, {"aplay": "exit 1"})
    sound.play_tone()
    qtbot.waitUntil(lambda: beeps == [True], timeout=20_000)
