"""Wiping what was erased from SQLite's files.

`secure_delete` is not enough. The write-ahead log holds older copies of each page, and moving rows between
pages leaves bits of them in unused space. So the log is emptied and the whole file is written afresh.
"""

import sqlite3
import time
from contextlib import suppress

from tgbot.storage.store.base import PATIENCE

QUICK = 0.25
"""Every chat waits for a scrub, so one that takes more seconds runs at most a twentieth of the time."""
RETRY = 1.0


def ask_for_scrub(db: sqlite3.Connection) -> None:
    """The request is part of the erasing transaction, so that a crash cannot come between the two."""
    db.execute("REPLACE INTO chores VALUES ('scrub')")


class Scrubber:
    def __init__(self) -> None:
        self._not_before = 0.0

    def run_if_asked(self, db: sqlite3.Connection) -> None:
        """A reader or a full disk may be in the way. The request then stands until a later call."""
        began = time.monotonic()
        if began < self._not_before or not db.execute("SELECT 1 FROM chores WHERE name = 'scrub'").fetchone():
            return
        pause = RETRY
        db.execute(f"PRAGMA busy_timeout = {QUICK * 1000:.0f}")
        with suppress(sqlite3.OperationalError):
            if _empty_log(db) and db.execute("VACUUM") and _empty_log(db):
                db.execute("DELETE FROM chores WHERE name = 'scrub'")
                pause = 0
        db.execute(f"PRAGMA busy_timeout = {PATIENCE * 1000:.0f}")
        took = time.monotonic() - began
        self._not_before = began + (20 * took if took > QUICK else pause)


def _empty_log(db: sqlite3.Connection) -> bool:
    busy, *_ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not busy
