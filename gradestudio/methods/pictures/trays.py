"""Segmentation of a photo of a tray into its objects."""

from typing import NamedTuple

import cv2
import numpy as np

from gradestudio.core.arrays import Array
from gradestudio.methods.pictures.clusters import (
    ObjectSize,
    Region,
    compute_solidity,
    list_regions,
    split_cluster,
    trace_outline,
)
from gradestudio.methods.pictures.masks import fill_holes
from gradestudio.methods.pictures.tray_background import extract_foreground, fit_background

_DUST_FRACTION = 0.12
"""Of the typical object's area: anything smaller is dust."""
_MIN_SOLIDITY = 0.35
"""A less solid region is the rim of a tray or a fibre."""
_MIN_FLAT_FIELD_LEVEL = 60
_MIN_OBJECT_AREA = 100
_MIN_DISTINCT_CONTRAST = 25
"""The distance from the background in RGB levels."""


class TrayObject(NamedTuple):
    outline: Array
    """The (x, y) vertices of its outline in the photo."""
    rgb: Array
    """The object alone on the background colour, corrected for uneven light."""


class TraySegmentation(NamedTuple):
    objects: list[TrayObject]
    """The whole objects, in reading order."""
    cut_outlines: list[Array]
    """The outlines of the objects that the edge of the photo cuts."""


def segment_tray(rgb: Array) -> TraySegmentation:
    """Find the objects in the 8-bit RGB photo `rgb`, and separate those that touch."""
    min_area = max(30, (max(rgb.shape) / 250) ** 2)
    background = fit_background(rgb, starts_from_border=True)
    foreground = extract_foreground(rgb, background, min_area)
    clusters = list_regions(foreground.view(np.uint8), min_area)
    if any(cluster.area > foreground.size / 4 for cluster in clusters):
        # The border may show the table, and the large cluster may be the tray itself.
        inner_background = fit_background(rgb, starts_from_border=False)
        inner_foreground = extract_foreground(rgb, inner_background, min_area)
        inner_clusters = list_regions(inner_foreground.view(np.uint8), min_area)
        object_count = sum(_is_distinct_object(cluster, rgb, inner_background) for cluster in inner_clusters)
        if object_count >= max(8, 0.4 * len(inner_clusters)):
            background, foreground, clusters = inner_background, inner_foreground, inner_clusters
        elif _is_large_object_with_dust(clusters):
            clusters = [max(clusters, key=lambda cluster: cluster.area)]
    if not clusters:
        return TraySegmentation([], [])
    size = _estimate_object_size([cluster for cluster in clusters if not _touches_edge(cluster, rgb)] or clusters)
    # The opening removes fibres, and dust that adheres to an object.
    kernel = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * min(round(0.2 * size.radius), 7) + 1,) * 2)
    opened_mask: Array = cv2.morphologyEx(fill_holes(foreground).view(np.uint8), cv2.MORPH_OPEN, kernel)
    opened_mask &= _fill_small_holes(foreground.view(np.uint8), size)
    regions = [
        region
        for cluster in list_regions(opened_mask, max(min_area, _DUST_FRACTION * size.area))
        for region in split_cluster(cluster, size)
        if compute_solidity(region) > _MIN_SOLIDITY
    ]
    whole_regions = _sort_in_reading_order([region for region in regions if not _touches_edge(region, rgb)], size)
    colour = np.median(background[::16, ::16], axis=(0, 1))
    return TraySegmentation(
        [
            TrayObject(trace_outline(region), _cut_out_object(region, rgb, background, colour))
            for region in whole_regions
        ],
        [trace_outline(region) for region in regions if _touches_edge(region, rgb)],
    )


def _is_distinct_object(cluster: Region, rgb: Array, background: Array) -> bool:
    """Return whether `cluster` is an object on a tray. The blemishes on one large fruit are small, ragged or faint."""
    if cluster.area < _MIN_OBJECT_AREA or compute_solidity(cluster) <= 0.9:
        return False
    rows, columns = np.nonzero(cluster.mask)
    pixels = rows + cluster.top, columns + cluster.left
    return bool(np.median(np.linalg.norm(rgb[pixels] - background[pixels], axis=1)) > _MIN_DISTINCT_CONTRAST)


