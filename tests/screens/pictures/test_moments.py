import re
from typing import get_args, get_type_hints

import pytest
from msgspec.structs import replace

from core import Queen
from tgbot.screens.pictures import figures, moments, pieces, render
from tgbot.screens.pictures.canvas import Box, Panel, Sticker
from tgbot.screens.pictures.drawings import sprite, symbol, tint
from tgbot.screens.pictures.scenes.play import Face, Moment
from tgbot.screens.pictures.stage import PAGE
from tgbot.table.characters import COMPUTERS, MASCOTS

CHARACTERS = (*MASCOTS, *COMPUTERS)
BAND = Box(8, 208, 784, 188)
MOMENTS = {
    "king": Moment("king", "fox", king="turtle"),
    "woke": Moment("woke", queen="heart"),
    "woke-for": Moment("woke", "fox", queen="heart"),
    "woke-with": Moment("woke", "fox", queen="heart", king="hat"),
    "swap": Moment("swap", "fox", cards=("king",), king="hat", pattern="single"),
    "pair": Moment("swap", "fox", cards=("4", "4"), pattern="pair", candle="out"),
    "sum": Moment("sum", "fox", cards=("2", "4", "6"), pattern="sum", candle="saved"),
    "quarrel": Moment("quarrel", "fox", queen="dog", bed=12),
    "knight": Moment("attack", "fox", "owl", "heart", card="knight"),
    "potion": Moment("attack", "fox", "owl", "heart", card="potion"),
    "dragon": Moment("defended", "owl", "fox", "heart", card="dragon"),
    "wand": Moment("defended", "owl", "fox", "heart", card="wand"),
    "stolen": Moment("stolen", "fox", "owl", "heart"),
    "slept": Moment("slept", "fox", "owl", "heart", bed=8),
    "count": Moment("jester", "fox", "bear", card="7", circle=MASCOTS),
    "again": Moment("jester", "fox", card="king", king="fire"),
}
in_a_band_and_on_a_page = pytest.mark.parametrize("box", [BAND, PAGE], ids=["band", "page"])


def stickers(moment, box):
    return [layer for layer in moments.moment(moment, box) if isinstance(layer, Sticker)]


def parts(moment, box):
    return {name for drawing, _ in stickers(moment, box) for name in re.findall(r"#([\w-]+)", drawing.markup)}


def faces(moment, box):
    """From left to right."""
    pattern = rf'"#((?:{"|".join(CHARACTERS)})(?:-joy|-surprise|-pout)?)"'
    found = sorted(stickers(moment, box), key=lambda sticker: sticker.box.x)
    return [face for drawing, _ in found for face in re.findall(pattern, drawing.markup)]


def numbers(moment, box):
    written = {pieces.numerals(str(number)): number for number in range(1, 21)}
    return {written[drawing]: place for drawing, place in stickers(moment, box) if drawing in written}


def counts():
    for seats in range(2, 6):
        for card in range(1, 11):
            yield Moment("jester", "fox", MASCOTS[(card - 1) % seats], card=str(card), circle=MASCOTS[:seats])


def test_the_samples_hold_every_kind():
    assert {moment.kind for moment in MOMENTS.values()} == set(get_args(get_type_hints(Moment)["kind"]))


@pytest.mark.parametrize("box", [BAND, PAGE, Box(240, 8, 552, 188), Box(8, 8, 784, 340)])
def test_a_moment_fills_its_box_and_stays_inside(box):
    for moment in [*(replace(moment, points=True) for moment in MOMENTS.values()), *counts()]:
        backdrop, *layers = moments.moment(moment, box)
        assert isinstance(backdrop, Panel)
        assert backdrop.box == box
        edge = box.inset(-0.01)
        for layer in layers:
            assert edge.x <= layer.box.x < layer.box.right <= edge.right, (moment, layer)
            assert edge.y <= layer.box.y < layer.box.bottom <= edge.bottom, (moment, layer)


@in_a_band_and_on_a_page
@pytest.mark.parametrize(
    ("name", "expected", "props"),
    [
        ("king", ["fox-joy"], {"king-turtle", "ringing-arm"}),
        ("woke", [], {"heart-body", "heart", "room-heart"}),
        ("woke-for", ["fox-joy"], {"heart-body", "heart", "room-heart"}),
        ("woke-with", ["fox-joy"], {"heart-body", "king-hat", "room-heart"}),
        ("swap", ["fox"], {"king-hat", "deck", "card-back", "new-card"}),
        ("pair", ["fox"], {"count-4", "deck", "candle-out"}),
        ("quarrel", ["fox-surprise"], {"cat-body", "dog-body", "squabble"}),
        ("knight", ["fox", "owl-surprise"], {"heart-body", "riding-knight"}),
        ("potion", ["fox", "owl-surprise"], {"heart-body", "pouring-potion"}),
        ("dragon", ["fox-pout", "owl-joy"], {"heart-body", "puffing-dragon", "fleeing-knight"}),
        ("wand", ["fox-pout", "owl-joy"], {"heart-body", "sparkling-wand", "tumbling-potion"}),
        ("stolen", ["fox-joy", "owl-pout"], {"heart-body", "riding-knight"}),
        ("slept", ["fox-joy", "owl-pout"], {"heart-body", "yawn", "quilt"}),
        ("count", ["fox", "bear-joy", "bunny", "frog", "owl"], {"showing-jester", "count-7"}),
        ("again", ["fox-joy"], {"showing-jester", "king-fire"}),
    ],
)
def test_faces_and_props_tell_what_happened_and_to_whom(name, expected, props, box):
    assert faces(MOMENTS[name], box) == expected
    assert props <= parts(MOMENTS[name], box)


