import random
from itertools import product

import pytest
from msgspec.structs import replace

from tests.screens.pictures.gallery import (
    BOARDS,
    CHEERS,
    HANDS,
    LOSSES,
    MOMENTS,
    QUEENS,
    SCENES,
    beds,
    board,
    faces,
    random_screen,
    targets,
    team,
)
from tests.screens.pictures.looking import boxes, middle, showing, stickers, under_the_clock
from tgbot.screens.pictures import figures, pieces
from tgbot.screens.pictures.canvas import WIDTH, Panel
from tgbot.screens.pictures.drawings import INK, symbol, tint
from tgbot.screens.pictures.layout import lay_out
from tgbot.screens.pictures.scenes.play import (
    BedsScene,
    Face,
    HandScene,
    LobbyScene,
    RulesScene,
    TableScene,
    TargetsScene,
)

LOWEST = 420
"""Android crops a lower picture at the sides."""
TALLEST = {HandScene: 660, BedsScene: 560, TargetsScene: 560}
"""These heights leave room on a phone for the caption and the buttons. Any other picture may be square."""
PIXELS_IN_A_DP = WIDTH / 240
HOLDINGS = [(0, 0), (6, 2), (0, 3, 5), (4, 4, 4), (0, 1, 5, 3), (0, 4, 1, 3, 2)]


def buttons(count):
    """The middle of each button in a row."""
    return [round(WIDTH * (index + 0.5) / count) for index in range(count)]


def hand(cards, **fields):
    return HandScene(BOARDS["2-seats"], "fox", faces(cards), **fields)


def holds(outer, inner):
    return outer.x < middle(inner) < outer.right and outer.y < inner.y + inner.height / 2 < outer.bottom


def panels(scene):
    return [layer for layer in lay_out(scene).layers if isinstance(layer, Panel)]


def seated(scene):
    """The box of each seat's face."""
    return [boxes(scene, pieces.mascot(place))[0] for place in scene.board.places]


def scenes_of_all_kinds():
    chance = random.Random(1)
    yield from SCENES.values()
    yield from (random_screen(chance) for _ in range(200))
    for holdings in HOLDINGS:
        for shown in (board(holdings), board(holdings, points=False, open_hands=True), team(holdings, 7, 14)):
            yield from (HandScene(shown, "bear", HANDS[1]), TableScene(shown, MOMENTS["king"], CHEERS))
        if all(holdings[1:]):
            yield targets(holdings[1:])
    for moment, loss in product(MOMENTS.values(), LOSSES.values()):
        yield BedsScene("fox", beds(16, 0), replace(moment, earlier=loss))


def test_android_crops_no_picture_and_nothing_leaves_it():
    for scene in scenes_of_all_kinds():
        layout = lay_out(scene)
        assert LOWEST <= layout.height <= TALLEST.get(type(scene), WIDTH), scene
        for layer in layout.layers:
            assert 0 <= layer.box.x <= layer.box.right - 8 <= WIDTH - 8, scene
            assert 0 <= layer.box.y <= layer.box.bottom - 8 <= layout.height - 8, scene


def test_the_clock_covers_no_number_and_no_face():
    for scene in scenes_of_all_kinds():
        assert not under_the_clock(scene), scene


@pytest.mark.parametrize("waiting", [False, True])
@pytest.mark.parametrize("cards", ["king:fire 3 dragon 10 potion", "wand 6 king:chess 1"])
def test_each_card_stands_over_its_button_in_its_full_colours(cards, waiting):
    scene = hand(cards, waiting=waiting)
    found = [box for face in scene.cards for box in boxes(scene, pieces.full_card(face))]
    assert [middle(box) for box in found] == buttons(len(scene.cards))


