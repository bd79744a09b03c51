"""The HTTP interface of the booths: routing, authentication, security headers and refusals."""

import asyncio
import hashlib
import logging
import re
from importlib.resources import files
from pathlib import PurePath

import msgspec
from aiohttp.http import HttpProcessingError
from aiohttp.web import BaseRequest, RequestPayloadError, Response

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import use_language
from gradestudio.services.booths.booth import Booth
from gradestudio.services.booths.dispatcher import BoothDispatcher, BoothRequest, BoothResponse
from gradestudio.services.booths.limits import RateLimiter
from gradestudio.services.booths.links import LinkStore
from gradestudio.services.booths.pictures import PictureCache, PictureKey
from gradestudio.services.booths.protocol import MAX_BODY_BYTES, BoothCommand, JsonObject, RefusalError, decode_command
from gradestudio.services.rounds.ballot_texts import build_ballot_texts, choose_language

_MAX_DEVICE_ID_LENGTH = 64
_BODY_TIMEOUT_SECONDS = 10
_JSON_TYPE = "application/json"
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Server": "GradeStudio",
}
_logger = logging.getLogger(__name__)


class BoothRouter:
    """Maps a request to its response. All methods run on the event loop's thread."""

    def __init__(
        self, dispatcher: BoothDispatcher, links: LinkStore, origins: list[str], pictures: PictureCache
    ) -> None:
        self._dispatcher, self._links, self._pictures = dispatcher, links, pictures
        self._origins_by_host = {origin.partition("://")[2]: origin for origin in origins}
        self._link_limiter = RateLimiter(requests_per_second=30, burst_size=300)
        self._address_limiter = RateLimiter(requests_per_second=60, burst_size=600)
        self._indexed_tokens: dict[int, str] = {}
        self._experts_by_token_hash: dict[bytes, int] = {}
        self._static_files = {
            f"/static/{file.name}": (media_type, file.read_bytes())
            for file in (files("gradestudio.resources") / "booth").iterdir()
            if (media_type := _MEDIA_TYPES.get(PurePath(file.name).suffix))
        }
        self._static_files["/"] = self._static_files["/static/index.html"]

    async def handle_request(self, request: BaseRequest) -> Response:
        try:
            status, (media_type, content) = 200, await self._route_request(request, self._admit_request(request))
        except Exception as error:
            if not isinstance(error, RefusalError):
                _logger.exception("A booth request failed")
            with use_language(_get_language(request)):
                status, body = (
                    error if isinstance(error, RefusalError) else RefusalError("unavailable")
                ).build_response()
            media_type, content = _JSON_TYPE, msgspec.json.encode(body)
        return Response(body=content, status=status, headers={"Content-Type": media_type, **_SECURITY_HEADERS})

    def _admit_request(self, request: BaseRequest) -> Booth | None:
        """Check the rate, `Host` and `Origin` of `request`; return its booth, or None without a valid token."""
        booth = self._find_booth(_get_token(request))
        limiter, key = (self._link_limiter, booth.expert) if booth else (self._address_limiter, request.remote)
        if not limiter.admit_request(key):
            raise RefusalError("rate_limited")
        origin = self._origins_by_host.get(request.headers.get("Host", "").lower())
        if origin is None or request.headers.get("Origin", origin) != origin:
            raise RefusalError("forbidden")
        return booth

    async def _route_request(self, request: BaseRequest, booth: Booth | None) -> tuple[str, bytes]:
        """Return the media type and the content of the response."""
        route = (request.method, request.path)
        if request.method == "GET" and request.path in self._static_files:
            return self._static_files[request.path]
        if route == ("GET", "/api/texts"):
            return _JSON_TYPE, msgspec.json.encode(build_ballot_texts(_get_language(request)))
        picture_match = request.method == "GET" and re.fullmatch(r"/api/pictures/(\w+)", request.path)
        if not picture_match and route not in (("GET", "/api/state"), ("POST", "/api/command")):
            raise RefusalError("not_found")
        if booth is None:
            raise RefusalError("invalid_link")
        if self._dispatcher.is_closed:
            raise RefusalError("closed")
        if picture_match:
            return "image/jpeg", await self._load_picture(request, booth, picture_match[1])
        command = None
        if request.method == "POST":
            if request.headers.get("Content-Type", "").partition(";")[0].strip().lower() != _JSON_TYPE:
                raise RefusalError("malformed", f"Content-Type: {_JSON_TYPE}")
            command = decode_command(await _read_body(request))
        return _JSON_TYPE, msgspec.json.encode(await self._dispatch_request(request, booth, command))

    def _find_booth(self, token: str) -> Booth | None:
        """Look `token` up by its hash, so that the time taken reveals nothing about a valid token."""
        if (tokens := self._links.settings.tokens) is not self._indexed_tokens:
            self._indexed_tokens = tokens
            self._experts_by_token_hash = {_hash_token(value): expert for expert, value in tokens.items() if value}
        return self._dispatcher.booths.get(self._experts_by_token_hash.get(_hash_token(token), 0))

    async def _dispatch_request(self, request: BaseRequest, booth: Booth, command: BoothCommand | None) -> JsonObject:
        loop = asyncio.get_running_loop()
        future: asyncio.Future[BoothResponse] = loop.create_future()
        device = request.headers.get("X-Booth-Device", "")[:_MAX_DEVICE_ID_LENGTH]

        def send_response(response: BoothResponse) -> None:
            loop.call_soon_threadsafe(lambda: None if future.cancelled() else future.set_result(response))

        self._dispatcher.submit_request(
            BoothRequest(booth, _get_token(request), device, _get_language(request), command, send_response)
        )
        response = await future
        if isinstance(response, RefusalError):  # a new instance avoids a reference cycle through this frame
            raise RefusalError(response.code, response.detail, response.state)
        return response

    async def _load_picture(self, request: BaseRequest, booth: Booth, picture_id: str) -> bytes:
        def find_key() -> PictureKey | None:
            view = booth.view
            return view.find_picture_key(picture_id) if view and view.token == _get_token(request) else None

        if not (key := find_key()):
            await self._dispatch_request(request, booth, None)  # a reloaded session has offered no picture yet
            if not (key := find_key()):
                raise RefusalError("not_found")
        try:
            return await self._pictures.load_picture(key)
        except UserError as error:
            self._dispatcher.error_message = str(error)
            raise RefusalError("unavailable") from error


async def _read_body(request: BaseRequest) -> bytes:
    body, size = b"", request.content_length or 0
    try:
        async with asyncio.timeout(_BODY_TIMEOUT_SECONDS):
            while max(size, len(body)) <= MAX_BODY_BYTES:
                if not (chunk := await request.content.read(MAX_BODY_BYTES + 1)):
                    return body
                body += chunk
    except (OSError, RequestPayloadError, HttpProcessingError) as error:  # includes `TimeoutError`
        raise RefusalError("malformed") from error
    raise RefusalError("too_large")


def _get_token(request: BaseRequest) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def _hash_token(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()


def _get_language(request: BaseRequest) -> str:
    requested_tag = request.query.get("language") if request.query_string else None
    return choose_language(requested_tag or request.headers.get("Accept-Language", ""))
