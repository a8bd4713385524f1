"""The bot loses a message, or the right to write."""

import pytest

from tests.support.positions import position
from tests.support.processes import eventually
from tests.support.sitting import NEARLY_WON, sit_down, text_group


@pytest.mark.parametrize("mishap", ["delete", "freeze"])
async def test_a_table_that_cannot_be_edited_is_posted_again(game, mishap):
    old = game.table()
    getattr(game.chat, mishap)(old)

    await game.move(game.people[0])

    assert (await game.caught_up()).id != old.id


async def test_a_deleted_table_comes_back_on_request(game):
    game.chat.delete(game.table())

    game.people[1].say(game.place, "/table")

    await game.caught_up()


async def test_a_muted_bot_says_so_in_toasts_and_catches_up_when_unmuted(home, game):
    mum, dad = game.people
    game.chat.set_bot_role("muted")
    await game.move(mum)
    await home.painted(game.place)

    assert "ask an admin" in (await dad.tap(game.table(), "hand")).text

    game.chat.set_bot_role("member")
    await game.caught_up()
    await game.move(dad)


async def test_a_result_reached_while_muted_is_shown_afterwards(home, game):
    mum, _ = game.people
    await game.arrange(position("king", "", awake=[NEARLY_WON]))
    await mum.tap(await game.prompt(mum), "👑")
    beds = await game.prompt(mum)
    game.chat.set_bot_role("muted")
    await mum.tap(beds, "move")
    await home.painted(game.place)

    game.chat.set_bot_role("member")

    await mum.wait_for(game.place, "again", text="Mum wins")


async def test_a_game_waits_for_a_removed_bot_to_be_added_again(home):
    game = await sit_down(home, in_private=["Mum"])
    mum, dad = game.people
    old = game.table()
    game.chat.remove_bot()
    await game.move(mum)
    await home.painted(game.place)

    game.chat.add_bot()

    await game.chat.until(lambda: game.table().id != old.id)
    await game.caught_up()
    await game.move(dad)


async def test_a_player_who_blocked_the_bot_is_told_on_the_table_and_gets_cards_in_the_group(home):
    game = await sit_down(home, in_private=["Dad"])
    mum, dad = game.people
    dad.block_bot()

    await game.move(mum)

    await dad.wait_for(game.place, "hand", text="Open our private chat and tap Start")
    assert (await game.open_hand(dad)).ephemeral
    await game.move(dad)


async def test_unblocking_the_bot_brings_the_private_hand_back(home):
    game = await sit_down(home, in_private=["Dad"])
    mum, dad = game.people
    dad.block_bot()
    await game.move(mum)
    await dad.wait_for(game.place, "hand", text="Open our private chat")

    dad.unblock_bot()

    await game.move(dad)
    assert "Open our private chat" not in (await game.caught_up()).text


async def test_the_bot_stops_calling_a_topic_that_was_deleted(home):
    forum, mum = await text_group(home, "Mum", kind="forum")
    game = await sit_down(home, mum, computers=1, place=forum.topic("Games"))
    hand = await game.prompt(mum)
    forum.delete_topic(game.place)

    await mum.tap(hand, "move")

    async def at_rest():
        record = await home.record(game.place)
        return record.messages.is_blocked("table") and record.is_painted

    await eventually(at_rest)
    assert not mum.find(forum, "hand")
