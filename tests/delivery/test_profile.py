"""What the bot sets about itself in Telegram, and what it leaves to its host."""

import pytest

from tests.support.home import at_home
from tests.support.processes import eventually
from tgbot.common.words import Words
from tgbot.delivery.gateway import profile
from tgbot.playground.profile import Scope

ENGLISH, RUSSIAN = (Words(language)("bot-description") for language in ("en", "ru"))


@pytest.fixture
async def home(tmp_path):
    async with at_home(tmp_path, start=False) as home:
        yield home


async def publish(home):
    """The bot's picture is the last thing that it looks at."""
    home.playground.journal.clear()
    await home.start_bot()
    await eventually(lambda: home.playground.journal.of("getUserProfilePhotos"))
    await home.stop_bot()
    return home.playground.profile


async def test_the_bot_sets_what_it_needs_so_that_nobody_is_sent_to_botfather(home):
    world = home.playground
    world.can_join_groups, world.private_topics, world.callback_query_mode = False, True, "inline"

    await publish(home)

    assert (world.can_join_groups, world.private_topics, world.callback_query_mode) == (
        True,
        False,
        "default",
    )


async def test_a_server_without_settings_still_gets_the_rest_and_no_warning(home, caplog):
    home.playground.settings_method = False

    assert (await publish(home)).description("ru") == RUSSIAN
    assert "WARNING" not in caplog.text


@pytest.mark.parametrize("scope", ["all_private_chats", "all_chat_administrators"])
async def test_an_older_menu_does_not_hide_ours(home, scope):
    home.playground.profile.commands[Scope(scope), ""] = {"weather": "Today's weather"}
    group, mum = home.family("Mum", language="de")

    await publish(home)

    assert "play" in mum.menu(mum.private)
    assert "play" in mum.menu(group)


async def test_a_description_that_the_host_wrote_is_kept_and_shown_in_every_language(home):
    published = await publish(home)
    assert (published.description("de"), published.description("ru")) == (ENGLISH, RUSSIAN)
    published.descriptions[""] = published.short_descriptions["ru"] = "Наша семья"

    await publish(home)

    assert published.description("de") == published.description("ru") == "Наша семья"
    assert published.short_descriptions == {"": Words("en")("bot-about"), "ru": "Наша семья"}


async def test_the_bots_own_older_description_is_replaced(home, monkeypatch):
    with monkeypatch.context() as older:
        older.setattr(profile, "_words_by_code", lambda: {None: lambda key: "Older words"})
        assert (await publish(home)).description("en") == "Older words"

    assert (await publish(home)).description("en") == ENGLISH


async def test_a_command_that_names_the_bots_new_username_works_at_once(home):
    await home.start_bot()
    group, mum = home.family("Mum")
    await mum.wait_for(group, "new")
    await eventually(lambda: home.playground.journal.of("getUserProfilePhotos"))
    home.playground.rename_bot("queens_bot")

    mum.say(group, "/play@queens_bot")

    await mum.wait_for(group, "deal")


async def test_links_follow_a_new_username_that_no_command_has_named(home, monkeypatch):
    monkeypatch.setattr(profile, "READ_USERNAME_EVERY", 0.05)
    await home.start_bot()
    group, mum, dad = home.family("Mum", "Dad")
    table = await home.deal(group, mum, dad)
    home.playground.rename_bot("queens_bot")
    home.playground.journal.clear()
    await eventually(lambda: len(home.playground.journal.of("getMe")) > 1)

    assert "t.me/queens_bot" in (await mum.tap(table, "dm")).url
