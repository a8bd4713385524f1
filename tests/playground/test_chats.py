import time

import pytest
from telegram import BotCommandScopeAllGroupChats
from telegram.error import BadRequest, ChatMigrated, Forbidden

from tests.playground.toy import picture

SAID = ["hello", "see /play", "/play@other_bot", "/play", "/PLAY@Playground_Bot now"]


@pytest.mark.parametrize(("privacy", "heard"), [("on", SAID[3:]), ("strict", SAID[4:]), ("off", SAID)])
async def test_privacy_mode(playground, family, mum, news, privacy, heard):
    playground.privacy = privacy
    for text in SAID:
        mum.say(family, text)
    assert [update.message.text for update in await news()] == heard


async def test_the_bot_cannot_write_first_or_when_blocked(bot, mum, news):
    with pytest.raises(BadRequest, match="Chat not found"):
        await bot.send_message(1, "Hello")
    with pytest.raises(Forbidden, match="can't initiate"):
        await bot.send_message(mum.id, "Hello")
    mum.say(mum.private, "/start")
    mum.block_bot()
    with pytest.raises(Forbidden, match="blocked by the user"):
        await bot.send_message(mum.id, "Hello")
    mum.unblock_bot()
    await bot.send_message(mum.id, "Hello")
    changes = [update.my_chat_member.new_chat_member.status for update in (await news())[1:]]
    assert changes == ["kicked", "member"]
    mum.private.deactivated = True
    with pytest.raises(Forbidden, match="deactivated"):
        await bot.send_message(mum.id, "Hello")


async def test_the_bot_is_restricted(bot, family, news):
    family.set_bot_role("no_photos")
    await bot.send_message(family.id, "Text is fine")
    with pytest.raises(BadRequest, match="rights to send photos"):
        await bot.send_photo(family.id, picture())
    family.set_bot_role("muted")
    with pytest.raises(BadRequest, match="rights to send text"):
        await bot.send_message(family.id, "Hello")
    assert [update.my_chat_member.new_chat_member.can_send_messages for update in await news()] == [
        True,
        False,
    ]


async def test_the_bot_is_removed_and_added_again(bot, family, table, mum, news):
    family.remove_bot()
    mum.say(family, "/play")
    mum.tap(table, "join")
    with pytest.raises(Forbidden, match="kicked from the group chat"):
        await bot.send_message(family.id, "Hello")
    family.add_bot()
    await bot.edit_message_text("Back", family.id, table.id)
    left, kicked, added, joined = await news()
    assert left.message.left_chat_member.id == joined.message.new_chat_members[0].id == bot.id
    assert (
        kicked.my_chat_member.new_chat_member.status
        == added.my_chat_member.old_chat_member.status
        == "kicked"
    )
    family.deleted = True
    with pytest.raises(Forbidden, match="was deleted"):
        await bot.send_message(family.id, "Hello")


async def test_a_bot_that_may_not_join_groups(playground, bot, mum):
    playground.can_join_groups = False
    assert (await bot.get_me()).can_join_groups is False
    with pytest.raises(ValueError, match="can_join_groups"):
        playground.group("Club", mum)


async def test_the_bot_changes_its_own_settings_unless_the_server_is_too_old(playground, call, dad, table):
    playground.can_join_groups, playground.private_topics = False, True
    await call("setMySettings", can_join_groups=True, callback_query_mode="inline")
    me = (await call("getMe"))["result"]
    assert (me["can_join_groups"], me["has_topics_enabled"], me["callback_query_mode"]) == (
        True,
        True,
        "inline",
    )
    dad.tap(table, "join")
    assert "message" not in (await call("getUpdates"))["result"][-1]["callback_query"]
    playground.settings_method = False
    playground.journal.clear()  # aiogram does not know the mode yet.
    assert (await call("setMySettings", can_join_groups=False))["error_code"] == 404


async def test_the_bot_reads_its_descriptions_and_its_new_username(playground, bot):
    await bot.set_my_description("Long", "ru")
    await bot.set_my_short_description("Short")
    playground.rename_bot("other_bot")
    assert [(await bot.get_my_description(code)).description for code in ("ru", "en")] == ["Long", ""]
    assert (await bot.get_my_short_description()).short_description == "Short"
    assert (await bot.get_me()).username == "other_bot"


