"""/settings, /language, /rules, /help and the bot's profile."""

import pytest

from core import Level, Rule
from tests.support.players import Player
from tests.support.sitting import Sitting, text_group
from tgbot.common.words import Words
from tgbot.screens.rules import PAGES
from tgbot.table.model import Pace

EN, RU = Words("en"), Words("ru")


@pytest.mark.parametrize(
    ("presets", "rules", "level", "pace"),
    [
        (["deluxe", "classic"], set(), Level.NORMAL, Pace.NORMAL),
        (["little_ones"], {Rule.QUEENS_ONLY, Rule.RUNS}, Level.GENTLE, Pace.SLOW),
        (["deluxe"], {Rule.DELUXE}, Level.NORMAL, Pace.NORMAL),
    ],
    ids=["classic", "little ones", "deluxe"],
)
async def test_a_game_under_each_preset(home, presets, rules, level, pace):
    mum = home.playground.person("Mum")
    await home.choose(mum, mum.private, "pictures:0", *(f"preset:{preset}" for preset in presets))
    lobby = await home.lobby(mum.private, mum)
    assert {rule for rule in Rule if EN(f"rule-{rule}") in lobby.text} == rules
    await home.press(mum, mum.private, "deal")

    await Player(mum, mum.private).play()

    table = await home.table(mum.private)
    assert (set(table.game.rules), table.seats[1].level, table.settings.pace) == (rules, level, pace)


async def test_rules_and_open_hands_wait_for_the_next_deal_while_pictures_change_at_once(unhurried):
    group, mum, dad = unhurried.family("Mum", "Dad")
    assert (await unhurried.deal(group, mum, dad)).photo

    await unhurried.choose(dad, group, "open_hands:1", "pictures:0", "page:rules", "peaceful:1")

    table = await unhurried.painted(group)
    assert (table.game.rules, table.settings.open_hands) == ((), False)
    assert [message.photo for message in group.messages if message.button("hand")] == [None]
    assert (await unhurried.family_record(group)).settings.rules == (Rule.PEACEFUL,)


async def test_language_changes_the_running_game_and_the_games_after_it(unhurried):
    group, mum, dad = await text_group(unhurried, "Mum", "Dad")
    await unhurried.deal(group, mum, dad)
    await Player(mum, group).open_hand()

    mum.say(group, "/language")
    await unhurried.press(mum, group, "lang:ru")

    await dad.wait_for(group, RU("button-hand"))
    await unhurried.playground.until(lambda: dad.menu(group)["play"] == RU("command-play"))
    dad.say(group, "/help")
    await dad.wait_for(group, text=RU("help-group"))

    await Sitting(unhurried, group, [mum, dad]).win()
    await dad.wait_for(group, "again")
    await unhurried.deal(group, dad, mum)
    await mum.wait_for(group, RU("button-hand"))
    assert (await unhurried.table(group)).language == "ru"


@pytest.mark.parametrize("words", [EN, RU], ids=["en", "ru"])
async def test_the_rules_are_illustrated_pages_with_next_and_back(home, words):
    mum = home.playground.person("Mum", words.language)
    mum.say(mum.private, "/rules")
    pictures = set()
    for page in PAGES:
        shown = await mum.wait_for(mum.private, text=words(f"rules-{page}.title"))
        pictures.add(shown.photo.data)
        await home.press(mum, mum.private, words("button-back" if page == PAGES[-1] else "button-next"))

    assert len(pictures) == len(PAGES)
    assert words(f"rules-{PAGES[-2]}.title") in mum.find(mum.private).text


async def test_the_command_menu_and_description_are_set_in_both_languages(home):
    journal = home.playground.journal
    await home.playground.until(lambda: len(journal.of("setMyShortDescription")) == 2)

    described = {
        call.params.get("language_code"): call.params["description"]
        for call in journal.of("setMyDescription")
    }
    assert described == {None: EN("bot-description"), "ru": RU("bot-description")}
    menus = [
        call.params["commands"] for call in journal.of("setMyCommands") if call.params.get("language_code")
    ]
    assert all({"command": "play", "description": RU("command-play")} in menu for menu in menus)
    assert len(menus) == 3  # The default one, and those of private chats and of groups.
