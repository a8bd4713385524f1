"""Commits transactions, and tries again when someone else got there first."""

import time
from collections.abc import Awaitable, Callable
from itertools import product
from typing import Protocol, TypeVar

from tgbot.common.errors import StoreUnavailable
from tgbot.common.metrics import Count, Metrics
from tgbot.storage.ledger.recent import RecentRecords
from tgbot.storage.ledger.transaction import Transaction
from tgbot.storage.store.base import Store, Write
from tgbot.table.clock import Clock
from tgbot.table.model import Phase, TableKey

T = TypeVar("T")

MOST_ATTEMPTS = 30
_COUNTED: dict[Phase, Count] = {Phase.PLAYING: "games_started", Phase.WON: "games_finished"}


class Watcher(Protocol):
    def expect(self, key: TableKey) -> None:
        """A commit that makes this table due is on its way. It may yet fail."""

    def wake(self, key: TableKey, at: float) -> None:
        """A commit has made this table due at that time."""


class Ledger:
    def __init__(self, store: Store, metrics: Metrics, time_scale: float) -> None:
        self._store = store
        self._metrics = metrics
        self._time_scale = time_scale
        self._recent = RecentRecords(store)
        self._watchers: list[Watcher] = []

    def clock(self) -> Clock:
        return Clock(time.time(), self._time_scale)

    def watch(self, watcher: Watcher) -> None:
        """Be told of each table that this worker changes."""
        self._watchers.append(watcher)

    def read(self) -> Transaction:
        """A transaction to look at and throw away."""
        return Transaction(self._store, self.clock())

    async def refresh(self, key: TableKey) -> None:
        """Read a table for the changes that follow."""
        await self._recent.refresh(str(key))

    async def change(self, edit: Callable[[Transaction], Awaitable[T]], *, refreshed: bool = False) -> T:
        """Run `edit` and commit what it did. It runs again if someone else got there first.

        So it must do nothing but change the transaction. If it raises, nothing is written. An outcome that
        writes nothing is checked against the store, but for a table that the caller has just `refreshed`.
        """
        for _ in range(MOST_ATTEMPTS):
            tx = Transaction(self._store, self.clock(), self._recent)
            try:
                result = await edit(tx)
            except Exception as error:
                if isinstance(error, StoreUnavailable) or await self._recent.are_current(tx.recalled):
                    raise
                continue
            if writes := list(tx.writes()):
                if await self._commit(tx, writes):
                    return result
            elif await self._recent.are_current(_but_tables(tx.recalled) if refreshed else tx.recalled):
                if tx.release:
                    await self._store.release(*tx.release)
                return result
        raise StoreUnavailable("a record keeps changing under this worker")

    async def _commit(self, tx: Transaction, writes: list[Write]) -> bool:
        due = {TableKey.parse(write.key): write.due for write in writes if write.due is not None}
        for watcher, key in product(self._watchers, due):
            if due[key] <= tx.clock.now:
                watcher.expect(key)
        reads = tx.reads(writes)
        if not await self._store.commit(writes, reads, scrub=tx.scrub, release=tx.release):
            self._recent.drop(tx.recalled | reads | {write.key: write.revision for write in writes})
            return False
        for write in writes:
            self._recent.keep(write.key, tx.seen(write))
        for phase in tx.new_phases():
            if phase in _COUNTED:
                self._metrics.count(_COUNTED[phase])
        for watcher, key in product(self._watchers, due):
            watcher.wake(key, due[key])
        return True


def _but_tables(revisions: dict[str, int]) -> dict[str, int]:
    return {key: revision for key, revision in revisions.items() if not key.startswith("table:")}