async def test_members_and_admins(playground, bot, family, mum, dad, news):
    granny = playground.person("Granny")
    family.join(granny)
    family.promote(granny)
    family.leave(dad)
    joined, left = await news()
    assert (joined.message.new_chat_members[0].id, left.message.left_chat_member.id) == (granny.id, dad.id)
    statuses = [(await bot.get_chat_member(family.id, each.id)).status for each in (mum, granny, dad, bot)]
    assert statuses == ["creator", "administrator", "left", "member"]
    assert dad.sees(family) == []


async def test_an_anonymous_admin_writes_as_the_group_and_taps_as_themselves(family, table, dad, news):
    family.promote(dad, anonymous=True)
    dad.say(family, "/stop")
    dad.tap(table, "join")
    command, tap = await news()
    assert (command.message.from_user.id, command.message.sender_chat.id) == (1087968824, family.id)
    assert tap.callback_query.from_user.id == dad.id


async def test_edited_forwarded_and_backdated_commands(family, mum, dad, news):
    mum.edit(mum.say(family, "play"), "/play")
    mum.say(family, "/stop", forwarded_from=dad)
    mum.say(family, "/help", age=23 * 3600)
    mum.say(family, "/rules", age=25 * 3600)
    edited, forwarded, old = await news()
    assert edited.edited_message.text == "/play"
    assert forwarded.message.forward_origin.sender_user.id == dad.id
    assert time.time() - old.message.date.timestamp() >= 23 * 3600


async def test_a_group_becomes_a_supergroup(bot, family, table, dad, news):
    new = family.upgrade()
    to, came_from = await news()
    assert (to.message.chat.id, to.message.migrate_to_chat_id) == (family.id, new.id)
    assert (came_from.message.chat.type, came_from.message.migrate_from_chat_id) == ("supergroup", family.id)
    with pytest.raises(ChatMigrated) as moved:
        await bot.edit_message_text("New", family.id, table.id)
    assert moved.value.new_chat_id == new.id
    with pytest.raises(BadRequest, match="not found"):
        await bot.edit_message_text("New", new.id, table.id)
    await bot.send_message(new.id, "Here")
    assert dad.find(new, text="Here")


async def test_each_topic_has_its_own_messages(playground, bot, mum, news):
    forum = playground.group("Forum", mum, kind="forum")
    games = forum.topic("Games")
    mum.say(games, "/play")
    command = (await news())[-1].message
    assert (command.is_topic_message, command.message_thread_id) == (True, games.id)
    assert command.reply_to_message.forum_topic_created.name == "Games"
    await bot.send_message(forum.id, "In the topic", message_thread_id=games.id)
    await bot.send_message(forum.id, "In General")
    assert (mum.find(games).text, mum.find(forum).text) == ("In the topic", "In General")
    forum.delete_topic(games)
    assert mum.sees(games) == []
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(forum.id, "Late", message_thread_id=games.id)


async def test_a_reply_thread_is_not_a_topic(playground, bot, mum, news):
    group = playground.group("Big", mum, kind="supergroup")
    root = mum.say(group, "Shall we?")
    mum.say(group, "/play", reply_to=mum.say(group, "Yes", reply_to=root))
    command = (await news())[-1].message
    assert (command.message_thread_id, command.is_topic_message) == (root.id, None)
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(group.id, "Table", message_thread_id=root.id)


async def test_the_menu_and_description_follow_scope_and_language(playground, bot, family, mum, dad):
    await bot.set_my_commands([("help", "Help")])
    await bot.set_my_commands([("help", "Помощь")], language_code="ru")
    await bot.set_my_commands([("play", "Play")], BotCommandScopeAllGroupChats())
    await bot.set_my_description("A game")
    await bot.set_my_description("Игра", "ru")
    profile = playground.profile
    assert dad.menu(dad.private) == {"help": "Помощь"}
    assert mum.menu(mum.private) == {"help": "Help"}
    assert dad.menu(family) == {"play": "Play"}
    assert (profile.description("ru"), profile.description("de")) == ("Игра", "A game")
    with pytest.raises(BadRequest, match="Bot_command_invalid"):
        await bot.set_my_commands([("Play", "Play")])
    await bot.set_my_short_description("a" * 120)
    with pytest.raises(BadRequest, match="invalid"):
        await bot.set_my_short_description("a" * 121)
