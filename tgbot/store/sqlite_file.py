"""The SQLite file and the thread that works on it. Calls that arrive together share one flush to disk."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from tgbot.store.base import PATIENCE, StoreUnavailable
from tgbot.store.batches import Batches

T = TypeVar("T")

FILE_NAME = "sleeping-queens.sqlite3"
SWEEP_SECONDS = 60

_SET_UP = """
PRAGMA journal_mode = WAL;
PRAGMA journal_size_limit = 4194304;
PRAGMA fullfsync = ON;      -- a plain fsync on macOS stops at the drive's cache
PRAGMA secure_delete = ON;  -- what a family erases is overwritten
CREATE TABLE IF NOT EXISTS records (
    key TEXT PRIMARY KEY, revision INTEGER NOT NULL, data BLOB NOT NULL, due REAL, expires REAL);
CREATE INDEX IF NOT EXISTS records_by_due ON records (due) WHERE due IS NOT NULL;
CREATE INDEX IF NOT EXISTS records_by_expiry ON records (expires) WHERE expires IS NOT NULL;
CREATE TABLE IF NOT EXISTS leases (
    name TEXT PRIMARY KEY, owner TEXT NOT NULL, ends REAL NOT NULL, expires REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS uses (budget TEXT NOT NULL, at REAL NOT NULL, expires REAL NOT NULL);
CREATE INDEX IF NOT EXISTS uses_by_budget ON uses (budget, at);
CREATE TABLE IF NOT EXISTS holds (budget TEXT PRIMARY KEY, expires REAL NOT NULL) WITHOUT ROWID;
"""


class Access(IntEnum):
    READ = 0
    WRITE = 1
    """Outlives the process, but perhaps not a power cut: enough for leases and budgets."""
    DURABLE = 2
    SCRUB = 3
    """Durable, and the write-ahead log, which holds older copies of each page, is emptied afterwards."""


class _Call(NamedTuple):
    access: Access
    work: Callable[[sqlite3.Connection, float], Any]


class SqliteFile:
    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / FILE_NAME
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._batches = Batches(self._run)
        self._db: sqlite3.Connection | None = None
        self._swept = 0.0

    def ask(self, access: Access, work: Callable[[sqlite3.Connection, float], T]) -> asyncio.Future[T]:
        """Call `work` with the database and the time, inside a transaction."""
        return self._batches.ask(_Call(access, work))

    async def close(self) -> None:
        await self._batches.close()
        if self._db is not None:
            await asyncio.wrap_future(self._thread.submit(self._disconnect))
        self._thread.shutdown()

    async def _run(self, calls: list[_Call]) -> list[Any]:
        if abs(time.time() - self._swept) > SWEEP_SECONDS:
            self._swept = time.time()
            with suppress(StoreUnavailable):  # The calls themselves will tell, if it matters to them.
                await self._run([_Call(Access.WRITE, _sweep)])
        # No timeout here: a transaction under way cannot be called back, so its outcome is always awaited.
        return await asyncio.wrap_future(self._thread.submit(self._transact, calls))

    def _transact(self, calls: list[_Call]) -> list[Any]:
        access = max((call.access for call in calls), default=Access.READ)
        try:
            db = self._db or self._connect()
            if access is Access.READ:
                return [call.work(db, time.time()) for call in calls]
            db.execute(f"PRAGMA synchronous = {'FULL' if access >= Access.DURABLE else 'NORMAL'}")
            with db:
                db.execute("BEGIN IMMEDIATE")
                results = [call.work(db, time.time()) for call in calls]
            if access is Access.SCRUB:
                with suppress(sqlite3.Error):  # The commit stands, whatever becomes of this.
                    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            return results
        except (sqlite3.Error, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise StoreUnavailable(f"{self._path} cannot be used ({cause})") from None

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self._path.exists():
            self._path.touch(mode=0o600)
        db = sqlite3.connect(self._path, timeout=PATIENCE, isolation_level=None)
        try:
            db.executescript(_SET_UP)
        except sqlite3.Error:
            db.close()
            raise
        self._db = db
        return db

    def _disconnect(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None


def _sweep(db: sqlite3.Connection, now: float) -> None:
    for table in ("records", "leases", "uses", "holds"):
        db.execute(f"DELETE FROM {table} WHERE expires <= ?", (now,))
