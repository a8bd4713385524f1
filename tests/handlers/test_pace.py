"""Playing all day, and changing the pace of a running game."""

import pytest

from tests.support.offline import DAD, GRAN, GROUP
from tests.support.positions import position
from tgbot.common.words import Words
from tgbot.messages.state import REMINDER, LiveMessage, Posted, private_hand
from tgbot.table.model import Pace, TableKey

EN = Words("en")
HOUR = 3600


async def set_pace(bot, pace):
    await bot.tap(GRAN, await bot.command(GRAN, GROUP, "settings"), "set:page:pace")
    await bot.tap(GRAN, bot.newest, f"set:pace:{pace}")


@pytest.fixture
async def all_day(bot):
    """Dad's turn has come to his private chat."""

    async def post_hand(tx):
        tx.messages(await tx.table(TableKey(GROUP))).live[private_hand(DAD)] = LiveMessage(Posted(DAD, 2))

    await bot.lobby(DAD, GRAN)
    await set_pace(bot, Pace.ALL_DAY)
    assert EN("lobby-all-day") in bot.main().text
    await bot.press(DAD, GROUP, "deal")
    await bot.arrange(position("", ""))
    await bot.ledger.change(post_hand)
    return bot


async def test_no_one_tap_in_settings_ends_all_day(all_day):
    page = await all_day.command(GRAN, GROUP, "settings")

    for button in page.buttons:
        await all_day.send(GRAN, page, button.data)
        assert all_day.table().settings.pace is Pace.ALL_DAY


async def test_a_new_pace_keeps_the_waiting_hand_and_calls_nobody_late(all_day):
    await all_day.wait(5 * HOUR)

    for pace, seconds in ((Pace.SLOW, 100), (Pace.ALL_DAY, 23 * HOUR)):
        await set_pace(all_day, pace)
        await all_day.wait(seconds)
        assert private_hand(DAD) in all_day.messages()
        assert (REMINDER in all_day.messages(), all_day.main().data("auto")) == (False, None)


async def test_going_over_to_all_day_takes_back_the_offer_of_the_computer(dealt):
    await dealt.wait(HOUR)
    assert dealt.main().data("auto")

    await set_pace(dealt, Pace.ALL_DAY)

    assert not dealt.main().data("auto")


async def test_cards_return_to_the_group_where_a_turn_is_no_reminder_until_a_day_has_passed(all_day):
    await all_day.tap(DAD, all_day.hand(DAD, in_private=True), EN("button-group-cards"))

    assert private_hand(DAD) not in all_day.messages()
    assert all_day.messages()[REMINDER].text == EN("notice-turn", who="🦊\xa0Dad")
    await all_day.wait(24 * HOUR)
    assert all_day.messages()[REMINDER].text == EN("notice-reminder", who="🦊\xa0Dad")

    await all_day.press(DAD, GROUP, "dm")
    assert (private_hand(DAD) in all_day.messages(), REMINDER in all_day.messages()) == (True, False)
