"""Whole games through HTTP, by visible buttons only. The cases cover seats, languages and stores pairwise."""

import pytest

from tests.support.conformance import assert_conforms
from tests.support.home import at_home
from tests.support.players import Player, play_out
from tests.support.sitting import text_only

NAMES = {"en": ["Mum", "Dad", "Gran", "Ben", "Eve"], "ru": ["Мама", "Папа", "Бабушка", "Петя", "Маша"]}
WINS = {"en": ("wins!", "share the win!"), "ru": ("Побеждает", "Победу делят")}


def assert_clean(home, result, language):
    assert any(phrase in result.text for phrase in WINS[language])
    # Past a group's 20 messages a minute, the playground refuses a call or makes it wait.
    assert not home.playground.journal.refused()
    assert not home.playground.journal.flood_waits
    assert_conforms(home.playground)


@pytest.mark.parametrize(
    ("people", "computers", "language", "store_url"),
    [(2, 0, "en", "redis"), (2, 1, "ru", "sqlite"), (1, 3, "ru", "redis"), (5, 0, "en", "sqlite")],
    indirect=["store_url"],
)
async def test_a_group_plays_to_the_end(people, computers, language, store_url, tmp_path):
    async with at_home(tmp_path, store_url) as home:
        group, *family = home.family(*NAMES[language][:people], language=language)
        await text_only(home, group, pictures=people + computers == 2)
        await home.deal(group, *family, computers=computers)

        result = await play_out(*(Player(person, group) for person in family))

        assert len((await home.painted(group)).seats) == people + computers
        assert all(person.name in result.text for person in family)
        assert not [message for message in group.messages if message.ephemeral]
        assert_clean(home, result, language)


@pytest.mark.parametrize(
    ("computers", "language", "store_url"),
    [(1, "ru", "sqlite"), (2, "en", "redis"), (3, "en", "sqlite"), (4, "ru", "redis")],
    indirect=["store_url"],
)
async def test_one_person_plays_the_computer(computers, language, store_url, tmp_path):
    async with at_home(tmp_path, store_url) as home:
        person = home.playground.person(NAMES[language][0], language)
        await text_only(home, person.private)
        await home.deal_solo(person, computers=computers)

        result = await Player(person, person.private).play()

        assert len((await home.painted(person.private)).seats) == 1 + computers
        (last,) = (message for message in person.sees(person.private) if message.sender.is_bot)
        assert last == result
        assert_clean(home, result, language)
