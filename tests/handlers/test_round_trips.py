"""However many chats, people or topics there are, a command takes a handful of round trips to Redis."""

import pytest

from tests.support.home import at_home
from tests.support.ledgers import StillLedger
from tests.support.sitting import text_group, text_only
from tests.support.tables import lobby_of
from tgbot.common.words import Words
from tgbot.storage.ledger import act
from tgbot.storage.store.redis import RECORD
from tgbot.storage.store.redis_link import Link
from tgbot.storage.store.redis_scripts import COMMIT
from tgbot.table.model import Fame

EN = Words("en")
HANDFUL = 8


def records_in(command):
    return sum(isinstance(part, str) and part.startswith(RECORD) for part in command)


class Trips(list):
    """The commands of each trip."""

    @property
    def for_records(self):
        """Sweeps and budgets take the same few trips whatever is stored, and are left out."""
        return sum(any(map(records_in, trip)) for trip in self)

    @property
    def largest_commit(self):
        """In records, whether written or only checked."""
        commits = (command for trip in self for command in trip if COMMIT.sha in command[:2])
        return max(map(records_in, commits))


@pytest.fixture
def trips(home, monkeypatch):
    made, exchange = Trips(), Link._exchange

    async def counted(link, commands, **options):
        if link is not home.store._link:  # The test's own.
            made.append(commands)
        return await exchange(link, commands, **options)

    monkeypatch.setattr(Link, "_exchange", counted)
    return made


@pytest.fixture
async def home(tmp_path, redis_url):
    async with at_home(tmp_path, redis_url, time_scale=0.1) as home:
        yield home


async def put_quiet_table(tx, chat, topic):
    """Somebody else's lobby, which needs no painting."""
    table = lobby_of("Someone", chat=chat, pictures=False)
    table.topic, table.used_at = topic, tx.clock.now
    await tx.table(table.key)
    tx.open(table)
    async with act(tx, table):
        (await tx.family(chat)).topics.append(topic)
    record = await tx.record(table.key)
    record.messages.painted = record.stamp


async def test_start_and_forget_for_a_person_in_200_chats(home, trips):
    mum, chats = home.playground.person("Mum"), range(-1200, -1000)
    await text_only(home, mum.private)

    async def fill(tx):
        (await tx.person(mum.id)).chats = list(chats)
        for family in await tx.families(chats):
            family.fame.append(Fame(mum.id, 0, 1))
            await put_quiet_table(tx, family.chat, 0)

    ledger = StillLedger(home.store)
    await ledger.change(fill)

    trips.clear()
    mum.say(mum.private, "/start")
    await mum.wait_for(mum.private, "new")
    assert 0 < trips.for_records <= HANDFUL

    mum.say(mum.private, "/forget")
    await mum.wait_for(mum.private, "forget")
    trips.clear()
    await home.press(mum, mum.private, EN("button-forget-me"))
    assert trips.for_records <= HANDFUL
    assert trips.largest_commit <= 2 * len(chats) + 5
    tx = ledger.read()
    assert not any(family.fame for family in await tx.families(chats))
    assert {table.version for table in await tx.tables(*await tx.families(chats))} == {1}


async def test_forget_for_a_chat_of_500(home, trips):
    group, mum = await text_group(home, "Mum")
    users = range(1, 501)

    async def fill(tx):
        (await tx.family(group.id)).fame = [Fame(user, 0, 1) for user in users]
        for person in await tx.people(users):
            person.chats = [group.id]

    ledger = StillLedger(home.store)
    await ledger.change(fill)
    mum.say(group, "/forget")
    await mum.wait_for(group, "forget")

    trips.clear()
    await home.press(mum, group, EN("button-forget-chat"))

    assert 0 < trips.for_records <= HANDFUL
    assert trips.largest_commit <= len(users) + 5
    assert not any(person.chats for person in await ledger.read().people(users))


async def test_my_cards_in_a_forum_of_200_topics(home, trips):
    forum, mum, dad = await text_group(home, "Mum", "Dad", kind="forum")
    topic = forum.topic("Games")
    table = await home.deal(topic, mum, dad)

    async def fill(tx):
        for number in range(1000, 1200):
            await put_quiet_table(tx, forum.id, number)

    await StillLedger(home.store).change(fill)
    await home.painted(topic)

    trips.clear()
    await mum.tap(table, "hand")
    await mum.wait_for(topic, "move")
    await home.painted(topic)

    assert trips.for_records <= HANDFUL
    assert sum(records_in(command) for trip in trips for command in trip) > 200, "the topics were never read"
