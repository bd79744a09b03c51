"""Tests of Windows and macOS behaviour, simulated on the current platform."""

import errno
import os
import subprocess
import sys
import time
import unicodedata
from pathlib import Path
from unittest.mock import Mock

import pytest
from PIL import Image
from PySide6.QtCore import QObject
from PySide6.QtGui import QFileOpenEvent

from gradestudio.cli import common
from gradestudio.core import files
from gradestudio.core.errors import UserError
from gradestudio.rig.transport import SerialLink, SerialSettings
from gradestudio.services.pictures.directory import scan_picture_directory
from gradestudio.ui.app import FileOpenEventFilter

MAIN_SCRIPT = "from gradestudio.__main__ import main; sys.exit(main())"
IMPORT_WITHOUT_POSIX_SCRIPT = """
import importlib, pkgutil, sys
import serial.tools.list_ports, gradestudio.rig.transport  # these ask for the platform themselves
sys.modules.update(dict.fromkeys("fcntl grp pty pwd resource termios tty".split()))
for module in pkgutil.walk_packages(gradestudio.rig.__path__, "gradestudio.rig."):
    importlib.import_module(module.name)
"""


def test_a_command_runs_without_a_console(project):
    code = f"import sys; sys.stdout = sys.stderr = None; {MAIN_SCRIPT}"
    assert subprocess.call([sys.executable, "-c", code, "consensus", project.path]) == 0
    assert subprocess.call([sys.executable, "-c", code, "consensus", "нет.gstudio"]) == 2


def test_piped_stdout_is_utf8():
    code = "import sys, gradestudio.__main__ as m; m.run_command = lambda _: print('ε'); m.main()"
    cp1252_environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    stdout = subprocess.check_output([sys.executable, "-c", code, "--help"], env=cp1252_environment)
    assert stdout.decode().strip() == "ε"


def test_einval_on_stdout_raises_broken_pipe_error(monkeypatch):
    monkeypatch.setattr(common, "write_csv", Mock(side_effect=OSError(errno.EINVAL, "Invalid")))
    with pytest.raises(BrokenPipeError):
        common.print_csv({})


def test_the_rig_imports_without_posix_modules():
    subprocess.check_call([sys.executable, "-c", IMPORT_WITHOUT_POSIX_SCRIPT])


@pytest.mark.parametrize(("failure_count", "expected_content"), [(2, "new"), (99, "old")])
def test_locked_file_is_retried_then_reported(tmp_path, monkeypatch, failure_count, expected_content):
    remaining_failures = iter(range(failure_count, -1, -1))

    def replace_or_fail(temporary_path, path):
        if next(remaining_failures):
            raise PermissionError(errno.EACCES, "Access is denied")
        os.replace(temporary_path, path)  # noqa: PTH105

    monkeypatch.setattr(Path, "replace", replace_or_fail)
    monkeypatch.setattr(files, "_RETRY_DELAYS_SECONDS", (0, 0, 0))
    path, message = tmp_path / "table.csv", ""
    path.write_text("old")
    try:
        with files.write_atomically(path) as temporary_path:
            temporary_path.write_text("new")
    except UserError as error:
        message = str(error)
    assert ("open in another program" in message) == (expected_content == "old")
    assert [file.read_text() for file in tmp_path.iterdir()] == [expected_content]


def test_writability_check_leaves_no_files(tmp_path):
    assert files.is_directory_writable(tmp_path) and not files.is_directory_writable(tmp_path / "gone")
    assert not any(tmp_path.iterdir())


def test_nfd_picture_name_is_normalized_to_nfc(tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / unicodedata.normalize("NFD", "чай.png"))
    assert scan_picture_directory(tmp_path).files[0].aliases[0] == "чай"


def test_file_open_event_opens_file(qapp):
    window = QObject()
    window.open_file = Mock()
    event_filter = FileOpenEventFilter(window)
    assert not event_filter.eventFilter(qapp, QFileOpenEvent(sys.argv[0]))
    assert event_filter.eventFilter(qapp, QFileOpenEvent("/lab/wine.gstudio"))
    window.open_file.assert_called_once_with(Path("/lab/wine.gstudio"))


def test_serial_port_is_not_reconfigured_on_windows(connect_device, monkeypatch):
    link = SerialLink(connect_device().port, SerialSettings())
    monkeypatch.setattr(link._port, "_reconfigure_port", reconfigure := Mock())
    monkeypatch.setattr("gradestudio.rig.transport.sys", Mock(platform="win32"))
    link.write(b"question", 0.2)
    start_time = time.perf_counter()
    assert link.read(0.05) == b"" and time.perf_counter() - start_time >= 0.05
    link.close()
    reconfigure.assert_not_called()
