"""Builds the Windows installer on Linux, and checks its contents without running it."""

import shutil
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from gradestudio.core.version import VERSION
from installer.bundle import conda, notices, runtime
from installer.bundle.contents import PYTHON_PACKAGES, map_windows_path
from installer.common import BUILD_DIRECTORY, ICON_PATH, WINDOWS_INSTALLER_PATH, list_files, run_checked
from installer.windows import checks

_SOURCE_DIRECTORY = Path(__file__).parent
_ICON_PIXELS = 256


def build_installer() -> Path:
    staging_directory = runtime.create_staging_directory("windows")
    runtime_directory = staging_directory / "runtime"
    site_packages = runtime_directory / "Lib" / "site-packages"
    runtime.install_wheels("x86_64-pc-windows-msvc", site_packages)
    packages = [package for package in conda.fetch_packages("win-64") if package.name in PYTHON_PACKAGES]
    for package in packages:
        package.copy_files(map_windows_path, runtime_directory)
    notices.write_notices(staging_directory, packages, site_packages)
    runtime.compile_bytecode(runtime_directory)
    (staging_directory / "bin").mkdir()
    shutil.copy(_SOURCE_DIRECTORY / "gradestudio.cmd", staging_directory / "bin")
    _draw_icon(staging_directory / "gradestudio.ico")
    checks.check_staged_files(staging_directory)
    run_makensis(staging_directory, WINDOWS_INSTALLER_PATH)
    checks.check_installer(WINDOWS_INSTALLER_PATH, staging_directory)
    return WINDOWS_INSTALLER_PATH


def run_makensis(staging_directory: Path, installer_path: Path) -> None:
    names, removals_path = list_files(staging_directory), BUILD_DIRECTORY / "removals.nsh"
    removals_path.write_text("\n".join(build_removal_commands(names)), "utf-8")
    values = {
        "VERSION": VERSION,
        "STAGE": staging_directory,
        "REMOVALS": removals_path,
        "INSTALLER": installer_path,
        "KILOBYTES": sum((staging_directory / name).stat().st_size for name in names) // 1024,
    }
    defines = (f"-D{name}={value}" for name, value in values.items())
    run_checked("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, _SOURCE_DIRECTORY / "gradestudio.nsi")


def build_removal_commands(names: Sequence[str]) -> list[str]:
    """Return NSIS commands that delete the files `names`, then their directories, deepest first.

    RMDir does not remove a directory that is not empty.
    """
    paths = [PureWindowsPath(name.replace("$", "$$")) for name in names]
    directories = {directory for path in paths for directory in path.parents[:-1]}
    return [
        *(f'Delete "$INSTDIR\\{path}"' for path in paths),
        *(f'RMDir "$INSTDIR\\{directory}"' for directory in sorted(directories, reverse=True)),
    ]


def _draw_icon(path: Path) -> None:
    image = QImage(_ICON_PIXELS, _ICON_PIXELS, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON_PATH)).render(painter)
    Image.frombytes("RGBA", (_ICON_PIXELS, _ICON_PIXELS), bytes(image.constBits())).save(path)
