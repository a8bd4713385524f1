"""Whatever befalls the SQLite file, the store goes on from its copy."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.hosting.test_backup import person
from tests.support.damage import PAGE, cut_short, pages, spoil_page
from tests.support.ledgers import StillLedger
from tests.support.stores import opened_store
from tgbot.storage.store.base import ABSENT, Write
from tgbot.storage.store.sqlite_copy import DAMAGED, REPLACED, copy_of
from tgbot.storage.store.sqlite_schema import FILE_NAME

PEOPLE = sorted(person(user, "Маша" * (600 if user == 1 else 30)) for user in range(1, 21))


async def add(store, *entries):
    assert await store.commit([Write(entry.key, ABSENT, entry.data) for entry in entries])


async def everything(store):
    return [entry async for entry in store.entries()]


@pytest.fixture
async def data(tmp_path):
    async with opened_store(None, tmp_path / "data") as store:
        await add(store, *PEOPLE)
        await store.secure()
    return tmp_path / "data"


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.executescript(script)


def garble(folder, old, new):
    number, page = next(each for each in enumerate(pages(folder)) if old in each[1])
    spoil_page(folder, number, page.replace(old, new, 1))


MISHAPS = {
    "deleted": lambda folder: (folder / FILE_NAME).unlink(),
    "no bytes": lambda folder: (folder / FILE_NAME).write_bytes(b""),
    "no records": lambda folder: run_sql(folder, "DELETE FROM records"),
    "no table": lambda folder: run_sql(folder, "DROP TABLE records"),
    "cut short": cut_short,
    "no database": lambda folder: (folder / FILE_NAME).write_text("a shopping list" * 100),
    "a garbled name": lambda folder: garble(folder, "Маша".encode(), b"\xff" * 8),
    "a garbled schema": lambda folder: garble(folder, b"INDEX", b"\xffNDEX"),
}


@pytest.mark.parametrize("mishap", MISHAPS.values(), ids=MISHAPS)
async def test_the_next_start_brings_it_back_keeps_the_bad_file_and_tells_the_host(data, mishap, caplog):
    mishap(data)
    bad = (data / FILE_NAME).read_bytes() if (data / FILE_NAME).exists() else None

    async with opened_store(None, data) as store:
        assert await everything(store) == PEOPLE

    assert [path.read_bytes() for path in data.glob(DAMAGED)] == [bad] * (bad is not None)
    assert "brought back" in caplog.text


@pytest.mark.parametrize("mishap", MISHAPS.values(), ids=MISHAPS)
async def test_under_a_running_bot_it_never_reaches_the_copy(data, mishap):
    async with opened_store(None, data) as store:
        await store.secure()
        run_sql(data, "PRAGMA wal_checkpoint(TRUNCATE)")
        mishap(data)
        await add(store, person(99))
        await store.secure()
    (data / FILE_NAME).unlink()

    async with opened_store(None, data) as store:
        assert (await everything(store))[: len(PEOPLE)] == PEOPLE


async def test_no_page_can_be_spoilt_so_that_a_record_is_lost(data):
    for filling in (bytes(PAGE), random.Random(1).randbytes(PAGE)):
        for number in range(len(pages(data))):
            folder = shutil.copytree(data, data.with_name(f"{filling[0]}-{number}"))
            spoil_page(folder, number, filling)
            async with opened_store(None, folder) as store:
                assert await everything(store) == PEOPLE, number


async def test_a_record_that_is_garbled_in_use_is_not_taken_for_a_corrupt_one(data):
    async with opened_store(None, data) as store:
        run_sql(data, "UPDATE records SET data = x'ff' WHERE key = 'person:2'")
        assert (await StillLedger(store).read().person(2)).name == "Маша" * 30


async def test_a_file_that_has_lost_its_log_is_behind_its_copy(data, tmp_path):
    async with opened_store(None, data) as store:
        await add(store, person(99))
        await store.secure()
        crashed = shutil.copytree(data, tmp_path / "crashed", ignore=shutil.ignore_patterns("*-wal", "*-shm"))

    async with opened_store(None, crashed) as store:
        assert await everything(store) == [*PEOPLE, person(99)]


async def test_an_erasure_is_in_the_copy_before_it_is_confirmed(data):
    async with opened_store(None, data) as store:
        await store.commit([Write("person:1", (await store.get("person:1")).revision, None)], scrub=True)
    (data / FILE_NAME).unlink()

    async with opened_store(None, data) as store:
        assert await everything(store) == PEOPLE[1:]


async def test_a_file_that_the_host_brings_is_used_and_the_old_copy_is_kept(data, tmp_path):
    async with opened_store(None, tmp_path / "theirs") as store:
        await add(store, person(99))
    shutil.copy(tmp_path / "theirs" / FILE_NAME, data)

    async with opened_store(None, data) as store:
        await store.secure()
        assert await everything(store) == [person(99)]

    (old,) = (data / "backups").glob(REPLACED)
    assert "Маша".encode() in old.read_bytes()


async def test_a_damaged_copy_is_replaced_and_harms_nothing(data):
    copy = copy_of(data / FILE_NAME)
    copy.write_text("a shopping list" * 100)
    async with opened_store(None, data) as store:
        await store.secure()
    (data / FILE_NAME).unlink()

    async with opened_store(None, data) as store:
        assert await everything(store) == PEOPLE
    assert copy.stat().st_mode & 0o077 == (data / FILE_NAME).stat().st_mode & 0o077 == 0
