"""python-telegram-bot's requests over aiohttp, which costs a fraction of the CPU of its own httpx pool."""

import errno
import os
import socket
import ssl
import time
from datetime import timedelta
from http import HTTPStatus
from typing import Any

import aiohttp
import certifi
import msgspec
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from telegram.error import NetworkError, RetryAfter, TelegramError, TimedOut
from telegram.ext import ExtBot
from telegram.request import BaseRequest, RequestData

from tgbot.common.config import Config
from tgbot.common.host import Phrase

TIMEOUT = 10.0
MESSAGE_TIMEOUT = 30.0
"""Telegram sits out a short flood wait before it answers, and an upload takes its time on top."""
MESSAGE_METHODS = ("send", "edit", "deleteMessage", "deleteEphemeralMessage")
CONNECTIONS = 256


def make_bot(config: Config) -> ExtBot[None]:
    # Without TLS an HTTP proxy relays each request itself, and some hang up afterwards without saying so.
    relayed = (config.bot_proxy or "").startswith("http") and config.bot_api_url.startswith("http:")
    transport = Transport(config.bot_proxy, keep_alive=not relayed)
    return ExtBot(
        config.bot_token.get_secret_value(),
        base_url=f"{config.bot_api_url}/bot",
        base_file_url=f"{config.bot_api_url}/file/bot",
        request=transport,
        get_updates_request=transport,
    )


def seconds_asked(error: RetryAfter) -> float:
    """PTB gives a number today, and a timedelta if PTB_TIMEDELTA is set."""
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


class Unreachable(NetworkError):
    """A call did not reach Telegram. The logs get the cause in English, and the host in their language."""

    def __init__(self, cause: Phrase) -> None:
        super().__init__(cause.english)
        self.cause = cause


def cause_of(error: TelegramError) -> Phrase | str:
    """Why a call failed, for the host."""
    if isinstance(error, TimedOut):
        return Phrase("host-cause-timeout")
    return error.cause if isinstance(error, Unreachable) else error.message


class Transport(BaseRequest):
    """One timeout covers a whole call. Errors never quote the URL, because the token is part of it."""

    def __init__(self, proxy: str | None = None, *, keep_alive: bool = True) -> None:
        self._proxy = proxy
        self._keep_alive = keep_alive
        self._session: aiohttp.ClientSession | None = None
        self._ipv4_session: aiohttp.ClientSession | None = None
        self._on_ipv4 = False
        self._last_answer = 0.0

    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        if self._session is not None:
            return
        # Python on macOS comes with no root certificates, while an office network may need the system's.
        trust = ssl.create_default_context()
        trust.load_verify_locations(certifi.where())
        connector: aiohttp.TCPConnector
        http_proxy = self._proxy
        if self._proxy and self._proxy.startswith("socks5"):
            # The proxy looks names up, since a network that blocks Telegram often blocks its name too.
            address = self._proxy.replace("socks5h:", "socks5:", 1)
            connector = ProxyConnector.from_url(address, rdns=True, limit=CONNECTIONS, ssl=trust)
            http_proxy = None
        else:
            connector = aiohttp.TCPConnector(limit=CONNECTIONS, ssl=trust, force_close=not self._keep_alive)
        if not self._proxy:
            ipv4 = aiohttp.TCPConnector(limit=CONNECTIONS, ssl=trust, family=socket.AF_INET)
            self._ipv4_session = aiohttp.ClientSession(connector=ipv4, cookie_jar=aiohttp.DummyCookieJar())
        self._session = aiohttp.ClientSession(
            connector=connector, proxy=http_proxy, cookie_jar=aiohttp.DummyCookieJar()
        )

    async def shutdown(self) -> None:
        sessions = self._session, self._ipv4_session
        self._session = self._ipv4_session = None
        for session in filter(None, sessions):
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        body = await _body(request_data) if request_data else None
        seconds = read_timeout if isinstance(read_timeout, int | float) else 0
        usual = MESSAGE_TIMEOUT if url.rpartition("/")[2].startswith(MESSAGE_METHODS) else TIMEOUT
        try:
            status, payload = await self._exchange(method, url, body, seconds or usual)
        except (TimeoutError, ProxyTimeoutError):
            raise TimedOut from None
        except (aiohttp.ClientError, OSError, EOFError, ProxyError, ProxyConnectionError) as error:
            raise Unreachable(_cause(error)) from None
        # A proxy's or a captive portal's page may quote the URL, and PTB would quote the page.
        if method == "POST" and not (payload.lstrip().startswith(b"{") and b'"ok"' in payload):
            if self._proxy and status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.PROXY_AUTHENTICATION_REQUIRED):
                raise Unreachable(Phrase("host-cause-proxy-password"))
            raise Unreachable(Phrase("host-cause-not-telegram", status=status))
        return status, payload

    async def _exchange(
        self, method: str, url: str, body: aiohttp.Payload | None, seconds: float
    ) -> tuple[int, bytes]:
        """On some networks IPv6 connects and then stays silent, so after a silence we keep to IPv4."""
        on_ipv4, began = self._on_ipv4, time.monotonic()
        if (session := self._ipv4_session if on_ipv4 else self._session) is None:
            raise NetworkError("The transport is closed")
        timeout = aiohttp.ClientTimeout(total=seconds)
        try:
            async with session.request(
                method, url, data=body, timeout=timeout, allow_redirects=False
            ) as response:
                self._last_answer = time.monotonic()
                return response.status, await response.read()
        except TimeoutError:
            if not on_ipv4:
                self._on_ipv4 = self._ipv4_session is not None
            elif self._last_answer < began:  # IPv4 is no better.
                self._on_ipv4 = False
            raise
        except aiohttp.ClientConnectorError:
            if not on_ipv4:
                raise
            self._on_ipv4 = False  # There may be no IPv4 here. Nothing was sent, so it can go again.
            return await self._exchange(method, url, body, seconds)


async def _body(request: RequestData) -> aiohttp.Payload:
    if not request.contains_files:
        return aiohttp.BytesPayload(msgspec.json.encode(request.parameters), content_type="application/json")
    form = aiohttp.FormData(request.json_parameters)
    for field, (name, content, content_type) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=content_type)
    parts = form()  # Streamed, each field would take three writes to the socket.
    return aiohttp.BytesPayload(await parts.as_bytes(), content_type=parts.content_type)


def _cause(error: Exception) -> Phrase:
    if isinstance(error, aiohttp.ClientProxyConnectionError | ProxyConnectionError):
        return Phrase("host-cause-no-proxy")
    if isinstance(error, aiohttp.ClientHttpProxyError | ProxyError):
        return Phrase("host-cause-proxy-refused")
    if isinstance(error, aiohttp.ClientSSLError) or isinstance(error.__cause__, ssl.SSLError):
        return Phrase("host-cause-tls")
    if isinstance(error, aiohttp.ClientConnectorDNSError):
        return Phrase("host-cause-no-such-name")
    if isinstance(error, OSError) and error.errno:  # Its own text may quote the URL.
        refused = isinstance(error.__cause__, ConnectionRefusedError)  # Windows numbers it differently.
        number = errno.ECONNREFUSED if refused else error.errno
        return Phrase("host-cause-connection", cause=OSError(number, os.strerror(number)))
    return Phrase("host-cause-connection", cause=type(error).__name__)
