"""Modbus register maps: grouping registers into requests, and decoding their words."""

import math
import struct
from collections.abc import Sequence
from typing import NamedTuple

from gradestudio.core.i18n import tr
from gradestudio.core.numerals import round_significant
from gradestudio.rig.errors import RigError
from gradestudio.rig.protocols.options import ByteOrder, ModbusRegister, RegisterArea

_STRUCT_FORMATS = {"float32": ">f", "int16": ">h", "uint16": ">H", "int32": ">i", "uint32": ">I"}
_MAX_READ_COUNT = {"holding": 125, "input": 125, "coil": 2000, "discrete": 2000}


class RegisterBlock(NamedTuple):
    """A contiguous address range that one request reads."""

    area: RegisterArea
    address: int
    size: int


def is_bit(register: ModbusRegister) -> bool:
    return register.area in ("coil", "discrete")


def get_register_size(register: ModbusRegister) -> int:
    """Return the number of addresses that `register` occupies."""
    return 1 if is_bit(register) else struct.calcsize(_STRUCT_FORMATS[register.number]) // 2


def build_read_blocks(registers: Sequence[ModbusRegister]) -> list[RegisterBlock]:
    """Validate `registers` and group adjacent ones into blocks of one request each.

    Registers in one block are sampled at the same time. A gap between registers is never read, because a PLC may reject
    it.
    """
    if not registers:
        raise RigError(tr("Add at least one register or coil to the map."))
    if len({register.name.strip().casefold() for register in registers} - {""}) < len(registers):
        raise RigError(tr("Each line of the map needs a name of its own."))
    blocks: list[RegisterBlock] = []
    for register in sorted(registers, key=lambda register: (register.area, register.address)):
        area, start, end = register.area, register.address, register.address + get_register_size(register)
        if not 0 <= start < end <= 1 << 16:
            raise RigError(tr("The address of {name} must be from 0 to 65535.", name=register.name))
        if blocks and blocks[-1].area == area:
            block_start, size = blocks[-1][1:]
            if start <= block_start + size and end - block_start <= _MAX_READ_COUNT[area]:
                blocks[-1] = RegisterBlock(area, block_start, max(size, end - block_start))
                continue
        blocks.append(RegisterBlock(area, start, end - start))
    return blocks


def decode_register(register: ModbusRegister, words: Sequence[int], byte_order: ByteOrder) -> float:
    """Return the scaled value of `register` in `words`, or NaN if it is not finite.

    `byte_order` lists the bytes in transmission order; A is the most significant.
    """
    if is_bit(register):
        return float(words[0])
    data = struct.pack(f">{len(words)}H", *words)
    if len(words) == 2:
        data = bytes(data[byte_order.index(letter)] for letter in "ABCD")
    (value,) = struct.unpack(_STRUCT_FORMATS[register.number], data)
    if register.number == "float32":
        value = round_significant(value, 7)  # 152.3 instead of 152.3000031
    scaled_value = round_significant(value * register.scale, 12)
    return scaled_value if math.isfinite(scaled_value) else math.nan
