"""Copying records from a store to a backup file and back."""

import asyncio
import itertools
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from tgbot import formats
from tgbot.backup import file
from tgbot.config import Config
from tgbot.host import SetupError
from tgbot.ledger.draft import aside
from tgbot.startup import reached_store
from tgbot.store import ABSENT, Entry, Store, StoreUnavailable, Write

_BATCH = 200


async def save(config: Config, path: Path, *, overwrite: bool) -> str:
    """Write a backup, and return a line that says what was done."""
    count = corrupt = 0
    try:
        with _replacing(path, overwrite=overwrite) as out:
            out.write(file.header())
            async with reached_store(config, writing=False) as store:
                async for entry in store.entries():
                    if _is_corrupt(entry):  # As the bot would; otherwise restore would refuse the whole file.
                        entry = aside(entry.key, entry.data)
                        corrupt += 1
                    out.write(file.line(entry))
                    count += 1
            out.write(file.end(count))
    except StoreUnavailable as error:
        raise SetupError(f"{error}. No backup was made; try again.") from None
    except OSError as error:
        raise SetupError(f"{path} cannot be written ({error.strerror}). No backup was made.") from None
    note = f" Corrupt, and kept aside in the backup: {corrupt}." if corrupt else ""
    return f"Saved {_records(count)} from {config.store_name} to {path}.{note}"


async def load(config: Config, path: Path, *, overwrite: bool) -> str:
    """Restore a backup, and return a line that says what was done."""
    total = sum(1 for _ in file.read(path))
    restored = 0
    async with reached_store(config) as store:
        try:
            if not overwrite:
                for batch in _batches(path):
                    await _writes(store, batch, overwrite=False)
            for batch in _batches(path):
                while not await store.commit(await _writes(store, batch, overwrite=overwrite)):
                    pass  # A running bot changed one of them meanwhile.
                restored += len(batch)
        except StoreUnavailable as error:
            raise SetupError(f"{error}. Restored {restored} of {total}; run it again to finish.") from None
    note = f" Expired since the backup: {total - restored}." if restored < total else ""
    return f"Restored {_records(restored)} to {config.store_name}.{note}"


async def _writes(store: Store, batch: list[Entry], *, overwrite: bool) -> list[Write]:
    writes = []
    for entry, stored in zip(batch, await asyncio.gather(*(store.get(e.key) for e in batch)), strict=True):
        if stored is not None and stored.data != entry.data and not overwrite:
            raise SetupError(
                f"The store already holds a different {entry.key}, and nothing was overwritten. "
                "Add --overwrite to replace such records."
            )
        writes.append(Write(entry.key, stored.revision if stored else ABSENT, *entry[1:]))
    return writes


def _batches(path: Path) -> Iterator[list[Entry]]:
    alive = (entry for entry in file.read(path) if entry.expires is None or entry.expires > time.time())
    while batch := list(itertools.islice(alive, _BATCH)):
        yield batch


def _is_corrupt(entry: Entry) -> bool:
    try:
        formats.check(entry.key, entry.data)
    except (formats.Unreadable, formats.TooNew) as error:
        return isinstance(error, formats.Unreadable)
    return False


@contextmanager
def _replacing(path: Path, *, overwrite: bool) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, and that takes the place of `path` only once it is whole."""
    if path.exists() and not path.is_file():
        raise SetupError(f"{path} is not a file. Name one, such as queens.jsonl.")
    if path.exists() and path.stat().st_size and not overwrite:
        raise SetupError(f"{path} already exists. Choose another name, or add --overwrite.")
    path = path.resolve()
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=path.name, suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as out:
            yield out
            out.flush()
            os.fsync(descriptor)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def _records(count: int) -> str:
    return f"{count} record{'s' * (count != 1)}"
