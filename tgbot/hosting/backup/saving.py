"""Copying a store's records to a backup file."""

import asyncio
import itertools
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from tgbot.common.config import Config
from tgbot.common.errors import StoreUnavailable
from tgbot.common.host import Phrase, SetupError
from tgbot.hosting.backup import file
from tgbot.hosting.startup import reached_store
from tgbot.storage.ledger.transaction import aside
from tgbot.storage.store import Entry
from tgbot.storage.store.sqlite_file import unusable
from tgbot.storage.store.sqlite_salvage import NO_LOSSES, Losses, Salvage, reading
from tgbot.storage.store.sqlite_schema import FILE_NAME

KEYS_NAMED = 20


class Saved(NamedTuple):
    report: list[Phrase]
    whole: bool


class Backup:
    """A backup on its way. Only its owner can read it, and it has no name of its own until it is finished."""

    def __init__(self, out: IO[bytes], part: Path) -> None:
        self.count = self.corrupt = 0
        self._out, self._part = out, part
        out.write(file.header())

    def add(self, entry: Entry) -> None:
        if entry.key.startswith("picture:"):  # File ids are only a cache, and would conflict on restoring.
            return
        if file.is_corrupt(entry):  # As the bot would; otherwise restore would refuse the whole file.
            entry = aside(entry.key, entry.data)
            self.corrupt += 1
        self._out.write(file.line(entry))
        self.count += 1

    def finish(self, path: Path) -> None:
        self._out.write(file.end(self.count))
        self._out.flush()
        os.fsync(self._out.fileno())
        self._out.close()
        self._part.replace(path.resolve())


@contextmanager
def started(path: Path) -> Iterator[Backup]:
    descriptor, name = tempfile.mkstemp(dir=path.resolve().parent, prefix=path.name, suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as out:
            yield Backup(out, Path(name))
    finally:
        Path(name).unlink(missing_ok=True)


async def save(config: Config, path: Path, *, overwrite: bool) -> Saved:
    try:
        replaces = _check_place(path, overwrite=overwrite)
        with started(path) as backup:
            losses = await _copy(config, backup)
            if losses and not backup.count:
                raise SetupError(Phrase("host-backup-nothing-readable", store=config.store_name))
            if replaces and not backup.count:
                raise SetupError(Phrase("host-backup-empty", store=config.store_name, path=path))
            # The earlier backup may hold the very records that are lost.
            target = _unused_beside(path) if replaces and losses else path
            backup.finish(target)
    except StoreUnavailable as error:
        raise SetupError(Phrase("host-backup-failed", cause=error)) from None
    except OSError as error:
        raise SetupError(Phrase("host-backup-unwritable", path=path, cause=error)) from None
    report = [Phrase("host-backup-saved", count=backup.count, store=config.store_name, path=target)]
    if backup.corrupt:
        report.append(Phrase("host-backup-corrupt", count=backup.corrupt))
    if losses:
        report.append(Phrase("host-backup-partial", losses=named(losses)))
    if target != path:
        report.append(Phrase("host-backup-earlier-kept", path=path))
    return Saved(report, whole=not losses)


def copy_sqlite(source: Path, backup: Backup) -> Losses:
    try:
        with reading(source) as db:
            salvage = Salvage(db)
            for entry, _ in salvage:
                backup.add(entry)
    except sqlite3.Error as error:
        raise unusable(source, error) from None
    return salvage.losses


def named(losses: Losses) -> Phrase:
    if not losses.keys:
        return Phrase("host-lost-unnamed" if losses.unnamed else "host-lost-none")
    keys = ", ".join(losses.keys[:KEYS_NAMED]) + ", …" * (len(losses.keys) > KEYS_NAMED)
    return Phrase("host-lost-at-least" if losses.unnamed else "host-lost", count=len(losses.keys), keys=keys)


async def _copy(config: Config, backup: Backup) -> Losses:
    if config.redis_url:
        async with reached_store(config, writing=False) as store:
            async for entry in store.entries():
                backup.add(entry)
        return NO_LOSSES
    return await asyncio.to_thread(copy_sqlite, _existing(config.data_dir.absolute() / FILE_NAME), backup)


def _existing(source: Path) -> Path:
    try:
        if source.is_file() and source.stat().st_size:
            return source
    except OSError as error:
        raise unusable(source, error) from None
    raise SetupError(Phrase("host-backup-no-store", path=source))


def _check_place(path: Path, *, overwrite: bool) -> bool:
    """Whether there is something at `path` to be replaced."""
    if path.exists() and not path.is_file():
        raise SetupError(Phrase("host-backup-not-a-file", path=path))
    replaces = path.exists() and path.stat().st_size > 0
    if replaces and not overwrite:
        raise SetupError(Phrase("host-backup-exists", path=path))
    return replaces


def _unused_beside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-partial-{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())
