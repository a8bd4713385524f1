"""A store that is damaged, emptied or gone comes back by itself, and whoever was erased stays erased."""

import asyncio
import errno
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from tests.fault_tolerance.test_forgetting import forget
from tests.hosting.test_backup import contents, fill, person
from tests.support.damage import spoil_page
from tests.support.home import at_home
from tests.support.processes import Process, eventually
from tests.support.redis_server import RedisServer
from tests.support.sitting import sit_down
from tgbot.common.config import Config
from tgbot.common.host import SetupError
from tgbot.hosting.backup import file, load, save
from tgbot.hosting.store import keeping
from tgbot.hosting.store.keeping import kept_store
from tgbot.storage.store.base import ABSENT, Write
from tgbot.storage.store.sqlite_copy import copy_of
from tgbot.storage.store.sqlite_schema import FILE_NAME

PEOPLE = [person(1), person(2, "Zebedee")]


def files_naming(folder, name):
    found = []
    for path in folder.rglob("*"):
        # Another process reads, since closing the file here would drop this one's SQLite locks.
        if path.is_file() and os.spawnlp(os.P_WAIT, "grep", "grep", "-qs", name, path) == 0:
            found.append(path.name)
    return found


def copy_holds(data, text):
    copy = copy_of(data / FILE_NAME)
    return copy.exists() and text in copy.read_bytes()


async def fame_of(home, game):
    return {fame.user: fame.wins for fame in (await home.family_record(game.place)).fame}


async def test_a_killed_bot_whose_file_is_lost_keeps_the_win_and_the_erasure(tmp_path):
    data = tmp_path / "data"
    async with at_home(data, time_scale=0.1, start=False) as home:
        with Process.bot("run", cwd=tmp_path, **home.environment) as bot:
            await bot.says("Ready to play")
            game = await sit_down(home, "Mum", "Zebedee")
            mum, zebedee = game.people
            await game.win()
            await eventually(lambda: copy_holds(data, b'"wins":1') and any(data.rglob("daily-*l")))
            await forget(home, zebedee, zebedee.private, "me")
        await home.store.close()
        spoil_page(data, 0)
        (data / f"{FILE_NAME}-wal").unlink(missing_ok=True)

        with Process.bot("run", cwd=tmp_path, **home.environment) as bot:
            await bot.says("Ready to play")
            assert "is damaged" in bot.output
            mum.say(game.place, "/stats")
            stats = await mum.wait_for(game.place, text="Hall of fame")
            await eventually(lambda: not files_naming(data, "Zebedee"))
    assert "Mum" in stats.text
    assert "Zebedee" not in stats.text


async def test_a_file_that_is_deleted_under_a_running_bot_comes_back(tmp_path):
    data = tmp_path / "data"
    async with at_home(data, time_scale=0.1, start=False) as home:
        with Process.bot("run", cwd=tmp_path, **home.environment) as bot:
            await bot.says("Ready to play")
            game = await sit_down(home)
            mum, dad = game.people
            await game.win()
            await eventually(lambda: copy_holds(data, b'"wins":1'))
            for path in data.glob(FILE_NAME + "*"):
                path.unlink()

            mum.say(game.place, "/play")

            await bot.says("brought back")
            await dad.wait_for(game.place, "join")
            assert await fame_of(home, game) == {mum.id: 1, dad.id: 0}


async def test_a_stock_redis_that_is_killed_keeps_the_win_and_the_erasure(tmp_path):
    with RedisServer(tmp_path / "redis", "--rdbcompression", "no", durable=False) as redis:
        async with at_home(tmp_path / "data", redis.url, time_scale=0.1, start=False) as home:
            with Process.bot("run", cwd=tmp_path, **home.environment) as bot:
                await bot.says("Ready to play")
                game = await sit_down(home, "Mum", "Zebedee")
                mum, zebedee = game.people
                await game.win()
                await eventually(lambda: files_naming(redis.directory, '"wins":1') == ["dump.rdb"])
                await forget(home, zebedee, zebedee.private, "me")
                await eventually(lambda: not files_naming(tmp_path, "Zebedee"))

                redis.kill()
                await asyncio.to_thread(redis.start)

                assert await fame_of(home, game) == {mum.id: 1}
                await home.lobby(game.place, mum)
                assert "appendonly" not in bot.output


@pytest.fixture
async def config(store_url, tmp_path, monkeypatch):
    monkeypatch.setattr(keeping, "COPY_EVERY", 0.02)
    config = Config(bot_token="7:token", redis_url=store_url, data_dir=tmp_path / "our games")
    await fill(config, *PEOPLE)
    return config


def kept(config):
    return kept_store(config, lasting=True, waits=False)


def daily_file(config, days_ago=0):
    whose = "-redis-7" if config.redis_url else ""
    return config.data_dir / "backups" / f"daily-{date.today() - timedelta(days_ago)}{whose}.jsonl"


async def run_until_backed_up(config):
    async with kept(config):
        await eventually(daily_file(config).exists)


def lose_all_but_the_daily_backups(config, shared_redis):
    shared_redis.client.flushall()
    for path in config.data_dir.rglob("*.sqlite3*"):
        path.unlink()


