"""The HTTP server: Telegram's webhook and /healthz."""

import asyncio
import hmac
import json
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import unquote, urlsplit

from aiohttp import web
from telegram import Bot

from tgbot.config import DEFAULT_PORT, Config
from tgbot.host import Phrase, SetupError
from tgbot.intake.lanes import GRACE, Lanes, Processor, parse
from tgbot.store import Store, StoreUnavailable

LARGEST_BODY = 1_000_000
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


@asynccontextmanager
async def listening(config: Config, bot: Bot, app: Processor, store: Store) -> AsyncIterator[None]:
    """Serve /healthz, and the webhook if there is one."""
    lanes = Lanes(app, retry=False)  # Telegram repeats whatever is not answered with a 2xx.
    secret = config.secret_token.encode()

    async def health(_: web.Request) -> web.Response:
        try:
            await store.ping()
        except StoreUnavailable:
            return web.Response(status=503, text="the store is unavailable\n")
        return web.Response(text="ok\n")

    async def receive(request: web.Request) -> web.Response:
        if not hmac.compare_digest(request.headers.get(SECRET_HEADER, "").encode(errors="replace"), secret):
            return web.Response(status=403, text="wrong secret token\n")
        if (request.content_length or 0) > LARGEST_BODY:
            return web.Response(status=413, text="an update is at most 1 MB\n")
        try:
            data = json.loads(await request.read())
        except (ValueError, RecursionError):
            return web.Response(status=400, text="the body is not JSON\n")
        update = parse(data, bot)
        if update is None or await asyncio.shield(lanes.submit(update)):
            return web.Response()
        return web.Response(status=503, text="the store is unavailable\n")

    server = web.Application(client_max_size=LARGEST_BODY)
    server.router.add_get("/healthz", health)
    if config.webhook_url:
        server.router.add_post(unquote(urlsplit(config.webhook_url).path) or "/", receive)
    # aiohttp waits this long twice: for the handlers to finish, and again for them to be cancelled.
    runner = web.AppRunner(server, access_log=None, shutdown_timeout=GRACE / 2)
    await runner.setup()
    try:
        await _listen(runner, config.listen_host, config.port or DEFAULT_PORT)
        yield
    finally:
        await asyncio.gather(runner.cleanup(), lanes.close())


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
