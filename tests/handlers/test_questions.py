"""Whatever ends or erases something is asked first, and the question belongs to whoever asked."""

import time
from unittest.mock import AsyncMock

import pytest

from tests.support.offline import ANONYMOUS, DAD, GRAN, GROUP, GUEST, MUM
from tgbot.common.words import Words
from tgbot.table.model import LESSON, Phase

EN = Words("en")
STOP, PLAY_ON, GIVE_UP = EN("button-stop"), EN("button-play-on"), EN("button-give-up-game")
NOT_YOURS = EN("refused-not_your_question")
HOUR, DAY = 3600, 24 * 3600


async def test_leave_asks_first_and_only_the_asker_answers(dealt):
    assert await dealt.press(DAD, GROUP, "leave") == EN("toast-asked")
    question = dealt.newest

    assert await dealt.tap(GRAN, question, EN("button-leave")) == NOT_YOURS
    assert await dealt.tap(DAD, question, EN("button-stay")) == EN("toast-stayed")
    assert await dealt.tap(DAD, question, EN("button-leave")) == EN("toast-question-over")
    assert [phone.user for phone in dealt.table().phones] == [DAD, GRAN]


async def test_a_table_that_everyone_has_left_rests_with_its_seats_kept(dealt):
    assert await dealt.leave(GRAN) == await dealt.leave(DAD) == EN("toast-left")
    game = dealt.table().game

    await dealt.wait(10 * DAY)
    assert EN("table-resting") in dealt.main().text
    await dealt.press(GRAN, GROUP, "🐻")

    assert dealt.table().game == game
    assert [seat.name for seat in dealt.table().seats if seat.is_person] == ["Gran"]


async def test_start_during_a_private_game_offers_continue_and_an_old_name_button_keeps_the_game(bot):
    await bot.deal_in_private()
    await bot.play_out(MUM)
    who_plays = await bot.command(MUM, MUM, "start")
    await bot.press(MUM, MUM, "again")
    before = bot.table(MUM)

    page = await bot.command(MUM, MUM, "start")
    await bot.tap(MUM, who_plays, "🐸")

    assert page.data(EN("button-continue"))
    assert not page.data("🐸")
    assert (bot.table(MUM).game_id, bot.table(MUM).game) == (before.game_id, before.game)


async def test_a_new_private_game_is_its_own_labelled_question(bot):
    before = await bot.deal_in_private()

    await bot.tap(MUM, await bot.command(MUM, MUM, "start"), EN("button-new-game"))
    assert EN("stop-anew-question") in bot.newest.text
    assert bot.table(MUM).game == before.game
    await bot.tap(MUM, bot.newest, GIVE_UP)

    assert bot.table(MUM).phase is Phase.STOPPED
    assert EN("welcome-who") in bot.newest.text


async def test_stop_in_the_lesson_names_and_ends_the_lesson_alone(bot):
    await bot.deal_in_private()
    await bot.command(MUM, MUM, "learn")
    await bot.tap(MUM, bot.newest, "learn:me")

    question = await bot.command(MUM, MUM, "stop")
    assert question.text == EN("stop-question", which="lesson", title="")
    await bot.tap(MUM, question, STOP)

    assert (bot.table(MUM, LESSON).phase, bot.table(MUM).phase) == (Phase.STOPPED, Phase.PLAYING)
    assert bot.newest.text == "🎓 The lesson is over."


async def test_stop_means_the_game_once_that_was_used_after_the_lesson(bot):
    await bot.deal_in_private()
    await bot.command(MUM, MUM, "learn")
    await bot.tap(MUM, bot.newest, "learn:me")
    await bot.press(MUM, MUM, "hint")

    assert EN("stop-question", which="here", title="") in (await bot.command(MUM, MUM, "stop")).text


