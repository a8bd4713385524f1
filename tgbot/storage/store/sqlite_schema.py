"""The SQLite file's name, settings and tables."""

import os
import sqlite3
from pathlib import Path
from urllib.parse import quote

from tgbot.storage.store.base import PATIENCE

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
)
"""The file's `user_version` counts the steps that it has taken."""


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    """Never makes the file."""
    place = quote(os.fsencode(path.absolute().as_posix()))
    address = f"file://{'' if place.startswith('/') else '/'}{place}?{options}"
    return sqlite3.connect(address, uri=True, timeout=PATIENCE, isolation_level=None)


def configure(db: sqlite3.Connection) -> None:
    read_schema(db)
    db.executescript(_SETTINGS)


def read_schema(db: sqlite3.Connection) -> None:
    try:
        db.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except UnicodeDecodeError:  # SQLite's complaint quotes the garbled text, and Python chokes on it.
        error = sqlite3.DatabaseError("malformed database schema")
        error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise error from None


def upgrade(db: sqlite3.Connection) -> None:
    if _version(db) < len(_STEPS):
        with db:
            db.execute("BEGIN IMMEDIATE")
            for step in _STEPS[_version(db) :]:
                for statement in step.split(";"):
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(_STEPS)}")


def is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
