"""Reaching the store and Telegram at start-up, where a failure becomes one line of advice."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError
from telegram.ext import ExtBot

from tgbot.config import Config
from tgbot.host import SetupError
from tgbot.intake.backoff import pause_after, pauses
from tgbot.store import Store, StoreUnavailable, open_store
from tgbot.transport import make_bot

T = TypeVar("T")

ATTEMPTS = 5
MOST_WAITS = 120
"""Telegram takes one setWebhook a second, so workers that start together must queue."""
NO_TOKEN = (
    "BOT_TOKEN is not set. In Telegram, send /newbot to @BotFather, "
    "then put the token in a file named .env as BOT_TOKEN=123456:ABC..."
)


@asynccontextmanager
async def reached_store(config: Config, *, writing: bool = True) -> AsyncIterator[Store]:
    try:
        store = await open_store(config.redis_url, config.data_dir, writing=writing)
    except StoreUnavailable as error:
        advice = (
            "Check the server and REDIS_URL, or unset it to keep games in a file."
            if config.redis_url
            else "Set DATA_DIR to a folder that you can write to, on a disk with free space."
        )
        raise SetupError(f"{str(error).rstrip('.')}. {advice}") from None
    try:
        yield store
    finally:
        await store.close()


@asynccontextmanager
async def reached_bot(config: Config) -> AsyncIterator[ExtBot[None]]:
    if not config.bot_token.get_secret_value():
        raise SetupError(NO_TOKEN)
    bot = make_bot(config)
    try:
        await insist(bot.initialize, "Check BOT_API_URL.")
        yield bot
    finally:
        await bot.shutdown()


async def insist(call: Callable[[], Awaitable[T]], if_refused: str) -> T:
    """Call Telegram, riding out a few passing failures."""
    backoff = pauses(first=0.2, longest=2)
    failures = waits = 0
    while True:
        try:
            return await call()
        except InvalidToken:
            raise SetupError("Telegram rejected BOT_TOKEN. Copy it again from @BotFather (/token).") from None
        except BadRequest as error:
            raise SetupError(f"Telegram refused ({error.message}). {if_refused}") from None
        except TelegramError as error:
            if isinstance(error, RetryAfter):
                waits += 1
            else:
                failures += 1
            if failures == ATTEMPTS or waits == MOST_WAITS:
                raise SetupError(
                    f"Telegram cannot be reached ({error.message}). Check the connection and BOT_API_URL; "
                    "on a network that blocks Telegram, set BOT_PROXY."
                ) from None
            await asyncio.sleep(pause_after(error, backoff))
