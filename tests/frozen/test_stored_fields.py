"""Every field, lot log, traffic file and model that a release stored loads unchanged."""

import json
import zipfile
from pathlib import Path

import msgspec
import pytest

from gradestudio.methods.classifiers.registry import CLASSIFIERS
from gradestudio.project.storage.schema import FORMAT_VERSION
from tests.frozen.descriptions import describe_models
from tests.frozen.stored_fields import describe_rig_files, get_stored_types
from tests.frozen.test_frozen import assert_preserved

ARCHIVE_DIRECTORY = Path(__file__).with_name("fields")


@pytest.fixture(params=sorted(ARCHIVE_DIRECTORY.glob("*.zip")), ids=lambda path: path.stem)
def directory(request, tmp_path):
    with zipfile.ZipFile(request.param) as archive:
        archive.extractall(tmp_path)
    return tmp_path


def read_json(path):
    return json.loads(path.read_bytes())


def test_every_stored_field_survives_decoding(directory):
    stored_types = get_stored_types()
    for name, document in read_json(directory / "documents.json").items():
        decoded = msgspec.json.decode(json.dumps(document), type=stored_types[name])
        assert_preserved(json.loads(msgspec.json.encode(decoded)), document, name)


def test_lot_log_and_traffic_file_replay_unchanged(directory):
    assert_preserved(describe_rig_files(directory), read_json(directory / "expected.json")["rig"])


def test_every_classifier_predicts_unchanged(directory):
    assert_preserved(describe_models(directory), read_json(directory / "expected.json")["models"])


def test_current_format_freezes_every_stored_type_and_classifier():
    with zipfile.ZipFile(ARCHIVE_DIRECTORY / f"format-{FORMAT_VERSION}.zip") as archive:
        assert json.loads(archive.read("documents.json")).keys() == get_stored_types().keys()
        assert json.loads(archive.read("expected.json"))["models"].keys() == set(CLASSIFIERS)
