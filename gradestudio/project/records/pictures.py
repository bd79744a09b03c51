"""How a project's pictures become features. Its models store the same settings."""

import msgspec
import numpy as np
import pyarrow.compute as pc

from gradestudio.core.arrays import Bools
from gradestudio.methods.pictures.camera_settings import CameraSettings
from gradestudio.methods.pictures.mask_settings import DEFAULT_MASK, MaskSettings
from gradestudio.project.records.core import Record
from gradestudio.project.snapshot import Snapshot


class PictureProcessing(msgspec.Struct, frozen=True, kw_only=True):
    mask: MaskSettings = DEFAULT_MASK
    splits_objects: bool = False
    """Whether a photo shows a tray, each of whose objects is a sample."""
    has_many_objects: bool = False
    """Whether the picture of one sample shows many objects, such as a handful of beans."""
    camera: CameraSettings | None = None
    """The settings of the latest picture that a camera captured."""


class PictureSettings(Record, frozen=True, kw_only=True):
    """A project has at most one."""

    kind = "picture_settings"

    processing: PictureProcessing
    tray_column: int | None = None
    """The key of the group column that names the photo of each object."""


def has_picture(snapshot: Snapshot) -> Bools:
    """Return a mask of the samples that have a picture."""
    mask = np.zeros(snapshot.sample_count, bool)
    for column in snapshot.list_columns("picture"):
        mask |= pc.is_valid(snapshot.cells[column.key]).to_numpy(zero_copy_only=False)
    return mask


def get_picture_settings(snapshot: Snapshot) -> PictureSettings:
    """Return the stored settings, or the defaults with key 0."""
    return next(iter(snapshot.list_records(PictureSettings)), PictureSettings(key=0, processing=PictureProcessing()))
