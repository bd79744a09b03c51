"""Rendering of simulated apples from their features.

The outline and lighting of a template apple are computed once. Each picture applies that lighting to a generated skin,
and transforms the result to the apple's size and shape.
"""

import io
import math
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from gradestudio.core.arrays import Array
from gradestudio.methods.apple_simulation import FEATURE_UNITS, SimulatedApples

PICTURE_SIDE = 320  # pixels
PIXELS_PER_MM = 2.75
_RADIUS = 120  # radius of the template apple, in pixels
_CENTRE_X, _CENTRE_Y = 160, 190
_BASE_Y = _CENTRE_Y + 0.93 * _RADIUS
_STEM_Y = _CENTRE_Y - 0.66 * _RADIUS
_TABLE_Y = 288  # y coordinate of the surface under the apple
_SKIN_PATTERNS = 8
# Gradient stops from green through yellow to deep red, by depth inside the red region (blush).
_BLUSH_DEPTHS = (-0.9, -0.25, -0.08, 0.04, 0.22, 0.9)
_SKIN_COLOURS = ((150, 192, 58), (200, 210, 80), (232, 190, 84), (226, 104, 58), (208, 46, 42), (158, 18, 34))


class _Lighting(NamedTuple):
    outline: Image.Image
    shade: Array
    """RGB levels, like `gloss`."""
    gloss: Array


def draw_apple(apples: SimulatedApples, index: int) -> bytes:
    """Return a JPEG of apple `index` showing size, colour, shape, blemishes and stem length.

    Firmness is rendered as gloss.
    """
    row = apples.features[index]
    feature_values = dict(zip(FEATURE_UNITS, row.tolist(), strict=True))
    rng = np.random.default_rng(row.view(np.uint64))
    scale = feature_values["diameter"] * PIXELS_PER_MM / (2 * _RADIUS)
    pixels_per_mm = PIXELS_PER_MM / scale

    lighting = _compute_lighting()
    apple = _draw_skin(feature_values["red_share"] / 100, rng)
    _add_blemishes(apple, feature_values["blemish_area"] * pixels_per_mm**2, rng)
    apple = _apply_lighting(apple, lighting, float(np.interp(feature_values["firmness"], (45, 80), (0.25, 1))))
    outline = lighting.outline.copy()
    _add_stem(apple, outline, 0.85 * feature_values["stem_length"] * pixels_per_mm, rng)

    # The affine transform maps picture coordinates to the template. Shear renders asymmetry.
    shear = feature_values["asymmetry"] / 100 * rng.choice((-1.4, 1.4))
    x_scale, y_scale = 1 / scale, rng.uniform(0.98, 1.06) / scale
    left = _CENTRE_X - x_scale * PICTURE_SIDE / 2
    top = _BASE_Y - y_scale * _TABLE_Y - shear * x_scale * PICTURE_SIDE / 2
    apple.putalpha(outline)
    apple = _warp_image(apple, np.array([[x_scale, 0], [shear * x_scale, y_scale]]), np.array([left, top]))

    picture = _draw_background(round(scale * _RADIUS / 8) * 8).copy()
    picture.paste(apple, mask=apple)
    stream = io.BytesIO()
    picture.save(stream, "JPEG", quality=88)
    return stream.getvalue()


def _apply_lighting(skin: Image.Image, lighting: _Lighting, gloss_strength: float) -> Image.Image:
    shaded = cv2.multiply(np.asarray(skin), lighting.shade, scale=1 / 255)
    highlight = cv2.multiply(cv2.bitwise_not(shaded), lighting.gloss, scale=gloss_strength / 255)
    return Image.fromarray(cv2.add(shaded, highlight))


def _warp_image(image: Image.Image, matrix: Array, offset: Array) -> Image.Image:
    """Return `image` sampled bilinearly at `matrix @ (x, y) + offset`. Pillow's transform is several times slower."""
    # OpenCV's integer coordinates are pixel centres, and Pillow's are pixel corners.
    transform = np.column_stack([matrix, offset + (matrix.sum(axis=1) - 1) / 2])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return Image.fromarray(cv2.warpAffine(np.asarray(image), transform, image.size, flags=flags))


