"""The pictures of a game in play. A hand and the table have the same seats and the same band."""

from tgbot.screens.pictures import moments, pieces, seats, together
from tgbot.screens.pictures.canvas import (
    CLOCK,
    INNER_WIDTH,
    MARGIN,
    PAPER,
    WIDTH,
    Box,
    Layers,
    Layout,
    Panel,
    Sticker,
    foot,
)
from tgbot.screens.pictures.cheers import cheers
from tgbot.screens.pictures.drawings import tint
from tgbot.screens.pictures.scenes.play import Board, HandScene, Moment, TableScene
from tgbot.screens.pictures.stage import BAND_HEIGHT

_HAND_HEIGHT = 660
_SEATS_HEIGHT = 208
_OPEN_SEATS_HEIGHT = 300
"""The table is where everyone reads open hands, so its seats are higher when they hold cards."""
_QUILT_HEIGHT = 80


def hand(scene: HandScene) -> Layout:
    """The page has the holder's colour."""
    layers = list(_seats_and_band(scene.board, scene.moment, _SEATS_HEIGHT))
    strip = foot(_HAND_HEIGHT)
    tray = Box(0, strip.y - pieces.CARD_HEIGHT, WIDTH, pieces.CARD_HEIGHT)
    if scene.waiting:
        sign, strip = strip.split_left(180)
        layers += _tucked_in(scene, tray, sign)
    else:
        layers += pieces.cards_over_buttons(scene.cards, tray)
    return Layout(_HAND_HEIGHT, [*layers, *cheers(scene.cheers, strip)], tint(scene.holder))


def table(scene: TableScene) -> Layout:
    top = _OPEN_SEATS_HEIGHT if any(place.open_hand for place in scene.board.places) else _SEATS_HEIGHT
    height = top + BAND_HEIGHT + CLOCK.height
    layers = [*_seats_and_band(scene.board, scene.moment, top), *cheers(scene.cheers, foot(height))]
    return Layout(height, layers, "#e3dcf7")


def _seats_and_band(board: Board, last_move: Moment | None, top: int) -> Layers:
    """The seats are above `top`, and the band is below it."""
    above = Box(MARGIN - 3, 3, INNER_WIDTH + 6, top - 6)
    if board.candles:
        yield from together.team(board, board.candles, last_move, above)
    else:
        yield from seats.seats(board, above)
    band = Box(MARGIN, top, INNER_WIDTH, BAND_HEIGHT)
    yield Panel(PAPER, band.inset(-2), 20)
    yield from moments.band(last_move, band)


def _tucked_in(scene: HandScene, tray: Box, sign: Box) -> Layers:
    """Cards that must wait lie in a bed. Its quilt shows an hourglass, and the face of whom they wait for.

    The quilt covers only a card's edge, or it would hide some of the things that a child counts.
    """
    yield Panel(pieces.NIGHT, Box(0, tray.y - 8, WIDTH, tray.height + 24))
    yield from pieces.cards_over_buttons(scene.cards, tray)
    yield pieces.figure("quilt-edge", Box(0, _HAND_HEIGHT - _QUILT_HEIGHT, WIDTH, _QUILT_HEIGHT))
    hourglass, mover = sign.inset(2).grid(2)
    yield pieces.figure("hourglass", hourglass)
    if scene.board.mover is not None:
        yield Sticker(pieces.mascot(scene.board.places[scene.board.mover]), mover)
