"""A folder in locales/ is all that a language needs."""

import shutil
import sys
from importlib import resources, util

import pytest

from tests.support.home import at_home
from tests.support.players import Player
from tests.support.sitting import text_only
from tgbot.common import words
from tgbot.common.words import Words, language_of, languages
from tgbot.screens import callback_data
from tgbot.screens.buttons import SetLanguage
from tgbot.table.model import Phase

ESPERANTO = """
language-name = Esperanto
command-play = Komenci ludon
greeting = Saluton, { $name }! { command-help }
"""


def forget_locales():
    for each in vars(words).values():
        if hasattr(each, "cache_clear"):
            each.cache_clear()


@pytest.fixture
def add_language(tmp_path, monkeypatch):
    """Puts a copy of locales/ in its place, and returns a function that adds a folder with one file."""
    folder = shutil.copytree(resources.files("locales"), tmp_path / "locales")
    spec = util.spec_from_file_location("locales", folder / "__init__.py")
    monkeypatch.setitem(sys.modules, "locales", util.module_from_spec(spec))

    def add(code, text=ESPERANTO):
        (folder / code).mkdir()
        (folder / code / "some.ftl").write_text(text, encoding="utf-8")
        forget_locales()

    yield add
    forget_locales()


@pytest.fixture
async def home(tmp_path, add_language):
    add_language("eo")
    async with at_home(tmp_path / "data") as home:
        yield home


def offered(message):
    commands = [callback_data.parse(button.data or "") for button in message.buttons]
    return [command.language for command in commands if isinstance(command, SetLanguage)]


def test_the_list_and_the_choice_by_a_phones_language_follow_from_the_folders(add_language):
    assert language_of("eo") == "en"
    add_language("eo")
    assert languages() == ("en", "eo", "ru")
    assert [language_of(code) for code in ("eo", "EO-nl", "eo_NL.UTF-8", "de", None)] == [
        *["eo"] * 3,
        "en",
        "en",
    ]


@pytest.mark.parametrize("folder", ["pt-BR", "pt-br", "pt_BR"])
def test_a_regional_folder_is_chosen_however_its_name_is_spelled(add_language, folder):
    add_language("pt")
    add_language(folder)
    assert [language_of(code) for code in ("pt-br", "pt_BR.UTF-8", "pt-PT")] == [folder, folder, "pt"]
    assert Words(folder)("command-play") == "Komenci ludon"


def test_what_a_language_leaves_out_is_said_in_english(add_language):
    add_language("eo")
    english, esperanto = Words("en"), Words("eo")
    assert esperanto("command-play") == "Komenci ludon"
    assert esperanto("command-help") == english("command-help")
    assert esperanto("greeting", name="Ana") == f"Saluton, Ana! {english('command-help')}"


def test_a_missing_attribute_is_said_in_english(add_language, tmp_path):
    (tmp_path / "locales/en/more.ftl").write_text("page =\n    .title = Title\n    .text = Text\n")
    add_language("eo", "page =\n    .title = Titolo\n")
    assert [Words("eo")(key) for key in ("page.title", "page.text")] == ["Titolo", "Text"]


async def test_the_command_menu_and_the_language_page_offer_it(home):
    ana, mum = home.playground.person("Ana", "eo"), home.playground.person("Mum", "en")
    await home.playground.until(lambda: ana.menu(ana.private).get("play") == "Komenci ludon")
    assert ana.menu(ana.private)["help"] == mum.menu(mum.private)["help"]

    mum.say(mum.private, "/language")
    page = await mum.wait_for(mum.private, "Esperanto")
    assert offered(page) == list(languages())
    await home.press(mum, mum.private, "Esperanto")
    assert (await home.family_record(mum.private)).language == "eo"


async def test_the_lobbys_switch_goes_round_every_language(home):
    group, mum = home.family("Mum")
    await home.lobby(group, mum)
    spoken = []
    for _ in languages():
        await home.press(mum, group, "lang:")
        spoken.append((await home.painted(group)).language)
    assert spoken == ["eo", "ru", "en"]


async def test_a_phone_that_speaks_it_plays_a_whole_game(home):
    ana = home.playground.person("Ana", "eo")
    await text_only(home, ana.private)
    await home.deal_solo(ana)

    await Player(ana, ana.private).play()

    table = await home.table(ana.private)
    assert (table.language, table.phase) == ("eo", Phase.WON)
