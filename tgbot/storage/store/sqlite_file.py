"""The SQLite file and the thread that works on it."""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from typing import TypeAlias, TypeVar

from tgbot.common.errors import StoreUnavailable
from tgbot.common.host import Phrase
from tgbot.storage.store.base import StoreDamaged
from tgbot.storage.store.outages import OutageLog, Turns
from tgbot.storage.store.sqlite_repair import first_fault, rebuild
from tgbot.storage.store.sqlite_schema import FILE_NAME, configure, connect, is_damage, upgrade
from tgbot.storage.store.sqlite_scrub import Scrubber

log = logging.getLogger(__name__)

T = TypeVar("T")
Work: TypeAlias = Callable[[sqlite3.Connection, float], T]


class Access(IntEnum):
    READ = 0
    WRITE = 1
    """The change outlives the process, but perhaps not a power cut: enough for leases and budgets."""
    DURABLE = 2


def unusable(path: Path, error: sqlite3.Error | OSError) -> StoreUnavailable:
    if is_damage(error):
        return StoreDamaged(Phrase("host-sqlite-damaged", path=path, cause=error))
    return StoreUnavailable(Phrase("host-sqlite-unusable", path=path, cause=error))


class SqliteFile:
    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir.absolute() / FILE_NAME
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._turns = Turns(1)
        self._db: sqlite3.Connection | None = None
        self._opened: os.stat_result | None = None
        self._outages = OutageLog()
        self._scrubber = Scrubber()

    async def ask(self, access: Access, work: Work[T]) -> T:
        """Call `work` with the database and the time, inside a transaction."""
        # There is no timeout: a transaction under way cannot be called back, so its outcome is awaited.
        async with self._turns.take():
            return await asyncio.wrap_future(self._thread.submit(self._serve, access, work))

    async def mend(self) -> None:
        if await self.ask(Access.READ, lambda db, _: first_fault(db)):
            try:
                await asyncio.wrap_future(self._thread.submit(self._rebuild))
            except (sqlite3.Error, OSError) as error:
                raise unusable(self._path, error) from None

    async def close(self) -> None:
        self._turns.close()
        if self._db is not None:
            await asyncio.wrap_future(self._thread.submit(self._disconnect))
        self._thread.shutdown()

    def _serve(self, access: Access, work: Work[T]) -> T:
        try:
            db = self._connection()
            try:
                return self._transact(db, access, work)
            except sqlite3.Error as error:
                if not is_damage(error):
                    raise
            # Any page may be one that every chat needs, so going around the damage is not enough.
            self._rebuild()
            return self._transact(self._connection(), access, work)
        except (sqlite3.Error, OSError) as error:
            failure = unusable(self._path, error)
        except StoreUnavailable as error:
            failure = error
        self._outages.failed(failure, reads_work=self._db is not None and access is not Access.READ)
        raise failure

    def _transact(self, db: sqlite3.Connection, access: Access, work: Work[T]) -> T:
        upgrade(db)
        changes = db.total_changes
        if access is Access.READ:
            result = work(db, time.time())
        else:
            db.execute(f"PRAGMA synchronous = {'FULL' if access is Access.DURABLE else 'NORMAL'}")
            with db:
                db.execute("BEGIN IMMEDIATE")
                self._require_same_file()
                result = work(db, time.time())
        self._outages.worked(wrote=db.total_changes > changes)
        # The work is committed, so nothing that happens from here on may fail it or run it again.
        with suppress(sqlite3.Error, OSError):
            try:
                self._scrubber.run_if_asked(db)
            except sqlite3.Error as error:
                if is_damage(error):
                    self._rebuild()
        return result

    def _connection(self) -> sqlite3.Connection:
        if self._db is not None and not self._is_same_file():
            log.warning("%s was moved or replaced while the bot was running", self._path)
            with suppress(sqlite3.Error):  # Our log must not be left to be read as the new file's.
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._disconnect()
        if self._db is None:
            self._require_file()
            db = connect(self._path)
            try:
                configure(db)
            except sqlite3.Error:
                db.close()
                raise
            self._db, self._opened = db, self._path.stat()
        return self._db

    def _require_file(self) -> None:
        if self._opened is None:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self._path.exists():
                self._path.touch(mode=0o600)
        elif not (self._path.exists() and self._path.stat().st_size):
            # It may be half way through a move. An empty store in its place would hide every game.
            raise StoreUnavailable(Phrase("host-sqlite-gone", path=self._path))

    def _require_same_file(self) -> None:
        """It may have been rebuilt by whoever held the lock that we waited for."""
        if not self._is_same_file():
            raise StoreUnavailable(Phrase("host-sqlite-gone", path=self._path))

    def _is_same_file(self) -> bool:
        try:
            return self._opened is not None and os.path.samestat(self._opened, self._path.stat())
        except OSError:
            return False

    def _rebuild(self) -> None:
        self._disconnect()
        if losses := rebuild(self._path):
            log.error(
                "%s was damaged, and is rebuilt without %s%d records. `sleeping-queens doctor` names them "
                "and gives the command that brings them back.",
                self._path,
                "at least " * losses.unnamed,
                len(losses.keys),
            )
        else:
            log.warning("%s was damaged, and is rebuilt with every record", self._path)

    def _disconnect(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None
