"""Splitting of a cluster of touching objects along cuts between the concave corners of its outline."""

from typing import NamedTuple

import cv2
import numpy as np

from gradestudio.core.arrays import Array, Floats
from gradestudio.methods.pictures.masks import fill_holes, pad_array

_MIN_CORNER_ANGLE = np.radians(25)
_MIN_ALIGNMENT = 0.45
_MIN_PART_FRACTION = 0.2
"""Of the typical area: no cut may leave a smaller part."""
_MAX_TESTED_CUTS = 12


class Region(NamedTuple):
    """A connected mask (uint8, with one pixel of padding) and the position of its first pixel in the picture."""

    mask: Array
    left: int
    top: int
    area: int


class ObjectSize(NamedTuple):
    """The typical single object of a tray."""

    area: float
    radius: float
    """The radius of its largest inscribed circle."""
    has_waist: bool = False
    """Whether it has a neck of its own, like a peanut, so that a neck alone is no evidence of two objects."""
    solidity: float = 0.0


class _Corners(NamedTuple):
    points: Floats
    directions: Floats
    """Unit vectors that bisect each corner, towards the inside of the mask."""
    angles: Floats


def list_regions(mask: Array, min_area: float, left: int = 0, top: int = 0) -> list[Region]:
    """Return the components of `mask`, whose first pixel is at (`left`, `top`), of at least `min_area` pixels."""
    _, labels, statistics, _ = cv2.connectedComponentsWithStats(mask)
    return [
        Region(pad_array((labels[y : y + h, x : x + w] == label).view(np.uint8), 1), left + x - 1, top + y - 1, area)
        for label, (x, y, w, h, area) in enumerate(statistics.tolist())
        if label and area >= min_area
    ]


def split_cluster(cluster: Region, size: ObjectSize) -> list[Region]:
    """Return the objects in `cluster`, with their holes filled."""
    objects, pending_regions = [], [cluster]
    while pending_regions:
        region = pending_regions.pop()
        filled_mask = fill_holes(region.mask.view(bool)).view(np.uint8)
        filled_region = region._replace(mask=filled_mask, area=int(np.count_nonzero(filled_mask)))
        # A hole is a gap only between three or more objects. Otherwise it is a highlight or a pale spot.
        parts = _cut_region(region if region.area > 2 * size.area else filled_region, size)
        if parts := parts or _cut_at_convexity_defect(filled_region, size):
            pending_regions += parts
        else:
            objects.append(filled_region if filled_region.area < 2 * region.area else region)
    return objects


def _cut_region(region: Region, size: ObjectSize) -> list[Region]:
    """Return the parts after the best cut (one part if it only opens a hole); none if `region` is one object."""
    if region.area < (1.5 if size.has_waist else 0.6) * size.area:
        return []
    corners = _find_concave_corners(region.mask, size)
    if not len(corners.points):
        return []
    hole_count = _count_holes(region.mask)
    for start, end in _list_cuts(corners, region, size):
        mask = _draw_cut(region, start, end)
        parts = list_regions(mask, _MIN_PART_FRACTION * size.area, region.left, region.top)
        if len(parts) == 1 and _count_holes(mask) < hole_count:
            return parts
        if len(parts) > 1 and not (size.has_waist and any(0.7 * size.area > part.area for part in parts)):
            return parts
    return []


def _cut_at_convexity_defect(region: Region, size: ObjectSize) -> list[Region]:
    """Return the most convex parts of a large, non-convex `region` whose contact has only one clear corner."""
    if not 1.3 * size.area < region.area < 6 * size.area or size.has_waist:
        return []
    if (solidity := compute_solidity(region)) > size.solidity - 0.06:
        return []
    outline = trace_outline(region, cv2.CHAIN_APPROX_NONE) - (region.left, region.top)
    hull = cv2.convexHull(outline.astype(np.int32))
    start = max(outline[::2].tolist(), key=lambda point: cv2.pointPolygonTest(hull, point, measureDist=True))
    best_parts, best_solidity = [], (solidity + size.solidity) / 2
    for angle in np.linspace(0, 2 * np.pi, 24, endpoint=False):
        direction = np.array([np.cos(angle), np.sin(angle)])
        length = _measure_chord(region.mask, start := np.asarray(start), direction)
        parts = list_regions(_draw_cut(region, start, start + length * direction), 0.35 * size.area, *region[1:3])
        if (
            len(parts) > 1
            and (mean_solidity := np.average([*map(compute_solidity, parts)], weights=[part.area for part in parts]))
            > best_solidity
        ):
            best_parts, best_solidity = parts, mean_solidity
    return best_parts


