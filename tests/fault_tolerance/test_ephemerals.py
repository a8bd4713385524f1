"""Whatever the server and the phone make of ephemeral messages, games finish and hands stay secret."""

import pytest

from core import Rule
from tests.support.home import at_home
from tests.support.players import Player, play_out
from tests.support.sitting import public_hands, text_group


async def deal(home):
    group, *people = await text_group(home, "Mum", "Dad", rules=(Rule.PEACEFUL,))
    await home.deal(group, *people)
    return group, *people


async def in_private(home, person, group):
    """Follow the advice of the toast on My cards."""
    toast = await person.tap(await person.wait_for(group, "hand"), "hand")
    assert "Cards in private chat" in toast.text
    person.follow((await person.tap(person.find(group, "dm"), "dm")).url)
    return Player(person, group, cards=person.private)


async def test_a_game_finishes_when_ephemerals_count_against_the_limit(tmp_path):
    async with at_home(tmp_path, time_scale=0.02, count_ephemerals=True) as home:
        group, *people = await deal(home)

        await play_out(*(Player(person, group) for person in people))

        assert not public_hands(home)


async def test_after_a_429_hands_share_the_budget_and_hammering_cannot_starve_the_table(home, game):
    mum, dad = game.people
    home.playground.count_ephemerals = True
    home.playground.faults.once("flood", "editEphemeralMessageText", retry_after=1)
    await game.move(mum)
    await home.painted(game.place)
    home.playground.journal.clear()

    toasts = [await mum.tap(game.table(), "hand") for _ in range(25)]
    await game.move(dad)

    await game.caught_up()
    assert any("slow down" in toast.text for toast in toasts)
    assert not [call for call in home.playground.journal.calls if call.status == 429]


@pytest.mark.parametrize("ephemerals", ["refused", "ignored"])
async def test_a_game_finishes_in_private_on_a_server_without_ephemerals(ephemerals, tmp_path):
    async with at_home(tmp_path, ephemerals=ephemerals) as home:
        group, mum, dad = await deal(home)
        players = [await in_private(home, person, group) for person in (mum, dad)]
        await mum.wait_for(group, "dm", text="Cards can't be shown here")

        await play_out(*players)

        assert not public_hands(home)
        assert not mum.find(group, text="Fetching the cards")


async def test_a_phone_that_drops_ephemerals_plays_in_private_and_is_remembered(tmp_path):
    async with at_home(tmp_path) as home:
        group, mum, dad = await deal(home)
        dad.drops_ephemerals = True

        result = await play_out(Player(mum, group), await in_private(home, dad, group))
        await mum.tap(result, "again")
        await home.press(mum, group, "deal")

        await dad.wait_for(dad.private, f"move:{(await home.table(group)).game_id}")
        assert not public_hands(home)


async def test_my_cards_brings_back_a_hand_that_vanished_with_the_app(game):
    mum, _ = game.people
    mum.restart_app()

    await game.open_hand(mum)

    await game.move(mum)


async def test_a_new_hand_that_gets_the_old_ones_id_is_still_painted(home, game):
    mum, _ = game.people
    old = game.hand(mum)
    game.chat.expire_ephemerals()
    home.playground.faults.once("outage", "editEphemeralMessageText")

    assert (await game.open_hand(mum)).id == old.id

    await game.move(mum)


async def test_a_tap_that_waited_too_long_is_not_taken_for_a_server_without_ephemerals(home, game):
    mum, _ = game.people

    mum.tap(game.table(), "hand", age=60)
    await home.playground.until(
        lambda: any(not call.ok for call in home.playground.journal.of("answerCallbackQuery"))
    )

    await home.painted(game.place)
    assert not (await home.record(game.place)).messages.hands_refused
