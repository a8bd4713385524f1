import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from telegram.error import BadRequest, Conflict

from tests.support.processes import eventually
from tgbot.playground.errors import ApiError
from tgbot.playground.updates import TOO_SOON
from tgbot.playground.webhook import check_url


def texts(updates):
    return [update.message.text for update in updates]


async def long_poll(playground, bot, **params):
    """Start a long poll, and return once the playground holds it."""
    playground.updates.allowed = []
    poll = asyncio.create_task(bot.get_updates(timeout=30, allowed_updates=["message"], **params))
    await playground.updates.until(lambda: playground.updates.allowed)
    return poll


async def test_updates_stay_until_an_offset_confirms_them(bot, mum):
    for text in "abcd":
        mum.say(mum.private, text)
    first = await bot.get_updates(limit=2)
    await asyncio.sleep(TOO_SOON)
    assert texts(first) == texts(await bot.get_updates(limit=2)) == ["a", "b"]
    assert texts(await bot.get_updates(offset=first[1].update_id)) == ["b", "c", "d"]
    assert texts(await bot.get_updates(offset=-1)) == texts(await bot.get_updates()) == ["d"]


async def test_asking_from_the_same_offset_again_at_once_gives_one_update(playground):
    for number in range(3):
        playground.updates.push({"message": number})
    assert [len(await playground.updates.poll(0, 100, 0)) for _ in range(2)] == [3, 1]


async def test_a_long_poll_wakes_for_the_allowed_kinds(playground, bot, table, mum):
    poll = await long_poll(playground, bot)
    mum.tap(table, "join")
    mum.say(mum.private, "a")
    assert texts(await poll) == ["a"]


async def test_a_second_poller_ends_the_first(playground, bot, call):
    poll = await long_poll(playground, bot)
    assert (await call("getUpdates"))["result"] == []
    with pytest.raises(Conflict, match="terminated by other getUpdates"):
        await poll


@pytest.mark.parametrize("new_id", [7, 900_000_000])
async def test_ids_jump_either_way(playground, bot, mum, new_id):
    mum.say(mum.private, "a")
    offset = (await bot.get_updates())[0].update_id + 1
    await asyncio.gather(playground.updates.jump_to(new_id), bot.get_updates(offset))
    mum.say(mum.private, "b")
    assert [update.update_id for update in await bot.get_updates(offset)] == [new_id]


async def test_an_unparsable_update_is_delivered_as_it_is(playground, call):
    update = playground.updates.push({"message": 42})
    assert (await call("getUpdates"))["result"] == [{"update_id": update.id, "message": 42}]


@pytest.fixture
async def hook():
    """A webhook that keeps what it gets, and fails once for each text in `hook.failing`."""

    async def receive(request):
        text = (await request.json())["message"]["text"]
        server.received.append((text, request.headers.get("X-Telegram-Bot-Api-Secret-Token")))
        await server.may_reply.wait()
        if text in server.failing:
            server.failing.remove(text)
            raise web.HTTPServiceUnavailable
        return web.Response()

    app = web.Application()
    app.router.add_post("/hook", receive)
    async with Server(app) as server:
        server.received, server.failing, server.url = [], [], str(server.make_url("/hook"))
        server.may_reply = asyncio.Event()
        server.may_reply.set()
        yield server


async def test_a_webhook_is_retried_in_order_without_holding_up_other_chats(playground, bot, hook, mum, dad):
    hook.failing.append("first")
    mum.say(mum.private, "first")
    await bot.set_webhook(hook.url, secret_token="s3cret")
    mum.say(mum.private, "second")
    dad.say(dad.private, "other")
    await playground.updates.drained()
    assert [text for text, _ in hook.received if text != "other"] == ["first", "first", "second"]
    assert hook.received[-1] == ("second", "s3cret")
    info = await bot.get_webhook_info()
    assert (info.url, info.pending_update_count) == (hook.url, 0)
    assert info.last_error_message == "Wrong response from the webhook: 503 Service Unavailable"


@pytest.mark.parametrize(("secret", "deliveries"), [("same", 1), ("other", 2)])
async def test_only_a_changed_webhook_cuts_off_a_delivery(playground, bot, hook, mum, secret, deliveries):
    hook.may_reply.clear()
    await bot.set_webhook(hook.url, secret_token="same")
    mum.say(mum.private, "slow")
    await eventually(lambda: hook.received)

    await bot.set_webhook(hook.url, secret_token=secret)
    hook.may_reply.set()

    await playground.updates.drained()
    assert len(hook.received) == deliveries


async def test_polling_and_a_webhook_exclude_each_other(playground, bot, hook, mum):
    poll = await long_poll(playground, bot)
    await bot.set_webhook(hook.url)
    with pytest.raises(Conflict, match="terminated by setWebhook"):
        await poll
    with pytest.raises(Conflict, match="webhook is active"):
        await bot.get_updates()
    hook.failing += ["kept"] * 10
    mum.say(mum.private, "kept")
    await bot.delete_webhook()
    assert texts(await bot.get_updates()) == ["kept"]
    await bot.delete_webhook(drop_pending_updates=True)
    assert await bot.get_updates() == ()


async def test_a_webhook_secret_is_plain(bot, hook):
    with pytest.raises(BadRequest, match="unallowed characters"):
        await bot.set_webhook(hook.url, secret_token="a:b")


def test_a_webhook_must_be_on_loopback():
    with pytest.raises(ApiError, match="loopback only"):
        check_url("https://bot.invalid/hook")
