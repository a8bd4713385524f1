"""Slow calls, ephemerals that count, reactions, and the budget of the whole bot."""

import asyncio
import time

import pytest
from msgspec.structs import replace

import core
from tests.fault_tolerance.test_uploads import blank
from tests.support.home import at_home, key_of
from tests.support.processes import eventually
from tests.support.sitting import public_writes, sit_down
from tgbot import app
from tgbot.delivery.gateway import gateway, photos
from tgbot.delivery.gateway.budgets import Budgets, Charge, Terms
from tgbot.delivery.painter import painter
from tgbot.delivery.scheduler import Showing
from tgbot.messages.state import TABLE, private_hand
from tgbot.screens import game as screens
from tgbot.screens.pictures.scenes.play import RulesScene
from tgbot.storage.formats import BotFacts, decode
from tgbot.storage.ledger import act
from tgbot.table import play


@pytest.fixture(autouse=True)
def services(monkeypatch):
    """Of each bot that has been started."""
    made, enter = [], app.App.__aenter__
    monkeypatch.setattr(app.App, "__aenter__", lambda bot: made.append(bot._services) or enter(bot))
    return made


@pytest.fixture
def restyle(services, monkeypatch):
    """Changes a part of every screen of a game, as a tap would. Returns the record's stamp."""
    wanted, fields = screens.wanted, {}

    def restyled(*basis):
        return {
            name: want._replace(screen=replace(want.screen, **fields))
            for name, want in wanted(*basis).items()
        }

    async def change(game, **changes):
        async def touch(tx):
            record = await tx.record(key_of(game.place))
            async with act(tx, record.table):
                fields.update(changes)
            return record.stamp

        return await services[-1].ledger.change(touch)

    monkeypatch.setattr(screens, "wanted", restyled)
    return change


async def ephemerals_count(home):
    stored = await home.store.get(key := f"bot:{home.playground.bot.id}")
    return decode(BotFacts, key, stored.data).ephemerals_count_until


async def test_a_slow_hand_does_not_hold_up_the_table_and_is_a_sign_of_throttling(home, game, monkeypatch):
    monkeypatch.setattr(gateway, "SLOW_CALL", 1)
    home.playground.faults.once("slow", "editEphemeralMessageText", seconds=2)

    await game.move(game.people[0])

    await home.painted(game.place)
    (slow,) = (call for call in home.playground.journal.calls if call.fault)
    assert public_writes(home, game.chat)[-1].time < slow.time
    assert (await home.record(game.place)).messages.throttled_until > time.time()
    assert not await ephemerals_count(home)


async def test_a_429_among_hands_is_remembered_for_other_chats_after_a_restart(home, game, restyle):
    home.playground.faults.once("flood", "editEphemeralMessageText", retry_after=1)
    await game.move(game.people[0])
    await eventually(lambda: ephemerals_count(home))
    await home.stop_bot()
    await home.start_bot()
    neighbours = await sit_down(home, "Ann", "Bob")
    home.playground.journal.clear()

    await restyle(neighbours, reactions="🦊👏")

    await home.painted(neighbours.place)
    assert not [call for call in home.playground.journal.calls if call.chat_id == neighbours.chat.id]


async def test_hammered_reactions_cost_the_group_nothing_and_the_last_one_arrives(home, restyle):
    game = await sit_down(home, in_private=["Dad"])
    home.playground.journal.clear()

    for number in range(30):
        await restyle(game, reactions=f"👏{number}")
        await asyncio.sleep(0.01)

    for person in game.people:
        await person.until(lambda person=person: game.hand(person).text.endswith("👏29"))
    assert not public_writes(home, game.chat)
    assert len(home.playground.journal.of("editMessageText")) < 15


async def test_a_tap_learns_whether_its_screen_is_shown(home, services, restyle):
    game = await sit_down(home, in_private=["Dad"])
    key, shown = key_of(game.place), services[-1].scheduler.shown
    home.playground.faults.once("flood", "editMessageText", game.chat.id, retry_after=600)

    stamp = await restyle(game, keyboard=())

    assert await shown(key, stamp, private_hand(game.people[1].id), within=20) is Showing.DONE
    async with asyncio.timeout(10):
        assert await shown(key, stamp, TABLE, within=20) is Showing.THROTTLED


async def test_a_tap_is_late_when_its_call_is_slow(home, game, services, restyle):
    key, shown = key_of(game.place), services[-1].scheduler.shown
    home.playground.faults.once("slow", "editMessageText", seconds=1)

    stamp = await restyle(game, keyboard=())

    assert await shown(key, stamp, TABLE, within=0.1) is Showing.LATE
    assert await shown(key, stamp, TABLE, within=10) is Showing.DONE
    assert not game.table()


