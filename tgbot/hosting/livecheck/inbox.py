"""Waits for the host's command and taps, and leaves every other update in Telegram's queue for the bot."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import takewhile
from typing import Any

from telegram import Bot
from telegram.error import Conflict, TelegramError

from tgbot.common.config import Config
from tgbot.common.host import Phrase, SetupError
from tgbot.hosting.startup import insist
from tgbot.intake.polling import BATCH, LONG_POLL, LOOK_AGAIN, get_updates

Json = dict[str, Any]

PATIENCE = 180.0
"""Seconds that a person may take over one step."""


class Inbox:
    """An offset acknowledges everything before it, so ours never passes an update that is not ours."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._offset: int | None = None
        self._queue: list[Json] = []
        self._taken: set[int] = set()

    async def take(self, wanted: Callable[[Json], bool]) -> Json:
        try:
            async with asyncio.timeout(PATIENCE):
                while not (update := self._find(wanted)):
                    await self._refill()
        except TimeoutError:
            raise SetupError(Phrase("host-live-timed-out")) from None
        self._taken.add(update["update_id"])
        for ours in takewhile(lambda each: each["update_id"] in self._taken, self._queue):
            self._offset = ours["update_id"] + 1
        self._queue = [each for each in self._queue if each["update_id"] >= (self._offset or 0)]
        return update

    async def acknowledge(self) -> None:
        with suppress(TelegramError, SetupError):
            await self._fetch(0)

    def _find(self, wanted: Callable[[Json], bool]) -> Json | None:
        return next(
            (each for each in self._queue if each["update_id"] not in self._taken and wanted(each)), None
        )

    async def _refill(self) -> None:
        if len(self._queue) >= BATCH:
            raise SetupError(Phrase("host-live-backlog"))
        if self._queue:
            await asyncio.sleep(LOOK_AGAIN)
        self._queue = await insist(partial(self._fetch, LONG_POLL))

    async def _fetch(self, seconds: int) -> list[Json]:
        try:
            return await get_updates(self._bot, seconds, offset=self._offset)
        except Conflict:
            raise SetupError(Phrase("host-live-bot-running")) from None


@asynccontextmanager
async def opened_inbox(bot: Bot, config: Config) -> AsyncIterator[Inbox]:
    """Polling needs the webhook out of the way, so the bot's own is removed and then put back."""
    webhook = await insist(bot.get_webhook_info)
    if webhook.url and webhook.url != config.webhook_url:
        # Its secret is unknown, so it could not be put back.
        raise SetupError(Phrase("host-live-other-webhook"))
    inbox = Inbox(bot)
    try:
        if webhook.url:
            await insist(bot.delete_webhook)
        yield inbox
    finally:
        await inbox.acknowledge()
        if webhook.url:
            restore = partial(
                bot.set_webhook,
                webhook.url,
                secret_token=config.secret_token,
                max_connections=webhook.max_connections,
            )
            await insist(restore)