def _draw_skin(red_share: float, rng: np.random.Generator) -> Image.Image:
    skin = _compute_blush_ranks(int(rng.integers(_SKIN_PATTERNS))).copy()
    depth = red_share - np.linspace(0, 1, 256)
    channels = [np.interp(depth, _BLUSH_DEPTHS, levels) for levels in np.transpose(_SKIN_COLOURS)]
    skin.putpalette(np.column_stack(channels).astype(np.uint8).tobytes())
    skin = skin.convert("RGB")
    pores = rng.uniform(-_RADIUS, _RADIUS, (160, 2)) + np.array([_CENTRE_X, _CENTRE_Y])
    ImageDraw.Draw(skin).point(pores.ravel().tolist(), (236, 214, 150))
    return skin


def _add_blemishes(skin: Image.Image, area: float, rng: np.random.Generator) -> None:
    """Draw up to three irregular brown spots on `skin`, with a total of `area` pixels."""
    count = int(rng.integers(1, 4))
    bearings = rng.uniform(0, math.tau) + np.arange(count) * math.tau / count
    for area_fraction, bearing in zip(rng.dirichlet([3] * count), bearings, strict=True):
        radius = math.sqrt(area_fraction * area / math.pi)
        if radius < 1:
            continue
        half_size = math.ceil(1.5 * radius)
        y, x = np.ogrid[-half_size : half_size + 1, -half_size : half_size + 1]
        angle = np.arctan2(y, x, dtype=np.float32)  # np.sin is vectorized in single precision
        edge_noise = sum(np.sin(k * angle + rng.uniform(0, math.tau)) / k for k in (2, 3, 5, 8))
        distance = np.hypot(x, y) / (radius * (1 + 0.2 * edge_noise))
        tone = 0.6 + 0.45 * np.minimum(distance, 1) + rng.normal(0, 0.06, distance.shape)
        spot = _to_image(tone[..., None] * np.array([0.48, 0.3, 0.14]))
        offset = rng.uniform(0.35, 0.55) * _RADIUS
        corner = (
            round(_CENTRE_X + offset * math.cos(bearing)) - half_size,
            round(_CENTRE_Y + 14 + 0.85 * offset * math.sin(bearing)) - half_size,
        )
        skin.paste(spot, corner, _to_image(0.5 + (1 - distance) * 3.5))


