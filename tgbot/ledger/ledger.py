"""Commits drafts, and tries again when someone else got there first."""

import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from tgbot.ledger.draft import Draft
from tgbot.metrics import Count, Metrics
from tgbot.model import Phase, TableKey
from tgbot.store.base import Store, StoreUnavailable, Write
from tgbot.table.clock import Clock

T = TypeVar("T")

MOST_ATTEMPTS = 30
_COUNTED: dict[Phase, Count] = {Phase.PLAYING: "games_started", Phase.WON: "games_finished"}


class Ledger:
    def __init__(self, store: Store, metrics: Metrics, time_scale: float) -> None:
        self._store = store
        self._metrics = metrics
        self._time_scale = time_scale
        self._watchers: list[Callable[[TableKey, float], None]] = []

    def clock(self) -> Clock:
        return Clock(time.time(), self._time_scale)

    def watch(self, watcher: Callable[[TableKey, float], None]) -> None:
        """Be told when each table that this worker changes is next due."""
        self._watchers.append(watcher)

    def read(self) -> Draft:
        """A draft to look at and throw away."""
        return Draft(self._store, self.clock())

    async def change(self, edit: Callable[[Draft], Awaitable[T]]) -> T:
        """Run `edit` and commit what it did. It runs again if someone else got there first.

        So it must do nothing but change the draft. If it raises, nothing is written.
        """
        for _ in range(MOST_ATTEMPTS):
            draft = self.read()
            result = await edit(draft)
            writes = list(draft.writes())
            if not writes or await self._store.commit(writes, draft.reads(writes), scrub=draft.scrub):
                self._announce(draft, writes)
                return result
        raise StoreUnavailable("a record keeps changing under this worker")

    def _announce(self, draft: Draft, writes: list[Write]) -> None:
        for phase in draft.new_phases():
            if phase in _COUNTED:
                self._metrics.count(_COUNTED[phase])
        for write in writes:
            if write.due is not None:
                for watcher in self._watchers:
                    watcher(TableKey.parse(write.key), write.due)
