"""The whole bot, put together."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from tgbot.app import ALLOWED_UPDATES, App
from tgbot.config import Config
from tgbot.intake.polling import polling
from tgbot.intake.web import listening
from tgbot.metrics import Metrics
from tgbot.startup import insist, reached_bot, reached_store
from tgbot.store.durability import risks

log = logging.getLogger(__name__)

WEBHOOK_CONNECTIONS = 100
"""The most that Telegram offers. Each is held until its update is committed."""


@asynccontextmanager
async def serving(config: Config, *, lasting: bool = True) -> AsyncIterator[None]:
    """Run the bot in the current loop while the block lasts. Raises SetupError if it cannot start.

    Unless the games are meant to be `lasting`, nothing is said of a store that may lose them.
    """
    metrics = Metrics()
    async with AsyncExitStack() as stack:
        store = await stack.enter_async_context(reached_store(config))
        bot = await stack.enter_async_context(reached_bot(config))
        app = App(bot, store, config, metrics)
        await stack.enter_async_context(app)
        if config.webhook_url or config.port:
            await stack.enter_async_context(listening(config, bot, app, store))
        if config.webhook_url:
            register = partial(
                bot.set_webhook,
                config.webhook_url,
                secret_token=config.secret_token,
                allowed_updates=ALLOWED_UPDATES,
                max_connections=WEBHOOK_CONNECTIONS,
            )
            await insist(register, "WEBHOOK_URL must be a public https address on port 443, 80, 88 or 8443.")
        else:
            await insist(bot.delete_webhook, "Check BOT_API_URL.")
            await stack.enter_async_context(polling(bot, app, ALLOWED_UPDATES, metrics))
        stack.callback(asyncio.create_task(metrics.report()).cancel)
        for risk in await risks(store, config.data_dir) if lasting else ():
            log.warning(risk)
        log.info(
            "Ready to play at https://t.me/%s (%s, %s)",
            bot.username,
            "webhook" if config.webhook_url else "polling",
            config.store_name,
        )
        yield
