import random
from itertools import product

import pytest
from msgspec.structs import replace

from tests.screens.pictures.gallery import (
    BOARDS,
    HANDS,
    MOMENTS,
    QUEENS,
    SCENES,
    beds,
    board,
    faces,
    random_screen,
    targets,
)
from tests.screens.pictures.looking import boxes, middle, showing, stickers
from tgbot.screens.pictures import pieces
from tgbot.screens.pictures.canvas import WIDTH, Panel
from tgbot.screens.pictures.drawings import symbol, tint
from tgbot.screens.pictures.layout import lay_out
from tgbot.screens.pictures.scenes.play import (
    BedsScene,
    CurtainScene,
    Face,
    HandScene,
    LobbyScene,
    TableScene,
    TargetsScene,
)

TALLEST = {
    HandScene: 600,
    BedsScene: 600,
    TargetsScene: 520,
    TableScene: 460,
    CurtainScene: 480,
    LobbyScene: 440,
}
"""What leaves room on a phone for the caption and the buttons."""
HOLDINGS = [
    holdings
    for seats, counts in ((2, range(6)), (3, (0, 1, 3, 5)), (4, (0, 1, 4)), (5, (0, 4)))
    for holdings in product(counts, repeat=seats)
]


def buttons(count):
    """The middle of each button in a row."""
    return [round(WIDTH * (index + 0.5) / count) for index in range(count)]


def hand(cards):
    return HandScene(BOARDS["2-seats"], "fox", faces(cards))


def crowded_scenes():
    for holdings in HOLDINGS:
        for open_hands, moment in product((False, True), (None, MOMENTS["king"])):
            shown = board(holdings, open_hands=open_hands)
            yield from (HandScene(shown, "bear", HANDS[1], moment), TableScene(shown, moment))
        if all(holdings[1:]):
            yield targets(holdings[1:])


def test_nothing_leaves_the_picture_and_no_picture_is_too_tall():
    chance = random.Random(1)
    for scene in [*SCENES.values(), *crowded_scenes(), *(random_screen(chance) for _ in range(200))]:
        picture = lay_out(scene)
        assert picture.height <= TALLEST.get(type(scene), 820), scene
        for layer in picture.layers:
            assert 0 <= layer.box.x <= layer.box.right - 8 <= WIDTH - 8, scene
            assert 0 <= layer.box.y <= layer.box.bottom - 8 <= picture.height - 8, scene


@pytest.mark.parametrize("moment", [None, MOMENTS["stolen"]])
@pytest.mark.parametrize("cards", ["king:fire 3 dragon 10 potion", "wand 6 king:chess 1"])
def test_each_card_stands_at_the_foot_over_its_button(cards, moment):
    scene = HandScene(BOARDS["5-seats"], "fox", faces(cards), moment)
    found = [box for face in scene.cards for box in boxes(scene, pieces.full_card(face))]
    assert [middle(box) for box in found] == buttons(len(scene.cards))
    assert all(lay_out(scene).height - box.bottom < 16 for box in found)


def test_a_hand_is_shorter_without_a_moment():
    scene = HandScene(BOARDS["5-open"], "fox", HANDS[0])
    assert lay_out(scene).height < lay_out(replace(scene, moment=MOMENTS["king"])).height


