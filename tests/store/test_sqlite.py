"""The SQLite store when the process dies or the disk misbehaves."""

import asyncio
import resource
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from tests.support.processes import Process
from tgbot.store import ABSENT, StoreUnavailable, Window, Write, open_store, opened_store
from tgbot.store.sqlite_file import FILE_NAME

WRITER = """
import asyncio, itertools, pathlib
from tgbot.store import ABSENT, Write, open_store

async def main():
    store = await open_store(None, pathlib.Path())
    for n in itertools.count():
        await store.commit([Write(f"{side}{n}", ABSENT, b"x" * 3000) for side in "ab"])
        print(f"<{n}>", flush=True)

asyncio.run(main())
"""


def connect(folder):
    return closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None))


async def test_kill_9_loses_no_commit_and_splits_none(tmp_path):
    with Process(sys.executable, "-c", WRITER, cwd=tmp_path) as writer:
        await writer.says("<30>")
    async with opened_store(None, tmp_path) as store:
        keys = {entry.key async for entry in store.entries()}
    assert keys == {f"{side}{n}" for side in "ab" for n in range(len(keys) // 2)}
    assert len(keys) // 2 >= writer.output.count(">")


async def test_a_full_disk_refuses_the_commit_and_then_recovers(tmp_path):
    big = [Write("big", ABSENT, b"x" * 3_000_000)]
    async with opened_store(None, tmp_path) as store:
        await store.commit([Write("a", ABSENT, b"kept")])
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, usual[1]))
        try:
            with pytest.raises(StoreUnavailable, match="disk"):
                await store.commit(big)
            assert (await store.get("a")).data == b"kept"
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)
        assert await store.get("big") is None
        assert await store.commit(big)


async def test_a_commit_given_up_on_a_locked_file_never_lands(tmp_path):
    async with opened_store(None, tmp_path) as store:
        with connect(tmp_path) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(StoreUnavailable, match="locked"):
                await store.commit([Write("a", ABSENT, b"late")])
        assert await store.get("a") is None


async def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("a shopping list" * 100)
    with pytest.raises(StoreUnavailable, match="not a database"):
        await open_store(None, tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "a shopping list" * 100


async def test_what_has_expired_is_wiped_from_the_file(tmp_path):
    async with opened_store(None, tmp_path) as store:
        await store.commit([Write("a", ABSENT, b"Mashenka", expires=time.time())])
        await store.spend([Window("chat", 1, 0.01)])
    await asyncio.sleep(0.02)
    async with opened_store(None, tmp_path):
        pass
    with connect(tmp_path) as db:
        assert db.execute("SELECT * FROM uses").fetchall() == []
    assert b"Mashenka" not in (tmp_path / FILE_NAME).read_bytes()
