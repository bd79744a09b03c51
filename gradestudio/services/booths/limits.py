"""Limits on the rate of requests and on the number of connections."""

import asyncio
import ipaddress
import socket
import ssl
import time
from collections.abc import Callable, Hashable

MAX_CONNECTIONS = 480  # select() on Windows takes at most 512 sockets
MAX_CONNECTIONS_PER_DEVICE = 32
_MAX_BUCKETS = 4096
_HANDSHAKE_TIMEOUT_SECONDS = 10


class RateLimiter:
    """A token bucket for each key."""

    def __init__(self, requests_per_second: float, burst_size: float) -> None:
        self._rate, self._burst_size = requests_per_second, burst_size
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def admit_request(self, key: Hashable) -> bool:
        now = time.monotonic()
        level, update_time = self._buckets.pop(key, (self._burst_size, now))
        level = min(self._burst_size, level + (now - update_time) * self._rate)
        self._buckets[key] = (level - 1 if level >= 1 else level, now)
        if len(self._buckets) > _MAX_BUCKETS:
            del self._buckets[next(iter(self._buckets))]  # the least recently used
        return level >= 1


async def accept_connections(
    listener: socket.socket, create_protocol: Callable[[], asyncio.Protocol], tls_context: ssl.SSLContext | None
) -> None:
    """Accept connections until cancelled. One that exceeds a limit is closed at once, before any TLS handshake."""
    loop = asyncio.get_running_loop()
    peers: dict[socket.socket, str] = {}

    async def start_protocol(connection: socket.socket) -> None:
        try:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            timeout = _HANDSHAKE_TIMEOUT_SECONDS if tls_context else None
            await loop.connect_accepted_socket(
                create_protocol, connection, ssl=tls_context, ssl_handshake_timeout=timeout
            )
        except OSError:  # as when a browser rejects the certificate; its transport closes the socket
            return

    async with asyncio.TaskGroup() as tasks:
        while True:
            try:
                connection, (address, *_) = await loop.sock_accept(listener)
            except OSError:  # an aborted connection, or no free file descriptor
                await asyncio.sleep(0.1)
                continue
            peers = {key: peer for key, peer in peers.items() if key.fileno() >= 0}
            is_device_full = list(peers.values()).count(address) >= MAX_CONNECTIONS_PER_DEVICE
            if len(peers) >= MAX_CONNECTIONS or (is_device_full and not ipaddress.ip_address(address).is_loopback):
                connection.close()
            else:
                peers[connection] = address
                tasks.create_task(start_protocol(connection), eager_start=True)