def test_only_ticked_cards_are_raised_and_carry_a_tick():
    scene = hand("1 2* 3 4 5*")
    assert [box.x // 160 for box in showing(scene, "tick")] == [1, 4]
    one, two, three = (boxes(scene, pieces.full_card(Face(card)))[0].y for card in "123")
    assert two < one == three


def test_lit_cards_glow_and_the_others_look_as_ever():
    lit, plain = hand("+1 2 3 +4 5"), hand("1 2 3 4 5")
    assert {middle(glow.box) for glow in panels(lit) if glow not in panels(plain)} == {80, 560}
    assert stickers(lit) == stickers(plain)


@pytest.mark.parametrize("waiting", [False, True])
def test_new_cards_are_marked(waiting):
    assert [box.x // 160 for box in showing(hand("1! 2 3 4! 5", waiting=waiting), "new-card")] == [0, 3]


def test_waiting_cards_are_tucked_in_under_the_movers_face():
    scene = hand("1 2 3 4 5", waiting=True)
    (quilt,) = showing(scene, "quilt-edge")
    assert scene.board.places[scene.board.mover].character == "bear"
    assert holds(quilt, showing(scene, "bear")[-1])
    assert all(box.y + box.height * 0.9 < quilt.y for box in boxes(scene, pieces.full_card(Face("3"))))
    assert not showing(hand("1 2 3 4 5"), "quilt-edge")


def test_a_hand_has_its_holders_colour():
    assert lay_out(HandScene(BOARDS["4-seats"], "bunny", ())).paper == tint("bunny")


@pytest.mark.parametrize("points", [True, False])
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_seats_keep_their_places_and_sizes(seats, points):
    empty, later = board((0,) * seats, points=points), board((3, 0, 2, 1, 3)[:seats], points=points)
    assert (
        seated(HandScene(empty, "fox", HANDS[0]))
        == seated(HandScene(later, "bear", HANDS[2], MOMENTS["woke"], waiting=True))
        == seated(TableScene(later, MOMENTS["stolen"]))
    )


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_faces_points_and_queens_are_large_enough_for_a_group_on_android(seats):
    shown = board((1,) * seats)
    scene = HandScene(shown, "fox", ())
    fox = pieces.mascot(shown.places[0])
    for drawing in (fox, pieces.score(10, shown.goal_points), pieces.bust("sunflower")):
        box = boxes(scene, drawing)[0]
        assert min(box.width, box.height) / PIXELS_IN_A_DP >= 16


@pytest.mark.parametrize("shown", [board((1, 2, 0)), team((1, 2, 0), 3, 6)], ids=["classic", "together"])
@pytest.mark.parametrize("mover", [None, 0, 2])
def test_only_the_mover_is_framed(shown, mover):
    scene = HandScene(replace(shown, mover=mover), "bear", ())
    frames = [panel.box for panel in panels(scene) if panel.colour == INK]
    framed = [
        index for index, face in enumerate(seated(scene)) if any(holds(frame, face) for frame in frames)
    ]
    assert framed == ([] if mover is None else [mover])


@pytest.mark.parametrize("name", BOARDS)
def test_each_awake_queen_and_no_other_is_in_her_owners_seat(name):
    scene = TableScene(BOARDS[name])
    drawn = {queen: found[0] for queen in QUEENS if (found := showing(scene, f"queen-{queen}"))}
    for place, face in zip(scene.board.places, seated(scene), strict=True):
        seat = [panel.box for panel in panels(scene) if holds(panel.box, face)][-1]
        assert all(holds(seat, drawn.pop(queen)) for queen in place.queens)
    assert not drawn


@pytest.mark.parametrize(("holdings", "needed"), [((0, 0), 10), ((6, 2), 3), ((0, 4, 1, 3, 2), 10)])
def test_a_faint_crown_stands_for_each_queen_still_needed(holdings, needed):
    assert len(showing(TableScene(board(holdings)), "queen-place")) == needed


def test_a_seat_shows_its_points_unless_it_has_none():
    scene = TableScene(board((4, 0)))
    assert [each.drawing for each in stickers(scene) if "#glyph-" in each.drawing.markup] == [
        pieces.score(45, 50)
    ]


@pytest.mark.parametrize(
    "scene",
    [
        hand("1 2 3 4 5"),
        hand("1 2 3 4 5", waiting=True),
        TableScene(BOARDS["2-seats"]),
        BedsScene("fox", beds(12, 0)),
        MOMENTS["stolen"],
    ],
    ids=["hand", "waiting", "table", "beds", "moment"],
)
def test_a_cheer_is_its_senders_face_beside_their_reaction_and_moves_nothing_else(scene):
    cheered = replace(scene, cheers=CHEERS)
    added = [each.drawing for each in stickers(cheered) if each not in stickers(scene)]
    names = "bear-joy reaction-clap bunny-joy reaction-heart owl-joy reaction-wow frog-joy reaction-laugh"
    assert added == [symbol(name) for name in names.split()]
    assert set(stickers(scene)) < set(stickers(cheered))


@pytest.mark.parametrize(
    ("loss", "card", "keeper", "bed"),
    [
        ("kept", "horse-head", "bear", None),
        ("asleep", "potion-bottle", None, "12"),
        ("woken-since", "potion-bottle", "bunny", None),
        ("asleep-since", "horse-head", None, "3"),
    ],
)
def test_a_lost_queen_is_drawn_where_she_is_now_beside_the_last_move(loss, card, keeper, bed):
    scene = BedsScene("fox", (False,) * 12, replace(MOMENTS["pair"], earlier=LOSSES[loss]))
    queen = LOSSES[loss].queen
    assert showing(scene, card)
    assert showing(scene, "fox-pout")[0].right < showing(scene, "swap-arrows")[0].x
    assert bool(boxes(scene, figures.queen_in_bed(queen, figures.ASLEEP))) == bool(bed)
    assert bool(boxes(scene, figures.queen(queen, figures.WAVING))) == bool(keeper)
    assert boxes(scene, symbol(keeper) if keeper else pieces.numerals(bed))


@pytest.mark.parametrize(("left", "total"), [(3, 3), (4, 6), (0, 14)])
def test_a_team_sees_its_candles_and_how_many_queens_still_sleep(left, total):
    scene = HandScene(team((2, 3), left, total, beds=16), "fox", ())
    assert (len(showing(scene, "candle-lit")), len(showing(scene, "candle-spent"))) == (left, total - left)
    assert sum(bool(showing(scene, f"queen-{queen}")) for queen in QUEENS) == 5
    assert len(showing(scene, "sleeper-place")) == 11


def test_the_candle_that_a_swap_has_just_put_out_smokes():
    scene = TableScene(team((2, 3), 4, 6), replace(MOMENTS["swap"], candle="out"))
    (smoking,), (spent,) = showing(scene, "candle-smoking"), showing(scene, "candle-spent")
    assert showing(scene, "candle-lit")[-1].x < smoking.x < spent.x
    assert showing(scene, "candle-out")


def test_a_team_sees_who_has_the_cat():
    scene = TableScene(team((3, 1, 0), 4, 6))
    assert scene.board.places[1].queens == ("cat",)
    (badge,) = boxes(scene, pieces.badge("cat"))
    assert WIDTH / 3 < middle(badge) < 2 * WIDTH / 3


@pytest.mark.parametrize(
    "scene_of",
    [
        lambda points: TableScene(board((4, 1), points=points)),
        lambda points: HandScene(board((3, 1, 2, 2, 1), points=points), "fox", faces("wand king:hat")),
        lambda points: RulesScene("goal", points),
        lambda points: targets((2, 3), points=points),
    ],
    ids=["table", "hand", "goal", "targets"],
)
def test_no_numeral_is_drawn_when_points_do_not_count(scene_of):
    assert any("#glyph-" in sticker.drawing.markup for sticker in stickers(scene_of(True)))
    assert not any("#glyph-" in sticker.drawing.markup for sticker in stickers(scene_of(False)))


def test_open_hands_lie_in_the_seats():
    assert len(showing(TableScene(board((0, 0, 0), open_hands=True)), "dragon-fire")) == 2
    assert len(showing(HandScene(team((0, 0, 0), 3, 3), "fox", ()), "dragon-fire")) == 2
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
