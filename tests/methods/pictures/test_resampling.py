import numpy as np
import pytest
from PIL import Image

from gradestudio.methods.pictures.resampling import crop_and_resize


@pytest.mark.parametrize("seed", range(20))
def test_values_equal_those_of_pillow(seed):
    rng = np.random.default_rng(seed)
    size = rng.integers(12, 1025, 2)
    rgb = rng.integers(0, 256, (*size[::-1], 3), np.uint8) | np.uint8(255 * (seed == 0))
    random_box = (*(rng.uniform(0, 0.45, 2) * size), *(rng.uniform(0.55, 1, 2) * size))
    for box, side in ((0, 0, *size.tolist()), 128), (random_box, 256):
        actual = crop_and_resize(rgb, box, side)
        assert max(actual.shape[:2]) == side
        np.testing.assert_array_equal(
            actual, Image.fromarray(rgb).resize(actual.shape[1::-1], Image.Resampling.BILINEAR, box)
        )