async def test_the_last_seven_daily_backups_are_kept_and_no_older_damaged_file(config):
    others = [daily_file(config, days) for days in (-400, 1, 2, 3, 10, 11, 12, 13)]
    others[0].parent.mkdir(parents=True)
    own, damaged = others[0].with_name("mine.jsonl"), config.data_dir / "damaged-2020-01-01-000000.sqlite3"
    for path in (*others, own, damaged):
        path.touch()
    os.utime(damaged, (0, 0))
    async with kept(config):
        await eventually(lambda: not damaged.exists())
    assert set(own.parent.glob("*.jsonl")) == {daily_file(config), *others[1:7], own}
    assert sorted(file.read(daily_file(config))) == PEOPLE
    assert daily_file(config).stat().st_mode & 0o077 == 0


async def test_a_blank_store_comes_back_from_the_newest_good_daily_backup(config, shared_redis, caplog):
    await run_until_backed_up(config)
    daily_file(config).rename(daily_file(config, 2))
    daily_file(config, 1).write_text("spoilt")
    lose_all_but_the_daily_backups(config, shared_redis)

    await run_until_backed_up(config)

    assert sorted(file.read(daily_file(config))) == await contents(config) == PEOPLE
    assert daily_file(config, 2).name in caplog.text


async def test_records_made_in_a_store_that_went_blank_do_not_hide_the_old_ones(config, shared_redis):
    async with kept(config) as store:
        await eventually(daily_file(config).exists)
        lose_all_but_the_daily_backups(config, shared_redis)
        await store.commit([Write("person:1", ABSENT, person(1, "").data)])

        async def is_back():
            return await contents(config) == PEOPLE

        await eventually(is_back)


@pytest.mark.parametrize("by_another_worker", [False, True])
async def test_an_erasure_reaches_every_file_of_the_bots_own(config, shared_redis, by_another_worker):
    await run_until_backed_up(config)
    shutil.copy(daily_file(config), daily_file(config, 3))
    (config.data_dir / "damaged-2099-01-01-000000.sqlite3").write_text("Zebedee")
    elsewhere = config.model_copy(update={"data_dir": config.data_dir.with_name("theirs")})
    eraser = elsewhere if by_another_worker and config.redis_url else config
    async with kept_store(eraser, lasting=not by_another_worker, waits=False) as store:
        await store.commit([Write("person:2", (await store.get("person:2")).revision, None)], scrub=True)

    async with kept(config):
        await eventually(lambda: not files_naming(config.data_dir, "Zebedee") and daily_file(config).exists())
    lose_all_but_the_daily_backups(config, shared_redis)
    await run_until_backed_up(config)

    assert await contents(config) == PEOPLE[:1]


@pytest.mark.parametrize("store_url", [None])
async def test_an_erasure_reaches_the_copies_even_when_no_new_one_can_be_made(config, monkeypatch, caplog):
    def disk_is_full(_):
        raise OSError(errno.ENOSPC, "full")

    async with kept(config) as store:
        await eventually(daily_file(config).exists)
        monkeypatch.setattr("tgbot.storage.store.sqlite_copy.make_copy", disk_is_full)
        await store.commit([Write("person:2", (await store.get("person:2")).revision, None)], scrub=True)
        await eventually(
            lambda: not files_naming(config.data_dir, "Zebedee") and "cannot keep" in caplog.text
        )
    assert caplog.text.count("cannot keep its copies") == 1


async def test_a_store_that_erasure_has_emptied_stays_empty(config):
    async with kept(config) as store:
        await eventually(daily_file(config).exists)
        erasures = [Write(each.key, (await store.get(each.key)).revision, None) for each in PEOPLE]
        await store.commit(erasures, scrub=True)
    async with kept(config):
        assert await contents(config) == []
    assert not files_naming(config.data_dir, "Zebedee")


async def test_a_host_starts_afresh_by_deleting_the_folder_too(config, shared_redis):
    await run_until_backed_up(config)
    shared_redis.client.flushall()
    shutil.rmtree(config.data_dir)
    async with kept(config):
        assert await contents(config) == []


@pytest.mark.parametrize("store_url", [None])
async def test_with_no_copy_a_damaged_file_stops_the_start_until_a_backup_is_restored(config, tmp_path):
    await save(config, tmp_path / "queens.jsonl", overwrite=False)
    spoil_page(config.data_dir, 0)
    with pytest.raises(SetupError, match=r"is damaged, and the bot has no copy.*restore FILE"):
        await run_until_backed_up(config)

    await load(config, tmp_path / "queens.jsonl")

    assert await contents(config) == PEOPLE


@pytest.mark.parametrize("store_url", [None])
async def test_backup_and_doctor_both_reach_past_a_damaged_file(config, command, settings, tmp_path):
    await run_until_backed_up(config)
    spoil_page(config.data_dir, 1)

    await save(config, tmp_path / "queens.jsonl", overwrite=False)
    code, output = await command("doctor", **settings, DATA_DIR=config.data_dir)

    assert sorted(file.read(tmp_path / "queens.jsonl")) == await contents(config) == PEOPLE
    assert (code, "set a bad file aside" in output) == (0, True), output
    with closing(sqlite3.connect(config.data_dir / FILE_NAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
