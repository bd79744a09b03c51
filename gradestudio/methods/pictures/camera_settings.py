"""A camera's settings and calibration, which projects, models and sorting programs store."""

import msgspec

FLAT_FIELD_GRID = 24, 18
"""The columns and rows of `CameraSettings.flat_field`."""


class CameraSettings(msgspec.Struct, frozen=True, kw_only=True):
    resolution: tuple[int, int] = (640, 480)
    """The width and height to request. Larger frames are reduced to this longer side."""
    controls: dict[str, float] = {}
    """The locked value of each control, such as "exposure", in the device's own units."""
    max_frame_age_ms: int = 100
    """The longest time between a sorter's trigger and its frame."""
    max_blur: float = 1.0
    """The largest `FrameQuality.blur` of a usable frame."""
    version: int = 0
    """Increases with each calibration step."""
    frame_size: tuple[int, int] | None = None
    """The size of the frames that were calibrated or captured; None accepts any size."""
    flat_field: tuple[float, ...] = ()
    """The RGB gains of each cell of `FLAT_FIELD_GRID`, row by row."""
    colour_matrix: tuple[float, ...] = ()
    """The 3 x 4 affine map from RGB after the flat field to sRGB, row by row."""
    colour_error: float = 0.0
    """The mean CIELAB distance of the chart's corrected patches from their nominal colours."""
    mm_per_pixel: float = 0.0
    """The scale of a raw frame; 0 if it is unknown."""
    zoom: float = 1.0
    """The magnification that restores the scale of earlier pictures."""
    background_level: float = 0.0
    """The `FrameQuality.background_level` of the first captured picture; 0 if there is none."""

    @property
    def is_calibrated(self) -> bool:
        return bool(self.flat_field or self.colour_matrix or self.mm_per_pixel)

    @property
    def picture_mm_per_pixel(self) -> float:
        """The scale of a corrected frame."""
        return self.mm_per_pixel / self.zoom
