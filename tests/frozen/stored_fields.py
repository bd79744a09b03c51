"""Freeze every stored field, a lot log, a traffic file and a model of every classifier.

A renamed field that has a default loads that default without an error, so each field is frozen
with a value other than its default. Run `python -m tests.frozen.stored_fields NAME` once for each
new format, and never again for a released one. All data are simulated.
"""

import json
import sys
import tempfile
import zipfile
from itertools import count
from pathlib import Path

import msgspec
import pandas as pd
from msgspec import inspect

from gradestudio.methods.classifiers.registry import CLASSIFIERS
from gradestudio.methods.classifiers.registry.settings import EpsilonOverride
from gradestudio.rig.device import Channel
from gradestudio.rig.protocols.options import ProtocolOptions
from gradestudio.rig.recording import RecordingHeader, ReplayLink, TrafficRecorder, read_recording
from gradestudio.rig.sorter.events import (
    ChannelBaseline,
    LinkStatistics,
    LotEnded,
    LotHeader,
    ObjectMeasured,
    ObjectRouted,
)
from gradestudio.rig.sorter.host import SorterIdentity
from gradestudio.rig.sorter.log import LotLogWriter
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.rig.traffic import TrafficChunk, TrafficTap
from gradestudio.services.examples import projects
from gradestudio.services.models.model import ModelCard
from gradestudio.services.rig.sorting.lots import export_lot, replay_log
from gradestudio.services.selection.search import SearchMetadata
from gradestudio.services.thresholds.results import EpsilonSummary
from gradestudio.services.thresholds.stages import StagesSummary
from gradestudio.services.training.evaluation import EvaluationMetadata
from tests.frozen.descriptions import describe_models, list_record_types
from tests.frozen.freeze import assert_command_succeeds

# The keys are stored in the frozen files, and never follow a rename.
DOCUMENT_TYPES = {
    "model card": ModelCard,
    "epsilon override": EpsilonOverride,
    "run metadata": EvaluationMetadata,
    "search metadata": SearchMetadata,
    "epsilon summary": EpsilonSummary,
    "stages summary": StagesSummary,
    "lot log header": LotHeader,
    "lot totals": LotTotals,
    "traffic header": RecordingHeader,
}


def get_stored_types():
    """Return every type that is stored as a JSON document, by a permanent name."""
    return DOCUMENT_TYPES | {record_type.kind: record_type for record_type in list_record_types()}


def build_value(schema, counter, default=None):
    """Return a value of the type `schema` that differs from `default` at every level."""
    match schema:
        case inspect.StructType() | inspect.DataclassType() | inspect.NamedTupleType():
            return schema.cls(
                **{field.name: build_value(field.type, counter, field.default) for field in schema.fields}
            )
        case inspect.UnionType():
            return build_value(schema.types[0], counter, default)
        case inspect.Metadata():
            return build_value(schema.type, counter, default)
        case inspect.LiteralType():
            return next(value for value in schema.values if value != default)
        case inspect.BoolType():
            return default is not True
        case inspect.IntType(le=int(maximum)):
            return maximum
        case inspect.IntType() | inspect.AnyType():
            return next(counter)
        case inspect.FloatType():
            return next(counter) / 4096
        case inspect.StrType():
            return f"text {next(counter)}"
        case inspect.BytesType():
            return f"bytes {next(counter)}".encode()
        case inspect.TupleType():
            return tuple(build_value(item_type, counter) for item_type in schema.item_types)
        case inspect.VarTupleType() | inspect.ListType():
            return (build_value(schema.item_type, counter),)
        case inspect.DictType():
            return {build_value(schema.key_type, counter): build_value(schema.value_type, counter)}
    raise TypeError(f"no value can be built for schema={schema}")


def write_documents(directory):
    documents = {
        name: build_value(inspect.type_info(stored_type), count(1000))
        for name, stored_type in get_stored_types().items()
    }
    (directory / "documents.json").write_bytes(msgspec.json.encode(documents))


