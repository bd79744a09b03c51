"""Device errors. Each message tells the user how to fix the problem."""

from gradestudio.core.errors import UserError


class RigError(UserError):
    """A device cannot be used as requested."""


class MeasurementNotReadyError(RigError):
    """A complete, stable measurement is not available at the moment."""


class LinkError(RigError):
    """Bytes cannot be sent or received."""


class PortPermissionError(LinkError):
    """The user lacks permission to open the port."""


class PortBusyError(LinkError):
    """Another program has the port open."""


class DeviceUnpluggedError(LinkError):
    """The port does not exist, or has been removed."""


class WriteTimeoutError(LinkError):
    """The device did not accept the bytes within the write timeout."""
