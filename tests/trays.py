"""A generator of simulated photos of trays, with the true position of each object."""

import itertools
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

ASPECT_RATIOS = {"round": 1.08, "oval": 1.5, "kidney": 1.9, "elongated": 3.2}
PALETTES = {
    "beans on white": ((235, 233, 228), [(120, 45, 40), (190, 150, 100), (35, 30, 32)]),
    "kernels on black": ((22, 22, 25), [(225, 185, 70), (170, 120, 60), (235, 230, 215)]),
    "coffee on blue": ((50, 90, 170), [(130, 140, 95), (90, 60, 35), (200, 190, 150)]),
    "seeds on grey": ((190, 190, 190), [(110, 108, 105), (60, 58, 55), (200, 170, 110)]),
}


class SimulatedTray(NamedTuple):
    rgb: np.ndarray
    centres: np.ndarray
    """Of the whole objects."""
    colour_indices: np.ndarray


def _draw_outline(rng, shape, radius):
    angles = np.linspace(0, 2 * np.pi, 60, endpoint=False)
    stretch = np.sqrt(ASPECT_RATIOS[shape] * rng.uniform(0.9, 1.1))
    x, y = stretch * np.cos(angles), np.sin(angles) / stretch
    if shape == "kidney":
        y += 0.25 * np.cos(angles) ** 2 - 0.25 * np.exp(-((x / 0.45) ** 2)) * np.sin(angles).clip(0)
    ripple = 1 + 0.03 * np.cos(3 * angles + rng.uniform(0, 7))
    points = (x + 1j * y) * ripple * radius * np.exp(1j * rng.uniform(0, 7))
    return np.stack([points.real, points.imag], axis=1)


def _rasterize_outline(outline, shape):
    """Return the window around `outline` in a picture of `shape`, and its anti-aliased coverage there."""
    (left, top), (right, bottom) = (outline.min(0) - 5).astype(int).clip(0), (outline.max(0) + 6).astype(int)
    coverage = np.zeros((min(bottom, shape[0]) - top, min(right, shape[1]) - left), np.uint8)
    cv2.fillPoly(coverage, [np.rint(16 * (outline - (left, top))).astype(np.int32)], 255, cv2.LINE_AA, 4)
    return np.s_[top : top + len(coverage), left : left + coverage.shape[1]], coverage


def _generate_outlines(rng, shape, radius, size, count, touching_fraction, cut_count, size_spread):
    occupied, outlines = np.zeros(size[::-1], np.uint8), []
    margin, touching_count = 3 * radius, round(count * touching_fraction * 0.6)

    def count_overlap(outline, gap):
        window, coverage = _rasterize_outline(outline, occupied.shape)
        return np.count_nonzero(cv2.dilate(coverage, np.ones((gap, gap))) & occupied[window] > 127)

    while (index := len(outlines)) < count + cut_count:
        outline = _draw_outline(rng, shape, radius * np.exp(np.clip(rng.normal(0, size_spread), -0.4, 0.4)))
        if count - touching_count <= index < count:
            # Move away from a neighbour until the two overlap only slightly.
            angle, outline = rng.uniform(0, 7), outline + outlines[rng.integers(index)].mean(0)
            for _ in range(int(4 * radius)):
                outline += np.cos(angle), np.sin(angle)
                is_inside = outline.min() > 6 and (outline.max(0) < np.subtract(size, 6)).all()
                if not is_inside or (overlap := count_overlap(outline, 1)) < 0.08 * radius**2:
                    break
            if not is_inside or overlap >= 0.08 * radius**2:
                continue
        else:
            centre = rng.uniform(margin, np.subtract(size, margin))
            if index >= count:
                centre[index % 2] = 0.2 * radius
            if count_overlap(outline := outline + centre, 9):
                continue
        window, coverage = _rasterize_outline(outline, occupied.shape)
        occupied[window] |= coverage
        outlines.append(outline)
    return outlines


def draw_tray(
    seed,
    shape="oval",
    palette="beans on white",
    count=200,
    radius=14,
    touching_fraction=0.1,
    cut_count=4,
    shadow=0.3,
    noise=3.0,
    unevenness=0.25,
    size_spread=0.12,
    spacing=4.4,
    colour_indices=(0, 1, 2),
):
    """Return a tray of `count` whole objects, with `cut_count` more on its edge, dust, shadows and uneven light."""
    rng = np.random.default_rng(seed)
    side = spacing * radius * np.sqrt(count) + 6 * radius
    width, height = size = int(1.15 * side), int(side / 1.15)
    outlines = _generate_outlines(rng, shape, radius, size, count, touching_fraction, cut_count, size_spread)
    background, colours = PALETTES[palette]
    shade = np.zeros((height, width), np.float32)
    for outline in outlines:
        cv2.fillPoly(shade, [np.rint(outline + 0.25 * radius).astype(np.int32)], shadow)
    picture = (1 - cv2.GaussianBlur(shade, (0, 0), 0.15 * radius))[..., None] * np.float32(background)
    for x, y in rng.integers(0, size, (count // 2, 2)).tolist():
        cv2.circle(picture, (x, y), int(rng.integers(1, 2 + radius // 8)), colours[x % 3], -1)
    chosen_indices = rng.choice(colour_indices, len(outlines))
    for outline, colour_index in zip(outlines, chosen_indices, strict=True):
        window, coverage = _rasterize_outline(outline, shade.shape)
        depth = cv2.distanceTransform(coverage, cv2.DIST_L2, 3)
        mottling = cv2.GaussianBlur(rng.normal(0, 0.3, depth.shape), (0, 0), 1.5)
        surface = (0.85 + 0.2 * np.sqrt(depth / depth.max()) + mottling)[..., None] * rng.normal(
            colours[colour_index], 4
        )
        picture[window] += coverage[..., None] / 255 * (surface - picture[window])
    y, x = np.ogrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
    picture *= (1 - unevenness * ((x - rng.uniform(-1, 1)) ** 2 + (y - rng.uniform(-1, 1)) ** 2) / 4)[..., None]
    picture += noise * rng.standard_normal(picture.shape, np.float32)
    centres = np.array([outline.mean(0) for outline in outlines[:count]])
    return SimulatedTray(picture.clip(0, 255).astype(np.uint8), centres, chosen_indices[:count])


def list_tray_conditions():
    """Return the arguments of `draw_tray` for each shape and palette, with varied size, shadows, noise and light."""
    rng = np.random.default_rng(0)
    return [
        {
            "shape": shape,
            "palette": palette,
            "radius": int(rng.choice([10, 14, 20])),
            "shadow": float(rng.choice([0, 0.25, 0.45])),
            "noise": float(rng.choice([1, 4, 8])),
            "unevenness": float(rng.choice([0, 0.2, 0.35])),
            "size_spread": float(rng.choice([0.06, 0.18])),
        }
        for shape, palette in itertools.product(ASPECT_RATIOS, PALETTES)
    ]


def write_tray(path, seed, count=12, **conditions):
    path.parent.mkdir(parents=True, exist_ok=True)
    tray = draw_tray(seed, count=count, cut_count=1, **conditions)
    Image.fromarray(tray.rgb).save(path)
    return tray


def write_graded_trays(directory, count=12):
    """Write three trays of `count` red beans, three of tan ones, and their label table."""
    for index in range(6):
        write_tray(directory / f"t{index}.png", index, count, colour_indices=[index % 2])
    rows = (f"t{index}.png,{['red', 'tan'][index % 2]}\n" for index in range(6))
    (directory / "labels.csv").write_text("photo,grade\n" + "".join(rows))
    return directory
