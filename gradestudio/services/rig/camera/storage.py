"""Stores captured pictures with their measurements."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
from msgspec.structs import replace

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.methods.pictures.camera_settings import CameraSettings
from gradestudio.project import Change, Column, Snapshot
from gradestudio.project.records.pictures import get_picture_settings, has_picture
from gradestudio.rig.errors import MeasurementNotReadyError, RigError
from gradestudio.services.importing.column_names import make_unique_column_name
from gradestudio.services.pictures import features
from gradestudio.services.pictures.loading import encode_rgb
from gradestudio.services.pictures.stored_embeddings import clear_embeddings
from gradestudio.services.rig.camera.feed import CameraPicture
from gradestudio.services.rig.camera.settings import get_camera_settings, match_settings

_MIN_HANDFUL_COUNT = 3
_SIZE_NOTES = {"length": ("mm", 1), "width": ("mm", 1), "area": ("mm²", 2)}
"""The unit, and the power of the scale, of each size that a calibrated camera also stores as a note."""


def resolve_capture_settings(snapshot: Snapshot) -> CameraSettings:
    """Return the camera's settings for new pictures; raise `RigError` if these would not compare with the project's."""
    processing = get_picture_settings(snapshot).processing
    if processing.splits_objects:
        raise RigError(tr("This project's samples are cut from photos of trays. Import new trays as photos."))
    return match_settings(get_camera_settings(snapshot), processing.camera if _has_any_picture(snapshot) else None)


def check_object_count(snapshot: Snapshot, picture: CameraPicture) -> None:
    """Raise `MeasurementNotReadyError` if `picture` shows several objects, unless the project's samples are handfuls.

    A first picture of `_MIN_HANDFUL_COUNT` or more objects starts such a project.
    """
    processing, is_first = get_picture_settings(snapshot).processing, not _has_any_picture(snapshot)
    if processing.has_many_objects and not is_first:
        return
    object_count = features.count_objects(picture.rgb, processing.mask)
    if object_count > 1 and not (is_first and object_count >= _MIN_HANDFUL_COUNT):
        raise MeasurementNotReadyError(tr("There are several objects under the camera. Leave only one."))


def _has_any_picture(snapshot: Snapshot) -> bool:
    return snapshot.get_or_compute("has pictures", lambda: bool(has_picture(snapshot).any()))


def write_pictures(change: Change, keys: Ints, pictures: Sequence[CameraPicture]) -> None:
    """Store `pictures` without loss, measure them from that encoding, and record their settings for later models."""
    snapshot, contents = change.before, [encode_rgb(picture.rgb) for picture in pictures]
    hashes = pa.array([change.add_blob(content) for content in contents])
    if column := next(iter(snapshot.list_columns("picture")), None):
        change.write_column(column, keys, hashes)
    else:
        names = [column.name for column in snapshot.list_records(Column)]
        change.add_column(make_unique_column_name("picture", names), "picture", keys, hashes)
    clear_embeddings(change, keys)
    stored, (rgb, settings, quality) = get_picture_settings(snapshot), pictures[0]
    values = np.array([features.measure_picture(content, stored.processing.mask) for content in contents])
    features.write_features(change, keys, values, add_columns=not features.get_picture_feature_columns(snapshot))
    _write_sizes(change, keys, values, settings.picture_mm_per_pixel)
    background_level = settings.background_level or round(quality.background_level, 1)
    settings = replace(settings, frame_size=(rgb.shape[1], rgb.shape[0]), background_level=background_level)
    processing = replace(stored.processing, camera=settings)
    if not has_picture(snapshot).any():  # The first picture decides whether a sample is one object or a handful.
        processing = replace(processing, has_many_objects=features.count_objects(contents[0], processing.mask) > 1)
    if processing != stored.processing:
        features.put_picture_settings(change, replace(stored, processing=processing))


def _write_sizes(change: Change, keys: Ints, values: Floats, mm_per_pixel: float) -> None:
    """Store the sizes in millimetres. They are notes, because they repeat the features in pixels."""
    columns = {column.name.casefold(): column for column in change.before.list_records(Column)}
    for name, (unit, power) in _SIZE_NOTES.items():
        pixels = values[:, list(features.PICTURE_FEATURE_UNITS).index(f"picture_{name}")]
        sizes = (pixels * (mm_per_pixel or np.nan) ** power).round(2)
        column = columns.get(f"camera_{name}")
        if column is None and mm_per_pixel:
            change.add_column(f"camera_{name}", "note", keys, sizes, unit=unit)
        elif column and (column.unit, column.is_text) == (unit, False):
            change.write_column(column, keys, sizes)
