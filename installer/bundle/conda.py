"""Download of conda-forge packages, whose Python build is relocatable."""

import json
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from installer.common import BUILD_DIRECTORY, REPOSITORY_ROOT, run_checked

PYTHON_VERSION = (REPOSITORY_ROOT / ".python-version").read_text("utf-8").strip()


class CondaPackage(NamedTuple):
    name: str
    version: str
    licence: str
    directory: Path
    """The extracted package. An installed copy would contain the build machine's paths."""
    files: list[str]

    def copy_files(self, map_path: Callable[[str], str | None], destination: Path) -> None:
        """Copy each file to `destination / map_path(name)`, skipping those mapped to None."""
        for name in self.files:
            if (relative_path := map_path(name)) and (self.directory / name).is_file():
                (destination / relative_path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(self.directory / name, destination / relative_path)


def fetch_packages(platform: str, extras: Sequence[str] = ()) -> list[CondaPackage]:
    """Download Python, `extras` and their dependencies for the conda `platform`."""
    prefix = BUILD_DIRECTORY / f"conda-{platform}"
    shutil.rmtree(prefix, ignore_errors=True)
    run_checked(
        *("micromamba", "create", "--quiet", "--yes", "--prefix", prefix, "--platform", platform),
        *["--override-channels", "--channel", "conda-forge", f"python={PYTHON_VERSION}", *extras],
    )
    records = (json.loads(path.read_bytes()) for path in sorted(prefix.glob("conda-meta/*.json")))
    return [
        CondaPackage(
            record["name"], record["version"], record["license"], Path(record["extracted_package_dir"]), record["files"]
        )
        for record in records
    ]


def get_host_python() -> Path:
    """Return an interpreter of the bundles' Python version that runs on the build machine."""
    python = BUILD_DIRECTORY / "conda-linux-64" / "bin" / "python"
    if not python.exists():
        fetch_packages("linux-64")
    return python
