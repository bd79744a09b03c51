"""Parsers for HTML and PDF reports, and builders of comparisons, calibrations and lots."""

import base64
import shutil
import subprocess
from html.parser import HTMLParser
from xml.etree import ElementTree

import numpy as np
import pytest

from gradestudio.core.tasks import TaskContext
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.project.records.training import ComparisonConfig
from gradestudio.rig.device import Channel
from gradestudio.rig.sorter.events import ChannelBaseline, LotEnded, LotHeader, ObjectMeasured, ObjectRouted
from gradestudio.rig.sorter.host import SorterIdentity
from gradestudio.rig.sorter.log import LotLogWriter
from gradestudio.services.comparison.plan import make_default_config, run_comparison, save_comparison_config
from gradestudio.services.rig.calibration_records import get_active_calibration, save_calibration
from gradestudio.services.rig.calibration_session import CalibrationSession
from gradestudio.services.rig.devices import Device, save_device
from gradestudio.services.rig.sorting import lots
from gradestudio.services.training import runs

PASSING_LOT_COUNTS = [[100, 5, 0], [2, 60, 4], [0, 3, 30]]
CHANNELS = (Channel("mass", "g"), Channel("red"))


class HtmlReport(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.rows, self.charts, self._texts = [], [], {}, []
        self.picture_ids = []
        self.feed(path.read_text("utf-8"))
        self.text = " ".join(self._texts)

    def find_row(self, *cells):
        """Return the first table row that starts with `cells`."""
        return next(row for row in self.rows if tuple(row[: len(cells)]) == cells)

    def contains_table(self, columns):
        """Return whether every row of `columns`, a mapping of titles to cell texts, starts a table row."""
        rows = [[cell or "" for cell in row] for row in zip(*columns.values(), strict=True)]
        return bool(rows) and all(any(found[: len(row)] == row for found in self.rows) for row in rows)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.tags.append((tag, attributes))
        if tag == "tr":
            self.rows.append([])
        elif tag in ("td", "th"):
            self.rows[-1].append("")
        elif tag == "img" and attributes["src"].startswith("data:image/jpeg"):
            self.picture_ids.append(attributes["alt"])
        elif tag == "img":
            svg = ElementTree.fromstring(base64.b64decode(attributes["src"].partition(",")[2]))
            self.charts[attributes["alt"]] = [t.text for t in svg.findall(".//{*}text")]

    def handle_data(self, data):
        if data.strip() and self.lasttag != "style":
            self._texts.append(data)
            if self.lasttag in ("td", "th"):
                self.rows[-1][-1] += data


def read_pdf_pages(path, keeps_layout=True):
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not installed")
    text = subprocess.check_output(["pdftotext", *["-layout"] * keeps_layout, path, "-"]).decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def forbid_training(monkeypatch):
    """Make a report fail if it fits a classifier or ε, or runs a comparison or the two stages."""

    def fail(*arguments, **keywords):
        raise AssertionError("the report started a computation that was not requested")

    for name in (
        "comparison_source.ComparisonRunner.from_config",
        "run_source.train_model",
        "thresholds.build_tuning_state",
        "thresholds.build_stages_report",
    ):
        monkeypatch.setattr(f"gradestudio.services.reports.{name}", fail)


def save_lda_comparison(project, validation_config):
    comparison_config, unsaved_runs = (
        ComparisonConfig(key=0, configs=(make_default_config("lda"),), validation_config=validation_config),
        [],
    )
    save_comparison_config(project, comparison_config)
    snapshot = project.snapshot
    run_comparison(snapshot, comparison_config, snapshot.attributes, TaskContext(on_partial_result=unsaved_runs.append))
    for unsaved_run in unsaved_runs:
        runs.save_run(project, unsaved_run)


def save_test_calibration(project, name="Scale", days=30, is_simulated=False):
    """Save a calibration: the device reads 2 × mass + 10, and the 150 g check is 0.2 g high."""
    existing_devices = [record for record in project.snapshot.list_records(Device) if record.name == name]
    device = existing_devices[0] if existing_devices else save_device(project, Device(key=0, name=name, protocol="csv"))
    previous_calibration = get_active_calibration(project.snapshot, device.key)
    draft = CalibrationSession(device, CHANNELS, previous_calibration, "Operator 7", "W-100, W-150", days, is_simulated)
    draft.add_reference("zero", 0, {"mass": (10.0,)})
    draft.add_reference("span", 100, {"mass": (210.0,)})
    draft.add_reference("check", 150, {"mass": (310.4,)}, tolerance=0.5)
    draft.add_passes({"mass": (308.0, 310.0, 312.0)}, 150)
    draft.set_gate_timing(1, 0.5, 1.0, 40, 100)
    return save_calibration(project, draft.build_calibration())


def record_sorted_lot(project, name, counts, is_test=True, sorter="Line 1", is_finished=True, is_armed=True):
    """Record a lot of `counts[known][decided]` objects. The first bin allows 10% worse grades."""
    grades = project.snapshot.attributes[0].grade_names
    plan = LotHeader(
        name=name,
        started=1.8e9,
        is_test=is_test,
        sorter=SorterIdentity(sorter, len(grades) + 1, CHANNELS),
        baud=115_200,
        channels=CHANNELS,
        model="Linear discriminant",
        model_hash="ab" * 32,
        seed=41,
        grades=grades,
        ordered=True,
        gates=tuple(range(1, len(grades) + 1)),
        limits=(BinLimit(grade=0, share=0.1),),
        training=(ChannelBaseline(0, 100, 10), ChannelBaseline(1, 0.5, 0.1)),
    )
    path, rng = lots.generate_log_path(project, name), np.random.default_rng(0)
    path.parent.mkdir(exist_ok=True)
    lot, log = lots.open_lot(project, name, is_test, path), LotLogWriter(path, plan)
    pieces = [cell for cell, count in np.ndenumerate(counts) for _ in range(count)]
    for number, (known_grade, grade) in enumerate(pieces, 1):
        values, gate = [100.0, rng.normal(0.5, 0.1)], grade + 1 if is_armed else None
        known_grade = known_grade if is_test else None
        log.write_event(ObjectMeasured(number, number, number / 10, values, "", grade, 0.9, gate, 1.0, known_grade))
        log.write_event(ObjectRouted(number, gate or 0, "OK" if is_armed else "TIMEOUT"))
    if is_finished:
        log.write_event(LotEnded(len(pieces) / 10, "finished"))
    log.close()
    lots.close_lot(project, lot, lots.replay_log(path))
    return lot
