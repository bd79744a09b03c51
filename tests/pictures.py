"""Generators of valid and corrupt picture files for tests."""

import io
import struct
import zlib

from PIL import Image, ImageDraw


def draw_ellipse(colour, axes=(40, 40), size=(160, 120), background="white"):
    picture = Image.new("RGB", size, background)
    (x, y), (a, b) = (size[0] / 2, size[1] / 2), axes
    ImageDraw.Draw(picture).ellipse((x - a, y - b, x + a - 1, y + b - 1), colour)
    return picture


def encode_image(picture, image_format="PNG"):
    stream = io.BytesIO()
    picture.save(stream, image_format)
    return stream.getvalue()


def write_files(directory, files):
    """Write `files` (content by name) to `directory`. Content is bytes, or an ellipse's colour."""
    for name, content in files.items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            path.write_bytes(content)
        else:
            draw_ellipse(content).save(path)
    return directory


def make_oversized_png(side=10_100):
    """Return a PNG whose header declares a width and height of `side` pixels."""
    data = bytearray(encode_image(draw_ellipse("red")))
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


def make_truncated_jpeg():
    data = encode_image(draw_ellipse("red"), "JPEG")
    return data[: len(data) * 3 // 4]
