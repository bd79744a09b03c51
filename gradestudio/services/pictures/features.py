"""Extraction of picture features, shared by stored samples and by prediction on new files."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from copy import replace
from functools import partial
from itertools import batched
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PIL import Image

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.pictures.mask_settings import DEFAULT_MASK, MaskSettings
from gradestudio.project import Change, Column, Project, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.pictures import PictureSettings, get_picture_settings, has_picture
from gradestudio.services.pictures.codec import DEFAULT_MAX_SIDE, decode_picture, read_longest_side
from gradestudio.services.pictures.embedding import PictureSource
from gradestudio.services.samples.summaries import get_picture_hash

if TYPE_CHECKING:
    from gradestudio.methods.picture_features import Background, ObjectDetection

_FEATURE_PREFIX = "picture_"
PICTURE_FEATURE_UNITS = {
    _FEATURE_PREFIX + name: unit
    for names, unit in (
        ("lightness redness yellowness chroma", ""),
        ("lightness_spread redness_spread yellowness_spread", ""),
        ("red orange yellow green blue purple dark_spots off_colour", "%"),
        ("area", "px²"),
        ("length width", "px"),
        ("elongation roundness solidity contrast homogeneity entropy roughness", ""),
        ("edges graininess", "%"),
    )
    for name in names.split()
}
"""Units by feature name. The names are not translated, because models match features by name."""

_DECODED_SIDE = 1024
_DETECTION_SIDE = 128
_MEASUREMENT_SIDE = 256
_BATCH_SIZE = 8
_BATCHES_PER_CORE = 8


class LocatedObject(NamedTuple):
    """A picture in which the largest object has been located."""

    rgb: Array
    """The picture, reduced to at most `_DECODED_SIDE`."""
    original_side: int
    """The longer side before any downscaling."""
    mask: MaskSettings
    thumbnail: Array
    detection: ObjectDetection


class _ObjectCrop(NamedTuple):
    rgb: Array
    background: Background | None
    pixel_size: float
    box: tuple[float, float, float, float]
    """The crop's left, top, right and bottom, as fractions of the picture size."""


def locate_object(picture: PictureSource, mask: MaskSettings = DEFAULT_MASK) -> LocatedObject:
    """Find the objects in `picture`."""
    from gradestudio.methods.picture_features import detect_objects
    from gradestudio.methods.pictures.resampling import crop_and_resize

    if isinstance(picture, bytes):
        rgb, original_side = np.asarray(decode_picture(picture, _DECODED_SIDE)), read_longest_side(picture)
    elif (original_side := max((rgb := np.asarray(picture)).shape[:2])) > _DECODED_SIDE:
        (image := Image.fromarray(rgb)).thumbnail((_DECODED_SIDE, _DECODED_SIDE))
        rgb = np.asarray(image)
    thumbnail = crop_and_resize(rgb, (0, 0, rgb.shape[1], rgb.shape[0]), _DETECTION_SIDE)
    return LocatedObject(rgb, original_side, mask, thumbnail, detect_objects(thumbnail, mask))


def measure_picture(picture: PictureSource, mask: MaskSettings = DEFAULT_MASK) -> Floats:
    """Return the features of `picture`, as `measure_located_object` does."""
    return measure_located_object(locate_object(picture, mask))


def measure_located_object(located: LocatedObject, executor: Executor | None = None) -> Floats:
    """Return the features, ordered as `PICTURE_FEATURE_UNITS`; NaN if one cannot be measured.

    An `executor` lowers the latency, and changes no value.
    """
    from gradestudio.methods.picture_features import measure_object

    crop = _crop_object(located)
    features = measure_object(crop.rgb, crop.background, crop.pixel_size, located.mask, executor)
    values = (features.get(name.removeprefix(_FEATURE_PREFIX), np.nan) for name in PICTURE_FEATURE_UNITS)
    return np.array([float(f"{value:.5g}") for value in values])


