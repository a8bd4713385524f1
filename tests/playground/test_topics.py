import pytest
from telegram.error import BadRequest


@pytest.fixture
def forum(playground, mum, dad):
    return playground.group("Forum", mum, dad, kind="forum")


async def test_a_closed_topic_takes_only_admins_messages_until_reopened(bot, forum, dad, news):
    games = forum.topic("Games")
    forum.close_topic(games)
    notice = (await news())[-1].message
    assert (notice.forum_topic_closed is not None, notice.message_thread_id) == (True, games.id)
    with pytest.raises(BadRequest, match="Topic_closed"):
        await bot.send_message(forum.id, "Shut out", message_thread_id=games.id)
    with pytest.raises(ValueError, match="closed"):
        dad.say(games, "Shut out")
    await bot.send_message(forum.id, "General is open")
    forum.reopen_topic(games)
    assert (await news())[-1].message.forum_topic_reopened is not None
    await bot.send_message(forum.id, "Back", message_thread_id=games.id)
    forum.close_topic()
    with pytest.raises(BadRequest, match="Topic_closed"):
        await bot.send_message(forum.id, "General is closed")
    forum.set_bot_role("administrator")
    await bot.send_message(forum.id, "An admin may")


async def test_with_topics_off_their_messages_share_one_chat(playground, bot, forum, dad):
    games = forum.topic("Games")
    sent = await bot.send_message(forum.id, "Table", message_thread_id=games.id)
    forum.switch_topics(on=False)
    edited = await sent.edit_text("Still here")
    assert (edited.chat.is_forum, edited.is_topic_message) == (None, None)
    assert dad.find(forum, text="Still here")
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(forum.id, "Stray", message_thread_id=games.id)
    playground.stray_topics = "ignored"
    assert (await bot.send_message(forum.id, "Stray", message_thread_id=games.id)).message_thread_id is None


async def test_get_me_tells_whether_private_chats_have_topics(playground, bot):
    assert not (await bot.get_me()).has_topics_enabled
    playground.private_topics = True
    assert (await bot.get_me()).has_topics_enabled
