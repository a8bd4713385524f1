"""The bot at real speed, under Telegram's rate limits. A short flood wait counts as a refusal here."""

import asyncio
import itertools
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from msgspec.structs import replace

from benchmarks.taps.families import newcomer
from benchmarks.taps.plan import Plan, Row
from benchmarks.taps.rig import TAP_GAP, Rig, our_bot, redis_server
from benchmarks.taps.tables import played
from tests.support.home import Home
from tests.support.players import Player
from tests.support.processes import eventually
from tgbot.delivery.scheduler.uptime import FRESH_FOR
from tgbot.messages.state import Messages
from tgbot.playground import Playground
from tgbot.storage import formats
from tgbot.storage.formats import BotFacts, TableRecord
from tgbot.storage.store.base import ABSENT, Write
from tgbot.storage.store.redis import RedisStore
from tgbot.table import deadlines
from tgbot.table.model import Settings

FEWEST_MOVES = 7
MOST_REFUSED = 0.1
NEWCOMER_WITHIN = 3
MOST_MEGABYTES = 200
DOWNTIME = 600
MINUTE = 60


async def throttled(_: Plan) -> AsyncIterator[Row]:
    async with _limited_bot() as (_rig, home):
        yield await _counted_ephemerals(home)


async def limits(plan: Plan) -> AsyncIterator[Row]:
    async with _limited_bot() as (_, home):
        waits = await asyncio.gather(*(newcomer(home.playground) for _ in range(plan.chats_at_once)))
        yield _refusals(
            f"{plan.chats_at_once} chats at once, answered in {max(waits):.0f} s", home.playground
        )
    async with _limited_bot() as (rig, home):
        async for row in _backlog(plan, rig, home):
            yield row


@asynccontextmanager
async def _limited_bot() -> AsyncIterator[tuple[Rig, Home]]:
    with redis_server() as redis:
        store = RedisStore(redis.url)
        try:
            async with our_bot(redis, 1, time_scale=1, limited=True) as rig:
                yield rig, Home(rig.crowd.playground, store)
        finally:
            await store.close()


async def _counted_ephemerals(home: Home) -> Row:
    """Three phones that tap as soon as they may, once the bot knows that ephemerals count.

    It is told beforehand, as by `doctor --live`: slow calls often make it careful before any 429 comes.
    """
    home.playground.count_ephemerals = True
    home.playground.tap_gap = TAP_GAP  # Sooner would be a double tap, which the bot ignores.
    facts = BotFacts(home.playground.bot.id, ephemerals_count_until=time.time() + 60 * MINUTE)
    stored = await eventually(lambda: home.store.get(facts.key))
    assert await home.store.commit([Write(facts.key, stored.revision, formats.encode(facts))])
    await asyncio.sleep(FRESH_FOR)
    group, *people = home.family("Mum", "Dad", "Gran")
    await home.deal(group, *people)
    players = [Player(person, group) for person in people]
    for player in players:
        await player.open_hand()
    async with asyncio.TaskGroup() as tasks:
        playing = [tasks.create_task(_play_through_freezes(player)) for player in players]
        await asyncio.sleep(MINUTE / 2)  # Past the burst that a quiet group is allowed.
        first, began = (await home.table(group)).step, time.monotonic()
        await asyncio.wait(playing, timeout=2 * MINUTE, return_when=asyncio.FIRST_COMPLETED)
        for task in playing:
            task.cancel()
    rate = 60 * ((await home.table(group)).step - first) / (time.monotonic() - began)
    return Row(
        "Moves a minute on three phones, if ephemerals count",
        f"{rate:.1f}",
        f"at least {FEWEST_MOVES}",
        rate >= FEWEST_MOVES,
    )


async def _play_through_freezes(player: Player) -> None:
    while not player.result():
        with suppress(TimeoutError):
            await player.play()


async def _backlog(plan: Plan, rig: Rig, home: Home) -> AsyncIterator[Row]:
    playground = home.playground
    owner = playground.person("Mum")
    writes = []
    for number in range(plan.reminders):
        group = playground.group("Family", owner, with_bot=False)
        group.roles[playground.bot.id] = "member"
        record = _forgotten(group.id, number)
        expires = deadlines.expires(record.table)
        writes.append(Write(str(record.key), ABSENT, formats.encode(record), time.time() - 1, expires))
    for start in range(0, len(writes), 500):
        await home.store.commit(writes[start : start + 500])

    waits, megabytes, began = [], [], time.time()
    while await home.store.due(began, 1):
        await asyncio.sleep(1)
        waits.append(await newcomer(playground))
        megabytes.append(rig.megabytes)
    yield _refusals(
        f"{plan.reminders:,} reminders due at once, sent in {time.time() - began:.0f} s", playground
    )
    yield Row(
        "A newcomer's answer meanwhile, at worst",
        f"{max(waits):.1f} s",
        f"within {NEWCOMER_WITHIN} s",
        max(waits) <= NEWCOMER_WITHIN,
    )
    yield Row(
        "Memory meanwhile, at most",
        f"{max(megabytes):.0f} MB",
        f"under {MOST_MEGABYTES} MB",
        max(megabytes) < MOST_MEGABYTES,
    )


def _forgotten(chat: int, seed: int) -> TableRecord:
    """A game with pictures of its own, whose reminder fell due while the bot was down."""
    *_, record = itertools.islice(played(["Mum", "Dad", "Gran"], seed, Settings()), 12)
    then = time.time() - DOWNTIME
    table = replace(
        record.table, chat=chat, used_at=then, waiting=replace(record.table.waiting, asked_at=then)
    )
    return TableRecord(table, Messages(table.game_id))


def _too_many(playground: Playground) -> int:
    return sum(count for (_, status), count in playground.journal.counts.items() if status == 429)


def _refusals(what: str, playground: Playground) -> Row:
    done = {method: count for (method, status), count in playground.journal.counts.items() if status == 200}
    sent = sum(count for method, count in done.items() if method.startswith(("send", "edit")))
    refused = _too_many(playground) + playground.journal.flood_waits
    return Row(
        f"Refusals with {what}",
        f"{refused:,} for {sent:,} messages",
        f"under {MOST_REFUSED:.0%}",
        refused < MOST_REFUSED * sent,
    )