def write_lot_log(path):
    """Write a log with every event type, every reason and every outcome that is counted."""
    channels = (Channel("mass", "g"), Channel("stalk"))
    header = LotHeader(
        name="Simulated lot",
        started=1e9,
        is_test=True,
        sorter=SorterIdentity("Simulated sorter", 3, channels),
        baud=115200,
        channels=channels,
        calibration=2,
        model="lda",
        model_hash="0" * 64,
        seed=7,
        grades=("I", "II"),
        ordered=True,
        gates=(1, 2),
        training=(ChannelBaseline(0, 150.0, 20.0),),
        check_piece=(ChannelBaseline(0, 100.0, 0.5),),
    )
    writer = LotLogWriter(path, header)
    for event in (
        ObjectMeasured(1, 11, 0.5, [151.5, "long"], "", 0, 0.9, 1, 0.25, 0),
        ObjectMeasured(2, 12, 1.0, [120.0, None], "", 1, 0.7, 2, 0.5, 0),
        ObjectRouted(1, 1, "OK"),
        ObjectRouted(2, 0, "TIMEOUT"),
        LinkStatistics(1.0, 400, 1, 2),
        ObjectMeasured(3, 13, 1.5, [900.0, "short"], "withheld", None, None, 0, 0.75, 1),
        ObjectRouted(3, 0, "OK"),
        ObjectMeasured(4, 14, 2.0, [None, None], "missing"),
        ObjectRouted(4, None, "UNKNOWN"),
        ObjectMeasured(5, 15, 2.5, [None, None], "unread"),
        ObjectRouted(5, 0, "SAFE"),
        ObjectMeasured(6, 16, 3.0, [100.25, None], "check"),
        ObjectRouted(6, 0, "OK"),
        ObjectMeasured(7, 17, 3.5, [160.0, "long"], "", 0, 0.8, 1, 1.0, 1),
        ObjectRouted(7, 2, "OK"),
        ObjectMeasured(8, 18, 4.0, [140.0, "long"], "", 1, 0.6),
        LotEnded(4.5, "fault", "unplugged"),
    ):
        writer.write_event(event)
    writer.close()


def write_traffic(path):
    tap = TrafficTap(ReplayLink([]))
    recorder = TrafficRecorder(path, tap, "mt-sics", ProtocolOptions(per_piece=True, station=3))
    tap.listener(TrafficChunk(0.0, True, b"SI\r\n"))
    tap.listener(TrafficChunk(0.0125, False, b"S S     151.25 g\r\n\xb5"))
    recorder.stop_recording()


def write_models(directory):
    path, table = directory / "apples.gstudio", directory / "new.csv"
    projects.create_example_project("apples", path)
    assert_command_succeeds("export", path, table)
    path.unlink()
    frame = pd.read_csv(table).round(3)
    frame.head(60).to_csv(table, index=False)
    assert_command_succeeds("import", table, path, "--grade", "grade")
    for name in CLASSIFIERS.keys() - {"ordinal"}:
        assert_command_succeeds("train", path, directory / f"{name}.gmodel", "--model", name)
    path.unlink()
    order = ",".join(sorted(frame.grade.head(60).dropna().unique()))
    assert_command_succeeds("import", table, path, "--grade", "grade", "--order", order)
    assert_command_succeeds("train", path, directory / "ordinal.gmodel", "--model", "ordinal")
    path.unlink()
    frame.tail(12).drop(columns="grade").to_csv(table, index=False)


def describe_rig_files(directory):
    """Return what the lot log and the traffic file in `directory` hold, as JSON values."""
    with tempfile.TemporaryDirectory() as temporary_directory:
        table = Path(temporary_directory) / "lot.csv"
        export_lot(directory / "lot.glot", table)
        rows = pd.read_csv(table, dtype=str, keep_default_na=False).to_dict("list")
    header, chunks = read_recording(directory / "balance.gtraffic")
    description = {
        "totals": replay_log(directory / "lot.glot"),
        "rows": rows,
        "traffic header": header,
        "traffic": chunks,
    }
    return json.loads(msgspec.json.encode(description))


def write_archive(archive_path):
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        write_documents(directory)
        write_lot_log(directory / "lot.glot")
        write_traffic(directory / "balance.gtraffic")
        write_models(directory)
        expected = {"rig": describe_rig_files(directory), "models": describe_models(directory)}
        (directory / "expected.json").write_text(json.dumps(expected), "utf-8")
        with zipfile.ZipFile(archive_path, "x", zipfile.ZIP_DEFLATED) as archive:
            for path in sorted(directory.iterdir()):
                archive.write(path, path.name)


if __name__ == "__main__":
    write_archive(Path(__file__).with_name("fields") / f"{sys.argv[1]}.zip")
