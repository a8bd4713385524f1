"""Reminders, pauses, leaving, and the group's rate budget."""

import asyncio
import re

import core
from core import events
from tests.support.home import at_home
from tests.support.players import Player, is_prompt, play_out
from tests.support.positions import position
from tests.support.sitting import Sitting, public_writes, sit_down, text_group
from tgbot.common.words import Words
from tgbot.table.model import Pace

EN = Words("en")


def mentions(person):
    return [message for message in person.notified if message.mentions(person)]


async def test_a_reminder_is_one_line_that_goes_with_the_move_and_leaves_the_table_in_place(home):
    group, mum, dad = await text_group(home, "Mum", "Dad")
    table = await home.deal(group, mum, dad)
    await home.arrange(group, position("", ""))

    reminder = await mum.wait_for(group, text=EN("notice-reminder", who="🦊\xa0Mum"))
    assert [button.text for button in reminder.buttons] == [EN("button-hand")]
    assert mentions(mum) == [reminder]
    await mum.tap(reminder, "hand")
    await home.press(mum, group, "move")

    await group.until(lambda: group.current(reminder) is None)
    assert dad.find(group, "pause").serial == table.serial


async def test_an_idle_player_is_called_once_and_later_the_others_may_let_the_computer_play(tmp_path):
    async with at_home(tmp_path, time_scale=0.004) as home:
        group, mum, dad = await text_group(home, "Mum", "Dad")
        await home.deal(group, mum, dad)

        table = await dad.wait_for(group, "auto")
        assert ((await home.table(group)).step, len(mentions(mum))) == (0, 1)
        assert (await mum.tap(table, "auto")).text == EN("refused-your_own_turn")
        await dad.tap(table, "auto")

        record = await home.table(group)
        assert record.step > 0
        assert record.seats[0].is_minded


async def test_a_paused_game_calls_nobody_until_it_is_resumed(home):
    group, mum, dad = await text_group(home, "Mum", "Dad")
    await home.deal(group, mum, dad)
    await home.press(dad, group, "pause")
    await home.painted(group)
    before = mentions(mum)

    await asyncio.sleep(150 * home.playground.time_scale)
    assert mentions(mum) == before

    await home.press(dad, group, "pause")
    await mum.until(lambda: mentions(mum) != before)


async def test_the_computer_minds_a_seat_until_its_owner_or_a_latecomer_takes_it(unhurried):
    group, mum, dad, gran = await text_group(unhurried, "Mum", "Dad", "Gran")
    await unhurried.deal(group, mum, dad)
    await unhurried.arrange(group, position("1 2 4 8 10", "2 5"))

    await mum.tap(mum.find(group, "leave"), "leave")
    await unhurried.press(mum, group, EN("button-leave"), text="leave the game?")
    await dad.wait_for(group, "hand", text=EN("awaited-turn", who="🐻\xa0Dad"))
    assert isinstance((await unhurried.table(group)).game.last_round[0][0], events.Discarded)
    await unhurried.press(mum, group, "join")
    assert [seat.name for seat in (await unhurried.table(group)).seats if seat.is_person] == ["Mum", "Dad"]

    group.leave(dad)
    await gran.tap(await gran.wait_for(group, "join"), "join")
    await unhurried.press(gran, group, EN("button-sit-down"))
    assert [seat.name for seat in (await unhurried.table(group)).seats if seat.is_person] == ["Mum", "Gran"]


async def test_hammering_a_reaction_reaches_the_others_hand_and_costs_the_table_little(unhurried):
    game = await sit_down(unhurried)
    mum, dad = game.people
    waiting, before = game.hand(dad), len(public_writes(unhurried, game.chat))
    await dad.tap(waiting, waiting.buttons[0])
    unhurried.playground.tap_gap = 0

    for button in waiting.buttons * 10:
        await dad.tap(waiting, button)

    await mum.until(lambda: any(f"🐻{button.text}" in game.hand(mum).text for button in waiting.buttons))
    writes = public_writes(unhurried, game.chat)[before:]
    assert len(writes) <= 10
    assert all(call.method.startswith("edit") for call in writes)


async def test_all_day_a_turn_comes_in_private_or_as_one_mention_and_everyone_hears_the_result(unhurried):
    group, mum, dad = await text_group(unhurried, "Mum", "Dad", pace=Pace.ALL_DAY)
    mum.say(mum.private, "/help")  # The bot may write to her, and not to Dad.
    await unhurried.deal(group, mum, dad)
    game = Sitting(unhurried, group, [mum, dad])
    await game.arrange(position("", ""))
    await game.move(mum)

    await dad.until(lambda: mentions(dad))
    await game.open_hand(dad)
    heard = len(mum.notified)
    await game.move(dad)
    turn = await mum.until(lambda: next(filter(is_prompt, mum.notified[heard:]), None))
    assert turn.chat_id == mum.id
    assert "My cards:" in turn.text
    assert "Dad swaps" in turn.text
    assert (len(mentions(dad)), mentions(mum)) == (1, [])

    await game.win()
    for person in (mum, dad):
        await person.until(lambda person=person: any("wins!" in each.text for each in mentions(person)))
    await mum.wait_for(mum.private, text="wins!")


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
        while len(public_writes(home, group)) <= 25:
            await play_out(Player(mum, group), Player(dad, group))
            await home.press(mum, group, "again")
            await home.press(mum, group, "deal")

        times = [call.time for call in public_writes(home, group)]
        tables = [call for call in public_writes(home, group) if "pause:" in str(call.params)]
        deals = {re.search(r"pause:(\w+)", str(call.params))[1] for call in tables}
        assert len(tables) - len(deals) <= 2 * len(turns)
        assert all(last - first >= 60 * 0.05 for first, last in zip(times, times[20:], strict=False))
