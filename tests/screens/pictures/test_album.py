from itertools import product

import pytest

from tests.screens.pictures.gallery import CHARACTERS, QUEENS
from tests.screens.pictures.gallery_album import result
from tests.screens.pictures.looking import boxes, middle, showing, stickers
from tgbot.screens.pictures import pieces, win
from tgbot.screens.pictures.canvas import WIDTH
from tgbot.screens.pictures.drawings import symbol
from tgbot.screens.pictures.layout import lay_out
from tgbot.screens.pictures.scenes.album import AlbumScene, WinScene


def test_a_win_shows_the_winner_in_the_middle():
    for name in CHARACTERS:
        layers = win.page(WinScene(name)).layers
        (box,) = (layer.box for layer in layers if f"#{name}-joy" in str(layer))
        assert box.x + box.width / 2 == WIDTH / 2


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_nothing_leaves_a_crowded_result(seats):
    for holdings, winners in product(product((0, 4), repeat=seats), {1, 2, seats}):
        layout = lay_out(result(holdings, winners=winners, lost=QUEENS[2:5]))
        assert layout.height <= 720
        for layer in layout.layers:
            assert 0 <= layer.box.x < layer.box.right <= WIDTH
            assert 0 <= layer.box.y < layer.box.bottom <= layout.height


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


def test_a_queen_new_to_an_album_is_marked_even_if_she_was_lost_again():
    scene = result((0, 2), lost=("rose",))
    marks = boxes(scene, symbol("new"))
    drawn = {name: showing(scene, f"queen-{name}")[0] for name in (*scene.standings[1].place.queens, "rose")}
    marked = [min(drawn, key=lambda name: abs(middle(drawn[name]) - middle(mark))) for mark in marks]
    assert sorted(marked) == sorted(scene.standings[1].new_queens)


def test_the_album_frames_queens_and_hides_those_not_yet_met():
    queens = (("rose", "asleep"), ("cat", "plain"), ("dog", "silver"), ("moon", "gold"))
    scene = AlbumScene("fox", queens, (("hat", True), ("fire", False)))
    assert showing(scene, "frame-silver") == showing(scene, "queen-dog")
    assert showing(scene, "frame-gold") == showing(scene, "queen-moon")
    hidden = [sticker.box for sticker in stickers(scene) if "#silhouette" in sticker.drawing.markup]
    assert hidden == showing(scene, "queen-rose") + showing(scene, "king-fire")
    assert boxes(scene, pieces.numerals("3/4"))
    assert boxes(scene, pieces.numerals("1/2"))
