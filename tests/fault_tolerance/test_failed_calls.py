"""429s, 5xx, timeouts and lost replies."""

import pytest

from tests.support.sitting import Sitting, public_writes, sit_down, text_group
from tgbot.delivery import transport


async def test_a_429_holds_up_only_its_own_chat(home, game):
    neighbours = await sit_down(home, "Ann", "Bob")
    home.playground.faults.once("flood", "editMessageText", game.chat.id, retry_after=30)
    before = game.table()

    await game.move(game.people[0])
    await neighbours.move(neighbours.people[0])
    await neighbours.caught_up()

    assert game.table() == before
    await game.caught_up()
    assert [call.status for call in public_writes(home, game.chat)].count(429) == 1


@pytest.mark.parametrize("fault", ["outage", "lost_reply"])
async def test_the_table_and_the_hands_catch_up_after_failed_edits(home, game, fault):
    mum, dad = game.people
    for method in ("editMessageText", "editEphemeralMessageText", "answerCallbackQuery"):
        home.playground.faults.once(fault, method, times=2)

    await game.move(mum)
    await game.move(dad)

    await game.caught_up()
    assert len(game.tables()) == 1


async def test_a_call_that_hangs_times_out_and_holds_up_no_other_chat(home, game, monkeypatch):
    neighbours = await sit_down(home, "Ann", "Bob")
    monkeypatch.setattr(transport, "MESSAGE_TIMEOUT", 3)
    home.playground.faults.once("hang", "editMessageText", game.chat.id)
    before = game.table()

    await game.move(game.people[0])
    await neighbours.move(neighbours.people[0])
    await neighbours.caught_up()

    assert game.table() == before
    await game.caught_up()


async def test_a_lost_reply_leaves_one_spare_table_and_a_tap_removes_it(home):
    group, mum, dad = await text_group(home, "Mum", "Dad")
    home.playground.faults.once("lost_reply", "sendMessage")
    mum.say(group, "/play")
    await home.painted(group)
    game = Sitting(home, group, [mum, dad])
    spare, table = game.tables()

    await dad.tap(spare, "join")

    await group.until(lambda: not group.current(spare))
    assert (await game.caught_up()).id == table.id
    assert "Dad" in game.table().text


async def test_a_tap_counts_once_when_its_delivery_fails_or_is_repeated(home, game):
    mum, _ = game.people
    step = await game.step()
    home.playground.faults.once("lost_reply", "getUpdates", times=2)

    tap = mum.tap(await game.prompt(mum), "move")
    await tap
    tap.send()

    assert (await home.painted(game.place)).step == step + 1


async def test_my_cards_says_so_when_telegram_keeps_failing(home, game):
    mum, _ = game.people
    home.playground.faults.once("outage", "sendMessage", times=100)

    assert "try again" in (await mum.tap(game.table(), "hand")).text

    home.playground.faults.clear()
    await game.open_hand(mum)
    await game.move(mum)
