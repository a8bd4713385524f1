"""Long polling. Asking from an offset acknowledges all before it, so ours stays at the oldest open update."""

import asyncio
import logging
import warnings
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

from telegram import Bot
from telegram.error import Conflict, EndPointNotFound, InvalidToken, TelegramError

from tgbot.intake.backoff import pause_after, pauses
from tgbot.intake.lanes import Lanes, Processor, parse
from tgbot.metrics import Metrics

log = logging.getLogger(__name__)

LONG_POLL = 25
LOOK_AGAIN = 0.2
"""Seconds between fetches while an update is open, when Telegram answers at once instead of waiting."""


@asynccontextmanager
async def polling(bot: Bot, app: Processor, kinds: Sequence[str], metrics: Metrics) -> AsyncIterator[None]:
    # PTB would rather we used get_updates, which loses a whole batch to one update that it cannot parse.
    warnings.filterwarnings("ignore", message=r"Please use 'Bot\.getUpdates'")
    poller = _Poller(bot, app, kinds, metrics)
    task = asyncio.create_task(poller.run())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
        await poller.finish()


class _Poller:
    def __init__(self, bot: Bot, app: Processor, kinds: Sequence[str], metrics: Metrics) -> None:
        self._bot = bot
        self._kinds = list(kinds)
        self._metrics = metrics
        self._lanes = Lanes(app, retry=True)
        # The last answer, by update id; None marks one that was passed over. No older id is remembered,
        # because after a quiet week Telegram starts counting anywhere.
        self._batch: dict[int, asyncio.Future[bool] | None] = {}

    async def run(self) -> None:
        self._take(await self._fetch_patiently(wait=0), after_restart=True)
        while True:
            if running := [job for job in self._batch.values() if job and not job.done()]:
                await asyncio.wait(running, timeout=LOOK_AGAIN)
            updates = await self._fetch_patiently(wait=LONG_POLL)
            self._take(updates, after_restart=False)
            if updates and not self._batch:  # Not one had an id to be acknowledged by.
                await asyncio.sleep(LOOK_AGAIN)

    async def finish(self) -> None:
        await self._lanes.close()
        if self._batch:
            # Should this fail, the updates come again after the restart, as they do after a crash.
            with suppress(TelegramError, TimeoutError):
                await asyncio.wait_for(self._fetch(wait=0), 1)

    def _take(self, updates: list[Any], *, after_restart: bool) -> None:
        known, self._batch = self._batch, {}
        # A tap that was refused behind a stalled update could not be acknowledged. After a crash it comes
        # again and looks new, so every tap that may be one of those is refused.
        doubtful = False
        for data in updates:
            number = data.get("update_id") if isinstance(data, dict) else None
            if not isinstance(number, int):
                log.warning("Passed over an update that has no id")
            elif number in known:
                self._batch[number] = known[number]
            elif update := parse(data, self._bot):
                self._batch[number] = self._lanes.submit(update, refused=doubtful)
                doubtful |= after_restart and not update.callback_query
            else:
                self._batch[number] = None

    def _offset(self) -> int | None:
        offset = None
        for number, job in self._batch.items():
            if job and not (job.done() and job.result()):
                return number
            offset = number + 1
        return offset

    async def _fetch(self, wait: int) -> list[Any]:
        request = {"offset": self._offset(), "timeout": wait, "allowed_updates": self._kinds}
        return list(await self._bot.do_api_request("getUpdates", request, read_timeout=wait + 10))

    async def _fetch_patiently(self, wait: int) -> list[Any]:
        backoff = pauses(longest=15)
        while True:
            try:
                return await self._fetch(wait)
            except TelegramError as error:
                self._metrics.count("api_errors")
                _complain(error)
                await asyncio.sleep(pause_after(error, backoff))
            except Exception:
                log.exception("Fetching updates failed")
                await asyncio.sleep(next(backoff))


def _complain(error: TelegramError) -> None:
    if isinstance(error, Conflict) and "webhook" in error.message.lower():
        # Removing it now would cut off the workers that are taking over from this one.
        log.error("Another copy of this bot has set a webhook (409). Stop one of them, or restart this one.")
    elif isinstance(error, Conflict):
        log.error("A second poller is using this BOT_TOKEN (409). Stop the other copy of the bot.")
    elif isinstance(error, InvalidToken | EndPointNotFound):
        log.error("Telegram no longer accepts BOT_TOKEN. Get the current one from @BotFather and restart.")
    else:
        log.warning("Fetching updates failed and will be tried again: %s", error.message)
