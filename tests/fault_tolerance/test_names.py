"""Whatever people call themselves stays harmless text."""

import unicodedata

import pytest

from tests.support.sitting import sit_down
from tgbot.playground.messages import Message
from tgbot.screens.pictures.signs import CHARACTERS
from tgbot.table.characters import MASCOTS

ANIMALS = [CHARACTERS[mascot] for mascot in MASCOTS]
LIVE = ("bot_command", "mention", "url", "text_link", "hashtag", "cashtag", "email", "code", "italic")


@pytest.mark.parametrize(
    "names",
    [
        ["<i>Al</i>", "<a href='x'>B", "&amp; `c`", "</b>", "{ $who }"],
        ["/stop", "@durov", "t.me/evil", "#tag $USD", "a@b.com"],
        ["\u3164", "\u200b\u2800", "\u202eevil", "שרה", "a" + "\u0301" * 100],
        ["Я" * 128, "👩‍👩‍👧" * 16, "Sam", "Sam", "🦊 Sam\n👉 Sam"],
    ],
    ids=["markup", "commands and links", "invisible and right-to-left", "long and alike"],
)
async def test_names_stay_text_and_the_seats_can_be_told_apart(home, names):
    game = await sit_down(home, *names, title="<b>/stop t.me/evil")
    first = game.people[0]
    await game.take_private_hand(first)
    await game.move(first)

    table = await game.caught_up()

    seats = [line for line in table.text.splitlines() if line[:1] in ANIMALS][-len(ANIMALS) :]
    assert sorted(line[0] for line in seats) == sorted(ANIMALS)
    for line in seats:
        name = line[2:]
        assert any(unicodedata.category(letter)[0] in "LSP" for letter in name.replace("\u3164", "")), line
        assert len(name) <= 18
        assert not set(name) & {*ANIMALS, "\u202e"}
    shown = [sight for sight in first.shown if isinstance(sight, Message) and sight.sender.is_bot]
    assert not [text for message in shown for text in message.marked(*LIVE)]
    assert not home.playground.journal.refused()


async def test_markup_is_shown_as_typed_and_a_right_to_left_name_is_fenced_in(home):
    game = await sit_down(home, "<b>Al&amp;", "שרה")

    assert "🦊\xa0<b>Al&amp;" in game.table().text
    assert "\u2068שרה\u2069" in game.table().text


async def test_two_people_of_one_name_can_be_told_apart_in_the_hall_of_fame(home):
    game = await sit_down(home, "Sam", "Sam")
    await game.win()

    game.people[0].say(game.place, "/stats")

    page = await game.people[0].wait_for(game.place, "stats")
    assert [button.text for button in page.keyboard[-1]] == ["🦊\xa0Sam", "🐻\xa0Sam"]
    assert "🦊\xa0Sam · 1 game · 🏆 1 win\n🐻\xa0Sam · 1 game\n" in page.text
