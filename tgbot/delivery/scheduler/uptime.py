"""Keeps a stored account of when the bot runs, so that its time off counts against no game."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from tgbot.common.errors import StoreUnavailable
from tgbot.delivery.gateway.facts import Facts
from tgbot.storage.formats import BotFacts, TooNew
from tgbot.storage.store.base import HEARTBEAT, Store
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
            now, last_beat = time.time(), float(await self._store.note(HEARTBEAT) or 0)
            beats = self._is_online and abs(now - last_beat) > BEAT_EVERY * self._scale / 2
            with suppress(TooNew):  # A newer worker keeps the account.
                if await self._facts.change(
                    lambda facts, _: beats and self._note_running(facts, last_beat, now)
                ):
                    self._on_return()
            if beats:
                await self._store.set_note(HEARTBEAT, str(now))
            self._checked_at = now

    def _note_running(self, facts: BotFacts, last_beat: float, now: float) -> bool:
        """Returns whether this worker is the first to see the end of a downtime."""
        facts.days = with_today(facts.days, now)
        has_returned = 0 < last_beat < now - DOWN_AFTER * self._scale and facts.off_at != last_beat
        if has_returned:
            facts.off_at, facts.back_at = last_beat, now
        elif facts.back_at > now + FRESH_FOR:  # The clock has been set back.
            facts.off_at = facts.back_at = 0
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
