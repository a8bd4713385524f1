"""The SQLite store when the process dies or the disk misbehaves."""

import asyncio
import resource
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.processes import Process
from tests.support.stores import opened_store
from tgbot.common.errors import StoreUnavailable
from tgbot.storage.store import open_store
from tgbot.storage.store.base import ABSENT, Window, Write
from tgbot.storage.store.sqlite_schema import FILE_NAME

WRITER = """
import asyncio, itertools, pathlib
from tgbot.storage.store.base import ABSENT
from tgbot.storage.store.base import Write
from tgbot.storage.store import open_store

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
    with pytest.raises(StoreUnavailable, match="is damaged, and the bot has no copy"):
        await open_store(None, tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "a shopping list" * 100


def files_holding(folder, name):
    return [file.name for file in folder.rglob("*") if file.is_file() and name in file.read_bytes()]


async def test_what_has_expired_is_wiped_from_the_files(tmp_path):
    async with opened_store(None, tmp_path) as store:
        await store.commit([Write("a", ABSENT, b"Mashenka", expires=1)])
        await store.spend([Window("chat", 1, 0.01)])
        await asyncio.sleep(0.02)
        await store.expire(1)
        assert not files_holding(tmp_path, b"Mashenka")
    with connect(tmp_path) as db:
        assert db.execute("SELECT * FROM uses").fetchall() == []


@pytest.mark.parametrize("erased", [None, b"nobody"], ids=["deleted", "rewritten"])
async def test_a_scrub_leaves_no_name_in_the_log_or_in_unused_space(tmp_path, erased):
    async with opened_store(None, tmp_path) as store:
        await store.commit([Write("a", ABSENT, b"Mashenka" * 2000), Write("b", ABSENT, b"Sonya")])
        with connect(tmp_path) as db:  # Stale bytes, such as SQLite now and then leaves by itself.
            db.executescript(
                "PRAGMA secure_delete = OFF; INSERT INTO uses VALUES ('Mashenka', 0, 0); DELETE FROM uses"
            )
        assert await store.commit([Write("a", (await store.get("a")).revision, erased)], scrub=True)
        assert not files_holding(tmp_path, b"Mashenka")
        assert (await store.get("b")).data == b"Sonya"


async def test_a_scrub_that_a_reader_holds_up_is_done_later_even_by_another_process(tmp_path):
    async with opened_store(None, tmp_path) as store:
        await store.commit([Write("a", ABSENT, b"Mashenka")])
        with connect(tmp_path) as reader:
            reader.executescript("BEGIN; SELECT * FROM records")
            assert await store.commit([Write("a", (await store.get("a")).revision, None)], scrub=True)
        assert files_holding(tmp_path, b"Mashenka")
        async with opened_store(None, tmp_path):
            assert not files_holding(tmp_path, b"Mashenka")


@pytest.mark.parametrize("name", ["данные", "50% off? #1"])
async def test_the_folder_may_have_any_name(tmp_path, name):
    async with opened_store(None, tmp_path / name) as store:
        await store.commit([Write("a", ABSENT, b"Mashenka")])
    assert files_holding(tmp_path / name, b"Mashenka") == [FILE_NAME]


async def test_a_folder_that_is_replaced_is_noticed_and_nothing_is_written_to_the_old_one(tmp_path, caplog):
    data, old, new = tmp_path / "data", tmp_path / "old", tmp_path / "new"
    async with opened_store(None, new) as store:
        await store.commit([Write("new", ABSENT, b"")])
    async with opened_store(None, data) as store:
        await store.commit([Write("old", ABSENT, b"")])
        data.rename(old)
        with pytest.raises(StoreUnavailable, match="has gone"):
            await store.commit([Write("meanwhile", ABSENT, b"")])
        assert not data.exists()
        new.rename(data)
        assert await store.commit([Write("later", ABSENT, b"")])
    assert "moved or replaced" in caplog.text
    for folder, keys in ((old, ["old"]), (data, ["later", "new"])):
        async with opened_store(None, folder) as store:
            assert [entry.key async for entry in store.entries()] == keys


async def test_a_file_that_is_replaced_does_not_inherit_the_log_of_the_old_one(tmp_path):
    async with opened_store(None, tmp_path / "new") as store:
        await store.commit([Write("new", ABSENT, b"")])
    async with opened_store(None, tmp_path) as store:
        await store.commit([Write("old", ABSENT, b"")])
        (tmp_path / "new" / FILE_NAME).replace(tmp_path / FILE_NAME)
        assert [entry.key async for entry in store.entries()] == ["new"]
