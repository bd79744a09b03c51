import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from gradestudio.methods.apple_simulation import simulate_apples
from gradestudio.services.examples.apple_pictures import PICTURE_SIDE, PIXELS_PER_MM, draw_apple

APPLES = simulate_apples(2000, seed=0)


def render_pixels(apples, index):
    picture = Image.open(io.BytesIO(draw_apple(apples, index)))
    assert (picture.format, picture.size) == ("JPEG", (PICTURE_SIDE, PICTURE_SIDE))
    return np.asarray(picture).astype(int)


def compute_skin_mask(picture):
    """Return a mask of the coloured pixels; the background, shadow and label are grey."""
    return np.ptp(picture, axis=2) > 25


def render_apple(**values):
    apples = replace(APPLES, features=APPLES.features[:1].copy())
    for name, value in ({"blemish_area": 0, "diameter": 73} | values).items():
        apples.get_feature(name)[0] = value
    return render_pixels(apples, 0)


def test_pictures_are_deterministic_and_distinct():
    assert draw_apple(APPLES, 0) == draw_apple(APPLES, 0) != draw_apple(APPLES, 1)


def test_width_follows_diameter():
    small, large = (compute_skin_mask(render_apple(diameter=mm)).any(axis=0).sum() for mm in (60, 90))
    assert large / small == pytest.approx(1.5, abs=0.05)


@pytest.mark.parametrize("red_percentage", [15, 50, 85])
def test_colour_follows_red_share(red_percentage):
    picture = render_apple(red_share=red_percentage)
    red, green, _ = picture[compute_skin_mask(picture)].T
    assert 100 * np.mean(red > 1.5 * green) == pytest.approx(red_percentage, abs=6)


def test_blemishes_follow_their_area():
    brown_counts = []
    for area in (0, 150, 600):
        picture = render_apple(red_share=100, blemish_area=area)[140:275, 85:235]  # interior only
        red, green, _ = picture[compute_skin_mask(picture)].T
        brown_counts.append(np.sum((red < 2.2 * green) & (red < 135)))
    square_mm = (np.array(brown_counts[1:]) - brown_counts[0]) / PIXELS_PER_MM**2
    assert square_mm == pytest.approx([150, 600], rel=0.3)  # the highlight covers some


def test_shape_follows_asymmetry():
    symmetric_mask, asymmetric_mask = (compute_skin_mask(render_apple(asymmetry=percent)) for percent in (1, 20))
    assert np.sum(asymmetric_mask != asymmetric_mask[:, ::-1]) > 3 * np.sum(symmetric_mask != symmetric_mask[:, ::-1])


def test_extreme_apples_fit_the_frame_without_covering_the_label():
    for index in [*APPLES.features.argmin(axis=0), *APPLES.features.argmax(axis=0)]:
        picture = render_pixels(APPLES, index)
        skin_mask = compute_skin_mask(picture)
        assert not skin_mask[[0, -1]].any() and not skin_mask[:, [0, -1]].any()
        assert picture[:24, :80].min() < 130 and not skin_mask[:24, :80].any()
