"""A burst of taps is one tap, and a tap does not count for buttons that another's move has just brought."""

import asyncio
import time

import pytest

from tests.support.home import at_home
from tests.support.players import KNIGHT
from tests.support.positions import position
from tests.support.sitting import sit_down, text_only
from tests.support.stores import opened_store
from tgbot.common.words import Words
from tgbot.handlers.double_taps import DoubleTapGuard
from tgbot.screens import callback_data

SLOW = 20
"""A time scale at which all the taps of a test are one burst."""


@pytest.mark.parametrize(
    ("gap", "taps", "counted"),
    [
        (0.69, "card:0 peek card:0 card:0 card:0 card:0 card:0", "card:0"),
        (0.5, "card:0 tick:1 tick:1", "card:0"),
        (0.2, "tick:0 tick:1 tick:2", "tick:0 tick:1 tick:2"),
        (0.2, "tick:0 untick:0 tick:1 drop:01", "tick:0 tick:1"),
        (0.5, "tick:0 untick:0 untick:0 drop:0", "tick:0"),
        (0.8, "card:0 peek card:1", "card:0 peek card:1"),
        (0.4, "card:0 peek . peek", "card:0 peek"),
    ],
)
async def test_which_taps_count(gap, taps, counted, tmp_path, monkeypatch):
    """A dot is a beat with no tap."""
    now, admitted = time.time(), []
    monkeypatch.setattr(time, "time", lambda: now)
    async with opened_store(None, tmp_path) as store:
        guard = DoubleTapGuard(store, time_scale=1)
        for tap in taps.split():
            now += gap
            if tap != "." and await guard.admits(1, callback_data.parse(f"move:AbC123:0:{tap}")):
                admitted.append(tap)

    assert admitted == counted.split()


async def test_workers_share_the_guard_and_people_do_not(store):
    one, other = DoubleTapGuard(store, SLOW), DoubleTapGuard(store, SLOW)

    assert [await one.admits(1, None), await other.admits(1, None), await other.admits(2, None)] == [
        True,
        False,
        True,
    ]


async def slow_down(home):
    await home.stop_bot()
    await asyncio.sleep(home.playground.time_scale)
    await home.store.expire(0)  # The taps so far are no part of the burst.
    await home.start_bot(time_scale=SLOW)
    home.playground.tap_gap = 0


async def test_the_card_that_slides_under_my_cards_is_not_played(home):
    game = await sit_down(home)
    mum, step = game.people[0], await game.step()
    await slow_down(home)

    await mum.tap(await game.open_hand(mum), "move")

    assert await game.step() == step


async def test_a_switch_is_not_switched_back(tmp_path):
    async with at_home(tmp_path, time_scale=SLOW, tap_gap=0) as home:
        mum = home.playground.person("Mum")
        await text_only(home, mum.private)

        await home.choose(mum, mum.private, "pictures:1")
        toast = await mum.tap(mum.find(mum.private), "set:pictures:0")

        assert not toast.text
        assert (await home.family_record(mum.private)).settings.pictures


async def test_leaving_the_lesson_does_not_start_a_game(tmp_path):
    async with at_home(tmp_path, time_scale=SLOW, tap_gap=0) as home:
        mum = home.playground.person("Mum")
        await text_only(home, mum.private)
        mum.say(mum.private, "/learn")

        await home.press(mum, mum.private, "pause")
        await mum.tap(await mum.wait_for(mum.private, "new"), "new")

        assert await home.table(mum.private) is None


async def test_a_tap_aimed_at_a_reaction_does_not_answer_the_attack_that_replaced_it(home):
    game = await sit_down(home)
    mum, dad = game.people
    await game.arrange(position("knight", "dragon", awake=["", "ladybug moon"]))
    await home.press(mum, game.place, KNIGHT)
    await slow_down(home)
    await mum.tap(game.hand(mum), "move")
    hand, step = await game.prompt(dad), await game.step()

    toast = await dad.tap(hand, f"move:{game.game_id}:{step}:defend")

    assert (toast.text, await game.step()) == (Words("en")("toast-look-again"), step)
