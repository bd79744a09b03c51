"""Tests that pyproject.toml and constraints.txt match the source tree and each other."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from installer.bundle.contents import match_any_pattern
from installer.wheel import list_shipped_files

ROOT = Path(__file__).parents[1]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
SETUPTOOLS = PYPROJECT["tool"]["setuptools"]


def test_every_package_is_listed():
    packages = {
        ".".join([package, *module.parent.relative_to(ROOT / directory).parts])
        for package, directory in SETUPTOOLS["package-dir"].items()
        for module in (ROOT / directory).rglob("*.py")
    }
    assert set(SETUPTOOLS["packages"]) == packages


def test_every_data_file_is_shipped():
    include_patterns, exclude_patterns = SETUPTOOLS["package-data"]["*"], SETUPTOOLS["exclude-package-data"]["*"]
    matched_files = {
        f"{package.replace('.', '/')}/{path.relative_to(ROOT / name).as_posix()}"
        for package, name in SETUPTOOLS["package-dir"].items()
        for pattern in include_patterns
        for path in (ROOT / name).glob(pattern)
        if path.is_file() and path.name[0] != "." and not match_any_pattern(str(path), exclude_patterns)
    }
    assert matched_files == list_shipped_files()
    assert "gradestudio/resources/firmware/sorter/sorter.ino" in matched_files


def test_every_dependency_is_pinned_within_its_range():
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pairs = (line.split("==") for line in lines if not line.startswith("#"))
    pins = {canonicalize_name(name): version for name, version in pairs}
    project = PYPROJECT["project"]
    extras = project["optional-dependencies"]
    tools = extras["test"] + extras["lint"] + extras["build"]
    environment = {"python_version": (ROOT / ".python-version").read_text("utf-8").strip()}
    for requirement in map(Requirement, project["dependencies"] + tools):
        if not requirement.marker or requirement.marker.evaluate(environment):
            assert pins[canonicalize_name(requirement.name)] in requirement.specifier
