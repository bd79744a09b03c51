"""Attribution of a model's output to picture regions, by class activation mapping (Zhou et al. 2016).

The second half of an embedding is the mean of the patch tokens, so a region's effect is the change of the output when
that mean moves towards the region's own tokens. This works for any model. The class token is held fixed.
"""

from collections.abc import Callable

import numpy as np
from scipy.ndimage import gaussian_filter

from gradestudio.core.arrays import Array, Bools, Floats
from gradestudio.methods.embedding.layout import GRID_SIDE, TOKEN_WIDTH

_REGION_SIGMA_PATCHES = 0.8
_STEP_FRACTION = 0.1
"""Large enough to cross the splits of trees, and small enough to stay among the training embeddings."""


def compute_region_effects(tokens: Array, compute_output: Callable[[Floats], Floats], is_object: Bools) -> Floats:
    """Return each patch's effect on the output, with shape (`GRID_SIDE`, `GRID_SIDE`).

    `tokens` holds the class token and the patch tokens. `compute_output` maps rows of embeddings to one value each.
    The patches of the grid `is_object` are compared with their own mean, and the others get 0. Otherwise the contrast
    between object and backdrop would dominate.
    """
    patches = tokens[1:].astype(np.float64)
    mean = patches.mean(axis=0)
    grid = patches.reshape(GRID_SIDE, GRID_SIDE, TOKEN_WIDTH)
    deviations = (grid - grid[is_object].mean(axis=0)) * is_object[..., None]
    deviations = gaussian_filter(deviations, _REGION_SIGMA_PATCHES, axes=(0, 1)).reshape(patches.shape)
    embeddings = np.tile(np.concatenate([tokens[0], mean]), (1 + len(patches), 1))
    embeddings[1:, TOKEN_WIDTH:] += _STEP_FRACTION * deviations
    outputs = compute_output(embeddings)
    return np.where(is_object, (outputs[1:] - outputs[0]).reshape(GRID_SIDE, GRID_SIDE), 0)
