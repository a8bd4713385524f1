"""The playground with the real bot on it, and the everyday steps of getting a game going."""

from contextlib import AsyncExitStack, asynccontextmanager

from tests.support.processes import eventually
from tgbot.common.config import Config
from tgbot.hosting.serve import serving
from tgbot.playground import Playground
from tgbot.playground.groups import Topic
from tgbot.storage import formats
from tgbot.storage.formats import TableRecord
from tgbot.storage.store import open_store
from tgbot.storage.store.base import Write
from tgbot.table.model import Choosing, Family, Person, TableKey

TIME_SCALE = 0.01


@asynccontextmanager
async def at_home(
    data_dir, redis_url=None, *, time_scale=TIME_SCALE, start=True, kind=Playground, **switches
):
    """`switches` are the playground's. Unless they say otherwise, nobody taps twice in a second."""
    switches.setdefault("tap_gap", 1.0)
    async with kind(time_scale=time_scale, **switches) as playground:
        home = Home(playground, await open_store(redis_url, data_dir))
        home.settings = {
            "bot_token": playground.token,
            "bot_api_url": playground.url,
            "data_dir": data_dir,
            "redis_url": redis_url,
            "time_scale": time_scale,
        }
        try:
            if start:
                await home.start_bot()
            yield home
        finally:
            await home.stop_bot()
            await home.store.close()


def key_of(place):
    return TableKey(place.chat.id, place.id) if isinstance(place, Topic) else TableKey(place.id)


class Home:
    def __init__(self, playground, store):
        self.playground, self.store = playground, store
        self.settings = {}
        self._running = AsyncExitStack()

    async def start_bot(self, **settings):
        await self._running.enter_async_context(serving(Config(**self.settings | settings), lasting=False))

    async def stop_bot(self):
        await self._running.aclose()

    @property
    def environment(self):
        """The settings for a bot in a process of its own."""
        return {name.upper(): value for name, value in self.settings.items()}

    # What people do

    def family(self, *names, language="en", kind="group"):
        """A group with the bot in it, then its people."""
        people = [self.playground.person(name, language) for name in names]
        return self.playground.group("Family", *people, kind=kind), *people

    async def press(self, person, place, button, *, text=""):
        """Tap a button once it is there, and wait until its message has changed. Returns the toast."""
        message = await person.wait_for(place, button, text=text)
        toast = await person.tap(message, button)
        chat = self.playground.chats[message.chat_id]
        await chat.until(lambda: chat.current(message) != message)
        return toast

    async def choose(self, person, place, *settings):
        """Set things in /settings, each as the start of its button's data: "pictures:0", "page:rules"…"""
        person.say(place, "/settings")
        for setting in settings:
            await self.press(person, place, f"set:{setting}")

    async def lobby(self, place, opener, *others, computers=0):
        opener.say(place, "/play")
        for person in others:
            await self.press(person, place, "join")
        for _ in range(computers):
            await self.press(opener, place, "bot")
        return await opener.wait_for(place, "deal")

    async def seat_child(self, parent, place, mascot="frog", stage="little"):
        """A new child, in three taps."""
        await self.press(parent, place, "child:")
        page = await parent.wait_for(place, "mascot:")
        await self.press(parent, place, next(b.data for b in page.buttons if b.data.endswith(f":{mascot}")))
        page = await parent.wait_for(place, "stage:")
        await self.press(parent, place, next(b.data for b in page.buttons if b.data.endswith(f":{stage}")))

    async def deal(self, place, opener, *others, computers=0):
        """A group game, up to its first turn. Returns the table."""
        await self.lobby(place, opener, *others, computers=computers)
        await self.press(opener, place, "deal")
        return await opener.wait_for(place, "hand")

    async def deal_solo(self, person, *, computers=1):
        person.say(person.private, "/start")
        await self.press(person, person.private, "new")
        for _ in range(computers - 1):
            await self.press(person, person.private, "bot")
        await self.press(person, person.private, "deal")
        return await person.wait_for(person.private, "move")

    # Behind the scenes

    async def record(self, place):
        return await self._record(TableRecord, str(key_of(place)))

    async def table(self, place):
        record = await self.record(place)
        return record and record.table

    async def family_record(self, chat):
        return await self._record(Family, f"family:{chat.id}")

    async def person_record(self, person):
        return await self._record(Person, f"person:{person.id}")

    async def painted(self, place):
        """The table, once every update is in and its messages are up to date."""
        await self.playground.updates.drained()

        async def settled():
            record = await self.record(place)
            return record.table if record and record.is_painted else None

        return await eventually(settled)

    async def arrange(self, place, state):
        """Put a position (see positions.py) on a dealt table, and wait until it is on screen."""
        key = str(key_of(place))
        while True:
            await self.painted(place)
            stored = await self.store.get(key)
            record = formats.decode(TableRecord, key, stored.data)
            table = record.table
            table.game, table.step, table.version, table.events = (
                state,
                table.step + 100,
                table.version + 1,
                [],
            )
            for seat in table.seats:
                seat.seen = seat.moved = 0
            table.choosing = Choosing()
            if await self.store.commit([Write(key, stored.revision, formats.encode(record), due=1.0)]):
                return await self.painted(place)

    async def _record(self, kind, key):
        stored = await self.store.get(key)
        return stored and formats.decode(kind, key, stored.data)