def count_objects(picture: PictureSource, mask: MaskSettings = DEFAULT_MASK) -> int:
    """Return the number of separate objects in `picture`. Only the largest would be measured."""
    return count_located_objects(locate_object(picture, mask))


def count_located_objects(located: LocatedObject) -> int:
    """Return the object count. If it is 0, count again at twice the size: the thumbnail blurs small, faint objects."""
    from gradestudio.methods.picture_features import detect_objects
    from gradestudio.methods.pictures.resampling import crop_and_resize

    if located.detection.object_count:
        return located.detection.object_count
    height, width = located.rgb.shape[:2]
    rgb = crop_and_resize(located.rgb, (0, 0, width, height), 2 * _DETECTION_SIDE)
    return detect_objects(rgb, located.mask).object_count


def compute_measured_region(data: bytes, mask: MaskSettings, size: tuple[int, int]) -> Bools:
    """Return the pixels of the encoded picture `data` that give colour and texture, at `size` (width, height)."""
    from gradestudio.methods.picture_features import segment_object
    from gradestudio.methods.pictures.colour import convert_to_lab

    crop = _crop_object(locate_object(data, mask))
    interior = segment_object(convert_to_lab(crop.rgb), crop.background, crop.pixel_size, mask)[1]
    left, top, right, bottom = np.rint(np.multiply(crop.box, size * 2)).astype(int).tolist()
    region = Image.new("1", size)
    region.paste(Image.fromarray(interior).resize((max(1, right - left), max(1, bottom - top))), (left, top))
    return np.asarray(region)


def _crop_object(located: LocatedObject) -> _ObjectCrop:
    from gradestudio.methods.pictures.resampling import crop_and_resize

    (height, width), background = located.rgb.shape[:2], located.detection.background
    box = background.object_box if background else (0, 0, 1, 1)
    left, top, right, bottom = np.multiply(box, (width, height) * 2)
    # Scale the object to a fixed size, so that texture is independent of the camera resolution.
    rgb = crop_and_resize(located.rgb, (left, top, right, bottom), _MEASUREMENT_SIDE)
    # Express sizes in pixels at `DEFAULT_MAX_SIDE`, regardless of the stored resolution.
    zoom = min(located.original_side, DEFAULT_MAX_SIDE) / max(width, height)
    return _ObjectCrop(rgb, background, zoom * max(right - left, bottom - top) / _MEASUREMENT_SIDE, box)


def map_in_parallel[T, R](
    task: Callable[[T], R],
    count: int,
    get_item: Callable[[int], T],
    context: TaskContext,
    batch_size: int = _BATCH_SIZE,
) -> Iterator[tuple[int, R]]:
    """Yield `(index, task(get_item(index)))` for each index below `count`, in any order.

    Items are loaded in groups, which bounds the memory use.
    """
    group_size = batch_size * _BATCHES_PER_CORE * context.max_threads
    for group_start in range(0, count, group_size):
        indices = range(group_start, min(group_start + group_size, count))
        batches = list(batched(indices, batch_size, strict=False))
        tasks = [partial(_run_batch, task, [get_item(item_index) for item_index in batch]) for batch in batches]
        for index, results in context.create_subtask(group_start / count, indices.stop / count).run_tasks(tasks):
            yield from zip(batches[index], results, strict=True)


def _run_batch[T, R](task: Callable[[T], R], items: Sequence[T], context: TaskContext) -> list[R]:
    results = []
    for index, item in enumerate(items):
        context.report_progress(index / len(items))
        results.append(task(item))
    return results


def get_picture_feature_columns(snapshot: Snapshot) -> dict[str, Column]:
    """Return the project's picture feature columns, by name."""
    return {column.name: column for column in snapshot.list_records(Column) if column.name in PICTURE_FEATURE_UNITS}


def find_unmeasured_rows(snapshot: Snapshot) -> Ints:
    """Return the rows that have a picture but no picture features.

    If a feature column is missing, return all rows that have a picture.
    """
    columns, mask = get_picture_feature_columns(snapshot), has_picture(snapshot)
    if len(columns) == len(PICTURE_FEATURE_UNITS):
        for column in columns.values():
            mask &= np.isnan(snapshot.encode_column(column)[0])
    return np.flatnonzero(mask)


