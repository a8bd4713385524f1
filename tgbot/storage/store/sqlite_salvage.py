"""Reading all that a SQLite file will give, though it is damaged or its disk is full or read-only."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from tgbot.storage.store.base import Entry
from tgbot.storage.store.sqlite_schema import connect, is_damage

_LAST_ROWID = 2**62


class Losses(NamedTuple):
    keys: list[str]
    unnamed: bool
    """There may be more, whose keys are lost with them."""

    def __bool__(self) -> bool:
        return bool(self.keys) or self.unnamed


NO_LOSSES = Losses([], unnamed=False)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One snapshot of the file, beside a running bot or not."""
    try:
        db = _snapshot(path, "mode=rw")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise
        # The shared index of the log cannot be made, so nobody else has the file open. Do without it.
        has_log = Path(f"{path}-wal").exists()
        unlocked = "win32-none" if path.absolute().drive else "unix-none"
        db = _snapshot(path, f"mode=ro&vfs={unlocked}" if has_log else "immutable=1", alone=True)
    with closing(db):
        yield db


def _snapshot(path: Path, options: str, *, alone: bool = False) -> sqlite3.Connection:
    db = connect(path, options)
    db.text_factory = lambda text: text.decode(errors="replace")
    try:
        # With writable_schema SQLite opens a file that is shorter than its header says.
        db.execute("PRAGMA writable_schema = ON")
        db.execute(f"PRAGMA locking_mode = {'EXCLUSIVE' if alone else 'NORMAL'}")
        db.executescript("PRAGMA query_only = ON; BEGIN; SELECT count(*) FROM sqlite_master")
    except sqlite3.Error as error:
        if not is_damage(error):
            db.close()
            raise
    return db


class Salvage:
    """Iterate for the records and their revisions; `losses` is known once that is done.

    A record is looked for both along the table and through the index of keys, as either may be damaged.
    """

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._table_whole = self._index_whole = True
        self.losses = NO_LOSSES

    def __iter__(self) -> Iterator[tuple[Entry, int]]:
        keys = self._keys_by_rowid()
        read, lost = set(), []
        for rowid in sorted({*self._rowids(), *keys}):
            if (row := self._row(rowid)) is None or row[0].key != keys.get(rowid, row[0].key):
                lost.append(keys.get(rowid))
            elif row[0].key not in read:
                read.add(row[0].key)
                yield row
        unnamed = None in lost or not (self._table_whole or self._index_whole)
        self.losses = Losses(sorted(key for key in lost if key and key not in read), unnamed)

    def _row(self, rowid: int) -> tuple[Entry, int] | None:
        query = "SELECT key, CAST(data AS BLOB), due, expires, revision FROM records WHERE rowid = ?"
        with suppress(_Unreadable):
            match self._first(query, rowid):
                case (key, bytes(data), due, expires, int(revision)) if _is_key(key):
                    return Entry(key, data, _time(due), _time(expires)), revision
        return None

    def _keys_by_rowid(self) -> dict[int, str]:
        keys: dict[int, str] = {}
        for order in ("ASC", "DESC"):
            try:
                with _readable():
                    for rowid, key in self._db.execute(
                        f"SELECT rowid, key FROM records ORDER BY key {order}"
                    ):
                        if isinstance(rowid, int) and _is_key(key):
                            keys[rowid] = key
                break
            except _Unreadable:
                self._index_whole = False
        return keys

    def _rowids(self) -> Iterator[int]:
        """Along the table, leaping ever further to get past a damaged page, and then back up to it."""
        last, leap = 0, 0
        while last + leap < _LAST_ROWID:
            try:
                found = self._next(last + leap, ">")
            except _Unreadable:
                self._table_whole = False
                leap = 2 * leap + 1
                continue
            if leap:
                before: int | None = last + leap + 1
                with suppress(_Unreadable):
                    while before and (before := self._next(before, "<")) and before > last:
                        yield before
            if found is None:
                return
            yield found
            last, leap = found, 0

    def _next(self, rowid: int, way: str) -> int | None:
        order = "ASC" if way == ">" else "DESC"
        query = f"SELECT rowid FROM records NOT INDEXED WHERE rowid {way} ? ORDER BY rowid {order} LIMIT 1"
        if (row := self._first(query, rowid)) is None:
            return None
        if not (row[0] > rowid if way == ">" else row[0] < rowid):
            raise _Unreadable
        return int(row[0])

    def _first(self, query: str, rowid: int) -> Any:
        with _readable():
            return self._db.execute(query, (rowid,)).fetchone()


class _Unreadable(Exception):
    pass


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        # A plain SQLITE_ERROR is "no such table"; a bad sector is an error in reading.
        code = getattr(error, "sqlite_errorcode", None)
        if is_damage(error) or code in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_IOERR_READ):
            raise _Unreadable from None
        raise


def _is_key(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch(r"[!-~]{1,200}", value) is not None


def _time(value: object) -> float | None:
    return value if isinstance(value, float) and 0 <= value <= 1e11 else None
