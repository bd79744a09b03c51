"""Embedding of pictures with the pretrained backbone."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from gradestudio.core.arrays import Array, Floats
from gradestudio.core.tasks import CPU_COUNT
from gradestudio.methods.embedding.layout import EMBEDDING_SIZE, INPUT_SIDE
from gradestudio.services.pictures.backbone import load_encoder
from gradestudio.services.pictures.codec import decode_picture

type PictureSource = bytes | Image.Image | Array
"""A picture in its stored encoding, as an image, or as a uint8 RGB array of shape (height, width, 3)."""

EMBEDDING_NAME = "picture_embedding"
EMBEDDING_FEATURE_NAMES = tuple(f"{EMBEDDING_NAME}_{index + 1}" for index in range(EMBEDDING_SIZE))
"""The names are not translated, because models match features by name."""
LOW_LATENCY_THREAD_COUNT = min(CPU_COUNT, 4)

_DECODED_SIDE = 1024


def embed_picture(picture: PictureSource, thread_count: int = 1) -> Floats:
    """Return the `EMBEDDING_SIZE` values of `picture`, which do not depend on `thread_count`.

    The first call with each `thread_count` loads the backbone, which takes seconds. It never downloads: it raises
    `UserError` if the backbone or the runtime is missing.
    """
    return load_encoder(thread_count).compute_embedding(resize_to_input(picture))


def embed_pictures(pictures: Sequence[PictureSource], thread_count: int = LOW_LATENCY_THREAD_COUNT) -> Floats:
    """Return one row of `embed_picture` for each of `pictures`."""
    return np.array([embed_picture(picture, thread_count) for picture in pictures]).reshape(-1, EMBEDDING_SIZE)


def resize_to_input(picture: PictureSource) -> Array:
    """Return the whole of `picture`, stretched to the backbone's square input."""
    if isinstance(picture, bytes):
        picture = decode_picture(picture, _DECODED_SIDE)
    image = Image.fromarray(picture) if isinstance(picture, np.ndarray) else picture
    image = image if image.mode == "RGB" else image.convert("RGB")
    if max(image.size) > _DECODED_SIDE:  # as when it is decoded, so that both give one embedding
        (image := image.copy()).thumbnail((_DECODED_SIDE, _DECODED_SIDE))
    return np.asarray(image.resize((INPUT_SIDE, INPUT_SIDE), Image.Resampling.BICUBIC, reducing_gap=3))
