"""Tables as this worker last saw them, so that a change need not begin with a read.

Another worker may have changed one since. The commit finds that out, as it checks every revision.
"""

import asyncio
from collections.abc import Iterable, Mapping

from cachetools import TTLCache

from tgbot.store.base import Store, Stored, Write

BYTES_KEPT = 2_000_000
KEPT_FOR = 120


class RecentTables:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._tables = TTLCache[str, Stored](BYTES_KEPT, KEPT_FOR, getsizeof=lambda stored: len(stored.data))

    def recall(self, key: str) -> Stored | None:
        return self._tables.get(key)

    async def refresh(self, key: str) -> Stored | None:
        stored = await self._store.get(key)
        self._keep(key, stored)
        return stored

    async def are_current(self, revisions: Mapping[str, int]) -> bool:
        found = await asyncio.gather(*map(self.refresh, revisions))
        return [stored and stored.revision for stored in found] == list(revisions.values())

    def note(self, committed: Iterable[Write]) -> None:
        for write in committed:
            self._keep(write.key, Stored(write.data, write.becomes) if write.data and write.becomes else None)

    def drop(self, revisions: Mapping[str, int]) -> None:
        """Unless something newer has come meanwhile."""
        for key, revision in revisions.items():
            if (stored := self.recall(key)) and stored.revision == revision:
                self._keep(key, None)

    def _keep(self, key: str, stored: Stored | None) -> None:
        if stored and len(stored.data) <= BYTES_KEPT:
            self._tables[key] = stored
        else:
            self._tables.pop(key, None)
