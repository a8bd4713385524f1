"""The SQLite file and the thread that works on it. Before the file is used, any fault in it is mended."""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import TypeAlias, TypeVar

from tgbot.common.errors import StoreUnavailable
from tgbot.common.host import Phrase
from tgbot.storage.store import sqlite_copy
from tgbot.storage.store.outages import OutageLog, Turns
from tgbot.storage.store.sqlite_schema import FILE_NAME, configure, connect, is_damage, unusable, upgrade
from tgbot.storage.store.sqlite_scrub import Scrubber

log = logging.getLogger(__name__)

T = TypeVar("T")
Work: TypeAlias = Callable[[sqlite3.Connection, float], T]


class Access(Enum):
    READ = auto()
    WRITE = auto()
    """The change outlives the process, but perhaps not a power cut: enough for leases and budgets."""
    DURABLE = auto()


class SqliteFile:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir.absolute() / FILE_NAME
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._turns = Turns(1)
        self._db: sqlite3.Connection | None = None
        self._opened: os.stat_result | None = None
        self._had_records = False
        self._outages = OutageLog()
        self._scrubber = Scrubber()

    async def ask(self, access: Access, work: Work[T]) -> T:
        """Call `work` with the database and the time, inside a transaction."""
        return await self._in_turn(lambda: self._serve(access, work), is_write=access is not Access.READ)

    async def mend(self) -> bool:
        return await self._in_turn(self._mend, is_write=False)

    async def close(self) -> None:
        self._turns.close()
        with suppress(RuntimeError):  # It is closed already.
            await asyncio.wrap_future(self._thread.submit(self._disconnect))
        self._thread.shutdown()

    async def _in_turn(self, call: Callable[[], T], *, is_write: bool) -> T:
        async with self._turns.take():
            try:
                # There is no timeout: a transaction under way cannot be called back, so it is awaited.
                return await asyncio.wrap_future(self._thread.submit(call))
            except (sqlite3.Error, OSError, StoreUnavailable) as error:
                failure = error if isinstance(error, StoreUnavailable) else unusable(self.path, error)
                self._outages.failed(failure, reads_work=is_write and self._db is not None)
                raise failure from None

    def _serve(self, access: Access, work: Work[T]) -> T:
        try:
            return self._transact(self._connection(), access, work)
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
        self._disconnect()
        return self._transact(self._connection(), access, work)

    def _transact(self, db: sqlite3.Connection, access: Access, work: Work[T]) -> T:
        upgrade(db)
        changes = db.total_changes
        if access is Access.READ:
            result = work(db, time.time())
        else:
            db.execute(f"PRAGMA synchronous = {'FULL' if access is Access.DURABLE else 'NORMAL'}")
            with db:
                db.execute("BEGIN IMMEDIATE")
                if not self._is_same_file():  # It was replaced while we waited for the lock.
                    raise StoreUnavailable(Phrase("host-sqlite-gone", path=self.path))
                result = work(db, time.time())
        self._outages.worked(wrote=db.total_changes > changes)
        # The work is committed, so nothing that happens from here on may fail it or run it again.
        with suppress(sqlite3.Error, OSError):
            self._had_records = sqlite_copy.has_records(db)
            self._scrubber.run_if_asked(db)
        return result

    def _connection(self) -> sqlite3.Connection:
        if self._db is not None and not self._is_same_file():
            log.warning(Phrase("host-sqlite-replaced", path=self.path))
            with suppress(sqlite3.Error):  # Our log must not be left to be read as the new file's.
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._disconnect()
        if self._db is not None and self._had_records and not sqlite_copy.has_records(self._db):
            self._disconnect()
        if self._db is None:
            self._mend()
            self._require_file()
            db = connect(self.path)
            try:
                configure(db)
            except sqlite3.Error:
                db.close()
                raise
            self._db, self._opened = db, self.path.stat()
        return self._db

    def _mend(self) -> bool:
        if fault := sqlite_copy.fault_in(self.path, sqlite_copy.copy_of(self.path)):
            self._disconnect()
            sqlite_copy.bring_back(self.path, fault)
        return fault is not None

    def _require_file(self) -> None:
        if self.path.exists() and self.path.stat().st_size:
            return
        if self._opened is not None and not sqlite_copy.has_daily_backup(self.path):
            # The folder may be half way through a move. An empty store in its place would hide every game.
            raise StoreUnavailable(Phrase("host-sqlite-gone", path=self.path))
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.path.touch(mode=0o600)

    def _is_same_file(self) -> bool:
        try:
            found = self.path.stat()
        except OSError:
            return False
        return self._opened is not None and os.path.samestat(self._opened, found) and found.st_size > 0

    def _disconnect(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None