async def test_under_a_groups_hand_in_private_pause_table_and_stop_work(dealt):
    await dealt.press(GRAN, GROUP, "dm")

    await dealt.tap(GRAN, dealt.hand(GRAN, in_private=True), "pause")
    assert dealt.table().paused
    assert await dealt.command(GRAN, GRAN, "table") is None, "it says that there is no game"
    question = await dealt.command(GRAN, GRAN, "stop")
    assert "Family" in question.text
    await dealt.tap(GRAN, question, STOP)

    assert dealt.table().phase is Phase.STOPPED


async def test_nobody_answers_anothers_stop_and_an_old_yes_only_asks_again(dealt):
    question = await dealt.command(DAD, GROUP, "stop")
    for user in (GRAN, GUEST, MUM):
        assert await dealt.tap(user, question, STOP) == NOT_YOURS

    await dealt.wait(600)
    assert not dealt.is_there(question)
    assert await dealt.tap(GUEST, question, STOP) == EN("toast-question-over")
    for _ in range(3):
        assert await dealt.tap(DAD, question, STOP) == EN("toast-asked")
    assert dealt.table().phase is Phase.PLAYING
    await dealt.tap(DAD, dealt.newest, STOP)
    assert dealt.table().phase is Phase.STOPPED


async def test_a_question_lapses_and_its_message_goes_when_its_asker_plays_on(dealt):
    hers = await dealt.command(GRAN, GROUP, "stop")
    stop = await dealt.command(DAD, GROUP, "stop")
    await dealt.tap(DAD, dealt.hand(DAD), "move")
    await dealt.press(DAD, GROUP, "leave")
    leave = dealt.newest
    await dealt.tap(DAD, dealt.hand(DAD), "react")

    assert [dealt.is_there(each) for each in (hers, stop, leave)] == [True, False, False]
    assert await dealt.tap(DAD, leave, EN("button-leave")) == EN("toast-question-over")
    await dealt.tap(DAD, stop, STOP)
    assert [seat.is_person for seat in dealt.table().seats] == [True, True]


async def test_of_two_open_questions_each_is_answered_on_its_own_message(dealt):
    asked = {}
    for user in (DAD, GRAN):
        await dealt.press(user, GROUP, "leave")
        asked[user] = dealt.newest

    assert await dealt.tap(GRAN, asked[DAD], EN("button-leave")) == NOT_YOURS
    assert await dealt.tap(GRAN, asked[GRAN], EN("button-stay")) == EN("toast-stayed")

    assert (dealt.is_there(asked[DAD]), dealt.is_there(asked[GRAN])) == (True, False)
    assert await dealt.tap(DAD, asked[DAD], EN("button-leave")) == EN("toast-left")


async def test_declining_to_stop_does_not_end_a_pause(dealt):
    await dealt.press(GRAN, GROUP, "pause")

    assert await dealt.tap(DAD, await dealt.command(DAD, GROUP, "stop"), EN("button-keep")) == EN(
        "stop-paused"
    )

    assert (dealt.table().paused, dealt.is_there(dealt.newest)) == (True, False)


async def test_the_stop_of_an_admin_who_speaks_as_the_group_is_answered_by_an_admin(dealt):
    question = await dealt.command(ANONYMOUS, GROUP, "stop")

    assert await dealt.tap(DAD, question, STOP) == NOT_YOURS
    assert await dealt.tap(GUEST, question, STOP) == NOT_YOURS
    assert dealt.table().phase is Phase.PLAYING
    await dealt.tap(MUM, question, STOP)
    assert dealt.table().phase is Phase.STOPPED


async def test_whoever_did_not_stop_the_game_is_told_where_their_cards_are(bot):
    await bot.deal(DAD, GRAN, GUEST)
    await bot.press(GRAN, GROUP, "dm")

    await bot.tap(DAD, await bot.command(DAD, GROUP, "stop"), STOP)

    told = {page.chat: page for page in bot.pages.values() if EN("notice-stopped") in page.text}
    assert told.keys() == {GROUP, GRAN}
    assert told[GROUP].screen.text.count("tg://user") == told[GROUP].screen.text.count(f'id={GUEST}"') == 1