def trace_outline(region: Region, method: int = cv2.CHAIN_APPROX_SIMPLE) -> Array:
    """Return the (x, y) vertices of the outer contour of `region` in the picture."""
    contours, _ = cv2.findContours(region.mask, cv2.RETR_EXTERNAL, method, offset=(region.left, region.top))
    return np.asarray(contours[0][:, 0])


def compute_solidity(region: Region) -> float:
    """Return the share of its convex hull that `region` covers."""
    hull = cv2.convexHull(trace_outline(region))
    # By Pick's theorem, a polygon through pixel centres omits about half a pixel along its perimeter.
    return region.area / (cv2.contourArea(hull) + 0.45 * cv2.arcLength(hull, closed=True) + 1)


def _draw_cut(region: Region, start: Floats, end: Floats) -> Array:
    """Return the mask of `region` without a line from slightly before `start` to slightly after `end`."""
    extension = 2.5 * (end - start) / np.linalg.norm(end - start)
    first_point, last_point = np.rint([start - extension, end + extension]).astype(int).tolist()
    return cv2.line(region.mask.copy(), first_point, last_point, 0, 1, cv2.LINE_4)


def _count_holes(mask: Array) -> int:
    return cv2.connectedComponents(1 - mask, connectivity=4)[0] - 2


def _find_concave_corners(mask: Array, size: ObjectSize) -> _Corners:
    step = max(3, round(0.45 * size.radius))
    points, directions, angles = [np.empty((0, 2))], [np.empty((0, 2))], [np.empty(0)]
    # Outer and inner contours both have the mask on the same side, so the sign of the turn identifies concavity.
    for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
        if len(contour) < 8:
            continue
        raw_points, contour_step = contour[:, 0].astype(np.float64), max(2, min(step, len(contour) // 6))
        outline = (np.roll(raw_points, 1, axis=0) + 2 * raw_points + np.roll(raw_points, -1, axis=0)) @ [0.25, 0.25j]
        incoming, outgoing = outline - np.roll(outline, contour_step), np.roll(outline, -contour_step) - outline
        turns = np.angle(outgoing * incoming.conj())
        neighbourhoods = np.arange(len(turns))[:, None] + np.arange(-contour_step, contour_step + 1)
        is_peak = turns.take(neighbourhoods, mode="wrap").argmax(axis=1) == contour_step
        indices = np.flatnonzero(is_peak & (turns > _MIN_CORNER_ANGLE + 0.6 / step))
        bisectors = np.angle(incoming[indices]) + turns[indices] / 2 - np.pi / 2
        points.append(raw_points[indices])
        directions.append(np.stack([np.cos(bisectors), np.sin(bisectors)], axis=1))
        angles.append(turns[indices])
    return _Corners(np.concatenate(points), np.concatenate(directions), np.concatenate(angles))


def _list_cuts(corners: _Corners, region: Region, size: ObjectSize) -> list[tuple[Floats, Floats]]:
    """Return candidate cuts, best first: between facing corners, then from a sharp corner of a large region."""
    points, directions, angles = corners
    offsets = points[None] - points[:, None]
    lengths = np.linalg.norm(offsets, axis=2)
    alignments = np.einsum("ijk,ik->ij", offsets, directions) / np.maximum(lengths, 1)
    pair_angles = angles[:, None] + angles
    # A region of about one object's area needs the stronger evidence of a narrow neck.
    is_small = region.area < 1.45 * size.area
    is_valid = np.triu(np.minimum(alignments, alignments.T) > _MIN_ALIGNMENT, 1)
    is_valid &= lengths < (1.5 * size.radius if is_small else max(3 * size.radius, 0.8 * size.area / size.radius))
    is_valid &= pair_angles > np.radians(120 if is_small else 70)
    costs = (lengths + 0.5 * size.radius) * (2.4 - alignments - alignments.T) / pair_angles
    pairs = np.argwhere(is_valid)[np.argsort(costs[is_valid], kind="stable")[:_MAX_TESTED_CUTS]]
    cuts = [
        (points[i], points[j])
        for i, j in pairs
        if _measure_chord(region.mask, points[i], offsets[i, j]) > lengths[i, j] - 3
    ]
    if region.area > 1.6 * size.area:
        for index in np.argsort(-angles)[:3]:
            length = _measure_chord(region.mask, points[index], directions[index])
            if angles[index] > np.radians(75) and 0 < length < 2 * size.radius:
                cuts.append((points[index], points[index] + length * directions[index]))
    return cuts


def _measure_chord(mask: Array, start: Floats, direction: Floats) -> float:
    """Return the distance from the boundary point `start` at which a ray along `direction` leaves `mask`."""
    distances = np.arange(3, sum(mask.shape) + 3)
    x, y = np.rint(start + distances[:, None] * direction / np.linalg.norm(direction)).astype(int).T
    return float(distances[np.argmin(mask[y.clip(0, mask.shape[0] - 1), x.clip(0, mask.shape[1] - 1)])])
