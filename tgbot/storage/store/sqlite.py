"""The store in a SQLite file, so that a family's laptop needs no server."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from tgbot.common.errors import StoreUnavailable
from tgbot.storage.store import sqlite_copy
from tgbot.storage.store.base import (
    ABSENT,
    CLOCK_SKEW,
    ERASURES,
    LEASE_MEMORY,
    NO_READS,
    Entry,
    Lease,
    Stored,
    Window,
    Write,
    new_revision,
)
from tgbot.storage.store.sqlite_file import Access, SqliteFile
from tgbot.storage.store.sqlite_schema import is_damage, reading, unusable
from tgbot.storage.store.sqlite_scrub import ask_for_scrub

_PAGE = 200


class SqliteStore:
    def __init__(self, data_dir: Path) -> None:
        self._file = SqliteFile(data_dir)
        self._copying = asyncio.Lock()
        self._copied: sqlite_copy.History | None = None
        self._secured: sqlite_copy.History | None = None

    async def get(self, key: str) -> Stored | None:
        return await self._file.ask(Access.READ, lambda db, _: _get(key, db))

    async def get_many(self, keys: Sequence[str]) -> list[Stored | None]:
        return await self._file.ask(Access.READ, lambda db, _: [_get(key, db) for key in keys])

    async def commit(
        self, writes: Sequence[Write], reads: Mapping[str, int] = NO_READS, *, scrub: bool = False
    ) -> bool:
        committed = await self._file.ask(Access.DURABLE, partial(_commit, writes, reads, scrub))
        if committed and scrub:
            try:
                await self._copy()
            except (StoreUnavailable, OSError):
                with suppress(OSError):  # The old copy must not bring back what was erased.
                    sqlite_copy.copy_of(self._file.path).unlink()
        return committed

    async def due(self, now: float, limit: int) -> list[str]:
        return await self._file.ask(Access.READ, partial(_due, now, limit))

    async def expire(self, until: float) -> None:
        await self._file.ask(Access.WRITE, partial(_delete_expired, until))

    async def expiring_after(self, moment: float) -> list[str]:
        query = "SELECT key FROM records WHERE expires > ?"
        return await self._file.ask(
            Access.READ, lambda db, _: [key for (key,) in db.execute(query, (moment,))]
        )

    async def postpone(self, key: str, until: float) -> None:
        query = "UPDATE records SET due = ?, since = ? WHERE key = ? AND due IS NOT NULL"
        await self._file.ask(Access.WRITE, lambda db, now: db.execute(query, (until, now, key)).close())

    async def lease(self, name: str, owner: str, seconds: float) -> Lease:
        return await self._file.ask(Access.WRITE, partial(_lease, name, owner, seconds))

    async def release(self, name: str, owner: str) -> None:
        query = "DELETE FROM leases WHERE name = ? AND owner = ?"
        await self._file.ask(Access.WRITE, lambda db, _: db.execute(query, (name, owner)).close())

    async def spend(self, windows: Sequence[Window]) -> float:
        return await self._file.ask(Access.WRITE, partial(_spend, windows))

    async def hold(self, budget: str, seconds: float) -> None:
        await self._file.ask(Access.WRITE, partial(_hold, budget, seconds))

    async def entries(self) -> AsyncIterator[Entry]:
        await self.get("anything")  # A file with a fault is brought back first.
        async for entry in entries_in(self._file.path):
            yield entry

    async def note(self, name: str) -> str | None:
        query = "SELECT value FROM notes WHERE name = ?"
        row = await self._file.ask(Access.READ, lambda db, _: db.execute(query, (name,)).fetchone())
        return None if row is None else str(row[0])

    async def set_note(self, name: str, text: str) -> None:
        query = "REPLACE INTO notes VALUES (?, ?)"
        await self._file.ask(Access.DURABLE, lambda db, _: db.execute(query, (name, text)).close())

    async def secure(self) -> bool:
        await self._copy()
        has_changed, self._secured = self._secured != self._copied, self._copied
        return has_changed

    async def mend(self) -> bool:
        return await self._file.mend()

    async def ping(self) -> None:
        await self.hold("ping", 1)

    async def close(self) -> None:
        await self._file.close()

    async def _copy(self) -> None:
        path = self._file.path
        async with self._copying:
            history = await self._file.ask(Access.READ, lambda db, _: sqlite_copy.history(db))
            if history == self._copied and sqlite_copy.copy_of(path).exists():
                return
            try:
                is_sound = await asyncio.to_thread(sqlite_copy.make_copy, path)
            except (sqlite3.Error, UnicodeError) as error:
                if isinstance(error, sqlite3.Error) and not is_damage(error):
                    raise OSError(0, str(error)) from None
                is_sound = False
            if is_sound:
                self._copied = history
            else:
                await self.mend()


async def entries_in(path: Path) -> AsyncIterator[Entry]:
    """The records of a file as they are at one moment."""
    try:
        with reading(path) as db:
            rows = db.execute("SELECT key, CAST(data AS BLOB), due, expires FROM records ORDER BY key")
            while page := rows.fetchmany(_PAGE):
                for row in page:
                    yield Entry(*row)
                await asyncio.sleep(0)
    except sqlite3.Error as error:
        raise unusable(path, error) from None


def _get(key: str, db: Connection) -> Stored | None:
    row = db.execute("SELECT CAST(data AS BLOB), revision FROM records WHERE key = ?", (key,)).fetchone()
    return None if row is None else Stored(*row)


def _commit(
    writes: Sequence[Write], reads: Mapping[str, int], scrub: bool, db: Connection, now: float
) -> bool:
    for key, revision in (*reads.items(), *((write.key, write.revision) for write in writes)):
        stored = _get(key, db)
        if revision != (ABSENT if stored is None else stored.revision):
            return False
    for write in writes:
        if write.data is None:
            db.execute("DELETE FROM records WHERE key = ?", (write.key,))
        else:
            since = None if write.due is None else now
            row = (write.key, new_revision(), write.data, write.due, write.expires, since)
            db.execute("REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?)", row)
    if writes:
        _count("commits", db)
    if scrub:
        _count(ERASURES, db)
        ask_for_scrub(db)
    return True


def _count(note: str, db: Connection) -> None:
    db.execute("INSERT INTO notes VALUES (?, 1) ON CONFLICT (name) DO UPDATE SET value = value + 1", (note,))


def _due(until: float, limit: int, db: Connection, now: float) -> list[str]:
    if db.execute("SELECT 1 FROM records WHERE since > ?", (now + CLOCK_SKEW,)).fetchone():
        query = "UPDATE records SET due = min(due, ?), since = NULL WHERE since > ?"
        db.execute(query, (until, now + CLOCK_SKEW))
    query = "SELECT key FROM records WHERE due <= ? ORDER BY due LIMIT ?"
    return [key for (key,) in db.execute(query, (until, limit))]


def _delete_expired(cutoff: float, db: Connection, now: float) -> None:
    if db.execute("DELETE FROM records WHERE expires <= ?", (cutoff,)).rowcount:
        _count("commits", db)
        ask_for_scrub(db)
    for table, began in (("leases", "since"), ("uses", "at"), ("holds", "since")):
        db.execute(f"DELETE FROM {table} WHERE expires <= ? OR {began} > ?", (now, now))


def _lease(name: str, owner: str, seconds: float, db: Connection, now: float) -> Lease:
    query = "SELECT owner, since, ends FROM leases WHERE name = ? AND expires > ?"
    last = db.execute(query, (name, now)).fetchone()
    if last is not None and last[0] != owner and last[1] <= now < last[2]:
        return Lease.BUSY
    ends = now + seconds
    db.execute("REPLACE INTO leases VALUES (?, ?, ?, ?, ?)", (name, owner, ends, ends + LEASE_MEMORY, now))
    return Lease.FRESH if last is None else Lease.INHERITED


def _hold(budget: str, seconds: float, db: Connection, now: float) -> None:
    query = (
        "INSERT INTO holds VALUES (:budget, :ends, :now) ON CONFLICT (budget) "
        "DO UPDATE SET expires = :ends, since = :now WHERE expires < :ends OR since > :now"
    )
    db.execute(query, {"budget": budget, "ends": now + seconds, "now": now})


def _spend(windows: Sequence[Window], db: Connection, now: float) -> float:
    free_at = now
    longest: dict[str, float] = {}
    for budget, _, seconds in windows:
        longest[budget] = max(seconds, longest.get(budget, 0))
    for budget in longest:
        db.execute("DELETE FROM uses WHERE budget = ? AND at > ?", (budget, now))
        db.execute("DELETE FROM holds WHERE budget = ? AND since > ?", (budget, now))
    for budget, limit, seconds in windows:
        for (moment,) in db.execute(
            "SELECT * FROM (SELECT at + ? FROM uses WHERE budget = ? ORDER BY at DESC LIMIT 1 OFFSET ?) "
            "UNION ALL SELECT expires FROM holds WHERE budget = ?",
            (seconds, budget, limit - 1, budget),
        ):
            free_at = max(free_at, moment)
    if free_at == now:
        for budget, seconds in longest.items():
            db.execute("INSERT INTO uses VALUES (?, ?, ?)", (budget, now, now + seconds))
    return free_at - now
