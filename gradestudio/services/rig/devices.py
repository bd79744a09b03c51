"""A project's device records. No port is opened until `open_link` is called."""

import re

import msgspec
from msgspec.structs import replace

from gradestudio.core.i18n import tr
from gradestudio.project import Project, Record
from gradestudio.project.operations.validation import validate_name
from gradestudio.rig.connection import DeviceConnection
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import RigError
from gradestudio.rig.network import is_network_address, parse_network_address
from gradestudio.rig.protocols.options import ProtocolOptions
from gradestudio.rig.protocols.registry import get_protocol, list_protocols
from gradestudio.rig.sorter.host import SorterHost, SortingHost
from gradestudio.rig.transport import Link, LoopbackLink, SerialSettings, open_port
from gradestudio.tables.units import split_unit


class ChannelLimits(msgspec.Struct, frozen=True):
    """Limits that the user set for one channel, in `unit`. None selects the default."""

    channel: str
    unit: str = ""
    minimum: float | None = None
    maximum: float | None = None
    max_variation: float | None = None
    """The largest range of recent readings that counts as stable."""


class Device(Record, frozen=True, kw_only=True):
    kind = "device"
    is_data = False

    name: str
    protocol: str
    serial: SerialSettings = SerialSettings()
    options: ProtocolOptions = ProtocolOptions()
    identity: str = ""
    """Identity of the port that it was last connected to; see `get_port_identity`."""
    is_simulated: bool = False
    features: tuple[tuple[str, str], ...] = ()
    """`(channel, feature)` pairs for renamed channels; an empty feature name skips the channel."""
    limits: tuple[ChannelLimits, ...] = ()
    simulated_spectrum_points: int = 0
    """See `SimulationConfig.spectrum_points`."""

    @property
    def is_sorter(self) -> bool:
        return any(protocol.name == self.protocol and protocol.make_host for protocol in list_protocols())

    @property
    def is_streaming(self) -> bool:
        """Whether the device repeats its current value, instead of reporting each piece once."""
        return get_protocol(self.protocol).is_streaming and not self.options.per_piece

    def get_feature_name(self, channel: str) -> str:
        return dict(self.features).get(channel, channel)


def save_device(project: Project, device: Device) -> Device:
    """Store `device` and return the stored record. A device with key 0 gets a new key."""
    with project.begin_change(tr("Set up {name}", name=device.name), undoable=False) as change:
        other_names = (other.name for other in change.before.list_records(Device) if other.key != device.key)
        name = validate_name(device.name, other_names)
        device = replace(device, name=name, key=device.key or change.allocate_key())
        change.put_record(device)
    return device


def remove_device(project: Project, device_key: int) -> None:
    """Remove a device. Its calibrations remain in the file, so undo restores them too."""
    device = project.snapshot.get_record(Device, device_key)
    with project.begin_change(tr("Remove the device {name}", name=device.name)) as change:
        change.remove_record(device)


def map_channel(project: Project, device_key: int, channel: str, feature: str) -> None:
    device = project.snapshot.get_record(Device, device_key)
    features = dict(device.features) | {channel: feature.strip()}
    save_device(project, replace(device, features=tuple(features.items())))


def parse_channels(text: str) -> tuple[Channel, ...]:
    """Parse `text` such as "mass (g), size (mm)" into channels with unique names."""
    titles = (title for title in re.split("[,;，；、]", text) if title.strip())
    channels = tuple(Channel(*split_unit(title)) for title in titles)
    if len({channel.name for channel in channels}) < len(channels):
        raise RigError(tr("Each channel needs a name of its own."))
    return channels


def format_channel(channel: Channel) -> str:
    return f"{channel.name} ({channel.unit})" if channel.unit else channel.name


def open_link(device: Device, port: str) -> Link:
    """Open the link to `device`. `port` must be the user's choice, never read from the project."""
    protocol = get_protocol(device.protocol)
    if device.is_simulated and protocol.start_simulator:
        return protocol.start_simulator(device.simulated_spectrum_points)
    if protocol.serial is None:
        return LoopbackLink()
    return open_port(resolve_port_name(device, port), device.serial)


def resolve_port_name(device: Device, text: str) -> str:
    """Return the serial port or the complete network address that the user typed as `text` for `device`."""
    default_port = get_protocol(device.protocol).network_port
    if not text and default_port:
        raise RigError(tr("Type the device's network address."))
    if not text:
        raise RigError(tr("Choose the device's port. If it is not listed, check its cable."))
    is_address = default_port or is_network_address(text) or re.fullmatch(r"[\w.-]+:[0-9]+", text)
    return str(parse_network_address(text, default_port)) if is_address else text


def create_sorter_host(device: Device | None, link: Link) -> SortingHost:
    """Return the host for the sorter `device` on `link`; without a device, that of the sorter protocol."""
    if device is None:
        return SorterHost(link)
    if (make_host := get_protocol(device.protocol).make_host) is None:
        raise RigError(tr("{name} is not a sorter.", name=device.name))
    return make_host(link, device.options)


def connect_device(device: Device, link: Link) -> DeviceConnection:
    """Start the driver of `device` on `link`; close `link` if the driver rejects its options."""
    try:
        protocol = get_protocol(device.protocol)
        for name, unit in device.options.channels if protocol.requires_units else ():
            if not unit:
                raise RigError(tr("The gauge sends no unit. Write it after the channel: {name} (mm).", name=name))
        return DeviceConnection(link, lambda tap: protocol.make_driver(tap, device.options))
    except BaseException:
        link.close()
        raise
