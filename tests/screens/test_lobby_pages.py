"""The lobby's pages: none is crowded, and a child is seated in three taps."""

from itertools import product
from random import Random

import pytest

from core import Level, Rule
from tests.support.phones import PRIVATE, greens, keys, labels
from tests.support.screens import main_screen
from tests.support.tables import GROUP, lobby_of
from tgbot.common.words import Words, languages
from tgbot.screens import labels as names
from tgbot.screens.pictures.signs import CHARACTERS
from tgbot.table import children, lobby, presets
from tgbot.table.characters import COMPUTERS, MASCOTS
from tgbot.table.model import Child, Editing, Person, Settings, Stage
from tgbot.table.refusals import Refused


def parent_of(count):
    saved = [Child(n, name=f"Kid{n}", mascot=MASCOTS[n % len(MASCOTS)]) for n in range(1, count + 1)]
    return Person(1, name="Mum", children=saved, children_added=count)


def pages_of_children(table, parent):
    children.add(table, parent, table.lobby.extras_made + 1, known=range(9))
    first = main_screen(table)
    yield first
    while more := next((key for key in keys(main_screen(table)) if key.label == "More…"), None):
        children.turn_page(table, parent, table.lobby.editing.seat, int(more.data.rpartition(":")[2]))
        if main_screen(table) == first:
            return
        yield main_screen(table)


def every_page(table, parent):
    yield main_screen(table)
    for page, seat in product(
        ("level", "seats", "seat", "mascot", "stage", "adding", "name", "forget"), table.seats
    ):
        table.lobby.editing = Editing(page, seat.id)
        yield main_screen(table)
    if lobby.has_room(table):
        yield from pages_of_children(table, parent)
        table.lobby.editing = Editing("child", table.lobby.seats_made, parent.user, mascot="owl")
        yield main_screen(table)


@pytest.mark.parametrize("rules", [(), (Rule.TOGETHER,)], ids=["classic", "together"])
@pytest.mark.parametrize("chat", [PRIVATE, GROUP])
def test_no_page_has_more_than_eight_buttons_besides_together(chat, rules):
    for adults, computers, seated, saved in product(range(6), range(5), range(6), (0, 2, 3, 8)):
        if adults + computers + seated <= 5 and seated <= saved and (adults < 2 or chat == GROUP):
            table, parent = (
                lobby_of(*["Mum"] * adults, *[Level.NORMAL] * computers, chat=chat, rules=rules),
                parent_of(saved),
            )
            table.lobby.is_first = True
            for child in parent.children[:seated]:
                lobby.seat_child(table, parent, child)
            for screen in every_page(table, parent):
                assert 1 <= sum(not key.data.startswith("together:") for key in keys(screen)) <= 8
                assert all(key.data.startswith("deal:") for key in greens(screen))


@pytest.mark.parametrize("saved", range(9))
def test_saved_children_come_first_and_a_new_one_can_have_any_animal(saved):
    parent = parent_of(saved)
    offered = [key for page in pages_of_children(lobby_of("Mum"), parent) for key in keys(page)]
    offered = labels(key for key in offered if key.data.startswith(("saved:", "mascot:")))
    known = [f"{CHARACTERS[child.mascot]}\xa0{child.name}" for child in parent.children]
    assert offered == known + ([CHARACTERS[each] for each in MASCOTS] if saved < 8 else [])


@pytest.mark.parametrize(("stage", "album"), list(product(Stage, [[], ["moon"]])))
def test_only_the_first_seat_of_a_child_who_cannot_read_suggests_little_ones(stage, album):
    table = lobby_of("Mum")
    lobby.seat_child(table, Person(1), Child(1, reads=stage.reads, adding=stage.adding, album=album))
    is_suggested = Words("en")("lobby-suggest-little-ones") in main_screen(table).text
    assert is_suggested == (stage is Stage.LITTLE and not album)


def test_no_two_computers_share_a_face_or_a_name_and_none_looks_like_an_animal():
    table, luck = lobby_of("Mum"), Random(1)
    for _ in range(300):
        level, seat = luck.choice(list(Level)), luck.choice(table.seats)
        change = luck.choice(["add", "add", "level", "remove", "settings"])
        try:
            if change == "add":
                lobby.seat_computer(table, level)
            elif change == "level":
                lobby.set_level(table, 1, seat.id, level)
            elif change == "settings":
                presets.follow(table, Settings(level=level))
            elif seat.computer:
                lobby.unseat(table, seat)
        except Refused:
            continue
        faces = [place.character for place in main_screen(table).scene.places]
        assert len(set(faces)) == len(faces)
        assert set(faces[1:]) <= set(COMPUTERS)
    for language in languages():
        full = lobby_of(*[Level.NORMAL] * len(COMPUTERS))
        said = [names.seat_name(Words(language), seat).split("\xa0") for seat in full.seats]
        assert len({sign for sign, _ in said}) == len({name for _, name in said}) == len(COMPUTERS)
