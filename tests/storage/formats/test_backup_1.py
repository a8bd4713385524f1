"""A backup as the first release made it, and a dump of the SQLite file that it was made from.

Never regenerate the files in backup_1/. Only the expiries are not the bot's own: they were moved to 2096.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.stores import opened_store
from tgbot.common.config import Config
from tgbot.hosting.backup import file, load, save
from tgbot.storage.store.base import Write
from tgbot.storage.store.sqlite_schema import FILE_NAME

FOLDER = Path(__file__).with_name("backup_1")


def released_store(folder):
    """Makes the file, and returns its records."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.executescript((FOLDER / "store.sql").read_text(encoding="utf-8"))
        records = sorted(db.execute("SELECT key, data, due, expires FROM records"))
    assert len(records) == 15
    return records


async def test_the_backup_restores_whole_into_either_store(store, store_url, tmp_path):
    await load(Config(redis_url=store_url, data_dir=tmp_path / "data"), FOLDER / "queens.jsonl")
    assert sorted([entry async for entry in store.entries()]) == released_store(tmp_path)


async def test_the_sqlite_file_can_be_backed_up_and_goes_on_in_use(tmp_path):
    records = released_store(tmp_path)
    await save(Config(data_dir=tmp_path), tmp_path / "again.jsonl", overwrite=False)
    assert sorted(file.read(tmp_path / "again.jsonl")) == records
    async with opened_store(None, tmp_path) as store:
        assert [entry async for entry in store.entries()] == records
        key = records[-1][0]
        assert await store.commit([Write(key, (await store.get(key)).revision, b"", due=1)])
        assert await store.due(1, 5) == [key]
