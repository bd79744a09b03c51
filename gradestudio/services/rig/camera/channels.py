"""The channels that a camera adds to those of a sorter."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.methods.embedding.layout import EMBEDDING_SIZE
from gradestudio.rig.device import Channel
from gradestudio.rig.sorter.events import ObjectMeasured
from gradestudio.services.models.card import ModelCard
from gradestudio.services.pictures.embedding import EMBEDDING_NAME
from gradestudio.services.pictures.features import PICTURE_FEATURE_UNITS
from gradestudio.services.pictures.prediction import locate_embedding
from gradestudio.services.rig.spectra import LOG_DTYPE

EMBEDDING_CHANNEL = Channel(EMBEDDING_NAME)
"""Its value is the embedding's mean. The log keeps the whole embedding beside it."""


class CameraReading(NamedTuple):
    values: Floats
    """One value for each of `list_camera_channels`; NaN if there is a `problem`."""
    embedding: Floats | None = None
    problem: str = ""


type CameraReader = Callable[[Sequence[list[str]]], list[CameraReading]]
"""Returns one reading per object, given each object's raw fields."""


def list_camera_channels(card: ModelCard) -> tuple[Channel, ...]:
    """Return all measurements if the model uses one, and then `EMBEDDING_CHANNEL` if it uses the embedding."""
    is_measured = any(feature.name in PICTURE_FEATURE_UNITS for feature in card.features)
    channels = tuple(map(Channel._make, PICTURE_FEATURE_UNITS.items())) if is_measured else ()
    return (*channels, EMBEDDING_CHANNEL) if locate_embedding(card) else channels


def list_camera_features(card: ModelCard) -> set[int]:
    """Return the indices of the model's features that a camera can supply."""
    measured = (index for index, feature in enumerate(card.features) if feature.name in PICTURE_FEATURE_UNITS)
    return {*measured, *locate_embedding(card)}


def locate_camera_embedding(card: ModelCard, channels: Sequence[Channel]) -> dict[int, int]:
    """Return `locate_embedding` if a camera supplies the embedding among `channels`, and else nothing."""
    return locate_embedding(card) if EMBEDDING_CHANNEL in channels else {}


def decode_embeddings(events: Sequence[ObjectMeasured]) -> Floats:
    """Return the logged embedding of each of `events`; NaN where there is none."""
    embeddings = np.full((len(events), EMBEDDING_SIZE), np.nan)
    for row, event in zip(embeddings, events, strict=True):
        if event.embedding:
            row[:] = np.frombuffer(event.embedding, LOG_DTYPE)
    return embeddings
