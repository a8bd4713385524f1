"""The SQLite store with one page of its file spoilt, for each page in turn."""

import random
import shutil

import pytest

from tests.support.damage import PAGE, pages, spoil_page
from tgbot.storage.store import ABSENT, Window, Write, opened_store
from tgbot.storage.store.sqlite_repair import DAMAGED_COPIES, fault_in
from tgbot.storage.store.sqlite_salvage import Salvage, reading
from tgbot.storage.store.sqlite_schema import FILE_NAME

RECORDS = {f"table:{n}:0": b"<%d>" % n * (1200 if n % 10 == 0 else 250) for n in range(30)}
ROOT_OF_THE_RECORDS = 1


@pytest.fixture
async def sound(tmp_path):
    async with opened_store(None, tmp_path / "sound") as store:
        await store.commit([Write(key, ABSENT, data, due=1, expires=4e9) for key, data in RECORDS.items()])
    return tmp_path / "sound"


def spoilt_copies(sound, filling):
    for number in range(1, len(pages(sound))):
        folder = shutil.copytree(sound, sound.with_name(str(number)))
        spoil_page(folder, number, filling)
        yield number, folder


@pytest.mark.parametrize("filling", [bytes(PAGE), random.Random(1).randbytes(PAGE)], ids=["zeros", "noise"])
def test_only_the_records_on_that_page_are_lost_and_each_is_named(sound, filling):
    for number, folder in spoilt_copies(sound, filling):
        with reading(folder / FILE_NAME) as db:
            salvage = Salvage(db)
            read = {entry.key for entry, _ in salvage}
        assert salvage.losses == (sorted(RECORDS.keys() - read), False), number
        assert number == ROOT_OF_THE_RECORDS or len(salvage.losses.keys) <= 5, number


def test_with_the_index_spoilt_too_the_records_beyond_the_damage_are_still_found(sound):
    content = pages(sound)
    for number in (2, next(n for n, page in enumerate(content) if b"<15>" in page)):
        spoil_page(sound, number)
    with reading(sound / FILE_NAME) as db:
        salvage = Salvage(db)
        read = {entry.key for entry, _ in salvage}
    assert salvage.losses.unnamed
    assert read == {key for key in RECORDS if not any(key.encode() in p and b"<15>" in p for p in content)}


async def test_every_call_goes_on_working(sound):
    for number, folder in spoilt_copies(sound, bytes(PAGE)):
        async with opened_store(None, folder) as store:
            found = [key for key in RECORDS if await store.get(key)]
            assert await store.commit([Write("new", ABSENT, b"", due=1, expires=4e9)]), number
            await store.lease("chat", "ann", 1)
            await store.spend([Window("chat", 1, 1)])
            assert len(await store.due(1, 100)) == len(found) + 1, number
            await store.mend()
        assert fault_in(folder / FILE_NAME) is None, number
        assert bool(list(folder.glob(DAMAGED_COPIES))) == (len(found) < len(RECORDS)), number
