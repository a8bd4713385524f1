import pytest
from telegram.error import BadRequest

from tgbot.playground import Toast, Unanswered


async def test_a_tap_is_answered_once(bot, table, dad, mum, news):
    tap = dad.tap(table, "Join")
    query = (await news())[0].callback_query
    assert (query.data, query.from_user.language_code, query.message.text) == ("join", "ru", "Table")
    with pytest.raises(BadRequest, match="Message_too_long"):
        await bot.answer_callback_query(query.id, "😀" * 100 + "!")
    await query.answer("a" * 200, show_alert=True)
    assert await tap == dad.shown[-1] == Toast("a" * 200, alert=True)
    assert mum.shown[-1] is table
    with pytest.raises(BadRequest, match="too old"):
        await query.answer()


async def test_a_tap_cannot_be_answered_after_10_seconds_and_is_dropped_after_150(table, dad, news):
    late, _ = dad.tap(table, "join", age=11), dad.tap(table, "join", age=151)
    (update,) = await news()
    assert update.callback_query.id == late.id
    with pytest.raises(BadRequest, match="too old"):
        await update.callback_query.answer()
    with pytest.raises(Unanswered):
        await late


async def test_an_answer_may_open_only_the_bots_own_start_link(bot, table, dad, news):
    tap = dad.tap(table, "join")
    for url in ("other_bot?start=a", "playground_bot?start=a:b", f"playground_bot?start={'a' * 65}"):
        with pytest.raises(BadRequest, match="Url_invalid"):
            await bot.answer_callback_query(tap.id, url=f"https://t.me/{url}")
    await bot.answer_callback_query(tap.id, url="https://t.me/playground_bot?start=cards_-1")
    assert dad.follow((await tap).url) is dad.private
    assert (await news())[-1].message.text == "/start cards_-1"


async def test_a_startgroup_link_adds_the_bot(playground, mum, news):
    group = playground.group("Club", mum, with_bot=False)
    mum.follow("https://t.me/playground_bot?startgroup=play", group)
    added, _, start = await news()
    assert added.my_chat_member.new_chat_member.status == "member"
    assert start.message.text == "/start@playground_bot play"


async def test_resent_forged_and_stale_taps(family, table, dad, news):
    dad.tap(table, "join").send()
    dad.forge(table, "anything")
    family.delete(table)
    dad.tap(table, "join")
    first, resent, forged, stale = await news()
    assert (resent.callback_query.id, resent.update_id) == (first.callback_query.id, first.update_id + 1)
    assert forged.callback_query.data == "anything"
    assert not stale.callback_query.message.is_accessible


async def test_people_can_tap_only_what_they_see(playground, table, dad):
    with pytest.raises(ValueError, match="no button 'deal'"):
        dad.tap(table, "deal")
    with pytest.raises(ValueError, match="is not in"):
        playground.person("Stranger").tap(table, "join")


async def test_waiting_in_vain_shows_the_screen(family, table, dad):
    with pytest.raises(TimeoutError, match=r"'Table' \[\('Join', 'join'\)\]"):
        await dad.wait_for(family, "deal", within=0.01)
