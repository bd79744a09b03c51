"""Search of a project's graded pictures for those most similar to a given one."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Array
from gradestudio.methods.embedding.similarity import compute_cosines
from gradestudio.project import Attribute, Snapshot
from gradestudio.services.consensus.labels import get_target_labels
from gradestudio.services.pictures.backbone import require_backbone
from gradestudio.services.pictures.embedding import embed_picture
from gradestudio.services.samples.summaries import get_picture_hash
from gradestudio.services.training.embeddings import find_embedding_block, get_embedding_matrix, list_embedding_columns


class SimilarPicture(NamedTuple):
    key: int
    id: str
    grade: int
    """An index into the attribute's grades."""
    similarity: float
    """The cosine between the embeddings."""
    picture_hash: str


def find_similar_to_sample(snapshot: Snapshot, attribute: Attribute, row: int, count: int) -> list[SimilarPicture]:
    """Return up to `count` other graded samples whose pictures resemble that of `row`, the most similar first."""
    if (embeddings := get_embedding_matrix(snapshot)) is None:
        return []
    return _find_similar(snapshot, attribute, embeddings, embeddings[row], count, row)


def find_similar_to_picture(
    snapshot: Snapshot, attribute: Attribute, picture: bytes, count: int
) -> list[SimilarPicture]:
    """Return up to `count` graded samples whose pictures resemble the encoded `picture`, the most similar first."""
    block, embeddings = find_embedding_block(snapshot), get_embedding_matrix(snapshot)
    if block is None or embeddings is None:
        return []
    require_backbone(block.description.backbone)
    positions = [int(column.position) for column in list_embedding_columns(snapshot)]
    query = embed_picture(picture)[positions]
    return _find_similar(snapshot, attribute, embeddings, query, count, None)


def _find_similar(
    snapshot: Snapshot, attribute: Attribute, embeddings: Array, query: Array, count: int, excluded_row: int | None
) -> list[SimilarPicture]:
    grades, cosines = get_target_labels(snapshot, attribute).grades, compute_cosines(embeddings, query)
    rows = np.flatnonzero((grades >= 0) & ~np.isnan(cosines) & (np.arange(len(grades)) != excluded_row))
    return [
        SimilarPicture(
            int(snapshot.keys[row]),
            snapshot.ids[row].as_py(),
            int(grades[row]),
            float(cosines[row]),
            get_picture_hash(snapshot, row),
        )
        for row in rows[np.argsort(-cosines[rows], kind="stable")[:count]].tolist()
    ]
