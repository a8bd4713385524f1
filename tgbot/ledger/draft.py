"""One atomic change to any number of records."""

import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar, cast

from tgbot import records
from tgbot.metrics import Count, Metrics
from tgbot.records import Family, Person, Phase, Record, Table, TableKey
from tgbot.store.base import ABSENT, Entry, Store, StoreUnavailable, Write
from tgbot.table import deadlines
from tgbot.table.clock import Clock

log = logging.getLogger(__name__)

T = TypeVar("T")
R = TypeVar("R", Table, Family, Person)

MOST_ATTEMPTS = 30
_COUNTED: dict[Phase, Count] = {Phase.PLAYING: "games_started", Phase.WON: "games_finished"}


def aside(key: str, data: bytes) -> Entry:
    """Where a corrupt record is kept, and for how long."""
    return Entry(f"aside:{key}:{time.time_ns()}", data, None, time.time() + deadlines.KEPT_FOR)


@dataclass(slots=True)
class _Page:
    revision: int
    before: bytes | None
    record: Record | None
    phase: Phase | None = None


class Draft:
    """Records as they were read, to be changed in place. Only those that differ are written."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self.clock = clock
        self._store = store
        self._pages: dict[str, _Page] = {}

    async def table(self, key: TableKey) -> Table | None:
        return cast(Table | None, (await self._page(Table, str(key))).record)

    async def family(self, chat: int) -> Family:
        return await self._or_blank(Family(chat))

    async def person(self, user: int) -> Person:
        return await self._or_blank(Person(user))

    async def tables(self, family: Family) -> list[Table]:
        found = [
            table for topic in family.topics if (table := await self.table(TableKey(family.chat, topic)))
        ]
        family.topics = [table.topic for table in found]
        return found

    def put(self, record: Record) -> None:
        """Put a record where this draft has already looked for one."""
        self._pages[str(record.key)].record = record

    def erase(self, key: TableKey | str) -> None:
        self._pages[str(key)].record = None

    def writes(self) -> Iterator[Write]:
        for key, page in self._pages.items():
            record = page.record
            data = None if record is None else records.encode(record)
            if data == page.before or (data is None and page.revision == ABSENT):
                continue
            if isinstance(record, Table):
                yield Write(
                    key, page.revision, data, deadlines.due(record, self.clock), deadlines.expires(record)
                )
            else:
                yield Write(key, page.revision, data)

    def new_phases(self) -> Iterator[Phase]:
        for page in self._pages.values():
            if isinstance(page.record, Table) and page.phase not in (None, page.record.phase):
                yield page.record.phase

    async def _or_blank(self, blank: R) -> R:
        page = await self._page(type(blank), str(blank.key))
        if page.record is None:
            page.record = blank
            if page.revision == ABSENT:
                page.before = records.encode(blank)  # Merely looking someone up stores nothing about them.
        return cast(R, page.record)

    async def _page(self, kind: type[R], key: str) -> _Page:
        while key not in self._pages:
            if (stored := await self._store.get(key)) is None:
                self._pages[key] = _Page(ABSENT, None, None)
                break
            try:
                record = records.decode(kind, key, stored.data)
            except records.Unreadable:
                await self._set_aside(key, stored.data, stored.revision)
            else:
                phase = record.phase if isinstance(record, Table) else None
                self._pages[key] = _Page(stored.revision, stored.data, record, phase)
        return self._pages[key]

    async def _set_aside(self, key: str, data: bytes, revision: int) -> None:
        entry = aside(key, data)
        kept = Write(entry.key, ABSENT, entry.data, expires=entry.expires)
        if await self._store.commit([kept, Write(key, revision, None)]):
            log.error("A corrupt record is kept aside as %s", entry.key)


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
            if not writes or await self._store.commit(writes):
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
