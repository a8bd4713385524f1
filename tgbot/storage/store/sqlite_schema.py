"""The SQLite file's name, settings and tables, and the ways to open it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from tgbot.common.errors import StoreUnavailable
from tgbot.common.host import Phrase
from tgbot.storage.store.base import PATIENCE, StoreNotReady

FILE_NAME = "sleeping-queens.sqlite3"

_SETTINGS = """
PRAGMA journal_mode = WAL;
PRAGMA journal_size_limit = 4194304;
PRAGMA fullfsync = ON;       -- a plain fsync on macOS stops at the drive's cache
PRAGMA secure_delete = ON;   -- what a family erases is overwritten
PRAGMA temp_store = MEMORY;  -- and VACUUM leaves no copy of it elsewhere
PRAGMA cell_size_check = ON; -- damage shows when a page is read, before it can spread
"""

_STEPS = (
    """
    CREATE TABLE IF NOT EXISTS records (
        key TEXT PRIMARY KEY, revision INTEGER NOT NULL, data BLOB NOT NULL, due REAL, expires REAL);
    CREATE INDEX IF NOT EXISTS records_by_due ON records (due) WHERE due IS NOT NULL;
    CREATE INDEX IF NOT EXISTS records_by_expiry ON records (expires) WHERE expires IS NOT NULL;
    CREATE TABLE IF NOT EXISTS leases (
        name TEXT PRIMARY KEY, owner TEXT NOT NULL, ends REAL NOT NULL, expires REAL NOT NULL) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS uses (budget TEXT NOT NULL, at REAL NOT NULL, expires REAL NOT NULL);
    CREATE INDEX IF NOT EXISTS uses_by_budget ON uses (budget, at);
    CREATE TABLE IF NOT EXISTS holds (budget TEXT PRIMARY KEY, expires REAL NOT NULL) WITHOUT ROWID
    """,
    # `since` is when a wait began.
    """
    ALTER TABLE records ADD COLUMN since REAL;
    ALTER TABLE leases ADD COLUMN since REAL NOT NULL DEFAULT 0;
    ALTER TABLE holds ADD COLUMN since REAL NOT NULL DEFAULT 0;
    CREATE INDEX records_by_since ON records (since) WHERE since IS NOT NULL;
    CREATE TABLE chores (name TEXT PRIMARY KEY) WITHOUT ROWID
    """,
    # The id tells this file from another that the host may put in its place.
    """
    CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    INSERT INTO notes VALUES ('id', hex(randomblob(8)));
    INSERT INTO notes SELECT 'owner', '' WHERE EXISTS (SELECT 1 FROM records)
    """,
)
"""The file's `user_version` counts the steps that it has taken."""


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    """Open the file, and never make it."""
    place = quote(os.fsencode(path.absolute().as_posix()))
    address = f"file://{'' if place.startswith('/') else '/'}{place}?{options}"
    return sqlite3.connect(address, uri=True, timeout=PATIENCE, isolation_level=None, check_same_thread=False)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One snapshot of the file, beside a running bot or not, even if its disk is full or read-only."""
    try:
        db = _snapshot(connect(path))
    except sqlite3.OperationalError as error:
        if _is_locked(error) or is_damage(error):
            raise
        # The shared index of the log cannot be made, so nobody else has the file open. Do without it.
        unlocked = "win32-none" if path.absolute().drive else "unix-none"
        db = connect(
            path, f"mode=ro&vfs={unlocked}" if Path(f"{path}-wal").exists() else "mode=ro&immutable=1"
        )
        db = _snapshot(db, "PRAGMA locking_mode = EXCLUSIVE;")
    with closing(db):
        yield db


def configure(db: sqlite3.Connection) -> None:
    db.executescript(_SETTINGS)


def upgrade(db: sqlite3.Connection) -> None:
    if _version(db) < len(_STEPS):
        with db:
            db.execute("BEGIN IMMEDIATE")
            for step in _STEPS[_version(db) :]:
                for statement in step.split(";"):
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(_STEPS)}")


def is_damage(error: Exception) -> bool:
    """The plain SQLITE_ERROR counts too: for our own queries it means that a table or a column is missing."""
    code = getattr(error, "sqlite_errorcode", 0)
    signs = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return code & 0xFF in signs or code == sqlite3.SQLITE_IOERR_READ


def unusable(path: Path, error: Exception) -> StoreUnavailable:
    if _is_locked(error):
        return StoreNotReady(Phrase("host-sqlite-locked", path=path))
    return StoreUnavailable(Phrase("host-sqlite-unusable", path=path, cause=error))


def _is_locked(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def _snapshot(db: sqlite3.Connection, settings: str = "") -> sqlite3.Connection:
    try:
        db.executescript(f"{settings} BEGIN; SELECT count(*) FROM sqlite_master")
    except BaseException:
        db.close()
        raise
    return db


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
