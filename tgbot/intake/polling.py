"""Long polling. An offset acknowledges every earlier update, so ours stays at the oldest unfinished one."""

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
from tgbot.common.host import Phrase
from tgbot.common.metrics import Metrics
from tgbot.delivery.transport import cause_of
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
    poller = _Poller(bot, app, kinds, metrics)
    health.add("polling", poller.is_working)
    try:
        async with in_background("Polling", poller.run):
            yield
    finally:
        await poller.finish()


async def get_updates(bot: Bot, wait: int, **parameters: object) -> list[Any]:
    """The updates as JSON. `Bot.get_updates` loses a whole batch to one update that it cannot parse."""
    warnings.filterwarnings("ignore", message=r"Please use 'Bot\.getUpdates'")
    request = {"timeout": wait, **parameters}
    return list(await bot.do_api_request("getUpdates", request, read_timeout=wait + 10))


class _Poller:
    def __init__(self, bot: Bot, app: Processor, kinds: Sequence[str], metrics: Metrics) -> None:
        self._bot = bot
        self._app = app
        self._kinds = list(kinds)
        self._metrics = metrics
        self._lanes = Lanes(app, retry=True)
        # By update id, oldest first; None marks one that was passed over. No acknowledged id is remembered,
        # because after a quiet week Telegram starts counting anywhere.
        self._unacknowledged: dict[int, asyncio.Future[bool] | None] = {}
        self._failing = False
        self._complaint = ""
        """The key of what the host has been told of this outage."""
        self._had_room = time.monotonic()
        self._conflicts, self._last_conflict = 0, -RIVAL_WITHIN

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
            if updates and not self._unacknowledged:  # No update had an id to acknowledge it by.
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
        updates = await get_updates(self._bot, wait, offset=offset, allowed_updates=self._kinds)
        for number in finished:
            del self._unacknowledged[number]
        if len(self._unacknowledged) < BATCH:
            self._had_room = time.monotonic()
        if self._complaint:
            log.warning(Phrase("host-telegram-back"))
        self._failing, self._complaint = False, ""
        self._app.note_link(is_up=True)
        return updates

    async def _fetch_patiently(self, wait: int) -> list[Any]:
        backoff = pauses(longest=15)
        while True:
            try:
                # After a failure, a long poll would keep /healthz failing until it returned.
                return await self._fetch(0 if self._failing else wait)
            except TelegramError as error:
                self._failing = True
                self._metrics.count("api_errors")
                self._app.note_link(is_up=False)
                self._complain(error)
                await asyncio.sleep(pause_after(error, backoff))

    def _complain(self, error: TelegramError) -> None:
        """Tell the host once for each outage."""
        if isinstance(error, Conflict) and "webhook" not in error.message.lower():
            self._note_rival()
            return
        level, key = logging.WARNING, "host-telegram-lost"
        # The webhook is not removed, as that would cut off the workers that are taking over.
        if isinstance(error, Conflict):
            level, key = logging.ERROR, "host-webhook-elsewhere"
        elif isinstance(error, InvalidToken | EndPointNotFound):
            level, key = logging.ERROR, "host-token-revoked"
        if key != self._complaint:
            self._complaint = key
            log.log(level, Phrase(key, cause=cause_of(error)))

    def _note_rival(self) -> None:
        now = time.monotonic()
        self._conflicts = self._conflicts + 1 if now - self._last_conflict < RIVAL_WITHIN else 1
        self._last_conflict = now
        if self._conflicts == 2:
            log.warning(Phrase("host-second-poller"))
