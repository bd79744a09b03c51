"""Every file that a release stored opens completely in this version. See freeze.py."""

import json
import zipfile
from pathlib import Path

import pytest

from gradestudio.project import Project
from gradestudio.project.storage.schema import FORMAT_VERSION
from gradestudio.services.rounds.merging import merge_stations
from tests.frozen.descriptions import describe_models, describe_project, list_component_kinds, list_record_types

ARCHIVE_DIRECTORY = Path(__file__).parent
WILD_ROW = 3
"""The row of new.csv that has a mass of 900."""


@pytest.fixture(params=sorted(ARCHIVE_DIRECTORY.glob("*.zip")), ids=lambda path: path.stem)
def directory(request, tmp_path):
    zipfile.ZipFile(request.param).extractall(tmp_path)
    return tmp_path


def read_expected(directory):
    return json.loads((directory / "expected.json").read_text("utf-8"))


def assert_preserved(actual, expected, path=""):
    """Assert that `actual` contains all of `expected`; a later version may only add keys."""
    if isinstance(expected, dict):
        for name, value in expected.items():
            assert_preserved(actual[name], value, f"{path}/{name}")
    elif isinstance(expected, list):
        for index, pair in enumerate(zip(actual, expected, strict=True)):
            assert_preserved(*pair, f"{path}/{index}")
    else:
        assert actual == (pytest.approx(expected, abs=1e-6) if type(expected) is float else expected), path


@pytest.mark.parametrize("name", ["apples.gstudio", "a.gstation"])
def test_project_and_station_contents_are_preserved(directory, name):
    assert_preserved(describe_project(directory / name), read_expected(directory)[name])


def test_the_station_still_merges(directory):
    with Project.open_file(directory / "apples.gstudio") as project:
        assert merge_stations(project, [directory / "a.gstation"]).vote_count == 5


def test_models_predict_unchanged(directory):
    actual, expected = describe_models(directory), read_expected(directory)["models"]
    for name, columns in expected.items():
        if "best_guess" not in columns and columns["grade"][WILD_ROW]:  # Format 1 had no domain check.
            assert actual[name]["best_guess"][WILD_ROW] == columns["grade"][WILD_ROW], name
            columns["grade"][WILD_ROW] = columns["confidence"][WILD_ROW] = None
    assert_preserved(actual, expected)


def test_every_kind_of_record_and_of_model_part_is_frozen():
    assert (ARCHIVE_DIRECTORY / f"format-{FORMAT_VERSION}.zip").exists()
    kinds, descriptions = set(), ""
    for archive in map(zipfile.ZipFile, ARCHIVE_DIRECTORY.glob("*.zip")):
        expected = json.loads(archive.read("expected.json"))
        for name in "apples.gstudio", "a.gstation":
            kinds |= {kind for kind, records in expected[name]["records"].items() if records}
        for name in archive.namelist():
            if name.endswith(".gmodel"):
                descriptions += zipfile.ZipFile(archive.open(name)).read("description.json").decode()
    assert {kind.kind for kind in list_record_types()} == kinds
    assert [kind for kind in list_component_kinds() if f'"kind":"{kind}"' not in descriptions] == []
