import pytest
from telegram import ForceReply, InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, ReplyParameters
from telegram.error import BadRequest

from tests.playground.toy import keyboard, picture
from tgbot.playground.pictures import Album


async def test_everyone_sees_what_the_bot_sends(bot, family, mum, dad):
    keys = InlineKeyboardMarkup([[InlineKeyboardButton("Deal", callback_data="deal:1", style="success")]])
    text = f'👑 <a href="tg://user?id={dad.id}">Dad</a>'
    sent = await bot.send_message(family.id, text, parse_mode="HTML", reply_markup=keys)

    seen = mum.find(family, "deal")
    assert seen is dad.find(family, "Deal", text="Dad")
    assert (seen.id, seen.text, seen.button("deal").style) == (sent.id, "👑 Dad", "success")
    assert (seen.mentions(dad), seen.mentions(mum)) == (True, False)
    assert (sent.entities[0].offset, sent.entities[0].user.id, sent.reply_markup) == (3, dad.id, keys)


async def test_sizes_count_utf16_units_after_parsing(bot, family):
    await bot.send_message(family.id, f"<b>{'😀' * 2048}</b>", parse_mode="HTML")
    await bot.send_photo(family.id, picture(), "&amp;" * 1024, parse_mode="HTML")
    with pytest.raises(BadRequest, match="Message is too long"):
        await bot.send_message(family.id, "😀" * 2048 + "!")
    with pytest.raises(BadRequest, match="caption is too long"):
        await bot.send_photo(family.id, picture(), "a" * 1025)
    with pytest.raises(BadRequest, match="text is empty"):
        await bot.send_message(family.id, "<b> </b>", parse_mode="HTML")
    with pytest.raises(BadRequest, match="Entities_too_long"):
        await bot.send_message(family.id, "<b>a</b> " * 101, parse_mode="HTML")


async def test_keyboard_limits(bot, family):
    await bot.send_message(family.id, "Full", reply_markup=keyboard(*[["я" * 32] * 8] * 12, ["a"] * 4))
    for rows, problem in [
        ([["я" * 32 + "a"]], "Button_data_invalid"),
        ([["a"] * 9], "too long"),
        ([["a"]] * 101, "too long"),
    ]:
        with pytest.raises(BadRequest, match=problem):
            await bot.send_message(family.id, "Over", reply_markup=keyboard(*rows))


async def test_an_edit_must_change_something_and_drops_a_keyboard_left_out(bot, family, table):
    with pytest.raises(BadRequest, match="not modified"):
        await bot.edit_message_text("Table\n", family.id, table.id, reply_markup=keyboard(["Join"]))
    await bot.edit_message_text("Table", family.id, table.id)
    assert family.current(table).buttons == []
    await bot.edit_message_reply_markup(family.id, table.id, reply_markup=keyboard(["Deal"]))
    assert family.current(table).button("deal")
    assert table.button("join")


async def test_text_can_become_a_photo_but_not_go_back(bot, family, table):
    with pytest.raises(BadRequest, match="no caption"):
        await bot.edit_message_caption(family.id, table.id, caption="New")
    await bot.edit_message_media(InputMediaPhoto(picture(), "Old"), family.id, table.id)
    await bot.edit_message_caption(family.id, table.id, caption="New")
    assert (family.current(table).photo.data, family.current(table).text) == (picture(), "New")
    with pytest.raises(BadRequest, match="no text in the message"):
        await bot.edit_message_text("Text", family.id, table.id)


async def test_a_file_id_stands_for_its_photo_until_forgotten(playground, bot, family):
    sent = await bot.send_photo(family.id, picture())
    file_id = sent.photo[-1].file_id
    await bot.send_photo(family.id, file_id)
    assert (family.messages[-1].photo.data, playground.album.uploads) == (picture(), 1)
    with pytest.raises(BadRequest, match="not modified"):
        await sent.edit_media(InputMediaPhoto(file_id))
    playground.album.forget()
    with pytest.raises(BadRequest, match="Wrong file identifier"):
        await bot.send_photo(family.id, file_id)


@pytest.mark.parametrize(
    ("data", "problem"), [(b"not a picture", "Image_process_failed"), (picture(size=(21, 1)), "dimensions")]
)
async def test_bad_photos_are_refused(bot, family, data, problem):
    with pytest.raises(BadRequest, match=problem):
        await bot.send_photo(family.id, data)


async def test_deleted_frozen_and_other_peoples_messages(bot, family, table, mum):
    hers = mum.say(family, "Hello")
    family.freeze(table)
    for message in (hers, table):
        with pytest.raises(BadRequest, match="can't be edited"):
            await bot.edit_message_text("New", family.id, message.id)
        with pytest.raises(BadRequest, match="can't be deleted"):
            await bot.delete_message(family.id, message.id)
    family.delete(table)
    with pytest.raises(BadRequest, match="to edit not found"):
        await bot.edit_message_text("New", family.id, table.id)
    with pytest.raises(BadRequest, match="to delete not found"):
        await bot.delete_message(family.id, table.id)
    with pytest.raises(BadRequest, match="replied not found"):
        await bot.send_message(family.id, "Re", reply_parameters=ReplyParameters(table.id))


async def test_the_bot_deletes_within_48_hours(bot, mum):
    old, recent = mum.say(mum.private, "Old", age=49 * 3600), mum.say(mum.private, "New", age=47 * 3600)
    await bot.delete_message(mum.id, recent.id)
    with pytest.raises(BadRequest, match="can't be deleted"):
        await bot.delete_message(mum.id, old.id)
    assert mum.sees(mum.private) == [old]


async def test_the_answer_to_a_force_reply_reaches_the_bot(bot, family, mum, news):
    question = await bot.send_message(
        family.id, "Name?", reply_markup=ForceReply(input_field_placeholder="Ann")
    )
    assert family.messages[-1].force_reply.input_field_placeholder == "Ann"
    mum.say(family, "Sonya", reply_to=family.messages[-1])
    (update,) = await news()
    assert (update.message.text, update.message.reply_to_message.id) == ("Sonya", question.id)


async def test_memory_is_bounded_when_nothing_is_recorded(playground, bot, family, mum):
    playground.journal.clear()
    playground.record, playground.history, playground.album = False, 3, Album(memory=2 * len(picture()))
    sent = [await bot.send_photo(family.id, picture()) for _ in range(5)]
    assert [bool(message.photo.data) for message in family.messages] == [False, True, True]
    assert (playground.journal.calls, mum.shown) == ([], [])
    assert playground.journal.counts["sendPhoto", 200] == 5
    again = await bot.send_photo(family.id, sent[0].photo[-1].file_id)
    assert again.photo[-1].width == 400
