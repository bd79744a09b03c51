"""The suffixes of picture files, apart from the codec so that recognizing a table does not import Pillow."""

HEIF_SUFFIXES = (".heic", ".heif", ".hif")
PICTURE_SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".tif", ".tiff", ".bmp", ".webp", ".gif", ".avif"),
    *HEIF_SUFFIXES,
)
