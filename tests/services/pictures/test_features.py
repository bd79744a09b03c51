import math

import numpy as np
import pytest
from PIL import Image, ImageDraw

from gradestudio.methods.pictures.mask_settings import MaskSettings
from gradestudio.services.pictures.features import PICTURE_FEATURE_UNITS, measure_picture
from tests.pictures import draw_ellipse, encode_image
from tests.reference_picture_features import use_reference_features


def measure_features(picture, **mask):
    names = (name.removeprefix("picture_") for name in PICTURE_FEATURE_UNITS)
    return dict(zip(names, measure_picture(encode_image(picture), MaskSettings(**mask)), strict=True))


@pytest.mark.parametrize("background", ["white", "black", "navy"])
@pytest.mark.parametrize(("a", "b"), [(150, 150), (180, 60), (30, 20)])
def test_red_ellipse_has_expected_colour_size_and_shape(background, a, b):
    features = measure_features(draw_ellipse("red", (a, b), (640, 480), background))
    assert not np.isnan(list(features.values())).any()
    colour = [features[name] for name in ("lightness", "redness", "yellowness", "red")]
    assert colour == pytest.approx([53.24, 80.09, 67.20, 100], abs=0.3)  # sRGB red in CIELAB
    assert features["area"] == pytest.approx(math.pi * a * b, rel=0.05)
    assert (features["length"], features["width"]) == pytest.approx((2 * a, 2 * b), rel=0.04)
    perimeter = math.pi * (3 * (a + b) - math.sqrt((3 * a + b) * (a + 3 * b)))
    assert features["roundness"] == pytest.approx(4 * math.pi**2 * a * b / perimeter**2, abs=0.06)


@pytest.mark.parametrize("seed", range(8))
def test_features_equal_the_scikit_image_reference(seed):
    rng = np.random.default_rng(seed)
    size = tuple(rng.integers(20, 400, 2).tolist())
    picture = Image.new("RGB", size, tuple(rng.integers(0, 256, 3).tolist()))
    for _ in range(4):
        vertices = (rng.uniform(0.1, 0.9, (5, 2)) * size).ravel().tolist()
        ImageDraw.Draw(picture).polygon(vertices, tuple(rng.integers(0, 256, 3).tolist()))
    noisy_pixels = np.asarray(picture) + rng.normal(0, [0, 3, 10, 90][seed % 4], (*size[::-1], 3))
    data = encode_image(Image.fromarray(noisy_pixels.clip(0, 255).astype(np.uint8)))
    with use_reference_features():
        expected = measure_picture(data)
    np.testing.assert_allclose(measure_picture(data), expected, rtol=1e-9, atol=1e-9)


def test_mask_settings_exclude_a_shadow_a_rim_or_nothing():
    picture = Image.new("RGB", (300, 300), "white")
    draw = ImageDraw.Draw(picture)
    draw.ellipse((120, 100, 260, 240), (130, 130, 130))
    draw.ellipse((60, 60, 199, 199), (150, 60, 50))
    draw.ellipse((75, 75, 184, 184), (70, 130, 60))
    disc_area = math.pi * 70**2
    assert measure_features(picture)["area"] > 1.4 * disc_area
    assert measure_features(picture, excludes_shadows=True)["area"] == pytest.approx(disc_area, rel=0.03)
    assert measure_features(picture, sensitivity=-10)["area"] < 1.1 * disc_area
    assert measure_features(picture, excludes_shadows=True, trim_percent=20)["green"] == pytest.approx(100)
    assert math.isnan(measure_features(picture, uses_whole_picture=True)["area"])


def test_picture_without_background_has_only_colour_and_texture():
    noise = np.random.default_rng(0).integers(0, 256, (200, 200, 3), np.uint8)
    noisy, uniform = measure_features(Image.fromarray(noise)), measure_features(Image.new("RGB", (99, 99), "green"))
    assert np.isnan([noisy["area"], uniform["area"], uniform["roundness"]]).all()
    assert (uniform["green"], uniform["contrast"], uniform["homogeneity"]) == (100, 0, 1)
    assert noisy["contrast"] > 5 and noisy["edges"] > 50


def test_sizes_are_independent_of_stored_resolution():
    small, large = (draw_ellipse("red", (n // 4, n // 8), (n, n // 2)) for n in (2048, 3072))
    assert measure_features(large)["area"] == pytest.approx(measure_features(small)["area"], rel=0.01)


@pytest.mark.parametrize("size", [(1, 1), (2, 3), (1, 900), (900, 2), (7, 7)])
def test_degenerate_picture_sizes_are_measured(size):
    for seed in range(3):
        pixels = 255 * (np.random.default_rng(seed).random((*size, 3)) > 0.1).astype(np.uint8)
        features = measure_features(Image.fromarray(pixels))
        assert 0 <= features["lightness"] <= 100 and not np.isinf(list(features.values())).any()
