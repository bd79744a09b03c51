"""Implements `rig inspect`: grading what is put under a camera, without a sorter."""

import math
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from gradestudio.cli import common
from gradestudio.core.i18n import tr
from gradestudio.project import Project
from gradestudio.services.models.model import load_model
from gradestudio.services.rig.camera.feed import CameraFeed
from gradestudio.services.rig.camera.inspection import inspect_pieces, require_inspection_model
from gradestudio.services.rig.camera.settings import find_camera_settings, resolve_model_settings
from gradestudio.tables.writing import format_csv_row


def run_inspection(options: Namespace) -> None:
    model, settings, object_count = load_model(options.model), None, 0
    require_inspection_model(model.card)
    if options.project:
        with Project.open_file(options.project) as project:
            settings = find_camera_settings(project.snapshot)
    settings = resolve_model_settings(settings, model.card)
    with closing(CameraFeed(options.camera, settings)) as feed, suppress(KeyboardInterrupt):
        feed.check_settings(settings)
        common.print_messages(tr("This camera is simulated.") if feed.simulator else feed.describe_controls())
        _print_row(["id", "grade", "confidence", "reason"])
        for result in inspect_pieces(model, feed, settings):
            if isinstance(result, str):
                common.print_messages(result)
                continue
            table = result.table
            rows = zip(table.grades.tolist(), table.confidence.tolist(), table.reasons.to_pylist(), strict=True)
            for grade, confidence, reason in rows:
                object_count += 1
                name = model.card.grades[grade] if grade >= 0 else None
                _print_row([object_count, name, None if grade < 0 else round(confidence, 4), reason])
            if object_count >= (options.count or math.inf):
                return
        if feed.connection.error and not isinstance(options.camera, Path):  # A video simply ends.
            raise feed.connection.error


def _print_row(cells: Sequence[object]) -> None:
    sys.stdout.buffer.write(format_csv_row(list(cells)))
    sys.stdout.buffer.flush()
