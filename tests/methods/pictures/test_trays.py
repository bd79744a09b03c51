import cv2
import numpy as np
import pytest

from gradestudio.methods.pictures.trays import segment_tray
from tests.trays import draw_tray, list_tray_conditions


def count_exact_matches(segmentation, tray):
    """Count the found objects that contain exactly one true centre."""
    labels = np.zeros(tray.rgb.shape[:2], np.int32)
    for label, item in enumerate(segmentation.objects, 1):
        cv2.fillPoly(labels, [item.outline], label)
    x, y = np.rint(tray.centres).astype(int).T
    return np.count_nonzero(np.bincount(labels[y, x])[1:] == 1)


@pytest.mark.parametrize("index", [2, 13, *(pytest.param(index, marks=pytest.mark.exhaustive) for index in (4, 8))])
def test_count_of_200_objects_is_within_two_percent(index):
    tray = draw_tray(100 + index, **list_tray_conditions()[index])
    segmentation = segment_tray(tray.rgb)
    assert len(segmentation.objects) == pytest.approx(200, rel=0.02)
    assert count_exact_matches(segmentation, tray) >= 194
    assert len(segmentation.cut_outlines) == 4


@pytest.mark.parametrize("conditions", [{}, {"palette": "kernels on black", "radius": 20}])
def test_tray_on_a_table_is_the_background(conditions):
    tray = draw_tray(0, count=30, cut_count=0, **conditions)
    photo = cv2.copyMakeBorder(tray.rgb, 30, 30, 30, 30, cv2.BORDER_CONSTANT, value=(90, 60, 40))
    assert len(segment_tray(photo).objects) == 30


def test_object_that_fills_the_frame_is_not_split():
    photo = np.full((240, 240, 3), 250, np.uint8)
    cv2.circle(photo, (120, 120), 123, (200, 60, 30), -1)
    mottling = cv2.GaussianBlur(np.random.default_rng(0).normal(0, 90, (240, 240)), (0, 0), 2)
    photo = (photo + (mottling + np.linspace(0, 60, 240))[..., None] * (photo[..., 2:] < 250)).clip(0, 255).astype("u1")
    for x, y in (10, 10), (228, 12), (12, 228):
        cv2.circle(photo, (x, y), 3, (60, 60, 60), -1)
    segmentation = segment_tray(photo)
    assert (len(segmentation.objects), len(segmentation.cut_outlines)) == (0, 1)


def test_objects_with_a_waist_stay_whole():
    photo = np.full((400, 600, 3), 240, np.uint8)
    for x, y in np.mgrid[50:550:90, 50:400:60].reshape(2, -1).T.tolist():
        for offset in 0, 24:
            cv2.circle(photo, (x + offset, y), 15, (170, 130, 70), -1)
    assert len(segment_tray(photo).objects) == 36


def test_cut_out_has_neither_neighbour_nor_uneven_light():
    photo = np.full((200, 400, 3), 220, np.uint8)
    for x, colour in (60, (150, 0, 0)), (108, (0, 0, 150)), (230, (0, 0, 150)), (340, (150, 0, 0)):
        cv2.circle(photo, (x, 100), 25, colour, -1)
    objects = segment_tray((photo * np.linspace(1, 0.6, 400)[:, None]).astype(np.uint8)).objects
    first, last = objects[0].rgb, objects[3].rgb
    assert len(objects) == 4 and np.mean(first[..., 2] > first[..., 0]) < 0.01
    assert first[len(first) // 2, len(first) // 2] == pytest.approx(last[len(last) // 2, len(last) // 2], abs=3)


@pytest.mark.parametrize("shape", [(1, 1), (3, 500), (200, 300)])
@pytest.mark.parametrize("level", [0, 128, 255])
def test_empty_tray_has_no_objects(shape, level):
    photo = np.random.default_rng(0).normal(level, 4, (*shape, 3)).clip(0, 255).astype(np.uint8)
    assert segment_tray(photo) == ([], [])
