"""Reaching the store and Telegram at start-up, where a failure becomes one line of advice."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError
from telegram.ext import ExtBot

from tgbot.common.config import Config
from tgbot.common.host import Phrase, SetupError
from tgbot.delivery.transport import cause_of, make_bot
from tgbot.intake.backoff import pause_after, pauses

T = TypeVar("T")

ATTEMPTS = 5
MOST_WAITS = 120
"""Telegram takes one setWebhook a second, so workers that start together must queue."""
LONGEST_PAUSE = 4
"""With this pause and a call's timeout, Telegram is tried at least every 15 seconds."""


class TokenRejected(SetupError):
    pass


class TelegramUnreachable(SetupError):
    def __init__(self, cause: Phrase | str) -> None:
        super().__init__(Phrase("host-telegram-unreachable", cause=cause))
        self.cause = cause


class Patience:
    """Rides out a few passing failures to reach Telegram."""

    def __init__(self, attempts: int = ATTEMPTS) -> None:
        self._attempts = attempts

    def bear(self, failures: int, cause: Phrase | str) -> None:
        if failures >= self._attempts:
            raise TelegramUnreachable(cause) from None


class EndlessPatience(Patience):
    """For a laptop whose Wi-Fi is not up yet: says so once, and never gives up."""

    def __init__(self, tell: Callable[[Phrase], None]) -> None:
        self._tell: Callable[[Phrase], None] | None = tell

    def bear(self, failures: int, cause: Phrase | str) -> None:
        if tell := self._tell:
            self._tell = None
            tell(Phrase("host-telegram-waiting", cause=cause))


@asynccontextmanager
async def reached_bot(config: Config, patience: Patience | None = None) -> AsyncIterator[ExtBot[None]]:
    if not config.bot_token.get_secret_value():
        raise SetupError(Phrase("host-no-token"))
    bot = make_bot(config)
    try:
        await insist(bot.initialize, patience=patience)
        yield bot
    finally:
        await bot.shutdown()


async def insist(
    call: Callable[[], Awaitable[T]], if_refused: Phrase | None = None, patience: Patience | None = None
) -> T:
    """Call Telegram until it answers, or `patience` runs out."""
    backoff = pauses(first=0.2, longest=LONGEST_PAUSE)
    failures = waits = 0
    while True:
        try:
            return await call()
        except InvalidToken:
            raise TokenRejected(Phrase("host-token-rejected")) from None
        except BadRequest as error:
            advice = if_refused or Phrase("host-check-api-url")
            raise SetupError(Phrase("host-telegram-refused", cause=error.message, advice=advice)) from None
        except TelegramError as error:
            waits += isinstance(error, RetryAfter)
            if not isinstance(error, RetryAfter) or waits > MOST_WAITS:
                failures += 1
                (patience or Patience()).bear(failures, cause_of(error))
            await asyncio.sleep(pause_after(error, backoff))
