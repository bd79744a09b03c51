"""The user's adjustment of the object mask, which projects and models store."""

from typing import Annotated

import msgspec

MAX_SENSITIVITY = 10
MAX_TRIM_PERCENT = 30


class MaskSettings(msgspec.Struct, frozen=True, kw_only=True):
    sensitivity: Annotated[int, msgspec.Meta(ge=-MAX_SENSITIVITY, le=MAX_SENSITIVITY)] = 0
    """Each 5 steps halve the colour distance from the background at which a pixel belongs to the object."""
    trim_percent: Annotated[int, msgspec.Meta(ge=0, le=MAX_TRIM_PERCENT)] = 0
    """The width of the rim that colour and texture exclude, in percent of the object's diameter."""
    excludes_shadows: bool = False
    uses_whole_picture: bool = False


DEFAULT_MASK = MaskSettings()
