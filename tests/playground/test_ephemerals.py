import asyncio

import pytest
from telegram import InputMediaPhoto
from telegram.error import BadRequest, EndPointNotFound, RetryAfter

from tests.playground.toy import keyboard, picture


@pytest.fixture
def whisper(bot, family, table, dad):
    """Sends Dad an ephemeral message in answer to a tap."""

    async def whisper(text="Hand", tap=None):
        aim = {"receiver_user_id": dad.id, "callback_query_id": (tap or dad.tap(table, "join")).id}
        return await bot.send_message(
            family.id, text, reply_markup=keyboard(["King"]), api_kwargs={"ephemeral_message_parameters": aim}
        )

    return whisper


@pytest.fixture
def change(bot, family, dad):
    async def change(method, **params):
        address = {"chat_id": family.id, "receiver_user_id": dad.id, "ephemeral_message_id": 1}
        return await bot.do_api_request(method, address | params)

    return change


async def test_only_the_receiver_sees_it_and_can_tap_it(whisper, family, mum, dad, news):
    sent = await whisper()
    assert (sent.id, sent.api_kwargs["ephemeral_message_id"]) == (0, 1)
    hand = dad.find(family, "king")
    assert hand.ephemeral
    assert hand not in mum.sees(family) + mum.shown
    with pytest.raises(ValueError, match="cannot see"):
        mum.tap(hand, "king")
    dad.tap(hand, "king")
    tapped = (await news())[-1].callback_query.message
    assert (tapped.id, tapped.api_kwargs["receiver_user"]["id"]) == (0, dad.id)


async def test_it_needs_a_recent_tap_by_its_receiver_unless_the_bot_is_an_admin(
    whisper, family, table, mum, dad
):
    await whisper(tap=dad.tap(table, "join", age=11))
    for tap in (dad.tap(table, "join", age=16), mum.tap(table, "join")):
        with pytest.raises(BadRequest, match="too old"):
            await whisper(tap=tap)
    family.set_bot_role("administrator")
    await whisper("Any time", tap=mum.tap(table, "join"))
    assert dad.find(family, text="Any time")


async def test_it_is_changed_by_its_own_methods(bot, whisper, change, family, dad):
    await whisper()
    with pytest.raises(BadRequest, match="not found"):
        await bot.edit_message_text("New", family.id, 0)
    with pytest.raises(BadRequest, match="too long"):
        await change("editEphemeralMessageText", text="a" * 1025)
    assert await change("editEphemeralMessageText", text="New") is True
    await change("editEphemeralMessageMedia", media=InputMediaPhoto(picture(), parse_mode=None))
    await change("editEphemeralMessageCaption", caption="Cards")
    await change("editEphemeralMessageReplyMarkup", reply_markup=keyboard(["Knight"]))
    assert dad.find(family, "knight", text="Cards").photo.data == picture()
    await change("deleteEphemeralMessage")
    assert not dad.find(family, "knight")


async def test_a_tap_carries_the_message_as_the_server_has_it(whisper, change, family, dad, news):
    await whisper()
    media = InputMediaPhoto(picture(), "Cards", parse_mode=None, show_caption_above_media=True)
    await change("editEphemeralMessageMedia", media=media, reply_markup=keyboard(["King"]))
    hand = dad.find(family, "king")
    await change("editEphemeralMessageCaption", caption="Newer")
    dad.tap(hand, "king")
    tapped = (await news())[-1].callback_query.message
    assert (tapped.caption, tapped.photo[-1].file_id) == ("Newer", hand.photo.file_id)
    assert not tapped.reply_markup
    family.expire_ephemerals()
    dad.tap(hand, "king")
    query = (await news())[-1].callback_query
    assert (query.data, query.message.message_id, query.message.is_accessible) == ("king", 0, False)


async def test_a_server_may_refuse_it(playground, whisper):
    playground.ephemerals = "refused"
    with pytest.raises(BadRequest, match="not available"):
        await whisper()


async def test_an_old_server_posts_it_for_everyone(playground, whisper, change, family, mum):
    playground.ephemerals = "ignored"
    assert "ephemeral_message_id" not in (await whisper()).api_kwargs
    assert mum.find(family, text="Hand")
    with pytest.raises(EndPointNotFound):
        await change("editEphemeralMessageText", text="New")


async def test_an_old_phone_drops_it_silently(whisper, change, family, dad):
    dad.drops_ephemerals = True
    await whisper()
    assert await change("editEphemeralMessageText", text="New")
    assert dad.sees(family)[-1].text == dad.shown[-1].text == "Table"


