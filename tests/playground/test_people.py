import pytest
from telegram import BotCommandScopeAllGroupChats, BotCommandScopeChat, BotCommandScopeChatMember
from telegram.error import BadRequest


async def test_stickers_voice_notes_and_photos_reach_the_bot(mum, news):
    mum.send_sticker(mum.private, "🐸")
    mum.send_voice(mum.private)
    mum.send_photo(mum.private, caption="Look")
    sticker, voice, photo = (update.message for update in await news())
    assert (sticker.sticker.emoji, sticker.text) == ("🐸", None)
    assert voice.voice.file_id
    assert (photo.caption, photo.photo[-1].width) == ("Look", 320)


async def test_a_new_name_comes_with_the_next_tap(table, mum, news):
    mum.rename("Anna")
    mum.tap(table, "join")
    (update,) = await news()
    assert update.effective_user.first_name == "Anna"


async def test_only_new_and_loud_messages_notify_and_in_a_muted_chat_only_mentions(bot, family, mum, dad):
    mum.mute(family)
    sent = await bot.send_message(family.id, "Loud")
    await sent.edit_text("Edited, @mum_at_home")
    await bot.send_message(family.id, "Quiet, @mum_at_home", disable_notification=True)
    await bot.send_message(family.id, "@mum_at_home")
    dad.say(family, "His own")
    assert [message.text for message in dad.notified] == ["Loud", "@mum_at_home"]
    assert [message.text for message in mum.notified] == ["@mum_at_home"]


async def test_the_narrowest_scope_gives_the_menu(bot, family, mum, dad):
    def menus():
        return ["".join(each.menu(chat)) for each in (mum, dad) for chat in (each.private, family)]

    await bot.set_my_commands([("all", "All")])
    await bot.set_my_commands([("ru", "Все")], language_code="ru")
    await bot.set_my_commands([("groups", "Groups")], BotCommandScopeAllGroupChats())
    assert menus() == ["all", "groups", "ru", "groups"]
    await bot.set_my_commands([("his", "His")], BotCommandScopeChat(dad.id))
    await bot.set_my_commands([("ours", "Ours")], BotCommandScopeChat(family.id))
    await bot.set_my_commands([("hers", "Hers")], BotCommandScopeChatMember(family.id, mum.id))
    assert menus() == ["all", "hers", "his", "ours"]
    await bot.delete_my_commands(BotCommandScopeChat(dad.id))
    assert menus() == ["all", "hers", "ru", "ours"]
    with pytest.raises(BadRequest, match="Chat not found"):
        await bot.set_my_commands([("lost", "Lost")], BotCommandScopeChat(1))
