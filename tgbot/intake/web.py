"""The HTTP server: Telegram's webhook and /healthz."""

import asyncio
import hmac
import json
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import unquote, urlsplit

from aiohttp import web
from aiohttp.http import HttpProcessingError
from telegram import Bot

from tgbot.common.config import DEFAULT_PORT, Config
from tgbot.common.health import Health
from tgbot.common.host import Phrase, SetupError
from tgbot.intake.lanes import GRACE, Lanes, Processor, parse

LARGEST_BODY = 1_000_000
BODY_TIMEOUT = 10.0
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
WRONG_SECRET = "wrong secret token\n"

_BAD_REQUEST = (HttpProcessingError, web.RequestPayloadError, ConnectionError)

# aiohttp logs each malformed request as an error, and anyone on the internet can send one.
_server_log = logging.getLogger("aiohttp.server.webhook")
_server_log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], _BAD_REQUEST)))


@asynccontextmanager
async def listening(config: Config, bot: Bot, app: Processor, health: Health) -> AsyncIterator[None]:
    """Serve /healthz, and the webhook if there is one."""
    lanes = Lanes(app, retry=False)  # Telegram repeats whatever is not answered with a 2xx.
    secret = config.secret_token.encode()

    async def healthz(_: web.Request) -> web.Response:
        if failing := await health.failing():
            return web.Response(status=503, text=f"not working: {', '.join(failing)}\n")
        return web.Response(text="ok\n")

    async def receive(request: web.Request) -> web.Response:
        if not hmac.compare_digest(request.headers.get(SECRET_HEADER, "").encode(errors="replace"), secret):
            return web.Response(status=403, text=WRONG_SECRET)
        if (request.content_length or 0) > LARGEST_BODY:
            return web.Response(status=413, text="an update is at most 1 MB\n")
        try:
            async with asyncio.timeout(BODY_TIMEOUT):
                data = json.loads(await request.read())
        except TimeoutError:
            return _last_answer(408, "the body did not arrive\n")
        except _BAD_REQUEST:
            return _last_answer(400, "the body cannot be read\n")
        except (ValueError, RecursionError):
            return web.Response(status=400, text="the body is not JSON\n")
        update = parse(data, bot)
        if update is None or await asyncio.shield(lanes.submit(update)):
            return web.Response()
        return web.Response(status=503, text="the store is unavailable\n")

    server = web.Application(client_max_size=LARGEST_BODY)
    server.router.add_get("/healthz", healthz)
    if config.webhook_url:
        server.router.add_post(unquote(urlsplit(config.webhook_url).path) or "/", receive)
    # aiohttp waits this long twice: for the handlers to finish, and again for them to be cancelled.
    runner = web.AppRunner(server, access_log=None, logger=_server_log, shutdown_timeout=GRACE / 2)
    await runner.setup()
    try:
        await _listen(runner, config.listen_host, config.port or DEFAULT_PORT)
        yield
    finally:
        await asyncio.gather(runner.cleanup(), lanes.close())


def _last_answer(status: int, text: str) -> web.Response:
    """An answer that closes the connection, or the rest of the body would be taken for the next request."""
    response = web.Response(status=status, text=text)
    response.force_close()
    return response


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        known = error.errno and error.errno > 0
        cause = (
            OSError(error.errno, os.strerror(error.errno or 0))
            if known
            else Phrase("host-cause-no-such-name")
        )
        raise SetupError(Phrase("host-cannot-listen", address=f"{host}:{port}", cause=cause)) from None
