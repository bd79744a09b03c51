"""Conversion of one picture file to the stored pictures of its samples: itself, or each object on it."""

import io
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from PIL import Image

from gradestudio.core.arrays import Array, Floats
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.pictures.mask_settings import MaskSettings
from gradestudio.project.records.pictures import PictureProcessing
from gradestudio.services.pictures.codec import DEFAULT_MAX_SIDE, decode_picture, encode_picture_file
from gradestudio.services.pictures.directory import PictureFile
from gradestudio.services.pictures.features import count_objects, measure_picture

_PROBED_FILE_COUNT = 8
_PROBED_SIDE = 512


class TrayPhoto(NamedTuple):
    rgb: Array
    """The photo, reduced to `DEFAULT_MAX_SIDE`. Outlines are (x, y) vertices in it."""
    outlines: list[Array]
    pictures: list[bytes]
    """The encoded picture of each whole object."""
    cut_outlines: list[Array]
    """Of the objects that the edge cuts, which are left out."""


class LoadedFile(NamedTuple):
    pictures: list[bytes]
    features: list[Floats]
    """One row for each of `pictures`; empty if they were not measured."""
    error: str = ""
    cut_count: int = 0


def read_reduced_photo(file: PictureFile) -> Array:
    return np.asarray(decode_picture(encode_picture_file(file.path, DEFAULT_MAX_SIDE, file.name), DEFAULT_MAX_SIDE))


def read_tray_photo(file: PictureFile) -> TrayPhoto:
    return split_tray_photo(read_reduced_photo(file))


def split_tray_photo(rgb: Array) -> TrayPhoto:
    """Find the objects in the 8-bit RGB photo `rgb`."""
    from gradestudio.methods.pictures.trays import segment_tray

    photo = Image.fromarray(rgb)
    photo.thumbnail((DEFAULT_MAX_SIDE, DEFAULT_MAX_SIDE))
    objects, cut_outlines = segment_tray(rgb := np.asarray(photo))
    return TrayPhoto(rgb, [item.outline for item in objects], [encode_rgb(item.rgb) for item in objects], cut_outlines)


def encode_rgb(rgb: Array) -> bytes:
    """Return the 8-bit RGB picture `rgb` encoded without loss."""
    Image.fromarray(rgb).save(stream := io.BytesIO(), "PNG", compress_level=1)
    return stream.getvalue()


def list_object_ids(photo_id: str, object_count: int) -> list[str]:
    return [f"{photo_id}-{number:03}" for number in range(1, object_count + 1)]


def format_empty_tray_error(name: str) -> str:
    return tr("{file} shows no whole object on a plain background.", file=name)


def has_mostly_trays(files: Sequence[PictureFile], mask: MaskSettings, context: TaskContext) -> bool:
    """Return whether at least half of an evenly spaced sample of `files` show several objects."""
    results = []
    for index in np.unique(np.linspace(0, len(files) - 1, _PROBED_FILE_COUNT).round().astype(int)) if files else ():
        context.raise_if_cancelled()
        with suppress(DataError):  # `load_file` reports an unreadable file.
            results.append(count_objects(encode_picture_file(files[index].path, _PROBED_SIDE), mask) > 1)
    return any(results) and 2 * sum(results) >= len(results)


def load_file(max_side: int, processing: PictureProcessing, should_measure: bool, file: PictureFile) -> LoadedFile:
    """Return the samples of `file` in their stored encoding, with their features if `should_measure`."""
    try:
        if processing.splits_objects:
            tray = read_tray_photo(file)
            pictures, cut_count = tray.pictures, len(tray.cut_outlines)
        else:
            pictures, cut_count = [encode_picture_file(file.path, max_side, file.name)], 0
        features = [measure_picture(data, processing.mask) for data in pictures] if should_measure else []
        return LoadedFile(pictures, features, "" if pictures else format_empty_tray_error(file.name), cut_count)
    except DataError as error:
        return LoadedFile([], [], str(error))
