"""The store in a SQLite file, so that a family's laptop needs no server."""

from collections.abc import AsyncIterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from tgbot.store.base import ABSENT, LEASE_MEMORY, NO_READS, Entry, Lease, Stored, Window, Write, new_revision
from tgbot.store.sqlite_file import Access, SqliteFile

_ALIVE = "(expires IS NULL OR expires > ?)"
_PAGE = 500


class SqliteStore:
    def __init__(self, data_dir: Path) -> None:
        self._file = SqliteFile(data_dir)

    async def get(self, key: str) -> Stored | None:
        return await self._file.ask(Access.READ, partial(_get, key))

    async def commit(
        self, writes: Sequence[Write], reads: Mapping[str, int] = NO_READS, *, scrub: bool = False
    ) -> bool:
        access = Access.SCRUB if scrub else Access.DURABLE if writes else Access.WRITE
        return await self._file.ask(access, partial(_commit, writes, reads))

    async def due(self, now: float, limit: int) -> list[str]:
        query = f"SELECT key FROM records WHERE due <= ? AND {_ALIVE} ORDER BY due LIMIT ?"
        return await self._file.ask(
            Access.READ, lambda db, clock: [key for (key,) in db.execute(query, (now, clock, limit))]
        )

    async def postpone(self, key: str, until: float) -> None:
        query = "UPDATE records SET due = ? WHERE key = ? AND due IS NOT NULL"
        await self._file.ask(Access.WRITE, lambda db, _: db.execute(query, (until, key)).close())

    async def lease(self, name: str, owner: str, seconds: float) -> Lease:
        return await self._file.ask(Access.WRITE, partial(_lease, name, owner, seconds))

    async def release(self, name: str, owner: str) -> None:
        query = "DELETE FROM leases WHERE name = ? AND owner = ?"
        await self._file.ask(Access.WRITE, lambda db, _: db.execute(query, (name, owner)).close())

    async def spend(self, windows: Sequence[Window]) -> float:
        return await self._file.ask(Access.WRITE, partial(_spend, windows))

    async def hold(self, budget: str, seconds: float) -> None:
        query = "INSERT INTO holds VALUES (?, ?) ON CONFLICT (budget) DO UPDATE SET expires = max(expires, ?)"
        await self._file.ask(
            Access.WRITE, lambda db, now: db.execute(query, (budget, now + seconds, now + seconds)).close()
        )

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


def _get(key: str, db: Connection, now: float) -> Stored | None:
    query = f"SELECT CAST(data AS BLOB), revision FROM records WHERE key = ? AND {_ALIVE}"
    row = db.execute(query, (key, now)).fetchone()
    return None if row is None else Stored(*row)


def _commit(writes: Sequence[Write], reads: Mapping[str, int], db: Connection, now: float) -> bool:
    for key, revision in (*reads.items(), *((write.key, write.revision) for write in writes)):
        stored = _get(key, db, now)
        if revision != (ABSENT if stored is None else stored.revision):
            return False
    for write in writes:
        if write.data is None:
            db.execute("DELETE FROM records WHERE key = ?", (write.key,))
        else:
            row = (write.key, new_revision(), write.data, write.due, write.expires)
            db.execute("REPLACE INTO records VALUES (?, ?, ?, ?, ?)", row)
    return True


def _lease(name: str, owner: str, seconds: float, db: Connection, now: float) -> Lease:
    last = db.execute(f"SELECT owner, ends FROM leases WHERE name = ? AND {_ALIVE}", (name, now)).fetchone()
    if last is not None and last[0] != owner and last[1] > now:
        return Lease.BUSY
    ends = now + seconds
    db.execute("REPLACE INTO leases VALUES (?, ?, ?, ?)", (name, owner, ends, ends + LEASE_MEMORY))
    return Lease.FRESH if last is None else Lease.INHERITED


def _spend(windows: Sequence[Window], db: Connection, now: float) -> float:
    free_at = now
    longest: dict[str, float] = {}
    for budget, limit, seconds in windows:
        for (moment,) in db.execute(
            "SELECT * FROM (SELECT at + ? FROM uses WHERE budget = ? ORDER BY at DESC LIMIT 1 OFFSET ?) "
            "UNION ALL SELECT expires FROM holds WHERE budget = ?",
            (seconds, budget, limit - 1, budget),
        ):
            free_at = max(free_at, moment)
        longest[budget] = max(seconds, longest.get(budget, 0))
    if free_at == now:
        for budget, seconds in longest.items():
            db.execute("INSERT INTO uses VALUES (?, ?, ?)", (budget, now, now + seconds))
    return free_at - now


def _page(after: str, db: Connection, now: float) -> list[Entry]:
    query = (
        f"SELECT key, CAST(data AS BLOB), due, expires FROM records WHERE key > ? AND {_ALIVE} "
        "ORDER BY key LIMIT ?"
    )
    return [Entry(*row) for row in db.execute(query, (after, now, _PAGE))]
