"""Plays the alarm tone through the operating system, because PySide6-Essentials has no audio module."""

import math
import shutil
import sys
import wave
from array import array
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QTemporaryDir
from PySide6.QtWidgets import QApplication

_PLAYER_NAMES = ("afplay", "paplay", "pw-play", "aplay")
_SAMPLE_RATE = 22_050
_PULSE_FREQUENCIES = (880, 1320, 880, 1320)
_PULSE_SAMPLE_COUNT = _SAMPLE_RATE * 15 // 100
_AMPLITUDE = 26_000
_FADE_SAMPLE_COUNT = 200


def write_alarm_tone(path: Path) -> None:
    """Write 0.6 s of alternating pulses to `path`, as a 16-bit mono WAV file."""
    samples = array("h")
    for frequency in _PULSE_FREQUENCIES:
        for index in range(_PULSE_SAMPLE_COUNT):
            envelope = min(1, min(index, _PULSE_SAMPLE_COUNT - index) / _FADE_SAMPLE_COUNT)
            samples.append(round(_AMPLITUDE * envelope * math.sin(math.tau * frequency * index / _SAMPLE_RATE)))
    with path.open("wb") as stream, wave.open(stream, "wb") as writer:
        writer.setparams((1, samples.itemsize, _SAMPLE_RATE, 0, "NONE", ""))
        writer.writeframes(samples.tobytes())


class AlarmSound(QObject):
    """Tries each installed audio player until one succeeds. Without one, it rings the system bell."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._directory: QTemporaryDir | None = None
        self._process = QProcess(self)
        self._process.finished.connect(self._on_finished)
        self._process.errorOccurred.connect(self._on_error)
        self._player_index = 0

    def play_tone(self) -> None:
        """Start the tone and return at once. Do nothing while it is playing."""
        try:
            if sys.platform == "win32":
                import winsound

                winsound.PlaySound(self._tone_path, winsound.SND_FILENAME | winsound.SND_ASYNC)
            elif self._player_index == len(self._players):
                self._player_index = 0
                QApplication.beep()
            elif self._process.state() == QProcess.ProcessState.NotRunning:
                self._process.start(self._players[self._player_index], [self._tone_path])
        except OSError, RuntimeError:
            QApplication.beep()

    @cached_property
    def _players(self) -> list[str]:
        return [path for name in _PLAYER_NAMES if (path := shutil.which(name))]

    @cached_property
    def _tone_path(self) -> str:
        self._directory = QTemporaryDir()
        write_alarm_tone(path := Path(self._directory.filePath("alarm.wav")))
        return str(path)

    def _on_finished(self, exit_code: int, status: QProcess.ExitStatus) -> None:
        if exit_code and status == QProcess.ExitStatus.NormalExit:
            self._try_next_player()

    def _on_error(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._try_next_player()

    def _try_next_player(self) -> None:
        self._player_index += 1
        self.play_tone()
