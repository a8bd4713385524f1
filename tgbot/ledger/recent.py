"""Tables as this worker last saw them, so that a change need not begin with a read.

Another worker may have changed one since. The commit finds that out, as it checks every revision.
"""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass

from cachetools import TTLCache

from tgbot.formats import TableRecord
from tgbot.store.base import Store, Stored

BYTES_KEPT = 2_000_000
KEPT_FOR = 120


@dataclass(slots=True)
class Seen:
    stored: Stored
    decoded: TableRecord | None = None
    """Never changed: a draft works on a copy."""


class RecentTables:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._tables = TTLCache[str, Seen](BYTES_KEPT, KEPT_FOR, getsizeof=lambda seen: len(seen.stored.data))

    def recall(self, key: str) -> Seen | None:
        return self._tables.get(key)

    def keep(self, key: str, seen: Seen | None) -> None:
        if seen and len(seen.stored.data) <= BYTES_KEPT:
            self._tables[key] = seen
        else:
            self._tables.pop(key, None)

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
