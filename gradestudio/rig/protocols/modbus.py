"""Driver that polls a Modbus register map, over RTU or TCP."""

import time

from gradestudio.rig.device import Channel, Reading
from gradestudio.rig.driver import DeviceDriver
from gradestudio.rig.protocols.modbus_client import NoResponseError, RequestRejectedError, create_modbus_client
from gradestudio.rig.protocols.modbus_map import build_read_blocks, decode_register, get_register_size
from gradestudio.rig.protocols.options import ProtocolOptions
from gradestudio.rig.transport import Link

_POLL_INTERVAL_SECONDS = 0.1
_IDLE_SECONDS = 0.02
_RETRY_DELAY_SECONDS = 1.0
"""Delay after a timeout, so that a late RTU response is not matched to the next request."""
_PULSE_SECONDS = 0.2


class ModbusDriver(DeviceDriver):
    def __init__(self, link: Link, options: ProtocolOptions, is_tcp: bool = False) -> None:
        super().__init__(link, options)
        self._client = create_modbus_client(link, options, is_tcp)
        self._client.is_cancelled = lambda: self.is_closing
        is_alarm_only = options.alarm_coil is not None and not options.registers
        self._blocks = [] if is_alarm_only else build_read_blocks(options.registers)
        self._channels = tuple(Channel(register.name, register.unit) for register in options.registers)
        self._is_tcp = is_tcp
        self._next_poll_at = 0.0
        self._written_alarm: bool | None = None

    def poll_readings(self) -> list[Reading]:
        if time.monotonic() < self._next_poll_at:
            # On RTU the read discards a late response. On TCP it would split a frame.
            (time.sleep if self._is_tcp else self.link.read)(_IDLE_SECONDS)
            return []
        self._next_poll_at = time.monotonic() + _POLL_INTERVAL_SECONDS
        try:
            self._write_alarm_coil()
            words_read = {
                (block.area, block.address + offset): word
                for block in self._blocks
                for offset, word in enumerate(self._client.read_block(block))
            }
        except NoResponseError:
            self.register_words, self._next_poll_at = {}, time.monotonic() + _RETRY_DELAY_SECONDS
            self._written_alarm = None  # the device may have restarted
            self.count_parse_errors(1)
            return []
        except RequestRejectedError as error:
            self.register_words = {}
            return [Reading((), (), "error", str(error))]
        self.register_words = {
            register: [words_read[register.area, register.address + i] for i in range(get_register_size(register))]
            for register in self.options.registers
        }
        order = self.options.order
        values = tuple(decode_register(register, words, order) for register, words in self.register_words.items())
        return [Reading(self._channels, values)]

    def trigger_coil(self, coil: int) -> None:
        """Switch `coil` on and off again, to test an output."""
        try:
            self._client.set_coil(coil, True)
            time.sleep(_PULSE_SECONDS)
        finally:  # the write may have succeeded even if its response was lost
            self._written_alarm = None  # `coil` may be the alarm coil
            self._client.set_coil(coil, False)

    def _write_alarm_coil(self) -> None:
        coil, has_alarm = self.options.alarm_coil, self.has_alarm
        if coil is not None and has_alarm is not None and has_alarm != self._written_alarm:
            self._client.set_coil(coil, has_alarm)
            self._written_alarm = has_alarm
