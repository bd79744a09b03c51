"""The report part with pictures: examples of each grade, a run's worst errors, and heat maps."""

import io
from collections.abc import Mapping, Sequence
from itertools import batched
from typing import NamedTuple

import numpy as np
from PIL import Image

from gradestudio.core import numerals
from gradestudio.core.arrays import Bools
from gradestudio.core.errors import DataError, UserError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records import pictures
from gradestudio.project.records.core import find_keys
from gradestudio.services.consensus.labels import get_target_labels
from gradestudio.services.pictures.codec import decode_picture
from gradestudio.services.pictures.heat_map import compute_heat_map, read_feature_row
from gradestudio.services.reports.model import (
    PICTURES_PER_ROW,
    HeadingBlock,
    PictureRow,
    ReportBlock,
    ReportPicture,
    ReportSection,
    TextBlock,
    build_note_blocks,
)
from gradestudio.services.reports.provenance import ReportProvenance
from gradestudio.services.reports.run_source import RunSource
from gradestudio.services.samples.summaries import get_picture_hash
from gradestudio.services.training.embeddings import find_embedding_block
from gradestudio.services.training.evaluation import Evaluation

_PICTURE_SIDE = 320
_MAX_ERRORS = 2 * PICTURES_PER_ROW


class _PictureError(NamedTuple):
    row: int
    caption: tuple[str, ...]


def build_pictures_section(source: RunSource, has_run: bool, context: TaskContext) -> ReportSection:
    """Return examples of each grade and, if `has_run`, the worst errors and heat maps of the run of `source`."""
    provenance, attribute = source.provenance, source.attribute
    snapshot = provenance.snapshot
    has_picture = pictures.has_picture(snapshot)
    example_rows = _select_example_rows(snapshot, attribute, has_picture)
    if not example_rows:
        raise DataError(tr("No graded sample has a picture."))
    blocks: list[ReportBlock] = [HeadingBlock(tr("Examples by grade"))]
    for name, rows in example_rows.items():
        context.raise_if_cancelled()
        blocks.append(PictureRow(name, [_load_picture(provenance, row) for row in rows]))
    blocks += build_note_blocks(tr("Evenly spaced among the samples of each grade whose consensus is most confident."))
    if not has_run:
        blocks += provenance.build_reproduction_blocks([], "--section", "pictures", "--attribute", attribute.name)
        return ReportSection(tr("Picture diagnostics"), attribute.name, "", blocks, stamps=provenance.stamps)
    reported_run = source.load_run(context.create_subtask(0, 0.5))
    errors, error_count, tested_count = _find_worst_errors(snapshot, reported_run.evaluation, has_picture)
    if errors:
        blocks += [HeadingBlock(tr("Worst errors")), TextBlock(reported_run.evaluation.describe_provenance(False))]
        for row_errors in batched(errors, PICTURES_PER_ROW, strict=False):
            blocks.append(PictureRow("", [_load_picture(provenance, row, *caption) for row, caption in row_errors]))
        blocks += build_note_blocks(tr("The largest errors come first, then the most confident ones."))
    if find_embedding_block(snapshot):
        groups = {
            tr("Examples by grade"): [rows[0] for rows in example_rows.values()][:PICTURES_PER_ROW],
            tr("Worst errors"): [error.row for error in errors[:PICTURES_PER_ROW]],
        }
        blocks += [
            HeadingBlock(tr("Heat maps")),
            *_build_heat_map_blocks(source, groups, context.create_subtask(0.5, 1)),
        ]
    facts = reported_run.list_facts()
    blocks += provenance.build_reproduction_blocks(facts, "--section", "pictures", *reported_run.options)
    conclusion = tr(
        "“{model}” misclassifies {count} of {total} pictures.",
        model=reported_run.title,
        count=numerals.format_count(error_count),
        total=numerals.format_count(tested_count),
    )
    stamps = reported_run.list_stamps(provenance)
    return ReportSection(tr("Picture diagnostics"), attribute.name, conclusion, blocks, stamps=stamps)


