"""The screens of a game in play: the table, a hand, both in one, and the curtain."""

from tgbot.pictures import board, pieces
from tgbot.pictures.board import BADGE, CARDS_HEIGHT
from tgbot.pictures.canvas import MARGIN, WIDTH, Box, Layers, Panel, Picture
from tgbot.pictures.drawings import tint
from tgbot.pictures.moments import STAGE, moment
from tgbot.pictures.scenes import Board, CurtainScene, HandScene, Moment, Place, SoloScene, TableScene

_FULL = WIDTH - 2 * MARGIN
# The stage comes in two sizes only, so that its large sprites are shared between screens.
_STAGE_WIDTH = 424
_TALL_STAGE = 316
_LOW_STAGE = 256
_ROW_GAP = 4
_HOLDER_ROW = 112
_TRAY = _HOLDER_ROW + CARDS_HEIGHT + 4
_TALLEST_TABLE = 800
_TALLEST_SOLO = 880


def table(scene: TableScene) -> Picture:
    places = scene.board.places
    top = _top_height(scene.board, _TALL_STAGE) + 2 * MARGIN
    pitch = min(140, (_TALLEST_TABLE - top - _ROW_GAP) // len(places))
    rows = Box(MARGIN, top, _FULL, pitch * len(places))
    layers = [
        *_beds_and_moment(scene.board, scene.moment, _TALL_STAGE),
        *_seats(scene.board, places, rows, open_hands=_hands_are_open(scene.board)),
    ]
    return Picture(round(rows.bottom) + _ROW_GAP, layers)


def hand(scene: HandScene) -> Picture:
    holder, others = _from_holder(scene)
    strip = 232 if len(others) < 4 else 272
    rows = Box(MARGIN + 296, MARGIN, _FULL - 296, strip + _ROW_GAP)
    top = strip + 2 * MARGIN
    layers = [
        *board.beds(scene.board, Box(MARGIN, MARGIN, 288, strip)),
        *_seats(scene.board, others, rows, open_hands=False),
        *_tray(scene, holder, top),
    ]
    return Picture(top + _TRAY, layers)


def solo(scene: SoloScene) -> Picture:
    holder, others = _from_holder(scene)
    top = _top_height(scene.board, _LOW_STAGE) + MARGIN + _ROW_GAP
    pitch = min(92, (_TALLEST_SOLO - top - _TRAY) // len(others))
    rows = Box(MARGIN, top, _FULL, pitch * len(others))
    layers = [
        *_beds_and_moment(scene.board, scene.moment, _LOW_STAGE),
        *_seats(scene.board, others, rows, open_hands=_hands_are_open(scene.board)),
        *_tray(scene, holder, rows.bottom),
    ]
    return Picture(round(rows.bottom) + _TRAY, layers)


def curtain(scene: CurtainScene) -> Picture:
    theatre = Box(MARGIN + _STAGE_WIDTH + MARGIN, MARGIN, _FULL - _STAGE_WIDTH - MARGIN, 422)
    stage = Box(MARGIN, MARGIN, _STAGE_WIDTH, theatre.height)
    layers = [
        Panel(STAGE, stage),
        *moment(scene.moment, Box(stage.x, (stage.bottom - _TALL_STAGE) // 2, stage.width, _TALL_STAGE)),
        Panel(tint(scene.holder), theatre),
        pieces.figure("curtains", theatre),
        pieces.figure(scene.holder, theatre.part(15, 17, 85, 72)),
        pieces.figure("arrow", theatre.part(24, 78, 42, 93)),
        pieces.figure("phone", theatre.part(42, 73, 72, 98)),
    ]
    return Picture(round(theatre.bottom) + MARGIN, layers)


def _hands_are_open(shown: Board) -> bool:
    return any(place.open_hand for place in shown.places)


def _from_holder(scene: HandScene | SoloScene) -> tuple[Place, tuple[Place, ...]]:
    """The holder's place, and the others in the order that they play after it."""
    places = scene.board.places
    index = [place.mascot for place in places].index(scene.holder)
    return places[index], places[index + 1 :] + places[:index]


def _top_height(shown: Board, stage_height: int) -> int:
    return stage_height + (BADGE + 4 if shown.rules else 0)


def _beds_and_moment(shown: Board, latest: Moment, stage_height: int) -> Layers:
    height = _top_height(shown, stage_height)
    yield from board.beds(shown, Box(MARGIN, MARGIN, _FULL - _STAGE_WIDTH - MARGIN, height), lit=latest.bed)
    stage = Box(WIDTH - MARGIN - _STAGE_WIDTH, MARGIN, _STAGE_WIDTH, stage_height)
    yield Panel(STAGE, stage._replace(height=height))
    yield from moment(latest, stage)
    yield from board.badges(shown.rules, Box(stage.x, stage.bottom, stage.width, BADGE))


def _seats(shown: Board, places: tuple[Place, ...], box: Box, *, open_hands: bool) -> Layers:
    for place, cell in zip(places, box.grid(1, len(places)), strict=True):
        row = cell._replace(height=cell.height - _ROW_GAP)
        cramped = open_hands or row.width < _FULL
        portrait = min(row.height, 76 if cramped else 110)
        yield from board.seat(shown, place, row, open_hand=open_hands, portrait=portrait)


def _tray(scene: HandScene | SoloScene, holder: Place, top: float) -> Layers:
    """The holder's own seat and cards, on the holder's colour and under their large mascot."""
    yield Panel(tint(holder.mascot), Box(0, top, WIDTH, _TRAY + 40))
    row = Box(MARGIN, top + 2, _FULL, _HOLDER_ROW - 2)
    yield from board.seat(scene.board, holder, row, open_hand=False, portrait=130)
    yield from board.hand(scene.cards, top + _HOLDER_ROW + 2)
