"""The check beside other people, other updates and other copies of the bot, and when it is cut short."""

import asyncio

import pytest

from tests.support.processes import free_port
from tgbot.common.config import Config
from tgbot.common.host import SetupError
from tgbot.hosting.startup import reached_bot

pytestmark = pytest.mark.usefixtures("no_waiting")


def config_of(playground):
    return Config(bot_token=playground.token, bot_api_url=playground.url)


async def test_other_peoples_messages_wait_for_the_bot_and_their_taps_count_for_nothing(playground, host):
    playground.ephemerals = "refused"
    host.granny.say(host.granny.private, "/start")
    elsewhere = playground.group("Elsewhere", host.granny)
    host.granny.say(elsewhere, "/check 1")
    waiting, toasts = list(playground.updates.pending), []

    async def follow():
        toasts.append(await host.press(host.granny, "begin"))
        await host.follow()

    assert (await host.check(follow)).finished
    assert toasts[0].text == "This step is for the other phone."
    assert list(playground.updates.pending)[: len(waiting)] == waiting
    assert host.granny.find(elsewhere) is None


async def test_a_backlog_that_hides_the_command_is_named_and_kept(playground, host):
    for _ in range(100):
        host.granny.say(host.granny.private, "Hello?")
    with pytest.raises(SetupError, match="Too many messages"):
        await host.check()
    assert len(playground.updates.pending) == 101


async def test_a_running_bot_is_noticed(playground, host):
    async with reached_bot(config_of(playground)) as other:

        async def follow():
            await host.wait_for("begin")
            while True:
                await other.get_updates()

        report = await host.check(follow)
    assert "The bot is running somewhere" in str([*report.lines()][-1])
    assert (report.passed, host.left_behind()) == (False, [])


async def test_its_own_webhook_is_put_back_and_another_is_left_alone(playground, host):
    url = f"http://127.0.0.1:{free_port()}/hook"
    async with reached_bot(config_of(playground)) as bot:
        await bot.set_webhook(url, secret_token="old")
    with pytest.raises(SetupError, match="not WEBHOOK_URL"):
        await host.check()
    assert playground.webhook.secret == "old"

    host.settings["webhook_url"] = url
    assert (await host.check()).passed
    assert (playground.webhook.url, playground.webhook.secret) == (url, config_of(playground).secret_token)


async def test_a_host_who_walks_away_gets_what_was_found(host, monkeypatch):
    monkeypatch.setattr("tgbot.hosting.livecheck.inbox.PATIENCE", 1)
    report = await host.check(lambda: host.press(host.mum, "begin"))
    assert report.answers["sent"]
    assert "Nothing came from the group" in str([*report.lines()][-1])
    assert (report.passed, host.left_behind()) == (False, [])


async def test_an_outage_is_not_taken_for_a_no(playground, host):
    playground.faults.once("outage", "editEphemeralMessageMedia")
    report = await host.check()
    assert "picture" not in report.answers
    assert "cut short" in str([*report.lines()][-1])
    assert (report.passed, host.left_behind()) == (False, [])


async def test_a_bot_that_may_not_write_is_told_so(host):
    host.group.roles[host.playground.bot.id] = "no_photos"
    assert "Let the bot send messages and photos" in str([*(await host.check()).lines()][-1])


async def test_an_interrupted_check_removes_its_messages(host):
    check = asyncio.create_task(host.check(lambda: host.press(host.mum, "begin")))
    await host.wait_for("unseen")
    check.cancel()
    await asyncio.wait([check])
    assert host.left_behind() == []
