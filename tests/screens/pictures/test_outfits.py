import re
from itertools import product

from tests.screens.pictures.gallery import SCENES
from tests.screens.pictures.gallery_album import AFTER_SCENES
from tests.screens.pictures.looking import stickers
from tgbot.screens import outfits as dressing
from tgbot.screens.pictures import animate, outfits
from tgbot.screens.pictures.drawings import Drawing, sprite
from tgbot.screens.pictures.scenes import Dressed, undressed
from tgbot.screens.pictures.scenes.play import Moment
from tgbot.table.characters import MASCOTS
from tgbot.table.model import Seat
from tgbot.table.model.keepsakes import GIFTS


def test_every_face_in_every_picture_wears_its_own_animals_gift():
    """Only the wardrobe has a bare face, as the sign for taking a gift off."""
    worn, faces = tuple(zip(MASCOTS, GIFTS, strict=False)), 0
    for name, scene in (SCENES | AFTER_SCENES).items():
        drawings = [each.drawing for each in stickers(Dressed(undressed(scene), worn))]
        for (animal, gift), drawing in product(worn, drawings):
            drawn = len(re.findall(rf'"#{animal}(-joy|-surprise|-pout|-head)?"', drawing.markup))
            if drawn and drawing != outfits.bare(animal):
                assert drawing.markup.count(f'"#gift-{gift}"') == drawn, name
                faces += drawn
    assert faces > 200


def test_no_gift_is_cut_off_by_the_edge_of_its_face():
    for animal, gift in product(MASCOTS, GIFTS):
        with_margin = Drawing(
            f'<g transform="translate(10 10)">{outfits.wearing(animal, gift).markup}</g>', 120, 120
        )
        left, top, right, bottom = (
            sprite(with_margin, 120, 120).getchannel("A").point(lambda a: a > 127).getbbox()
        )
        assert 10 <= min(left, top) <= max(right, bottom) <= 110, (animal, gift)


def test_an_animation_wears_the_gift_too():
    waking = Moment("woke", "fox", queen="moon")
    assert animate(Dressed(waking, (("fox", "cap"),))) != animate(waking)


def test_a_picture_depends_only_on_the_gifts_that_it_shows():
    seats = [Seat(1, "fox", gift="cap"), Seat(2, "bear", gift="bow"), Seat(3, "owl")]
    assert dressing.at_table(Moment("woke", "fox"), seats).worn == (("fox", "cap"),)
    assert dressing.at_table(Moment("woke", "owl"), seats) == Moment("woke", "owl")
