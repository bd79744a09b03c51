"""Reduction of pictures with more than 8 bits per channel, which Pillow would clip or truncate."""

import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageFile, TiffImagePlugin

from gradestudio.core.arrays import Array

_SENSOR_BIT_DEPTHS = (8, 10, 12, 14, 16, 20, 24, 31)
_MAX_NORMALIZED_VALUE = 2.0  # a float picture scaled to 0..1 may overshoot in its highlights
_SWAPPED_BYTE_ORDERS = {"L": "B", "B": "L", "N": "B" if sys.byteorder == "little" else "L"}


def load_8_bit_image(image: ImageFile.ImageFile, path: Path) -> Image.Image:
    """Decode `image`, which was opened from `path` and is not loaded yet, to 8 bits per channel."""
    is_deep_colour = image.mode in ("RGB", "RGBA") and any(";16" in _get_raw_mode(tile) for tile in image.tile)
    image.load()
    if image.mode == "F" or image.mode.startswith("I"):
        values = np.nan_to_num(np.asarray(image), posinf=0, neginf=0)
    elif is_deep_colour and image.format in ("PNG", "TIFF"):
        values = np.asarray(image)[..., :3].astype(np.uint16) << 8 | _read_low_bytes(path, image.format)[..., :3]
    else:
        return image
    tags = image.tag_v2 if isinstance(image, TiffImagePlugin.TiffImageFile) else {}
    white_level = np.float32(_find_white_level(values))
    levels = np.rint(np.clip(values.astype(np.float32) / white_level, 0, 1) * 255).astype(np.uint8)
    if tags.get(TiffImagePlugin.PHOTOMETRIC_INTERPRETATION) == 0:  # "white is zero"
        levels = 255 - levels
    reduced_image = Image.fromarray(levels)
    if image.mode == "RGBA":
        reduced_image.putalpha(image.getchannel("A"))
    reduced_image.info = {key: value for key, value in image.info.items() if key != "transparency"}
    return reduced_image


def _find_white_level(values: Array) -> float:
    """Return the value that stands for white: the maximum of the smallest sensor bit depth that holds `values`.

    Cameras store 10, 12 or 14 bits in 16 without declaring it.
    """
    maximum = float(values.max())
    if values.dtype.kind == "f" and maximum <= _MAX_NORMALIZED_VALUE:
        return 1.0
    if 2**12 <= maximum < 2**16 and not (values % 257).any():  # 8 bits stretched to 16
        return 2**16 - 1
    return next((float(2**depth - 1) for depth in _SENSOR_BIT_DEPTHS if maximum < 2**depth), maximum)


def _get_raw_mode(tile: ImageFile._Tile) -> str:
    return str(tile.args[0] if isinstance(tile.args, tuple) else tile.args)


def _read_low_bytes(path: Path, image_format: str) -> Array:
    """Return the low bytes of a 16-bit colour picture. Pillow keeps only high bytes, so swap the byte order."""
    with Image.open(path, formats=[image_format]) as image:
        for index, tile in enumerate(image.tile):
            raw_mode = _get_raw_mode(tile)
            raw_mode = raw_mode[:-1] + _SWAPPED_BYTE_ORDERS[raw_mode[-1]]
            arguments = (raw_mode, *tile.args[1:]) if isinstance(tile.args, tuple) else raw_mode
            image.tile[index] = tile._replace(args=arguments)
        return np.asarray(image)
