import re
from itertools import product

import pytest

from tests.screens.pictures.gallery import QUEENS
from tests.screens.pictures.gallery_album import AFTER_SCENES, ball, podium, result
from tests.screens.pictures.looking import boxes, middle, showing, stickers
from tgbot.screens.pictures import animate, pieces
from tgbot.screens.pictures.canvas import CLOCK, WIDTH
from tgbot.screens.pictures.drawings import symbol
from tgbot.screens.pictures.layout import lay_out
from tgbot.screens.pictures.scenes.album import AlbumScene
from tgbot.screens.pictures.scenes.gifts import NewsScene, WardrobeScene
from tgbot.table.model.keepsakes import GIFTS


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5])
def test_every_winner_stands_on_the_podium(count):
    scene = podium(count)
    bodies = [showing(scene, f"{winner.character}-joy")[0] for winner in scene.winners]
    assert list(map(middle, bodies)) == list(map(middle, showing(scene, "podium")))
    assert len(animate(scene)) <= 150_000


def crowded_scenes():
    yield from (scene for name, scene in AFTER_SCENES.items() if name != "gifts-in-play")
    yield from (NewsScene("fox", tuple((name, "plain") for name in QUEENS[:count])) for count in range(1, 17))
    yield from (WardrobeScene("fox", GIFTS[:count], None) for count in range(25))
    for seats in range(2, 6):
        for holdings, winners in product(product((0, 3), repeat=seats), {1, 2, seats}):
            yield result(holdings, winners=winners)
            yield ball(holdings, 16)


def test_android_crops_nothing_and_the_clock_covers_only_scenery_and_feet():
    scenery = re.compile(r'"#(room-\w+|rug|podium|skirting|slope|confetti|rays|glint)"')
    for scene in crowded_scenes():
        height = lay_out(scene).height
        assert 420 <= height <= WIDTH, scene
        for drawing, box in stickers(scene):
            assert 0 <= box.x < box.right <= WIDTH, scene
            assert 0 <= box.y < box.bottom <= height, scene
            if round(box.right) > WIDTH - CLOCK.width and not scenery.search(drawing.markup):
                assert box.bottom - (height - CLOCK.height) <= 0.1 * box.height, (scene, drawing)


def test_the_last_players_points_can_be_read_on_a_phone():
    coins = showing(result((4, 3, 1, 1, 3)), "coin")
    assert len(coins) == 5
    assert min(min(coin.width, coin.height) for coin in coins) * 240 / WIDTH >= 24


def test_a_ball_has_every_queen_and_a_quiet_night_has_the_rest_in_bed():
    for scene, in_bed in ((ball((7, 5)), 0), (ball((4, 4)), 4)):
        assert sum(len(showing(scene, f"{name}-hair")) for name in QUEENS) == 12
        assert len(showing(scene, "quilt")) == in_bed


@pytest.mark.parametrize("points", [True, False])
def test_a_result_has_numerals_only_when_points_count(points):
    assert any("#glyph-" in each.drawing.markup for each in stickers(result((5, 2), points=points))) == points


@pytest.mark.parametrize("winners", [1, 2, 5])
def test_everyone_is_joyful_and_has_a_medal_at_the_result(winners):
    scene = result((4, 3, 0, 1, 3), winners=winners)
    for standing in scene.standings:
        assert showing(scene, f"{standing.place.character}-joy")
        assert showing(scene, f"medal-{standing.medal}")
    assert len(showing(scene, "trophy")) == winners


def test_only_a_queen_who_is_new_to_an_album_is_marked():
    scene = result((0, 3))
    drawn = {name: showing(scene, f"queen-{name}")[0] for name in scene.standings[1].place.queens}
    marks = boxes(scene, symbol("new"))
    marked = [min(drawn, key=lambda name: abs(middle(drawn[name]) - middle(mark))) for mark in marks]
    assert tuple(marked) == scene.standings[1].new_queens


def test_the_album_frames_queens_and_hides_those_not_yet_met():
    queens = (("rose", "asleep"), ("cat", "plain"), ("dog", "silver"), ("moon", "gold"))
    scene = AlbumScene("fox", queens, (("hat", True), ("fire", False)))
    assert showing(scene, "silver-frame") == showing(scene, "queen-dog")
    assert showing(scene, "gold-frame") == showing(scene, "queen-moon")
    hidden = [sticker.box for sticker in stickers(scene) if "#silhouette" in sticker.drawing.markup]
    assert hidden == showing(scene, "king-fire") + showing(scene, "queen-rose")
    assert boxes(scene, pieces.numerals("3/4"))
    assert boxes(scene, pieces.numerals("1/2"))
