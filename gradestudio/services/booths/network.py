"""This computer's addresses, and the choice of the interface, port and scheme on which booths are served."""

import ipaddress
import socket
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import ifaddr

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr

LOOPBACK_HOST = "127.0.0.1"
MAX_PORT = 65535
CLOSING_DELAY_SECONDS = 5.0
"""For how long a closed server should keep listening, so that every booth's next poll learns that it is closed."""


@dataclass(frozen=True, kw_only=True)
class ServerOptions:
    host: str = LOOPBACK_HOST
    """An address or name of one interface. The links contain it."""
    port: int = 0
    """0 selects the round's previous port if it is free, else any free port."""
    use_https: bool | None = None
    """None selects HTTPS, unless `host` is a loopback address and there is no `certificate_path`."""
    certificate_path: Path | None = None
    key_path: Path | None = None
    revoked_names: tuple[str, ...] = ()
    """The experts whose links are revoked before anything listens."""
    renewed_names: tuple[str, ...] = ()
    """The experts whose links are replaced before anything listens."""


class Endpoint(NamedTuple):
    host: str
    address: str
    is_https: bool


def list_network_addresses() -> list[tuple[str, str]]:
    """Return the adapter name and address of each IPv4 interface except loopback."""
    return [
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ipaddress.ip_address(ip.ip).is_loopback
    ]


def resolve_endpoint(options: ServerOptions) -> Endpoint:
    """Validate `options`, and resolve their host and scheme."""
    host = options.host.strip().strip("[]").lower()
    if not 0 <= options.port <= MAX_PORT:
        raise UserError(tr("The port must lie between 0 and {limit}.", limit=MAX_PORT))
    if options.key_path and not options.certificate_path:
        raise UserError(tr("A private key needs its certificate."))
    if options.certificate_path and options.use_https is False:
        raise UserError(tr("Plain HTTP uses no certificate."))
    try:
        results = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, ValueError) as error:
        raise UserError(_format_host_error(host)) from error
    address = ipaddress.ip_address(min(results, key=lambda result: result[0] != socket.AF_INET)[4][0])
    if address.is_unspecified:  # a link cannot contain a wildcard address
        raise UserError(_format_host_error(host))
    is_https_default = not address.is_loopback or options.certificate_path is not None
    return Endpoint(host, str(address), is_https_default if options.use_https is None else options.use_https)


def open_listening_socket(endpoint: Endpoint, port: int, previous_port: int) -> socket.socket:
    """Listen on `port`; if it is 0, on `previous_port` or else on any free port."""
    family = socket.AF_INET6 if ":" in endpoint.address else socket.AF_INET

    def bind_port(candidate_port: int) -> socket.socket:
        listener = socket.create_server((endpoint.address, candidate_port), family=family, backlog=256)
        listener.setblocking(False)
        return listener

    if not port:
        with suppress(OSError):
            return bind_port(previous_port)
    try:
        return bind_port(port)
    except OSError as error:
        if not port:
            raise UserError(_format_host_error(endpoint.host)) from error
        reason = (error.strerror or "").partition(" (")[0]
        raise UserError(
            tr("Cannot listen on {host}, port {port}: {reason}.", host=endpoint.host, port=port, reason=reason)
        ) from error


def format_origin(host: str, port: int, is_https: bool) -> str:
    """Return the origin as a browser serializes it, without a default port."""
    scheme, default_port = ("https", 443) if is_https else ("http", 80)
    authority = f"[{host}]" if ":" in host else host.encode("idna").decode()
    return f"{scheme}://{authority}" + ("" if port == default_port else f":{port}")


def _format_host_error(host: str) -> str:
    addresses = ", ".join([LOOPBACK_HOST, *(address for _, address in list_network_addresses())])
    return tr(
        "“{host}” is not one address of this computer. Choose among: {addresses}.", host=host, addresses=addresses
    )
