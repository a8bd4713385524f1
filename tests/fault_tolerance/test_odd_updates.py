"""Commands in odd forms, backlogs, and updates that cannot be handled."""

import asyncio

import pytest

from tests.support.sitting import public_writes, text_group
from tgbot.handlers.context import BACKLOG_QUIET
from tgbot.table import double_taps, lobby
from tgbot.table.model import Phase

DAY = 23 * 3600


@pytest.mark.parametrize("command", ["/PLAY", "/play now, please", "/Play@Playground_Bot"])
async def test_a_command_works_in_any_letter_case_and_with_trailing_words(home, command):
    group, mum = await text_group(home, "Mum")

    mum.say(group, command)

    await mum.wait_for(group, "deal", text="Mum")


async def test_a_command_that_is_edited_forwarded_or_for_another_bot_is_ignored(home):
    group, mum, dad = await text_group(home, "Mum", "Dad")
    home.playground.privacy = "off"

    mum.edit(mum.say(group, "hello"), "/play")
    mum.say(group, "/play", forwarded_from=dad)
    mum.say(group, "/play@another_bot")
    mum.say(group, "/table")

    await mum.wait_for(group, text="no game here")
    assert await home.table(group) is None


async def test_an_anonymous_admin_opens_a_lobby_and_joins_as_themselves(home):
    group, mum = await text_group(home, "Mum", kind="supergroup")
    group.promote(mum, anonymous=True)

    mum.say(group, "/play")

    assert not (await home.painted(group)).seats
    await home.press(mum, group, "join")
    assert [seat.user for seat in (await home.table(group)).seats] == [mum.id]


async def test_an_anonymous_admin_can_stop_a_game(home, game):
    gran = home.playground.person("Gran")
    game.chat.join(gran)
    game.chat.promote(gran, anonymous=True)

    gran.say(game.place, "/stop")
    await home.press(gran, game.place, "stop")

    assert (await game.record()).phase is Phase.STOPPED


async def test_a_backlog_after_a_day_offline_does_not_flood_the_chat(home):
    group, mum = await text_group(home, "Mum")
    await home.stop_bot()
    home.playground.journal.clear()
    for _ in range(15):
        for command in ("/play", "/help", "/rules", "/stop", "/stats", "/settings", "/table", "/start"):
            mum.say(group, command, age=DAY)

    await home.start_bot(time_scale=1)
    await home.playground.updates.drained()
    await mum.wait_for(group, "deal")
    await asyncio.sleep(BACKLOG_QUIET + 0.5)

    assert len(public_writes(home, group)) == 3  # The lobby, its one question about /stop, and one reply.


async def test_a_tap_counts_though_telegram_withholds_its_message(home, game):
    mum, _ = game.people
    await mum.tap(game.table(), "pause")
    tap = home.playground.journal.updates[-1]["callback_query"]
    withheld = {"chat": tap["message"]["chat"], "message_id": tap["message"]["message_id"], "date": 0}
    resume = tap | {"id": "1", "message": withheld, "data": f"pause:{game.game_id}:0"}
    assert (await game.record()).paused
    await asyncio.sleep(double_taps.WITHIN * home.playground.time_scale)

    home.playground.updates.push({"callback_query": resume})

    assert not (await home.painted(game.place)).paused


async def test_an_update_that_cannot_be_parsed_is_logged_and_passed_over(home, game, caplog):
    for fields in ({"message": 42}, {"callback_query": {"id": []}}, {"something_new": {}}):
        home.playground.updates.push(fields)

    await game.move(game.people[0])

    await home.playground.updates.drained()
    assert caplog.text.count("cannot be parsed") == 2


async def test_an_update_whose_handler_fails_is_logged_and_passed_over(home, monkeypatch, expected_errors):
    group, mum, dad = await text_group(home, "Mum", "Dad")
    table = await home.lobby(group, mum)
    expected_errors += ["failed and is passed over"] * 2

    with monkeypatch.context() as patch:
        patch.setattr(lobby, "join", lambda *_: 1 / 0)
        dad.say(group, "/play")
        assert "try again" in (await dad.tap(table, "join")).text

    await home.press(dad, group, "join")
    assert len((await home.painted(group)).seats) == 2
