"""Builds the wheel, from which the bundles are built too."""

import re
import sys
import tomllib
import zipfile
from pathlib import Path

from installer.common import DIST_DIRECTORY, REPOSITORY_ROOT, WHEEL_PATH, check_condition, list_files, run_checked

# Hidden files, Python's and numba's compiled code, and the sources of the .qm files.
_EXCLUDED_FILE_PATTERN = re.compile(r"(^|/)(\.|__pycache__/)|\.ts$")


def build_wheel() -> Path:
    # uv builds from the sdist, so that files left by an earlier build are excluded.
    run_checked(sys.executable, "-m", "uv", "build", "--quiet", "--out-dir", DIST_DIRECTORY, REPOSITORY_ROOT)
    with zipfile.ZipFile(WHEEL_PATH) as wheel:
        wheel_files = {name for name in wheel.namelist() if ".dist-info/" not in name}
    difference = wheel_files ^ list_shipped_files()
    check_condition(not difference, f"The wheel and the source tree differ in {difference}.")
    return WHEEL_PATH


def list_shipped_files() -> set[str]:
    """Return the files that every installation must contain, relative to site-packages."""
    pyproject = tomllib.loads((REPOSITORY_ROOT / "pyproject.toml").read_text("utf-8"))
    return {
        f"{package.replace('.', '/')}/{name}"
        for package, directory in pyproject["tool"]["setuptools"]["package-dir"].items()
        for name in list_files(REPOSITORY_ROOT / directory)
        if not _EXCLUDED_FILE_PATTERN.search(name)
    }
