"""Network addresses, written `tcp://HOST:PORT` wherever a serial port's name is accepted."""

from typing import NamedTuple
from urllib.parse import urlsplit

from gradestudio.core.i18n import tr
from gradestudio.rig.errors import RigError

MODBUS_TCP_PORT = 502

_SCHEME_PREFIX = "tcp://"


class NetworkAddress(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{_SCHEME_PREFIX}{host}:{self.port}"


def is_network_address(name: str) -> bool:
    return name.lower().startswith(_SCHEME_PREFIX)


def parse_network_address(text: str, default_port: int | None = None) -> NetworkAddress:
    """Parse `tcp://HOST:PORT`. The scheme is optional, and so is the port if there is a `default_port`."""
    try:
        parts = urlsplit(text if is_network_address(text) else _SCHEME_PREFIX + text)
        port = default_port if parts.port is None else parts.port
        has_extra_parts = parts.path.strip("/") or parts.query or parts.fragment or parts.username or " " in text
        if parts.hostname and port and not has_extra_parts:
            parts.hostname.encode("idna")  # raises for an empty or overlong label
            return NetworkAddress(parts.hostname, port)
    except ValueError:
        pass
    raise RigError(tr("“{text}” is no network address. Write tcp://HOST:PORT, with a port up to 65535.", text=text))
