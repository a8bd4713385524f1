"""Long polling. Asking from an offset acknowledges all before it, so ours stays at the oldest open update."""

import asyncio
import logging
import time
import warnings
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import takewhile
from typing import Any

from telegram import Bot
from telegram.error import Conflict, EndPointNotFound, InvalidToken, TelegramError

from tgbot.common.background import in_background
from tgbot.common.health import Health
from tgbot.common.metrics import Metrics
from tgbot.intake.backoff import pause_after, pauses
from tgbot.intake.lanes import Lanes, Processor, parse

log = logging.getLogger(__name__)

LONG_POLL = 25
LOOK_AGAIN = 0.55
"""Seconds between fetches while an update is open. Within 0.5, Telegram would give only that update again."""
BATCH = 100
"""Telegram shows no more than this many updates, starting from the oldest that is not acknowledged."""
STUCK_AFTER = 10.0
RIVAL_WITHIN = 60.0
"""Seconds between two 409s that prove a second poller. One may be the last request of a killed copy."""


@asynccontextmanager
async def polling(
    bot: Bot, app: Processor, kinds: Sequence[str], metrics: Metrics, health: Health
) -> AsyncIterator[None]:
    # PTB would rather we used get_updates, which loses a whole batch to one update that it cannot parse.
    warnings.filterwarnings("ignore", message=r"Please use 'Bot\.getUpdates'")
    poller = _Poller(bot, app, kinds, metrics)
    health.add("polling", poller.is_working)
    try:
        async with in_background("Polling", poller.run):
            yield
    finally:
        await poller.finish()


class _Poller:
    def __init__(self, bot: Bot, app: Processor, kinds: Sequence[str], metrics: Metrics) -> None:
        self._bot = bot
        self._kinds = list(kinds)
        self._metrics = metrics
        self._lanes = Lanes(app, retry=True)
        # By update id, oldest first; None marks one that was passed over. No acknowledged id is remembered,
        # because after a quiet week Telegram starts counting anywhere.
        self._unacknowledged: dict[int, asyncio.Future[bool] | None] = {}
        self._failing = False
        self._had_room = time.monotonic()
        self._last_conflict = -RIVAL_WITHIN

    def is_working(self) -> bool:
        is_stuck = len(self._unacknowledged) >= BATCH and time.monotonic() - self._had_room > STUCK_AFTER
        return not self._failing and not is_stuck

    async def run(self) -> None:
        try:
            await self._poll()
        finally:
            self._failing = True

    async def _poll(self) -> None:
        self._take(await self._fetch_patiently(wait=0), after_restart=True)
        while True:
            # As soon as the offset can move on, the next trip overlaps with the rest of the work.
            if oldest := next(iter(self._unacknowledged.values()), None):
                await asyncio.wait([oldest], timeout=LOOK_AGAIN)
            updates = await self._fetch_patiently(wait=LONG_POLL)
            self._take(updates, after_restart=False)
            if updates and not self._unacknowledged:  # Not one had an id to be acknowledged by.
                await asyncio.sleep(LOOK_AGAIN)

    async def finish(self) -> None:
        await self._lanes.close()
        if self._unacknowledged:
            # Should this fail, the updates come again after the restart, as they do after a crash.
            with suppress(TelegramError, TimeoutError):
                await asyncio.wait_for(self._fetch(wait=0), 1)

    def _take(self, updates: list[Any], *, after_restart: bool) -> None:
        # A tap that was refused behind a stalled update could not be acknowledged. After a crash it comes
        # again and looks new, so every tap that may be one of those is refused.
        may_be_refused = False
        for data in updates:
            number = data.get("update_id") if isinstance(data, dict) else None
            if not isinstance(number, int):
                log.warning("Passed over an update that has no id")
            elif number in self._unacknowledged:
                continue
            elif update := parse(data, self._bot):
                self._unacknowledged[number] = self._lanes.submit(update, refused=may_be_refused)
                may_be_refused |= after_restart and not update.callback_query
            else:
                self._unacknowledged[number] = None

    def _is_finished(self, number: int) -> bool:
        job = self._unacknowledged[number]
        return job is None or (job.done() and job.result())

    async def _fetch(self, wait: int) -> list[Any]:
        finished = list(takewhile(self._is_finished, self._unacknowledged))
        offset = finished[-1] + 1 if finished else next(iter(self._unacknowledged), None)
        request = {"offset": offset, "timeout": wait, "allowed_updates": self._kinds}
        updates = list(await self._bot.do_api_request("getUpdates", request, read_timeout=wait + 10))
        for number in finished:
            del self._unacknowledged[number]
        if len(self._unacknowledged) < BATCH:
            self._had_room = time.monotonic()
        self._failing = False
        return updates

    async def _fetch_patiently(self, wait: int) -> list[Any]:
        backoff = pauses(longest=15)
        while True:
            try:
                # After a failure, a long poll would hide for as long that all is well again.
                return await self._fetch(0 if self._failing else wait)
            except TelegramError as error:
                self._failing = True
                self._metrics.count("api_errors")
                self._complain(error)
                await asyncio.sleep(pause_after(error, backoff))

    def _complain(self, error: TelegramError) -> None:
        if isinstance(error, Conflict) and "webhook" in error.message.lower():
            # Removing it now would cut off the workers that are taking over from this one.
            log.error("Another copy of this bot has set a webhook (409). Stop it, or restart this one.")
        elif isinstance(error, Conflict) and time.monotonic() - self._last_conflict < RIVAL_WITHIN:
            log.error("A second poller is using this BOT_TOKEN (409). Stop the other copy of the bot.")
        elif isinstance(error, InvalidToken | EndPointNotFound):
            log.error(
                "Telegram no longer accepts BOT_TOKEN. Get the current one from @BotFather and restart."
            )
        else:
            log.warning("Fetching updates failed and will be tried again: %s", error.message)
        if isinstance(error, Conflict):
            self._last_conflict = time.monotonic()
