"""Reminders, pauses, leaving, and the group's rate budget."""

import asyncio

import core
from core import events
from tests.support.home import at_home
from tests.support.players import Player, play_out
from tests.support.positions import position
from tgbot.model import Phase
from tgbot.words import Words

EN = Words("en")


def public_writes(home, group):
    calls = home.playground.journal.calls
    return [
        call
        for call in calls
        if call.chat_id == group.id and call.method.startswith(("send", "edit")) and not call.ephemeral
    ]


def mentions(person):
    """The different messages that have called this person."""
    return {shown.serial for shown in person.shown if hasattr(shown, "serial") and shown.mentions(person)}


async def test_an_idle_player_is_called_once_and_later_the_others_may_let_the_computer_move(home):
    group, mum, dad = home.family("Mum", "Dad")
    first = await home.deal(group, mum, dad)

    called = await group.until(lambda: (table := dad.find(group, "hand")) and table.mentions(mum) and table)
    assert called.serial > first.serial
    assert not called.silent
    assert called.button("auto") is None

    table = await dad.wait_for(group, "auto")
    assert (await home.table(group)).step == 0
    assert len(mentions(mum)) == 1
    assert (await mum.tap(table, "auto")).text == EN("refused-your_own_turn")
    await dad.tap(table, "auto")
    record = await home.table(group)
    assert record.step > 0
    assert all(seat.is_person for seat in record.seats)


async def test_a_paused_game_calls_nobody_until_it_is_resumed(home):
    group, mum, dad = home.family("Mum", "Dad")
    await home.deal(group, mum, dad)
    await home.press(dad, group, "pause")
    await home.painted(group)
    before = mentions(mum)

    await asyncio.sleep(250 * home.playground.time_scale)
    assert mentions(mum) == before

    await home.press(dad, group, "pause")
    await mum.until(lambda: mentions(mum) != before)


async def test_the_computer_minds_a_seat_until_its_owner_or_a_latecomer_takes_it(unhurried):
    group, mum, dad, gran = unhurried.family("Mum", "Dad", "Gran")
    await unhurried.deal(group, mum, dad)
    await unhurried.arrange(group, position("1 2 4 8 10", "2 5"))

    await unhurried.press(mum, group, "leave")
    await dad.wait_for(group, "hand", text=EN("awaited-turn", who="🐻\xa0Dad"))
    assert isinstance((await unhurried.table(group)).game.last_round[0][0], events.Discarded)
    await unhurried.press(mum, group, "join")
    assert [seat.name for seat in (await unhurried.table(group)).seats if seat.is_person] == ["Mum", "Dad"]

    group.leave(dad)
    await unhurried.press(gran, group, "join")
    assert [seat.name for seat in (await unhurried.table(group)).seats if seat.is_person] == ["Mum", "Gran"]


async def test_with_no_people_left_the_game_ends(unhurried):
    group, mum, dad = unhurried.family("Mum", "Dad")
    await unhurried.deal(group, mum, dad, computers=1)

    await unhurried.press(mum, group, "leave")
    await unhurried.press(dad, group, "leave")

    await mum.wait_for(group, "new", text=EN("ended-deserted"))
    assert (await unhurried.table(group)).phase is Phase.DESERTED


async def test_the_fastest_family_stays_within_twenty_a_minute_and_two_a_turn(tmp_path, monkeypatch):
    turns = set()

    def counting_turns(state, move, apply=core.apply):
        after, happened = apply(state, move)
        if any(isinstance(event, events.TurnEnded) for event in happened):
            turns.add(after)
        return after, happened

    monkeypatch.setattr(core, "apply", counting_turns)
    async with at_home(tmp_path, time_scale=0.05, rate_limits=False) as home:
        group, mum, dad = home.family("Mum", "Dad")
        await home.choose(mum, group, "pictures:0")
        await home.deal(group, mum, dad, computers=2)
        before_the_deal = len(public_writes(home, group))
        while len(public_writes(home, group)) <= 25:
            await play_out(Player(mum, group), Player(dad, group))
            await home.press(mum, group, "again")
            await home.press(mum, group, "deal")

        times = [call.time for call in public_writes(home, group)]
        assert len(times) - before_the_deal <= 2 * len(turns)
        assert all(last - first >= 60 * 0.05 for first, last in zip(times, times[20:], strict=False))
