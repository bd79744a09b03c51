"""Registry of device protocols. To add one, write a `DeviceDriver` and list it here."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from gradestudio.core.i18n import tr
from gradestudio.rig.driver import DeviceDriver
from gradestudio.rig.errors import RigError
from gradestudio.rig.network import MODBUS_TCP_PORT
from gradestudio.rig.protocols.a_and_d import AAndDBalanceDriver, AAndDPlatformScaleDriver
from gradestudio.rig.protocols.csv_lines import CsvLineDriver
from gradestudio.rig.protocols.json_lines import JsonLineDriver
from gradestudio.rig.protocols.labelled_lines import LabelledLineDriver
from gradestudio.rig.protocols.mitutoyo import MitutoyoGaugeDriver
from gradestudio.rig.protocols.ohaus import OhausBalanceDriver
from gradestudio.rig.protocols.options import ProtocolOptions
from gradestudio.rig.protocols.sartorius import SartoriusBalanceDriver
from gradestudio.rig.protocols.sics import SicsBalanceDriver
from gradestudio.rig.protocols.wedge import KeyboardWedgeDriver
from gradestudio.rig.sorter.driver import SorterDriver
from gradestudio.rig.sorter.host import SorterHost, SortingHost
from gradestudio.rig.transport import Link, SerialSettings


@dataclass(frozen=True)
class ProtocolSpec:
    name: str
    title: str
    description: str
    """Which devices it suits, and what is sent to them."""
    make_driver: Callable[[Link, ProtocolOptions], DeviceDriver]
    serial: SerialSettings | None = field(default_factory=SerialSettings)
    """The device's factory settings; None if it has no serial port."""
    option_names: tuple[str, ...] = ()
    """Names of the `ProtocolOptions` fields that the driver reads."""
    is_streaming: bool = True
    """Whether the device repeats its current value, instead of reporting each piece once."""
    start_simulator: Callable[[int], Link] | None = None
    """Starts a simulated device, given its spectrum's point count or 0, and returns its link; None if there is none."""
    make_host: Callable[[Link, ProtocolOptions], SortingHost] | None = None
    """Creates the host of a sorter; None for other devices."""
    network_port: int | None = None
    """The default TCP port of a protocol that runs only over a network."""
    is_binary: bool = False
    requires_units: bool = False
    """Whether the user must declare each channel's unit, because the device can switch it without notice."""


def _make_modbus_driver(link: Link, options: ProtocolOptions, is_tcp: bool = False) -> DeviceDriver:
    from gradestudio.rig.protocols.modbus import ModbusDriver  # pymodbus is slow to import

    return ModbusDriver(link, options, is_tcp)


def _make_serial_host(link: Link, options: ProtocolOptions) -> SortingHost:
    return SorterHost(link)


def _make_plc_host(
    link: Link, options: ProtocolOptions, is_tcp: bool, is_cancelled: Callable[[], bool] = lambda: False
) -> SortingHost:
    from gradestudio.rig.protocols.modbus_client import create_modbus_client  # pymodbus is slow to import
    from gradestudio.rig.sorter.plc_host import PlcHost

    client = create_modbus_client(link, options, is_tcp)
    client.is_cancelled = is_cancelled
    return PlcHost(client, options)


def _make_plc_driver(link: Link, options: ProtocolOptions, is_tcp: bool) -> DeviceDriver:
    driver: SorterDriver = SorterDriver(link, options, _make_plc_host(link, options, is_tcp, lambda: driver.is_closing))
    return driver


def _start_simulated_sorter(spectrum_points: int = 0) -> Link:
    from gradestudio.rig.sorter.simulated_feed import SimulationConfig  # imports NumPy
    from gradestudio.rig.sorter.simulator import SimulatedLink, SimulatedSorter

    return SimulatedLink(SimulatedSorter(SimulationConfig(spectrum_points=spectrum_points)))


