"""A game goes on when its topic is closed, or topics are switched off."""

import pytest

from tests.support.conformance import assert_conforms
from tests.support.sitting import sit_down, text_group
from tgbot.messages.state import TABLE


@pytest.fixture
async def game(home):
    """Its table has been deleted, so the next move needs a new message."""
    forum, *people = await text_group(home, "Mum", "Dad", kind="forum")
    game = await sit_down(home, *people, place=forum.topic("Games"))
    forum.delete(game.table())
    return game


async def posted_table(home, game):
    await home.painted(game.place)
    live = (await home.record(game.place)).messages.live[TABLE]
    return None if live.blocked else game.chat.find(live.message.id)


@pytest.mark.parametrize("mishap", ["closed", "switched off"])
async def test_the_game_goes_on_in_the_main_chat(home, game, mishap):
    mum, dad = game.people
    hand = await game.prompt(mum)
    if mishap == "closed":
        game.chat.close_topic(game.place)
    else:
        game.chat.switch_topics(on=False)

    await mum.tap(hand, "move")

    table = await posted_table(home, game)
    assert table.thread_id is None
    assert not (await dad.tap(table, "hand")).alert
    await home.painted(game.place)
    await dad.wait_for(game.chat, "move")
    assert_conforms(home.playground)


async def test_commands_in_general_find_the_game_only_while_its_topic_is_closed(home, game):
    mum, forum = game.people[0], game.chat
    forum.close_topic(game.place)

    mum.say(forum, "/table")
    assert game.game_id in (await mum.wait_for(forum, "hand")).button("hand").data
    mum.say(forum, "/stop")
    assert game.game_id in (await mum.wait_for(forum, "stop")).button("stop").data

    forum.reopen_topic(game.place)
    mum.say(forum, "/play")
    assert game.game_id not in (await mum.wait_for(forum, "join")).button("join").data


async def test_with_everything_closed_the_game_waits_until_its_topic_is_reopened(home, game):
    game.chat.close_topic(game.place)
    game.chat.close_topic()
    await game.move(game.people[0])
    assert not await posted_table(home, game)

    game.chat.reopen_topic(game.place)

    assert (await posted_table(home, game)).thread_id == game.place.id
