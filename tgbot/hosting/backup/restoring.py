"""Copying a backup file's records into a store."""

import asyncio
import itertools
import sqlite3
import time
from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path

from tgbot.common.config import Config
from tgbot.common.errors import StoreUnavailable
from tgbot.common.host import Phrase, SetupError
from tgbot.hosting.backup import daily, file
from tgbot.hosting.startup import reached_store
from tgbot.storage.ledger.transaction import aside
from tgbot.storage.store import ABSENT, Entry, Store, Write
from tgbot.storage.store.sqlite_file import unusable
from tgbot.storage.store.sqlite_repair import fault_in, rebuild
from tgbot.storage.store.sqlite_schema import FILE_NAME

_BATCH = 200


class Conflicts(Enum):
    """What to do where the store holds a different record."""

    REFUSE = auto()
    OVERWRITE = auto()
    KEEP = auto()


async def load(config: Config, path: Path, conflicts: Conflicts = Conflicts.REFUSE) -> list[Phrase]:
    """Restore a backup, and say what was done."""
    total = sum(1 for _ in file.read(path))
    report = [] if config.redis_url else _mend(config.data_dir.absolute() / FILE_NAME)
    restored = kept = 0
    async with reached_store(config) as store:
        try:
            if conflicts is Conflicts.REFUSE:
                for batch in _batches(path):
                    await _writes(store, batch, conflicts)
            for batch in _batches(path):
                while not await store.commit(writes := await _writes(store, batch, conflicts)):
                    pass  # A running bot changed one of them meanwhile.
                restored += len(writes)
                kept += len(batch) - len(writes)
            if not config.redis_url:
                await _set_corrupt_aside(store)
        except StoreUnavailable as error:
            raise SetupError(
                Phrase("host-restore-failed", cause=error, count=restored, total=total)
            ) from None
    if not config.redis_url:
        daily.archive_damaged_copies(config.data_dir)
    report.append(Phrase("host-restore-done", count=restored, store=config.store_name))
    if kept:
        report.append(Phrase("host-restore-kept", count=kept))
    if expired := total - restored - kept:
        report.append(Phrase("host-restore-expired", count=expired))
    return report


def _mend(store_file: Path) -> list[Phrase]:
    try:
        if not store_file.is_file() or fault_in(store_file) is None:
            return []
        rebuild(store_file)
    except (sqlite3.Error, OSError) as error:
        raise SetupError(Phrase("host-restore-cannot-mend", cause=unusable(store_file, error))) from None
    return [Phrase("host-restore-mended")]


async def _set_corrupt_aside(store: Store) -> None:
    """Those that the backup did not replace. `doctor` would go on reporting them until the bot met them."""
    async for entry in store.entries():
        if file.is_corrupt(entry) and (stored := await store.get(entry.key)) and stored.data == entry.data:
            kept = aside(entry.key, entry.data)
            await store.commit([Write(kept.key, ABSENT, *kept[1:]), Write(entry.key, stored.revision, None)])


async def _writes(store: Store, batch: list[Entry], conflicts: Conflicts) -> list[Write]:
    writes = []
    for entry, stored in zip(batch, await asyncio.gather(*(store.get(e.key) for e in batch)), strict=True):
        if stored is not None:
            if conflicts is Conflicts.KEEP and not file.is_corrupt(entry._replace(data=stored.data)):
                continue
            if conflicts is Conflicts.REFUSE and stored.data != entry.data:
                raise SetupError(Phrase("host-restore-conflict", key=entry.key))
        writes.append(Write(entry.key, stored.revision if stored else ABSENT, *entry[1:]))
    return writes


def _batches(path: Path) -> Iterator[list[Entry]]:
    alive = (entry for entry in file.read(path) if entry.expires is None or entry.expires > time.time())
    while batch := list(itertools.islice(alive, _BATCH)):
        yield batch
