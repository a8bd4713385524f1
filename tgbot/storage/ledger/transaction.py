"""One atomic change to any number of records."""

import asyncio
import logging
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar, cast

from tgbot.messages import Messages
from tgbot.storage import formats
from tgbot.storage.formats import BotFacts, Record, TableRecord
from tgbot.storage.ledger.recent import RecentRecords, Seen
from tgbot.storage.store.base import ABSENT, Entry, Holder, Store, Stored, Write, new_revision
from tgbot.table import deadlines
from tgbot.table.clock import Clock
from tgbot.table.model import Family, Person, Phase, Table, TableKey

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
    """Of a record that is not a table."""
    before: TableRecord | None = None


class Transaction:
    """Records as they were read, to be changed in place. Only those that differ are written."""

    def __init__(self, store: Store, clock: Clock, recent: RecentRecords | None = None) -> None:
        self.clock = clock
        self.scrub = False
        """Whether what this transaction replaces must be wiped from the store's files too."""
        self.release: Holder | None = None
        """A lease that ends with this change."""
        self.recalled: dict[str, int] = {}
        """The revisions of the records that came from memory, and may be out of date."""
        self._store = store
        self._recent = recent
        self._reads: dict[str, _Read] = {}

    async def record(self, key: TableKey) -> TableRecord | None:
        return cast(TableRecord | None, (await self._read(TableRecord, str(key))).record)

    async def table(self, key: TableKey) -> Table | None:
        record = await self.record(key)
        return record.table if record else None

    def messages(self, table: Table) -> Messages:
        """Of a table that this transaction has read or opened."""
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
        """Put a table where this transaction has already looked. It inherits the old table's messages."""
        read = self._reads[str(table.key)]
        old = cast(TableRecord | None, read.record)
        table.version = known.table.version if (known := old or read.before) else 0
        read.record = TableRecord(table, old.messages if old else Messages())
        read.record.messages.follow(table.game_id)

    def put(self, family: Family) -> None:
        self._reads[family.key].record = family

    def erase(self, key: TableKey | str) -> None:
        self._reads[str(key)].record = None

    def writes(self) -> Iterator[Write]:
        for key, read in self._reads.items():
            record = read.record
            if record is None:
                if read.revision != ABSENT:
                    yield Write(key, read.revision, None)
            elif not isinstance(record, TableRecord):
                if (data := formats.encode(record)) != read.data:
                    yield Write(key, read.revision, data, becomes=new_revision())
            elif record != read.before:
                if _is_changed_outside_act(record.table, read.before):
                    raise RuntimeError(f"{key} was changed outside `act`")
                record.written_at = self.clock.now
                due, expires = record.due(self.clock), deadlines.expires(record.table)
                yield Write(key, read.revision, formats.encode(record), due, expires, new_revision())

    def reads(self, writes: Iterable[Write]) -> dict[str, int]:
        """The revisions of the other records, on which the writes may rest."""
        written = {write.key for write in writes}
        return {key: read.revision for key, read in self._reads.items() if key not in written}

    def seen(self, write: Write) -> Seen | None:
        """What this write stores, to be remembered."""
        if write.data is None or write.becomes is None:
            return None
        record = self._reads[write.key].record
        decoded = formats.copied(record) if isinstance(record, TableRecord) else None
        return Seen(Stored(write.data, write.becomes), decoded)

    def new_phases(self) -> Iterator[Phase]:
        for read in self._reads.values():
            record, before = read.record, read.before
            if before and isinstance(record, TableRecord) and record.table.phase is not before.table.phase:
                yield record.table.phase

    async def _or_blank(self, blank: R) -> R:
        read = await self._read(type(blank), blank.key)
        if read.record is None:
            read.record = blank
            if read.revision == ABSENT:
                read.data = formats.encode(blank)  # Merely looking someone up stores nothing about them.
        return cast(R, read.record)

    async def _read(self, kind: type[Record], key: str) -> _Read:
        while key not in self._reads:
            if (seen := self._recall(key) or await self._get(key)) is None:
                return self._reads.setdefault(key, _Read(ABSENT))
            stored = seen.stored
            try:
                record = seen.decoded or formats.decode(kind, key, stored.data)
            except formats.Unreadable:
                await self._set_aside(key, stored.data, stored.revision)
                continue
            if isinstance(record, TableRecord):
                seen.decoded = record
                read = self._table_read(record, stored.revision)
            else:  # One in an older form, or with values that we do not know, is left so until it changes.
                read = _Read(stored.revision, record, formats.encode(record))
            self._reads.setdefault(key, read)
        return self._reads[key]

    def _table_read(self, stored: TableRecord, revision: int) -> _Read:
        before = formats.rewound(stored, self.clock.now)
        record = formats.copied(before)
        if before is not stored:
            record.written_at = self.clock.now  # Unwritten, its waits would start again at every read.
        return _Read(revision, record, before=before)

    def _recall(self, key: str) -> Seen | None:
        seen = self._recent.recall(key) if self._recent and key not in self.recalled else None
        if seen:
            self.recalled[key] = seen.stored.revision
        return seen

    async def _get(self, key: str) -> Seen | None:
        stored = await self._store.get(key)
        seen = stored and Seen(stored)
        if self._recent and not self._recent.recall(key):
            self._recent.keep(key, seen)
        return seen

    async def _set_aside(self, key: str, data: bytes, revision: int) -> None:
        entry = aside(key, data)
        kept = Write(entry.key, ABSENT, entry.data, expires=entry.expires)
        if await self._store.commit([kept, Write(key, revision, None)]):
            log.error("A corrupt record is kept aside as %s", entry.key)


def _is_changed_outside_act(table: Table, before: TableRecord | None) -> bool:
    if before is None:
        return table.version == 0
    return table.version == before.table.version and table != before.table
