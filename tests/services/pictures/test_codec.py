import base64
import io
import subprocess
import sys

import numpy as np
import pytest
import tifffile
from PIL import Image, ImageCms

from gradestudio.core.errors import DataError
from gradestudio.services.pictures import codec
from gradestudio.services.pictures.directory import scan_picture_directory
from gradestudio.services.pictures.features import measure_picture
from tests.pictures import draw_ellipse

# 96x64 pixels, the left half (200, 30, 30) and the right half white, to be shown rotated 90 degrees clockwise.
HEIC_FILE = base64.b64decode(
    "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAaFtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAADRpbG9jAAAA"
    "AERAAAIAAQAAAAABxQABAAAAAAAAAL0AAgAAAAACggABAAAAAAAAACQAAAA4aWluZgAAAAAAAgAAABVpbmZlAgAAAAABAABodmMxAAAAABVpbmZl"
    "AgAAAQACAABFeGlmAAAAAA5waXRtAAAAAAABAAAA4GlwcnAAAADAaXBjbwAAAHhodmNDAQNwAAAAkAAAAAAAHvAA/P34+AAADwNgAAEAGEABDAH/"
    "/wNwAAADAJAAAAMAAAMAHroCQGEAAQArQgEBA3AAAAMAkAAAAwAAAwAeoDCBBZbqSSmubgIaDAgAAAMAyAAAAwAIQGIAAQAHRAHBcrAiQAAAABNj"
    "b2xybmNseAABAA0ABoAAAAAUaXNwZQAAAAAAAABgAAAAQAAAABBwaXhpAAAAAAMICAgAAAAJaXJvdAMAAAAYaXBtYQAAAAAAAAABAAEFgQIDBIUA"
    "AAAaaXJlZgAAAAAAAAAOY2RzYwACAAEAAQAAAOltZGF0AAAAuSgBrxOAdp8LkX//8FKj/91rPD8HUXkTGL/g8Y+8c4v+7NpTweNnLG/MEJBND6dh"
    "v8a54mkHFpSPvjVz5m+/+OTwqg25P8mvc1zw9XQNgiDofI12xVADOmGlrzqfBZHp0iNnflt9CzWuRjNo5NKHc6v6alDKcGhbEss0Of8hR3OZyJK/"
    "1aCrY+k4Q223ltb4DHnlhUc5Y5jIhb4EDkkrD9pdWs1YAl3eEv2t4bV+BLhlhPvv+aMRojl4AAAABkV4aWYAAE1NACoAAAAIAAEBEgADAAAAAQAG"
    "AAAAAAAA"
)
GREY_PIXELS = np.asarray(draw_ellipse((180,) * 3, background=(20,) * 3))[..., 0]
COLOUR_PIXELS = np.asarray(draw_ellipse((180, 90, 33), background=(20,) * 3))


def read_stored_pixels(path):
    return np.asarray(Image.open(io.BytesIO(codec.encode_picture_file(path)))).astype(int)


@pytest.mark.parametrize(
    ("white_level", "dtype"),
    [*((2**depth - 1, "u2") for depth in (8, 10, 12, 14, 16)), (4095, ">u2"), (4095, "i4"), (1, "f4"), (255, "f4")],
)
def test_deep_grey_tiff_measures_like_its_8_bit_version(tmp_path, white_level, dtype):
    tifffile.imwrite(tmp_path / "a.tif", (GREY_PIXELS / 255 * white_level).astype(dtype), compression="zlib")
    assert measure_picture(codec.encode_picture_file(tmp_path / "a.tif"))[0] == pytest.approx(73.3, abs=0.5)


@pytest.mark.parametrize("depth", [10, 12, 16])
@pytest.mark.parametrize("options", [{}, {"compression": "zlib"}, {"byteorder": ">"}])
def test_deep_colour_tiff_keeps_its_colours(tmp_path, depth, options):
    tifffile.imwrite(tmp_path / "a.tif", np.rint(COLOUR_PIXELS / 255 * (2**depth - 1)).astype("u2"), **options)
    assert np.array_equal(read_stored_pixels(tmp_path / "a.tif"), COLOUR_PIXELS)


def test_dark_picture_stretched_from_8_bits_stays_dark(tmp_path):
    Image.fromarray((GREY_PIXELS // 4).astype("u2") * 257).save(tmp_path / "a.png")
    assert np.array_equal(read_stored_pixels(tmp_path / "a.png")[..., 0], GREY_PIXELS // 4)


def test_deep_tiff_follows_its_orientation_and_polarity(tmp_path):
    values, orientation_tag = (255 - GREY_PIXELS[:70]).astype("u2") * 257, (274, "H", 1, 3, True)
    tifffile.imwrite(tmp_path / "a.tif", values, photometric="miniswhite", extratags=[orientation_tag])
    assert np.array_equal(read_stored_pixels(tmp_path / "a.tif")[..., 0], GREY_PIXELS[:70][::-1, ::-1])


@pytest.mark.parametrize(
    "profile", [b"not a profile", ImageCms.ImageCmsProfile(ImageCms.createProfile("LAB")).tobytes()]
)
def test_invalid_colour_profile_is_ignored(tmp_path, profile):
    draw_ellipse((180, 90, 33)).save(tmp_path / "a.jpg", icc_profile=profile)
    assert read_stored_pixels(tmp_path / "a.jpg")[60, 80] == pytest.approx([180, 90, 33], abs=3)


@pytest.mark.parametrize(("name", "image_format"), [("a.avif", "AVIF"), ("a.JFIF", "JPEG"), ("a.jpe", "JPEG")])
def test_avif_and_jfif_are_read(tmp_path, name, image_format):
    draw_ellipse((180, 90, 33)).save(tmp_path / name, image_format)
    (file,) = scan_picture_directory(tmp_path).files
    assert read_stored_pixels(file.path)[60, 80] == pytest.approx([180, 90, 33], abs=3)


def test_heic_is_read_upright_and_a_truncated_one_is_named(tmp_path):
    pytest.importorskip("pi_heif")
    (tmp_path / "a.HEIC").write_bytes(HEIC_FILE)
    (file,) = scan_picture_directory(tmp_path).files
    pixels = read_stored_pixels(file.path)
    assert pixels.shape == (96, 64, 3) and pixels[10, 50] == pytest.approx([200, 30, 30], abs=3)
    file.path.write_bytes(HEIC_FILE[:-60])
    with pytest.raises(DataError, match=r"a\.HEIC cannot be read"):
        codec.encode_picture_file(file.path)


def test_heic_without_a_decoder_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(codec, "_register_formats", lambda: ("JPEG",))
    (tmp_path / "a.heic").write_bytes(HEIC_FILE)
    assert scan_picture_directory(tmp_path).files[0].error.startswith("a.heic is a HEIC picture")


def test_import_does_not_change_the_warning_filters():
    script = (
        "import numpy, warnings; filters = warnings.filters[:]; import gradestudio.services.pictures.codec;"
        "assert filters == warnings.filters"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
