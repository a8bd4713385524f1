import json
import os
import shutil
import tempfile
import zlib
from contextlib import contextmanager
from pathlib import Path

import msgspec
import pytest

from tests.support.processes import COMMAND, Process
from tests.support.stores import opened_store
from tgbot.common.config import Config
from tgbot.common.host import SetupError
from tgbot.hosting.backup import Conflicts, file, load, save
from tgbot.storage import formats
from tgbot.storage.store.base import ABSENT, Entry, Write
from tgbot.table.model import Family, Person


def person(user, name="Маша"):
    return Entry(f"person:{user}", formats.encode(Person(user, name=name)), None, None)


ENTRIES = [
    Entry("aside:table:-1:0:1", b"\xff\x00 not text", None, 4e9),
    Entry("family:-1", formats.encode(Family(-1)), None, 4e9 + 0.25),
    person(1),
]
NEWER = Entry("person:9", b'{"format": 999}', None, None)


def backup_of(*entries):
    return b"".join([file.header(), *map(file.line, entries), file.end(len(entries))])


WHOLE = backup_of(*ENTRIES)


async def fill(config, *entries):
    async with opened_store(config.redis_url, config.data_dir) as store:
        assert await store.commit([Write(entry.key, ABSENT, *entry[1:]) for entry in entries])


async def contents(config):
    async with opened_store(config.redis_url, config.data_dir) as store:
        return sorted([entry async for entry in store.entries()])


@pytest.fixture
def config(tmp_path):
    return Config(data_dir=tmp_path / "data")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "queens.jsonl"


async def test_records_move_within_and_across_the_stores_unchanged(config, path, redis_url, shared_redis):
    bot = Entry("bot:7", formats.encode(formats.BotFacts(7)), None, None)
    everything = sorted([*ENTRIES, bot, *map(person, range(2, 600))])
    await fill(config, *everything)
    redis = Config(redis_url=redis_url)
    source = config
    for target in (Config(data_dir=path.parent / "a"), redis, redis, Config(data_dir=path.parent / "b")):
        await save(source, path, overwrite=True)
        shared_redis.client.flushall()
        await load(target, path)
        assert await contents(target) == everything
        source = target


async def test_the_commands_need_no_token_and_say_what_they_did(command, config, path):
    await fill(config, *ENTRIES)
    assert await command("backup", path) == (0, f"Saved 3 records from {config.store_name} to {path}.\n")
    assert path.stat().st_mode & 0o077 == 0
    code, output = await command("restore", path, DATA_DIR="other")
    assert (code, output[:18]) == (0, "Restored 3 records")
    assert await command("restore", "nothing", "--language", "ru") == (1, "Файла nothing нет.\n")


async def test_restore_overwrites_nothing_unless_told_to(config, path):
    path.write_bytes(backup_of(*map(person, range(1, 301))))
    await fill(config, person(300, "Newer"), person(301))
    with pytest.raises(SetupError, match=r"person:300.*--overwrite"):
        await load(config, path)
    assert await contents(config) == [person(300, "Newer"), person(301)]
    await load(config, path, Conflicts.OVERWRITE)
    assert await contents(config) == sorted(map(person, range(1, 302)))


async def test_restoring_what_is_missing_keeps_newer_records_and_replaces_corrupt_ones(config, path):
    path.write_bytes(backup_of(*map(person, (1, 2, 3))))
    await fill(config, person(1, "Newer"), person(2)._replace(data=b"{"))
    await load(config, path, Conflicts.KEEP)
    assert await contents(config) == [person(1, "Newer"), person(2), person(3)]


async def test_a_restore_that_was_interrupted_can_be_run_again(config, path):
    path.write_bytes(WHOLE)
    await fill(config, ENTRIES[0])
    await load(config, path)
    assert await contents(config) == ENTRIES


async def test_a_game_is_restored_however_long_the_backup_has_lain(config, path):
    path.write_bytes(backup_of(old := person(2)._replace(expires=1)))
    await load(config, path)
    assert await contents(config) == [old]


RESAVED = {
    "BOM": b"\xef\xbb\xbf" + WHOLE,
    "UTF-16": WHOLE.decode().encode("utf-16"),
    "CRLF and blank lines": b"\r\n" + WHOLE.replace(b"\n", b" \r\n\r\n"),
    "no last line end": WHOLE.strip(),
}


@pytest.mark.parametrize("saved", RESAVED.values(), ids=RESAVED)
async def test_a_backup_survives_an_editor(config, path, saved):
    path.write_bytes(saved)
    await load(config, path)
    assert await contents(config) == ENTRIES


DEFLATED = msgspec.json.encode({"format": 2, "deflated": zlib.compress(b"[" + b"[]," * 1_000_000)})
SPOILT = {
    "is not a backup": b"",
    "not UTF-8": b"SQLite format 3\x00\xff\xff",
    "Line 1 .* not a line of a backup": b"a shopping list",
    "made by a newer version": WHOLE.replace(b'"format":1', b'"format":2', 1),
    "cut short": WHOLE.removesuffix(file.end(3)),
    "should hold 3 records but holds 2": WHOLE.replace(file.line(person(1)), b""),
    "Line 6 .* after the end": WHOLE + WHOLE,
    "Line 5 .* repeats": backup_of(*ENTRIES, person(1)),
    "Line 5 .* damaged": backup_of(*ENTRIES, Entry("person:2", b"{", None, None)),
    "Line 5 .* newer version": backup_of(*ENTRIES, NEWER),
    r"Line 2 .*\$.due": WHOLE.replace(b'"expires"', b'"due":-1,"expires"'),
    "Line 3 .* family:-1 a due time": WHOLE.replace(b'"family:-1"', b'"family:-1","due":1'),
    "Line 2 .* flat": file.header() + b'{"key":' + b"[" * 100_000,
    "Line 2 .* unpacks to over": backup_of(Entry("table:-1:0", DEFLATED, None, None)),
    "Line 2 .* 4 MB": file.header() + json.dumps("x" * file.LONGEST_LINE).encode(),
}


