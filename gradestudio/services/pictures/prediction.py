"""Prediction of grades for new pictures, with a model trained on picture features."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import pyarrow as pa
from PIL import Image

from gradestudio.core.arrays import Floats
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.embedding.layout import EMBEDDING_SIZE
from gradestudio.project import Snapshot
from gradestudio.services.models.model import Model, ModelCard
from gradestudio.services.models.prediction import GradedTable, grade_feature_matrix
from gradestudio.services.pictures.backbone import require_backbone
from gradestudio.services.pictures.codec import DEFAULT_MAX_SIDE, encode_picture_file
from gradestudio.services.pictures.directory import PictureDirectory, PictureFile
from gradestudio.services.pictures.embedding import embed_picture
from gradestudio.services.pictures.features import (
    PICTURE_FEATURE_UNITS,
    LocatedObject,
    count_located_objects,
    locate_object,
    map_in_parallel,
    measure_located_object,
)
from gradestudio.services.training.embeddings import find_embedding_block
from gradestudio.tables.text import format_name_list

_MIN_PICTURE_SIDE = 8
_MAX_BLANK_RANGE = 6
"""In 8-bit levels: the range of each channel of a blank picture's thumbnail."""
_MIN_TRAINING_MEANS = {"picture_area": 0, "picture_length": 0, "picture_width": 0, "picture_lightness_spread": 2}
"""A larger training mean of one of these features shows that the training pictures were not blank."""


def list_non_picture_features(card: ModelCard) -> list[str]:
    """Return the names of the model's features that cannot be extracted from a picture."""
    embedded = locate_embedding(card)
    return [
        feature.name
        for index, feature in enumerate(card.features)
        if index not in embedded and feature.name not in PICTURE_FEATURE_UNITS
    ]


def has_only_picture_features(snapshot: Snapshot) -> bool:
    """Return whether `snapshot` has features, and all of them can be extracted from a picture."""
    block = find_embedding_block(snapshot)
    return bool(snapshot.features) and all(
        column.name in PICTURE_FEATURE_UNITS or (block is not None and column.block == block.key)
        for column in snapshot.features
    )


def locate_embedding(card: ModelCard) -> dict[int, int]:
    """Map the index of each of the model's embedding features to its position in the embedding."""
    return {
        index: int(feature.position)
        for index, feature in enumerate(card.features)
        if feature.block is not None
        and card.blocks[feature.block].kind == "embedding"
        and 0 <= feature.position < EMBEDDING_SIZE
    }


def list_model_backbones(card: ModelCard) -> list[str]:
    """Return the SHA-256 of the backbone of each embedding that the model uses."""
    used_blocks = {feature.block for feature in card.features}
    blocks = (block for index, block in enumerate(card.blocks) if index in used_blocks)
    return [block.backbone for block in blocks if block.kind == "embedding"]


def require_model_backbone(card: ModelCard) -> None:
    """Raise `UserError` if the model uses an embedding that this computer cannot compute. This never downloads."""
    for digest in list_model_backbones(card):
        require_backbone(digest)


def require_picture_model(card: ModelCard) -> None:
    """Raise `UserError` unless this computer can obtain all of the model's features from a picture."""
    if missing_features := list_non_picture_features(card):
        raise DataError(
            tr(
                "The model needs {names}, which pictures do not yield. Give it a table.",
                names=format_name_list(missing_features),
            )
        )
    require_model_backbone(card)


def extract_model_features(
    card: ModelCard, picture: bytes | Image.Image, thread_count: int = 1, located: LocatedObject | None = None
) -> Floats:
    """Return the features of an encoded or RGB `picture` in the model's order, with NaN for non-picture features.

    Only what the model uses is computed. `located` is the result of `locate_object`, if the caller has it. Call
    `require_model_backbone` first.
    """
    row = np.full(len(card.features), np.nan)
    if embedded := locate_embedding(card):
        row[list(embedded)] = embed_picture(picture, thread_count)[list(embedded.values())]
    names = {
        feature.name: index for index, feature in enumerate(card.features) if feature.name in PICTURE_FEATURE_UNITS
    }
    if names:
        values = measure_located_object(located or locate_object(picture, card.picture_processing.mask))
        values_by_name = dict(zip(PICTURE_FEATURE_UNITS, values, strict=True))
        row[list(names.values())] = [values_by_name[name] for name in names]
    return row