def _is_large_object_with_dust(clusters: list[Region]) -> bool:
    """Return whether all but the largest of `clusters` are too small to give the size of an object."""
    *areas, largest_area = sorted(cluster.area for cluster in clusters)
    return bool(areas and np.median(areas) < _MIN_OBJECT_AREA and sum(areas) < 0.05 * largest_area)


def _estimate_object_size(clusters: list[Region]) -> ObjectSize:
    masks = [fill_holes(cluster.mask.view(bool)).view(np.uint8) for cluster in clusters]
    radii = np.array([cv2.distanceTransform(mask, cv2.DIST_L2, 5).max() for mask in masks])
    areas = np.array([np.count_nonzero(mask) for mask in masks])
    # Weighting by radius discounts dust. The cap keeps a rim or a label card from outweighing the objects.
    weights = np.minimum(radii, np.sort(radii)[-3] if len(radii) >= 10 else np.inf) ** 2
    radius = float(np.quantile(radii, 0.5, weights=weights, method="inverted_cdf"))
    indices = np.flatnonzero((radii > 0.55 * radius) & (radii < 2 * radius))
    size = ObjectSize(float(np.quantile(areas[indices], 0.35)), radius)
    half_size = size._replace(area=size.area / 2)
    parts = [split_cluster(clusters[index], half_size) for index in indices[:: max(1, len(indices) // 60)]]
    part_counts = np.array([len(cluster_parts) for cluster_parts in parts])
    if len(parts) >= 10 and np.mean(part_counts == 2) > 0.7:
        return size._replace(has_waist=True)
    # Where most objects touch, only their parts show the size of a single one.
    objects = [part for cluster_parts in parts for part in cluster_parts]
    solidity = float(np.median([*map(compute_solidity, objects)]))
    return size._replace(area=float(np.median([part.area for part in objects])), solidity=solidity)


def _fill_small_holes(mask: Array, size: ObjectSize) -> Array:
    """Fill the holes that noise leaves in an object of low contrast, which would be taken for gaps."""
    _, labels, statistics, _ = cv2.connectedComponentsWithStats(1 - mask, connectivity=4)
    filled_mask: Array = mask | (statistics[:, cv2.CC_STAT_AREA] < 0.01 * size.area)[np.asarray(labels, np.intp)]
    return filled_mask


def _touches_edge(region: Region, rgb: Array) -> bool:
    height, width = region.mask.shape
    return bool(
        min(region.left, region.top) < 0 or region.top + height > len(rgb) or region.left + width > rgb.shape[1]
    )


def _sort_in_reading_order(regions: list[Region], size: ObjectSize) -> list[Region]:
    rows: list[list[Region]] = []
    row_end = -np.inf
    for region in sorted(regions, key=lambda region: region.top + len(region.mask) / 2):
        if (centre := region.top + len(region.mask) / 2) > row_end:
            rows.append([])
            row_end = centre + 1.2 * np.sqrt(size.area)
        rows[-1].append(region)
    return [region for row in rows for region in sorted(row, key=lambda region: region.left)]


def _cut_out_object(region: Region, rgb: Array, background: Array, colour: Array) -> Array:
    """Return a square picture of the whole object `region` on the uniform `colour`."""
    mask = region.mask[1:-1, 1:-1]
    window = np.s_[region.top + 1 : region.top + 1 + len(mask), region.left + 1 : region.left + 1 + mask.shape[1]]
    # A dark background says too little about the light.
    gain = colour.mean() / background[window].mean() if colour.mean() > _MIN_FLAT_FIELD_LEVEL else 1
    margin = round(0.15 * max(mask.shape)) + 2
    side = max(mask.shape) + 2 * margin
    picture = np.full((side, side, 3), np.rint(colour), np.uint8)
    top, left = (side - len(mask)) // 2, (side - mask.shape[1]) // 2
    pixels = np.rint(rgb[window] * np.clip(gain, 0.5, 2)).clip(0, 255).astype(np.uint8)
    np.copyto(picture[top : top + len(mask), left : left + mask.shape[1]], pixels, where=mask.view(bool)[..., None])
    return picture
