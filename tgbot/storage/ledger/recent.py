"""Records as this worker last saw them, so that a change need not begin with a read.

Another worker may have changed one since. The commit finds that out, as it checks every revision.
"""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass

from cachetools import TTLCache

from tgbot.storage.formats import TableRecord
from tgbot.storage.store.base import Store, Stored

BYTES_KEPT = 2_000_000
KEPT_FOR = 120


@dataclass(slots=True)
class Seen:
    stored: Stored
    decoded: TableRecord | None = None
    """Of a table. It is never changed: a transaction works on a copy."""

    def size(self) -> int:
        return len(self.stored.data)


class RecentRecords:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._records = TTLCache[str, Seen](BYTES_KEPT, KEPT_FOR, getsizeof=Seen.size)

    def recall(self, key: str) -> Seen | None:
        return self._records.get(key)

    def keep(self, key: str, seen: Seen | None) -> None:
        if seen and seen.size() <= BYTES_KEPT:
            self._records[key] = seen
        else:
            self._records.pop(key, None)

    async def refresh(self, key: str) -> Stored | None:
        stored = await self._store.get(key)
        if (seen := self.recall(key)) is None or seen.stored != stored:
            self.keep(key, stored and Seen(stored))
        return stored

    async def are_current(self, revisions: Mapping[str, int]) -> bool:
        found = await asyncio.gather(*map(self.refresh, revisions))
        return [stored and stored.revision for stored in found] == list(revisions.values())

    def drop(self, revisions: Mapping[str, int]) -> None:
        """Unless something newer has come meanwhile."""
        for key, revision in revisions.items():
            if (seen := self.recall(key)) and seen.stored.revision == revision:
                self.keep(key, None)