@in_a_band_and_on_a_page
@pytest.mark.parametrize("name", ["woke", "woke-for", "knight", "potion", "stolen"])
def test_points_are_drawn_only_when_they_count(name, box):
    assert not numbers(MOMENTS[name], box)
    assert list(numbers(replace(MOMENTS[name], points=True), box)) == [20]


@pytest.mark.parametrize("name", ["quarrel", "slept"])
def test_the_only_number_by_a_sleeping_queen_is_her_bed(name):
    assert list(numbers(replace(MOMENTS[name], points=True), BAND)) == [MOMENTS[name].bed]


@pytest.mark.parametrize(("sleeper", "rival"), [("cat", "dog"), ("dog", "cat")])
def test_in_a_quarrel_the_queen_who_was_found_sleeps_on(sleeper, rival):
    drawings = {drawing for drawing, _ in stickers(replace(MOMENTS["quarrel"], queen=sleeper), BAND)}
    assert {figures.queen_in_bed(sleeper, figures.ASLEEP), figures.queen(rival, figures.CROSS)} <= drawings


def test_a_queen_with_no_rival_cannot_quarrel():
    with pytest.raises(ValueError, match="rose queen quarrels with no one"):
        render(replace(MOMENTS["quarrel"], queen="rose"))


@in_a_band_and_on_a_page
def test_the_jesters_numbers_read_in_order_each_above_whom_it_counts(box):
    for moment in counts():
        last, found, placed = int(moment.card), numbers(moment, box), dict(stickers(moment, box))
        assert pieces.full_card(Face(moment.card)) in placed
        first = min(found) if box is BAND else 1
        assert sorted(found, key=lambda n: (found[n].y, found[n].x)) == list(range(first, last + 1))
        for number, place in found.items():
            name = moment.circle[(number - 1) % len(moment.circle)]
            below = placed[figures.character(name, "joy" if name == moment.other else "calm")]
            assert below.x < place.x < place.right < below.right
        gold = placed[symbol("coin")]
        assert gold.x < found[last].x < gold.right
        assert gold.y < found[last].y < gold.bottom


def test_every_moment_is_a_light_picture_of_its_own():
    jpegs = [render(moment) for moment in MOMENTS.values()]
    assert len(set(jpegs)) == len(MOMENTS)
    assert max(map(len, jpegs)) <= 30_000


@pytest.mark.parametrize("name", CHARACTERS)
def test_a_character_has_four_faces_on_one_tint(name):
    names = [name, f"{name}-joy", f"{name}-surprise", f"{name}-pout"]
    assert len({sprite(symbol(face), 40, 40).tobytes() for face in names}) == 4
    assert len({tint(face) for face in names}) == 1


def test_no_two_characters_share_a_tint():
    assert len({tint(name) for name in CHARACTERS}) == len(CHARACTERS)


@in_a_band_and_on_a_page
@pytest.mark.parametrize(("name", "count"), [("swap", 1), ("pair", 2)])
def test_the_deck_gives_as_many_cards_as_go(name, count, box):
    assert sum('"#card-back"' in drawing.markup for drawing, _ in stickers(MOMENTS[name], box)) == count


@pytest.mark.parametrize("name", ["knight", "dragon"])
def test_a_card_with_no_part_in_an_attack_is_not_drawn_as_a_potion(name):
    with pytest.raises(ValueError, match="a jester"):
        render(replace(MOMENTS[name], card="jester"))


def test_every_queen_wakes_in_a_room_of_her_own():
    backdrops = set()
    for queen in Queen:
        wall, floor, *_ = moments.moment(Moment("woke", "fox", queen=queen), PAGE)
        backdrops.add((wall.colour, floor.colour))
        assert f"room-{queen}" in parts(Moment("woke", "fox", queen=queen), BAND)
    assert len(backdrops) == len(Queen)


def test_every_queen_has_a_figure_of_her_own():
    images = {sprite(figures.queen(name, figures.WAVING), 26, 35).tobytes() for name in Queen}
    assert len(images) == len(Queen)
