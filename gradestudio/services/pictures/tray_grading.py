"""Prediction of the grade of each object on photos of trays or in a camera frame, and of the lot's shares."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from PIL import Image

from gradestudio.core import numerals
from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.intervals import Estimate, estimate_proportion
from gradestudio.services.formatting import format_estimate
from gradestudio.services.models.model import Model, ModelCard
from gradestudio.services.models.prediction import GradedTable, grade_feature_matrix
from gradestudio.services.pictures.directory import PictureDirectory, PictureFile
from gradestudio.services.pictures.features import locate_object
from gradestudio.services.pictures.importing import format_picture_errors
from gradestudio.services.pictures.loading import (
    format_empty_tray_error,
    list_object_ids,
    read_tray_photo,
    split_tray_photo,
)
from gradestudio.services.pictures.prediction import (
    describe_picture_problem,
    extract_model_features,
    require_picture_model,
    withhold_rows,
)
from gradestudio.services.pictures.text import format_cut_notice


class GradedFrame(NamedTuple):
    rgb: Array
    outlines: Sequence[Array]
    """The (x, y) vertices in `rgb` of each row of `table`; empty if the frame was graded as one sample."""
    cut_outlines: Sequence[Array]
    table: GradedTable


class TrayLayout(NamedTuple):
    file: PictureFile
    rows: range
    """The rows of its objects in `GradedTrays.table`."""
    outlines: Sequence[Array]
    cut_outlines: Sequence[Array]
    size: tuple[int, int]
    """The width and height of the reduced photo that the outlines refer to."""


@dataclass(frozen=True, eq=False)
class GradedTrays:
    table: GradedTable
    trays: Sequence[TrayLayout]
    errors: Sequence[str]
    """A message for each photo that is unreadable or shows no object."""

    @property
    def shares(self) -> list[Estimate]:
        return estimate_lot_shares(self.table, [len(tray.rows) for tray in self.trays])

    def format_summary(self) -> str:
        """Return a sentence with the count and the largest share, and one on the objects left out."""
        shares, names = self.shares, list_share_names(self.table.card)
        index = int(np.argmax([share.value for share in shares]))
        summary = trn(
            "{n} object; the largest share is “{grade}”, with {share}.",
            "{n} objects; the largest share is “{grade}”, with {share}.",
            len(self.table.grades),
            grade=names[index],
            share=format_estimate(shares[index], numerals.format_proportion),
        )
        cut_count = sum(len(tray.cut_outlines) for tray in self.trays)
        return f"{summary} {format_cut_notice(cut_count)}" if cut_count else summary

    def format_shares(self) -> list[str]:
        """Return "grade: share (interval)" for each of `shares`."""
        pairs = zip(list_share_names(self.table.card), self.shares, strict=True)
        return [f"{name}: {format_estimate(share, numerals.format_proportion)}" for name, share in pairs]

    def to_columns(self) -> dict[str, Any]:
        """Return the predictions, with each object's file and its centre as fractions of the width and height."""
        centres = np.array(
            [(line.min(axis=0) + line.max(axis=0) + 1) / 2 / tray.size for tray in self.trays for line in tray.outlines]
        ).round(4)
        files = [tray.file.name for tray in self.trays for _ in tray.rows]
        return self.table.to_columns() | {"file": files, "x": centres[:, 0], "y": centres[:, 1]}


def list_share_names(card: ModelCard) -> list[str]:
    return [*card.grades, tr("No grade")]


def abbreviate_grade_names(names: Sequence[str]) -> list[str]:
    """Return a short distinct label for each grade: its name, its first letters, or else its number."""
    for length in (3,) if max(map(len, names)) <= 3 else (1, 2, 3):
        if len(set(labels := [name[:length] for name in names])) == len(names):
            return labels
    return [str(number) for number in range(1, len(names) + 1)]