def _add_stem(apple: Image.Image, outline: Image.Image, length: float, rng: np.random.Generator) -> None:
    supersampling = 3  # draw enlarged and downsample, for antialiasing
    width, height = 64, math.ceil(length) + 4
    t = np.linspace(0, 1, 10)
    centre_x = width / 2 + rng.uniform(-20, 20) * t**2
    half_width = 2.2 + 2 * t**3
    y = height - length * t
    sides = [np.column_stack([centre_x + sign * half_width, y])[::sign] for sign in (1, -1)]
    mask = Image.new("L", (width * supersampling, height * supersampling))
    ImageDraw.Draw(mask).polygon((np.vstack(sides) * supersampling).ravel().tolist(), 255)
    mask = mask.reduce(supersampling)
    corner = (_CENTRE_X - width // 2, round(_STEM_Y) - height + 2)
    apple.paste((122, 88, 48), corner, mask)
    apple.paste((72, 48, 26), corner, ImageChops.multiply(mask, ImageChops.offset(mask, 2, 0)))
    outline.paste(255, corner, mask)


def _make_coordinate_grid() -> tuple[Array, Array]:
    """Return each pixel's x and y offset from the apple's centre, in radii; y points down."""
    y, x = np.mgrid[:PICTURE_SIDE, :PICTURE_SIDE].astype(np.float32)
    return (x - _CENTRE_X) / _RADIUS, (y - _CENTRE_Y) / _RADIUS


def _compute_gaussian(offset: Array, width: float) -> Array:
    return np.asarray(np.exp(-np.minimum((offset / width) ** 2, 50)))


def _to_image(levels: Array) -> Image.Image:
    return Image.fromarray((np.clip(levels, 0, 1) * 255).astype(np.uint8))


@cache
def _compute_lighting() -> _Lighting:
    x, y = _make_coordinate_grid()
    x = x / (1 - 0.13 * y)  # wider at the top than at the bottom
    polar_angle = np.abs(np.arctan2(x, -y))
    base_radius = 0.98 + 0.045 * np.sin(2 * polar_angle) ** 2
    edge_radius = base_radius - 0.11 * _compute_gaussian(polar_angle, 0.3)  # indentation at the stem
    edge_radius = edge_radius - 0.07 * _compute_gaussian(polar_angle - np.pi, 0.24)  # and at the base
    distance = np.hypot(x, y)
    normal_z = np.sqrt(np.maximum(1 - (distance / base_radius) ** 2, 0))
    diffuse_light = np.maximum(-0.4 * x - 0.45 * y + 0.8 * normal_z, 0)
    reflected_light = 0.14 * np.maximum(y, 0) * (1 - normal_z)
    # The stem cavity fades out upwards and is cut off by its front rim.
    rim_offset = y - (_STEM_Y - _CENTRE_Y) / _RADIUS + 0.75 * x**2
    rim_falloff = np.where(rim_offset < 0, _compute_gaussian(rim_offset, 0.15), _compute_gaussian(rim_offset, 0.03))
    stem_cavity = _compute_gaussian(x, 0.27) * rim_falloff
    shade = (0.52 + 0.5 * diffuse_light + reflected_light) * (1 - 0.68 * stem_cavity)
    highlight_distance = np.hypot(x + 0.46 + 0.45 * (y + 0.3), 0.6 * (y + 0.3))
    gloss = 0.5 * _compute_gaussian(highlight_distance, 0.095) + 0.2 * _compute_gaussian(highlight_distance, 0.3)
    outline = _to_image(0.5 + (edge_radius - distance) * _RADIUS / 1.5)
    return _Lighting(outline, np.asarray(_to_image(shade).convert("RGB")), np.asarray(_to_image(gloss).convert("RGB")))


@cache
def _compute_blush_ranks(pattern: int) -> Image.Image:
    """Return each pixel's rank (0 to 255, equal areas) in the order in which the skin reddens."""
    rng = np.random.default_rng(pattern)
    x, y = _make_coordinate_grid()
    # Streaks follow the meridians from the stem to the base.
    meridian = x / np.sqrt(np.maximum(1 - ((y - 0.1) / 0.98) ** 2, 0.03))
    streaks = sum(
        np.interp(meridian, np.linspace(-3, 3, count), rng.normal(0, strength, count))
        for count, strength in ((30, 0.1), (170, 0.08))
    )
    mottle = _to_image(rng.random((48, 80))).resize((PICTURE_SIDE, PICTURE_SIDE), Image.Resampling.BICUBIC)
    sun_distance = np.hypot(x - (-1) ** pattern * rng.uniform(0.2, 0.7), y - rng.normal(0, 0.2))
    stem_proximity = _compute_gaussian(np.hypot(x, 1.5 * (y + 0.72)), 0.3)
    blush_threshold = sun_distance + 0.7 * streaks + 0.6 * stem_proximity + np.asarray(mottle) * (0.14 / 255)
    visible_thresholds = np.sort(blush_threshold[np.asarray(_compute_lighting().outline) > 127])
    return _to_image(np.searchsorted(visible_thresholds[:: len(visible_thresholds) // 255], blush_threshold) / 255)


@cache
def _draw_background(shadow_radius: int) -> Image.Image:
    background = _to_image(np.linspace((0.96, 0.96, 0.95), (0.87, 0.87, 0.86), PICTURE_SIDE)[:, None])
    background = background.resize((PICTURE_SIDE, PICTURE_SIDE))
    shadow = Image.new("L", background.size)
    left, right = PICTURE_SIDE / 2 - 0.65 * shadow_radius, PICTURE_SIDE / 2 + 0.9 * shadow_radius
    ImageDraw.Draw(shadow).ellipse((left, _TABLE_Y - 18, right, _TABLE_Y + 10), 150)
    background.paste((40, 34, 30), mask=shadow.filter(ImageFilter.GaussianBlur(8)))
    # Not translated: Pillow's built-in font has Latin letters only.
    ImageDraw.Draw(background).text((8, 6), "simulated", (96, 96, 96), ImageFont.load_default(14))
    return background
