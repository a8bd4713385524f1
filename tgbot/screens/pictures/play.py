"""The pictures of a game in play: a hand and the table."""

from msgspec.structs import replace

from tgbot.screens.pictures import board, pieces
from tgbot.screens.pictures.canvas import (
    INNER_WIDTH,
    MARGIN,
    PAPER,
    WIDTH,
    Box,
    Layers,
    Layout,
    Panel,
    Sticker,
)
from tgbot.screens.pictures.drawings import INK, tint
from tgbot.screens.pictures.moments import moment
from tgbot.screens.pictures.scenes.play import Face, HandScene, Place, TableScene

_TALLEST_HAND = 600
_TALLEST_TABLE = 460
BAND = 208
"""A moment has one height on every screen, so that they share its sprites."""
_TRAY = 216
_OWN_SEAT = 164
_CARD = 137, 192
_RAISED_BY = 14
_GLOW = (("#8ff09a", 11), ("#17a53f", 8))
_GAP = 3
"""Around each seat."""


def hand(scene: HandScene) -> Layout:
    """The page has the holder's colour, and their seat is the framed one, nearest to the cards."""
    places = scene.board.places
    index = [place.character for place in places].index(scene.holder)
    others = places[index + 1 :] + places[:index]
    holder = replace(places[index], open_hand=())
    if scene.moment:
        height = _TALLEST_HAND - _TRAY - BAND
        *cells, own = _packed((*others, holder), _page(height))
    else:
        height = _OWN_SEAT + (144 if len(others) <= 3 else 208)
        above, own = _page(height).split_top(height - _OWN_SEAT)
        cells = _packed(others, above)
    layers: list[Panel | Sticker] = []
    for place, cell in zip(others, cells, strict=True):
        layers += board.seat(scene.board, place, cell.inset(_GAP), PAPER)
    layers.append(Panel(INK, own.inset(_GAP - 1), 20))
    layers += board.seat(scene.board, holder, own.inset(_GAP + 3))
    if scene.moment:
        band = Box(MARGIN, height, INNER_WIDTH, BAND)
        layers += [Panel(PAPER, band.inset(-3), 21), *moment(scene.moment, band)]
        height += BAND
    layers += _cards(scene.cards, Box(0, height, WIDTH, _TRAY))
    return Layout(height + _TRAY, layers, tint(scene.holder))


def table(scene: TableScene) -> Layout:
    places = scene.board.places
    layers: list[Panel | Sticker] = []
    if scene.moment:
        top = MARGIN + BAND
        height = _TALLEST_TABLE - top if len(places) > 3 else 184
        layers += moment(scene.moment, Box(MARGIN, MARGIN, INNER_WIDTH, BAND))
        cells = _packed(places, _page(height, top))
    else:
        top, height = 0, min(_TALLEST_TABLE, 176 * len(places))
        cells = _page(height).grid(1, len(places))
    for place, cell in zip(places, cells, strict=True):
        layers += board.seat(scene.board, place, cell.inset(_GAP))
    return Layout(top + height, layers)


def _page(height: int, top: int = 0) -> Box:
    """The room for seats, which keep their own gaps."""
    return Box(MARGIN - _GAP, top + _GAP, INNER_WIDTH + 2 * _GAP, height - 2 * _GAP)


def _packed(places: tuple[Place, ...], box: Box) -> list[Box]:
    """Seats side by side: up to three in one row, and more in two."""
    rows = [places] if len(places) <= 3 else [places[:-2], places[-2:]]
    return [
        cell
        for row, strip in zip(rows, box.grid(1, len(rows)), strict=True)
        for cell in strip.shared([board.width_wanted(place) for place in row])
    ]


def _cards(cards: tuple[Face, ...], tray: Box) -> Layers:
    """Equal columns across the whole picture, so that each card stands over its button."""
    for face, column in zip(cards, tray.centred(len(cards), WIDTH), strict=True):
        box = column.middle(*_CARD)
        box = box._replace(y=box.y + 1 - _RAISED_BY * face.ticked)
        if face.light == "lit":
            for colour, reach in _GLOW:
                yield Panel(colour, box.inset(-reach), 14 + reach)
        drawing = pieces.full_card(Face(face.card, face.king))
        yield Sticker(pieces.dimmed(drawing) if face.light == "dim" else drawing, box)
        if face.ticked:
            yield pieces.figure("tick", Box(box.right - 48, box.y - 16, 58, 58))