def _select_example_rows(snapshot: Snapshot, attribute: Attribute, has_picture: Bools) -> dict[str, list[int]]:
    labels, example_rows = get_target_labels(snapshot, attribute), {}
    for grade, name in enumerate(attribute.grade_names):
        if len(rows := np.flatnonzero(has_picture & (labels.grades == grade))):
            count, confidence = min(PICTURES_PER_ROW, len(rows)), np.nan_to_num(labels.confidence[rows])
            rows = rows[confidence >= np.sort(confidence)[-count]]
            example_rows[name] = rows[np.linspace(0, len(rows) - 1, count).round().astype(int)].tolist()
    return example_rows


def _find_worst_errors(
    snapshot: Snapshot, evaluation: Evaluation, has_picture: Bools
) -> tuple[list[_PictureError], int, int]:
    """Return the worst errors of the first repeat, and the numbers of misclassified and of tested pictures."""
    rows, actual, predicted = find_keys(snapshot.keys, evaluation.keys), evaluation.actual, evaluation.predicted[0]
    is_tested = (rows >= 0) & has_picture[rows]
    indices = np.flatnonzero(is_tested & (predicted != actual))
    confidence = evaluation.probabilities[0, np.arange(len(rows)), predicted]
    distances = np.abs(predicted - actual) * evaluation.metadata.ordered
    worst_indices = indices[np.lexsort((-confidence[indices], -distances[indices]))][:_MAX_ERRORS].tolist()
    grades = evaluation.metadata.grades
    errors = [
        _PictureError(
            int(rows[index]),
            (
                tr("True: {grade}", grade=grades[actual[index]]),
                tr("Predicted: {grade}", grade=grades[predicted[index]]),
                tr("Confidence: {share}", share=numerals.format_proportion(float(confidence[index]), 0)),
            ),
        )
        for index in worst_indices
    ]
    return errors, len(indices), int(is_tested.sum())


def _build_heat_map_blocks(
    source: RunSource, rows_by_title: Mapping[str, Sequence[int]], context: TaskContext
) -> list[ReportBlock]:
    """Return a row of heat maps for each entry of `rows_by_title`, or the reason why there are none."""
    project, snapshot = source.provenance.project, source.provenance.snapshot
    if (model := source.load_model(context)) is None:
        return [TextBlock(tr("This run was only tested, so it has no model."))]
    blocks: list[ReportBlock] = []
    for title, rows in rows_by_title.items():
        pictures = []
        for row in rows:
            context.report_progress(len(blocks) / len(rows_by_title), tr("Heat map"))
            content = project.read_blob(get_picture_hash(snapshot, row))
            try:
                heat_map = compute_heat_map(model, content, read_feature_row(model.card, snapshot, row), context)
            except UserError as error:  # The model does not use the embedding, or its backbone is not installed.
                return [TextBlock(str(error))]
            pictures.append(ReportPicture(_encode_jpeg(heat_map.image), (snapshot.ids[row].as_py(), heat_map.caption)))
        blocks += [PictureRow(title, pictures)] if pictures else []
    note = tr("From the final model, which was trained on these samples, so its grade may differ from the one above.")
    return [*blocks, *build_note_blocks(note)]


def _load_picture(provenance: ReportProvenance, row: int, *caption: str) -> ReportPicture:
    snapshot = provenance.snapshot
    image = decode_picture(provenance.project.read_blob(get_picture_hash(snapshot, row)), _PICTURE_SIDE)
    return ReportPicture(_encode_jpeg(image), (snapshot.ids[row].as_py(), *caption))


def _encode_jpeg(image: Image.Image) -> bytes:
    image.thumbnail((_PICTURE_SIDE, _PICTURE_SIDE))
    image.save(buffer := io.BytesIO(), "JPEG", quality=88)
    return buffer.getvalue()
