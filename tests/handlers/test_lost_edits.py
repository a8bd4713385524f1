"""A locked phone misses edits, and the bot is not told. Any tap on such a hand brings a current one."""

import asyncio

import pytest

from tests.support.home import key_of
from tests.support.ledgers import StillLedger
from tests.support.players import KING, KNIGHT
from tests.support.positions import position
from tests.support.screens import screens_of, shows
from tests.support.sitting import sit_down
from tgbot.common.words import Words
from tgbot.messages.state import group_hand

EN = Words("en")


async def tap_and_lock(game, person, button):
    """The tap counts, and its edit is lost."""
    game.home.playground.tap_gap = 0
    await game.home.painted(game.place)
    await asyncio.sleep(game.home.playground.time_scale)
    tap = person.tap(game.hand(person), button)
    person.locked = True
    await tap
    await asyncio.sleep(game.home.playground.time_scale)


async def assert_is_mended_by(game, person, button):
    home = game.home
    await home.painted(game.place)
    stale = game.hand(person)
    sent = game.chat.current(stale)
    assert stale.buttons != sent.buttons, "no edit was lost"

    home.playground.tap_gap = 1
    toast = await person.tap(stale, button)

    assert toast.text == EN("toast-out-of-date")
    assert "My cards" in toast.text
    await home.painted(game.place)
    screen = screens_of(await home.record(game.place))[group_hand(person.id)]
    hand = await person.until(lambda: shows(hand := game.hand(person), screen) and hand)
    assert hand.serial > stale.serial
    await game.chat.until(lambda: not game.chat.current(stale))
    assert not sent.photo or hand.photo.data == sent.photo.data != stale.photo.data


async def test_a_reaction_brings_the_turn_that_was_missed_with_its_picture(unhurried):
    game = await sit_down(unhurried, pictures=True, animations=False)
    mum, dad = game.people
    await game.arrange(position("knight", "dragon", awake=["", "ladybug"]))
    dad.locked = True
    await unhurried.press(mum, game.place, KNIGHT)

    await assert_is_mended_by(game, dad, "react")


@pytest.mark.parametrize("button", ["move", KNIGHT], ids=["a card", "a menu"])
async def test_tapping_again_shows_what_the_first_tap_did_and_does_no_more(unhurried, button):
    game = await sit_down(unhurried)
    mum = game.people[0]
    await game.arrange(position("1 knight", "", awake=["", "ladybug moon"]))
    await tap_and_lock(game, mum, button)
    step = await game.step()

    await assert_is_mended_by(game, mum, button)

    assert await game.step() == step


async def test_next_whose_edit_was_lost_leads_on(unhurried):
    game = await sit_down(unhurried)
    mum = game.people[0]
    await StillLedger(unhurried.store).act(
        key_of(game.place), None, lambda table: setattr(table.seats[0], "reads", False)
    )
    await game.arrange(position("king", ""))
    await unhurried.press(mum, game.place, KING)
    await unhurried.press(mum, game.place, "move")
    await tap_and_lock(game, mum, "➡️")

    await assert_is_mended_by(game, mum, "➡️")


async def test_a_reaction_on_a_hand_that_still_waits_brings_the_moves_that_were_missed(unhurried):
    game = await sit_down(unhurried, "Mum", "Dad", "Gran")
    mum, _, gran = game.people
    gran.locked = True
    await game.move(mum)

    await assert_is_mended_by(game, gran, "react")


async def test_a_tap_on_a_hand_that_the_server_has_forgotten_brings_a_new_one(unhurried):
    game = await sit_down(unhurried)
    mum, dad = game.people
    old = game.hand(dad)
    await game.move(mum)
    game.chat.expire_ephemerals()

    await dad.tap(old, "react")

    await game.move(dad)


async def test_a_reaction_on_a_current_hand_brings_no_other(unhurried):
    game = await sit_down(unhurried)
    dad = game.people[1]
    hand = game.hand(dad)

    assert not (await dad.tap(hand, "react")).text

    await unhurried.painted(game.place)
    assert game.hand(dad).serial == hand.serial
