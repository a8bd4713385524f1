"""Absent players, those who left, and who sits down for a rematch."""

import pytest

from core import Level
from tests.support.offline import DAD, GRAN, GROUP, GUEST, MUM
from tgbot.common.words import Words
from tgbot.messages.state import RESULT, LiveMessage, Posted
from tgbot.table.model import Adding, Phase, TableKey

EN = Words("en")
UNTIL_STAND_IN = 7 * 60


def people(table):
    return [seat.name for seat in table.seats if seat.is_person]


async def test_the_computer_minds_an_absent_players_seat_until_they_tap(dealt):
    await dealt.wait(UNTIL_STAND_IN)
    await dealt.press(GRAN, GROUP, "auto")
    assert EN("told-minded", who="🦊\xa0Dad") in dealt.main().text
    assert "💻 Computer for the" in dealt.main().text

    await dealt.tap(GRAN, dealt.hand(GRAN), "move")
    step = dealt.table().step
    await dealt.wait(5)
    assert dealt.table().step > step, "the next turn does not wait for him"

    await dealt.press(DAD, GROUP, "hand")
    assert people(dealt.table()) == ["Dad", "Gran"]
    assert EN("told-returned", who="🦊\xa0Dad") in dealt.main().text


async def test_someone_who_is_only_away_keeps_my_cards_when_the_others_leave(dealt):
    await dealt.wait(UNTIL_STAND_IN)
    await dealt.press(GRAN, GROUP, "auto")
    await dealt.leave(GRAN)
    assert EN("table-resting") in dealt.main().text

    await dealt.press(DAD, GROUP, "hand")

    assert people(dealt.table()) == ["Dad"]


async def test_someone_who_left_has_the_first_claim_and_my_cards_tells_them_how(dealt):
    await dealt.leave(GRAN)
    assert EN("told-left", who="🐻\xa0Gran") in dealt.main().text

    assert await dealt.press(GRAN, GROUP, "hand") == EN("refused-left_the_game")
    assert await dealt.press(GUEST, GROUP, "hand") == EN("refused-take_a_seat")
    assert await dealt.press(GUEST, GROUP, "🪑") == EN("refused-seat_is_kept")
    await dealt.press(GRAN, GROUP, "🪑")
    assert people(dealt.table()) == ["Dad", "Gran"]


async def test_a_seat_that_stays_empty_goes_to_a_latecomer_after_a_question(dealt):
    await dealt.leave(GRAN)
    await dealt.wait(300)

    await dealt.press(GUEST, GROUP, "🪑")
    await dealt.tap(GUEST, dealt.newest, EN("button-cancel"))
    await dealt.press(MUM, GROUP, "🪑")
    hers = dealt.newest
    await dealt.press(GUEST, GROUP, "🪑")
    assert people(dealt.table()) == ["Dad"]

    await dealt.tap(GUEST, dealt.newest, EN("button-sit-down"))

    assert (people(dealt.table()), dealt.is_there(hers)) == (["Dad", "Guest"], False)
    assert await dealt.press(GRAN, GROUP, "hand") == EN("refused-not_playing")


@pytest.mark.parametrize("then", [(GRAN, "join"), (DAD, "deal")], ids=["she sits down", "the deal"])
async def test_someone_whose_seat_is_removed_is_told_for_as_long_as_they_can_join(bot, then):
    await bot.lobby(DAD, GRAN, MUM)

    await bot.press(DAD, GROUP, "players", "🐻", "unseat")

    notice = bot.newest
    assert notice.text == "🐻\xa0Gran \n" + EN("notice-unseated")
    assert f'tg://user?id={GRAN}"' in notice.screen.text
    assert bot.is_there(notice)
    await bot.press(then[0], GROUP, then[1])
    assert not bot.is_there(notice)


async def test_forget_reaches_the_name_in_the_notice_about_a_freed_seat(bot):
    await bot.lobby(DAD, GRAN)
    await bot.press(DAD, GROUP, "players", "🐻", "unseat")

    await bot.tap(GRAN, await bot.command(GRAN, GRAN, "forget"), EN("button-forget-me"))

    assert bot.table().lobby.unseated == []


