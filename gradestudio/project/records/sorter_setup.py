"""The sorter settings that a saved model depends on but does not contain."""

import msgspec


class SorterSetup(msgspec.Struct, frozen=True, kw_only=True):
    """The non-default settings of one sorter of the project from which a model was saved."""

    sorter: str
    """Name of the device."""
    is_calibrated: bool = False
    grades: tuple[str, ...] = ()
    """The grades whose gate differs from the default."""
    features: tuple[str, ...] = ()
    """The features that are read from a channel of another name."""
