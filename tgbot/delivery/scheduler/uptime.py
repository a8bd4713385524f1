"""Keeps a stored account of when the bot runs, so that its time off counts against no game."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from tgbot.common.errors import StoreUnavailable
from tgbot.delivery.gateway.facts import Facts
from tgbot.storage.formats import BotFacts, TooNew
from tgbot.storage.store.base import Store
from tgbot.table.clock import Clock
from tgbot.table.deadlines import KEPT_FOR
from tgbot.table.downtime import DAY

BEAT_EVERY = 60
DOWN_AFTER = 150
"""Seconds with no heartbeat that count as downtime. Telegram keeps a tap for just as long."""
SMALLEST_SCALE = 0.05
"""TIME_SCALE shortens both no further than this, or a busy moment would pass for downtime."""
FRESH_FOR = 10.0
"""Seconds within which a busy worker learns what another has found out."""


class Uptime:
    def __init__(
        self, store: Store, facts: Facts, time_scale: float, on_return: Callable[[], object]
    ) -> None:
        self._store = store
        self._facts = facts
        self._scale = max(time_scale, SMALLEST_SCALE)
        self._on_return = on_return
        self._is_online = True
        self._checking = asyncio.Lock()
        self._checked_at = 0.0

    async def run(self) -> None:
        while True:
            with suppress(StoreUnavailable):
                await self.check(fresh_for=0)
                await self._store.expire(expiry_cutoff(self._facts.known.days, time.time()))
            await asyncio.sleep(BEAT_EVERY * self._scale)

    def note_link(self, *, is_up: bool) -> bool:
        """The bot counts as off while it cannot reach Telegram. Returns whether a link has come back."""
        is_back, self._is_online = is_up and not self._is_online, is_up
        return is_back

    async def check(self, fresh_for: float = FRESH_FOR) -> None:
        """Read the facts unless they are fresh. Only the wall clock shows that a laptop has slept."""
        async with self._checking:
            if 0 <= time.time() - self._checked_at < fresh_for:
                return
            has_returned = False
            with suppress(TooNew):  # A newer worker keeps the account.
                has_returned = await self._facts.change(self._beat)
            self._checked_at = time.time()
        if has_returned:
            self._on_return()

    def _beat(self, facts: BotFacts, clock: Clock) -> bool:
        """Returns whether this heartbeat ends a downtime."""
        now, silence = clock.now, clock.now - facts.alive_at
        if not self._is_online or abs(silence) < BEAT_EVERY * self._scale / 2:
            return False
        has_returned = facts.alive_at > 0 and silence > DOWN_AFTER * self._scale
        if has_returned:
            facts.off_at, facts.back_at = facts.alive_at, now
        elif facts.back_at > now:  # The clock has been set back.
            facts.off_at = facts.back_at = 0
        facts.alive_at, facts.days = now, with_today(facts.days, now)
        return has_returned


def with_today(days: list[int], now: float) -> list[int]:
    """The last days on which the bot ran. A clock that jumps ahead adds one day, and takes it back later."""
    today = int(now // DAY)
    return [*(day for day in days if day < today), today][-(KEPT_FOR // DAY + 1) :]


def expiry_cutoff(days: list[int], now: float) -> float:
    """A record goes once its expiry is no later than this: now, less the days on which the bot was off."""
    if len(days) <= KEPT_FOR // DAY:
        return 0
    return min(now, days[0] * DAY + KEPT_FOR + now % DAY)