async def test_it_vanishes_and_its_id_is_reused(whisper, change, family, dad):
    await whisper()
    dad.restart_app()
    assert await change("editEphemeralMessageText", text="Unseen")
    assert dad.sees(family)[-1].text == "Table"
    family.expire_ephemerals()
    with pytest.raises(BadRequest, match="not found"):
        await change("editEphemeralMessageText", text="Gone")
    assert (await whisper()).api_kwargs["ephemeral_message_id"] == 1


async def test_it_counts_against_the_limit_only_when_told_to(playground, whisper):
    for _ in range(21):
        await whisper()
    playground.count_ephemerals = True
    for _ in range(19):
        await whisper()
    with pytest.raises(RetryAfter):
        await whisper()


async def test_a_locked_phone_misses_edits_and_new_ones_for_good(whisper, change, family, table, dad, news):
    await whisper()
    tap = dad.tap(table, "join")
    dad.locked = True
    await whisper("Missed", tap)
    for text in ("First", "Second"):
        assert await change("editEphemeralMessageText", text=text) is True
    hand = dad.sees(family)[-1]
    assert (hand.text, dad.shown[-1].text, family.current(hand).text) == ("Hand", "Hand", "Second")
    dad.tap(hand, "king")
    assert (await news())[-1].callback_query.message.text == "Second"
    await change("editEphemeralMessageText", text="Second")
    assert dad.sees(family)[-1].text == "Second"
    with pytest.raises(BadRequest, match="not modified"):
        await change("editEphemeralMessageText", text="Second")


async def test_a_fault_loses_one_edit_and_spares_other_calls(playground, whisper, change, family, dad):
    playground.faults.once("lost_edit")
    await whisper()
    await change("editEphemeralMessageText", text="Lost")
    assert dad.sees(family)[-1].text == "Hand"
    await change("editEphemeralMessageText", text="Shown")
    playground.faults.at_random(1, {"lost_edit": 1})
    await change("editEphemeralMessageText", text="Lost")
    assert dad.sees(family)[-1].text == "Shown"


async def test_what_has_vanished_can_give_a_raw_code(playground, bot, whisper, change, family, table):
    playground.raw_errors, playground.expired_error = True, "WHO_KNOWS"
    await whisper()
    family.expire_ephemerals()
    family.delete(table)
    with pytest.raises(BadRequest, match="Who_knows"):
        await change("editEphemeralMessageText", text="Gone")
    with pytest.raises(BadRequest, match="Message_id_invalid"):
        await bot.edit_message_text("Gone", family.id, table.id)


async def test_a_send_after_the_answer_may_be_refused(playground, bot, whisper, table, dad):
    tap = dad.tap(table, "join")
    await bot.answer_callback_query(tap.id)
    await whisper(tap=tap)
    playground.ephemeral_after_answer = False
    await whisper()
    with pytest.raises(BadRequest, match="too old"):
        await whisper(tap=tap)


async def test_only_an_admin_may_edit_it_after_the_window(playground, whisper, change, family):
    playground.ephemeral_edit_window = 60
    await whisper()
    await change("editEphemeralMessageText", text="In time")
    playground.ephemeral_edit_window = 0.01
    await asyncio.sleep(0.02)
    with pytest.raises(BadRequest, match="time_expired"):
        await change("editEphemeralMessageText", text="Late")
    family.set_bot_role("administrator")
    assert await change("editEphemeralMessageText", text="Late")


async def test_an_edit_may_be_refused_a_picture_or_an_upload(playground, bot, whisper, change, family):
    known = InputMediaPhoto((await bot.send_photo(family.id, picture())).photo[-1].file_id, parse_mode=None)
    await whisper()
    playground.ephemeral_text_to_picture = False
    with pytest.raises(BadRequest, match="Media_prev_invalid"):
        await change("editEphemeralMessageMedia", media=known)
    playground.ephemeral_text_to_picture, playground.ephemeral_uploads = True, False
    assert await change("editEphemeralMessageMedia", media=known)
    with pytest.raises(BadRequest, match="Media_new_invalid"):
        await change("editEphemeralMessageMedia", media=InputMediaPhoto(picture(), parse_mode=None))


async def test_other_phones_may_show_what_the_server_calls_ephemeral(playground, whisper, family, mum):
    playground.ephemerals = "leaked"
    assert (await whisper()).api_kwargs["ephemeral_message_id"]
    assert mum.find(family, text="Hand")
