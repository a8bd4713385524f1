"""Copying a store's records to a backup file."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from pathlib import Path
from typing import NamedTuple

from tgbot.common.config import Config
from tgbot.common.errors import StoreUnavailable
from tgbot.common.files import put_in_place, unfinished
from tgbot.common.host import Phrase, SetupError
from tgbot.hosting.backup import file
from tgbot.hosting.store.reaching import reached_store
from tgbot.storage import formats
from tgbot.storage.ledger.transaction import aside
from tgbot.storage.store import sqlite, sqlite_copy
from tgbot.storage.store.base import Entry
from tgbot.storage.store.sqlite_schema import FILE_NAME, unusable


class Saved(NamedTuple):
    records: int
    corrupt: int


async def save(config: Config, path: Path, *, overwrite: bool) -> list[Phrase]:
    """Make a backup, and say what was done."""
    try:
        replaces = _check_place(path, overwrite=overwrite)
        if config.redis_url:
            async with reached_store(config, writing=False) as store:
                saved = await write_backup(store.entries(), path, even_empty=not replaces)
        else:
            entries = sqlite.entries_in(_sound_file(config.data_dir.absolute() / FILE_NAME))
            saved = await write_backup(entries, path, even_empty=not replaces)
    except StoreUnavailable as error:
        raise SetupError(Phrase("host-backup-failed", cause=error)) from None
    except OSError as error:
        raise SetupError(Phrase("host-backup-unwritable", path=path, cause=error)) from None
    if replaces and not saved.records:
        raise SetupError(Phrase("host-backup-empty", store=config.store_name, path=path))
    report = [Phrase("host-backup-saved", count=saved.records, store=config.store_name, path=path)]
    return [*report, Phrase("host-backup-corrupt", count=saved.corrupt)] if saved.corrupt else report


async def write_backup(entries: AsyncIterator[Entry], path: Path, *, even_empty: bool = False) -> Saved:
    records = corrupt = 0
    with unfinished(path) as part:
        with part.open("wb") as out:
            out.write(file.header())
            async for entry in entries:
                if is_worth_saving(entry):
                    # A corrupt record goes aside, as it would in the store, or restore would refuse the file.
                    is_corrupt = formats.is_corrupt(entry.key, entry.data)
                    out.write(file.line(aside(entry.key, entry.data) if is_corrupt else entry))
                    records, corrupt = records + 1, corrupt + is_corrupt
            out.write(file.end(records))
        if records or even_empty:
            await asyncio.to_thread(put_in_place, part, path)
    return Saved(records, corrupt)


def is_worth_saving(entry: Entry) -> bool:
    """File ids are only a cache, and would conflict on restoring."""
    return not entry.key.startswith("picture:")


def _sound_file(path: Path) -> Path:
    """The store's file, or its copy if the file has a fault. Nothing is written, as the disk may be full."""
    copy = sqlite_copy.copy_of(path)
    try:
        source = copy if sqlite_copy.fault_in(path, copy) else path
        if source.is_file() and source.stat().st_size:
            return source
    except (sqlite3.Error, OSError) as error:
        raise unusable(path, error) from None
    raise SetupError(Phrase("host-backup-no-store", path=path))


def _check_place(path: Path, *, overwrite: bool) -> bool:
    """Return whether there is something at `path` to be replaced."""
    if path.exists() and not path.is_file():
        raise SetupError(Phrase("host-backup-not-a-file", path=path))
    replaces = path.exists() and path.stat().st_size > 0
    if replaces and not overwrite:
        raise SetupError(Phrase("host-backup-exists", path=path))
    return replaces
