"""User-supplied protocol options of a device. Each driver reads the fields that it needs."""

from typing import Literal

import msgspec

from gradestudio.rig.device import Channel

RegisterArea = Literal["holding", "input", "coil", "discrete"]
RegisterType = Literal["float32", "int16", "uint16", "int32", "uint32"]
ByteOrder = Literal["ABCD", "CDAB", "BADC", "DCBA"]


class ModbusRegister(msgspec.Struct, frozen=True):
    """One entry of a Modbus register map."""

    name: str
    area: RegisterArea = "holding"
    address: int = 0
    """Zero-based protocol address."""
    number: RegisterType = "float32"
    scale: float = 1.0
    unit: str = ""


class ProtocolOptions(msgspec.Struct, frozen=True, kw_only=True):
    channels: tuple[Channel, ...] = ()
    """Channel names and units, for protocols whose lines do not identify them reliably."""
    per_piece: bool = False
    """The device sends one reading per piece and is never polled."""
    listen_only: bool = False
    """The balance sends its weight continuously and is never polled."""
    station: int = 1
    order: ByteOrder = "ABCD"
    registers: tuple[ModbusRegister, ...] = ()
    timeout: float = 1.0
    """Seconds to wait for a Modbus response."""
    alarm_coil: int | None = None
    """Address of the coil that is on while a lot has an alarm."""
    base_address: int = 0
    """Address of the first holding register of a PLC's handshake."""
    allows_repeats: bool = False
    """Consecutive objects of a PLC may have identical measurements; otherwise those count as stale."""
    shares_gauge: bool = False
    """One gauge measures the channels in turn, whichever input it is plugged into."""
    is_high_resolution: bool = False
    """The gauge shows millimetres with four or more decimals, which otherwise indicates inches."""
