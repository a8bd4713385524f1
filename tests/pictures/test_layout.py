import random

import pytest
from msgspec.structs import replace

from tests.pictures.gallery import BOARDS, HANDS, MOMENTS, QUEENS, SCENES, board, faces, random_screen
from tgbot.pictures import pieces
from tgbot.pictures.canvas import WIDTH, Sticker
from tgbot.pictures.drawings import symbol
from tgbot.pictures.layout import lay_out
from tgbot.pictures.scenes import AlbumScene, HandScene, SoloScene, TableScene

TALLEST = {HandScene: 0.85, TableScene: 1, SoloScene: 1.1}


def stickers(scene):
    return [layer for layer in lay_out(scene).layers if isinstance(layer, Sticker)]


def boxes(scene, drawing):
    return [sticker.box for sticker in stickers(scene) if sticker.drawing == drawing]


def showing(scene, name):
    return [sticker.box for sticker in stickers(scene) if f'"#{name}"' in sticker.drawing.markup]


def table(shown):
    return TableScene(shown, MOMENTS["dealt"])


def test_nothing_leaves_the_picture_and_no_picture_is_too_tall():
    chance = random.Random(1)
    for scene in [*SCENES.values(), *(random_screen(chance) for _ in range(300))]:
        picture = lay_out(scene)
        assert picture.height <= WIDTH * TALLEST.get(type(scene), 1.1), scene
        for layer in picture.layers:
            assert 0 <= layer.box.x < layer.box.right <= WIDTH, scene
            assert 0 <= layer.box.y < layer.box.bottom <= picture.height, scene


@pytest.mark.parametrize("cards", HANDS)
def test_each_card_stands_above_its_button(cards):
    shown = BOARDS["5-seats"]
    for scene in (HandScene(shown, "fox", cards), SoloScene(shown, MOMENTS["dealt"], "fox", cards)):
        found = [box for face in cards for box in boxes(scene, pieces.full_card(face))]
        assert [box.x + box.width / 2 for box in found] == [80, 240, 400, 560, 720][: len(cards)]


def test_only_ticked_cards_carry_a_tick():
    scene = HandScene(BOARDS["2-seats"], "fox", faces("1 2* 3 4 5*"))
    assert [box.x // 160 for box in showing(scene, "tick")] == [1, 4]


@pytest.mark.parametrize("count", [12, 16])
def test_beds_stand_four_to_a_row_like_their_buttons(count):
    shown = board((1, 2), beds=count)
    found = [
        boxes(table(shown), pieces.bed(bed, asleep=asleep))[0] for bed, asleep in enumerate(shown.asleep, 1)
    ]
    columns, rows = sorted({box.x for box in found}), sorted({box.y for box in found})
    assert [(rows.index(box.y), columns.index(box.x)) for box in found] == [
        divmod(n, 4) for n in range(count)
    ]


@pytest.mark.parametrize("shown", BOARDS.values(), ids=BOARDS)
def test_every_awake_queen_and_no_other_is_on_every_screen(shown):
    awake = {name for place in shown.places for name in place.queens}
    for scene in (table(shown), HandScene(shown, "bear", ()), SoloScene(shown, MOMENTS["dealt"], "bear", ())):
        assert {name for name in QUEENS if showing(scene, name)} == awake


@pytest.mark.parametrize("awaited", ["fox", "frog", "owl"])
def test_the_pointer_is_beside_the_awaited_mascot(awaited):
    scene = table(replace(BOARDS["5-seats"], awaited=awaited))
    assert [box.y for box in showing(scene, "pointer")] == [box.y for box in showing(scene, awaited)]


def test_a_seat_shows_its_points_unless_they_do_not_count():
    four_queens = board((4, 0))
    assert boxes(table(four_queens), pieces.numerals("45"))
    assert not boxes(table(replace(four_queens, goal_points=None)), pieces.numerals("45"))


def test_an_empty_place_stands_for_each_queen_still_needed():
    assert len(showing(table(board((4, 1))), "queen-place")) == 1 + 4


def test_a_badge_shows_for_each_house_rule_that_is_on():
    scene = table(board((0, 0), rules=("runs",)))
    assert showing(scene, "rule-runs")
    assert not showing(scene, "rule-peaceful")


def test_open_hands_lie_on_the_table():
    assert len(showing(table(board((0, 0, 0), open_hands=True)), "dragon-whole")) == 2
    assert not showing(table(board((0, 0, 0))), "dragon-whole")


def test_the_holder_has_the_largest_mascot_on_a_hand():
    scene = HandScene(BOARDS["2-seats"], "bear", HANDS[0])
    (holder,), (opponent,) = boxes(scene, symbol("bear")), boxes(scene, symbol("fox"))
    assert holder.height > opponent.height


def test_an_equation_reads_from_left_to_right():
    scene = TableScene(board((0, 0)), replace(MOMENTS["sum"], cards=faces("1 4 2 3"), left=2))
    signs = sorted((box.x, sign) for sign in "+=×" for box in boxes(scene, pieces.numerals(sign)))
    assert [sign for _, sign in signs] == ["+", "=", "+"]


def test_the_album_keeps_missing_queens_asleep():
    scene = AlbumScene("fox", QUEENS[:12], ("cat", "book"))
    assert [name for name in QUEENS if showing(scene, f"queen-{name}")] == ["cat"]
    assert len(boxes(scene, pieces.sleeper())) == 11
    assert boxes(scene, pieces.numerals("1/12"))
