"""Inspection without a sorter: the grade of whatever is put under the camera."""

import time
from collections.abc import Iterator

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.pictures.camera_settings import CameraSettings
from gradestudio.rig.errors import MeasurementNotReadyError
from gradestudio.services.models.card import ModelCard
from gradestudio.services.models.model import Model
from gradestudio.services.pictures.embedding import LOW_LATENCY_THREAD_COUNT
from gradestudio.services.pictures.prediction import list_non_picture_features, require_model_backbone
from gradestudio.services.pictures.tray_grading import GradedFrame, grade_frame
from gradestudio.services.rig.camera.feed import CameraFeed, CameraPicture
from gradestudio.tables.text import format_name_list

_POLL_INTERVAL_SECONDS = 0.05


def require_inspection_model(card: ModelCard) -> None:
    """Raise `UserError` unless a frame gives all of the model's features on this computer."""
    if names := list_non_picture_features(card):
        message = tr(
            "The model needs {names}, which a camera does not measure. Train one on the picture features alone.",
            names=format_name_list(names),
        )
        raise DataError(message)
    require_model_backbone(card)


def grade_picture(model: Model, picture: CameraPicture) -> GradedFrame:
    return grade_frame(model, picture.rgb, thread_count=LOW_LATENCY_THREAD_COUNT)


def inspect_pieces(model: Model, feed: CameraFeed, settings: CameraSettings) -> Iterator[GradedFrame | str]:
    """Yield the grades of each new piece that comes to rest, and each new reason for waiting, until `feed` closes."""
    previous_reason = ""
    while feed.connection.is_open:
        try:
            picture = feed.read_still_picture(settings, must_be_new=True)
        except MeasurementNotReadyError as error:
            if str(error) != previous_reason and feed.connection.is_open:
                yield (previous_reason := str(error))
            time.sleep(_POLL_INTERVAL_SECONDS)
        else:
            feed.mark_consumed(picture)
            yield grade_picture(model, picture)