class PictureMeasurements(NamedTuple):
    keys: Ints
    picture_hashes: list[str]
    values: Floats
    mask: MaskSettings
    is_new_mask: bool = False


def measure_stored_pictures(
    project: Project, context: TaskContext = DEFAULT_CONTEXT, *, new_mask: MaskSettings | None = None
) -> PictureMeasurements:
    """Measure the pictures that lack features, or all with `new_mask`. This is read-only, so voting can continue."""
    snapshot = project.snapshot
    if not has_picture(snapshot).any():
        raise DataError(tr("The project has no pictures to measure."))
    rows = np.flatnonzero(has_picture(snapshot)) if new_mask else find_unmeasured_rows(snapshot)
    mask = new_mask or get_picture_settings(snapshot).processing.mask
    picture_hashes = [get_picture_hash(snapshot, row) for row in rows.tolist()]
    values = np.empty((len(rows), len(PICTURE_FEATURE_UNITS)))
    context.report_progress(0, tr("Measuring the pictures"))
    measure = partial(measure_picture, mask=mask)
    for index, features in map_in_parallel(measure, len(rows), lambda i: project.read_blob(picture_hashes[i]), context):
        values[index] = features
    return PictureMeasurements(snapshot.keys[rows], picture_hashes, values, mask, new_mask is not None)


def store_features(project: Project, measurements: PictureMeasurements) -> int:
    """Write `measurements` to blank cells, or to all if the mask is new. Return the number of samples updated.

    Samples that were deleted or whose picture has changed since the measurement are skipped.
    """
    is_new_mask = measurements.is_new_mask
    with project.begin_change(tr("Adjust the mask") if is_new_mask else tr("Measure the pictures")) as change:
        snapshot = change.before
        settings, columns = get_picture_settings(snapshot), get_picture_feature_columns(snapshot)
        rows = find_keys(snapshot.keys, measurements.keys)
        pairs = zip(rows, measurements.picture_hashes, strict=True)
        is_unchanged = np.array([row >= 0 and get_picture_hash(snapshot, row) == digest for row, digest in pairs], bool)
        rows, values = rows[is_unchanged], measurements.values[is_unchanged]
        if is_new_mask:
            put_picture_settings(
                change, replace(settings, processing=replace(settings.processing, mask=measurements.mask))
            )
            # A picture that was added in the meantime must not keep the values of the old mask.
            all_values, is_measurable = np.full((snapshot.sample_count, values.shape[1]), np.nan), has_picture(snapshot)
            all_values[rows] = values
            write_features(change, snapshot.keys[is_measurable], all_values[is_measurable], add_columns=not columns)
            return len(rows)
        if measurements.mask != settings.processing.mask:
            raise DataError(tr("The mask was changed in the meantime. Measure the pictures again."))
        for name, column in columns.items():
            feature_index, old_values = list(PICTURE_FEATURE_UNITS).index(name), snapshot.encode_column(column)[0][rows]
            values[:, feature_index] = np.where(np.isnan(old_values), values[:, feature_index], old_values)
        write_features(change, snapshot.keys[rows], values, add_columns=True)
    return len(rows)


def put_picture_settings(change: Change, settings: PictureSettings) -> None:
    change.put_record(replace(settings, key=settings.key or change.allocate_key()))


def write_features(change: Change, keys: Ints, values: Floats, add_columns: bool) -> None:
    columns = get_picture_feature_columns(change.before)
    for (name, unit), column_values in zip(PICTURE_FEATURE_UNITS.items(), values.T.copy(), strict=True):
        if (column := columns.get(name)) and column.is_text:
            raise DataError(tr("The name “{name}” is already in use.", name=name))
        if column and len(keys):
            change.write_column(column, keys, column_values)
        elif add_columns and len(keys):
            change.add_column(name, "feature", keys, column_values, unit=unit)
