"""Groups of numeric features that form one measurement: a spectrum or a picture embedding."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints

type BlockKind = Literal["spectrum", "embedding"]


class FeatureBlock(NamedTuple):
    """The features of one block in a feature matrix."""

    kind: BlockKind
    features: Ints
    """Column indices, in the order of `positions`."""
    positions: Floats
    """Ascending: the axis value of each spectral channel, or the index of each embedding dimension."""


def collect_blocks(kinds: Sequence[BlockKind], members: Iterable[tuple[int, int, float]]) -> tuple[FeatureBlock, ...]:
    """Return one block for each of `kinds`, from (index into `kinds`, feature index, position) triples."""
    table = np.array(sorted(members, key=lambda member: member[2]), dtype=np.float64).reshape(-1, 3)
    tables = [table[table[:, 0] == index] for index in range(len(kinds))]
    return tuple(
        FeatureBlock(kind, rows[:, 1].astype(np.int64), rows[:, 2]) for kind, rows in zip(kinds, tables, strict=True)
    )


def restrict_blocks(blocks: Sequence[FeatureBlock], features: Ints | Sequence[int]) -> tuple[FeatureBlock, ...]:
    """Return the non-empty `blocks` of the matrix `x[:, features]`."""
    if not blocks:
        return ()
    block_members = [dict(zip(block.features.tolist(), block.positions.tolist(), strict=True)) for block in blocks]
    members = [
        (block_index, index, positions[feature])
        for block_index, positions in enumerate(block_members)
        for index, feature in enumerate(np.asarray(features).tolist())
        if feature in positions
    ]
    return tuple(block for block in collect_blocks([block.kind for block in blocks], members) if len(block.features))
