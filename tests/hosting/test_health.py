"""/healthz, the log of an outage, and background work that dies."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp
import pytest

from tests.hosting.signs_of_life import open_a_lobby
from tests.support.processes import eventually, free_port
from tests.support.redis_server import RedisServer
from tgbot.common import health
from tgbot.common.background import in_background
from tgbot.common.config import Config
from tgbot.hosting.serve import serving
from tgbot.intake import telegram_check
from tgbot.storage.store.sqlite import SqliteStore


@pytest.fixture
def running(playground, tmp_path, monkeypatch):
    """Starts the bot, and gives a way to wait until /healthz says that a part does not work, or "ok"."""
    monkeypatch.setattr(telegram_check, "ANSWER_LASTS", 0)
    port = free_port()
    usual = {"bot_token": playground.token, "bot_api_url": playground.url, "data_dir": tmp_path / "data"}
    usual |= {"port": port, "listen_host": "127.0.0.1", "time_scale": 0.01}

    async def says(word):
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/healthz") as response:
            return word in await response.text() and response.status == (200 if word == "ok" else 503)

    @asynccontextmanager
    async def start(webhook=False, **settings):
        url = f"http://127.0.0.1:{port}/hook" if webhook else None
        async with serving(Config(**usual, **settings, webhook_url=url), lasting=False):
            assert await says("ok")
            yield lambda word: eventually(lambda: says(word))

    return start


def store_log(caplog):
    return [
        each.getMessage().split()[3].strip(":") for each in caplog.records if "The store is" in str(each.msg)
    ]


@pytest.mark.parametrize("webhook", [False, True])
async def test_a_revoked_token_is_unhealthy(running, playground, webhook):
    async with running(webhook) as healthz:
        token, playground.token = playground.token, "7000000001:another"
        await healthz("telegram")
        playground.token = token
        await healthz("ok")


async def test_a_webhook_that_someone_removed_is_unhealthy(running, playground):
    async with running(webhook=True) as healthz:
        await playground.drop_webhook()
        await healthz("telegram")


async def test_polling_that_keeps_failing_is_unhealthy(running, playground):
    async with running() as healthz:
        playground.faults.once("outage", "getUpdates", times=1000)
        playground.updates.interrupt("other getUpdates request")
        await healthz("polling")
        playground.faults.clear()
        await healthz("ok")


async def test_an_outage_is_unhealthy_and_is_logged_when_it_begins_and_ends(running, redis_server, caplog):
    async with running(redis_url=redis_server.url) as healthz:
        redis_server.kill()
        for _ in range(3):
            await healthz("store")
        assert store_log(caplog) == ["unavailable"]
        redis_server.start()
        await healthz("ok")
    assert store_log(caplog) == ["unavailable", "back"]


async def test_a_full_store_is_one_outage_though_reads_work(running, redis_server, playground, caplog):
    async with running(redis_url=redis_server.url) as healthz:
        redis_server.client.config_set("maxmemory", 1)
        await healthz("store")
        lobby = asyncio.create_task(open_a_lobby(playground))
        await asyncio.sleep(0.3)
        await healthz("store")
        assert store_log(caplog) == ["unavailable"]
        redis_server.client.config_set("maxmemory", 0)
        await lobby
    assert store_log(caplog) == ["unavailable", "back"]


async def test_a_data_folder_that_has_gone_is_unhealthy(running, tmp_path, caplog):
    async with running() as healthz:
        (tmp_path / "data").rename(tmp_path / "moved")
        await healthz("store")
        (tmp_path / "moved").rename(tmp_path / "data")
        await healthz("ok")
    assert store_log(caplog) == ["unavailable", "back"]


async def test_after_a_failover_play_goes_on_at_the_new_primary(running, playground, tmp_path, caplog):
    # One address that leads to whichever is the primary, as a host's name for its Redis does.
    address = tmp_path / "primary"
    with (
        RedisServer(tmp_path / "a", "--unixsocket", "socket", durable=False) as old,
        RedisServer(tmp_path / "b", "--unixsocket", "socket", durable=False) as new,
    ):
        address.symlink_to(old.directory / "socket")
        async with running(redis_url=f"unix://{address}") as healthz:
            old.client.replicaof("127.0.0.1", new.port)
            await healthz("store")
            address.unlink()
            address.symlink_to(new.directory / "socket")
            group = await open_a_lobby(playground)
            await healthz("ok")
        assert new.client.keys(f"*record:table:{group.id}:*")
    assert store_log(caplog) == ["unavailable", "back"]


async def test_a_check_that_raises_or_hangs_has_failed(monkeypatch):
    monkeypatch.setattr(health, "PATIENCE", 0.01)
    checks = health.Health()
    for name, check in {"fine": lambda: True, "raises": lambda: 1 / 0, "hangs": asyncio.Event().wait}.items():
        checks.add(name, check)
    assert await checks.failing() == ["raises", "hangs"]


@pytest.mark.parametrize("death", [KeyError, asyncio.CancelledError, None])
async def test_background_work_that_ends_is_logged_and_started_again(death, caplog):
    lives = []

    async def work():
        lives.append(asyncio.current_task())
        if len(lives) > 1:
            await asyncio.Event().wait()
        if death:
            raise death

    async with in_background("The work", work):
        await eventually(lambda: len(lives) == 2)
    assert lives[-1].done()
    assert caplog.messages == ["The work stopped, and is started again"]


async def test_a_scheduler_that_dies_is_unhealthy_until_it_has_been_started_again(
    running, monkeypatch, caplog
):
    async with running() as healthz:
        with monkeypatch.context() as broken:
            broken.setattr(SqliteStore, "due", lambda *_: 1 / 0)
            await healthz("scheduler")
        await healthz("ok")
    assert "The scheduler stopped" in caplog.text
