"""Thumbnails of stored pictures, optionally with the region that is measured."""

import numpy as np
from PIL import Image, ImageFilter

from gradestudio.methods.pictures.mask_settings import MaskSettings
from gradestudio.services.pictures.codec import decode_picture
from gradestudio.services.pictures.features import compute_measured_region

_OUTLINE_COLOUR = 0, 229, 255


def render_thumbnail(data: bytes, side: int, mask: MaskSettings | None) -> Image.Image:
    """Scale the encoded picture `data` to `side` pixels. With a `mask`, outline what is measured and dim the rest."""
    picture = decode_picture(data, side)
    if (factor := side / max(picture.size)) > 1:
        picture = picture.resize((round(picture.width * factor), round(picture.height * factor)))
    if mask is None:
        return picture
    region, pixels = compute_measured_region(data, mask, picture.size), np.array(picture)
    pixels[~region] //= 2
    dilated_region = np.asarray(Image.fromarray(region.astype(np.uint8)).filter(ImageFilter.MaxFilter(3)), bool)
    pixels[dilated_region & ~region] = _OUTLINE_COLOUR
    return Image.fromarray(pixels)
