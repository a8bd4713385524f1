"""The newer of two copies stands down, unless the older one stops soon."""

import asyncio
from contextlib import AsyncExitStack

import aiohttp
import pytest

from tests.support.processes import eventually, free_port
from tgbot.common.config import Config
from tgbot.common.host import SetupError
from tgbot.hosting.serve import serving
from tgbot.intake import second_copy


@pytest.fixture(autouse=True)
def short_listening(monkeypatch):
    monkeypatch.setattr(second_copy, "LISTEN_FOR", 1)


@pytest.fixture
def copy(playground, tmp_path):
    """A copy with a folder of its own. `copy.told` has the keys of what the copies tell their hosts."""

    def start(folder, **settings):
        usual = {"bot_token": playground.token, "bot_api_url": playground.url, "listen_host": "127.0.0.1"}
        config = Config(**usual, data_dir=tmp_path / folder, **settings)
        return serving(config, lasting=False, tell=lambda news: start.told.append(news.key))

    start.told = []
    return start


async def is_answered(playground):
    mum = playground.person("Mum")
    mum.say(mum.private, "/privacy")
    return await mum.until(lambda: len(mum.sees(mum.private)) == 2)


@pytest.mark.parametrize("older", ["polling", "webhook"])
async def test_the_newer_copy_stands_down_and_the_older_one_plays_on(playground, copy, monkeypatch, older):
    monkeypatch.setattr(second_copy, "OVERLAP", 0.1)
    port = free_port()
    hooked = {"port": port, "webhook_url": f"http://127.0.0.1:{port}/"} if older == "webhook" else {}
    async with copy("old", **hooked):
        with pytest.raises(SetupError, match="already running"):
            async with copy("new"):
                pass

        assert await is_answered(playground)


async def test_a_deploy_that_overlaps_the_old_copy_is_healthy_and_takes_over(playground, copy):
    port = free_port()
    async with AsyncExitStack() as new, aiohttp.ClientSession() as session:
        async with copy("old"):
            starting = asyncio.create_task(new.enter_async_context(copy("new", port=port)))
            await eventually(lambda: "host-second-copy-waiting" in copy.told)
            await asyncio.sleep(0.1)
            assert (await session.get(f"http://127.0.0.1:{port}/healthz")).status == 200
            assert not starting.done()
        await starting

        assert await is_answered(playground)


async def test_neither_a_backlog_nor_the_webhook_of_a_stopped_copy_is_taken_for_a_copy(playground, bot, send):
    send("waiting")
    assert not await second_copy.is_running(bot)
    assert len(playground.updates.pending) == 1

    await bot.set_webhook(f"http://127.0.0.1:{free_port()}/")
    assert not await second_copy.is_running(bot)
