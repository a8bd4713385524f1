"""One atomic change to any number of records."""

import logging
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar, cast

from tgbot.messages.state import Messages
from tgbot.storage import formats
from tgbot.storage.formats import BotFacts, Record, TableRecord
from tgbot.storage.store.base import ABSENT, Entry, Store, Stored, Write
from tgbot.table import deadlines
from tgbot.table.clock import Clock
from tgbot.table.model import Family, Person, Phase, Table, TableKey
from tgbot.table.model.knocks import Knocks

log = logging.getLogger(__name__)

R = TypeVar("R", Family, Person, Knocks, BotFacts)


def aside(key: str, data: bytes) -> Entry:
    """Where a corrupt record is kept, and for how long."""
    return Entry(f"aside:{key}:{time.time_ns()}", data, None, time.time() + deadlines.KEPT_FOR)


@dataclass(slots=True)
class _Read:
    """A record, and what it was when it was read."""

    revision: int
    record: Record | None = None
    data: bytes | None = None
    """The record as it was read, unless it is a table."""
    before: TableRecord | None = None
    """The table as it was read."""


class Transaction:
    """Records as they were read, to be changed in place. Only those that differ are written."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self.clock = clock
        self.scrub = False
        """Whether what this transaction replaces must be wiped from the store's files too."""
        self._store = store
        self._reads: dict[str, _Read] = {}

    async def record(self, key: TableKey) -> TableRecord | None:
        (read,) = await self._read(TableRecord, [str(key)])
        return cast(TableRecord | None, read.record)

    async def table(self, key: TableKey) -> Table | None:
        record = await self.record(key)
        return record.table if record else None

    def messages(self, table: Table) -> Messages:
        """The messages of a table that this transaction has read or opened."""
        return cast(TableRecord, self._reads[str(table.key)].record).messages

    async def family(self, chat: int) -> Family:
        return (await self.families([chat]))[0]

    async def person(self, user: int) -> Person:
        return (await self.people([user]))[0]

    async def bot_facts(self, bot: int) -> BotFacts:
        return (await self._or_blank(BotFacts, [BotFacts(bot)]))[0]

    async def knocks(self) -> Knocks:
        return (await self._or_blank(Knocks, [Knocks()]))[0]

    async def people(self, users: Iterable[int]) -> list[Person]:
        return await self._or_blank(Person, [Person(user) for user in dict.fromkeys(users)])

    async def families(self, chats: Iterable[int]) -> list[Family]:
        return await self._or_blank(Family, [Family(chat) for chat in dict.fromkeys(chats)])

    async def tables(self, *families: Family) -> list[Table]:
        keys = [str(TableKey(family.chat, topic)) for family in families for topic in family.topics]
        records = (cast(TableRecord | None, read.record) for read in await self._read(TableRecord, keys))
        found = {record.key: record.table for record in records if record}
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
                    yield Write(key, read.revision, data)
            elif record != read.before:
                if _is_changed_outside_act(record.table, read.before):
                    raise RuntimeError(f"{key} was changed outside `act`")
                record.written_at = self.clock.now
                due, expires = record.due(self.clock), deadlines.expires(record.table)
                yield Write(key, read.revision, formats.encode(record), due, expires)

    def reads(self, writes: Iterable[Write]) -> dict[str, int]:
        """The revisions of the other records, on which the writes may rest."""
        written = {write.key for write in writes}
        return {key: read.revision for key, read in self._reads.items() if key not in written}

    def new_phases(self) -> Iterator[Phase]:
        for read in self._reads.values():
            record, before = read.record, read.before
            if before and isinstance(record, TableRecord) and record.table.phase is not before.table.phase:
                yield record.table.phase

    async def _or_blank(self, kind: type[R], blanks: list[R]) -> list[R]:
        reads = await self._read(kind, [blank.key for blank in blanks])
        for blank, read in zip(blanks, reads, strict=True):
            if read.record is None:
                read.record = blank
                if read.revision == ABSENT:
                    read.data = formats.encode(blank)  # Merely looking someone up stores nothing about them.
        return [cast(R, read.record) for read in reads]

    async def _read(self, kind: type[Record], keys: list[str]) -> list[_Read]:
        while unread := [key for key in keys if key not in self._reads]:
            for key, stored in zip(unread, await self._store.get_many(unread), strict=True):
                try:
                    self._reads.setdefault(key, self._decode(kind, key, stored) if stored else _Read(ABSENT))
                except formats.Unreadable:
                    if not await self._store.mend():
                        await self._set_aside(key, *cast(Stored, stored))
        return [self._reads[key] for key in keys]

    def _decode(self, kind: type[Record], key: str, stored: Stored) -> _Read:
        record = formats.decode(kind, key, stored.data)
        if not isinstance(record, TableRecord):
            # A record in an older format, or with values that we do not know, is left so until it changes.
            return _Read(stored.revision, record, formats.encode(record))
        before = formats.rewound(record, self.clock.now)
        working = formats.rewound(formats.decode(TableRecord, key, stored.data), self.clock.now)
        if before is not record:
            working.written_at = self.clock.now  # Unless it is written, its waits start again at every read.
        return _Read(stored.revision, working, before=before)

    async def _set_aside(self, key: str, data: bytes, revision: int) -> None:
        entry = aside(key, data)
        kept = Write(entry.key, ABSENT, entry.data, expires=entry.expires)
        if await self._store.commit([kept, Write(key, revision, None)]):
            log.error("A corrupt record is kept aside as %s", entry.key)


def _is_changed_outside_act(table: Table, before: TableRecord | None) -> bool:
    if before is None:
        return table.version == 0
    return table.version == before.table.version and table != before.table