def estimate_lot_shares(table: GradedTable, tray_sizes: Sequence[int] = ()) -> list[Estimate]:
    """Return the share of each grade, and last of the withheld objects, among all objects.

    The Wilson intervals use an effective n, which is smaller if the trays differ more than chance explains.
    """
    total, category_count = len(table.grades), len(table.card.grades) + 1
    sizes: Ints = np.array(tray_sizes or [total])
    counts = np.zeros((len(sizes), category_count))
    np.add.at(counts, (np.repeat(np.arange(len(sizes)), sizes), table.grades), 1)
    estimates = []
    for tray_counts in counts.T:
        count, weight = tray_counts.sum(), 1.0
        if len(sizes) > 1 and 0 < count < total:
            share = count / total
            cluster_variance = ((tray_counts - share * sizes) ** 2).sum() * len(sizes) / (len(sizes) - 1)
            weight = 1 / max(1, cluster_variance / (count * (1 - share)))
        estimates.append(estimate_proportion(count, total, tr("There are no objects."), weight))
    return estimates


def grade_frame(model: Model, rgb: Array, splits_objects: bool | None = None, thread_count: int = 1) -> GradedFrame:
    """Grade the 8-bit RGB picture `rgb`: as one sample, or with `splits_objects` each whole object in it.

    By default, split it if the model learned from trays, and otherwise withhold a tray. An empty tray gives a table
    without rows. Call `require_picture_model` first.
    """
    card = model.card
    pictures: Sequence[bytes | Image.Image] = [Image.fromarray(rgb)]
    outlines: Sequence[Array] = ()
    cut_outlines: Sequence[Array] = ()
    if card.picture_processing.splits_objects if splits_objects is None else splits_objects:
        rgb, outlines, pictures, cut_outlines = split_tray_photo(rgb)
    x = np.reshape(
        [extract_model_features(card, picture, thread_count) for picture in pictures], (-1, len(card.features))
    )
    ids = pa.array([str(number) for number in range(1, len(x) + 1)], pa.string())
    table = grade_feature_matrix(model, "", ids, x, {})
    if splits_objects is None and not card.picture_processing.splits_objects:
        located = locate_object(pictures[0], card.picture_processing.mask)
        if problem := describe_picture_problem(card, located, tr("The picture")):
            table = withhold_rows(table, {0: problem})
    return GradedFrame(rgb, outlines, cut_outlines, table)


def _measure_tray(card: ModelCard, file: PictureFile, context: TaskContext) -> tuple[TrayLayout, list[Floats]] | str:
    """Return the layout of `file` and the features of its objects, or the reason why it is unusable."""
    try:
        photo = read_tray_photo(file)
    except DataError as error:
        return str(error)
    rows = []
    for index, picture in enumerate(photo.pictures):
        context.report_progress(index / len(photo.pictures))
        rows.append(extract_model_features(card, picture, context.max_threads))
    height, width = photo.rgb.shape[:2]
    layout = TrayLayout(file, range(len(rows)), photo.outlines, photo.cut_outlines, (width, height))
    return (layout, rows) if rows else format_empty_tray_error(file.name)


def grade_trays(model: Model, directory: PictureDirectory, context: TaskContext = DEFAULT_CONTEXT) -> GradedTrays:
    """Grade each whole object on each photo in `directory`. Raise `DataError` if there is none."""
    require_picture_model(model.card)
    context.report_progress(0, tr("Measuring the pictures"))
    tasks = [partial(_measure_tray, model.card, file) for file in directory.files]
    results = dict(context.create_subtask(0, 0.9).run_tasks(tasks))
    trays, errors, ids = [], [], []
    rows: list[Floats] = []
    for _, result in sorted(results.items()):
        if isinstance(result, str):
            errors.append(result)
            continue
        tray, tray_rows = result
        trays.append(tray._replace(rows=range(len(rows), len(rows) + len(tray_rows))))
        ids += list_object_ids(tray.file.aliases[0], len(tray_rows))
        rows += tray_rows
    if not trays:
        raise DataError(format_picture_errors(errors))
    task = partial(grade_feature_matrix, model, directory.name, pa.array(ids, pa.string()), np.array(rows), {})
    return GradedTrays(context.create_subtask(0.9, 1).run_task(task), trays, errors)
