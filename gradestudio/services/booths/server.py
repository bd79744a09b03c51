"""`BoothServer`: the leader's interface to the live booths of one round."""

import asyncio
import logging
import socket
import ssl
import threading
from contextlib import ExitStack
from typing import NamedTuple, Self

from aiohttp import web

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.project import Expert, Project
from gradestudio.project.records.rounds import Round
from gradestudio.project.rounds import read_servings
from gradestudio.services.booths import network
from gradestudio.services.booths.dispatcher import BoothDispatcher
from gradestudio.services.booths.handlers import BoothRouter
from gradestudio.services.booths.limits import accept_connections
from gradestudio.services.booths.links import LinkStore, count_closures, generate_token
from gradestudio.services.booths.network import ServerOptions
from gradestudio.services.booths.pictures import PictureCache
from gradestudio.services.rounds.regrading_stations import add_regrading_servings

_IDLE_TIMEOUT_SECONDS = 30
_SHUTDOWN_TIMEOUT_SECONDS = 0.1


class BoothStatus(NamedTuple):
    expert: int
    name: str
    url: str
    """Empty if the link is revoked or has expired."""
    is_connected: bool
    done_count: int
    total_count: int


class BoothServer:
    """Listens, on its own threads, from construction until `stop`. Stop it before closing `project`."""

    def __init__(self, project: Project, round_key: int, options: ServerOptions | None = None) -> None:
        options = options or ServerOptions()
        endpoint = network.resolve_endpoint(options)
        project.reload_if_modified()
        round_ = project.snapshot.get_record(Round, round_key)
        if round_.is_closed:
            raise DataError(tr("“{round}” is closed. Reopen the round first.", round=round_.name))
        self._project, self.round_name = project, round_.name
        self.fingerprint = ""
        """The SHA-256 fingerprint of the certificate; "" for plain HTTP."""
        tls_context = None
        if endpoint.is_https:
            from gradestudio.services.booths.certificates import create_tls_context

            tls_context, self.fingerprint = create_tls_context(
                endpoint.host, options.certificate_path, options.key_path
            )
        with ExitStack() as stack:
            self._links = links = LinkStore(round_)
            stack.callback(links.close)
            previous = links.settings
            experts = _prepare_experts(project, round_)
            new_tokens = {_get_expert_key(project, experts, name): "" for name in options.revoked_names}
            new_tokens |= {_get_expert_key(project, experts, name): generate_token() for name in options.renewed_names}
            links.issue_tokens(experts, count_closures(project, round_key))
            for expert, token in new_tokens.items():
                links.replace_token(expert, token)
            listener = stack.enter_context(network.open_listening_socket(endpoint, options.port, previous.port))
            port = listener.getsockname()[1]
            self.origin = network.format_origin(endpoint.host, port, endpoint.is_https)
            previous_origin = network.format_origin(previous.host, previous.port, previous.is_https)
            self.has_moved = bool(previous.port) and previous_origin != self.origin
            """Whether earlier links name another address, port or scheme, and so no longer work."""
            self._dispatcher = BoothDispatcher(project, round_, experts, links)
            links.update_settings(
                host=endpoint.host,
                port=port,
                is_https=endpoint.is_https,
                host_name="" if endpoint.host == endpoint.address else endpoint.host,
                is_unencrypted_by_choice=options.use_https is False,
                certificate_path=str(options.certificate_path.absolute()) if options.certificate_path else "",
                key_path=str(options.key_path.absolute()) if options.key_path else "",
            )
            hosts = [endpoint.host, endpoint.address, *["localhost"] * (endpoint.address == network.LOOPBACK_HOST)]
            origins = [network.format_origin(host, port, endpoint.is_https) for host in hosts]
            self._start_threads(stack, listener, tls_context, origins)
            self._exit_stack = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    @property
    def is_paused(self) -> bool:
        return self._dispatcher.is_paused

    @property
    def is_closed(self) -> bool:
        """Whether the links have expired: by `expire_links`, or because the round was closed or deleted."""
        return self._dispatcher.is_closed

    @property
    def error_message(self) -> str:
        """Why the booths cannot save their answers; "" if they can."""
        return self._dispatcher.error_message

    def list_statuses(self) -> list[BoothStatus]:
        tokens, statuses = {} if self.is_closed else self._links.settings.tokens, []
        for expert in self._project.snapshot.experts:
            if booth := self._dispatcher.booths.get(expert.key):
                url = f"{self.origin}/#{token}" if (token := tokens.get(expert.key)) else ""
                statuses.append(
                    BoothStatus(expert.key, expert.name, url, bool(url) and booth.is_connected, *booth.progress)
                )
        return statuses

    def set_paused(self, is_paused: bool) -> None:
        self._dispatcher.is_paused = is_paused

    def revoke_link(self, expert: int) -> None:
        self._replace_token(expert, "")

    def renew_link(self, expert: int) -> None:
        """Give `expert` a new link, which revokes their previous one."""
        self._replace_token(expert, generate_token())

    def expire_links(self) -> None:
        """Refuse all further requests as closed. The next server of this round issues new links."""
        self._dispatcher.is_closed = True
        self._links.update_settings(closure_count=-1)

    def stop(self) -> None:
        """Stop listening. The links stay valid for the next server of this round, unless `is_closed`."""
        self._exit_stack.close()

    def _replace_token(self, expert: int, token: str) -> None:
        self._links.replace_token(expert, token)
        self._dispatcher.booths[expert].disconnect_device()

    def _start_threads(
        self, stack: ExitStack, listener: socket.socket, tls_context: ssl.SSLContext | None, origins: list[str]
    ) -> None:
        """Start the dispatcher and the event loop, and register their shutdown with `stack`."""
        pictures = PictureCache(self._project)
        router = BoothRouter(self._dispatcher, self._links, origins, pictures)
        loop, stop_event = asyncio.SelectorEventLoop(), asyncio.Event()
        protocol_logger = logging.Logger(__name__)
        protocol_logger.disabled = True  # aiohttp quotes malformed headers, which may hold a token

        async def serve_until_stopped() -> None:
            server = web.Server(
                router.handle_request,
                logger=protocol_logger,
                access_log=None,
                keepalive_timeout=_IDLE_TIMEOUT_SECONDS,
                max_headers=64,
                auto_decompress=False,
            )
            acceptor = asyncio.create_task(accept_connections(listener, server, tls_context))
            await stop_event.wait()
            acceptor.cancel()
            await asyncio.wait([acceptor])
            transports = [connection.transport for connection in server.connections if connection.transport]
            self._dispatcher.stop()
            server.pre_shutdown()
            await server.shutdown(_SHUTDOWN_TIMEOUT_SECONDS)
            for transport in transports:  # a TLS transport would wait for its peer to close
                transport.abort()
            pictures.close()
            await asyncio.sleep(0)

        thread = threading.Thread(
            target=lambda: asyncio.run(serve_until_stopped(), loop_factory=lambda: loop),
            name="booth server",
            daemon=True,
        )
        self._dispatcher.start()
        thread.start()
        stack.callback(thread.join)
        stack.callback(loop.call_soon_threadsafe, stop_event.set)


def _get_expert_key(project: Project, experts: list[int], name: str) -> int:
    for key in experts:
        if project.snapshot.get_record(Expert, key).name.casefold() == name.strip().casefold():
            return key
    raise DataError(tr("“{name}” is not an expert of this round.", name=name))


def _prepare_experts(project: Project, round_: Round) -> list[int]:
    """Return the keys of the experts who get a link. A regrading first gets its blind codes and servings."""
    keys = set(round_.experts)
    if round_.mode == "regrading":
        add_regrading_servings(project, round_.key)
        keys = set(read_servings(project, project.snapshot.get_record(Round, round_.key))["expert"].tolist())
    if not (experts := [expert.key for expert in project.snapshot.experts if expert.key in keys]):
        raise DataError(tr("A round needs at least one expert and one attribute."))
    return experts
