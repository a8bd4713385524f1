import aiohttp
import pytest
from telegram import Bot

from tests.playground.toy import keyboard
from tests.support.conformance import assert_conforms
from tgbot.playground import Playground


@pytest.fixture
async def playground():
    """With every harsher switch off, so that each test turns on just the one that it is about."""
    kind = dict.fromkeys(
        ("slow_floods", "bot_wide_limit", "raw_errors", "hide_members", "count_ephemerals"), False
    )
    async with Playground(**kind) as playground:
        yield playground


@pytest.fixture
async def bot(playground):
    """A stock python-telegram-bot client. Whatever passes between the two must fit aiogram's models."""
    async with Bot(playground.token, base_url=f"{playground.url}/bot") as bot:
        yield bot
    assert_conforms(playground)


@pytest.fixture
async def call(playground):
    """A raw call, for the exact reply and for what python-telegram-bot would not send."""
    async with aiohttp.ClientSession() as session:

        async def call(method, *, body=None, token=playground.token, **params):
            url = f"{playground.url}/bot{token}/{method}"
            async with session.post(url, **(body or {"json": params})) as response:
                reply = await response.json()
                assert response.status == reply.get("error_code", 200)
                return reply

        yield call


@pytest.fixture
def mum(playground):
    return playground.person("Mum", username="mum_at_home")


@pytest.fixture
def dad(playground):
    return playground.person("Папа", "ru")


@pytest.fixture
def family(playground, mum, dad):
    """A group with the bot in it, and nothing in the queue."""
    group = playground.group("Family", mum, dad)
    playground.updates.confirm(*playground.updates.pending)
    return group


@pytest.fixture
def news(bot):
    """Fetches the updates that have come since the last time."""

    async def news():
        updates = await bot.get_updates()
        if updates:
            await bot.get_updates(offset=updates[-1].update_id + 1)
        return updates

    return news


@pytest.fixture
async def table(bot, family):
    """The bot's message with a Join button, as the family sees it."""
    await bot.send_message(family.id, "Table", reply_markup=keyboard(["Join"]))
    return family.messages[-1]
