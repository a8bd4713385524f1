"""The whole bot, put together."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext
from functools import partial

from tgbot.app import ALLOWED_UPDATES, App
from tgbot.common.background import in_background
from tgbot.common.config import Config
from tgbot.common.health import Health
from tgbot.common.host import Phrase, SetupError
from tgbot.common.metrics import Metrics
from tgbot.hosting.startup import EndlessPatience, Patience, insist, reached_bot
from tgbot.hosting.store.keeping import kept_store
from tgbot.intake import second_copy
from tgbot.intake.polling import polling
from tgbot.intake.telegram_check import TelegramCheck
from tgbot.intake.web import listening
from tgbot.storage.store.base import Store

log = logging.getLogger(__name__)

WEBHOOK_CONNECTIONS = 100
"""The most that Telegram offers. Each is held until its update is committed."""


@asynccontextmanager
async def serving(
    config: Config,
    *,
    lasting: bool = True,
    tell: Callable[[Phrase], None] | None = None,
    on_tap: Callable[[], None] = lambda: None,
) -> AsyncIterator[None]:
    """Run the bot in the current loop while the block lasts. Raises SetupError if it cannot start.

    Unless the games are meant to be `lasting`, none is backed up and nothing is said of a store that may
    lose them. Given a way to `tell` the host, it waits for Telegram for as long as that takes, and
    stands down if another copy of the bot is running.
    """
    metrics, health, ready = Metrics(), Health(), asyncio.Event()
    patience = EndlessPatience(tell) if tell else Patience()
    async with AsyncExitStack() as stack:
        # Telegram comes first, since Redis too may be out of reach until the network is up.
        bot = await stack.enter_async_context(reached_bot(config, patience))
        store = await stack.enter_async_context(kept_store(config, lasting=lasting, waits=bool(tell)))
        health.add("store", partial(_takes_writes, store))
        health.add("telegram", TelegramCheck(bot, config.webhook_url).is_good)
        app = App(bot, store, config, metrics, on_tap)
        has_rival = partial(insist, partial(second_copy.is_running, bot), patience=patience)
        if tell and not config.webhook_url and await has_rival():
            tell(Phrase("host-second-copy-waiting"))
            # A deploy stops the old copy only once the new one is healthy.
            async with listening(config, bot, app, health) if config.port else nullcontext():
                await _outwait(has_rival)
        health.add("start-up", ready.is_set)
        await stack.enter_async_context(app)
        health.add("scheduler", app.is_painting)
        if config.webhook_url or config.port:
            await stack.enter_async_context(listening(config, bot, app, health))
        if config.webhook_url:
            register = partial(
                bot.set_webhook,
                config.webhook_url,
                secret_token=config.secret_token,
                allowed_updates=ALLOWED_UPDATES,
                max_connections=WEBHOOK_CONNECTIONS,
            )
            await insist(register, Phrase("host-webhook-must-be-public"), patience)
        else:
            await insist(bot.delete_webhook, patience=patience)
            await stack.enter_async_context(polling(bot, app, ALLOWED_UPDATES, metrics, health))
        await stack.enter_async_context(in_background("The minute's figures", metrics.report))
        ready.set()
        log.info(
            "Ready to play at https://t.me/%s (%s, %s)",
            bot.username,
            "webhook" if config.webhook_url else "polling",
            config.store_name.english,
        )
        if tell and config.log_format == "text":
            tell(Phrase("host-running", link=bot.link))
        yield


async def _outwait(has_rival: Callable[[], Awaitable[bool]]) -> None:
    deadline = time.monotonic() + second_copy.OVERLAP
    while time.monotonic() < deadline:
        await asyncio.sleep(second_copy.LISTEN_FOR)
        if not await has_rival():
            return
    raise SetupError(Phrase("host-second-copy"))


async def _takes_writes(store: Store) -> bool:
    await store.ping()
    return True
