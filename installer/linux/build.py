"""Builds the Linux bundle: a relocatable directory with a per-user install script."""

import shutil
import tarfile
from pathlib import Path

from installer import system_packages
from installer.bundle import conda, notices, runtime
from installer.bundle.contents import PYTHON_PACKAGES, map_linux_path
from installer.common import ICON_PATH, LINUX_BUNDLE_PATH, list_files
from installer.linux.desktop import MANIFEST

_SOURCE_DIRECTORY = Path(__file__).parent
# Qt needs these small libraries under X11, and few desktops have them all.
_X11_PACKAGES = [f"xcb-util{suffix}" for suffix in ("", "-cursor", "-image", "-keysyms", "-renderutil", "-wm")]


def build_bundle() -> Path:
    staging_directory = runtime.create_staging_directory("linux")
    runtime_directory = staging_directory / "runtime"
    site_packages = runtime_directory / "lib" / f"python{conda.PYTHON_VERSION}" / "site-packages"
    runtime.install_wheels("x86_64-manylinux_2_34", site_packages)
    all_packages = conda.fetch_packages("linux-64", _X11_PACKAGES)
    packages = [package for package in all_packages if package.name in PYTHON_PACKAGES + _X11_PACKAGES]
    for package in packages:
        is_for_qt = package.name in _X11_PACKAGES
        package.copy_files(map_linux_path, site_packages / "PySide6" / "Qt" if is_for_qt else runtime_directory)
    notices.write_notices(staging_directory, packages, site_packages)
    runtime.compile_bytecode(runtime_directory)
    _add_scripts(staging_directory)
    (staging_directory / MANIFEST).write_text("\n".join([*list_files(staging_directory), MANIFEST]), "utf-8")
    with tarfile.open(LINUX_BUNDLE_PATH, "w:gz", compresslevel=6) as archive:
        archive.add(staging_directory, LINUX_BUNDLE_PATH.name.removesuffix(".tar.gz"), filter=_normalize_tar_entry)
    return LINUX_BUNDLE_PATH


def _add_scripts(staging_directory: Path) -> None:
    (staging_directory / "desktop" / "installer").mkdir(parents=True)
    for name in ("gradestudio.desktop", "gradestudio.xml", "desktop.py"):
        shutil.copy(_SOURCE_DIRECTORY / name, staging_directory / "desktop")
    shutil.copy(ICON_PATH, staging_directory / "desktop")
    # desktop.py imports installer.system_packages from its own directory.
    shutil.copy(system_packages.__file__, staging_directory / "desktop" / "installer")
    for name, script in ("gradestudio", "start"), ("install", "setup"), ("uninstall", "setup"):
        Path(shutil.copy(_SOURCE_DIRECTORY / f"{script}.sh", staging_directory / name)).chmod(0o755)


def _normalize_tar_entry(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry
