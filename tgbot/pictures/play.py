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
_ROOMY_ROW = 128  # just holds a whole queen card
_SNUG_ROW = 80
_BEDROOM = 420
_TALLEST_TABLE = 800
_TALLEST_SOLO = 880


def table(scene: TableScene) -> Picture:
    if scene.picking_bed:
        return _bedroom(scene)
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
    beds = Box(MARGIN, MARGIN, 288, 232 if len(others) < 4 and len(scene.board.asleep) <= 12 else 272)
    seats = Box(beds.right + MARGIN, MARGIN, _FULL - beds.width - MARGIN, beds.height)
    if len(others) == 1:
        opponents = board.tall_seat(scene.board, others[0], seats)
    else:
        rows = seats._replace(height=seats.height + _ROW_GAP)
        opponents = _seats(scene.board, others, rows, open_hands=False)
    top = round(beds.bottom) + MARGIN
    layers = [*board.beds(scene.board, beds), *opponents, *_tray(scene, holder, top)]
    return Picture(top + _tray_height(scene.board), layers)


def solo(scene: SoloScene) -> Picture:
    holder, others = _from_holder(scene)
    top = _top_height(scene.board, _LOW_STAGE) + MARGIN + _ROW_GAP
    tray = _tray_height(scene.board)
    pitch = min(_ROOMY_ROW if len(others) == 1 else _SNUG_ROW, (_TALLEST_SOLO - top - tray) // len(others))
    rows = Box(MARGIN, top, _FULL, pitch * len(others))
    layers = [
        *_beds_and_moment(scene.board, scene.moment, _LOW_STAGE),
        *_seats(scene.board, others, rows, open_hands=_hands_are_open(scene.board)),
        *_tray(scene, holder, rows.bottom),
    ]
    return Picture(round(rows.bottom) + tray, layers)


def curtain(scene: CurtainScene) -> Picture:
    theatre = Box(MARGIN + _STAGE_WIDTH + MARGIN, MARGIN, _FULL - _STAGE_WIDTH - MARGIN, 422)
    stage = Box(MARGIN, MARGIN, _STAGE_WIDTH, theatre.height)
    layers = [
        Panel(STAGE, stage),
        *moment(scene.moment, Box(stage.x, (stage.bottom - _TALL_STAGE) // 2, stage.width, _TALL_STAGE)),
        Panel(tint(scene.holder), theatre),
        pieces.figure("curtains", theatre),
        pieces.figure(scene.holder, theatre.part(15, 17, 85, 72)),
        pieces.figure("phone", theatre.part(35, 73, 65, 98)),
        pieces.figure("arrow", theatre.part(1, 40, 19, 55)),
    ]
    return Picture(round(theatre.bottom) + MARGIN, layers)


def _bedroom(scene: TableScene) -> Picture:
    picker = next(place for place in scene.board.places if place.mascot == scene.board.awaited)
    stage = Box(WIDTH - MARGIN - _STAGE_WIDTH, MARGIN, _STAGE_WIDTH, _LOW_STAGE)
    beds = Box(MARGIN, stage.bottom + MARGIN, _FULL, _BEDROOM)
    layers = [
        *board.tall_seat(scene.board, picker, Box(MARGIN, MARGIN, stage.x - 2 * MARGIN, stage.height)),
        Panel(STAGE, stage),
        *moment(scene.moment, stage),
        *board.beds(scene.board, beds),
    ]
    return Picture(round(beds.bottom) + MARGIN, layers)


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
        portrait = min(row.height, 76 if cramped else 96)
        yield from board.seat(shown, place, row, open_hand=open_hands, portrait=portrait)


def _holder_row(shown: Board) -> int:
    return _ROOMY_ROW if len(shown.places) <= 3 else 108


def _tray_height(shown: Board) -> int:
    return _holder_row(shown) + CARDS_HEIGHT + _ROW_GAP


def _tray(scene: HandScene | SoloScene, holder: Place, top: float) -> Layers:
    """The holder's own seat and cards, on the holder's colour and under their large mascot."""
    yield Panel(tint(holder.mascot), Box(0, top, WIDTH, _tray_height(scene.board)))
    row = Box(MARGIN, top + 2, _FULL, _holder_row(scene.board) - 2)
    yield from board.seat(scene.board, holder, row, open_hand=False, portrait=row.height)
    yield from board.hand(scene.cards, row.bottom + 2)
