import gc
import os
import tempfile
from pathlib import Path

import pytest

from tests.projects import build_graded_project
from tests.rig.emulators import DeviceEmulator

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


def pytest_collection_finish():
    """Exclude the imported modules and the test items from garbage collection, as they are never freed."""
    gc.freeze()


@pytest.fixture(autouse=True)
def isolated_data_directory(tmp_path_factory, monkeypatch):
    """Redirect backups and logs to a temporary directory."""
    # `tmp_path_factory.mktemp` lists all earlier directories on each call.
    (parent_directory := tmp_path_factory.getbasetemp() / "homes").mkdir(exist_ok=True)
    monkeypatch.setenv("GRADESTUDIO_HOME", tempfile.mkdtemp(dir=parent_directory))


@pytest.fixture(autouse=True)
def open_file_replace_guard(monkeypatch):
    """Fail a test that renames or replaces an open file, which Windows does not allow."""
    original_replace = Path.replace

    def replace_if_closed(source, path):
        open_paths = {os.path.realpath(descriptor) for descriptor in Path("/proc/self/fd").glob("*")}
        assert not open_paths & {os.path.realpath(source), os.path.realpath(path)}, f"{path} is open"
        return original_replace(source, path)

    monkeypatch.setattr(Path, "replace", replace_if_closed)


@pytest.fixture(scope="session")
def data_directory():
    """The directory of public data sets, which are not in the repository."""
    directory = os.environ.get("GRADESTUDIO_TEST_DATA")
    if not directory:
        pytest.skip("GRADESTUDIO_TEST_DATA is not set")
    return Path(directory)


@pytest.fixture(scope="session")
def downloaded_backbone(pytestconfig):
    """The path of the real backbone, downloaded once into pytest's cache."""
    from filelock import FileLock

    from gradestudio.services.pictures import backbone

    directory = pytestconfig.cache.mkdir("backbone")
    with pytest.MonkeyPatch.context() as monkeypatch, FileLock(directory / "lock"):
        monkeypatch.setenv("GRADESTUDIO_HOME", str(directory))
        try:
            return backbone.download_backbone()
        except backbone.BackboneDownloadError as error:
            pytest.skip(f"no network: {error}")


@pytest.fixture
def installed_backbone(request, isolated_data_directory):
    """The path of the real backbone in this test's data directory."""
    from gradestudio.services.pictures import backbone

    if not backbone.is_runtime_installed():
        pytest.skip("ONNX Runtime is not installed")
    return backbone.install_backbone(request.getfixturevalue("downloaded_backbone").parent)


@pytest.fixture
def project(tmp_path):
    """An open project of 90 graded samples."""
    with build_graded_project(tmp_path / "graded.gstudio") as open_project:
        yield open_project


@pytest.fixture
def connect_device(monkeypatch):
    """A factory of emulated serial devices. It also shortens the drivers' polling intervals."""
    monkeypatch.setattr("gradestudio.rig.protocols.balance._POLL_INTERVAL_SECONDS", 0)
    monkeypatch.setattr("gradestudio.rig.protocols.line_driver._FIRST_READ_TIMEOUT_SECONDS", 0.02)
    emulators = []
    yield lambda family=None: emulators.append(DeviceEmulator(family)) or emulators[-1]
    for emulator in emulators:
        emulator.simulate_unplug()


@pytest.fixture(autouse=True)
def empty_serial_port_list(monkeypatch):
    """Hide this computer's serial ports, so that no test can open a real device."""
    monkeypatch.setattr("serial.tools.list_ports.comports", list)


@pytest.fixture
def usb_camera(monkeypatch, tmp_path):
    """An emulated camera with index 0. It replaces this computer's cameras, so that no test can open a real one."""
    from tests.camera import install_camera_emulator

    return install_camera_emulator(monkeypatch, tmp_path)
