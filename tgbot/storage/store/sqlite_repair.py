"""Finding damage in a SQLite file, and replacing the file by a sound one with all that could be read."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from tgbot.common.host import Phrase
from tgbot.storage.store.sqlite_salvage import Losses, Salvage, reading
from tgbot.storage.store.sqlite_schema import configure, connect, is_damage, read_schema, upgrade

DAMAGED_COPIES = "damaged-*.sqlite3"


def first_fault(db: sqlite3.Connection) -> str | None:
    """SQLite's own words for what is wrong with the file, if anything is."""
    try:
        db.execute("PRAGMA writable_schema = RESET")  # Left on, it hides a garbled list of tables.
        read_schema(db)
        db.execute("SELECT key, revision, data, due, expires FROM records LIMIT 0")
        (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        if not is_damage(error) and error.sqlite_errorcode != sqlite3.SQLITE_ERROR:  # "No such column".
            raise
        return str(error)
    return None if verdict == "ok" else str(verdict).splitlines()[-1]


def fault_in(path: Path) -> Phrase | str | None:
    """For a file that this process does not have open, since closing it here would drop SQLite's locks."""
    with path.open("rb") as file:
        header = file.read(32).ljust(32, b"\0")
    with reading(path) as db:
        fault = first_fault(db)
    page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    expected = page_size * pages if header.startswith(b"SQLite") else 1
    if fault and path.stat().st_size < expected:
        return Phrase("host-fault-cut-short")
    return fault


def rebuild(path: Path) -> Losses:
    """If records are lost, a copy of the damaged file is left beside the new one."""
    fresh = path.with_name(path.name + ".new")
    _remove(fresh, "", "-journal", "-wal", "-shm")
    try:
        with closing(connect(path)) as lock:
            try:
                read_schema(lock)
                lock.execute("BEGIN IMMEDIATE")  # Whatever another process wrote meanwhile would be lost.
            except sqlite3.Error as error:
                if not is_damage(error):
                    raise
            losses = _copy_records(path, fresh)
        if losses:
            _keep_copy(path)
        _remove(path, "-wal", "-shm")
        fresh.replace(path)
    finally:
        _remove(fresh, "", "-journal", "-wal", "-shm")
    return losses


def _copy_records(path: Path, fresh: Path) -> Losses:
    fresh.touch(mode=0o600)
    with reading(path) as old, closing(connect(fresh)) as new:
        configure(new)
        upgrade(new)
        salvage = Salvage(old)
        with new:
            new.execute("BEGIN")
            new.executemany(
                "INSERT INTO records (key, data, due, expires, revision) VALUES (?, ?, ?, ?, ?)",
                ((*entry, revision) for entry, revision in salvage),
            )
        new.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # Closing does it too, but hides a failure.
    return salvage.losses


def _keep_copy(path: Path) -> None:
    copy = path.with_name(DAMAGED_COPIES.replace("*", time.strftime("%Y-%m-%d-%H%M%S")))
    for ending in ("", "-wal"):
        if Path(f"{path}{ending}").exists():
            shutil.copy(f"{path}{ending}", f"{copy}{ending}")


def _remove(path: Path, *endings: str) -> None:
    for ending in endings:
        Path(f"{path}{ending}").unlink(missing_ok=True)