@pytest.fixture
async def three(home, monkeypatch):
    """Every move changes every picture of this game. `drawn` has the step and the message of each."""
    game, wanted = await sit_down(home, "Mum", "Dad", "Gran"), screens.wanted

    def illustrated(table, reach):
        return {
            name: want._replace(screen=replace(want.screen, scene=RulesScene(f"{table.step} {name}")))
            for name, want in wanted(table, reach).items()
        }

    game.drawn = []
    monkeypatch.setattr(photos, "render", lambda scene: game.drawn.append(scene.page) or blank("JPEG"))
    monkeypatch.setattr(screens, "wanted", illustrated)
    return game


async def test_pictures_go_to_the_tapper_then_to_the_awaited_player_then_to_those_who_watch(
    home, three, monkeypatch
):
    monkeypatch.setattr(painter, "GIVE_WAY_FOR", 20)
    mum, dad, gran = three.people
    home.playground.journal.clear()

    await three.move(mum)

    await home.painted(three.place)
    first, second, *rest = (
        call.params.get("receiver_user_id") for call in home.playground.journal.calls if call.uploaded
    )
    assert (first, second, set(rest)) == (mum.id, dad.id, {gran.id, None})


async def test_a_watchers_picture_that_a_newer_move_overtakes_is_never_drawn(
    home, three, services, monkeypatch
):
    monkeypatch.setattr(painter, "GIVE_WAY_FOR", 20)
    mum, _, gran = three.people
    step = await three.step()
    home.playground.faults.once("slow", "editEphemeralMessageMedia", seconds=1.5)
    mum.tap(await three.prompt(mum), "move")
    await eventually(lambda: three.drawn)

    async def move_for_dad(tx):
        table = await tx.table(key_of(three.place))
        async with act(tx, table):
            play.make_move(table, next(iter(core.legal_moves(table.state))), tx.clock)

    await services[-1].ledger.change(move_for_dad)

    await home.painted(three.place)
    assert [page for page in three.drawn if page.endswith(str(gran.id))] == [f"{step + 2} hand:{gran.id}"]


async def test_a_slow_picture_for_the_tapper_holds_up_the_others_only_for_a_while(home, three, monkeypatch):
    monkeypatch.setattr(painter, "GIVE_WAY_FOR", 0.1)
    mum, dad, _ = three.people
    home.playground.faults.once("slow", "editEphemeralMessageMedia", seconds=1.5)

    mum.tap(await three.prompt(mum), "move")

    await dad.until(lambda: three.hand(dad).picture)
    assert not three.hand(mum).picture


async def test_workers_share_one_budget_and_a_tap_goes_before_a_backlog(store):
    workers, order = [Budgets(store, 0.2, 6) for _ in range(2)], []

    async def write(chat, *, urgent):
        await workers[chat % 2].spend(chat, 0, Terms(Charge.TABLE, urgent=urgent))
        order.append((time.monotonic(), chat))

    began = time.monotonic()
    backlog = asyncio.gather(*(write(chat, urgent=False) for chat in range(1, 21)))
    await eventually(lambda: order)
    await write(99, urgent=True)
    await backlog

    assert order[-1][0] - began > 4 * 0.2
    assert [chat for _, chat in order].index(99) < 12


async def test_a_crowd_is_answered_within_the_whole_bots_limit(tmp_path):
    async with at_home(tmp_path, time_scale=0.5, slow_floods=False, start=False) as home:
        await home.start_bot(messages_a_second=15)  # A busy machine bunches calls up on their way.
        people = [home.playground.person(f"Mum {number}") for number in range(60)]

        for person in people:
            person.say(person.private, "/privacy")

        for person in people:
            await person.until(lambda person=person: len(person.sees(person.private)) == 2)
        assert len([call for call in home.playground.journal.calls if call.status == 429]) < 6


async def test_calls_that_have_queued_for_the_bots_budget_share_their_trips_to_the_store(home, monkeypatch):
    spend, asking, crowds = home.store.spend, set(), []

    async def counted(windows):
        asking.add(asyncio.current_task())
        if len(windows) == 1:  # From the queue, where the chat's own windows are left out.
            crowds.append(len(asking))
        try:
            return await spend(windows)
        finally:
            asking.remove(asyncio.current_task())

    monkeypatch.setattr(home.store, "spend", counted)
    budgets = Budgets(home.store, 0.1, 30)

    await asyncio.gather(*(budgets.spend(chat, 0, Terms(Charge.TABLE)) for chat in range(1, 91)))

    assert max(crowds[len(crowds) // 2 :]) >= 4