@pytest.mark.parametrize(("complaint", "spoilt"), SPOILT.items(), ids=SPOILT)
async def test_a_spoilt_file_is_refused_before_anything_is_written(config, path, complaint, spoilt):
    path.write_bytes(spoilt)
    with pytest.raises(SetupError, match=complaint):
        await load(config, path, Conflicts.OVERWRITE)
    assert await contents(config) == []


async def test_a_file_over_the_limit_is_refused_unread(config, path, monkeypatch):
    path.write_bytes(WHOLE)
    monkeypatch.setattr(file, "LARGEST_FILE", len(WHOLE) - 1)
    with pytest.raises(SetupError, match="over the limit"):
        await load(config, path)


async def test_a_corrupt_record_is_saved_aside_so_that_the_rest_can_be_restored(config, path):
    await fill(config, person(1), Entry("person:2", b"{", None, None))
    assert str((await save(config, path, overwrite=False))[-1]).endswith("kept aside in the backup: 1.")
    aside, sound = sorted(file.read(path))
    assert (aside.key[:15], aside.data, sound) == ("aside:person:2:", b"{", person(1))


async def test_a_record_from_a_newer_version_is_saved_as_it_is(config, path):
    await fill(config, NEWER)
    await save(config, path, overwrite=False)
    assert path.read_bytes() == backup_of(NEWER)


async def test_an_earlier_backup_is_replaced_only_on_request_and_only_by_a_whole_one(config, path):
    path.write_bytes(WHOLE)
    with pytest.raises(SetupError, match="already exists"):
        await save(config, path, overwrite=False)
    with pytest.raises(SetupError, match="cannot be reached"):
        await save(Config(redis_url="redis://127.0.0.1:1"), path, overwrite=True)
    assert {each.name: each.read_bytes() for each in path.parent.iterdir()} == {path.name: WHOLE}


async def test_a_full_redis_can_still_be_backed_up(redis_server, path):
    config = Config(redis_url=redis_server.url)
    await fill(config, *ENTRIES)
    redis_server.client.config_set("maxmemory", 1)
    await save(config, path, overwrite=False)
    assert sorted(file.read(path)) == ENTRIES


async def test_a_stray_due_time_is_left_out_so_that_the_backup_can_be_restored(config, path):
    await fill(config, person(1)._replace(due=5))
    await save(config, path, overwrite=False)
    assert list(file.read(path)) == [person(1)]


async def test_from_the_wrong_folder_backup_fails_and_makes_no_store(config, path):
    path.write_bytes(WHOLE)
    with pytest.raises(SetupError, match="no sound store at"):
        await save(config, path, overwrite=True)
    assert {each.name: each.read_bytes() for each in path.parent.iterdir()} == {path.name: WHOLE}


async def test_an_empty_store_never_replaces_a_backup(store_url, tmp_path, path):
    config = Config(redis_url=store_url, data_dir=tmp_path / "data")
    await fill(config)
    path.write_bytes(WHOLE)
    with pytest.raises(SetupError, match="holds no records"):
        await save(config, path, overwrite=True)
    assert path.read_bytes() == WHOLE


@pytest.fixture(params=["stopped", "killed"])
async def left_behind(request, config):
    """A data folder outside pytest's private one. After a kill, its records are only in the log."""
    with tempfile.TemporaryDirectory() as place:
        async with opened_store(None, config.data_dir):
            await fill(config, *ENTRIES)
            if request.param == "killed":
                shutil.copytree(config.data_dir, f"{place}/data", ignore=shutil.ignore_patterns("*-shm"))
        if request.param == "stopped":
            shutil.copytree(config.data_dir, f"{place}/data")
        yield Path(place, "data")


@contextmanager
def unprivileged():
    """Permissions do not bind root."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


async def test_a_store_on_a_read_only_disk_can_be_backed_up(left_behind, config, path):
    await save(config, path, overwrite=False)  # Imports what it needs while it still may.
    left_behind.parent.chmod(0o777)
    for each in (*left_behind.iterdir(), left_behind):
        each.chmod(0o555)
    with unprivileged():
        await save(Config(data_dir=left_behind), left_behind.with_name("queens.jsonl"), overwrite=False)
    assert list(file.read(left_behind.with_name("queens.jsonl"))) == ENTRIES


async def test_a_store_on_a_full_disk_can_be_backed_up(left_behind, path):
    room_for_the_backup_only = ("prlimit", "--fsize=2000")
    settings = {"DATA_DIR": left_behind, "PYTHONDONTWRITEBYTECODE": 1}
    with Process(*room_for_the_backup_only, *COMMAND, "backup", path, cwd=path.parent, **settings) as backup:
        assert await backup.exit_code() == 0, backup.output
    assert list(file.read(path)) == ENTRIES
