"""The store in a SQLite file, so that a family's laptop needs no server."""

from collections.abc import AsyncIterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from tgbot.storage.store.base import (
    ABSENT,
    CLOCK_SKEW,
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
from tgbot.storage.store.sqlite_scrub import ask_for_scrub

_PAGE = 500


class SqliteStore:
    def __init__(self, data_dir: Path) -> None:
        self._file = SqliteFile(data_dir)

    async def get(self, key: str) -> Stored | None:
        return await self._file.ask(Access.READ, lambda db, _: _get(key, db))

    async def get_many(self, keys: Sequence[str]) -> list[Stored | None]:
        return await self._file.ask(Access.READ, lambda db, _: [_get(key, db) for key in keys])

    async def commit(
        self, writes: Sequence[Write], reads: Mapping[str, int] = NO_READS, *, scrub: bool = False
    ) -> bool:
        return await self._file.ask(Access.DURABLE, partial(_commit, writes, reads, scrub))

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
        after = ""
        while page := await self._file.ask(Access.READ, partial(_page, after)):
            for entry in page:
                yield entry
            after = page[-1].key

    async def ping(self) -> None:
        await self.hold("ping", 1)

    async def close(self) -> None:
        await self._file.close()

    async def mend(self) -> None:
        """Look through the whole file for damage that no call has met yet, and rebuild it if there is any."""
        await self._file.mend()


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
    if scrub:
        ask_for_scrub(db)
    return True


def _due(until: float, limit: int, db: Connection, now: float) -> list[str]:
    if db.execute("SELECT 1 FROM records WHERE since > ?", (now + CLOCK_SKEW,)).fetchone():
        query = "UPDATE records SET due = min(due, ?), since = NULL WHERE since > ?"
        db.execute(query, (until, now + CLOCK_SKEW))
    query = "SELECT key FROM records WHERE due <= ? ORDER BY due LIMIT ?"
    return [key for (key,) in db.execute(query, (until, limit))]


def _delete_expired(cutoff: float, db: Connection, now: float) -> None:
    if db.execute("DELETE FROM records WHERE expires <= ?", (cutoff,)).rowcount:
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


def _page(after: str, db: Connection, _: float) -> list[Entry]:
    query = "SELECT key, CAST(data AS BLOB), due, expires FROM records WHERE key > ? ORDER BY key LIMIT ?"
    return [Entry(*row) for row in db.execute(query, (after, _PAGE))]
