"""Installation of GradeStudio and its dependencies into a bundle's Python.

The application is not frozen, so worker processes, numba and deferred imports behave as in a checkout, and Qt can be
replaced, as the LGPL requires.
"""

import shutil
import sys
from pathlib import Path

from installer import wheel
from installer.bundle import conda
from installer.bundle.contents import should_bundle_wheel_file
from installer.common import BUILD_DIRECTORY, REPOSITORY_ROOT, list_files, run_checked


def create_staging_directory(name: str) -> Path:
    """Create an empty staging directory `name`, deleting any previous one."""
    staging_directory = BUILD_DIRECTORY / name
    shutil.rmtree(staging_directory, ignore_errors=True)
    staging_directory.mkdir(parents=True)
    return staging_directory


def install_wheels(platform: str, site_packages: Path) -> None:
    """Install the wheels for `platform` into `site_packages`, and delete excluded files.

    This uses uv, which unlike pip evaluates `sys_platform` markers for the target platform.
    """
    run_checked(
        *(sys.executable, "-m", "uv", "pip", "install", "--quiet", "--target", site_packages),
        *("--python-version", conda.PYTHON_VERSION, "--python-platform", platform, "--only-binary=:all:"),
        *("--link-mode=copy", "--constraint", REPOSITORY_ROOT / "constraints.txt"),
        *("--refresh-package=gradestudio", wheel.build_wheel(), "tzdata"),
    )
    for name in list_files(site_packages):
        if not should_bundle_wheel_file(name):
            (site_packages / name).unlink()
    for directory in sorted(site_packages.rglob("*"), reverse=True):
        if directory.is_dir() and not any(directory.iterdir()):
            directory.rmdir()
    shutil.copy(Path(__file__).with_name("sitecustomize.py"), site_packages)


def compile_bytecode(directory: Path) -> None:
    """Compile `directory` to .pyc files that stay valid if timestamps change.

    Python then never writes a new file into the installed bundle.
    """
    run_checked(
        *(conda.get_host_python(), "-I", "-W", "ignore", "-m", "compileall", "-q", "-j", "0"),
        *("--invalidation-mode", "unchecked-hash", "-s", directory, directory),
    )
