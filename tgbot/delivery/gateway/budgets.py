"""How often the bot may write, in a chat and in all. The counts are in the store, for all workers."""

import asyncio
import time
from enum import Enum, auto
from typing import NamedTuple

from cachetools import LRUCache

from tgbot.delivery.gateway.errors import Wait
from tgbot.storage.store.base import Store, Window
from tgbot.table.model import TableKey, is_group

GROUP = ((8, 8), (10, 17), (12, 26), (14, 35), (16, 44), (18, 53))
"""These (calls, seconds) spread a group's 20 a minute, so a quick start never ends in a long freeze."""
GROUP_MINUTE = 20
IN_FLIGHT = 1.0
"""Telegram counts a call when it arrives, a little later than we do."""
PRIVATE = ((4, 2), (6, 5), (8, 8))
REPLIES_A_MINUTE = 10
"""Replies to commands get at most half of a group's minute. The rest is the table's."""
RESERVED = 2
BOT_SECOND = 1.1
"""The whole bot's budget is counted over a second, plus a margin for calls in flight."""
ASK_AT_ONCE = 8
"""How many calls in the queue ask the store at once. With only one, a slow store would set the pace."""


class Charge(Enum):
    """What a call is charged to in its chat."""

    TABLE = auto()
    REPLY = auto()
    FREE = auto()
    """Deletions are free, and so are ephemeral messages until Telegram seems to count them."""


class Share(Enum):
    """How much of its chat's budget a call may use up."""

    ALL = auto()
    MOST = auto()
    """The call leaves enough for the hand that the game waits for."""
    SPARE = auto()
    """The call leaves half of the budget."""

    def of(self, calls: int) -> int:
        return {Share.ALL: calls, Share.MOST: calls - RESERVED, Share.SPARE: calls // 2}[self]


class Terms(NamedTuple):
    """What a call costs, and what it gives way to."""

    charge: Charge
    share: Share = Share.ALL
    urgent: bool = True
    """Somebody is waiting for the call. Other calls leave a third of the whole bot's budget free."""


REPLY = Terms(Charge.REPLY)


class Budgets:
    def __init__(self, store: Store, time_scale: float, messages_a_second: int) -> None:
        self._store = store
        self._scale = time_scale
        self._whole = Window("bot", messages_a_second, BOT_SECOND * time_scale)
        self._queues = {urgent: asyncio.Semaphore(ASK_AT_ONCE) for urgent in (True, False)}
        self._last_in_line: LRUCache[int, tuple[float, TableKey]] = LRUCache(1000)

    async def spend(self, chat: int, receiver: int, terms: Terms) -> None:
        """Wait in a queue for the whole bot's budget, but raise Wait for the chat's."""
        own, shared = self._chat_windows(chat, receiver, terms), self._bot_windows(terms)
        queue, is_spare = self._queues[terms.urgent], terms.share is Share.SPARE
        if is_spare or not queue.locked():
            if not (seconds := await self._store.spend(own + shared)):
                return
            if is_spare or seconds > self._whole.seconds:
                raise Wait(seconds)
        async with queue:  # Only the first few calls in the queue ask the store.
            while seconds := await self._store.spend(shared):  # noqa: ASYNC110 (the store says how long)
                await asyncio.sleep(seconds)
        if own and (seconds := await self._store.spend(own)):
            raise Wait(seconds)

    def line_up(self, table: TableKey, seconds: float) -> float:
        """When a table that has to wait so long for its chat's budget should try again.

        A forum's tables take turns, or every place that comes free would wake them all.
        """
        at = time.time() + seconds
        last_at, last = self._last_in_line.get(table.chat, (at, table))
        if last != table and table.in_group:
            at = max(at, last_at + 60 / GROUP_MINUTE * self._scale)
        self._last_in_line[table.chat] = max(at, last_at), table
        return at

    async def hold(self, chat: int, seconds: float) -> None:
        await self._store.hold(f"chat:{chat}", seconds)

    async def allows(self, name: str, a_minute: int) -> bool:
        """Count one more of something that people may ask for again and again."""
        return not await self._store.spend([Window(name, a_minute, 60 * self._scale)])

    def _bot_windows(self, terms: Terms) -> list[Window]:
        whole = self._whole
        return [whole] if terms.urgent else [whole, whole._replace(limit=max(1, whole.limit * 2 // 3))]

    def _chat_windows(self, chat: int, receiver: int, terms: Terms) -> list[Window]:
        budget = f"chat:{chat}"
        if terms.charge is Charge.FREE:
            windows = self._windows(f"{budget}:{receiver}", PRIVATE) if terms.share is Share.SPARE else []
        elif is_group(chat):
            # The network does not speed up with TIME_SCALE, so the margin shrinks only so far.
            minute = 60 * self._scale + IN_FLIGHT * min(1, 15 * self._scale)
            windows = [*self._windows(budget, GROUP), Window(budget, GROUP_MINUTE, minute)]
            if terms.charge is Charge.REPLY:
                windows.append(Window(f"replies:{chat}", REPLIES_A_MINUTE, 60 * self._scale))
        else:
            windows = self._windows(budget, PRIVATE)
        if terms.share is Share.ALL:
            return windows
        # The full windows stay, since the store keeps no more uses than it is asked about.
        return windows + [window._replace(limit=terms.share.of(window.limit)) for window in windows]

    def _windows(self, budget: str, sizes: tuple[tuple[int, int], ...]) -> list[Window]:
        return [Window(budget, calls, seconds * self._scale) for calls, seconds in sizes]
