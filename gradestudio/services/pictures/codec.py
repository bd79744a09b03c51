"""Encoding and decoding of stored pictures: upright, sRGB, downscaled and without metadata."""

import io
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageCms, ImageFile, ImageOps

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.services.pictures.bit_depth import load_8_bit_image
from gradestudio.services.pictures.suffixes import HEIF_SUFFIXES

DEFAULT_MAX_SIDE = 2048
MAX_PIXELS = 100_000_000

_FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "WEBP", "GIF", "AVIF")
_SAFE_METADATA_KEYS = {"jfif", "jfif_version", "jfif_unit", "jfif_density", "dpi"}
_warning_filter_lock = threading.Lock()


def encode_picture_file(path: Path, longest_side: int = DEFAULT_MAX_SIDE, name: str = "") -> bytes:
    """Return the picture at `path` encoded for storage, without modifying the file.

    The result is PNG for a lossless picture that fits `longest_side`, and JPEG otherwise.
    """
    name = name or path.name
    with _translate_image_errors(name), _open_image(path, name) as image:
        return _encode_image(image, path, longest_side)


def check_picture_header(path: Path, name: str) -> None:
    """Raise `DataError` if the header at `path` is invalid or exceeds `MAX_PIXELS`.

    Corrupt pixel data is only detected when the picture is decoded.
    """
    with _translate_image_errors(name):
        _open_image(path, name).close()


@cache
def _register_formats() -> tuple[str, ...]:
    """Register the HEIF decoder if it is installed, and return the names of the readable formats."""
    if not find_spec("pi_heif"):  # it has no build for Python 3.15
        return _FORMATS
    import pi_heif

    pi_heif.register_heif_opener()
    return (*_FORMATS, "HEIF")


def _open_image(source: Path | io.BytesIO, name: str) -> ImageFile.ImageFile:
    """Open `source` lazily, so that an oversized picture is rejected from its header alone."""
    formats = _register_formats() if isinstance(source, Path) else _FORMATS
    if isinstance(source, Path) and source.suffix.lower() in HEIF_SUFFIXES and "HEIF" not in formats:
        raise DataError(
            tr("{file} is a HEIC picture, which this installation cannot read. Save it as JPEG.", file=name)
        )
    size_error = DataError(tr("{file} has more than {limit} megapixels.", file=name, limit=MAX_PIXELS // 10**6))
    try:
        # `MAX_PIXELS` is slightly above Pillow's warning threshold.
        with _warning_filter_lock, warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(source, formats=formats)
    except Image.DecompressionBombError as error:
        raise size_error from error
    if image.width * image.height > MAX_PIXELS:
        image.close()
        raise size_error
    return image


def _encode_image(source: ImageFile.ImageFile, path: Path, longest_side: int) -> bytes:
    factor = longest_side / max(source.size)
    is_jpeg = source.format in ("JPEG", "MPO")
    if factor < 1:  # a JPEG can be decoded at 1/2, 1/4 or 1/8 scale
        source.draft(None, (max(1, round(source.width * factor)), max(1, int(source.height * factor))))
    image = load_8_bit_image(source, path)
    if is_jpeg and factor >= 1 and image.mode == "RGB" and set(image.info) <= _SAFE_METADATA_KEYS:
        return path.read_bytes()  # re-encoding would lose detail
    ImageOps.exif_transpose(image, in_place=True)
    profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA", "CMYK") else None
    image = image if image.mode == "CMYK" else _to_opaque_rgb(image)
    image.thumbnail((longest_side, longest_side), Image.Resampling.BICUBIC)
    if profile:
        with suppress(ImageCms.PyCMSError, TypeError):  # like a browser, take an invalid profile for sRGB
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    image = image.convert("RGB")
    image.info = {}  # a location, date or comment could reveal the sample to an expert
    stream = io.BytesIO()
    if is_jpeg or factor < 1:
        image.save(stream, "JPEG", quality=90)
    else:
        image.save(stream, "PNG", compress_level=3)
    return stream.getvalue()


def _to_opaque_rgb(image: Image.Image) -> Image.Image:
    if image.has_transparency_data:
        background = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(background, image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")


def read_longest_side(data: bytes) -> int:
    """Return the longer side of the encoded picture `data`, in pixels."""
    name = tr("A stored file")
    with _translate_image_errors(name), _open_image(io.BytesIO(data), name) as image:
        return max(image.size)


def decode_picture(data: bytes, longest_side: int) -> Image.Image:
    """Decode `data` to RGB, downscaled to at most `longest_side` pixels."""
    name = tr("A stored file")
    with _translate_image_errors(name), _open_image(io.BytesIO(data), name) as image:
        image.thumbnail((longest_side, longest_side))
        return _to_opaque_rgb(image).copy()


@contextmanager
def _translate_image_errors(name: str) -> Iterator[None]:
    try:
        yield
    except DataError:
        raise
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise DataError(tr("{file} cannot be read as a picture.", file=name)) from error