def list_protocols() -> list[ProtocolSpec]:
    balance_options, line_options = ("listen_only", "per_piece"), ("channels", "per_piece")
    modbus_options = ("station", "timeout", "alarm_coil", "order", "registers")
    plc_options = ("station", "timeout", "alarm_coil", "channels", "base_address", "allows_repeats")
    plc_description = tr("Runs the register handshake and reads its objects. All go to the safe gate until you arm it.")
    return [
        ProtocolSpec(
            "sorter",
            tr("Sorter (GradeStudio's protocol)"),
            tr("Starts the sorter and reads its objects. All go to the safe gate until you arm it."),
            lambda link, options: SorterDriver(link, options, SorterHost(link)),
            SerialSettings(115200),
            is_streaming=False,
            start_simulator=_start_simulated_sorter,
            make_host=_make_serial_host,
        ),
        ProtocolSpec(
            "plc",
            tr("Sorter: PLC over Modbus TCP"),
            plc_description,
            partial(_make_plc_driver, is_tcp=True),
            option_names=plc_options,
            is_streaming=False,
            make_host=partial(_make_plc_host, is_tcp=True),
            network_port=MODBUS_TCP_PORT,
            is_binary=True,
        ),
        ProtocolSpec(
            "plc-rtu",
            tr("Sorter: PLC over Modbus RTU"),
            plc_description,
            partial(_make_plc_driver, is_tcp=False),
            SerialSettings(19200, 8, "E"),
            plc_options,
            is_streaming=False,
            make_host=partial(_make_plc_host, is_tcp=False),
            is_binary=True,
        ),
        ProtocolSpec(
            "mt-sics",
            tr("Balance: Mettler Toledo (MT-SICS) or Kern"),
            tr("Asks for the weight with SI, five times a second."),
            SicsBalanceDriver,
            option_names=balance_options,
        ),
        ProtocolSpec(
            "a-and-d",
            tr("Balance: A&D"),
            tr("Asks for the weight with SI, five times a second."),
            AAndDBalanceDriver,
            SerialSettings(2400, 7, "E"),
            balance_options,
        ),
        ProtocolSpec(
            "a-and-d-platform",
            tr("Balance: A&D platform scale (HV-G, HW-G)"),
            tr("Asks for the weight with Q, about twice a second."),
            AAndDPlatformScaleDriver,
            SerialSettings(2400, 7, "E"),
            balance_options,
        ),
        ProtocolSpec(
            "sartorius",
            tr("Balance: Sartorius (SBI)"),
            tr("Asks for the weight with ESC P, five times a second."),
            SartoriusBalanceDriver,
            SerialSettings(1200, 7, "O", handshake=True),
            balance_options,
        ),
        ProtocolSpec(
            "ohaus",
            tr("Balance: Ohaus"),
            tr("Asks for the weight with P, five times a second. A Scout Pro uses 2400 7N1."),
            OhausBalanceDriver,
            option_names=balance_options,
        ),
        ProtocolSpec(
            "csv",
            tr("Lines of numbers (CSV)"),
            tr("Lines such as 152.3,71.2. Nothing is sent."),
            CsvLineDriver,
            option_names=line_options,
        ),
        ProtocolSpec(
            "labelled",
            tr("Lines of label:value"),
            tr("Lines such as mass:152.3 size:71.2, as for the Arduino plotter. Nothing is sent."),
            LabelledLineDriver,
            option_names=line_options,
        ),
        ProtocolSpec(
            "json",
            tr("Lines of JSON"),
            tr("One JSON object on each line, with a number for each channel. Nothing is sent."),
            JsonLineDriver,
            option_names=line_options,
        ),
        ProtocolSpec(
            "modbus",
            tr("Modbus RTU"),
            tr("Reads the registers and coils of the map, ten times a second."),
            _make_modbus_driver,
            SerialSettings(19200, 8, "E"),
            modbus_options,
            is_binary=True,
        ),
        ProtocolSpec(
            "modbus-tcp",
            tr("Modbus TCP"),
            tr("Reads the registers and coils of the map, ten times a second."),
            partial(_make_modbus_driver, is_tcp=True),
            option_names=modbus_options,
            network_port=MODBUS_TCP_PORT,
            is_binary=True,
        ),
        ProtocolSpec(
            "mitutoyo",
            tr("Caliper or gauge on a serial port (Mitutoyo)"),
            tr(
                "Takes a reading when you press the data key. Name the channels of inputs 1, 2, … with their units. "
                "An IT-007R uses 2400 baud, a QM-Height 9600."
            ),
            MitutoyoGaugeDriver,
            SerialSettings(2400),
            ("channels", "shares_gauge", "is_high_resolution"),
            is_streaming=False,
            requires_units=True,
        ),
        ProtocolSpec(
            "wedge",
            tr("Caliper that types like a keyboard"),
            tr("It types into the Capture view. Several channels are measured in turn."),
            KeyboardWedgeDriver,
            None,
            ("channels", "is_high_resolution"),
            is_streaming=False,
        ),
    ]


def get_protocol(name: str) -> ProtocolSpec:
    for protocol in list_protocols():
        if protocol.name == name:
            return protocol
    raise RigError(tr("This version of GradeStudio has no protocol “{name}”.", name=name))