@pytest.mark.parametrize("answer", ["button-forget-me", "button-forget-chat", "button-cancel"])
async def test_nobody_answers_anothers_forget(dealt, answer):
    question, before = await dealt.command(DAD, GROUP, "forget"), dict(dealt.records)

    assert await dealt.tap(MUM, question, EN(answer)) == NOT_YOURS
    assert (dealt.records, dealt.newest) == (before, question)
    assert EN("forget-messages-stay") in question.text


async def test_forget_gives_a_result_no_other_winner(dealt):
    won = await dealt.play_out()
    winner = won.seats[won.state.winners[0]]
    headline = dealt.main().text.splitlines()[0]

    await dealt.tap(winner.user, await dealt.command(winner.user, GROUP, "forget"), EN("button-forget-me"))

    assert winner.name in headline
    assert winner.name not in dealt.main().text
    assert dealt.main().text.startswith(headline.partition("\xa0")[0]), "the same animal wins"
    assert "💻" not in dealt.main().text


@pytest.mark.parametrize(
    ("slowed_by", "quiet"), [("", HOUR), ("pause", 3 * DAY), ("set:pace:all_day", 3 * DAY)]
)
async def test_play_offers_anyone_a_new_game_once_the_players_have_walked_away(dealt, slowed_by, quiet):
    if slowed_by:
        await dealt.send(DAD, dealt.main(), dealt.main().data(slowed_by) or slowed_by)
    old = dealt.table().game_id

    await dealt.wait(quiet - 60)
    assert await dealt.command(GUEST, GROUP, "play") is None
    await dealt.press(GUEST, GROUP, "hand")
    await dealt.wait(60)
    question = await dealt.command(GUEST, GROUP, "play")
    assert dealt.table().game_id == old
    await dealt.tap(GUEST, question, GIVE_UP)

    assert (dealt.table().phase, [seat.name for seat in dealt.table().seats]) == (Phase.LOBBY, ["Guest"])


async def test_a_game_whose_players_are_back_is_not_given_up_by_an_onlooker(dealt):
    await dealt.wait(HOUR)
    question = await dealt.command(GUEST, GROUP, "play")
    await dealt.tap(DAD, dealt.hand(DAD), "move")

    toast = await dealt.tap(GUEST, question, GIVE_UP)

    assert (dealt.table().phase, toast) == (Phase.PLAYING, EN("stop-in-use"))


async def test_an_onlookers_no_does_not_say_that_an_abandoned_game_is_played_on(dealt):
    await dealt.wait(HOUR)

    assert await dealt.tap(GUEST, await dealt.command(GUEST, GROUP, "play"), PLAY_ON) == EN("stop-kept")


async def test_the_two_buttons_that_only_the_first_release_drew_are_out_of_date(bot):
    await bot.lobby(DAD)
    await bot.add_child(DAD, GROUP)
    table, before = bot.table(), dict(bot.records)

    for data in (f"kid:{table.game_id}:{table.seats[1].id}:swap", f"forget:me:{int(time.time())}"):
        assert await bot.send(DAD, bot.main(), data) == EN("toast-unknown")
    assert (bot.records, bot.pages) == (before, {})


@pytest.mark.parametrize(
    ("user", "speaks_as"), [(GUEST, None), (ANONYMOUS, -777)], ids=["onlooker", "channel"]
)
async def test_only_players_and_admins_are_asked_whether_to_stop(dealt, user, speaks_as):
    reply = await dealt.command(user, GROUP, "stop", speaks_as)

    assert (reply.text, dealt.table().questions) == (EN("toast-players-only"), [])


async def test_an_old_message_that_awaits_deletion_does_not_answer_the_question_being_posted(
    dealt, monkeypatch
):
    old = await dealt.command(DAD, GROUP, "stop")
    await dealt.tap(DAD, dealt.hand(DAD), "move")
    monkeypatch.setattr(dealt, "_post_asides", AsyncMock())  # Telegram is slow from here on.

    for _ in range(3):
        await dealt.tap(DAD, old, STOP)

    assert dealt.table().phase is Phase.PLAYING