def test_only_ticked_cards_are_raised_and_carry_a_tick():
    scene = hand("1 2* 3 4 5*")
    assert [box.x // 160 for box in showing(scene, "tick")] == [1, 4]
    one, two, three = (boxes(scene, pieces.full_card(Face(card)))[0].y for card in "123")
    assert two < one == three


def test_lit_cards_glow_and_dim_ones_fade():
    scene = hand("+1 -2 3 +4 -5")
    plain = lay_out(hand("1 2 3 4 5")).layers
    glows = [layer for layer in lay_out(scene).layers if isinstance(layer, Panel) and layer not in plain]
    assert {middle(glow.box) for glow in glows} == {80, 560}
    faded = [card for card in "12345" if boxes(scene, pieces.dimmed(pieces.full_card(Face(card))))]
    assert faded == ["2", "5"]


@pytest.mark.parametrize("holder", ["fox", "bunny", "robot"])
def test_a_hand_has_its_holders_colour_and_their_face_is_the_largest(holder):
    scene = HandScene(BOARDS["4-seats"], holder, HANDS[0])
    assert lay_out(scene).paper == tint(holder)
    sizes = {place.character: showing(scene, place.character)[0].width for place in scene.board.places}
    assert sizes.pop(holder) > max(sizes.values())


@pytest.mark.parametrize("name", ["2-seats", "3-seats", "5-seats", "3-full", "5-open"])
def test_each_awake_queen_and_no_other_stands_with_her_owner(name):
    shown = BOARDS[name]
    for scene in (TableScene(shown), HandScene(shown, "bear", (), MOMENTS["king"])):
        drawn = {queen: found[0] for queen in QUEENS if (found := showing(scene, f"queen-{queen}"))}
        seats = [layer.box for layer in lay_out(scene).layers if isinstance(layer, Panel)]
        for place in shown.places:
            face = showing(scene, place.character)[0]
            seat = [box for box in seats if holds(box, face)][-1]
            assert tuple(queen for queen in place.queens if holds(seat, drawn.pop(queen))) == place.queens
        assert not drawn


def holds(outer, inner):
    return outer.x < middle(inner) < outer.right and outer.y < inner.y + inner.height / 2 < outer.bottom


def test_a_faint_crown_stands_for_each_queen_still_needed():
    for holdings, moment in product(HOLDINGS, (None, MOMENTS["king"])):
        shown = board(holdings)
        needed = len(holdings) * shown.goal_queens - sum(holdings)
        assert len(showing(TableScene(shown, moment), "queen-place")) == needed


def test_a_seat_shows_its_points():
    assert boxes(TableScene(board((4, 0))), pieces.numerals("45/50"))
    assert boxes(TableScene(board((3, 0, 0, 0, 0))), pieces.coin(30))


@pytest.mark.parametrize(
    "scene_of",
    [
        lambda points: TableScene(board((4, 1), points=points)),
        lambda points: HandScene(board((3, 1, 2, 2, 1), points=points), "fox", faces("wand king:hat")),
        lambda points: targets((2, 3), points=points),
    ],
    ids=["table", "hand", "targets"],
)
def test_no_numeral_is_drawn_when_points_do_not_count(scene_of):
    assert any("#glyph-" in sticker.drawing.markup for sticker in stickers(scene_of(True)))
    assert not any("#glyph-" in sticker.drawing.markup for sticker in stickers(scene_of(False)))


def test_open_hands_lie_on_the_table_and_a_hand_shows_the_others():
    shown = board((0, 0, 0), open_hands=True)
    assert len(showing(TableScene(shown), "dragon-fire")) == 2
    assert len(showing(HandScene(shown, "fox", ()), "dragon-fire")) == 1
    assert not showing(TableScene(board((0, 0, 0))), "dragon-fire")


def test_a_minded_place_wears_a_robot_badge():
    fox, bear = board((0, 0)).places
    scene = LobbyScene((fox, replace(bear, minded=True)))
    assert showing(scene, "robot") == showing(scene, "bear") != showing(scene, "fox")


@pytest.mark.parametrize("count", [12, 16])
def test_beds_stand_four_to_a_row_like_their_buttons(count):
    scene = BedsScene("fox", beds(count, 0), MOMENTS["king"])
    found = [boxes(scene, pieces.long_bed(number))[0] for number in range(1, count + 1)]
    rows = sorted({box.y for box in found})
    assert [(rows.index(box.y), middle(box)) for box in found] == list(product(range(count // 4), buttons(4)))


def test_an_empty_bed_keeps_its_place():
    scene = BedsScene("fox", (True, False, *[True] * 10))
    assert [middle(box) for box in boxes(scene, symbol("long-bed-empty"))] == [300]
    assert not boxes(scene, pieces.long_bed(2))


@pytest.mark.parametrize("holdings", [(1,), (5, 2), (4, 1, 3, 2)])
def test_each_target_stands_over_her_button_in_her_owners_row(holdings):
    scene = targets(holdings)
    above = 0
    for owner in scene.owners:
        found = [showing(scene, f"queen-{name}")[0] for name in owner.queens]
        assert [middle(box) for box in found] == buttons(len(found))
        assert all(boxes(scene, pieces.badge(name)) for name in owner.queens)
        assert above < showing(scene, owner.character)[0].y < found[0].bottom
        assert above < found[0].y
        above = found[0].bottom
