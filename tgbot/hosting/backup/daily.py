"""The backups that the bot makes of its SQLite file: one for each day on which it runs, the last seven."""

import asyncio
import logging
from contextlib import suppress
from datetime import date
from pathlib import Path

from tgbot.common.errors import StoreUnavailable
from tgbot.hosting.backup.saving import copy_sqlite, started
from tgbot.storage.store.sqlite import SqliteStore
from tgbot.storage.store.sqlite_repair import DAMAGED_COPIES
from tgbot.storage.store.sqlite_schema import FILE_NAME

log = logging.getLogger(__name__)

KEPT = 7
FOLDER = "backups"
LOOK_EVERY = 600
"""Seconds. A laptop sleeps through any longer timer."""


async def back_up_daily(store: SqliteStore, data_dir: Path) -> None:
    """Until cancelled."""
    failed_on = None
    while True:
        today = date.today()
        path = data_dir / FOLDER / f"daily-{today}.jsonl"
        try:
            if not path.exists():
                await store.mend()
                await asyncio.to_thread(_back_up, data_dir, path)
        except (StoreUnavailable, OSError) as error:
            if failed_on != today:
                log.warning("Today's backup failed, and will be tried again: %s", error)
            failed_on = today
        await asyncio.sleep(LOOK_EVERY)


def backups(data_dir: Path) -> list[Path]:
    """The newest first. One that is dated in the future, by a clock that had jumped, counts as oldest."""
    today = f"daily-{date.today()}.jsonl"
    found = (data_dir / FOLDER).glob("daily-????-??-??.jsonl")
    return sorted(found, key=lambda path: (path.name <= today, path.name), reverse=True)


def archive_damaged_copies(data_dir: Path) -> None:
    """Once they are among the backups, `doctor` takes them as dealt with."""
    with suppress(OSError):
        for copy in list(data_dir.glob(DAMAGED_COPIES + "*")):
            (data_dir / FOLDER).mkdir(mode=0o700, exist_ok=True)
            copy.rename(data_dir / FOLDER / copy.name)


def _back_up(data_dir: Path, path: Path) -> None:
    path.parent.mkdir(mode=0o700, exist_ok=True)
    for unfinished in path.parent.glob("daily-*.part"):
        unfinished.unlink()
    with started(path) as backup:
        copy_sqlite(data_dir / FILE_NAME, backup)
        backup.finish(path)
    found = backups(data_dir)
    for old in found[KEPT:]:
        old.unlink()
    if len(found) >= KEPT:
        # A damaged copy holds names too, so it stays no longer than a backup of its day.
        oldest = found[KEPT - 1].stat().st_mtime
        for copy in [*data_dir.glob(DAMAGED_COPIES + "*"), *path.parent.glob(DAMAGED_COPIES + "*")]:
            if copy.stat().st_mtime < oldest:
                copy.unlink()
