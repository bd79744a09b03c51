"""The network addresses that were typed on this computer. A project's own addresses are never offered."""

from PySide6.QtCore import QSettings

from gradestudio.rig.ports import SerialPort

_SETTINGS_KEY = "networkAddresses"
_MAX_ADDRESS_COUNT = 20


def list_recent_addresses() -> list[SerialPort]:
    stored_addresses = QSettings().value(_SETTINGS_KEY, [], list)
    return [SerialPort(str(address)) for address in stored_addresses] if isinstance(stored_addresses, list) else []


def add_recent_address(address: str) -> None:
    other_addresses = [port.name for port in list_recent_addresses() if port.name != address]
    QSettings().setValue(_SETTINGS_KEY, [address, *other_addresses][:_MAX_ADDRESS_COUNT])
