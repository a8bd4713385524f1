import asyncio

import pytest
from telegram import InputProfilePhotoStatic
from telegram.error import BadRequest

from tests.playground.toy import picture


async def test_the_bot_sets_its_picture_from_a_jpeg(playground, bot):
    assert (await bot.get_user_profile_photos(bot.id)).total_count == 0
    with pytest.raises(BadRequest, match="Photo_ext_invalid"):
        await bot.set_my_profile_photo(InputProfilePhotoStatic(picture()))
    await bot.set_my_profile_photo(InputProfilePhotoStatic(picture(format="JPEG")))
    assert (await bot.get_user_profile_photos(bot.id)).total_count == 1
    assert playground.profile.photo.data == picture(format="JPEG")


async def test_members_may_be_hidden_from_a_bot_that_is_no_admin(playground, bot, family, dad):
    playground.hide_members = True
    with pytest.raises(BadRequest, match="Chat_admin_required"):
        await bot.get_chat_member(family.id, dad.id)
    assert (await bot.get_chat_member(family.id, bot.id)).status == "member"
    family.set_bot_role("administrator")
    assert (await bot.get_chat_member(family.id, dad.id)).status == "member"


async def test_a_revoked_token_ends_its_poll_and_the_new_one_is_the_same_bot(playground, call, family, table):
    poll = asyncio.create_task(call("getUpdates", timeout=30))
    await asyncio.sleep(0.05)
    token = await playground.revoke_token()
    assert (await poll)["error_code"] == (await call("getMe"))["error_code"] == 401
    assert (await call("editMessageText", token=token, chat_id=family.id, message_id=table.id, text="Mine"))[
        "ok"
    ]


async def test_another_bot_has_other_messages_under_the_same_ids(playground, call, family, table, mum):
    old = mum.say(mum.private, "To the old bot")
    token = await playground.replace_bot()
    assert (await call("getMe", token=token))["result"]["id"] != table.sender.id
    edit = await call("editMessageText", token=token, chat_id=family.id, message_id=table.id, text="Mine")
    assert edit["error_code"] == 400
    assert (await call("sendMessage", token=token, chat_id=family.id, text="Hello"))["ok"]
    assert (await call("sendMessage", token=token, chat_id=mum.id, text="Hello"))["error_code"] == 403
    new = mum.say(mum.private, "To the new bot")
    assert (new.id, mum.sees(mum.private)) == (old.id, [new])
