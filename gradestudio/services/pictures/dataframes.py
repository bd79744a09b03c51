"""Picture features as a data frame, for the Python interface."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from gradestudio.core.arrays import Floats
from gradestudio.core.errors import DataError
from gradestudio.core.tasks import DEFAULT_CONTEXT
from gradestudio.services.models.model import ModelCard
from gradestudio.services.pictures.backbone import require_backbone
from gradestudio.services.pictures.codec import encode_picture_file
from gradestudio.services.pictures.directory import PictureFile, scan_picture_directory
from gradestudio.services.pictures.embedding import EMBEDDING_FEATURE_NAMES, embed_picture
from gradestudio.services.pictures.features import map_in_parallel
from gradestudio.services.pictures.prediction import (
    extract_file_features,
    list_non_picture_features,
    require_model_backbone,
)


def build_embedding_frame(source: Path) -> pd.DataFrame:
    """Return the embedding of each picture in the directory or file `source`, indexed by id."""
    require_backbone()
    files = scan_picture_directory(source).files
    rows = dict(map_in_parallel(_embed_file, len(files), files.__getitem__, DEFAULT_CONTEXT))
    return pd.DataFrame([rows[index] for index in range(len(files))], _build_index(files), EMBEDDING_FEATURE_NAMES)


def build_feature_frame(card: ModelCard, source: Path) -> pd.DataFrame:
    """Return those of the model's features that the pictures in `source` yield, indexed by id."""
    require_model_backbone(card)
    files = scan_picture_directory(source).files
    x, errors = extract_file_features(card, files)
    if errors:
        raise DataError(errors[min(errors)])
    frame = pd.DataFrame(x, _build_index(files), [feature.name for feature in card.features])
    return frame.drop(columns=list_non_picture_features(card))


def _embed_file(file: PictureFile) -> Floats:
    return embed_picture(encode_picture_file(file.path, name=file.name))


def _build_index(files: Sequence[PictureFile]) -> pd.Index[str]:
    return pd.Index([file.aliases[0] for file in files], name="id")
