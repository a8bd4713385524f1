"""Copying a backup file's records into a store."""

import itertools
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from tgbot.common.config import Config
from tgbot.common.errors import StoreUnavailable
from tgbot.common.host import Phrase, SetupError
from tgbot.hosting.backup import file
from tgbot.hosting.store.reaching import reached_store
from tgbot.storage import formats
from tgbot.storage.store import sqlite_copy
from tgbot.storage.store.base import ABSENT, OWNER, Entry, Store, Write
from tgbot.storage.store.sqlite_schema import FILE_NAME

_BATCH = 200


class Conflicts(Enum):
    """What to do where the store holds a different record."""

    REFUSE = auto()
    OVERWRITE = auto()
    KEEP = auto()


async def load(config: Config, path: Path, conflicts: Conflicts = Conflicts.REFUSE) -> list[Phrase]:
    """Restore a backup, and say what was done."""
    total = file.count(path)
    if not config.redis_url:
        _set_aside_if_bad(config.data_dir.absolute() / FILE_NAME)
    async with reached_store(config) as store:
        try:
            if conflicts is Conflicts.REFUSE:
                for batch in _batches(file.read(path)):
                    await _writes(store, batch, conflicts)
            if await store.note(OWNER) is None:
                await store.set_note(OWNER, "")
            restored = await write_records(store, file.read(path), conflicts)
        except StoreUnavailable as error:
            raise SetupError(Phrase("host-restore-failed", cause=error)) from None
        with suppress(StoreUnavailable, OSError):  # The bot tries again, and says why if it cannot.
            await store.secure()
    report = [Phrase("host-restore-done", count=restored, store=config.store_name)]
    return [*report, Phrase("host-restore-kept", count=total - restored)] if restored < total else report


async def write_records(store: Store, entries: Iterator[Entry], conflicts: Conflicts) -> int:
    """Return how many were written."""
    written = 0
    for batch in _batches(entries):
        while not await store.commit(writes := await _writes(store, batch, conflicts)):
            pass  # A running bot changed one of them meanwhile.
        written += len(writes)
    return written


def _set_aside_if_bad(path: Path) -> None:
    """Make way for the backup, even if the bot has no copy of its own."""
    with suppress(sqlite3.Error, OSError):  # Opening the store names the cause.
        if sqlite_copy.fault_in(path, sqlite_copy.copy_of(path)):
            sqlite_copy.set_aside(path)


async def _writes(store: Store, batch: list[Entry], conflicts: Conflicts) -> list[Write]:
    writes = []
    for entry, stored in zip(batch, await store.get_many([each.key for each in batch]), strict=True):
        if stored is not None:
            if conflicts is Conflicts.KEEP and not formats.is_corrupt(entry.key, stored.data):
                continue
            if (
                conflicts is Conflicts.REFUSE
                and stored.data != entry.data
                and not entry.key.startswith("bot:")
            ):
                raise SetupError(Phrase("host-restore-conflict", key=entry.key))
        writes.append(Write(entry.key, stored.revision if stored else ABSENT, *entry[1:]))
    return writes


def _batches(entries: Iterator[Entry]) -> Iterator[list[Entry]]:
    while batch := list(itertools.islice(entries, _BATCH)):
        yield batch
