"""Commits transactions, and tries again when someone else got there first."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AsyncExitStack
from typing import TypeVar

from tgbot.common.errors import StoreUnavailable
from tgbot.common.metrics import Count, Metrics
from tgbot.storage.ledger.transaction import Transaction
from tgbot.storage.store.base import Store, Write
from tgbot.table.clock import Clock
from tgbot.table.model import Phase, TableKey

T = TypeVar("T")

MOST_ATTEMPTS = 30
INSISTS_AFTER = 3
"""A change that has lost so many commits holds up this worker's new ones, or a flood would starve it."""
_COUNTED: dict[Phase, Count] = {Phase.PLAYING: "games_started", Phase.WON: "games_finished"}


class Ledger:
    def __init__(self, store: Store, metrics: Metrics, time_scale: float) -> None:
        self._store = store
        self._metrics = metrics
        self._time_scale = time_scale
        self._right_of_way = asyncio.Lock()
        self.on_due: Callable[[Mapping[TableKey, float]], None] = lambda _: None
        """This is called after each commit, with the time at which each of its tables is due."""

    def clock(self) -> Clock:
        return Clock(time.time(), self._time_scale)

    def read(self) -> Transaction:
        """Begin a transaction. Only `change` commits one."""
        return Transaction(self._store, self.clock())

    async def change(self, edit: Callable[[Transaction], Awaitable[T]]) -> T:
        """Run `edit` and commit what it did. If it raises, nothing is written.

        `edit` runs again if someone else got there first, so it must do nothing but change the transaction.
        """
        async with self._right_of_way:
            pass  # A new change waits only while another insists.
        async with AsyncExitStack() as stack:
            for attempt in range(MOST_ATTEMPTS):
                if attempt == INSISTS_AFTER:
                    await stack.enter_async_context(self._right_of_way)
                tx = self.read()
                result, writes = await edit(tx), list(tx.writes())
                if not writes or await self._store.commit(writes, tx.reads(writes), scrub=tx.scrub):
                    self._announce(tx, writes)
                    return result
        raise StoreUnavailable("a record keeps changing under this worker")

    def _announce(self, tx: Transaction, writes: list[Write]) -> None:
        for phase in tx.new_phases():
            if phase in _COUNTED:
                self._metrics.count(_COUNTED[phase])
        self.on_due({TableKey.parse(write.key): write.due for write in writes if write.due is not None})
