"""A store that is not ready is waited for, and one on which going on would do harm is refused in a line."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.hosting.test_backup import contents, fill, person
from tests.support.processes import Process, eventually
from tests.support.redis_server import RedisServer
from tests.support.tables import lobby_of
from tgbot.common.config import Config, parse_config
from tgbot.common.host import SetupError
from tgbot.hosting.cli.doctor import store_warnings
from tgbot.hosting.store import reaching
from tgbot.hosting.store.durability import Disk, disk_of
from tgbot.hosting.store.keeping import kept_store
from tgbot.messages.state import Messages
from tgbot.storage import formats
from tgbot.storage.store.base import Entry
from tgbot.storage.store.sqlite_schema import FILE_NAME


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Open the store as `run` does, and close it again."""
    monkeypatch.setattr(reaching, "TRY_EVERY", 0.02)

    async def start(url, token="7:token"):
        config = parse_config(
            {"BOT_TOKEN": token, "DATA_DIR": str(tmp_path)} | ({"REDIS_URL": url} if url else {})
        )
        async with kept_store(config, lasting=True, waits=True) as store:
            return [entry.key async for entry in store.entries()]

    return start


async def test_run_waits_for_a_redis_that_starts_later(redis_server, settings, tmp_path):
    redis_server.stop()
    with Process.bot("run", cwd=tmp_path, **settings, REDIS_URL=redis_server.url) as bot:
        await bot.says("The bot waits")
        redis_server.start()
        await bot.says("Ready to play")


async def test_a_redis_that_is_loading_is_waited_for(start, tmp_path, caplog):
    slow = (
        "--key-load-delay",
        20_000,
        "--loading-process-events-interval-bytes",
        1024,
        "--rdbcompression",
        "no",
    )
    with RedisServer(tmp_path / "redis", *slow, durable=False) as redis:
        redis.client.mset({f"other:{n}": "x" * 1024 for n in range(50)})
        redis.client.save()
        redis.kill()
        await asyncio.gather(asyncio.to_thread(redis.start), start(redis.url))
    assert caplog.text.count("still loading") == 1


async def test_a_locked_file_is_named_by_doctor_and_waited_for_by_run(start, tmp_path, caplog, monkeypatch):
    monkeypatch.setattr("tgbot.storage.store.sqlite_schema.PATIENCE", 0.05)
    await fill(Config(data_dir=tmp_path), person(1))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as viewer:
        viewer.execute("BEGIN EXCLUSIVE")
        with pytest.raises(SetupError, match=r"locked\. Close that program"):
            await store_warnings(Config(data_dir=tmp_path))
        starting = asyncio.create_task(start(None))
        await eventually(lambda: "The bot waits" in caplog.text)
    assert await starting == ["person:1"]


@pytest.mark.parametrize(
    "form",
    [
        "redis://:{password}@{place}/0?decode_responses=True&socket_timeout=0.001&protocol=3&family=0",
        "redis://default:p%23a%2Fs%3Fs%40w%3Ard@{place}",
        "redis://{place}?password=p%23a/s?s@w:rd&ssl_cert_reqs=none",
        "redis-cli -u 'valkey://default:{password}@{place}'",
    ],
)
async def test_an_address_works_as_other_tools_write_it(start, tmp_path, form):
    with RedisServer(tmp_path / "redis", durable=False) as redis:
        await fill(Config(redis_url=redis.url), person(1))
        redis.client.config_set("requirepass", password := "p#a/s?s@w:rd")
        assert await start(form.format(password=password, place=f"127.0.0.1:{redis.port}")) == ["person:1"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("redis-cli --tls -u redis://default:word@host:6379", "rediss://default:word@host:6379"),
        ("redis://word@host?ssl=true&ssl_cert_reqs=CERT_NONE", "rediss://:word@host?ssl_cert_reqs=none"),
        ("redis://[::1]:6380/2", "redis://[::1]:6380/2"),
        ("unix://:word@/run/redis.sock?db=1", "unix://:word@/run/redis.sock?db=1"),
    ],
)
def test_an_address_keeps_its_meaning(typed, meant):
    assert parse_config({"REDIS_URL": typed}).redis_url == meant