@pytest.mark.parametrize(("quiet", "is_told"), [(600, True), (24 * 3600, False)])
async def test_someone_whose_lobby_gives_way_is_told_unless_that_was_long_ago(bot, quiet, is_told):
    await bot.lobby(DAD, GRAN)
    await bot.wait(quiet)

    notice = await bot.command(DAD, GROUP, "play")

    assert people(bot.table()) == ["Dad"]
    assert (notice.screen.text.count("tg://user") if notice else 0) == is_told
    assert not notice or f'id={GRAN}"' in notice.screen.text


async def test_a_changed_name_follows_at_the_next_tap_granted_or_not(dealt):
    dealt.names |= {DAD: "Papa", GRAN: "Nana"}

    await dealt.tap(GRAN, dealt.hand(DAD), "move")
    await dealt.tap(DAD, dealt.hand(DAD), "move")

    assert people(dealt.table()) == [person.name for person in dealt.people()] == ["Papa", "Nana"]


async def test_a_rematch_is_built_from_todays_people_and_settings(bot):
    await bot.lobby(DAD, GRAN, GUEST)
    await bot.add_child(DAD, GROUP)
    await bot.press(DAD, GROUP, "bot", EN("level-strong"), "deal")
    await bot.play_out()

    await bot.leave_group(GUEST)
    bot.names[GRAN] = "Nana"
    await bot.command(GRAN, GRAN, "play")
    await bot.tap(DAD, await bot.command(DAD, DAD, "play"), "🐸")
    await bot.press(DAD, DAD, "players", "🐸")
    await bot.send(DAD, bot.main(DAD), f"stage:{bot.table(DAD).game_id}:1:sums")
    await bot.tap(MUM, await bot.command(MUM, GROUP, "settings"), "set:preset:little_ones")
    await bot.press(DAD, GROUP, "again")

    dad, nana, child, computer = bot.table().seats
    assert (dad.name, nana.name, child.adding, computer.level) == ("Dad", "Nana", Adding.ALONE, Level.GENTLE)


async def test_change_players_starts_from_those_who_played_children_included(bot):
    await bot.deal_in_private()
    await bot.play_out(MUM)
    result = bot.main(MUM)

    async def post_result(tx):
        tx.messages(await tx.table(TableKey(MUM))).live[RESULT] = LiveMessage(Posted(MUM, result.id))

    await bot.ledger.change(post_result)
    await bot.tap(MUM, result, EN("button-other-players"))

    table = bot.table(MUM)
    assert (table.phase, [seat.child for seat in table.seats if seat.is_person]) == (Phase.LOBBY, [0, 1])


async def test_the_awaited_player_cannot_hand_their_own_turn_to_the_computer(dealt):
    await dealt.wait(UNTIL_STAND_IN)

    assert await dealt.press(DAD, GROUP, "auto") == EN("refused-your_own_turn")


async def test_a_rematch_does_not_wait_for_someone_who_was_away_at_the_end(dealt):
    await dealt.wait(UNTIL_STAND_IN)
    await dealt.press(GRAN, GROUP, "auto")
    await dealt.play_out()

    await dealt.press(GRAN, GROUP, "again")

    assert people(dealt.table()) == ["Gran"]


async def test_a_seat_stays_kept_when_somebody_else_leaves_the_group(bot):
    await bot.deal(DAD, GRAN, MUM)
    await bot.leave(GRAN)
    await bot.leave_group(MUM)

    assert await bot.press(GUEST, GROUP, "🪑🐻") == EN("refused-seat_is_kept")


async def test_continue_shows_a_groups_game_in_private_only_to_its_players(dealt):
    page = await dealt.command(GUEST, GUEST, "start")

    assert await dealt.send(GUEST, page, f"show:{dealt.table().game_id}@{GROUP}") == EN("toast-gone")
