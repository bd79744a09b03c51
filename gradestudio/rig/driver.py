"""The driver interface that all device protocols implement."""

import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from gradestudio.rig.device import Reading
from gradestudio.rig.protocols.options import ModbusRegister, ProtocolOptions
from gradestudio.rig.sorter.host import SorterIdentity
from gradestudio.rig.transport import Link


class DeviceDriver(ABC):
    """Implements one protocol over one link.

    All methods run on the device thread; any thread may read the attributes. A subclass declares a capability by
    overriding its default, so that callers never test for a driver's class.
    """

    can_detect_removal = False
    """Whether the first value falls when a piece is removed, which separates the pieces in a stream of readings."""
    reports_stability = False
    """Whether the device itself marks moving and out-of-range values."""
    fills_channels_in_turn = False
    """Whether each reading adds the value of one channel, as with a hand gauge."""
    accepts_typed_input = False
    """Whether the device emulates a keyboard, so that the UI must write the typed text to the link."""

    def __init__(self, link: Link, options: ProtocolOptions) -> None:
        self.link, self.options = link, options
        self.parse_error_count = 0
        """Number of lines or frames that could not be parsed."""
        self.last_parse_error_at = 0.0
        self.is_closing = False
        """Set by another thread, to interrupt a long wait."""
        self.has_alarm: bool | None = None
        """Set by another thread: the value for the device's alarm coil; None leaves it unchanged."""
        self.detected_channels: tuple[str, ...] = ()
        """Channel names in the latest line that resembled data, to suggest to the user."""
        self.register_words: Mapping[ModbusRegister, Sequence[int]] = {}
        """The latest raw words of each Modbus register, for previewing every byte order."""

    @property
    def sorter_identity(self) -> SorterIdentity | None:
        """What a sorter has reported about itself; None before its greeting, and for other devices."""
        return None

    @abstractmethod
    def poll_readings(self) -> Sequence[Reading]:
        """Send any request that is due and return new readings; block for under a second once `is_closing` is set."""

    def count_parse_errors(self, error_count: int) -> None:
        if error_count:
            self.parse_error_count += error_count
            self.last_parse_error_at = time.monotonic()

    def shut_down(self) -> None:
        """Put the device in a safe state before the link is closed."""
        return
