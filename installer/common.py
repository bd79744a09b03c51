"""Paths and helpers shared by the installer builds and their smoke tests."""

import subprocess
from pathlib import Path

from gradestudio.core.version import VERSION

REPOSITORY_ROOT = Path(__file__).resolve().parents[1]
BUILD_DIRECTORY = REPOSITORY_ROOT / "build" / "installers"
DIST_DIRECTORY = REPOSITORY_ROOT / "dist"

WHEEL_PATH = DIST_DIRECTORY / f"gradestudio-{VERSION}-py3-none-any.whl"
LINUX_BUNDLE_PATH = DIST_DIRECTORY / f"GradeStudio-{VERSION}-linux-x86_64.tar.gz"
WINDOWS_INSTALLER_PATH = DIST_DIRECTORY / f"GradeStudio-{VERSION}-windows-x64-setup.exe"
ICON_PATH = REPOSITORY_ROOT / "resources" / "icons" / "gradestudio.svg"


class BuildError(Exception):
    """A build or a smoke test failed."""


def check_condition(condition: object, message: str) -> None:
    """Raise `BuildError(message)` unless `condition` is true."""
    if not condition:
        raise BuildError(message)


def run_checked(*command: str | Path) -> None:
    check_condition(subprocess.call(command) == 0, f"{Path(command[0]).name} failed; see above.")


def list_files(directory: Path) -> list[str]:
    """Return the sorted relative POSIX paths of all files under `directory`."""
    paths = (path for path in directory.rglob("*") if path.is_file())
    return sorted(path.relative_to(directory).as_posix() for path in paths)
