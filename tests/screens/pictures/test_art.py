import re
from importlib.resources import files
from typing import get_args

import pytest

from core import Card
from tests.screens.pictures.gallery import CHARACTERS, KINGS, MEDALS, QUEENS, RULES
from tgbot.screens.pictures import pieces
from tgbot.screens.pictures.drawings import sprite, symbol
from tgbot.screens.pictures.scenes.play import Face
from tgbot.table.model import Reaction

FAMILIES = {
    "queens": lambda: [symbol(f"queen-{name}") for name in QUEENS],
    "emblems": lambda: [symbol(name) for name in QUEENS],
    "rooms": lambda: [symbol(f"room-{name}") for name in QUEENS],
    "reactions": lambda: [symbol(f"reaction-{name}") for name in get_args(Reaction)],
    "kings": lambda: [pieces.full_card(Face("king", name)) for name in KINGS],
    "cards": lambda: [pieces.full_card(Face(card)) for card in Card],
    "characters": lambda: [symbol(name) for name in CHARACTERS],
    "medals": lambda: [symbol(f"medal-{name}") for name in MEDALS],
    "rules": lambda: [symbol(f"rule-{name}") for name in RULES],
    "beds": lambda: [pieces.long_bed(number) for number in range(1, 17)],
    "numerals": lambda: [pieces.numerals(glyph) for glyph in "0123456789+=/"],
}


@pytest.fixture(scope="module")
def art():
    return "".join(sheet.read_text("utf-8") for sheet in (files("tgbot.screens.pictures") / "art").iterdir())


def thumbnail(drawing):
    return sprite(drawing, round(drawing.width / 4), round(drawing.height / 4))


@pytest.mark.parametrize("family", FAMILIES)
def test_each_has_a_drawing_of_its_own(family):
    images = [thumbnail(drawing) for drawing in FAMILIES[family]()]
    assert all(image.getbbox() for image in images)
    assert len({image.tobytes() for image in images}) == len(images)


def test_no_two_queens_share_a_silhouette():
    shapes = [
        [alpha > 127 for alpha in thumbnail(queen).getchannel("A").tobytes()]
        for queen in FAMILIES["queens"]()
    ]
    for index, shape in enumerate(shapes):
        for name, other in zip(QUEENS, shapes[:index], strict=False):
            differing = sum(a != b for a, b in zip(shape, other, strict=True))
            assert differing > 0.04 * sum(shape), (QUEENS[index], name)


@pytest.mark.parametrize("number", range(1, 11))
def test_a_number_card_has_that_many_things_to_count(number):
    assert pieces.full_card(Face(str(number))).markup.count('"#count-') == number


def test_the_art_needs_no_font_and_no_other_file(art):
    assert not re.search(r'<text|<image|href="[^#]', art)


def test_ids_are_unique_and_every_reference_finds_one(art):
    ids = re.findall(r' id="([\w-]+)', art)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', art)) <= set(ids)
