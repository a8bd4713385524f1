import asyncio
from collections import defaultdict

import pytest

from tgbot.common.config import Config
from tgbot.common.errors import StoreUnavailable
from tgbot.common.health import Health
from tgbot.hosting.startup import reached_bot
from tgbot.playground import Playground


class Recorder:
    """Stands in for the game. An update is known by its text or its callback data."""

    def __init__(self):
        self.started, self.committed, self.refused = [], [], []
        self.store_is_away = False
        self.gates = defaultdict(asyncio.Event)

    async def process(self, update):
        label = update.callback_query.data if update.callback_query else update.message.text
        self.started.append(label)
        if label.startswith(("slow", "/slow")):
            await self.gates[label].wait()
        if label == "bug":
            raise KeyError(label)
        if not self.store_is_away:
            self.committed.append(label)
        elif update.callback_query:
            self.refuse(update)
        else:
            raise StoreUnavailable("away")

    def note_link(self, *, is_up):
        pass

    def refuse(self, update):
        self.refused.append(update.callback_query.data)


@pytest.fixture
def app():
    return Recorder()


@pytest.fixture
def health():
    return Health()


@pytest.fixture
async def playground():
    async with Playground(time_scale=0.01) as started:
        yield started


@pytest.fixture
async def bot(playground):
    async with reached_bot(Config(bot_token=playground.token, bot_api_url=playground.url)) as reached:
        yield reached


@pytest.fixture
def send(playground):
    """Queue a message, or a tap if the label holds "tap", from the given private chat."""

    def push(label, chat=1, user=None):
        sender = {"id": user or chat, "is_bot": False, "first_name": "Mashenka"}
        message = {"message_id": 1, "date": 1, "chat": {"id": chat, "type": "private"}, "from": sender}
        tap = {"id": label, "from": sender, "chat_instance": "1", "message": message, "data": label}
        fields = {"callback_query": tap} if "tap" in label else {"message": message | {"text": label}}
        return playground.updates.push(fields, chat)

    return push
