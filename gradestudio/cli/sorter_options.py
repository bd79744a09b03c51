"""The options of `rig run` that say how to reach the sorter and the camera."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr

if TYPE_CHECKING:
    from gradestudio.services.rig.camera.settings import CameraAddress
    from gradestudio.services.rig.devices import Device

_CAMERA_FAULTS = "dark", "blurred", "frozen", "unplugged"
_SORTER_PROTOCOLS = ("sorter", "plc", "plc-rtu")
_PLC_OPTION_FIELDS = {
    "plc_channels": "channels",
    "plc_id": "station",
    "plc_register": "base_address",
    "plc_timeout": "timeout",
    "plc_alarm_coil": "alarm_coil",
    "plc_allow_repeats": "allows_repeats",
}
"""The `ProtocolOptions` field that each option sets."""


def add_connection_arguments(parser: ArgumentParser) -> None:
    add_argument = parser.add_argument
    add_argument("--port", required=True, help="a serial port, or tcp://HOST:PORT")
    add_argument("--protocol", choices=_SORTER_PROTOCOLS, help="default: the device's, or sorter")
    add_argument("--baud", type=_parse_baud_rate, metavar="N", help="default: the device's, or the protocol's")
    add_argument("--plc-channels", metavar="LIST", help='the measurements in register order: "mass (g), size (mm)"')
    add_argument("--plc-id", type=int, metavar="N", help="the Modbus device id; default: 1")
    add_argument("--plc-register", type=_parse_address, metavar="N", help="the first holding register; default: 0")
    add_argument("--plc-timeout", type=float, metavar="SECONDS", help="default: 1")
    add_argument("--plc-alarm-coil", type=_parse_address, metavar="N", help="a coil that is on during an alarm")
    add_argument("--plc-allow-repeats", action="store_const", const=True, help="two objects may measure alike")


def add_camera_arguments(parser: ArgumentParser, is_sorting: bool) -> None:
    help_text = "a camera's number, a video file, or simulated"
    parser.add_argument("--camera", type=_parse_camera, required=not is_sorting, metavar="SOURCE", help=help_text)
    if is_sorting:
        parser.add_argument(
            "--camera-fault",
            type=partial(parse_fault, _CAMERA_FAULTS),
            action="append",
            default=[],
            metavar="FAULT=ID",
            help=f"of the simulated camera, at this object: {', '.join(_CAMERA_FAULTS)}",
        )


def parse_fault(names: Sequence[str], text: str) -> tuple[int, str]:
    name, _, object_id = text.partition("=")
    if name not in names or not object_id.isdecimal():
        raise ArgumentTypeError(f"write FAULT=ID, with one of {', '.join(names)}")
    return int(object_id), name


def _parse_camera(text: str) -> CameraAddress:
    if text == "simulated":
        return "simulated"
    return _parse_integer(text, 0, 99) if text.isdecimal() else Path(text)


def resolve_sorter_device(options: Namespace, stored_device: Device | None) -> Device:
    """Return `stored_device`, or a new device with key 0, with the settings that `options` overrides.

    Also completes a network address in `options.port`.
    """
    from msgspec.structs import replace

    from gradestudio.rig.protocols.registry import get_protocol
    from gradestudio.rig.transport import SerialSettings
    from gradestudio.services.rig.devices import Device, parse_channels, resolve_port_name

    protocol = get_protocol(options.protocol or (stored_device.protocol if stored_device else "sorter"))
    serial = protocol.serial or SerialSettings()
    device = stored_device or Device(key=0, name=options.port, protocol=protocol.name, serial=serial)
    if device.protocol != protocol.name:
        message = tr(
            "{name} has the protocol {stored}. Leave out --protocol.", name=device.name, stored=device.protocol
        )
        raise UserError(message)
    overrides = {}
    for option_name, field in _PLC_OPTION_FIELDS.items():
        if (value := getattr(options, option_name)) is not None:
            if field not in protocol.option_names:
                option = "--" + option_name.replace("_", "-")
                raise UserError(tr("{option} needs --protocol plc or --protocol plc-rtu.", option=option))
            overrides[field] = parse_channels(value) if field == "channels" else value
    device = replace(
        device,
        serial=replace(device.serial, baud=options.baud or device.serial.baud),
        options=replace(device.options, **overrides),
    )
    if "channels" in protocol.option_names and not device.options.channels:
        raise UserError(tr('Name the PLC\'s measurements in register order: --plc-channels "mass (g), size (mm)".'))
    options.port = resolve_port_name(device, options.port)
    return device


def _parse_integer(text: str, minimum: int, maximum: int) -> int:
    if not (text.isdecimal() and minimum <= int(text) <= maximum):
        raise ArgumentTypeError(f"{text} is not an integer between {minimum} and {maximum}")
    return int(text)


def _parse_baud_rate(text: str) -> int:
    return _parse_integer(text, 1, 10**8)


def _parse_address(text: str) -> int:
    return _parse_integer(text, 0, 65535)
