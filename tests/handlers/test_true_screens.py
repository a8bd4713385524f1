"""Pauses, refusals, the lobby's notes, reactions and reminders say what is so."""

import pytest

from core import Rule
from tests.support.offline import DAD, GRAN, GROUP, GUEST, MUM
from tests.support.positions import position
from tgbot.common.words import Words
from tgbot.messages.state import REMINDER
from tgbot.screens.labels import REACTIONS
from tgbot.table.names import harmless

EN = Words("en")
DAY = 24 * 3600


async def with_a_secret_child(bot):
    await bot.lobby(DAD, GRAN)
    await bot.add_child(DAD, GROUP)
    await bot.press(DAD, GROUP, "players", "🐸", "secret", EN("button-done"))


async def test_a_pause_shows_on_every_hand_and_only_play_on_ends_it(dealt):
    hand, waiting = dealt.hand(DAD), dealt.hand(GRAN)
    await dealt.press(GRAN, GROUP, "pause")
    assert all(EN("table-paused") in shown.text for shown in dealt.everything())

    assert await dealt.tap(DAD, hand, "move") == await dealt.tap(DAD, hand, "hint") == EN("refused-paused")
    await dealt.tap(GRAN, waiting, "react")
    await dealt.press(DAD, GROUP, "hand")
    await dealt.press(GUEST, GROUP, "pause")
    for command in ("table", "play"):
        await dealt.command(DAD, GROUP, command)
    assert (dealt.table().paused, dealt.table().step) == (True, 0)

    await dealt.tap(DAD, dealt.hand(DAD), EN("button-resume"))
    assert dealt.hand(DAD).buttons == hand.buttons


async def test_a_secret_seat_curtains_every_hand_on_its_phone_and_a_pause_lowers_the_curtain(bot):
    await with_a_secret_child(bot)
    await bot.press(DAD, GROUP, "deal")
    assert "My cards:" not in bot.hand(DAD).text

    await bot.tap(DAD, bot.hand(DAD), "Show my cards")
    assert "My cards:" in bot.hand(DAD).text
    await bot.press(GRAN, GROUP, "pause", "pause")
    assert "My cards:" not in bot.hand(DAD).text


async def test_the_lobby_never_says_both_secret_cards_and_open_hands(bot):
    await with_a_secret_child(bot)
    assert EN("lobby-secret") in bot.main().text

    await bot.tap(DAD, await bot.command(DAD, GROUP, "settings"), "set:open_hands:1")

    assert EN("lobby-open-hands") in bot.main().text
    assert EN("lobby-secret") not in bot.main().text


async def test_little_ones_keeps_peaceful_and_shows_as_on_beside_it(bot):
    page = await bot.command(MUM, MUM, "settings")
    await bot.send(MUM, page, "set:peaceful:1")

    await bot.tap(MUM, page, "set:preset:little_ones")

    assert Rule.PEACEFUL in bot.families()[0].settings.rules
    assert [b.data for b in bot.newest.buttons if b.style and "preset" in b.data] == [
        "set:preset:little_ones"
    ]


@pytest.mark.parametrize(
    ("card", "awake", "why"),
    [
        ("knight", ["cat", "dog"], "rivals"),
        ("knight", ["", "strawberry"], "protected"),
        ("potion", ["", "strawberry"], "protected"),
        ("knight", ["cat", "dog strawberry"], "rivals_and_protected"),
        ("knight", ["cat", ""], "no_one_to_rob"),
    ],
)
async def test_an_attack_with_no_target_is_refused_for_the_real_reason(dealt, card, awake, why):
    await dealt.arrange(position(card, "", awake=awake, rules=[Rule.DELUXE]))

    assert await dealt.tap(DAD, dealt.hand(DAD), "move") == EN(f"refused-{why}")


async def test_a_late_tap_on_deal_tells_a_player_that_they_are_in(bot):
    await bot.lobby(DAD, GRAN)
    lobby = bot.main()
    await bot.tap(DAD, lobby, "deal")

    assert await bot.tap(GRAN, lobby, "deal") == EN("refused-already_playing", place="group")
    assert await bot.tap(GUEST, lobby, "deal") == EN("refused-not_playing")


@pytest.mark.parametrize("name", ["👨‍👩‍👧", "علی‌رضا", "🏳️‍🌈 Ann", "O'Neil-Ёж"])
def test_a_name_keeps_what_it_needs(name):
    assert harmless(name) == name


@pytest.mark.parametrize(
    ("name", "shown"), [("A\u200d\u200dB", "AB"), ("\u200d\u202e", ""), ("/stop", "∕stop")]
)
def test_a_name_stays_harmless(name, shown):
    assert harmless(name) == shown


async def test_a_waiting_hand_has_reactions_and_one_shows_in_everyones_caption(dealt):
    assert [button.label for button in dealt.hand(GRAN).buttons] == list(REACTIONS.values())

    await dealt.tap(GRAN, dealt.hand(GRAN), REACTIONS["heart"])

    assert all(f"🐻{REACTIONS['heart']}" in shown.text for shown in dealt.everything())
    assert not dealt.pages


async def test_waiting_for_ones_turn_is_not_being_away(bot):
    await bot.deal(DAD, GRAN, MUM, GUEST)
    await bot.arrange(position("", "", "", ""))

    for user in (DAD, GRAN, MUM, GUEST, DAD):
        await bot.wait(110)
        assert REMINDER not in bot.messages()
        await bot.tap(user, bot.hand(user), "move")
    await bot.wait(120)

    assert bot.messages()[REMINDER].text == EN("notice-reminder", who="🐻\xa0Gran")


async def test_all_day_calls_once_more_after_a_day_and_offers_no_stand_in_before(dealt):
    await dealt.send(DAD, dealt.main(), "set:pace:all_day")
    calls = dealt.table().waiting.calls

    await dealt.wait(DAY - 60)
    assert (dealt.table().waiting.calls, dealt.main().data("auto")) == (calls, None)
    await dealt.wait(10 * DAY)
    assert dealt.table().waiting.calls == calls + 1
    assert dealt.main().data("auto")
