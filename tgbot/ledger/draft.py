"""One atomic change to any number of records."""

import asyncio
import logging
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar, cast

import msgspec

from tgbot import formats
from tgbot.formats import BotFacts, Record, TableRecord
from tgbot.ledger.recent import RecentTables
from tgbot.messages import Messages
from tgbot.model import Family, Person, Phase, Table, TableKey
from tgbot.store.base import ABSENT, Entry, Holder, Store, Stored, Write, new_revision
from tgbot.table import deadlines
from tgbot.table.clock import Clock

log = logging.getLogger(__name__)

R = TypeVar("R", Family, Person, BotFacts)


def aside(key: str, data: bytes) -> Entry:
    """Where a corrupt record is kept, and for how long."""
    return Entry(f"aside:{key}:{time.time_ns()}", data, None, time.time() + deadlines.KEPT_FOR)


@dataclass(slots=True)
class _Read:
    """A record, and what it was when it was read."""

    revision: int
    record: Record | None = None
    data: bytes | None = None
    phase: Phase | None = None
    version: int = 0
    table: bytes = b""


class Draft:
    """Records as they were read, to be changed in place. Only those that differ are written."""

    def __init__(self, store: Store, clock: Clock, recent: RecentTables | None = None) -> None:
        self.clock = clock
        self.scrub = False
        """Whether what this draft replaces must be wiped from the store's files too."""
        self.release: Holder | None = None
        """A lease that ends with this change."""
        self.recalled: dict[str, int] = {}
        """The revisions of the tables that came from memory, and may be out of date."""
        self._store = store
        self._recent = recent
        self._reads: dict[str, _Read] = {}

    async def record(self, key: TableKey) -> TableRecord | None:
        return cast(TableRecord | None, (await self._read(TableRecord, str(key))).record)

    async def table(self, key: TableKey) -> Table | None:
        record = await self.record(key)
        return record.table if record else None

    def messages(self, table: Table) -> Messages:
        """Of a table that this draft has read or opened."""
        return cast(TableRecord, self._reads[str(table.key)].record).messages

    async def family(self, chat: int) -> Family:
        return await self._or_blank(Family(chat))

    async def person(self, user: int) -> Person:
        return await self._or_blank(Person(user))

    async def bot_facts(self, bot: int) -> BotFacts:
        return await self._or_blank(BotFacts(bot))

    # Reads that are made together share a trip to the store.

    async def people(self, users: Iterable[int]) -> list[Person]:
        return await asyncio.gather(*map(self.person, dict.fromkeys(users)))

    async def families(self, chats: Iterable[int]) -> list[Family]:
        return await asyncio.gather(*map(self.family, dict.fromkeys(chats)))

    async def tables(self, *families: Family) -> list[Table]:
        keys = [TableKey(family.chat, topic) for family in families for topic in family.topics]
        found = {table.key: table for table in await asyncio.gather(*map(self.table, keys)) if table}
        for family in families:
            family.topics = [topic for topic in family.topics if (family.chat, topic) in found]
        return list(found.values())

    def open(self, table: Table) -> None:
        """Put a table where this draft has already looked. It takes over the messages of any before it."""
        read = self._reads[str(table.key)]
        old = cast(TableRecord | None, read.record)
        table.version = old.table.version if old else read.version
        read.record = TableRecord(table, old.messages if old else Messages())
        read.record.messages.follow(table.game_id)

    def put(self, family: Family) -> None:
        self._reads[family.key].record = family

    def erase(self, key: TableKey | str) -> None:
        self._reads[str(key)].record = None

    def writes(self) -> Iterator[Write]:
        for key, read in self._reads.items():
            record = read.record
            if not isinstance(record, TableRecord):
                data = None if record is None else formats.encode(record)
                if data != read.data and (data or read.revision != ABSENT):
                    yield Write(key, read.revision, data)
                continue
            if record.table.version == read.version:
                if formats.encode(record) == read.data:
                    continue
                if msgspec.json.encode(record.table) != read.table:
                    raise RuntimeError(f"{key} was changed outside `act`")
            record.written_at = self.clock.now
            data = formats.encode(record)
            due, expires = record.due(self.clock), deadlines.expires(record.table)
            yield Write(key, read.revision, data, due, expires, new_revision())

    def reads(self, writes: Iterable[Write]) -> dict[str, int]:
        """The revisions of the other records, on which the writes may rest."""
        written = {write.key for write in writes}
        return {key: read.revision for key, read in self._reads.items() if key not in written}

    def new_phases(self) -> Iterator[Phase]:
        for read in self._reads.values():
            if isinstance(read.record, TableRecord) and read.phase not in (None, read.record.table.phase):
                yield read.record.table.phase

    async def _or_blank(self, blank: R) -> R:
        read = await self._read(type(blank), blank.key)
        if read.record is None:
            read.record = blank
            if read.revision == ABSENT:
                read.data = formats.encode(blank)  # Merely looking someone up stores nothing about them.
        return cast(R, read.record)

    async def _read(self, kind: type[Record], key: str) -> _Read:
        while key not in self._reads:
            if (stored := self._recall(key) or await self._store.get(key)) is None:
                return self._reads.setdefault(key, _Read(ABSENT))
            try:
                record = formats.decode(kind, key, stored.data)
            except formats.Unreadable:
                await self._set_aside(key, stored.data, stored.revision)
                continue
            if isinstance(record, TableRecord):
                record = formats.rewound(record, self.clock.now)
                table, frozen = record.table, msgspec.json.encode(record.table)
                read = _Read(stored.revision, record, stored.data, table.phase, table.version, frozen)
            else:  # One in an older form, or with values that we do not know, is left so until it changes.
                read = _Read(stored.revision, record, formats.encode(record))
            self._reads.setdefault(key, read)
        return self._reads[key]

    def _recall(self, key: str) -> Stored | None:
        stored = self._recent.recall(key) if self._recent and key not in self.recalled else None
        if stored:
            self.recalled[key] = stored.revision
        return stored

    async def _set_aside(self, key: str, data: bytes, revision: int) -> None:
        entry = aside(key, data)
        kept = Write(entry.key, ABSENT, entry.data, expires=entry.expires)
        if await self._store.commit([kept, Write(key, revision, None)]):
            log.error("A corrupt record is kept aside as %s", entry.key)
