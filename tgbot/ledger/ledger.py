"""Commits drafts, and tries again when someone else got there first."""

import time
from collections.abc import Awaitable, Callable
from itertools import product
from typing import Protocol, TypeVar

from tgbot.ledger.draft import Draft
from tgbot.ledger.recent import RecentRecords
from tgbot.metrics import Count, Metrics
from tgbot.model import Phase, TableKey
from tgbot.store.base import Store, StoreUnavailable, Write
from tgbot.table.clock import Clock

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

    def read(self) -> Draft:
        """A draft to look at and throw away."""
        return Draft(self._store, self.clock())

    async def refresh(self, key: TableKey) -> None:
        """Read a table for the changes that follow."""
        await self._recent.refresh(str(key))

    async def change(self, edit: Callable[[Draft], Awaitable[T]], *, refreshed: bool = False) -> T:
        """Run `edit` and commit what it did. It runs again if someone else got there first.

        So it must do nothing but change the draft. If it raises, nothing is written. An outcome that writes
        nothing is checked against the store, but for a table that the caller has just `refreshed`.
        """
        for _ in range(MOST_ATTEMPTS):
            draft = Draft(self._store, self.clock(), self._recent)
            try:
                result = await edit(draft)
            except Exception as error:
                if isinstance(error, StoreUnavailable) or await self._recent.are_current(draft.recalled):
                    raise
                continue
            if writes := list(draft.writes()):
                if await self._commit(draft, writes):
                    return result
            elif await self._recent.are_current(_but_tables(draft.recalled) if refreshed else draft.recalled):
                if draft.release:
                    await self._store.release(*draft.release)
                return result
        raise StoreUnavailable("a record keeps changing under this worker")

    async def _commit(self, draft: Draft, writes: list[Write]) -> bool:
        due = {TableKey.parse(write.key): write.due for write in writes if write.due is not None}
        for watcher, key in product(self._watchers, due):
            if due[key] <= draft.clock.now:
                watcher.expect(key)
        reads = draft.reads(writes)
        if not await self._store.commit(writes, reads, scrub=draft.scrub, release=draft.release):
            self._recent.drop(draft.recalled | reads | {write.key: write.revision for write in writes})
            return False
        for write in writes:
            self._recent.keep(write.key, draft.seen(write))
        for phase in draft.new_phases():
            if phase in _COUNTED:
                self._metrics.count(_COUNTED[phase])
        for watcher, key in product(self._watchers, due):
            watcher.wake(key, due[key])
        return True


def _but_tables(revisions: dict[str, int]) -> dict[str, int]:
    return {key: revision for key, revision in revisions.items() if not key.startswith("table:")}