def describe_picture_problem(card: ModelCard, located: LocatedObject, name: str, rejects_trays: bool = True) -> str:
    """Return why the model must not grade the picture called `name`, whatever its domain check; else ""."""
    if rejects_trays and not card.picture_processing.has_many_objects and count_located_objects(located) > 1:
        return format_tray_error(name)
    is_too_small = min(located.rgb.shape[:2]) < _MIN_PICTURE_SIDE
    if located.detection.background and not is_too_small:
        return ""
    # A model of plain colour swatches may grade a blank picture.
    if not any((feature.mean or 0) > _MIN_TRAINING_MEANS.get(feature.name, np.inf) for feature in card.features):
        return ""
    if is_too_small:
        return tr("{file} is too small: it needs {side} pixels on each side.", file=name, side=_MIN_PICTURE_SIDE)
    is_blank = np.ptp(located.thumbnail, axis=(0, 1)).max() <= _MAX_BLANK_RANGE
    return tr("{file} is blank: it has one colour and no object.", file=name) if is_blank else ""


def format_tray_error(name: str) -> str:
    return tr("{file} shows several objects, but the model learned from single ones.", file=name)


def has_tray_error(files: Sequence[PictureFile], errors: Sequence[str]) -> bool:
    """Return whether `errors`, from `grade_pictures`, reject one of `files` as a tray."""
    return bool(errors) and not set(errors).isdisjoint(format_tray_error(file.name) for file in files)


def _extract_file_row(card: ModelCard, rejects_trays: bool, file: PictureFile) -> Floats | str:
    """Return the model's features of `file`, or the reason why it is unusable."""
    try:
        data = encode_picture_file(file.path, DEFAULT_MAX_SIDE, file.name)
        located = locate_object(data, card.picture_processing.mask)
        problem = describe_picture_problem(card, located, file.name, rejects_trays)
        return problem or extract_model_features(card, data, located=located)
    except DataError as error:
        return str(error)


def extract_file_features(
    card: ModelCard, files: Sequence[PictureFile], context: TaskContext = DEFAULT_CONTEXT, rejects_trays: bool = True
) -> tuple[Floats, dict[int, str]]:
    """Return the model's feature matrix for `files`, and by index the error of each unusable one."""
    x, errors = np.full((len(files), len(card.features)), np.nan), {}
    context.report_progress(0, tr("Measuring the pictures"))
    extract_row = partial(_extract_file_row, card, rejects_trays)
    for index, result in map_in_parallel(extract_row, len(files), files.__getitem__, context):
        if isinstance(result, str):
            errors[index] = result
        else:
            x[index] = result
    return x, errors


def grade_pictures(
    model: Model, directory: PictureDirectory, context: TaskContext = DEFAULT_CONTEXT, rejects_trays: bool = True
) -> tuple[GradedTable, list[str]]:
    """Return the predictions, and an error message for each ungraded picture: unreadable, blank or a tray."""
    require_picture_model(model.card)
    files = directory.files
    x, errors = extract_file_features(model.card, files, context.create_subtask(0, 0.9), rejects_trays)
    ids = pa.array([file.aliases[0] for file in files], pa.string())
    task = partial(grade_feature_matrix, model, directory.name, ids, x, {})
    graded_table = context.create_subtask(0.9, 1).run_task(task)
    return withhold_rows(graded_table, errors), [errors[index] for index in sorted(errors)]


def withhold_rows(table: GradedTable, reasons_by_row: Mapping[int, str]) -> GradedTable:
    """Return `table` without a grade or a best guess in the rows of `reasons_by_row`, even if it checks no domain."""
    is_withheld = np.isin(np.arange(len(table.grades)), list(reasons_by_row))
    reasons = [reasons_by_row.get(row, reason) for row, reason in enumerate(table.reasons.to_pylist())]
    return replace(
        table,
        grades=np.where(is_withheld, -1, table.grades),
        best_guesses=np.where(is_withheld, -1, table.best_guesses),
        confidence=np.where(is_withheld, np.nan, table.confidence),
        reasons=pa.array(reasons, pa.string()),
        values={name: np.where(is_withheld, np.nan, values) for name, values in table.values.items()},
    )
