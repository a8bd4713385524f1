"""The bot's copy of its SQLite file: making it, judging the file against it, and bringing the file back."""

import logging
import os
import shutil
import sqlite3
import time
from contextlib import ExitStack, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from tgbot.common.errors import StoreUnavailable
from tgbot.common.files import put_in_place, unfinished
from tgbot.common.host import Phrase
from tgbot.storage import formats
from tgbot.storage.store.base import ERASURES
from tgbot.storage.store.sqlite_schema import is_damage, reading

log = logging.getLogger(__name__)

BACKUPS = "backups"
DAMAGED = "damaged-*.sqlite3"
REPLACED = "replaced-*.sqlite3"


class History(NamedTuple):
    """How far a file has come. A file of an earlier release has the defaults."""

    id: str = ""
    commits: int = 0
    erasures: int = 0


def history(db: sqlite3.Connection) -> History:
    notes = dict(db.execute("SELECT name, value FROM notes")) if _has_table(db, "notes") else {}
    return History(notes.get("id", ""), int(notes.get("commits", 0)), int(notes.get(ERASURES, 0)))


def copy_of(path: Path) -> Path:
    return path.parent / BACKUPS / "latest.sqlite3"


def has_daily_backup(path: Path) -> bool:
    return any((path.parent / BACKUPS).glob("daily-????-??-??.jsonl"))


def make_copy(path: Path) -> bool:
    """Replace the copy by a fresh one. Return False, and keep the old one, if the file has a fault."""
    copy = copy_of(path)
    copy.parent.mkdir(mode=0o700, exist_ok=True)
    with unfinished(copy) as fresh:
        with reading(path) as db:
            db.execute("COMMIT")
            # Unlike the backup call, this leaves out the unused space, where erased names may linger.
            db.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(fresh),))
        if fault_in(fresh, copy):
            return False
        if _is_of_another_file(copy, fresh):
            copy.rename(_stamped(copy, REPLACED))
        put_in_place(fresh, copy)
    return True


def fault_in(path: Path, copy: Path) -> Phrase | None:
    """Why the file must give way to its copy, if it must."""
    with ExitStack() as stack:
        spare = _open_if_sound(copy, stack)  # The copy is opened first, so it is never the newer of the two.
        if not path.exists():
            return Phrase("host-fault-gone") if spare else None
        if (db := _open_if_sound(path, stack)) is None:
            return Phrase("host-fault-damaged")
        return _loss(db, spare) if spare else None


def bring_back(path: Path, fault: Phrase) -> None:
    """Put the copy in the file's place. With no good copy, make way for a daily backup, if there is one."""
    copy = copy_of(path)
    with ExitStack() as stack:
        has_copy = (spare := _open_if_sound(copy, stack)) is not None and _has_table(spare, "records")
    if not has_copy and not has_daily_backup(path):
        raise StoreUnavailable(Phrase("host-sqlite-damaged", path=path))
    log.warning(Phrase("host-sqlite-fault", path=path, fault=fault))
    if not has_copy:
        set_aside(path)
        return
    with unfinished(copy) as fresh:
        shutil.copyfile(copy, fresh)
        set_aside(path)
        put_in_place(fresh, path)
    made = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(copy.stat().st_mtime))
    log.warning(Phrase("host-brought-back", made=made))


def set_aside(path: Path) -> None:
    """Move a bad file away together with its write-ahead log, which must not be read as the next file's."""
    kept = _stamped(path, DAMAGED)
    for ending in ("", "-wal"):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{kept}{ending}")
    Path(f"{path}-shm").unlink(missing_ok=True)
    if kept.exists():
        log.warning(Phrase("host-kept-aside", path=kept))


def _open_if_sound(path: Path, stack: ExitStack) -> sqlite3.Connection | None:
    if not path.exists():
        return None
    try:
        db = stack.enter_context(reading(path))
        if db.execute("SELECT 1 FROM sqlite_master").fetchone():
            db.execute("SELECT key, revision, data, due, expires FROM records LIMIT 0")
        history(db)
        return db if db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",) else None
    except (sqlite3.Error, ValueError) as error:
        if isinstance(error, ValueError) or is_damage(error):
            return None
        raise


def _loss(db: sqlite3.Connection, spare: sqlite3.Connection) -> Phrase | None:
    """What a well-formed file has lost since the copy was made."""
    now, then = history(db), history(spare)
    if not has_records(db) and has_records(spare, "expires IS NULL") and now.erasures <= then.erasures:
        return Phrase("host-fault-empty")
    if not now.id or now.id != then.id:
        return None  # The host has put another file in place.
    if now.commits < then.commits:
        return Phrase("host-fault-behind")
    # SQLite checks only its own structure. Inside a record, damage shows as new bytes under an old revision.
    changed = "SELECT CAST(data AS BLOB) FROM records WHERE key = ? AND revision = ? AND data != ?"
    for key, revision, good in spare.execute("SELECT key, revision, CAST(data AS BLOB) FROM records"):
        for (found,) in db.execute(changed, (key, revision, good)):
            if formats.is_corrupt(key, found) and not formats.is_corrupt(key, good):
                return Phrase("host-fault-damaged")
    return None


def has_records(db: sqlite3.Connection, condition: str = "1") -> bool:
    query = f"SELECT 1 FROM records WHERE {condition}"
    return _has_table(db, "records") and db.execute(query).fetchone() is not None


def _has_table(db: sqlite3.Connection, name: str) -> bool:
    return db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchone() is not None


def _is_of_another_file(copy: Path, fresh: Path) -> bool:
    with suppress(sqlite3.Error, ValueError), reading(copy) as old, reading(fresh) as new:
        return history(old).id != history(new).id and has_records(old)
    return False


def _stamped(beside: Path, pattern: str) -> Path:
    return beside.with_name(pattern.replace("*", datetime.now().strftime("%Y-%m-%d-%H%M%S-%f")))