async def test_plain_text_to_a_port_that_wants_tls_names_the_cause(start, tmp_path):
    with RedisServer(tmp_path / "redis", tls=True) as redis, pytest.raises(SetupError, match="rediss://"):
        await start(f"redis://127.0.0.1:{redis.port}")


@pytest.mark.parametrize("has_slots", [False, True])
async def test_cluster_mode_is_refused_by_doctor_and_by_run(start, tmp_path, has_slots):
    with RedisServer(tmp_path / "redis", "--cluster-enabled", "yes", durable=False) as redis:
        if has_slots:
            redis.client.execute_command("CLUSTER", "ADDSLOTS", *range(16384))
            await eventually(lambda: redis.client.cluster("INFO")["cluster_state"] == "ok")
        for url in (redis.url, redis.url[:-1] + "3"):
            for attempt in (start, lambda url: store_warnings(Config(redis_url=url))):
                with pytest.raises(SetupError, match="cluster mode off"):
                    await attempt(url)


async def test_another_bots_redis_is_refused_until_it_is_handed_over(start, redis_url, command):
    await fill(Config(redis_url=redis_url), person(1))
    await start(redis_url)
    with pytest.raises(SetupError, match=r"another bot \(id 7\).*take-over"):
        await start(redis_url, "8:token")
    assert await start(redis_url[:-1] + "1", "8:token") == []

    assert (await command("take-over", BOT_TOKEN="8:token", REDIS_URL=redis_url))[0] == 0

    assert await start(redis_url, "8:token") == ["person:1"]
    with pytest.raises(SetupError, match=r"another bot \(id 8\)"):
        await store_warnings(Config(bot_token="7:token", redis_url=redis_url))


async def test_an_earlier_releases_redis_belongs_to_the_bot_at_its_tables(start, redis_url):
    record = formats.TableRecord(lobby_of("Mum"), Messages(bot=7))
    await fill(Config(redis_url=redis_url), Entry(str(record.key), formats.encode(record), 1, None))
    before = await contents(Config(redis_url=redis_url))
    with pytest.raises(SetupError, match=r"another bot \(id 7\)"):
        await start(redis_url, "8:token")
    assert await contents(Config(redis_url=redis_url)) == before
    assert await start(redis_url) == [str(record.key)]


async def test_a_redis_that_may_forget_is_reported(tmp_path):
    options = ("--maxmemory-policy", "volatile-lru", "--rename-command", "BGSAVE", "")
    with RedisServer(tmp_path / "redis", *options, durable=False) as redis:
        snapshots, eviction = map(str, await store_warnings(Config(redis_url=redis.url)))
    assert "Set appendonly yes" in snapshots
    assert "Set maxmemory-policy noeviction" in eviction


async def test_sqlite_does_not_start_on_a_disk_that_will_be_wiped(start, redis_url, monkeypatch, tmp_path):
    monkeypatch.setenv("DYNO", "web.1")
    with pytest.raises(SetupError, match="Set REDIS_URL"):
        await start(None)
    assert not list(tmp_path.iterdir())
    assert await start(redis_url) == []


@pytest.mark.parametrize(
    ("environ", "mounts", "disk"),
    [
        ({}, {}, Disk.LASTS),
        ({}, {"/": "overlay"}, Disk.MAY_BE_WIPED),
        ({}, {"/": "overlay", "/srv": "ext4"}, Disk.LASTS),
        ({}, {"/": "ext4", "/srv": "tmpfs"}, Disk.WILL_BE_WIPED),
        ({"DYNO": "web.1"}, {"/": "ext4", "/srv": "ext4"}, Disk.WILL_BE_WIPED),
        ({"FLY_APP_NAME": "queens"}, {"/": "ext4"}, Disk.WILL_BE_WIPED),
        ({"FLY_APP_NAME": "queens"}, {"/": "ext4", "/srv": "ext4"}, Disk.LASTS),
    ],
)
def test_a_disk_that_does_not_last_is_recognised(environ, mounts, disk):
    assert disk_of(Path("/srv/data"), environ, {Path(at): kind for at, kind in mounts.items()}) is disk
